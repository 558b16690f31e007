//! The output of `ibnetdiscover`: a record for each switch and adapter, with a line for each cabled port.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Adapter, Fabric, Host, Port, Rate, Trunk, check_switches, natural, some_of};
use crate::base::hostlist::{self, MAX_HOSTS};
use crate::base::{Error, Result, commonest, is_plain, quoted, tally};

/// Mb/s of data on one lane.
const GENERATIONS: [(&str, u64); 9] = [
    ("SDR", 2_000),
    ("DDR", 4_000),
    ("QDR", 8_000),
    ("FDR10", 10_000),
    ("FDR", 13_640),
    ("EDR", 25_000),
    ("HDR", 50_000),
    ("NDR", 100_000),
    ("XDR", 200_000),
];
/// What stands in an adapter's description until its host has a name of its own.
const STOCK_NAMES: [&str; 12] = [
    "localhost",
    "(none)",
    "ubuntu",
    "debian",
    "centos",
    "rocky",
    "fedora",
    "linux",
    "mellanox",
    "nvidia",
    "qlogic",
    "intel",
];
const MAX_PORTS_PER_HOST: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Switch,
    Adapter,
    Router,
}

struct Device<'a> {
    id: &'a str,
    kind: Kind,
    description: &'a str,
    has_record: bool,
}

/// A device's place in the list, and the number of its port.
type End = (usize, u32);

#[derive(Default)]
struct Listing<'a> {
    devices: Vec<Device<'a>>,
    places: FxHashMap<&'a str, usize>,
    /// The lower end comes first, so that a cable's two lines give one entry.
    cables: BTreeMap<[End; 2], Option<Rate>>,
}

/// The kind and id of a line such as `Switch 65 "S-guid" # "description"`.
fn heading(line: &str) -> Option<(Kind, &str)> {
    let mut words = line.split_whitespace();
    let kind = match words.next()? {
        "Switch" => Kind::Switch,
        "Ca" | "Hca" => Kind::Adapter,
        "Rt" => Kind::Router,
        _ => return None,
    };
    words.next()?.parse::<u32>().ok()?;
    words.next()?.starts_with('"').then_some((kind, line.split('"').nth(1)?))
}

pub(super) fn begins_record(line: &str) -> bool {
    heading(line).is_some()
}

/// The quoted text of a line's comment, and what follows it.
fn comment(line: &str) -> (&str, &str) {
    let comment = line.split_once('#').map_or("", |(_, comment)| comment);
    comment.split_once('"').and_then(|(_, rest)| rest.rsplit_once('"')).unwrap_or(("", comment))
}

fn port_number(text: &str) -> Option<u32> {
    text.trim_start().strip_prefix('[')?.split_once(']')?.0.parse().ok()
}

fn rate(word: &str) -> Option<Rate> {
    let (lanes, name) = word.split_once(['x', 'X'])?;
    let lanes = lanes.parse().ok().filter(|lanes| [1, 2, 4, 8, 12].contains(lanes))?;
    let &(generation, per_lane) = GENERATIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some(Rate { mbit_per_s: per_lane * u64::from(lanes), lanes, generation })
}

pub(super) fn read(text: &str) -> Result<Fabric> {
    let (mut listing, mut current) = (Listing::default(), None);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if let Some((kind, id)) = heading(line) {
            let place = listing.mention(id, comment(line).0);
            (listing.devices[place].kind, listing.devices[place].has_record) = (kind, true);
            current = Some(place);
        } else if line.contains("guid=") {
            current = None;
        } else if let Some(port) = port_number(line) {
            let fault = |fault: &str| Error::input(format!("line {number}: {fault}; was it copied whole?"));
            let device = current.ok_or_else(|| fault("a port has no `Switch` or `Ca` line above it"))?;
            listing.add_cable((device, port), line).ok_or_else(|| fault("a port names no peer and port"))?;
        }
    }
    listing.into_fabric()
}

impl<'a> Listing<'a> {
    fn mention(&mut self, id: &'a str, description: &'a str) -> usize {
        let place = *self.places.entry(id).or_insert(self.devices.len());
        if place == self.devices.len() {
            let kind = match id.split_once('-') {
                Some(("S", _)) => Kind::Switch,
                Some(("R", _)) => Kind::Router,
                _ => Kind::Adapter,
            };
            self.devices.push(Device { id, kind, description, has_record: false });
        } else if self.devices[place].description.is_empty() {
            self.devices[place].description = description;
        }
        place
    }

    fn add_cable(&mut self, near: End, line: &'a str) -> Option<()> {
        let (id, rest) = line.split_once('"')?.1.split_once('"')?;
        let (description, figures) = comment(rest);
        let far = (self.mention(id, description), port_number(rest)?);
        let known = self.cables.entry([near.min(far), near.max(far)]).or_default();
        *known = known.iter().copied().chain(figures.split_whitespace().find_map(rate)).min();
        Some(())
    }

    fn into_fabric(self) -> Result<Fabric> {
        let mut fabric = Fabric { source: "ibnetdiscover", ..Fabric::default() };
        let mut switches: Vec<(String, usize)> = self.switch_names();
        check_switches(switches.len())?;
        switches.sort_by(|a, b| natural(&a.0, &b.0));
        let places: FxHashMap<usize, usize> = switches.iter().map(|switch| switch.1).zip(0..).collect();
        fabric.switches = switches.into_iter().map(|(name, _)| name).collect();
        let usual = commonest(self.cables.values().flatten().copied()).ok_or_else(|| {
            Error::input("it has no cable with a rate such as `4xNDR`; keep the comments that end its lines")
        })?;
        let (mut hosts, mut unknown) = (BTreeMap::<&str, Vec<_>>::new(), Vec::new());
        for (&[a, b], rate) in &self.cables {
            let rate = rate.unwrap_or(usual);
            let (leaf, (adapter, port)) = match (places.get(&a.0), places.get(&b.0)) {
                (Some(&a), Some(&b)) => {
                    fabric.trunks.extend((a != b).then_some(Trunk { ends: [a, b], rate: Some(rate) }));
                    continue;
                }
                (Some(&leaf), None) => (leaf, b),
                (None, Some(&leaf)) => (leaf, a),
                (None, None) => continue,
            };
            let Device { id, kind, description, .. } = self.devices[adapter];
            // An aggregation node is the switch's own SHARP engine.
            if kind == Kind::Adapter && !description.contains("Aggregation Node") {
                match host_and_adapter(description) {
                    Some((host, name)) => hosts.entry(host).or_default().push((name, id, port, leaf, rate)),
                    None => unknown.push(quoted(description)),
                }
            }
        }
        if hosts.len() > MAX_HOSTS || hosts.values().any(|ports| ports.len() > MAX_PORTS_PER_HOST) {
            let limits = format!("{MAX_HOSTS} hosts with {MAX_PORTS_PER_HOST} ports each");
            return Err(Error::input(format!("it is over the limit of {limits}")));
        }
        let mut doubled = Vec::new();
        for (name, mut ports) in hosts {
            ports.sort_by(|a, b| natural(a.0, b.0).then(a.cmp(b)));
            if ports
                .windows(2)
                .any(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1 && is_plain(pair[0].0))
            {
                doubled.push(name.to_owned());
            }
            let names = adapter_names(ports.iter().map(|port| port.0));
            let ports = names
                .zip(&ports)
                .map(|(name, &(.., leaf, rate))| Port { leaf, adapter: Some(Adapter { name, rate }) });
            fabric.hosts.push(Host { name: name.to_owned(), ports: ports.collect(), block: None });
        }
        fabric.warnings = self.warnings(&unknown, &doubled, usual);
        if fabric.hosts.is_empty() {
            let why = fabric.warnings.first().map_or("no adapter is cabled to a switch", String::as_str);
            return Err(Error::input(format!("it names no host: {why}")));
        }
        Ok(fabric)
    }

    fn warnings(&self, unknown: &[String], doubled: &[String], usual: Rate) -> Vec<String> {
        let mut warnings = Vec::new();
        if !unknown.is_empty() {
            let texts: Vec<String> = tally(unknown.iter().cloned()).into_keys().collect();
            warnings.push(format!(
                "adapters whose hosts can't be told are left out, {} in all, described as {}; \
                 rdma-ndd on a host puts its name there",
                unknown.len(),
                some_of(&texts)
            ));
        }
        if !doubled.is_empty() {
            let hosts = some_of(doubled);
            warnings.push(format!(
                "two adapters have one description, so several hosts may be counted as one: {hosts}"
            ));
        }
        let unrated = self.cables.values().filter(|rate| rate.is_none()).count();
        if unrated > 0 {
            warnings.push(format!("cables without a known rate are taken as {usual}, {unrated} in all"));
        }
        let absent = self.devices.iter().filter(|device| !device.has_record).count();
        if absent > 0 {
            warnings.push(format!(
                "cables lead to devices that have no record, {absent} in all; was it copied whole?"
            ));
        }
        warnings
    }

    /// The name in a description such as `MF0;leaf01:MQM9700/U1`, or the id where that is no name of its own.
    fn switch_names(&self) -> Vec<(String, usize)> {
        let given = |device: &Device<'a>| {
            let text = device.description.trim();
            text.split_once(';').map_or(text, |(_, rest)| rest.split(':').next().unwrap_or(rest))
        };
        let switches = || self.devices.iter().zip(0..).filter(|(device, _)| device.kind == Kind::Switch);
        let uses = tally(switches().map(|(device, _)| given(device)));
        let name = |device: &Device<'a>| match given(device) {
            name if is_plain(name) && uses[name] == 1 => name.to_owned(),
            _ => device.id.to_owned(),
        };
        switches().map(|(device, place)| (name(device), place)).collect()
    }
}

/// The two words of a description such as `node01 mlx5_0`, unless it is a factory's or an installer's.
fn host_and_adapter(description: &str) -> Option<(&str, &str)> {
    let mut words = description.split_whitespace();
    let host = words.next().filter(|host| hostlist::is_name(host))?;
    let label = host.split('.').next().unwrap_or(host).to_lowercase();
    let is_stock = STOCK_NAMES.contains(&label.as_str())
        || ["mlx4_", "mlx5_", "hca-", "connectx"].iter().any(|start| label.starts_with(start))
        || (host.starts_with("MT") && description.contains("Mellanox"));
    (!is_stock).then(|| (host, words.next().unwrap_or_default()))
}

/// A name of its own for each port of one host. An adapter's second port is `NAME.2`.
fn adapter_names<'a>(given: impl Iterator<Item = &'a str>) -> impl Iterator<Item = String> {
    let mut taken = FxHashSet::default();
    given.enumerate().map(move |(place, given)| {
        let first = if is_plain(given) { given.to_owned() } else { format!("nic{place}") };
        let mut names = std::iter::once(first.clone()).chain((2..).map(|port| format!("{first}.{port}")));
        names.find(|name| taken.insert(name.clone())).unwrap_or_default()
    })
}
