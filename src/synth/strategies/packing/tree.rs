//! One tree, and how it is grown at prices that rise with the load.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ordered_float::OrderedFloat;
use rustc_hash::FxHashMap;

use super::arcs::{ArcId, Arcs, Use, Vertex, Way};
use crate::base::Rank;
use crate::model::PortId;

/// A quote this close to the next best, in typical prices of a port, is not worth sorting again.
const NEAR_ENOUGH: f32 = 0.05;
/// Ties are broken by a random part of a quote, up to this.
const NOISE: f32 = 0.05;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tree {
    pub root: Rank,
    /// By vertex, the arc into it. The root has none, and nor has a hub that is not in use.
    pub parents: Vec<Option<ArcId>>,
}

/// What a hop takes, in units of a hop of typical latency.
#[derive(Clone, Copy, Debug)]
pub(super) struct Delays {
    fixed: f32,
    per_us: f32,
}

impl Delays {
    /// Each transfer lasts `duration` besides its latency. Both are in microseconds.
    pub fn new(duration: f64, typical_latency: f64) -> Self {
        let unit = duration + typical_latency;
        // Every hop counts for something, so that a vertex is always deeper than its parent.
        Self { fixed: (duration / unit).max(0.02) as f32, per_us: (1.0 / unit).min(1e9) as f32 }
    }

    #[inline]
    pub fn of(&self, arcs: &Arcs, id: ArcId) -> f32 {
        let arc = arcs.arc(id);
        let part = if matches!(arc.way, Way::Unicast(_)) { 1.0 } else { 0.5 };
        part * self.fixed + (arc.latency * self.per_us).min(100.0)
    }
}

impl Tree {
    pub fn arcs(&self) -> impl Iterator<Item = ArcId> {
        self.parents.iter().flatten().copied()
    }

    /// Its arcs, each after the one into its tail.
    pub fn top_down(&self, arcs: &Arcs) -> Vec<ArcId> {
        let mut is_listed = vec![false; self.parents.len()];
        let mut order = Vec::with_capacity(self.parents.len());
        for vertex in 0..self.parents.len() {
            let (first, mut next) = (order.len(), vertex);
            while let Some(arc) =
                self.parents[next].filter(|_| !std::mem::replace(&mut is_listed[next], true))
            {
                order.push(arc);
                next = arcs.arc(arc).tail.index();
            }
            order[first..].reverse();
        }
        order
    }

    /// By vertex.
    pub fn depths(&self, arcs: &Arcs, delays: Delays) -> Vec<f32> {
        let mut depths = vec![0.0; self.parents.len()];
        for id in self.top_down(arcs) {
            depths[arcs.arc(id).head.index()] = depths[arcs.arc(id).tail.index()] + delays.of(arcs, id);
        }
        depths
    }

    pub fn depth(&self, arcs: &Arcs, delays: Delays) -> f32 {
        self.depths(arcs, delays).into_iter().fold(0.0, f32::max)
    }

    /// Drops the hubs that lead nowhere.
    pub fn pruned(mut self, arcs: &Arcs) -> Self {
        for hub in (0..self.parents.len()).map(Vertex::new).filter(|&vertex| arcs.hub(vertex).is_some()) {
            if !arcs.outgoing(hub).iter().any(|&id| self.parents[arcs.arc(id).head.index()] == Some(id)) {
                self.parents[hub.index()] = None;
            }
        }
        self
    }
}

/// By port, how often `trees` cross it.
pub(super) fn loads<'t>(arcs: &Arcs, trees: impl IntoIterator<Item = &'t Tree>) -> Vec<u32> {
    let mut loads = vec![0; arcs.is_used.len()];
    for &(port, units) in trees.into_iter().flat_map(Tree::arcs).flat_map(|id| arcs.uses(id)) {
        loads[port.index()] += units;
    }
    loads
}

/// A first arc for each of `count` trees from `root`, if its ports have fewer than two `slots` for each.
/// Moving branches can't turn a tree round, so it can't make up for a root that ran out of them.
pub(super) fn trunks(arcs: &Arcs, root: Rank, slots: &[u32], count: usize) -> Vec<ArcId> {
    let choices = arcs.roots(root).take(1).flat_map(|root| arcs.outgoing(root));
    let choices = Vec::from_iter(choices.copied().filter(|&id| arcs.arc(id).way != Way::IntoHub));
    let (mut loads, mut trunks) = (FxHashMap::<PortId, u32>::default(), Vec::new());
    // By choice, how often it was taken, so that they take turns.
    let mut turns = vec![0; choices.len()];
    while trunks.len() < 2 * count {
        let part = |&(port, units): &Use| {
            (loads.get(&port).unwrap_or(&0) + units) as f32 / (slots[port.index()] as f32).max(0.4)
        };
        let fullness = |choice: usize| arcs.uses(choices[choice]).iter().map(part).fold(0.0, f32::max);
        let best =
            (0..choices.len()).map(|choice| (OrderedFloat(fullness(choice)), turns[choice], choice)).min();
        let Some((fullness, _, choice)) = best else { break };
        if fullness.0 > 1.0 && trunks.len() >= count {
            return trunks;
        }
        arcs.uses(choices[choice]).iter().for_each(|&(port, units)| *loads.entry(port).or_default() += units);
        turns[choice] += 1;
        trunks.push(choices[choice]);
    }
    Vec::new()
}

/// Prim's algorithm, with a price on depth as well.
pub(super) struct Grower<'a> {
    arcs: &'a Arcs<'a>,
    delays: Delays,
    /// By port: the price of the next crossing, and what each crossing multiplies it by.
    prices: Vec<f32>,
    growth: Vec<f32>,
    /// By vertex: its depth once it is reached, and before that its best quote.
    depths: Vec<Option<f32>>,
    quotes: Vec<f32>,
    heap: BinaryHeap<Reverse<(u32, Vertex)>>,
    /// The root, while no more arcs may leave it.
    closed: Option<Vertex>,
    rng: fastrand::Rng,
    /// The arcs priced so far.
    pub steps: usize,
}

/// What one tree is grown with.
#[derive(Clone, Copy)]
pub(super) struct Growth {
    pub root: Rank,
    /// The only arc that leaves the root, unless some GPU can't be reached without another.
    pub trunk: Option<ArcId>,
    pub has_hubs: bool,
    /// What a port typically costs by now, and the part of that which a hop of depth costs.
    pub unit: f32,
    pub depth_price: f32,
}

impl<'a> Grower<'a> {
    /// `pricing` gives a port's first price and its growth.
    pub fn new(arcs: &'a Arcs, delays: Delays, seed: u64, pricing: impl Fn(PortId) -> (f32, f32)) -> Self {
        let (prices, growth) = arcs.ports().map(pricing).unzip();
        let (depths, quotes) = (vec![None; arcs.vertices()], vec![0.0; arcs.vertices()]);
        let (heap, rng) = (BinaryHeap::new(), fastrand::Rng::with_seed(seed));
        Self { arcs, delays, prices, growth, depths, quotes, heap, closed: None, rng, steps: 0 }
    }

    /// It spans whatever the root can reach.
    pub fn grow(&mut self, growth: Growth) -> Tree {
        let (arcs, salt) = (self.arcs, self.rng.u32(..));
        let mut tree = Tree { root: growth.root, parents: vec![None; arcs.vertices()] };
        self.depths.fill(None);
        self.quotes.fill(f32::INFINITY);
        if let Some(id) = growth.trunk {
            self.closed = Some(arcs.arc(id).tail);
            self.depths[arcs.arc(id).tail.index()] = Some(0.0);
            self.take(&mut tree, id, growth, salt);
            self.spread(&mut tree, growth, salt);
            self.closed = None;
        }
        arcs.roots(growth.root).for_each(|root| self.reach(root, 0.0, growth, salt));
        self.spread(&mut tree, growth, salt);
        tree.pruned(arcs)
    }

    fn spread(&mut self, tree: &mut Tree, growth: Growth, salt: u32) {
        let arcs = self.arcs;
        while let Some(Reverse((quoted, head))) = self.heap.pop() {
            if self.depths[head.index()].is_some() || quoted != self.quotes[head.index()].to_bits() {
                continue;
            }
            self.steps += arcs.incoming(head).len();
            let offers =
                arcs.incoming(head).iter().filter_map(|&id| Some((self.quote(id, growth, salt)?, id)));
            let Some((quote, id)) = offers.min_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
            let next = self.heap.peek().map_or(f32::INFINITY, |next| f32::from_bits(next.0.0));
            if quote > next + NEAR_ENOUGH * growth.unit {
                self.offer(head, quote);
                continue;
            }
            self.take(tree, id, growth, salt);
        }
    }

    fn take(&mut self, tree: &mut Tree, id: ArcId, growth: Growth, salt: u32) {
        let arc = self.arcs.arc(id);
        tree.parents[arc.head.index()] = Some(id);
        for &(port, units) in self.arcs.uses(id) {
            let price = &mut self.prices[port.index()];
            *price = (*price * self.growth[port.index()].powi(units as i32)).min(1e30);
        }
        let depth = self.depths[arc.tail.index()].unwrap_or(0.0) + self.delays.of(self.arcs, id);
        self.reach(arc.head, depth, growth, salt);
    }

    /// `None` until its tail is reached.
    #[inline]
    fn quote(&self, id: ArcId, growth: Growth, salt: u32) -> Option<f32> {
        let arc = self.arcs.arc(id);
        let depth = self.depths[arc.tail.index()].filter(|_| self.closed != Some(arc.tail))?;
        // A hub only pays once it has members, so it joins at once or not at all.
        if arc.way == Way::IntoHub {
            return growth.has_hubs.then_some(0.0);
        }
        let price: f32 =
            self.arcs.uses(id).iter().map(|&(port, units)| self.prices[port.index()] * units as f32).sum();
        let noise = ((id.0 ^ salt).wrapping_mul(0x9E37_79B9) >> 16) as f32 * (NOISE / 65536.0);
        Some(
            price * (1.0 + noise)
                + growth.unit * growth.depth_price * (depth + self.delays.of(self.arcs, id)),
        )
    }

    fn reach(&mut self, vertex: Vertex, depth: f32, growth: Growth, salt: u32) {
        self.depths[vertex.index()] = Some(depth);
        self.steps += self.arcs.outgoing(vertex).len();
        for &id in self.arcs.outgoing(vertex) {
            let head = self.arcs.arc(id).head;
            if self.depths[head.index()].is_none()
                && let Some(quote) =
                    self.quote(id, growth, salt).filter(|&quote| quote < self.quotes[head.index()])
            {
                self.offer(head, quote);
            }
        }
    }

    fn offer(&mut self, head: Vertex, quote: f32) {
        self.steps += 4;
        self.quotes[head.index()] = quote;
        self.heap.push(Reverse((quote.to_bits(), head)));
    }
}
