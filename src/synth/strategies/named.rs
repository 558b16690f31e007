//! The solvers that a user can name, each of which really solves its model.

use super::{Strategy, TOO_LARGE, epochs, packing, skip_solver};
use crate::base::{Error, Result};
use crate::model::{Schedule, Solver};
use crate::solver::Model;
use crate::synth::driver::Search;
use crate::synth::network::overlay::PeerLimit;
use crate::synth::problem::Problem;
use crate::synth::routing::{RouterConfig, Routing};
use crate::synth::target::{LinkModel, Target};
use crate::synth::{self, Options, Stage};

/// A name, and what solves the model. That is given a quick routing and its finish time, to size the model.
pub(super) struct Named(&'static str, fn(&mut Search, &Routing, f64) -> Result<()>);

pub(super) const MILP: Named = Named("milp", epochs::milp);
pub(super) const ROUNDS: Named = Named("rounds", epochs::rounds);
pub(super) const LP: Named = Named("lp", |search, guess, _| {
    if search.problem.has_paths() {
        epochs::flow_lp(search, guess)
    } else {
        packing::solve(search, search.peers)
    }
});

impl Strategy for Named {
    fn name(&self) -> &'static str {
        self.0
    }

    fn skip(&self, _: &Search) -> Option<&'static str> {
        None
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        if search.problem.options.solver == Solver::Lp && !search.problem.has_paths() {
            packing::check_size(search.problem)?;
        }
        let (routing, schedule, peers) = guess(search.problem, search.target)?;
        search.peers = peers;
        let is_empty = routing.commodities.is_empty();
        let solved = if is_empty { Ok(()) } else { self.1(search, &routing, schedule.finish().0) };
        if is_empty || solved.as_ref().is_err_and(Error::is_stop) {
            search.offer_as("greedy", schedule, Stage::Greedy)?;
        }
        solved
    }
}

/// The `rounds` solver under `auto`. On a few GPUs it finds orders of chunks that no router sees.
pub(super) struct SmallRounds;

impl Strategy for SmallRounds {
    fn name(&self) -> &'static str {
        "rounds"
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        let (problem, gpus) = (search.problem, search.problem.collective.gpus);
        let transfers = problem.hops(whole_chunks(problem)) * problem.network(gpus).action.order();
        skip_solver(search)
            .or((transfers > problem.settings.models.max_rounds_transfers).then_some(TOO_LARGE))
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let (problem, options) = (search.problem, search.problem.options);
        problem.stop.check()?;
        let options = Options {
            solver: Solver::Rounds,
            slack: None,
            in_switch: false,
            progress: options.progress.quiet(),
            ..options.clone()
        };
        let found = synth::search(problem.topology(), None, problem.collective, &LinkModel, &options)?;
        search.offer(found.schedule, found.stage).map(drop)
    }
}

/// The chunks of a model: one for each rank, unless they are given.
fn whole_chunks(problem: &Problem) -> usize {
    let gpus = problem.collective.gpus;
    problem.fixed_chunks.unwrap_or(if problem.collective.kind.has_shares() {
        gpus
    } else {
        gpus.next_power_of_two()
    })
}

/// A quick schedule that fits the target. It also stands in if the solver is cut short.
fn guess(problem: &Problem, target: &dyn Target) -> Result<(Routing, Schedule, PeerLimit)> {
    let (gpus, stop) = (problem.collective.gpus, problem.stop.with_grace());

    let takes_all = gpus <= problem.settings.models.max_gpus_for_all_pairs || problem.has_paths();
    let fewer = [problem.usual_peers(), PeerLimit::Far(1), PeerLimit::Total(2)];
    let mut refusal = None;
    for peers in takes_all.then(|| problem.most_peers()).into_iter().chain(fewer) {
        let routing = RouterConfig::quick(problem, peers, whole_chunks(problem)).route(problem, &stop)?;
        let schedule = routing.clone().time(problem, 0, false, &stop)?;
        match target.fit(&schedule) {
            Ok(_) => return Ok((routing, schedule, peers)),
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    Err(refusal.unwrap_or_else(|| Error::unmet("no schedule was found")))
}

/// The model of the solver that the options name.
pub(crate) fn model(problem: &Problem, target: &dyn Target) -> Result<Model> {
    let (routing, schedule, _) = guess(problem, target)?;
    if routing.commodities.is_empty() {
        return Err(Error::unmet("no data has to move, so there is no model"));
    }
    let write = if problem.options.solver == Solver::Lp { epochs::flow_lp_model } else { epochs::milp_model };
    write(problem, &routing, schedule.finish().0)
}
