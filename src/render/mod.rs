//! Figures for people and for programs.

pub(crate) mod bundle;
mod calibrate;
pub(crate) mod comparison;
mod design;
mod file;
pub(crate) mod html;
mod metrics;
pub(crate) mod network;
mod search;
mod synthesis;
pub(crate) mod table;
pub(crate) mod trace;
mod workload;

use std::fmt;

use crate::api::comparison::Comparison;
use crate::api::report::{BASIS, Subject};
use crate::base::units::Bytes;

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
