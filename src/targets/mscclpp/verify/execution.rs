//! One run of all blocks, each as far as it can go.
//!
//! Only `nop` and `barrier` bring a block's threads together. In between, thread k alone knows what the k-th
//! counter of a wait told it, and each thread of a packet operation knows only of its own packets.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::counters::{Counters, Thread};
use super::memory::Memory;
use super::operands::Run;
use super::order::{Access, Edge, Event, Node, Order};
use super::steps::{Action, MAX_SEMAPHORE_IDS, Steps, Sum};
use super::{Checked, none_of};
use crate::targets::msccl::{Fault, FaultKind};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Awaited {
    Counter(u32),
    Packet(usize),
    Barrier { gpu: usize, id: u32 },
}

struct BlockState {
    next: usize,
    /// The cells of that step that are done.
    done: usize,
    /// What all its threads know.
    common: Node,
    /// What the first threads know, where that is more.
    threads: [Option<Node>; MAX_SEMAPHORE_IDS],
    /// Its work since they last met, and the packet events in that.
    span: Event,
    packets: Vec<Node>,
    awaits: Option<Awaited>,
}

struct Execution<'a> {
    steps: &'a Steps<'a>,
    memory: Memory,
    order: Order,
    counters: Counters,
    blocks: Vec<BlockState>,
    ready: VecDeque<usize>,
    sleepers: FxHashMap<Awaited, Vec<usize>>,
}

pub(super) fn run(steps: &Steps) -> Checked<(Memory, Order)> {
    let mut order = Order::new(steps.plan.gpus.len());
    let blocks = Vec::from_iter(steps.blocks.iter().map(|block| BlockState {
        next: block.steps.start,
        done: 0,
        common: block.gpu as Node,
        threads: Default::default(),
        span: order.begin(),
        packets: Vec::new(),
        awaits: None,
    }));
    let (memory, counters, ready) =
        (Memory::new(steps), Counters::new(steps.counters), (0..blocks.len()).collect());
    let mut run = Execution { steps, memory, order, counters, blocks, ready, sleepers: FxHashMap::default() };
    while let Some(block) = run.ready.pop_front() {
        run.advance(block).map_err(|fault| vec![fault])?;
    }
    none_of(run.blocks.iter().filter_map(|block| Some(run.deadlock(block.next, block.awaits?))))?;
    let mut last = run.blocks.iter().map(|block| Edge::strong(block.common));
    let ends =
        steps.plan.gpus.iter().map(|gpu| run.order.add(gpu.id, last.by_ref().take(gpu.threadblocks.len())));
    let ends: Vec<Node> = ends.collect();
    run.memory.end_call(steps, &mut run.order, &ends);
    Ok((run.memory, run.order))
}

impl Execution<'_> {
    fn advance(&mut self, block: usize) -> Result<(), Fault> {
        while self.blocks[block].next < self.steps.blocks[block].steps.end {
            let awaits = self.step(block)?;
            self.blocks[block].awaits = awaits;
            if let Some(awaited) = awaits {
                self.sleepers.entry(awaited).or_default().push(block);
                return Ok(());
            }
            self.blocks[block].next += 1;
        }
        self.meet(block);
        Ok(())
    }

    /// Runs the block's next step, or returns what that has to wait for.
    fn step(&mut self, block: usize) -> Result<Option<Awaited>, Fault> {
        let (gpu, state) = (self.steps.blocks[block].gpu, &mut self.blocks[block]);
        let access = Access { event: state.span, step: state.next as u32 };
        let thread = |number: u8| {
            let knows = state.threads[usize::from(number)].unwrap_or(state.common);
            Thread { gpu, block, number, knows, access }
        };
        match self.steps.all[state.next].action {
            Action::Meet => self.meet(block),
            Action::Barrier { id, blocks } => {
                return Ok(self.arrive(block, Awaited::Barrier { gpu, id }, blocks));
            }
            Action::Give { counter, thread: number, is_relaxed, flushes } => {
                let giver = thread(number);
                self.counters.give(&mut self.order, counter, giver, is_relaxed)?;
                if flushes {
                    state.threads[usize::from(number)] =
                        Some(self.counters.flush(&mut self.order, counter, giver));
                }
                self.wake(Awaited::Counter(counter));
            }
            Action::Take { counter, thread: number, is_relaxed } => {
                match self.counters.take(&mut self.order, counter, thread(number), is_relaxed) {
                    None => return Ok(Some(Awaited::Counter(counter))),
                    knows => state.threads[usize::from(number)] = knows,
                }
            }
            Action::Queue { counter, thread: number, put } => {
                let by = thread(number);
                let access = Access { event: self.counters.queue(&mut self.order, counter, by), ..access };
                for at in 0..put.cells as usize {
                    self.memory.apply(self.steps, &mut self.order, (put, at), (access, by.knows))?;
                }
            }
            Action::Move(sum) => {
                if self.steps.sources(sum).iter().chain(self.steps.targets(sum)).any(|run| run.is_packet) {
                    return self.move_packets(block, sum);
                }
                for at in 0..sum.cells as usize {
                    self.memory.apply(self.steps, &mut self.order, (sum, at), (access, state.common))?;
                }
            }
        }
        Ok(None)
    }

    fn move_packets(&mut self, block: usize, sum: Sum) -> Result<Option<Awaited>, Fault> {
        let steps = self.steps;
        for at in self.blocks[block].done..sum.cells as usize {
            let slots = |runs: &[Run]| -> Vec<usize> {
                runs.iter().filter(|run| run.is_packet).map(|run| steps.layout.cell(run.start) + at).collect()
            };
            let state = &mut self.blocks[block];
            let mut edges = vec![Edge::strong(state.common)];
            for slot in slots(steps.sources(sum)) {
                let cell = &self.memory.cells[slot];
                let Some(sender) = self.order.nodes[cell.writer.event as usize].filter(|_| cell.is_written())
                else {
                    state.done = at;
                    return Ok(Some(Awaited::Packet(slot)));
                };
                edges.push(Edge::weak(sender));
            }
            let (event, node) = (self.order.begin(), self.order.add(steps.blocks[block].gpu, edges));
            self.order.end(event, node);
            state.packets.push(node);
            self.memory.apply(
                steps,
                &mut self.order,
                (sum, at),
                (Access { event, step: state.next as u32 }, node),
            )?;
            slots(steps.targets(sum)).into_iter().for_each(|slot| self.wake(Awaited::Packet(slot)));
        }
        self.blocks[block].done = 0;
        Ok(None)
    }

    fn meet(&mut self, block: usize) {
        let state = &mut self.blocks[block];
        let learnt = state.threads.iter_mut().filter_map(Option::take).chain(state.packets.drain(..));
        state.common =
            self.order.add(self.steps.blocks[block].gpu, learnt.chain([state.common]).map(Edge::strong));
        self.order.end(state.span, state.common);
        state.span = self.order.begin();
    }

    /// The last block to arrive lets the others go.
    fn arrive(&mut self, block: usize, barrier: Awaited, blocks: u32) -> Option<Awaited> {
        if self.sleepers.get(&barrier).map_or(0, Vec::len) + 1 < blocks as usize {
            return Some(barrier);
        }
        let others = self.sleepers.remove(&barrier).unwrap_or_default();
        let edges = others.iter().chain([&block]).map(|&block| Edge::strong(self.blocks[block].common));
        let common = self.order.add(self.steps.blocks[block].gpu, edges);
        self.blocks[block].common = common;
        for &other in &others {
            let state = &mut self.blocks[other];
            (state.common, state.awaits, state.next) = (common, None, state.next + 1);
        }
        self.ready.extend(others);
        None
    }

    fn wake(&mut self, awaited: Awaited) {
        self.ready.extend(self.sleepers.remove(&awaited).into_iter().flatten());
    }

    fn deadlock(&self, step: usize, awaited: Awaited) -> Fault {
        let what = match awaited {
            Awaited::Counter(counter) => self.steps.counters[counter as usize].to_string(),
            Awaited::Packet(cell) => format!("a packet in {}", self.steps.layout.describe(cell)),
            Awaited::Barrier { id, .. } => format!("the other blocks of barrier {id}"),
        };
        self.steps.fault(step, FaultKind::Deadlock, format!("waits for ever for {what}"))
    }
}
