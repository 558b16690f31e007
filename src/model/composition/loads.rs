//! What the tables put on the links, counted in pairs of GPUs.

use std::collections::BTreeMap;

use super::{Composition, LegId, Share};
use crate::base::LinkId;
use crate::model::Topology;

impl Composition {
    /// By the transfers of a journey, less one, and then by link: how often such journeys cross it.
    pub fn crossings(&self, topology: &Topology) -> Vec<Vec<u64>> {
        let mut crossings = Vec::<Vec<u64>>::new();
        let mut by_path = BTreeMap::<(usize, LegId), Vec<u64>>::new();
        for share in &self.shares {
            let kind = self.outline(topology, share).transfers - 1;
            if crossings.len() <= kind {
                crossings.resize(kind + 1, vec![0; topology.links().len()]);
            }
            let (origins, destinations) = (self.origins(share).len(), self.destinations(share).len());
            let mut add = |leg: LegId, gpus: usize, pairs: &dyn Fn(usize) -> usize| {
                let counts = by_path.entry((kind, leg)).or_insert_with(|| vec![0; gpus]);
                counts.iter_mut().enumerate().for_each(|(place, count)| *count += pairs(place) as u64);
            };
            add(share.exit, origins, &|place| self.partners(share, place).map(|run| run.len()).iter().sum());
            if let Some((middle, entry)) = share.onward {
                add(entry, destinations, &|place| self.senders(share, place));
                for link in &self.middles[middle.index()] {
                    crossings[kind][link.index()] += self.pairs(share) as u64;
                }
            }
        }
        for ((kind, leg), counts) in by_path {
            for (path, count) in self.leg(leg).paths.iter().zip(counts) {
                path.iter().for_each(|link| crossings[kind][link.index()] += count);
            }
        }
        crossings
    }

    /// By link, how many journeys cross it.
    pub fn pairs_by_link(&self, topology: &Topology) -> Vec<u64> {
        let crossings = self.crossings(topology);
        (0..topology.links().len()).map(|link| crossings.iter().map(|counts| counts[link]).sum()).collect()
    }

    /// The number of origins that `share` pairs with its `destination`th destination.
    fn senders(&self, share: &Share, destination: usize) -> usize {
        let origins = self.origins(share).len();
        let modulus = origins.max(self.destinations(share).len());
        // The origins among the numbers below `end`, taken modulo.
        let below = |end: usize| end / modulus * origins + (end % modulus).min(origins);
        let after = destination + modulus + 1;
        below(after - share.slots.start as usize) - below(after - share.slots.end as usize)
    }

    /// How many transfers go from one node to another, with one chunk for each pair.
    pub fn transfers_between_nodes(&self, topology: &Topology) -> u64 {
        let nodes = topology.node_of_each_gpu();
        let stops = |path: &Vec<LinkId>| -> Vec<usize> {
            let tail = path.first().map(|&link| topology.link(link).from);
            let devices = tail.into_iter().chain(path.iter().map(|&link| topology.link(link).to));
            devices.filter_map(|device| Some(nodes[topology.rank(device)?.index()])).collect()
        };
        // Of each path: the first node that it stops in, the last, and how often it changes node.
        let summary = |path| {
            let stops = stops(path);
            let changes = stops.windows(2).filter(|pair| pair[0] != pair[1]).count();
            (stops.first().copied(), stops.last().copied(), changes)
        };
        let legs: Vec<Vec<_>> = self.legs.iter().map(|leg| leg.paths.iter().map(summary).collect()).collect();
        let mut count = 0;
        for share in &self.shares {
            for (place, &(_, left, changes)) in legs[share.exit.index()].iter().enumerate() {
                for run in self.partners(share, place) {
                    count += (changes * run.len()) as u64;
                    let entries = share.onward.map_or(&[][..], |(_, entry)| &legs[entry.index()][run]);
                    let onward = entries.iter().map(|entry| entry.2 + usize::from(entry.0 != left));
                    count += onward.sum::<usize>() as u64;
                }
            }
        }
        count
    }
}
