//! The links by which a node reaches the network.

use std::collections::{BTreeSet, VecDeque};

use super::Topology;
use super::devices::numbered;
use crate::base::{DeviceId, LinkId};

impl Topology {
    /// For each of `devices`, the nearest links that leave its node, or that enter it.
    pub(crate) fn ways_to_network(
        &self,
        devices: &[DeviceId],
        leaving: bool,
        entering: bool,
    ) -> BTreeSet<LinkId> {
        let (homes, mut links) = (self.node_of_each_device(), BTreeSet::new());
        for &device in devices.iter().filter(|d| homes[d.index()].is_some()) {
            for (_, is_outward) in [(leaving, true), (entering, false)].into_iter().filter(|way| way.0) {
                let ways = [false, true].map(|relays| self.crossings(device, &homes, is_outward, relays));
                links.extend(ways.into_iter().find(|ways| !ways.is_empty()).unwrap_or_default());
            }
        }
        links
    }

    /// The links across the edge of `start`'s node that are the fewest hops from it. GPUs pass only as `relays`.
    fn crossings(
        &self,
        start: DeviceId,
        homes: &[Option<usize>],
        is_outward: bool,
        relays: bool,
    ) -> Vec<LinkId> {
        let links_of = |device| if is_outward { self.outgoing(device) } else { self.incoming(device) };
        let far_end = |&id: &LinkId| if is_outward { self.link(id).to } else { self.link(id).from };
        // Where NICs are listed, they alone count: an NVLink switch that nodes share is no way to the network.
        let home = homes[start.index()];
        let ports = home.and_then(|node| self.inventory.hardware.get(node)).map_or(&[][..], |own| &own.ports);
        let is_home = |id: &LinkId| homes[far_end(id).index()] == home;
        let leaves = |&id: &LinkId| match ports {
            [] => !is_home(&id),
            _ => ports.iter().any(|port| port.carries(self.link(id).from, self.link(id).to)),
        };
        let (mut level, mut seen) = (vec![start], BTreeSet::from([start]));
        loop {
            let links = level.iter().flat_map(|&device| links_of(device));
            let (across, mut inside): (Vec<LinkId>, Vec<LinkId>) = links.partition(|&id| leaves(id));
            inside.retain(is_home);
            if !across.is_empty() || inside.is_empty() {
                return across;
            }
            let passes = |&device: &DeviceId| (relays || self.rank(device).is_none()) && seen.insert(device);
            level = inside.iter().map(far_end).filter(passes).collect();
        }
    }

    /// A switch is in the node of its nearest GPUs. A leaf, and one as near to several nodes, is in none.
    pub(crate) fn node_of_each_device(&self) -> Vec<Option<usize>> {
        let nodes =
            if self.machines.ranks.is_empty() { (0..self.gpus()).collect() } else { self.node_of_each_gpu() };
        let mut homes: Vec<Option<usize>> = nodes.into_iter().map(Some).collect();
        homes.resize(self.devices(), None);
        let mut hops: Vec<usize> = homes.iter().map(|home| home.map_or(usize::MAX, |_| 0)).collect();
        let mut queue: VecDeque<usize> = (0..self.gpus()).collect();
        while let Some(near) = queue.pop_front() {
            let device = DeviceId::new(near);
            let links = self.outgoing(device).iter().chain(self.incoming(device)).map(|&id| self.link(id));
            for far in links.flat_map(|link| [link.from.index(), link.to.index()]) {
                if hops[far] == usize::MAX {
                    let is_leaf = numbered("leaf", &self.switches()[far - self.gpus()]).is_some();
                    (hops[far], homes[far]) = (hops[near] + 1, homes[near].filter(|_| !is_leaf));
                    queue.push_back(far);
                } else if hops[far] > hops[near] && homes[far] != homes[near] {
                    homes[far] = None;
                }
            }
        }
        homes
    }
}
