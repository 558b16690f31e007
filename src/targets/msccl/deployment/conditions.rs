//! What a job needs, and has to avoid, once it loads some files.

use std::collections::BTreeSet;

use crate::base::Bytes;
use crate::model::CollectiveKind;
use crate::targets::msccl::{Program, Protocol, Runtime};

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Conditions {
    /// The runtime's repository and least version.
    pub needs: &'static str,
    /// On the GPU that needs the most, for each communicator. Sends over a network take more.
    pub connection_bytes: u64,
    pub cautions: Vec<String>,
}

impl Conditions {
    pub fn of(runtime: Runtime, programs: &[&Program]) -> Self {
        let has_allreduce = programs.iter().any(|program| program.collective == CollectiveKind::AllReduce);
        let shared = (runtime == Runtime::Azure).then_some(
            "All of a process's calls share one scratch buffer: don't overlap two that use files, and run the \
             largest before capturing a CUDA graph",
        );
        let has_ll128 = programs.iter().any(|program| program.protocol == Protocol::LL128);
        let ll128 =
            has_ll128.then_some("LL128 can corrupt data on other hardware than the topology describes");
        let cautions = [side_effect(runtime, has_allreduce), shared, ll128].into_iter().flatten();
        Self {
            needs: runtime.least_version(),
            connection_bytes: connection_bytes(runtime, programs).0,
            cautions: cautions.filter(|_| !programs.is_empty()).map(str::to_owned).collect(),
        }
    }
}

/// What the variables do besides loading the files.
pub(super) fn side_effect(runtime: Runtime, has_allreduce: bool) -> Option<&'static str> {
    match runtime {
        Runtime::Msccl => has_allreduce.then_some(
            "NCCL_ALGO=MSCCL,... makes stock NCCL 2.24.3 and later fail at start-up, so set it only for jobs on msccl",
        ),
        Runtime::Azure => None,
        Runtime::Rccl => Some(
            "MSCCL_ALGO_DIR hides the files that RCCL ships for eight MI300X, so an allreduce or alltoall that falls \
             back there can be slower than today",
        ),
    }
}

/// The warnings that the files of a bundle call for, each once.
pub(crate) fn warnings(programs: &[&Program]) -> BTreeSet<String> {
    let of = |program: &&Program| {
        let overflow = program.range_overflows(program.runtime);
        overflow.map(|why| format!("{}: {why}", program.collective)).into_iter().chain(program.unreached())
    };
    programs.iter().flat_map(of).collect()
}

/// A connection's buffers are at its receiver, and files that use one peer and channel share them.
fn connection_bytes(runtime: Runtime, programs: &[&Program]) -> Bytes {
    let connections = |rank: usize| {
        let blocks = programs.iter().filter_map(|program| program.gpus.get(rank)).flat_map(|gpu| &gpu.blocks);
        BTreeSet::from_iter(blocks.filter_map(|block| Some((block.receive?, block.channel)))).len()
    };
    let ranks = programs.iter().map(|program| program.gpus.len()).max().unwrap_or(0);
    Bytes((0..ranks).map(connections).max().unwrap_or(0) as u64 * runtime.connection_bytes())
}
