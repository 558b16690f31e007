//! The paths between a GPU and the fabric that stay inside its node.

use std::collections::BTreeSet;

use crate::base::{DeviceId, LinkId, Rank, grouped};
use crate::model::{Topology, Twins, ZoneId};

/// Which end of a journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum End {
    Exit,
    Entry,
}

impl End {
    /// A path in the order of travel, from the part nearer to this end of the journey and the part farther away.
    pub fn join(self, near: &[LinkId], far: &[LinkId]) -> Vec<LinkId> {
        match self {
            Self::Exit => [near, far].concat(),
            Self::Entry => [far, near].concat(),
        }
    }
}

/// A path between a GPU of a zone's first node and a switch of the fabric.
#[derive(Clone)]
pub(super) struct Door {
    pub zone: ZoneId,
    /// The GPU's, in its node.
    pub position: usize,
    pub switch: DeviceId,
    pub links: Vec<LinkId>,
    pub width: f64,
}

impl Door {
    pub fn has_gpu_of(&self, other: &Self) -> bool {
        (self.zone, self.position) == (other.zone, other.position)
    }
}

/// For each GPU and each switch, up to `most` of the paths with the fewest hops, widest first.
/// Those of one GPU are neighbours.
pub(super) fn doors(topology: &Topology, twins: &Twins, end: End, most: usize) -> Vec<Door> {
    let mut doors = Vec::new();
    for (zone, nodes) in twins.zones.iter().enumerate() {
        for (position, gpu) in nodes.first_gpus().enumerate() {
            let (zone, switch) = (ZoneId::new(zone), gpu.into());
            let start = Door { zone, position, switch, links: Vec::new(), width: f64::INFINITY };
            doors.extend(doors_of(topology, twins, end, gpu, start, most));
        }
    }
    doors
}

fn doors_of(topology: &Topology, twins: &Twins, end: End, gpu: Rank, start: Door, most: usize) -> Vec<Door> {
    let (mut doors, mut level, mut seen) = (Vec::new(), vec![start], BTreeSet::from([DeviceId::from(gpu)]));
    while !level.is_empty() {
        let longer = level.iter().flat_map(|path: &Door| {
            let links = match end {
                End::Exit => topology.outgoing(path.switch),
                End::Entry => topology.incoming(path.switch),
            };
            links.iter().map(move |&id| {
                let link = topology.link(id);
                let switch = if end == End::Exit { link.to } else { link.from };
                let (links, width) = (end.join(&path.links, &[id]), path.width.min(link.bandwidth.0));
                (switch, Door { switch, links, width, ..*path })
            })
        });
        let by_switch = grouped(longer.filter(|(device, _)| topology.rank(*device).is_none()));
        level.clear();
        for (switch, mut paths) in by_switch.into_iter().filter(|(switch, _)| seen.insert(*switch)) {
            paths.sort_by(|a, b| b.width.total_cmp(&a.width));
            paths.truncate(most);
            if twins.seat(switch).is_some() { &mut level } else { &mut doors }.extend(paths);
        }
    }
    doors
}
