//! What ships with flowcoll: the ready-made files and the built-in topologies.

use crate::support::Folder;

#[test]
fn the_ready_made_files_are_valid_and_selected_at_their_size() {
    let (folder, mut count) = (Folder::new(), 0);
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/schedules")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let [topology, collective, size, runtime] = name.split('_').collect::<Vec<_>>()[..] else {
            panic!("{name}")
        };
        let file = format!("file.{}", path.extension().unwrap().display());
        folder.write(&file, std::fs::read(&path).unwrap());
        assert_eq!(
            folder.run(&format!("verify {file} --runtime {runtime} --topology {topology} --json")).json()["valid"],
            true
        );
        let call = format!(
            "explain {file} --runtime {runtime} --collective {collective} --size {size} --in-place --json"
        );
        assert_eq!(folder.run(&call).json()["selected"], file);
        count += 1;
    }
    assert!(count >= 3);
}

#[test]
fn every_built_in_reads_back_from_its_flat_form_and_synthesizes() {
    let folder = Folder::new();
    for entry in folder.run("topology list --json").json().as_array().unwrap() {
        let name = entry["name"].as_str().unwrap();
        let nodes = if name == "teccl-dgx1" { 1 } else { 2 };
        let flat = folder.run(&format!("topology show {name} --nodes {nodes} --json")).succeeds().stdout;
        folder.write("flat.json", &flat);
        assert_eq!(folder.run("topology show flat.json --json").succeeds().stdout, flat, "{name}");
        folder.run("synth --topology flat.json --collective allreduce --size 64MiB --chunks 1 --gap 100% --xml a.xml").succeeds();
    }
}
