//! The inside of a node.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::Short;
use super::kind::{Kind, Port};
use super::roster::Roster;
use crate::base::{Bandwidth, DeviceId, Micros, quoted};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::Scalar;
use crate::formats::topology::identity::{HardwareEntry, List, NicEntry, reducing};
use crate::formats::topology::limits::{MAX_THREAD_BLOCKS, count, declared};
use crate::formats::topology::wiring::{Cable, Wiring};
use crate::model::{DeviceNames, Guess};

/// The `node` table, or an entry of `kinds`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a node with `gpus` and `links`")]
pub(super) struct Node {
    name: Option<String>,
    nodes: Option<List>,
    hosts: Option<List>,
    pub machine: Option<String>,
    gpus: Option<Scalar<usize>>,
    gpu_model: Option<String>,
    cpu_vendor: Option<String>,
    devices: Option<Vec<Scalar<usize>>>,
    max_thread_blocks: Option<Scalar<usize>>,
    switches: Option<Vec<String>>,
    reducing_switches: Option<Vec<String>>,
    links: Option<Vec<Bundle>>,
    nics: Option<Vec<NicEntry>>,
    guessed: Option<Vec<Guess>>,
}

/// Equal links: from each of some devices to each of some others, or between listed pairs of GPUs.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "links with `from`, `to`, `bandwidth` and `latency`")]
struct Bundle {
    from: Option<String>,
    to: Option<String>,
    pairs: Option<Vec<[Scalar<usize>; 2]>>,
    bandwidth: Scalar<Bandwidth>,
    latency: Scalar<Micros>,
    duplex: Option<bool>,
    class: Option<String>,
    count: Option<Scalar<usize>>,
}

impl Node {
    pub fn lone_gpu() -> Self {
        Self { gpus: Some(Scalar(1)), ..Self::default() }
    }

    /// The nodes that an entry of `kinds` claims.
    pub fn members(&self, roster: &Roster) -> Checked<Vec<usize>> {
        let unclaimed = || BadValue::new("", "say which nodes are of this kind, with `nodes` or `hosts`");
        roster.select(self.hosts.as_ref(), self.nodes.as_ref())?.ok_or_else(unclaimed)
    }

    /// As the `node` table.
    pub fn base_kind(&self) -> Checked<Kind> {
        match [("nodes", &self.nodes), ("hosts", &self.hosts)].into_iter().find(|key| key.1.is_some()) {
            Some((key, _)) => Err(BadValue::new(key, "belongs at the top of the file, or in `kinds`")),
            None => self.kind(None),
        }
    }

    /// One that states neither `machine` nor `gpus` starts from `base`.
    pub fn kind(&self, base: Option<&Self>) -> Checked<Kind> {
        let node = self.completed(base)?;
        let gpus = node.gpus.ok_or_else(|| BadValue::new("", "the key `gpus` is missing; add it"))?.0;
        let switches = node.switches.unwrap_or_default();
        let names = declared(gpus, &switches)?;
        let mut wiring = Wiring::default();
        for (index, bundle) in node.links.iter().flatten().enumerate() {
            bundle.wire(&names, &mut wiring).map_err(|bad| bad.under(format_args!("links[{index}]")))?;
        }
        let Self { name, gpu_model, cpu_vendor, devices, .. } = node;
        let nics = node.nics.unwrap_or_default();
        if let Some(index) = nics.iter().position(|nic| !nic.to.is_empty()) {
            return Err(BadValue::new(
                format!("nics[{index}].to"),
                "the fabric says where a NIC leads; remove it",
            ));
        }
        let guessed = node.guessed.unwrap_or_default();
        let hardware =
            HardwareEntry { name, gpu_model, cpu_vendor, devices, guessed, nics }.build(gpus, &names)?;
        let blocks = node.max_thread_blocks.map(|n| count("max_thread_blocks", n.0, MAX_THREAD_BLOCKS));
        Ok(Kind {
            gpus,
            links: wiring.into_links(),
            reducing: reducing(&node.reducing_switches.unwrap_or_default(), gpus, &names)?,
            max_thread_blocks: blocks.transpose()?,
            ports: hardware.ports.iter().map(|port| Port { sender: port.at, receiver: port.at }).collect(),
            nics: hardware.kind.nics.clone(),
            identity: hardware.kind,
            switches,
        })
    }

    fn completed(&self, base: Option<&Self>) -> Checked<Self> {
        let start = match (&self.machine, base) {
            (Some(name), _) => Self::of_machine(name).map_err(|bad| bad.under("machine"))?,
            (None, Some(base)) if self.gpus.is_none() => Self { name: None, ..base.completed(None)? },
            _ => return Ok(self.clone()),
        };
        let own = self.clone();
        // Switches that are replaced take their abilities with them.
        let is_kept = |name: &String| own.switches.as_ref().is_none_or(|switches| switches.contains(name));
        let reducing = start.reducing_switches.map(|names| names.into_iter().filter(is_kept).collect());
        Ok(Self {
            name: own.name.or(start.name),
            gpus: own.gpus.or(start.gpus),
            gpu_model: own.gpu_model.or(start.gpu_model),
            cpu_vendor: own.cpu_vendor.or(start.cpu_vendor),
            devices: own.devices.or(start.devices),
            max_thread_blocks: own.max_thread_blocks.or(start.max_thread_blocks),
            switches: own.switches.or(start.switches),
            reducing_switches: own.reducing_switches.or(reducing),
            links: own.links.or(start.links),
            nics: own.nics.or(start.nics),
            guessed: own.guessed.or(start.guessed),
            ..Self::default()
        })
    }

    /// A built-in's node, with its NICs spelled out.
    fn of_machine(name: &str) -> Checked<Self> {
        let short = Short::machine(name)?;
        let node = short.node.clone().unwrap_or_else(Self::lone_gpu).completed(None)?;
        let (title, kind) = (short.name.clone(), short.sole_kind()?);
        if kind.ports.iter().any(|port| port.sender != port.receiver) {
            let fault =
                format!("{} sends and receives at different devices; copy its --source", quoted(name));
            return Err(BadValue::new("", fault));
        }
        let nics = kind.nics.iter().zip(&kind.ports).map(|(nic, port)| NicEntry {
            name: nic.name.clone(),
            number: Some(Scalar(nic.number)),
            at: match port.sender.index().checked_sub(kind.gpus) {
                None => format!("gpu{}", port.sender.index()),
                Some(switch) => kind.switches[switch].clone(),
            },
            bandwidth: nic.bandwidth.map(Scalar),
            rail: Some(Scalar(nic.rail)),
            to: Vec::new(),
        });
        let max_thread_blocks = kind.max_thread_blocks.map(Scalar);
        Ok(Self { name: title, nics: Some(nics.collect()), max_thread_blocks, ..node })
    }
}

impl Bundle {
    fn wire(&self, names: &DeviceNames, wiring: &mut Wiring) -> Checked<()> {
        let duplex = self.duplex.unwrap_or(true);
        let cable = Cable { duplex, ..Cable::new(self.bandwidth, self.latency, self.class.as_deref())? }
            .counted(self.count)?;
        let ends = match (&self.from, &self.to, &self.pairs) {
            (Some(from), Some(to), None) => {
                let from = names.select(from).map_err(|error| BadValue::new("from", error))?;
                let to = names.select(to).map_err(|error| BadValue::new("to", error))?;
                each_with_each(&from, &to, duplex)?
            }
            (None, None, Some(pairs)) => {
                let gpu = |rank: Scalar<usize>| {
                    names.find(&format!("gpu{}", rank.0)).map_err(|error| BadValue::new("pairs", error))
                };
                pairs.iter().map(|&[from, to]| Ok((gpu(from)?, gpu(to)?))).collect::<Checked<_>>()?
            }
            _ => return Err(BadValue::new("", "give either `from` and `to`, or `pairs`")),
        };
        ends.into_iter().try_for_each(|(from, to)| wiring.connect(from, to, &cable))
    }
}

/// Where the two sets overlap, a duplex link joins each pair once.
fn each_with_each(from: &[DeviceId], to: &[DeviceId], duplex: bool) -> Checked<Vec<(DeviceId, DeviceId)>> {
    Wiring::check_room(from.len().saturating_mul(to.len()))?;
    if from == to && from.len() == 1 {
        return Ok(vec![(from[0], to[0])]);
    }
    let mut joined = FxHashSet::default();
    let pairs = from.iter().flat_map(|&from| to.iter().map(move |&to| (from, to)));
    Ok(pairs.filter(|&(a, b)| a != b && (!duplex || joined.insert((a.min(b), a.max(b))))).collect())
}
