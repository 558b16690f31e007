//! The buffers of all ranks as one row of cells.
//!
//! A cell is a chunk, or as small a part of one as groups of blocks and pipelines work on.

use super::{Checked, too_large};
use crate::model::CollectiveKind;
use crate::targets::msccl::Fault;
use crate::targets::mscclpp::plan::{Buffer, Plan};

const MAX_CELLS: usize = 1 << 24;
const BUFFERS: [Buffer; 3] = [Buffer::Input, Buffer::Output, Buffer::Scratch];

/// A position in one buffer of one rank.
#[derive(Clone, Copy)]
pub(super) struct Address {
    region: u32,
    offset: u32,
}

pub(super) struct Layout {
    /// The cells that one turn of a pipeline covers.
    pub window: usize,
    /// The turns that cover a chunk.
    pub turns: usize,
    /// In place, the buffer that lies in the other, at a multiple of `share` cells.
    aliased: Option<Buffer>,
    share: usize,
    /// In cells, for each buffer of each rank. Scratch reaches as far as it is used.
    lengths: Vec<usize>,
    /// The running sum of `lengths`, once they are all known.
    starts: Vec<usize>,
}

impl Layout {
    pub fn new(plan: &Plan, turns: usize) -> Checked<Self> {
        let mut window = 1;
        for parts in plan.operations().filter_map(|op| Some(op.tbg_info?.tbg_size as usize)) {
            // The least common multiple.
            let multiples = (window..=MAX_CELLS).step_by(window);
            window = multiples.into_iter().find(|cells| cells.is_multiple_of(parts)).ok_or_else(too_many)?;
        }
        let cells =
            |chunks: usize| Some(chunks * window * turns).filter(|&it| it <= MAX_CELLS).ok_or_else(too_many);
        let (input, output) = (cells(plan.gpus[0].input_chunks)?, cells(plan.gpus[0].output_chunks)?);
        let aliased = plan.inplace.then_some(match plan.collective {
            CollectiveKind::AllGather => Buffer::Input,
            _ => Buffer::Output,
        });
        let own = |buffer, cells| if aliased == Some(buffer) { 0 } else { cells };
        let lengths = [own(Buffer::Input, input), own(Buffer::Output, output), 0].repeat(plan.gpus.len());
        let share = if input == output { 0 } else { input.min(output) };
        Ok(Self { window, turns, aliased, share, lengths, starts: Vec::new() })
    }

    pub fn cells_per_chunk(&self) -> usize {
        self.window * self.turns
    }

    /// Makes room for `cells` cells from `offset`, unless they lie too far out to be checked.
    pub fn reserve(&mut self, rank: usize, buffer: Buffer, offset: usize, cells: usize) -> Option<Address> {
        let address = (offset + cells <= MAX_CELLS).then(|| self.address(rank, buffer, offset))?;
        let length = &mut self.lengths[address.region as usize];
        *length = (*length).max(address.offset as usize + cells);
        Some(address)
    }

    /// After the last `reserve`, and before the first `cell`.
    pub fn close(&mut self) -> Checked {
        let ends = self.lengths.iter().scan(0, |end, length| {
            *end += length;
            Some(*end)
        });
        self.starts = std::iter::once(0).chain(ends).collect();
        if self.cells() > MAX_CELLS { Err(too_many()) } else { Ok(()) }
    }

    pub fn address(&self, rank: usize, buffer: Buffer, offset: usize) -> Address {
        let (buffer, offset) = match buffer {
            _ if self.aliased != Some(buffer) => (buffer, offset),
            Buffer::Input => (Buffer::Output, rank * self.share + offset),
            _ => (Buffer::Input, rank * self.share + offset),
        };
        Address { region: (rank * BUFFERS.len() + buffer as usize) as u32, offset: offset as u32 }
    }

    pub fn cell(&self, address: Address) -> usize {
        self.starts[address.region as usize] + address.offset as usize
    }

    pub fn cells(&self) -> usize {
        self.starts.last().copied().unwrap_or(0)
    }

    /// None of them for a buffer that lies in another.
    pub fn cells_of(&self, rank: usize, buffer: Buffer) -> std::ops::Range<usize> {
        let region = rank * BUFFERS.len() + buffer as usize;
        self.starts[region]..self.starts[region + 1]
    }

    pub fn regions(&self) -> impl Iterator<Item = (usize, Buffer)> + use<> {
        (0..self.lengths.len() / BUFFERS.len()).flat_map(|rank| BUFFERS.map(|buffer| (rank, buffer)))
    }

    /// The rank and the buffer of a cell, and its chunk there.
    pub fn locate(&self, cell: usize) -> (usize, Buffer, usize) {
        let region = self.starts.partition_point(|&start| start <= cell) - 1;
        let chunk = (cell - self.starts[region]) / self.cells_per_chunk();
        (region / BUFFERS.len(), BUFFERS[region % BUFFERS.len()], chunk)
    }

    pub fn describe(&self, cell: usize) -> String {
        let (rank, buffer, chunk) = self.locate(cell);
        format!("{buffer}[{chunk}] of gpu {rank}")
    }
}

impl Address {
    pub fn rank(self) -> usize {
        self.region as usize / BUFFERS.len()
    }
}

fn too_many() -> Vec<Fault> {
    vec![too_large("its buffers have over 2^24 chunks, or parts of chunks, in all")]
}
