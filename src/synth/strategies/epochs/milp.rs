//! The whole MILP. Asking whether a horizon is feasible is several times faster than minimising the
//! finish, so the shortest horizon is found by search.

use super::grid::{Grid, MAX_EPOCHS, NEGLIGIBLE, Send};
use super::model::{Formulation, Span, candidates};
use super::realize::solve_phases;
use crate::base::{Error, Result};
use crate::solver::{Answer, Budget, Model, Termination};
use crate::synth::Stage;
use crate::synth::driver::Search;
use crate::synth::problem::Problem;
use crate::synth::routing::Routing;

const MAX_SENDS: usize = 2_000_000;

/// `guess` is any routing of the problem, and `span` its finish time. They size the grid.
pub(crate) fn milp(search: &mut Search, guess: &Routing, span: f64) -> Result<()> {
    let problem = search.problem;
    solve_phases(search, (guess, span), Stage::Milp, |grid, trees, part| {
        Ok(shortest(problem, grid, problem.bound.time.0 * part, grid.last_arrival(&grid.place(trees)))?.0)
    })
}

/// The model at the horizon given, or else at one that is known to be feasible. It minimises the sum of
/// the arrival epochs, as TE-CCL's does.
pub(crate) fn milp_model(problem: &Problem, guess: &Routing, span: f64) -> Result<Model> {
    let [(commodities, trees)] = &guess.phases()[..] else {
        return Err(Error::unmet("an allreduce is two models; write those of reducescatter and allgather"));
    };
    let grid = Grid::new(
        &guess.overlay,
        commodities,
        problem.options.epoch,
        (span, problem.settings.models.epochs),
    )?;
    let epochs = problem.options.horizon.unwrap_or_else(|| grid.last_arrival(&grid.place(trees)));
    formulate(problem, &grid, epochs)?
        .map(|formulation| formulation.model)
        .ok_or_else(|| too_short(&grid, epochs))
}

fn formulate(problem: &Problem, grid: &Grid, epochs: usize) -> Result<Option<Formulation>> {
    problem.stop.check()?;
    let (state, span) = (grid.start(), Span::until(epochs));
    let sends = candidates(grid, &state, &span, MAX_SENDS).filter(|_| epochs <= MAX_EPOCHS).ok_or_else(|| {
        Error::unmet(format!(
            "the MILP would have over {MAX_SENDS} binaries, the limit; use fewer chunks, a longer epoch, or \
             the solver `rounds` or `auto`"
        ))
    })?;
    let cost = |send: &Send| {
        let is_wanted = grid.commodities[send.commodity].terminal().is_none_or(|end| end == send.head);
        if is_wanted { grid.arrival(send) as f64 } else { 0.01 }
    };
    let mut formulation = Formulation::new(grid, &state, &span, sends, cost);
    if let Some((formulation, limit)) = formulation.as_mut().zip(problem.options.buffer_limit) {
        formulation.add_buffers(grid, epochs, limit);
    }
    Ok(formulation)
}

fn too_short(grid: &Grid, epochs: usize) -> Error {
    let epoch = crate::base::Micros(grid.epoch);
    Error::unmet(format!("no schedule fits in {epochs} epochs of {epoch}; give a longer horizon, or none"))
}

/// The sends for the shortest horizon found, and whether one epoch less is proved too short.
/// `enough` is feasible unless buffers are limited.
pub(super) fn shortest(
    problem: &Problem,
    grid: &Grid,
    floor: f64,
    enough: usize,
) -> Result<(Vec<Send>, bool)> {
    let longest = problem.options.horizon.unwrap_or(if problem.options.buffer_limit.is_some() {
        MAX_EPOCHS
    } else {
        enough
    });
    let mut epochs = ((floor / grid.epoch - NEGLIGIBLE).ceil() as usize).clamp(1, longest.max(1));
    let (mut failed, mut is_proved, mut step) = (0, true, 1);
    let mut best: Option<Vec<Send>> = None;
    let budget = Budget { nodes: problem.settings.models.nodes, termination: Termination::Feasible };
    loop {
        problem.options.progress.say(format_args!("solving the MILP for {epochs} epochs"));
        let solved = formulate(problem, grid, epochs).and_then(|formulation| {
            let Some(formulation) = formulation else { return Ok(Err(true)) };
            Ok(match problem.solve(&formulation.model, budget)? {
                Answer::Found(point) => Ok(formulation.chosen(&point)),
                answer => Err(answer == Answer::Infeasible),
            })
        });
        match solved {
            Ok(Ok(sends)) => best = Some(sends),
            Ok(Err(is_infeasible)) => (failed, is_proved) = (epochs, is_infeasible),
            Err(error) => return best.filter(|_| error.is_stop()).map(|sends| (sends, false)).ok_or(error),
        }
        let is_close = |known: usize| {
            problem.options.gap.is_some_and(|gap| known as f64 * grid.epoch <= floor * (1.0 + gap))
        };
        epochs = match best.as_ref().map(|sends| grid.last_arrival(sends)) {
            Some(known) if known <= failed + 1 || is_close(known) => {
                return Ok((best.unwrap_or_default(), is_proved && known <= failed + 1));
            }
            Some(known) if failed == 0 => known - 1,
            Some(known) => (failed + known) / 2,
            None if failed < longest => (failed + step).min(longest),
            None if is_proved => return Err(too_short(grid, failed)),
            None => {
                return Err(Error::unmet(
                    "the solver found no schedule within its budget; use the solver `rounds` or `auto`",
                ));
            }
        };
        step *= 2;
    }
}
