//! Which messages of a valid program carry the data of which others.

use std::collections::VecDeque;

use super::execution::{self, Pieces};
use super::layout::Layout;
use super::steps::{reads_source, writes_target};
use super::wiring::Wiring;
use crate::base::Rank;
use crate::targets::msccl::{Program, StepKind};

/// One chunk on its way.
pub(crate) struct Message {
    pub from: Rank,
    pub to: Rank,
    /// The earlier messages whose data it carries.
    pub after: Vec<u32>,
}

pub(crate) struct DataFlow {
    /// The parts that the size, as nccl-tests has it, is cut into.
    pub chunks: usize,
    pub messages: Vec<Message>,
}

impl Program {
    /// For a program that has passed [`Program::verify`].
    pub(crate) fn data_flow(&self) -> Option<DataFlow> {
        let wiring = Wiring::new(self).ok()?;
        let trace = execution::run(&wiring, Pieces::at_largest_call(self, self.runtime)).ok()?;
        let layout = Layout::all_served(self, self.runtime).next()?;
        let cells: Vec<_> = (0..self.gpus.len()).map(|rank| layout.cells(rank)).collect();
        let mut contents: Vec<Vec<Vec<u32>>> =
            cells.iter().map(|cells| vec![Vec::new(); cells.count]).collect();
        let mut inboxes = vec![VecDeque::new(); wiring.workers.len()];
        let mut messages = Vec::new();
        for (id, position) in trace.order {
            let worker = &wiring[id];
            let (step, cells) = (&worker.steps[usize::from(position)], cells[worker.rank]);
            for chunk in (0..usize::from(step.count)).filter(|_| step.kind != StepKind::Nop) {
                let cell = |location| cells.range(location, step.count).start + chunk;
                let memory = &mut contents[worker.rank];
                let mut value =
                    if reads_source(step) { memory[cell(step.source)].clone() } else { Vec::new() };
                if step.kind == StepKind::Reduce {
                    value.extend(&memory[cell(step.target)]);
                }
                value.extend(step.kind.receives().then(|| inboxes[id.index()].pop_front()).flatten());
                if let Some(peer) = worker.sends_to.filter(|_| step.kind.sends()) {
                    inboxes[peer.index()].push_back(messages.len() as u32);
                    let [from, to] = [worker.rank, wiring[peer].rank].map(Rank::new);
                    messages.push(Message { from, to, after: value.clone() });
                }
                if writes_target(step) {
                    memory[cell(step.target)] = value;
                }
            }
        }
        Some(DataFlow { chunks: self.chunks * self.collective.shares_per_call(self.gpus.len()), messages })
    }
}
