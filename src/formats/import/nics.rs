//! Settling which of a machine's NICs are on the training fabric, and how fast each is.

use std::cmp::Reverse;

use super::machine::{MAX_DEVICES, Machine, Nic, Seat, mode};
use super::nvidia_smi;
use super::settle::{Hints, Node};
use crate::base::{Bandwidth, Error, Result, grouped, runs, tally};

/// In MB/s. A port slower than this is for management.
const SLOWEST_NIC: u64 = 1250;

/// In whole MB/s. NICs of unknown speed are all alike.
fn speed(nic: &Nic) -> u64 {
    nic.speed.map_or(SLOWEST_NIC, |speed| speed.0.ceil() as u64)
}

#[derive(Default)]
struct Choice {
    kept: Vec<Nic>,
    /// As good as those kept, but more than the machine's pattern has at their place.
    surplus: Vec<Nic>,
    others: Vec<Nic>,
    usual: Option<Bandwidth>,
}

/// Leaves the NICs of the fabric, each with its speed, in the order of their GPUs.
pub(super) fn settle(node: &mut Node, hints: &Hints) -> Result<()> {
    let machine = &mut node.machine;
    let listed = std::mem::take(&mut machine.nics);
    for nic in &listed {
        let speed = nic.speed.map_or_else(String::new, |speed| format!(" at {}", speed.in_gigabits()));
        let ranks: Vec<usize> = nic.nearest.iter().map(|gpu| machine.first_rank + gpu).collect();
        let near =
            if ranks.is_empty() { "near no GPU".to_owned() } else { format!("nearest GPU {}", runs(&ranks)) };
        machine.read.push(format!("{}{speed}: {near}", nic.label()));
    }
    let has_names = !listed.is_empty() && machine.source == nvidia_smi::SOURCE;
    let Choice { mut kept, mut surplus, mut others, usual } = choose(machine, listed);
    node.nic_speed = hints.nic_speed.or(usual);
    if hints.nodes > 1 && node.nic_speed.is_none() {
        let or = if has_names { ", or add the output of `ibstat` to the file" } else { "" };
        return Err(Error::input(format!(
            "it doesn't say how fast the network between the nodes is; give the rate of one NIC, as in --nic 200Gb/s{or}"
        )));
    }
    if hints.nics > Some(MAX_DEVICES) {
        return Err(Error::input(format!("--nics is over the limit of {MAX_DEVICES} for one machine")));
    }
    let gpus = machine.gpus.len();
    let gpus_per_nic = if node.model.name.starts_with("MI3") { 1 } else { 2 };
    let is_amd_tool = ["rocm", "amd"].iter().any(|tool| machine.source.starts_with(tool));
    let default = if is_amd_tool { gpus.div_ceil(gpus_per_nic) } else { 1 };
    let wanted = hints.nics.unwrap_or(if kept.is_empty() { default } else { kept.len() }).max(1);
    if hints.nics.is_some() && wanted == kept.len() + surplus.len() + others.len() {
        kept.append(&mut others);
        kept.append(&mut surplus);
    } else if wanted > kept.len() && wanted <= kept.len() + surplus.len() {
        kept.extend(surplus.drain(..wanted - kept.len()));
    }
    kept.sort_by_key(|nic| (nic.nearest.first().copied().unwrap_or(gpus), nic.card));
    let mut leave_out = |why: &str, nics: &[Nic]| {
        let names: Vec<String> = nics.iter().map(Nic::label).collect();
        machine.assumed.extend((!nics.is_empty()).then(|| format!("left out{why}: {}", names.join(", "))));
    };
    leave_out(" as storage or management ports", &others);
    leave_out(", since the file can't tell which of a GPU's NICs is on the fabric", &surplus);
    let Some(rate) = node.nic_speed else {
        machine.warn_of_damage(super::health::missing_nics(machine, &kept));
        return Ok(());
    };
    if wanted < kept.len() {
        let (all, mut places) = (kept.len(), 0..);
        let is_chosen = |place: usize| (0..wanted).any(|index| index * all / wanted == place);
        let unused: Vec<Nic> = kept.extract_if(.., |_| !places.next().is_some_and(is_chosen)).collect();
        leave_out(&format!(", to spread the {wanted} of --nics evenly"), &unused);
    } else if wanted > kept.len() {
        let line = format!("{wanted} NICs per node, spread evenly over the GPUs; --nics N settles it");
        machine.assumed.push(line);
        let nic = |index: usize| {
            let gpu = index * gpus / wanted;
            Nic { card: gpu, seat: machine.gpus[gpu].seat, ..Nic::default() }
        };
        kept = (0..wanted).map(nic).collect();
    } else if hints.nics.is_none() {
        machine.warn_of_damage(super::health::missing_nics(machine, &kept));
    }
    if kept.iter().any(|nic| nic.speed.is_none()) {
        machine.assumed.push(format!("every NIC is up and runs at {}", rate.in_gigabits()));
    }
    for nic in &mut kept {
        // --nic takes the place of the usual rate, and doesn't mend a slow NIC.
        let is_own = |own: &Bandwidth| {
            hints.nic_speed.is_none() || (own.0 < rate.0 && usual.is_some_and(|usual| own.0 < usual.0))
        };
        nic.speed = Some(nic.speed.filter(is_own).unwrap_or(rate));
    }
    machine.nics = kept;
    Ok(())
}

/// The NICs nearest the GPUs, at the rate that most of their bandwidth has. A slower one is kept where it
/// fills a gap in the pattern of the others, since it is then a fabric NIC in poor health.
fn choose(machine: &Machine, listed: Vec<Nic>) -> Choice {
    let is_beside = |seat: Seat| seat.switch.is_some() && !machine.gpus_at(seat).is_empty();
    let nearness = |nic: &Nic| (is_beside(nic.seat), !nic.nearest.is_empty());
    let fastest = listed.iter().map(speed).max().unwrap_or(0);
    let best = listed.iter().filter(|nic| speed(nic) >= SLOWEST_NIC.max(fastest / 2)).map(nearness).max();
    let (near, others): (Vec<Nic>, Vec<Nic>) =
        listed.into_iter().partition(|nic| Some(nearness(nic)) == best);
    let by_speed = grouped(near.iter().map(|nic| (speed(nic), nic)));
    let Some((&usual, peers)) = by_speed.iter().max_by_key(|(speed, nics)| **speed * nics.len() as u64)
    else {
        return Choice { others, ..Choice::default() };
    };
    let mut choice = Choice { others, usual: peers[0].speed, ..Choice::default() };
    let driver = |nic: &Nic| nic.name.chars().take_while(|c| c.is_alphabetic()).collect::<String>();
    let (usual_driver, cards) = (driver(peers[0]), peers.iter().map(|nic| nic.card).collect::<Vec<_>>());
    let counts = tally(peers.iter().map(|nic| nic.seat));
    for (seat, mut nics) in grouped(near.iter().map(|nic| (nic.seat, nic.clone()))) {
        nics.sort_by_key(|nic| (speed(nic) != usual, Reverse(speed(nic)), !cards.contains(&nic.card)));
        let (gpus, healthy) = (machine.gpus_at(seat).len(), counts.get(&seat).copied().unwrap_or(0));
        let alike = || counts.iter().filter(|(other, _)| machine.gpus_at(**other).len() == gpus);
        let elsewhere = || alike().filter(|(other, _)| **other != seat).map(|(_, count)| *count);
        let limit = match choice.usual {
            _ if is_beside(seat) => mode(alike().map(|(_, count)| *count)).unwrap_or(0).max(gpus),
            Some(_) => usize::MAX,
            None => machine.gpus.len(),
        };
        let pattern =
            mode(elsewhere()).unwrap_or(0).max(if healthy >= 3 && healthy + 1 == gpus { gpus } else { 0 });
        let is_pattern_clear = healthy > 0 || elsewhere().count() > 1;
        for (place, nic) in nics.into_iter().enumerate() {
            let is_plausible = is_pattern_clear || (is_beside(seat) && 2 * speed(&nic) >= usual);
            let fills_a_gap = place < pattern && is_plausible && driver(&nic) == usual_driver;
            match speed(&nic) >= usual {
                true if place < limit => choice.kept.push(nic),
                true => choice.surplus.push(nic),
                false if fills_a_gap => choice.kept.push(nic),
                false => choice.others.push(nic),
            }
        }
    }
    choice.others.sort_by_key(|nic| nic.number);
    choice
}
