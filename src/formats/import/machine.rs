//! What a file says about one machine, before anything is assumed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Model;
use crate::base::{Bandwidth, Error, Result, commonest, quoted, runs};
use crate::model::{Guess, NetworkKind};

pub(super) const MAX_GPUS: usize = 256;
pub(super) const MAX_DEVICES: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct Machine {
    pub source: &'static str,
    pub host: Option<String>,
    /// In a dump of several hosts: the rank of its first GPU, and the most switch links of any host's GPU.
    pub first_rank: usize,
    pub peer_links: usize,
    /// In rank order.
    pub gpus: Vec<Gpu>,
    pub nics: Vec<Nic>,
    pub links: Links,
    /// The model, if the text names it, and otherwise the family that it shows.
    pub model: Option<&'static Model>,
    pub family: Option<&'static Model>,
    /// The text names GPUs of several models.
    pub is_mixed: bool,
    pub compute_units: Option<usize>,
    /// By PCIe switch, its uplink.
    pub uplinks: BTreeMap<usize, Pcie>,
    pub between_sockets: Option<Bandwidth>,
    pub cpu_vendor: Option<&'static str>,
    pub read: Vec<String>,
    pub assumed: Vec<String>,
    pub warnings: Vec<String>,
    pub guessed: Vec<Guess>,
    pub is_damaged: bool,
}

impl Machine {
    pub fn warn_of_damage(&mut self, warnings: impl IntoIterator<Item = String>) {
        for warning in warnings {
            self.warnings.push(warning);
            self.is_damaged = true;
        }
    }

    /// As in `GPU 5` or `GPUs 2-3`, by rank.
    pub fn gpu_names(&self, gpus: &[usize]) -> String {
        let ranks: Vec<usize> = gpus.iter().map(|gpu| self.first_rank + gpu).collect();
        let devices: Vec<usize> = gpus.iter().map(|&gpu| self.gpus[gpu].device).collect();
        let devices = if devices == ranks { String::new() } else { format!(" (device {})", runs(&devices)) };
        format!("GPU{} {}{devices}", if gpus.len() == 1 { "" } else { "s" }, runs(&ranks))
    }

    pub fn gpus_at(&self, seat: Seat) -> Vec<usize> {
        (0..self.gpus.len()).filter(|&gpu| self.gpus[gpu].seat == seat).collect()
    }
}

/// A PCIe link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pcie {
    pub generation: u32,
    pub lanes: u32,
}

impl Pcie {
    /// As NCCL rates it: 3 GB/s on 16 lanes of the first generation, doubling with each.
    pub fn rate(self) -> Bandwidth {
        Bandwidth::from_gb_per_s(1.5 * f64::from(1 << self.generation) * f64::from(self.lanes) / 16.0)
    }

    /// For comparing rates exactly.
    pub(super) fn weight(self) -> u64 {
        u64::from(self.lanes) << self.generation
    }
}

impl std::fmt::Display for Pcie {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "PCIe {} x{} ({})", self.generation, self.lanes, self.rate())
    }
}

impl std::str::FromStr for Pcie {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = text.to_lowercase().replace(' ', "").replace("pcie", "").replace("gen", "");
        let (generation, lanes) = plain.split_once('x').unwrap_or((&plain, "16"));
        match (generation.trim_end_matches(".0").parse(), lanes.parse()) {
            (Ok(generation @ 1..=7), Ok(lanes @ (1 | 2 | 4 | 8 | 16))) => Ok(Self { generation, lanes }),
            _ => Err(Error::input(format!(
                "{} is no PCIe link; give a generation of 1 to 7 and up to 16 lanes, as in 5x16",
                quoted(text)
            ))),
        }
    }
}

/// Where a device hangs on PCIe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Seat {
    pub socket: usize,
    pub switch: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Gpu {
    pub device: usize,
    pub seat: Seat,
    pub pcie: Option<Pcie>,
    /// Its link to a Grace CPU, which takes the place of PCIe.
    pub c2c: Option<Bandwidth>,
}

/// One network port.
#[derive(Clone, Debug, Default)]
pub(super) struct Nic {
    /// Empty for one that the file doesn't list.
    pub name: String,
    pub number: Option<usize>,
    /// Ports with the same `card` share a slot.
    pub card: usize,
    pub seat: Seat,
    pub pcie: Option<Pcie>,
    pub speed: Option<Bandwidth>,
    pub network: Option<NetworkKind>,
    /// The GPUs that share a PCIe switch or, failing that, a socket with it.
    pub nearest: Vec<usize>,
    /// Whether its traffic goes through host memory, for want of GPUDirect.
    pub is_staged: bool,
}

impl Nic {
    /// As in `NIC3 (mlx5_3)`.
    pub fn label(&self) -> String {
        match self.number.map(|number| format!("NIC{number}")) {
            Some(number) if number != self.name => format!("{number} ({})", self.name),
            _ => self.name.clone(),
        }
    }
}

/// Two GPUs, the lower first, and the number of links between them.
pub(super) type Bond = (usize, usize, usize);

/// NVLink or xGMI.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Links {
    /// The file has no place for them.
    #[default]
    Unstated,
    /// The file doesn't say whether a switch is between each pair.
    Matrix(Vec<Bond>),
    Direct(Vec<Bond>),
    /// Each switch's GPUs, with each one's count.
    Switched(Vec<Vec<(usize, usize)>>),
    /// Each GPU has this many, to peers that the file doesn't name.
    Loose(usize),
}

/// The counts of the bonds of `gpu`.
pub(super) fn counts_of(bonds: &[Bond], gpu: usize) -> impl Iterator<Item = usize> {
    bonds.iter().filter(move |bond| bond.0 == gpu || bond.1 == gpu).map(|bond| bond.2)
}

/// The most frequent value, and the least of those that tie.
pub(super) fn mode<K: Ord>(values: impl Iterator<Item = K>) -> Option<K> {
    commonest(values.map(Reverse)).map(|value| value.0)
}

/// Each pair of GPUs, the lower first.
pub(super) fn pairs(gpus: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..gpus).flat_map(move |a| (a + 1..gpus).map(move |b| (a, b)))
}
