//! `flowcoll verify` and `explain`, for anyone's plan.

pub(super) mod explain;
mod torch;
pub(crate) mod verify;

use crate::base::{Error, Result};
use crate::model::Topology;
use crate::targets::msccl::Fault;
use crate::targets::mscclpp::{Plan, Verdict};

/// The plan's own check, and then that against the hardware.
fn check(plan: &Plan, topology: Option<&Topology>) -> Result<Verdict> {
    let (verdict, ranks) = (plan.verify(), plan.gpus.len());
    if !verdict.faults.is_empty() {
        return Ok(verdict);
    }
    if let Some(topology) = topology.filter(|topology| topology.gpus() != ranks) {
        let (name, gpus) = (&topology.name, topology.gpus());
        return Err(Error::input(format!(
            "it is for {ranks} ranks, but {name} has {gpus} GPUs; check --topology and --nodes"
        )));
    }
    let faults: Vec<Fault> = plan.misfits(topology);
    Ok(Verdict { same_bits: verdict.same_bits && faults.is_empty(), faults, ..verdict })
}
