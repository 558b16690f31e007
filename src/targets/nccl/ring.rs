//! NCCL's own ring as a program: one block per channel, which receives, reduces and sends in one step.

use crate::base::ids::Rank;
use crate::base::units::Bytes;
use crate::model::collective::Collective;
use crate::model::collective::CollectiveKind::*;
use crate::targets::msccl::{
    Block, Buffer, Gpu, Location, Placement, Program, Protocol, Runtime, Step, StepKind,
};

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
    for (channel, ring) in rings.iter().enumerate() {
        let root = ring.iter().position(|&gpu| gpu == collective.root)?;
        for place in 0..gpus {
            let back = |steps: usize| ring[(place + 2 * gpus - steps) % gpus];
            let step = |(kind, owner): (StepKind, Rank)| {
                let offset =
                    if collective.kind.is_rooted() { channel } else { owner.index() * channels + channel };
                let at = Location { buffer, offset: offset as i32 };
                Step { kind, source: at, target: at, count: 1, waits_for: None, publishes: false }
            };
            // The `n`th GPU on a chunk's way does the `n`th of these.
            let (spread, combine) = (StepKind::ReceiveCopySend, StepKind::ReceiveReduceSend);
            let way = |middle, last| [vec![StepKind::Send], vec![middle; gpus - 2], vec![last]].concat();
            let steps: Vec<(StepKind, Rank)> = match kind {
                AllGather => way(spread, StepKind::Receive).into_iter().zip((0..).map(back)).collect(),
                ReduceScatter => {
                    way(combine, StepKind::ReceiveReduceCopy).into_iter().zip((1..).map(back)).collect()
                }
                Broadcast => vec![(way(spread, StepKind::Receive)[(place + gpus - root) % gpus], back(0))],
                Reduce => vec![(
                    way(combine, StepKind::ReceiveReduceCopy)[(place + gpus - root - 1) % gpus],
                    back(0),
                )],
                _ => {
                    let there = way(combine, StepKind::ReceiveReduceCopySend).into_iter();
                    there
                        .chain(way(spread, StepKind::Receive).into_iter().skip(1))
                        .zip((1..).map(back))
                        .collect()
                }
            };
            let (send, receive) = (Some(back(gpus - 1)), Some(back(1)));
            program[back(0).index()].blocks.push(Block {
                send,
                receive,
                channel,
                steps: steps.into_iter().map(step).collect(),
            });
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
