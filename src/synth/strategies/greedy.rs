//! The first schedule: one pass of routing, with fewer peers until it fits the target.

use super::Strategy;
use crate::base::Result;
use crate::synth::driver::Search;
use crate::synth::network::overlay::PeerLimit::{self, Far, Total};
use crate::synth::routing::RouterConfig;

pub(super) struct Greedy;

impl Strategy for Greedy {
    fn name(&self) -> &'static str {
        "greedy"
    }

    fn skip(&self, _: &Search) -> Option<&'static str> {
        None
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let problem = search.problem;
        let (most, chunks, stop) = (problem.most_peers(), problem.first_chunks(), problem.stop.with_grace());
        let fewer: PeerLimit = if let Total(peers) = most { Total((peers * 3 / 4).max(1)) } else { most };
        let for_paths = [most, fewer].into_iter().filter(|_| problem.has_paths());
        for peers in for_paths.chain([problem.usual_peers(), Far(2), Far(1), most, fewer, Total(2), Total(1)])
        {
            // One pass may crowd a few GPUs past the target's limits, where more passes would not.
            for config in
                [RouterConfig::quick(problem, peers, chunks), RouterConfig::usual(problem, peers, chunks)]
            {
                if search.route(&[config], &stop)?.is_finite() {
                    search.peers = peers;
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
