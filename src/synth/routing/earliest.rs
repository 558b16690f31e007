//! Trees on the time-expanded graph: each GPU gets the piece as early as the bookings so far allow.

use super::prim::{EdgeCost, Prim};
use super::{Commodity, FlowKind, Tree};
use crate::base::{Rank, Result, Stop};
use crate::synth::network::edge::{Direction, Edge, EdgeId};
use crate::synth::network::overlay::Overlay;
use crate::synth::timing::list::ReservationTable;

struct Arrival<'a> {
    reservations: &'a mut ReservationTable,
    bytes: f64,
    occupancy_weight: f64,
}

impl EdgeCost for Arrival<'_> {
    fn cost(&self, _: EdgeId, edge: &Edge, _: Rank, ready: f64) -> f64 {
        let start = self.reservations.earliest(edge, ready, self.bytes, edge.rate);
        start + edge.time(self.bytes) + self.occupancy_weight * self.bytes / edge.rate
    }

    fn commit(&mut self, edge: &Edge, ready: f64) -> f64 {
        let start = self.reservations.earliest(edge, ready, self.bytes, edge.rate);
        self.reservations.book(edge, start, self.bytes, edge.rate);
        start + edge.time(self.bytes)
    }
}

/// `occupancy_weight` counts an edge's time on the wire that many times more, for the pieces that it holds up.
/// Reductions are booked apart from spreads, with time running backwards.
pub(crate) fn earliest_trees(
    overlay: &Overlay,
    commodities: &[Commodity],
    ports: usize,
    (occupancy_weight, seed): (f64, u64),
    stop: &Stop,
) -> Result<Vec<Tree>> {
    let mut tables =
        [Direction::Forward, Direction::Backward].map(|direction| ReservationTable::new(ports, direction));
    let mut prim = Prim::new(overlay, seed);
    let mut order: Vec<usize> = (0..commodities.len()).collect();
    if seed > 0 {
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
    }
    let mut trees = vec![Tree::new(); commodities.len()];
    for index in order {
        stop.check()?;
        let commodity = &commodities[index];
        let reservations = &mut tables[usize::from(commodity.kind == FlowKind::Reduce)];
        let mut costs = Arrival { reservations, bytes: commodity.bytes, occupancy_weight };
        trees[index] = prim.grow(commodity.root, commodity.direction(), &mut costs);
    }
    Ok(trees)
}
