//! A file's time as run beside the library's, and what to make of the two.

use super::counted;
use super::table::{Field, listed};
use crate::api::verdict::{Contest, LibraryCall, Timing, Verdict};
use crate::base::{Bandwidth, Micros};
use crate::model::Metrics;

pub(super) const SLOW_RUN: &str = "But that run is slower than this machine should be, and its cause may slow a file too; run `flowcoll diagnose` first.";
pub(super) const KEEP: &str = "Keep what you have";

/// For a table's cell.
pub(super) fn word(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Faster) => "faster",
        Some(Verdict::TooClose) => "too close",
        Some(Verdict::Slower) => "slower",
        None => "-",
    }
}

/// The header of a table with a file against the library in each row.
pub(super) fn columns<'a>(first: &'a str, library: &'a str) -> [&'a str; 6] {
    [first, "as run", "thread blocks", library, "thread blocks", "verdict"]
}

/// Under [`columns`].
pub(super) fn cells(
    first: String,
    own: Option<Timing>,
    nccl: Option<&LibraryCall>,
    verdict: Option<Verdict>,
) -> Vec<String> {
    let both = |timing: Option<Timing>| match timing {
        Some(timing) => [Micros(timing.time_us).to_string(), timing.thread_blocks.to_string()],
        None => ["-", "-"].map(String::from),
    };
    [&[first][..], &both(own), &both(nccl.map(|call| call.timing)), &[word(verdict).to_owned()]].concat()
}

/// As in `NCCL (Ring)`.
pub(super) fn row_name(call: &LibraryCall) -> String {
    format!("{} ({})", call.library, if call.is_measured { "measured" } else { call.algorithm })
}

/// `None` unless both have a time.
fn sentence(contest: &Contest) -> Option<String> {
    let (own, nccl) = (contest.as_run?.time_us, contest.nccl.as_ref()?);
    let rival = format!("{}{}", if nccl.is_measured { "the measured " } else { "" }, nccl.library);
    let change = match own / nccl.timing.time_us {
        ratio @ 2.0.. => format!("{ratio:.1} times as long as {rival}"),
        ratio @ 1.0.. => format!("{:.0}% longer than {rival}", 100.0 * (ratio - 1.0)),
        ratio => format!("{:.0}% less time than {rival}", 100.0 * (1.0 - ratio)),
    };
    Some(match contest.verdict? {
        Verdict::Faster if nccl.excess > 1.0 => {
            format!("faster: it is predicted to take {change}. {SLOW_RUN}")
        }
        Verdict::Faster => {
            format!("faster: it is predicted to take {change}, which is beyond the errors of both.")
        }
        Verdict::TooClose => format!(
            "too close to call: it is predicted to take {change}, which is within the errors. {KEEP}."
        ),
        Verdict::Slower => format!("slower: it is predicted to take {change}. {KEEP}."),
    })
}

pub(super) fn timing(timing: &Timing, is_measured: bool) -> String {
    let basis = match is_measured {
        true => "measured".to_owned(),
        false => format!("predicted ({} to {})", Micros(timing.low_us), Micros(timing.high_us)),
    };
    let (busbw, blocks) = (Bandwidth::from_gb_per_s(timing.busbw_gb_per_s), timing.thread_blocks as u64);
    format!("{} {basis}, busbw {busbw}, {}", Micros(timing.time_us), counted(blocks, "thread block"))
}

/// The lines that a report on one file leads with.
pub(super) fn fields(contest: &Contest) -> impl Iterator<Item = Field> {
    let own = contest.as_run.map(|own| ("as run", timing(&own, false)));
    let nccl = contest.nccl.as_ref().map(|call| {
        let guess = if call.is_measured { "likely " } else { "" };
        (call.library, format!("{}, {guess}with {}", timing(&call.timing, call.is_measured), call.algorithm))
    });
    let verdict = sentence(contest).map(|sentence| ("verdict", sentence));
    own.into_iter().chain(nccl).chain(verdict).chain(listed("note", contest.remarks.notes.clone()))
}

/// What heads the figures of the link model.
pub(super) const LINK_MODEL: &str = "In the link model, which leaves out a runtime's own costs:";

/// A sentence on why a time as run is under the finish, although it adds costs.
pub(super) fn under_finish(runtime_us: Option<f64>, finish_us: f64) -> Option<String> {
    let why = "A runtime moves each chunk in smaller pieces, which fill a pipeline sooner, so the time as run is under the finish.";
    (runtime_us? < finish_us).then(|| why.to_owned())
}

/// The library's bytes, for the report on the bytes sent.
pub(super) fn traffic(contest: &Contest, own: &Metrics) -> Option<Field> {
    let call = contest.nccl.as_ref()?;
    let between = own
        .bytes_between_nodes
        .map(|_| format!(", {} between nodes", super::amount(call.bytes_between_nodes)));
    Some((
        call.library,
        format!("would send {}{}", super::amount(call.bytes_sent), between.unwrap_or_default()),
    ))
}
