//! Other choices near those of the best routing so far, drawn with a fixed seed.

use fastrand::Rng;

use super::{Strategy, skip_refinement};
use crate::base::Result;
use crate::synth::driver::Search;
use crate::synth::network::overlay::PeerLimit;
use crate::synth::problem::Problem;
use crate::synth::routing::{CongestionParams, Router, RouterConfig};

pub(super) struct LocalSearch;

impl Strategy for LocalSearch {
    fn name(&self) -> &'static str {
        "local-search"
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        skip_refinement(search)
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let (problem, settings, mut rng) = (search.problem, search.problem.settings, Rng::with_seed(1));
        let budget = (search.spent + settings.budget.local_search).min(settings.budget.routing);
        for _ in 0..settings.variation.batches {
            let Some((leader, _)) = search.leader else { break };
            let configs = [(); 4].map(|()| neighbour(problem, leader, &mut rng));
            let Some(configs) = search.affordable(&configs, [4, 2], budget)? else { break };
            search.route(configs, problem.stop)?;
        }
        Ok(())
    }
}

fn neighbour(problem: &Problem, leader: RouterConfig, rng: &mut Rng) -> RouterConfig {
    let (values, minds_latency, has_paths) =
        (&problem.settings.variation, problem.minds_latency(), problem.has_paths());
    let same = leader.chunks;
    let is_cheap =
        |&chunks: &usize| chunks < same || problem.hops(chunks) <= problem.settings.budget.large / 8;
    let chunks = rng.choice([same, same, same, same / 2, same * 2]).filter(|&chunks| problem.can_cut(chunks));
    let other = if minds_latency || has_paths { problem.most_peers() } else { PeerLimit::Far(1) };
    let peers = rng.choice([leader.peers, leader.peers, problem.usual_peers(), other]).unwrap_or(other);
    let usual = RouterConfig::usual(problem, peers, chunks.filter(is_cheap).unwrap_or(same));
    let is_earliest = !has_paths && (problem.is_greedy() || (minds_latency && rng.bool()));
    let mut draw = |values: &[f64]| rng.choice(values).copied().unwrap_or_default();
    let router = match usual.router {
        Router::Congestion { params, .. } if !is_earliest => {
            let params = CongestionParams {
                depth_price: draw(&values.depth_prices[usize::from(minds_latency)]),
                fixed_charge: draw(&values.fixed_charges),
                idle_hops: draw(&values.idle_hops),
                inverse_temperature: params.inverse_temperature * draw(&values.cooling),
                ..params
            };
            Router::Congestion { params, is_joint: rng.bool() }
        }
        _ => Router::EarliestArrival { occupancy_weight: draw(&values.occupancy_weights) },
    };
    RouterConfig {
        router,
        is_staggered: rng.u8(..4) == 0 || leader.is_staggered,
        seed: rng.u64(1..),
        ..usual
    }
}
