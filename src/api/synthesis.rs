//! One search, lowered for a runtime if one is named.

use std::path::PathBuf;
use std::time::Duration;

use crate::base::{Cancel, Error, Micros, Result, Status, Stop};
use crate::bound::LowerBound;
use crate::model::{Collective, EpochLength, Schedule, ScheduleFormat, Solver, Topology};
use crate::synth::{self, Event, FaultCost, Objective, Options, Outcome, Stage, TradePoint};
use crate::targets::msccl::{ExportOptions, LowerOptions, Msccl, Program};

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
    /// Return the best schedule so far after this long. If there is none a second later, fail.
    pub time_limit: Option<Duration>,
    /// Returns the best schedule so far when another thread cancels it.
    pub cancel: Cancel,
    /// A `flowcoll` executable, to solve in a child process that can be killed. Without one the
    /// solver runs in this process, and the time limit and cancelling are best effort.
    pub worker: Option<PathBuf>,
    /// Make the schedule fit a runtime, and return its program too.
    pub export: Option<ExportOptions>,
    /// What picks among the schedules that fit that runtime.
    pub objective: Objective,
    /// The epoch of the time-expanded models.
    pub epoch: EpochLength,
    /// Their horizon in epochs; for [`Solver::Rounds`], that of one round.
    pub horizon: Option<usize>,
    /// The most chunks that a GPU may hold at once of those that it neither starts nor ends with.
    pub buffer_limit: Option<usize>,
    /// Finish up to this fraction later than the best found, in order to send the fewest bytes between
    /// nodes or, without nodes, over all but the widest routes.
    pub slack: Option<f64>,
    /// What the schedule has to fit. Format 2 allows pipelines, which come closest to the bound. Without
    /// it, they are only used where format 1 would list over two million transfers.
    pub schedule_format: Option<ScheduleFormat>,
    /// Let the topology's `reducing_switches` add and copy. No runtime's XML can ask for that.
    pub in_switch: bool,
}

/// A checked schedule, and what is known about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Synthesis {
    /// The best schedule found.
    pub schedule: Schedule,
    /// The checked program, if [`SynthOptions::export`] asked for one.
    pub program: Option<Program>,
    /// What no schedule can beat.
    pub bound: LowerBound,
    /// The kind of method that found the schedule.
    pub stage: Stage,
    /// Why the search stopped.
    pub status: Status,
    /// What `program` was lowered with. The fields below are those of [`Outcome`].
    pub(crate) header: Option<LowerOptions>,
    pub(crate) strategy: &'static str,
    pub(crate) fastest: Micros,
    pub(crate) trade: Vec<TradePoint>,
    pub(crate) faults: Option<FaultCost>,
    pub(crate) trace: Vec<Event>,
}

/// Finds a schedule for `collective` on `topology`, and checks it.
pub fn synthesize(topology: &Topology, collective: &Collective, options: &SynthOptions) -> Result<Synthesis> {
    let SynthOptions { solver, objective, chunks, gap, epoch, horizon, buffer_limit, slack, .. } = *options;
    let (stop, worker) = (Stop::new(options.cancel.clone(), options.time_limit), options.worker.clone());
    let search = Options {
        solver,
        objective,
        chunks,
        gap,
        epoch,
        horizon,
        buffer_limit,
        slack,
        format: options.schedule_format,
        in_switch: options.in_switch,
        stop,
        worker,
        ..Options::default()
    };
    solve(topology, None, collective, options.export.as_ref(), &search)
}

/// `healthy` is `topology` without its faults, if it has any.
pub(crate) fn solve(
    topology: &Topology,
    healthy: Option<&Topology>,
    collective: &Collective,
    export: Option<&ExportOptions>,
    options: &Options,
) -> Result<Synthesis> {
    if options.in_switch && export.is_some() {
        return Err(Error::input("MSCCL XML can't ask a switch to add or copy; leave out one of the two"));
    }
    let target = target(topology, collective, export)?;
    let Outcome { schedule, program, bound, stage, strategy, status, fastest, trade, faults, trace } =
        synth::search(topology, healthy, collective, &target, options)?;
    let (program, header) = program.unzip();
    Ok(Synthesis { schedule, program, bound, stage, status, strategy, header, fastest, trade, faults, trace })
}

/// The runtime that an export names, or the link model.
pub(crate) fn target(
    topology: &Topology,
    collective: &Collective,
    export: Option<&ExportOptions>,
) -> Result<Option<Msccl>> {
    export.map(|export| Msccl::new(topology, collective, export)).transpose()
}
