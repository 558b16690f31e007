//! The transfers of a schedule as messages between thread blocks.

use ordered_float::OrderedFloat;
use rustc_hash::FxHashMap;

use crate::base::Rank;
use crate::model::{Collective, Op, Piece, Schedule, Transfer};
use crate::targets::msccl::{Block, Runtime};

#[derive(Clone, Copy, Debug)]
pub(super) struct Message {
    pub piece: Piece,
    pub op: Op,
    pub start: f64,
    /// Of the send and of the receive. Every block takes its steps by their turns, which count from 1.
    pub turns: [u32; 2],
    /// The sending block and the receiving one.
    pub blocks: [u16; 2],
    /// Only in a sum that several ranks compute.
    pub term: Option<Term>,
    /// Only if the step that receives it also sends the next message, which then has no event for that.
    pub forward: Option<Forward>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Forward {
    AndKeep,
    /// A partial sum, for which the GPU has no other use.
    Only,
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
    /// Blocks that copy a rank's own share. Without any, the block that sends a chunk of it does.
    pub local_blocks: usize,
    pub messages: Vec<Message>,
    /// By turn, when its message has arrived. Without these, the turns are the times.
    pub ends: Vec<f64>,
    /// By GPU, unsorted.
    pub events: Vec<Vec<Event>>,
    /// By GPU, without steps.
    pub blocks: Vec<Vec<Block>>,
}

impl<'a> Traffic<'a> {
    pub fn empty(collective: &'a Collective, chunks: usize, local_blocks: usize) -> Self {
        let (events, blocks) = (vec![Vec::new(); collective.gpus], vec![Vec::new(); collective.gpus]);
        Self { collective, chunks, local_blocks, messages: Vec::new(), ends: vec![0.0], events, blocks }
    }

    pub fn end(&self, turn: u32) -> f64 {
        self.ends.get(turn as usize).copied().unwrap_or(turn.into())
    }
}

/// By transfer, the steps that it takes in the block that receives it. Without fused steps a reduction
/// is a receive and an addition in scratch, and the last one of a result is followed by a copy to the output.
pub(super) fn receiving_steps(schedule: &Schedule, runtime: Runtime) -> Vec<u8> {
    let is_split = |transfer: &Transfer| transfer.op == Op::Reduce && !runtime.runs_fused_steps();
    let mut steps: Vec<u8> = schedule.transfers.iter().map(|t| 1 + u8::from(is_split(t))).collect();
    if steps.contains(&2) {
        let mut last = FxHashMap::default();
        for (index, transfer) in schedule.transfers.iter().enumerate() {
            let to = schedule.route(transfer).to;
            if schedule.collective.contract(transfer.piece, schedule.chunks).targets.only().unwrap_or(to)
                == to
            {
                let arrival = (OrderedFloat(schedule.arrival(transfer).0), index);
                let latest = last.entry((transfer.piece, to)).or_insert(arrival);
                *latest = arrival.max(*latest);
            }
        }
        last.into_values().for_each(|(_, index)| steps[index] += steps[index] - 1);
    }
    steps
}
