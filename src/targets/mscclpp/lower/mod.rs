//! From a schedule to a plan. It keeps who sends what to whom, and drops the timing.
//!
//! `journeys` finds the values that travel, `signalled` or `packets` turns them into tasks, `lanes` deals
//! those out, `signals` and `sequence` order them, and `blocks` and `copies` spell them as the executor
//! wants. `docs/mscclpp.md` has the result in words.

mod blocks;
mod copies;
mod journeys;
mod lanes;
mod options;
mod packets;
mod sequence;
mod signalled;
mod signals;
mod work;

use std::collections::BTreeSet;

use rayon::prelude::*;

pub(crate) use journeys::Journeys;
use options::LARGEST_BUFFER;
pub(crate) use options::PlanOptions;
use work::{Memory, Work};

use super::plan::{ChannelType, Gpu, Plan, Protocol};
use crate::base::{Bytes, Error, Rank, Result};

/// Every chunk is a whole number of these bytes, or the call throws.
pub(crate) const ALIGNMENT: u64 = 16;
/// The executor's table of semaphores.
const MAX_SEMAPHORES: usize = 16;
/// The bits that a request to the host has for a channel, and for a buffer besides the GPU's own three.
const MAX_PORT_CHANNELS: usize = 1024;
const MAX_PORT_BUFFERS: usize = 509;
/// The loader reads `min_message_size` as an `int`.
const LARGEST_MINIMUM: u64 = i32::MAX as u64;
/// A chunk at the largest size is a multiple of this, so that the limit reads well.
const ROUND: u64 = 1 << 10;

/// How a schedule's work is spread over thread blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub protocol: Protocol,
    /// What the pieces are dealt to.
    pub lanes: usize,
    /// The slices of a chunk that follow each other through one lane.
    pub waves: usize,
    /// The slices of a chunk that run side by side, each on lanes of its own.
    pub copies: usize,
}

/// One of a shape's copies, without a name or a range of sizes.
pub(super) fn one_copy(journeys: &Journeys, shape: Shape, options: &PlanOptions) -> Result<Plan> {
    let (Shape { protocol, waves, .. }, &PlanOptions { gpus, domains, .. }) = (shape, options);
    let (mut memory, groups) = (Memory::new(options, journeys.chunks), &journeys.groups);
    // With a step to spare, a block works on one wave while the next crosses the network.
    let port_steps = if waves > 1 { 2 } else { 1 };
    let work = |journey| match protocol {
        Protocol::Simple => Ok(signalled::work(journey, groups, &mut memory, port_steps)),
        Protocol::LL => packets::work(journey, &mut memory),
    };
    let pieces = journeys.all.iter().map(work).collect::<Result<_>>()?;
    let has_barriers = protocol == Protocol::Simple || !journeys.all.iter().all(packets::needs_no_barriers);
    let order = |lane: Work| {
        let lane = lanes::in_waves(lane, waves);
        let signals = signals::Signals::of(&lane, domains, waves > 1);
        sequence::lines(lane, &signals, options, has_barriers)
    };
    let by_lane: Vec<_> =
        lanes::deal(pieces, shape.lanes, gpus, domains).into_par_iter().map(order).collect();
    let multicast =
        BTreeSet::from_iter(by_lane.iter().flatten().flatten().flat_map(blocks::multicast_buffers));
    let (multicast, mut by_gpu) = (Vec::from_iter(multicast), vec![Vec::new(); gpus]);
    for lane in by_lane {
        by_gpu.iter_mut().zip(lane).for_each(|(lanes, own)| lanes.push(own));
    }
    let [input_chunks, output_chunks] = memory.counts().map(|chunks| chunks * waves);
    let gpu = |(rank, lanes)| Gpu {
        input_chunks,
        output_chunks,
        scratch_chunks: memory.scratch[rank] * waves,
        ..blocks::assemble(Rank::new(rank), lanes, groups, &multicast)
    };
    let gpus = by_gpu.into_par_iter().enumerate().map(gpu).collect();
    let plan = Plan::new(String::new(), options.kind, protocol, options.is_in_place, gpus);
    Ok(Plan { use_double_scratch_buffer: protocol == Protocol::LL, ..plan })
}

/// Refuses `copies` of `plan` that would be past a limit.
pub(super) fn check_limits(plan: &Plan, copies: usize, options: &PlanOptions) -> Result<()> {
    let most = |count: fn(&Gpu) -> usize| plan.gpus.iter().map(count).max().unwrap_or(0);
    let port_buffers = |gpu: &Gpu| {
        gpu.remote_buffers.iter().filter(|own| own.access_channel_types.contains(&ChannelType::Port)).count()
    };
    let limits = [
        ("thread blocks", copies * plan.thread_blocks(), options.blocks),
        ("semaphores to chain its thread blocks", copies * most(|gpu| gpu.semaphores.len()), MAX_SEMAPHORES),
        (
            "port channels",
            copies * most(|gpu| copies::own_channels(gpu, ChannelType::Port)),
            MAX_PORT_CHANNELS,
        ),
        ("buffers behind ports", most(port_buffers), MAX_PORT_BUFFERS),
    ];
    if let Some((what, count, limit)) = limits.into_iter().find(|(_, count, limit)| count > limit) {
        return Err(refusal(format!("a GPU needs {count} {what}, and the limit is {limit}")));
    }
    if largest_size(plan) < options.needed_size {
        let size = options.needed_size;
        return Err(refusal(format!(
            "a call of {size} needs 4 GiB of scratch or more, and offsets have 32 bits"
        )));
    }
    Ok(())
}

/// `copies` of `plan`, with the range of sizes of `options`.
pub(super) fn whole(plan: &Plan, copies: usize, options: &PlanOptions) -> Plan {
    let mut gpus: Vec<Gpu> = plan.gpus.par_iter().map(|gpu| copies::repeated(gpu, copies)).collect();
    if plan.use_double_scratch_buffer {
        let chunks = padded_scratch(&gpus);
        gpus.iter_mut().for_each(|gpu| gpu.scratch_chunks = chunks);
    }
    let max_message_size = options.sizes[1].min(largest_size(plan)).0;
    Plan {
        min_message_size: options.sizes[0].0.min(LARGEST_MINIMUM).min(max_message_size),
        max_message_size,
        use_double_scratch_buffer: plan.use_double_scratch_buffer,
        ..Plan::new(String::new(), plan.collective, plan.protocol, plan.inplace, gpus)
    }
}

/// Packets go to a half of the peer's scratch that the sender works out from its own, and has to be aligned.
fn padded_scratch(gpus: &[Gpu]) -> usize {
    gpus.iter().map(|gpu| gpu.scratch_chunks).max().unwrap_or(0).next_multiple_of(8)
}

/// The largest call at which every buffer stays within the offsets, with any number of copies.
pub(super) fn largest_size(plan: &Plan) -> Bytes {
    let scratch = match plan.protocol {
        Protocol::LL => 4 * padded_scratch(&plan.gpus),
        Protocol::Simple => plan.gpus.iter().map(|gpu| gpu.scratch_chunks).max().unwrap_or(0),
    };
    // The executor sizes scratch by the input's allocation, which in place can be all of an allgather's output.
    let input = plan.gpus.first().map_or(1, |gpu| gpu.input_chunks) as u64;
    Bytes(LARGEST_BUFFER / input.max(scratch as u64) / ROUND * ROUND * input)
}

fn refusal(reason: impl std::fmt::Display) -> Error {
    Error::unmet(format!("no plan can be written: {reason}"))
}
