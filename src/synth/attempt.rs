//! One try at a schedule: routing with one set of choices, then list scheduling.

use super::Stage;
use super::edge::Direction;
use super::list::{Effort, Scheduler, Sharing};
use super::overlay::{Overlay, Width};
use super::plan::{Plan, Timing};
use super::problem::Problem;
use super::routing::{self, Commodity, Goal, Pricing, Router, Tree};
use crate::collective::Pattern;
use crate::schedule::Schedule;
use crate::stop::Stop;

pub(super) fn knob(name: &str, default: f64) -> f64 {
    std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    Earliest {
        thrift: f64,
    },
    /// With `is_joint`, an allreduce's two phases share their prices; otherwise each is balanced alone.
    Priced {
        depth_price: f64,
        is_joint: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Attempt {
    pub width: Width,
    pub chunks: usize,
    pub method: Method,
    pub routing_passes: usize,
    pub timing_passes: usize,
    pub seed: u64,
}

impl Attempt {
    pub fn stage(&self) -> Stage {
        match self.method {
            Method::Priced { .. } if self.routing_passes > 1 => Stage::Lp,
            _ => Stage::Greedy,
        }
    }

    /// `None` if `stop` came first.
    pub fn run(&self, problem: &Problem, stop: &Stop) -> Option<Schedule> {
        let overlay = problem.overlay(self.width);
        let network = &problem.network;
        let centres = if self.chunks < problem.collective.gpus { overlay.centres() } else { Vec::new() };
        let commodities = routing::commodities(problem.collective, &network.action, self.chunks, &centres);
        let ports = network.capacities.len();
        let trees = match self.method {
            Method::Earliest { thrift } => {
                routing::earliest_trees(&overlay, &commodities, ports, (thrift, self.seed), stop)?
            }
            Method::Priced { depth_price, is_joint } => {
                let route = |commodities: &[Commodity], share: f64| {
                    self.priced_trees(
                        &overlay,
                        commodities,
                        (ports, problem.bound.time.0 * share),
                        depth_price,
                        stop,
                    )
                };
                if is_joint || problem.collective.kind.pattern() != Pattern::CombineAndSpread {
                    route(&commodities, 1.0)?
                } else {
                    let (inward, outward): (Vec<_>, Vec<_>) =
                        commodities.iter().partition(|c| c.goal == Goal::Combine);
                    let (inward, outward) = rayon::join(|| route(&inward, 0.5), || route(&outward, 0.5));
                    inward?.into_iter().zip(outward?).flat_map(<[Tree; 2]>::from).collect()
                }
            }
        };
        let plan = routing::plan(&commodities, &trees);
        drop(trees);
        let first = commodities.last().map_or(Direction::Forward, Commodity::direction);
        let timing = self.time(problem, &plan, &overlay, first, stop);
        Some(plan.to_schedule(&timing, &overlay.edges, network, problem.collective, self.chunks))
    }

    fn priced_trees(
        &self,
        overlay: &Overlay,
        commodities: &[Commodity],
        (ports, expected): (usize, f64),
        depth_price: f64,
        stop: &Stop,
    ) -> Option<Vec<Tree>> {
        let mut router = Router::new(overlay, commodities, ports, expected, self.seed);
        let (first, last) = (knob("S0", 10.0), knob("S1", 100.0));
        for pass in 0..self.routing_passes {
            let progress =
                if self.routing_passes == 1 { 0.5 } else { pass as f64 / (self.routing_passes - 1) as f64 };
            let sharpness = first * (last / first).powf(progress);
            router.pass(Pricing { sharpness, depth_price }, stop).then_some(())?;
        }
        if knob("TRACE", 0.0) > 0.0 {
            eprint!("[peak {:.4}] ", router.peak() / expected);
        }
        Some(router.trees)
    }

    fn time(
        &self,
        problem: &Problem,
        plan: &Plan,
        overlay: &Overlay,
        direction: Direction,
        stop: &Stop,
    ) -> Timing {
        let scheduler = Scheduler::new(plan, &overlay.edges, problem.network.capacities.len());
        let enough = problem.bound.time.0 * (1.0 + problem.gap());
        let sharings = if self.timing_passes > 0 && scheduler.has_mixed_rates() { 2 } else { 1 };
        let timings = [Sharing::Whole, Sharing::Spare].into_iter().take(sharings).map(|sharing| {
            let first = scheduler.pass(direction, sharing, &scheduler.chains(direction));
            if knob("TRACE", 0.0) > 0.0 {
                eprint!("[first {:.4}] ", first.finish / problem.bound.time.0);
            }
            scheduler.alternate(
                first,
                direction,
                Effort { sharing, passes: self.timing_passes, enough, stop },
            )
        });
        timings.min_by(|a, b| a.finish.total_cmp(&b.finish)).unwrap_or_default()
    }
}
