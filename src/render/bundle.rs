//! What a bundle holds, as text and as its page.

use std::collections::BTreeMap;
use std::fmt;

use super::html::{Curves, Page};
use super::table::table;
use super::{BASIS, counted, ending};
use crate::api::bundle::{ENVIRONMENT, REPORT, Report};
use crate::base::Bytes;

const COLUMNS: [&str; 7] = ["collective", "placement", "from", "to", "protocol", "scratch", "against NCCL"];

fn cells(report: &Report) -> impl Iterator<Item = Vec<String>> {
    report.files.iter().map(|file| {
        let [least, most, scratch] = [file.min_size_bytes, file.max_size_bytes, file.scratch_bytes]
            .map(|bytes| Bytes(bytes).to_string());
        let speedup = format!("{:.2}x", file.predicted_speedup);
        let (placement, protocol) = (file.placement.clone(), file.protocol.clone());
        vec![file.collective.to_owned(), placement, least, most, protocol, scratch, speedup]
    })
}

fn gaps(report: &Report) -> impl Iterator<Item = String> {
    let gaps = report.falls_back.iter().map(|gap| {
        let placement = match gap.placement.as_str() {
            "in" => "in-place ",
            "out" => "out-of-place ",
            _ => "",
        };
        let sizes = sizes(gap.min_size_bytes, gap.max_size_bytes);
        format!("{placement}{} of {sizes} falls back: {}.", gap.collective, gap.reason)
    });
    gaps.chain(not_covered(report))
}

fn sizes(least: u64, most: u64) -> String {
    if least == most { Bytes(least).to_string() } else { format!("{} to {}", Bytes(least), Bytes(most)) }
}

/// A line for all the sizes that share a reason.
fn not_covered(report: &Report) -> impl Iterator<Item = String> {
    let mut lines = BTreeMap::new();
    for call in report.not_covered.iter().flatten() {
        let size = call.size_bytes;
        let (least, most, count) =
            lines.entry((call.collective, call.ranks, &call.reason)).or_insert((size, size, 0));
        (*least, *most, *count) = (size.min(*least), size.max(*most), call.count.saturating_add(*count));
    }
    lines.into_iter().map(|((collective, ranks, reason), (least, most, count))| {
        let (sizes, calls) = (sizes(least, most), counted(count, "call"));
        format!("{collective} of {sizes} among {ranks} ranks ({calls}) is not covered: {reason}.")
    })
}

pub(crate) fn html(report: &Report) -> String {
    let Report { runtime, topology, gpus, .. } = report;
    let mut page = Page::new(&format!("Bundle for {runtime} on {topology} ({gpus} GPUs)"));
    page.table(&COLUMNS, cells(report));
    page.element("p", &gaps(report).collect::<Vec<_>>().join(" "));
    for (comparison, schedule) in &report.largest {
        let mut curves = Curves::new("With the runtime's own costs, which the bound leaves out.");
        for point in report.predictions.get(comparison.subject.collective).into_iter().flatten() {
            curves.add("flowcoll", point.size_bytes, point.flowcoll_us.unwrap_or(0.0));
            for (rival, time) in point.rivals.iter().flatten() {
                curves.add(&format!("NCCL {rival}"), point.size_bytes, *time);
            }
            curves.add_bound(point.size_bytes, point.lower_bound_us);
        }
        page.section(&curves, comparison, schedule);
    }
    page.element("h2", "Validating it on the cluster");
    page.element("pre", &format!(". ./{ENVIRONMENT}\n{}", report.validate.join("\n")));
    page.finish()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { runtime, topology, folder, .. } = self;
        let files = counted(self.files.len() as u64, "checked file");
        writeln!(f, "Wrote {files} for {runtime} on {topology} to {folder}. Speedups are {BASIS}.")?;
        if !self.files.is_empty() {
            writeln!(f, "\n{}", table(&COLUMNS, cells(self), 2))?;
        }
        writeln!(f)?;
        gaps(self).try_for_each(|gap| writeln!(f, "{gap}"))?;
        write!(f, "\nThe report is {folder}/{REPORT}. ")?;
        writeln!(f, "To validate it on the cluster, run these with and without the first line:")?;
        [&self.source]
            .into_iter()
            .chain(&self.validate)
            .try_for_each(|command| writeln!(f, "  {command}"))?;
        write!(f, "{}.{}", self.proof, ending(self.status, &[]))
    }
}
