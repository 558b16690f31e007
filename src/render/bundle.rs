//! What a bundle holds, as text and as its page.

use std::collections::BTreeMap;
use std::fmt;

use super::html::{Curves, Page};
use super::table::table;
use super::{BASIS, counted, ending, verdict};
use crate::api::bundle::{ENVIRONMENT, Point, REPORT, Report, Saved};
use crate::api::verdict::Verdict;
use crate::base::{Bytes, Micros};

const COLUMNS: [&str; 9] =
    ["collective", "placement", "from", "to", "protocol", "thread blocks", "scratch", "speedup", "verdict"];

fn cells(report: &Report) -> impl Iterator<Item = Vec<String>> {
    report.files.iter().map(|file| {
        let [least, most, scratch] = [file.min_size_bytes, file.max_size_bytes, file.scratch_bytes]
            .map(|bytes| Bytes(bytes).to_string());
        let speedup = file.predicted_speedup.map_or("-".to_owned(), |speedup| format!("{speedup:.2}x"));
        let (placement, protocol) = (file.placement.clone(), file.protocol.clone());
        let (blocks, verdict) = (file.thread_blocks.to_string(), verdict::word(file.verdict).to_owned());
        vec![file.collective.to_owned(), placement, least, most, protocol, blocks, scratch, speedup, verdict]
    })
}

/// The header and the rows of one collective's sizes.
fn by_size<'a>(
    report: &'a Report,
    collective: &'a str,
    points: &'a [Point],
) -> (Vec<&'a str>, impl Iterator<Item = Vec<String>>) {
    let calls = report.saved.as_ref().map(|_| "calls");
    let header = verdict::columns(collective, report.library).into_iter().chain(["has a file"]).chain(calls);
    let row = |point: &Point| {
        let cells = verdict::cells(
            Bytes(point.size_bytes).to_string(),
            point.as_run,
            point.nccl.as_ref(),
            point.verdict,
        );
        let served = if point.is_served { "yes" } else { "no" };
        cells
            .into_iter()
            .chain([served.to_owned()])
            .chain(point.count.map(|count| count.to_string()))
            .collect()
    };
    (header.collect(), points.iter().map(row))
}

/// Whether there is anything to gain, and what that rests on, in sentences.
fn outcome(report: &Report) -> Vec<String> {
    let (library, keep) = (report.library, verdict::KEEP);
    let points = || report.predictions.values().flatten();
    let count = |verdict| points().filter(|point| point.verdict == Some(verdict)).count();
    let [faster, close, slower] = [Verdict::Faster, Verdict::TooClose, Verdict::Slower].map(count);
    let judged = counted((faster + close + slower) as u64, "size");
    let mut lines = vec![match report.verdict {
        None => format!("No size could be judged against {library}, so no gain is known. {keep}."),
        Some(Verdict::Faster) => format!(
            "A file is predicted to be faster than {library}, beyond the errors of both, at {faster} of the {judged} judged."
        ),
        Some(_) => format!(
            "Nothing to gain at the {judged} judged: no file is predicted to beat {library} by more than the errors. {keep}."
        ),
    }];
    let mut gains = points().filter(|point| point.verdict == Some(Verdict::Faster));
    if gains.any(|point| point.nccl.as_ref().is_some_and(|call| call.excess > 1.0)) {
        lines.push(format!("That is against your own run. {}", verdict::SLOW_RUN));
    }
    let trials = report.files.iter().filter(|file| file.verdict != Some(Verdict::Faster)).count();
    if trials > 0 {
        let files = counted(trials as u64, "file");
        lines.push(format!(
            "It holds {files} only to try, which may slow a job; measure before you deploy it."
        ));
    } else if close > 0 && !report.files.iter().any(|file| file.verdict == Some(Verdict::TooClose)) {
        let sizes = counted(close as u64, "size");
        lines.push(format!(
            "It is too close to call at {sizes}; --try too-close keeps files for those, to measure."
        ));
    }
    if let Some(&Saved { time_saved_us, recorded_calls, recorded_nccl_us: Some(all) }) =
        report.saved.as_ref().filter(|_| !report.files.is_empty())
    {
        let (verb, change) = (if time_saved_us < 0.0 { "add" } else { "save" }, time_saved_us.abs());
        lines.push(format!(
            "Over the {} that it was made for, which take {library} {}, it is predicted to {verb} {} ({:.1}%).",
            counted(recorded_calls, "recorded call"),
            Micros(all),
            Micros(change),
            100.0 * change / all
        ));
    }
    lines.into_iter().chain(report.remarks.notes.iter().cloned()).collect()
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
    // Rounded, a gap that begins a byte past a file's range would seem to overlap it.
    let from = if least % 1024 == 1 && least > 1 {
        format!("over {}", Bytes(least - 1))
    } else {
        Bytes(least).to_string()
    };
    if least == most { Bytes(least).to_string() } else { format!("{from} to {}", Bytes(most)) }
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
    outcome(report).iter().for_each(|line| page.element("p", line));
    report.remarks.warnings.iter().for_each(|warning| page.element("p", &format!("Warning: {warning}.")));
    if !report.files.is_empty() {
        page.table(&COLUMNS, cells(report));
        page.element("p", &report.usage.conditions.sentences().join(" "));
    }
    page.element("p", &gaps(report).collect::<Vec<_>>().join(" "));
    for (comparison, schedule) in &report.largest {
        let mut curves = Curves::new("As run, with the runtime's own costs, which the bound leaves out.");
        let collective = comparison.subject.collective;
        let points = report.predictions.get(collective).map_or(&[][..], Vec::as_slice);
        for point in points {
            curves.add("flowcoll", point.size_bytes, point.flowcoll_us.unwrap_or(0.0));
            curves.add(report.library, point.size_bytes, point.nccl_us.unwrap_or(0.0));
            curves.add_bound(point.size_bytes, point.lower_bound_us);
        }
        page.element("h2", collective);
        let (header, rows) = by_size(report, collective, points);
        page.table(&header, rows);
        page.section(&[curves], comparison, schedule);
    }
    if !report.files.is_empty() {
        page.element("h2", "Validating it on the cluster");
        let usage = &report.usage;
        let setup = if usage.environment.is_some() {
            format!(". ./{ENVIRONMENT}")
        } else {
            usage.setup.join("\n") + "\n"
        };
        page.element("pre", &format!("{setup}\n{}", usage.validate.join("\n")));
    }
    page.finish()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { runtime, topology, folder, .. } = self;
        writeln!(f, "{}", outcome(self).join("\n"))?;
        for (collective, points) in self.predictions.iter().filter(|own| !own.1.is_empty()) {
            let (header, rows) = by_size(self, collective, points);
            writeln!(f, "\n{}", table(&header, rows, 0))?;
        }
        let files = counted(self.files.len() as u64, "checked file");
        writeln!(f, "\nWrote {files} for {runtime} on {topology} to {folder}. Its times are {BASIS}.")?;
        if !self.files.is_empty() {
            writeln!(f, "\n{}", table(&COLUMNS, cells(self), 2))?;
            writeln!(f, "\n{}", self.usage.conditions.sentences().join("\n"))?;
        }
        writeln!(f)?;
        gaps(self).try_for_each(|gap| writeln!(f, "{gap}"))?;
        write!(f, "\nThe report is {folder}/{REPORT}.")?;
        if self.files.is_empty() {
            return f.write_str(&ending(self.status, &[]));
        }
        let usage = &self.usage;
        let indented = |lines: &[String]| lines.iter().map(|line| format!("  {line}\n")).collect::<String>();
        let (setup, validate) = (indented(&usage.setup), indented(&usage.validate));
        match usage.environment {
            Some(_) => write!(
                f,
                " To validate it on the cluster, run these with and without the first line:\n{setup}{validate}"
            ),
            None => {
                write!(f, " To run a call from Python:\n{setup}To validate it on the cluster:\n{validate}")
            }
        }?;
        write!(f, "{}.{}", usage.proof, ending(self.status, &[]))
    }
}
