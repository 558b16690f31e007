//! From a schedule to each rank's values and sends. It keeps the routes and the order of the sums, and drops the times.

use ordered_float::OrderedFloat;
use rustc_hash::FxHashMap;

use super::plan::{Part, Send, Value};
use crate::base::{Rank, ranks};
use crate::model::{Op, Piece, Schedule};

/// A slot of one rank.
#[derive(Clone, Copy)]
struct Held {
    slot: u32,
    depth: u32,
    /// Terms are added in this order, so that ranks which compute the same sum get the same bits.
    lowest_rank: Rank,
}

struct Builder<'a> {
    schedule: &'a Schedule,
    parts: Vec<Part>,
    /// By rank, the terms of the piece at hand that it has yet to add up.
    terms: FxHashMap<Rank, Vec<Held>>,
}

/// Each rank's part of an expanded schedule, and by transfer its depth.
pub(super) fn parts(schedule: &Schedule) -> (Vec<Part>, Vec<u32>) {
    let (collective, transfers) = (&schedule.collective, &schedule.transfers);
    let mut events = Vec::with_capacity(2 * transfers.len());
    for (index, transfer) in transfers.iter().enumerate() {
        events.push((transfer.piece, OrderedFloat(transfer.departure()), true, index));
        events.push((transfer.piece, OrderedFloat(schedule.arrival(transfer).0), false, index));
    }
    events.sort_unstable();
    let mut builder =
        Builder { schedule, parts: vec![Part::default(); collective.gpus], terms: FxHashMap::default() };
    let (mut events, mut depths) = (events.into_iter().peekable(), vec![0; transfers.len()]);
    let mut in_flight = FxHashMap::default();
    for piece in collective.pieces(schedule.chunks) {
        while let Some((.., is_send, index)) = events.next_if(|event| event.0 == piece) {
            let route = schedule.route(&transfers[index]);
            if is_send {
                let arrived = builder.send(piece, route.from, route.to);
                depths[index] = arrived.depth - 1;
                in_flight.insert(index, arrived);
            } else if let Some(arrived) = in_flight.remove(&index) {
                let terms = builder.terms(piece, route.to);
                terms.retain(|_| transfers[index].op == Op::Reduce);
                terms.push(arrived);
            }
        }
        builder.finish(piece);
    }
    (builder.parts, depths)
}

/// The chunks of a rank's input.
pub(super) fn input_chunks(Schedule { collective, chunks, .. }: &Schedule) -> usize {
    if collective.kind.gathers() { chunks / collective.gpus } else { *chunks }
}

impl Builder<'_> {
    fn terms(&mut self, piece: Piece, rank: Rank) -> &mut Vec<Held> {
        let own = Held {
            slot: (piece.chunk.index() % input_chunks(self.schedule)) as u32,
            depth: 0,
            lowest_rank: rank,
        };
        let sources = self.schedule.contract(piece).sources;
        let has_own = sources.only().is_none_or(|source| source == rank);
        self.terms.entry(rank).or_insert_with(|| Vec::from_iter(has_own.then_some(own)))
    }

    fn push(&mut self, rank: Rank, value: Value) -> u32 {
        self.parts[rank.index()].values.push(value);
        (input_chunks(self.schedule) + self.parts[rank.index()].values.len() - 1) as u32
    }

    /// `None` if `rank` has nothing of the piece.
    fn sum(&mut self, piece: Piece, rank: Rank) -> Option<Held> {
        let mut terms = std::mem::take(self.terms(piece, rank));
        terms.sort_by_key(|term| term.lowest_rank);
        let sum = terms.into_iter().reduce(|left, right| Held {
            slot: self.push(rank, Value::Sum(left.slot, right.slot)),
            depth: left.depth.max(right.depth),
            ..left
        });
        self.terms(piece, rank).extend(sum);
        sum
    }

    /// What arrives. A schedule that sends what it lacks gives a plan that fails its check.
    fn send(&mut self, piece: Piece, from: Rank, to: Rank) -> Held {
        let sent = self.sum(piece, from).unwrap_or(Held { slot: u32::MAX, depth: 0, lowest_rank: from });
        self.parts[from.index()].sends.push(Send(to.0, sent.depth, sent.slot));
        let value = Value::Received(from.0, sent.depth, piece.origin.0, piece.chunk.index() as u32);
        Held { slot: self.push(to, value), depth: sent.depth + 1, ..sent }
    }

    fn finish(&mut self, piece: Piece) {
        let targets = self.schedule.contract(piece).targets.only();
        let everyone = ranks(if targets.is_none() { self.parts.len() } else { 0 });
        for rank in everyone.chain(targets) {
            // A pair with no demand may have some in another call, and then sends it directly.
            let held = self.sum(piece, rank).unwrap_or_else(|| self.send(piece, piece.origin, rank));
            self.parts[rank.index()].outputs.push(held.slot);
        }
        self.terms.clear();
    }
}
