//! Fits equal trees into whole slots on the ports, by hanging branches elsewhere.
//!
//! This is the breakout method: a port that no move relieves gains weight, until its overflow moves on
//! to another port, and so finds its way to a free slot.

use super::arcs::{ArcId, Use};
use super::forest::{Forest, Node};
use crate::base::Stop;
use crate::model::PortId;

/// The users of a port that one step looks at.
const SAMPLE: usize = 6;
/// Against a slot of overflow on a fresh port: a hop of depth, and a hop past the limit.
const DEPTH_COST: f32 = 0.01;
const EXCESS_COST: f32 = 1.0;
/// Sums of depths differ by this much in their rounding.
const ROUNDING: f32 = 1e-3;

/// A depth that trees should stay within, or have to.
#[derive(Clone, Copy)]
pub(super) struct DepthLimit {
    pub depth: f32,
    pub is_hard: bool,
}

/// New arcs for a node and, before that, for one of its children, which then takes its place.
#[derive(Clone, Copy)]
struct Move {
    cost: f32,
    child: Option<(Node, ArcId)>,
    own: (Node, ArcId),
}

pub(super) struct Repair<'a> {
    pub forest: Forest<'a>,
    slots: Vec<u32>,
    weights: Vec<f32>,
    /// Every overloaded port, and some that no longer are.
    queue: Vec<PortId>,
    is_queued: Vec<bool>,
    rng: fastrand::Rng,
}

impl<'a> Repair<'a> {
    pub fn new(forest: Forest<'a>, slots: Vec<u32>, seed: u64) -> Self {
        let (weights, is_queued) = (vec![1.0; slots.len()], vec![false; slots.len()]);
        let rng = fastrand::Rng::with_seed(seed);
        let mut repair = Self { forest, slots: Vec::new(), weights, queue: Vec::new(), is_queued, rng };
        repair.set_slots(slots);
        repair
    }

    pub fn set_slots(&mut self, slots: Vec<u32>) {
        self.slots = slots;
        self.weights.fill(1.0);
        self.forest.arcs.ports().for_each(|port| self.watch(port));
        self.forest.steps += self.slots.len();
    }

    fn watch(&mut self, port: PortId) {
        if self.is_over(port) && !std::mem::replace(&mut self.is_queued[port.index()], true) {
            self.queue.push(port);
        }
    }

    fn is_over(&self, port: PortId) -> bool {
        self.forest.loads[port.index()] > self.slots[port.index()]
    }

    /// Each overloaded port with its slots.
    pub fn overloaded(&self) -> impl Iterator<Item = (PortId, u32)> {
        self.queue.iter().filter(|&&port| self.is_over(port)).map(|&port| (port, self.slots[port.index()]))
    }

    fn overflow(&self) -> u32 {
        self.overloaded().map(|(port, slots)| self.forest.loads[port.index()] - slots).sum()
    }

    /// Whether all overflow went. It gives up after `patience` steps without a gain, or at `last_step`.
    pub fn fit(&mut self, limit: DepthLimit, [patience, last_step]: [usize; 2], stop: &Stop) -> bool {
        let (mut least, mut since) = (u32::MAX, self.forest.steps);
        loop {
            let overflow = self.overflow();
            if overflow < least {
                (least, since) = (overflow, self.forest.steps);
            }
            if overflow == 0 || self.forest.steps > last_step.min(since + patience) || stop.is_due() {
                return overflow == 0;
            }
            for _ in 0..self.queue.len().clamp(16, 4096) {
                let Some(place) = self.rng.choice(0..self.queue.len()) else { break };
                let port = self.queue[place];
                if self.is_over(port) {
                    self.relieve(port, limit);
                } else {
                    self.is_queued[self.queue.swap_remove(place).index()] = false;
                }
            }
        }
    }

    fn relieve(&mut self, port: PortId, limit: DepthLimit) {
        let count = self.forest.users[port.index()].len();
        let (first, stride) = (self.rng.usize(..count), (count / SAMPLE).max(1));
        let user = |own: &Self, turn: usize| own.forest.users[port.index()][(first + turn * stride) % count];
        let mut best = None;
        for turn in 0..count.min(SAMPLE) {
            self.try_rehanging(user(self, turn), Some(port), limit, &mut best);
        }
        if best.is_none_or(|best| best.cost >= 0.0) {
            self.try_rotating(user(self, 0), port, limit, &mut best);
        }
        match best.filter(|best| best.cost < 0.0) {
            Some(best) => self.apply(best),
            None => self.weights[port.index()] += 1.0,
        }
    }

    fn apply(&mut self, Move { child, own, .. }: Move) {
        for (node, id) in child.into_iter().chain([own]) {
            self.forest.rehang(node, id);
            self.forest.arcs.uses(id).iter().for_each(|&(port, _)| self.watch(port));
        }
    }

    /// The weighted overflow that one more transfer on `uses` adds.
    #[inline]
    fn cost(&self, uses: &[Use]) -> f32 {
        let added = |&(port, units): &Use| {
            let over = (self.forest.loads[port.index()] + units).saturating_sub(self.slots[port.index()]);
            self.weights[port.index()] * over.min(units) as f32
        };
        uses.iter().map(added).sum()
    }

    /// Runs `act` with the loads of `id` taken off, and gives it the weighted overflow that this saves.
    fn without(&mut self, id: ArcId, act: impl FnOnce(&mut Self, f32)) {
        let uses = self.forest.arcs.uses(id);
        uses.iter().for_each(|&(port, units)| self.forest.loads[port.index()] -= units);
        act(self, self.cost(uses));
        uses.iter().for_each(|&(port, units)| self.forest.loads[port.index()] += units);
    }

    /// What it costs that the deepest vertex below `node` comes to lie at `reach`, if it may.
    #[inline]
    fn depth_cost(&self, node: Node, reach: f32, limit: DepthLimit) -> Option<f32> {
        let before = self.forest.depth(node) + self.forest.height(node);
        let excess = (reach - limit.depth.max(before) - ROUNDING).max(0.0);
        (excess == 0.0 || !limit.is_hard).then_some(DEPTH_COST * (reach - before) + EXCESS_COST * excess)
    }

    /// Looks for an arc into `node` that spares `port` or, without one, that lifts it.
    fn try_rehanging(
        &mut self,
        node: Node,
        port: Option<PortId>,
        limit: DepthLimit,
        best: &mut Option<Move>,
    ) {
        let (arcs, Some(old)) = (self.forest.arcs, self.forest.parent(node)) else { return };
        let choices = arcs.incoming(arcs.arc(old).head);
        self.forest.steps += 2 + choices.len();
        self.without(old, |own, saved| {
            for &id in choices.iter().filter(|&&id| id != old) {
                let (forest, tail) = (&own.forest, own.forest.tail(node, id));
                let depth = forest.depth(tail) + forest.delays.of(arcs, id);
                let lift = forest.depth(node) - depth;
                let cost = match port {
                    Some(port) if arcs.uses(id).iter().any(|used| used.0 == port) => None,
                    Some(_) => own.depth_cost(node, depth + forest.height(node), limit),
                    None => {
                        let wanted = forest.depth(node) + forest.height(node) - limit.depth;
                        (lift > 10.0 * ROUNDING).then(|| -lift.min(wanted) / wanted - DEPTH_COST * lift)
                    }
                };
                let Some(cost) = cost.map(|cost| cost + own.cost(arcs.uses(id)) - saved) else { continue };
                if best.is_none_or(|best| cost < best.cost) && forest.is_outside(tail, node) {
                    *best = Some(Move { cost, child: None, own: (node, id) });
                }
            }
        });
    }

    /// Looks for a child that can take the place of `node`, which frees a branch's only way in.
    fn try_rotating(&mut self, node: Node, port: PortId, limit: DepthLimit, best: &mut Option<Move>) {
        let (arcs, Some(old)) = (self.forest.arcs, self.forest.parent(node)) else { return };
        let spares = |id: &&ArcId| arcs.uses(**id).iter().all(|used| used.0 != port);
        let hangs_on_hub = |forest: &Forest, node: Node| arcs.hub(forest.vertex(node)).is_some();
        for &back in arcs.incoming(arcs.arc(old).head).iter().filter(spares) {
            let child = self.forest.tail(node, back);
            let Some(down) = self.forest.parent(child).filter(|&down| self.forest.tail(child, down) == node)
            else {
                continue;
            };
            if hangs_on_hub(&self.forest, node) || hangs_on_hub(&self.forest, child) {
                continue;
            }
            let choices = arcs.incoming(arcs.arc(down).head);
            self.forest.steps += 4 + choices.len();
            self.without(old, |own, saved| {
                own.without(down, |own, more| {
                    let (forest, fixed) = (&own.forest, own.cost(arcs.uses(back)) - saved - more);
                    let below = forest.delays.of(arcs, back) + forest.height(node);
                    for &id in choices.iter().filter(spares) {
                        let tail = forest.tail(child, id);
                        let reach = forest.depth(tail) + forest.delays.of(arcs, id) + below;
                        let Some(cost) = own.depth_cost(node, reach, limit) else { continue };
                        let cost = cost + fixed + own.cost(arcs.uses(id));
                        if best.is_none_or(|best| cost < best.cost) && forest.is_outside(tail, node) {
                            *best = Some(Move { cost, child: Some((child, id)), own: (node, back) });
                        }
                    }
                });
            });
        }
    }

    /// Lifts branches, at the least overflow, until no tree is deeper than `depth`. Whether that could be done.
    pub fn lift(&mut self, depth: f32, last_step: usize) -> bool {
        let limit = DepthLimit { depth, is_hard: true };
        self.weights.fill(1.0);
        for root in self.forest.roots() {
            while self.forest.height(root) > depth + ROUNDING {
                let (mut node, mut best) = (root, None);
                let reach = |forest: &Forest, node: Node| forest.depth(node) + forest.height(node);
                while let Some(deepest) = self
                    .forest
                    .children(node)
                    .max_by(|&a, &b| reach(&self.forest, a).total_cmp(&reach(&self.forest, b)))
                {
                    node = deepest;
                    self.try_rehanging(node, None, limit, &mut best);
                }
                let Some(best) = best.filter(|_| self.forest.steps < last_step) else { return false };
                self.apply(best);
            }
        }
        true
    }
}
