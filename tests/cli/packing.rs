//! Tree packing: the LP's value, results near the bound where symmetry is gone, and switches that add.

use serde_json::{Value, json};

use crate::networks::{both_ways, network};
use crate::support::{Folder, number, run};

fn synth(arguments: &str) -> Value {
    run(&format!("synth {arguments} --json")).json()
}

#[track_caller]
fn assert_near(value: &Value, expected: f64, part: f64) {
    assert!((number(value) / expected - 1.0).abs() <= part, "{value} is not {expected}");
}

/// A spanning tree of a 4 by 4 mesh has 15 of its 24 cables, at 50 GB/s each.
#[test]
fn an_allreduce_on_a_mesh_takes_what_its_spanning_trees_allow() {
    let report = synth("--topology mesh-4x4 --collective allreduce --size 4GB --solver lp");
    let trace = report["trace"].as_array().unwrap();
    let lp = trace.iter().find(|event| event["outcome"] == "lp").unwrap();
    assert_near(&lp["lp_us"], 50e3, 2e-3);
    assert_near(&report["finish_us"], 50e3, 0.005);
    assert_eq!(report["solver"], "lp");
}

#[test]
fn one_way_links_get_a_tree_for_each_phase() {
    let folder = Folder::new();
    let links = (0..5).flat_map(|gpu| [(gpu, (gpu + 1) % 5, 10.0, 1.0), (gpu, (gpu + 2) % 5, 3.0, 1.0)]);
    folder.write("t.json", network(5, &Vec::from_iter(links)).to_string());
    let call = "synth --topology t.json --collective allreduce --size 1GB --solver lp --schedule-format 2";
    let report = folder.run(&format!("{call} --schedule s.json --json")).json();
    // Each chunk is received eight times, and each of five GPUs receives at 13 GB/s.
    assert_near(&report["finish_us"], 8e6 / 65.0, 0.02);
    assert_eq!(folder.run("verify s.json --json").json()["prediction"]["finish_us"], report["finish_us"]);
}

#[test]
fn every_collective_that_takes_trees_is_near_its_bound_under_a_slow_nic() {
    for kind in ["allgather", "reducescatter", "allreduce", "broadcast", "reduce"] {
        let report =
            synth(&format!("--topology rail-clos-4 --slow gpu5:fabric=50% --collective {kind} --size 8GiB"));
        assert!(number(&report["gap"]) < 0.02, "{kind}: {}", report["gap"]);
    }
}

#[test]
fn a_large_cluster_with_faults_is_solved_saved_and_verified_in_compact_form() {
    let faults = "--slow gpu37:fabric=50% --fail gpu300:fabric --fail node9 --fail leaf3";
    for kind in ["allgather", "reducescatter", "allreduce", "broadcast"] {
        let folder = Folder::new();
        let call = format!("synth --topology rail-clos-67 {faults} --collective {kind} --size 16GiB");
        let report = folder.run(&format!("{call} --schedule-format 2 --schedule s.json --json")).json();
        assert!(number(&report["gap"]) < 0.05, "{kind}: {}", report["gap"]);
        let verified = &folder.run("verify s.json --json").json()["prediction"];
        assert_eq!(verified["finish_us"], report["finish_us"]);
        assert_near(&verified["bytes_sent"], number(&report["bytes_sent"]), 1e-12);
        assert!(folder.read("s.json").lines().count() as f64 * 50.0 < number(&report["transfers"]));
    }
}

/// Its eight GPUs and all the others are nine groups. Each GPU takes in 80% of 159 GB/s, and the others 80% of 200.
#[test]
fn a_slow_node_bounds_an_allreduce_by_its_own_links() {
    let report = synth("--topology rail-clos-16 --slow node13=80% --collective allreduce --size 8GB");
    assert_near(&report["lower_bound_us"], 16.0 * 8e6 / (0.8 * (8.0 * 159.0 + 200.0)), 1e-4);
    assert!(number(&report["gap"]) < 0.02, "{}", report["gap"]);
}

#[test]
fn the_solver_lp_refuses_a_network_that_is_too_large_for_it() {
    run("synth --topology rail-clos-512 --slow gpu5:fabric=50% --collective allreduce --size 1GiB --solver lp")
        .fails(1, "use the solver `auto`");
}

/// The root's NVLink and its NIC are both full, so each tree may leave it only once.
#[test]
fn a_broadcast_shares_the_roots_ports_exactly() {
    let report = synth("--topology rail-clos-127 --collective broadcast --size 16GiB");
    assert!(number(&report["gap"]) < 0.01, "{}", report["gap"]);
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    let files = ["1", "3"].map(|threads| {
        let folder = Folder::new();
        let call = "synth --topology rail-clos-12 --slow gpu5:fabric=30% --collective allreduce --size 1GiB";
        let mut command = folder.command(&format!("{call} --schedule-format 2 --schedule s.json"));
        assert!(command.env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
        folder.read("s.json")
    });
    assert!(files[0] == files[1] && files[0].contains("\"passes\""));
}

#[test]
fn a_file_stays_in_format_1_unless_2_is_asked_for() {
    let (folder, call) =
        (Folder::new(), "synth --topology mesh-8x8 --collective allreduce --size 4GiB --schedule s.json");
    let listed = folder.run(call).succeeds();
    assert!(folder.read("s.json").starts_with("{\"format\":1,") && !folder.read("s.json").contains("passes"));
    assert!(listed.stderr.contains("--schedule-format 2"), "{}", listed.stderr);
    let piped = folder.run(&format!("{call} --schedule-format 2 --json --html a.html --trace t.json")).json();
    assert!(folder.read("s.json").starts_with("{\"format\":2,") && number(&piped["gap"]) < 0.01);
    assert!(4294967296.0 / number(&piped["chunks"]) >= 32768.0);
    assert!(folder.read("t.json").len() < 5_000_000);
}

fn star(reduces: bool) -> String {
    let mut star = network(4, &both_ways((0..4).map(|gpu| (gpu, 4, 100.0, 1.0))));
    star["reducing_switches"] = if reduces { json!(["switch"]) } else { json!([]) };
    star.to_string()
}

/// Each GPU sends all its data up to be added, and its own quarter of the sums once more.
#[test]
fn a_reducing_switch_takes_five_quarters_where_gpus_alone_take_six() {
    let folder = Folder::new();
    folder.write("t.json", star(true));
    let problem = "--topology t.json --collective allreduce --size 4GB";
    let plain = folder.run(&format!("synth {problem} --json")).json();
    let added = folder.run(&format!("synth {problem} --in-switch --schedule s.json --json")).json();
    assert_near(&plain["finish_us"], 60e3, 0.005);
    assert_near(&added["finish_us"], 50e3, 0.005);
    assert_near(&added["lower_bound_us"], 40e3, 0.001);
    assert_near(&added["bytes_sent"], 20e9, 1e-9);
    let compared = folder.run(&format!("compare {problem} s.json --json")).json();
    assert_eq!(compared["fastest"], "s.json");
    assert_eq!(compared["algorithms"].as_array().unwrap().last().unwrap()["gap"], added["gap"]);
    folder.run("export s.json --xml a.xml").fails(1, "adds or copies in a switch");
}

#[test]
fn in_switch_transfers_mix_with_those_between_nodes() {
    let folder = Folder::new();
    for kind in ["allreduce", "allgather", "reducescatter", "broadcast", "reduce", "alltoall"] {
        let call = format!("synth --topology dgx-h100-2 --collective {kind} --size 1GiB --json");
        let added = folder.run(&format!("{call} --in-switch --schedule s.json")).json();
        assert!(
            number(&added["finish_us"]) <= 1.005 * number(&folder.run(&call).json()["finish_us"]),
            "{kind}"
        );
        folder.run("verify s.json").succeeds();
        let file = folder.read("s.json");
        assert!(kind != "allreduce" || (file.contains("\"via\"") && file.contains("\"path\"")));
    }
}

#[test]
fn in_switch_is_refused_or_warned_of_where_it_cannot_act() {
    let folder = Folder::new();
    folder.write("t.json", star(false));
    let call = "synth --topology t.json --collective allreduce --size 1GB --in-switch";
    assert!(folder.run(call).succeeds().stderr.contains("no `reducing_switches`"));
    folder.run(&format!("{call} --schedule-format 1")).fails(2, "ask for format 2");
    folder.run(&format!("{call} --xml a.xml")).fails(2, "--xml");
    folder.run(&format!("{call} --solver milp")).fails(2, "`auto` and `lp`");
}
