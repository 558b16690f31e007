//! Slurm's `topology.conf`, and what `scontrol show topology` prints of it.

use std::collections::BTreeSet;

use petgraph::algo::toposort;
use petgraph::graph::DiGraph;
use rustc_hash::FxHashMap;

use super::{Fabric, Host, Port, Trunk, check_switches, some_of};
use crate::base::hostlist::{self, MAX_HOSTS};
use crate::base::{Error, Result, quoted, suggestion};

pub(super) const INCLUDE: &str =
    "`Include` is not followed; give the included file, or the output of `scontrol show topology`";
/// Over all of a file's lists.
const MAX_NAMES: usize = 1 << 20;
const KEYS: [&str; 8] =
    ["SwitchName", "BlockName", "Nodes", "Switches", "LinkSpeed", "Level", "BlockIndex", "BlockSize"];
/// Lines that begin so are hints to the scheduler.
const HINTS: [&str; 3] = ["BlockSizes", "BlockLevels", "AggregatedBlock"];

/// A switch or a block.
struct Record {
    line: usize,
    name: String,
    is_block: bool,
    hosts: Vec<String>,
    children: Vec<String>,
}

fn begins_with(line: &str, keys: &[&str]) -> bool {
    line.split_once('=').is_some_and(|(key, _)| keys.iter().any(|k| k.eq_ignore_ascii_case(key.trim())))
}

pub(super) fn begins_record(line: &str) -> bool {
    begins_with(line, &KEYS[..2])
}

pub(super) fn read(text: &str) -> Result<Fabric> {
    let (mut records, mut skipped, mut names) = (Vec::new(), Vec::new(), 0);
    for (number, line) in statements(text) {
        let at_line = |error: Error| error.at(format_args!("line {number}"));
        if begins_record(&line) {
            let Some(record) = Record::parse(number, &line).map_err(at_line)? else { continue };
            names += record.hosts.len() + record.children.len();
            if names > MAX_NAMES {
                return Err(Error::input(format!("its lists hold over {MAX_NAMES} names, the limit")));
            }
            records.push(record);
            check_switches(records.len())?;
        } else if line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("include")) {
            return Err(at_line(Error::input(INCLUDE)));
        } else if begins_with(&line, &KEYS) {
            let fault = "it names no switch or block; to continue the line above, end that with `\\`";
            return Err(at_line(Error::input(fault)));
        } else if !begins_with(&line, &HINTS) {
            skipped.push(format!("{number} ({})", quoted(&line)));
        }
    }
    let mut fabric = join(records)?;
    if !skipped.is_empty() {
        fabric.warnings.push(format!("skipped lines that name no switch or block: {}", some_of(&skipped)));
    }
    Ok(fabric)
}

/// The lines that say something, with their numbers: comments are cut, and continued lines joined.
fn statements(text: &str) -> impl Iterator<Item = (usize, String)> {
    let mut lines = (1..).zip(text.lines().map(|line| line.split('#').next().unwrap_or(line).trim_end()));
    let joined = std::iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let mut line = first.trim_start().to_owned();
        while line.ends_with('\\') {
            line.pop();
            line += lines.next().map_or("", |(_, next)| next);
        }
        Some((number, line))
    });
    joined.filter(|(_, line)| !line.is_empty())
}

/// A line's values by key. A value runs up to the word before the next `=`.
fn values(line: &str) -> Result<FxHashMap<&'static str, &str>> {
    let mut values = FxHashMap::default();
    let mut parts = line.split('=').map(str::trim).peekable();
    let mut key = parts.next().unwrap_or_default();
    while let Some(part) = parts.next() {
        let (value, next) = match parts.peek() {
            Some(_) => part.rsplit_once(char::is_whitespace).unwrap_or(("", part)),
            None => (part, ""),
        };
        let known = KEYS.into_iter().chain(HINTS).find(|known| known.eq_ignore_ascii_case(key));
        let known = known
            .ok_or_else(|| Error::input(format!("unknown key {}; {}", quoted(key), suggestion(key, KEYS))))?;
        if values.insert(known, value.trim().trim_matches('"')).is_some() {
            return Err(Error::input(format!("`{known}` is given twice")));
        }
        key = next;
    }
    Ok(values)
}

impl Record {
    /// `None` for a union of blocks, which scontrol lists after the blocks themselves.
    fn parse(line: usize, text: &str) -> Result<Option<Self>> {
        let values = values(text)?;
        let get = |key| values.get(key).copied().filter(|value| !["", "(null)"].contains(value));
        let is_block = values.contains_key("BlockName");
        let name = get(if is_block { "BlockName" } else { "SwitchName" }).unwrap_or_default();
        if get("BlockIndex").is_some() && name.contains([',', '[']) {
            return Ok(None);
        }
        if !hostlist::is_name(name) {
            return Err(Error::input(format!("{} is not a name; give it one word", quoted(name))));
        }
        let (hosts, children) = match (get("Nodes"), get("Switches")) {
            (_, Some(_)) if is_block => return Err(Error::input("a block has `Nodes`, not `Switches`")),
            // scontrol repeats all the hosts below a higher switch.
            (_, Some(children)) if get("Level").is_some() => ("", children),
            (Some(_), Some(_)) => return Err(Error::input("a switch has `Nodes` or `Switches`, not both")),
            (hosts, children) => (hosts.unwrap_or_default(), children.unwrap_or_default()),
        };
        let (hosts, children) = (hostlist::expand(hosts)?, hostlist::expand(children)?);
        Ok(Some(Self { line, name: name.to_owned(), is_block, hosts, children }))
    }

    fn fault(&self, fault: String) -> Error {
        Error::input(fault).at(format_args!("line {}", self.line))
    }
}

/// Blocks are the leaves, unless there is a tree as well.
fn join(records: Vec<Record>) -> Result<Fabric> {
    let (blocks, tree): (Vec<&Record>, Vec<&Record>) = records.iter().partition(|record| record.is_block);
    let switches = if tree.is_empty() { &blocks } else { &tree };
    let mut hosts = FxHashMap::<&str, Host>::default();
    for (leaf, record) in switches.iter().enumerate() {
        for name in &record.hosts {
            let host = hosts.entry(name).or_insert_with(|| Host { name: name.clone(), ..Host::default() });
            if host.ports.last().is_none_or(|port| port.leaf != leaf) {
                host.ports.push(Port { leaf, adapter: None });
            }
        }
    }
    for (block, record) in blocks.iter().enumerate() {
        for name in &record.hosts {
            let earlier = hosts.get_mut(name.as_str()).and_then(|host| host.block.replace(block));
            if let Some(other) = earlier.filter(|&other| other != block) {
                let (host, other) = (quoted(name), quoted(&blocks[other].name));
                return Err(record.fault(format!("the host {host} is in the block {other} already")));
            }
        }
    }
    match hosts.len() {
        0 => return Err(Error::input("it lists no hosts; a leaf or a block has them in `Nodes=`")),
        1..=MAX_HOSTS => {}
        _ => return Err(Error::input(format!("it has over {MAX_HOSTS} hosts, the limit"))),
    }
    let names = |records: &[&Record]| records.iter().map(|record| record.name.clone()).collect();
    Ok(Fabric {
        source: if tree.is_empty() { "Slurm's blocks" } else { "Slurm's tree" },
        trunks: trunks(switches)?,
        switches: names(switches),
        blocks: names(&blocks),
        hosts: hosts.into_values().collect(),
        warnings: Vec::new(),
    })
}

fn trunks(switches: &[&Record]) -> Result<Vec<Trunk>> {
    let mut places = FxHashMap::default();
    for (place, record) in switches.iter().enumerate() {
        if let Some(first) = places.insert(record.name.as_str(), place) {
            let (name, first) = (quoted(&record.name), switches[first].line);
            return Err(record.fault(format!("{name} is defined on line {first} already")));
        }
    }
    let mut edges = BTreeSet::new();
    for (parent, record) in switches.iter().enumerate() {
        for name in &record.children {
            let child = places.get(name.as_str()).ok_or_else(|| {
                let hint = suggestion(name, switches.iter().map(|record| record.name.as_str()));
                record.fault(format!("no line defines the switch {}; {hint}", quoted(name)))
            })?;
            edges.insert((*child, parent));
        }
    }
    if let Err(cycle) = toposort(&DiGraph::<(), (), usize>::from_edges(&edges), None) {
        let record = switches[cycle.node_id().index()];
        return Err(record.fault(format!("the switch {} is below itself", quoted(&record.name))));
    }
    Ok(edges.into_iter().map(|(child, parent)| Trunk { ends: [child, parent], rate: None }).collect())
}
