//! NCCL's own ring as a program: one block per channel, which receives, reduces and sends in one step.

use crate::base::{Bytes, Rank};
use crate::model::Collective;
use crate::model::CollectiveKind::{AllGather, AllReduce, Broadcast, Reduce, ReduceScatter};
use crate::targets::msccl::StepKind::*;
use crate::targets::msccl::{Block, Buffer, Gpu, Location, Placement, Program, Protocol, Runtime, Step};

/// An in-place program with one channel for each of `rings`. `None` for what NCCL sends directly.
pub(crate) fn nccl_ring(rings: &[&[Rank]], collective: &Collective) -> Option<Program> {
    let (gpus, kind, channels) = (collective.gpus, collective.kind, rings.len());
    if gpus < 2 || !matches!(kind, AllGather | ReduceScatter | AllReduce | Broadcast | Reduce) {
        return None;
    }
    let chunks = if kind.is_rooted() { channels } else { channels * gpus };
    let input_chunks = if kind == AllGather { channels } else { chunks };
    let output_chunks = if kind == ReduceScatter { channels } else { chunks };
    let mut program = vec![Gpu { input_chunks, output_chunks, ..Gpu::default() }; gpus];
    let buffer = if matches!(kind, AllGather | Broadcast) { Buffer::Output } else { Buffer::Input };
    let leg = |middle, last| [vec![middle; gpus - 2], vec![last]].concat();
    let legs = match kind {
        AllGather | Broadcast => leg(ReceiveCopySend, Receive),
        ReduceScatter | Reduce => leg(ReceiveReduceSend, ReceiveReduceCopy),
        _ => [leg(ReceiveReduceSend, ReceiveReduceCopySend), leg(ReceiveCopySend, Receive)].concat(),
    };
    let way = [vec![Send], legs].concat();
    for (channel, ring) in rings.iter().enumerate() {
        let root = ring.iter().position(|&gpu| gpu == collective.root)?;
        for place in 0..gpus {
            let back = |steps: usize| ring[(place + 2 * gpus - steps) % gpus];
            let turn = (place + gpus - root - usize::from(kind == Reduce)) % gpus;
            // The `n`th GPU on a chunk's way does the `n`th step of `way`.
            let turns = if kind.is_rooted() { turn..turn + 1 } else { 0..way.len() };
            let step = |turn: usize| {
                let share =
                    if kind.is_rooted() { 0 } else { back(turn + usize::from(kind != AllGather)).index() };
                let at = Location { buffer, offset: (share * channels + channel) as i32 };
                Step::new(way[turn], at, at)
            };
            let (send, receive, steps) = (Some(back(gpus - 1)), Some(back(1)), turns.map(step).collect());
            program[back(0).index()].blocks.push(Block { send, receive, channel, steps });
        }
    }
    Some(Program {
        name: "ring".to_owned(),
        runtime: Runtime::Msccl,
        collective: kind,
        root: collective.root,
        protocol: Protocol::Simple,
        channels,
        chunks,
        placement: Placement::InPlace,
        min_bytes: Bytes(0),
        max_bytes: collective.size,
        gpus: program,
    })
}
