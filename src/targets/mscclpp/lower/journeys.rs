//! A schedule without its timing: for each piece, the values that GPUs send and add.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::{ALIGNMENT, refusal};
use crate::base::{ChunkId, Error, Rank, Result, ranks};
use crate::model::{CollectiveKind, Op, Piece, Schedule, Transfer};

/// A value by its place in its journey.
pub(super) type ValueId = usize;

#[derive(Clone, Debug, Hash)]
pub(super) enum Origin {
    Input,
    /// Of values at the same GPU, in the order of adding.
    Sum(Vec<ValueId>),
    /// `group` is the switch's, if one adds or copies it.
    Sent {
        source: ValueId,
        group: Option<usize>,
    },
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Value {
    pub gpu: Rank,
    pub origin: Origin,
    /// Whether the GPU has to end with it.
    pub is_result: bool,
    /// The values that are made from it, and that some result needs.
    pub users: Vec<ValueId>,
    /// The lowest rank that has gone into it.
    lowest: Rank,
    /// Equal for sums of the same terms in the same order.
    bits: u64,
}

impl Value {
    pub fn is_needed(&self) -> bool {
        self.is_result || !self.users.is_empty()
    }
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Journey {
    pub piece: Piece,
    /// Each comes after those that it is made from.
    pub values: Vec<Value>,
    /// Whether the result is computed once, and so no share of it is used twice.
    pub is_tree: bool,
}

#[derive(Debug, Hash)]
pub(crate) struct Journeys {
    pub(super) all: Vec<Journey>,
    pub(super) chunks: usize,
    /// The members of each of the switches' groups.
    pub(super) groups: Vec<Vec<Rank>>,
}

/// A transfer of either kind.
struct Hop<'a> {
    transfer: &'a Transfer,
    from: &'a [Rank],
    to: &'a [Rank],
    arrival: f64,
    group: Option<usize>,
}

impl Journeys {
    /// Of a pipeline, one pass: the lowering cuts its own slices.
    pub fn of(schedule: &Schedule) -> Result<Self> {
        let is_one_pass = schedule.feed.is_none() && schedule.composition.is_none();
        let listed = if is_one_pass { std::borrow::Cow::Borrowed(schedule) } else { schedule.plain()? };
        let schedule = listed.expanded();
        let Schedule { topology, collective, chunks, .. } = &*schedule;
        let (mut groups, place) =
            (Vec::new(), |piece: Piece| piece.origin.index() * chunks + piece.chunk.index());
        let mut hops = Vec::from_iter((0..collective.origins() * chunks).map(|_| Vec::new()));
        for transfer in &schedule.transfers {
            let (route, arrival) = (schedule.route(transfer), schedule.arrival(transfer).0);
            let [from, to] = [&route.from, &route.to].map(std::slice::from_ref);
            hops[place(transfer.piece)].push(Hop { transfer, from, to, arrival, group: None });
        }
        for (transfer, route) in schedule.in_switch.routed() {
            let mut members = (if route.from.len() > 1 { &route.from } else { &route.to }).clone();
            members.sort_unstable();
            let group = Some(groups.iter().position(|known| *known == members).unwrap_or_else(|| {
                groups.push(members);
                groups.len() - 1
            }));
            let arrival = (transfer.start + transfer.duration + route.latency(topology)).0;
            hops[place(transfer.piece)].push(Hop {
                transfer,
                from: &route.from,
                to: &route.to,
                arrival,
                group,
            });
        }
        let trace = |(piece, hops): (Piece, Vec<Hop>)| {
            let targets = collective.contract(piece, *chunks).targets.only();
            let targets = targets.map_or_else(|| ranks(collective.gpus).collect(), |only| vec![only]);
            Replay::default().run(piece, &hops, &targets)
        };
        let pieces = Vec::from_iter(collective.pieces(*chunks).zip(hops));
        let mut all: Vec<Journey> = pieces.into_par_iter().map(trace).collect::<Result<_>>()?;
        let finer = Self::chunks_of(&schedule);
        if finer != *chunks {
            let along = |chunk: usize| Journey {
                piece: Piece { chunk: ChunkId::new(chunk), ..Piece::default() },
                ..all[chunk * chunks / finer].clone()
            };
            all = (0..finer).map(along).collect();
        }
        Ok(Self { all, chunks: finer, groups })
    }

    /// The chunks of a plan of `schedule`, before any slices. An allreduce in switches has a chunk for each
    /// GPU, and if those don't divide the size, it is cut finer and each of them stands for several.
    pub fn chunks_of(schedule: &Schedule) -> usize {
        const AT_LEAST_EACH: usize = 8;
        const MAX_FINER: usize = 1024;
        let Schedule { collective, chunks, feed, composition, in_switch, .. } = schedule;
        let divides = |chunks: usize| collective.size.0.is_multiple_of(ALIGNMENT * chunks as u64);
        let finer = (AT_LEAST_EACH * chunks).next_power_of_two();
        let may_cut = collective.kind == CollectiveKind::AllReduce && !in_switch.transfers.is_empty();
        match may_cut && !divides(*chunks) && divides(finer) && finer <= MAX_FINER {
            _ if feed.is_some() || composition.is_some() => schedule.chunks(),
            true => finer,
            false => *chunks,
        }
    }

    pub fn chunks(&self) -> usize {
        self.chunks
    }

    pub fn pieces(&self) -> usize {
        self.all.len()
    }

    pub fn is_unicast(&self) -> bool {
        self.groups.is_empty()
    }

    /// How many values travel.
    pub fn messages(&self) -> usize {
        let values = self.all.iter().flat_map(|journey| &journey.values);
        values.filter(|value| matches!(value.origin, Origin::Sent { .. })).count()
    }
}

#[derive(Default)]
struct Replay {
    values: Vec<Value>,
    /// By GPU, the terms of what it holds. They are added only once the sum is needed.
    held: FxHashMap<Rank, Vec<ValueId>>,
}

impl Replay {
    fn run(mut self, piece: Piece, hops: &[Hop], targets: &[Rank]) -> Result<Journey> {
        let times = |(index, hop): (usize, &Hop)| {
            [(hop.transfer.departure(), true, index), (hop.arrival, false, index)]
        };
        let mut events = Vec::from_iter(hops.iter().enumerate().flat_map(times));
        events.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let mut carried = vec![Vec::new(); hops.len()];
        for (_, is_departure, index) in events {
            let hop = &hops[index];
            if is_departure {
                carried[index] = hop.from.iter().map(|&gpu| self.settle(gpu)).collect();
            } else if carried[index].is_empty() {
                return Err(Error::bug("a transfer arrives before it leaves"));
            } else {
                hop.to.iter().for_each(|&gpu| self.deliver(&carried[index], gpu, hop));
            }
        }
        let results = Vec::from_iter(targets.iter().map(|&gpu| self.settle(gpu)));
        if results.iter().any(|&result| self.values[result].bits != self.values[results[0]].bits) {
            return Err(refusal(
                "the ranks add their shares in different orders, and would end with different bits",
            ));
        }
        results.iter().for_each(|&result| self.values[result].is_result = true);
        let is_tree = results.iter().all(|&result| self.original(result) == self.original(results[0]));
        for user in (0..self.values.len()).rev() {
            let (earlier, rest) = self.values.split_at_mut(user);
            match &rest[0].origin {
                _ if !rest[0].is_needed() => {}
                Origin::Input => {}
                Origin::Sum(terms) => terms.iter().for_each(|&term| earlier[term].users.push(user)),
                Origin::Sent { source, .. } => earlier[*source].users.push(user),
            }
        }
        Ok(Journey { piece, values: self.values, is_tree })
    }

    fn add(&mut self, gpu: Rank, origin: Origin, lowest: Rank, bits: u64) -> ValueId {
        self.values.push(Value { gpu, origin, is_result: false, users: Vec::new(), lowest, bits });
        self.values.len() - 1
    }

    fn terms(&mut self, gpu: Rank) -> Vec<ValueId> {
        self.held.remove(&gpu).unwrap_or_else(|| vec![self.add(gpu, Origin::Input, gpu, gpu.0.into())])
    }

    /// What `gpu` holds, as one value. Every rank adds in the order of the lowest ranks, for the same bits.
    fn settle(&mut self, gpu: Rank) -> ValueId {
        let mut terms = self.terms(gpu);
        terms.sort_by_key(|&term| self.values[term].lowest);
        let value = match terms[..] {
            [only] => only,
            _ => {
                let bits = terms.iter().map(|&term| self.values[term].bits);
                let bits = bits.reduce(|a, b| {
                    xxh3_64(&(u128::from(a.min(b)) << 64 | u128::from(a.max(b))).to_le_bytes())
                });
                let lowest = self.values[terms[0]].lowest;
                self.add(gpu, Origin::Sum(terms), lowest, bits.unwrap_or(0))
            }
        };
        self.held.insert(gpu, vec![value]);
        value
    }

    fn deliver(&mut self, sources: &[ValueId], gpu: Rank, hop: &Hop) {
        let mut terms = if hop.transfer.op == Op::Reduce { self.terms(gpu) } else { Vec::new() };
        for &source in sources {
            let Value { gpu: from, lowest, bits, .. } = self.values[source];
            let origin = Origin::Sent { source, group: hop.group };
            terms.push(if from == gpu { source } else { self.add(gpu, origin, lowest, bits) });
        }
        self.held.insert(gpu, terms);
    }

    /// The value that `value` is a copy of.
    fn original(&self, mut value: ValueId) -> ValueId {
        while let Origin::Sent { source, .. } = self.values[value].origin {
            value = source;
        }
        value
    }
}
