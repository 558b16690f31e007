//! Running the steps on symbolic data, in the order of the trace, and checking every output chunk.

use std::collections::VecDeque;

use super::execution::Trace;
use super::layout::{Cells, Layout, Wanted};
use super::steps::{reads_source, writes_target};
use super::values::{Value, Values};
use super::verdict::{Checked, none_of};
use super::wiring::{Wiring, WorkerId};
use super::{Fault, FaultKind};
use crate::model::CollectiveKind;
use crate::targets::msccl::{Buffer, Location, Step, StepKind};

/// What a correct run may still do, each with the first rank and chunk where it shows.
#[derive(Clone, Copy, Default)]
pub(super) struct Outcome {
    /// An output that is added up in another order than on rank 0.
    pub other_order: Option<(usize, usize)>,
    /// An input that an in-place call loses although it is no part of the output.
    pub changed_input: Option<(usize, usize)>,
}

struct Memory {
    cells: Cells,
    contents: Vec<Value>,
}

impl Memory {
    fn new(layout: Layout, rank: usize) -> Self {
        let cells = layout.cells(rank);
        let mut contents = vec![Value::NOTHING; cells.count];
        if layout.has_input(rank) {
            let input = &mut contents[cells.start(Buffer::Input)..][..layout.shape.input];
            input.iter_mut().enumerate().for_each(|(chunk, value)| *value = Value::input(rank, chunk));
        }
        Self { cells, contents }
    }

    fn chunk(&self, buffer: Buffer, chunk: usize) -> Value {
        self.contents[self.cells.start(buffer) + chunk]
    }

    fn read(&self, start: Location, count: u16, layout: Layout) -> Result<&[Value], Fault> {
        let values = &self.contents[self.cells.range(start, count)];
        match values.iter().position(|&value| value == Value::NOTHING) {
            Some(index) => {
                let message = format!("reads {} before anything is written there", start.nth(index));
                Err(layout.fault(FaultKind::Uninitialized, message))
            }
            None => Ok(values),
        }
    }
}

struct Replay<'a> {
    wiring: &'a Wiring<'a>,
    layout: Layout<'a>,
    values: Values,
    memories: Vec<Memory>,
    inboxes: Vec<VecDeque<Value>>,
    /// The chunks that the current step works on.
    operands: Vec<Value>,
}

pub(super) fn run(wiring: &Wiring, trace: &Trace, layout: Layout) -> Checked<Outcome> {
    let gpus = wiring.gpus.len();
    let mut replay = Replay {
        wiring,
        layout,
        values: Values::new(gpus),
        memories: (0..gpus).map(|rank| Memory::new(layout, rank)).collect(),
        inboxes: vec![VecDeque::new(); wiring.workers.len()],
        operands: Vec::new(),
    };
    for (id, position) in trace.order.iter().map(|&(id, position)| (id, usize::from(position))) {
        let worker = &wiring[id];
        replay.step(id, &worker.steps[position]).map_err(|fault| vec![worker.place(fault, position)])?;
    }
    let with_output = (0..gpus).filter(|&rank| layout.has_output(rank));
    none_of(with_output.filter_map(|rank| replay.wrong_output(rank, trace)))?;
    Ok(Outcome { other_order: replay.other_order(), changed_input: replay.changed_input() })
}

impl Replay<'_> {
    fn step(&mut self, id: WorkerId, step: &Step) -> Result<(), Fault> {
        let (worker, layout) = (&self.wiring[id], self.layout);
        let memory = &mut self.memories[worker.rank];
        self.operands.clear();
        if step.kind.receives() {
            self.operands.extend(self.inboxes[id.index()].drain(..usize::from(step.count)));
        } else if step.kind == StepKind::Reduce {
            self.operands.extend_from_slice(memory.read(step.target, step.count, layout)?);
        }
        if reads_source(step) {
            let source = memory.read(step.source, step.count, layout)?;
            for (sum, &term) in self.operands.iter_mut().zip(source) {
                *sum =
                    self.values.add(*sum, term).map_err(|flaw| layout.fault(FaultKind::WrongResult, flaw))?;
            }
            if self.operands.is_empty() {
                self.operands.extend_from_slice(source);
            }
        }
        if writes_target(step) {
            if step.target.buffer == Buffer::Input && !layout.in_place {
                let message = format!("writes {}, which is the caller's input", step.target);
                return Err(layout.fault(FaultKind::InputOverwritten, message));
            }
            memory.contents[memory.cells.range(step.target, step.count)].copy_from_slice(&self.operands);
        }
        if let Some(to) = worker.sends_to.filter(|_| step.kind.sends()) {
            self.inboxes[to.index()].extend(&self.operands);
        }
        Ok(())
    }

    fn wrong_output(&self, rank: usize, trace: &Trace) -> Option<Fault> {
        let held = |chunk| self.memories[rank].chunk(Buffer::Output, chunk);
        let is_wrong = |&chunk: &usize| !self.values.is(held(chunk), self.layout.wanted(rank, chunk));
        let chunk = (0..self.layout.shape.output).find(is_wrong)?;
        let wanted = match self.layout.wanted(rank, chunk) {
            Wanted::Copy { rank, chunk } => self.values.describe(Value::input(rank, chunk)),
            Wanted::Sum { chunk } => format!("the sum of i[{chunk}] over all ranks"),
        };
        let message =
            format!("o[{chunk}] ends with {}, and should hold {wanted}", self.values.describe(held(chunk)));
        let fault = self.layout.fault(FaultKind::WrongResult, message).on_gpu(rank);
        let (workers, cells) =
            (&self.wiring.workers[self.wiring.gpus[rank].start..], self.memories[rank].cells);
        let last_write = trace.by_gpu[rank].iter().rfind(|&&(block, position)| {
            let step = &workers[usize::from(block)].steps[usize::from(position)];
            let cell = cells.start(Buffer::Output) + chunk;
            writes_target(step) && cells.range(step.target, step.count).contains(&cell)
        });
        let (block, step) = last_write.map(|&(block, step)| (block.into(), step.into())).unzip();
        Some(Fault { block, step, ..fault })
    }

    fn other_order(&self) -> Option<(usize, usize)> {
        let first =
            self.memories.first().filter(|_| self.layout.collective() == CollectiveKind::AllReduce)?;
        self.memories.iter().enumerate().find_map(|(rank, memory)| {
            let output = |memory: &Memory, chunk| memory.chunk(Buffer::Output, chunk);
            let agrees = |chunk| self.values.same_order(output(first, chunk), output(memory, chunk));
            Some((rank, (0..self.layout.shape.output).find(|&chunk| !agrees(chunk))?))
        })
    }

    fn changed_input(&self) -> Option<(usize, usize)> {
        let (layout, shape) = (self.layout, self.layout.shape);
        let exposed = |&(rank, _): &(usize, &Memory)| layout.in_place && layout.has_input(rank);
        self.memories.iter().enumerate().filter(exposed).find_map(|(rank, memory)| {
            let [input, output] = [Buffer::Input, Buffer::Output].map(|buffer| memory.cells.start(buffer));
            let is_output =
                |chunk| layout.has_output(rank) && (output..output + shape.output).contains(&(input + chunk));
            let is_lost = |&chunk: &usize| {
                !is_output(chunk) && memory.chunk(Buffer::Input, chunk) != Value::input(rank, chunk)
            };
            Some((rank, (0..shape.input).find(is_lost)?))
        })
    }
}
