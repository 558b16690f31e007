//! One search, lowered for a runtime if one is named.

use std::path::PathBuf;
use std::time::Duration;

use crate::base::{Bytes, Cancel, Error, Micros, Result, Status, Stop};
use crate::bound::LowerBound;
use crate::model::{Collective, CollectiveKind, EpochLength, Schedule, ScheduleFormat, Solver, Topology};
use crate::synth::target::Target;
use crate::synth::{self, Event, FaultCost, Objective, Options, Outcome, Stage, TradePoint};
use crate::targets::msccl::{ExportOptions, LowerOptions, Msccl, Placement, Program};
use crate::targets::mscclpp::{Lowered, Mscclpp, PlanOptions};
use crate::targets::torch::{self, Torch};
use crate::targets::{Loadable, Loader};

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
    /// In place of `program`.
    pub(crate) plan: Option<Lowered>,
    pub(crate) torch: Option<torch::Lowered>,
    /// What `program` was lowered with. The fields below are those of [`Outcome`].
    pub(crate) header: Option<LowerOptions>,
    pub(crate) strategy: &'static str,
    pub(crate) fastest: Micros,
    pub(crate) trade: Vec<TradePoint>,
    pub(crate) faults: Option<FaultCost>,
    pub(crate) trace: Vec<Event>,
}

impl Synthesis {
    pub(crate) fn file(&self) -> Option<&dyn Loadable> {
        match (&self.plan, &self.torch) {
            (Some(plan), _) => Some(plan),
            (_, Some(plan)) => Some(plan),
            _ => self.program.as_ref().map(|program| program as _),
        }
    }

    /// The same file for other calls.
    pub(crate) fn file_for(&self, placement: Placement, sizes: [Bytes; 2]) -> Result<Box<dyn Loadable>> {
        Ok(match (&self.plan, &self.torch, self.header.clone()) {
            (Some(plan), ..) => Box::new(plan.again(&self.schedule, placement, sizes)?),
            (_, Some(plan), _) => Box::new(plan.again(sizes)),
            (.., Some(header)) => {
                Box::new(Program::lower_as(&self.schedule, &LowerOptions { placement, sizes, ..header })?)
            }
            _ => return Err(Error::bug("a search for a runtime has no file")),
        })
    }

    /// `keep` is given the target's program.
    fn new<P>(outcome: Outcome<P>, keep: impl FnOnce(P, Self) -> Self) -> Self {
        let Outcome { schedule, program, bound, stage, strategy, status, fastest, trade, faults, trace } =
            outcome;
        keep(
            program,
            Self {
                schedule,
                program: None,
                bound,
                stage,
                status,
                plan: None,
                torch: None,
                header: None,
                strategy,
                fastest,
                trade,
                faults,
                trace,
            },
        )
    }
}

/// A file to make, for any runtime.
#[derive(Clone, Debug)]
pub(crate) struct Export {
    pub loader: Loader,
    pub options: ExportOptions,
}

impl Export {
    pub fn new(loader: Loader, options: ExportOptions) -> Self {
        Self { loader, options: ExportOptions { runtime: loader.xml().unwrap_or_default(), ..options } }
    }

    /// Why the runtime loads no file for this collective.
    pub fn obstacle(&self, kind: CollectiveKind) -> Option<String> {
        match self.loader {
            Loader::Xml(runtime) => LowerOptions::obstacle(kind, runtime),
            Loader::Mscclpp => PlanOptions::obstacle(kind),
            Loader::Torch => None,
        }
    }

    pub fn target(&self, topology: &Topology, collective: &Collective) -> Result<Box<dyn Target>> {
        Ok(match self.loader {
            Loader::Xml(_) => Box::new(Msccl::new(topology, collective, &self.options)?),
            Loader::Mscclpp => Box::new(Mscclpp::new(topology, collective, &self.options)?),
            Loader::Torch => Box::new(Torch::new(collective, &self.options)?),
        })
    }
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
    Ok(Synthesis::new(synth::search(topology, healthy, collective, &target, options)?, |lowered, rest| {
        let (program, header) = lowered.unzip();
        Synthesis { program, header, ..rest }
    }))
}

/// The same for any runtime.
pub(crate) fn solve_for(
    topology: &Topology,
    healthy: Option<&Topology>,
    collective: &Collective,
    export: Option<&Export>,
    options: &Options,
) -> Result<Synthesis> {
    let Some(Export { loader, options: export }) = export.filter(|export| export.loader.xml().is_none())
    else {
        return solve(topology, healthy, collective, export.map(|export| &export.options), options);
    };
    // The local search only polishes the timing that a plan drops, and once a target has refused a schedule
    // it lowers each of its hundreds of candidates.
    const MAX_GPUS_TO_POLISH: usize = 16;
    let mut options = options.clone();
    options.without.extend((collective.gpus > MAX_GPUS_TO_POLISH).then(|| "local-search".to_owned()));
    if *loader == Loader::Torch {
        if options.in_switch {
            return Err(Error::input(
                "PyTorch's sends can't ask a switch to add or copy; leave out --in-switch",
            ));
        }
        let outcome =
            synth::search(topology, healthy, collective, &Torch::new(collective, export)?, &options)?;
        return Ok(Synthesis::new(outcome, |plan, rest| Synthesis { torch: Some(plan), ..rest }));
    }
    let outcome =
        synth::search(topology, healthy, collective, &Mscclpp::new(topology, collective, export)?, &options)?;
    Ok(Synthesis::new(outcome, |plan, rest| Synthesis { plan: Some(plan), ..rest }))
}

/// The runtime that an export names, or the link model.
pub(crate) fn target(
    topology: &Topology,
    collective: &Collective,
    export: Option<&ExportOptions>,
) -> Result<Option<Msccl>> {
    export.map(|export| Msccl::new(topology, collective, export)).transpose()
}
