//! What the ids of one block's operations stand for.

use super::wiring::{End, Ends, Group};
use super::{listed, require};
use crate::targets::msccl::Fault;
use crate::targets::msccl::FaultKind::{Connection, Dependency, Limit, Step};
use crate::targets::mscclpp::plan::{Block, ChannelType, Gpu, Op, RemoteBuffer};

/// Channels, and remote buffers, of one type in one block.
const MAX_LISTED: usize = 16;
const BARRIERS: usize = 16;

pub(super) struct Scope<'a> {
    pub gpu: &'a Gpu,
    pub groups: Vec<&'a Group>,
    pub semaphores: &'a [End],
    memory: Vec<End>,
    port: Vec<End>,
    memory_buffers: Vec<&'a RemoteBuffer>,
    port_buffers: Vec<&'a RemoteBuffer>,
    barrier_users: [u32; BARRIERS],
}

impl<'a> Scope<'a> {
    /// How many of the GPU's blocks name each barrier.
    pub fn barrier_users(gpu: &Gpu) -> [u32; BARRIERS] {
        let mut users = [0; BARRIERS];
        for block in &gpu.threadblocks {
            let named =
                block.stored_ops().filter_map(|op| 1u32.checked_shl(op.barrier_id?)).fold(0, |a, b| a | b);
            users.iter_mut().enumerate().for_each(|(id, users)| *users += named >> id & 1);
        }
        users
    }

    pub fn new(
        gpu: &'a Gpu,
        ends: &'a Ends,
        barrier_users: [u32; BARRIERS],
        block: &Block,
    ) -> Result<Self, Fault> {
        let in_block = |fault: Fault| Fault { message: format!("the block {}", fault.message), ..fault };
        let has_untyped = block.channels.iter().any(|entry| entry.channel_type == ChannelType::None);
        require(!has_untyped, Connection, || "the block lists channels of the type `none`")?;
        let buffers = |kind| buffers(gpu, block, kind).map_err(in_block);
        // No operand can name these, but the loader still looks them up.
        buffers(ChannelType::Switch).and(buffers(ChannelType::None))?;
        let counters = |all, kind| channels(all, block, kind).map(|it| it.into_iter().copied().collect());
        Ok(Self {
            gpu,
            groups: channels(&ends.groups, block, ChannelType::Switch).map_err(in_block)?,
            semaphores: &ends.semaphores,
            memory: counters(&ends.memory, ChannelType::Memory).map_err(in_block)?,
            port: counters(&ends.port, ChannelType::Port).map_err(in_block)?,
            memory_buffers: buffers(ChannelType::Memory)?,
            port_buffers: buffers(ChannelType::Port)?,
            barrier_users,
        })
    }

    pub fn channels(&self, kind: ChannelType) -> Result<&[End], Fault> {
        by_type(kind, &self.memory, &self.port)
    }

    pub fn remote_buffer(&self, kind: ChannelType, id: usize) -> Result<&'a RemoteBuffer, Fault> {
        let buffers = by_type(kind, &self.memory_buffers, &self.port_buffers)?;
        listed(buffers, id, format_args!("{kind} buffer"), "block").copied()
    }

    /// Its id, and the number of blocks that meet there.
    pub fn barrier(&self, op: &Op) -> Result<(u32, u32), Fault> {
        let keys = op.barrier_id.zip(op.num_threadblocks);
        let (id, blocks) = keys.ok_or_else(|| Fault::new(Step, "needs barrier_id and num_threadblocks"))?;
        require((id as usize) < BARRIERS, Limit, || {
            format!("has the id {id}, but a GPU has {BARRIERS} barriers")
        })?;
        let users = self.barrier_users[id as usize];
        require(users == blocks, Dependency, || {
            format!("is for {blocks} blocks, but {users} use barrier {id}")
        })?;
        Ok((id, blocks))
    }
}

fn by_type<'a, T>(kind: ChannelType, memory: &'a [T], port: &'a [T]) -> Result<&'a [T], Fault> {
    match kind {
        ChannelType::Memory => Ok(memory),
        ChannelType::Port => Ok(port),
        _ => Err(Fault::new(Step, "needs a channel_type of `memory` or `port`")),
    }
}

fn channels<'a, T>(all: &'a [T], block: &Block, kind: ChannelType) -> Result<Vec<&'a T>, Fault> {
    let entries = block.channels.iter().filter(|entry| entry.channel_type == kind);
    picked(all, entries.flat_map(|entry| &entry.channel_ids), format_args!("{kind} channel"))
}

fn buffers<'a>(gpu: &'a Gpu, block: &Block, kind: ChannelType) -> Result<Vec<&'a RemoteBuffer>, Fault> {
    let entries = block.remote_buffer_refs.iter().filter(|entry| entry.access_channel_type == kind);
    let ids = entries.flat_map(|entry| &entry.remote_buffer_ids);
    let buffers = picked(&gpu.remote_buffers, ids, format_args!("remote buffer"))?;
    require(buffers.iter().all(|buffer| buffer.access_channel_types.contains(&kind)), Connection, || {
        format!("lists a remote buffer for {kind} access, which its access_channel_types lacks")
    })?;
    Ok(buffers)
}

fn picked<'a, 'b, T>(
    all: &'a [T],
    ids: impl Iterator<Item = &'b usize>,
    what: std::fmt::Arguments,
) -> Result<Vec<&'a T>, Fault> {
    let items = ids.map(|&id| listed(all, id, what, "GPU")).collect::<Result<Vec<_>, _>>()?;
    require(items.len() <= MAX_LISTED, Limit, || {
        format!("lists {} {what}s, over the limit of {MAX_LISTED} for one type", items.len())
    })?;
    Ok(items)
}
