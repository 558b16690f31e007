//! A program's time as its runtime would run it.

use super::{Gpu, Program, Protocol, Runtime};
use crate::base::{Bytes, Micros, Result, Stop};
use crate::model::Topology;
use crate::predict::{self, Costs, Fifo, Figures, Platform};

impl Program {
    /// The steps of all GPUs.
    pub(crate) fn step_count(&self) -> usize {
        self.gpus.iter().map(Gpu::step_count).sum()
    }

    /// The predicted time of a call of `size` on `topology`, for a program that has passed its check.
    pub(crate) fn predict(&self, topology: &Topology, size: Bytes, stop: &Stop) -> Result<Micros> {
        self.predict_as(self.protocol, topology, size, stop)
    }

    pub(crate) fn predict_as(
        &self,
        protocol: Protocol,
        topology: &Topology,
        size: Bytes,
        stop: &Stop,
    ) -> Result<Micros> {
        self.replay(protocol, &Platform::of(topology).costs(Figures::fitted()), topology, size, stop)
    }

    pub(crate) fn replay(
        &self,
        protocol: Protocol,
        costs: &Costs,
        topology: &Topology,
        size: Bytes,
        stop: &Stop,
    ) -> Result<Micros> {
        let piece_bytes = protocol.piece_bytes(self.runtime) as f64;
        let fifo = Fifo { protocol, piece_bytes, pieces_in_flight: protocol.pieces_in_flight().into() };
        let chunks = self.chunks * self.collective.shares_per_call(self.gpus.len());
        let is_late = (self.runtime, protocol) == (Runtime::Rccl, Protocol::LL128);
        let late = Micros(if is_late { costs.interpreter.rccl_ll128_start } else { 0.0 });
        Ok(late + predict::time(&self.gpus, size.0 as f64 / chunks as f64, fifo, costs, topology, stop)?)
    }
}
