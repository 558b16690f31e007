//! Filling in what the file leaves open, and saying so.

use strum::VariantArray;

use super::machine::{Links, Machine, Pcie, counts_of};
use super::{Model, health, links, nccl_xml, nics};
use crate::base::{Bandwidth, Error, Result, grouped, runs, variant};
use crate::model::Guess;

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
    /// The name of a card that is not among the models.
    pub other_model: Option<String>,
    pub multiprocessors: Option<usize>,
    /// Of one NVLink or xGMI link.
    pub link_rate: Option<Bandwidth>,
    pub pcie: Option<Pcie>,
    pub between_sockets: Option<Bandwidth>,
    pub nic_speed: Option<Bandwidth>,
    pub nics: Option<usize>,
    pub wiring: Option<Wiring>,
    /// Whether the switches between the nodes come from a fabric's file.
    pub has_fabric: bool,
}

/// A machine whose links are direct or switched, and whose NICs are those on the fabric.
pub(super) struct Node {
    pub machine: Machine,
    /// With the user's figures in place of its own.
    pub model: Model,
    /// Whether the user or the file named it.
    pub is_model_known: bool,
    /// The rate of a healthy NIC.
    pub nic_speed: Option<Bandwidth>,
}

/// The hosts of one dump share a fabric, whose rate is that of the fastest.
pub(super) fn settle_all(machines: Vec<Machine>, hints: &Hints) -> Result<Vec<Node>> {
    let mut nodes = machines.into_iter().map(|machine| settle(machine, hints)).collect::<Result<Vec<_>>>()?;
    let fastest = nodes.iter().filter_map(|node| node.nic_speed).max_by(|a, b| a.0.total_cmp(&b.0));
    for node in &mut nodes {
        node.nic_speed = fastest;
        let damage = health::damage(node, hints);
        node.machine.warn_of_damage(damage);
    }
    Ok(nodes)
}

fn settle(mut machine: Machine, hints: &Hints) -> Result<Node> {
    // Such as the L20A, a board whose name is nearly a card's.
    let has_links = match &machine.links {
        Links::Matrix(bonds) | Links::Direct(bonds) => !bonds.is_empty(),
        links => *links != Links::Unstated,
    };
    machine.model = machine.model.filter(|model| model.ports > 0 || !has_links);
    if let Some(model) =
        hints.model.filter(|model| model.ports == 0 && has_links && hints.link_rate.is_none())
    {
        let name = model.name;
        machine
            .warnings
            .push(format!("the file shows links between GPUs, which the {name} lacks; check --gpu"));
    }
    let known = hints.model.or(machine.model.filter(|_| hints.other_model.is_none()));
    let mut model = *match known.or(machine.family) {
        Some(model) => model,
        None if machine.links == Links::Unstated && hints.other_model.is_none() => {
            return Err(Error::input(
                "it lists PCI devices only, and says nothing of NVLink; name the GPU with --gpu, as in --gpu A100",
            ));
        }
        None => guess_model(&machine),
    };
    let shown = machine.model.or(machine.family.filter(|_| machine.source == nccl_xml::SOURCE));
    let what = shown.map_or_else(String::new, |model| format!(": {}", model.name));
    let host = machine.host.as_ref().map_or_else(String::new, |host| format!(" on {host}"));
    machine.read.insert(0, format!("{} GPUs{host}{what}", machine.gpus.len()));
    if let Some((given, shown)) = hints.model.zip(shown).filter(|(given, shown)| given.sm != shown.sm) {
        let (given, shown) = (given.name, shown.name);
        machine.assumed.push(format!("the {given} of --gpu, though the file shows: {shown}"));
    }
    let blocks = hints.multiprocessors.or(machine.compute_units.filter(|_| hints.model.is_none()));
    model.blocks = blocks.unwrap_or(model.blocks);
    model.per_link = hints.link_rate.map_or(model.per_link, Bandwidth::gb_per_s);
    model.pcie = hints.pcie.map_or(model.pcie, |link| link.rate().gb_per_s());
    let Model { name, blocks: count, .. } = model;
    machine.assumed.extend(match (known, blocks) {
        (None, None) => Some(format!(
            "the figures of a typical {name}, with {count} thread blocks; --gpu MODEL settles it"
        )),
        (None, Some(_)) => Some(format!("the link figures of a typical {name}; --gpu MODEL settles it")),
        (Some(_), None) => Some(format!(
            "{count} thread blocks, one for each multiprocessor of the {name}; --sms N settles it"
        )),
        (Some(_), Some(_)) => None,
    });
    let mut node = Node { machine, model, is_model_known: known.is_some(), nic_speed: None };
    links::settle(&mut node, hints)?;
    let seats = grouped(node.machine.gpus.iter().map(|gpu| gpu.seat).zip(node.machine.first_rank..));
    let groups: Vec<String> = seats.values().map(|gpus| format!("{{{}}}", runs(gpus))).collect();
    node.machine.read.push(format!("GPUs by PCIe switch or socket: {}", groups.join(" ")));
    nics::settle(&mut node, hints)?;
    if node.machine.nics.iter().any(|nic| nic.is_staged) {
        let Machine { guessed, warnings, assumed, .. } = &mut node.machine;
        guessed.push(Guess::GpuDirect);
        match hints.nodes > 1 {
            true => warnings.push(
                "it shows gdr=0, so traffic between nodes is staged through host memory; predictions assume \
                 GPUDirect RDMA, and are likely too fast"
                    .to_owned(),
            ),
            false => assumed.push("GPUDirect RDMA to any other node, though the file shows gdr=0".to_owned()),
        }
    }
    Ok(node)
}

/// From the NVLinks of the GPU that has the most.
fn guess_model(machine: &Machine) -> &'static Model {
    let Links::Matrix(bonds) = &machine.links else { return Model::of_compute_capability(80) };
    let gpus = machine.gpus.len();
    let best = (0..gpus).max_by_key(|&gpu| counts_of(bonds, gpu).sum::<usize>()).unwrap_or(0);
    let own = || counts_of(bonds, best);
    let ports = if own().sum::<usize>() > 18 { own().max() } else { Some(own().sum()) };
    Model::of_compute_capability(match ports.unwrap_or(0) {
        13.. => 90,
        1..=6 if gpus > 2 && own().count() > 1 => 70,
        4 => 86,
        _ => 80,
    })
}
