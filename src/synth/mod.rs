//! From a topology and a collective to a schedule.

mod attempt;
pub(crate) mod incumbents;
pub(crate) mod joint;
pub(crate) mod multicast;
mod named;
pub(crate) mod network;
mod options;
pub(crate) mod problem;
mod routing;
pub(crate) mod strategies;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod timing;

pub(crate) use crate::model::method::{EpochLength, Solver};
pub(crate) use options::Options;
pub use options::{Stage, Synthesis};

use crate::base::error::Result;
use crate::model::collective::{Collective, Pattern};
use crate::model::topology::Topology;
use crate::solver::Model;
use incumbents::Standings;
use problem::Problem;

/// Finds a schedule for `collective` on `topology`, and checks it.
pub(crate) fn synthesize(
    topology: &Topology,
    collective: &Collective,
    options: &Options,
) -> Result<Synthesis> {
    let problem = Problem::new(topology, collective, options)?;
    let mut standings = Standings::new(&problem);
    match options.solver {
        _ if options.baseline.is_some() => named::baseline(&problem, &mut standings)?,
        Solver::Auto | Solver::Greedy => strategies::heuristic::search(&problem, &mut standings),
        Solver::Milp | Solver::Lp | Solver::Rounds => named::solve(&problem, &mut standings)?,
    }
    let trade = options
        .slack
        .map_or_else(Vec::new, |slack| strategies::pareto::trade(&problem, &mut standings, slack));
    Ok(Synthesis { trade, ..standings.into_synthesis()? })
}

/// The time-expanded model of a problem, for another solver: the LP where nothing is copied, unless
/// the MILP is asked for.
pub(crate) fn model(topology: &Topology, collective: &Collective, options: &Options) -> Result<Model> {
    let is_linear = collective.kind.pattern() == Pattern::Deliver
        && !matches!(options.solver, Solver::Milp | Solver::Rounds);
    let options = Options { solver: if is_linear { Solver::Lp } else { Solver::Milp }, ..options.clone() };
    named::model(&Problem::new(topology, collective, &options)?)
}

pub(crate) fn lower_bound(topology: &Topology, collective: &Collective) -> crate::bound::LowerBound {
    let options = Options::default();
    Problem::new(topology, collective, &options)
        .map_or_else(|_| crate::bound::LowerBound::none(), |problem| problem.bound)
}
