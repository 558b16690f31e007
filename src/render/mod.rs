//! Figures for people and for programs.

pub(crate) mod advice;
pub(crate) mod bundle;
mod calibrate;
pub(crate) mod comparison;
mod design;
mod diagnose;
mod file;
pub(crate) mod html;
mod import;
mod metrics;
pub(crate) mod network;
mod plan;
mod plan_checks;
pub(crate) mod predict;
mod profile;
mod search;
mod synthesis;
pub(crate) mod table;
pub(crate) mod trace;
mod verdict;
mod workload;

use std::fmt;

use crate::api::comparison::Comparison;
use crate::api::report::{BASIS, Omitted, Subject};
use crate::base::{Bytes, Status};

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.collective, Bytes(self.size_bytes))?;
        if let Some(root) = self.root {
            write!(f, " with root gpu{root}")?;
        }
        writeln!(f, " on {} ({})", self.topology, counted(self.gpus as u64, "GPU"))?;
        write!(f, "Times and bandwidths are {BASIS}.")
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A sum of chunks, which need not be whole bytes.
fn amount(bytes: f64) -> Bytes {
    Bytes(bytes.round() as u64)
}

/// The last lines of a report, on what it lacks. Each begins with a line break.
pub(crate) fn ending(status: Option<Status>, left_out: &[Omitted]) -> String {
    let cause = if status == Some(Status::Interrupted) { "An interrupt" } else { "The time limit" };
    let cut = status.map(|_| format!("\n{cause} cut the work short, so this is what was found by then."));
    let parts =
        left_out.iter().map(|Omitted { name, reason }| format!("\nLeft out: {name}, because {reason}."));
    cut.into_iter().chain(parts).collect()
}
