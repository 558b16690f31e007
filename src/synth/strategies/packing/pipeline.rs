//! Times equal trees as one pass that is repeated.
//!
//! The fullest port sets the period. A transfer lasts for as long as its own fullest port is busy in a
//! period, so the rates fit even if all of a port's transfers coincide, and no order has to be found.

use rustc_hash::FxHashMap;

use super::arcs::{ArcId, Arcs, Vertex, Way};
use super::tree::Tree;
use crate::base::{ChunkId, Micros, Rank, RouteId};
use crate::model::{Collective, Op, Passes, Piece, Schedule, SwitchRoute, Transfer};
use crate::synth::network::edge::{Direction, EdgeId};

pub(super) struct Pipeline<'a> {
    arcs: &'a Arcs<'a>,
    /// By port, for how long it is busy in a period, in microseconds.
    busy: Vec<f64>,
    routes: FxHashMap<(EdgeId, Rank), RouteId>,
    schedule: Schedule,
}

impl<'a> Pipeline<'a> {
    /// Each of `trees` carries the chunk that `chunk` gives for its place, after a wait of `start`.
    pub fn time(
        arcs: &'a Arcs,
        collective: &Collective,
        (trees, chunk): (&[Tree], impl Fn(usize) -> ChunkId),
        (busy, passes): (Vec<f64>, usize),
        start: f64,
    ) -> Schedule {
        let network = arcs.network;
        let schedule = Schedule {
            symmetry: network.symmetry.clone(),
            passes: Passes { count: passes, period: Micros(busy.iter().copied().fold(0.0, f64::max)) },
            ..Schedule::empty(&network.topology, collective, trees.len() * network.action.order())
        };
        let mut pipeline = Self { arcs, busy, routes: FxHashMap::default(), schedule };
        for (place, tree) in trees.iter().enumerate() {
            let (piece, order) = (Piece { chunk: chunk(place), ..Piece::default() }, tree.top_down(arcs));
            arcs.flows().into_iter().fold(start, |time, (layer, direction)| {
                let own = order.iter().copied().filter(|&id| arcs.layer(arcs.arc(id).head) == layer);
                pipeline.add_phase(piece, &Vec::from_iter(own), direction, time)
            });
        }
        pipeline.schedule
    }

    /// `order` is from the root outwards. Returns when the phase ends.
    fn add_phase(&mut self, piece: Piece, order: &[ArcId], direction: Direction, start: f64) -> f64 {
        let (arcs, is_forward) = (self.arcs, direction == Direction::Forward);
        let mut members = FxHashMap::<Vertex, Vec<ArcId>>::default();
        for &id in order.iter().filter(|&&id| arcs.arc(id).way == Way::FromHub) {
            members.entry(arcs.arc(id).tail).or_default().push(id);
        }
        // By vertex: when it has its value, or has added up all that comes to it.
        let mut ready = vec![start; arcs.vertices()];
        // A switch's sum replaces the receiver's value, so it waits for all else that the receiver adds.
        let mut waiting = FxHashMap::<Vertex, Vec<ArcId>>::default();
        let settle = |own: &mut Self, ready: &mut [f64], vertex: Vertex, hubs: Vec<ArcId>| {
            for id in hubs {
                let group = &members[&arcs.arc(id).head];
                let heads = || group.iter().map(|&id| arcs.arc(id).head.index());
                let start = heads().map(|head| ready[head]).fold(ready[vertex.index()], f64::max);
                let arrival = own.add_in_switch(piece, id, group, direction, start);
                match direction {
                    Direction::Forward => heads().for_each(|head| ready[head] = arrival),
                    Direction::Backward => ready[vertex.index()] = arrival,
                }
            }
        };
        for step in 0..order.len() {
            let id = order[if is_forward { step } else { order.len() - 1 - step }];
            let (tail, head) = (arcs.arc(id).tail, arcs.arc(id).head);
            settle(self, &mut ready, head, waiting.remove(&head).unwrap_or_default());
            match (arcs.sent(id, direction), arcs.arc(id).way) {
                (Some(sent), _) => {
                    let (from, to) = if is_forward { (tail, head) } else { (head, tail) };
                    let arrival = self.add_unicast(piece, id, sent, direction, ready[from.index()]);
                    ready[to.index()] = ready[to.index()].max(arrival);
                }
                (_, Way::IntoHub) if is_forward => settle(self, &mut ready, tail, vec![id]),
                (_, Way::IntoHub) => waiting.entry(tail).or_default().push(id),
                _ => {}
            }
        }
        // Only the root can be left.
        waiting.into_iter().for_each(|(root, hubs)| settle(self, &mut ready, root, hubs));
        ready.into_iter().fold(start, f64::max)
    }

    fn duration(&self, ids: impl Iterator<Item = ArcId>) -> Micros {
        Micros(
            ids.flat_map(|id| self.arcs.uses(id)).map(|used| self.busy[used.0.index()]).fold(0.0, f64::max),
        )
    }

    /// Returns its arrival.
    fn add_unicast(
        &mut self,
        piece: Piece,
        id: ArcId,
        sent: (EdgeId, Rank),
        direction: Direction,
        start: f64,
    ) -> f64 {
        let route = *self.routes.entry(sent).or_insert_with(|| {
            self.schedule.routes.push(self.arcs.route(sent));
            RouteId::new(self.schedule.routes.len() - 1)
        });
        let op = if direction == Direction::Forward { Op::Copy } else { Op::Reduce };
        let transfer =
            Transfer { piece, op, route, start: Micros(start), duration: self.duration([id].into_iter()) };
        self.schedule.transfers.push(transfer);
        self.schedule.arrival(&transfer).0
    }

    /// `id` leads into a hub, and `group` out of it. Returns the arrival.
    fn add_in_switch(
        &mut self,
        piece: Piece,
        id: ArcId,
        group: &[ArcId],
        direction: Direction,
        start: f64,
    ) -> f64 {
        let (arcs, arc) = (self.arcs, self.arcs.arc(id));
        let one = vec![arcs.gpu(arc.tail)];
        let mut all = Vec::from_iter(group.iter().map(|&id| arcs.gpu(arcs.arc(id).head)).chain(one.clone()));
        all.sort_unstable();
        let (from, to) = if direction == Direction::Forward { (one, all) } else { (all, one) };
        let way = SwitchRoute { via: arcs.hub(arc.head).unwrap_or_default(), from, to };
        let duration = self.duration(group.iter().copied().chain([id]));
        let arrival = start + duration.0 + way.latency(&self.schedule.topology).0;
        let in_switch = &mut self.schedule.in_switch;
        let route = RouteId::new(in_switch.routes.len());
        in_switch.routes.push(way);
        in_switch.transfers.push(Transfer { piece, op: Op::Copy, route, start: Micros(start), duration });
        arrival
    }
}
