//! The report on one synthesis.

use std::fmt;

use super::table::{Field, fields, listed};
use super::{amount, counted, metrics};
use crate::api::synth::{Report, Siblings};
use crate::api::{Multicast, Stage, TradePoint};
use crate::base::stop::Status;
use crate::base::units::Micros;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bound = format!("{} (gap {:.2}%)", Micros(self.lower_bound_us), 100.0 * self.gap);
        let times =
            metrics::speed(&self.metrics).chain([("lower bound", bound), ("limited by", self.limit.clone())]);
        let trade = |point: &TradePoint| {
            let (time, mark) = (Micros(point.finish_us), if point.is_chosen { "  <- chosen" } else { "" });
            format!("{time:>10} with {} on the slow links{mark}", amount(point.slow_bytes))
        };
        let copying = |&Multicast { finish_us, bytes_sent }| {
            let (time, bytes) = (Micros(finish_us), amount(bytes_sent));
            format!("  if switches could copy: {time}, with {bytes} sent by the GPUs (never exported)")
        };
        let blocks = [
            self.subject.to_string(),
            fields(times.chain(metrics::as_xml(self.runtime_us)).chain(search(self))),
            fields(metrics::traffic(&self.metrics, &self.subject)),
            fields(self.groups.iter().flat_map(groups)),
            fields(faults(self)),
            self.switch_copy.iter().map(copying).collect(),
            fields(listed("time for bytes", self.trade.iter().map(trade))),
            self.xml.iter().map(ToString::to_string).collect(),
        ];
        f.write_str(&blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n"))
    }
}

fn groups(&Siblings { count, shapes, slowest_finish_us }: &Siblings) -> impl Iterator<Item = Field> {
    let all = format!(
        "{} at once, each with an even share of the links it may use",
        counted(count as u64, "group")
    );
    let slowest = format!("{}; they see {shapes} different networks", Micros(slowest_finish_us));
    [("groups", all)].into_iter().chain((shapes > 1).then_some(("slowest group", slowest)))
}

fn faults(report: &Report) -> Vec<Field> {
    let Some(faults) = &report.faults else { return Vec::new() };
    let (finish, healthy) = (report.metrics.finish_us, faults.healthy_finish_us);
    let kept = match faults.kept_finish_us {
        Some(kept) => format!("{} with the faults, {} than this one", Micros(kept), change(kept, finish)),
        None => format!("can't run: {}", faults.kept_fails_because.as_deref().unwrap_or_default()),
    };
    let healthy = format!("{}; with the faults it takes {}", Micros(healthy), change(finish, healthy));
    vec![("healthy", healthy), ("old schedule", kept)]
}

/// As in `4.2% longer`.
fn change(time: f64, base: f64) -> String {
    let percent = if base > 0.0 { 100.0 * (time / base - 1.0) } else { 0.0 };
    format!("{:.1}% {}", percent.abs(), if percent < 0.0 { "less" } else { "longer" })
}

/// What the search says about itself.
fn search(report: &Report) -> Vec<Field> {
    let mut lines = Vec::new();
    if report.fastest_finish_us < 0.99 * report.metrics.finish_us {
        let fastest = Micros(report.fastest_finish_us);
        lines.push((
            "chosen for",
            format!("that time, over a schedule that finishes at {fastest} in the link model"),
        ));
    }
    lines.push(("found by", stage_in_words(report.solver).to_owned()));
    lines.push(("stopped", status_in_words(report.synthesis.status).to_owned()));
    lines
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
