//! Pairing the ends of channels, and numbering the counters behind channels and semaphores.

use std::collections::BTreeMap;
use std::fmt;

use rustc_hash::FxHashMap;

use super::{Checked, none_of, require};
use crate::targets::msccl::Fault;
use crate::targets::msccl::FaultKind::{Connection, Limit};
use crate::targets::mscclpp::plan::{Buffer, ChannelType, Channels, Gpu, Plan};

/// Past these, the ids in the queue to the host wrap.
const MAX_PORT_CHANNELS: usize = 1024;
const MAX_PORT_BUFFERS: usize = 509;

/// One direction of a channel, or a semaphore, whose `kind` is `None`.
#[derive(Clone, Copy)]
pub(super) struct Counter {
    pub kind: ChannelType,
    pub from: usize,
    pub to: usize,
    /// Among those of its kind between the two.
    pub number: usize,
    pub initial: usize,
}

impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, from, to, number, .. } = self;
        match kind {
            ChannelType::None => write!(f, "semaphore {number}"),
            _ => write!(f, "{kind} channel {number} from gpu {from} to gpu {to}"),
        }
    }
}

/// One end of a channel, as its two counters. Both are the same for a semaphore.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub gives: usize,
    pub takes: usize,
}

/// A switch channel.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Group {
    pub buffer: Buffer,
    /// Sorted.
    pub ranks: Vec<usize>,
}

/// The lists of one GPU that its blocks index.
#[derive(Default)]
pub(super) struct Ends {
    pub memory: Vec<End>,
    pub port: Vec<End>,
    pub semaphores: Vec<End>,
    pub groups: Vec<Group>,
}

pub(super) struct Wiring {
    pub counters: Vec<Counter>,
    pub gpus: Vec<Ends>,
}

impl Wiring {
    pub fn new(plan: &Plan) -> Checked<Self> {
        let mut wiring = Self { counters: Vec::new(), gpus: Vec::new() };
        plan.gpus.iter().for_each(|gpu| wiring.add(gpu));
        none_of(plan.gpus.iter().zip(&wiring.gpus).filter_map(|(gpu, ends)| {
            Some(declarations(plan, gpu, ends, &wiring.counters).err()?.on_gpu(gpu.id))
        }))?;
        wiring.pair()?;
        wiring.match_groups()?;
        Ok(wiring)
    }

    fn add(&mut self, gpu: &Gpu) {
        let (mut ends, mut seen) = (Ends::default(), FxHashMap::default());
        let mut end = |kind, to, initial| {
            let number = *seen.entry((kind, to)).and_modify(|number| *number += 1).or_insert(0);
            let id = self.counters.len();
            self.counters.push(Counter { kind, from: gpu.id, to, number, initial });
            End { gives: id, takes: id }
        };
        for entry in &gpu.channels {
            match entry {
                Channels::Memory { connected_to } => {
                    ends.memory.extend(connected_to.iter().map(|&peer| end(ChannelType::Memory, peer, 0)))
                }
                Channels::Port { connected_to } => {
                    ends.port.extend(connected_to.iter().map(|&peer| end(ChannelType::Port, peer, 0)))
                }
                Channels::Switch { buffer_type, rank_groups } => {
                    ends.groups.extend(rank_groups.iter().map(|group| {
                        let mut ranks = group.ranks.clone();
                        ranks.sort_unstable();
                        Group { buffer: *buffer_type, ranks }
                    }))
                }
            }
        }
        ends.semaphores.extend(gpu.semaphores.iter().map(|it| end(ChannelType::None, gpu.id, it.init_value)));
        self.gpus.push(ends);
    }

    fn pair(&mut self) -> Checked {
        let ids: FxHashMap<_, usize> = self
            .counters
            .iter()
            .enumerate()
            .map(|(id, it)| ((it.kind, it.from, it.to, it.number), id))
            .collect();
        let ends = self.gpus.iter_mut().flat_map(|ends| ends.memory.iter_mut().chain(&mut ends.port));
        none_of(ends.filter_map(|end| {
            let counter @ Counter { kind, from, to, number, .. } = self.counters[end.gives];
            let Some(&back) = ids.get(&(kind, to, from, number)) else {
                let message = format!("{counter} has no other end; add {from} to gpu {to}'s connected_to");
                return Some(Fault::new(Connection, message).on_gpu(from));
            };
            end.takes = back;
            None
        }))
    }

    /// Members set their groups up together and one by one, so any two must list the same in the same order.
    fn match_groups(&self) -> Checked {
        let (mut ids, mut shared) = (FxHashMap::default(), BTreeMap::<_, Vec<usize>>::new());
        for (rank, ends) in self.gpus.iter().enumerate() {
            for group in &ends.groups {
                let next = ids.len();
                let id = *ids.entry(group).or_insert(next);
                group.ranks.iter().for_each(|&peer| shared.entry((rank, peer)).or_default().push(id));
            }
        }
        let differing = shared.iter().filter(|&(&(rank, peer), own)| shared.get(&(peer, rank)) != Some(own));
        none_of(differing.map(|(&(rank, peer), _)| {
            let message =
                format!("gpu {peer} does not list the same switch groups with it, in the same order");
            Fault::new(Connection, message).on_gpu(rank)
        }))
    }
}

fn declarations(plan: &Plan, gpu: &Gpu, ends: &Ends, counters: &[Counter]) -> Result<(), Fault> {
    let ranks = plan.gpus.len();
    let peer = |what: &str, rank: usize| {
        require(rank < ranks, Connection, || {
            format!("{what} names rank {rank}, but the plan has {ranks} ranks")
        })?;
        require(rank != gpu.id, Connection, || format!("{what} names the GPU's own rank"))
    };
    ends.memory.iter().chain(&ends.port).try_for_each(|end| peer("a channel", counters[end.gives].to))?;
    for Group { ranks, .. } in &ends.groups {
        require(
            ranks.len() > 1 && ranks.contains(&gpu.id) && ranks.is_sorted_by(|a, b| a < b),
            Connection,
            || "a switch group must list this rank and at least one other, each once",
        )?;
        ranks.iter().filter(|&&rank| rank != gpu.id).try_for_each(|&rank| peer("a switch group", rank))?;
    }
    for remote in &gpu.remote_buffers {
        peer("a remote buffer", remote.rank)?;
        require(
            !remote.access_channel_types.contains(&ChannelType::None),
            Connection,
            || "a remote buffer has the access type `none`; use `memory` or `port`",
        )?;
    }
    require(ends.port.len() <= MAX_PORT_CHANNELS, Limit, || {
        format!("it has {} port channels, over the limit of {MAX_PORT_CHANNELS}", ends.port.len())
    })?;
    let by_port = gpu.remote_buffers.iter().filter(|it| it.access_channel_types.contains(&ChannelType::Port));
    let buffers = by_port.count();
    require(buffers <= MAX_PORT_BUFFERS, Limit, || {
        format!("it has {buffers} remote buffers with port access, over the limit of {MAX_PORT_BUFFERS}")
    })
}
