//! A schedule as chains: runs of transfers in which each GPU passes on what it has just received.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ordered_float::OrderedFloat;
use rustc_hash::FxHashMap;

use crate::base::{Error, Rank, Result, RouteId};
use crate::model::{Op, Piece, Schedule};

/// One transfer of a chain.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hop {
    /// Its index in the schedule.
    pub transfer: usize,
    pub from: Rank,
    pub to: Rank,
    pub route: RouteId,
    /// Whether the receiver has a use for the value besides the next hop.
    pub is_kept: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Chain {
    pub hops: Vec<Hop>,
    /// Chains of different stages never share a thread block.
    pub stage: Stage,
}

/// Whether its chains cross between nodes where others branch off them, and what their receivers do.
pub(super) type Stage = (bool, Option<Op>);

pub(super) struct Chains {
    /// Each after those that it waits for, and otherwise as the schedule starts them.
    pub list: Vec<Chain>,
    /// By transfer, those that have to arrive before it is sent.
    pub after: Vec<Vec<u32>>,
    /// Whether any of those is in another chain.
    pub has_waits: bool,
}

/// A piece on one GPU between two changes: the transfers that made it, and those that send it.
#[derive(Default)]
struct Value {
    arrivals: Vec<usize>,
    sends: Vec<usize>,
}

struct Links<'a> {
    schedule: &'a Schedule,
    nodes: Vec<usize>,
    after: Vec<Vec<u32>>,
    /// By transfer, the one that passes it on, and whether the value is kept as well.
    next: Vec<Option<(usize, bool)>>,
    /// By transfer, whether its piece branches anywhere.
    branches: Vec<bool>,
}

impl Chains {
    /// `schedule` is expanded. Where `is_staged`, a chain ends with its reduction, so that a runtime's
    /// passes can overlap the two halves of an allreduce.
    pub fn of(schedule: &Schedule, is_staged: bool) -> Result<Self> {
        let links = Links::of(schedule)?;
        let mut is_head = vec![true; schedule.transfers.len()];
        links.next.iter().flatten().for_each(|&(next, _)| is_head[next] = false);
        let mut list = Vec::new();
        for head in (0..is_head.len()).filter(|&index| is_head[index]) {
            links.follow(head, is_staged, &mut list);
        }
        let (list, has_waits) = in_order(list, &links.after, schedule)?;
        Ok(Self { list, after: links.after, has_waits })
    }
}

impl<'a> Links<'a> {
    fn of(schedule: &'a Schedule) -> Result<Self> {
        let count = schedule.transfers.len();
        let mut links = Self {
            schedule,
            nodes: schedule.topology.node_of_each_gpu(),
            after: vec![Vec::new(); count],
            next: vec![None; count],
            branches: vec![false; count],
        };
        let mut events: Vec<(Piece, Rank, OrderedFloat<f64>, bool, usize)> = Vec::with_capacity(2 * count);
        for (index, transfer) in schedule.transfers.iter().enumerate() {
            let (route, arrival) = (schedule.route(transfer), schedule.arrival(transfer).0);
            events.push((transfer.piece, route.from, transfer.departure().into(), true, index));
            events.push((transfer.piece, route.to, arrival.into(), false, index));
        }
        events.sort_unstable();
        for of_piece in events.chunk_by(|a, b| a.0 == b.0) {
            let mut values = Vec::new();
            for on_gpu in of_piece.chunk_by(|a, b| a.1 == b.1) {
                links.add_values(on_gpu.iter().map(|event| (event.3, event.4)), &mut values)?;
            }
            // An alltoall's relays join every peer in their node with every one outside it.
            let branches = schedule.collective.kind.has_origins()
                || values.iter().any(|value| value.arrivals.len() > 1 || value.sends.len() > 1);
            of_piece.iter().for_each(|event| links.branches[event.4] = branches);
            values.iter().for_each(|value| links.join(value, branches));
        }
        Ok(links)
    }

    fn op(&self, transfer: usize) -> Op {
        self.schedule.transfers[transfer].op
    }

    fn crosses(&self, transfer: usize) -> bool {
        let route = self.schedule.route(&self.schedule.transfers[transfer]);
        self.nodes[route.from.index()] != self.nodes[route.to.index()]
    }

    /// `events` are one GPU's sends and arrivals of one piece, in the order of time.
    fn add_values(
        &mut self,
        events: impl Iterator<Item = (bool, usize)>,
        values: &mut Vec<Value>,
    ) -> Result<()> {
        let mut value = Value::default();
        for (is_send, transfer) in events {
            let earlier = match (is_send, self.op(transfer)) {
                (true, _) => value.arrivals.clone(),
                (false, Op::Copy) => {
                    let earlier = [&value.arrivals[..], &value.sends].concat();
                    values.push(std::mem::take(&mut value));
                    earlier
                }
                (false, Op::Reduce) if value.sends.is_empty() => Vec::from_iter(
                    value.arrivals.first().copied().filter(|&first| self.op(first) == Op::Copy),
                ),
                (false, Op::Reduce) => return Err(no_chains("several ranks compute the same sum")),
            };
            self.after[transfer].extend(earlier.into_iter().map(|earlier| earlier as u32));
            if is_send { &mut value.sends } else { &mut value.arrivals }.push(transfer);
        }
        values.push(value);
        Ok(())
    }

    /// Where a piece branches, a chain keeps to its node or to the network, since their paces differ.
    fn join(&mut self, value: &Value, branches: bool) {
        let pair = |crosses: bool| {
            let only = |all: &[usize]| {
                let mut fitting = all.iter().filter(|&&own| !branches || self.crosses(own) == crosses);
                fitting.next().copied().filter(|_| fitting.next().is_none())
            };
            only(&value.arrivals).zip(only(&value.sends))
        };
        // The arrival that is passed on comes last, and a copy comes before what is added to it.
        let can_be_last = |arrival: usize| self.op(arrival) == Op::Reduce || value.arrivals.len() == 1;
        if let Some((arrival, send)) = pair(true).or_else(|| pair(false)).filter(|pair| can_be_last(pair.0)) {
            self.next[arrival] = Some((send, value.sends.len() > 1 || self.op(send) == Op::Copy));
        }
    }

    /// Cuts the way from `head` wherever a GPU on it would need a second peer to send to or to receive from.
    fn follow(&self, head: usize, is_staged: bool, list: &mut Vec<Chain>) {
        let (mut peers, mut last) = (FxHashMap::<(Rank, bool), Rank>::default(), None::<usize>);
        for transfer in std::iter::successors(Some(head), |&own| self.next[own].map(|next| next.0)) {
            let route = self.schedule.route(&self.schedule.transfers[transfer]);
            let ends = [((route.from, true), route.to), ((route.to, false), route.from)];
            let clashes = ends.iter().any(|(end, peer)| peers.get(end).is_some_and(|known| known != peer));
            let op = self.op(transfer);
            if clashes || last.is_none_or(|last| is_staged && self.op(last) != op) {
                let stage = (self.branches[transfer] && self.crosses(transfer), is_staged.then_some(op));
                list.push(Chain { hops: Vec::new(), stage });
                peers.clear();
            }
            peers.extend(ends);
            let is_kept = self.next[transfer].is_none_or(|next| next.1);
            let hop = Hop {
                transfer,
                from: route.from,
                to: route.to,
                route: self.schedule.transfers[transfer].route,
                is_kept,
            };
            list.last_mut().into_iter().for_each(|chain| chain.hops.push(hop));
            last = Some(transfer);
        }
    }
}

/// Also says whether any chain waits for another.
fn in_order(list: Vec<Chain>, after: &[Vec<u32>], schedule: &Schedule) -> Result<(Vec<Chain>, bool)> {
    let mut owners = vec![0; after.len()];
    for (index, chain) in list.iter().enumerate() {
        chain.hops.iter().for_each(|hop| owners[hop.transfer] = index);
    }
    let (mut followers, mut waits) = (vec![Vec::new(); list.len()], vec![0_usize; list.len()]);
    for (transfer, earlier) in after.iter().enumerate() {
        let chain = owners[transfer];
        for other in earlier.iter().map(|&earlier| owners[earlier as usize]).filter(|&other| other != chain) {
            followers[other].push(chain);
            waits[chain] += 1;
        }
    }
    let entry = |index: usize| {
        Reverse((OrderedFloat(schedule.transfers[list[index].hops[0].transfer].start.0), index))
    };
    let mut ready: BinaryHeap<_> = (0..list.len()).filter(|&index| waits[index] == 0).map(entry).collect();
    let (mut order, has_waits) = (Vec::with_capacity(list.len()), ready.len() < list.len());
    while let Some(Reverse((_, index))) = ready.pop() {
        order.push(list[index].clone());
        for &follower in &followers[index] {
            waits[follower] -= 1;
            ready.extend((waits[follower] == 0).then(|| entry(follower)));
        }
    }
    if order.len() == list.len() {
        Ok((order, has_waits))
    } else {
        Err(no_chains("they wait for each other"))
    }
}

fn no_chains(why: &str) -> Error {
    Error::unmet(format!("its transfers can't be fused into chains, as {why}"))
}
