//! One pass of all thread blocks over FIFOs of finite depth.
//!
//! Whatever a block waits for stays true until it acts, so one greedy run decides for every
//! interleaving whether there is a deadlock.

use std::collections::VecDeque;

use super::verdict::{Checked, MAX_FAULTS};
use super::wiring::{Wiring, WorkerId};
use super::{Fault, FaultKind};
use crate::targets::msccl::{Program, Protocol, Runtime, Step};

/// How a step's chunks cross a connection.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pieces {
    /// The chunks in one piece.
    pub chunks: u16,
    /// The pieces that a FIFO holds.
    in_flight: u16,
}

impl Pieces {
    /// One chunk at a time, as in large calls. This fills the FIFOs soonest.
    pub fn smallest(protocol: Protocol) -> Self {
        Self { chunks: 1, in_flight: protocol.pieces_in_flight() }
    }

    pub fn at_largest_call(program: &Program, runtime: Runtime) -> Self {
        let fitting = program.protocol.piece_bytes(runtime).saturating_mul(program.chunks as u64)
            / program.max_bytes.0.max(1);
        let chunks = fitting.clamp(1, Runtime::MAX_COUNT as u64) as u16;
        Self { chunks, ..Self::smallest(program.protocol) }
    }
}

/// The order in which steps finished. Each is a thread block and a position in it.
pub(super) struct Trace {
    pub order: Vec<(WorkerId, u16)>,
    /// The same for each GPU alone, by block id.
    pub by_gpu: Vec<Vec<(u16, u16)>>,
    pub pieces: Pieces,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    /// For a step of a block on the same GPU.
    Flag(WorkerId, u16),
    Data(WorkerId),
    Room(WorkerId),
}

#[derive(Clone, Default)]
struct State {
    finished: u16,
    /// The pieces of the current step that are done.
    moved: u16,
    /// The pieces in the FIFO that this block receives from.
    inbox: u16,
    waits: Option<Wait>,
    /// The blocks that wait for one of this block's flags.
    watchers: Vec<WorkerId>,
}

struct Machine<'a> {
    wiring: &'a Wiring<'a>,
    states: Vec<State>,
    ready: VecDeque<WorkerId>,
    trace: Trace,
}

pub(super) fn run(wiring: &Wiring, pieces: Pieces) -> Checked<Trace> {
    let order = Vec::with_capacity(wiring.steps);
    let mut machine = Machine {
        wiring,
        states: vec![State::default(); wiring.workers.len()],
        ready: (0..wiring.workers.len()).map(WorkerId::new).collect(),
        trace: Trace { order, by_gpu: vec![Vec::new(); wiring.gpus.len()], pieces },
    };
    while let Some(id) = machine.ready.pop_front() {
        machine.states[id.index()].waits = machine.advance(id).err();
        machine.release_watchers(id);
    }
    match machine.states.iter().position(|state| state.waits.is_some()) {
        Some(stuck) => Err(machine.cycle(WorkerId::new(stuck))),
        None => Ok(machine.trace),
    }
}

impl Machine<'_> {
    /// Runs a block until it ends or has to wait.
    fn advance(&mut self, id: WorkerId) -> Result<(), Wait> {
        let worker = &self.wiring[id];
        for step in &worker.steps[usize::from(self.states[id.index()].finished)..] {
            if let Some(dependency) = step.waits_for {
                let awaited = self.wiring.awaited(id, dependency);
                let state = &mut self.states[awaited.index()];
                if state.finished <= dependency.step {
                    state.watchers.push(id);
                    return Err(Wait::Flag(awaited, dependency.step));
                }
            }
            self.transfer(id, step)?;
            let state = &mut self.states[id.index()];
            self.trace.order.push((id, state.finished));
            self.trace.by_gpu[worker.rank].push((worker.block as u16, state.finished));
            (state.finished, state.moved) = (state.finished + 1, 0);
        }
        Ok(())
    }

    /// Moves as many of a step's pieces as the FIFOs allow.
    fn transfer(&mut self, id: WorkerId, step: &Step) -> Result<(), Wait> {
        let from = self.wiring[id].receives_from.filter(|_| step.kind.receives());
        let to = self.wiring[id].sends_to.filter(|_| step.kind.sends());
        let left = step.count.div_ceil(self.trace.pieces.chunks) - self.states[id.index()].moved;
        let data = from.map_or(left, |_| self.states[id.index()].inbox);
        let room = to.map_or(left, |to| self.trace.pieces.in_flight - self.states[to.index()].inbox);
        let moving = left.min(data).min(room);
        self.states[id.index()].moved += moving;
        if let Some(from) = from.filter(|_| moving > 0) {
            self.states[id.index()].inbox -= moving;
            self.wake(from, Wait::Room(id));
        }
        if let Some(to) = to.filter(|_| moving > 0) {
            self.states[to.index()].inbox += moving;
            self.wake(to, Wait::Data(id));
        }
        match (from, to) {
            _ if moving == left => Ok(()),
            (Some(from), _) if moving == data => Err(Wait::Data(from)),
            _ => to.map_or(Ok(()), |to| Err(Wait::Room(to))),
        }
    }

    fn wake(&mut self, id: WorkerId, ended: Wait) {
        if self.states[id.index()].waits.take_if(|waits| *waits == ended).is_some() {
            self.ready.push_back(id);
        }
    }

    fn release_watchers(&mut self, id: WorkerId) {
        let finished = self.states[id.index()].finished;
        let mut watchers = std::mem::take(&mut self.states[id.index()].watchers);
        watchers.retain(|&watcher| {
            let waits = &mut self.states[watcher.index()].waits;
            let released = waits.take_if(|waits| matches!(*waits, Wait::Flag(_, step) if step < finished));
            self.ready.extend(released.map(|_| watcher));
            released.is_none()
        });
        self.states[id.index()].watchers = watchers;
    }

    /// Follows the waits from a stuck block to the cycle that holds it up.
    fn cycle(&self, stuck: WorkerId) -> Vec<Fault> {
        let next = |id: &WorkerId| {
            self.states[id.index()].waits.map(|(Wait::Flag(on, _) | Wait::Data(on) | Wait::Room(on))| on)
        };
        let mut seen = vec![false; self.states.len()];
        let start = std::iter::successors(Some(stuck), next)
            .find(|id| std::mem::replace(&mut seen[id.index()], true))
            .unwrap_or(stuck);
        let members = std::iter::successors(Some(start), |id| next(id).filter(|&id| id != start));
        members.take(MAX_FAULTS).filter_map(|id| self.describe(id)).collect()
    }

    fn describe(&self, id: WorkerId) -> Option<Fault> {
        let state = &self.states[id.index()];
        let name = |id: WorkerId| format!("gpu {} tb {}", self.wiring[id].rank, self.wiring[id].block);
        let message = match state.waits? {
            Wait::Flag(on, step) => format!("deadlock: waits for tb {} step {step}", self.wiring[on].block),
            Wait::Data(from) => format!("deadlock: waits for data from {}", name(from)),
            Wait::Room(to) => format!(
                "deadlock: waits for {} to receive, since the FIFO holds only {} pieces",
                name(to),
                self.trace.pieces.in_flight
            ),
        };
        Some(self.wiring[id].place(Fault::new(FaultKind::Deadlock, message), usize::from(state.finished)))
    }
}
