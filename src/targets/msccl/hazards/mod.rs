//! What goes wrong when a correct program is launched: on some GPUs, on some paths, or at some sizes.
//! `docs/runtimes.md` describes each.

mod blocks;
mod ll128;
mod overflow;

use std::collections::BTreeSet;

pub(super) use blocks::resident_blocks;
pub(super) use ll128::{chooses_ll128, ll128_obstacle};
pub(super) use overflow::short_of_overflow;

use super::{Fault, Program, Runtime};
use crate::formats::import::Model;
use crate::model::Topology;

#[derive(Default)]
pub(crate) struct Hazards {
    /// What the topology shows to be wrong.
    pub faults: Vec<Fault>,
    /// What depends on something that is not known.
    pub warnings: Vec<String>,
    /// Why the runtime would never select the file there.
    pub skipped: Option<String>,
}

impl Program {
    /// Those of a valid program that depend on the hardware. `topology` has a GPU for each rank.
    pub(crate) fn hazards(&self, runtime: Runtime, topology: Option<&Topology>) -> Hazards {
        let mut hazards = Hazards::default();
        blocks::find(self, runtime, topology, &mut hazards);
        ll128::find(self, runtime, topology, &mut hazards);
        hazards
    }
}

/// The topology's GPU models, with `None` for any that is unnamed or unknown.
fn models(topology: &Topology) -> Vec<Option<&'static Model>> {
    let names = topology.inventory.hardware.iter().map(|node| node.kind.gpu_model.as_deref());
    let names = BTreeSet::from_iter(names);
    if names.is_empty() {
        return vec![None];
    }
    names.into_iter().map(|name| name.and_then(Model::named)).collect()
}
