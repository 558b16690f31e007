//! Cuts for collectives that copy nothing: all that one side has for the other must cross.
//!
//! Prices find such cuts slowly on a large network, so the usual ones are tried outright.

use std::collections::BTreeSet;

use super::LowerBound;
use super::cut::Cut;
use super::partition::groupings;
use crate::base::{DeviceId, LinkId, Rank, Stop};
use crate::model::{Collective, Distances, Link, Topology};

/// Links and pairs of GPUs visited in the search for halves.
const BUDGET: usize = 3_000_000;
const MAX_HALVES: usize = 256;
/// The parts of each grouping whose cuts are trimmed, and how often each switch may then change sides.
const MAX_TRIMMED: usize = 12;
const SWEEPS: usize = 2;

/// One part of a grouping, with what must enter it and how long that takes.
struct Side {
    part: usize,
    bytes: f64,
    time: f64,
}

/// With `is_reversed`, `topology` is the reverse of the user's.
pub(super) struct Sides<'a> {
    pub topology: &'a Topology,
    pub collective: &'a Collective,
    pub is_reversed: bool,
}

impl Sides<'_> {
    pub fn raise(&self, best: &mut LowerBound, stop: &Stop) {
        let (topology, links) = (self.topology, self.topology.links());
        let nodes = topology.node_of_each_device().into_iter().enumerate();
        let nodes = nodes.map(|(device, node)| node.unwrap_or(device)).collect();
        let mut tried = BTreeSet::new();
        for parts in groupings(topology, stop).chain([nodes]) {
            let slowest = self.raise_by(best, &parts).into_iter().take_while(|_| !stop.is_due());
            // Parts that take equally long are mostly alike.
            for side in slowest.filter(|side| tried.insert(side.time.to_bits())).take(MAX_TRIMMED) {
                self.raise_by_trimmed(best, &parts, &side);
            }
        }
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

    /// Under faults, the narrowest cut round some GPUs runs below one leaf and above the next. So each switch
    /// moves to whichever side narrows the cut.
    fn raise_by_trimmed(&self, best: &mut LowerBound, parts: &[usize], side: &Side) {
        let topology = self.topology;
        let mut is_inside: Vec<bool> = parts.iter().map(|&part| part == side.part).collect();
        let mut has_moved = false;
        for _ in 0..SWEEPS {
            for switch in (topology.gpus()..topology.devices()).map(DeviceId::new) {
                let links = |ids: &'_ [LinkId], is_cut: &dyn Fn(&Link) -> bool| -> f64 {
                    ids.iter()
                        .map(|&id| topology.link(id))
                        .filter(|link| is_cut(link))
                        .map(|link| link.bandwidth.0)
                        .sum()
                };
                let if_inside = links(topology.incoming(switch), &|link| !is_inside[link.from.index()]);
                let if_outside = links(topology.outgoing(switch), &|link| is_inside[link.to.index()]);
                if if_inside != if_outside && is_inside[switch.index()] != (if_inside < if_outside) {
                    (is_inside[switch.index()], has_moved) = (if_inside < if_outside, true);
                }
            }
            if !has_moved {
                return;
            }
        }
        let cut = Cut::new(topology, &is_inside);
        if let Some(latency) = cut.links.iter().map(|&link| topology.link(link).latency.0).reduce(f64::min) {
            best.raise(side.bytes / cut.capacity + latency, || {
                cut.describe(topology, side.bytes, self.is_reversed)
            });
        }
    }

    /// `parts` has a number below the count of devices for each device. Returns the parts, slowest first.
    fn raise_by(&self, best: &mut LowerBound, parts: &[usize]) -> Vec<Side> {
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
        let side = |part: usize| Side { part, bytes: bytes[part], time: bytes[part] / capacities[part] };
        let mut sides: Vec<Side> = loaded.map(side).collect();
        sides.sort_by(|a, b| b.time.total_cmp(&a.time));
        if let Some(&Side { part, bytes, time }) = sides.first() {
            let cut = || Cut::new(topology, &parts.iter().map(|&own| own == part).collect::<Vec<_>>());
            best.raise(time + latency, || cut().describe(topology, bytes, is_reversed));
        }
        sides
    }
}
