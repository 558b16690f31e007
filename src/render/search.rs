//! What the search says about itself.

use super::table::{Field, table};
use crate::api::synth::Report;
use crate::api::{Event, Finding, Stage};
use crate::base::{Micros, Status};

pub(super) fn summary(report: &Report) -> Vec<Field> {
    let mut lines = Vec::new();
    if report.fastest_finish_us < 0.99 * report.metrics.finish_us {
        let why =
            if report.trade.is_empty() { "is predicted to be slower as run" } else { "sends more bytes" };
        let fastest = Micros(report.fastest_finish_us);
        lines.push(("passed over", format!("a schedule that finishes in {fastest}, but {why}")));
    }
    lines.push(("found by", method(report.solver, report.strategy)));
    lines.push(("stopped", reason(report.synthesis.status).to_owned()));
    lines
}

fn method(stage: Stage, strategy: &str) -> String {
    let words = match (stage, strategy) {
        (Stage::Greedy, _) => "greedy routing, one chunk after another",
        (Stage::Congestion, "tree-packing") => "packing trees at congestion prices",
        (Stage::Congestion, _) => "congestion-aware routing",
        (Stage::Lp, _) => "linear programming (LP)",
        (Stage::Milp, _) => "integer programming (MILP)",
        (Stage::Rounds, _) => "integer programming (MILP), a few time steps at once",
        (Stage::Healthy, _) => "keeping the routes of the healthy network",
        (Stage::Baseline, "exchange") => "a one-shot or recursive-doubling allreduce",
        (Stage::Baseline, name) => return format!("the classic {name} algorithm"),
    };
    words.to_owned()
}

fn reason(status: Status) -> &'static str {
    match status {
        Status::Optimal => "optimal: the schedule meets the lower bound",
        Status::Gap => "gap: the fastest schedule is close enough to the lower bound",
        Status::Budget => "budget: every method has ended or used up its share of work",
        Status::TimeLimit => "time limit: this is the best schedule found by then",
        Status::Interrupted => "interrupted: this is the best schedule found by then",
    }
}

pub(super) fn trace(events: &[Event]) -> String {
    let row = |event: &Event| {
        let (finish, outcome) = match &event.finding {
            Finding::Schedule { finish_us, took_lead } => {
                (Micros(*finish_us).to_string(), if *took_lead { "took the lead" } else { "" }.to_owned())
            }
            Finding::Bound => (String::new(), "raised the bound".to_owned()),
            Finding::Lp { lp_us } => (Micros(*lp_us).to_string(), "the LP's value".to_owned()),
            Finding::Refused { reason } => (String::new(), format!("refused: {reason}")),
            Finding::Error { reason } => (String::new(), format!("error: {reason}")),
            Finding::Skipped { reason } => (String::new(), format!("skipped: {reason}")),
            Finding::Nothing => (String::new(), "found nothing better".to_owned()),
            Finding::Stopped => (String::new(), "cut short".to_owned()),
        };
        let counts = [event.chunks.unwrap_or(0), event.tries, event.work];
        let counts = counts.map(|count| if count > 0 { count.to_string() } else { String::new() });
        [&[event.strategy.to_owned()], &counts[..], &[finish, Micros(event.bound_us).to_string(), outcome]]
            .concat()
    };
    table(
        &["strategy", "chunks", "tries", "work", "finish", "bound", "outcome"],
        events.iter().map(row),
        usize::MAX,
    )
}
