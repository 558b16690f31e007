//! The workhorse: congestion-aware routing and earliest-arrival trees, at ever more chunks.

use super::{SETTLED, Strategy, exchange};
use crate::base::Result;
use crate::model::Pattern;
use crate::synth::driver::Search;
use crate::synth::network::overlay::PeerLimit;
use crate::synth::problem::Problem;
use crate::synth::routing::{CongestionParams, Router, RouterConfig};

/// Doubles the chunks for as long as that gains. Its first turn has a small budget, and the second goes on.
pub(super) struct ChunkSweep {
    is_first: bool,
}

impl ChunkSweep {
    pub const FIRST: Self = Self { is_first: true };
    pub const REST: Self = Self { is_first: false };
}

/// Where the sweep has got to.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    chunks: usize,
    best: f64,
    misses: usize,
}

impl Progress {
    pub fn new(problem: &Problem) -> Self {
        Self { chunks: problem.first_chunks(), best: f64::INFINITY, misses: 0 }
    }
}

impl Strategy for ChunkSweep {
    fn name(&self) -> &'static str {
        "chunk-sweep"
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        match search.best() {
            None => Some("no routing fits the target"),
            _ if search.is_settled() => Some(SETTLED),
            Some(best)
                if best.schedule.is_pipelined() && search.gap() <= search.problem.settings.fair_gap =>
            {
                Some("a pipeline leads")
            }
            _ => search.sweep.is_none().then_some("finer chunks gain no more"),
        }
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let (problem, settings) = (search.problem, search.problem.settings);
        let is_cheap =
            problem.network(problem.first_chunks()).action.order() >= settings.budget.high_symmetry;
        // Where every transfer is listed, packing seldom wins, so it only gets what the sweep leaves.
        let is_brief = self.is_first && !is_cheap && problem.may_pipeline();
        let budget = if is_brief { settings.budget.first_sweep } else { settings.budget.routing };
        while let Some(Progress { mut chunks, mut best, mut misses }) = search.sweep {
            let configs = routers(problem, search.peers, chunks);
            let fewest = if is_brief { configs.len() } else { 1 };
            let Some(configs) = search.affordable(&configs, [configs.len(), fewest], budget)? else { break };
            let score = search.route(configs, problem.stop)?;
            misses = if score < best { 0 } else { misses + 1 };
            best = best.min(score);
            let skips = score > (1.0 + settings.chunks.skip_gap) * search.bound.time.0
                && !problem.minds_latency()
                && problem.has_room(8 * chunks)
                && problem.can_cut(4 * chunks)
                && problem.hops(4 * chunks) <= settings.budget.large;
            chunks *= if skips { 4 } else { 2 };
            let goes_on = misses + usize::from(problem.minds_latency()) <= settings.chunks.patience;
            search.sweep = (goes_on && problem.can_cut(chunks)).then_some(Progress { chunks, best, misses });
        }
        Ok(())
    }
}

/// A small allreduce as one reduction and one broadcast, where a symmetry starts the sweep at a chunk per rank.
pub(super) struct OneTree;

impl Strategy for OneTree {
    fn name(&self) -> &'static str {
        "one-tree"
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        let is_swept = search.problem.fewest_chunks() == 1;
        exchange::skip_small_allreduce(search.problem)
            .or(is_swept.then_some("the chunk sweep starts with it"))
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let problem = search.problem;
        search.route(&routers(problem, problem.usual_peers(), 1), problem.stop).map(drop)
    }
}

/// What is tried at each chunk count.
fn routers(problem: &Problem, peers: PeerLimit, chunks: usize) -> Vec<RouterConfig> {
    let (usual, settings) = (RouterConfig::usual(problem, peers, chunks), &problem.settings.router);
    let (hops, large, kind) = (problem.hops(chunks), problem.settings.budget.large, problem.collective.kind);
    match usual.router {
        _ if problem.has_paths() => vec![usual],
        _ if problem.minds_latency() => {
            let router = Router::EarliestArrival { occupancy_weight: settings.occupancy_weights[0] };
            vec![usual, RouterConfig { peers: problem.most_peers(), router, ..usual }]
        }
        Router::Congestion { params, .. } if hops <= large => {
            let ([depth_price, fixed_charge], is_joint) =
                (settings.shallow, kind.pattern() == Pattern::AllReduce);
            let router = Router::Congestion {
                params: CongestionParams { depth_price, fixed_charge, ..params },
                is_joint,
            };
            let shallow = RouterConfig { router, is_staggered: kind.is_rooted(), seed: 1, ..usual };
            // A sizeable allreduce spends its budget on the router that balances both phases together.
            if is_joint && hops > large / 8 { vec![shallow] } else { vec![usual, shallow] }
        }
        _ => vec![usual],
    }
}
