//! Counting calls in bounded memory: first in one file, then over the files of a job.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::base::{Bytes, Error, Result};
use crate::model::CollectiveKind::*;
use crate::model::MAX_SIZE;
use crate::model::profile::{Calls, Detail, Entry, Group, Operation, Profile, Shape};

/// Different calls, over all ranks. Sends and receives get only half, so that they crowd out no collective.
const MAX_TALLIES: usize = 400_000;
/// Of each list of a profile. Those with the most traffic stay.
const MAX_ENTRIES: usize = 20_000;
/// Of groups in a file, and of processes and communicators in the logs.
pub(super) const MAX_NAMES: usize = 200_000;
pub(super) const MAX_NAME_BYTES: usize = 128;
/// In one file.
pub(super) const MAX_DOCUMENTS: usize = 8;
pub(super) const MAX_RANKS: usize = 1 << 24;

pub(super) const TOO_MANY: &str = "calls past the limit on different sizes and groups";
pub(super) const NO_SIZE: &str = "calls without a size or a known data type";

/// What PyTorch or NCCL means by `name`, or why it isn't counted.
pub(super) fn operation(name: &[u8]) -> Result<Operation, &'static str> {
    const IDLE: Result<Operation, &str> = Err("barriers, waits and other calls that move no data");
    const PARTS: [(&str, Result<Operation, &str>); 14] = [
        ("barrier", IDLE),
        ("allreduce", Ok(Operation::Collective(AllReduce))),
        ("allgather", Ok(Operation::Collective(AllGather))),
        ("reducescatter", Ok(Operation::Collective(ReduceScatter))),
        ("alltoall", Ok(Operation::Collective(AllToAll))),
        ("broadcast", Ok(Operation::Collective(Broadcast))),
        ("reduce", Ok(Operation::Collective(Reduce))),
        ("gather", Ok(Operation::Collective(Gather))),
        ("scatter", Ok(Operation::Collective(Scatter))),
        ("send", Ok(Operation::Send)),
        ("recv", Ok(Operation::Receive)),
        ("wait", IDLE),
        ("init", IDLE),
        ("coalesced", Err("markers of coalesced calls")),
    ];
    let letters = name.iter().take(MAX_NAME_BYTES).filter(|byte| byte.is_ascii_alphabetic());
    let name: String = letters.map(|byte| char::from(byte.to_ascii_lowercase())).collect();
    PARTS.iter().find(|part| name.contains(part.0)).map_or(Err("calls of an unknown kind"), |part| part.1)
}

/// The product of `factors`, if a buffer can be that large.
pub(super) fn size(factors: impl IntoIterator<Item = u64>) -> Result<Bytes, &'static str> {
    let size = Bytes(factors.into_iter().fold(1, u64::saturating_mul));
    if size > MAX_SIZE { Err("calls of an impossible size") } else { Ok(size) }
}

/// A name from a file, fit to keep and to print.
pub(super) fn label(name: &str) -> String {
    name.chars().filter(|letter| !letter.is_control()).take(MAX_NAME_BYTES).collect()
}

/// Numbers for names, in the order of their first use.
#[derive(Default)]
pub(super) struct Names {
    pub list: Vec<Arc<str>>,
    numbers: FxHashMap<Arc<str>, usize>,
}

impl Names {
    pub fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    pub fn number(&mut self, name: &str) -> Result<usize, &'static str> {
        match self.find(name) {
            Some(number) => Ok(number),
            None if self.list.len() == MAX_NAMES => Err(TOO_MANY),
            None => {
                let (name, number) = (Arc::<str>::from(name), self.list.len());
                self.list.push(name.clone());
                self.numbers.insert(name, number);
                Ok(number)
            }
        }
    }
}

/// A call, and a number for who makes it.
pub(super) type Key = (usize, Shape, Detail);

#[derive(Default)]
pub(super) struct Tally {
    calls: FxHashMap<Key, Calls>,
    skipped: BTreeMap<String, u64>,
}

impl Tally {
    /// Counts `calls`, or else the reason why not.
    pub fn add(&mut self, key: Result<Key, &str>, calls: Calls) {
        let key = match key {
            Ok(key) => key,
            Err(reason) => return self.skip(reason, calls.count),
        };
        let room = if key.1.operation.kind().is_some() { MAX_TALLIES } else { MAX_TALLIES / 2 };
        if let Some(sum) = self.calls.get_mut(&key) {
            *sum = sum.plus(calls);
        } else if self.calls.len() < room {
            self.calls.insert(key, calls);
        } else {
            self.skip(TOO_MANY, calls.count);
        }
    }

    pub fn skip(&mut self, reason: &str, count: u64) {
        if let Some(sum) = self.skipped.get_mut(reason) {
            *sum = sum.saturating_add(count);
        } else if count > 0 {
            self.skipped.insert(reason.to_owned(), count);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.calls.is_empty() && self.skipped.is_empty()
    }
}

/// Who makes a call, which is often known only at the end of the file.
#[derive(Clone, Default)]
pub(super) struct Caller {
    /// The same in every file of this rank. Without one, the file is a rank of its own.
    pub rank: Option<String>,
    pub group: Option<Arc<str>>,
    /// The size of the group, for calls whose own `ranks` is 0.
    pub ranks: usize,
}

/// What one file holds.
#[derive(Default)]
pub(super) struct Recording {
    pub tally: Tally,
    /// By the number in a [`Key`].
    pub callers: Vec<Caller>,
    pub groups: BTreeMap<Arc<str>, Group>,
    /// What to say if it has no calls.
    pub remedy: &'static str,
    pub is_cut: bool,
}

#[derive(Default)]
pub(super) struct Job {
    /// By rank.
    tally: Tally,
    ranks: Names,
    recordings: usize,
    pub groups: BTreeMap<Arc<str>, Group>,
}

impl Job {
    pub fn skip(&mut self, reason: &str, count: u64) {
        self.tally.skip(reason, count);
    }

    /// Fails if it has no calls, and says why.
    pub fn add(&mut self, recording: Recording) -> Result<()> {
        let Recording { tally: Tally { calls, skipped }, callers, mut groups, remedy, .. } = recording;
        self.recordings += 1;
        let own = format!("file {}", self.recordings);
        let (mut left_out, mut has_calls) = (Tally { skipped, ..Tally::default() }, false);
        let mut names = BTreeMap::new();
        for ((caller, shape, mut detail), calls) in calls {
            let caller = &callers[caller];
            let ranks = if shape.ranks == 0 { caller.ranks } else { shape.ranks };
            match ranks {
                1 => left_out.skip("calls in groups of one rank", calls.count),
                _ if shape.size.0 == 0 => left_out.skip("calls of no bytes", calls.count),
                2..=MAX_RANKS => {
                    has_calls = true;
                    detail.group = caller.group.as_ref().map(|name| {
                        let add = || self.add_group(name, groups.remove(name).unwrap_or_default());
                        names.entry(name).or_insert_with(add).clone()
                    });
                    let rank = self.ranks.number(caller.rank.as_ref().unwrap_or(&own));
                    self.tally.add(rank.map(|rank| (rank, Shape { ranks, ..shape }, detail)), calls);
                }
                _ => left_out.skip("calls in groups whose size is not recorded", calls.count),
            }
        }
        left_out.skipped.iter().for_each(|(reason, &count)| self.skip(reason, count));
        if has_calls {
            return Ok(());
        }
        let reasons =
            Vec::from_iter(left_out.skipped.iter().map(|(reason, count)| format!("{reason} ({count})")));
        let only = if reasons.is_empty() { String::new() } else { format!(", only {}", reasons.join(", ")) };
        Err(Error::input(format!("it holds no collectives{only}; {remedy}")))
    }

    /// Returns its name in the profile. Ranks can give one name to groups with different members.
    fn add_group(&mut self, name: &Arc<str>, group: Group) -> Arc<str> {
        let known = self.groups.get(name).map_or(&[][..], |known| &known.members);
        let name = match group.members.first() {
            Some(first) if !known.is_empty() && known != group.members => {
                format!("{name}, {} ranks from {first}", group.members.len()).into()
            }
            _ => name.clone(),
        };
        let known = self.groups.entry(name.clone()).or_default();
        if known.members.is_empty() && known.gpus.is_empty() {
            *known = group;
        }
        name
    }

    /// Each shape as the rank that calls it most has it. Of equals, the one that waited least.
    pub fn finish(mut self) -> Profile {
        let mut tallies = Vec::from_iter(std::mem::take(&mut self.tally.calls));
        tallies.sort_unstable_by(|(a, _), (b, _)| (a.1, a.0, &a.2).cmp(&(b.1, b.0, &b.2)));
        let entries = tallies.chunk_by(|a, b| a.0.1 == b.0.1).filter_map(|shape| {
            let ranks = shape.chunk_by(|a, b| a.0.0 == b.0.0).map(|rank| Entry {
                shape: rank[0].0.1,
                variants: rank.iter().map(|((.., detail), calls)| (detail.clone(), *calls)).collect(),
            });
            ranks.min_by_key(|entry| {
                let Calls { count, total_us } = entry.calls();
                (Reverse(count), ordered_float::OrderedFloat(total_us.unwrap_or(f64::INFINITY)))
            })
        });
        let (mut collectives, mut point_to_point): (Vec<Entry>, Vec<Entry>) =
            entries.partition(|entry| entry.shape.operation.kind().is_some());
        let mut groups = BTreeMap::new();
        for list in [&mut collectives, &mut point_to_point] {
            list.sort_by_cached_key(|entry| Reverse(entry.traffic()));
            list.drain(MAX_ENTRIES.min(list.len())..)
                .for_each(|entry| self.skip(TOO_MANY, entry.calls().count));
            let names =
                list.iter().flat_map(|entry| &entry.variants).filter_map(|call| call.0.group.as_ref());
            groups.extend(names.filter_map(|name| self.groups.remove_entry(name)));
        }
        Profile { collectives, point_to_point, groups, skipped: self.tally.skipped }
    }
}
