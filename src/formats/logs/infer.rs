//! Which test a table is of, and on how many ranks, from its counts, its rates and its checks.

use std::ops::RangeInclusive;

use super::devices::Listing;
use super::run::{Half, Record};
use super::{Job, MAX_RANKS, Operation, Reading, positive};
use crate::model::CollectiveKind::*;
use crate::model::element_bytes;

const ANY: RangeInclusive<usize> = 1..=MAX_RANKS;

#[derive(Default)]
pub(super) struct Clues {
    /// The size over the bytes of `count`.
    shares: Option<u64>,
    reduces: bool,
    has_redop: bool,
    root: Option<usize>,
    /// Whether the results were checked, out of place and in place.
    checked: [Option<bool>; 2],
    /// The least and the most that busbw over algbw can be, given how they are rounded.
    ratio: Option<(f64, f64)>,
    /// The highest busbw, and its ratio to size / time.
    peak: (f64, f64),
}

/// The bytes of one element of a type as nccl-tests names it.
pub(super) fn type_bytes(name: &str) -> Option<u64> {
    let is_fp8 = ["f8", "fp8"].iter().any(|stem| name.starts_with(stem)) && !name.contains(':');
    if is_fp8 { Some(1) } else { element_bytes(name).ok() }
}

/// A printed rate, and half of its last digit.
fn rounded(text: &str) -> Option<(f64, f64)> {
    let value = text.parse().ok().filter(|value: &f64| (0.0..1e15).contains(value) && !text.contains('e'))?;
    let decimals = text.split_once('.').map_or(0, |parts| parts.1.len().min(5));
    Some((value, 0.501 * 0.1_f64.powi(decimals as i32)))
}

impl Clues {
    pub fn add(&mut self, record: &Record, bytes: u64, times: [Option<f64>; 2]) {
        let count = record.count.parse::<u64>().ok().zip(type_bytes(&record.data_type));
        let share = count.and_then(|(count, each)| count.checked_mul(each));
        self.shares = share.and_then(|share| bytes.checked_div(share)).or(self.shares);
        self.has_redop = !record.redop.is_empty();
        self.reduces = self.has_redop && record.redop != "none";
        self.root = record.root.parse().ok();
        for (index, (half, time)) in record.halves.iter().zip(times).enumerate() {
            let Some((half, time)) = half.as_ref().zip(time) else { continue };
            self.checked[index] = Some(half.is_checked());
            self.narrow(half);
            if let Some(bus) = positive(&half.busbw).filter(|&bus| bus > self.peak.0) {
                self.peak = (bus, bus * 1e3 * time / bytes as f64);
            }
        }
    }

    fn narrow(&mut self, half: &Half) {
        let Some(((bus, bus_slack), (rate, slack))) = rounded(&half.busbw).zip(rounded(&half.algbw)) else {
            return;
        };
        let own = ((bus - bus_slack) / (rate + slack), (bus + bus_slack) / (rate - slack).max(1e-9));
        let both = self.ratio.map_or(own, |(least, most)| (least.max(own.0), most.min(own.1)));
        // Where rows contradict each other, the later one is the larger and the more exact.
        self.ratio = Some(if both.0 <= both.1 { both } else { own });
    }

    fn allows(&self, ratio: f64) -> bool {
        self.ratio.is_none_or(|(least, most)| (least..=most).contains(&ratio))
    }

    /// The sizes of communicator at which `operation` would print these rows. It may be empty.
    fn ranks(&self, operation: Operation) -> RangeInclusive<usize> {
        let scale = match operation {
            Operation::Collective(AllToAllV) => return ANY,
            Operation::Collective(AllReduce) => 2.0,
            // A count that is the whole size means one rank only if nothing was sent.
            _ if operation.has_shares() => match self.shares.filter(|&shares| shares > 1) {
                Some(shares) => return shares.min(1 << 30) as usize..=(shares as usize).min(MAX_RANKS),
                // The first allgather tests, like hypercube, print algbw again as busbw.
                None if self.allows(1.0) => return ANY,
                None => 1.0,
            },
            _ => return if self.allows(1.0) { ANY } else { RangeInclusive::new(1, 0) },
        };
        let ranks = |ratio: f64| (1.0 / (1.0 - ratio / scale).max(1e-12)).min(MAX_RANKS as f64);
        self.ratio.map_or(ANY, |(least, most)| (ranks(least).ceil() as usize).max(1)..=ranks(most) as usize)
    }

    /// The tests that print such columns.
    fn candidates(&self) -> Vec<Operation> {
        let (kinds, other): (&[_], _) = match (self.shares.map(|shares| shares > 1), self.root.is_some()) {
            (Some(true), true) => (&[Gather, Scatter], None),
            (Some(true), _) if self.reduces => (&[ReduceScatter, AllToAll], None),
            (Some(true), _) => (&[AllGather, AllToAll], self.allows(1.0).then_some(Operation::Hypercube)),
            (Some(false), true) => (if self.reduces { &[Reduce] } else { &[Broadcast] }, None),
            (Some(false), _) => (&[AllReduce], Some(Operation::SendRecv)),
            (None, true) => (&[Broadcast, Reduce, Gather, Scatter], None),
            (None, _) => (&[AllReduce, AllGather, ReduceScatter, AllToAll], Some(Operation::SendRecv)),
        };
        kinds.iter().copied().map(Operation::Collective).chain(other).collect()
    }

    /// The one of `readings` that the checks point to: alltoall and sendrecv are never checked in place.
    fn likeliest(&self, readings: &[Reading]) -> Option<Operation> {
        let is_unchecked =
            |operation| [Operation::Collective(AllToAll), Operation::SendRecv].contains(&operation);
        let mut left: Vec<Operation> = readings.iter().map(|reading| reading.operation).collect();
        if left.len() > 1 {
            match self.checked {
                [Some(true), Some(in_place)] => left.retain(|&operation| is_unchecked(operation) != in_place),
                _ if self.shares > Some(1) && (self.reduces || !self.has_redop) && self.root.is_none() => {
                    left.truncate(1)
                }
                _ => {}
            }
        }
        if left.len() > 1 && left.contains(&Operation::Hypercube) && self.peak.0 > 1.0 {
            left = vec![if self.has_redop { Operation::Hypercube } else { Operation::Collective(AllGather) }];
        }
        if let [only] = left[..] { Some(only) } else { None }
    }

    /// `command` is a test that was mentioned before the table.
    pub fn job(&self, name: Option<&str>, command: Option<Operation>, listing: &Listing) -> Job {
        let reading = |operation| Reading { operation, ranks: self.ranks(operation) };
        let mut readings: Vec<Reading> = match name.map(Operation::of_program) {
            Some(named) => named.into_iter().map(reading).collect(),
            None => self.candidates().into_iter().map(reading).collect(),
        };
        let listed = listing.communicator();
        let fits = |reading: &Reading| listed.is_some_and(|ranks| reading.ranks.contains(&ranks));
        let agrees = readings.iter().any(fits);
        if agrees {
            readings.retain(fits);
        } else if readings.iter().any(|reading| !reading.ranks.is_empty()) {
            readings.retain(|reading| !reading.ranks.is_empty());
        } else {
            // The rates are no test's, so they tell nothing.
            readings.iter_mut().for_each(|reading| reading.ranks = ANY);
        }
        let command = command.filter(|&test| readings.iter().any(|reading| reading.operation == test));
        let operation = command.or_else(|| self.likeliest(&readings));
        let mut likely =
            readings.iter().filter(|reading| operation.is_none_or(|test| test == reading.operation));
        let first = likely.next().map_or(ANY, |reading| reading.ranks.clone());
        let is_exact = first.start() == first.end() && likely.all(|reading| reading.ranks == first);
        let ranks =
            listed.filter(|ranks| agrees || first.contains(ranks)).or(is_exact.then_some(*first.start()));
        let bus_factor = if self.peak.0 > 0.0 { self.peak.1 } else { 1.0 };
        Job { operation, readings, ranks, root: self.root.unwrap_or(0), bus_factor, ..Job::default() }
    }
}
