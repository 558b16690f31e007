//! Plans for MSCCL++: `synth --plan`, `export --plan` and `bundle --runtime mscclpp`.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::networks::{network, seeded};
use crate::properties::networks;
use crate::support::{Folder, number};

const COLLECTIVES: [&str; 4] = ["allgather", "reducescatter", "allreduce", "alltoall"];

/// The report and the plan, which `verify` has read back and passed.
#[track_caller]
fn synth(folder: &Folder, call: &str) -> (Value, Value) {
    let run = folder.run(&format!("synth {call} --plan plan.json --json")).succeeds();
    assert!(!run.stderr.contains("goes on without"), "{call}: {}", run.stderr);
    assert_eq!(folder.run("verify plan.json --json").json()["valid"], true, "{call}");
    (run.json(), serde_json::from_str(&folder.read("plan.json")).unwrap())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn names(block: &Value) -> Vec<&str> {
    list(&block["ops"]).iter().map(|op| op["name"].as_str().unwrap()).collect()
}

fn first_block(plan: &Value) -> Vec<&str> {
    names(&plan["gpus"][0]["threadblocks"][0])
}

#[test]
fn one_node_gets_the_leanest_recipes() {
    let (folder, node) = (Folder::new(), "--topology dgx-h100 --collective allreduce");
    let (_, large) = synth(&folder, &format!("{node} --size 256MiB --baseline direct"));
    assert_eq!(first_block(&large), ["signal", "wait", "nop", "rres", "nop", "signal", "wait"]);
    let (_, small) = synth(&folder, &format!("{node} --size 8KiB --baseline direct --max-blocks 1"));
    assert_eq!(first_block(&small), [&["ppkt", "respkt"][..], &["upkt"; 7]].concat());
    assert_eq!((&small["protocol"], &small["use_double_scratch_buffer"]), (&json!("LL"), &json!(true)));
    let (report, switched) = synth(&folder, &format!("{node} --size 256MiB --in-switch"));
    assert_eq!(first_block(&switched), ["signal", "wait", "nop", "glres", "nop", "signal", "wait"]);
    assert!(report["plan"]["cautions"].to_string().contains("RawGpuBuffer"));
}

#[test]
fn a_switch_serves_groups_that_do_not_divide_the_size_or_outnumber_a_blocks_channels() {
    for network in ["dgx-h100 --ranks 0-5", "nvl72 --nodes 5 --ranks 0-18"] {
        let call = format!("--topology {network} --collective allreduce --size 256MiB --in-switch");
        let (report, _) = synth(&Folder::new(), &call);
        assert_eq!(report["plan"]["channel_types"], json!(["memory", "switch"]), "{network}");
        assert_eq!(report["plan"]["warnings"], json!([]), "{network}");
    }
}

#[test]
fn memory_channels_stay_inside_a_node_and_ports_leave_it() {
    let (folder, mut all_names) = (Folder::new(), BTreeSet::new());
    for (collective, placement) in COLLECTIVES.into_iter().flat_map(|own| [(own, "out"), (own, "in")]).take(7)
    {
        let call = format!(
            "--topology dgx-a100 --nodes 2 --ranks 0-3,8-11 --collective {collective} --size 64MiB --gap 10%"
        );
        let (report, plan) = synth(&folder, &format!("{call} --placement {placement}"));
        assert_eq!(plan["inplace"], placement == "in");
        assert_eq!(report["plan"]["channel_types"], json!(["memory", "port"]));
        for (rank, gpu) in list(&plan["gpus"]).iter().enumerate() {
            for channels in list(&gpu["channels"]) {
                let is_near = |peer: &Value| peer.as_u64().unwrap() as usize / 4 == rank / 4;
                let is_memory = channels["channel_type"] == "memory";
                assert!(list(&channels["connected_to"]).iter().all(|peer| is_near(peer) == is_memory));
            }
        }
        assert!(all_names.insert(plan["name"].to_string()));
    }
}

#[test]
fn the_report_has_a_verdict_a_block_count_and_the_way_to_time_it() {
    let (folder, call) = (Folder::new(), "--topology dgx-a100 --collective allgather --size 64MiB");
    let (free, _) = synth(&folder, call);
    let (tight, plan) = synth(&folder, &format!("{call} --max-blocks 2"));
    assert!(list(&plan["gpus"]).iter().all(|gpu| list(&gpu["threadblocks"]).len() <= 2));
    assert_eq!(tight["as_run"]["thread_blocks"], 2);
    assert!(number(&tight["runtime_us"]) > 2.0 * number(&free["runtime_us"]));
    assert!(number(&free["runtime_us"]) > number(&free["lower_bound_us"]));
    assert_eq!((&tight["verdict"], &tight["plan"]["experimental"]), (&json!("slower"), &json!(true)));
    assert!(number(&free["as_run"]["high_us"]) > 1.4 * number(&free["runtime_us"]));
    let text = folder.run(&format!("synth {call} --plan plan.json")).succeeds().stdout;
    for part in ["experimental", "v0.10.0", "executor_test.py -path plan.json --size 67108864 --in_place"] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn the_range_stays_within_the_offsets_and_a_size_that_would_throw_is_warned_of() {
    let (folder, call) = (Folder::new(), "--topology dgx-a100 --collective allreduce --baseline direct");
    let (_, plan) = synth(&folder, &format!("{call} --size 2GiB"));
    assert!((1 << 31..1 << 32).contains(&plan["max_message_size"].as_u64().unwrap()));
    let odd = folder.run(&format!("synth {call} --size 1000B --plan plan.json")).succeeds();
    assert!(
        odd.stderr.contains("would throw") && odd.stderr.contains("are 896 B and 1 KiB"),
        "{}",
        odd.stderr
    );
}

#[test]
fn wrong_mixes_and_limits_are_named_and_write_nothing() {
    let folder = Folder::new();
    for (flags, code, message) in [
        ("--runtime mscclpp --xml a.xml", 2, "give --plan FILE"),
        ("--runtime azure --plan a.json", 2, "give --xml FILE"),
        ("--xml a.xml --plan a.json", 2, "cannot be used with"),
        ("--plan a.json --placement both", 2, "one placement"),
        ("--plan a.json --protocol LL128", 2, "no LL128"),
        ("--plan a.json --protocol LL --nodes 2", 1, "stay inside a node"),
        ("--plan a.json --max-size 4GiB", 1, "under 4 GiB"),
        ("--plan a.json --nodes 2 --network efa", 1, "InfiniBand or RoCE"),
        ("--plan a.json --nodes 4 --baseline ring --max-blocks 1", 1, "thread blocks, and the limit is 1"),
    ] {
        let call = format!("synth --topology dgx-a100 --collective allreduce --size 1MiB {flags}");
        folder.run(&call).fails(code, message);
    }
    folder
        .run("synth --topology dgx1 --collective broadcast --size 1MiB --plan a.json")
        .fails(1, "no plan for");
    folder
        .run("bundle --topology dgx-h100 --collective allreduce --in-switch --out b")
        .fails(2, "--runtime mscclpp");
    assert!(folder.files().is_empty(), "{:?}", folder.files());
}

#[test]
fn a_long_lane_goes_on_in_further_blocks() {
    let call = "--topology ndv4-2 --collective allreduce --size 16MiB --baseline ring";
    let (_, plan) = synth(&Folder::new(), call);
    assert_eq!(first_block(&plan).last(), Some(&"sem_release"));
}

#[test]
fn a_saved_schedule_is_exported_with_its_switches() {
    let folder = Folder::new();
    folder
        .run("synth --topology dgx-h100 --collective allreduce --size 1GiB --in-switch --schedule s.json")
        .succeeds();
    let report = folder.run("export s.json --plan plan.json --placement out --json").json();
    assert_eq!(report["plan"]["channel_types"], json!(["memory", "switch"]));
    assert_eq!(report["runtime_us"], report["as_run"]["time_us"]);
    assert_eq!(folder.run("verify plan.json --json").json()["valid"], true);
    folder.run("export s.json").fails(2, "--plan");
}

#[test]
fn a_bundle_holds_valid_plans_within_its_budget_and_replaces_itself() {
    let folder = Folder::new();
    let call = "bundle --topology dgx-a100 --ranks 0-3 --collective allreduce,alltoall --sizes 4KiB..32KiB --try all \
                --max-blocks 2 --out b --json";
    let xml = folder.run(&format!("{call} --runtime azure")).json();
    assert!(list(&xml["files"]).iter().all(|file| number(&file["thread_blocks"]) <= 2.0));
    let report = folder.run(&format!("{call} --runtime mscclpp")).json();
    let kinds =
        list(&report["files"]).iter().map(|file| format!("{} {}", file["collective"], file["placement"]));
    assert_eq!(BTreeSet::from_iter(kinds).len(), 3);
    for file in list(&report["files"]) {
        let path = format!("b/plans/{}", file["name"].as_str().unwrap());
        assert_eq!(folder.run(&format!("verify {path} --json")).json()["valid"], true);
        assert!(number(&file["thread_blocks"]) <= 2.0 && file["verdict"].is_string());
    }
    assert!(folder.read("b/report.html").contains("experimental") && !folder.path("b/algorithms").exists());
    folder.run(&format!("{call} --runtime mscclpp")).succeeds();
}

/// No figure was fitted to these. With `--nocapture` it prints each prediction over the published time.
#[test]
fn no_plan_is_promised_to_be_much_faster_than_the_published_runs_of_mscclpp() {
    let points = include_str!("../../benches/measurements/mscclpp-points.csv");
    for line in points.lines().skip(1) {
        let [_, topology, nodes, collective, in_switch, size, time] = line.split(',').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let flag = if in_switch == "true" { "--in-switch" } else { "" };
        let call =
            format!("--topology {topology} --nodes {nodes} --collective {collective} --size {size}B {flag}");
        let report = Folder::new().run(&format!("synth {call} --plan plan.json --json")).json();
        let ratio = number(&report["runtime_us"]) / time.parse::<f64>().unwrap();
        println!("{ratio:.2} {line}");
        assert!(ratio > 0.7 && (nodes != "1" || ratio < 2.0), "{ratio}: {line}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_network_gets_a_valid_plan_within_its_budget(
        (gpus, links) in networks(), collective in select(&COLLECTIVES[..]), share in select(&[1 << 8, 1 << 15, 1 << 24][..]),
        is_split: bool, is_in_place: bool, in_switch: bool, blocks in select(&[4, 32][..])
    ) {
        let (folder, mut network) = (Folder::new(), network(gpus, &links));
        let ranks = Vec::from_iter(0..gpus);
        network["nodes"] = json!(Vec::from_iter(ranks.chunks(if is_split { 2 - gpus % 2 } else { gpus })));
        network["reducing_switches"] = network["switches"].clone();
        folder.write("t.json", network.to_string());
        let placement = if is_in_place && collective != "alltoall" { "in" } else { "out" };
        let (report, _) = synth(&folder, &format!(
            "--topology t.json --collective {collective} --size {}B --placement {placement} --max-blocks {blocks} --gap 20% {}",
            gpus * share, if in_switch { "--in-switch" } else { "" }
        ));
        prop_assert!(number(&report["as_run"]["thread_blocks"]) <= f64::from(blocks));
        prop_assert!(number(&report["runtime_us"]) >= number(&report["lower_bound_us"]), "{report}");
    }
}
