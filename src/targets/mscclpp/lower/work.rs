//! What GPUs have to do for a piece, in numbered steps, and where its values are kept.

use super::PlanOptions;
use crate::base::Rank;
use crate::model::{CollectiveKind, Piece};
use crate::targets::mscclpp::plan::{Buffer, OpName};

/// The most sources, and the most destinations, of one operation.
pub(super) const MAX_OPERANDS: usize = 10;
/// Of each type, the channels and the remote buffers of one block.
pub(super) const MAX_NAMED: usize = 16;

/// A GPU waits for its peers only between steps.
pub(super) type Step = u32;
/// When a GPU has launched.
pub(super) const START: Step = 0;
/// After every numbered step.
pub(super) const END: Step = Step::MAX - 1;
/// When the GPU's buffers are its own again.
pub(super) const AFTER_END: Step = Step::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Chunk {
    pub gpu: Rank,
    pub buffer: Buffer,
    pub index: usize,
}

/// An operation on data, before it has a block.
#[derive(Clone, Debug)]
pub(super) struct Task {
    pub gpu: Rank,
    pub step: Step,
    /// The block's threads meet between the phases of a step.
    pub phase: u32,
    pub name: OpName,
    pub sources: Vec<Chunk>,
    pub targets: Vec<Chunk>,
    /// The switch's group.
    pub group: Option<usize>,
}

impl Task {
    pub fn new(name: OpName, step: Step, phase: u32, sources: Vec<Chunk>, targets: Vec<Chunk>) -> Self {
        Self { gpu: sources[0].gpu, step, phase, name, sources, targets, group: None }
    }

    pub fn peers(&self) -> impl Iterator<Item = Rank> {
        self.sources.iter().chain(&self.targets).map(|chunk| chunk.gpu).filter(|&gpu| gpu != self.gpu)
    }
}

/// Before its step `due`, `to` has to know that `from` has done its step `sent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Need {
    pub from: Rank,
    pub to: Rank,
    pub sent: Step,
    pub due: Step,
}

#[derive(Default)]
pub(super) struct Work {
    pub tasks: Vec<Task>,
    pub needs: Vec<Need>,
}

/// The chunks of every GPU's buffers.
pub(super) struct Memory<'a> {
    pub options: &'a PlanOptions,
    chunks: usize,
    /// By GPU, how many are taken.
    pub scratch: Vec<usize>,
}

impl<'a> Memory<'a> {
    pub fn new(options: &'a PlanOptions, chunks: usize) -> Self {
        Self { options, chunks, scratch: vec![0; options.gpus] }
    }

    /// The chunks of the input and of the output.
    pub fn counts(&self) -> [usize; 2] {
        match self.options.kind {
            CollectiveKind::AllGather => [self.share(), self.chunks],
            CollectiveKind::ReduceScatter => [self.chunks, self.share()],
            _ => [self.chunks; 2],
        }
    }

    fn share(&self) -> usize {
        self.chunks / self.options.gpus
    }

    /// In place, only the larger buffer is named, since the executor mislocates the other for peers.
    pub fn input(&self, gpu: Rank, piece: Piece) -> Chunk {
        let index = piece.chunk.index();
        let (buffer, index) = match (self.options.kind, self.options.is_in_place) {
            (CollectiveKind::AllGather, true) => (Buffer::Output, index),
            (CollectiveKind::AllGather, false) => (Buffer::Input, index % self.share()),
            _ => (Buffer::Input, index),
        };
        Chunk { gpu, buffer, index }
    }

    pub fn output(&self, gpu: Rank, piece: Piece) -> Chunk {
        let index = match self.options.kind {
            _ if self.options.is_in_place => return self.input(gpu, piece),
            CollectiveKind::ReduceScatter => piece.chunk.index() % self.share(),
            CollectiveKind::AllToAll => {
                piece.origin.index() * self.share() + piece.chunk.index() % self.share()
            }
            _ => piece.chunk.index(),
        };
        Chunk { gpu, buffer: Buffer::Output, index }
    }

    /// No scratch is used twice in a call, so no sender waits for room.
    pub fn fresh(&mut self, gpu: Rank) -> Chunk {
        self.scratch[gpu.index()] += 1;
        Chunk { gpu, buffer: Buffer::Scratch, index: self.scratch[gpu.index()] - 1 }
    }
}
