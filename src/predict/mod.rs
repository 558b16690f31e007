//! The time that thread blocks take over a call. `docs/prediction.md` has the model and its errors.

mod flows;
mod program;
mod simulation;

pub(crate) use program::{Block, Buffer, Dependency, Gpu, Location, Step, StepKind};

use crate::base::{Error, Micros, Result, Stop};
use crate::model::Topology;
use simulation::Simulation;

/// Pieces that one prediction simulates. The passes beyond that are extrapolated.
const BUDGET: usize = 60_000;
const MAX_PASSES: usize = 16;

/// What a runtime and its protocol add to the figures of a topology.
#[derive(Clone, Copy)]
pub(crate) struct Costs {
    /// The part of the topology's `step` that each piece of a step pays.
    pub step_factor: f64,
    /// The part of the bytes on the wire that is data.
    pub payload: f64,
    /// The most bytes in one piece.
    pub piece_bytes: f64,
    /// The pieces that a connection's FIFO holds.
    pub pieces_in_flight: usize,
}

/// The predicted time of a valid program whose chunks have `chunk` bytes.
pub(crate) fn time(
    gpus: &[Gpu],
    chunk: f64,
    costs: Costs,
    topology: &Topology,
    stop: &Stop,
) -> Result<Micros> {
    if gpus.len() != topology.gpus() {
        let (ranks, name, has) = (gpus.len(), &topology.name, topology.gpus());
        return Err(Error::input(format!("it is for {ranks} ranks, but {name} has {has} GPUs")));
    }
    let (passes, steps) = ((chunk / costs.piece_bytes).max(1.0), gpus.iter().map(Gpu::step_count).sum());
    let simulated = (passes.ceil() as usize).min((BUDGET / usize::max(steps, 1)).clamp(2, MAX_PASSES));
    stop.check()?;
    let simulation = Simulation::new(gpus, chunk, costs, topology)?;
    let (least, ends) = (simulation.least_per_pass(), simulation.run(simulated, stop)?);
    let (last, middle) = (ends[simulated - 1], (simulated - 1) / 2);
    // The last passes drain the pipeline, and so follow each other faster than the links could keep up.
    let per_pass = ((last - ends[middle]) / (simulated - 1 - middle).max(1) as f64).max(least);
    let launch = topology.runtime.clone().unwrap_or_default().launch;
    Ok(launch + Micros(last + per_pass * (passes - simulated as f64).max(0.0)))
}
