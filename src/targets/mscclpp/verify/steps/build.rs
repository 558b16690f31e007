//! Taking operations apart, and refusing those that the executor would not run as written.

use super::{Action, BlockSteps, MAX_SEMAPHORE_IDS, Step, Steps, Sum, at_site};
use crate::targets::msccl::{Fault, FaultKind};
use crate::targets::mscclpp::plan::{ChannelType, Op, OpName, Plan};
use crate::targets::mscclpp::verify::layout::Layout;
use crate::targets::mscclpp::verify::operands::{Resolver, Run, Transfer};
use crate::targets::mscclpp::verify::scope::Scope;
use crate::targets::mscclpp::verify::wiring::{Counter, End, Wiring};
use crate::targets::mscclpp::verify::{Checked, MAX_FAULTS, listed, none_of, require, too_large};

const MAX_CHANNEL_IDS: usize = 8;
/// Steps and accesses to cells, together.
const MAX_WORK: usize = 1 << 25;

impl<'a> Steps<'a> {
    pub fn new(plan: &'a Plan, wiring: &'a Wiring, layout: Layout) -> Checked<Self> {
        let resolver = Resolver::new(plan, layout);
        let mut builder = Builder {
            resolver,
            counters: &wiring.counters,
            all: Vec::new(),
            runs: Vec::new(),
            site: (0, None),
            work: 0,
        };
        let (mut blocks, mut faults) = (Vec::new(), Vec::new());
        for (gpu, ends) in plan.gpus.iter().zip(&wiring.gpus) {
            let barriers = Scope::barrier_users(gpu);
            for block in &gpu.threadblocks {
                let first = builder.all.len();
                let added =
                    Scope::new(gpu, ends, barriers, block).and_then(|it| builder.block(&it, &block.ops));
                if builder.work > MAX_WORK {
                    return Err(vec![too_large("it has over 2^25 steps and accesses to chunks")]);
                }
                faults.extend(added.err().map(|fault| fault.on_gpu(gpu.id).in_block(block.id)));
                if faults.len() == MAX_FAULTS {
                    return Err(faults);
                }
                blocks.push(BlockSteps { gpu: gpu.id, id: block.id, steps: first..builder.all.len() });
            }
        }
        none_of(faults)?;
        let Builder {
            resolver: Resolver { mut layout, scratch_has_packets, .. }, counters, all, runs, ..
        } = builder;
        layout.close()?;
        Ok(Self { plan, counters, layout, blocks, all, runs, scratch_has_packets })
    }
}

struct Builder<'a> {
    resolver: Resolver<'a>,
    counters: &'a [Counter],
    all: Vec<Step>,
    runs: Vec<Run>,
    site: (u8, Option<u8>),
    work: usize,
}

impl Builder<'_> {
    /// Stops early once the work is over the limit.
    fn block(&mut self, scope: &Scope, ops: &[Op]) -> Result<(), Fault> {
        let turns = self.resolver.layout.turns;
        for (outer, op) in (0..).zip(ops) {
            let mut add = |inner, op, turn| {
                self.site = (outer, inner);
                self.operation(scope, op, turn).map_err(|fault| at_site(ops, self.site, fault))?;
                self.work += 1;
                require(self.work <= MAX_WORK, FaultKind::Limit, String::new)
            };
            match op.iter_context.filter(|_| op.name == OpName::Pipeline) {
                None => add(None, op, None)?,
                Some(_) if op.ops.is_empty() => {}
                Some(context) => {
                    for turn in 0..context.num_chunks as usize * turns {
                        (0..).zip(&op.ops).try_for_each(|(inner, op)| add(Some(inner), op, Some(turn)))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn push(&mut self, action: Action) {
        self.work += 1;
        self.all.push(Step { action, site: self.site });
    }

    fn operation(&mut self, scope: &Scope, op: &Op, turn: Option<usize>) -> Result<(), Fault> {
        for (key, ids, limit) in [
            ("channel_ids", &op.channel_ids, MAX_CHANNEL_IDS),
            ("semaphore_ids", &op.semaphore_ids, MAX_SEMAPHORE_IDS),
        ] {
            require(ids.len() <= limit, FaultKind::Limit, || {
                format!("has {} {key}, over the limit of {limit}", ids.len())
            })?;
        }
        match op.name {
            OpName::Nop => self.push(Action::Meet),
            OpName::Barrier => {
                let (id, blocks) = scope.barrier(op)?;
                self.push(Action::Meet);
                self.push(Action::Barrier { id, blocks });
            }
            OpName::SemRelease | OpName::SemAcquire => {
                require(!op.semaphore_ids.is_empty(), FaultKind::Step, || "needs semaphore_ids")?;
                for (thread, &id) in (0..).zip(&op.semaphore_ids) {
                    let end = listed(scope.semaphores, id, "semaphore", "GPU")?;
                    self.count(op.name == OpName::SemRelease, *end, thread, false);
                }
            }
            OpName::Signal | OpName::Rlxsignal | OpName::Wait | OpName::Rlxwait => {
                let channels = scope.channels(op.channel_type)?;
                // A port channel has no relaxed form, and runs the full one.
                let is_relaxed = matches!(op.name, OpName::Rlxsignal | OpName::Rlxwait)
                    && op.channel_type == ChannelType::Memory;
                for (thread, &id) in (0..).zip(&op.channel_ids) {
                    let end = listed(channels, id, format_args!("{} channel", op.channel_type), "block")?;
                    self.count(
                        matches!(op.name, OpName::Signal | OpName::Rlxsignal),
                        *end,
                        thread,
                        is_relaxed,
                    );
                }
            }
            _ => {
                let transfers = self.resolver.transfers(scope, op, turn)?;
                if op.channel_type == ChannelType::Port {
                    return self.queue(scope, op, transfers);
                }
                for transfer in transfers {
                    let sum = self.store(transfer);
                    self.push(Action::Move(sum));
                }
            }
        }
        Ok(())
    }

    fn count(&mut self, gives: bool, end: End, thread: u8, is_relaxed: bool) {
        self.push(match gives {
            true => Action::Give { counter: end.gives as u32, thread, is_relaxed, flushes: false },
            false => Action::Take { counter: end.takes as u32, thread, is_relaxed },
        });
    }

    fn queue(&mut self, scope: &Scope, op: &Op, puts: Vec<Transfer>) -> Result<(), Fault> {
        require(
            op.channel_ids.len() == puts.len(),
            FaultKind::Step,
            || "needs one of channel_ids for each pair",
        )?;
        for ((thread, &id), put) in (0..).zip(&op.channel_ids).zip(puts) {
            let counter = listed(scope.channels(ChannelType::Port)?, id, "port channel", "block")?.gives;
            let (peer, owner) = (self.counters[counter].to, put.targets[0].start.rank());
            require(peer == owner, FaultKind::Connection, || {
                format!("writes a buffer of gpu {owner} through a channel to gpu {peer}")
            })?;
            let (counter, put) = (counter as u32, self.store(put));
            self.push(Action::Queue { counter, thread, put });
            if op.name != OpName::Put {
                self.push(Action::Give {
                    counter,
                    thread,
                    is_relaxed: false,
                    flushes: op.name == OpName::Pwsf,
                });
            }
        }
        Ok(())
    }

    fn store(&mut self, Transfer { sources, targets, cells }: Transfer) -> Sum {
        self.work += cells * (sources.len() + targets.len());
        let first = self.runs.len() as u32;
        let first_target = first + sources.len() as u32;
        self.runs.extend(sources.into_iter().chain(targets));
        Sum { first, first_target, end: self.runs.len() as u32, cells: cells as u32 }
    }
}
