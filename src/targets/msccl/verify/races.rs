//! Conflicting accesses to a chunk must be ordered by dependencies or messages.
//!
//! Each GPU is checked alone, with vector clocks over its own thread blocks. The pairs that those
//! leave unordered go to the slower search through messages in `causality`.

use rayon::prelude::*;

use super::causality::{self, Pair, StepRef};
use super::execution::Trace;
use super::layout::{Cells, Layout};
use super::steps::{operands, reads_source, writes_target};
use super::verdict::{Checked, none_of};
use super::wiring::{Wiring, Worker, WorkerId};
use super::{Fault, FaultKind};
use crate::targets::msccl::Step;

/// One step's use of one chunk.
#[derive(Clone, Copy)]
struct Access {
    block: u16,
    step: u16,
    /// Which of the step's chunks.
    index: u8,
    writes: bool,
}

/// Two accesses to a chunk that no dependencies order.
struct Suspect {
    rank: usize,
    earlier: Access,
    later: Access,
}

pub(super) fn check(wiring: &Wiring, trace: &Trace, layout: Layout) -> Checked {
    let ranks = (0..wiring.gpus.len()).into_par_iter();
    let by_gpu: Vec<_> = ranks.map(|rank| suspects(wiring, trace, layout, rank)).collect();
    none_of(by_gpu.iter().filter_map(|gpu| gpu.as_ref().err().cloned()))?;
    let suspects: Vec<Suspect> = by_gpu.into_iter().flatten().flatten().collect();
    let pairs: Vec<Pair> = suspects.iter().map(|suspect| suspect.pair(wiring, trace)).collect();
    let races = causality::unordered(wiring, trace, &pairs);
    none_of(races.into_iter().map(|race| suspects[race].fault(wiring, layout)))
}

impl Suspect {
    fn step(&self, wiring: &Wiring, access: Access) -> StepRef {
        let worker = WorkerId::new(wiring.gpus[self.rank].start + usize::from(access.block));
        StepRef { worker, step: access.step }
    }

    fn pair(&self, wiring: &Wiring, trace: &Trace) -> Pair {
        let piece = |access: Access| u16::from(access.index) / trace.pieces.chunks;
        Pair {
            earlier: self.step(wiring, self.earlier),
            later: self.step(wiring, self.later),
            in_earlier_piece: piece(self.later) < piece(self.earlier),
        }
    }

    fn fault(&self, wiring: &Wiring, layout: Layout) -> Fault {
        let worker = |access| &wiring[self.step(wiring, access).worker];
        let action = |access: Access| {
            let step = &worker(access).steps[usize::from(access.step)];
            let (verb, start) = if access.writes { ("writes", step.target) } else { ("reads", step.source) };
            format!("{verb} {}", start.nth(usize::from(access.index)))
        };
        let Access { block, step, .. } = self.earlier;
        let message = format!(
            "race: {} while tb {block} step {step} {}; no dependency or message orders the two",
            action(self.later),
            action(self.earlier)
        );
        worker(self.later).place(layout.fault(FaultKind::Race, message), usize::from(self.later.step))
    }
}

/// For each step, how many steps of each block on its GPU are known to be over when it starts.
struct Clocks {
    width: usize,
    /// One row of `width` for each wait that taught its block something. Row 0 knows nothing.
    rows: Vec<u16>,
    /// Where each step's row starts.
    row_of: Vec<usize>,
}

impl Clocks {
    fn new(workers: &[Worker]) -> Self {
        let steps = workers.iter().map(|worker| worker.steps.len()).sum();
        Self { width: workers.len(), rows: vec![0; workers.len()], row_of: vec![0; steps] }
    }

    /// The clock of a step whose predecessors all have theirs.
    fn start(&mut self, workers: &[Worker], block: usize, position: usize) -> &[u16] {
        let index = |block: usize, step: usize| workers[block].first_step - workers[0].first_step + step;
        let mut row = if position == 0 { 0 } else { self.row_of[index(block, position - 1)] };
        if let Some(awaited) = workers[block].steps[position].waits_for
            && self.rows[row + usize::from(awaited.block)] <= awaited.step
        {
            let theirs = self.row_of[index(usize::from(awaited.block), usize::from(awaited.step))];
            let fresh = self.rows.len();
            self.rows.extend_from_within(row..row + self.width);
            let (older, clock) = self.rows.split_at_mut(fresh);
            for (mine, theirs) in clock.iter_mut().zip(&older[theirs..]) {
                *mine = (*mine).max(*theirs);
            }
            clock[usize::from(awaited.block)] = awaited.step + 1;
            row = fresh;
        }
        self.row_of[index(block, position)] = row;
        &self.rows[row..row + self.width]
    }
}

/// The accesses that a later one can conflict with: each cell's last write, and the reads since.
struct Accesses {
    writer: Vec<Option<Access>>,
    last_read: Vec<Option<u32>>,
    /// Each with the read of the same cell before it.
    reads: Vec<(Access, Option<u32>)>,
}

impl Accesses {
    fn record(&mut self, cell: usize, access: Access, mut conflicts_with: impl FnMut(Access)) {
        if !access.writes {
            self.writer[cell].into_iter().for_each(conflicts_with);
            let before = self.last_read[cell].replace(self.reads.len() as u32);
            self.reads.push((access, before));
            return;
        }
        let writer = self.writer[cell].replace(access);
        let mut read = self.last_read[cell].take();
        // Any read in between has been held to follow the last write, and so stands in for it.
        writer.filter(|_| read.is_none()).into_iter().for_each(&mut conflicts_with);
        while let Some(index) = read {
            let (reader, before) = self.reads[index as usize];
            conflicts_with(reader);
            read = before;
        }
    }
}

fn suspects(wiring: &Wiring, trace: &Trace, layout: Layout, rank: usize) -> Result<Vec<Suspect>, Fault> {
    let (workers, cells) = (&wiring.workers[wiring.gpus[rank].clone()], layout.cells(rank));
    let (writer, last_read) = (vec![None; cells.count], vec![None; cells.count]);
    let mut accesses = Accesses { writer, last_read, reads: Vec::new() };
    let (mut clocks, mut suspects) = (Clocks::new(workers), Vec::new());
    for &(block, position) in &trace.by_gpu[rank] {
        let worker = &workers[usize::from(block)];
        let step @ &Step { source, target, count, .. } = &worker.steps[usize::from(position)];
        if overlaps_itself(step, &cells) {
            let message = format!("race: {source} and {target} overlap in part, with cnt {count}");
            return Err(worker.place(layout.fault(FaultKind::Race, message), usize::from(position)));
        }
        let clock = clocks.start(workers, worker.block, usize::from(position));
        for (start, writes) in operands(step) {
            for (index, cell) in cells.range(start, count).enumerate() {
                let later = Access { block, step: position, index: index as u8, writes };
                accesses.record(cell, later, |earlier| {
                    if earlier.block != block && clock[usize::from(earlier.block)] <= earlier.step {
                        note(&mut suspects, Suspect { rank, earlier, later });
                    }
                });
            }
        }
    }
    Ok(suspects)
}

/// A block's threads work on a range in parallel, so its source and target must be equal or disjoint.
fn overlaps_itself(step: &Step, cells: &Cells) -> bool {
    let start = |location| cells.range(location, step.count).start;
    reads_source(step)
        && writes_target(step)
        && (1..usize::from(step.count)).contains(&start(step.source).abs_diff(start(step.target)))
}

/// Adds a suspect, unless it repeats the last one for another of the chunks that both steps share.
fn note(suspects: &mut Vec<Suspect>, suspect: Suspect) {
    let key = |Suspect { earlier, later, .. }: &Suspect| {
        let overtaking = (later.index < earlier.index).then_some(later.index);
        (earlier.block, earlier.step, later.block, later.step, overtaking)
    };
    if suspects.last().is_none_or(|last| key(last) != key(&suspect)) {
        suspects.push(suspect);
    }
}
