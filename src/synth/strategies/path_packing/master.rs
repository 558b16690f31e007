//! The LP over the paths that are known, and the search for more.
//!
//! Its first column is the finish, and each other one is the part of a pair's bytes that takes a path. A
//! row for each port keeps the time that it is busy within the finish, and one for each pair makes its parts
//! add up to 1. A path sends only for the finish less its latency, so it takes that much more of its ports.

use std::collections::BTreeMap;

use crate::base::{Micros, Rank, Result, Stop};
use crate::solver::{Lp, Sense};
use crate::synth::network::edge::Edge;
use crate::synth::network::overlay::Overlay;
use crate::synth::routing::{Branch, Commodity, PathTree, Tree};
use crate::synth::settings::Paths;

/// A path must gain this part of the finish to be added, which is more than the solver's tolerance.
const LEAST_GAIN: f64 = 2e-7;
/// The least part of the time that a path is taken to send for.
const LEAST_WINDOW: f64 = 0.01;

pub(super) struct Master<'a> {
    overlay: &'a Overlay,
    /// Those of one root are next to each other.
    pairs: &'a [Commodity],
    ports: usize,
    /// A guess at the finish, in microseconds. It is the LP's unit of time.
    scale: f64,
    lp: Lp,
    /// By pair, its paths with their columns.
    paths: Vec<Vec<(Tree, usize)>>,
    columns: usize,
}

pub(super) struct Solution {
    pub time: Micros,
    /// By port.
    pub prices: Vec<f64>,
    /// By column.
    parts: Vec<f64>,
}

impl<'a> Master<'a> {
    pub fn new(overlay: &'a Overlay, pairs: &'a [Commodity], ports: usize, scale: f64) -> Result<Self> {
        let mut lp =
            Lp::new(&[vec![(Sense::AtMost, 0.0); ports], vec![(Sense::Equal, 1.0); pairs.len()]].concat())?;
        lp.add_column(1.0, &Vec::from_iter((0..ports).map(|port| (port, -1.0))))?;
        Ok(Self { overlay, pairs, ports, scale, lp, paths: vec![Vec::new(); pairs.len()], columns: 1 })
    }

    /// Starts from a path for each pair, and adds more until none gains or the work runs out.
    pub fn solve(&mut self, seeds: Vec<Tree>, settings: &Paths, stop: &Stop) -> Result<Solution> {
        for (pair, path) in seeds.into_iter().enumerate() {
            self.add(pair, path, settings)?;
        }
        let mut work = 0;
        loop {
            stop.check()?;
            let optimum = self.lp.solve()?;
            let (prices, known) = optimum.duals.split_at(self.ports);
            let prices = Vec::from_iter(prices.iter().map(|dual| (-dual).max(0.0)));
            let (columns, roots) = (self.columns, self.pairs.chunk_by(|a, b| a.root == b.root).count());
            work += optimum.iterations * optimum.duals.len() / 16
                + settings.latency_prices.len() * roots * self.overlay.arc_count() / 16
                + columns;
            if work <= settings.budget {
                for latency_price in settings.latency_prices {
                    self.add_cheaper(&prices, known, latency_price, settings)?;
                }
            }
            if self.columns == columns {
                let time = Micros(optimum.values[0] * self.scale);
                return Ok(Solution { time, prices, parts: optimum.values });
            }
        }
    }

    /// Adds each pair's shortest path, with a price on latency too, if it costs less than the `known` ones.
    fn add_cheaper(
        &mut self,
        prices: &[f64],
        known: &[f64],
        latency_price: f64,
        settings: &Paths,
    ) -> Result<()> {
        let (overlay, pairs, scale) = (self.overlay, self.pairs, self.scale);
        let bytes: f64 = pairs.iter().map(|pair| pair.bytes).sum();
        let mut first = 0;
        for group in pairs.chunk_by(|a, b| a.root == b.root) {
            // What an average byte pays stands for the unknown price of the whole path.
            let cost = |edge: &Edge| {
                edge.price(prices) + (latency_price * edge.latency + settings.hop_cost * scale) / bytes
            };
            let tree = PathTree::new(overlay, group[0].root, group[0].direction(), |_, edge| cost(edge));
            for (pair, end) in (first..).zip(group).filter_map(|(pair, own)| Some((pair, own.terminal()?))) {
                let path = tree.path(end);
                let (cost, loads) = self.column(pair, &path, settings);
                let paid: f64 = loads.iter().map(|&(port, load)| prices[port] * load).sum();
                if !path.is_empty() && cost + paid < known[pair] - LEAST_GAIN {
                    self.add(pair, path, settings)?;
                }
            }
            first += group.len();
        }
        Ok(())
    }

    /// Its cost, and by port the time that all of the pair's bytes would take.
    fn column(&self, pair: usize, path: &[Branch], settings: &Paths) -> (f64, Vec<(usize, f64)>) {
        let edges = || path.iter().map(|branch| self.overlay.edge(branch.edge));
        let window = (1.0 - edges().map(|edge| edge.latency).sum::<f64>() / self.scale).max(LEAST_WINDOW);
        let mut loads = BTreeMap::new();
        for usage in edges().flat_map(|edge| &edge.uses) {
            *loads.entry(usage.port.index()).or_default() +=
                self.pairs[pair].bytes * usage.share / self.scale / window;
        }
        (settings.hop_cost * path.len() as f64 / self.pairs.len() as f64, loads.into_iter().collect())
    }

    fn add(&mut self, pair: usize, path: Tree, settings: &Paths) -> Result<()> {
        let steps = |path: &Tree| Vec::from_iter(path.iter().map(|branch| (branch.sender, branch.edge)));
        if self.paths[pair].iter().all(|known| steps(&known.0) != steps(&path)) {
            let (cost, mut terms) = self.column(pair, &path, settings);
            terms.push((self.ports + pair, 1.0));
            self.lp.add_column(cost, &terms)?;
            self.paths[pair].push((path, self.columns));
            self.columns += 1;
        }
        Ok(())
    }

    /// What no schedule on the overlay's edges can beat: each byte pays at least its cheapest path, and a port
    /// earns its price for the finish less the least latencies before and after it. `known` is a bound already.
    pub fn bound(&self, prices: &[f64], known: Micros, stop: &Stop) -> Result<Micros> {
        let mut paid = 0.0;
        for group in self.pairs.chunk_by(|a, b| a.root == b.root) {
            stop.check()?;
            let cost = |_, edge: &Edge| edge.price(prices);
            let lengths = PathTree::new(self.overlay, group[0].root, group[0].direction(), cost).lengths;
            paid += group
                .iter()
                .filter_map(|pair| Some(pair.bytes * lengths[pair.terminal()?.index()]))
                .sum::<f64>();
        }
        let mut idle = vec![[known.0; 2]; self.ports];
        for usage in self.overlay.edges.iter().flat_map(|edge| &edge.uses) {
            let [before, after] = &mut idle[usage.port.index()];
            (*before, *after) = (before.min(usage.before), after.min(usage.after));
        }
        let lost =
            idle.iter().zip(prices).map(|([before, after], price)| price * known.0.min(before + after));
        Ok(Micros(if paid > 0.0 { (paid + lost.sum::<f64>()) / prices.iter().sum::<f64>() } else { 0.0 }))
    }

    /// Each piece takes the path of its pair that has the most weight left.
    pub fn round(&self, solution: &Solution, pieces: &[Commodity]) -> Option<Vec<Tree>> {
        let ends = |piece: &Commodity| -> (Rank, Option<Rank>) { (piece.root, piece.terminal()) };
        let (pairs, mut left) =
            (BTreeMap::from_iter(self.pairs.iter().map(ends).zip(0..)), solution.parts.clone());
        let path = |piece: &Commodity| {
            let pair: usize = *pairs.get(&ends(piece))?;
            let (path, column) = self.paths[pair].iter().max_by(|a, b| left[a.1].total_cmp(&left[b.1]))?;
            left[*column] -= piece.bytes / self.pairs[pair].bytes;
            Some(path.clone())
        };
        pieces.iter().map(path).collect()
    }
}
