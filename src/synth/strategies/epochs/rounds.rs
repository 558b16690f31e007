//! TE-CCL's A* method: short-horizon MILPs one after another, each rewarded for bringing pieces closer
//! to the GPUs that lack them. Sends may run past the end of a round, and are carried into the next.

use std::collections::BTreeMap;

use super::grid::{Grid, Send, State};
use super::model::{Formulation, Span, candidates};
use super::realize::solve_phases;
use crate::base::{Error, Rank, Result, ranks};
use crate::solver::{Answer, Budget, Domain, Label, Sense, Termination, Var};
use crate::synth::Stage;
use crate::synth::driver::Search;
use crate::synth::problem::Problem;
use crate::synth::routing::Routing;

const MAX_SENDS: usize = 500_000;

/// `guess` is any routing of the problem, and `span` its finish time. They size the grid.
pub(crate) fn rounds(search: &mut Search, guess: &Routing, span: f64) -> Result<()> {
    let problem = search.problem;
    solve_phases(search, (guess, span), Stage::Rounds, |grid, _, _| play(problem, grid))
}

fn play(problem: &Problem, grid: &Grid) -> Result<Vec<Send>> {
    let settings = &problem.settings.models;
    let budget = Budget { nodes: settings.round_nodes, termination: Termination::Gap(settings.round_gap) };
    let bytes = grid.commodities.iter().map(|commodity| commodity.bytes).fold(0.0, f64::max);
    let to_each: Vec<Vec<f64>> =
        ranks(grid.overlay.gpus()).map(|gpu| grid.distances(gpu, grid.direction.opposite(), bytes)).collect();
    let mut state = grid.start();
    let mut first = 0;
    loop {
        let unmet: usize =
            (0..grid.commodities.len()).map(|commodity| grid.lacking(&state, commodity).count()).sum();
        if unmet == 0 {
            return Ok(state.sends);
        }
        problem
            .options
            .progress
            .say(format_args!("solving the round from epoch {first}, with {unmet} demands unmet"));
        let (span, sends) = next_round(problem, grid, &state, first)?;
        let cost =
            |send: &Send| settings.send_cost * (1.0 + (send.epoch - first) as f64 / span.starts.len() as f64);
        let is_quiet = state.sends.iter().all(|send| grid.arrival(send) <= first);
        let count = state.sends.len();
        if let Some(mut round) = Formulation::new(grid, &state, &span, sends, cost) {
            add_progress(&mut round, grid, &state, &to_each);
            if let Answer::Found(point) = problem.solve(&round.model, budget)? {
                round.chosen(&point).into_iter().for_each(|send| grid.apply(&mut state, send));
            }
        }
        problem.stop.check()?;
        if is_quiet && state.sends.len() == count {
            return Err(Error::unmet("the solver found nothing to send in a round; give a shorter horizon"));
        }
        first = span.starts.end;
    }
}

fn next_round(problem: &Problem, grid: &Grid, state: &State, first: usize) -> Result<(Span, Vec<Send>)> {
    let usual = (2..=problem.settings.models.round_epochs)
        .rev()
        .map(|epochs| (epochs, problem.settings.models.quick_binaries))
        .filter(|_| problem.options.horizon.is_none());
    let mut tries = usual.chain([(problem.options.horizon.unwrap_or(1), MAX_SENDS)]);
    let round = tries.find_map(|(epochs, most)| {
        let span = Span { starts: first..first + epochs.min(super::grid::MAX_EPOCHS), deadline: None };
        candidates(grid, state, &span, most).map(|sends| (span, sends))
    });
    round.ok_or_else(|| {
        Error::unmet(format!("a round would have over {MAX_SENDS} binaries, the limit; use fewer chunks, a shorter horizon, or the solver `auto`"))
    })
}

/// Rewards each epoch by which a piece's nearest copy comes closer to a GPU that lacks it.
///
/// `closer[c, n]` is at most the number of GPUs in a set that get `c`. For each GPU in need, the sets are
/// those within each distance of it, and each set earns the step to the next distance.
fn add_progress(round: &mut Formulation, grid: &Grid, state: &State, to_each: &[Vec<f64>]) {
    for own in round.sends.chunk_by(|a, b| a.0.commodity == b.0.commodity) {
        let commodity = own[0].0.commodity;
        let mut ways = BTreeMap::<Rank, Vec<Var>>::new();
        own.iter().for_each(|(send, var)| ways.entry(send.head).or_default().push(*var));
        let mut rewards = BTreeMap::<Vec<Rank>, f64>::new();
        for distances in grid.lacking(state, commodity).map(|gpu| &to_each[gpu.index()]) {
            let holders =
                state.ready.row(commodity).into_iter().zip(distances).filter(|(ready, _)| ready.is_some());
            let mut farthest = holders.map(|(_, &distance)| distance).fold(f64::INFINITY, f64::min);
            let mut set: Vec<Rank> = ways.keys().copied().collect();
            loop {
                set.retain(|gpu| distances[gpu.index()] < farthest);
                let Some(next) = set.iter().map(|gpu| distances[gpu.index()]).reduce(f64::max) else { break };
                *rewards.entry(set.clone()).or_default() += farthest - next;
                farthest = next;
            }
        }
        for (number, (set, reward)) in rewards.into_iter().enumerate() {
            let closer =
                round.model.variable(Label::new("closer", [commodity, number]), Domain::Fraction, -reward);
            let terms = set.iter().flat_map(|gpu| &ways[gpu]).map(|&var| (var, -1.0)).chain([(closer, 1.0)]);
            round.model.row(Label::new("progress", [commodity, number]), terms.collect(), Sense::AtMost, 0.0);
        }
    }
}
