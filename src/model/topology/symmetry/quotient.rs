//! A network folded by a symmetry.

use std::sync::Arc;

use petgraph::unionfind::UnionFind;

use super::{Action, GroupElement, Symmetry};
use crate::base::{Bandwidth, DeviceId, LinkId, id};
use crate::model::topology::Topology;
use crate::model::topology::routes::{Route, SlowRoutes};

id!(
    /// An orbit of links. Without symmetry, one link.
    pub(crate) PortId
);

/// A network as one GPU of each orbit sees it when the others all do the same.
#[derive(Clone, Debug)]
pub(crate) struct Quotient {
    pub topology: Arc<Topology>,
    pub symmetry: Symmetry,
    pub action: Action,
    /// By port: the orbit's whole bandwidth, divided among the elements of the group.
    pub capacities: Vec<Bandwidth>,
    pub slow_routes: SlowRoutes,
    ports: Vec<PortId>,
}

impl Quotient {
    /// `symmetry` must be one of `topology`'s.
    pub fn new(topology: &Arc<Topology>, symmetry: Symmetry) -> Self {
        let links = topology.links();
        let mut orbits = UnionFind::<u32>::new(links.len());
        for generator in &symmetry.generators {
            let image = |device: DeviceId| generator.image[device.index()];
            for (id, link) in links.iter().enumerate() {
                if let Some(twin) = topology.link_between(image(link.from), image(link.to)) {
                    orbits.union(id as u32, twin.0);
                }
            }
        }
        let mut numbers = vec![None; links.len()];
        let mut members: Vec<(Bandwidth, usize)> = Vec::new();
        let mut ports = Vec::with_capacity(links.len());
        for (link, label) in links.iter().zip(orbits.into_labeling()) {
            let port = *numbers[label as usize].get_or_insert_with(|| {
                members.push((link.bandwidth, 0));
                PortId::new(members.len() - 1)
            });
            members[port.index()].1 += 1;
            ports.push(port);
        }
        let order = symmetry.order() as f64;
        let capacities = members.iter().map(|&(each, count)| Bandwidth(each.0 * (count as f64 / order)));
        Self {
            topology: Arc::clone(topology),
            action: Action::new(&symmetry, topology.gpus()),
            symmetry,
            capacities: capacities.collect(),
            slow_routes: SlowRoutes::new(topology),
            ports,
        }
    }

    /// The network as it is.
    pub fn trivial(topology: &Arc<Topology>) -> Self {
        Self::new(topology, Symmetry::default())
    }

    /// `topology`, whose `links` are some of this unfolded network's, with this network's ports.
    pub fn part(&self, topology: &Arc<Topology>, links: &[LinkId]) -> Self {
        let ports = links.iter().map(|&link| self.port(link)).collect();
        Self { capacities: self.capacities.clone(), ports, ..Self::trivial(topology) }
    }

    pub fn port(&self, link: LinkId) -> PortId {
        self.ports[link.index()]
    }

    /// The image of `route` under `shift`.
    pub fn shifted(&self, route: &Route, shift: GroupElement) -> Route {
        let image = |device| self.action.device(device, shift);
        let links = route.links.iter().map(|&id| {
            let link = self.topology.link(id);
            self.topology.link_between(image(link.from), image(link.to)).unwrap_or(id)
        });
        Route {
            from: self.action.gpu(route.from, shift),
            to: self.action.gpu(route.to, shift),
            links: links.collect(),
        }
    }
}
