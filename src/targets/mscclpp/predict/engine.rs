//! Actors stepping through their actions. Each resource is divided evenly among the loads on it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use ordered_float::OrderedFloat;

use super::fabric::Resource;
use crate::base::{Error, Result, Stop};

type Queue<T> = BinaryHeap<Reverse<(OrderedFloat<f64>, T)>>;

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// Takes at least `time`, and until the resources have served these places of the cast's `loads`.
    Work {
        time: f64,
        loads: [usize; 2],
    },
    /// Adds to a counter, which shows it after `delay`.
    Give {
        counter: usize,
        delay: f64,
    },
    Take(usize),
    /// As `Take`, but leaves the counter as it is.
    Await(usize),
}

/// Thread blocks and port channels, each with its actions in order.
#[derive(Default)]
pub(super) struct Cast {
    pub actors: Vec<Vec<Action>>,
    pub loads: Vec<(Resource, f64)>,
    pub counters: usize,
}

#[derive(Clone, Default)]
struct Actor {
    next: usize,
    open_loads: usize,
    busy_until: f64,
}

#[derive(Clone, Default)]
struct Counter {
    times: VecDeque<f64>,
    waiting: Vec<usize>,
}

#[derive(Default)]
struct Share {
    rate: f64,
    /// What a load that had always been on it would have been served by `since`.
    served: f64,
    since: f64,
    /// The actors, by what `served` is when their loads end.
    loads: Queue<usize>,
    /// Its one event that counts.
    wakes_at: Option<f64>,
}

impl Share {
    fn catch_up(&mut self, now: f64) {
        self.served += (now - self.since) * self.rate / self.loads.len().max(1) as f64;
        self.since = now;
    }

    fn next_end(&self) -> Option<f64> {
        let left = self.loads.peek()?.0.0.0 - self.served;
        Some(self.since + left.max(0.0) * self.loads.len() as f64 / self.rate)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Resource(Resource),
    Actor(usize),
}

struct Engine<'a> {
    cast: &'a Cast,
    actors: Vec<Actor>,
    counters: Vec<Counter>,
    shares: Vec<Share>,
    events: Queue<Event>,
}

/// When the last actor ends. `rates` are by resource.
pub(super) fn run(cast: &Cast, rates: Vec<f64>, stop: &Stop) -> Result<f64> {
    let mut engine = Engine {
        cast,
        actors: vec![Actor::default(); cast.actors.len()],
        counters: vec![Counter::default(); cast.counters],
        shares: rates.into_iter().map(|rate| Share { rate, ..Share::default() }).collect(),
        events: Queue::new(),
    };
    (0..cast.actors.len()).for_each(|actor| engine.advance(actor, 0.0));
    let (mut end, mut count) = (0.0, 0);
    while let Some(Reverse((OrderedFloat(now), event))) = engine.events.pop() {
        count += 1;
        stop.poll(count)?;
        match event {
            Event::Resource(resource) => engine.serve(resource, now),
            Event::Actor(actor) => {
                engine.advance(actor, now);
                end = now;
            }
        }
    }
    if engine.actors.iter().zip(&cast.actors).any(|(actor, actions)| actor.next < actions.len()) {
        return Err(Error::check("at this size it deadlocks: its thread blocks wait for each other"));
    }
    Ok(end)
}

impl Engine<'_> {
    fn wake(&mut self, event: Event, time: f64) {
        self.events.push(Reverse((OrderedFloat(time), event)));
    }

    /// Runs an actor until it has to wait.
    fn advance(&mut self, id: usize, now: f64) {
        while let Some(&action) = self.cast.actors[id].get(self.actors[id].next) {
            match action {
                Action::Work { time, loads: [first, end] } => {
                    let next = self.actors[id].next + 1;
                    self.actors[id] = Actor { next, open_loads: end - first, busy_until: now + time };
                    for &(resource, amount) in &self.cast.loads[first..end] {
                        let share = &mut self.shares[resource];
                        share.catch_up(now);
                        share.loads.push(Reverse((OrderedFloat(share.served + amount), id)));
                        self.watch(resource);
                    }
                    if first == end {
                        self.wake(Event::Actor(id), now + time);
                    }
                    return;
                }
                Action::Give { counter, delay } => {
                    self.counters[counter].times.push_back(now + delay);
                    for actor in std::mem::take(&mut self.counters[counter].waiting) {
                        self.wake(Event::Actor(actor), now + delay);
                    }
                }
                Action::Take(counter) | Action::Await(counter) => {
                    match self.counters[counter].times.front() {
                        None => return self.counters[counter].waiting.push(id),
                        Some(&time) if time > now => return self.wake(Event::Actor(id), time),
                        Some(_) if matches!(action, Action::Take(_)) => {
                            self.counters[counter].times.pop_front();
                        }
                        Some(_) => {}
                    }
                }
            }
            self.actors[id].next += 1;
        }
    }

    /// An event that turns out to be early only sets the next.
    fn watch(&mut self, resource: Resource) {
        let share = &mut self.shares[resource];
        if let Some(end) = share.next_end().filter(|&end| share.wakes_at.is_none_or(|due| end < due)) {
            share.wakes_at = Some(end);
            self.wake(Event::Resource(resource), end);
        }
    }

    fn serve(&mut self, resource: Resource, now: f64) {
        if self.shares[resource].wakes_at.take_if(|due| *due == now).is_none() {
            return;
        }
        self.shares[resource].catch_up(now);
        while self.shares[resource].next_end().is_some_and(|end| end <= now * (1.0 + 1e-9)) {
            let Some(Reverse((_, id))) = self.shares[resource].loads.pop() else { break };
            self.actors[id].open_loads -= 1;
            if self.actors[id].open_loads == 0 {
                self.wake(Event::Actor(id), self.actors[id].busy_until.max(now));
            }
        }
        self.watch(resource);
    }
}
