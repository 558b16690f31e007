//! What nccl-tests should show, as a table and as a page.

use std::fmt;

use super::counted;
use super::html::{Curves, Page};
use super::table::table;
use crate::api::predict::{Report, Row};
use crate::base::{Bytes, Micros};

const COLUMNS: [&str; 7] = ["size", "likely with", "time", "range", "algbw GB/s", "busbw GB/s", "blocks"];
const RANGE: &str = "About four in five healthy runs should lie in the range, with one process for each GPU.";

fn title(report: &Report) -> String {
    let Report { library, collective, topology, gpus, .. } = report;
    format!("{library}'s {collective} on {topology} ({})", counted(*gpus as u64, "GPU"))
}

fn cells(row: &Row) -> Vec<String> {
    let rate = |gb_per_s: f64| format!("{gb_per_s:.*}", if gb_per_s < 10.0 { 2 } else { 1 });
    vec![
        Bytes(row.size_bytes).to_string(),
        row.protocol.as_ref().map_or(row.method.to_owned(), |protocol| format!("{} {protocol}", row.method)),
        Micros(row.time_us).to_string(),
        format!("{} to {}", Micros(row.low_us), Micros(row.high_us)),
        rate(row.algbw_gb_per_s),
        rate(row.busbw_gb_per_s),
        row.thread_blocks.to_string(),
    ]
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\nTimes and bandwidths are {}.\n", title(self), self.basis)?;
        write!(f, "{}\n\n{RANGE}", table(&COLUMNS, self.rows.iter().map(cells), 2))?;
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}

pub(crate) fn html(report: &Report) -> String {
    let mut curves = Curves::new(RANGE);
    for row in &report.rows {
        let lines = [
            ("predicted", row.time_us),
            ("fast end of the range", row.low_us),
            ("slow end of the range", row.high_us),
        ];
        lines.into_iter().for_each(|(name, time)| curves.add(name, row.size_bytes, time));
    }
    let mut page = Page::new(&title(report));
    report.notes.iter().for_each(|note| page.element("p", note));
    page.curves(&curves, &report.example);
    page.table(&COLUMNS, report.rows.iter().map(cells));
    page.finish()
}
