//! The tree-packing LP, solved by column generation.
//!
//! Under the route rule, a flow with copying is a packing of trees. The LP shares each root's bytes among
//! the known trees, so that the fullest port ends first. Its duals price the ports, and the cheapest of
//! all trees at those prices is a new column. No packing can end before what those cheapest trees cost.

use rustc_hash::FxHashSet;

use super::arborescence;
use super::arcs::{ArcId, Arcs, Use, Vertex, Way};
use super::rounding::{self, Share};
use super::tree::{self, Delays, Grower, Growth, Tree};
use crate::base::{Rank, Result};
use crate::model::PortId;
use crate::solver::{Lp, LpOptimum, Sense};
use crate::synth::problem::Problem;

/// Against the time of the whole, what a hop of depth costs a column. It only breaks ties.
const DEPTH_COST: f64 = 1e-5;

/// Bytes that may take any tree out of one of `roots`.
pub(super) struct Group {
    pub roots: Vec<Rank>,
    pub bytes: f64,
}

struct Column {
    group: usize,
    tree: Tree,
    uses: Vec<Use>,
    depth: f64,
}

pub(super) struct Master<'a> {
    problem: &'a Problem<'a>,
    arcs: &'a Arcs<'a>,
    delays: Delays,
    groups: Vec<Group>,
    lp: Lp,
    /// The ports that have a row, and by port its row. The groups' rows follow theirs.
    ports: Vec<PortId>,
    rows: Vec<usize>,
    columns: Vec<Column>,
    known: FxHashSet<(usize, Vec<Use>)>,
    /// A time near the optimum, which keeps the LP's numbers near 1.
    scale: f64,
    /// By column, its part of its group's bytes in the last optimum.
    weights: Vec<f64>,
    /// That optimum's time, in microseconds.
    pub value: f64,
    /// The most that the cheapest trees have cost, in microseconds, and by port the prices per byte for that.
    pub floor: f64,
    pub prices: Vec<f64>,
    /// In steps of about a microsecond.
    pub work: usize,
}

impl<'a> Master<'a> {
    /// Each group needs a tree among `seeds`.
    pub fn new(
        problem: &'a Problem,
        arcs: &'a Arcs,
        delays: Delays,
        groups: Vec<Group>,
        seeds: Vec<Tree>,
    ) -> Result<Self> {
        let ports = Vec::from_iter(arcs.ports().filter(|port| arcs.is_used[port.index()]));
        let mut rows = vec![0; arcs.is_used.len()];
        ports.iter().enumerate().for_each(|(row, port)| rows[port.index()] = row);
        let mut lp = Lp::new(
            &[vec![(Sense::AtMost, 0.0); ports.len()], vec![(Sense::Equal, 1.0); groups.len()]].concat(),
        )?;
        lp.add_column(1.0, &Vec::from_iter((0..ports.len()).map(|row| (row, -1.0))))?;
        let (columns, known, weights, prices) = Default::default();
        let (scale, value, floor, work) = (problem.bound.time.0, f64::INFINITY, 0.0, 0);
        let mut master = Self {
            problem,
            arcs,
            delays,
            groups,
            lp,
            ports,
            rows,
            columns,
            known,
            scale,
            weights,
            value,
            floor,
            prices,
            work,
        };
        for tree in seeds {
            let group = master.groups.iter().position(|group| group.roots.contains(&tree.root));
            master.add(group.unwrap_or(0), tree)?;
        }
        Ok(master)
    }

    /// Whether it is new.
    fn add(&mut self, group: usize, tree: Tree) -> Result<bool> {
        let loads = self.arcs.ports().zip(tree::loads(self.arcs, [&tree]));
        let uses = Vec::from_iter(loads.filter(|used| used.1 > 0));
        if !self.known.insert((group, uses.clone())) {
            return Ok(false);
        }
        let part = self.groups[group].bytes / self.scale;
        let term = |&(port, units): &Use| {
            (self.rows[port.index()], part * f64::from(units) / self.arcs.capacity(port))
        };
        let terms = Vec::from_iter(uses.iter().map(term).chain([(self.ports.len() + group, 1.0)]));
        let depth = f64::from(tree.depth(self.arcs, self.delays));
        self.lp.add_column(DEPTH_COST * depth / self.groups.len() as f64, &terms)?;
        self.columns.push(Column { group, tree, uses, depth });
        Ok(true)
    }

    /// Adds columns until the LP is close to its floor or to the problem's bound, or `budget` is spent.
    pub fn generate(&mut self, budget: usize) -> Result<()> {
        let (problem, settings) = (self.problem, &self.problem.settings.packing);
        problem.options.progress.say("packing trees by linear programming");
        for round in 0.. {
            problem.stop.check()?;
            let LpOptimum { values, duals, iterations } = self.lp.solve()?;
            let terms: usize = self.columns.iter().map(|column| column.uses.len()).sum();
            self.work += 100 + terms / 50 + iterations * (terms / 400 + self.ports.len().pow(2) / 400);
            (self.value, self.weights) = (values[0] * self.scale, values[1..].to_vec());
            let mut prices = vec![0.0; self.rows.len()];
            for (&port, dual) in self.ports.iter().zip(duals) {
                prices[port.index()] = (-dual).max(0.0) / self.arcs.capacity(port);
            }
            let mut has_grown = false;
            // The LP's prices jump between corners. Those nearer the best so far give better columns.
            for weight in settings.dual_smoothing {
                let old = |port: usize| self.prices.get(port).copied().unwrap_or(prices[port]);
                let blend = (0..prices.len()).map(|port| weight * old(port) + (1.0 - weight) * prices[port]);
                has_grown |= self.price(blend.collect(), round)?;
            }
            let is_close = self.value <= self.floor.max(self.scale) * (1.0 + settings.precision);
            if is_close || !has_grown || self.work > budget {
                break;
            }
        }
        Ok(())
    }

    /// Adds each group's cheapest tree at `prices`, and a shallow one that is nearly as cheap.
    fn price(&mut self, prices: Vec<f64>, round: usize) -> Result<bool> {
        let arcs = self.arcs;
        let cost = |id: ArcId| {
            arcs.uses(id).iter().map(|&(port, units)| prices[port.index()] * f64::from(units)).sum()
        };
        let costs: Vec<f64> = arcs.all().map(cost).collect();
        let total = |tree: &Tree| tree.arcs().map(|id| costs[id.index()]).sum::<f64>();
        let mean = (prices.iter().sum::<f64>() / self.ports.len() as f64).max(f64::MIN_POSITIVE);
        let (mut paid, mut has_grown) = (0.0, false);
        for group in 0..self.groups.len() {
            let Group { roots, bytes } = &self.groups[group];
            let (mut root, bytes) = (roots[round % roots.len()], *bytes);
            // Unless both phases share a tree, its cost depends on its root.
            if arcs.mirror.is_none() && roots.len() > 1 {
                let count = roots.len().min(self.problem.settings.packing.priced_roots);
                let some = roots.iter().cycle().skip(round * count % roots.len()).take(count);
                let own = some.map(|&root| (total(&self.cheapest(root, false, &costs)), root));
                root = own.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(root, |least| least.1);
                self.work += count * 8 * costs.len() / 60;
            }
            let choices = [false, true].into_iter().take(1 + usize::from(!arcs.hubs.is_empty()));
            let cheapest = choices.map(|has_hubs| (self.cheapest(root, has_hubs, &costs), has_hubs));
            let Some((tree, has_hubs)) = cheapest.min_by(|a, b| total(&a.0).total_cmp(&total(&b.0))) else {
                continue;
            };
            paid += bytes * total(&tree);
            // A free port gets a small price that rises, so that the tree spreads over those that tie.
            let pricing = |port: PortId| ((prices[port.index()] / mean) as f32 + 0.01, 1.02);
            let mut grower = Grower::new(arcs, self.delays, round as u64, pricing);
            let shallow = grower.grow(Growth { root, trunk: None, has_hubs, unit: 0.2, depth_price: 0.05 });
            self.work += (grower.steps + 8 * costs.len() + 4 * prices.len()) / 60;
            has_grown |= self.add(group, shallow)? | self.add(group, tree)?;
        }
        let earned: f64 = self.ports.iter().map(|&port| prices[port.index()] * arcs.capacity(port)).sum();
        if paid / earned > self.floor {
            (self.floor, self.prices) = (paid / earned, prices.iter().map(|price| price / earned).collect());
        }
        Ok(has_grown)
    }

    /// Exact without hubs. With them, it uses every hub that helps once all of them are joined.
    fn cheapest(&self, root: Rank, has_hubs: bool, costs: &[f64]) -> Tree {
        let arcs = self.arcs;
        // Arcs are listed outwards from the root, which then wins ties, and vertices numbered as they are met.
        let mut numbers = vec![None; arcs.vertices()];
        let (mut reached, mut listed) = (Vec::<Vertex>::from_iter(arcs.roots(root)), Vec::new());
        reached.iter().for_each(|root| numbers[root.index()] = Some(0));
        let (mut next, mut count, mut weighted) = (0, 1, Vec::new());
        while let Some(&tail) = reached.get(next) {
            next += 1;
            for &id in arcs.outgoing(tail).iter().filter(|&&id| has_hubs || arcs.arc(id).way != Way::IntoHub)
            {
                let head = *numbers[arcs.arc(id).head.index()].get_or_insert_with(|| {
                    reached.push(arcs.arc(id).head);
                    count += 1;
                    count - 1
                });
                listed.push(id);
                weighted.push((numbers[tail.index()].unwrap_or(0), head, costs[id.index()]));
            }
        }
        let mut tree = Tree { root, parents: vec![None; arcs.vertices()] };
        for id in arborescence::cheapest(count, 0, &weighted).into_iter().map(|index| listed[index]) {
            tree.parents[arcs.arc(id).head.index()] = Some(id);
        }
        tree.pruned(arcs)
    }

    /// `each` trees for every group, taking turns, that come close to the LP's optimum and to fitting `slots`.
    pub fn round(&self, each: usize, slots: &[u32]) -> Result<Vec<Tree>> {
        let used = Vec::from_iter(self.columns.iter().zip(&self.weights).filter(|own| *own.1 > 1e-9));
        let shares = Vec::from_iter(used.iter().map(|&(Column { group, uses, depth, .. }, weight)| Share {
            group: *group,
            trees: weight * each as f64,
            uses,
            depth: *depth,
        }));
        let mut chosen = vec![Vec::new(); self.groups.len()];
        for ((column, _), count) in used.iter().zip(rounding::counts(self.problem, &shares, each, slots)?) {
            chosen[column.group].extend(std::iter::repeat_n(&column.tree, count));
        }
        Ok((0..each)
            .flat_map(|turn| chosen.iter().filter_map(move |own| own.get(turn).copied().cloned()))
            .collect())
    }
}
