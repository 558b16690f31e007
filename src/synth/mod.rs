//! The search: from a topology and a collective to a checked schedule. `docs/synthesis.md` describes it.

mod as_run;
mod driver;
mod incumbents;
pub(crate) mod joint;
pub(crate) mod multicast;
mod network;
mod options;
mod problem;
mod routing;
pub(crate) mod settings;
mod strategies;
pub(crate) mod target;
mod timing;
mod trace;

pub use options::Objective;
pub use options::Stage;
pub(crate) use options::{Options, Outcome};
pub(crate) use settings::Settings;
pub(crate) use strategies::classic::{Baseline, Baselines};
pub(crate) use strategies::healthy::FaultCost;
pub(crate) use strategies::packing::NAME as TREE_PACKING;
pub(crate) use strategies::pareto::TradePoint;
pub(crate) use timing::retime;
pub(crate) use trace::{Event, Finding};

use crate::base::Result;
use crate::bound::LowerBound;
use crate::model::{Collective, Pattern, Solver, Topology};
use crate::solver::Model;
use problem::Problem;
use target::{Limits, Target};

/// `healthy` is `topology` without its faults, if it has any.
pub(crate) fn search<T: Target>(
    topology: &Topology,
    healthy: Option<&Topology>,
    collective: &Collective,
    target: &T,
    options: &Options,
) -> Result<Outcome<T::Program>> {
    let limits = target.limits();
    let as_run = (options.objective == Objective::Run && limits.wants_shortlist).then_some(options);
    let earlier =
        as_run.map(|all| Options { stop: all.stop.part(all.settings.tuning.search_part), ..all.clone() });
    let mut problem = Problem::new(topology, collective, limits, earlier.as_ref().unwrap_or(options))?;
    problem.healthy = healthy;
    driver::run(&problem, target, as_run)
}

/// The time-expanded model of a problem, for another solver: the LP where nothing is copied, unless
/// the MILP is asked for.
pub(crate) fn model(
    topology: &Topology,
    collective: &Collective,
    target: &dyn Target,
    options: &Options,
) -> Result<Model> {
    let is_linear = collective.kind.pattern() == Pattern::Unicast
        && !matches!(options.solver, Solver::Milp | Solver::Rounds);
    let options =
        Options { solver: if is_linear { Solver::Lp } else { Solver::Milp }, slack: None, ..options.clone() };
    strategies::named::model(&Problem::new(topology, collective, target.limits(), &options)?, target)
}

pub(crate) fn lower_bound(
    topology: &Topology,
    collective: &Collective,
    options: &Options,
) -> Result<LowerBound> {
    let options = Options { stop: options.stop.clone(), ..Options::default() };
    Ok(Problem::new(topology, collective, Limits::NONE, &options)?.bound)
}
