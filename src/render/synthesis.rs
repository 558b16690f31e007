//! The report on one synthesis.

use std::fmt;

use super::{Deployment, Figures, Subject, amount, counted, excess};
use crate::base::error::Result;
use crate::base::stop::Status;
use crate::base::units::Micros;
use crate::synth::multicast::Multicast;
use crate::synth::strategies::pareto::TradePoint;
use crate::synth::{Stage, Synthesis};

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct SynthesisReport {
    #[serde(flatten)]
    subject: Subject,
    #[serde(flatten)]
    figures: Figures,
    /// The XML's time as the runtime executes it.
    runtime_us: Option<f64>,
    /// The best finish time found, which the choice by `runtime_us` may have passed over.
    fastest_finish_us: f64,
    lower_bound_us: f64,
    /// The finish time over the bound, less one.
    gap: f64,
    limit: String,
    solver: Stage,
    status: Status,
    /// How many transfers each listed one stands for.
    symmetry: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    trade: Vec<TradePoint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub switch_copy: Option<Multicast>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups: Option<Siblings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub faults: Option<FaultCost>,
    /// The GPU of each rank, where the ranks are not simply all GPUs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranks: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub xml: Option<Deployment>,
}

/// The groups that run the schedule at the same time.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Siblings {
    pub count: usize,
    /// How many different networks they see.
    pub shapes: usize,
    pub slowest_finish_us: f64,
}

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct FaultCost {
    pub healthy_finish_us: f64,
    /// The healthy network's schedule on the faulty network, if it can run there.
    pub kept_finish_us: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kept_fails_because: Option<String>,
}

impl SynthesisReport {
    pub fn new(synthesis: &Synthesis) -> Result<Self> {
        let Synthesis { schedule, bound, .. } = synthesis;
        let predict =
            || synthesis.program.as_ref()?.predict(&schedule.topology, schedule.collective.size).ok();
        let (figures, runtime) = rayon::join(|| Figures::new(schedule), predict);
        let figures = figures?;
        Ok(Self {
            subject: Subject::new(&schedule.topology, &schedule.collective),
            runtime_us: runtime.map(|time| time.0),
            fastest_finish_us: synthesis.fastest.0.min(figures.finish_us),
            lower_bound_us: bound.time.0,
            gap: excess(figures.finish_us, bound.time.0),
            limit: bound.limit.clone(),
            solver: synthesis.stage,
            status: synthesis.status,
            symmetry: schedule.symmetry.order(),
            trade: synthesis.trade.clone(),
            switch_copy: None,
            groups: None,
            faults: None,
            ranks: None,
            xml: None,
            figures,
        })
    }

    fn write_what_ifs(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let finish = self.figures.finish_us;
        if let Some(Siblings { count, shapes, slowest_finish_us }) = &self.groups {
            write!(
                f,
                "\n\n  groups         {} at once, each with an even share of the links it may use",
                counted(*count as u64, "group")
            )?;
            if *shapes > 1 {
                write!(
                    f,
                    "\n  slowest group  {}; they see {shapes} different networks",
                    Micros(*slowest_finish_us)
                )?;
            }
        }
        if let Some(faults) = &self.faults {
            let healthy = faults.healthy_finish_us;
            write!(
                f,
                "\n\n  healthy        {}; with the faults it takes {}",
                Micros(healthy),
                change(finish, healthy)
            )?;
            match (faults.kept_finish_us, &faults.kept_fails_because) {
                (Some(kept), _) => write!(
                    f,
                    "\n  old schedule   {} with the faults, {} than this one",
                    Micros(kept),
                    change(kept, finish)
                )?,
                (None, reason) => {
                    write!(f, "\n  old schedule   can't run: {}", reason.as_deref().unwrap_or_default())?
                }
            }
        }
        if let Some(Multicast { finish_us, bytes_sent }) = self.switch_copy {
            let (time, bytes) = (Micros(finish_us), amount(bytes_sent));
            write!(
                f,
                "\n\n  if switches could copy: {time}, with {bytes} sent by the GPUs (never exported)"
            )?;
        }
        for (index, point) in self.trade.iter().enumerate() {
            let (label, mark) = (
                if index == 0 { "\n  time for bytes " } else { "                 " },
                if point.is_chosen { "  <- chosen" } else { "" },
            );
            write!(
                f,
                "\n{label}{:>10} with {} on the slow links{mark}",
                Micros(point.finish_us),
                amount(point.slow_bytes)
            )?;
        }
        Ok(())
    }
}

/// As in `4.2% longer`.
fn change(time: f64, base: f64) -> String {
    let percent = if base > 0.0 { 100.0 * (time / base - 1.0) } else { 0.0 };
    format!("{:.1}% {}", percent.abs(), if percent < 0.0 { "less" } else { "longer" })
}

impl fmt::Display for SynthesisReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.subject)?;
        self.figures.write_speed(f)?;
        write!(f, "\n  lower bound    {} (gap {:.2}%)", Micros(self.lower_bound_us), 100.0 * self.gap)?;
        write!(f, "\n  limited by     {}", self.limit)?;
        if let Some(time) = self.runtime_us {
            write!(f, "\n  as XML         {}, predicted with the runtime's own costs", Micros(time))?;
        }
        if self.fastest_finish_us < 0.99 * self.figures.finish_us {
            let fastest = Micros(self.fastest_finish_us);
            write!(
                f,
                "\n  chosen for     that time, over a schedule that finishes at {fastest} in the link model"
            )?;
        }
        write!(f, "\n  found by       {}", stage_in_words(self.solver))?;
        writeln!(f, "\n  stopped        {}", status_in_words(self.status))?;
        self.figures.write_traffic(f, self.subject.nodes_inferred)?;
        self.write_what_ifs(f)?;
        self.xml.iter().try_for_each(|xml| write!(f, "\n\n{xml}"))
    }
}

fn stage_in_words(stage: Stage) -> &'static str {
    match stage {
        Stage::Greedy => "greedy: earliest-arrival trees and paths",
        Stage::Lp => "lp: routing by link prices, then list scheduling",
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
