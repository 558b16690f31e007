//! A schedule: which chunk crosses which route, and when.

mod expand;
pub(crate) mod orbits;

use std::sync::Arc;

use super::collective::{Collective, Piece};
use super::topology::Topology;
use super::topology::routes::Route;
use super::topology::symmetry::Symmetry;
use crate::base::{Micros, RouteId};

/// The most parts that a size may be cut into.
pub(crate) const MAX_CHUNKS: usize = 1 << 30;

/// What the receiver does with an arriving chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Op {
    Copy,
    Reduce,
}

/// One piece moving from a GPU to a GPU at a steady rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Transfer {
    pub piece: Piece,
    pub op: Op,
    pub route: RouteId,
    pub start: Micros,
    /// The time on each link. The piece arrives at `start + duration` plus the route's latency.
    pub duration: Micros,
}

impl Transfer {
    /// When it reads what it sends: just after its start, so that rounding can't put it before an arrival.
    pub fn departure(&self) -> f64 {
        self.start.0 + (1e-6 + self.start.0 * 1e-9).min(self.duration.0 / 2.0)
    }
}

/// The timed transfers that carry out a collective on a topology.
#[derive(Clone, Debug)]
pub struct Schedule {
    pub(crate) topology: Arc<Topology>,
    pub(crate) collective: Collective,
    /// The number of equal parts that the size is cut into.
    pub(crate) chunks: usize,
    pub(crate) routes: Vec<Route>,
    /// In no particular order.
    pub(crate) transfers: Vec<Transfer>,
    /// Unless it is trivial, the schedule is compact: `transfers` moves one piece of each orbit, and
    /// every element `g` of the group repeats each transfer at the same time on the image of its route.
    /// `chunks` is then a multiple of the GPU count, and with `c = chunks / gpus`, `g` maps chunk
    /// `rank * c + k` to `g(rank) * c + k`, and in alltoall the origin to `g(origin)`.
    /// Only allgather, reducescatter, allreduce and alltoall are ever compact.
    pub(crate) symmetry: Symmetry,
}

impl Schedule {
    pub(crate) fn route(&self, transfer: &Transfer) -> &Route {
        &self.routes[transfer.route.index()]
    }

    pub(crate) fn arrival(&self, transfer: &Transfer) -> Micros {
        transfer.start + transfer.duration + self.route(transfer).latency(&self.topology)
    }

    /// The predicted finish time: the last arrival.
    pub fn finish(&self) -> Micros {
        let latencies: Vec<Micros> = self.routes.iter().map(|route| route.latency(&self.topology)).collect();
        let arrivals = self.transfers.iter().map(|t| t.start + t.duration + latencies[t.route.index()]);
        Micros(arrivals.map(|arrival| arrival.0).fold(0.0, f64::max))
    }

    pub(crate) fn bytes(&self, transfer: &Transfer) -> f64 {
        match self.collective.demand {
            Some(_) => self.collective.contract(transfer.piece, self.chunks).bytes,
            None => self.collective.size.0 as f64 / self.chunks as f64,
        }
    }

    /// The number of equal parts that the size is cut into.
    pub fn chunks(&self) -> usize {
        self.chunks
    }

    /// The number of transfers, with those that a symmetry implies.
    pub fn transfer_count(&self) -> u64 {
        self.transfers.len() as u64 * self.symmetry.order() as u64
    }
}
