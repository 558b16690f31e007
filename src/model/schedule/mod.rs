//! A schedule: which chunk crosses which route, and when.

mod composed;
mod expand;
mod in_switch;
pub(crate) mod orbits;
mod passes;

use std::sync::Arc;

pub(crate) use expand::RouteTable;
pub(crate) use in_switch::{InSwitch, SwitchRoute};
pub(crate) use passes::{Feed, Passes};

use super::collective::{Collective, Piece};
use super::composition::Composition;
use super::topology::Topology;
use super::topology::routes::Route;
use super::topology::symmetry::Symmetry;
use crate::base::{Error, Micros, Result, RouteId, variant};

/// The most parts that a size may be cut into.
pub(crate) const MAX_CHUNKS: usize = 1 << 30;

/// Up to this many transfers, a schedule is written with each of them unless format 2 is asked for.
pub(crate) const MAX_EXPANDED: u64 = 2_000_000;

/// The version of a schedule's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum ScheduleFormat {
    /// Every transfer runs once, from GPU to GPU.
    #[strum(serialize = "1")]
    V1,
    /// The transfers may be one pass that is repeated, and switches may add and copy.
    #[strum(serialize = "2")]
    V2,
}

impl std::str::FromStr for ScheduleFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        variant("schedule format", text, &[Self::V1, Self::V2], &[])
    }
}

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
    /// The number of equal parts that the listed transfers name. Each pass moves a slice of each.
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
    pub(crate) passes: Passes,
    /// These repeat as `transfers` do. Neither they nor a feed go with a symmetry.
    pub(crate) in_switch: InSwitch,
    pub(crate) feed: Option<Feed>,
    /// An alltoall as tables, in place of all the transfers.
    pub(crate) composition: Option<Arc<Composition>>,
}

impl Schedule {
    pub(crate) fn empty(topology: &Arc<Topology>, collective: &Collective, chunks: usize) -> Self {
        Self {
            topology: topology.clone(),
            collective: collective.clone(),
            chunks,
            routes: Vec::new(),
            transfers: Vec::new(),
            symmetry: Symmetry::default(),
            passes: Passes::ONE,
            in_switch: InSwitch::default(),
            feed: None,
            composition: None,
        }
    }

    pub(crate) fn route(&self, transfer: &Transfer) -> &Route {
        &self.routes[transfer.route.index()]
    }

    pub(crate) fn arrival(&self, transfer: &Transfer) -> Micros {
        transfer.start + transfer.duration + self.route(transfer).latency(&self.topology)
    }

    /// The predicted finish time: the last arrival.
    pub fn finish(&self) -> Micros {
        if let Some(tables) = &self.composition {
            return tables.finish(&self.topology, self.chunks_per_pair());
        }
        let latencies: Vec<Micros> = self.routes.iter().map(|route| route.latency(&self.topology)).collect();
        let first = |t: &Transfer| t.start + t.duration + latencies[t.route.index()];
        let repeated = self.transfers.iter().map(|t| first(t) + self.last_run(t));
        let in_switch = (self.in_switch.routed())
            .map(|(t, route)| t.start + t.duration + route.latency(&self.topology) + self.last_run(t));
        let arrivals = repeated.chain(in_switch).chain(self.feed_transfers().iter().map(first));
        Micros(arrivals.map(|arrival| arrival.0).fold(0.0, f64::max))
    }

    /// What one run of `transfer` carries.
    pub(crate) fn bytes(&self, transfer: &Transfer) -> f64 {
        match self.collective.demand {
            Some(_) => self.contract(transfer.piece).bytes,
            None => self.collective.size.0 as f64 / self.chunks() as f64,
        }
    }

    /// Each transfer from GPU to GPU, with how often it runs.
    pub(crate) fn unicasts(&self) -> impl Iterator<Item = (&Transfer, usize)> {
        let repeated = self.transfers.iter().map(|transfer| (transfer, self.runs(transfer)));
        repeated.chain(self.feed_transfers().iter().map(|transfer| (transfer, 1)))
    }

    /// The number of equal parts that the size is cut into, with the slices of all passes.
    pub fn chunks(&self) -> usize {
        self.feed.as_ref().map_or(self.chunks * self.passes.count, |feed| feed.chunks)
    }

    /// The number of transfers, with those that a symmetry and the passes imply.
    pub fn transfer_count(&self) -> u64 {
        if let Some(tables) = &self.composition {
            return tables.transfer_count(&self.topology, self.chunks_per_pair());
        }
        let listed = if self.is_pipelined() {
            let in_switch = self.in_switch.transfers.iter().map(|transfer| self.runs(transfer));
            self.unicasts().map(|(_, runs)| runs).chain(in_switch).map(|runs| runs as u64).sum()
        } else {
            (self.transfers.len() + self.in_switch.transfers.len()) as u64
        };
        listed.saturating_mul(self.symmetry.order() as u64)
    }
}
