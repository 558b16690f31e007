use serde_json::json;

use crate::support::{Folder, number};

#[test]
fn an_input_file_states_the_problem_and_its_unused_keys_are_listed() {
    let folder = Folder::new();
    let input = json!({
        "TopologyParams": {"name": "Mesh", "side_length": 3, "chunk_size": 0.5, "alpha": [2e-6, 0]},
        "GurobiParams": {"mip_focus": 1, "mip_gap": 0.2},
        "InstanceParams": {"collective": 1, "num_chunks": 2, "objective_type": 4},
    });
    folder.write("in.json", input.to_string());
    let run = folder.run("synth --teccl in.json --json").succeeds();
    let (mapped, ignored) = run.stderr.split_once("are ignored").unwrap();
    assert!(mapped.contains("GurobiParams.mip_gap = 0.2") && ignored == ": GurobiParams.mip_focus\n");
    let report = run.json();
    assert_eq!(
        [&report["size_bytes"], &report["chunks"], &report["solver"]],
        [&json!(9_000_000_000u64), &json!(18), &json!("rounds")]
    );
    assert!((number(&report["lower_bound_us"]) - 40_002.0).abs() < 1e-6);
    folder.write("in.json", input.to_string().replace("Mesh", "Mash"));
    folder.run("synth --teccl in.json").fails(2, "did you mean `Mesh`?");
}

#[test]
fn a_schedule_whose_switch_copies_becomes_unicasts() {
    let folder = Folder::new();
    let pairs = (1..=4).flat_map(|from| (1..=4).filter(move |&to| to != from).map(move |to| (from, to)));
    let flows: Vec<String> = pairs
        .map(|(from, to)| {
            format!("Chunk 0 from {from} traveled over {from}->{to} in epoch {from} via switches 0")
        })
        .collect();
    let file = |flows: &[String]| {
        json!({"4-Collective_Finish_Time": 0.5, "5-Algo_Bandwidth": 2.0, "7-Flows": flows}).to_string()
    };
    folder.write("s.json", file(&flows));
    let run = folder.run("export s.json --topology fat-tree-4 --xml s.xml --json").succeeds();
    assert!(run.stderr.contains("a switch made 8 of its copies"));
    assert_eq!(run.json()["bytes_sent"], 3e9);
    folder.run("compare --topology fat-tree-4 --collective allgather --size 1GiB s.json s.xml").succeeds();
    folder.run("export s.json --topology fat-tree-8 --xml t.xml").fails(2, "serves 4 GPUs");
    folder.write("s.json", file(&flows[1..]));
    folder.run("export s.json --topology fat-tree-4 --xml t.xml").fails(1, "ends without");
}

#[test]
fn the_time_limit_of_the_file_applies_unless_the_flag_is_given() {
    let folder = Folder::new();
    let input =
        json!({"TopologyParams": {"name": "Mesh", "side_length": 2}, "GurobiParams": {"time_limit": 0}});
    folder.write("in.json", input.to_string());
    let status = |flag| {
        folder.run(&format!("synth --teccl in.json --html a.html --json {flag}")).json()["status"].clone()
    };
    assert!(status("") == "time_limit" && status("--time-limit 3600s") != "time_limit");
}
