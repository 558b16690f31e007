//! The MILP on the last epochs of a schedule: keep what starts before them, and ask for one epoch less.

use rustc_hash::FxHashMap;

use super::grid::{Grid, NEGLIGIBLE, Send, State};
use super::model::{Formulation, Span, candidates};
use super::realize::{Phase, realize};
use crate::base::error::Result;
use crate::model::collective::Pattern;
use crate::model::schedule::Schedule;
use crate::solver::{Answer, Budget, Goal};
use crate::synth::incumbents::{Entry, Standings};
use crate::synth::network::edge::{Direction, EdgeId};
use crate::synth::network::overlay::{Overlay, Width};
use crate::synth::problem::Problem;
use crate::synth::{Stage, routing};

/// Small enough for CBC to answer in a fraction of a second.
const MOST_SENDS: usize = 1200;
const MOST_TRANSFERS: u64 = 4000;
const BUDGET: Budget = Budget { nodes: 30, goal: Goal::Feasible };
const USUAL_EPOCHS: usize = 256;
const LONGEST_WINDOW: usize = 32;
const MOST_GAINS: usize = 3;

pub(crate) fn improve_window(problem: &Problem, standings: &mut Standings) -> Result<()> {
    let is_one_phase = problem.collective.kind.pattern() != Pattern::CombineAndSpread;
    for _ in 0..MOST_GAINS {
        let is_worth_it = |best: &&Entry| is_one_phase && best.schedule.transfer_count() <= MOST_TRANSFERS;
        let Some(best) = standings.best().filter(is_worth_it).filter(|_| !standings.is_settled()) else {
            break;
        };
        let Some(schedule) = shorten(problem, &best.schedule.expanded(), standings.bound.time.0)? else {
            break;
        };
        if !standings.enter(Entry::new(problem, schedule, Stage::Milp)) {
            break;
        }
    }
    Ok(())
}

fn shorten(problem: &Problem, schedule: &Schedule, bound: f64) -> Result<Option<Schedule>> {
    let mut overlay = Overlay::clone(&problem.overlay_of(Width::USUAL, false));
    let edges: Vec<EdgeId> =
        schedule.routes.iter().map(|route| overlay.include(problem.plain(), route)).collect();
    let commodities = routing::commodities(problem.collective, &problem.plain().action, schedule.chunks, &[]);
    let finish = schedule.finish().0;
    let grid = Grid::new(&overlay, &commodities, problem.options.epoch, (finish, USUAL_EPOCHS))?;
    if finish - grid.epoch * (1.0 - NEGLIGIBLE) < bound {
        return Ok(None);
    }
    let known = sends_of(schedule, &grid, &edges);
    let whole = (finish / grid.epoch).ceil() as usize;
    let mut widest = None;
    for epochs in 2..=whole.min(LONGEST_WINDOW) {
        let opens = (finish - (epochs as f64 + NEGLIGIBLE / 2.0) * grid.epoch).max(0.0);
        let (state, span) = (state_at(&grid, &known, opens), Span::until(epochs - 1));
        let Some(sends) = candidates(&grid, &state, &span, MOST_SENDS) else { break };
        widest = Some((opens, state, span, sends));
    }
    let Some((opens, state, span, sends)) = widest else { return Ok(None) };
    let Some(window) = Formulation::new(&grid, &state, &span, sends, |send| grid.arrival(send) as f64) else {
        return Ok(None);
    };
    problem.options.progress.say("solving the MILP on the last epochs");
    let Answer::Found(point) = super::solve(problem, &window.model, BUDGET)? else { return Ok(None) };
    let kept = known.iter().filter(|timed| timed.start < opens).map(|timed| (timed.send, timed.start));
    let new = window.chosen(&point).into_iter().map(|send| (send, opens + send.epoch as f64 * grid.epoch));
    Ok(realize(problem, schedule.chunks, &[Phase { grid, sends: kept.chain(new).collect() }]))
}

/// A transfer, with times in the grid's direction.
struct Timed {
    send: Send,
    start: f64,
    duration: f64,
}

fn sends_of(schedule: &Schedule, grid: &Grid, edges: &[EdgeId]) -> Vec<Timed> {
    let by_piece: FxHashMap<_, usize> =
        grid.commodities.iter().map(|commodity| commodity.piece).zip(0..).collect();
    let finish = schedule.finish();
    let sends = schedule.transfers.iter().filter_map(|transfer| {
        let route = schedule.route(transfer);
        let (tail, head, start) = match grid.direction {
            Direction::Forward => (route.from, route.to, transfer.start),
            Direction::Backward => (route.to, route.from, finish - schedule.arrival(transfer)),
        };
        let (commodity, edge) = (*by_piece.get(&transfer.piece)?, edges[transfer.route.index()]);
        Some(Timed {
            send: Send { commodity, tail, head, edge, epoch: 0 },
            start: start.0,
            duration: transfer.duration.0,
        })
    });
    sends.collect()
}

/// The state on a grid whose first epoch begins at `opens`.
fn state_at(grid: &Grid, known: &[Timed], opens: f64) -> State {
    let mut state = grid.start();
    let epochs_until = |time: f64| ((time - opens) / grid.epoch - NEGLIGIBLE).ceil().max(0.0) as usize;
    for Timed { send, start, duration } in known.iter().filter(|timed| timed.start < opens) {
        let edge = grid.overlay.edge(send.edge);
        state.ready[[send.commodity, send.head.index()]] =
            Some(epochs_until(start + duration + edge.latency));
        for passage in &edge.passages {
            let part = grid.commodities[send.commodity].bytes * passage.share / duration;
            for epoch in 0..epochs_until(start + duration) {
                *state.taken.entry((passage.port, epoch)).or_default() += part;
            }
        }
    }
    state
}
