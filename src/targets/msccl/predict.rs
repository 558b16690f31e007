//! What the protocols cost, for the runtime model.

use super::{Gpu, Program, Protocol};
use crate::base::{Bytes, Micros, Result, Stop};
use crate::model::Topology;
use crate::predict::{self, Costs};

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
        // A flag-free FIFO slot needs a fence and a barrier, which the other protocols spare in part.
        let (step_factor, payload) = match protocol {
            Protocol::Simple => (1.0, 1.0),
            Protocol::LL => (0.18, 0.5),
            Protocol::LL128 => (0.56, 120.0 / 128.0),
        };
        let piece_bytes = protocol.piece_bytes(self.runtime) as f64;
        let costs =
            Costs { step_factor, payload, piece_bytes, pieces_in_flight: protocol.pieces_in_flight().into() };
        let chunks = self.chunks * self.collective.shares_per_call(self.gpus.len());
        predict::time(&self.gpus, size.0 as f64 / chunks as f64, costs, topology, stop)
    }
}
