//! The switches, links and NICs of a settled node, as lines of its table.

use std::collections::BTreeSet;

use super::machine::{Links, Nic, Pcie, Seat};
use super::settle::{Hints, Node};
use crate::base::{Bandwidth, grouped, is_plain, one_line, runs};
use crate::model::Guess;

const DEFAULT_BETWEEN_SOCKETS: Bandwidth = Bandwidth::from_gb_per_s(10.0);
/// Traffic between GPUs through an Intel CPU takes 6/5 of its size.
const INTEL_OVERHEAD: f64 = 1.2;
pub(super) const HOP_LATENCY: &str = "0.35 us";
pub(super) const DIRECT_LATENCY: &str = "0.7 us";

#[derive(Default)]
pub(super) struct Inside {
    pub switches: BTreeSet<String>,
    pub nvswitches: Vec<String>,
    pub links: Vec<String>,
    pub nics: Vec<String>,
    /// The figures in them that neither the file nor the user gave.
    pub assumed: Vec<String>,
    pub guessed: BTreeSet<Guess>,
}

/// As in `gpu0-3, gpu6`.
fn gpu_list(gpus: &[usize]) -> String {
    format!("gpu{}", runs(gpus).replace(", ", ", gpu"))
}

fn between(from: &str, to: &str) -> String {
    format!(r#"from = "{from}", to = "{to}""#)
}

impl Inside {
    pub fn of(node: &Node, hints: &Hints) -> Self {
        let mut inside = Self::default();
        inside.add_fast_links(node);
        inside.add_pcie(node, hints);
        inside
    }

    fn link(&mut self, from: &str, to: &str, bandwidth: Bandwidth, class: &str) {
        self.add(&between(from, to), bandwidth, HOP_LATENCY, class, "");
    }

    fn add(&mut self, ends: &str, bandwidth: Bandwidth, latency: &str, class: &str, more: &str) {
        self.links.push(format!(
            r#"  {{ {ends}, bandwidth = "{bandwidth}", latency = "{latency}", class = "{class}"{more} }},"#
        ));
    }

    fn assume(&mut self, line: String) {
        if !self.assumed.contains(&line) {
            self.assumed.push(line);
        }
    }

    fn add_fast_links(&mut self, node: &Node) {
        let class = node.model.link_name().to_lowercase();
        let add = |inside: &mut Self, ends: &str, count: usize, latency: &str| {
            let rate = Bandwidth::from_gb_per_s(count as f64 * node.model.per_link);
            inside.add(ends, rate, latency, &class, &format!(", count = {count}"));
        };
        match &node.machine.links {
            Links::Switched(islands) => {
                for (index, island) in islands.iter().enumerate() {
                    let name =
                        if islands.len() == 1 { "nvswitch".to_owned() } else { format!("nvswitch{index}") };
                    for (count, gpus) in grouped(island.iter().map(|&(gpu, count)| (count, gpu))) {
                        add(self, &between(&gpu_list(&gpus), &name), count, HOP_LATENCY);
                    }
                    self.switches.insert(name.clone());
                    self.nvswitches.push(name);
                }
            }
            Links::Direct(bonds) => {
                let gpus = node.machine.gpus.len();
                for (count, pairs) in grouped(bonds.iter().map(|&(a, b, count)| (count, [a, b]))) {
                    let is_full = gpus > 2 && pairs.len() == gpus * (gpus - 1) / 2;
                    let ends = if is_full { between("gpu*", "gpu*") } else { format!("pairs = {pairs:?}") };
                    add(self, &ends, count, DIRECT_LATENCY);
                }
            }
            _ => {}
        }
    }

    /// The rate of a PCIe link, which is the GPU model's where the file has none.
    fn pcie_rate(&mut self, link: Option<Pcie>, node: &Node, hints: &Hints) -> Bandwidth {
        let usual = Bandwidth::from_gb_per_s(node.model.pcie);
        if link.is_none() && hints.pcie.is_none() {
            self.guessed.insert(Guess::Pcie);
            let generation = (node.model.pcie / 1.5).log2().round();
            self.assume(format!(
                "PCIe {generation} x16, at {usual}, where the file gives no rate; --pcie settles it"
            ));
        }
        link.map_or(usual, Pcie::rate)
    }

    /// Only the parts of the PCIe tree that some route needs.
    fn add_pcie(&mut self, node: &Node, hints: &Hints) {
        let machine = &node.machine;
        let gpus = machine.gpus.len();
        let joins_all = match &machine.links {
            Links::Switched(islands) => islands[0].len() == gpus,
            Links::Direct(bonds) => bonds.len() == gpus * (gpus - 1) / 2,
            _ => false,
        };
        if joins_all && machine.nics.is_empty() {
            return;
        }
        let c2c = |gpu: usize| machine.gpus[gpu].c2c.or(node.model.c2c().map(Bandwidth::from_gb_per_s));
        let has_own_nic = |seat: Seat| machine.nics.iter().any(|nic| nic.seat == seat);
        let needs_sockets = !joins_all || !machine.gpus.iter().all(|gpu| has_own_nic(gpu.seat));
        let overhead = if machine.cpu_vendor == Some("intel") && !joins_all { INTEL_OVERHEAD } else { 1.0 };
        if overhead > 1.0 {
            self.assume(
                "traffic between GPUs through an Intel CPU takes 6/5 of its size, as NCCL counts".to_owned(),
            );
        }
        let nic_seats = machine.nics.iter().map(|nic| nic.seat);
        let seats: BTreeSet<Seat> = machine.gpus.iter().map(|gpu| gpu.seat).chain(nic_seats).collect();
        let sockets: BTreeSet<usize> = seats.iter().map(|seat| seat.socket).collect();
        let cpu = |seat: Seat| format!("cpu{}", sockets.range(..seat.socket).count());
        let hub = |seat: Seat| match seat.switch {
            Some(_) => format!("pcie{}", seats.range(..seat).filter(|other| other.switch.is_some()).count()),
            None => cpu(seat),
        };
        for &seat in &seats {
            let (on_c2c, on_pcie): (Vec<usize>, Vec<usize>) =
                machine.gpus_at(seat).into_iter().partition(|&gpu| c2c(gpu).is_some());
            for (bits, gpus) in grouped(on_c2c.iter().filter_map(|&gpu| Some((c2c(gpu)?.0.to_bits(), gpu)))) {
                let rate = Bandwidth(f64::from_bits(bits));
                if machine.gpus[gpus[0]].c2c.is_none() {
                    self.assume(format!("{rate} of C2C between each GPU and its Grace CPU"));
                }
                self.link(&gpu_list(&gpus), &cpu(seat), rate, "c2c");
                self.switches.insert(cpu(seat));
            }
            // Such a GPU may have a PCIe link of its own to the switch of its NIC.
            let on_pcie = if seat.switch.is_some() { machine.gpus_at(seat) } else { on_pcie };
            let rate = |gpu: usize| {
                let link = machine.gpus[gpu].pcie.filter(|link| c2c(gpu).is_none() || link.lanes > 1);
                let rate =
                    self.pcie_rate(link, node, hints).0.min(Bandwidth::from_gb_per_s(node.model.pcie).0);
                ((rate / if seat.switch.is_some() { 1.0 } else { overhead }).to_bits(), gpu)
            };
            for (bits, gpus) in grouped(on_pcie.into_iter().map(rate)) {
                self.link(&gpu_list(&gpus), &hub(seat), Bandwidth(f64::from_bits(bits)), "pcie");
            }
            if let Some(switch) = seat.switch.filter(|_| needs_sockets) {
                let uplink = self.pcie_rate(machine.uplinks.get(&switch).copied(), node, hints);
                self.link(&hub(seat), &cpu(seat), Bandwidth(uplink.0 / overhead), "pcie");
                self.switches.insert(cpu(seat));
            }
            self.switches.insert(hub(seat));
        }
        for (index, ports) in machine.nics.chunk_by(|a, b| (a.card, a.seat) == (b.card, b.seat)).enumerate() {
            self.add_card(&format!("nic{index}"), &hub(ports[0].seat), ports, node, hints);
        }
        if needs_sockets && sockets.len() > 1 {
            let rate = hints.between_sockets.or(machine.between_sockets).unwrap_or(DEFAULT_BETWEEN_SOCKETS);
            if hints.between_sockets.is_none() {
                self.guessed.extend(machine.between_sockets.is_none().then_some(Guess::Sockets));
                let basis = if machine.between_sockets.is_some() { ", as NCCL rates this CPU" } else { "" };
                self.assume(format!(
                    "{rate} between CPU sockets or NUMA nodes{basis}; --socket-rate settles it"
                ));
            }
            self.link("cpu*", "cpu*", rate, "socket");
        }
    }

    /// A network card is a switch on its PCIe slot, and its ports leave from there.
    fn add_card(&mut self, card: &str, hub: &str, ports: &[Nic], node: &Node, hints: &Hints) {
        let speeds = || ports.iter().filter_map(|nic| nic.speed).map(|speed| speed.0);
        let is_listed = !ports[0].name.is_empty();
        let mut slot = self.pcie_rate(ports[0].pcie, node, hints);
        if ports[0].pcie.is_none() {
            // A slot that the file says nothing of is taken to be fast enough for a port.
            let needed = if is_listed { speeds().fold(0.0, f64::max) } else { speeds().sum() };
            slot = Bandwidth(slot.0.max(needed));
            if is_listed && ports.len() > 1 {
                self.assume(
                    "two NICs that are PIX only to each other are ports of one card, in one slot".to_owned(),
                );
            }
        }
        self.link(hub, card, slot, "pcie");
        self.switches.insert(card.to_owned());
        let all = &node.machine.nics;
        let has_numbers = all.iter().filter_map(|nic| nic.number).collect::<BTreeSet<_>>().len() == all.len();
        for nic in ports {
            let is_name =
                is_plain(&nic.name) && all.iter().filter(|other| other.name == nic.name).count() == 1;
            let own_speed = nic.speed.filter(|&speed| Some(speed) != node.nic_speed);
            let keys = [
                is_name.then(|| format!(r#"name = "{}""#, nic.name)),
                nic.number.filter(|_| has_numbers).map(|number| format!("number = {number}")),
                Some(format!(r#"at = "{card}""#)),
                own_speed.map(|speed| format!(r#"bandwidth = "{}""#, speed.in_gigabits())),
            ];
            let keys: Vec<String> = keys.into_iter().flatten().collect();
            let note =
                if is_name || !is_listed { String::new() } else { format!(" # {}", one_line(&nic.name)) };
            self.nics.push(format!("  {{ {} }},{note}", keys.join(", ")));
        }
    }
}
