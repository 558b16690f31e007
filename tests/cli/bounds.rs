//! Each lower bound against an optimum worked out by hand. 1 MB takes 100 us at 10 GB/s.

use flowcoll::CollectiveKind::{self, *};
use flowcoll::{LowerBound, SynthOptions, synthesize};

use crate::networks::{Link, both_ways, network, problem, ring};

fn bound(
    gpus: usize,
    links: &[Link],
    kind: CollectiveKind,
    megabytes: u64,
    is_cancelled: bool,
) -> LowerBound {
    let (topology, collective) = problem(&network(gpus, links), kind, megabytes * 1_000_000);
    // The first schedule ends the search, before it can raise the bound.
    let mut options = SynthOptions::default();
    options.gap = Some(1000.0);
    if is_cancelled {
        options.cancel.cancel();
    }
    synthesize(&topology, &collective, &options).unwrap().bound
}

#[track_caller]
fn expect(gpus: usize, links: &[Link], kind: CollectiveKind, megabytes: u64, time: f64, words: &str) {
    let bound = bound(gpus, links, kind, megabytes, false);
    assert!((bound.time.0 / time - 1.0).abs() < 1e-6 && bound.limit.contains(words), "{kind}: {bound:?}");
}

/// Two fast pairs, with 10 GB/s from the first to the second and 5 GB/s back.
fn dumbbell() -> Vec<Link> {
    [both_ways([(0, 1, 100.0, 0.0), (2, 3, 100.0, 0.0)]), vec![(1, 2, 10.0, 0.0), (2, 1, 5.0, 0.0)]].concat()
}

#[test]
fn the_tightest_cut_is_found_in_the_direction_that_the_data_takes() {
    let (out, back) = ("the link gpu1 -> gpu2", "the link gpu2 -> gpu1");
    expect(4, &dumbbell(), Broadcast, 4, 400.0, out);
    expect(4, &dumbbell(), Scatter, 4, 200.0, out);
    expect(4, &dumbbell(), Reduce, 4, 800.0, back);
    expect(4, &dumbbell(), AllReduce, 4, 800.0, back);
    for kind in [Gather, AllGather, ReduceScatter] {
        expect(4, &dumbbell(), kind, 4, 400.0, back);
    }
}

#[test]
fn far_data_can_use_a_cut_only_after_its_latency() {
    let line = |far| both_ways([(0, 1, 10.0, 5.0), (1, 2, 10.0, far)]);
    // Both shares cross the last link in turn, unless the far one comes when the near one has passed.
    expect(3, &line(50.0), Gather, 3, 5.0 + 200.0, "5 us of latency from gpu1 to gpu0");
    expect(3, &line(500.0), Gather, 3, 505.0 + 100.0, "505 us of latency from gpu2 to gpu0");
    expect(3, &line(500.0), Scatter, 3, 505.0 + 100.0, "505 us of latency from gpu0 to gpu2");
    // Summed shares count once.
    expect(3, &line(50.0), Reduce, 1, 55.0 + 100.0, "55 us of latency from gpu2 to gpu0");
}

#[test]
fn an_allreduce_crosses_between_groups_twice_for_all_but_one() {
    let star = both_ways((0..4).map(|gpu| (gpu, 4, 10.0, 0.0)));
    expect(4, &star, AllReduce, 4, 2.0 * 3.0 * 400.0 / 4.0, "between 4 GPUs");
    let pairs =
        both_ways([0, 2, 4].into_iter().flat_map(|gpu| [(gpu, gpu + 1, 900.0, 0.0), (gpu, 6, 10.0, 0.0)]));
    expect(6, &pairs, AllReduce, 3, 2.0 * 2.0 * 300.0 / 3.0, "between 3 groups");
}

#[test]
fn all_that_one_side_has_for_the_other_crosses() {
    expect(4, &dumbbell(), AllToAll, 4, 2.0 * 2.0 * 200.0, "over the link gpu2 -> gpu1");
    expect(8, &both_ways(ring(8, 1.0)), AllToAll, 8, 1.0 + 4.0 * 4.0 * 100.0 / 2.0, "over 2 links");
}

#[test]
fn the_concurrent_flow_binds_where_no_cut_does() {
    // Each link carries 1 + 2 + 3 + 4 shares, and the tightest cut accounts for only 2 * 3.
    expect(5, &ring(5, 1.0), AllToAll, 5, 1.0 + 1000.0, "concurrent flow fills 5 links");
}

#[test]
fn links_that_no_route_takes_add_no_capacity() {
    let links = both_ways([(0, 1, 10.0, 0.0), (0, 2, 100.0, 0.0), (1, 2, 100.0, 0.0)]);
    expect(2, &links, Broadcast, 1, 100.0, "the link gpu0 -> gpu1");
}

#[test]
fn a_cancelled_search_keeps_the_bound_that_it_has() {
    for (links, kind) in [(ring(4, 1.0), AllToAll), (dumbbell(), AllGather), (dumbbell(), Broadcast)] {
        let [early, full] = [true, false].map(|is_cancelled| bound(4, &links, kind, 4, is_cancelled).time.0);
        assert!(0.0 < early && early < full, "{kind}: {early} against {full}");
    }
}

#[test]
fn a_bound_names_its_assumption_and_the_bounds_without_it() {
    let call = |topology: &str, collective: &str| {
        format!("synth --topology {topology} --collective {collective} --size 1GB --solver greedy --chunks 1")
    };
    // In milliseconds, of the bound and then of those with switches that add.
    for (topology, collective, expected) in [
        ("dgx-h100", "allreduce", &[("", 1.75 / 0.45), ("NVLS", 1.0 / 0.45)][..]),
        ("dgx-h100-4", "allreduce", &[("", 1.9375 / 0.5), ("NVLS", 1.5 / 0.4), ("SHARP", 1.0 / 0.4)]),
        ("dgx-h100-4 --network roce", "allreduce", &[("", 1.9375 / 0.5), ("NVLS", 1.5 / 0.4)]),
        ("dgx-a100", "allreduce", &[("", 1.75 / 0.3)]),
        ("dgx-h100", "allgather", &[("", 0.875 / 0.45)]),
    ] {
        let report = crate::support::run(&format!("{} --json", call(topology, collective))).json();
        let bounds = std::iter::once(&report).chain(report["in_switch_bounds"].as_array().unwrap());
        assert_eq!(bounds.clone().count(), expected.len(), "{topology}");
        for (bound, (with, time)) in bounds.zip(expected) {
            assert_eq!(bound["with"].as_str().unwrap_or_default(), *with);
            assert!((bound["lower_bound_us"].as_f64().unwrap() / time / 1e3 - 1.0).abs() < 0.003, "{bound}");
        }
        assert_eq!(
            report["bound_assumes"].as_str().unwrap().contains("only GPUs add"),
            collective == "allreduce"
        );
    }
    let folder = crate::support::Folder::new();
    let allreduce = call("dgx-h100", "allreduce");
    assert!(folder.run(&allreduce).succeeds().stdout.contains("bound with NVLS"));
    let compare = folder.run(&(allreduce.replace("synth", "compare") + " --html page")).succeeds();
    assert!([compare.stdout, folder.read("page")].iter().all(|text| text.contains("With NVLS")));
}
