//! The time that thread blocks take over a call. `docs/prediction.md` has the model and its errors.

mod estimate;
mod events;
pub(crate) mod figures;
mod flows;
mod platform;
mod program;
mod simulation;
#[cfg(test)]
mod tests;

pub(crate) use estimate::{Estimate, Verdict};
pub(crate) use figures::Figures;
pub(crate) use platform::{Costs, Generation, Platform};
pub use program::Protocol;
pub(crate) use program::{Block, Buffer, Dependency, Gpu, Location, Step, StepKind};

use crate::base::{Error, Micros, Result, Stop};
use crate::model::Topology;
use simulation::Simulation;

/// Pieces that one prediction simulates. The passes beyond that are extrapolated.
const BUDGET: usize = 60_000;
const MAX_PASSES: usize = 16;

/// How a connection carries its data.
#[derive(Clone, Copy)]
pub(crate) struct Fifo {
    pub protocol: Protocol,
    /// The most bytes in one piece.
    pub piece_bytes: f64,
    /// The pieces that a connection's FIFO holds.
    pub pieces_in_flight: usize,
}

/// The predicted time of a valid program whose chunks have `chunk` bytes.
pub(crate) fn time(
    gpus: &[Gpu],
    chunk: f64,
    fifo: Fifo,
    costs: &Costs,
    topology: &Topology,
    stop: &Stop,
) -> Result<Micros> {
    if gpus.len() != topology.gpus() {
        let (ranks, name, has) = (gpus.len(), &topology.name, topology.gpus());
        return Err(Error::input(format!("it is for {ranks} ranks, but {name} has {has} GPUs")));
    }
    let (passes, steps) = ((chunk / fifo.piece_bytes).max(1.0), gpus.iter().map(Gpu::step_count).sum());
    let simulated = (passes.ceil() as usize).min((BUDGET / usize::max(steps, 1)).clamp(2, MAX_PASSES));
    stop.check()?;
    let simulation = Simulation::new(gpus, chunk, fifo, costs, topology)?;
    let (least, ends) = (simulation.least_per_pass(), simulation.run(simulated, stop)?);
    let (last, middle) = (ends[simulated - 1], (simulated - 1) / 2);
    // The last passes drain the pipeline, and so follow each other faster than the links could keep up.
    let per_pass = ((last - ends[middle]) / (simulated - 1 - middle).max(1) as f64).max(least);
    Ok(Micros(costs.launch(fifo.protocol) + last + per_pass * (passes - simulated as f64).max(0.0)))
}
