//! The methods that propose schedules, and the list of them that each solver stands for.

pub(crate) mod classic;
mod compose;
mod epochs;
mod exchange;
mod gossip_bound;
mod greedy;
pub(crate) mod healthy;
mod latency_bound;
mod local_search;
pub(crate) mod named;
pub(crate) mod packing;
pub(crate) mod pareto;
mod path_packing;
pub(super) mod sweep;

use super::driver::Search;
use super::problem::Problem;
use crate::base::{Error, Result, quoted, suggestion};
use crate::model::Solver;

pub(super) use exchange::NAME as EXCHANGE;

pub(super) trait Strategy: Sync {
    /// As the trace and `--without` have it.
    fn name(&self) -> &'static str;

    /// Why it does not apply, or is not worth its work by now.
    fn skip(&self, search: &Search) -> Option<&'static str>;

    /// Whether its work grows with the count of transfers, which rules it out on the largest networks.
    fn lists_transfers(&self) -> bool {
        true
    }

    /// Offers schedules or a bound to `search`, and ends soon after its stop is due.
    fn run(&self, search: &mut Search) -> Result<()>;
}

const SETTLED: &str = "the gap is met";
const TOO_LARGE: &str = "the model would be too large";

/// Rivals come after the search proper, which they must not lose to, and the trade for bytes comes last.
const AUTO: [&dyn Strategy; 16] = [
    &greedy::Greedy,
    &exchange::Exchange,
    &sweep::OneTree,
    &sweep::ChunkSweep::FIRST,
    &packing::TreePacking,
    &compose::Compose,
    &sweep::ChunkSweep::REST,
    &gossip_bound::GossipBound,
    &latency_bound::LatencyBound,
    &path_packing::PathPacking,
    &local_search::LocalSearch,
    &named::SmallRounds,
    &epochs::Window,
    &classic::Classic,
    &healthy::Healthy,
    &pareto::Pareto,
];

pub(super) fn list(problem: &Problem) -> Vec<&'static dyn Strategy> {
    let options = problem.options;
    let named: &dyn Strategy = match options.solver {
        _ if options.baseline.is_some() => &classic::Classic,
        Solver::Auto => {
            let mut all = AUTO.to_vec();
            let waits = |own: &&dyn Strategy| own.lists_transfers() || own.name() == healthy::NAME;
            all.sort_by_key(|own| problem.is_large() && waits(own));
            all.sort_by_key(|own| compose::goes_first(problem) && own.name() != compose::NAME);
            return all;
        }
        Solver::Greedy => {
            return vec![
                &greedy::Greedy,
                &sweep::ChunkSweep::REST,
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
    let is_listed = search.best().is_some_and(|best| best.schedule.is_listed());
    let reason = if is_listed { "the gap is too small to be worth a solver" } else { "a pipeline leads" };
    skip_refinement(search).or((search.is_near_bound() || !is_listed).then_some(reason))
}

/// Why a strategy that lists every transfer has no turn on a large network.
pub(super) fn skip_listing(search: &Search) -> Option<&'static str> {
    let problem = search.problem;
    let is_slow = problem.network(problem.first_chunks()).action.orbits() > problem.settings.peers.gateways;
    let is_listed = search.best().is_some_and(|best| best.schedule.is_listed());
    let wide_gap = problem.settings.wide_gap * if is_listed { 2.0 } else { 1.0 };
    let is_done = search.gap() <= wide_gap || (is_slow && !problem.minds_latency());
    let is_ruled_out = problem.check_listable().is_err() || (search.best().is_some() && is_done);
    ((problem.is_large() && is_ruled_out) || compose::has_sufficed(search))
        .then_some("the network is too large to list each transfer for that gain")
}
