//! Packing trees and paths by link prices: each piece in turn is taken out and routed again.

use super::grow::{Grower, Tariff};
use super::paths::PathTree;
use super::prices::Prices;
use super::{Branch, Commodity, Tree};
use crate::ids::{Rank, ranks};
use crate::stop::Stop;
use crate::synth::edge::Edge;
use crate::synth::overlay::Overlay;

/// Cheapest paths are found afresh once this many arcs per routed piece have paid for the search.
const ARCS_PER_PATH: usize = 48;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pricing {
    /// The inverse of the part of the peak load over which a price rises by `e`.
    pub sharpness: f64,
    /// The price of a microsecond of depth, where one of load on the fullest port costs 1.
    pub depth_price: f64,
}

pub(crate) struct Router<'a> {
    overlay: &'a Overlay,
    commodities: &'a [Commodity],
    pub trees: Vec<Tree>,
    prices: Prices,
    grower: Grower<'a>,
    /// One GPU of each orbit.
    representatives: Vec<Rank>,
    /// By orbit, the cost of its cheapest way into a tree.
    discounts: Vec<f64>,
    /// An estimate of the peak load, for the first pass.
    expected: f64,
}

struct Marginal<'a> {
    prices: &'a mut Prices,
    orbits: &'a [u32],
    discounts: &'a [f64],
    bytes: f64,
    depth_price: f64,
    /// The price that `depth_price` is relative to. It follows the highest in steps, to keep quotes fresh.
    level: f64,
}

impl Tariff for Marginal<'_> {
    #[inline]
    fn quote(&self, edge: &Edge, head: Rank, ready: f64) -> f64 {
        let load = self.prices.cost(edge, self.bytes) - self.discounts[self.orbits[head.index()] as usize];
        load.max(0.0) + self.depth_price * self.level * (ready + edge.time(self.bytes))
    }

    #[inline]
    fn take(&mut self, edge: &Edge, ready: f64) -> f64 {
        self.prices.add(edge, self.bytes);
        if self.prices.highest > 1.5 * self.level {
            self.level = self.prices.highest;
        }
        ready + edge.time(self.bytes)
    }
}

impl<'a> Router<'a> {
    pub fn new(
        overlay: &'a Overlay,
        commodities: &'a [Commodity],
        ports: usize,
        expected: f64,
        seed: u64,
    ) -> Self {
        let mut is_seen = vec![false; overlay.gpus()];
        let is_first =
            |gpu: &Rank| !std::mem::replace(&mut is_seen[overlay.orbits[gpu.index()] as usize], true);
        Self {
            overlay,
            commodities,
            trees: vec![Tree::new(); commodities.len()],
            prices: Prices::new(ports),
            grower: Grower::new(overlay, seed),
            representatives: ranks(overlay.gpus()).filter(is_first).collect(),
            discounts: vec![0.0; overlay.gpus()],
            expected,
        }
    }

    /// The busiest port's load in microseconds, with its idle time.
    pub fn peak(&self) -> f64 {
        self.prices.peak()
    }

    /// By port, the time for which it has to stand idle.
    pub fn idle(&mut self) -> &mut [f64] {
        &mut self.prices.idle
    }

    /// Routes every commodity, or routes it again. Returns false if `stop` left some without a route.
    pub fn pass(&mut self, pricing: Pricing, stop: &Stop) -> bool {
        let is_first = self.trees.first().is_some_and(Vec::is_empty);
        let reference = if is_first { self.expected } else { self.peak() };
        self.prices.sharpen(pricing.sharpness, reference.max(f64::MIN_POSITIVE.sqrt()));
        let life = self.overlay.arc_count() / ARCS_PER_PATH;
        let mut paths: Option<(PathTree, usize)> = None;
        for (index, commodity) in self.commodities.iter().enumerate() {
            if (commodity.terminal().is_none() || index % 256 == 0) && stop.is_due() {
                return !is_first;
            }
            let old = std::mem::take(&mut self.trees[index]);
            self.load(&old, -commodity.bytes);
            let Some(terminal) = commodity.terminal() else {
                self.trees[index] = self.regrow(commodity, old, pricing);
                continue;
            };
            let (root, direction) = (commodity.root, commodity.direction());
            paths.take_if(|(tree, born)| {
                (tree.root, tree.direction) != (root, direction) || index > *born + life
            });
            let (tree, _) = paths.get_or_insert_with(|| {
                self.prices.find_highest();
                let cost = |edge: &Edge| self.hop_cost(edge, commodity.bytes, pricing);
                (PathTree::new(self.overlay, root, direction, cost), index)
            });
            self.trees[index] = self.reroute(commodity, terminal, [old, tree.path(terminal)], pricing);
        }
        true
    }

    fn load(&mut self, tree: &[Branch], bytes: f64) {
        tree.iter().for_each(|branch| self.prices.add(self.overlay.edge(branch.edge), bytes));
    }

    fn hop_cost(&self, edge: &Edge, bytes: f64, pricing: Pricing) -> f64 {
        self.prices.cost(edge, bytes) + pricing.depth_price * self.prices.highest * edge.time(bytes)
    }

    fn reroute(&mut self, commodity: &Commodity, terminal: Rank, known: [Tree; 2], pricing: Pricing) -> Tree {
        let ends = match commodity.direction() {
            crate::synth::edge::Direction::Forward => (commodity.root, terminal),
            crate::synth::edge::Direction::Backward => (terminal, commodity.root),
        };
        let direct = self
            .overlay
            .direct(ends.0, ends.1)
            .map(|edge| vec![Branch { parent: None, sender: ends.0, edge }]);
        let cost = |path: &Tree| -> f64 {
            path.iter()
                .map(|branch| self.hop_cost(self.overlay.edge(branch.edge), commodity.bytes, pricing))
                .sum()
        };
        let paths =
            known.into_iter().chain(direct).filter(|path| !path.is_empty()).map(|path| (cost(&path), path));
        let best = paths.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, path)| path).unwrap_or_default();
        self.load(&best, commodity.bytes);
        best
    }

    /// A new tree, or `old` if that is cheaper. The one returned is loaded.
    fn regrow(&mut self, commodity: &Commodity, old: Tree, pricing: Pricing) -> Tree {
        let (bytes, direction) = (commodity.bytes, commodity.direction());
        self.prices.find_highest();
        // Every GPU has to be entered, so only the excess over its cheapest entry tells edges apart.
        for &gpu in &self.representatives {
            let entries = self.overlay.arcs(gpu, direction.opposite()).iter();
            let costs = entries.map(|arc| self.prices.cost(self.overlay.edge(arc.edge), bytes));
            self.discounts[self.overlay.orbits[gpu.index()] as usize] = costs.fold(f64::INFINITY, f64::min);
        }
        let (level, depth_price) = (self.prices.highest, pricing.depth_price);
        let (orbits, discounts) = (&self.overlay.orbits[..], &self.discounts[..]);
        let mut tariff = Marginal { prices: &mut self.prices, orbits, discounts, bytes, depth_price, level };
        let new = self.grower.grow(commodity.root, direction, 0.0, &mut tariff);
        if old.is_empty() {
            return new;
        }
        let depth_price = depth_price * self.prices.highest;
        let new_cost = self.unload_for_cost(&new, bytes, depth_price);
        self.load(&old, bytes);
        let old_cost = self.unload_for_cost(&old, bytes, depth_price);
        let best = if new_cost <= old_cost { new } else { old };
        self.load(&best, bytes);
        best
    }

    fn unload_for_cost(&mut self, tree: &[Branch], bytes: f64, depth_price: f64) -> f64 {
        let mut depths = Vec::with_capacity(tree.len());
        let mut cost = 0.0;
        for branch in tree {
            let edge = self.overlay.edge(branch.edge);
            self.prices.add(edge, -bytes);
            cost += self.prices.cost(edge, bytes);
            depths.push(branch.parent.map_or(0.0, |parent| depths[parent as usize]) + edge.time(bytes));
        }
        cost + depth_price * depths.iter().copied().fold(0.0, f64::max)
    }
}
