//! What one GPU does for each of its messages, and what each operation has to wait for.

use rustc_hash::FxHashMap;

use super::LowerOptions;
use super::memory::Memory;
use super::traffic::{Event, Forward, Message, Traffic};
use crate::base::{ChunkId, Rank};
use crate::model::{CollectiveKind, Op, Piece};
use crate::targets::msccl::{Block, Buffer, Gpu, Location, Runtime, Step, StepKind};

/// A step that has a block, but no position in it yet.
#[derive(Clone, Debug)]
pub(super) struct Operation {
    pub step: Step,
    pub block: u16,
    /// That of the message that it goes with. Nothing that it waits for has a later turn.
    pub turn: u32,
    /// Its part of [`Work::waits`].
    pub waits: std::ops::Range<usize>,
}

pub(super) struct Work {
    /// With blocks that have no steps yet.
    pub gpu: Gpu,
    /// Each after those that it waits for.
    pub operations: Vec<Operation>,
    pub waits: Vec<u32>,
}

/// A piece on this GPU.
#[derive(Default)]
struct Holding {
    location: Option<Location>,
    lowest_rank: Rank,
    /// Received parts of a sum that several ranks compute, each with its lowest rank.
    operands: Vec<(Rank, Location)>,
    /// While it adds in pairs: the terms in `location`, and the sums that have yet to be added to it.
    terms: u32,
    set_aside: Vec<(u32, Location)>,
    last_received: u32,
    events_left: u32,
    arrivals_left: u32,
}

struct Builder<'a> {
    traffic: &'a Traffic<'a>,
    header: &'a LowerOptions,
    memory: Memory<'a>,
    /// By cell of input or output, the turn of the last send that may read the input there.
    last_reads: Vec<u32>,
    operations: Vec<Operation>,
    waits: Vec<u32>,
}

pub(super) fn of_gpu(traffic: &Traffic, header: &LowerOptions, rank: Rank) -> Work {
    let memory = Memory::new(traffic.collective, traffic.chunks, rank, header);
    let last_reads = vec![0; memory.user_cells()];
    let mut builder =
        Builder { traffic, header, memory, last_reads, operations: Vec::new(), waits: Vec::new() };
    let mut blocks = traffic.blocks[rank.index()].clone();
    builder.copy_own_share(rank, &mut blocks);
    if blocks.is_empty() {
        blocks.push(Block::default());
    }
    builder.follow(rank, traffic.events[rank.index()].clone());
    let Memory { input_chunks, output_chunks, scratch_chunks, .. } = builder.memory;
    let gpu = Gpu { input_chunks, output_chunks, scratch_chunks, blocks };
    Work { gpu, operations: builder.operations, waits: builder.waits }
}

impl Builder<'_> {
    fn copy_own_share(&mut self, rank: Rank, blocks: &mut Vec<Block>) {
        let (collective, chunks) = (self.traffic.collective, self.traffic.chunks);
        let share = chunks / collective.gpus;
        let own = if collective.kind.has_shares() {
            rank.index() * share..(rank.index() + 1) * share
        } else {
            0..chunks
        };
        let origin = if collective.kind == CollectiveKind::AllToAll { rank } else { Rank(0) };
        let ends = |chunk: usize| {
            let piece = Piece { origin, chunk: ChunkId::new(chunk) };
            self.memory.input(piece).zip(self.memory.output(piece))
        };
        let Some((source, target)) = ends(own.start).filter(|_| self.traffic.local_blocks > 0) else {
            return;
        };
        let per_block = own.len().div_ceil(self.traffic.local_blocks);
        for first in (0..own.len()).step_by(per_block) {
            let end = own.len().min(first + per_block);
            for offset in (first..end).step_by(Runtime::MAX_COUNT) {
                let (count, block) = ((end - offset).min(Runtime::MAX_COUNT) as u16, blocks.len() as u16);
                let (source, target) = (source.nth(offset), target.nth(offset));
                for chunk in 0..usize::from(count) {
                    self.memory.cell(target.nth(chunk)).writer = Some(self.operations.len() as u32);
                }
                let step = Step { count, ..Step::new(StepKind::Copy, source, target) };
                self.operations.push(Operation { step, block, turn: 0, waits: 0..0 });
            }
            blocks.push(Block::default());
        }
    }

    fn follow(&mut self, rank: Rank, mut events: Vec<Event>) {
        events.sort_unstable_by(|a, b| {
            a.time.total_cmp(&b.time).then((a.is_send, a.message).cmp(&(b.is_send, b.message)))
        });
        let mut holdings = FxHashMap::<Piece, Holding>::default();
        for event in &events {
            let Message { piece, turns, .. } = self.traffic.messages[event.message as usize];
            let input = self.memory.input(piece);
            let fresh = || Holding { location: input, lowest_rank: rank, terms: 1, ..Holding::default() };
            let holding = holdings.entry(piece).or_insert_with(fresh);
            holding.events_left += 1;
            holding.arrivals_left += u32::from(!event.is_send);
            if let Some(input) = input.filter(|_| event.is_send && self.traffic.collective.kind.has_origins())
            {
                let last = &mut self.last_reads[self.memory.index(input)];
                *last = turns[0].max(*last);
            }
        }
        let mut misplaced = Vec::new();
        let copies_what_it_sends =
            self.traffic.local_blocks == 0 && self.header.placement.serves_out_of_place();
        for event in &events {
            let message = &self.traffic.messages[event.message as usize];
            let Some(holding) = holdings.get_mut(&message.piece) else { continue };
            if event.is_send {
                self.send(holding, message);
            } else {
                holding.arrivals_left -= 1;
                self.receive(holding, message);
            }
            holding.events_left -= 1;
            if holding.events_left == 0 || !event.is_send && message.term.is_some_and(|t| t.completes_sum) {
                self.add_operands(holding);
            }
            if holding.events_left == 0 {
                match (holding.location, self.memory.output(message.piece)) {
                    (Some(at), Some(output)) if at.buffer == Buffer::Scratch => misplaced.push((at, output)),
                    (Some(at), Some(output)) if at.buffer == Buffer::Input && copies_what_it_sends => {
                        self.emit(StepKind::Copy, at, output, Some((message.blocks[0], message.turns[0])));
                    }
                    (Some(at), None) => self.release(at, message),
                    _ => {}
                }
            }
        }
        self.put_in_place(misplaced);
    }

    /// A send's turn is that of its arrival. Over a long link later sends have left well before that, so a
    /// piece that would hold them up is copied in the block that made it.
    fn put_in_place(&mut self, misplaced: Vec<(Location, Location)>) {
        let sends = self.operations.iter().filter(|own| own.step.kind == StepKind::Send);
        let mut last_sends = FxHashMap::<u16, u32>::default();
        for send in sends {
            let last = last_sends.entry(send.block).or_default();
            *last = send.turn.max(*last);
        }
        for (source, target) in misplaced {
            let maker = self.memory.cell(source).writer.map(|writer| self.operations[writer as usize].block);
            let copy = self.emit(StepKind::Copy, source, target, None);
            let copy = &mut self.operations[copy as usize];
            if last_sends.get(&copy.block).is_some_and(|&last| last > copy.turn) {
                copy.block = maker.unwrap_or(copy.block);
            }
        }
    }

    fn send(&mut self, holding: &mut Holding, message: &Message) {
        self.add_operands(holding);
        let Some(mut source) = holding.location else { return };
        let at = Some((message.blocks[0], message.turns[0]));
        // What overwrites these does not come from their receiver, so only the send's own flag would guard them.
        let is_overwritten = self.header.placement.serves_in_place()
            && (message.term.is_some() || self.traffic.collective.kind.has_origins());
        if is_overwritten && source.buffer == Buffer::Input && self.header.signals_early() {
            let copy = self.memory.allocate(message.blocks[0], message.start);
            self.emit(StepKind::Copy, source, copy, at);
            source = copy;
        }
        self.emit(StepKind::Send, source, source, at);
    }

    fn receive(&mut self, holding: &mut Holding, message: &Message) {
        let (block, turn) = (message.blocks[1], message.turns[1]);
        let at = Some((block, turn));
        let own = self.partner(holding, message);
        // A result follows from all that the GPU has sent towards it, and nothing else is sure to.
        let may_overwrite =
            (!self.header.signals_early() || holding.arrivals_left == 0) && holding.set_aside.is_empty();
        let output =
            self.memory.output(message.piece).filter(|&output| may_overwrite && self.is_free(output, turn));
        let fresh = |builder: &mut Self| builder.memory.allocate(block, message.start);
        let in_scratch = |builder: &mut Self| {
            let slot = fresh(builder);
            builder.emit(StepKind::Receive, slot, slot, at);
            slot
        };
        holding.location = Some(match (own, message.term.map(|term| term.lowest_rank)) {
            (None, lowest_rank) => {
                let target = output.unwrap_or_else(|| fresh(self));
                let kind = message.forward.map_or(StepKind::Receive, |_| StepKind::ReceiveCopySend);
                self.emit(kind, target, target, at);
                holding.operands.clear();
                holding.terms = 0;
                holding.lowest_rank = lowest_rank.unwrap_or_default();
                target
            }
            (Some(own), Some(lowest_rank)) => {
                holding.operands.push((lowest_rank, in_scratch(self)));
                own
            }
            (Some(own), None) if message.forward == Some(Forward::Only) => {
                self.emit(StepKind::ReceiveReduceSend, own, own, at);
                own
            }
            (Some(own), None) => {
                let own = self.as_output(own, message.piece);
                let in_place =
                    Some(own).filter(|own| own.buffer != Buffer::Input && self.is_free(*own, turn));
                if self.header.runtime.runs_fused_steps() {
                    let target = in_place.or(output).unwrap_or_else(|| fresh(self));
                    let kind = message
                        .forward
                        .map_or(StepKind::ReceiveReduceCopy, |_| StepKind::ReceiveReduceCopySend);
                    self.emit(kind, own, target, at);
                    target
                } else {
                    let slot = in_scratch(self);
                    let (source, target) = if in_place.is_some() { (slot, own) } else { (own, slot) };
                    self.emit(StepKind::Reduce, source, target, at);
                    self.release(source, message);
                    target
                }
            }
        });
        holding.last_received = self.operations.len() as u32 - 1;
        holding.terms += 1;
        self.add_set_aside(holding, holding.terms, (block, turn));
    }

    /// Where input and output are sure to be one, a result is added up in its place.
    fn as_output(&self, own: Location, piece: Piece) -> Location {
        let is_one = own.buffer == Buffer::Input && !self.header.placement.serves_out_of_place();
        let output = self.memory.output(piece).filter(|_| is_one && !self.header.signals_early());
        output.unwrap_or(own)
    }

    /// What `message` is added to. In pairs, that is nothing once the sum at hand has a second term.
    fn partner(&mut self, holding: &mut Holding, message: &Message) -> Option<Location> {
        if message.forward.is_some() {
            self.add_set_aside(holding, u32::MAX, (message.blocks[1], message.turns[1]));
        }
        let own = holding.location.filter(|_| message.op == Op::Reduce)?;
        let is_last = holding.arrivals_left == 0 || message.forward.is_some();
        if !self.header.adds_in_pairs || message.term.is_some() || holding.terms < 2 || is_last {
            return Some(own);
        }
        holding.set_aside.push((holding.terms, own));
        None
    }

    /// Joins the sum at hand with each one before it that has no more terms than the two would, or than `most`.
    fn add_set_aside(&mut self, holding: &mut Holding, most: u32, at: (u16, u32)) {
        while let Some(source) = holding.location
            && let Some((terms, sum)) =
                holding.set_aside.pop_if(|earlier| earlier.0 <= most.max(holding.terms))
        {
            self.emit(StepKind::Reduce, source, sum, Some(at));
            (holding.location, holding.terms) = (Some(sum), holding.terms + terms);
        }
    }

    /// Sums the operands and the GPU's own value by their lowest ranks, once all have arrived.
    fn add_operands(&mut self, holding: &mut Holding) {
        if let Some(last) = self.operations.get(holding.last_received as usize) {
            self.add_set_aside(holding, u32::MAX, (last.block, last.turn));
        }
        let Some(own) = holding.location.filter(|_| !holding.operands.is_empty()) else { return };
        let mut operands = std::mem::take(&mut holding.operands);
        operands.push((holding.lowest_rank, own));
        operands.sort_by_key(|operand| operand.0);
        holding.lowest_rank = operands[0].0;
        // The first two commute, and the GPU's own value may still be on its way out.
        if operands[0].1 == own {
            operands.swap(0, 1);
        }
        let last = &self.operations[holding.last_received as usize];
        let (at, sum) = (Some((last.block, last.turn)), operands[0].1);
        for &(_, operand) in &operands[1..] {
            self.emit(StepKind::Reduce, operand, sum, at);
        }
        holding.location = Some(sum);
    }

    fn release(&mut self, location: Location, message: &Message) {
        if !self.header.signals_early() && message.term.is_none() {
            let readers = self.memory.cell(location).readers.iter().map(|&id| &self.operations[id as usize]);
            if let Some(last) = readers.max_by_key(|reader| reader.turn).filter(|last| last.turn > 0) {
                self.memory.release(location, last.block, self.traffic.end(last.turn));
            }
        }
    }

    /// Whether writing there at `turn` waits for nothing later.
    fn is_free(&mut self, location: Location, turn: u32) -> bool {
        let to_come = self.last_reads.get(self.memory.index(location)).copied().unwrap_or(0);
        let cell = self.memory.cell(location);
        to_come < turn && cell.readers.iter().all(|&reader| self.operations[reader as usize].turn < turn)
    }

    /// Adds an operation on one chunk to a block at a turn, or else right after the last that it waits for.
    fn emit(&mut self, kind: StepKind, source: Location, target: Location, at: Option<(u16, u32)>) -> u32 {
        let (id, first) = (self.operations.len() as u32, self.waits.len());
        let reads = !matches!(kind, StepKind::Receive | StepKind::ReceiveCopySend);
        let writes = !matches!(kind, StepKind::Send | StepKind::ReceiveReduceSend);
        if reads {
            self.waits.extend(self.memory.cell(source).writer);
        }
        if writes {
            let cell = self.memory.cell(target);
            // Readers have waited for the writer before them.
            self.waits.extend(cell.writer.replace(id).filter(|_| cell.readers.is_empty()));
            self.waits.append(&mut cell.readers);
        }
        if !writes || self.memory.index(source) != self.memory.index(target) {
            self.memory.cell(source).readers.push(id);
        }
        let earlier = self.waits[first..].iter().map(|&earlier| &self.operations[earlier as usize]);
        let latest = earlier.map(|earlier| (earlier.block, earlier.turn)).max_by_key(|place| place.1);
        let (block, turn) = at.or(latest).unwrap_or_default();
        let step = Step::new(kind, source, target);
        self.operations.push(Operation { step, block, turn, waits: first..self.waits.len() });
        id
    }
}
