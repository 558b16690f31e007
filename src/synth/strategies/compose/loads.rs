//! How long each link is busy, and prices that rise exponentially with that. Twins share their links' loads.

use crate::base::LinkId;
use crate::model::{Topology, Twins};

/// Keeps every price finite.
const MAX_EXPONENT: f64 = 200.0;

/// The links that do one job for the nodes of a zone, or one link of the fabric.
#[derive(Clone, Copy, Default)]
struct Port {
    /// In microseconds, as are the next two.
    load: f64,
    /// What one pair's bytes add to that.
    per_pair: f64,
    /// What they add to the one link that they cross.
    step: f64,
    price: f64,
    /// What a pair costs at a price of 1. A whole step counts, since it may overshoot on a slow link.
    growth: f64,
}

pub(super) struct Loads {
    /// By link.
    port_of: Vec<u32>,
    ports: Vec<Port>,
    /// The load at which the price is 1.
    reference: f64,
    /// How fast the logarithm of a price grows with the load.
    slope: f64,
}

/// By port, what moving one slot adds to its load.
pub(super) struct Change(Vec<(u32, f64)>);

impl Loads {
    pub fn new(topology: &Topology, twins: &Twins, pair_bytes: f64) -> Self {
        let (mut numbers, mut ports) = (vec![None; topology.links().len()], Vec::<(f64, f64)>::new());
        let port_of = twins.first_links(topology).into_iter().map(|first| {
            let port = *numbers[first.index()].get_or_insert_with(|| {
                ports.push((pair_bytes / topology.link(first).bandwidth.0, 0.0));
                ports.len() - 1
            });
            ports[port].1 += 1.0;
            port as u32
        });
        let port_of = port_of.collect();
        let port = |&(step, links): &(f64, f64)| Port { step, per_pair: step / links, ..Port::default() };
        Self { port_of, ports: ports.iter().map(port).collect(), reference: 0.0, slope: 0.0 }
    }

    fn port(&self, link: LinkId) -> &Port {
        &self.ports[self.port_of[link.index()] as usize]
    }

    pub fn peak(&self) -> f64 {
        self.ports.iter().map(|port| port.load).fold(0.0, f64::max)
    }

    /// A load that is lower than `reference` by one part in `sharpness` costs 1/e.
    pub fn reprice(&mut self, reference: f64, sharpness: f64) {
        (self.reference, self.slope) = (reference, sharpness / reference);
        for port in &mut self.ports {
            port.growth = (self.slope * port.step).min(MAX_EXPONENT).exp_m1() * port.per_pair / port.step;
            port.price = (self.slope * (port.load - reference)).min(MAX_EXPONENT).exp();
        }
    }

    /// The sum of the prices, which the search lowers.
    pub fn potential(&self) -> f64 {
        self.ports.iter().map(|port| port.price).sum()
    }

    /// By link, the price of a byte, up to a factor.
    pub fn prices(&self) -> Vec<f64> {
        self.port_of.iter().map(|&port| self.ports[port as usize]).map(|p| p.price * p.per_pair).collect()
    }

    pub fn load(&self, link: LinkId) -> f64 {
        self.port(link).load
    }

    /// What one more pair on `links` adds to the potential.
    pub fn cost(&self, links: &[LinkId]) -> f64 {
        links.iter().map(|&link| self.port(link)).map(|port| port.price * port.growth).sum()
    }

    pub fn add(&mut self, links: impl Iterator<Item = LinkId>, pairs: f64) {
        for link in links {
            let port = &mut self.ports[self.port_of[link.index()] as usize];
            port.load += pairs * port.per_pair;
            port.price = (self.slope * (port.load - self.reference)).min(MAX_EXPONENT).exp();
        }
    }

    /// Each link comes with the pairs that it gains.
    pub fn change(&self, links: impl Iterator<Item = (LinkId, f64)>) -> Change {
        let mut change = Vec::<(u32, f64)>::new();
        for (link, pairs) in links {
            let (port, more) = (self.port_of[link.index()], pairs * self.port(link).per_pair);
            match change.iter_mut().find(|known| known.0 == port) {
                Some(known) => known.1 += more,
                None => change.push((port, more)),
            }
        }
        Change(change)
    }

    /// How far the potential falls if `slots` make the change.
    pub fn gain(&self, change: &Change, slots: u32) -> f64 {
        let gains = change.0.iter().map(|&(port, more)| {
            let Port { load, price, .. } = self.ports[port as usize];
            price - (self.slope * (load + more * f64::from(slots) - self.reference)).min(MAX_EXPONENT).exp()
        });
        gains.sum()
    }
}
