//! Cuts for collectives that copy nothing: all that one side has for the other must cross.
//!
//! Prices find such cuts slowly on a large network, so the usual ones are tried outright.

use super::LowerBound;
use super::cut::Cut;
use super::partition::groupings;
use crate::base::ids::{Rank, ranks};
use crate::model::collective::Collective;
use crate::model::topology::Topology;
use crate::model::topology::distances::Distances;

/// Links and pairs of GPUs visited in the search for halves.
const BUDGET: usize = 3_000_000;
const MOST_HALVES: usize = 256;

/// With `is_reversed`, `topology` is the reverse of the user's.
pub(super) fn bound(topology: &Topology, collective: &Collective, is_reversed: bool) -> LowerBound {
    let mut best = LowerBound::none();
    let mut try_parts = |parts: &[usize]| raise(&mut best, topology, collective, is_reversed, parts);
    groupings(topology).for_each(|parts| try_parts(&parts));
    // On a grid, the devices nearer to one end of a link than to the other are one side of a straight cut.
    let cost = 2 * topology.links().len() + collective.demand.as_ref().map_or(0, |demand| demand.len());
    let step = topology.links().len().div_ceil((BUDGET / cost).clamp(1, MOST_HALVES)) | 1;
    for link in topology.links().iter().step_by(step) {
        let [tail, head] = [link.from, link.to].map(|end| Distances::from(topology, end, |_| 1.0).lengths);
        try_parts(&tail.iter().zip(head).map(|(tail, head)| usize::from(head < *tail)).collect::<Vec<_>>());
    }
    best
}

/// `parts` has a number below the count of devices for each device.
fn raise(
    best: &mut LowerBound,
    topology: &Topology,
    collective: &Collective,
    is_reversed: bool,
    parts: &[usize],
) {
    let (mut capacities, mut bytes) = (vec![0.0; parts.len()], vec![0.0; parts.len()]);
    let mut latency = f64::INFINITY;
    for link in topology.links().iter().filter(|link| parts[link.from.index()] != parts[link.to.index()]) {
        capacities[parts[link.to.index()]] += link.bandwidth.0;
        latency = latency.min(link.latency.0);
    }
    let gpus = || ranks(topology.gpus());
    if collective.demand.is_some() {
        for (from, to) in gpus()
            .flat_map(|from| gpus().map(move |to| (from, to)))
            .filter(|(a, b)| parts[a.index()] != parts[b.index()])
        {
            bytes[parts[to.index()]] += if is_reversed {
                collective.bytes_between(to, from)
            } else {
                collective.bytes_between(from, to)
            };
        }
    } else {
        gpus().for_each(|gpu| bytes[parts[gpu.index()]] += 1.0);
        bytes.iter_mut().for_each(|inside| {
            *inside *= (topology.gpus() as f64 - *inside) * collective.bytes_between(Rank(0), Rank(0))
        });
    }
    let times =
        (0..parts.len()).filter(|&part| bytes[part] > 0.0).map(|part| (bytes[part] / capacities[part], part));
    if let Some((time, part)) = times.min_by(|a, b| b.0.total_cmp(&a.0)) {
        let is_inside = || parts.iter().map(|&own| own == part).collect::<Vec<_>>();
        best.raise(time + latency, || {
            Cut::new(topology, &is_inside()).describe(topology, bytes[part], is_reversed)
        });
    }
}
