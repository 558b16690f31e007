//! The methods that propose schedules, and the list of them that each solver stands for.

pub(crate) mod classic;
mod epochs;
mod exchange;
mod greedy;
pub(crate) mod healthy;
mod local_search;
pub(crate) mod named;
mod packing;
pub(crate) mod pareto;
mod sweep;

use super::Options;
use super::driver::Search;
use crate::base::{Error, Result, quoted, suggestion};
use crate::model::Solver;

pub(super) use exchange::NAME as EXCHANGE;

pub(super) trait Strategy: Sync {
    /// As the trace and `--without` have it.
    fn name(&self) -> &'static str;

    /// Why it does not apply, or is not worth its work by now.
    fn skip(&self, search: &Search) -> Option<&'static str>;

    /// Offers schedules or a bound to `search`, and ends soon after its stop is due.
    fn run(&self, search: &mut Search) -> Result<()>;
}

const SETTLED: &str = "the gap is met";
const TOO_LARGE: &str = "the model would be too large";

/// Rivals come after the search proper, which they must not lose to, and the trade for bytes comes last.
const AUTO: [&dyn Strategy; 11] = [
    &greedy::Greedy,
    &exchange::Exchange,
    &sweep::OneTree,
    &sweep::ChunkSweep,
    &packing::PackingBound,
    &local_search::LocalSearch,
    &named::SmallRounds,
    &epochs::Window,
    &classic::Classic,
    &healthy::Healthy,
    &pareto::Pareto,
];

pub(super) fn list(options: &Options) -> Vec<&'static dyn Strategy> {
    let named: &dyn Strategy = match options.solver {
        _ if options.baseline.is_some() => &classic::Classic,
        Solver::Auto => return AUTO.to_vec(),
        Solver::Greedy => {
            return vec![
                &greedy::Greedy,
                &sweep::ChunkSweep,
                &local_search::LocalSearch,
                &healthy::Healthy,
                &pareto::Pareto,
            ];
        }
        Solver::Milp => &named::MILP,
        Solver::Lp => &named::LP,
        Solver::Rounds => &named::ROUNDS,
    };
    vec![named, &healthy::Healthy]
}

pub(super) fn check_name(name: &str) -> Result<()> {
    let names = AUTO.map(Strategy::name);
    let unknown = || Error::input(format!("unknown strategy {}; {}", quoted(name), suggestion(name, names)));
    names.contains(&name).then_some(()).ok_or_else(unknown)
}

/// Why a strategy that only refines has no turn.
fn skip_refinement(search: &Search) -> Option<&'static str> {
    match search.best() {
        None => Some("there is no schedule to start from"),
        _ if search.is_settled() => Some(SETTLED),
        _ => (!search.problem.settings.refines).then_some("this search is one among many"),
    }
}

/// The same for one that starts a solver.
fn skip_solver(search: &Search) -> Option<&'static str> {
    let is_fair = search.gap() <= search.problem.settings.fair_gap;
    skip_refinement(search).or(is_fair.then_some("the gap is too small to be worth a solver"))
}
