//! The whole MILP. Asking whether a horizon is feasible is several times faster than minimising the
//! finish, so the shortest horizon is found by search.

use super::grid::{Grid, MOST_EPOCHS, NEGLIGIBLE, Send};
use super::model::{Formulation, Span, candidates};
use super::realize::{Phase, realize};
use crate::base::error::{Error, Result};
use crate::solver::{Answer, Budget, Goal, Model};
use crate::synth::Stage;
use crate::synth::attempt::Routed;
use crate::synth::incumbents::{Entry, Standings};
use crate::synth::problem::Problem;

/// The epochs that an automatic epoch length aims to stay under.
const USUAL_EPOCHS: usize = 64;
const MOST_SENDS: usize = 2_000_000;
const BUDGET: Budget = Budget { nodes: 20_000, goal: Goal::Feasible };

/// `guess` is any routing of the problem, and `span` its finish time. They size the grid.
pub(crate) fn milp(problem: &Problem, standings: &mut Standings, guess: &Routed, span: f64) -> Result<()> {
    let parts = guess.phases();
    let mut phases = Vec::new();
    let mut is_proved = true;
    for (commodities, trees) in &parts {
        let grid = Grid::new(
            &guess.overlay,
            commodities,
            problem.options.epoch,
            (span / parts.len() as f64, USUAL_EPOCHS),
        )?;
        let floor = problem.bound.time.0 / parts.len() as f64;
        let Some((sends, is_shortest)) =
            shortest(problem, &grid, floor, grid.last_arrival(&grid.place(trees)))?
        else {
            return Ok(());
        };
        is_proved &= is_shortest;
        phases.push(Phase::new(grid, &sends));
    }
    if let Some(schedule) = realize(problem, guess.chunks, &phases) {
        standings.is_proved = standings.enter(Entry::new(problem, schedule, Stage::Milp)) && is_proved;
    }
    Ok(())
}

/// The model at the horizon given, or else at one that is known to be feasible. It minimises the sum of
/// the arrival epochs, as TE-CCL's does.
pub(crate) fn milp_model(problem: &Problem, guess: &Routed, span: f64) -> Result<Model> {
    let [(commodities, trees)] = &guess.phases()[..] else {
        return Err(Error::unmet("an allreduce is two models; write those of reducescatter and allgather"));
    };
    let grid = Grid::new(&guess.overlay, commodities, problem.options.epoch, (span, USUAL_EPOCHS))?;
    let epochs = problem.options.horizon.unwrap_or_else(|| grid.last_arrival(&grid.place(trees)));
    formulate(problem, &grid, epochs)?
        .map(|formulation| formulation.model)
        .ok_or_else(|| too_short(&grid, epochs))
}

fn formulate(problem: &Problem, grid: &Grid, epochs: usize) -> Result<Option<Formulation>> {
    let (state, span) = (grid.start(), Span::until(epochs));
    let sends = candidates(grid, &state, &span, MOST_SENDS).filter(|_| epochs <= MOST_EPOCHS).ok_or_else(|| {
        Error::unmet(format!(
            "the MILP would have over {MOST_SENDS} binaries, the limit; use fewer chunks, a longer epoch, or \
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
    let epoch = crate::base::units::Micros(grid.epoch);
    Error::unmet(format!("no schedule fits in {epochs} epochs of {epoch}; give a longer horizon, or none"))
}

/// The sends for the shortest horizon found, and whether one epoch less is proved too short.
/// `None` if the search was stopped before it found any. `enough` is feasible unless buffers are limited.
pub(super) fn shortest(
    problem: &Problem,
    grid: &Grid,
    floor: f64,
    enough: usize,
) -> Result<Option<(Vec<Send>, bool)>> {
    let longest = problem.options.horizon.unwrap_or(if problem.options.buffer_limit.is_some() {
        MOST_EPOCHS
    } else {
        enough
    });
    let mut epochs = ((floor / grid.epoch - NEGLIGIBLE).ceil() as usize).clamp(1, longest.max(1));
    let (mut failed, mut is_proved, mut step) = (0, true, 1);
    let mut best: Option<Vec<Send>> = None;
    loop {
        problem.options.progress.say(format_args!("solving the MILP for {epochs} epochs"));
        let formulation = formulate(problem, grid, epochs)?;
        match formulation
            .as_ref()
            .map(|f| super::solve(problem, &f.model, BUDGET).map(|answer| (f, answer)))
            .transpose()?
        {
            Some((formulation, Answer::Found(point))) => best = Some(formulation.chosen(&point)),
            _ if problem.stop.is_due() => return Ok(best.map(|sends| (sends, false))),
            answer => (failed, is_proved) = (epochs, !matches!(answer, Some((_, Answer::Undecided)))),
        }
        epochs = match best.as_ref().map(|sends| grid.last_arrival(sends)) {
            Some(known) if known <= failed + 1 => return Ok(best.map(|sends| (sends, is_proved))),
            Some(known)
                if problem
                    .options
                    .gap
                    .is_some_and(|gap| known as f64 * grid.epoch <= floor * (1.0 + gap)) =>
            {
                return Ok(best.map(|sends| (sends, false)));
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
