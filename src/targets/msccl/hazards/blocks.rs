//! A file's thread blocks spin on each other, so all of them have to be on the GPU at once.

use super::{Hazards, models};
use crate::formats::import::Model;
use crate::model::Topology;
use crate::targets::msccl::{Fault, FaultKind, Program, Runtime};

/// On this compute capability alone, azure launches clusters of blocks when their count divides into them.
const HOPPER: u32 = 90;
const CLUSTER: usize = 4;
/// A cluster can't span two groups of multiprocessors, so only this many of an H100's 132 are reported usable.
const H100_IN_CLUSTERS: usize = 120;
const H100_BLOCKS: usize = 132;
/// Other Hopper GPUs have no such report. Each of their eight groups, at most, can strand one pair.
const MOST_STRANDED: usize = 16;

/// The most thread blocks that a file may have on a GPU.
pub(in crate::targets::msccl) fn resident_blocks(topology: &Topology, runtime: Runtime) -> usize {
    in_clusters(runtime, Some(topology)).unwrap_or(usize::MAX).min(topology.max_thread_blocks)
}

/// The blocks that fit, if they may be launched in clusters. A GPU that is not known may be an H100.
fn in_clusters(runtime: Runtime, topology: Option<&Topology>) -> Option<usize> {
    let stated = topology.map_or(0, |topology| topology.max_thread_blocks);
    let fit = |model: Option<&Model>| {
        let Some(model) = model else { return Some(H100_IN_CLUSTERS) };
        let blocks = if model.is_generation() { model.blocks.max(stated) } else { model.blocks };
        (model.sm == HOPPER).then(|| match blocks {
            H100_BLOCKS.. => H100_IN_CLUSTERS,
            _ => (blocks - MOST_STRANDED) / CLUSTER * CLUSTER,
        })
    };
    topology
        .map_or(vec![None], models)
        .into_iter()
        .filter_map(fit)
        .min()
        .filter(|_| runtime == Runtime::Azure)
}

pub(super) fn find(program: &Program, runtime: Runtime, topology: Option<&Topology>, hazards: &mut Hazards) {
    let counts = || program.gpus.iter().map(|gpu| gpu.blocks.len()).enumerate();
    if let Some(Topology { name, max_thread_blocks: most, .. }) = topology
        && let Some((gpu, count)) = counts().find(|(_, count)| count > most)
    {
        let message = format!(
            "its {count} thread blocks can hang, since a GPU of {name} runs only {most} at once (`max_thread_blocks`)"
        );
        hazards.faults.push(Fault::new(FaultKind::Limit, message).on_gpu(gpu));
    } else if let Some(most) = in_clusters(runtime, topology)
        && let Some((gpu, count)) = counts().find(|&(_, count)| count > most && count.is_multiple_of(CLUSTER))
    {
        hazards.warnings.push(format!(
            "the {count} thread blocks of gpu {gpu} can deadlock on Hopper GPUs such as H100, where azure launches \
             clusters of {CLUSTER} and only {most} blocks are sure to fit; use fewer, or set NCCL_CGA_CLUSTER_SIZE=0"
        ));
    }
}
