//! What the search says about itself, and what it must not lose to.

use serde_json::{Value, json};

use crate::support::{Folder, number, run};

fn synth(arguments: &str) -> Value {
    run(&format!("synth {arguments} --json")).json()
}

fn events<'a>(report: &'a Value, strategy: &'a str) -> impl Iterator<Item = &'a Value> {
    report["trace"].as_array().unwrap().iter().filter(move |event| event["strategy"] == strategy)
}

fn link(from: &str, to: &str, gb_per_s: f64, latency_us: f64) -> Value {
    json!({"from": from, "to": to, "bandwidth": format!("{gb_per_s} GB/s"), "latency": format!("{latency_us} us")})
}

#[test]
fn the_trace_holds_the_result_under_the_strategy_that_found_it() {
    let report = synth("--topology dgx1 --collective allgather --size 1GiB --without classic");
    assert_eq!(
        [&report["solver"], &report["strategy"], &report["status"]],
        ["congestion", "chunk-sweep", "gap"]
    );
    let winner = events(&report, "chunk-sweep").find(|event| event["chunks"] == report["chunks"]).unwrap();
    assert_eq!([&winner["finish_us"], &winner["took_lead"]], [&report["finish_us"], &json!(true)]);
    assert!(number(&winner["work"]) > 0.0 && winner["bound_us"] == report["lower_bound_us"]);
    assert_eq!(events(&report, "local-search").next().unwrap()["reason"], "the gap is met");
    let text =
        |flag| run(&format!("synth --topology ring-4 --collective allgather --size 4MiB {flag}")).stdout;
    assert!(text("--verbose").contains("took the lead") && !text("").contains("took the lead"));
}

#[test]
fn optimal_is_only_said_at_the_bound() {
    let two_phases =
        synth("--topology mesh-1x4 --collective allreduce --size 64MiB --chunks 2 --solver milp");
    assert!(number(&two_phases["gap"]) > 0.05);
    assert_eq!([&two_phases["solver"], &two_phases["status"]], ["milp", "budget"]);
    let pair = synth("--topology mesh-1x2 --collective allgather --size 64MiB");
    assert_eq!((number(&pair["gap"]), &pair["status"]), (0.0, &json!("optimal")));
}

#[test]
fn slack_and_tuning_keep_the_reason_that_the_search_stopped_for() {
    let report = synth("--topology ndv4-2 --collective allgather --size 1GiB --slack 10%");
    assert!(report["status"] == "gap" && number(&report["gap"]) > 0.004);
    assert_eq!(report["fastest_finish_us"], report["trade"][0]["finish_us"]);
    let tuned = synth("--topology dgx1 --collective allgather --size 1MiB --xml a.xml");
    assert!(tuned["status"] == "gap" && number(&tuned["gap"]) > 0.004, "{tuned}");
}

#[test]
fn slack_never_replaces_a_named_solver() {
    let problem = "--topology ndv4-2 --collective allgather --size 1GiB --slack 10% --chunks 2";
    assert_eq!(synth(&format!("{problem} --solver greedy"))["solver"], "greedy");
    run(&format!("synth {problem} --solver lp")).fails(2, "takes no slack");
}

#[test]
fn a_classic_algorithm_wins_where_the_search_is_behind_it() {
    let problem = "--topology mi250 --collective broadcast --size 1GiB --chunks 96 --without local-search";
    let (with, without) = (synth(problem), synth(&format!("{problem},classic")));
    assert_eq!([&with["solver"], &with["strategy"]], ["baseline", "ring"]);
    assert!(number(&with["finish_us"]) < 0.99 * number(&without["finish_us"]));
}

#[test]
fn under_a_slight_fault_the_healthy_schedule_is_kept() {
    let report = synth(
        "--topology ndv4-4 --slow gpu11:fabric=99% --collective allgather --size 1GiB --chunks 4 --without local-search,classic",
    );
    assert_eq!(
        [&report["solver"], &report["finish_us"]],
        [&json!("healthy"), &report["faults"]["kept_finish_us"]]
    );
}

/// The far GPU gets three quarters directly, and the first quarter through the near one.
#[test]
fn a_tiny_broadcast_is_split_as_only_a_solver_sees() {
    let folder = Folder::new();
    let links = [
        link("gpu0", "gpu1", 100.0, 0.0),
        link("gpu0", "gpu2", 100.0, 10.0),
        link("gpu1", "gpu2", 100.0, 10.0),
    ];
    folder.write("t.json", json!({"gpus": 3, "links": links}).to_string());
    let report = folder.run("synth --topology t.json --collective broadcast --size 1MB --json").json();
    assert!(number(&report["finish_us"]) <= 17.5 + 1e-9, "{report}");
}

/// Neighbours never use the switch, so all data enters gpu1 and gpu3 over the ring's four links.
#[test]
fn tree_packing_bounds_a_network_whose_routes_avoid_its_fast_links() {
    let folder = Folder::new();
    let gpu = |rank: usize| format!("gpu{}", rank % 4);
    let links = (0..4)
        .flat_map(|rank| [link(&gpu(rank), &gpu(rank + 1), 10.0, 0.0), link(&gpu(rank), "s", 100.0, 0.0)]);
    folder.write("t.json", json!({"gpus": 4, "switches": ["s"], "links": Vec::from_iter(links)}).to_string());
    for (flags, gb_per_s) in [("", 40.0), ("--without tree-packing", 120.0)] {
        let call =
            format!("synth --topology t.json --collective broadcast --size 1GB --chunks 2 {flags} --json");
        let bound = number(&folder.run(&call).json()["lower_bound_us"]);
        assert!((bound * gb_per_s / 1e6 - 1.0).abs() < 2e-3, "{flags}: {bound}");
    }
}

#[test]
fn a_size_that_divides_counts_only_for_a_runtime() {
    let chunks =
        |size| synth(&format!("--topology dgx1 --collective allgather --size {size}"))["chunks"].clone();
    assert_eq!(chunks(8 * 4 * 4_000_001u64), chunks(1 << 27));
}

#[test]
fn a_small_allreduce_through_gateways_gets_its_xml() {
    let folder = Folder::new();
    folder
        .run("synth --topology teccl-ndv2 --collective allreduce --size 1KiB --gap 100000% --xml a.xml")
        .succeeds();
    assert_eq!(folder.run("verify a.xml --json").json()["program"]["same_bits"], true);
}

#[test]
fn a_workload_keeps_to_the_buffer_limit() {
    let folder = Folder::new();
    folder.write("w.toml", "[[collectives]]\nname = 'a'\ncollective = 'alltoall'\nsize = '6 MiB'\n");
    let most_held = |limit: &str| {
        folder
            .run(&format!("synth --topology ring-6 --workload w.toml --chunks 2 --schedule s.json {limit}"))
            .succeeds();
        let schedule: Value = serde_json::from_str(&folder.read("s-a.json")).unwrap();
        let mut changes = Vec::new();
        for transfer in schedule["transfers"].as_array().unwrap() {
            let gpu = |end: usize| transfer["path"][end].as_str().unwrap()[3..].parse::<u64>().unwrap();
            let start = number(&transfer["start_us"]);
            if gpu(1) != transfer["chunk"].as_u64().unwrap() / 2 {
                changes.push((gpu(1), start + 1e-6, 1));
            }
            if transfer["origin"] != gpu(0) {
                changes.push((gpu(0), start + number(&transfer["duration_us"]), -1));
            }
        }
        changes.sort_by(|a, b| a.partial_cmp(b).unwrap());
        changes.iter().fold((0, 0), |(held, most), change| (held + change.2, most.max(held + change.2))).1
    };
    assert!(most_held("") > 1);
    assert_eq!(most_held("--buffer-limit 1"), 1);
}

#[test]
fn a_deadline_ends_a_baseline_and_a_first_schedule_that_would_take_minutes() {
    for problem in ["ndv4-64 --baseline ring", "rail-clos-2048 --fail gpu3"] {
        run(&format!("synth --topology {problem} --collective allreduce --size 1GiB --time-limit 1ms"))
            .fails(1, "give a longer --time-limit");
    }
}

/// Each GPU's slow uplink carries its own gigabyte once, not three times.
#[test]
fn copying_switches_reach_the_time_worked_out_by_hand() {
    let folder = Folder::new();
    let one_way = |gpu: usize| {
        [link(&format!("gpu{gpu}"), "s", 10.0, 0.0), link("s", &format!("gpu{gpu}"), 100.0, 0.0)].map(
            |mut link| {
                link["duplex"] = json!(false);
                link
            },
        )
    };
    folder.write(
        "t.json",
        json!({"gpus": 4, "switches": ["s"], "links": Vec::from_iter((0..4).flat_map(one_way))}).to_string(),
    );
    let report =
        folder.run("synth --topology t.json --collective allgather --size 4GB --switch-copy --json").json();
    assert!((number(&report["finish_us"]) / 300e3 - 1.0).abs() < 0.005);
    for (key, by_hand) in [("finish_us", 100e3), ("bytes_sent", 4e9)] {
        assert!(
            (number(&report["switch_copy"][key]) / by_hand - 1.0).abs() < 1e-9,
            "{}",
            report["switch_copy"]
        );
    }
}

#[test]
fn where_thread_blocks_hold_all_schedules_to_one_time_the_earliest_finish_wins() {
    let folder = Folder::new();
    let chords =
        (0..24).flat_map(|gpu| [(gpu, (gpu + 1) % 24, 400.0, 0.0), (gpu, (gpu + 5) % 24, 100.0, 0.0)]);
    folder.write("t.json", crate::networks::network(24, &crate::networks::both_ways(chords)).to_string());
    let call = "synth --topology t.json --collective allreduce --size 999983B --runtime rccl --objective link --xml a.xml";
    let report = folder.run(&format!("{call} --json")).json();
    assert!(
        number(&report["finish_us"]) < 1.1 * number(&report["lower_bound_us"]),
        "{}",
        report["finish_us"]
    );
}
