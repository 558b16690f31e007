//! A call's buffers: their sizes, how they alias, and what the output must hold.

use std::ops::Range;

use super::steps::operands;
use super::{Fault, FaultKind};
use crate::model::CollectiveKind::{self, *};
use crate::targets::msccl::{Buffer, Location, Program, Runtime, Step};

/// The chunks in the input and the output of a rank that has them.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub input: usize,
    pub output: usize,
}

impl Shape {
    pub fn of(program: &Program) -> Self {
        let (chunks, gpus) = (program.chunks, program.gpus.len());
        let (input, output) = match program.collective {
            AllGather => (chunks / gpus, chunks),
            ReduceScatter => (chunks, chunks / gpus),
            Gather => (chunks, chunks.saturating_mul(gpus)),
            Scatter => (chunks.saturating_mul(gpus), chunks),
            _ => (chunks, chunks),
        };
        Self { input, output }
    }

    pub fn whole(self) -> usize {
        self.input.max(self.output)
    }
}

/// What an output chunk must hold.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Copy { rank: usize, chunk: usize },
    Sum { chunk: usize },
}

/// The buffers of the in-place or of the out-of-place calls.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    program: &'a Program,
    pub shape: Shape,
    pub in_place: bool,
}

/// Where one GPU's buffers start in a row of cells, one for each distinct chunk of memory.
#[derive(Clone, Copy)]
pub(super) struct Cells {
    starts: [usize; 3],
    pub count: usize,
}

impl Cells {
    pub fn start(&self, buffer: Buffer) -> usize {
        self.starts[buffer as usize]
    }

    /// For a location that has passed the bounds check.
    pub fn range(&self, location: Location, count: u16) -> Range<usize> {
        let first = self.start(location.buffer) + location.offset as usize;
        first..first + usize::from(count)
    }
}

impl<'a> Layout<'a> {
    pub fn all_served(program: &'a Program, runtime: Runtime) -> impl Iterator<Item = Self> {
        // msccl runs an alltoall file for out-of-place calls, whatever its header says.
        let forced = runtime == Runtime::Msccl && program.collective == AllToAll;
        let in_place = (program.placement.serves_in_place() && !forced).then_some(true);
        let out_of_place = (program.placement.serves_out_of_place() || forced).then_some(false);
        let shape = Shape::of(program);
        out_of_place.into_iter().chain(in_place).map(move |in_place| Self { program, shape, in_place })
    }

    pub fn collective(&self) -> CollectiveKind {
        self.program.collective
    }

    fn is_root(&self, rank: usize) -> bool {
        rank == self.program.root.index()
    }

    pub fn has_input(&self, rank: usize) -> bool {
        self.is_root(rank) || !matches!(self.collective(), Broadcast | Scatter)
    }

    pub fn has_output(&self, rank: usize) -> bool {
        self.is_root(rank) || !matches!(self.collective(), Reduce | Gather)
    }

    /// The chunks of input and of output that a rank may touch. What only the root needs may be a null
    /// pointer elsewhere, unless it is the rank's other buffer under a second name.
    pub fn passed(&self, rank: usize) -> [usize; 2] {
        let same = self.in_place && self.shape.input == self.shape.output;
        [(self.has_input(rank), self.shape.input), (self.has_output(rank), self.shape.output)]
            .map(|(needed, chunks)| if needed || same { chunks } else { 0 })
    }

    pub fn cells(&self, rank: usize) -> Cells {
        let Shape { input, output } = self.shape;
        let starts = match self.in_place {
            false => [0, input, input + output],
            true if input < output => [rank * input, 0, output],
            true if output < input => [0, rank * output, input],
            true => [0, 0, input],
        };
        Cells { starts, count: starts[2] + self.scratch_used(rank) }
    }

    /// `s_chunks` may be far more than the steps can reach.
    fn scratch_used(&self, rank: usize) -> usize {
        let gpu = &self.program.gpus[rank];
        if gpu.scratch_chunks <= self.shape.whole() {
            return gpu.scratch_chunks;
        }
        let end = |step: &Step| {
            let starts = operands(step).filter(|(start, _)| start.buffer == Buffer::Scratch);
            starts.map(|(start, _)| start.offset as usize + usize::from(step.count)).max()
        };
        gpu.blocks.iter().flat_map(|block| &block.steps).filter_map(end).max().unwrap_or(0)
    }

    /// What `o[chunk]` must hold on a rank that has an output.
    pub fn wanted(&self, rank: usize, chunk: usize) -> Wanted {
        let Shape { input, output } = self.shape;
        let root = self.program.root.index();
        match self.collective() {
            AllGather | Gather => Wanted::Copy { rank: chunk / input, chunk: chunk % input },
            AllToAll | AllToAllV => {
                let share = input / self.program.gpus.len();
                Wanted::Copy { rank: chunk / share, chunk: rank * share + chunk % share }
            }
            Broadcast => Wanted::Copy { rank: root, chunk },
            Scatter => Wanted::Copy { rank: root, chunk: rank * output + chunk },
            ReduceScatter => Wanted::Sum { chunk: rank * output + chunk },
            AllReduce | Reduce => Wanted::Sum { chunk },
        }
    }

    /// A fault that shows in this placement.
    pub fn fault(&self, kind: FaultKind, message: impl std::fmt::Display) -> Fault {
        let calls = if self.in_place { "in-place" } else { "out-of-place" };
        Fault::new(kind, format!("{message} ({calls} calls)"))
    }
}
