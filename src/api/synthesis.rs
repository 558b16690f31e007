//! One search, lowered for a runtime if one is named.

use std::path::PathBuf;
use std::time::Duration;

use crate::base::error::Result;
use crate::base::stop::{Cancel, Stop};
use crate::model::collective::Collective;
use crate::model::method::{EpochLength, Solver};
use crate::model::topology::Topology;
use crate::synth::Options;
pub use crate::synth::Synthesis;
use crate::targets::msccl::ExportOptions;

/// Options for [`synthesize`]. The default chooses everything.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SynthOptions {
    /// The method.
    pub solver: Solver,
    /// Chunks per rank. For allreduce, broadcast and reduce the total is rounded up to a power of two.
    pub chunks: Option<usize>,
    /// Stop once the finish time is within this fraction of the lower bound.
    pub gap: Option<f64>,
    /// Return the best schedule so far after this long.
    pub time_limit: Option<Duration>,
    /// Returns the best schedule so far when another thread cancels it.
    pub cancel: Cancel,
    /// A `flowcoll` executable, to solve in a child process that can be killed. Without one the
    /// solver runs in this process, and the time limit and cancelling are best effort.
    pub worker: Option<PathBuf>,
    /// Make the schedule fit a runtime, and return its program too.
    pub export: Option<ExportOptions>,
    /// The epoch of the time-expanded models.
    pub epoch: EpochLength,
    /// Their horizon in epochs; for [`Solver::Rounds`], that of one round.
    pub horizon: Option<usize>,
    /// The most chunks that a GPU may hold at once of those that it neither starts nor ends with.
    pub buffer_limit: Option<usize>,
    /// Finish up to this fraction later than the best found, in order to send the fewest bytes between
    /// nodes or, without nodes, over all but the widest routes.
    pub slack: Option<f64>,
}

/// Finds a schedule for `collective` on `topology`, and checks it.
pub fn synthesize(topology: &Topology, collective: &Collective, options: &SynthOptions) -> Result<Synthesis> {
    let SynthOptions { solver, chunks, gap, epoch, horizon, buffer_limit, slack, .. } = *options;
    let (stop, worker) = (Stop::new(options.cancel.clone(), options.time_limit), options.worker.clone());
    let search = Options {
        solver,
        chunks,
        gap,
        epoch,
        horizon,
        buffer_limit,
        slack,
        stop,
        worker,
        ..Options::default()
    };
    solve(topology, None, collective, options.export.as_ref(), &search)
}

/// `healthy` is `topology` without its faults, if it has any.
pub(crate) fn solve(
    topology: &Topology,
    _healthy: Option<&Topology>,
    collective: &Collective,
    export: Option<&ExportOptions>,
    options: &Options,
) -> Result<Synthesis> {
    crate::synth::synthesize(topology, collective, &Options { export: export.cloned(), ..options.clone() })
}
