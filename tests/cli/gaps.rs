//! The bounds and schedules that close what cuts and trees leave open, against optima worked out by hand.
//! 1 MB takes 100 us at 10 GB/s.

use serde_json::Value;

use crate::networks::{Link, both_ways, network, ring};
use crate::support::{Folder, number, run};

fn synth(gpus: usize, links: &[Link], arguments: &str) -> Value {
    let folder = Folder::new();
    folder.write("t.json", network(gpus, links).to_string());
    folder.run(&format!("synth --topology t.json {arguments} --json")).json()
}

#[track_caller]
fn expect_bound(report: &Value, time: f64, words: &str) {
    let (bound, limit) = (number(&report["lower_bound_us"]), report["limit"].as_str().unwrap());
    assert!((bound / time - 1.0).abs() < 5e-3 && limit.contains(words), "{bound}: {limit}");
}

/// A GPU's own NIC delivers from 2.6 us on, and its seven neighbours' from 3.3 us on.
#[test]
fn a_flow_over_time_counts_each_path_from_its_own_latency() {
    let report = run("synth --topology ndv4-4 --collective allgather --size 64KiB --json").json();
    expect_bound(&report, 3.3 + (48.0 * 1024.0 - 0.7 * 25e3) / 200e3, "2.6 us to 3.3 us of latency");
    assert!(number(&report["gap"]) < 0.05, "{}", report["gap"]);
}

/// A hop takes 1,000 us, so three copies from the root end sooner than any relay could.
#[test]
fn without_time_for_a_relay_the_root_sends_every_copy() {
    let star = both_ways((0..4).map(|gpu| (gpu, 4, 10.0, 500.0)));
    let report = synth(4, &star, "--collective broadcast --size 1MB");
    expect_bound(&report, 1300.0, "once for each of 3 GPUs");
    assert_eq!(report["status"], "optimal");
}

/// Each chunk crosses one pair's way back twice and the other's once.
#[test]
fn one_way_links_bound_an_allreduce_by_gossip() {
    let back = [(1, 0, 10.0, 0.0), (3, 2, 10.0, 0.0)];
    let onward = [(0, 1, 900.0, 0.0), (2, 3, 900.0, 0.0), (0, 3, 900.0, 0.0), (2, 1, 900.0, 0.0)];
    let report = synth(4, &[&back[..], &onward].concat(), "--collective allreduce --size 4MB");
    expect_bound(&report, 1.5 * 400.0, "a tree into the first GPU with the sum");
    assert!(number(&report["gap"]) < 0.02, "{}", report["gap"]);
}

/// Two pairs and a single GPU in a ring of long links. A tree would cross two of those in a row.
#[test]
fn hubs_cross_the_long_links_once_and_add_in_one_order() {
    let links = both_ways((0..5).map(|gpu| (gpu, (gpu + 1) % 5, 100.0, [1.0, 50.0, 1.0, 50.0, 50.0][gpu])));
    let folder = Folder::new();
    folder.write("t.json", network(5, &links).to_string());
    let call =
        "synth --topology t.json --collective allreduce --size 4KiB --objective link --xml a.xml --json";
    let report = folder.run(call).json();
    assert_eq!(report["strategy"], "hubs");
    assert!((52.0..52.5).contains(&number(&report["finish_us"])), "{}", report["finish_us"]);
    assert_eq!(folder.run("verify a.xml --json").json()["program"]["same_bits"], true);
}

/// The direct link takes a tenth of gpu1's share, and the way through gpu2 the rest.
#[test]
fn the_path_lp_splits_a_share_and_shows_its_value() {
    let links = [(0, 1, 1.0, 0.0), (0, 2, 900.0, 0.0), (2, 1, 9.0, 0.0), (1, 0, 1.0, 0.0)];
    let report = synth(3, &links, "--collective scatter --size 3MB --without chunk-sweep,local-search");
    let trace = report["trace"].as_array().unwrap();
    let lp = trace.iter().find(|event| event["outcome"] == "lp").unwrap();
    assert!(lp["strategy"] == "path-packing" && (number(&lp["lp_us"]) - 100.0).abs() < 1e-3, "{lp}");
    assert_eq!([&report["solver"], &report["strategy"]], ["lp", "path-packing"]);
    assert!(number(&report["finish_us"]) < 103.0, "{}", report["finish_us"]);
}

#[test]
fn one_pass_of_routing_balances_an_alltoall_on_a_mesh() {
    let report = run("synth --topology mesh-12x12 --collective alltoall --size 1GiB --solver greedy --chunks 1 --without local-search --json").json();
    assert!(number(&report["gap"]) < 0.05, "{}", report["gap"]);
}

#[test]
fn equal_buckets_end_one_after_another() {
    let folder = Folder::new();
    folder.write("t.json", network(4, &ring(4, 0.0)).to_string());
    folder.write("w.toml", "[[collectives]]\ncollective = 'allreduce'\nsize = '4 MB'\n".repeat(40));
    let report = folder.run("synth --topology t.json --workload w.toml --json").json();
    let mut ends =
        Vec::from_iter(report["collectives"].as_array().unwrap().iter().map(|job| number(&job["finish_us"])));
    ends.sort_by(f64::total_cmp);
    assert!(
        ends.iter().zip(1..).all(|(end, turn)| (end / (600.0 * f64::from(turn)) - 1.0).abs() < 1e-6),
        "{ends:?}"
    );
}

#[test]
fn a_large_bundle_judges_every_size_with_a_search_at_only_some() {
    let call =
        "bundle --topology ndv4-5 --collective allgather --sizes 1KiB..64KiB --runtime azure --out b --json";
    let report = run(call).json();
    let points = report["predictions"]["allgather"].as_array().unwrap();
    assert_eq!(points.len(), 6);
    assert!(
        points.iter().all(|point| point["verdict"] == "faster" && point["is_served"] == true),
        "{report}"
    );
    assert_eq!(report["files"].as_array().unwrap().len(), 2);
}
