//! A settled node as a short topology file, with comments for whoever edits it.

use std::collections::BTreeSet;

use super::machine::{Links, Seat, grouped};
use super::settle::{Hints, Node};
use crate::base::{Bandwidth, runs};
use crate::model::RuntimeCosts;

const DEFAULT_BETWEEN_SOCKETS: Bandwidth = Bandwidth::from_gb_per_s(10.0);
/// Traffic between GPUs through an Intel CPU takes 6/5 of its size.
const INTEL_OVERHEAD: f64 = 1.2;

#[derive(Default)]
struct Inside {
    switches: Vec<String>,
    /// Lines of the `links` list.
    links: Vec<String>,
}

impl Inside {
    fn link(&mut self, from: &str, to: &str, bandwidth: Bandwidth, class: &str) {
        self.add(format!(r#"from = "{from}", to = "{to}""#), bandwidth, "0.35 us", class);
    }

    fn add(&mut self, ends: String, bandwidth: Bandwidth, latency: &str, class: &str) {
        self.links.push(format!(
            r#"  {{ {ends}, bandwidth = "{bandwidth}", latency = "{latency}", class = "{class}" }},"#
        ));
    }

    fn comment(&mut self, text: &str) {
        self.links.push(format!("  # {}", one_line(text)));
    }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// As in `gpu0-3, gpu6`.
fn gpu_list(gpus: &[usize]) -> String {
    format!("gpu{}", runs(gpus).replace(", ", ", gpu"))
}

pub(super) fn toml(node: &Node, hints: &Hints) -> String {
    let mut inside = Inside::default();
    add_fast_links(node, &mut inside);
    add_pcie(node, &mut inside);
    let (source, gpus, blocks) = (node.machine.source, node.machine.gpus.len(), node.model.blocks);
    let assumed: String = node.assumed.iter().map(|line| format!("#   {}\n", one_line(line))).collect();
    let (name, nodes) = (toml::Value::from(one_line(&hints.name).trim()), hints.nodes);
    let (switches, links) = (toml::Value::from(inside.switches), inside.links.join("\n"));
    let fabric = node.nic_speed.map(|speed| speed.gb_per_s() * 8.0).map_or_else(String::new, |rate| {
        format!(
            "# For leaves and spines, add `tiers = [NODES_PER_LEAF]` and `oversubscription`.\n\
             [fabric]\nports = \"nic*\"\nbandwidth = \"{rate} Gb/s\"\nlatency = \"1.3 us\"\nclass = \"network\"\n\n"
        )
    });
    let RuntimeCosts { launch, step, .. } = RuntimeCosts::default();
    let ll128 = node.model.has_ll128() && node.machine.links != Links::Direct(Vec::new());
    format!(
        "# Imported from {source}. Bandwidths are per direction. Assumed:\n{assumed}\
         format = 1\nname = {name}\nnodes = {nodes}\nmax_thread_blocks = {blocks}\n\n\
         [node]\ngpus = {gpus}\nswitches = {switches}\nlinks = [\n{links}\n]\n\n{fabric}\
         # With this table, chunks, channels and protocol are chosen by the predicted time of the XML.\n\
         [runtime]\nlaunch = \"{launch}\"\nstep = \"{step}\"\nll128 = {ll128}\nefficiency = {{ network = 0.95 }}\n"
    )
}

fn add_fast_links(node: &Node, inside: &mut Inside) {
    let class = if node.model.is_amd() { "xgmi" } else { "nvlink" };
    let rate = |count: usize| Bandwidth::from_gb_per_s(count as f64 * node.model.per_link);
    match &node.machine.links {
        Links::Switched(islands) => {
            for (index, island) in islands.iter().enumerate() {
                let name =
                    if islands.len() == 1 { "nvswitch".to_owned() } else { format!("nvswitch{index}") };
                for (count, gpus) in grouped(island.iter().map(|&(gpu, count)| (count, gpu))) {
                    inside.comment(&format!("{count} links from each GPU"));
                    inside.link(&gpu_list(&gpus), &name, rate(count), class);
                }
                inside.switches.push(name);
            }
        }
        Links::Direct(pairs) => {
            let gpus = node.machine.gpus.len();
            for (count, pairs) in grouped(pairs.iter().map(|&(a, b, count)| (count, [a, b]))) {
                let is_full = gpus > 2 && pairs.len() == gpus * (gpus - 1) / 2;
                inside.comment(&format!("{count} per pair"));
                let ends = if is_full {
                    r#"from = "gpu*", to = "gpu*""#.into()
                } else {
                    format!("pairs = {pairs:?}")
                };
                inside.add(ends, rate(count), "0.7 us", class);
            }
        }
        _ => {}
    }
}

/// Only the parts of the PCIe tree that some route needs.
fn add_pcie(node: &Node, inside: &mut Inside) {
    let machine = &node.machine;
    let gpus = machine.gpus.len();
    let joins_all = match &machine.links {
        Links::Switched(islands) => islands[0].len() == gpus,
        Links::Direct(pairs) => pairs.len() == gpus * (gpus - 1) / 2,
        _ => false,
    };
    if joins_all && machine.nics.is_empty() {
        return;
    }
    let has_own_nic = |seat: Seat| machine.nics.iter().any(|nic| nic.seat == seat);
    let needs_sockets = !joins_all || !machine.gpus.iter().all(|gpu| has_own_nic(gpu.seat));
    let usual = Bandwidth::from_gb_per_s(node.model.pcie);
    let capped = |rate: Option<Bandwidth>| Bandwidth(rate.unwrap_or(usual).0.min(usual.0));
    let into_cpu = |rate: Bandwidth| {
        Bandwidth(rate.0 / if machine.is_intel && !joins_all { INTEL_OVERHEAD } else { 1.0 })
    };
    let nic_seats = machine.nics.iter().map(|nic| nic.seat);
    let seats: BTreeSet<Seat> = machine.gpus.iter().map(|gpu| gpu.seat).chain(nic_seats).collect();
    let sockets: BTreeSet<usize> = seats.iter().map(|seat| seat.socket).collect();
    let mut nics = 0..;
    for &seat in &seats {
        let cpu = format!("cpu{}", sockets.range(..seat.socket).count());
        let pcie = format!("pcie{}", seats.range(..seat).filter(|other| other.switch.is_some()).count());
        let hub = if seat.switch.is_some() { pcie } else { cpu.clone() };
        let members = machine.gpus.iter().enumerate().filter(|(_, gpu)| gpu.seat == seat);
        for (bits, gpus) in grouped(members.map(|(rank, gpu)| (capped(gpu.pcie).0.to_bits(), rank))) {
            let rate = Bandwidth(f64::from_bits(bits));
            let rate = if seat.switch.is_some() { rate } else { into_cpu(rate) };
            inside.link(&gpu_list(&gpus), &hub, rate, "pcie");
        }
        for (nic, number) in machine.nics.iter().filter(|nic| nic.seat == seat).zip(&mut nics) {
            let rate =
                nic.pcie.unwrap_or(Bandwidth(usual.0.max(node.nic_speed.map_or(0.0, |speed| speed.0))));
            inside.link(&hub, &format!("nic{number}"), rate, "pcie");
            if let Some(line) = inside.links.last_mut() {
                *line += &format!(" # {}", one_line(&nic.name));
            }
            inside.switches.push(format!("nic{number}"));
        }
        if let Some(switch) = seat.switch.filter(|_| needs_sockets) {
            let uplink = machine.uplinks.get(switch).copied().flatten().unwrap_or(usual);
            inside.link(&hub, &cpu, into_cpu(uplink), "pcie");
            inside.switches.push(cpu);
        }
        inside.switches.push(hub);
    }
    inside.switches.sort();
    inside.switches.dedup();
    if needs_sockets && sockets.len() > 1 {
        let basis = if machine.between_sockets.is_some() { ", as NCCL rates this CPU" } else { ": assumed" };
        inside.comment(&format!("between sockets{basis}"));
        inside.link("cpu*", "cpu*", machine.between_sockets.unwrap_or(DEFAULT_BETWEEN_SOCKETS), "socket");
    }
}
