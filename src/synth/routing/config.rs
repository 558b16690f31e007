//! One try at a schedule: routing with one set of choices, then list scheduling.

use std::sync::Arc;

use super::congestion::{self, CongestionParams};
use super::earliest::earliest_trees;
use super::{Commodity, FlowKind, Tree, commodities, task_graph};
use crate::base::{Result, Stop};
use crate::model::{Pattern, Quotient, Schedule};
use crate::synth::Stage;
use crate::synth::network::edge::Direction;
use crate::synth::network::overlay::{Overlay, PeerLimit};
use crate::synth::problem::Problem;
use crate::synth::timing::list::Scheduler;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Router {
    EarliestArrival {
        occupancy_weight: f64,
    },
    /// With `is_joint`, an allreduce's two phases share their prices; otherwise each is balanced alone.
    Congestion {
        params: CongestionParams,
        is_joint: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RouterConfig {
    pub peers: PeerLimit,
    pub chunks: usize,
    pub router: Router,
    /// List-scheduling passes after the first.
    pub timing_passes: usize,
    /// Whether pieces set off one after another, in place of longest chain first. Deep pipelines need it.
    pub is_staggered: bool,
    pub seed: u64,
}

/// Commodities with their routes.
#[derive(Clone)]
pub(crate) struct Routing {
    pub overlay: Arc<Overlay>,
    pub chunks: usize,
    pub commodities: Vec<Commodity>,
    pub trees: Vec<Tree>,
}

impl Routing {
    /// The reductions and the rest apart, leaving out whichever is empty.
    pub fn phases(&self) -> Vec<(Vec<Commodity>, Vec<Tree>)> {
        let phase = |reduces: bool| -> (Vec<_>, Vec<_>) {
            let routed = self.commodities.iter().copied().zip(self.trees.iter().cloned());
            routed.filter(|(commodity, _)| (commodity.kind == FlowKind::Reduce) == reduces).unzip()
        };
        [true, false].into_iter().map(phase).filter(|phase| !phase.0.is_empty()).collect()
    }

    pub fn time(self, problem: &Problem, passes: usize, is_staggered: bool, stop: &Stop) -> Result<Schedule> {
        let network = problem.network(self.chunks);
        self.time_on(problem, network, passes, is_staggered, stop)
    }

    /// The same where the overlay is that of `network`.
    pub fn time_on(
        self,
        problem: &Problem,
        network: &Quotient,
        passes: usize,
        is_staggered: bool,
        stop: &Stop,
    ) -> Result<Schedule> {
        let Self { overlay, chunks, commodities, trees } = self;
        let graph = task_graph(&commodities, &trees, problem.options.buffer_limit);
        drop(trees);
        let first = commodities.last().map_or(Direction::Forward, Commodity::direction);
        let scheduler = Scheduler::new(&graph, &overlay.edges, network.capacities.len(), stop);
        let mut priority = scheduler.bottom_levels(first);
        if is_staggered {
            let lead = problem.bound.time.0 / priority.len() as f64;
            priority
                .iter_mut()
                .rev()
                .enumerate()
                .for_each(|(later, priority)| *priority += lead * later as f64);
        }
        let timing =
            scheduler.best_from(first, &priority, passes, problem.bound.time.0 * (1.0 + problem.gap()))?;
        Ok(graph.to_schedule(&timing, &overlay.edges, network, problem.collective, chunks))
    }
}

impl RouterConfig {
    /// The cheapest way to a valid schedule.
    pub fn quick(problem: &Problem, peers: PeerLimit, chunks: usize) -> Self {
        let params = CongestionParams { passes: 1, ..problem.settings.router.usual };
        let router = Router::Congestion { params, is_joint: false };
        Self { peers, chunks, router, timing_passes: 0, is_staggered: false, seed: 0 }
    }

    /// The choices that suit most problems of this size.
    pub fn usual(problem: &Problem, peers: PeerLimit, chunks: usize) -> Self {
        let (settings, is_large) =
            (&problem.settings.router, problem.hops(chunks) > problem.settings.budget.large);
        let passes = match (problem.is_greedy(), is_large, problem.has_paths()) {
            (true, ..) => 1,
            (_, true, _) => settings.large_passes,
            (_, _, true) => settings.path_passes,
            _ => settings.usual.passes,
        };
        let router = if problem.is_greedy() && !problem.has_paths() {
            Router::EarliestArrival { occupancy_weight: settings.occupancy_weights[1] }
        } else {
            Router::Congestion { params: CongestionParams { passes, ..settings.usual }, is_joint: false }
        };
        let timing_passes = settings.timing_passes[usize::from(is_large)];
        Self { peers, chunks, router, timing_passes, is_staggered: false, seed: 0 }
    }

    pub fn stage(&self) -> Stage {
        match self.router {
            Router::Congestion { params, .. } if params.passes > 1 => Stage::Congestion,
            _ => Stage::Greedy,
        }
    }

    /// A count of its steps, weighted so that each takes about a microsecond.
    pub fn work(&self, problem: &Problem, stop: &Stop) -> Result<usize> {
        let overlay = problem.overlay(self.peers, self.chunks, stop)?;
        let degree = overlay.arc_count() as f64 / overlay.gpus() as f64;
        let (routing, relays) = match self.router {
            Router::EarliestArrival { .. } => (0.25 * degree, 1.0),
            Router::Congestion { params, .. } if problem.has_paths() => {
                (params.passes as f64, overlay.mean_hops())
            }
            Router::Congestion { params, .. } => (params.passes as f64 * (0.2 + 0.05 * degree), 1.0),
        };
        let sharings = if problem.topology().switches().is_empty() { 1.0 } else { 2.0 };
        let timing = 0.5 * relays * (1.0 + sharings * self.timing_passes as f64);
        Ok(200 + (problem.hops(self.chunks) as f64 * (routing + timing)) as usize)
    }

    pub fn run(&self, problem: &Problem, stop: &Stop) -> Result<Schedule> {
        self.route(problem, stop)?.time(problem, self.timing_passes, self.is_staggered, stop)
    }

    pub fn route(&self, problem: &Problem, stop: &Stop) -> Result<Routing> {
        let (network, overlay) =
            (problem.network(self.chunks), problem.overlay(self.peers, self.chunks, stop)?);
        let is_allreduce = problem.collective.kind.pattern() == Pattern::AllReduce;
        let centres =
            if is_allreduce && self.chunks < overlay.gpus() { overlay.centres(stop)? } else { Vec::new() };
        let commodities = commodities(problem.collective, &network.action, self.chunks, &centres);
        let ports = network.capacities.len();
        let trees = match self.router {
            Router::EarliestArrival { occupancy_weight } => {
                earliest_trees(&overlay, &commodities, ports, (occupancy_weight, self.seed), stop)?
            }
            Router::Congestion { params, is_joint } => {
                let pack = |commodities: &[Commodity], part: f64| {
                    let expected = problem.bound.time.0 * part;
                    congestion::pack(&overlay, commodities, ports, (params, self.seed), expected, stop)
                };
                if is_joint || !is_allreduce {
                    pack(&commodities, 1.0)?
                } else {
                    let (inward, outward): (Vec<_>, Vec<_>) =
                        commodities.iter().partition(|c| c.kind == FlowKind::Reduce);
                    let (inward, outward) = rayon::join(|| pack(&inward, 0.5), || pack(&outward, 0.5));
                    inward?.into_iter().zip(outward?).flat_map(<[Tree; 2]>::from).collect()
                }
            }
        };
        Ok(Routing { overlay, chunks: self.chunks, commodities, trees })
    }
}
