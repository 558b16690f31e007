//! What a caller can ask of the synthesizer, and what comes back.

use std::path::PathBuf;

use super::{EpochLength, Solver};
use crate::base::progress::Progress;
use crate::base::stop::{Status, Stop};
use crate::base::units::Micros;
use crate::bound::LowerBound;
use crate::model::schedule::Schedule;
use crate::targets::msccl::{ExportOptions, Program};

/// The stage that found a schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// Earliest-arrival trees or paths.
    Greedy,
    /// Routing by a linear program, then list scheduling.
    Lp,
    /// The time-expanded MILP, whole or on a window.
    Milp,
    /// A sequence of short-horizon MILPs.
    Rounds,
    /// A fixed form, such as a one-shot allreduce.
    Baseline,
}

/// Options for [`synthesize`](super::synthesize). The default chooses everything.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// The method.
    pub solver: Solver,
    /// Chunks per rank. For allreduce, broadcast and reduce the total is rounded up to a power of two.
    pub chunks: Option<usize>,
    /// Stop once the finish time is within this fraction of the lower bound.
    pub gap: Option<f64>,
    /// One deadline for all the searches of a command.
    pub stop: Stop,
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
    /// No GPU computes a sum that another does, so that any order of the transfers is valid.
    pub(crate) keeps_to_trees: bool,
    /// A fraction of the usual budget, for one search among many.
    pub(crate) is_brief: bool,
    /// This algorithm, in place of a search.
    pub(crate) baseline: Option<super::strategies::classic::Baseline>,
    pub(crate) progress: Progress,
}

impl Options {
    /// The same with a fraction of the usual budgets, for one search among many.
    pub fn brief(&self) -> Self {
        Self { is_brief: true, ..self.clone() }
    }
}

/// A checked schedule, and what is known about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Synthesis {
    /// The best schedule found.
    pub schedule: Schedule,
    /// The checked program, if [`Options::export`] asked for one.
    pub program: Option<Program>,
    /// What no schedule can beat.
    pub bound: LowerBound,
    /// The stage that found the schedule.
    pub stage: Stage,
    /// Why the search stopped.
    pub status: Status,
    /// What `program` was lowered with.
    pub(crate) header: Option<crate::targets::msccl::LowerOptions>,
    /// The best finish time in the link model. The XML's predicted time may have chosen another schedule.
    pub(crate) fastest: Micros,
    pub(crate) trade: Vec<super::strategies::pareto::TradePoint>,
}
