//! A comparison as a table, sentences, CSV and a page.

use std::fmt;
use std::io::{self, Write};

use super::html::{Curves, Page};
use super::table::table;
use super::{amount, ending};
use crate::api::compare::Report;
use crate::api::comparison::{Comparison, Row};
use crate::api::page::Charts;
use crate::base::Micros;
use crate::model::Schedule;

/// Who wins, in sentences.
pub(crate) fn verdict(comparison: &Comparison) -> Vec<String> {
    let ahead = |(row, saving): (&Row, f64), how: &str| {
        format!("{} wins {how}: it takes {:.1}% less than flowcoll's schedule.", row.name, 100.0 * saving)
    };
    let in_model =
        comparison.winner(|row| Some(row.metrics.finish_us)).map(|winner| ahead(winner, "in the link model"));
    let as_xml =
        comparison.winner(|row| row.runtime_us).map(|winner| ahead(winner, "with the runtime's costs"));
    let omitted = comparison
        .omitted
        .iter()
        .map(|omitted| format!("There is no {} baseline: {}.", omitted.name, omitted.reason));
    let in_model = in_model
        .unwrap_or_else(|| "Nothing here is ahead of flowcoll's schedule in the link model.".to_owned());
    let unpredicted = comparison
        .unpredicted
        .iter()
        .map(|row| format!("{} has no `as run` time: {}.", row.name, row.reason));
    [in_model].into_iter().chain(as_xml).chain(omitted).chain(unpredicted).collect()
}

pub(crate) const COLUMNS: [&str; 10] = [
    "algorithm",
    "finish",
    "over bound",
    "as run",
    "algbw GB/s",
    "busbw GB/s",
    "sent",
    "between nodes",
    "busiest GPU",
    "busiest link",
];

/// Under [`COLUMNS`].
pub(crate) fn cells(comparison: &Comparison) -> impl Iterator<Item = Vec<String>> {
    comparison.algorithms.iter().map(|Row { name, metrics, runtime_us, gap, .. }| {
        let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".to_owned());
        let rate = |rate: Option<f64>| {
            or_dash(rate.map(|rate| format!("{rate:.digits$}", digits = if rate < 10.0 { 3 } else { 1 })))
        };
        let bytes = |bytes: Option<f64>| or_dash(bytes.map(|bytes| amount(bytes).to_string()));
        vec![
            name.clone(),
            Micros(metrics.finish_us).to_string(),
            format!("{:.1}%", 100.0 * gap),
            or_dash(runtime_us.map(|time| Micros(time).to_string())),
            rate(metrics.algbw_gb_per_s),
            rate(metrics.busbw_gb_per_s),
            bytes(Some(metrics.bytes_sent)),
            bytes(metrics.bytes_between_nodes),
            bytes(metrics.busiest_gpu.as_ref().map(|gpu| gpu.bytes)),
            bytes(metrics.busiest_link.as_ref().map(|link| link.bytes)),
        ]
    })
}

pub(crate) fn write_csv(comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    let header = "algorithm,predicted_finish_us,lower_bound_us,gap,predicted_runtime_us,algbw_gb_per_s,busbw_gb_per_s,\
                      bytes_sent,bytes_between_nodes,busiest_gpu_bytes,busiest_link_bytes";
    csv.write_record(header.split(','))?;
    for Row { name, metrics, runtime_us, gap, .. } in &comparison.algorithms {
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
        let times = (metrics.finish_us, comparison.lower_bound_us, gap, runtime_us);
        let rates = (metrics.algbw_gb_per_s, metrics.busbw_gb_per_s);
        csv.serialize((name, times, rates, metrics.bytes_sent, metrics.bytes_between_nodes, busiest))?;
    }
    csv.flush()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = &self.comparison;
        writeln!(f, "{}\n\n{}\n", rows.subject, table(&COLUMNS, cells(rows), 1))?;
        writeln!(f, "The lower bound is {}: {}.", Micros(rows.lower_bound_us), rows.limit)?;
        writeln!(f, "{}", rows.assumptions)?;
        writeln!(f, "`finish` is in the link model; `as run` adds a runtime's own costs.")?;
        write!(f, "{}{}", verdict(rows).join("\n"), ending(self.status, &self.left_out))?;
        if self.is_verbose { write!(f, "\n\n{}", super::search::trace(&self.trace)) } else { Ok(()) }
    }
}

pub(crate) fn html(comparison: &Comparison, charts: &Charts, schedule: &Schedule) -> String {
    let mut curves = Curves::new("In the link model, with a schedule made for each size.");
    for point in &charts.points {
        curves.add_comparison(point, point.subject.size_bytes);
    }
    let mut page = Page::new(&format!("{} on {}", schedule.collective.kind, schedule.topology.name));
    page.section(&curves, comparison, schedule);
    ending(None, &charts.omitted).lines().skip(1).for_each(|line| page.element("p", line));
    page.finish()
}
