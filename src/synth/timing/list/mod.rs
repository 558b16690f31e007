//! List scheduling in continuous time.
//!
//! A pass ranks hops by the time that they still need. The first estimate of that ignores queues.
//! A pass with time running backwards measures it with queues, so passes alternate in direction.

mod parallel_pass;
mod reservations;

pub(crate) use reservations::ReservationTable;

use super::task_graph::{TaskGraph, TaskId, Timing};
use crate::base::{Result, Stop};
use crate::synth::network::edge::{Direction, Edge};
use parallel_pass::ParallelPass;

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

/// Times one graph. Every [`Timing`] that it takes or returns runs forwards.
pub(crate) struct Scheduler<'a> {
    graph: &'a TaskGraph,
    edges: &'a [Edge],
    ports: usize,
    stop: &'a Stop,
    later: Followers,
    earlier: Followers,
    /// By edge, for [`Sharing::Even`].
    even_rates: Vec<f64>,
}

impl<'a> Scheduler<'a> {
    pub fn new(graph: &'a TaskGraph, edges: &'a [Edge], ports: usize, stop: &'a Stop) -> Self {
        let waits = graph.waits.iter().copied();
        let mut loads = vec![0.0; ports];
        for hop in graph.tasks.iter().flatten() {
            let uses = &edges[hop.edge.index()].uses;
            uses.iter().for_each(|usage| loads[usage.port.index()] += hop.bytes * usage.share);
        }
        let even_rate = |edge: &Edge| {
            let busiest =
                edge.uses.iter().max_by(|a, b| loads[a.port.index()].total_cmp(&loads[b.port.index()]));
            busiest.map_or(edge.rate, |usage| {
                (1.0 / usage.share / (1.0 / (edge.rate * usage.share) - 1e-9).ceil()).min(edge.rate)
            })
        };
        Self {
            even_rates: edges.iter().map(even_rate).collect(),
            graph,
            edges,
            ports,
            stop,
            later: Followers::new(graph.tasks.len(), waits.clone()),
            earlier: Followers::new(graph.tasks.len(), waits.map(|(first, second)| (second, first))),
        }
    }

    fn followers(&self, direction: Direction) -> &Followers {
        if direction == Direction::Forward { &self.later } else { &self.earlier }
    }

    fn edge(&self, task: usize) -> Option<(&Edge, f64)> {
        self.graph.tasks[task].as_ref().map(|hop| (&self.edges[hop.edge.index()], hop.bytes))
    }

    /// For each task, the longest chain that starts with it, on an idle network.
    pub fn bottom_levels(&self, direction: Direction) -> Vec<f64> {
        let count = self.graph.tasks.len();
        let mut levels = vec![0.0_f64; count];
        for step in 0..count {
            let task = if direction == Direction::Forward { count - 1 - step } else { step };
            let rest = self.followers(direction).of(task).iter().map(|next| levels[next.index()]);
            levels[task] = rest.fold(0.0, f64::max) + self.edge(task).map_or(0.0, |(e, bytes)| e.time(bytes));
        }
        levels
    }

    /// One pass. No `priority` may be negative.
    fn pass(&self, direction: Direction, sharing: Sharing, priority: &[f64]) -> Result<Timing> {
        Ok(self.forwards(ParallelPass::run(self, direction, sharing, priority)?, direction))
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

    /// One pass forwards.
    pub fn first_pass(&self, priority: &[f64]) -> Result<Timing> {
        self.pass(
            Direction::Forward,
            if self.has_mixed_rates() { Sharing::Spare } else { Sharing::Whole },
            priority,
        )
    }

    /// The best timing over the ways of sharing ports. Each starts with a pass in `direction`, and goes on
    /// for up to `passes` more, or until the finish is `enough`. A stop fails only the very first pass.
    pub fn best_from(
        &self,
        direction: Direction,
        priority: &[f64],
        passes: usize,
        enough: f64,
    ) -> Result<Timing> {
        let timed = |sharing| self.forward_backward(direction, sharing, priority, (passes, enough));
        let mut best = timed(Sharing::Whole)?;
        if passes > 0 && self.has_mixed_rates() {
            let is_uneven =
                self.edges.iter().zip(&self.even_rates).any(|(edge, &even)| even < edge.rate * 0.999);
            for sharing in [Sharing::Spare].into_iter().chain(is_uneven.then_some(Sharing::Even)) {
                if best.finish > enough
                    && let Ok(timing) = timed(sharing)
                {
                    best = best.or_sooner(timing);
                }
            }
        }
        Ok(best)
    }

    fn forward_backward(
        &self,
        mut direction: Direction,
        sharing: Sharing,
        priority: &[f64],
        (passes, enough): (usize, f64),
    ) -> Result<Timing> {
        let mut best = self.pass(direction, sharing, priority)?;
        let mut last = None;
        for _ in 0..passes {
            if best.finish <= enough {
                break;
            }
            direction = direction.opposite();
            let priority = self.remaining(last.as_ref().unwrap_or(&best), direction);
            let Ok(timing) = self.pass(direction, sharing, &priority) else { break };
            if timing.finish < best.finish {
                (best, last) = (timing, None);
            } else {
                last = Some(timing);
            }
        }
        Ok(best)
    }

    /// Gives each task in turn, most urgent first, the first time at which it fits. No task may be more
    /// urgent than one that it follows.
    pub fn serial_pass(&self, direction: Direction, priority: &[f64]) -> Result<Timing> {
        let count = self.graph.tasks.len();
        let whole = |task| self.edge(task).map_or(0.0, |(edge, bytes)| bytes / edge.rate);
        let durations = (0..count).map(whole).collect();
        let mut timing = Timing { starts: vec![0.0; count], durations, finish: 0.0 };
        let mut reservations = ReservationTable::new(self.ports, direction);
        let before = self.followers(direction.opposite());
        for task in self.by_priority(direction, priority) {
            self.stop.poll(task)?;
            let mut start =
                before.of(task).iter().map(|task| self.end(&timing, task.index())).fold(0.0, f64::max);
            if let Some((edge, bytes)) = self.edge(task) {
                start = reservations.earliest(edge, start, bytes, edge.rate);
                reservations.book(edge, start, bytes, edge.rate);
            }
            timing.starts[task] = start;
            timing.finish = timing.finish.max(self.end(&timing, task));
        }
        Ok(self.forwards(timing, direction))
    }

    /// Rounding can make a join seem more urgent than what it follows, so each task is capped by those.
    fn by_priority(&self, direction: Direction, priority: &[f64]) -> Vec<usize> {
        let mut order: Vec<usize> = (0..priority.len()).collect();
        if direction == Direction::Backward {
            order.reverse();
        }
        let mut capped = priority.to_vec();
        for &task in &order {
            let before = self.followers(direction.opposite()).of(task).iter();
            capped[task] = before.map(|task| capped[task.index()]).fold(priority[task], f64::min);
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
        self.graph.tasks.iter().flatten().for_each(|hop| is_used[hop.edge.index()] = true);
        self.edges.iter().zip(is_used).filter(|used| used.1).any(|(edge, _)| {
            edge.uses.iter().any(|usage| {
                let at_once = 1.0 / (edge.rate * usage.share);
                let first = *parts[usage.port.index()].get_or_insert(at_once);
                (at_once - first).abs() > 1e-6 || (at_once - at_once.round()).abs() > 1e-6
            })
        })
    }
}
