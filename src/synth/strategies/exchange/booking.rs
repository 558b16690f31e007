//! Books the transfers of an allreduce through hubs, chunk by chunk, each at the first time that it fits.
//!
//! A GPU holds one value of a chunk. So nothing may arrive there until it has sent on what it held.

use rustc_hash::FxHashMap;

use super::hubs::Times;
use crate::base::{ChunkId, Micros, Rank, RouteId, ShortestPaths, Ties, ranks};
use crate::model::{Op, Piece, Schedule, Transfer};
use crate::synth::network::edge::{Direction, EdgeId};
use crate::synth::network::overlay::Overlay;
use crate::synth::problem::Problem;
use crate::synth::timing::list::ReservationTable;

/// An edge that a hub's sum crosses, and the soonest that it could arrive.
struct Hop {
    hub: Rank,
    edge: EdgeId,
    arrival: f64,
}

struct Booking<'a> {
    overlay: &'a Overlay,
    bytes: f64,
    reservations: ReservationTable,
    schedule: Schedule,
    routes: FxHashMap<EdgeId, RouteId>,
    piece: Piece,
    /// By GPU, when its value of that piece arrived, and when it had last sent one.
    ready: Vec<f64>,
    free: Vec<f64>,
}

/// `overlay` may not be folded. `None` if a hub can't reach another, or would hear from it too soon.
pub(super) fn schedule(
    problem: &Problem,
    overlay: &Overlay,
    (times, hubs): (&Times, &[Rank]),
    chunks: usize,
) -> Option<Schedule> {
    let (collective, gpus) = (problem.collective, overlay.gpus());
    let mut booking = Booking {
        overlay,
        bytes: collective.size.0 as f64 / chunks as f64,
        reservations: ReservationTable::new(problem.plain().capacities.len(), Direction::Forward),
        schedule: Schedule::empty(problem.topology(), collective, chunks),
        routes: FxHashMap::default(),
        piece: Piece::default(),
        ready: vec![0.0; gpus],
        free: vec![0.0; gpus],
    };
    let (mut hubs, mut turns) = (hubs.to_vec(), vec![0; gpus]);
    for chunk in 0..chunks {
        problem.stop.check().ok()?;
        booking.piece.chunk = ChunkId::new(chunk);
        booking.ready.fill(0.0);
        booking.free.fill(0.0);
        times.take_turns(&mut hubs, &mut turns);
        booking.sum_at(&hubs);
        booking.swap(&hubs)?;
        booking.spread(&hubs)?;
    }
    Some(booking.schedule)
}

impl Booking<'_> {
    fn sum_at(&mut self, hubs: &[Rank]) {
        let (overlay, starts) = (self.overlay, hubs.iter().map(|hub| (hub.index(), 0.0)));
        let paths = ShortestPaths::search(overlay.gpus(), starts, Ties::FewestHops, |gpu, here, paths| {
            for arc in overlay.arcs(Rank::new(gpu), Direction::Backward) {
                paths.relax(arc.peer.index(), here + overlay.edge(arc.edge).time(self.bytes), arc.edge);
            }
        });
        for edge in paths.order.iter().rev().filter_map(|&gpu| paths.via[gpu]) {
            self.send(edge, Op::Reduce);
        }
    }

    /// Hops are booked in the order in which they could arrive, but a relay first sends on what it holds.
    fn swap(&mut self, hubs: &[Rank]) -> Option<()> {
        let (mut hops, gpus) = (self.plan_swap(hubs)?, self.ready.len());
        let (overlay, summed) = (self.overlay, self.ready.clone());
        let ends = |hop: &Hop| (overlay.edge(hop.edge).route.from, overlay.edge(hop.edge).route.to);
        let (mut first, mut last) = (vec![f64::INFINITY; gpus], summed.clone());
        // By GPU, the hub whose sum it holds.
        let mut held = Vec::from_iter(ranks(gpus).map(|gpu| hubs.contains(&gpu).then_some(gpu)));
        while !hops.is_empty() {
            let can_leave = |hop: &Hop| held[ends(hop).0.index()] == Some(hop.hub);
            let mut has_to_send = vec![false; gpus];
            hops.iter().filter(|hop| can_leave(hop)).for_each(|hop| has_to_send[ends(hop).0.index()] = true);
            let next = hops.iter().position(|hop| can_leave(hop) && !has_to_send[ends(hop).1.index()]);
            // Of GPUs that wait for each other, the one that is ready last goes first, and the others hold back.
            let into_hubs =
                hops.iter().enumerate().filter(|(_, hop)| can_leave(hop) && hubs.contains(&ends(hop).1));
            let ready = |hop: &Hop| self.ready[ends(hop).0.index()];
            let place =
                next.or_else(|| Some(into_hubs.min_by(|a, b| ready(b.1).total_cmp(&ready(a.1)))?.0))?;
            let hop = hops.remove(place);
            let to = ends(&hop).1;
            let (is_hub, to) = (hubs.contains(&to), to.index());
            let arrival = self.send(hop.edge, if is_hub { Op::Reduce } else { Op::Copy });
            (first[to], last[to]) = (first[to].min(arrival), last[to].max(arrival));
            if is_hub {
                self.ready[to] = summed[to];
            } else {
                held[to] = Some(hop.hub);
            }
        }
        self.ready = last;
        hubs.iter().all(|hub| self.free[hub.index()] <= first[hub.index()] * (1.0 + 1e-12)).then_some(())
    }

    /// The hops of a tree from each hub to the others, earliest first.
    fn plan_swap(&self, hubs: &[Rank]) -> Option<Vec<Hop>> {
        let mut hops = Vec::new();
        for &hub in hubs {
            let mut paths = self.earliest(&[hub], hubs);
            for mut gpu in hubs.iter().filter(|&&other| other != hub).map(|other| other.index()) {
                paths.via[gpu]?;
                while let Some(edge) = paths.via[gpu].take() {
                    hops.push(Hop { hub, edge, arrival: paths.lengths[gpu] });
                    gpu = self.overlay.edge(edge).route.from.index();
                }
            }
        }
        hops.sort_by(|a, b| a.arrival.total_cmp(&b.arrival));
        Some(hops)
    }

    fn spread(&mut self, hubs: &[Rank]) -> Option<()> {
        let paths = self.earliest(hubs, hubs);
        for &gpu in paths.order.iter().filter(|&&gpu| !hubs.contains(&Rank::new(gpu))) {
            self.send(paths.via[gpu]?, Op::Copy);
        }
        (paths.order.len() == self.ready.len()).then_some(())
    }

    /// The quickest ways out of `sources`, between the bookings so far and through no other of `hubs`.
    fn earliest(&self, sources: &[Rank], hubs: &[Rank]) -> ShortestPaths<EdgeId> {
        let starts = sources.iter().map(|gpu| (gpu.index(), self.ready[gpu.index()]));
        ShortestPaths::search(self.ready.len(), starts, Ties::FewestHops, |gpu, here, paths| {
            let gpu = Rank::new(gpu);
            if hubs.contains(&gpu) && !sources.contains(&gpu) {
                return;
            }
            for arc in self.overlay.arcs(gpu, Direction::Forward) {
                let time = self.overlay.edge(arc.edge).time(self.bytes);
                if here + time < paths.lengths[arc.peer.index()] && !sources.contains(&arc.peer) {
                    paths.relax(arc.peer.index(), self.start(arc.edge, here) + time, arc.edge);
                }
            }
        })
    }

    fn start(&self, id: EdgeId, ready: f64) -> f64 {
        let edge = self.overlay.edge(id);
        let start = ready.max(self.free[edge.route.to.index()] - edge.time(self.bytes));
        self.reservations.earliest(edge, start, self.bytes, edge.rate)
    }

    /// Returns its arrival.
    fn send(&mut self, id: EdgeId, op: Op) -> f64 {
        let edge = self.overlay.edge(id);
        let (from, to) = (edge.route.from.index(), edge.route.to.index());
        let (start, duration) = (self.start(id, self.ready[from]), self.bytes / edge.rate);
        self.reservations.book(edge, start, self.bytes, edge.rate);
        let route = *self.routes.entry(id).or_insert_with(|| {
            self.schedule.routes.push(edge.route.clone());
            RouteId::new(self.schedule.routes.len() - 1)
        });
        let (piece, arrival) = (self.piece, start + edge.time(self.bytes));
        let transfer = Transfer { piece, op, route, start: Micros(start), duration: Micros(duration) };
        self.schedule.transfers.push(transfer);
        self.free[from] = self.free[from].max(start + duration);
        self.ready[to] = self.ready[to].max(arrival);
        arrival
    }
}
