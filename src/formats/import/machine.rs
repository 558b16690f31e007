//! What a file says about one machine, before anything is assumed.

use std::collections::BTreeMap;

use super::Model;
use crate::base::Bandwidth;

pub(super) const MAX_GPUS: usize = 256;
pub(super) const MAX_DEVICES: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct Machine {
    pub source: &'static str,
    pub gpus: Vec<Gpu>,
    pub nics: Vec<Nic>,
    pub links: Links,
    /// The model, if the text names it, and otherwise the family that it shows.
    pub model: Option<&'static Model>,
    pub family: Option<&'static Model>,
    /// By PCIe switch, the rate of its uplink.
    pub uplinks: Vec<Option<Bandwidth>>,
    pub between_sockets: Option<Bandwidth>,
    pub is_intel: bool,
    pub read: Vec<String>,
    pub warnings: Vec<String>,
}

/// Where a device hangs on PCIe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Seat {
    pub socket: usize,
    pub switch: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Gpu {
    pub seat: Seat,
    pub pcie: Option<Bandwidth>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Nic {
    pub name: String,
    pub seat: Seat,
    pub pcie: Option<Bandwidth>,
    pub speed: Option<Bandwidth>,
    /// The GPUs that share a PCIe switch or, failing that, a socket with it.
    pub nearest: Vec<usize>,
}

/// NVLink or xGMI.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Links {
    /// The file has no place for them.
    #[default]
    Unstated,
    /// Each pair, lower GPU first, with its count. The file doesn't say whether a switch is between them.
    Matrix(Vec<(usize, usize, usize)>),
    Direct(Vec<(usize, usize, usize)>),
    /// Each switch's GPUs, with each one's count.
    Switched(Vec<Vec<(usize, usize)>>),
    /// Each GPU has this many, to peers that the file doesn't name.
    Loose(usize),
}

pub(super) fn grouped<K: Ord, V>(entries: impl Iterator<Item = (K, V)>) -> BTreeMap<K, Vec<V>> {
    let mut groups = BTreeMap::<K, Vec<V>>::new();
    entries.for_each(|(key, value)| groups.entry(key).or_default().push(value));
    groups
}

/// Each pair of GPUs, the lower first.
pub(super) fn pairs(gpus: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..gpus).flat_map(move |a| (a + 1..gpus).map(move |b| (a, b)))
}
