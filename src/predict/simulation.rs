//! Thread blocks stepping through their passes, with FIFOs between them.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::events::Events;
use super::flows::Flows;
use super::{Costs, Fifo, Gpu, Platform, Protocol, Step, StepKind};
use crate::base::{Error, Result, Stop, ranks};
use crate::model::{Link, RoutesFrom, Topology};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    /// About to look whether its next piece can go.
    #[default]
    Waiting,
    /// Paying the cost of a step, or copying.
    Working,
    Sending,
    Done,
}

#[derive(Default)]
struct Worker<'a> {
    steps: &'a [Step],
    /// The first worker of its GPU.
    first_sibling: u32,
    receiver: Option<u32>,
    sender: Option<u32>,
    latency: f64,
    /// The least time between the pieces that it sends, and what each of their bytes adds.
    gap: f64,
    scan: f64,
    phase: Phase,
    pass: usize,
    step: usize,
    /// The chunks of that step that are done.
    chunks_done: usize,
    /// When each piece in its FIFO arrives, and when each free slot of its receiver's is known to be free.
    inbox: VecDeque<f64>,
    credits: VecDeque<f64>,
    /// The workers that wait for it to get further.
    watchers: Vec<u32>,
    /// When it ended its last piece.
    idle_since: f64,
}

pub(super) struct Simulation<'a> {
    workers: Vec<Worker<'a>>,
    flows: Flows,
    events: Events,
    chunk: f64,
    piece: f64,
    chunks_per_piece: usize,
    protocol: Protocol,
    /// What each end of a hop pays.
    half_step: f64,
    wait: f64,
    send_rate: f64,
    local_rate: f64,
    /// By pass, when its last step ended.
    ends: Vec<f64>,
}

impl<'a> Simulation<'a> {
    pub fn new(gpus: &'a [Gpu], chunk: f64, fifo: Fifo, costs: &Costs, topology: &Topology) -> Result<Self> {
        let Fifo { protocol, piece_bytes: piece, pieces_in_flight } = fifo;
        let is_network = |link: &Link| Platform::is_network(link.class.as_deref());
        let (mut senders, mut receivers) = (FxHashMap::default(), FxHashMap::default());
        let blocks = ranks(gpus.len()).flat_map(|gpu| gpus[gpu.index()].blocks.iter().map(move |b| (gpu, b)));
        for ((gpu, block), id) in blocks.zip(0u32..) {
            senders.extend(block.send.map(|to| ((gpu, to, block.channel), id)));
            receivers.extend(block.receive.map(|from| ((from, gpu, block.channel), id)));
        }
        let (mut workers, mut paths) = (Vec::new(), Vec::new());
        let mut crossings = vec![0.0; topology.links().len()];
        for (from, gpu) in ranks(gpus.len()).zip(gpus) {
            let (routes, first_sibling) = (RoutesFrom::new(topology, from), workers.len() as u32);
            let name = &topology.name;
            let missing =
                |to| Error::unmet(format!("{from} sends to {to}, and no route of {name} joins them"));
            for block in &gpu.blocks {
                let route = |to| routes.route(to, |link| crossings[link.index()]).ok_or_else(|| missing(to));
                let route = block.send.map(route).transpose()?;
                let mut links = route.iter().flat_map(|route| &route.links);
                let crosses = f64::from(links.any(|&id| is_network(topology.link(id))));
                let latency = route.as_ref().map_or(0.0, |route| route.latency(topology).0);
                workers.push(Worker {
                    steps: &block.steps,
                    first_sibling,
                    receiver: block.send.and_then(|to| receivers.get(&(from, to, block.channel)).copied()),
                    sender: block.receive.and_then(|peer| senders.get(&(peer, from, block.channel)).copied()),
                    latency: latency + crosses * costs.network_delay(protocol),
                    gap: crosses * costs.network_gap(protocol),
                    scan: crosses * costs.network_scan(protocol),
                    phase: if block.steps.is_empty() { Phase::Done } else { Phase::Waiting },
                    credits: vec![0.0; pieces_in_flight].into(),
                    ..Worker::default()
                });
                paths.push(route.map_or_else(Vec::new, |route| route.links));
                paths.iter().last().into_iter().flatten().for_each(|link| crossings[link.index()] += 1.0);
            }
        }
        let capacities = topology.links().iter().map(|link| {
            link.bandwidth.0 * costs.efficiency(link.class.as_deref()) * Costs::payload(protocol)
        });
        let rate = costs.block_rate(protocol);
        Ok(Self {
            events: Events::new(workers.len()),
            workers,
            flows: Flows::new(paths, capacities.collect(), rate),
            chunk,
            piece,
            chunks_per_piece: ((piece / chunk) as usize).max(1),
            protocol,
            half_step: costs.step(protocol) / 2.0,
            wait: costs.interpreter.wait,
            send_rate: rate,
            local_rate: rate * costs.interpreter.local_speed,
            ends: Vec::new(),
        })
    }

    /// The time that the busiest link needs for one pass.
    pub fn least_per_pass(&self) -> f64 {
        let sent = |step: &Step| if step.kind.sends() { f64::from(step.count) } else { 0.0 };
        let chunks = self.workers.iter().map(|worker| worker.steps.iter().map(sent).sum::<f64>());
        self.flows.busiest(chunks.map(|chunks| chunks * self.piece.min(self.chunk)))
    }

    /// The end of each of the first `passes`.
    pub fn run(mut self, passes: usize, stop: &Stop) -> Result<Vec<f64>> {
        self.ends = vec![0.0; passes];
        while let Some(now) = self.events.next_time() {
            stop.check()?;
            while let Some(id) = self.events.pop(now) {
                self.advance(id, now);
            }
            self.flows.update(now, |id, end| self.events.wake(id, end));
        }
        if self.workers.iter().any(|worker| worker.phase != Phase::Done) {
            return Err(Error::check("at this size it deadlocks: its thread blocks wait for each other"));
        }
        Ok(self.ends)
    }

    fn wake_if_waiting(&mut self, id: u32, time: f64) {
        if self.workers[id as usize].phase == Phase::Waiting {
            self.events.wake(id, time);
        }
    }

    fn advance(&mut self, id: u32, now: f64) {
        let worker = &self.workers[id as usize];
        let Some(step) = worker.steps.get(worker.step).filter(|_| worker.phase != Phase::Done) else {
            return;
        };
        let chunks = (usize::from(step.count) - worker.chunks_done).min(self.chunks_per_piece);
        let bytes = chunks as f64 * self.piece.min(self.chunk - worker.pass as f64 * self.piece);
        match worker.phase {
            Phase::Waiting => self.begin(id, step, bytes, now),
            Phase::Working if step.kind.sends() => {
                self.workers[id as usize].phase = Phase::Sending;
                self.flows.start(id, bytes, now);
            }
            Phase::Sending if self.flows.end(id) > now * (1.0 + 1e-12) => {
                self.events.wake(id, self.flows.end(id))
            }
            _ => self.complete(id, step, chunks, now),
        }
    }

    fn begin(&mut self, id: u32, step: &Step, bytes: f64, now: f64) {
        let worker = &self.workers[id as usize];
        if let Some(wait) = step.waits_for {
            let pass = worker.pass;
            let other = worker.first_sibling as usize + usize::from(wait.block);
            let other = &mut self.workers[other];
            if (other.pass, other.step) <= (pass, usize::from(wait.step)) {
                return other.watchers.push(id);
            }
        }
        let worker = &mut self.workers[id as usize];
        let needs = [(step.kind.receives(), &worker.inbox), (step.kind.sends(), &worker.credits)];
        let times = needs.iter().filter(|need| need.0).map(|need| need.1.front().unwrap_or(&f64::INFINITY));
        let ready = times.copied().fold(now, f64::max);
        if ready > now {
            return self.events.wake(id, ready);
        }
        let fixed = self.half_step * f64::from(1 + u8::from(step.kind.sends() && step.kind.receives()));
        let work = match step.kind {
            StepKind::Nop => 0.0,
            // Its bytes follow as a flow.
            kind if kind.sends() => {
                let sending = bytes / self.send_rate;
                Costs::in_all(self.protocol, fixed.max(worker.gap + worker.scan * bytes), sending) - sending
            }
            kind => {
                // With flags in the data, a block that was waiting has taken in the piece as it came.
                let polls = self.protocol != Protocol::Simple && kind.receives() && step.waits_for.is_none();
                let done = if polls { now - worker.idle_since } else { 0.0 };
                Costs::in_all(self.protocol, fixed, (bytes / self.local_rate - done).max(0.0))
            }
        };
        let busy = work + if step.waits_for.is_some() && worker.chunks_done == 0 { self.wait } else { 0.0 };
        worker.phase = Phase::Working;
        self.events.wake(id, now + busy);
    }

    fn complete(&mut self, id: u32, step: &Step, chunks: usize, now: f64) {
        let worker = &mut self.workers[id as usize];
        let (latency, sender) = (worker.latency, worker.sender.filter(|_| step.kind.receives()));
        if let Some(receiver) = worker.receiver.filter(|_| step.kind.sends()) {
            worker.credits.pop_front();
            self.flows.finish(id);
            self.workers[receiver as usize].inbox.push_back(now + latency);
            self.wake_if_waiting(receiver, now + latency);
        }
        if let Some(sender) = sender {
            self.workers[id as usize].inbox.pop_front();
            let known = now + self.workers[sender as usize].latency;
            self.workers[sender as usize].credits.push_back(known);
            self.wake_if_waiting(sender, known);
        }
        let worker = &mut self.workers[id as usize];
        (worker.phase, worker.chunks_done) = (Phase::Waiting, worker.chunks_done + chunks);
        worker.idle_since = now;
        if worker.chunks_done == usize::from(step.count) {
            (worker.step, worker.chunks_done) = (worker.step + 1, 0);
            if worker.step == worker.steps.len() {
                self.ends[worker.pass] = now;
                (worker.pass, worker.step) = (worker.pass + 1, 0);
                worker.phase = if worker.pass == self.ends.len() { Phase::Done } else { Phase::Waiting };
            }
            for watcher in if step.publishes { std::mem::take(&mut worker.watchers) } else { Vec::new() } {
                self.wake_if_waiting(watcher, now);
            }
        }
        self.advance(id, now);
    }
}
