//! Blocks that only send or only receive, and so keep to any schedule's times.
//!
//! Each takes its messages in the order of their arrival in the schedule. Every wait is for something
//! earlier in that one order, so nothing can deadlock at any depth of FIFO.

mod lanes;
mod terms;

use rayon::prelude::*;

pub(crate) use lanes::BlockAllocation;

use super::past_limit;
use super::traffic::{Event, Message, Traffic, receiving_steps};
use crate::base::{ChunkId, Rank, Result};
use crate::model::{Piece, Schedule, Transfer};
use crate::targets::msccl::{Block, Runtime};
use lanes::Load;

/// `schedule` is expanded.
pub(super) fn traffic<'a>(
    schedule: &'a Schedule,
    fit: &BlockAllocation,
    runtime: Runtime,
) -> Result<Traffic<'a>> {
    let latencies: Vec<f64> =
        schedule.routes.iter().map(|route| route.latency(&schedule.topology).0).collect();
    let arrival = |t: &Transfer| t.start.0 + t.duration.0 + latencies[t.route.index()];
    let mut order: Vec<(f64, usize)> = schedule.transfers.iter().map(arrival).zip(0..).collect();
    order.par_sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    let steps = receiving_steps(schedule, runtime);
    let mut connections = Connections::new(schedule, &steps, fit, runtime)?;
    let terms = terms::terms(schedule, &order);
    let mut traffic = Traffic::empty(&schedule.collective, fit.chunks(schedule), fit.local_blocks);
    for (arrival, index) in order {
        let transfer = &schedule.transfers[index];
        let route = schedule.route(transfer);
        for instance in 0..fit.instances {
            let chunk = ChunkId::new(transfer.piece.chunk.index() * fit.instances + instance);
            let (message, events) = (traffic.messages.len() as u32, &mut traffic.events);
            events[route.from.index()].push(Event { time: transfer.departure(), is_send: true, message });
            events[route.to.index()].push(Event { time: arrival, is_send: false, message });
            traffic.ends.push(arrival);
            traffic.messages.push(Message {
                piece: Piece { chunk, ..transfer.piece },
                op: transfer.op,
                start: transfer.start.0,
                turns: [message + 1; 2],
                blocks: connections.next_lane(transfer.route.index(), steps[index]),
                term: terms.get(&index).copied(),
                forward: None,
            });
        }
    }
    Ok(Traffic { blocks: connections.blocks, ..traffic })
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
