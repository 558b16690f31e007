//! Prices that grow exponentially with a port's load.
//!
//! Their sum is a smooth stand-in for the highest load. Moving a piece to whatever adds least to that
//! sum is column generation for the packing LP, with multiplicative weights in place of a simplex.

use crate::synth::edge::Edge;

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
    /// No lower than any price.
    pub highest: f64,
}

impl Prices {
    pub fn new(ports: usize) -> Self {
        let zeros = vec![0.0; ports];
        Self {
            loads: zeros.clone(),
            idle: zeros,
            prices: vec![1.0; ports],
            steepness: 0.0,
            reference: 0.0,
            highest: 1.0,
        }
    }

    pub fn peak(&self) -> f64 {
        self.loads.iter().zip(&self.idle).map(|(load, idle)| load + idle).fold(0.0, f64::max)
    }

    /// Makes a price rise by `e` for each `1 / sharpness` of `reference`.
    pub fn sharpen(&mut self, sharpness: f64, reference: f64) {
        (self.steepness, self.reference) = (sharpness / reference, reference);
        for port in 0..self.loads.len() {
            self.prices[port] = self.price(port);
        }
        self.find_highest();
    }

    pub fn find_highest(&mut self) {
        self.highest = self.prices.iter().copied().fold(0.0, f64::max);
    }

    #[inline]
    fn price(&self, port: usize) -> f64 {
        let exponent = self.steepness * (self.loads[port] + self.idle[port] - self.reference);
        exponent.clamp(-WIDEST_EXPONENT, WIDEST_EXPONENT).exp()
    }

    /// What `bytes` on `edge` would add to the sum of the prices, over the steepness.
    #[inline]
    pub fn cost(&self, edge: &Edge, bytes: f64) -> f64 {
        let mut cost = 0.0;
        for passage in &edge.passages {
            let time = bytes * passage.share;
            let x = time * self.steepness;
            let growth = if x < 1.5 {
                1.0 + x * (0.5 + x * (1.0 / 6.0 + x / 20.0))
            } else {
                x.min(200.0).exp_m1() / x.min(200.0)
            };
            cost += self.prices[passage.port.index()] * time * growth;
        }
        cost
    }

    /// Negative `bytes` take load away.
    #[inline]
    pub fn add(&mut self, edge: &Edge, bytes: f64) {
        for passage in &edge.passages {
            let port = passage.port.index();
            self.loads[port] += bytes * passage.share;
            self.prices[port] = self.price(port);
            self.highest = self.highest.max(self.prices[port]);
        }
    }
}
