//! One try at a schedule: routing with one set of choices, then list scheduling.

use super::Stage;
use super::incumbents::Entry;
use super::network::edge::Direction;
use super::network::overlay::{Overlay, Width};
use super::problem::Problem;
use super::routing::{self, Commodity, Goal, Pricing, Tree};
use super::timing::list::{Effort, Scheduler};
use crate::base::stop::Stop;
use crate::model::collective::Pattern;
use crate::model::schedule::Schedule;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    Earliest {
        thrift: f64,
    },
    /// With `is_joint`, an allreduce's two phases share their prices; otherwise each is balanced alone.
    Priced {
        pricing: Pricing,
        is_joint: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub width: Width,
    pub chunks: usize,
    pub method: Method,
    /// List-scheduling passes after the first.
    pub timing_passes: usize,
    /// Whether pieces set off one after another, in place of longest chain first. Deep pipelines need it.
    pub is_staggered: bool,
    pub seed: u64,
}

/// Commodities with their routes.
#[derive(Clone)]
pub(crate) struct Routed {
    pub overlay: std::sync::Arc<Overlay>,
    pub chunks: usize,
    pub commodities: Vec<Commodity>,
    pub trees: Vec<Tree>,
}

impl Routed {
    /// The reductions and the rest apart, leaving out whichever is empty.
    pub fn phases(&self) -> Vec<(Vec<Commodity>, Vec<Tree>)> {
        let phase = |combines: bool| -> (Vec<_>, Vec<_>) {
            let routed = self.commodities.iter().copied().zip(self.trees.iter().cloned());
            routed.filter(|(commodity, _)| (commodity.goal == Goal::Combine) == combines).unzip()
        };
        [true, false].into_iter().map(phase).filter(|phase| !phase.0.is_empty()).collect()
    }
}

impl Attempt {
    /// The cheapest way to a valid schedule.
    pub fn quick(width: Width, chunks: usize) -> Self {
        let method = Method::Priced { pricing: Pricing { passes: 1, ..Pricing::USUAL }, is_joint: false };
        Self { width, chunks, method, timing_passes: 0, is_staggered: false, seed: 0 }
    }

    pub fn stage(&self) -> Stage {
        match self.method {
            Method::Priced { pricing, .. } if pricing.passes > 1 => Stage::Lp,
            _ => Stage::Greedy,
        }
    }

    /// A count of its steps, each of which takes about a microsecond.
    pub fn work(&self, problem: &Problem) -> usize {
        let overlay = problem.overlay(self.width, self.chunks);
        let degree = overlay.arc_count() as f64 / overlay.gpus() as f64;
        let is_tree = problem.collective.kind.pattern() != Pattern::Deliver;
        let (routing, relays) = match self.method {
            Method::Earliest { .. } => (0.25 * degree, 1.0),
            Method::Priced { pricing, .. } if is_tree => (pricing.passes as f64 * (0.2 + 0.05 * degree), 1.0),
            Method::Priced { pricing, .. } => (pricing.passes as f64, overlay.mean_hops()),
        };
        let sharings = if problem.topology().switches().is_empty() { 1.0 } else { 2.0 };
        let timing = 0.5 * relays * (1.0 + sharings * self.timing_passes as f64);
        200 + (problem.hops(self.chunks) as f64 * (routing + timing)) as usize
    }

    /// `None` if `stop` came first.
    pub fn run(&self, problem: &Problem, stop: &Stop) -> Option<Schedule> {
        Some(self.time(problem, self.route(problem, stop)?, stop))
    }

    /// Times an LP's routes, once they have been rounded to whole chunks.
    pub fn time_rounded_lp(self, problem: &Problem, routed: Routed) -> crate::Result<Entry> {
        let schedule = Self { timing_passes: 4, ..self }.time(problem, routed, &problem.stop);
        Entry::new(problem, schedule, Stage::Lp)
    }

    pub fn route(&self, problem: &Problem, stop: &Stop) -> Option<Routed> {
        let (network, overlay) = (problem.network(self.chunks), problem.overlay(self.width, self.chunks));
        let is_allreduce = problem.collective.kind.pattern() == Pattern::CombineAndSpread;
        let centres =
            if is_allreduce && self.chunks < overlay.gpus() { overlay.centres() } else { Vec::new() };
        let commodities = routing::commodities(problem.collective, &network.action, self.chunks, &centres);
        let ports = network.capacities.len();
        let trees = match self.method {
            Method::Earliest { thrift } => {
                routing::earliest_trees(&overlay, &commodities, ports, (thrift, self.seed), stop)?
            }
            Method::Priced { pricing, is_joint } => {
                let pack = |commodities: &[Commodity], part: f64| {
                    let expected = problem.bound.time.0 * part;
                    routing::pack(&overlay, commodities, ports, (pricing, self.seed), expected, stop)
                };
                if is_joint || !is_allreduce {
                    pack(&commodities, 1.0)?
                } else {
                    let (inward, outward): (Vec<_>, Vec<_>) =
                        commodities.iter().partition(|c| c.goal == Goal::Combine);
                    let (inward, outward) = rayon::join(|| pack(&inward, 0.5), || pack(&outward, 0.5));
                    inward?.into_iter().zip(outward?).flat_map(<[Tree; 2]>::from).collect()
                }
            }
        };
        Some(Routed { overlay, chunks: self.chunks, commodities, trees })
    }

    pub fn time(&self, problem: &Problem, routed: Routed, stop: &Stop) -> Schedule {
        let Routed { overlay, chunks, commodities, trees } = routed;
        let plan = routing::plan(&commodities, &trees, problem.options.buffer_limit);
        drop(trees);
        let network = problem.network(chunks);
        let first = commodities.last().map_or(Direction::Forward, Commodity::direction);
        let effort =
            Effort { passes: self.timing_passes, enough: problem.bound.time.0 * (1.0 + problem.gap()), stop };
        let scheduler = Scheduler::new(&plan, &overlay.edges, network.capacities.len());
        let mut urgency = scheduler.chains(first);
        if self.is_staggered {
            let lead = problem.bound.time.0 / urgency.len() as f64;
            urgency.iter_mut().rev().enumerate().for_each(|(later, urgency)| *urgency += lead * later as f64);
        }
        let timing = scheduler.best_from(first, &urgency, effort);
        plan.to_schedule(&timing, &overlay.edges, network, problem.collective, chunks)
    }
}
