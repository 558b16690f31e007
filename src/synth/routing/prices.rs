//! Prices that grow exponentially with a port's load.
//!
//! Their sum is a smooth stand-in for the highest load. Moving a piece to whatever adds least to that
//! sum is column generation for the packing LP, with multiplicative weights in place of a simplex.

use crate::synth::network::edge::Edge;

/// Keeps prices and their sums finite and above zero.
const WIDEST_EXPONENT: f64 = 300.0;

#[derive(Clone, Debug)]
pub(super) struct Prices {
    /// By port, in microseconds.
    loads: Vec<f64>,
    /// By port, a time that it has to stand idle, which counts as load.
    pub idle: Vec<f64>,
    prices: Vec<f64>,
    /// The rise of a price's logarithm per microsecond of load.
    steepness: f64,
    /// The load whose price is 1.
    reference: f64,
    /// No lower than any price, nor than that of the allowed load.
    pub highest: f64,
    allowed: f64,
    /// By port, all zero between calls of [`Self::joint_cost`].
    pending: Vec<f64>,
}

impl Prices {
    pub fn new(ports: usize) -> Self {
        let zeros = || vec![0.0; ports];
        let (loads, idle, prices, pending) = (zeros(), zeros(), zeros(), zeros());
        Self { loads, idle, prices, steepness: 0.0, reference: 0.0, highest: 1.0, allowed: 0.0, pending }
    }

    pub fn peak(&self) -> f64 {
        self.loads.iter().zip(&self.idle).map(|(load, idle)| load + idle).fold(0.0, f64::max)
    }

    /// Makes a price rise by `e` for each `1 / inverse_temperature` of `reference`.
    pub fn sharpen(&mut self, inverse_temperature: f64, reference: f64, allowance: Option<f64>) {
        (self.steepness, self.reference) = (inverse_temperature / reference, reference);
        self.allowed = allowance.map_or(0.0, |load| self.price(load));
        for port in 0..self.loads.len() {
            self.prices[port] = self.price(self.loads[port] + self.idle[port]);
        }
        self.find_highest();
    }

    pub fn find_highest(&mut self) {
        self.highest = self.prices.iter().copied().fold(self.allowed, f64::max);
    }

    #[inline]
    fn price(&self, load: f64) -> f64 {
        (self.steepness * (load - self.reference)).clamp(-WIDEST_EXPONENT, WIDEST_EXPONENT).exp()
    }

    /// What `time` more on `port` would add to the sum of the prices, over the steepness.
    #[inline]
    fn rise(&self, port: usize, time: f64) -> f64 {
        let x = (time * self.steepness).min(WIDEST_EXPONENT);
        let growth = if x < 1.5 { 1.0 + x * (0.5 + x * (1.0 / 6.0 + x / 20.0)) } else { x.exp_m1() / x };
        self.prices[port] * time * growth
    }

    #[inline]
    pub fn cost(&self, edge: &Edge, bytes: f64) -> f64 {
        edge.uses.iter().map(|usage| self.rise(usage.port.index(), bytes * usage.share)).sum()
    }

    /// The cost of all `edges` together, which is more than their sum where they share ports.
    pub fn joint_cost<'a>(&mut self, edges: impl Iterator<Item = &'a Edge> + Clone, bytes: f64) -> f64 {
        let uses = edges.flat_map(|edge| &edge.uses);
        uses.clone().for_each(|usage| self.pending[usage.port.index()] += bytes * usage.share);
        let rises = uses.map(|usage| {
            let time = std::mem::take(&mut self.pending[usage.port.index()]);
            self.rise(usage.port.index(), time)
        });
        rises.sum()
    }

    /// Negative `bytes` take load away.
    #[inline]
    pub fn add(&mut self, edge: &Edge, bytes: f64) {
        for usage in &edge.uses {
            let port = usage.port.index();
            self.loads[port] += bytes * usage.share;
            self.prices[port] = self.price(self.loads[port] + self.idle[port]);
            self.highest = self.highest.max(self.prices[port]);
        }
    }
}
