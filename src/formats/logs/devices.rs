//! Where the ranks ran, from a list that may be abridged.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::{Device, Job, MAX_RANKS};

/// The most GPUs that a host is taken to have, where an abridged list has to be filled in.
const MAX_PER_HOST: usize = 256;

#[derive(Clone, Default)]
pub(super) struct Entry {
    pub host: Option<String>,
    pub number: Option<usize>,
    pub group: usize,
}

#[derive(Default)]
pub(super) struct Listing {
    /// The test's own list, by rank in the whole job.
    listed: BTreeMap<usize, Entry>,
    /// From the library's messages, by rank in its largest communicator.
    logged: BTreeMap<usize, Entry>,
    /// The size of that communicator.
    logged_ranks: Option<usize>,
    /// Whether the messages put one rank on two GPUs, as those of several communicators do.
    has_siblings: bool,
    /// The GPUs of a host, where the format has that in place of a list.
    per_host: Option<usize>,
}

impl Listing {
    /// For a format that has only counts.
    pub fn of_counts(ranks: usize, per_host: Option<usize>) -> Self {
        let logged_ranks = Some(ranks).filter(|ranks| (1..=MAX_RANKS).contains(ranks));
        Self { logged_ranks, per_host: per_host.filter(|&gpus| gpus > 0), ..Self::default() }
    }

    pub fn list(&mut self, rank: usize, entry: Entry) {
        if rank < MAX_RANKS {
            self.listed.entry(rank).or_insert(entry);
        }
    }

    pub fn forget_list(&mut self) {
        self.listed.clear();
    }

    /// From a message that a communicator of `ranks` was made.
    pub fn log(&mut self, ranks: usize, member: Option<(usize, Entry)>) {
        if ranks > MAX_RANKS || Some(ranks) < self.logged_ranks {
            return;
        }
        if self.logged_ranks.replace(ranks) != Some(ranks) {
            (self.logged, self.has_siblings) = (BTreeMap::new(), false);
        }
        if let Some((rank, entry)) = member.filter(|member| member.0 < ranks) {
            let known = self.logged.entry(rank).or_insert_with(|| entry.clone());
            self.has_siblings |= known.number != entry.number;
        }
    }

    pub fn host_names(&self) -> impl Iterator<Item = &str> {
        // A row comes from rank 0, and so does most of what breaks into one.
        [&self.listed, &self.logged].into_iter().filter_map(|list| list.values().next()?.host.as_deref())
    }

    fn last_listed(&self) -> usize {
        self.listed.keys().next_back().map_or(0, |last| last + 1)
    }

    fn has_groups(&self) -> bool {
        self.listed.values().map(|entry| entry.group).collect::<BTreeSet<_>>().len() > 1
    }

    /// The ranks of rank 0's communicator, by the list and the messages alone.
    pub fn communicator(&self) -> Option<usize> {
        if !self.has_groups() {
            return self.logged_ranks.or(Some(self.last_listed()).filter(|&ranks| ranks > 0));
        }
        let groups = self.groups(self.last_listed())?;
        Some(groups.iter().filter(|&&group| group == groups[0]).count())
    }

    /// Fills in the job's devices, once its communicator's size is as well known as it will be.
    pub fn place(&self, job: &mut Job) {
        let (listed, ranks) = (self.last_listed(), job.ranks.unwrap_or(0));
        job.is_split = self.has_groups() || self.has_siblings || (1..listed).contains(&ranks);
        let total = listed.max(ranks);
        let groups = match job.ranks {
            Some(_) if self.has_groups() && job.ranks == self.communicator() => self.groups(total),
            Some(_) if !job.is_split => Some(vec![0; total]),
            _ => None,
        };
        let entries = if self.listed.is_empty() { &self.logged } else { &self.listed };
        if let Some((groups, mut devices)) =
            groups.and_then(|groups| Some((groups, self.hosts(entries, total)?)))
        {
            devices.iter_mut().zip(groups).for_each(|(device, group)| device.group = group);
            job.devices = devices;
        }
    }

    /// Each rank's group. Those that aren't listed follow the rule of the rest: by remainder, or in runs.
    fn groups(&self, total: usize) -> Option<Vec<usize>> {
        if self.listed.len() == total {
            return Some(self.listed.values().map(|entry| entry.group).collect());
        }
        let count = self.listed.values().map(|entry| entry.group).max()?.checked_add(1)?;
        let each = Some(total / count).filter(|_| total.is_multiple_of(count))?;
        let rules: [&dyn Fn(usize) -> usize; 2] = [&|rank| rank % count, &|rank| rank / each];
        let mut held =
            rules.iter().filter(|rule| self.listed.iter().all(|(&rank, entry)| rule(rank) == entry.group));
        held.next().filter(|_| held.next().is_none()).map(|rule| (0..total).map(rule).collect())
    }

    fn hosts(&self, entries: &BTreeMap<usize, Entry>, total: usize) -> Option<Vec<Device>> {
        if entries.values().any(|entry| entry.host.is_none()) {
            return None;
        }
        if entries.len() == total {
            let mut hosts = FxHashMap::default();
            let device = |entry: &Entry| {
                let next = hosts.len();
                let host = *hosts.entry(entry.host.clone()).or_insert(next);
                Device { host, host_name: entry.host.clone(), number: entry.number, group: 0 }
            };
            return Some(entries.values().map(device).collect());
        }
        let per_host = self.per_host.or_else(|| per_host(entries, total))?;
        let device = |rank: usize| {
            let first = rank - rank % per_host;
            let host_name = entries
                .range(first..first.saturating_add(per_host))
                .find_map(|(_, entry)| entry.host.clone());
            Device { host: rank / per_host, host_name, number: None, group: 0 }
        };
        Some((0..total).map(device).collect())
    }
}

/// The one number of consecutive ranks on each host that agrees with the hosts and devices listed.
fn per_host(entries: &BTreeMap<usize, Entry>, total: usize) -> Option<usize> {
    let neighbours = || entries.iter().zip(entries.iter().skip(1));
    let mut sizes: Vec<usize> =
        (1..=total.min(MAX_PER_HOST)).filter(|&size| total.is_multiple_of(size)).collect();
    sizes.retain(|size| neighbours().all(|(a, b)| (a.0 / size == b.0 / size) == (a.1.host == b.1.host)));
    if sizes.len() > 1 {
        sizes.retain(|size| entries.iter().all(|(rank, entry)| entry.number == Some(rank % size)));
    }
    if let [only] = sizes[..] { Some(only).filter(|_| !entries.is_empty()) } else { None }
}
