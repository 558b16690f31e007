//! What a caller can ask of the search, and what comes back.

use std::path::PathBuf;

use super::{Baseline, Event, FaultCost, Settings, TradePoint};
use crate::base::{Error, Micros, Progress, Result, Status, Stop, variant};
use crate::bound::LowerBound;
use crate::model::{Collective, EpochLength, Schedule, ScheduleFormat, Solver};

const MAX_CHUNKS_PER_RANK: usize = 4096;

/// The kind of method that found a schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// One pass of routing, by earliest arrival or least load.
    Greedy,
    /// Routing by a linear program, then list scheduling.
    Lp,
    /// The time-expanded MILP, whole or on a window.
    Milp,
    /// A sequence of short-horizon MILPs.
    Rounds,
    /// A classic algorithm, such as a ring or recursive doubling.
    Baseline,
    /// Rerouting chunks away from congested links, then list scheduling. No solver takes part.
    Congestion,
    /// The schedule of the network without its faults, timed again.
    Healthy,
}

/// What the search minimises, among the schedules that fit its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Objective {
    /// The exported program's predicted time as run. Without an export, the finish in the link model.
    #[default]
    Run,
    /// The finish in the link model.
    Link,
}

impl std::str::FromStr for Objective {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        variant("objective", text, &[Self::Run, Self::Link], &[])
    }
}

/// The fields that [`SynthOptions`](crate::SynthOptions) has too are described there.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub solver: Solver,
    pub objective: Objective,
    /// This algorithm, in place of a search.
    pub baseline: Option<Baseline>,
    pub chunks: Option<usize>,
    pub gap: Option<f64>,
    pub epoch: EpochLength,
    pub horizon: Option<usize>,
    pub buffer_limit: Option<usize>,
    pub slack: Option<f64>,
    /// Without it, format 1 wherever that can list the schedule.
    pub format: Option<ScheduleFormat>,
    pub in_switch: bool,
    /// The names of strategies to leave out.
    pub without: Vec<String>,
    pub settings: Settings,
    /// One deadline for all the searches of a command.
    pub stop: Stop,
    pub worker: Option<PathBuf>,
    pub progress: Progress,
}

impl Options {
    /// The same for one search among many.
    pub fn brief(&self) -> Self {
        Self { settings: Settings::brief(), ..self.clone() }
    }

    /// The same for work without which there is no result, and which may so run a little over.
    pub fn with_grace(&self) -> Self {
        Self { stop: self.stop.with_grace(), ..self.clone() }
    }

    /// The total that `chunks` asks for.
    pub(super) fn total_chunks(&self, collective: &Collective) -> Option<usize> {
        let total = self.chunks? * collective.gpus;
        Some(if collective.kind.has_shares() { total } else { total.next_power_of_two() })
    }

    /// Whether one method was asked for, so that its failure is the search's.
    pub(super) fn names_a_method(&self) -> bool {
        self.baseline.is_some() || !matches!(self.solver, Solver::Auto | Solver::Greedy)
    }

    pub(super) fn check(&self) -> Result<()> {
        let fault = if self.chunks.is_some_and(|chunks| !(1..=MAX_CHUNKS_PER_RANK).contains(&chunks)) {
            format!("give from 1 to {MAX_CHUNKS_PER_RANK} chunks per rank")
        } else if self.buffer_limit == Some(0) {
            "the buffer limit must be at least 1 chunk".to_owned()
        } else if self.horizon == Some(0) {
            "the horizon must be at least 1 epoch".to_owned()
        } else if matches!(self.epoch, EpochLength::Fixed(time) if !(time.0 > 0.0 && time.0.is_finite())) {
            "the epoch must be longer than zero".to_owned()
        } else if self.gap.iter().chain(&self.slack).any(|part| !(0.0..f64::INFINITY).contains(part)) {
            "the gap and the slack must be 0 or more".to_owned()
        } else if self.slack.is_some() && self.names_a_method() {
            format!(
                "the solver `{}` minimises time alone, so it takes no slack; use `auto` or `greedy`",
                self.solver
            )
        } else if self.in_switch && self.format == Some(ScheduleFormat::V1) {
            "schedule format 1 has no in-switch transfers; ask for format 2".to_owned()
        } else if self.in_switch
            && (self.baseline.is_some()
                || self.slack.is_some()
                || !matches!(self.solver, Solver::Auto | Solver::Lp))
        {
            "only the solvers `auto` and `lp` add in switches, with no baseline or slack".to_owned()
        } else {
            return self.without.iter().try_for_each(|name| super::strategies::check_name(name));
        };
        Err(Error::input(fault))
    }
}

/// A checked schedule with its checked program, and how it was found.
pub(crate) struct Outcome<Program> {
    pub schedule: Schedule,
    pub program: Program,
    pub bound: LowerBound,
    pub stage: Stage,
    pub strategy: &'static str,
    pub status: Status,
    /// The earliest finish found, which slack or the target's own costs may have passed over.
    pub fastest: Micros,
    /// Under a slack, the schedules that were weighed.
    pub trade: Vec<TradePoint>,
    pub faults: Option<FaultCost>,
    pub trace: Vec<Event>,
}
