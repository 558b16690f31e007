//! Settling how a machine's NVLinks or xGMI links are wired.

use petgraph::unionfind::UnionFind;

use super::machine::{Bond, Links, counts_of, pairs};
use super::settle::{Hints, Node, Wiring};
use crate::base::{Error, Result, grouped, runs};
use crate::model::Guess;

/// The ports of a GPU whose model is unknown.
const DEFAULT_PORTS: usize = 18;
const CUBE_MESH: [[(usize, usize); 8]; 2] = [
    [(0, 2), (0, 3), (1, 2), (1, 5), (3, 7), (4, 6), (4, 7), (5, 6)],
    [(0, 1), (0, 4), (1, 3), (2, 3), (2, 6), (4, 5), (5, 7), (6, 7)],
];
pub(super) const NO_LINKS: Links = Links::Direct(Vec::new());

/// Leaves the links direct or switched.
pub(super) fn settle(node: &mut Node, hints: &Hints) -> Result<()> {
    let (gpus, model) = (node.machine.gpus.len(), node.model);
    let stated = match std::mem::take(&mut node.machine.links) {
        Links::Matrix(bonds) if bonds.is_empty() => NO_LINKS,
        stated => stated,
    };
    node.machine.links = match (stated, hints.wiring) {
        (_, Some(Wiring::None)) => NO_LINKS,
        (Links::Matrix(bonds), wiring) => switch_or_direct(node, bonds, wiring),
        (Links::Loose(count), Some(wiring)) => wired(gpus, wiring, count),
        (Links::Loose(count), None) => {
            node.machine.warnings.push(format!(
                "each GPU lists {count} NVLinks to itself, so their peers can't be told and they are left out; \
                 --nvlink pairs, direct or switch settles it"
            ));
            node.machine.guessed.push(Guess::Wiring);
            NO_LINKS
        }
        // `nvidia-smi topo -mp` leaves the NVLinks out.
        (stated, Some(wiring)) if stated == Links::Unstated || stated == NO_LINKS => {
            if model.ports == 0 {
                let name = model.name;
                node.machine
                    .warnings
                    .push(format!("--nvlink {wiring} is not used, as the {name} has no NVLink"));
            } else {
                let (ports, name) = (model.ports, model.link_name());
                node.machine.assumed.push(format!("{ports} {name} links per GPU, as the file shows none"));
            }
            wired(gpus, wiring, model.ports)
        }
        (Links::Unstated, None) if !node.is_model_known => {
            return Err(Error::input(
                "it says nothing of NVLink; give --nvlink switch, direct, pairs or none",
            ));
        }
        (Links::Unstated, None) => {
            let usual = match gpus {
                _ if model.is_card() => Wiring::None,
                _ if model.sm >= 100 => Wiring::Switch,
                _ if model.is_amd() || gpus <= 4 || (model.ports == 6 && gpus == 8) => Wiring::Direct,
                _ => Wiring::Switch,
            };
            let name = model.name;
            let line = format!("the NVLink wiring usual for {gpus} {name} ({usual}); --nvlink settles it");
            node.machine.assumed.push(line);
            node.machine.guessed.push(Guess::Wiring);
            wired(gpus, usual, model.ports)
        }
        (stated, _) => stated,
    };
    describe(node, hints);
    Ok(())
}

/// `count` links from each GPU.
fn wired(gpus: usize, wiring: Wiring, count: usize) -> Links {
    match wiring {
        _ if count == 0 || gpus == 1 => NO_LINKS,
        Wiring::Switch => Links::Switched(vec![(0..gpus).map(|gpu| (gpu, count)).collect()]),
        Wiring::Pairs => Links::Direct((1..gpus).step_by(2).map(|odd| (odd - 1, odd, count)).collect()),
        Wiring::Direct if gpus == 8 && count == 6 => {
            Links::Direct((1..).zip(CUBE_MESH).flat_map(|(n, pairs)| pairs.map(|(a, b)| (a, b, n))).collect())
        }
        Wiring::Direct => {
            Links::Direct(pairs(gpus).map(|(a, b)| (a, b, (count / (gpus - 1)).max(1))).collect())
        }
        Wiring::None => NO_LINKS,
    }
}

/// Behind a switch, each cell is the lesser of two GPUs' whole port counts. In a mesh the cells add up to it.
fn switch_or_direct(node: &mut Node, bonds: Vec<Bond>, wiring: Option<Wiring>) -> Links {
    let gpus = node.machine.gpus.len();
    let ports = if node.is_model_known { node.model.ports } else { DEFAULT_PORTS };
    let mut sets = UnionFind::new(gpus);
    for bond in &bonds {
        sets.union(bond.0, bond.1);
    }
    let mut islands: Vec<Vec<usize>> =
        grouped((0..gpus).map(|gpu| (sets.find(gpu), gpu))).into_values().collect();
    islands.retain(|gpus| gpus.len() > 1);
    let own: Vec<usize> = (0..gpus).map(|gpu| counts_of(&bonds, gpu).max().unwrap_or(0)).collect();
    let cells = grouped(bonds.iter().map(|&(a, b, count)| ((a, b), count)));
    let is_odd = |&(a, b): &(usize, usize)| {
        sets.equiv(a, b) && cells.get(&(a, b)).map(|count| count[0]) != Some(own[a].min(own[b]))
    };
    let odd = pairs(gpus).find(is_odd);
    let largest = islands.iter().map(Vec::len).max().unwrap_or(0);
    let most: usize = (0..gpus).map(|gpu| counts_of(&bonds, gpu).sum()).max().unwrap_or(0);
    let can_be_switch = largest > 2 && (odd.is_none() || most > ports.max(DEFAULT_PORTS));
    if can_be_switch && wiring.map_or(most > ports, |wiring| wiring == Wiring::Switch) {
        if let Some((a, b)) = odd {
            let pair = node.machine.gpu_names(&[a, b]);
            node.machine.warnings.push(format!(
                "{pair} show fewer NVLinks to each other than to the other GPUs, which the switch's model leaves \
                 out; check `nvidia-smi nvlink -s`"
            ));
        }
        let island = |gpus: Vec<usize>| gpus.into_iter().map(|gpu| (gpu, own[gpu])).collect();
        return Links::Switched(islands.into_iter().map(island).collect());
    }
    if odd.is_none() && wiring.is_none() {
        node.machine.assumed.push(match largest {
            2 => "direct NVLinks: between two GPUs a switch can't be told, and makes no difference".to_owned(),
            _ => format!(
                "a direct mesh, since {} x NV{} fits a GPU's ports; for a slice of a switch board give --nvlink switch",
                largest - 1,
                own.iter().max().unwrap_or(&0)
            ),
        });
    }
    Links::Direct(bonds)
}

fn describe(node: &mut Node, hints: &Hints) {
    let (machine, model, kind) = (&mut node.machine, node.model, node.model.link_name());
    let line = match &machine.links {
        Links::Switched(islands) => {
            let ranks = |island: &Vec<(usize, usize)>| {
                runs(&island.iter().map(|gpu| machine.first_rank + gpu.0).collect::<Vec<_>>())
            };
            let gpus = islands.iter().map(ranks).collect::<Vec<_>>().join(" and on ");
            let counts = || islands.iter().flatten().map(|gpu| gpu.1);
            let limit = if counts().min() == counts().max() { "" } else { "up to " };
            format!("NVSwitch on GPUs {gpus}, with {limit}{} links per GPU", counts().max().unwrap_or(0))
        }
        Links::Direct(bonds) if !bonds.is_empty() => {
            let (count, gpu) = (bonds.len(), bonds[0].0);
            let (links, peers) = (counts_of(bonds, gpu).sum::<usize>(), counts_of(bonds, gpu).count());
            if model.name == "MI250" && bonds.iter().all(|bond| bond.2 == 1) {
                let line = "one link per pair of dies; real pairs have 1, 2 or 4, so edit the file to match";
                machine.assumed.push(line.to_owned());
            }
            let gpu = machine.first_rank + gpu;
            format!("direct {kind} between {count} pairs; GPU {gpu} has {links} links to {peers} peers")
        }
        _ => format!("no {kind}: the GPUs talk over PCIe"),
    };
    machine.read.push(line);
    if machine.links != NO_LINKS && hints.link_rate.is_none() {
        machine.assumed.push(format!(
            "{} GB/s per {kind} link, which is about what collectives reach; --nvlink-rate settles it",
            model.per_link
        ));
    }
    let should_have_links = node.is_model_known && !model.is_card() && machine.gpus.len() > 1;
    if machine.links == NO_LINKS && should_have_links && hints.wiring.is_none() {
        let line = format!(
            "no {kind} at all, though the {} has it unless it is a PCIe card; if the file leaves the links out, as \
             `nvidia-smi topo -mp` does, give --nvlink switch or direct",
            model.name
        );
        // Only the file's own name for the GPU tells a board from a card.
        let is_board = machine.model.is_some_and(|model| !model.is_card()) && !machine.is_mixed;
        if is_board { &mut machine.warnings } else { &mut machine.assumed }.push(line);
    }
}
