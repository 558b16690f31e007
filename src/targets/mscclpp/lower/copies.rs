//! Running a plan several times side by side, each copy on its own slice of every chunk.

use crate::targets::mscclpp::plan::{Block, ChannelType, Channels, Gpu};

/// The operands of `gpu` are one chunk each. The copies share its remote buffers and its switch channels.
pub(super) fn repeated(gpu: &Gpu, copies: usize) -> Gpu {
    let channels = gpu.channels.iter().map(|channels| match channels {
        Channels::Memory { connected_to } => Channels::Memory { connected_to: connected_to.repeat(copies) },
        Channels::Port { connected_to } => Channels::Port { connected_to: connected_to.repeat(copies) },
        switch => switch.clone(),
    });
    let blocks = (0..copies)
        .flat_map(|copy| gpu.threadblocks.iter().map(move |block| moved(gpu, block, copy, copies)));
    Gpu {
        id: gpu.id,
        input_chunks: gpu.input_chunks * copies,
        output_chunks: gpu.output_chunks * copies,
        scratch_chunks: gpu.scratch_chunks * copies,
        channels: channels.collect(),
        remote_buffers: gpu.remote_buffers.clone(),
        semaphores: gpu.semaphores.repeat(copies),
        threadblocks: blocks.collect(),
    }
}

/// Of the switch's there are none for each copy.
pub(super) fn own_channels(gpu: &Gpu, kind: ChannelType) -> usize {
    let count = |channels: &Channels| match (channels, kind) {
        (Channels::Memory { connected_to }, ChannelType::Memory)
        | (Channels::Port { connected_to }, ChannelType::Port) => connected_to.len(),
        _ => 0,
    };
    gpu.channels.iter().map(count).sum()
}

fn moved(gpu: &Gpu, block: &Block, copy: usize, copies: usize) -> Block {
    let mut block = Block { id: copy * gpu.threadblocks.len() + block.id, ..block.clone() };
    for channels in &mut block.channels {
        let first = copy * own_channels(gpu, channels.channel_type);
        channels.channel_ids.iter_mut().for_each(|id| *id += first);
    }
    for op in &mut block.ops {
        op.semaphore_ids.iter_mut().for_each(|id| *id += copy * gpu.semaphores.len());
        op.src_buff
            .iter_mut()
            .chain(&mut op.dst_buff)
            .for_each(|operand| operand.index = operand.index * copies + copy);
    }
    block
}
