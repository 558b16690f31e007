//! Shortest paths over links, with no regard for the route rule.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Topology;
use crate::base::ids::{DeviceId, LinkId};

pub(crate) struct Distances {
    /// By device; infinite where there is no path.
    pub lengths: Vec<f64>,
    /// Each other device that was reached, nearest first, with the link that reached it.
    pub settled: Vec<(DeviceId, LinkId)>,
}

impl Distances {
    /// No `length` may be negative.
    pub fn from(topology: &Topology, source: DeviceId, length: impl Fn(LinkId) -> f64) -> Self {
        Self::search(topology, source, length, false)
    }

    pub fn to(topology: &Topology, sink: DeviceId, length: impl Fn(LinkId) -> f64) -> Self {
        Self::search(topology, sink, length, true)
    }

    fn search(topology: &Topology, start: DeviceId, length: impl Fn(LinkId) -> f64, backwards: bool) -> Self {
        let mut lengths = vec![f64::INFINITY; topology.devices()];
        let mut settled = Vec::with_capacity(topology.devices());
        lengths[start.index()] = 0.0;
        // Lengths are not negative, so their bits sort as they do. Ties go to the fewest hops.
        let mut heap = BinaryHeap::from([Reverse((0u64, 0u32, start, LinkId(0)))]);
        while let Some(Reverse((bits, hops, device, last))) = heap.pop() {
            let here = f64::from_bits(bits);
            if here > lengths[device.index()] {
                continue;
            }
            if device != start {
                settled.push((device, last));
            }
            for &id in if backwards { topology.incoming(device) } else { topology.outgoing(device) } {
                let next = if backwards { topology.link(id).from } else { topology.link(id).to };
                let there = here + length(id);
                if there < lengths[next.index()] {
                    lengths[next.index()] = there;
                    heap.push(Reverse((there.to_bits(), hops + 1, next, id)));
                }
            }
        }
        Self { lengths, settled }
    }
}
