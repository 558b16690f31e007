//! Signs that a machine is damaged: a part that falls short of its peers or of its own model.

use super::machine::{Bond, Links, Machine, Nic, Pcie, counts_of, mode};
use super::settle::{Hints, Node};
use crate::base::grouped;

/// A slot that carries less of a NIC's rate than this holds it back.
const MIN_SLOT_SHARE: f64 = 0.9;

pub(super) fn damage(node: &Node, hints: &Hints) -> Vec<String> {
    [lost_links(node), slow_nics(node), narrow_gpus(node, hints), narrow_uplinks(&node.machine)].concat()
}

fn lost_links(node: &Node) -> Vec<String> {
    let Node { machine, model, .. } = node;
    let gpus = machine.gpus.len();
    let mut totals = vec![0; gpus];
    let usual = match &machine.links {
        Links::Switched(islands) => {
            islands.iter().flatten().for_each(|&(gpu, count)| totals[gpu] = count);
            let ports = if node.is_model_known && !model.is_card() { model.ports } else { 0 };
            totals.iter().copied().fold(ports.max(machine.peer_links), usize::max)
        }
        Links::Direct(bonds) => {
            totals = (0..gpus).map(|gpu| counts_of(bonds, gpu).sum()).collect();
            usual_total(node, bonds, &totals).unwrap_or(0)
        }
        _ => 0,
    };
    // Cards are often bridged only in part, and a display GPU never is.
    let linked = totals.iter().filter(|&&total| total > 0).count();
    let is_switched = matches!(machine.links, Links::Switched(_));
    let needs_links = !machine.is_mixed && (is_switched || 3 * linked > 2 * gpus);
    let short =
        totals.iter().copied().zip(0..).filter(|&(total, _)| total < usual && (total > 0 || needs_links));
    let (kind, check) =
        if model.is_amd() { ("xGMI link", "amd-smi xgmi") } else { ("NVLink", "nvidia-smi nvlink -s") };
    let warning = |(total, short): (usize, Vec<usize>)| {
        let (names, has) = (machine.gpu_names(&short), if short.len() == 1 { "has" } else { "have" });
        let count = if total == 0 { format!("no {kind}") } else { format!("only {total} {kind}s") };
        let peers = if short.len() == gpus && machine.peer_links < usual {
            format!("the {} has", model.name)
        } else {
            "the others have".to_owned()
        };
        format!("{names} {has} {count} where {peers} {usual}, so the machine looks damaged; check `{check}`")
    };
    grouped(short).into_iter().map(warning).collect()
}

/// The links that each GPU of a mesh should have, unless the mesh may be uneven by design.
fn usual_total(node: &Node, bonds: &[Bond], totals: &[usize]) -> Option<usize> {
    let (gpus, most) = (totals.len(), *totals.iter().max()?);
    let widest = bonds.iter().map(|bond| bond.2).max()?;
    let linked = totals.iter().filter(|&&total| total > 0).count();
    let at_widest = bonds.iter().filter(|bond| bond.2 == widest).count();
    let is_nearly_full = linked > 2 && 10 * at_widest >= 4 * linked * (linked - 1);
    // Part of a cube mesh, or of a board of MI250s, has whatever links fall inside it.
    let may_be_a_part = gpus < 8 && (widest <= 2 || node.model.is_amd());
    let whole = totals.iter().filter(|&&total| total == most).count();
    let is_regular = if node.model.is_amd() { 4 * whole >= 3 * gpus } else { 2 * whole >= gpus };
    (is_nearly_full || (is_regular && !may_be_a_part)).then_some(most)
}

/// GPUs that have fewer NICs at their PCIe switch or socket than nearly all the others.
pub(super) fn missing_nics(machine: &Machine, nics: &[Nic]) -> Option<String> {
    let gpus = machine.gpus.len();
    let is_by_switch = nics.iter().any(|nic| nic.seat.switch.is_some());
    let count = |gpu: usize| {
        let seat = machine.gpus[gpu].seat;
        nics.iter().filter(|nic| nic.seat == seat && seat.switch.is_some() == is_by_switch).count()
    };
    let most = (0..gpus).map(count).max()?;
    let usual = if is_by_switch { mode((0..gpus).map(count))? } else { most };
    let short: Vec<usize> = (0..gpus).filter(|&gpu| count(gpu) < usual).collect();
    let is_one_short = nics.len() + 1 == gpus && gpus >= 4;
    let found = count(*short.first()?);
    (is_one_short || (is_by_switch && 4 * short.len() <= gpus)).then(|| {
        format!(
            "a NIC looks missing or down at {}: {found} there, where the other GPUs have {usual}; check `ibstat`",
            machine.gpu_names(&short)
        )
    })
}

fn slow_nics(node: &Node) -> Vec<String> {
    let (nics, mut warnings) = (&node.machine.nics, Vec::new());
    for (nic, speed, usual) in nics.iter().filter_map(|nic| Some((nic, nic.speed?, node.nic_speed?))) {
        let near = match nic.nearest[..] {
            [] => String::new(),
            _ => format!(", nearest {},", node.machine.gpu_names(&nic.nearest)),
        };
        let name = format!("{}{near}", nic.label());
        if speed.0 < usual.0 {
            let (speed, usual) = (speed.in_gigabits(), usual.in_gigabits());
            warnings.push(format!(
                "{name} is slower than the other NICs: {speed} against {usual}; check its cable and `ibstat`"
            ));
        }
        let Some(link) = nic.pcie else { continue };
        let peers: Vec<Pcie> = nics.iter().filter_map(|nic| nic.pcie).collect();
        if let Some(best) = better_peer(link, &peers) {
            warnings.push(narrow(&name, link, &format!("the other NICs have {best}")));
        } else if link.rate().0 < MIN_SLOT_SHARE * speed.0 {
            warnings.push(narrow(&name, link, &format!("its port runs at {}", speed.in_gigabits())));
        }
    }
    warnings
}

/// The link that at least half of `all` have, if `link` is slower.
fn better_peer(link: Pcie, all: &[Pcie]) -> Option<Pcie> {
    let best = *all.iter().max_by_key(|link| link.weight())?;
    let peers = all.iter().filter(|other| other.weight() == best.weight()).count();
    (link.weight() < best.weight() && 2 * peers >= all.len()).then_some(best)
}

fn narrow(name: &str, link: Pcie, expected: &str) -> String {
    format!("{name} has a narrow or slow link, {link}, where {expected}; check `lspci -vv`")
}

fn narrow_gpus(node: &Node, hints: &Hints) -> Vec<String> {
    let Node { machine, model, .. } = node;
    let on_pcie =
        machine.gpus.iter().enumerate().filter(|(_, gpu)| gpu.c2c.is_none() && model.c2c().is_none());
    let links: Vec<(usize, Pcie)> = on_pcie.filter_map(|(rank, gpu)| Some((rank, gpu.pcie?))).collect();
    let all: Vec<Pcie> = links.iter().map(|link| link.1).collect();
    let groups = grouped(links.iter().map(|&(gpu, link)| ((link.generation, link.lanes), gpu)));
    let warning = |((generation, lanes), gpus): ((u32, u32), Vec<usize>)| {
        let link = Pcie { generation, lanes };
        // A host one generation older, or slots of eight lanes, are common by design.
        let is_far_below = hints.pcie.is_none() && 4.0 * link.rate().gb_per_s() <= model.pcie;
        let expected = match better_peer(link, &all) {
            Some(best) => format!("the other GPUs have {best}"),
            None => is_far_below.then(|| format!("the {} can have {} GB/s", model.name, model.pcie))?,
        };
        let each = if gpus.len() > 1 { "each of " } else { "" };
        Some(narrow(&format!("{each}{}", machine.gpu_names(&gpus)), link, &expected))
    };
    groups.into_iter().filter_map(warning).collect()
}

fn narrow_uplinks(machine: &Machine) -> Vec<String> {
    let switches =
        grouped(machine.gpus.iter().zip(0..).filter_map(|(gpu, rank)| Some((gpu.seat.switch?, rank))));
    let all: Vec<Pcie> = switches.keys().filter_map(|switch| machine.uplinks.get(switch).copied()).collect();
    let warning = |(switch, gpus): (&usize, &Vec<usize>)| {
        let link = *machine.uplinks.get(switch)?;
        let expected = format!("the other switches have {}", better_peer(link, &all)?);
        Some(narrow(&format!("the PCIe switch of {}", machine.gpu_names(gpus)), link, &expected))
    };
    switches.iter().filter_map(warning).collect()
}
