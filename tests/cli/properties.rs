//! What holds for the search on any network.

use flowcoll::CollectiveKind::{self, *};
use flowcoll::{Solver, Status, SynthOptions, synthesize};
use proptest::prelude::*;
use proptest::sample::select;

use crate::networks::{Link, both_ways, network, problem, ring, seeded};
use crate::support::{Folder, number};

/// The search ends this close to the bound, where a baseline may be closer still.
const DEFAULT_GAP: f64 = 0.004;
const ROUNDING: f64 = 1e-6;
const KINDS: [CollectiveKind; 8] =
    [AllGather, ReduceScatter, AllReduce, AllToAll, Broadcast, Reduce, Gather, Scatter];

/// A one-way ring, some more links, and perhaps a switch.
pub fn networks() -> impl Strategy<Value = (usize, Vec<Link>)> {
    let figures = || (select(&[10.0, 25.0, 100.0, 300.0][..]), select(&[0.0, 0.7, 5.0][..]));
    let more = prop::collection::vec((0..5usize, 0..4usize, figures()), 0..8);
    (2..=5usize, more, prop::option::of(figures())).prop_map(|(gpus, more, switch)| {
        let chord = |(from, ahead, (rate, latency))| {
            (from % gpus, (from + 1 + ahead % (gpus - 1)) % gpus, rate, latency)
        };
        let mut links: Vec<Link> = more.into_iter().map(chord).chain(ring(gpus, 1.0)).collect();
        links.sort_by_key(|link| (link.0, link.1));
        links.dedup_by_key(|link| (link.0, link.1));
        if let Some((rate, latency)) = switch {
            links.extend(both_ways((0..gpus).map(|gpu| (gpu, gpus, rate, latency))));
        }
        (gpus, links)
    })
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_finish_lies_between_the_bound_and_every_baseline(
        (gpus, links) in networks(), kind in select(&KINDS[..]), size in select(&[960, 1 << 20, 1 << 28][..])
    ) {
        let network = network(gpus, &links);
        let (topology, collective) = problem(&network, kind, size);
        let synthesis = synthesize(&topology, &collective, &SynthOptions::default()).unwrap();
        let (bound, finish) = (synthesis.bound.time.0, synthesis.schedule.finish().0);
        prop_assert!(0.0 < bound && bound <= finish * (1.0 + ROUNDING), "{bound} over {finish}");
        prop_assert!(synthesis.status != Status::Optimal || finish <= bound * (1.0 + ROUNDING), "{finish} over {bound}");

        let folder = Folder::new();
        folder.write("t.json", network.to_string());
        let report = folder.run(&format!("compare --topology t.json --collective {kind} --size {size}B --json")).json();
        let baselines = report["algorithms"].as_array().unwrap().iter().filter(|row| row["source"] == "baseline");
        let times: Vec<_> = baselines.map(|row| (&row["name"], number(&row["finish_us"]))).collect();
        prop_assert!(!times.is_empty());
        for (name, time) in times {
            prop_assert!(bound <= time * (1.0 + ROUNDING), "{name} takes {time}, under the bound of {bound}");
            prop_assert!(finish <= time * (1.0 + DEFAULT_GAP), "{name} takes {time}, and the search {finish}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_solver_process_that_fails_ends_a_named_solver_but_not_auto() {
    let links = [ring(4, 1.0), vec![(0, 2, 25.0, 5.0), (3, 1, 100.0, 0.7)]].concat();
    let (topology, collective) = problem(&network(4, &links), AllGather, 400_000);
    let mut options = SynthOptions::default();
    (options.worker, options.gap) = (Some("false".into()), Some(0.0));
    synthesize(&topology, &collective, &options).unwrap().schedule.check().unwrap();
    options.solver = Solver::Milp;
    let error = synthesize(&topology, &collective, &options).unwrap_err().to_string();
    assert!(error.contains("the solver process `false` ended without an answer"), "{error}");
}
