//! Congestion-aware routing: each piece in turn is ripped up, and rerouted at prices that rise with load.

use super::paths::PathTree;
use super::prices::Prices;
use super::prim::{EdgeCost, Prim};
use super::{Branch, Commodity, Tree};
use crate::base::{Rank, Result, Stop, ranks};
use crate::synth::network::edge::{Direction, Edge, EdgeId};
use crate::synth::network::overlay::Overlay;

/// Cheapest paths are found afresh once this many arcs per routed piece have paid for the search.
const ARCS_PER_PATH: usize = 48;
/// These can't undo a bad order of routing.
const FEW_PASSES: usize = 2;

/// Prices here are relative to that of a microsecond of load on the fullest port.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CongestionParams {
    pub passes: usize,
    /// In the last pass, a price rises by `e` over this fraction's inverse of the peak load.
    pub inverse_temperature: f64,
    /// The first pass has this part of that, for trees and for paths. Sharp prices at the start send
    /// paths on detours that they never leave.
    pub first_pass: [f64; 2],
    /// The price of a microsecond of depth.
    pub depth_price: f64,
    /// What a tree pays for a slow switched edge that carries little. It draws each port's load to one
    /// edge, so that senders need not take turns.
    pub fixed_charge: f64,
    /// Each port is taken to stand idle for this many of its hops, while the first and last are relayed.
    pub idle_hops: f64,
    /// A load that any port may reach, in order to spare the edges between nodes.
    pub allowance: Option<f64>,
}

/// A tree or path for each commodity. `expected` is a guess at the peak load.
pub(crate) fn pack(
    overlay: &Overlay,
    commodities: &[Commodity],
    ports: usize,
    (params, seed): (CongestionParams, u64),
    expected: f64,
    stop: &Stop,
) -> Result<Vec<Tree>> {
    let mut is_seen = vec![false; overlay.gpus()];
    let is_first = |gpu: &Rank| !std::mem::replace(&mut is_seen[overlay.orbits[gpu.index()] as usize], true);
    let mut router = Rerouter {
        overlay,
        commodities,
        params,
        trees: vec![Tree::new(); commodities.len()],
        prices: Prices::new(ports),
        prim: Prim::new(overlay, seed),
        representatives: ranks(overlay.gpus()).filter(is_first).collect(),
        discounts: vec![0.0; overlay.gpus()],
        fixed_charges: vec![0.0; overlay.edges.len()],
    };
    let bytes =
        commodities.iter().map(|commodity| commodity.bytes).sum::<f64>() / commodities.len().max(1) as f64;
    for usage in overlay.edges.iter().flat_map(|edge| &edge.uses) {
        router.prices.idle[usage.port.index()] = params.idle_hops * bytes * usage.share;
    }
    let first =
        params.first_pass[usize::from(commodities.iter().any(|commodity| commodity.terminal().is_some()))];
    for pass in 0..params.passes {
        let peak = if pass == 0 { expected } else { router.prices.peak() };
        let rest = 1.0 - pass as f64 / (params.passes - 1).max(1) as f64;
        // With few passes, neither extreme pays.
        let bluntness = if params.passes < 4 { first.powf(0.2 + 0.5 * rest) } else { first.powf(rest) };
        router.prices.sharpen(params.inverse_temperature * bluntness, peak.max(1e-100), params.allowance);
        router.set_fixed_charges(peak, pass == 0);
        router.pass(stop)?;
    }
    Ok(router.trees)
}

struct Rerouter<'a> {
    overlay: &'a Overlay,
    commodities: &'a [Commodity],
    params: CongestionParams,
    trees: Vec<Tree>,
    prices: Prices,
    prim: Prim<'a>,
    /// One GPU of each orbit.
    representatives: Vec<Rank>,
    /// By orbit, the cost of its cheapest way into a tree.
    discounts: Vec<f64>,
    /// By edge, per byte.
    fixed_charges: Vec<f64>,
}

struct Marginal<'a> {
    prices: &'a mut Prices,
    orbits: &'a [u32],
    discounts: &'a [f64],
    fixed_charges: &'a [f64],
    bytes: f64,
    depth_price: f64,
    /// What the other prices are relative to. It follows the highest in steps, to keep quotes fresh.
    level: f64,
}

impl EdgeCost for Marginal<'_> {
    #[inline]
    fn cost(&self, id: EdgeId, edge: &Edge, head: Rank, ready: f64) -> f64 {
        let load = self.prices.cost(edge, self.bytes) - self.discounts[self.orbits[head.index()] as usize];
        let extras =
            self.fixed_charges[id.index()] * self.bytes + self.depth_price * (ready + edge.time(self.bytes));
        load.max(0.0) + self.level * extras
    }

    #[inline]
    fn commit(&mut self, edge: &Edge, ready: f64) -> f64 {
        self.prices.add(edge, self.bytes);
        if self.prices.highest > 1.5 * self.level {
            self.level = self.prices.highest;
        }
        ready + edge.time(self.bytes)
    }
}

impl Rerouter<'_> {
    fn set_fixed_charges(&mut self, peak: f64, is_first: bool) {
        let edges = &self.overlay.edges;
        let mut carried = vec![0.0; edges.len()];
        for (commodity, tree) in self.commodities.iter().zip(&self.trees) {
            tree.iter().for_each(|branch| carried[branch.edge.index()] += commodity.bytes);
        }
        if is_first {
            self.overlay.matching.iter().for_each(|edge| carried[edge.index()] = f64::INFINITY);
        }
        let has_trees = self.commodities.iter().any(|commodity| commodity.terminal().is_none());
        let fastest = edges.iter().map(|edge| edge.rate).fold(0.0, f64::max);
        for ((fixed_charge, edge), bytes) in self.fixed_charges.iter_mut().zip(edges).zip(carried) {
            let takes_turns = has_trees && edge.route.links.len() > 1 && edge.rate < fastest / 2.0;
            let emptiness = if takes_turns { 1.0 - (bytes / edge.rate / peak).min(1.0).sqrt() } else { 0.0 };
            let slow_charge = if edge.is_slow && self.params.allowance.is_some() { 2.0 } else { 0.0 };
            *fixed_charge = (self.params.fixed_charge * emptiness + slow_charge) / edge.rate;
        }
    }

    fn pass(&mut self, stop: &Stop) -> Result<()> {
        let life = self.overlay.arc_count() / ARCS_PER_PATH;
        let mut paths: Option<(PathTree, usize)> = None;
        let (commodities, rounds) = (self.commodities, self.rounds(life));
        let turns = (0..rounds).flat_map(|round| (round..commodities.len()).step_by(rounds));
        for (turn, index) in turns.enumerate() {
            let commodity = &commodities[index];
            if commodity.terminal().is_none() || turn % 256 == 0 {
                stop.check()?;
            }
            let old = std::mem::take(&mut self.trees[index]);
            self.load(&old, -commodity.bytes);
            let Some(terminal) = commodity.terminal() else {
                let new = self.grow(commodity);
                self.trees[index] = self.cheapest(commodity, [new, old]);
                continue;
            };
            let (root, direction) = (commodity.root, commodity.direction());
            paths.take_if(|(tree, born)| {
                (tree.root, tree.direction) != (root, direction) || turn > *born + life
            });
            let (tree, _) = paths.get_or_insert_with(|| (self.paths(commodity), turn));
            let (from, to) =
                if direction == Direction::Forward { (root, terminal) } else { (terminal, root) };
            let direct =
                self.overlay.direct(from, to).map(|edge| Branch { parent: None, sender: from, edge });
            let choices = [old, tree.path(terminal), Vec::from_iter(direct)];
            self.trees[index] = self.cheapest(commodity, choices);
        }
        Ok(())
    }

    /// Roots that each route all their paths at once can't see the load of those that follow, and few passes
    /// can't undo that. So they take turns, each with the paths that one search serves. An odd count
    /// keeps a turn's targets from lining up.
    fn rounds(&self, life: usize) -> usize {
        let first = self.commodities.first().map(|commodity| commodity.root);
        let own = self.commodities.iter().take_while(|commodity| Some(commodity.root) == first).count();
        let has_paths = self.commodities.iter().all(|commodity| commodity.terminal().is_some());
        if has_paths && own < self.commodities.len() && self.params.passes <= FEW_PASSES {
            own.div_ceil(life + 1) | 1
        } else {
            1
        }
    }

    fn load(&mut self, tree: &[Branch], bytes: f64) {
        tree.iter().for_each(|branch| self.prices.add(self.overlay.edge(branch.edge), bytes));
    }

    fn paths(&mut self, commodity: &Commodity) -> PathTree {
        self.prices.find_highest();
        let (bytes, level) = (commodity.bytes, self.prices.highest);
        PathTree::new(self.overlay, commodity.root, commodity.direction(), |id, edge| {
            let extras = self.fixed_charges[id.index()] * bytes + self.params.depth_price * edge.time(bytes);
            self.prices.cost(edge, bytes) + level * extras
        })
    }

    /// A new tree, which is left unloaded.
    fn grow(&mut self, commodity: &Commodity) -> Tree {
        let (bytes, direction) = (commodity.bytes, commodity.direction());
        self.prices.find_highest();
        // Every GPU has to be entered, so only the excess over its cheapest entry tells edges apart.
        for &gpu in &self.representatives {
            let entries = self.overlay.arcs(gpu, direction.opposite()).iter();
            let costs = entries.map(|arc| self.prices.cost(self.overlay.edge(arc.edge), bytes));
            self.discounts[self.overlay.orbits[gpu.index()] as usize] = costs.fold(f64::INFINITY, f64::min);
        }
        let (level, depth_price) = (self.prices.highest, self.params.depth_price);
        let (orbits, discounts, fixed_charges) =
            (&self.overlay.orbits[..], &self.discounts[..], &self.fixed_charges[..]);
        let mut costs = Marginal {
            prices: &mut self.prices,
            orbits,
            discounts,
            fixed_charges,
            bytes,
            depth_price,
            level,
        };
        let tree = self.prim.grow(commodity.root, direction, &mut costs);
        self.load(&tree, -bytes);
        tree
    }

    /// Loads the first of the cheapest among the `choices` that aren't empty.
    fn cheapest<const N: usize>(&mut self, commodity: &Commodity, choices: [Tree; N]) -> Tree {
        let (bytes, level) = (commodity.bytes, self.prices.highest);
        let has_choice = choices.iter().filter(|tree| !tree.is_empty()).count() > 1;
        let costs = choices.into_iter().filter(|tree| !tree.is_empty()).map(|tree| {
            let extras = if has_choice { self.extras(&tree, bytes) } else { return (0.0, tree) };
            let edges = tree.iter().map(|branch| self.overlay.edge(branch.edge));
            (self.prices.joint_cost(edges, bytes) + level * extras, tree)
        });
        let best = costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tree)| tree).unwrap_or_default();
        self.load(&best, bytes);
        self.prices.highest = self.prices.highest.max(level);
        best
    }

    /// The fixed_charges and the price of the depth.
    fn extras(&self, tree: &[Branch], bytes: f64) -> f64 {
        let mut depths = Vec::with_capacity(tree.len());
        for branch in tree {
            let above = branch.parent.map_or(0.0, |parent| depths[parent as usize]);
            depths.push(above + self.overlay.edge(branch.edge).time(bytes));
        }
        let fixed_charges: f64 = tree.iter().map(|branch| self.fixed_charges[branch.edge.index()]).sum();
        fixed_charges * bytes + self.params.depth_price * depths.into_iter().fold(0.0, f64::max)
    }
}
