//! What the ids of a block's operations stand for.

use rustc_hash::FxHashMap;

use crate::base::{Error, Rank, Result};
use crate::targets::mscclpp::plan::{Block, ChannelType, Channels, Gpu, Op, Operand, Place};

/// A channel's peer, and its place among the channels of its type to that peer.
pub(super) type End = (Rank, usize);

#[derive(Default)]
pub(super) struct GpuLists {
    memory: Vec<End>,
    port: Vec<End>,
    groups: Vec<Vec<Rank>>,
}

impl GpuLists {
    pub fn of(gpu: &Gpu) -> Self {
        let (mut lists, mut counts) = (Self::default(), FxHashMap::default());
        for channels in &gpu.channels {
            let (ends, peers, is_port) = match channels {
                Channels::Memory { connected_to } => (&mut lists.memory, connected_to, false),
                Channels::Port { connected_to } => (&mut lists.port, connected_to, true),
                Channels::Switch { rank_groups, .. } => {
                    lists.groups.extend(
                        rank_groups.iter().map(|own| own.ranks.iter().copied().map(Rank::new).collect()),
                    );
                    continue;
                }
            };
            for &peer in peers {
                let count = counts.entry((is_port, peer)).or_insert(0);
                ends.push((Rank::new(peer), *count));
                *count += 1;
            }
        }
        lists
    }
}

#[derive(Clone, Copy)]
pub(super) struct BlockLists<'a> {
    pub gpu: &'a Gpu,
    pub lists: &'a GpuLists,
    pub block: &'a Block,
}

/// Where an operand is.
pub(super) enum Site<'a> {
    Local,
    Peer(Rank),
    Group(&'a [Rank]),
}

impl<'a> BlockLists<'a> {
    pub fn rank(self) -> Rank {
        Rank::new(self.gpu.id)
    }

    fn channel(self, kind: ChannelType, id: usize) -> Option<usize> {
        let lists = self.block.channels.iter().filter(|own| own.channel_type == kind);
        lists.flat_map(|own| &own.channel_ids).nth(id).copied()
    }

    pub fn end(self, op: &Op, id: usize) -> Result<End> {
        let ends = if op.channel_type == ChannelType::Port { &self.lists.port } else { &self.lists.memory };
        self.channel(op.channel_type, id).and_then(|channel| ends.get(channel).copied()).ok_or_else(unchecked)
    }

    pub fn site(self, op: &Op, operand: &Operand) -> Result<Site<'a>> {
        let site = match operand.place {
            Place::Local(_) => Some(Site::Local),
            Place::Remote(id) => {
                let lists = self
                    .block
                    .remote_buffer_refs
                    .iter()
                    .filter(|own| own.access_channel_type == op.channel_type);
                let id = lists.flat_map(|own| &own.remote_buffer_ids).nth(id);
                id.and_then(|&id| self.gpu.remote_buffers.get(id))
                    .map(|buffer| Site::Peer(Rank::new(buffer.rank)))
            }
            Place::Switch(id) => {
                let group =
                    self.channel(ChannelType::Switch, id).and_then(|channel| self.lists.groups.get(channel));
                group.map(|members| Site::Group(members))
            }
        };
        site.ok_or_else(unchecked)
    }
}

fn unchecked() -> Error {
    Error::check("an operation names a channel or a buffer that its block lacks")
}
