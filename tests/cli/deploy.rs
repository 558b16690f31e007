use std::process::Command;

use crate::support::{Folder, Run, TWO_NIC_MATRIX, number};

#[test]
fn a_bundle_has_disjoint_valid_files_that_explain_finds() {
    let folder = Folder::new();
    for (runtime, most) in [("msccl", 4), ("rccl", 99)] {
        let command = format!(
            "bundle --topology dgx1 --collective allgather,allreduce --sizes 4KiB..16MiB --runtime {runtime} --try all --out it's --json"
        );
        let report = folder.run(&command).json();
        let files = report["files"].as_array().unwrap();
        assert!((1..=most).contains(&files.len()));
        assert_eq!(std::fs::read_dir(folder.path("it's/algorithms")).unwrap().count(), files.len());
        for file in files {
            let path = format!("it's/algorithms/{}", file["name"].as_str().unwrap());
            folder.run(&format!("verify {path} --runtime {runtime}")).succeeds();
            let size = file["min_size_bytes"].as_u64().unwrap().next_power_of_two();
            let place = if file["placement"] == "out" { "" } else { "--in-place" };
            let call = format!(
                "explain it's --collective {} --size {size}B {place} --json",
                file["collective"].as_str().unwrap()
            );
            let run = folder.run(&call);
            assert_eq!((run.stderr.clone(), run.json()["selected"].as_str()), (String::new(), Some(&*path)));
        }
        let script = r#". "./it's/env.sh" && ls "${MSCCL_ALGO_DIR:-${MSCCL_XML_FILES%%:*}}""#;
        let listing =
            Run::from(Command::new("sh").args(["-c", script]).current_dir(folder.path("")).output().unwrap());
        assert!(listing.succeeds().stdout.contains(".xml"));
    }
    assert_eq!(folder.files(), ["it's"]);
}

#[test]
fn explain_gives_the_reason_for_each_fallback() {
    let folder = Folder::new();
    folder.run("synth --topology dgx1 --collective allreduce --size 1MiB --chunks 1 --xml a.xml").succeeds();
    for (call, reason) in [
        ("--size 1MiB", "only in-place"),
        ("--size 8MiB --in-place", "end at 4 MiB"),
        ("--size 1MiB --in-place --op avg", "operator avg"),
        ("--size 1048608B --in-place --dtype float64", "multiple of"),
        ("--size 1MiB --in-place --ranks 16", "8 ranks, not 16"),
    ] {
        assert!(
            folder
                .run(&format!("explain . --collective allreduce {call}"))
                .succeeds()
                .stdout
                .contains(reason),
            "{call}"
        );
    }
    folder.write("README", "notes");
    folder.run("explain . --runtime azure --collective allreduce --size 1MiB").fails(1, "README");
}

#[test]
fn a_bundle_replaces_only_what_it_wrote() {
    let folder = Folder::new();
    let bundle = |out: &str| {
        folder.run(&format!("bundle --topology ring-4 --collective allgather --sizes 4KiB..8KiB --out {out}"))
    };
    std::fs::create_dir(folder.path("mine")).unwrap();
    folder.write("mine/notes", "kept");
    bundle("mine").fails(2, "did not write");
    bundle("out").succeeds();
    folder.write("out/algorithms/own.xml", "kept");
    bundle("out").fails(2, "own.xml");
    assert_eq!([folder.read("mine/notes"), folder.read("out/algorithms/own.xml")], ["kept"; 2]);
}

#[test]
fn names_stay_text_in_every_output() {
    let folder = Folder::new();
    let name = r#"<script>\"&"#;
    folder.write("t.toml", format!("name = '{name}'\n[node]\ngpus = 3\nswitches = ['{name}']\nlinks = [{{from = 'gpu*', to = '{name}', bandwidth = '1 GB/s', latency = '1 us', class = '{name}'}}]"));
    folder.run("synth --topology t.toml --collective allgather --size 3MiB --xml a.xml --html a.html --trace a.json").succeeds();
    folder.run("verify a.xml").succeeds();
    assert!(!folder.read("a.html").contains("<script") && folder.read("a.html").contains("&lt;script&gt;"));
    let trace: serde_json::Value = serde_json::from_str(&folder.read("a.json")).unwrap();
    assert!(trace["traceEvents"][0]["args"]["name"].as_str().unwrap().contains(name));
    assert!(
        folder.run("topology show t.toml --dot").succeeds().stdout.contains(r#"label="<script>\\\"&amp;";"#)
    );
}

#[test]
fn an_import_is_calibrated_and_a_slow_link_is_pointed_out() {
    let folder = Folder::new();
    folder.write("topo.txt", TWO_NIC_MATRIX);
    let import = folder
        .command("topology import - --nodes 2 --nic 200Gb/s --out c.toml")
        .stdin(std::fs::File::open(folder.path("topo.txt")).unwrap())
        .output();
    assert!(Run::from(import.unwrap()).succeeds().stdout.contains("NVSwitch"));
    folder.write("bw.txt", "# OSU MPI Bandwidth Test v7\n1048576 6000\n2097152 6000 Fail\n4194304 6000\n");
    let run =
        folder.run("topology calibrate bw.txt --topology c.toml --class network --out c.toml").succeeds();
    assert!(
        run.stderr.contains("line 3: its validation failed")
            && run.stderr.contains("24% of the nominal 25 GB/s"),
        "{}",
        run.stderr
    );
    assert!(folder.run("topology show c.toml").succeeds().stdout.contains("6 GB/s, 1.3 us (network)"));
    folder.run("topology calibrate topo.txt").fails(2, "give it to `flowcoll topology import`");
    folder.write("notes.txt", "nothing was measured");
    folder.run("topology calibrate notes.txt").fails(2, "expected the header");
    assert!(folder.run("completions bash").succeeds().stdout.contains("--collective"));
}

const SMALL_BUNDLE: &str = "bundle --topology dgx1 --collective allreduce --sizes 4KiB..8KiB --try all";

fn shell(folder: &Folder, script: &str) -> Run {
    Command::new("sh").args(["-c", script]).current_dir(folder.path("")).output().unwrap().into()
}

#[test]
fn a_bundle_lists_the_sizes_that_its_time_limit_cut() {
    let folder = Folder::new();
    let report = folder.run(&format!("{SMALL_BUNDLE} --out b --time-limit 1us --json")).json();
    let gap = &report["falls_back"][0];
    assert!(
        report["status"] == "time_limit" && gap["min_size_bytes"] == 4096 && gap["max_size_bytes"] == 8192
    );
    assert!(
        folder
            .run("explain b --collective allreduce --size 4KiB")
            .succeeds()
            .stdout
            .contains("time limit passed")
    );
}

#[test]
fn a_moved_bundle_is_found_or_its_script_fails() {
    let folder = Folder::new();
    assert!(folder.run(&format!("{SMALL_BUNDLE} --out a:b")).succeeds().stderr.contains("every colon"));
    shell(&folder, "cd a:b && . ./env.sh").fails(1, "every colon");
    let moved = shell(&folder, "mv a:b c && cd c && . ./env.sh && echo $MSCCL_XML_FILES").succeeds();
    assert!(moved.stdout.contains("/c/algorithms/") && moved.stderr.is_empty());
    // Only bash tells a script where it is.
    shell(&folder, r#"eval "$(cat c/env.sh)""#).fails(1, "there is no bundle in");
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_temporary_file_and_no_bundle() {
    let folder = Folder::new();
    folder.run("synth --topology ring-4 --collective allgather --size 4MiB --schedule s.json").succeeds();
    shell(&folder, "mkfifo pipe").succeeds();
    // With nobody at the pipe, the finished XML waits under its temporary name.
    let mut export = folder.command("export s.json --xml a.xml --schedule pipe").spawn().unwrap();
    let wait = "for i in $(seq 600); do [ -s .flowcoll-* ] && break; sleep 0.1; done";
    shell(&folder, &format!("{wait}; kill -INT {}", export.id())).succeeds();
    assert_eq!(export.wait().unwrap().code(), Some(130));
    folder.write("t.json", folder.run("topology show ndv4-2 --json").succeeds().stdout);
    let mut bundle = folder.command("bundle --topology pipe --collective allreduce --out b").spawn().unwrap();
    shell(&folder, &format!("exec >pipe; kill -INT {}; cat t.json", bundle.id())).succeeds();
    assert_eq!(bundle.wait().unwrap().code(), Some(1));
    assert_eq!(folder.files(), ["pipe", "s.json", "t.json"]);
}

#[cfg(target_os = "linux")]
#[test]
fn every_name_of_standard_output_keeps_the_report_out_of_the_file() {
    let folder = Folder::new();
    let command = "synth --topology ring-3 --collective allgather --size 3MiB --xml";
    let xml = folder.run(&format!("{command} -")).succeeds().stdout;
    for name in ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"] {
        assert_eq!(folder.run(&format!("{command} {name}")).succeeds().stdout, xml);
        folder.run(&format!("{command} {name} --json")).fails(2, "taken by --json");
    }
}

#[test]
fn export_names_its_remedy_and_verify_uses_its_size_and_limit() {
    let folder = Folder::new();
    let fabric = "[fabric]\nkind = 'ring'\nbandwidth = '100 GB/s'\nlatency = '0 us'";
    folder.write("t.toml", format!("nodes = 4\nmax_thread_blocks = 2\n{fabric}"));
    let own = folder
        .run("synth --topology t.toml --collective allgather --size 4MiB --schedule s.json --json")
        .json();
    folder.run("export s.json --xml a.xml --max-blocks 1").fails(1, "`flowcoll synth --xml`");
    let twice = folder.run("verify s.json --size 8MiB --json").json();
    assert!((number(&twice["prediction"]["finish_us"]) / number(&own["finish_us"]) - 2.0).abs() < 0.01);
    folder.run("verify s.json --root 1").fails(2, "--root is for XML");
    folder.write("big.xml", "<algo");
    folder.run("verify big.xml --size 1MiB").fails(2, "give --topology");
    std::fs::File::options().write(true).open(folder.path("big.xml")).unwrap().set_len(3 << 29).unwrap();
    folder.run("verify big.xml").fails(2, "over the limit of 1 GiB");
}
