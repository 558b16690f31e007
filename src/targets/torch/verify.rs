//! Runs a plan on symbolic data, a depth at a time as the runner does. It shares nothing with the lowering.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::plan::{Plan, Send, Value};
use crate::base::{Error, Result};
use crate::model::CollectiveKind::{self, *};

/// More would not fit the runner's memory.
const MAX_SLOTS: u64 = 1 << 28;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Data {
    /// Its origin and its chunk.
    piece: (u32, u32),
    /// The sum of a hash of each rank that has gone into it.
    terms: u64,
    /// A hash of the order of its additions.
    bits: u64,
}

/// By rank, the indices of its sums and of its sends that are due at one depth.
type Due = BTreeMap<usize, [Vec<usize>; 2]>;

fn mark(rank: u32) -> u64 {
    xxh3_64(&rank.to_le_bytes())
}

fn fault(rank: usize, what: impl std::fmt::Display) -> Error {
    Error::check(format!("rank {rank} {what}"))
}

struct Run<'a> {
    plan: &'a Plan,
    kind: CollectiveKind,
    /// The chunks of one rank's share, or all of them where there are no shares.
    share: u32,
    inputs: usize,
    slots: Vec<Vec<Option<Data>>>,
}

impl Plan {
    /// Whether all ranks that end with one sum end with the same bits, or else the first fault.
    pub fn verify(&self) -> Result<bool> {
        let mut run = Run::new(self)?;
        let mut inboxes = FxHashMap::<(u32, u32, u32), VecDeque<usize>>::default();
        for (depth, due) in run.order(&mut inboxes)? {
            for (rank, [sums, sends]) in due {
                sums.into_iter().try_for_each(|index| run.add(rank, index))?;
                for Send(peer, _, slot) in sends.into_iter().map(|index| self.ranks[rank].sends[index]) {
                    let inbox = inboxes.get_mut(&(rank as u32, peer, depth)).and_then(VecDeque::pop_front);
                    let unpaired = || {
                        fault(
                            rank,
                            format_args!("sends more to rank {peer} at depth {depth} than that receives"),
                        )
                    };
                    run.receive(peer as usize, inbox.ok_or_else(unpaired)?, run.read(rank, slot)?)?;
                }
            }
        }
        match inboxes.into_iter().filter(|inbox| !inbox.1.is_empty()).map(|inbox| inbox.0).min() {
            Some((from, to, depth)) => Err(fault(
                to as usize,
                format_args!("waits for ever for a message from rank {from} at depth {depth}"),
            )),
            None => run.outcome(),
        }
    }
}

impl<'a> Run<'a> {
    fn new(plan: &'a Plan) -> Result<Self> {
        let kind: CollectiveKind = plan.collective.parse().map_err(Error::check)?;
        let (ranks, chunks) = (plan.ranks.len() as u32, plan.chunks);
        let shares = if matches!(kind, AllReduce | Broadcast | Reduce) { 1 } else { ranks };
        if plan.root >= ranks || chunks == 0 || !chunks.is_multiple_of(shares) {
            return Err(Error::check(format!(
                "{chunks} chunks and the root {} don't suit {kind} on {ranks} ranks",
                plan.root
            )));
        }
        let share = chunks / shares;
        let inputs = if matches!(kind, AllGather | Gather) { share } else { chunks };
        if u64::from(inputs) * u64::from(ranks) > MAX_SLOTS {
            return Err(Error::check(format!("its inputs have over {MAX_SLOTS} chunks, which is the limit")));
        }
        let start = |(part, rank): (&super::plan::Part, u32)| {
            let has_input = !matches!(kind, Broadcast | Scatter) || rank == plan.root;
            let origin = if matches!(kind, AllToAll | AllToAllV) { rank } else { 0 };
            let first = if matches!(kind, AllGather | Gather) { rank * share } else { 0 };
            let own = |chunk| Data { piece: (origin, first + chunk), terms: mark(rank), bits: mark(rank) };
            let input = (0..inputs).map(|chunk| has_input.then(|| own(chunk)));
            input.chain(part.values.iter().map(|_| None)).collect()
        };
        let slots = plan.ranks.iter().zip(0..).map(start).collect();
        Ok(Self { plan, kind, share, inputs: inputs as usize, slots })
    }

    /// By depth. `inboxes` gets the values that wait for each sender, receiver and depth.
    fn order(&self, inboxes: &mut FxHashMap<(u32, u32, u32), VecDeque<usize>>) -> Result<BTreeMap<u32, Due>> {
        let mut order = BTreeMap::<u32, Due>::new();
        for (rank, part) in self.plan.ranks.iter().enumerate() {
            let mut depths = vec![0_u32; self.inputs];
            for (index, &value) in part.values.iter().enumerate() {
                let depth = match value {
                    Value::Received(peer, depth, ..) => {
                        inboxes.entry((peer, rank as u32, depth)).or_default().push_back(index);
                        depth.saturating_add(1)
                    }
                    Value::Sum(left, right) => {
                        let both = depths.get(left as usize).zip(depths.get(right as usize));
                        let early =
                            || fault(rank, format_args!("adds slots {left} and {right} before it has both"));
                        let depth = both.map(|(left, right)| *left.max(right)).ok_or_else(early)?;
                        order.entry(depth).or_default().entry(rank).or_default()[0].push(index);
                        depth
                    }
                };
                depths.push(depth);
            }
            for (index, &Send(peer, depth, slot)) in part.sends.iter().enumerate() {
                if peer as usize == rank || depths.get(slot as usize) != Some(&depth) {
                    return Err(fault(
                        rank,
                        format_args!("can't send slot {slot} to rank {peer} at depth {depth}"),
                    ));
                }
                order.entry(depth).or_default().entry(rank).or_default()[1].push(index);
            }
        }
        Ok(order)
    }

    fn read(&self, rank: usize, slot: u32) -> Result<Data> {
        let data = self.slots[rank].get(slot as usize).copied().flatten();
        data.ok_or_else(|| fault(rank, format_args!("reads slot {slot}, which holds nothing")))
    }

    fn add(&mut self, rank: usize, index: usize) -> Result<()> {
        let Value::Sum(left, right) = self.plan.ranks[rank].values[index] else { return Ok(()) };
        let (a, b) = (self.read(rank, left)?, self.read(rank, right)?);
        if a.piece != b.piece {
            return Err(fault(
                rank,
                format_args!("adds slots {left} and {right}, which hold different chunks"),
            ));
        }
        let bits = xxh3_64([a.bits.min(b.bits), a.bits.max(b.bits)].map(u64::to_le_bytes).as_flattened());
        self.slots[rank][self.inputs + index] =
            Some(Data { terms: a.terms.wrapping_add(b.terms), bits, ..a });
        Ok(())
    }

    fn receive(&mut self, rank: usize, index: usize, data: Data) -> Result<()> {
        let slot = self.inputs + index;
        if !matches!(self.plan.ranks[rank].values[index], Value::Received(.., origin, chunk) if (origin, chunk) == data.piece)
        {
            return Err(fault(rank, format_args!("gets another chunk in slot {slot} than it expects")));
        }
        self.slots[rank][slot] = Some(data);
        Ok(())
    }

    fn outcome(&self) -> Result<bool> {
        let (Plan { root, chunks, ranks, .. }, share) = (self.plan, self.share);
        let everyone = (0..ranks.len() as u32).map(mark).fold(0, u64::wrapping_add);
        let (mut bits, mut is_same) = (FxHashMap::default(), true);
        for (part, rank) in ranks.iter().zip(0_u32..) {
            let count = match self.kind {
                Reduce | Gather if rank != *root => 0,
                ReduceScatter | Scatter => share,
                _ => *chunks,
            };
            if part.outputs.len() != count as usize {
                return Err(fault(
                    rank as usize,
                    format_args!("has {} outputs, and needs {count}", part.outputs.len()),
                ));
            }
            for (&slot, at) in part.outputs.iter().zip(0..) {
                let wanted = match self.kind {
                    AllGather | Gather => ((0, at), mark(at / share)),
                    ReduceScatter => ((0, rank * share + at), everyone),
                    AllReduce | Reduce => ((0, at), everyone),
                    AllToAll | AllToAllV => ((at / share, rank * share + at % share), mark(at / share)),
                    Broadcast => ((0, at), mark(*root)),
                    Scatter => ((0, rank * share + at), mark(*root)),
                };
                let data = self.read(rank as usize, slot)?;
                if (data.piece, data.terms) != wanted {
                    return Err(fault(rank as usize, format_args!("ends with the wrong data in chunk {at}")));
                }
                is_same &= self.kind != AllReduce || *bits.entry(at).or_insert(data.bits) == data.bits;
            }
        }
        Ok(is_same)
    }
}
