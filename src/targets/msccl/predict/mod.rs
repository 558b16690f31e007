//! The time of a program as a runtime executes it. `docs/prediction.md` has the model and its errors.

mod flows;
mod simulation;

use super::{Program, Protocol};
use crate::base::error::{Error, Result};
use crate::base::units::{Bytes, Micros};
use crate::model::topology::Topology;
use simulation::Simulation;

/// Pieces that one prediction simulates. The passes beyond that are extrapolated.
const BUDGET: usize = 60_000;
const MOST_PASSES: usize = 16;
/// A flag-free FIFO slot needs a fence and a barrier, which the other protocols spare in part.
const STEP_COSTS: [f64; 3] = [1.0, 0.18, 0.56];
/// The part of the bytes on the wire that is data.
const PAYLOADS: [f64; 3] = [1.0, 0.5, 120.0 / 128.0];

impl Protocol {
    fn step_cost(self) -> f64 {
        STEP_COSTS[self as usize]
    }

    fn payload(self) -> f64 {
        PAYLOADS[self as usize]
    }
}

impl Program {
    /// The steps of all GPUs.
    pub(crate) fn step_count(&self) -> usize {
        self.gpus.iter().flat_map(|gpu| &gpu.blocks).map(|block| block.steps.len()).sum()
    }

    /// The predicted time of a call of `size` on `topology`, for a program that has passed its check.
    pub(crate) fn predict(&self, topology: &Topology, size: Bytes) -> Result<Micros> {
        self.predict_as(self.protocol, topology, size)
    }

    pub(crate) fn predict_as(&self, protocol: Protocol, topology: &Topology, size: Bytes) -> Result<Micros> {
        if self.gpus.len() != topology.gpus() {
            return Err(Error::input(format!(
                "it is for {} ranks, but {} has {} GPUs",
                self.gpus.len(),
                topology.name,
                topology.gpus()
            )));
        }
        let chunk = size.0 as f64 / (self.chunks * self.collective.shares_per_call(self.gpus.len())) as f64;
        let piece = protocol.piece_bytes(self.runtime) as f64;
        let passes = (chunk / piece).max(1.0);
        let simulated =
            (passes.ceil() as usize).min((BUDGET / self.step_count().max(1)).clamp(2, MOST_PASSES));
        let simulation = Simulation::new(self, protocol, topology, chunk)?;
        let (least, ends) = (simulation.least_per_pass(), simulation.run(simulated)?);
        let (last, middle) = (ends[simulated - 1], (simulated - 1) / 2);
        // The last passes drain the pipeline, and so follow each other faster than the links could keep up.
        let per_pass = ((last - ends[middle]) / (simulated - 1 - middle).max(1) as f64).max(least);
        let launch = topology.runtime.clone().unwrap_or_default().launch;
        Ok(launch + Micros(last + per_pass * (passes - simulated as f64).max(0.0)))
    }
}
