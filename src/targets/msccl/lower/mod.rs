//! From a schedule to thread blocks, in one of two layouts. `docs/xml.md` has the details.

mod blocks;
mod chained;
mod memory;
mod operations;
mod options;
mod paired;
mod traffic;

use rayon::prelude::*;

pub(super) use chained::Chained;
pub(crate) use options::{Chaining, Layout, LowerOptions};
pub(super) use paired::BlockAllocation;

use super::{ExportOptions, Gpu, Program, Runtime};
use crate::base::{Error, Rank, Result};
use crate::model::Schedule;
use traffic::Traffic;

/// Waits and copies can overfill a block. Its connection then gets more blocks, up to this many times.
const MAX_ATTEMPTS: usize = 5;

impl Program {
    /// Lowers `schedule` for a runtime, and checks the result. The error names the limit that it is past.
    pub fn lower(schedule: &Schedule, options: &ExportOptions) -> Result<Self> {
        let header = LowerOptions::new(&schedule.topology, &schedule.collective, options)?;
        Self::lower_as(&*schedule.plain().map_err(|error| error.at("no XML can be written"))?, &header)
    }

    pub(crate) fn lower_as(schedule: &Schedule, header: &LowerOptions) -> Result<Self> {
        let program = Self::lower_unchecked(schedule, header)?;
        let verdict = program.verify_at_any_size(header.runtime).into_result()?;
        if !verdict.same_bits() {
            return Err(Error::unmet(
                "no XML can be written: the ranks add their shares in different orders, and so would end \
                 with different bits; use a schedule from `synth --xml`",
            ));
        }
        Ok(program)
    }

    pub(crate) fn lower_unchecked(schedule: &Schedule, header: &LowerOptions) -> Result<Self> {
        let Layout::Chained(chaining) = header.layout else {
            // This refuses a schedule before it is expanded.
            BlockAllocation::new(schedule, header, header.runtime.max_steps_per_block())?;
            let expanded = schedule.expanded();
            return Self::within_steps(schedule, header, |room| {
                paired::traffic(&expanded, &BlockAllocation::new(schedule, header, room)?, header.runtime)
            });
        };
        let expanded = schedule.expanded();
        let chained = Chained::new(&expanded, chaining.is_staged, header)?;
        Self::within_steps(schedule, header, |room| chained.traffic(chaining, room, header))
    }

    /// `traffic` takes the steps that a block's messages may have, which leaves the rest for waits and copies.
    fn within_steps<'a>(
        schedule: &Schedule,
        header: &LowerOptions,
        traffic: impl Fn(usize) -> Result<Traffic<'a>>,
    ) -> Result<Self> {
        let most_steps = header.runtime.max_steps_per_block();
        let mut room = most_steps;
        for _ in 0..MAX_ATTEMPTS {
            let traffic = traffic(room)?;
            let lower_gpu = |rank| blocks::assemble(operations::of_gpu(&traffic, header, Rank::new(rank)));
            let gpus: Vec<Gpu> = (0..schedule.collective.gpus).into_par_iter().map(lower_gpu).collect();
            let longest =
                gpus.iter().flat_map(|gpu| &gpu.blocks).map(|block| block.steps.len()).max().unwrap_or(0);
            if longest <= most_steps {
                let nodes = gpus.iter().map(|gpu| 1 + gpus.len() + gpu.blocks.len() + gpu.step_count());
                check_nodes(nodes.max().unwrap_or(0), header.runtime)?;
                return Ok(header.program(schedule, traffic.chunks, gpus));
            }
            room = (room * most_steps / longest).min(room - 1).max(3);
        }
        Err(past_limit("a thread block needs more steps", most_steps, header.runtime))
    }
}

fn check_chunks(chunks: usize, runtime: Runtime) -> Result<()> {
    let refusal = || past_limit(format!("a buffer has {chunks} chunks"), Runtime::MAX_OFFSET + 1, runtime);
    if chunks > Runtime::MAX_OFFSET + 1 { Err(refusal()) } else { Ok(()) }
}

fn check_nodes(nodes: usize, runtime: Runtime) -> Result<()> {
    let refusal = || past_limit(format!("a GPU needs {nodes} XML nodes"), Runtime::MAX_XML_NODES, runtime);
    if nodes > Runtime::MAX_XML_NODES { Err(refusal()) } else { Ok(()) }
}

fn past_limit(need: impl std::fmt::Display, limit: usize, runtime: Runtime) -> Error {
    Error::unmet(format!("no XML can be written: {need}, and the limit on {runtime} is {limit}"))
}
