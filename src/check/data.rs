//! Replays each piece on symbolic values. Pieces never mix, so they are replayed apart.

use std::slice::from_ref;

use rayon::prelude::*;

use super::slack;
use super::values::{Value, Values};
use crate::base::{ChunkId, Error, Rank, Result};
use crate::model::{Contract, GpuOrbits, Op, Party, Piece, Schedule, Transfer};

/// A transfer's index, under the number of its piece's orbit. In-switch transfers count after the others.
type Entry = (u64, u32);

/// A transfer of either kind: each of `to` gets the sum of `from`.
struct Move<'a> {
    transfer: &'a Transfer,
    from: &'a [Rank],
    to: &'a [Rank],
}

impl<'a> Move<'a> {
    fn new(schedule: &'a Schedule, index: u32) -> Self {
        let Some(own) = (index as usize).checked_sub(schedule.transfers.len()) else {
            let transfer = &schedule.transfers[index as usize];
            let route = schedule.route(transfer);
            return Self { transfer, from: from_ref(&route.from), to: from_ref(&route.to) };
        };
        let transfer = &schedule.in_switch.transfers[own];
        let route = &schedule.in_switch.routes[transfer.route.index()];
        Self { transfer, from: &route.from, to: &route.to }
    }

    fn arrival(schedule: &'a Schedule, index: u32) -> f64 {
        let (topology, transfer) = (&schedule.topology, Self::new(schedule, index).transfer);
        let sent = if (index as usize) < schedule.transfers.len() {
            let latencies = schedule.route(transfer).links.iter().map(|&link| topology.link(link).latency.0);
            latencies.fold(transfer.start.0, |time, latency| time + latency)
        } else {
            transfer.start.0 + schedule.in_switch.routes[transfer.route.index()].latency(topology).0
        };
        sent + transfer.duration.0
    }

    fn name(schedule: &Schedule, index: u32) -> String {
        match (index as usize).checked_sub(schedule.transfers.len()) {
            Some(own) => format!("in-switch transfer {own}"),
            None => format!("transfer {index}"),
        }
    }
}

pub(super) fn check(schedule: &Schedule, gpus: &GpuOrbits) -> Result<()> {
    let orbits = PieceOrbits { schedule, gpus };
    let numbered = schedule.transfers.par_iter().chain(&schedule.in_switch.transfers).enumerate();
    let mut entries: Vec<Entry> = numbered.map(|(index, t)| (orbits.number(t.piece), index as u32)).collect();
    entries.par_sort_unstable();
    let journeys = entries.par_chunk_by(|a, b| a.0 == b.0);
    let replays = journeys.map_init(|| Replay::new(schedule), |replay, journey| replay.run(journey));
    replays.find_map_first(Result::err).map_or(Ok(()), Err)?;
    orbits.check_unmoved(&entries)
}

/// Numbers the orbits of pieces from zero, so that the chunks of a share are neighbours.
struct PieceOrbits<'a> {
    schedule: &'a Schedule,
    gpus: &'a GpuOrbits,
}

impl PieceOrbits<'_> {
    fn is_compact(&self) -> bool {
        !self.schedule.symmetry.generators.is_empty()
    }

    /// The number of neighbouring chunks that have one contract.
    fn share(&self) -> u64 {
        let Schedule { chunks, collective, feed, .. } = self.schedule;
        if feed.is_some() {
            return 1;
        }
        (if collective.kind.has_shares() || self.is_compact() { chunks / collective.gpus } else { *chunks })
            as u64
    }

    fn number(&self, piece: Piece) -> u64 {
        let (chunks, chunk) = (self.schedule.chunks as u64, u64::from(piece.chunk.0));
        if !self.is_compact() {
            return u64::from(piece.origin.0) * chunks + chunk;
        }
        let share = self.share();
        let owner = Rank((chunk / share) as u32);
        let first = if self.schedule.collective.kind.has_origins() {
            let owner = self.gpus.seen_from(piece.origin, owner);
            self.gpus.orbit(piece.origin) as u64 * chunks + u64::from(owner.0) * share
        } else {
            self.gpus.orbit(owner) as u64 * share
        };
        first + chunk % share
    }

    fn representative(&self, number: u64) -> Piece {
        let (chunks, share) = (self.schedule.chunks as u64, self.share());
        let first = |orbit: u64| self.gpus.representative(orbit as usize);
        let (origin, chunk) = if self.is_compact() && !self.schedule.collective.kind.has_origins() {
            (Rank(0), u64::from(first(number / share).0) * share + number % share)
        } else {
            (first(number / chunks), number % chunks)
        };
        Piece { origin, chunk: ChunkId(chunk as u32) }
    }

    /// Checks that every piece without a transfer is already where it belongs.
    fn check_unmoved(&self, entries: &[Entry]) -> Result<()> {
        let Schedule { chunks, collective, symmetry, .. } = self.schedule;
        let count = collective.origins() as u64 * *chunks as u64 / symmetry.order() as u64;
        let mut number = 0;
        for moved in entries.iter().map(|entry| entry.0).chain([count]) {
            while number < moved {
                let piece = self.representative(number);
                Replay::check_end(self.schedule, piece, |contract, rank| {
                    at_start(contract, rank).map(|_| 1)
                })?;
                number = (number / self.share() + 1) * self.share();
            }
            number = number.max(moved + 1);
        }
        Ok(())
    }
}

fn at_start(contract: &Contract, rank: Rank) -> Option<Value> {
    (contract.sources == Party::All || contract.sources == Party::One(rank)).then_some(Value::share(rank))
}

fn describe(schedule: &Schedule, piece: Piece) -> String {
    if schedule.collective.kind.has_origins() {
        format!("chunk {} of {}", piece.chunk.0, piece.origin)
    } else if schedule.feed.is_some() {
        format!("lane {}", piece.chunk.0)
    } else {
        format!("chunk {}", piece.chunk.0)
    }
}

/// At equal times, what arrives can be sent on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Arrival,
    Departure,
}

struct Replay<'a> {
    schedule: &'a Schedule,
    values: Values,
    /// By rank, what has replaced its starting value.
    received: Vec<Option<Value>>,
    /// Each with its time and its transfer's position in the journey.
    events: Vec<(f64, Event, u32)>,
    /// By position in the journey.
    in_flight: Vec<Value>,
}

impl<'a> Replay<'a> {
    fn new(schedule: &'a Schedule) -> Self {
        let gpus = schedule.collective.gpus;
        let (values, received) = (Values::new(gpus), vec![None; gpus]);
        Self { schedule, values, received, events: Vec::new(), in_flight: Vec::new() }
    }

    /// `journey` holds the transfers of one orbit of pieces.
    fn run(&mut self, journey: &[Entry]) -> Result<()> {
        let schedule = self.schedule;
        let moves = || journey.iter().map(|&(_, index)| Move::new(schedule, index));
        let piece = Move::new(schedule, journey[0].1).transfer.piece;
        if let Some(other) = moves().map(|own| own.transfer).find(|transfer| transfer.piece != piece) {
            let (one, other) = (describe(schedule, piece), describe(schedule, other.piece));
            return Err(Error::check(format!("the symmetry maps {one} to {other}, but both have transfers")));
        }
        self.order_events(journey);
        let outcome = self.play(journey, piece).and_then(|()| self.check_result(piece));
        self.values.clear();
        moves().flat_map(|own| own.to).for_each(|to| self.received[to.index()] = None);
        outcome
    }

    fn order_events(&mut self, journey: &[Entry]) {
        let schedule = self.schedule;
        self.events.clear();
        for (position, &(_, index)) in (0..).zip(journey) {
            let transfer = Move::new(schedule, index).transfer;
            let (start, duration) = (transfer.start.0, transfer.duration.0);
            let departure = start + slack(start).min(duration / 2.0);
            let arrival = Move::arrival(schedule, index);
            self.events.push((departure, Event::Departure, position));
            self.events.push((arrival.max(departure.next_up()), Event::Arrival, position));
        }
        self.events.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then_with(|| (a.1, a.2).cmp(&(b.1, b.2))));
    }

    fn held(&self, contract: &Contract, rank: Rank) -> Option<Value> {
        self.received[rank.index()].or_else(|| at_start(contract, rank))
    }

    fn play(&mut self, journey: &[Entry], piece: Piece) -> Result<()> {
        let schedule = self.schedule;
        let contract = schedule.contract(piece);
        self.in_flight.resize(journey.len(), Value::default());
        for &(_, event, position) in &self.events {
            let index = journey[position as usize].1;
            let Move { transfer, from, to } = Move::new(schedule, index);
            if event == Event::Departure {
                let mut sum = None;
                for &sender in from {
                    let value = self.held(&contract, sender).ok_or_else(|| {
                        let (name, piece) = (Move::name(schedule, index), describe(schedule, piece));
                        Error::check(format!(
                            "{name} starts at {}, before {sender} has {piece}",
                            transfer.start
                        ))
                    })?;
                    sum = Some(sum.map_or(value, |sum| self.values.add(sum, value, index)));
                }
                self.in_flight[position as usize] = sum.unwrap_or_default();
                continue;
            }
            let value = self.in_flight[position as usize];
            for &receiver in to {
                self.received[receiver.index()] = Some(match (transfer.op, self.held(&contract, receiver)) {
                    (Op::Reduce, Some(present)) => self.values.add(present, value, index),
                    _ => value,
                });
            }
        }
        Ok(())
    }

    fn check_result(&mut self, piece: Piece) -> Result<()> {
        let schedule = self.schedule;
        if let Some((index, rank)) = self.values.doubled_share() {
            return Err(Error::check(format!(
                "after {}, {} holds a sum that counts {rank}'s share of {} twice",
                Move::name(schedule, index),
                Move::new(schedule, index).to[0],
                describe(schedule, piece),
            )));
        }
        Self::check_end(schedule, piece, |contract, rank| {
            self.held(contract, rank).map(|v| self.values.shares(v))
        })
    }

    /// `shares` counts the distinct shares that a rank ends with. They can only be the sources'.
    fn check_end(
        schedule: &Schedule,
        piece: Piece,
        shares: impl Fn(&Contract, Rank) -> Option<u32>,
    ) -> Result<()> {
        let contract = schedule.contract(piece);
        let gpus = schedule.collective.gpus as u32;
        let wanted = if contract.sources == Party::All { gpus } else { 1 };
        let targets = match contract.targets {
            _ if contract.bytes == 0.0 => 0..0,
            Party::One(rank) => rank.0..rank.0 + 1,
            Party::All => 0..gpus,
        };
        for rank in targets.map(Rank) {
            let fault = match shares(&contract, rank) {
                Some(count) if count == wanted => continue,
                Some(count) => format!("with {count} of the {wanted} shares of"),
                None => "without".to_owned(),
            };
            return Err(Error::check(format!("{rank} ends {fault} {}", describe(schedule, piece))));
        }
        Ok(())
    }
}
