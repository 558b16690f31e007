//! A settled node as a short topology file, with comments for whoever edits it.

use std::collections::BTreeMap;

use super::machine::{Links, Seat};
use super::settle::{Hints, Node};
use crate::base::names::runs;
use crate::base::units::Bandwidth;
use crate::model::topology::RuntimeCosts;

const USUAL_BETWEEN_SOCKETS: Bandwidth = Bandwidth::from_gb_per_s(10.0);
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
    let quoted = |text: &str| toml::Value::from(text).to_string();
    let mut lines =
        vec![format!("# Imported from {}. Bandwidths are per direction. Assumed:", node.machine.source)];
    lines.extend(node.assumed.iter().map(|line| format!("#   {}", one_line(line))));
    lines.push(format!(
        "format = 1\nname = {}\nnodes = {}",
        quoted(one_line(&hints.name).trim()),
        hints.nodes
    ));
    lines.push(format!(
        "max_thread_blocks = {}\n\n[node]\ngpus = {}",
        node.model.blocks,
        node.machine.gpus.len()
    ));
    lines.push(format!(
        "switches = [{}]",
        inside.switches.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ")
    ));
    lines.push(format!("links = [\n{}\n]\n", inside.links.join("\n")));
    if let Some(speed) = node.nic_speed {
        lines.push(
            "# For leaves and spines, add `tiers = [NODES_PER_LEAF]` and `oversubscription`.".to_owned(),
        );
        let rate = speed.gb_per_s() * 8.0;
        lines.push(format!("[fabric]\nports = \"nic*\"\nbandwidth = \"{rate} Gb/s\"\nlatency = \"1.3 us\"\nclass = \"network\"\n"));
    }
    let RuntimeCosts { launch, step, .. } = RuntimeCosts::default();
    let ll128 = node.model.has_ll128() && node.machine.links != Links::Direct(Vec::new());
    lines.push(
        "# With this table, chunks, channels and protocol are chosen by the predicted time of the XML."
            .to_owned(),
    );
    lines.push(format!("[runtime]\nlaunch = \"{launch}\"\nstep = \"{step}\"\nll128 = {ll128}\nefficiency = {{ network = 0.95 }}\n"));
    lines.join("\n")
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
                inside.add(
                    if is_full {
                        r#"from = "gpu*", to = "gpu*""#.to_owned()
                    } else {
                        format!("pairs = {pairs:?}")
                    },
                    rate(count),
                    "0.7 us",
                    class,
                );
            }
        }
        _ => {}
    }
}

fn grouped<K: Ord, V>(entries: impl Iterator<Item = (K, V)>) -> BTreeMap<K, Vec<V>> {
    let mut groups = BTreeMap::<K, Vec<V>>::new();
    entries.for_each(|(key, value)| groups.entry(key).or_default().push(value));
    groups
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
    let seats = grouped(
        machine
            .gpus
            .iter()
            .map(|gpu| gpu.seat)
            .chain(machine.nics.iter().map(|nic| nic.seat))
            .map(|seat| (seat, ())),
    );
    let sockets: Vec<usize> = grouped(seats.keys().map(|seat| (seat.socket, ()))).into_keys().collect();
    let cpu = |seat: &Seat| format!("cpu{}", sockets.partition_point(|&socket| socket < seat.socket));
    let mut nics = 0..;
    for seat in seats.keys() {
        let pcie = format!(
            "pcie{}",
            seats.keys().take_while(|other| *other != seat).filter(|other| other.switch.is_some()).count()
        );
        let hub = if seat.switch.is_some() { pcie } else { cpu(seat) };
        let members = machine.gpus.iter().enumerate().filter(|(_, gpu)| gpu.seat == *seat);
        for (bits, gpus) in grouped(members.map(|(rank, gpu)| (capped(gpu.pcie).0.to_bits(), rank))) {
            let rate = Bandwidth(f64::from_bits(bits));
            inside.link(
                &gpu_list(&gpus),
                &hub,
                if seat.switch.is_some() { rate } else { into_cpu(rate) },
                "pcie",
            );
        }
        for (nic, number) in machine.nics.iter().filter(|nic| nic.seat == *seat).zip(&mut nics) {
            let rate =
                nic.pcie.unwrap_or(Bandwidth(usual.0.max(node.nic_speed.map_or(0.0, |speed| speed.0))));
            inside.link(&hub, &format!("nic{number}"), rate, "pcie");
            inside
                .links
                .last_mut()
                .into_iter()
                .for_each(|line| *line += &format!(" # {}", one_line(&nic.name)));
            inside.switches.push(format!("nic{number}"));
        }
        if let Some(switch) = seat.switch.filter(|_| needs_sockets) {
            inside.link(
                &hub,
                &cpu(seat),
                into_cpu(machine.uplinks.get(switch).copied().flatten().unwrap_or(usual)),
                "pcie",
            );
            inside.switches.push(cpu(seat));
        }
        inside.switches.push(hub);
    }
    inside.switches.sort();
    inside.switches.dedup();
    if needs_sockets && sockets.len() > 1 {
        inside.comment(if machine.between_sockets.is_some() {
            "between sockets, as NCCL rates this CPU"
        } else {
            "between sockets: assumed"
        });
        inside.link("cpu*", "cpu*", machine.between_sockets.unwrap_or(USUAL_BETWEEN_SOCKETS), "socket");
    }
}
