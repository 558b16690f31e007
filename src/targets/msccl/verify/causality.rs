//! Whether one step precedes another through any chain of dependencies and messages.
//!
//! A vector clock over all thread blocks would not fit in memory. So the trace is swept once for each
//! batch of the blocks in question, with clocks as wide as the batch.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::execution::Trace;
use super::wiring::{Wiring, WorkerId};

const BATCH: usize = 32;

/// For each block of a batch, the number of its steps known to be over.
type Clock = [i16; BATCH];

#[derive(Clone, Copy)]
pub(super) struct StepRef {
    pub worker: WorkerId,
    pub step: u16,
}

/// Two steps on one GPU, in the order of the trace.
pub(super) struct Pair {
    pub earlier: StepRef,
    pub later: StepRef,
    /// The later step touches the shared chunk in an earlier piece than the other does.
    pub in_earlier_piece: bool,
}

/// A step of the trace. Clocks that others will need are kept in slots; slot 0 stays empty.
#[derive(Clone, Copy)]
struct Event {
    worker: WorkerId,
    step: u16,
    /// The slots of the step that it waits for and of the one that it receives from.
    causes: [u32; 2],
    /// Where its own clock goes, or 0.
    slot: u32,
}

struct Tape<'a> {
    wiring: &'a Wiring<'a>,
    events: Vec<Event>,
    /// By step: its index in `events`.
    time: Vec<u32>,
    /// By step: the step that it receives from.
    sender: Vec<Option<u32>>,
    slots: usize,
}

/// The indices of the pairs that nothing orders, rising.
pub(super) fn unordered(wiring: &Wiring, trace: &Trace, pairs: &[Pair]) -> Vec<usize> {
    if pairs.is_empty() {
        return Vec::new();
    }
    let tape = Tape::new(wiring, trace);
    let mut indices: Vec<usize> = (0..pairs.len()).collect();
    indices.sort_unstable_by_key(|&index| pairs[index].earlier.worker);
    let by_worker: Vec<&[usize]> =
        indices.chunk_by(|&a, &b| pairs[a].earlier.worker == pairs[b].earlier.worker).collect();
    let mut found: Vec<usize> =
        by_worker.par_chunks(BATCH).flat_map(|batch| tape.sweep(pairs, batch)).collect();
    found.sort_unstable();
    found
}

fn step_index(wiring: &Wiring, worker: WorkerId, step: u16) -> usize {
    wiring[worker].first_step + usize::from(step)
}

/// By step: how many others wait for it or receive from it.
fn count_effects(wiring: &Wiring) -> Vec<u16> {
    let mut effects = vec![0; wiring.steps];
    for (id, worker) in wiring.workers.iter().enumerate() {
        for (position, step) in worker.steps.iter().enumerate() {
            effects[worker.first_step + position] += u16::from(step.kind.sends());
            if let Some(awaited) = step.waits_for {
                effects[step_index(wiring, wiring.awaited(WorkerId::new(id), awaited), awaited.step)] += 1;
            }
        }
    }
    effects
}

impl<'a> Tape<'a> {
    fn new(wiring: &'a Wiring<'a>, trace: &Trace) -> Self {
        let (time, sender) = (vec![0; wiring.steps], vec![None; wiring.steps]);
        let mut tape = Self { wiring, events: Vec::with_capacity(wiring.steps), time, sender, slots: 1 };
        let mut effects = count_effects(wiring);
        let mut inboxes = vec![VecDeque::new(); wiring.workers.len()];
        let mut free_slots = Vec::new();
        for &(id, position) in &trace.order {
            let (step, index) = (&wiring[id].steps[usize::from(position)], step_index(wiring, id, position));
            if step.kind.receives() {
                tape.sender[index] = inboxes[id.index()].pop_front();
            }
            if let Some(to) = wiring[id].sends_to.filter(|_| step.kind.sends()) {
                inboxes[to.index()].push_back(index as u32);
            }
            let awaited = step.waits_for.map(|on| step_index(wiring, wiring.awaited(id, on), on.step));
            let causes = [awaited, tape.sender[index].map(|sender| sender as usize)].map(|cause| {
                let Some(cause) = cause else { return 0 };
                let slot = tape.events[tape.time[cause] as usize].slot;
                effects[cause] -= 1;
                free_slots.extend((effects[cause] == 0).then_some(slot));
                slot
            });
            let slot = if effects[index] == 0 { 0 } else { free_slots.pop().unwrap_or(tape.slots as u32) };
            tape.slots = tape.slots.max(slot as usize + 1);
            tape.time[index] = tape.events.len() as u32;
            tape.events.push(Event { worker: id, step: position, causes, slot });
        }
        tape
    }

    fn time_of(&self, step: StepRef) -> usize {
        self.time[step_index(self.wiring, step.worker, step.step)] as usize
    }

    /// The unordered pairs of a batch, whose groups each share the worker of their earlier step.
    fn sweep(&self, pairs: &[Pair], batch: &[&[usize]]) -> Vec<usize> {
        let mut lanes = vec![None; self.wiring.workers.len()];
        let mut questions = Vec::new();
        let mut now = usize::MAX;
        for (lane, group) in batch.iter().enumerate() {
            for &index in *group {
                lanes[pairs[index].earlier.worker.index()] = Some(lane as u8);
                questions.push((self.time_of(pairs[index].later), lane, index));
                now = now.min(self.time_of(pairs[index].earlier));
            }
        }
        questions.sort_unstable();
        let mut clocks = vec![Clock::default(); self.wiring.workers.len()];
        let mut slots = vec![Clock::default(); self.slots];
        questions.retain(|&(time, lane, index)| {
            for event in &self.events[now..=time] {
                event.apply(&mut clocks[event.worker.index()], &mut slots, lanes[event.worker.index()]);
            }
            now = time + 1;
            let pair = &pairs[index];
            clocks[pair.later.worker.index()][lane] <= pair.earlier.step as i16 || self.overtakes(pair)
        });
        questions.into_iter().map(|(_, _, index)| index).collect()
    }

    /// Steps that forward a message run at the same time, ordered only piece by piece.
    fn overtakes(&self, pair: &Pair) -> bool {
        let index = |step: StepRef| step_index(self.wiring, step.worker, step.step) as u32;
        pair.in_earlier_piece
            && std::iter::successors(Some(index(pair.later)), |&step| self.sender[step as usize])
                .any(|step| step == index(pair.earlier))
    }
}

impl Event {
    fn apply(&self, clock: &mut Clock, slots: &mut [Clock], lane: Option<u8>) {
        let [awaited, received] = self.causes.map(|slot| &slots[slot as usize]);
        for ((mine, awaited), received) in clock.iter_mut().zip(awaited).zip(received) {
            *mine = (*mine).max(*awaited).max(*received);
        }
        if let Some(lane) = lane {
            clock[usize::from(lane)] = self.step as i16 + 1;
        }
        if self.slot != 0 {
            slots[self.slot as usize] = *clock;
        }
    }
}
