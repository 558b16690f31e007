//! From sends on a grid to a schedule in exact times, so that rounding to epochs costs nothing.

use rustc_hash::FxHashMap;

use super::grid::{Grid, Send};
use crate::base::{Rank, Result};
use crate::model::{Piece, Schedule};
use crate::synth::Stage;
use crate::synth::driver::Search;
use crate::synth::network::edge::{Direction, EdgeId};
use crate::synth::problem::Problem;
use crate::synth::routing::{self, Branch, Commodity, FlowKind, Routing, Tree};
use crate::synth::timing::list::Scheduler;

/// The sends of one model, each with its start in that model's direction of time.
pub(super) struct Phase<'a> {
    pub grid: Grid<'a>,
    pub sends: Vec<(Send, f64)>,
}

impl Phase<'_> {
    /// The trees, without the sends that lead to no GPU in need.
    fn trees(&self) -> Vec<Tree> {
        let mut sends = self.sends.clone();
        sends.sort_by(|a, b| a.0.commodity.cmp(&b.0.commodity).then(a.1.total_cmp(&b.1)));
        let mut trees = vec![Tree::new(); self.grid.commodities.len()];
        for own in sends.chunk_by(|a, b| a.0.commodity == b.0.commodity) {
            let mut useful: Vec<&Send> = own.iter().map(|(send, _)| send).collect();
            if let Some(end) = self.grid.commodities[own[0].0.commodity].terminal() {
                let into = |gpu: Rank| own.iter().map(|(send, _)| send).find(|send| send.head == gpu);
                useful = std::iter::successors(into(end), |send| into(send.tail)).collect();
                useful.reverse();
            }
            let places: FxHashMap<Rank, u32> = useful.iter().map(|send| send.head).zip(0..).collect();
            let branch = |send: &&Send| Branch {
                parent: places.get(&send.tail).copied(),
                sender: if self.grid.direction == Direction::Forward { send.tail } else { send.head },
                edge: send.edge,
            };
            trees[own[0].0.commodity] = useful.iter().map(branch).collect();
        }
        trees
    }
}

/// Solves the reductions and the rest apart, and offers the result. `solve` is given a phase's grid, the
/// guess's trees for it, and its part of the whole time.
pub(super) fn solve_phases(
    search: &mut Search,
    (guess, span): (&Routing, f64),
    stage: Stage,
    solve: impl Fn(&Grid, &[Tree], f64) -> Result<Vec<Send>>,
) -> Result<()> {
    let (problem, parts) = (search.problem, guess.phases());
    let (mut phases, part) = (Vec::new(), 1.0 / parts.len() as f64);
    for (commodities, trees) in &parts {
        let grid = Grid::new(
            &guess.overlay,
            commodities,
            problem.options.epoch,
            (span * part, problem.settings.models.epochs),
        )?;
        let sends = solve(&grid, trees, part)?.into_iter().map(|send| (send, send.epoch as f64 * grid.epoch));
        phases.push(Phase { grid, sends: sends.collect() });
    }
    search.offer(realize(problem, guess.chunks, &phases)?, stage).map(drop)
}

/// An allreduce has two phases, with the same pieces in the same order.
pub(super) fn realize(problem: &Problem, chunks: usize, phases: &[Phase]) -> Result<Schedule> {
    let mut starts = FxHashMap::<(Piece, bool, EdgeId), f64>::default();
    let mut routed: Vec<(usize, Commodity, Tree)> = Vec::new();
    let mut offset = 0.0;
    for phase in phases {
        let Grid { commodities, direction, epoch, .. } = phase.grid;
        let end =
            |(send, start): &(Send, f64)| start + (phase.grid.arrival(send) - send.epoch) as f64 * epoch;
        let length = phase.sends.iter().map(end).fold(0.0, f64::max);
        for timed in &phase.sends {
            let start = if direction == Direction::Forward { timed.1 } else { length - end(timed) };
            let commodity = &commodities[timed.0.commodity];
            starts
                .insert((commodity.piece, commodity.kind == FlowKind::Reduce, timed.0.edge), offset + start);
        }
        routed.extend(
            phase.trees().into_iter().enumerate().map(|(index, tree)| (index, commodities[index], tree)),
        );
        offset += length;
    }
    // Relays give out their slots in this order.
    let departure = |(_, commodity, tree): &(usize, Commodity, Tree)| {
        let times = tree.iter().filter_map(|branch| starts.get(&(commodity.piece, false, branch.edge)));
        commodity.terminal().map(|_| times.copied().fold(f64::INFINITY, f64::min).to_bits())
    };
    routed.sort_by_cached_key(|entry| (departure(entry), entry.0));
    let (commodities, trees): (Vec<_>, Vec<_>) =
        routed.into_iter().map(|(_, commodity, tree)| (commodity, tree)).unzip();
    let graph = routing::task_graph(&commodities, &trees, problem.options.buffer_limit);
    let priority = graph.tasks.iter().map(|task| {
        let start =
            task.and_then(|hop| starts.get(&(hop.piece, hop.op == crate::model::Op::Reduce, hop.edge)));
        (offset - start.unwrap_or(&0.0)).max(0.0)
    });
    let priority: Vec<f64> = priority.collect();
    let (edges, network, stop) = (&phases[0].grid.overlay.edges, problem.plain(), problem.stop.with_grace());
    let scheduler = Scheduler::new(&graph, edges, network.capacities.len(), &stop);
    let passes = problem.settings.models.timing_passes;
    let refined = scheduler.best_from(Direction::Forward, &priority, passes, problem.bound.time.0)?;
    let timing = scheduler.serial_pass(Direction::Forward, &priority)?.or_sooner(refined);
    Ok(graph.to_schedule(&timing, edges, network, problem.collective, chunks))
}
