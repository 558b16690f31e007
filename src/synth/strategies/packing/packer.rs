//! From the LP's weights to equal trees: choosing their count, fitting them, and making them shallow.

use super::feed;
use super::forest::Forest;
use super::master::{Group, Master};
use super::repair::{DepthLimit, Repair};
use super::shape::{Form, Shape};
use super::slots::{Roots, Slots};
use super::tree::{self, Grower, Growth, Tree};
use crate::base::{Error, Result, Stop};
use crate::model::PortId;

/// Arcs that are looked at in about a microsecond.
const STEPS_PER_WORK: usize = 50;

/// A count of trees, as [`Shape`] takes it, and the pace to fit them to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub each: usize,
    pub pace: f64,
}

pub(super) struct Packer<'a> {
    pub shape: &'a Shape<'a>,
    pub master: Option<Master<'a>>,
    /// In steps of about a microsecond, without the LP's.
    pub work: usize,
    budget: usize,
    slots: Slots<'a>,
    /// What a first try has shown: how deep trees come out, and the work of growing one.
    depth: f32,
    work_per_tree: usize,
    stop: &'a Stop,
}

impl<'a> Packer<'a> {
    pub fn new(shape: &'a Shape, budget: usize, stop: &'a Stop) -> Result<Self> {
        let (arcs, settings) = (shape.arcs, &shape.problem.settings.packing);
        let reserves = match shape.form {
            Form::Fed => feed::reserves(arcs, settings.usual_feed_window),
            _ => vec![0.0; arcs.is_used.len()],
        };
        let slots = Slots::new(arcs, shape.roots, reserves, stop);
        let mut packer =
            Self { shape, master: None, work: 0, budget, slots, depth: 0.0, work_per_tree: 0, stop };
        let each = if shape.roots == Roots::PerRank { 1 } else { settings.probe_trees };
        let aim = packer.aim(each);
        let trees = packer.grow(aim, shape.trees(each).min(settings.probe_trees))?;
        let depths = trees.iter().map(|tree| tree.depth(arcs, shape.delays(each, aim.pace)));
        (packer.depth, packer.work_per_tree) =
            (depths.sum::<f32>() / trees.len() as f32, 1 + packer.work / trees.len());
        Ok(packer)
    }

    pub fn has_budget(&self) -> bool {
        self.work < self.budget && !self.stop.is_due()
    }

    /// Solves the LP, from trees grown at congestion prices. What it has found stays, even if it then fails.
    pub fn solve_lp(&mut self, budget: usize) -> Result<()> {
        let (shape, rows) = (self.shape, self.shape.arcs.is_used.iter().filter(|&&is_used| is_used).count());
        let groups = match shape.roots {
            Roots::PerRank => {
                let bytes = shape.size() / shape.arcs.gpus() as f64;
                shape.starts.iter().map(|&root| Group { roots: vec![root], bytes }).collect()
            }
            // Where links go one way, the root that suits their rates need not be a central one.
            Roots::Free if shape.arcs.layers.len() > 1 => {
                vec![Group {
                    roots: shape.arcs.network.action.representatives().collect(),
                    bytes: shape.size(),
                }]
            }
            _ => vec![Group { roots: shape.starts.clone(), bytes: shape.size() }],
        };
        let seeds = rows.max(shape.starts.len()).min(1 + budget / 4 / self.work_per_tree);
        let aim = self.aim(seeds.div_ceil(shape.trees(1)));
        let seeds = self.grow(aim, shape.trees(aim.each))?;
        let delays = shape.delays(aim.each, aim.pace);
        let mut master = Master::new(shape.problem, shape.arcs, delays, groups, seeds)?;
        let ended = master.generate(budget);
        if master.floor > 0.0 {
            self.slots.add_prices(&master.prices, master.floor / shape.size());
            self.master = Some(master);
        }
        ended
    }

    /// The fastest pace that nothing known rules out.
    fn aim(&self, each: usize) -> Aim {
        let (shape, chunks) = (self.shape, self.shape.chunks(each));
        // Where latency rules, full links gain less than the depth that they cost.
        let latency = shape.problem.settings.packing.latency_part * shape.fill(each, 0.0, self.depth);
        Aim {
            each,
            pace: self.slots.pace(chunks, latency.max(f64::MIN_POSITIVE) * chunks as f64 / shape.size()),
        }
    }

    /// The finish that `aim` promises, in microseconds.
    pub fn estimate(&self, Aim { each, pace }: Aim) -> f64 {
        self.shape.busy(each, pace) + self.shape.fill(each, pace, self.depth)
    }

    /// The most promising first.
    pub fn aims(&self) -> Vec<Aim> {
        let (shape, cost) = (self.shape, self.shape.problem.settings.ranking.doubling_cost);
        let counts = shape.counts(self.work_per_tree, self.budget / 4);
        let mut aims = Vec::from_iter(counts.into_iter().map(|each| self.aim(each)));
        let score = |aim: &Aim| self.estimate(*aim) * (1.0 + cost / 2.0 * (aim.each as f64).log2());
        aims.sort_by(|a, b| score(a).total_cmp(&score(b)));
        aims
    }

    /// By port. Part of a shared tree's root's NIC is the feed's.
    pub fn slots(&self, Aim { each, pace }: Aim) -> Vec<u32> {
        let (arcs, mut slots) = (self.shape.arcs, self.slots.at(pace));
        for root in (0..each).filter(|_| self.shape.form == Form::Fed).map(|place| self.shape.root(place)) {
            if let Some(link) = feed::narrowest(&arcs.network.topology, root, arcs.layers[0]) {
                let own = &mut slots[arcs.port(link).index()];
                *own = own.saturating_sub(1);
            }
        }
        slots
    }

    /// The first `count` of the trees of `aim`, each at prices that rise exponentially as the slots fill.
    pub fn grow(&mut self, aim: Aim, count: usize) -> Result<Vec<Tree>> {
        let (shape, arcs, settings) = (self.shape, self.shape.arcs, &self.shape.problem.settings.packing);
        let (slots, sharpness) = (self.slots(aim), settings.inverse_temperature);
        let pricing = |port: PortId| {
            let growth = (sharpness / (slots[port.index()] as f32).max(0.4)).exp();
            (growth, growth)
        };
        let mut grower = Grower::new(arcs, shape.delays(aim.each, aim.pace), aim.each as u64, pricing);
        let share = shape.fill(aim.each, aim.pace, self.depth).max(0.0) / shape.busy(aim.each, aim.pace);
        let depth_price = settings.depth_price + share.min(1.0) as f32;
        let trunks = match shape.roots {
            Roots::Given(root) if arcs.hubs.is_empty() => {
                tree::trunks(arcs, root, &slots, shape.trees(aim.each))
            }
            _ => Vec::new(),
        };
        let mut trees = Vec::with_capacity(count);
        for place in 0..count {
            self.stop.check()?;
            let unit = (sharpness * (place + 1) as f32 / shape.trees(aim.each) as f32).exp();
            let tree = grower.grow(Growth {
                root: shape.root(place),
                trunk: trunks.get(place).copied(),
                has_hubs: true,
                unit,
                depth_price,
            });
            let reached = tree.arcs().filter(|&id| arcs.hub(arcs.arc(id).head).is_none()).count();
            if reached < arcs.layers.len() * (arcs.gpus() - 1) {
                return Err(Error::unmet("the edges that were chosen leave some GPUs out"));
            }
            trees.push(tree);
        }
        self.work += grower.steps / STEPS_PER_WORK;
        Ok(trees)
    }

    /// Fits `trees` to the pace of `aim` or a little less, and then makes them shallow. `None` once that
    /// can't end before `to_beat`.
    pub fn fit(&mut self, mut aim: Aim, trees: &[Tree], to_beat: f64) -> Option<Vec<Tree>> {
        let (shape, arcs, settings) = (self.shape, self.shape.arcs, &self.shape.problem.settings.packing);
        let forest = Forest::new(arcs, shape.delays(aim.each, aim.pace), trees);
        let patience = settings.patience[0] + settings.patience[1] * arcs.all().len();
        let steps = [patience, forest.steps + self.budget.saturating_sub(self.work) / 2 * STEPS_PER_WORK];
        let soft = DepthLimit { depth: forest.greatest_depth(), is_hard: false };
        let (mut repair, mut stride) = (Repair::new(forest, self.slots(aim), aim.each as u64), 1e-3);
        let mut is_worthwhile = true;
        while is_worthwhile
            && !repair.fit(soft, steps, self.stop)
            && repair.forest.steps < steps[1]
            && !self.stop.is_due()
        {
            let next = repair.overloaded().map(|(port, slots)| self.slots.pace_for(port, slots + 1));
            aim.pace = next.fold(f64::INFINITY, f64::min).max(aim.pace * (1.0 + stride));
            (stride, is_worthwhile) = (2.0 * stride, self.estimate(aim) < to_beat);
            repair.set_slots(self.slots(aim));
        }
        let mut best = is_worthwhile.then(|| repair.forest.trees());
        while best.is_some() && repair.overloaded().next().is_none() {
            let depth = repair.forest.greatest_depth();
            let limit = DepthLimit { depth: (depth * settings.lift).min(depth - 0.3), is_hard: true };
            let matters =
                shape.fill(aim.each, aim.pace, depth) > settings.least_fill * shape.busy(aim.each, aim.pace);
            if !(matters && repair.lift(limit.depth, steps[1]) && repair.fit(limit, steps, self.stop)) {
                break;
            }
            best = Some(repair.forest.trees());
        }
        self.work += repair.forest.steps / STEPS_PER_WORK;
        best
    }
}
