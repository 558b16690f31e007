//! Figures for people and for programs.

pub(crate) mod bundle;
mod comparison;
pub(crate) mod deployment;
pub(crate) mod design;
mod figures;
mod file;
pub(crate) mod html;
pub(crate) mod network;
mod synthesis;
pub(crate) mod table;
pub(crate) mod trace;
mod workload;

use std::fmt;

pub(crate) use comparison::Comparison;
pub(crate) use deployment::Deployment;
pub(crate) use figures::Figures;
pub(crate) use file::{ScheduleReport, Verification};
pub(crate) use synthesis::{FaultCost, Siblings, SynthesisReport};
pub(crate) use workload::WorkloadReport;

use crate::base::units::Bytes;
use crate::model::collective::Collective;
use crate::model::topology::Topology;

/// The version of the reports' JSON.
const FORMAT: u32 = 1;
/// Where every time and bandwidth in a report comes from.
const BASIS: &str = "model predictions, not measurements";

/// The problem that a report is about.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Subject {
    format: u32,
    basis: &'static str,
    topology: String,
    gpus: usize,
    collective: &'static str,
    size_bytes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    root: Option<u32>,
    /// Whether the figures between nodes rest on nodes worked out from the link speeds.
    nodes_inferred: bool,
}

impl Subject {
    pub fn new(topology: &Topology, collective: &Collective) -> Self {
        Self {
            format: FORMAT,
            basis: BASIS,
            topology: topology.name.clone(),
            gpus: topology.gpus(),
            collective: collective.kind.name(),
            size_bytes: collective.size.0,
            root: collective.kind.is_rooted().then_some(collective.root.0),
            nodes_inferred: topology.machines.inferred,
        }
    }
}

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

/// The fraction by which `time` exceeds `base`.
fn excess(time: f64, base: f64) -> f64 {
    if base > 0.0 { (time / base - 1.0).max(0.0) } else { 0.0 }
}
