//! One pass of list scheduling: whenever ports are free, the most urgent ready hop takes them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::reservations::{ReservationTable, just_after};
use super::{Scheduler, Sharing};
use crate::base::Result;
use crate::model::PortId;
use crate::synth::network::edge::{Direction, EdgeId};
use crate::synth::timing::task_graph::{TaskId, Timing};

/// Under [`Sharing::Spare`], the least part of its edge's rate that a hop starts with.
const SLOWEST: f64 = 0.12;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Ready(TaskId),
    Free(PortId),
}

/// A ready hop. The greatest is the most urgent.
type Ready = (u64, Reverse<TaskId>);

/// An edge's bid for its ports, made for its most urgent hop.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bid {
    hop: Ready,
    edge: EdgeId,
    /// A bid is void once its edge has made another.
    serial: u32,
}

pub(super) struct ParallelPass<'a> {
    scheduler: &'a Scheduler<'a>,
    direction: Direction,
    sharing: Sharing,
    priority: &'a [f64],
    reservations: ReservationTable,
    /// Times are not negative, so their bits sort as they do.
    events: BinaryHeap<Reverse<(u64, Event)>>,
    /// Bids to try now, each with the port whose queue it came from.
    bids: BinaryHeap<(Bid, Option<PortId>)>,
    ready: Vec<BinaryHeap<Ready>>,
    serials: Vec<u32>,
    /// By port, the bids that it holds back and the time at which it calls the first of them.
    queues: Vec<(BinaryHeap<Bid>, f64)>,
    unmet: Vec<u32>,
    timing: Timing,
}

impl<'a> ParallelPass<'a> {
    pub fn run(
        scheduler: &Scheduler,
        direction: Direction,
        sharing: Sharing,
        priority: &[f64],
    ) -> Result<Timing> {
        scheduler.stop.check()?;
        let tasks = scheduler.graph.tasks.len();
        let before = scheduler.followers(direction.opposite());
        let mut pass = ParallelPass {
            scheduler,
            direction,
            sharing,
            priority,
            reservations: ReservationTable::new(scheduler.ports, direction),
            events: BinaryHeap::new(),
            bids: BinaryHeap::new(),
            ready: vec![BinaryHeap::new(); scheduler.edges.len()],
            serials: vec![0; scheduler.edges.len()],
            queues: vec![(BinaryHeap::new(), f64::INFINITY); scheduler.ports],
            unmet: (0..tasks).map(|task| before.of(task).len() as u32).collect(),
            timing: Timing { starts: vec![0.0; tasks], durations: vec![0.0; tasks], finish: 0.0 },
        };
        for task in (0..tasks).filter(|&task| before.of(task).is_empty()) {
            pass.handle(Event::Ready(TaskId::new(task)), 0.0);
        }
        pass.settle(0.0);
        let mut handled = 0;
        while let Some(&Reverse((first, _))) = pass.events.peek() {
            let mut now = f64::from_bits(first);
            let last = just_after(now).to_bits();
            while let Some(&Reverse((time, event))) = pass.events.peek().filter(|next| next.0.0 <= last) {
                handled += 1;
                scheduler.stop.poll(handled)?;
                pass.events.pop();
                now = f64::from_bits(time);
                pass.handle(event, now);
            }
            pass.settle(now);
        }
        Ok(pass.timing)
    }

    fn handle(&mut self, event: Event, now: f64) {
        match event {
            Event::Ready(task) => match &self.scheduler.graph.tasks[task.index()] {
                None => self.release(task, now),
                Some(hop) => {
                    let entry = (self.priority[task.index()].to_bits(), Reverse(task));
                    let ready = &mut self.ready[hop.edge.index()];
                    ready.push(entry);
                    if ready.peek() == Some(&entry) {
                        self.bid(hop.edge);
                    }
                }
            },
            Event::Free(port) if self.queues[port.index()].1 == now => {
                self.queues[port.index()].1 = f64::INFINITY;
                self.call_next(port);
            }
            Event::Free(_) => {}
        }
    }

    fn bid(&mut self, edge: EdgeId) {
        self.serials[edge.index()] += 1;
        if let Some(&hop) = self.ready[edge.index()].peek() {
            self.bids.push((Bid { hop, edge, serial: self.serials[edge.index()] }, None));
        }
    }

    fn call_next(&mut self, port: PortId) {
        while let Some(bid) = self.queues[port.index()].0.pop() {
            if bid.serial == self.serials[bid.edge.index()] {
                return self.bids.push((bid, Some(port)));
            }
        }
    }

    fn settle(&mut self, now: f64) {
        while let Some((bid, queue)) = self.bids.pop() {
            let is_current = bid.serial == self.serials[bid.edge.index()];
            let held_by = if is_current { self.try_start(bid, now) } else { None };
            if let Some(port) = queue.filter(|&port| held_by != Some(port)) {
                self.call_next(port);
            }
        }
    }

    /// Starts the bid's hop, or queues it at the port that it returns.
    fn try_start(&mut self, bid: Bid, now: f64) -> Option<PortId> {
        let (Reverse(task), edge) = (bid.hop.1, &self.scheduler.edges[bid.edge.index()]);
        let bytes = self.scheduler.graph.tasks[task.index()]?.bytes;
        let rate = match self.sharing {
            Sharing::Whole => edge.rate,
            Sharing::Even => self.scheduler.even_rates[bid.edge.index()],
            Sharing::Spare => self.reservations.spare_rate(edge, now).max(edge.rate * SLOWEST),
        };
        if let Some((port, until)) = self.reservations.obstacle(edge, now, bytes, rate) {
            let (queue, calls_at) = &mut self.queues[port.index()];
            queue.push(bid);
            if until < *calls_at {
                *calls_at = until;
                self.events.push(Reverse((until.to_bits(), Event::Free(port))));
            }
            return Some(port);
        }
        self.reservations.book(edge, now, bytes, rate);
        self.timing.starts[task.index()] = now;
        self.timing.durations[task.index()] = bytes / rate;
        self.release(task, now + bytes / rate + edge.latency);
        self.ready[bid.edge.index()].pop();
        self.bid(bid.edge);
        None
    }

    /// Until a task starts, `starts` holds the latest end among the tasks before it.
    fn release(&mut self, task: TaskId, ends: f64) {
        self.timing.finish = self.timing.finish.max(ends);
        for &next in self.scheduler.followers(self.direction).of(task.index()) {
            let ready = &mut self.timing.starts[next.index()];
            *ready = ready.max(ends);
            self.unmet[next.index()] -= 1;
            if self.unmet[next.index()] == 0 {
                self.events.push(Reverse((ready.to_bits(), Event::Ready(next))));
            }
        }
    }
}
