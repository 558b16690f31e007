//! What a cluster's own tools say about its network, and the topology of a job's part of it.

mod adapters;
mod allocation;
mod assemble;
mod ibnetdiscover;
mod machine;
mod slurm;
mod summary;
mod tree;

use std::cmp::Ordering;

pub(crate) use allocation::{Allocation, host_file, host_list};
pub(crate) use assemble::Cluster;
pub(crate) use machine::Machine;
pub(crate) use summary::Summary;

use super::input::{FileKind, encoding_hint, without_escapes};
use crate::base::{Bandwidth, Bytes, Error, Result, commonest};

pub(crate) const MAX_FILE: Bytes = Bytes(64 << 20);
const MAX_SWITCHES: usize = 16_384;

/// A whole cluster's network. Switches and hosts are referred to by their place in these lists.
#[derive(Debug, Default)]
pub(crate) struct Fabric {
    pub source: &'static str,
    switches: Vec<String>,
    /// In natural order.
    hosts: Vec<Host>,
    trunks: Vec<Trunk>,
    /// Slurm's blocks.
    blocks: Vec<String>,
    pub warnings: Vec<String>,
}

#[derive(Debug, Default)]
struct Host {
    name: String,
    ports: Vec<Port>,
    block: Option<usize>,
}

/// A host's link to a leaf. Slurm doesn't say which adapter it is.
#[derive(Debug)]
struct Port {
    leaf: usize,
    adapter: Option<Adapter>,
}

#[derive(Debug)]
struct Adapter {
    name: String,
    rate: Rate,
}

/// One cable between two switches or, from Slurm, a switch and its parent.
#[derive(Debug)]
struct Trunk {
    ends: [usize; 2],
    rate: Option<Rate>,
}

/// An InfiniBand cable's rate, which prints as in `4xNDR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rate {
    mbit_per_s: u64,
    lanes: u8,
    generation: &'static str,
}

impl Rate {
    fn bandwidth(self) -> Bandwidth {
        Bandwidth(self.mbit_per_s as f64 / 8.0)
    }
}

impl std::fmt::Display for Rate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.lanes, self.generation)
    }
}

/// What an import tells its user.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    pub read: Vec<String>,
    pub assumed: Vec<String>,
    pub warnings: Vec<String>,
}

impl Fabric {
    /// Detects the format of `text`.
    pub fn read(text: &str) -> Result<Self> {
        let text = without_escapes(text);
        let fabric = if text.lines().any(ibnetdiscover::begins_record) {
            ibnetdiscover::read(&text)
        } else if text.lines().any(slurm::begins_record) {
            slurm::read(&text)
        } else {
            Err(FileKind::Fabric.other(&text).unwrap_or_else(|| Error::input(what_else(&text))))
        };
        let mut fabric = fabric.map_err(|error| error.followed_by(encoding_hint(&text)))?;
        fabric.hosts.sort_by(|a, b| natural(&a.name, &b.name));
        Ok(fabric)
    }

    /// The commonest rate of its hosts' adapters, if the file has rates.
    pub fn nic_rate(&self) -> Option<Bandwidth> {
        let rates = self.hosts.iter().flat_map(Host::adapters).map(|(adapter, _)| adapter.rate);
        commonest(rates).map(Rate::bandwidth)
    }

    fn has_cables(&self) -> bool {
        self.hosts.iter().any(|host| host.adapters().next().is_some())
    }
}

impl Host {
    /// Each with its leaf.
    fn adapters(&self) -> impl Iterator<Item = (&Adapter, usize)> {
        self.ports.iter().filter_map(|port| Some((port.adapter.as_ref()?, port.leaf)))
    }
}

fn what_else(text: &str) -> &'static str {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let has = |starts: &[&str]| lines().any(|line| starts.iter().any(|start| line.starts_with(start)));
    if lines().next().is_none() || text.contains("No topology information") {
        "it is empty or lists no switch; where Slurm knows no topology, leave --fabric out"
    } else if has(&["- topology:", "topology:", "- switch:", "- block:"]) {
        "it is Slurm's topology.yaml, which is not read; save the output of `scontrol show topology` and give that"
    } else if has(&["Include ", "include "]) {
        slurm::INCLUDE
    } else if has(&["CA ", "CA:", "SW ", "Switch:", "Switch\t:", "Switch :", "Ca\t:", "Ca :"]) {
        "it is another InfiniBand listing, such as iblinkinfo's; give the output of `ibnetdiscover`, run without flags"
    } else if has(&["ibwarn:", "ibpanic:", "ibnetdiscover:"]) {
        "it holds only the errors of ibnetdiscover, which usually has to run as root"
    } else if has(&["NodeName=", "PartitionName=", "ClusterName="]) {
        "it is slurm.conf or a list of Slurm's nodes; give topology.conf, or the output of `scontrol show topology`"
    } else {
        "no fabric was found; expected Slurm's topology.conf (`SwitchName=` or `BlockName=` lines) \
         or the output of `ibnetdiscover`. A list of hosts goes to --hosts"
    }
}

fn check_switches(count: usize) -> Result<()> {
    match count > MAX_SWITCHES {
        true => Err(Error::input(format!("it has over {MAX_SWITCHES} switches, the limit"))),
        false => Ok(()),
    }
}

/// The order in which `n9` comes before `n10`.
fn natural(a: &str, b: &str) -> Ordering {
    fn parts(name: &str) -> impl Iterator<Item = (usize, &[u8])> {
        name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(|part| {
            let digits = &part[part.iter().take_while(|&&byte| byte == b'0').count()..];
            if part[0].is_ascii_digit() { (digits.len(), digits) } else { (usize::MAX, part) }
        })
    }
    parts(a).cmp(parts(b)).then_with(|| a.cmp(b))
}

/// The first few of `items`, and how many more there are.
fn some_of(items: &[String]) -> String {
    const MAX_LISTED: usize = 6;
    match items.len().saturating_sub(MAX_LISTED) {
        0 => items.join(", "),
        more => format!("{}, and {more} more", items[..MAX_LISTED].join(", ")),
    }
}
