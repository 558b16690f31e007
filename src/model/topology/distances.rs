//! Shortest paths over links, with no regard for the route rule.

use super::Topology;
use crate::base::{DeviceId, LinkId, ShortestPaths, Ties};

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
        let arcs = |device: usize, here: f64, paths: &mut ShortestPaths<LinkId>| {
            let device = DeviceId::new(device);
            for &id in if backwards { topology.incoming(device) } else { topology.outgoing(device) } {
                let next = if backwards { topology.link(id).from } else { topology.link(id).to };
                paths.relax(next.index(), here + length(id), id);
            }
        };
        let paths = ShortestPaths::search(topology.devices(), [(start.index(), 0.0)], Ties::FewestHops, arcs);
        let settled = paths.order.iter().filter_map(|&next| Some((DeviceId::new(next), paths.via[next]?)));
        Self { settled: settled.collect(), lengths: paths.lengths }
    }
}
