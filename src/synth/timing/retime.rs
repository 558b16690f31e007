//! Timing transfers that were decided elsewhere: by another tool, or for another network.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::list::Scheduler;
use super::task_graph::{Hop, TaskGraph, TaskId, Timing};
use crate::base::{Bytes, Error, Rank, Result};
use crate::check;
use crate::model::{Collective, Contract, Op, Piece, Quotient, Schedule, Topology};
use crate::synth::network::edge::{Direction, Edge};
use crate::synth::network::route_cache::RouteCache;
use crate::synth::{Options, routing};

/// The best of list scheduling by `order`, most urgent first, and by the longest chain.
pub(crate) fn best_timing(
    graph: &TaskGraph,
    edges: &[Edge],
    ports: usize,
    order: Option<&[f64]>,
    options: &Options,
) -> Result<Timing> {
    let (scheduler, settings) =
        (Scheduler::new(graph, edges, ports, &options.stop), &options.settings.router);
    let passes =
        if graph.tasks.len() <= settings.max_transfers_to_refine { settings.final_passes } else { 0 };
    let from = |priority: &[f64]| scheduler.best_from(Direction::Forward, priority, passes, 0.0);
    let (given, by_levels) =
        rayon::join(|| order.map(from), || from(&scheduler.bottom_levels(Direction::Forward)));
    Ok(given.transpose()?.into_iter().fold(by_levels?, Timing::or_sooner))
}

/// The schedule of a graph over `routes`, timed by [`best_timing`].
pub(crate) fn timed(
    graph: &TaskGraph,
    routes: &RouteCache,
    order: Option<&[f64]>,
    collective: &Collective,
    chunks: usize,
    options: &Options,
) -> Result<Schedule> {
    let timing = best_timing(graph, &routes.edges, routes.network.capacities.len(), order, options)?;
    Ok(graph.to_schedule(&timing, &routes.edges, routes.network, collective, chunks))
}

/// Adds the transfers of `schedule`, each waiting for the data that it sends, with the time from its
/// start to the finish as its priority. Under a buffer limit it also waits for a slot at its relay.
pub(crate) fn add_transfers(
    graph: &mut TaskGraph,
    priority: &mut Vec<f64>,
    routes: &mut RouteCache,
    schedule: &Schedule,
    options: &Options,
) -> Result<()> {
    options.stop.check()?;
    let plain = schedule.plain()?;
    let schedule = plain.expanded();
    let finish = schedule.finish().0;
    let mut events: Vec<(f64, bool, usize)> = Vec::with_capacity(2 * schedule.transfers.len());
    for (index, transfer) in schedule.transfers.iter().enumerate() {
        events.extend([(transfer.departure(), true, index), (schedule.arrival(transfer).0, false, index)]);
    }
    events.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then((a.1, a.2).cmp(&(b.1, b.2))));
    let mut held = FxHashMap::<(Piece, Rank), Vec<TaskId>>::default();
    let mut tasks = vec![TaskId(0); schedule.transfers.len()];
    // By GPU: the pieces that it has taken in for others, and the hops that have passed them on.
    let mut relays = vec![(0usize, Vec::<TaskId>::new()); schedule.collective.gpus];
    for (count, (time, is_start, index)) in events.into_iter().enumerate() {
        options.stop.poll(count)?;
        let (transfer, route) = (&schedule.transfers[index], schedule.route(&schedule.transfers[index]));
        let limit_at = |gpu: Rank| {
            let limit = options.buffer_limit?;
            let Contract { sources, targets, .. } =
                schedule.collective.contract(transfer.piece, schedule.chunks);
            (sources.only()? != gpu && targets.only()? != gpu).then_some(limit)
        };
        if is_start {
            let (from, to) = (route.from, route.to);
            let edge = routes.direct(from, to).ok_or_else(|| no_route(from, to))?;
            let hop =
                Hop { piece: transfer.piece, op: transfer.op, edge, from, bytes: schedule.bytes(transfer) };
            let slot = limit_at(to).and_then(|limit| {
                let (taken, passed_on) = &mut relays[to.index()];
                *taken += 1;
                passed_on.get(taken.checked_sub(limit + 1)?)
            });
            tasks[index] =
                graph.push(hop, held.get(&(transfer.piece, from)).into_iter().flatten().chain(slot).copied());
            priority.push((finish - time).max(0.0));
        } else {
            let parts = held.entry((transfer.piece, route.to)).or_default();
            parts.truncate(if transfer.op == Op::Copy { 0 } else { parts.len() });
            parts.push(tasks[index]);
            relays[route.from.index()].1.extend(limit_at(route.from).map(|_| tasks[index]));
        }
    }
    Ok(())
}

fn no_route(from: Rank, to: Rank) -> Error {
    Error::unmet(format!("{from} sends to {to}, and no route joins them"))
}

/// The transfers of `schedule` on another network with the same ranks. The result is not checked: where
/// several GPUs compute one sum, it may be wrong.
pub(crate) fn on_network(
    schedule: &Schedule,
    topology: &Arc<Topology>,
    options: &Options,
) -> Result<Schedule> {
    let network = Quotient::trivial(topology);
    let (mut routes, mut graph, mut priority) = (RouteCache::new(&network), TaskGraph::default(), Vec::new());
    add_transfers(&mut graph, &mut priority, &mut routes, schedule, options)?;
    timed(&graph, &routes, Some(&priority), &schedule.collective, schedule.chunks(), options)
}

/// Messages of one chunk each: a sender, a receiver, and the earlier messages whose data it carries.
/// Each is sent as soon as those and the links allow. The result is for its figures: it names no chunks.
pub(crate) fn of_messages<'a>(
    messages: impl Iterator<Item = (Rank, Rank, &'a [u32])>,
    chunks: usize,
    topology: &Arc<Topology>,
    collective: &Collective,
    options: &Options,
) -> Result<Schedule> {
    let network = Quotient::trivial(topology);
    let (mut routes, mut graph) = (RouteCache::new(&network), TaskGraph::default());
    let bytes = collective.size.0 as f64 / chunks as f64;
    for (from, to, after) in messages {
        let edge = routes.direct(from, to).ok_or_else(|| no_route(from, to))?;
        graph.push(
            Hop { piece: Piece::default(), op: Op::Copy, edge, from, bytes },
            after.iter().copied().map(TaskId),
        );
    }
    timed(&graph, &routes, None, collective, chunks, options)
}

/// A checked allgather in which each chunk crosses the given pairs of GPUs, in that order.
pub(crate) fn of_trees(
    pairs: &[Vec<(Rank, Rank)>],
    topology: &Arc<Topology>,
    collective: &Collective,
    options: &Options,
) -> Result<Schedule> {
    let network = Quotient::trivial(topology);
    let mut routes = RouteCache::new(&network);
    let commodities = routing::commodities(collective, &network.action, pairs.len(), &[]);
    let trees = commodities.iter().map(|commodity| {
        let chunk = commodity.piece.chunk.index();
        let early = || Error::check(format!("a GPU sends a chunk of {} before it has it", commodity.root));
        routes.tree(commodity.root, Direction::Forward, pairs[chunk].iter().copied()).ok_or_else(early)
    });
    let graph = routing::task_graph(&commodities, &trees.collect::<Result<Vec<_>>>()?, None);
    let schedule = timed(&graph, &routes, None, collective, pairs.len(), options)?;
    check::schedule(&schedule).map(|()| schedule)
}

/// The same transfers for another size, timed again and checked.
pub(crate) fn resized(schedule: Schedule, size: Bytes, options: &Options) -> Result<Schedule> {
    let (own, topology) = (schedule.collective.clone(), schedule.topology.clone());
    if size == own.size {
        return Ok(schedule);
    }
    let collective = Collective { root: own.root, ..Collective::new(own.kind, own.gpus, size)? };
    let resized = on_network(&Schedule { collective, ..schedule }, &topology, options)?;
    let fault = |_| Error::unmet(format!("its sums hold only with the times that it has for {}", own.size));
    check::schedule(&resized).map(|()| resized).map_err(fault)
}
