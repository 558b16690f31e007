//! The counters during a run: what each signal tells its taker, and which of the host's puts it covers.

use std::collections::VecDeque;

use super::order::{Access, Edge, Event, Hazard, Need, Node, Order};
use super::too_large;
use super::wiring::Counter;
use crate::targets::msccl::Fault;

/// Edges and puts looked at to match puts with the signals of other threads.
const MAX_WORK: usize = 1 << 28;

/// One thread at one step. `access.event` is its block's work since the last `nop`.
#[derive(Clone, Copy)]
pub(super) struct Thread {
    pub gpu: usize,
    pub block: usize,
    pub number: u8,
    pub knows: Node,
    pub access: Access,
}

impl Thread {
    /// Whether `earlier` is plainly before it: the same thread, or its block before a `nop`.
    fn follows(&self, earlier: &Thread) -> bool {
        self.block == earlier.block
            && (self.number == earlier.number || self.access.event != earlier.access.event)
    }
}

struct Signal {
    giver: Node,
    /// The end of the puts that it covers.
    puts: Option<Node>,
    is_relaxed: bool,
}

#[derive(Default)]
struct State {
    /// What is left of a semaphore's first value, which tells its takers nothing.
    initial: usize,
    signals: VecDeque<Signal>,
    last_giver: Option<Thread>,
    last_taker: Option<Thread>,
    /// Puts that no signal covers yet, and the ends of those that no flush does.
    queued: Vec<(Event, Thread)>,
    unflushed: Vec<Node>,
}

pub(super) struct Counters {
    states: Vec<State>,
    work: usize,
}

impl Counters {
    pub fn new(counters: &[Counter]) -> Self {
        let states = counters.iter().map(|counter| State { initial: counter.initial, ..State::default() });
        Self { states: states.collect(), work: 0 }
    }

    /// Returns the put's event, which ends with the first signal that is surely queued after it.
    pub fn queue(&mut self, order: &mut Order, counter: u32, by: Thread) -> Event {
        let event = order.begin();
        self.states[counter as usize].queued.push((event, by));
        event
    }

    pub fn give(
        &mut self,
        order: &mut Order,
        counter: u32,
        by: Thread,
        is_relaxed: bool,
    ) -> Result<(), Fault> {
        let (state, work) = (&mut self.states[counter as usize], &mut self.work);
        in_turn(order, counter, state.last_giver.replace(by), by);
        let mut puts = None;
        *work += state.queued.len();
        state.queued.retain(|(put, queuer)| {
            let is_elsewhere = queuer.block != by.block && *work <= MAX_WORK;
            let is_covered =
                by.follows(queuer) || (is_elsewhere && order.has_run(queuer.access.event, by.knows, work));
            if is_covered {
                let end = *puts.get_or_insert_with(|| order.add(by.gpu, []));
                order.end(*put, end);
            }
            !is_covered
        });
        state.unflushed.extend(puts);
        state.signals.push_back(Signal { giver: by.knows, puts, is_relaxed });
        if *work > MAX_WORK {
            Err(too_large("too many port puts wait for another block's signal"))
        } else {
            Ok(())
        }
    }

    /// What the thread knows once the host has read the sources of the puts that signals cover.
    pub fn flush(&mut self, order: &mut Order, counter: u32, by: Thread) -> Node {
        let puts = self.states[counter as usize].unflushed.drain(..).map(Edge::weak);
        order.add(by.gpu, puts.chain([Edge::strong(by.knows)]))
    }

    /// What the thread knows afterwards, unless it has to wait.
    pub fn take(&mut self, order: &mut Order, counter: u32, by: Thread, is_relaxed: bool) -> Option<Node> {
        let state = &mut self.states[counter as usize];
        in_turn(order, counter, state.last_taker.replace(by), by);
        if state.initial > 0 {
            state.initial -= 1;
            return Some(by.knows);
        }
        let signal = state.signals.pop_front()?;
        let is_weak = is_relaxed || signal.is_relaxed;
        let heard = signal.puts.into_iter().chain([signal.giver]).map(|from| Edge { from, is_weak });
        Some(order.add(by.gpu, heard.chain([Edge::strong(by.knows)])))
    }
}

/// Unless a counter's givers take turns, and its takers too, nobody can tell which signal ends which wait.
fn in_turn(order: &mut Order, counter: u32, last: Option<Thread>, by: Thread) {
    if let Some(last) = last.filter(|last| !by.follows(last)) {
        let hazard = Hazard::Counter(counter);
        order.require(Need { earlier: last.access, hazard, node: by.knows, step: by.access.step });
    }
}
