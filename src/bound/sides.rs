//! Cuts for collectives that copy nothing: all that one side has for the other must cross.
//!
//! Prices find such cuts slowly on a large network, so the usual ones are tried outright.

use super::LowerBound;
use super::cut::Cut;
use super::partition::groupings;
use crate::base::{Rank, Stop};
use crate::model::{Collective, Distances, Topology};

/// Links and pairs of GPUs visited in the search for halves.
const BUDGET: usize = 3_000_000;
const MAX_HALVES: usize = 256;

/// With `is_reversed`, `topology` is the reverse of the user's.
pub(super) struct Sides<'a> {
    pub topology: &'a Topology,
    pub collective: &'a Collective,
    pub is_reversed: bool,
}

impl Sides<'_> {
    pub fn raise(&self, best: &mut LowerBound, stop: &Stop) {
        let (topology, links) = (self.topology, self.topology.links());
        groupings(topology, stop).for_each(|parts| self.raise_by(best, &parts));
        // On a grid, the devices nearer to one end of a link than to the other are one side of a straight cut.
        let cost = 2 * links.len() + self.collective.demand.as_ref().map_or(0, |demand| demand.len());
        let step = links.len().div_ceil((BUDGET / cost).clamp(1, MAX_HALVES)) | 1;
        for link in links.iter().step_by(step).take_while(|_| !stop.is_due()) {
            let [tail, head] =
                [link.from, link.to].map(|end| Distances::from(topology, end, |_| 1.0).lengths);
            let parts = tail.iter().zip(head).map(|(tail, head)| usize::from(head < *tail));
            self.raise_by(best, &parts.collect::<Vec<_>>());
        }
    }

    /// `parts` has a number below the count of devices for each device.
    fn raise_by(&self, best: &mut LowerBound, parts: &[usize]) {
        let Self { topology, collective, is_reversed } = *self;
        let (mut capacities, mut bytes) = (vec![0.0; parts.len()], vec![0.0; parts.len()]);
        let mut latency = f64::INFINITY;
        for link in topology.links().iter().filter(|link| parts[link.from.index()] != parts[link.to.index()])
        {
            capacities[parts[link.to.index()]] += link.bandwidth.0;
            latency = latency.min(link.latency.0);
        }
        if let Some(demand) = &collective.demand {
            let demand = if is_reversed { demand.t() } else { demand.view() };
            let crossing = demand.indexed_iter().filter(|((from, to), _)| parts[*from] != parts[*to]);
            crossing.for_each(|((_, to), &sent)| bytes[parts[to]] += sent as f64);
        } else {
            let (gpus, each) = (topology.gpus(), collective.bytes_between(Rank(0), Rank(0)));
            parts[..gpus].iter().for_each(|&part| bytes[part] += 1.0);
            bytes.iter_mut().for_each(|inside| *inside *= (gpus as f64 - *inside) * each);
        }
        let loaded = (0..parts.len()).filter(|&part| bytes[part] > 0.0);
        let times = loaded.map(|part| (bytes[part] / capacities[part], part));
        if let Some((time, part)) = times.min_by(|a, b| b.0.total_cmp(&a.0)) {
            let cut = || Cut::new(topology, &parts.iter().map(|&own| own == part).collect::<Vec<_>>());
            best.raise(time + latency, || cut().describe(topology, bytes[part], is_reversed));
        }
    }
}
