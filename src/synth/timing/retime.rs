//! Timing transfers that were decided elsewhere: by another tool, or for another network.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::list::{Effort, Scheduler};
use super::task_graph::{Hop, Plan, TaskId, Timing};
use crate::base::error::{Error, Result};
use crate::base::ids::Rank;
use crate::base::stop::Stop;
use crate::base::units::Bytes;
use crate::model::collective::{Collective, Piece};
use crate::model::schedule::{Op, Schedule};
use crate::model::topology::Topology;
use crate::model::topology::symmetry::Quotient;
use crate::synth::network::edge::{Direction, Edge};
use crate::synth::network::route_cache::Ways;
use crate::synth::routing;
use crate::targets::msccl::DataFlow;

/// Larger plans get a single pass of each kind.
const MOST_TASKS_TO_REFINE: usize = 50_000;

/// The best of list scheduling by `order`, most urgent first, and by the longest chain.
pub(crate) fn best_timing(plan: &Plan, edges: &[Edge], ports: usize, order: Option<&[f64]>) -> Timing {
    let scheduler = Scheduler::new(plan, edges, ports);
    let passes = if plan.tasks.len() <= MOST_TASKS_TO_REFINE { 4 } else { 0 };
    let effort = Effort { passes, enough: 0.0, stop: &Stop::default() };
    let given = || order.map(|order| scheduler.best_from(Direction::Forward, order, effort));
    let (given, by_chains) = rayon::join(given, || scheduler.best(Direction::Forward, effort));
    given.into_iter().fold(by_chains, Timing::or_sooner)
}

/// Adds the transfers of `schedule`, each waiting for the data that it sends, with the time from its
/// start to the finish as its urgency.
pub(crate) fn add_transfers(
    plan: &mut Plan,
    urgency: &mut Vec<f64>,
    ways: &mut Ways,
    schedule: &Schedule,
) -> Result<()> {
    let schedule = schedule.expanded();
    let finish = schedule.finish().0;
    let mut events: Vec<(f64, bool, usize)> = Vec::with_capacity(2 * schedule.transfers.len());
    for (index, transfer) in schedule.transfers.iter().enumerate() {
        events.extend([(transfer.departure(), true, index), (schedule.arrival(transfer).0, false, index)]);
    }
    events.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then((a.1, a.2).cmp(&(b.1, b.2))));
    let mut held = FxHashMap::<(Piece, Rank), Vec<TaskId>>::default();
    let mut tasks = vec![TaskId(0); schedule.transfers.len()];
    for (time, is_start, index) in events {
        let (transfer, route) = (&schedule.transfers[index], schedule.route(&schedule.transfers[index]));
        if is_start {
            let (from, to) = (route.from, route.to);
            let edge = ways.direct(from, to).ok_or_else(|| no_route(from, to))?;
            let hop =
                Hop { piece: transfer.piece, op: transfer.op, edge, from, bytes: schedule.bytes(transfer) };
            tasks[index] =
                plan.push(hop, held.get(&(transfer.piece, route.from)).into_iter().flatten().copied());
            urgency.push((finish - time).max(0.0));
        } else {
            let parts = held.entry((transfer.piece, route.to)).or_default();
            parts.truncate(if transfer.op == Op::Copy { 0 } else { parts.len() });
            parts.push(tasks[index]);
        }
    }
    Ok(())
}

fn no_route(from: Rank, to: Rank) -> Error {
    Error::unmet(format!("{from} sends to {to}, and no route joins them"))
}

/// The transfers of `schedule` on another network with the same ranks. The result is for its figures:
/// where several GPUs compute one sum it need not pass the checker.
pub(crate) fn on_network(schedule: &Schedule, topology: &Arc<Topology>) -> Result<Schedule> {
    let network = Quotient::trivial(topology);
    let (mut ways, mut plan, mut urgency) = (Ways::new(&network), Plan::default(), Vec::new());
    add_transfers(&mut plan, &mut urgency, &mut ways, schedule)?;
    let timing = best_timing(&plan, &ways.edges, network.capacities.len(), Some(&urgency));
    Ok(plan.to_schedule(&timing, &ways.edges, &network, &schedule.collective, schedule.chunks))
}

/// A program's messages, each sent as soon as its data and the links allow. The result is for its
/// figures: its transfers name no chunks.
pub(crate) fn of_program(
    flow: &DataFlow,
    topology: &Arc<Topology>,
    collective: &Collective,
) -> Result<Schedule> {
    let network = Quotient::trivial(topology);
    let (mut ways, mut plan) = (Ways::new(&network), Plan::default());
    let bytes = collective.size.0 as f64 / flow.chunks as f64;
    for message in &flow.messages {
        let edge = ways.direct(message.from, message.to).ok_or_else(|| no_route(message.from, message.to))?;
        let hop = Hop { piece: Piece::default(), op: Op::Copy, edge, from: message.from, bytes };
        plan.push(hop, message.after.iter().map(|&earlier| TaskId(earlier)));
    }
    let timing = best_timing(&plan, &ways.edges, network.capacities.len(), None);
    Ok(plan.to_schedule(&timing, &ways.edges, &network, collective, flow.chunks))
}

/// A checked allgather in which each chunk crosses the given pairs of GPUs, in that order.
pub(crate) fn of_trees(
    pairs: &[Vec<(Rank, Rank)>],
    topology: &Arc<Topology>,
    collective: &Collective,
) -> Result<Schedule> {
    let network = Quotient::trivial(topology);
    let mut ways = Ways::new(&network);
    let commodities = routing::commodities(collective, &network.action, pairs.len(), &[]);
    let trees = commodities.iter().map(|commodity| {
        let chunk = commodity.piece.chunk.index();
        let early = || Error::check(format!("a GPU sends a chunk of {} before it has it", commodity.root));
        ways.tree(commodity.root, Direction::Forward, pairs[chunk].iter().copied()).ok_or_else(early)
    });
    let plan = routing::plan(&commodities, &trees.collect::<Result<Vec<_>>>()?, None);
    let timing = best_timing(&plan, &ways.edges, network.capacities.len(), None);
    let schedule = plan.to_schedule(&timing, &ways.edges, &network, collective, pairs.len());
    crate::check::schedule(&schedule).map(|()| schedule)
}

impl Schedule {
    /// The same transfers for another size, timed again and checked.
    pub(crate) fn resized(self, size: Bytes) -> Result<Self> {
        if size == self.collective.size {
            return Ok(self);
        }
        let collective = Collective {
            root: self.collective.root,
            ..Collective::new(self.collective.kind, self.collective.gpus, size)?
        };
        let resized = on_network(&Self { collective, ..self.clone() }, &self.topology)?;
        let own = self.collective.size;
        crate::check::schedule(&resized)
            .map(|()| resized)
            .map_err(|_| Error::unmet(format!("its sums hold only with the times that it has for {own}")))
    }
}
