//! The MILP on the last epochs of a schedule: keep what starts before them, and ask for one epoch less.

use rustc_hash::FxHashMap;

use super::grid::{Grid, NEGLIGIBLE, Send, State};
use super::model::{Formulation, Span, candidates};
use super::realize::{Phase, realize};
use crate::base::Result;
use crate::model::{Pattern, Schedule};
use crate::solver::{Answer, Budget, Termination};
use crate::synth::driver::Search;
use crate::synth::network::edge::{Direction, EdgeId};
use crate::synth::network::overlay::Overlay;
use crate::synth::problem::Problem;
use crate::synth::strategies::{Strategy, TOO_LARGE, skip_solver};
use crate::synth::{Stage, routing};

pub(crate) struct Window;

impl Strategy for Window {
    fn name(&self) -> &'static str {
        "window-milp"
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        let (problem, settings) = (search.problem, search.problem.settings);
        let is_large = search
            .best()
            .is_some_and(|best| best.schedule.transfer_count() > settings.models.max_window_transfers);
        skip_solver(search)
            .or((problem.collective.kind.pattern() == Pattern::AllReduce)
                .then_some("an allreduce is two models"))
            .or(is_large.then_some(TOO_LARGE))
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        for _ in 0..search.problem.settings.models.window_gains {
            let Some(best) = search.best().filter(|_| !search.is_settled()) else { break };
            let Some(schedule) = shorten(search.problem, &best.schedule.expanded(), search.bound.time.0)?
            else {
                break;
            };
            if !search.offer(schedule, Stage::Milp)? {
                break;
            }
        }
        Ok(())
    }
}

fn shorten(problem: &Problem, schedule: &Schedule, bound: f64) -> Result<Option<Schedule>> {
    let settings = &problem.settings.models;
    problem.stop.check()?;
    let mut overlay = Overlay::clone(&*problem.overlay_of(problem.usual_peers(), false, problem.stop)?);
    let edges: Vec<EdgeId> =
        schedule.routes.iter().map(|route| overlay.include(problem.plain(), route)).collect();
    let commodities = routing::commodities(problem.collective, &problem.plain().action, schedule.chunks, &[]);
    let finish = schedule.finish().0;
    let grid = Grid::new(&overlay, &commodities, problem.options.epoch, (finish, settings.window_grid))?;
    if finish - grid.epoch * (1.0 - NEGLIGIBLE) < bound {
        return Ok(None);
    }
    let known = sends_of(schedule, &grid, &edges);
    let whole = (finish / grid.epoch).ceil() as usize;
    let mut widest = None;
    for epochs in 2..=whole.min(settings.window_epochs) {
        let opens = (finish - (epochs as f64 + NEGLIGIBLE / 2.0) * grid.epoch).max(0.0);
        let (state, span) = (state_at(&grid, &known, opens), Span::until(epochs - 1));
        let Some(sends) = candidates(&grid, &state, &span, settings.quick_binaries) else { break };
        widest = Some((opens, state, span, sends));
    }
    let Some((opens, state, span, sends)) = widest else { return Ok(None) };
    let Some(window) = Formulation::new(&grid, &state, &span, sends, |send| grid.arrival(send) as f64) else {
        return Ok(None);
    };
    problem.options.progress.say("solving the MILP on the last epochs");
    let Answer::Found(point) = problem
        .solve(&window.model, Budget { nodes: settings.window_nodes, termination: Termination::Feasible })?
    else {
        return Ok(None);
    };
    let kept = known.iter().filter(|timed| timed.start < opens).map(|timed| (timed.send, timed.start));
    let new = window.chosen(&point).into_iter().map(|send| (send, opens + send.epoch as f64 * grid.epoch));
    realize(problem, schedule.chunks, &[Phase { grid, sends: kept.chain(new).collect() }]).map(Some)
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
        for usage in &edge.uses {
            let part = grid.commodities[send.commodity].bytes * usage.share / duration;
            for epoch in 0..epochs_until(start + duration) {
                *state.taken.entry((usage.port, epoch)).or_default() += part;
            }
        }
    }
    state
}
