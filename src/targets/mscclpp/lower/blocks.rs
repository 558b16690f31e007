//! One GPU's lanes as thread blocks. A lane that outgrows its block goes on in another, behind a semaphore.

use rustc_hash::FxHashMap;

use super::sequence::Line;
use super::work::{Chunk, MAX_NAMED};
use crate::base::Rank;
use crate::targets::mscclpp::plan::{
    Block, BlockBuffers, BlockChannels, Buffer, ChannelType, Channels, Gpu, Op, OpName, Operand, Place,
    RankGroup, RemoteBuffer, Semaphore,
};

const MAX_OPS: usize = 64;
const TYPES: [ChannelType; 3] = [ChannelType::Memory, ChannelType::Port, ChannelType::Switch];

/// Without its chunk counts. `groups` are the members of the switches' groups, and `multicast` the
/// buffers of those that any GPU names, which all their members have to list in one order.
pub(super) fn assemble(
    rank: Rank,
    lanes: Vec<Vec<Line>>,
    groups: &[Vec<Rank>],
    multicast: &[(usize, Buffer)],
) -> Gpu {
    let multicast = Vec::from_iter(multicast.iter().copied().filter(|own| groups[own.0].contains(&rank)));
    let mut assembly = Assembly { rank, multicast, ..Assembly::default() };
    lanes.into_iter().filter(|lane| !lane.is_empty()).for_each(|lane| assembly.add_lane(&lane));
    if assembly.gpu.threadblocks.is_empty() {
        assembly.add_lane(&[Line::default()]);
    }
    let Assembly { mut gpu, peers: [memory, port], multicast, .. } = assembly;
    gpu.id = rank.index();
    gpu.channels.extend((!memory.is_empty()).then_some(Channels::Memory { connected_to: memory }));
    gpu.channels.extend((!port.is_empty()).then_some(Channels::Port { connected_to: port }));
    gpu.channels.extend(multicast.into_iter().map(|(group, buffer_type)| {
        let ranks = groups[group].iter().map(|member| member.index()).collect();
        Channels::Switch { buffer_type, rank_groups: vec![RankGroup { size: 0, ranks }] }
    }));
    gpu
}

/// The buffers of a switch's group that a line names.
pub(super) fn multicast_buffers(line: &Line) -> impl Iterator<Item = (usize, Buffer)> {
    let sources = line.sources.iter().filter(|_| line.name == OpName::Glres);
    sources.chain(&line.targets).filter_map(|chunk| Some((line.group?, chunk.buffer)))
}

#[derive(Default)]
struct Assembly {
    rank: Rank,
    multicast: Vec<(usize, Buffer)>,
    gpu: Gpu,
    /// The peer of each memory channel, and of each port channel.
    peers: [Vec<usize>; 2],
    /// By peer, the channel of the lane at hand. Both ends of it count their lanes in the same order.
    channels: FxHashMap<Rank, usize>,
    buffers: FxHashMap<(Rank, Buffer), usize>,
    ops: Vec<Op>,
    /// By type, what the block at hand names.
    block_channels: [Vec<usize>; 3],
    block_buffers: [Vec<usize>; 3],
}

impl Assembly {
    fn add_lane(&mut self, lines: &[Line]) {
        self.channels.clear();
        for (index, line) in lines.iter().enumerate() {
            let lists = || self.block_channels.iter().chain(&self.block_buffers);
            let before = Vec::from_iter(lists().map(Vec::len));
            let mut op = self.op(line);
            let is_full = self.ops.len() + 2 >= MAX_OPS && self.ops.len() + lines.len() - index > MAX_OPS;
            if is_full
                || self.block_channels.iter().chain(&self.block_buffers).any(|ids| ids.len() > MAX_NAMED)
            {
                let lists = self.block_channels.iter_mut().chain(&mut self.block_buffers);
                lists.zip(before).for_each(|(ids, length)| ids.truncate(length));
                self.hand_over();
                op = self.op(line);
            }
            self.push(op);
        }
        self.end_block();
    }

    fn push(&mut self, op: Op) {
        if op.name != OpName::Nop || self.ops.last().is_none_or(|last| last.name != OpName::Nop) {
            self.ops.push(op);
        }
    }

    fn hand_over(&mut self) {
        let semaphore_ids = vec![self.gpu.semaphores.len()];
        self.gpu.semaphores.push(Semaphore::default());
        self.push(Op::new(OpName::Nop));
        self.push(Op { semaphore_ids: semaphore_ids.clone(), ..Op::new(OpName::SemRelease) });
        self.end_block();
        self.ops = vec![Op { semaphore_ids, ..Op::new(OpName::SemAcquire) }, Op::new(OpName::Nop)];
    }

    fn end_block(&mut self) {
        let named = |lists: &mut [Vec<usize>; 3]| {
            TYPES.into_iter().zip(std::mem::take(lists)).filter(|(_, ids)| !ids.is_empty())
        };
        self.gpu.threadblocks.push(Block {
            id: self.gpu.threadblocks.len(),
            channels: named(&mut self.block_channels)
                .map(|(channel_type, channel_ids)| BlockChannels { channel_type, channel_ids })
                .collect(),
            remote_buffer_refs: named(&mut self.block_buffers)
                .map(|(access_channel_type, remote_buffer_ids)| BlockBuffers {
                    access_channel_type,
                    remote_buffer_ids,
                })
                .collect(),
            ops: std::mem::take(&mut self.ops),
        });
    }

    fn op(&mut self, line: &Line) -> Op {
        let kind = TYPES.iter().position(|&own| own == line.channel_type).unwrap_or(0);
        let channel_ids = Vec::from_iter(line.channels.iter().map(|&peer| {
            let peers = &mut self.peers[kind];
            let channel = *self.channels.entry(peer).or_insert_with(|| {
                peers.push(peer.index());
                peers.len() - 1
            });
            position(&mut self.block_channels[kind], channel)
        }));
        let source_group = line.group.filter(|_| line.name == OpName::Glres);
        let src_buff = line.sources.iter().map(|&chunk| self.operand(chunk, kind, source_group)).collect();
        let dst_buff = line.targets.iter().map(|&chunk| self.operand(chunk, kind, line.group)).collect();
        Op { channel_type: line.channel_type, channel_ids, src_buff, dst_buff, ..Op::new(line.name) }
    }

    fn operand(&mut self, Chunk { gpu, buffer, index }: Chunk, kind: usize, group: Option<usize>) -> Operand {
        let place = match self.multicast.iter().position(|&own| Some(own) == group.zip(Some(buffer))) {
            Some(channel) => Place::Switch(position(&mut self.block_channels[kind], channel)),
            None if gpu == self.rank => Place::Local(buffer),
            None => {
                let all = &mut self.gpu.remote_buffers;
                let id = *self.buffers.entry((gpu, buffer)).or_insert_with(|| {
                    all.push(RemoteBuffer {
                        rank: gpu.index(),
                        buffer,
                        access_channel_types: vec![TYPES[kind]],
                    });
                    all.len() - 1
                });
                Place::Remote(position(&mut self.block_buffers[kind], id))
            }
        };
        Operand { place, index, size: 1 }
    }
}

/// Adds `id` if it is new.
fn position(ids: &mut Vec<usize>, id: usize) -> usize {
    ids.iter().position(|&known| known == id).unwrap_or_else(|| {
        ids.push(id);
        ids.len() - 1
    })
}
