//! The solvers that a user can name, each of which really solves its model.

use super::attempt::{Attempt, Routed};
use super::incumbents::{Entry, Standings};
use super::network::overlay::Width;
use super::problem::Problem;
use super::strategies::classic::{Baseline, Baselines};
use super::strategies::{epochs, packing};
use super::{Solver, Stage};
use crate::base::error::{Error, Result};
use crate::base::stop::Stop;
use crate::model::collective::Pattern;
use crate::solver::Model;

/// Up to this many GPUs, a model has an edge for every pair that the fabric joins.
const MOST_GPUS_FOR_ALL_PAIRS: usize = 16;

/// A quick schedule. It sizes the model, and stands in if the solver is cut short.
struct Guess {
    attempt: Attempt,
    routed: Routed,
    entry: Entry,
}

fn guess(problem: &Problem) -> Result<Guess> {
    let (gpus, pattern) = (problem.collective.gpus, problem.collective.kind.pattern());
    let chunks = problem.fixed_chunks.unwrap_or(if problem.collective.kind.has_shares() {
        gpus
    } else {
        gpus.next_power_of_two()
    });
    let wide = problem.wide();
    let is_wide = gpus <= MOST_GPUS_FOR_ALL_PAIRS || pattern == Pattern::Deliver;
    let mut refusal = None;
    for width in is_wide.then_some(wide).into_iter().chain([Width::USUAL, Width::Far(1), Width::Total(2)]) {
        let attempt = Attempt::quick(width, chunks);
        let Some(routed) = attempt.route(problem, &Stop::default()) else { continue };
        match Entry::new(problem, attempt.time(problem, routed.clone(), &Stop::default()), attempt.stage()) {
            Ok(entry) => return Ok(Guess { attempt, routed, entry }),
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    Err(refusal.unwrap_or_else(|| Error::unmet("no schedule was found")))
}

pub(crate) fn solve(problem: &Problem, standings: &mut Standings) -> Result<()> {
    let Guess { attempt, routed, entry } = guess(problem)?;
    match problem.options.solver {
        _ if routed.commodities.is_empty() => {}
        Solver::Milp => epochs::milp(problem, standings, &routed, entry.finish)?,
        Solver::Rounds => epochs::rounds(problem, standings, &routed, entry.finish)?,
        _ if problem.collective.kind.pattern() == Pattern::Deliver => {
            epochs::flow_lp(problem, standings, &routed, attempt)?
        }
        _ => packing::solve(problem, standings, &routed, attempt)?,
    }
    if problem.stop.is_due() || routed.commodities.is_empty() {
        standings.enter(Ok(entry));
    }
    Ok(())
}

/// The time-expanded LP where it applies and the MILP isn't asked for, and otherwise the MILP.
pub(crate) fn model(problem: &Problem) -> Result<Model> {
    let Guess { routed, entry, .. } = guess(problem)?;
    if routed.commodities.is_empty() {
        return Err(Error::unmet("no data has to move, so there is no model"));
    }
    match problem.options.solver {
        Solver::Lp => epochs::flow_lp_model(problem, &routed, entry.finish),
        _ => epochs::milp_model(problem, &routed, entry.finish),
    }
}

/// The baseline at its best chunk count or, if that doesn't fit the runtime, at its fewest.
pub(crate) fn baseline(problem: &Problem, standings: &mut Standings) -> Result<()> {
    let (kind, Some(baseline)) = (problem.collective.kind, problem.options.baseline) else { return Ok(()) };
    let missing = |why: String| Error::unmet(format!("there is no {baseline} baseline for {kind}: {why}"));
    if !Baseline::all(kind).contains(&baseline) {
        return Err(missing("`compare` shows those that there are".to_owned()));
    }
    let baselines = Baselines::new(problem.topology()).map_err(missing)?;
    let best = baselines.schedule(baseline, problem.collective).map_err(missing)?;
    for schedule in [best].into_iter().chain(baselines.with_fewest_chunks(baseline, problem.collective)) {
        standings.enter(Entry::new(problem, schedule, Stage::Baseline));
    }
    Ok(())
}
