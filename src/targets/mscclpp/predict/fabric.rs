//! What a plan's operations share: the links, and each GPU's host thread.

use rustc_hash::FxHashMap;

use super::costs::REQUEST;
use crate::base::{Error, Rank, Result};
use crate::model::{RoutesFrom, Topology};
use crate::predict::{Costs, Platform};

/// A link by its id or, after those, a GPU's host thread.
pub(super) type Resource = usize;

pub(super) struct Path {
    pub links: Vec<Resource>,
    pub latency: f64,
}

/// It keeps the routes that it has found, for the next plan.
pub(crate) struct Fabric<'a> {
    pub(super) topology: &'a Topology,
    pub(super) platform: Platform,
    routes: Vec<Option<RoutesFrom<'a>>>,
    paths: FxHashMap<[Rank; 2], Path>,
    /// By link, the paths over it. New ones take the least used, as a fabric spreads its flows.
    crossings: Vec<f64>,
}

impl<'a> Fabric<'a> {
    pub fn new(topology: &'a Topology) -> Self {
        Self {
            topology,
            platform: Platform::of(topology),
            routes: (0..topology.gpus()).map(|_| None).collect(),
            paths: FxHashMap::default(),
            crossings: vec![0.0; topology.links().len()],
        }
    }

    /// By resource, the bytes or the requests that it serves in a microsecond.
    pub(super) fn rates(&self, costs: &Costs) -> impl Iterator<Item = f64> {
        let links = self
            .topology
            .links()
            .iter()
            .map(|link| link.bandwidth.0 * costs.efficiency(link.class.as_deref()));
        links.chain(std::iter::repeat_n(1.0 / REQUEST, self.topology.gpus()))
    }

    pub(super) fn host(&self, gpu: Rank) -> Resource {
        self.topology.links().len() + gpu.index()
    }

    pub(super) fn path(&mut self, from: Rank, to: Rank) -> Result<&Path> {
        use std::collections::hash_map::Entry;
        let (topology, crossings) = (self.topology, &mut self.crossings);
        let entry = match self.paths.entry([from, to]) {
            Entry::Occupied(known) => return Ok(known.into_mut()),
            Entry::Vacant(new) => new,
        };
        let routes = self.routes[from.index()].get_or_insert_with(|| RoutesFrom::new(topology, from));
        let missing =
            || Error::unmet(format!("{from} sends to {to}, and no route of {} joins them", topology.name));
        let route = routes.route(to, |link| crossings[link.index()]).ok_or_else(missing)?;
        route.links.iter().for_each(|link| crossings[link.index()] += 1.0);
        let links = route.links.iter().map(|link| link.index()).collect();
        Ok(entry.insert(Path { links, latency: route.latency(topology).0 }))
    }

    /// For a signal, which loads no link and may go back along a route that has only one direction.
    pub(super) fn latency(&mut self, from: Rank, to: Rank) -> Result<f64> {
        let topology = self.topology;
        let mut one_way = |from: Rank, to| {
            self.routes[from.index()].get_or_insert_with(|| RoutesFrom::new(topology, from)).figures(to)
        };
        match one_way(from, to).or_else(|| one_way(to, from)) {
            Some((_, _, latency)) => Ok(latency.0),
            None => self.path(from, to).map(|path| path.latency),
        }
    }
}
