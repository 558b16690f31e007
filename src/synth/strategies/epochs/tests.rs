use std::collections::BTreeSet;

use super::grid::Grid;
use super::milp::shortest;
use crate::synth::network::overlay::PeerLimit;
use crate::synth::problem::Problem;
use crate::synth::routing::RouterConfig;
use crate::synth::target::Limits;
use crate::{Bytes, Collective, CollectiveKind, EpochLength, Solver, SynthOptions, Topology};

/// The fewest steps of an allgather in which each link carries one chunk a step, by trying every choice.
fn fewest_steps(gpus: usize, links: &[(usize, usize)]) -> usize {
    let mut states = BTreeSet::from([(0..gpus).map(|gpu| 1u8 << gpu).collect::<Vec<_>>()]);
    for steps in 0.. {
        if states.iter().any(|held| held.iter().all(|chunks| chunks.count_ones() as usize == gpus)) {
            return steps;
        }
        let successors = |before: Vec<u8>| {
            links.iter().fold(BTreeSet::from([before.clone()]), |afters, &(from, to)| {
                let chunks = || (0..gpus).map(|chunk| 1u8 << chunk).filter(|chunk| before[from] & chunk != 0);
                let with = |after: &Vec<u8>, chunk| {
                    after
                        .iter()
                        .enumerate()
                        .map(|(gpu, held)| held | if gpu == to { chunk } else { 0 })
                        .collect()
                };
                afters.iter().flat_map(|after| chunks().map(move |chunk| with(after, chunk))).collect()
            })
        };
        states = states.into_iter().flat_map(successors).collect();
    }
    unreachable!()
}

#[test]
fn the_milp_finds_the_horizon_that_brute_force_does() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut horizons = BTreeSet::new();
    for _ in 0..25 {
        let gpus = rng.usize(3..=5);
        let mut links: BTreeSet<(usize, usize)> =
            (1..gpus).map(|gpu| (gpu, rng.usize(..gpu))).flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        links.extend(
            (0..rng.usize(..9 - gpus))
                .map(|_| (rng.usize(..gpus), rng.usize(..gpus)))
                .filter(|(a, b)| a != b),
        );
        let links = Vec::from_iter(links);
        let entries = links.iter().map(|(from, to)| {
            format!("[[links]]\nfrom='gpu{from}'\nto='gpu{to}'\nbandwidth='1 GB/s'\nlatency='0 us'\nduplex=false\n")
        });
        let topology =
            Topology::parse(&format!("gpus = {gpus}\n{}", entries.collect::<String>()), None).unwrap();
        let collective = Collective::new(CollectiveKind::AllGather, gpus, Bytes(1000 * gpus as u64)).unwrap();
        let options = SynthOptions { solver: Solver::Milp, chunks: Some(1), ..SynthOptions::default() };
        let inner = crate::synth::Options { solver: Solver::Milp, chunks: Some(1), ..Default::default() };
        let problem = Problem::new(&topology, &collective, Limits::NONE, &inner).unwrap();
        let guess =
            RouterConfig::quick(&problem, PeerLimit::All, gpus).route(&problem, problem.stop).unwrap();
        let grid = Grid::new(&guess.overlay, &guess.commodities, EpochLength::FastestLink, (1.0, 1)).unwrap();
        let enough = grid.last_arrival(&grid.place(&guess.trees));
        let (sends, is_proved) = shortest(&problem, &grid, 0.0, enough).unwrap();

        let steps = fewest_steps(gpus, &links);
        assert_eq!((grid.last_arrival(&sends), is_proved), (steps, true), "{links:?}");
        assert_eq!(sends.len(), gpus * (gpus - 1));
        let finish = crate::synthesize(&topology, &collective, &options).unwrap().schedule.finish().0;
        assert!((finish - steps as f64).abs() < 1e-9, "{finish} for {links:?}");
        horizons.insert(steps);
    }
    assert!(horizons.len() >= 3);
}
