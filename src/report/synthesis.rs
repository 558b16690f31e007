//! The report on one synthesis.

use std::fmt;

use super::{Figures, Subject, excess};
use crate::error::Result;
use crate::stop::Status;
use crate::synth::{Stage, Synthesis};
use crate::units::Micros;

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct SynthesisReport {
    #[serde(flatten)]
    subject: Subject,
    #[serde(flatten)]
    figures: Figures,
    lower_bound_us: f64,
    /// The finish time over the bound, less one.
    gap: f64,
    limit: String,
    solver: Stage,
    status: Status,
}

impl SynthesisReport {
    pub fn new(synthesis: &Synthesis) -> Result<Self> {
        let Synthesis { schedule, bound, .. } = synthesis;
        let figures = Figures::new(schedule)?;
        Ok(Self {
            subject: Subject::new(&schedule.topology, &schedule.collective),
            lower_bound_us: bound.time.0,
            gap: excess(figures.finish_us, bound.time.0),
            limit: bound.limit.clone(),
            solver: synthesis.stage,
            status: synthesis.status,
            figures,
        })
    }
}

impl fmt::Display for SynthesisReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.subject)?;
        self.figures.write_speed(f)?;
        write!(f, "\n  lower bound    {} (gap {:.2}%)", Micros(self.lower_bound_us), 100.0 * self.gap)?;
        write!(f, "\n  limited by     {}", self.limit)?;
        write!(f, "\n  found by       {}", stage_in_words(self.solver))?;
        writeln!(f, "\n  stopped        {}", status_in_words(self.status))?;
        self.figures.write_traffic(f, self.subject.nodes_inferred)
    }
}

fn stage_in_words(stage: Stage) -> &'static str {
    match stage {
        Stage::Greedy => "greedy: earliest-arrival trees and paths",
        Stage::Lp => "lp: routing by a linear program, then list scheduling",
        Stage::Milp => "milp: the time-expanded model",
        Stage::Rounds => "rounds: a sequence of short-horizon MILPs",
        Stage::Baseline => "baseline: a fixed form",
    }
}

fn status_in_words(status: Status) -> &'static str {
    match status {
        Status::Optimal => "optimal: it meets the bound, or is proved the best of its model",
        Status::Gap => "gap: close enough to the bound",
        Status::Budget => "budget: the fixed budget of work is spent",
        Status::TimeLimit => "time limit: this is the best schedule found by then",
        Status::Interrupted => "interrupted: this is the best schedule found by then",
    }
}
