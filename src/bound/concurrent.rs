//! The concurrent-flow LP, from its dual side.
//!
//! Give the links any prices. Every byte pays at least its cheapest path, and the links can earn only
//! their price times their bandwidth per unit of time, so the quotient is a bound. Multiplicative
//! weights move the prices towards the best ones, and every bound on the way is a true one.

use super::LowerBound;
use crate::base::{Bandwidth, LinkId, Rank, Stop, ranks};
use crate::model::{Distances, Place, Quotient, Topology, Twins};

/// Links visited by all shortest-path searches.
const BUDGET: usize = 6_000_000;
/// Past this many in one round, there is none.
const MAX_VISITS: usize = 100_000_000;
const MAX_ROUNDS: usize = 3000;
/// The search ends once a flow is known that is this close to the bound.
const PRECISION: f64 = 1e-3;

type Demand<'a> = dyn Fn(Rank, Rank) -> f64 + 'a;

struct Dual<'a> {
    network: &'a Quotient,
    bytes: &'a Demand<'a>,
    stop: &'a Stop,
    best: f64,
    best_prices: Vec<f64>,
}

/// The search also ends if a flow comes close to `known`, the bound from elsewhere.
pub(super) fn raise(known: &mut LowerBound, network: &Quotient, bytes: &Demand<'_>, stop: &Stop) {
    let ports = network.capacities.len();
    let per_round = network.action.orbits() * network.topology.links().len();
    // A few rounds add nothing to the cuts of a switched cluster, and the search brings its own prices for those.
    let has_twins =
        || Twins::find(&network.topology).is_some_and(|t| 2 * t.kinds_of_gpu() <= network.action.orbits());
    if per_round > MAX_VISITS || (per_round > BUDGET / 8 && has_twins()) {
        return;
    }
    let rounds = (BUDGET / per_round).clamp(2, MAX_ROUNDS);
    let mut dual = Dual { network, bytes, stop, best: 0.0, best_prices: Vec::new() };
    let mut loads = dual.route(&vec![1.0; ports]);
    let mut mean_prices = vec![0.0; ports];
    for round in 1..=rounds {
        let peak = loads.iter().copied().fold(0.0, f64::max);
        if peak <= dual.best.max(known.time.0) * (1.0 + PRECISION) || stop.is_due() {
            break;
        }
        let sharpness = 6.0 * (round as f64).sqrt();
        let prices: Vec<f64> = loads.iter().map(|load| (sharpness * (load / peak - 1.0)).exp()).collect();
        let step = 2.0 / (round as f64 + 3.0);
        let total: f64 = prices.iter().sum();
        for (port, routed) in dual.route(&prices).into_iter().enumerate() {
            loads[port] += step * (routed - loads[port]);
            mean_prices[port] += step * (prices[port] / total - mean_prices[port]);
        }
        if (round >= 8 && round.is_power_of_two()) || round == rounds {
            dual.try_rounded(&mean_prices);
        }
    }
    dual.report(known);
}

impl Dual<'_> {
    /// Sends all bytes on the cheapest paths, at `prices` per unit of each port's time. Returns those times.
    fn route(&mut self, prices: &[f64]) -> Vec<f64> {
        let Quotient { topology, capacities, action, .. } = self.network;
        let per_byte: Vec<f64> = prices.iter().zip(capacities).map(|(price, rate)| price / rate.0).collect();
        let mut loads = vec![0.0; prices.len()];
        // What only some of the sources pay is a bound too.
        for source in action.representatives().take_while(|_| !self.stop.is_due()) {
            let paths =
                Distances::from(topology, source.into(), |link| per_byte[self.network.port(link).index()]);
            let mut beyond = vec![0.0; topology.devices()];
            ranks(topology.gpus()).for_each(|sink| beyond[sink.index()] = (self.bytes)(source, sink));
            for &(device, link) in paths.settled.iter().rev() {
                let port = self.network.port(link).index();
                loads[port] += beyond[device.index()] / capacities[port].0;
                beyond[topology.link(link).from.index()] += beyond[device.index()];
            }
        }
        let paid: f64 = loads.iter().zip(prices).map(|(load, price)| load * price).sum();
        let time = paid / prices.iter().sum::<f64>();
        if time > self.best {
            (self.best, self.best_prices) = (time, prices.to_vec());
        }
        loads
    }

    /// The best prices are often a cut: one price per byte on some links, and nothing on the rest.
    fn try_rounded(&mut self, prices: &[f64]) {
        self.route(prices);
        let capacities = &self.network.capacities;
        let per_byte = |port: usize| prices[port] / capacities[port].0;
        let highest = (0..prices.len()).map(per_byte).fold(0.0, f64::max);
        for part in [0.999, 0.5, 0.1] {
            let kept = |port: usize| if per_byte(port) >= part * highest { capacities[port].0 } else { 0.0 };
            self.route(&(0..prices.len()).map(kept).collect::<Vec<_>>());
        }
    }

    fn report(&self, bound: &mut LowerBound) {
        let price = |link| self.best_prices.get(self.network.port(link).index()).copied().unwrap_or(0.0);
        describe(bound, &self.network.topology, self.best, price);
    }
}

/// Raises `bound` to `time`, which some prices for the links' time have shown, and the least latency of those links.
pub(super) fn describe(
    bound: &mut LowerBound,
    topology: &Topology,
    time: f64,
    price: impl Fn(LinkId) -> f64,
) {
    let links = || (0..topology.links().len()).map(LinkId::new);
    let highest = links().map(&price).fold(0.0, f64::max);
    let priced = links().filter(|&link| price(link) > 0.0);
    let latency = priced.map(|link| topology.link(link).latency.0).reduce(f64::min).unwrap_or(0.0);
    let full: Vec<LinkId> = links().filter(|&link| price(link) >= 0.05 * highest).collect();
    if let Some(link) = full.first().map(|&link| topology.link(link)) {
        bound.raise(time + latency, || {
            let (from, to) = (topology.device_name(link.from), topology.device_name(link.to));
            let total = Bandwidth(full.iter().map(|&link| topology.link(link).bandwidth.0).sum());
            let links = match full.len() {
                1 => "the link".to_owned(),
                count => format!("{count} links such as"),
            };
            let place = topology.aside(Place::Link(full[0]));
            format!("the best concurrent flow fills {links} {from} -> {to}{place}, at {total}")
        });
    }
}
