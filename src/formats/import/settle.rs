//! Filling in what the file leaves open, and saying so.

use std::collections::BTreeMap;

use petgraph::unionfind::UnionFind;
use strum::VariantArray;

use super::Model;
use super::machine::{Links, Machine, Nic, grouped, pairs};
use crate::base::{Bandwidth, Error, Result, runs, variant};

/// A port this slow is for management.
const SLOWEST_NIC: Bandwidth = Bandwidth(1250.0);
const CUBE_MESH: [[(usize, usize); 8]; 2] = [
    [(0, 2), (0, 3), (1, 2), (1, 5), (3, 7), (4, 6), (4, 7), (5, 6)],
    [(0, 1), (0, 4), (1, 3), (2, 3), (2, 6), (4, 5), (5, 7), (6, 7)],
];

/// How NVLinks are wired, where the file doesn't say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Wiring {
    Switch,
    Direct,
    Pairs,
    None,
}

impl std::str::FromStr for Wiring {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        variant("NVLink wiring", text, Self::VARIANTS, &[])
    }
}

/// What the user adds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hints {
    pub name: String,
    pub nodes: usize,
    pub model: Option<&'static Model>,
    pub nic_speed: Option<Bandwidth>,
    pub nics: Option<usize>,
    pub wiring: Option<Wiring>,
}

/// A machine whose links are direct or switched, and whose NICs are those on the fabric.
pub(super) struct Node {
    pub machine: Machine,
    pub model: &'static Model,
    pub nic_speed: Option<Bandwidth>,
    pub assumed: Vec<String>,
}

pub(super) fn settle(mut machine: Machine, hints: &Hints) -> Result<Node> {
    let mut assumed = Vec::new();
    let known = hints.model.or(machine.model);
    let model = match known.or(machine.family) {
        Some(model) => model,
        None if machine.links == Links::Unstated => {
            return Err(Error::input(
                "it lists PCI devices only, and says nothing of NVLink; name the GPU with --gpu, as in --gpu A100",
            ));
        }
        None => guess_model(&machine.links, machine.gpus.len()),
    };
    let shown = machine.model.or(machine.family.filter(|_| machine.source.contains("XML")));
    let what = shown.map_or_else(String::new, |model| format!(": {}", model.name));
    machine.read.insert(0, format!("{} GPUs{what}", machine.gpus.len()));
    if known.is_none() {
        let Model { name, blocks, .. } = model;
        assumed.push(format!(
            "the figures of a typical {name}, with {blocks} thread blocks; --gpu MODEL settles it"
        ));
    }
    let mut node = Node { machine, model, nic_speed: None, assumed };
    node.settle_links(hints.wiring, known.is_some());
    node.describe_links();
    node.settle_nics(hints)?;
    node.assumed.push("the latencies, which are TE-CCL's, and the runtime's usual costs".to_owned());
    Ok(node)
}

fn guess_model(links: &Links, gpus: usize) -> &'static Model {
    let Links::Matrix(pairs) = links else { return Model::of_compute_capability(80) };
    let first = || pairs.iter().filter(|pair| pair.0 == 0).map(|pair| pair.2);
    let ports = if first().sum::<usize>() > 18 { first().max() } else { Some(first().sum()) };
    Model::of_compute_capability(match ports.unwrap_or(0) {
        13.. => 90,
        1..=6 if gpus > 2 && first().count() > 1 => 70,
        4 => 86,
        _ => 80,
    })
}

impl Node {
    fn settle_links(&mut self, wiring: Option<Wiring>, is_model_known: bool) {
        let (gpus, ports) = (self.machine.gpus.len(), self.model.ports);
        let wired = |wiring, count: usize| match wiring {
            _ if count == 0 || gpus == 1 => Links::Direct(Vec::new()),
            Wiring::Switch => Links::Switched(vec![(0..gpus).map(|gpu| (gpu, count)).collect()]),
            Wiring::Pairs => Links::Direct((1..gpus).step_by(2).map(|odd| (odd - 1, odd, count)).collect()),
            Wiring::Direct if gpus == 8 && count == 6 => Links::Direct(
                (1..).zip(CUBE_MESH).flat_map(|(n, pairs)| pairs.map(|(a, b)| (a, b, n))).collect(),
            ),
            Wiring::Direct => {
                Links::Direct(pairs(gpus).map(|(a, b)| (a, b, (count / (gpus - 1)).max(1))).collect())
            }
            Wiring::None => Links::Direct(Vec::new()),
        };
        self.machine.links = match (std::mem::take(&mut self.machine.links), wiring) {
            (_, Some(Wiring::None)) => Links::Direct(Vec::new()),
            (Links::Matrix(pairs), _) => {
                self.switch_or_direct(pairs, wiring, if is_model_known { ports } else { 18 })
            }
            (Links::Loose(count), Some(wiring)) => wired(wiring, count),
            (Links::Loose(count), None) => {
                self.machine.warnings.push(format!(
                    "each GPU lists {count} NVLinks to itself, so their peers can't be told and they are left out; \
                     --nvlink pairs, direct or switch settles it"
                ));
                Links::Direct(Vec::new())
            }
            (Links::Unstated, Some(wiring)) => wired(wiring, ports),
            (Links::Unstated, None) => {
                let usual = match gpus {
                    _ if ports <= 4 || self.model.name.ends_with("PCIe") => Wiring::None,
                    _ if self.model.is_amd() || gpus <= 4 || (ports == 6 && gpus == 8) => Wiring::Direct,
                    _ => Wiring::Switch,
                };
                self.assumed.push(format!(
                    "the NVLink wiring usual for {gpus} {} ({usual}); --nvlink settles it",
                    self.model.name
                ));
                wired(usual, ports)
            }
            (stated, _) => stated,
        };
    }

    /// Behind a switch, each cell is a GPU's whole port count. In a mesh the cells add up to it.
    fn switch_or_direct(
        &mut self,
        pairs: Vec<(usize, usize, usize)>,
        wiring: Option<Wiring>,
        ports: usize,
    ) -> Links {
        let mut sets = UnionFind::new(self.machine.gpus.len());
        for pair in &pairs {
            sets.union(pair.0, pair.1);
        }
        let mut islands = grouped((0..self.machine.gpus.len()).map(|gpu| (sets.find(gpu), gpu)));
        islands.retain(|_, gpus| gpus.len() > 1);
        let Some(&(_, _, count)) = pairs.first() else { return Links::Direct(pairs) };
        let all_pairs: usize = islands.values().map(|gpus| gpus.len() * (gpus.len() - 1) / 2).sum();
        let is_uniform = pairs.len() == all_pairs && pairs.iter().all(|pair| pair.2 == count);
        let largest = islands.values().map(Vec::len).max().unwrap_or(0);
        let is_switched = is_uniform
            && largest > 2
            && wiring.map_or(count * (largest - 1) > ports, |wiring| wiring == Wiring::Switch);
        if is_uniform && !is_switched && wiring.is_none() {
            self.assumed.push(match largest {
                2 => "direct NVLinks: between two GPUs a switch can't be told, and makes no difference".to_owned(),
                _ => format!("a direct mesh, since {} x NV{count} fits a GPU's ports; for a slice of a switch board give --nvlink switch", largest - 1),
            });
        }
        let island = |gpus: Vec<usize>| gpus.into_iter().map(|gpu| (gpu, count)).collect();
        if is_switched {
            Links::Switched(islands.into_values().map(island).collect())
        } else {
            Links::Direct(pairs)
        }
    }

    fn describe_links(&mut self) {
        let kind = if self.model.is_amd() { "xGMI" } else { "NVLink" };
        let line = match &self.machine.links {
            Links::Switched(islands) => {
                let gpus =
                    |island: &Vec<(usize, usize)>| runs(&island.iter().map(|gpu| gpu.0).collect::<Vec<_>>());
                let (gpus, links) = (islands.iter().map(gpus).collect::<Vec<_>>(), islands[0][0].1);
                format!("NVSwitch on GPUs {}, with {links} links per GPU", gpus.join(" and on "))
            }
            Links::Direct(pairs) if !pairs.is_empty() => {
                let (count, gpu) = (pairs.len(), pairs[0].0);
                let own = || pairs.iter().filter(|pair| [pair.0, pair.1].contains(&gpu));
                let (links, peers) = (own().map(|pair| pair.2).sum::<usize>(), own().count());
                format!("direct {kind} between {count} pairs; GPU {gpu} has {links} links to {peers} peers")
            }
            _ => format!("no {kind}: the GPUs talk over PCIe"),
        };
        self.machine.read.push(line);
        if self.machine.links != Links::Direct(Vec::new()) {
            self.assumed.push(format!(
                "{} GB/s per {kind} link, which is what the runtime itself counts on",
                self.model.per_link
            ));
        }
        if self.model.name == "MI250" {
            self.assumed.push(
                "one link per pair of dies; real pairs have 1, 2 or 4, so edit the file to match".to_owned(),
            );
        }
        let switches = grouped(self.machine.gpus.iter().map(|gpu| gpu.seat).zip(0..));
        let groups: Vec<String> = switches.values().map(|gpus| format!("{{{}}}", runs(gpus))).collect();
        self.machine.read.push(format!("GPUs by PCIe switch or socket: {}", groups.join(" ")));
    }

    fn settle_nics(&mut self, hints: &Hints) -> Result<()> {
        let listed = std::mem::take(&mut self.machine.nics);
        for nic in &listed {
            let speed =
                nic.speed.map_or_else(String::new, |speed| format!(" at {} Gb/s", speed.gb_per_s() * 8.0));
            let near = if nic.nearest.is_empty() {
                "near no GPU".to_owned()
            } else {
                format!("nearest GPU {}", runs(&nic.nearest))
            };
            self.machine.read.push(format!("{}{speed}: {near}", nic.name));
        }
        let mut nics = self.on_the_fabric(listed, hints);
        self.nic_speed = hints.nic_speed.or(nics.first().and_then(|nic| nic.speed));
        if hints.nodes > 1 && self.nic_speed.is_none() {
            return Err(Error::input(
                "it doesn't say how fast the network is; give the rate of one NIC, as in --nic 200Gb/s",
            ));
        }
        let gpus = &self.machine.gpus;
        let gpus_per_nic = if self.model.name == "MI300" { 1 } else { 2 };
        let usual =
            if self.machine.source.starts_with("rocm") { gpus.len().div_ceil(gpus_per_nic) } else { 1 };
        let wanted = hints.nics.or(nics.is_empty().then_some(usual)).filter(|&count| count != nics.len());
        if let Some(count) = wanted.filter(|_| self.nic_speed.is_some()) {
            let count = count.clamp(1, gpus.len());
            self.assumed
                .push(format!("{count} NICs per node, spread evenly over the GPUs; --nics N settles it"));
            let seat = |index: usize| gpus[index * gpus.len() / count].seat;
            let nic = |index| Nic { name: format!("NIC {index}"), seat: seat(index), ..Nic::default() };
            nics = (0..count).map(nic).collect();
        }
        self.assumed.push(String::from(match self.nic_speed {
            Some(_) => "one switch between the nodes, which never blocks",
            None => "a single node; --nodes N with --nic RATE describes a cluster",
        }));
        self.machine.nics = if self.nic_speed.is_some() { nics } else { Vec::new() };
        Ok(())
    }

    /// The fastest NICs; of those, the ones beside a GPU; and of those, no more than one for each GPU there.
    fn on_the_fabric(&mut self, listed: Vec<Nic>, hints: &Hints) -> Vec<Nic> {
        let fastest =
            listed.iter().filter_map(|nic| nic.speed).map(|speed| speed.0).fold(SLOWEST_NIC.0, f64::max);
        let (mut nics, mut left_out): (Vec<Nic>, Vec<Nic>) =
            listed.into_iter().partition(|nic| nic.speed.is_none_or(|speed| speed.0 >= fastest));
        let beside = |nic: &Nic| {
            self.machine.gpus.iter().filter(|gpu| gpu.seat.switch.is_some() && gpu.seat == nic.seat).count()
        };
        let rank = |nic: &Nic| (beside(nic) > 0, !nic.nearest.is_empty());
        let best = nics.iter().map(rank).max();
        left_out.extend(nics.extract_if(.., |nic| Some(rank(nic)) != best));
        if !left_out.is_empty() {
            let names: Vec<&str> = left_out.iter().map(|nic| nic.name.as_str()).collect();
            self.assumed.push(format!("left out as storage or management ports: {}", names.join(", ")));
        }
        let mut counts = BTreeMap::new();
        let is_surplus = |nic: &mut Nic| {
            let count = counts.entry(nic.seat).and_modify(|count| *count += 1).or_insert(1);
            hints.nics.is_none()
                && *count > if beside(nic) > 0 { beside(nic) } else { self.machine.gpus.len() }
        };
        let surplus: Vec<String> = nics.extract_if(.., is_surplus).map(|nic| nic.name).collect();
        if !surplus.is_empty() {
            self.assumed.push(format!(
                "left out, since the file can't tell which of a GPU's NICs is on the fabric: {}",
                surplus.join(", ")
            ));
        }
        nics
    }
}
