//! What a caller can ask of the synthesizer, and what comes back.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::base::names::named;
use crate::base::stop::{Cancel, Status};
use crate::base::units::Micros;
use crate::bound::LowerBound;
use crate::model::schedule::Schedule;
use crate::targets::msccl::{ExportOptions, Program};

/// The method to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solver {
    /// Bound, LP routing and list scheduling, then the MILP where it can still gain.
    #[default]
    Auto,
    /// The whole time-expanded MILP.
    Milp,
    /// The time-expanded LP, for collectives that copy nothing; for the others, the tree-packing LP.
    Lp,
    /// A sequence of short-horizon MILPs.
    Rounds,
    /// Earliest-arrival trees and paths alone.
    Greedy,
}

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

/// The time step of the time-expanded graph.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum EpochLength {
    /// The fastest link's chunk time, lengthened where the model would be too large.
    #[default]
    Auto,
    /// The time of one chunk on the fastest link.
    FastestLink,
    /// The time of one chunk on the slowest link.
    SlowestLink,
    /// This long.
    Fixed(Micros),
}

/// Receives a line about the search whenever it moves on.
#[derive(Clone, Default)]
pub(crate) struct Progress(Option<Arc<Listener>>);

type Listener = dyn Fn(&str) + Send + Sync;

impl Progress {
    pub fn new(listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(listener)))
    }

    pub fn say(&self, line: impl fmt::Display) {
        if let Some(listener) = &self.0 {
            listener(&line.to_string());
        }
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}

/// Options for [`synthesize`](super::synthesize). The default chooses everything.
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
    /// No GPU computes a sum that another does, so that any order of the transfers is valid.
    pub(crate) keeps_to_trees: bool,
    /// A fraction of the usual budget, for one search among many.
    pub(crate) is_brief: bool,
    /// This algorithm, in place of a search.
    pub(crate) baseline: Option<super::strategies::classic::Baseline>,
    pub(crate) progress: Progress,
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
    /// The stage that found the schedule.
    pub stage: Stage,
    /// Why the search stopped.
    pub status: Status,
    /// What `program` was lowered with.
    pub(crate) header: Option<crate::targets::msccl::Header>,
    /// The best finish time in the link model. The XML's predicted time may have chosen another schedule.
    pub(crate) fastest: Micros,
    pub(crate) trade: Vec<super::strategies::pareto::TradePoint>,
}

impl Solver {
    pub(crate) const NAMES: [(&'static str, Self); 5] = [
        ("auto", Self::Auto),
        ("milp", Self::Milp),
        ("lp", Self::Lp),
        ("rounds", Self::Rounds),
        ("greedy", Self::Greedy),
    ];
}

named!(Solver, "solver");

impl std::str::FromStr for EpochLength {
    type Err = crate::base::error::Error;

    /// `auto`, `fastest`, `slowest`, or a time.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim_start().starts_with(char::is_alphabetic) {
            let choices =
                [("auto", Self::Auto), ("fastest", Self::FastestLink), ("slowest", Self::SlowestLink)];
            return crate::base::names::choose("epoch", text.trim_end_matches("-link"), &choices);
        }
        text.parse().map(Self::Fixed)
    }
}
