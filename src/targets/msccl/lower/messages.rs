//! The transfers of a schedule as messages on lanes, in the order of their arrival.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::lanes::{BlockAllocation, Load, receiving_steps};
use super::past_limit;
use crate::base::{ChunkId, Rank, Result};
use crate::model::{Collective, Op, Piece, Schedule, Transfer};
use crate::targets::msccl::{Block, Runtime};

/// Its index in [`Traffic::messages`] is its place in the order that all blocks follow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Message {
    pub piece: Piece,
    pub op: Op,
    pub start: f64,
    pub arrival: f64,
    /// The sending block and the receiving one.
    pub blocks: [u16; 2],
    /// Only in a sum that several ranks compute.
    pub term: Option<Term>,
}

/// Where a message belongs in the one order of additions that all ranks follow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    /// The lowest rank that has gone into the value sent. Terms are added in this order.
    pub lowest_rank: Rank,
    /// Whether the receiver then has all terms of a partial sum that some GPU sends. It has to add them
    /// up before any later term, as that GPU does, even if it sends nothing itself.
    pub completes_sum: bool,
}

/// A GPU's part in a message.
#[derive(Clone, Copy, Debug)]
pub(super) struct Event {
    pub time: f64,
    pub is_send: bool,
    pub message: u32,
}

pub(super) struct Traffic<'a> {
    pub collective: &'a Collective,
    pub chunks: usize,
    pub local_blocks: usize,
    pub messages: Vec<Message>,
    /// By GPU, unsorted.
    pub events: Vec<Vec<Event>>,
    /// By GPU, without steps.
    pub blocks: Vec<Vec<Block>>,
}

impl<'a> Traffic<'a> {
    /// `schedule` is expanded.
    pub fn new(schedule: &'a Schedule, fit: &BlockAllocation, runtime: Runtime) -> Result<Self> {
        let gpus = schedule.collective.gpus;
        let latencies: Vec<f64> =
            schedule.routes.iter().map(|route| route.latency(&schedule.topology).0).collect();
        let arrival = |t: &Transfer| t.start.0 + t.duration.0 + latencies[t.route.index()];
        let mut order: Vec<(f64, usize)> = schedule.transfers.iter().map(arrival).zip(0..).collect();
        order.par_sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let steps = receiving_steps(schedule, runtime);
        let mut connections = Connections::new(schedule, &steps, fit, runtime)?;
        let terms = terms(schedule, &order);
        let mut messages = Vec::with_capacity(order.len() * fit.instances);
        let mut events = vec![Vec::new(); gpus];
        for (arrival, index) in order {
            let transfer = &schedule.transfers[index];
            let route = schedule.route(transfer);
            for instance in 0..fit.instances {
                let chunk = ChunkId::new(transfer.piece.chunk.index() * fit.instances + instance);
                let message = messages.len() as u32;
                events[route.from.index()].push(Event { time: transfer.departure(), is_send: true, message });
                events[route.to.index()].push(Event { time: arrival, is_send: false, message });
                messages.push(Message {
                    piece: Piece { chunk, ..transfer.piece },
                    op: transfer.op,
                    start: transfer.start.0,
                    arrival,
                    blocks: connections.next_lane(transfer.route.index(), steps[index]),
                    term: terms.get(&index).copied(),
                });
            }
        }
        let (collective, chunks, blocks) = (&schedule.collective, fit.chunks(schedule), connections.blocks);
        Ok(Self { collective, chunks, local_blocks: fit.local_blocks, messages, events, blocks })
    }
}

/// For the transfers of pieces with more reductions than a tree has. A partial sum is known by its
/// lowest rank and its number of ranks.
fn terms(schedule: &Schedule, by_arrival: &[(f64, usize)]) -> FxHashMap<usize, Term> {
    let mut reductions = vec![0; schedule.chunks];
    for transfer in schedule.transfers.iter().filter(|transfer| transfer.op == Op::Reduce) {
        reductions[transfer.piece.chunk.index()] += 1;
    }
    let is_repeated =
        |index: usize| reductions[schedule.transfers[index].piece.chunk.index()] >= schedule.collective.gpus;
    let mut events = Vec::new();
    for &(arrival, index) in by_arrival.iter().filter(|entry| is_repeated(entry.1)) {
        events.extend([(schedule.transfers[index].departure(), true, index), (arrival, false, index)]);
    }
    events.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    let (mut held, mut carried) = (FxHashMap::default(), FxHashMap::default());
    let (mut sent, mut arrivals) = (FxHashSet::default(), Vec::new());
    for (_, is_send, index) in events {
        let transfer @ &Transfer { piece, op, .. } = &schedule.transfers[index];
        let gpu = if is_send { schedule.route(transfer).from } else { schedule.route(transfer).to };
        let own: &mut (Rank, usize) = held.entry((piece, gpu)).or_insert((gpu, 1));
        let term = *carried.entry(index).or_insert(*own);
        if is_send {
            sent.insert((piece, term));
        } else {
            *own = if op == Op::Copy { term } else { (own.0.min(term.0), own.1.saturating_add(term.1)) };
            arrivals.push((index, term.0, (piece, *own)));
        }
    }
    let term = |(index, lowest_rank, sum)| (index, Term { lowest_rank, completes_sum: sent.contains(&sum) });
    arrivals.into_iter().map(term).collect()
}

struct Connections {
    /// By route, its pair of GPUs.
    pairs: Vec<usize>,
    /// By pair, each lane's two blocks and its steps so far.
    lanes: Vec<Vec<([u16; 2], usize)>>,
    blocks: Vec<Vec<Block>>,
}

impl Connections {
    fn new(schedule: &Schedule, steps: &[u8], fit: &BlockAllocation, runtime: Runtime) -> Result<Self> {
        let mut ends: Vec<(Rank, Rank)> =
            schedule.routes.iter().map(|route| (route.from, route.to)).collect();
        ends.sort_unstable();
        ends.dedup();
        let pairs: Vec<usize> =
            schedule.routes.iter().map(|r| ends.partition_point(|&e| e < (r.from, r.to))).collect();
        let mut loads = vec![Load::default(); ends.len()];
        schedule.transfers.iter().zip(steps).for_each(|(t, &steps)| loads[pairs[t.route.index()]].add(steps));
        let mut blocks = vec![Vec::new(); schedule.collective.gpus];
        // By GPU and channel, its sending blocks and its receiving ones.
        let mut crowds = vec![vec![[0; 2]; runtime.max_channels()]; blocks.len()];
        let mut lanes = Vec::new();
        for (&(from, to), load) in ends.iter().zip(loads) {
            let mut own = Vec::new();
            let mut channels = 0..runtime.max_channels();
            for _ in 0..fit.lanes(load) {
                let has_room = |&channel: &usize| {
                    crowds[from.index()][channel][0].max(crowds[to.index()][channel][1])
                        < Runtime::MAX_PEERS_PER_CHANNEL
                };
                let full = || past_limit("a connection needs more channels", runtime.max_channels(), runtime);
                let channel = channels.find(has_room).ok_or_else(full)?;
                crowds[from.index()][channel][0] += 1;
                crowds[to.index()][channel][1] += 1;
                own.push(([from, to].map(|gpu| blocks[gpu.index()].len() as u16), 0));
                blocks[from.index()].push(Block { send: Some(to), channel, ..Block::default() });
                blocks[to.index()].push(Block { receive: Some(from), channel, ..Block::default() });
            }
            lanes.push(own);
        }
        Ok(Self { pairs, lanes, blocks })
    }

    fn next_lane(&mut self, route: usize, more: u8) -> [u16; 2] {
        let lane = self.lanes[self.pairs[route]].iter_mut().min_by_key(|lane| lane.1);
        lane.map_or([0; 2], |(blocks, steps)| {
            *steps += usize::from(more);
            *blocks
        })
    }
}
