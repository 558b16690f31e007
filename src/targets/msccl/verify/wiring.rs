//! All thread blocks in one table, each joined to the far ends of its connections.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::steps::executed;
use super::verdict::{Checked, none_of};
use super::{Fault, FaultKind};
use crate::base::{Rank, id};
use crate::targets::msccl::{Block, Dependency, Program, Step};

id!(
    /// A thread block of any GPU.
    pub(super) WorkerId
);

/// A thread block, as the later stages see it.
pub(super) struct Worker<'a> {
    pub rank: usize,
    /// Its `id` in the XML.
    pub block: usize,
    pub steps: &'a [Step],
    /// The number of steps in all workers before this one.
    pub first_step: usize,
    pub sends_to: Option<WorkerId>,
    pub receives_from: Option<WorkerId>,
}

impl Worker<'_> {
    /// Says where a fault is.
    pub fn place(&self, fault: Fault, step: usize) -> Fault {
        fault.on_gpu(self.rank).in_block(self.block).at_step(step)
    }
}

pub(super) struct Wiring<'a> {
    /// By rank, then by block id.
    pub workers: Vec<Worker<'a>>,
    /// Each rank's workers.
    pub gpus: Vec<Range<usize>>,
    pub steps: usize,
}

/// The workers at one end of the connections, by (their rank, their peer, channel).
type Ends = FxHashMap<(Rank, Rank, usize), WorkerId>;

impl<'a> Wiring<'a> {
    pub fn new(program: &'a Program) -> Checked<Self> {
        let mut wiring = Self { workers: Vec::new(), gpus: Vec::new(), steps: 0 };
        for (rank, gpu) in program.gpus.iter().enumerate() {
            wiring.gpus.push(wiring.workers.len()..wiring.workers.len() + gpu.blocks.len());
            for (block, steps) in gpu.blocks.iter().map(executed).enumerate() {
                let (first_step, sends_to, receives_from) = (wiring.steps, None, None);
                wiring.workers.push(Worker { rank, block, steps, first_step, sends_to, receives_from });
                wiring.steps += steps.len();
            }
        }
        let senders = wiring.ends(program, "sends to", |block| block.send)?;
        let receivers = wiring.ends(program, "receives from", |block| block.receive)?;
        wiring.join(program, &senders, &receivers)?;
        let workers = wiring.workers.par_iter();
        none_of(
            workers.filter_map(|sender| unpaired(sender, &wiring[sender.sends_to?])).collect::<Vec<_>>(),
        )?;
        Ok(wiring)
    }

    /// The worker that a dependency of `waiter` names.
    pub fn awaited(&self, waiter: WorkerId, dependency: Dependency) -> WorkerId {
        WorkerId::new(waiter.index() - self[waiter].block + usize::from(dependency.block))
    }

    fn ends(&self, program: &Program, role: &str, peer: fn(&Block) -> Option<Rank>) -> Checked<Ends> {
        let mut ends = Ends::default();
        none_of(self.workers.iter().enumerate().filter_map(|(id, worker)| {
            let block = &program.gpus[worker.rank].blocks[worker.block];
            let (peer, channel) = (peer(block)?, block.channel);
            let other = self[ends.insert((Rank::new(worker.rank), peer, channel), WorkerId::new(id))?].block;
            let message =
                format!("tb {other} also {role} gpu {} on channel {channel}, through the same FIFO", peer.0);
            Some(Fault::new(FaultKind::Connection, message).on_gpu(worker.rank).in_block(worker.block))
        }))?;
        Ok(ends)
    }

    fn join(&mut self, program: &Program, senders: &Ends, receivers: &Ends) -> Checked {
        none_of(self.workers.iter_mut().filter_map(|worker| {
            let block = &program.gpus[worker.rank].blocks[worker.block];
            let (rank, channel) = (Rank::new(worker.rank), block.channel);
            let far_end = |ends: &Ends, peer: Option<Rank>| ends.get(&(peer?, rank, channel)).copied();
            worker.sends_to = far_end(receivers, block.send);
            worker.receives_from = far_end(senders, block.receive);
            let (peer, attribute) = match (block.send, block.receive) {
                (Some(peer), _) if worker.sends_to.is_none() => (peer.0, "recv"),
                (_, Some(peer)) if worker.receives_from.is_none() => (peer.0, "send"),
                _ => return None,
            };
            let message = format!(
                "its peer, gpu {peer}, has no thread block with {attribute}=\"{}\" and chan=\"{channel}\", so connecting hangs",
                rank.0
            );
            Some(Fault::new(FaultKind::Connection, message).on_gpu(worker.rank).in_block(worker.block))
        }))
    }
}

impl<'a> std::ops::Index<WorkerId> for Wiring<'a> {
    type Output = Worker<'a>;
    fn index(&self, id: WorkerId) -> &Worker<'a> {
        &self.workers[id.index()]
    }
}

/// The first send or receive of a connection that has no partner of the same count.
fn unpaired(sender: &Worker, receiver: &Worker) -> Option<Fault> {
    let mut sent = sender.steps.iter().enumerate().filter(|(_, step)| step.kind.sends());
    let mut received = receiver.steps.iter().enumerate().filter(|(_, step)| step.kind.receives());
    let name = |worker: &Worker| format!("gpu {} tb {}", worker.rank, worker.block);
    let (worker, position, message) = loop {
        match (sent.next(), received.next()) {
            (None, None) => return None,
            (Some((_, send)), Some((_, receive))) if send.count == receive.count => {}
            (Some((position, send)), Some((theirs, receive))) => {
                let theirs =
                    format!("{} step {theirs} receives it with cnt {}", name(receiver), receive.count);
                break (sender, position, format!("sends with cnt {}, but {theirs}", send.count));
            }
            (Some((position, _)), None) => {
                break (sender, position, format!("{} has no receive left for this send", name(receiver)));
            }
            (None, Some((position, _))) => {
                break (receiver, position, format!("{} has no send left for this receive", name(sender)));
            }
        }
    };
    Some(worker.place(Fault::new(FaultKind::Connection, message), position))
}
