//! What a runtime refuses to load, or loads and then mishandles.

use rayon::prelude::*;

use super::layout::{Layout, Shape};
use super::steps::StepRules;
use super::verdict::{Checked, none_of};
use super::{Fault, FaultKind};
use crate::base::Rank;
use crate::model::CollectiveKind;
use crate::targets::msccl::{Block, Gpu, Placement, Program, Runtime};

pub(super) fn check(program: &Program, runtime: Runtime) -> Checked {
    header(program, runtime).and_then(|()| sizes(program, runtime)).map_err(|fault| vec![fault])?;
    let fault = |rank| Some(gpu(program, runtime, rank).err()?.on_gpu(rank));
    none_of((0..program.gpus.len()).into_par_iter().filter_map(fault).collect::<Vec<_>>())
}

fn within(what: &str, value: usize, most: usize, runtime: Runtime) -> Result<(), Fault> {
    if value <= most {
        return Ok(());
    }
    Err(Fault::new(FaultKind::Limit, format!("{value} {what}; the limit on {runtime} is {most}")))
}

fn header(program: &Program, runtime: Runtime) -> Result<(), Fault> {
    use CollectiveKind::*;
    let (kind, gpus) = (program.collective, program.gpus.len());
    let has_shares = matches!(kind, AllGather | ReduceScatter | AllToAll);
    let message = if kind == AllToAllV {
        "an alltoallv file does not say what each rank sends, so it can't be checked".to_owned()
    } else if matches!(kind, Gather | Scatter) && runtime != Runtime::Rccl {
        format!("{runtime} has no {kind}; only rccl runs such a file")
    } else if runtime == Runtime::Msccl && program.placement == Placement::Both {
        "on msccl a file serves in-place or out-of-place calls, not both".to_owned()
    } else if gpus == 0 || program.chunks == 0 || program.channels == 0 {
        "ngpus, nchunksperloop and nchannels must be at least 1".to_owned()
    } else if has_shares && !program.chunks.is_multiple_of(gpus) {
        format!("nchunksperloop is {}; {kind} needs a multiple of its {gpus} ranks", program.chunks)
    } else if program.min_bytes > program.max_bytes {
        "no size is between minBytes and maxBytes, so no call selects the file".to_owned()
    } else if program.root.index() >= gpus {
        format!("the root is rank {}, but there are {gpus} ranks", program.root.0)
    } else {
        return Ok(());
    };
    Err(Fault::new(FaultKind::Header, message))
}

fn sizes(program: &Program, runtime: Runtime) -> Result<(), Fault> {
    within("ranks", program.gpus.len(), Runtime::MAX_RANKS, runtime)?;
    within("channels", program.channels, runtime.max_channels(), runtime)?;
    let reachable = Runtime::MAX_OFFSET + Runtime::MAX_COUNT;
    within("chunks in a buffer", Shape::of(program).whole(), reachable, runtime)
}

fn gpu(program: &Program, runtime: Runtime, rank: usize) -> Result<(), Fault> {
    let gpu = &program.gpus[rank];
    if gpu.blocks.is_empty() {
        let message = "has no thread block, so its kernel can't be launched; give it one without steps";
        return Err(Fault::new(FaultKind::Limit, message));
    }
    within("thread blocks", gpu.blocks.len(), runtime.max_blocks(), runtime)?;
    let nodes = 1 + program.gpus.len() + gpu.blocks.len() + gpu.step_count();
    within("XML nodes (1 + ranks + thread blocks + steps)", nodes, Runtime::MAX_XML_NODES, runtime)?;
    if runtime == Runtime::Msccl {
        declared_sizes(gpu, Shape::of(program))?;
    }
    // What every placement passes, which is the least that one does.
    let passed = Layout::all_served(program, runtime).map(|layout| layout.passed(rank)).min();
    let steps = StepRules { runtime, gpu, passed: passed.unwrap_or_default() };
    for (id, block) in gpu.blocks.iter().enumerate() {
        within("steps", block.steps.len(), runtime.max_steps_per_block(), runtime)
            .and_then(|()| peers(program, rank, block))
            .and_then(|()| steps.check(block))
            .map_err(|fault| fault.in_block(id))?;
    }
    crowding(gpu, "sending", |block| block.send, runtime)?;
    crowding(gpu, "receiving", |block| block.receive, runtime)
}

fn declared_sizes(gpu: &Gpu, shape: Shape) -> Result<(), Fault> {
    let sizes = [("i_chunks", gpu.input_chunks, shape.input), ("o_chunks", gpu.output_chunks, shape.output)];
    match sizes.into_iter().find(|&(_, declared, real)| declared != 0 && declared != real) {
        Some((name, declared, real)) => {
            Err(Fault::new(FaultKind::Header, format!("{name} is {declared}; msccl needs {real} or 0")))
        }
        None => Ok(()),
    }
}

fn peers(program: &Program, rank: usize, block: &Block) -> Result<(), Fault> {
    let is_stranger = |peer: &Rank| peer.index() == rank || peer.index() >= program.gpus.len();
    let message = if let Some(peer) = block.send.into_iter().chain(block.receive).find(is_stranger) {
        format!("its peer is {}, which is not one of the other ranks", peer.0)
    } else if block.channel >= program.channels {
        format!("chan is {}, but nchannels is {}, so it is never connected", block.channel, program.channels)
    } else {
        return Ok(());
    };
    Err(Fault::new(FaultKind::Connection, message))
}

fn crowding(gpu: &Gpu, role: &str, peer: fn(&Block) -> Option<Rank>, runtime: Runtime) -> Result<(), Fault> {
    let mut blocks = vec![0; runtime.max_channels()];
    for block in gpu.blocks.iter().filter(|block| peer(block).is_some()) {
        blocks[block.channel] += 1;
    }
    let crowded = blocks.iter().position(|&count| count > Runtime::MAX_PEERS_PER_CHANNEL);
    let Some(channel) = crowded else { return Ok(()) };
    let what = format!("{role} thread blocks on channel {channel}");
    within(&what, blocks[channel], Runtime::MAX_PEERS_PER_CHANNEL, runtime)
}
