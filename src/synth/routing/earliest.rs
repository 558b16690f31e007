//! Trees on the time-expanded graph: each GPU gets the piece as early as the bookings so far allow.

use super::prim::{Grower, Tariff};
use super::{Commodity, Goal, Tree};
use crate::base::ids::Rank;
use crate::base::stop::Stop;
use crate::synth::network::edge::{Direction, Edge, EdgeId};
use crate::synth::network::overlay::Overlay;
use crate::synth::timing::list::Calendar;

struct Arrival<'a> {
    calendar: &'a mut Calendar,
    bytes: f64,
    thrift: f64,
}

impl Tariff for Arrival<'_> {
    fn quote(&self, _: EdgeId, edge: &Edge, _: Rank, ready: f64) -> f64 {
        let start = self.calendar.earliest(edge, ready, self.bytes, edge.rate);
        start + edge.time(self.bytes) + self.thrift * self.bytes / edge.rate
    }

    fn take(&mut self, edge: &Edge, ready: f64) -> f64 {
        let start = self.calendar.earliest(edge, ready, self.bytes, edge.rate);
        self.calendar.book(edge, start, self.bytes, edge.rate);
        start + edge.time(self.bytes)
    }
}

/// `thrift` counts an edge's time on the wire that many times more, for the pieces that it holds up.
/// Reductions are booked apart from spreads, with time running backwards.
pub(crate) fn earliest_trees(
    overlay: &Overlay,
    commodities: &[Commodity],
    ports: usize,
    (thrift, seed): (f64, u64),
    stop: &Stop,
) -> Option<Vec<Tree>> {
    let mut calendars =
        [Direction::Forward, Direction::Backward].map(|direction| Calendar::new(ports, direction));
    let mut grower = Grower::new(overlay, seed);
    let mut order: Vec<usize> = (0..commodities.len()).collect();
    if seed > 0 {
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
    }
    let mut trees = vec![Tree::new(); commodities.len()];
    for index in order {
        if stop.is_due() {
            return None;
        }
        let commodity = &commodities[index];
        let calendar = &mut calendars[usize::from(commodity.goal == Goal::Combine)];
        let mut tariff = Arrival { calendar, bytes: commodity.bytes, thrift };
        trees[index] = grower.grow(commodity.root, commodity.direction(), &mut tariff);
    }
    Some(trees)
}
