//! Seating the adapters that `ibnetdiscover` found in their machines, of which it knows nothing.

use std::collections::{BTreeMap, BTreeSet};

use toml_edit::{InlineTable, Value};

use super::{Host, Machine, Notes, Rate, some_of};
use crate::base::{commonest, grouped, tally};

/// A host is held against only this many of the commonest sets of adapters.
const MAX_PATTERNS: usize = 16;

/// An adapter as a NIC of its machine.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Seated<'a> {
    /// The place of the machine's NIC where it sits.
    seat: usize,
    name: &'a str,
    rate: Rate,
    rail: usize,
}

impl Seated<'_> {
    pub fn entry(&self, machine: &Machine) -> InlineTable {
        let own = &machine.nics[self.seat];
        let is_same = own.get("name").and_then(Value::as_str) == Some(self.name);
        let mut nic = InlineTable::from_iter([("name", self.name)]);
        for key in ["number", "at"].into_iter().filter(|&key| is_same || key == "at") {
            nic.extend(own.get(key).map(|value| (key, value.clone())));
        }
        nic.insert("bandwidth", self.rate.bandwidth().in_gigabits().into());
        nic.insert("rail", (self.rail as i64).into());
        nic
    }
}

/// The hosts with only the adapters that their machines train over, each with its seat.
pub(super) struct Seating<'a> {
    /// By node: an adapter's place among its host's ports, and its seat.
    seats: Vec<Vec<(usize, usize)>>,
    hosts: &'a [&'a Host],
}

impl<'a> Seating<'a> {
    /// `machines` has each node's machine, and none of them is without NICs.
    pub fn new(hosts: &'a [&'a Host], machines: &[&Machine], notes: &mut Notes) -> Self {
        let names =
            |host: &&'a Host| host.adapters().map(|(adapter, _)| adapter.name.as_str()).collect::<Vec<_>>();
        let mut patterns: Vec<(Vec<&str>, usize)> = tally(hosts.iter().map(names)).into_iter().collect();
        patterns.sort_by_key(|(pattern, count)| std::cmp::Reverse((*count, pattern.len())));
        patterns.truncate(MAX_PATTERNS);
        let (mut seats, mut remarks) = (Vec::new(), BTreeMap::<String, Vec<String>>::new());
        for (host, machine) in hosts.iter().zip(machines) {
            let own = names(host);
            // A host that lacks an adapter has the others where its whole peers have them.
            let whole =
                patterns.iter().map(|(pattern, _)| pattern).filter(|all| own.iter().all(|n| all.contains(n)));
            let whole = whole.min_by_key(|all| all.len() != machine.nics.len()).unwrap_or(&own);
            let (by_name, remark) = seats_of(whole, machine);
            let mut seated: Vec<(usize, usize)> =
                own.iter().enumerate().filter_map(|(port, name)| Some((port, *by_name.get(name)?))).collect();
            if seated.is_empty() {
                seated = (0..own.len()).map(|port| (port, port * machine.nics.len() / own.len())).collect();
            }
            seats.push(seated);
            remark.into_iter().for_each(|remark| remarks.entry(remark).or_default().push(host.name.clone()));
        }
        for (remark, names) in remarks {
            let scope =
                if names.len() < hosts.len() { format!(" ({})", some_of(&names)) } else { String::new() };
            notes.assumed.push(remark + &scope);
        }
        let seating = Self { seats, hosts };
        seating.warn(machines, notes);
        seating
    }

    /// By node, the leaves of its seated adapters.
    pub fn leaves(&self) -> Vec<Vec<usize>> {
        let leaves = |(host, seats): (&&Host, &Vec<(usize, usize)>)| {
            seats.iter().map(|&(port, _)| host.ports[port].leaf).collect()
        };
        self.hosts.iter().zip(&self.seats).map(leaves).collect()
    }

    /// Each leaf's rail: the lowest number that no leaf has with which it shares a host.
    pub fn rails(&self) -> BTreeMap<usize, usize> {
        let leaves = self.leaves();
        let mut beside = BTreeMap::<usize, BTreeSet<usize>>::new();
        for of_host in leaves.iter().collect::<BTreeSet<_>>() {
            of_host.iter().for_each(|&leaf| beside.entry(leaf).or_default().extend(of_host));
        }
        let mut rails = BTreeMap::new();
        // Whole hosts come first, so that a missing adapter doesn't shift the numbers.
        let mut order: Vec<&Vec<usize>> = leaves.iter().collect();
        order.sort_by_key(|of_host| std::cmp::Reverse(of_host.len()));
        for &leaf in order.into_iter().flatten() {
            if !rails.contains_key(&leaf) {
                let taken: BTreeSet<usize> =
                    beside[&leaf].iter().filter_map(|other| rails.get(other).copied()).collect();
                rails.insert(leaf, (0..).find(|rail| !taken.contains(rail)).unwrap_or(0));
            }
        }
        rails
    }

    pub fn nics(&self, node: usize, rails: &BTreeMap<usize, usize>) -> Vec<Seated<'a>> {
        let seated = self.seats[node].iter().filter_map(|&(port, seat)| {
            let port = &self.hosts[node].ports[port];
            let adapter = port.adapter.as_ref()?;
            Some(Seated { seat, name: &adapter.name, rate: adapter.rate, rail: rails[&port.leaf] })
        });
        seated.collect()
    }

    /// Holds each host against those that are the same machine.
    fn warn(&self, machines: &[&Machine], notes: &mut Notes) {
        let peers = grouped(machines.iter().map(|&machine| std::ptr::from_ref(machine)).zip(0..));
        let adapters = |&node: &usize| {
            let host = self.hosts[node];
            self.seats[node]
                .iter()
                .filter_map(move |&(port, _)| Some((host, host.ports[port].adapter.as_ref()?)))
        };
        let (mut slow, mut short) = (Vec::new(), Vec::new());
        for nodes in peers.values().collect::<BTreeSet<_>>() {
            let Some(rate) = commonest(nodes.iter().flat_map(adapters).map(|(_, nic)| nic.rate)) else {
                continue;
            };
            let slower =
                nodes.iter().flat_map(adapters).filter(|(_, nic)| nic.rate.mbit_per_s < rate.mbit_per_s);
            slow.extend(
                slower
                    .map(|(host, nic)| format!("{}:{} at {} against {rate}", host.name, nic.name, nic.rate)),
            );
            let count = |node: usize| self.seats[node].len();
            let usual = commonest(nodes.iter().map(|&node| count(node))).unwrap_or(0);
            let fewer = nodes.iter().filter(|&&node| count(node) < usual);
            short.extend(
                fewer.map(|&node| format!("{} has {} of {usual}", self.hosts[node].name, count(node))),
            );
        }
        for (hosts, fault) in [(slow, "cables are slower"), (short, "hosts have fewer adapters")] {
            notes.warnings.extend(
                (!hosts.is_empty()).then(|| format!("{fault} than their peers: {}", some_of(&hosts))),
            );
        }
    }
}

/// The seat of each of `adapters` that is used, and what had to be assumed.
fn seats_of<'a>(adapters: &[&'a str], machine: &Machine) -> (BTreeMap<&'a str, usize>, Option<String>) {
    let (found, own) = (adapters.len(), machine.nics.len());
    let seat = |name: &str| {
        machine.nics.iter().position(|nic| nic.get("name").and_then(Value::as_str) == Some(name))
    };
    let named: BTreeMap<&str, usize> =
        adapters.iter().filter_map(|&name| Some((name, seat(name)?))).collect();
    let counts = format!("the fabric shows {found} adapters on a host and the machine has {own} NICs");
    if named.len() == found.min(own) {
        let remark = format!("{counts}: the {} that both name are used", named.len());
        return (named, (found != own).then_some(remark));
    }
    let spread = adapters.iter().enumerate().map(|(place, &name)| (name, place * own / found)).collect();
    let remark = match found == own {
        true => "a host's adapters, in the order of their names, are the machine's NICs in order".to_owned(),
        false => format!("{counts}: the fabric's are used, spread evenly over the places of the machine's"),
    };
    (spread, Some(remark))
}
