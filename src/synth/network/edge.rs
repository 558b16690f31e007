//! A route as the routers and the scheduler see it: the ports that it occupies, and when.

use crate::base::id;
use crate::model::{PortId, Quotient, Route};

id!(
    /// An entry in a table of edges.
    pub(crate) EdgeId
);

/// An edge's usage through one port.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PortUse {
    pub port: PortId,
    /// The latency before the port, in microseconds.
    pub before: f64,
    /// The latency from entering the port for the last time to arriving.
    pub after: f64,
    /// The part of the port's capacity that one byte per microsecond takes. Under a symmetry a route
    /// can cross a port more than once, and this counts each.
    pub share: f64,
}

/// A route out of an orbit's representative, which stands for all its images.
#[derive(Clone, Debug)]
pub(crate) struct Edge {
    pub route: Route,
    /// In bytes per microsecond.
    pub rate: f64,
    /// In microseconds.
    pub latency: f64,
    pub uses: Vec<PortUse>,
    /// Whether its bytes count when bytes are the objective.
    pub is_slow: bool,
}

impl Edge {
    pub fn new(network: &Quotient, route: Route) -> Self {
        let latency = route.latency(&network.topology).0;
        let mut uses: Vec<PortUse> = Vec::with_capacity(route.links.len());
        let mut before = 0.0;
        for &link in &route.links {
            let port = network.port(link);
            let (share, after) = (1.0 / network.capacities[port.index()].0, latency - before);
            match uses.iter_mut().find(|usage| usage.port == port) {
                Some(usage) => (usage.share, usage.after) = (usage.share + share, after),
                None => uses.push(PortUse { port, before, after, share }),
            }
            before += network.topology.link(link).latency.0;
        }
        let rate = 1.0 / uses.iter().map(|usage| usage.share).fold(0.0, f64::max);
        Self { is_slow: network.slow_routes.contains(&network.topology, &route), route, rate, latency, uses }
    }

    /// The time from starting to send `bytes` to their arrival, on an idle network.
    pub fn time(&self, bytes: f64) -> f64 {
        bytes / self.rate + self.latency
    }

    /// What a byte pays, given by port the price of a microsecond.
    pub fn price(&self, prices: &[f64]) -> f64 {
        self.uses.iter().map(|usage| prices[usage.port.index()] * usage.share).sum()
    }
}

/// Which way trees grow, or time runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    /// From senders to receivers.
    Forward,
    /// From receivers to senders: a reduction is then a spread.
    Backward,
}

impl Direction {
    pub fn opposite(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }
}
