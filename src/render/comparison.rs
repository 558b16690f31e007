//! A comparison as a table, sentences, CSV and a page.

use std::fmt;
use std::io::{self, Write};

use super::html::{Curves, Page};
use super::table::{fields, table};
use super::{amount, ending, verdict};
use crate::api::compare::Report;
use crate::api::comparison::{Comparison, Row};
use crate::api::page::Charts;
use crate::api::verdict::{Timing, Verdict};
use crate::base::Micros;
use crate::model::Schedule;

/// Who wins among the rows, and what they lack, in sentences.
pub(super) fn standings(comparison: &Comparison) -> Vec<String> {
    let ahead = |(row, saving): (&Row, f64), how: &str| {
        format!("{} wins {how}: it takes {:.1}% less than flowcoll's schedule.", row.name, 100.0 * saving)
    };
    let own = &comparison.algorithms[0];
    let as_run = comparison.winner(|row| row.runtime_us).map(|winner| {
        let blocks = |row: &Row| row.as_run.map_or(0, |timing| timing.thread_blocks);
        match (blocks(winner.0), blocks(own)) {
            (more, fewer) if more > fewer => {
                ahead(winner, &format!("as run, on {more} thread blocks to {fewer}"))
            }
            _ => ahead(winner, "as run"),
        }
    });
    let passed_over = (comparison.fastest_finish_us < 0.99 * own.metrics.finish_us).then(|| {
        let finish = Micros(comparison.fastest_finish_us);
        format!(
            "flowcoll passed over a schedule that finishes in {finish}, which --objective link would keep."
        )
    });
    let in_model = match comparison.winner(|row| Some(row.metrics.finish_us)) {
        Some(winner) => ahead(winner, "in the link model"),
        None => "Nothing here is ahead of flowcoll's schedule in the link model.".to_owned(),
    };
    let finer = comparison
        .algorithms
        .iter()
        .find_map(|row| verdict::under_finish(row.runtime_us, row.metrics.finish_us));
    let omitted = comparison
        .omitted
        .iter()
        .map(|omitted| format!("There is no {} baseline: {}.", omitted.name, omitted.reason));
    let unpredicted = comparison
        .unpredicted
        .iter()
        .map(|row| format!("{} has no `as run` time: {}.", row.name, row.reason));
    as_run
        .into_iter()
        .chain([in_model])
        .chain(passed_over)
        .chain(finer)
        .chain(omitted)
        .chain(unpredicted)
        .collect()
}

fn or_dash(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| "-".to_owned())
}

fn rate(gb_per_s: Option<f64>) -> String {
    or_dash(gb_per_s.map(|rate| format!("{rate:.digits$}", digits = if rate < 10.0 { 3 } else { 1 })))
}

pub(super) const AS_RUN_HEADING: &str =
    "As run, with each algorithm but the library's as a file for the runtime:";
pub(super) const AS_RUN: [&str; 6] =
    ["algorithm", "as run", "algbw GB/s", "busbw GB/s", "thread blocks", "verdict"];

/// Under [`AS_RUN`].
pub(super) fn as_run(comparison: &Comparison) -> Vec<Vec<String>> {
    let cells = |name: String, timing: Timing, verdict: Option<Verdict>| {
        let [algbw, busbw] = [timing.algbw_gb_per_s, timing.busbw_gb_per_s].map(|own| rate(Some(own)));
        let (time, blocks) = (Micros(timing.time_us).to_string(), timing.thread_blocks.to_string());
        vec![name, time, algbw, busbw, blocks, verdict::word(verdict).to_owned()]
    };
    let library =
        comparison.contest.nccl.iter().map(|call| cells(verdict::row_name(call), call.timing, None));
    let rows = comparison
        .algorithms
        .iter()
        .filter_map(|row| Some(cells(row.name.clone(), row.as_run?, row.verdict)));
    library.chain(rows).collect()
}

pub(super) const IN_MODEL: [&str; 9] = [
    "algorithm",
    "finish",
    "over bound",
    "algbw GB/s",
    "busbw GB/s",
    "sent",
    "between nodes",
    "busiest GPU",
    "busiest link",
];

/// Under [`IN_MODEL`]. The library has only its bytes.
pub(super) fn in_model(comparison: &Comparison) -> impl Iterator<Item = Vec<String>> {
    let bytes = |bytes: Option<f64>| or_dash(bytes.map(|bytes| amount(bytes).to_string()));
    let rows = comparison.algorithms.iter().map(move |Row { name, metrics, gap, .. }| {
        vec![
            name.clone(),
            Micros(metrics.finish_us).to_string(),
            format!("{:.1}%", 100.0 * gap),
            rate(metrics.algbw_gb_per_s),
            rate(metrics.busbw_gb_per_s),
            bytes(Some(metrics.bytes_sent)),
            bytes(metrics.bytes_between_nodes),
            bytes(metrics.busiest_gpu.as_ref().map(|gpu| gpu.bytes)),
            bytes(metrics.busiest_link.as_ref().map(|link| link.bytes)),
        ]
    });
    rows.chain(comparison.contest.nccl.iter().map(move |call| {
        let between =
            comparison.algorithms[0].metrics.bytes_between_nodes.and(Some(call.bytes_between_nodes));
        let cells = [None, None, None, None, Some(call.bytes_sent), between, None, None].map(bytes);
        [&[verdict::row_name(call)][..], &cells].concat()
    }))
}

pub(crate) fn write_csv(comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    let header = "algorithm,predicted_finish_us,lower_bound_us,gap,predicted_runtime_us,algbw_gb_per_s,busbw_gb_per_s,\
                      bytes_sent,bytes_between_nodes,busiest_gpu_bytes,busiest_link_bytes,thread_blocks,verdict";
    csv.write_record(header.split(','))?;
    for Row { name, metrics, runtime_us, as_run, verdict, lower_bound_us, gap, .. } in &comparison.algorithms
    {
        // A spreadsheet would run a cell that begins like a formula.
        let name = if name.starts_with(['=', '+', '-', '@', '\t', '\r']) {
            format!("'{name}")
        } else {
            name.clone()
        };
        let busiest = (
            metrics.busiest_gpu.as_ref().map(|gpu| gpu.bytes),
            metrics.busiest_link.as_ref().map(|link| link.bytes),
        );
        let times = (metrics.finish_us, lower_bound_us, gap, runtime_us);
        let rates = (metrics.algbw_gb_per_s, metrics.busbw_gb_per_s);
        let (bytes, blocks) =
            ((metrics.bytes_sent, metrics.bytes_between_nodes), as_run.map(|own| own.thread_blocks));
        csv.serialize((name, times, rates, bytes, busiest, blocks, verdict))?;
    }
    if let Some(call) = &comparison.contest.nccl {
        let times = ("", comparison.lower_bound_us, "", call.timing.time_us);
        let between =
            comparison.algorithms[0].metrics.bytes_between_nodes.and(Some(call.bytes_between_nodes));
        let (bytes, blocks) = ((call.bytes_sent, between), call.timing.thread_blocks);
        csv.serialize((verdict::row_name(call), times, ("", ""), bytes, ("", ""), blocks, ""))?;
    }
    csv.flush()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = &self.comparison;
        writeln!(f, "{}\n\n{}\n", rows.subject, fields(verdict::fields(&rows.contest)))?;
        if rows.algorithms.iter().any(|row| row.as_run.is_some()) {
            writeln!(f, "{AS_RUN_HEADING}\n{}\n", table(&AS_RUN, as_run(rows), 1))?;
        }
        writeln!(f, "{}\n{}\n", verdict::LINK_MODEL, table(&IN_MODEL, in_model(rows), 1))?;
        writeln!(f, "The lower bound is {}: {}.", Micros(rows.lower_bound_us), rows.limit)?;
        writeln!(f, "{}", rows.assumptions)?;
        write!(f, "{}{}", standings(rows).join("\n"), ending(self.status, &self.left_out))?;
        if self.is_verbose { write!(f, "\n\n{}", super::search::trace(&self.trace)) } else { Ok(()) }
    }
}

const BUDGETS_HEADING: &str = "Each thread block takes an SM from the job. A row is the fastest file that a brief search found within its budget.";
const BUDGETS: [&str; 5] =
    ["--max-blocks", "as run", "thread blocks", "speed-up over the library", "verdict"];

/// Under [`BUDGETS`].
fn at_budget(budget: usize, own: Option<Timing>, comparison: &Comparison) -> Vec<String> {
    let both = own.zip(comparison.contest.nccl.as_ref());
    vec![
        budget.to_string(),
        own.map_or_else(|| "no file fits".to_owned(), |own| Micros(own.time_us).to_string()),
        or_dash(own.map(|own| own.thread_blocks.to_string())),
        or_dash(both.map(|(own, call)| format!("{:.2}", call.timing.time_us / own.time_us))),
        verdict::word(both.map(|(own, call)| own.against(call))).to_owned(),
    ]
}

pub(crate) fn html(comparison: &Comparison, charts: &Charts, schedule: &Schedule) -> String {
    let mut curves = Curves::new("Without a runtime's own costs, and with a schedule made for each size.")
        .titled(", in the link model");
    let mut as_run = Curves::new("With a file made for each size.").titled(", as run");
    for point in &charts.points {
        let (size, contest) = (point.subject.size_bytes, &point.contest);
        contest.as_run.iter().for_each(|own| as_run.add("flowcoll", size, own.time_us));
        contest.nccl.iter().for_each(|call| as_run.add(call.library, size, call.timing.time_us));
        curves.add_comparison(point, point.subject.size_bytes);
    }
    let mut page = Page::new(&format!("{} on {}", schedule.collective.kind, schedule.topology.name));
    page.lead(&comparison.contest);
    if charts.budgets.iter().any(|budget| budget.1.is_some()) {
        page.element("h2", "Gain against thread blocks");
        page.element("p", BUDGETS_HEADING);
        page.table(&BUDGETS, charts.budgets.iter().map(|&(budget, own)| at_budget(budget, own, comparison)));
    }
    page.element("h2", comparison.subject.collective);
    page.section(&[as_run, curves], comparison, schedule);
    ending(None, &charts.omitted).lines().skip(1).for_each(|line| page.element("p", line));
    page.finish()
}
