//! An execution plan as plain data, close to its JSON.
//!
//! Ids have two levels. An operation's ids are positions in its block's lists, for the operation's
//! channel type. A block's ids are positions in its GPU's lists.

mod op;

pub(crate) use op::*;
use serde::{Deserialize, Serialize};

use crate::model::CollectiveKind;

/// The thread blocks that every GPU runs for one collective.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Plan {
    /// The executor caches by it, so no two plans of a job may share one.
    pub name: String,
    #[serde(deserialize_with = "collective")]
    pub collective: CollectiveKind,
    pub protocol: Protocol,
    pub inplace: bool,
    #[serde(default = "default_threads")]
    pub num_threads_per_block: usize,
    #[serde(default = "default_alignment")]
    pub buffer_alignment: u64,
    /// Inclusive, in bytes of the output for allgather and otherwise of the input.
    #[serde(default)]
    pub min_message_size: u64,
    /// Inclusive. `u64::MAX` is no limit.
    #[serde(default = "no_limit")]
    pub max_message_size: u64,
    #[serde(default)]
    pub use_double_scratch_buffer: bool,
    #[serde(default)]
    pub reuse_resources: bool,
    /// By rank.
    pub gpus: Vec<Gpu>,
}

fn default_threads() -> usize {
    1024
}

fn default_alignment() -> u64 {
    16
}

fn no_limit() -> u64 {
    u64::MAX
}

fn collective<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<CollectiveKind, D::Error> {
    let name = String::deserialize(deserializer)?;
    Plan::COLLECTIVES.into_iter().find(|kind| kind.name() == name).ok_or_else(|| {
        serde::de::Error::unknown_variant(&name, &["allgather", "reducescatter", "allreduce", "alltoall"])
    })
}

impl Plan {
    pub const COLLECTIVES: [CollectiveKind; 4] = [
        CollectiveKind::AllGather,
        CollectiveKind::ReduceScatter,
        CollectiveKind::AllReduce,
        CollectiveKind::AllToAll,
    ];

    /// With the loader's defaults for everything else.
    pub fn new(
        name: String,
        collective: CollectiveKind,
        protocol: Protocol,
        inplace: bool,
        gpus: Vec<Gpu>,
    ) -> Self {
        Self {
            name,
            collective,
            protocol,
            inplace,
            num_threads_per_block: default_threads(),
            buffer_alignment: default_alignment(),
            min_message_size: 0,
            max_message_size: no_limit(),
            use_double_scratch_buffer: false,
            reuse_resources: false,
            gpus,
        }
    }

    /// The most on one GPU.
    pub fn thread_blocks(&self) -> usize {
        self.gpus.iter().map(|gpu| gpu.threadblocks.len()).max().unwrap_or(0)
    }

    /// Of all blocks of all GPUs.
    pub fn operations(&self) -> impl Iterator<Item = &Op> {
        self.gpus.iter().flat_map(|gpu| &gpu.threadblocks).flat_map(Block::stored_ops)
    }

    /// How many chunks' worth of memory one chunk of scratch takes.
    pub fn scratch_factor(&self) -> usize {
        (1 + usize::from(self.protocol == Protocol::LL)) * (1 + usize::from(self.use_double_scratch_buffer))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub(crate) enum Protocol {
    Simple,
    /// Needed for packets.
    LL,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub(crate) struct Gpu {
    /// Its position.
    pub id: usize,
    pub input_chunks: usize,
    pub output_chunks: usize,
    pub scratch_chunks: usize,
    #[serde(deserialize_with = "super::read::channels")]
    pub channels: Vec<Channels>,
    pub remote_buffers: Vec<RemoteBuffer>,
    #[serde(default)]
    pub semaphores: Vec<Semaphore>,
    pub threadblocks: Vec<Block>,
}

/// A GPU's k-th channel of a type to a peer pairs with the peer's k-th to that GPU.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "channel_type", rename_all = "lowercase")]
pub(crate) enum Channels {
    Memory { connected_to: Vec<usize> },
    Port { connected_to: Vec<usize> },
    Switch { buffer_type: Buffer, rank_groups: Vec<RankGroup> },
}

/// One switch channel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RankGroup {
    /// The loader needs the key, and nothing uses it.
    pub size: i64,
    pub ranks: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RemoteBuffer {
    pub rank: usize,
    #[serde(rename = "type")]
    pub buffer: Buffer,
    pub access_channel_types: Vec<ChannelType>,
}

/// A counter between the blocks of one GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Semaphore {
    pub init_value: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub(crate) struct Block {
    /// Its position.
    pub id: usize,
    pub channels: Vec<BlockChannels>,
    #[serde(default)]
    pub remote_buffer_refs: Vec<BlockBuffers>,
    pub ops: Vec<Op>,
}

impl Block {
    /// With the bodies of its pipelines, as the executor stores them.
    pub fn stored_ops(&self) -> impl Iterator<Item = &Op> {
        self.ops.iter().flat_map(|op| {
            std::iter::once(op).chain(if op.name == OpName::Pipeline { &op.ops[..] } else { &[] })
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BlockChannels {
    pub channel_type: ChannelType,
    /// Positions among the GPU's channels of this type.
    pub channel_ids: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BlockBuffers {
    pub access_channel_type: ChannelType,
    /// Positions among all the GPU's remote buffers.
    pub remote_buffer_ids: Vec<usize>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
pub(crate) enum Buffer {
    #[serde(rename = "i")]
    #[strum(to_string = "i")]
    Input,
    #[serde(rename = "o")]
    #[strum(to_string = "o")]
    Output,
    #[serde(rename = "s")]
    #[strum(to_string = "s")]
    Scratch,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ChannelType {
    /// Of an operation that uses no channel.
    #[default]
    None,
    /// The block's threads load and store a peer's memory.
    Memory,
    /// A thread of the host does the write, later.
    Port,
    /// A multicast address over one buffer of a group.
    Switch,
}

impl ChannelType {
    fn is_none(&self) -> bool {
        *self == Self::None
    }
}
