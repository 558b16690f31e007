//! What makes a runtime use a file, or a bundle of them.

mod conditions;
mod environment;

use std::path::Path;

pub(crate) use conditions::{Conditions, warnings};
pub(crate) use environment::{FileSet, colon_warning, shell_word};

use super::{Placement, Program, Runtime};
use crate::base::Bytes;

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Deployment {
    pub path: String,
    pub runtime: String,
    pub protocol: String,
    pub channels: usize,
    pub thread_blocks: usize,
    pub nchunksperloop: usize,
    pub placement: String,
    pub min_size_bytes: u64,
    pub max_size_bytes: u64,
    /// What the size of a call of 4-byte elements must be a multiple of.
    pub size_step_bytes: u64,
    /// On each GPU, for the largest call.
    pub scratch_bytes: u64,
    #[serde(flatten)]
    pub conditions: Conditions,
    /// Shell commands.
    pub setup: Vec<String>,
    pub rank_order: String,
    pub selected_by: String,
    pub proof: &'static str,
    pub warnings: Vec<String>,
}

impl Deployment {
    /// `size` is the size that the program was made for. `others` are the files that are written with it.
    pub fn new(program: &Program, path: &Path, others: &[&Path], size: Bytes, rank_order: String) -> Self {
        let [least, most] = program.size_range();
        let skipped = program.passed_over_by(&program.usual_call(size));
        let skipped = skipped
            .map(|why| format!("a call of {} would not select {}: {why}", size.exact(), path.display()));
        Self {
            path: path.display().to_string(),
            runtime: program.runtime.to_string(),
            protocol: program.protocol.to_string(),
            channels: program.channels,
            thread_blocks: program.thread_blocks(),
            nchunksperloop: program.chunks,
            placement: program.placement.to_string(),
            min_size_bytes: least.0,
            max_size_bytes: most.0,
            size_step_bytes: program.size_step(4).0,
            scratch_bytes: program.scratch_bytes().0,
            conditions: Conditions::of(program.runtime, &[program]),
            setup: environment::setup(program, path, others),
            rank_order,
            selected_by: selected_by(program),
            proof: proof(program.runtime),
            warnings: skipped
                .into_iter()
                .chain(program.cautions())
                .chain(program.range_overflows(program.runtime))
                .chain(program.unreached())
                .chain(colon_warning(program.runtime, path))
                .collect(),
        }
    }
}

fn selected_by(program: &Program) -> String {
    let ([least, most], step) = (program.size_range(), program.size_step(4));
    let placement = match program.placement {
        Placement::InPlace => "in-place ",
        Placement::OutOfPlace => "out-of-place ",
        Placement::Both => "",
    };
    let (kind, ranks) = (program.collective, program.gpus.len());
    // Rounded, a range that stops a byte short of a limit would seem to include it.
    let is_short = most.0 >= 1 << 20 && most.0.checked_add(1).is_some_and(u64::is_power_of_two);
    let most = if is_short { format!("under {}", Bytes(most.0 + 1)) } else { most.to_string() };
    let plural = if ranks == 1 { "" } else { "s" };
    format!(
        "{placement}{kind} calls on {ranks} rank{plural}, of {least} to {most}, in multiples of {step} for 4-byte types"
    )
}

/// The evidence that a file was used.
pub(crate) fn proof(runtime: Runtime) -> &'static str {
    match runtime {
        Runtime::Msccl => {
            "NCCL_DEBUG=INFO logs `Connected N MSCCL algorithms` on loading; a call that uses one runs a kernel with `_MSCCL_` in its name"
        }
        Runtime::Azure => {
            "NCCL_DEBUG=INFO logs `MSCCL: Setup Kernel finished` for each call that uses a file"
        }
        Runtime::Rccl => {
            "NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=COLL logs `Setup Kernel finished` for each call that uses a file"
        }
    }
}
