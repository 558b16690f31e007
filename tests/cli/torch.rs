//! Plans for the PyTorch runner. `tests/python` runs them.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::networks::{network, seeded};
use crate::properties::networks;
use crate::support::{Folder, number, run};

/// An allreduce among three ranks.
pub fn text() -> String {
    let call = "--topology ring-3 --collective allreduce --size 3MiB --baseline ring";
    run(&format!("synth {call} --runtime torch --plan -")).succeeds().stdout
}

#[test]
fn it_is_faster_on_slow_links_and_never_on_healthy_nvlink() {
    let verdict = |network: &str| {
        let call = "--collective allgather --size 1GiB --runtime torch --plan p.json --json";
        run(&format!("synth --topology {network} {call}")).json()["verdict"].clone()
    };
    assert_eq!(verdict("ndv4-2 --node-bandwidth 50Gb/s"), "faster");
    for network in ["dgx-h100", "dgx-a100", "ndv4-2", "dgx-h100-2"] {
        assert_ne!(verdict(network), "faster", "{network}");
    }
}

#[test]
fn it_has_none_of_the_limits_of_xml() {
    let folder = Folder::new();
    let call = "synth --topology ring-1025 --collective broadcast --size 1KiB --chunks 1 --solver greedy";
    folder.run(&format!("{call} --xml a.xml")).fails(1, "1024");
    let call = "synth --topology ring-1025 --collective gather --size 1MiB --chunks 1 --solver greedy";
    folder.run(&format!("{call} --runtime torch --plan p.json")).succeeds();
    assert_eq!(folder.run("verify p.json --json").json()["runtime"], "torch");
}

#[test]
fn an_alltoallv_is_saved_exported_and_keeps_a_way_for_every_pair() {
    let folder = Folder::new();
    folder.write("d.json", "[[0, 0, 9000], [0, 0, 0], [16, 0, 8]]");
    let call = "synth --topology ring-3 --demand d.json --chunks 1 --schedule s.json --matrix --json";
    let sent = &folder.run(call).json()["bytes_by_pair"];
    assert_eq!([&sent[0][2], &sent[2][0], &sent[1][1]].map(number), [9000.0, 16.0, 0.0]);
    folder.run("export s.json --plan p.json").fails(1, "--runtime torch");
    let report = folder.run("export s.json --runtime torch --plan p.json --json").json();
    let plan: Value = serde_json::from_str(&folder.read("p.json")).unwrap();
    assert!(report["torch"]["is_uneven"] == true && plan["demand"][0][2] == 9000);
    assert_eq!(plan["ranks"][1]["sends"].as_array().unwrap().len(), 2);
}

#[test]
fn a_bundle_is_explained_and_replaced() {
    let folder = Folder::new();
    let call = "--topology ndv4-2 --node-bandwidth 50Gb/s --collective allgather --sizes 512MiB..1GiB";
    for _ in 0..2 {
        folder.run(&format!("bundle {call} --runtime torch --out b")).succeeds();
    }
    let explain = |size| folder.run(&format!("explain b --collective allgather --size {size} --json")).json();
    assert!(explain("999999999B")["selected"].as_str().unwrap().starts_with("b/plans/"));
    assert!(explain("1MiB")["passed_over"][0]["reason"].as_str().unwrap().contains("sizes from"));
}

#[test]
fn flags_of_other_runtimes_are_refused() {
    let call = "synth --topology dgx-h100 --collective allreduce --size 1MiB --runtime torch";
    run(&format!("{call} --xml a.xml")).fails(2, "give --plan");
    run(&format!("{call} --plan p.json --max-blocks 4")).fails(2, "leave out --max-blocks");
    run(&format!("{call} --plan p.json --in-switch")).fails(2, "leave out --in-switch");
}

#[test]
fn verify_names_each_kind_of_damage() {
    let (folder, whole) = (Folder::new(), serde_json::from_str::<Value>(&text()).unwrap());
    let check = |pointer: &str, change: &dyn Fn(&mut Value), code, message| {
        let mut plan = whole.clone();
        change(plan.pointer_mut(pointer).unwrap());
        folder.write("p.json", serde_json::to_string_pretty(&plan).unwrap());
        folder.run("verify p.json").fails(code, message);
    };
    let values = whole["ranks"][0]["values"].as_array().unwrap();
    let sum = format!("/ranks/0/values/{}", values.iter().position(|own| own[2].is_null()).unwrap());
    check("/format", &|own| *own = json!(2), 2, "upgrade flowcoll");
    check("/ranks/0/sends", &|own| own.as_array_mut().unwrap().push(json!([1, 0, 0])), 1, "sends more");
    check("/ranks/0/values", &|own| own.as_array_mut().unwrap().push(json!([1, 9, 0, 0])), 1, "for ever");
    check("/ranks/0/sends/0/1", &|own| *own = json!(7), 1, "can't send");
    check("/ranks/1/outputs/0", &|own| *own = json!(0), 1, "wrong data in chunk 0");
    check(&sum, &|own| own[0] = json!(9999), 1, "before it has both");
    folder.write("p.json", text());
    folder.run("export p.json --xml a.xml").fails(2, "a plan for PyTorch");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_network_gets_a_plan_that_passes(
        (gpus, links) in networks(),
        kind in select(&["allgather", "reducescatter", "allreduce", "alltoall", "broadcast", "reduce", "gather", "scatter"][..]),
        size in select(&["64B", "1000003B", "1GiB"][..]),
    ) {
        let folder = Folder::new();
        folder.write("t.json", network(gpus, &links).to_string());
        let call = format!("synth --topology t.json --collective {kind} --size {size} --gap 20%");
        let made = folder.run(&format!("{call} --runtime torch --plan p.json")).succeeds();
        prop_assert!(!made.stderr.contains("goes on without"), "{}", made.stderr);
        prop_assert_eq!(&folder.run("verify p.json --json").json()["warnings"], &json!([]));
    }
}
