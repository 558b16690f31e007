//! Bytes as the objective: the fewest over the slow routes, for a stated slack on the finish time.

use super::Strategy;
use crate::base::Result;
use crate::model::{Schedule, SlowRoutes};
use crate::synth::driver::Search;
use crate::synth::incumbents::Candidate;
use crate::synth::routing::{CongestionParams, Router, RouterConfig};

/// A schedule that no other found beats on both counts.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct TradePoint {
    pub finish_us: f64,
    pub slow_bytes: f64,
    pub is_chosen: bool,
}

pub(super) struct Pareto;

impl Strategy for Pareto {
    fn name(&self) -> &'static str {
        "fewest-bytes"
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        search.problem.options.slack.is_none().then_some("no slack was given")
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let (problem, settings) = (search.problem, &search.problem.settings.router);
        let Some((best, slack)) = search.best().zip(problem.options.slack) else { return Ok(()) };
        problem.options.progress.say("sparing the slow links");
        let (time, chunks) = (best.finish, best.schedule.chunks.max(problem.first_chunks()));
        let can_refine =
            |&finer: &usize| problem.can_cut(finer) && problem.hops(finer) <= settings.max_slack_transfers;
        let peers = if problem.has_paths() { problem.most_peers() } else { problem.usual_peers() };
        let passes = if problem.is_greedy() { 1 } else { settings.usual.passes };
        let configs = [chunks]
            .into_iter()
            .chain([2 * chunks, 4 * chunks].into_iter().filter(can_refine))
            .flat_map(|chunks| {
                settings.slack_parts.map(|part| {
                    let params = CongestionParams {
                        passes,
                        allowance: Some(time * (1.0 + part * slack)),
                        ..settings.usual
                    };
                    RouterConfig {
                        router: Router::Congestion { params, is_joint: true },
                        ..RouterConfig::usual(problem, peers, chunks)
                    }
                })
            });
        let slow = SlowRoutes::new(problem.topology());
        // The best so far is `None` among them.
        let mut all: Vec<(f64, f64, Option<Candidate>)> =
            vec![(time, slow_bytes(&best.schedule, &slow), None)];
        let ended = search.route_each(&configs.collect::<Vec<_>>(), problem.stop, |_, _, new| {
            all.push((new.finish, slow_bytes(&new.schedule, &slow), Some(new)));
            false
        });
        all.sort_by(|a, b| a.0.total_cmp(&b.0));
        all.dedup_by(|later, kept| later.1 >= kept.1 * (1.0 - 1e-9));
        let chosen = all.iter().rposition(|point| point.0 <= all[0].0 * (1.0 + slack)).unwrap_or(0);
        let point = |(index, &(finish_us, slow_bytes, _))| TradePoint {
            finish_us,
            slow_bytes,
            is_chosen: index == chosen,
        };
        search.trade = all.iter().enumerate().map(point).collect();
        all.swap_remove(chosen).2.into_iter().for_each(|candidate| search.choose(candidate));
        ended
    }
}

fn slow_bytes(schedule: &Schedule, slow: &SlowRoutes) -> f64 {
    let transfers = schedule
        .transfers
        .iter()
        .filter(|transfer| slow.contains(&schedule.topology, schedule.route(transfer)));
    transfers.fold(0.0, |sum, transfer| sum + schedule.bytes(transfer)) * schedule.symmetry.order() as f64
}
