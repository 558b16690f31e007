//! One GPU's buffers: where each piece lives, and who last touched each chunk.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{Layout, LowerOptions};
use crate::base::Rank;
use crate::model::CollectiveKind::*;
use crate::model::{Collective, Party, Piece};
use crate::targets::msccl::{Buffer, Location};

/// The operations that a later access to a chunk has to follow.
#[derive(Clone, Debug, Default)]
pub(super) struct Cell {
    pub writer: Option<u32>,
    pub readers: Vec<u32>,
}

pub(super) struct Memory<'a> {
    collective: &'a Collective,
    rank: Rank,
    chunks: usize,
    pub input_chunks: usize,
    pub output_chunks: usize,
    pub scratch_chunks: usize,
    /// By buffer, its first cell. In place, input and output overlap.
    starts: [usize; 3],
    cells: Vec<Cell>,
    /// By pool: scratch chunks, each with the time from which the schedule no longer needs it.
    spare: FxHashMap<u16, VecDeque<(Location, f64)>>,
    /// Whether each block has a pool of its own, so that no lane waits for another.
    has_pools: bool,
}

impl<'a> Memory<'a> {
    pub fn new(collective: &'a Collective, chunks: usize, rank: Rank, header: &LowerOptions) -> Self {
        let share = chunks / collective.gpus;
        let (input_chunks, output_chunks, aliased) = match collective.kind {
            AllGather | Gather => (share, chunks, [rank.index() * share, 0]),
            ReduceScatter | Scatter => (chunks, share, [0, rank.index() * share]),
            _ => (chunks, chunks, [0, 0]),
        };
        let [input, output] = if header.placement.serves_in_place() { aliased } else { [0, input_chunks] };
        let scratch = (input + input_chunks).max(output + output_chunks);
        Self {
            collective,
            rank,
            chunks,
            input_chunks,
            output_chunks,
            scratch_chunks: 0,
            starts: [input, output, scratch],
            cells: vec![Cell::default(); scratch],
            spare: FxHashMap::default(),
            has_pools: matches!(header.layout, Layout::Chained { .. }),
        }
    }

    fn includes_me(&self, party: Party) -> bool {
        party == Party::All || party == Party::One(self.rank)
    }

    /// Where this GPU's own contribution to `piece` is, if it has one.
    pub fn input(&self, piece: Piece) -> Option<Location> {
        let offset = (piece.chunk.index() % self.input_chunks) as i32;
        let sources = self.collective.contract(piece, self.chunks).sources;
        self.includes_me(sources).then_some(Location { buffer: Buffer::Input, offset })
    }

    /// Where `piece` must end up on this GPU, if it must.
    pub fn output(&self, piece: Piece) -> Option<Location> {
        let share = self.chunks / self.collective.gpus;
        let offset = match self.collective.kind {
            AllToAll => piece.origin.index() * share + piece.chunk.index() % share,
            _ => piece.chunk.index() % self.output_chunks,
        };
        let targets = self.collective.contract(piece, self.chunks).targets;
        self.includes_me(targets).then_some(Location { buffer: Buffer::Output, offset: offset as i32 })
    }

    #[inline]
    pub fn index(&self, location: Location) -> usize {
        self.starts[location.buffer as usize] + location.offset as usize
    }

    pub fn cell(&mut self, location: Location) -> &mut Cell {
        let index = self.index(location);
        &mut self.cells[index]
    }

    /// The number of cells of input and output.
    pub fn user_cells(&self) -> usize {
        self.starts[2]
    }

    /// A scratch chunk that nothing needs from `time` on.
    pub fn allocate(&mut self, block: u16, time: f64) -> Location {
        let pool = self.pool(block);
        if pool.front().is_some_and(|spare| spare.1 < time)
            && let Some((location, _)) = pool.pop_front()
        {
            return location;
        }
        self.cells.push(Cell::default());
        self.scratch_chunks += 1;
        Location { buffer: Buffer::Scratch, offset: self.scratch_chunks as i32 - 1 }
    }

    fn pool(&mut self, block: u16) -> &mut VecDeque<(Location, f64)> {
        self.spare.entry(if self.has_pools { block } else { 0 }).or_default()
    }

    /// `block` is the last to read it.
    pub fn release(&mut self, location: Location, block: u16, time: f64) {
        // More readers would each cost the next writer a step of waiting.
        if location.buffer == Buffer::Scratch && self.cell(location).readers.len() == 1 {
            self.pool(block).push_back((location, time));
        }
    }
}
