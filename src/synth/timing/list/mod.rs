//! List scheduling in continuous time.
//!
//! A pass ranks hops by the time that they still need. The first estimate of that ignores queues.
//! A pass with time running backwards measures it with queues, so passes alternate in direction.

mod parallel_pass;
mod reservations;

pub(crate) use reservations::Calendar;

use super::task_graph::{Plan, TaskId, Timing};
use crate::base::stop::Stop;
use crate::synth::network::edge::{Direction, Edge};
use parallel_pass::Dispatch;

/// What a hop does when slower hops hold part of a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sharing {
    /// It waits until it can have its edge's whole rate.
    Whole,
    /// It takes a rate of which a whole number fill its busiest port.
    Even,
    /// It starts with the rate that is left.
    Spare,
}

/// For each task, the tasks next to it in one direction.
struct Followers {
    starts: Vec<u32>,
    tasks: Vec<TaskId>,
}

impl Followers {
    fn new(count: usize, pairs: impl Iterator<Item = (TaskId, TaskId)> + Clone) -> Self {
        let mut starts = vec![0u32; count + 2];
        for (task, _) in pairs.clone() {
            starts[task.index() + 2] += 1;
        }
        for task in 2..starts.len() {
            starts[task] += starts[task - 1];
        }
        let mut tasks = vec![TaskId(0); starts[count + 1] as usize];
        for (task, follower) in pairs {
            tasks[starts[task.index() + 1] as usize] = follower;
            starts[task.index() + 1] += 1;
        }
        Self { starts, tasks }
    }

    fn of(&self, task: usize) -> &[TaskId] {
        &self.tasks[self.starts[task] as usize..self.starts[task + 1] as usize]
    }
}

/// Times one plan. Every [`Timing`] that it takes or returns runs forwards.
pub(crate) struct Scheduler<'a> {
    plan: &'a Plan,
    edges: &'a [Edge],
    ports: usize,
    later: Followers,
    earlier: Followers,
    /// By edge, for [`Sharing::Even`].
    even_rates: Vec<f64>,
}

impl<'a> Scheduler<'a> {
    pub fn new(plan: &'a Plan, edges: &'a [Edge], ports: usize) -> Self {
        let waits = plan.waits.iter().copied();
        let mut loads = vec![0.0; ports];
        for hop in plan.tasks.iter().flatten() {
            let passages = &edges[hop.edge.index()].passages;
            passages.iter().for_each(|passage| loads[passage.port.index()] += hop.bytes * passage.share);
        }
        let even_rate = |edge: &Edge| {
            let busiest =
                edge.passages.iter().max_by(|a, b| loads[a.port.index()].total_cmp(&loads[b.port.index()]));
            busiest.map_or(edge.rate, |passage| {
                (1.0 / passage.share / (1.0 / (edge.rate * passage.share) - 1e-9).ceil()).min(edge.rate)
            })
        };
        Self {
            even_rates: edges.iter().map(even_rate).collect(),
            plan,
            edges,
            ports,
            later: Followers::new(plan.tasks.len(), waits.clone()),
            earlier: Followers::new(plan.tasks.len(), waits.map(|(first, second)| (second, first))),
        }
    }

    fn followers(&self, direction: Direction) -> &Followers {
        if direction == Direction::Forward { &self.later } else { &self.earlier }
    }

    fn edge(&self, task: usize) -> Option<(&Edge, f64)> {
        self.plan.tasks[task].as_ref().map(|hop| (&self.edges[hop.edge.index()], hop.bytes))
    }

    /// For each task, the longest chain that starts with it, on an idle network.
    pub fn chains(&self, direction: Direction) -> Vec<f64> {
        let count = self.plan.tasks.len();
        let mut chains = vec![0.0_f64; count];
        for step in 0..count {
            let task = if direction == Direction::Forward { count - 1 - step } else { step };
            let rest = self.followers(direction).of(task).iter().map(|next| chains[next.index()]);
            chains[task] = rest.fold(0.0, f64::max) + self.edge(task).map_or(0.0, |(e, bytes)| e.time(bytes));
        }
        chains
    }

    /// One pass. No `urgency` may be negative.
    fn pass(&self, direction: Direction, sharing: Sharing, urgency: &[f64]) -> Timing {
        self.forwards(Dispatch::run(self, direction, sharing, urgency), direction)
    }

    fn end(&self, timing: &Timing, task: usize) -> f64 {
        timing.starts[task] + timing.durations[task] + self.edge(task).map_or(0.0, |(edge, _)| edge.latency)
    }

    /// The time that each task still needs in `timing`, seen in `direction`.
    pub fn remaining(&self, timing: &Timing, direction: Direction) -> Vec<f64> {
        let remaining = |task: usize| match direction {
            Direction::Forward => (timing.finish - timing.starts[task]).max(0.0),
            Direction::Backward => self.end(timing, task),
        };
        (0..timing.starts.len()).map(remaining).collect()
    }

    /// The best timing over the ways of sharing ports, each starting with a pass in `direction`.
    pub fn best(&self, direction: Direction, effort: Effort) -> Timing {
        self.best_from(direction, &self.chains(direction), effort)
    }

    /// One pass forwards.
    pub fn first_pass(&self, urgency: &[f64]) -> Timing {
        self.pass(
            Direction::Forward,
            if self.has_mixed_rates() { Sharing::Spare } else { Sharing::Whole },
            urgency,
        )
    }

    pub fn best_from(&self, direction: Direction, urgency: &[f64], effort: Effort) -> Timing {
        let timed =
            |sharing| self.alternate(self.pass(direction, sharing, urgency), direction, sharing, effort);
        let mut best = timed(Sharing::Whole);
        if effort.passes > 0 && self.has_mixed_rates() {
            let is_uneven =
                self.edges.iter().zip(&self.even_rates).any(|(edge, &even)| even < edge.rate * 0.999);
            for sharing in [Sharing::Spare].into_iter().chain(is_uneven.then_some(Sharing::Even)) {
                if best.finish > effort.enough && !effort.stop.is_due() {
                    best = best.or_sooner(timed(sharing));
                }
            }
        }
        best
    }

    /// The best of `first`, which a pass in `direction` made, and of up to `passes` alternating ones.
    fn alternate(&self, first: Timing, mut direction: Direction, sharing: Sharing, effort: Effort) -> Timing {
        let mut last = first.clone();
        let mut best = first;
        for _ in 0..effort.passes {
            if best.finish <= effort.enough || effort.stop.is_due() {
                break;
            }
            direction = direction.opposite();
            last = self.pass(direction, sharing, &self.remaining(&last, direction));
            if last.finish < best.finish {
                best = last.clone();
            }
        }
        best
    }

    /// Gives each task in turn, most urgent first, the first time at which it fits. No task may be more
    /// urgent than one that it follows.
    pub fn in_turn(&self, direction: Direction, urgency: &[f64]) -> Timing {
        let count = self.plan.tasks.len();
        let whole = |task| self.edge(task).map_or(0.0, |(edge, bytes)| bytes / edge.rate);
        let durations = (0..count).map(whole).collect();
        let mut timing = Timing { starts: vec![0.0; count], durations, finish: 0.0 };
        let mut calendar = Calendar::new(self.ports, direction);
        let before = self.followers(direction.opposite());
        for task in self.by_urgency(direction, urgency) {
            let mut start =
                before.of(task).iter().map(|task| self.end(&timing, task.index())).fold(0.0, f64::max);
            if let Some((edge, bytes)) = self.edge(task) {
                start = calendar.earliest(edge, start, bytes, edge.rate);
                calendar.book(edge, start, bytes, edge.rate);
            }
            timing.starts[task] = start;
            timing.finish = timing.finish.max(self.end(&timing, task));
        }
        self.forwards(timing, direction)
    }

    /// Rounding can make a join seem more urgent than what it follows, so each task is capped by those.
    fn by_urgency(&self, direction: Direction, urgency: &[f64]) -> Vec<usize> {
        let mut order: Vec<usize> = (0..urgency.len()).collect();
        if direction == Direction::Backward {
            order.reverse();
        }
        let mut capped = urgency.to_vec();
        for &task in &order {
            let before = self.followers(direction.opposite()).of(task).iter();
            capped[task] = before.map(|task| capped[task.index()]).fold(urgency[task], f64::min);
        }
        order.sort_by(|&a, &b| capped[b].total_cmp(&capped[a]));
        order
    }

    fn forwards(&self, mut timing: Timing, direction: Direction) -> Timing {
        if direction == Direction::Backward {
            for task in 0..timing.starts.len() {
                timing.starts[task] = (timing.finish - self.end(&timing, task)).max(0.0);
            }
        }
        timing
    }

    /// Whether hops of different rates meet on a port, or leave part of one unused.
    fn has_mixed_rates(&self) -> bool {
        let mut parts = vec![None; self.ports];
        let mut is_used = vec![false; self.edges.len()];
        self.plan.tasks.iter().flatten().for_each(|hop| is_used[hop.edge.index()] = true);
        self.edges.iter().zip(is_used).filter(|used| used.1).any(|(edge, _)| {
            edge.passages.iter().any(|passage| {
                let at_once = 1.0 / (edge.rate * passage.share);
                let first = *parts[passage.port.index()].get_or_insert(at_once);
                (at_once - first).abs() > 1e-6 || (at_once - at_once.round()).abs() > 1e-6
            })
        })
    }
}

/// How long to keep alternating.
#[derive(Clone, Copy)]
pub(crate) struct Effort<'a> {
    pub passes: usize,
    /// A finish time that needs no improving.
    pub enough: f64,
    pub stop: &'a Stop,
}
