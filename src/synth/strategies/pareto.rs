//! Bytes as the objective: the fewest over the slow routes, for a stated slack on the finish time.

use rayon::prelude::*;

use crate::model::collective::Pattern;
use crate::model::schedule::Schedule;
use crate::model::topology::routes::SlowRoutes;
use crate::synth::attempt::{Attempt, Method};
use crate::synth::incumbents::{Entry, Standings};
use crate::synth::network::overlay::Width;
use crate::synth::problem::Problem;
use crate::synth::routing::Pricing;

/// The parts of the slack that the ports' loads may use. The rest is left for filling the pipeline.
const PARTS: [f64; 6] = [0.0, 0.25, 0.5, 0.75, 0.9, 1.0];
const MOST_HOPS_TO_REFINE: usize = 20_000;

/// A schedule that no other found beats on both counts.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct TradePoint {
    pub finish_us: f64,
    pub slow_bytes: f64,
    pub is_chosen: bool,
}

/// Makes the thriftiest schedule within `slack` of the best the only one, and returns the trade.
pub(crate) fn trade(problem: &Problem, standings: &mut Standings, slack: f64) -> Vec<TradePoint> {
    let Some(fastest) = standings.take_best() else { return Vec::new() };
    problem.options.progress.say("sparing the slow links");
    let (time, chunks) = (fastest.finish, fastest.schedule.chunks.max(problem.fewest_chunks()));
    let can_refine = |finer: usize| {
        problem.fixed_chunks.is_none()
            && problem.has_room(finer)
            && problem.hops(finer) <= MOST_HOPS_TO_REFINE
    };
    let counts =
        [chunks, 2 * chunks, 4 * chunks].into_iter().filter(|&count| count == chunks || can_refine(count));
    let width =
        if problem.collective.kind.pattern() == Pattern::Deliver { problem.wide() } else { Width::USUAL };
    let attempts: Vec<Attempt> = counts
        .flat_map(|chunks| {
            PARTS.map(|part| {
                let pricing = Pricing { allowance: Some(time * (1.0 + part * slack)), ..Pricing::USUAL };
                Attempt {
                    width,
                    chunks,
                    method: Method::Priced { pricing, is_joint: true },
                    timing_passes: 3,
                    is_staggered: false,
                    seed: 0,
                }
            })
        })
        .collect();
    let enter =
        |attempt: &Attempt| Entry::new(problem, attempt.run(problem, &problem.stop)?, attempt.stage()).ok();
    let mut entries: Vec<Entry> = attempts.par_iter().filter_map(enter).collect();
    entries.insert(0, fastest);
    entries.sort_by(|a, b| a.finish.total_cmp(&b.finish));
    let slow = SlowRoutes::new(problem.topology());
    let (mut points, mut chosen) = (Vec::<TradePoint>::new(), None);
    for entry in entries {
        let (finish_us, slow_bytes) = (entry.finish, slow_bytes(&entry.schedule, &slow));
        if points.last().is_none_or(|last| slow_bytes < last.slow_bytes * (1.0 - 1e-9)) {
            if finish_us <= time * (1.0 + slack) {
                chosen = Some((points.len(), entry));
            }
            points.push(TradePoint { finish_us, slow_bytes, is_chosen: false });
        }
    }
    if let Some((index, entry)) = chosen {
        points[index].is_chosen = true;
        standings.put_first(entry);
    }
    points
}

fn slow_bytes(schedule: &Schedule, slow: &SlowRoutes) -> f64 {
    let transfers = schedule
        .transfers
        .iter()
        .filter(|transfer| slow.contains(&schedule.topology, schedule.route(transfer)));
    transfers.fold(0.0, |sum, transfer| sum + schedule.bytes(transfer)) * schedule.symmetry.order() as f64
}
