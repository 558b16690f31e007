//! What the reports of all commands share.

use crate::model::collective::Collective;
use crate::model::topology::Topology;

/// The version of the reports' JSON.
pub(crate) const FORMAT: u32 = 1;
/// Where every time and bandwidth in a report comes from.
pub(crate) const BASIS: &str = "model predictions, not measurements";

/// The problem that a report is about.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Subject {
    format: u32,
    basis: &'static str,
    pub topology: String,
    pub gpus: usize,
    pub collective: &'static str,
    pub size_bytes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub root: Option<u32>,
    /// Whether the figures between nodes rest on nodes worked out from the link speeds.
    pub nodes_inferred: bool,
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

/// The fraction by which `time` exceeds `base`.
pub(crate) fn excess(time: f64, base: f64) -> f64 {
    if base > 0.0 { (time / base - 1.0).max(0.0) } else { 0.0 }
}
