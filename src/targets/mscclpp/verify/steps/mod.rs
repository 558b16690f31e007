//! Operations taken apart into steps, each for one counter or one sum, with every id looked up.

mod build;

use std::ops::Range;

use super::layout::Layout;
use super::operands::Run;
use super::wiring::Counter;
use crate::targets::msccl::{Fault, FaultKind};
use crate::targets::mscclpp::plan::{Op, Plan};

/// In one operation, and so the most threads of a block that work on counters of their own.
pub(super) const MAX_SEMAPHORE_IDS: usize = 16;
/// A `Transfer`, whose sources and then targets are `Steps::runs[first..end]`.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    first: u32,
    first_target: u32,
    end: u32,
    pub cells: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// The block's threads meet.
    Meet,
    /// Having met, they wait for the other blocks of a barrier.
    Barrier {
        id: u32,
        blocks: u32,
    },
    /// A relaxed one makes no writes visible. With `flushes`, the thread waits for the host to read its puts.
    Give {
        counter: u32,
        thread: u8,
        is_relaxed: bool,
        flushes: bool,
    },
    Take {
        counter: u32,
        thread: u8,
        is_relaxed: bool,
    },
    /// By all the block's threads.
    Move(Sum),
    /// By the host, at some time after one thread has queued it.
    Queue {
        counter: u32,
        thread: u8,
        put: Sum,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub action: Action,
    /// The position of its operation in the block, and in the body if that is a pipeline.
    site: (u8, Option<u8>),
}

pub(super) struct BlockSteps {
    pub gpu: usize,
    pub id: usize,
    pub steps: Range<usize>,
}

pub(super) struct Steps<'a> {
    pub plan: &'a Plan,
    pub counters: &'a [Counter],
    pub layout: Layout,
    pub blocks: Vec<BlockSteps>,
    pub all: Vec<Step>,
    runs: Vec<Run>,
    scratch_has_packets: Vec<Option<bool>>,
}

impl Steps<'_> {
    pub fn sources(&self, sum: Sum) -> &[Run] {
        &self.runs[sum.first as usize..sum.first_target as usize]
    }

    pub fn targets(&self, sum: Sum) -> &[Run] {
        &self.runs[sum.first_target as usize..sum.end as usize]
    }

    pub fn has_packets(&self, rank: usize) -> bool {
        self.scratch_has_packets[rank] == Some(true)
    }

    pub fn block_of(&self, step: usize) -> &BlockSteps {
        &self.blocks[self.blocks.partition_point(|block| block.steps.end <= step)]
    }

    /// A fault of the operation that `step` belongs to. `predicate` follows its name.
    pub fn fault(&self, step: usize, kind: FaultKind, predicate: impl ToString) -> Fault {
        let block = self.block_of(step);
        let ops = &self.plan.gpus[block.gpu].threadblocks[block.id].ops;
        at_site(ops, self.all[step].site, Fault::new(kind, predicate)).on_gpu(block.gpu).in_block(block.id)
    }

    /// For a message about another step.
    pub fn describe(&self, step: usize) -> String {
        let (&BlockSteps { gpu, id, .. }, site) = (self.block_of(step), self.all[step].site);
        format!(
            "{} at gpu {gpu} tb {id} step {}",
            name(&self.plan.gpus[gpu].threadblocks[id].ops, site),
            site.0
        )
    }
}

fn name(ops: &[Op], (outer, inner): (u8, Option<u8>)) -> String {
    let op = &ops[usize::from(outer)];
    match inner {
        None => format!("`{}`", op.name),
        Some(inner) => format!("`{}` (operation {inner} of the pipeline)", op.ops[usize::from(inner)].name),
    }
}

fn at_site(ops: &[Op], site: (u8, Option<u8>), fault: Fault) -> Fault {
    Fault { message: format!("{} {}", name(ops, site), fault.message), ..fault }.at_step(site.0.into())
}
