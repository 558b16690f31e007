//! A plan as actors: one for each thread block, and one for each port channel, which serves its requests in order.

use rustc_hash::FxHashMap;

use super::costs::ExecutorCosts;
use super::engine::{Action, Cast};
use super::fabric::{Fabric, Resource};
use super::lists::{BlockLists, End, GpuLists};
use crate::base::{Error, Rank, Result, Stop};
use crate::targets::mscclpp::plan::{ChannelType, Op, OpName, Operand, Plan};

/// The most operations that the pipelines of a plan are unrolled to.
const MAX_UNROLLED: f64 = 4e6;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Counter {
    /// From a GPU, over its channel.
    Signal(ChannelType, Rank, End),
    Request(Rank, End),
    Flush(Rank, End),
    Semaphore(Rank, usize),
    /// With the block that waits.
    Barrier(Rank, Option<u32>, usize),
    /// A chunk of scratch.
    Packets(Rank, usize),
}

pub(super) struct Casting<'a, 't> {
    pub costs: &'a ExecutorCosts,
    pub fabric: &'a mut Fabric<'t>,
    chunk_bytes: f64,
    cast: Cast,
    counters: FxHashMap<Counter, usize>,
    ports: FxHashMap<(Rank, End), usize>,
    unrolled: f64,
    /// Of the block at hand: its actions, and whether it may have written since its last signal.
    pub actions: Vec<Action>,
    pub has_written: bool,
}

impl Cast {
    pub fn of(
        plan: &Plan,
        chunk_bytes: f64,
        costs: &ExecutorCosts,
        fabric: &mut Fabric,
        stop: &Stop,
    ) -> Result<Self> {
        let (cast, counters, ports, actions) = Default::default();
        let mut casting = Casting {
            costs,
            fabric,
            chunk_bytes,
            cast,
            counters,
            ports,
            unrolled: 0.0,
            actions,
            has_written: false,
        };
        for gpu in &plan.gpus {
            stop.check()?;
            let lists = &GpuLists::of(gpu);
            for (id, semaphore) in gpu.semaphores.iter().enumerate() {
                for _ in 0..semaphore.init_value.min(u16::MAX.into()) {
                    casting.give(Counter::Semaphore(Rank::new(gpu.id), id), 0.0);
                }
            }
            for block in &gpu.threadblocks {
                casting.has_written = false;
                block.ops.iter().try_for_each(|op| casting.add(BlockLists { gpu, lists, block }, op, 1.0))?;
                casting.cast.actors.push(std::mem::take(&mut casting.actions));
            }
        }
        Ok(Self { counters: casting.counters.len(), ..casting.cast })
    }
}

impl Casting<'_, '_> {
    pub fn counter(&mut self, counter: Counter) -> usize {
        let next = self.counters.len();
        *self.counters.entry(counter).or_insert(next)
    }

    pub fn give(&mut self, counter: Counter, delay: f64) {
        let counter = self.counter(counter);
        self.actions.push(Action::Give { counter, delay });
    }

    fn take(&mut self, counter: Counter) {
        let counter = self.counter(counter);
        self.actions.push(Action::Take(counter));
    }

    fn pause(&mut self, pause: f64) {
        match self.actions.last_mut() {
            Some(Action::Work { time, loads: [first, end] }) if first == end => *time += pause,
            _ => self.actions.push(Action::Work { time: pause, loads: [0, 0] }),
        }
    }

    pub fn work(&mut self, time: f64, mut loads: Vec<(Resource, f64)>) -> Action {
        let first = self.cast.loads.len();
        loads.sort_unstable_by_key(|load| load.0);
        let merged =
            loads.chunk_by(|a, b| a.0 == b.0).map(|run| (run[0].0, run.iter().map(|load| load.1).sum()));
        self.cast.loads.extend(merged);
        Action::Work { time, loads: [first, self.cast.loads.len()] }
    }

    /// It works on `part` of each operand.
    fn add(&mut self, block: BlockLists, op: &Op, part: f64) -> Result<()> {
        use OpName::*;
        let (rank, is_port) = (block.rank(), op.channel_type == ChannelType::Port);
        let part = part / f64::from(op.tbg_info.map_or(1, |slice| slice.tbg_size.max(1)));
        self.pause(self.costs.operation);
        match op.name {
            Nop | Flush => {}
            Pipeline => self.add_pipeline(block, op)?,
            Barrier => {
                let has_it = |own: &Op| own.barrier_id == op.barrier_id;
                let members = block
                    .gpu
                    .threadblocks
                    .iter()
                    .filter(|own| own.ops.iter().any(|op| has_it(op) || op.ops.iter().any(has_it)));
                members.clone().for_each(|own| {
                    self.give(Counter::Barrier(rank, op.barrier_id, own.id), self.costs.flag)
                });
                members.for_each(|_| self.take(Counter::Barrier(rank, op.barrier_id, block.block.id)));
            }
            SemRelease => op
                .semaphore_ids
                .iter()
                .for_each(|&id| self.give(Counter::Semaphore(rank, id), self.costs.flag)),
            SemAcquire => {
                op.semaphore_ids.iter().for_each(|&id| self.take(Counter::Semaphore(rank, id)));
                self.has_written = true;
            }
            Wait | Rlxwait => {
                for &id in &op.channel_ids {
                    let (peer, number) = block.end(op, id)?;
                    self.take(Counter::Signal(op.channel_type, peer, (rank, number)));
                }
            }
            Signal | Rlxsignal | Put | Pws | Pwsf if is_port => self.add_requests(block, op, part)?,
            Signal | Rlxsignal => {
                if op.name == Signal && std::mem::take(&mut self.has_written) {
                    self.pause(self.costs.fence);
                }
                for &id in &op.channel_ids {
                    let end = block.end(op, id)?;
                    let delay = self.fabric.latency(rank, end.0)? + self.costs.flag;
                    self.give(Counter::Signal(op.channel_type, rank, end), delay);
                }
            }
            Put | Ppkt | Get => {
                for (source, target) in op.src_buff.chunks(1).zip(op.dst_buff.chunks(1)) {
                    self.add_move(block, op, [source, target], part)?;
                }
            }
            Rppkt => {
                self.add_move(block, op, [op.src_buff.get(..1).unwrap_or_default(), &op.dst_buff], part)?
            }
            _ => self.add_move(block, op, [&op.src_buff, &op.dst_buff], part)?,
        }
        Ok(())
    }

    fn add_pipeline(&mut self, block: BlockLists, op: &Op) -> Result<()> {
        let Some(each) = op.iter_context else { return Ok(()) };
        let turns = (f64::from(each.num_chunks) * self.chunk_bytes / f64::from(each.unit_size.max(1))).ceil();
        self.unrolled += turns * op.ops.len().max(1) as f64;
        if self.unrolled > MAX_UNROLLED {
            return Err(Error::unmet(format!(
                "at this size its pipelines run over {MAX_UNROLLED} operations"
            )));
        }
        (0..turns as usize).flat_map(|_| &op.ops).try_for_each(|inner| self.add(block, inner, 1.0 / turns))
    }

    pub fn bytes(&self, operand: Option<&Operand>, part: f64) -> f64 {
        operand.map_or(0.0, |operand| operand.size as f64 * self.chunk_bytes * part)
    }

    fn add_requests(&mut self, block: BlockLists, op: &Op, part: f64) -> Result<()> {
        let (rank, mut flushes) = (block.rank(), Vec::new());
        if std::mem::take(&mut self.has_written) {
            self.pause(self.costs.fence);
        }
        for (place, &id) in op.channel_ids.iter().enumerate() {
            let (end, bytes) = (block.end(op, id)?, self.bytes(op.src_buff.get(place), part));
            let mut loads = vec![(self.fabric.host(rank), 1.0)];
            if bytes > 0.0 {
                loads.extend(self.fabric.path(rank, end.0)?.links.iter().map(|&link| (link, bytes)));
            }
            let latency = self.fabric.latency(rank, end.0)?;
            let mut actions =
                vec![Action::Take(self.counter(Counter::Request(rank, end))), self.work(0.0, loads)];
            if op.name != OpName::Put {
                let counter = self.counter(Counter::Signal(ChannelType::Port, rank, end));
                actions.push(Action::Give { counter, delay: latency + self.costs.hosts });
            }
            if op.name == OpName::Pwsf {
                let counter = self.counter(Counter::Flush(rank, end));
                actions.push(Action::Give { counter, delay: 2.0 * latency + self.costs.hosts });
                flushes.push(Action::Take(counter));
            }
            let actors = &mut self.cast.actors;
            let port = *self.ports.entry((rank, end)).or_insert_with(|| {
                actors.push(Vec::new());
                actors.len() - 1
            });
            actors[port].extend(actions);
            self.give(Counter::Request(rank, end), 0.0);
        }
        self.actions.extend(flushes);
        Ok(())
    }
}
