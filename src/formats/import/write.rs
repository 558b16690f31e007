//! Settled nodes as a short topology file, with comments for whoever edits it.

use std::collections::BTreeSet;

use toml::Value;

use super::inside::{DIRECT_LATENCY, HOP_LATENCY, Inside};
use super::links::NO_LINKS;
use super::machine::mode;
use super::settle::{Hints, Node};
use crate::base::{one_line, runs};
use crate::model::NetworkKind;

/// NVSwitch can reduce from Hopper on.
const FIRST_REDUCING_SM: u32 = 90;

/// The file, and all that it assumes. `hosts` has several nodes only for a dump of several hosts.
pub(super) fn toml(hosts: &[Node], hints: &Hints) -> (String, Vec<String>) {
    let first = &hosts[0];
    let insides: Vec<Inside> = hosts.iter().map(|node| Inside::of(node, hints)).collect();
    let is_one_domain = hosts.len() > 1 && insides.iter().all(|inside| inside.nvswitches.len() == 1);
    let own = hosts
        .iter()
        .zip(&insides)
        .flat_map(|(node, inside)| node.machine.assumed.iter().chain(&inside.assumed));
    let mut seen = BTreeSet::new();
    let mut assumed: Vec<String> = own.filter(|line| seen.insert(*line)).cloned().collect();
    if is_one_domain {
        assumed.push(format!("the {} hosts of the dump share one NVLink domain", hosts.len()));
    }
    let network = match first.nic_speed {
        Some(_) => "one switch between the nodes, which never blocks",
        None => "a single node; --nodes N with --nic RATE describes a cluster",
    };
    assumed.extend((!hints.has_fabric).then(|| network.to_owned()));
    let nics = &first.machine.nics;
    let kind = nics.first().and_then(|nic| nic.network);
    let kind = kind.filter(|_| nics.iter().all(|nic| nic.network == kind));
    let latency = kind.unwrap_or(NetworkKind::Infiniband).latency();
    assumed.extend([
        format!(
            "TE-CCL's latencies of {HOP_LATENCY} for each hop to a switch or CPU and {DIRECT_LATENCY} between two GPUs, \
             and {latency} from a NIC to the network; `topology calibrate` measures them"
        ),
    ]);

    let comments = |title: &str, lines: Vec<&String>| {
        let lines: String = lines.iter().map(|line| format!("#   {}\n", one_line(line))).collect();
        if lines.is_empty() { lines } else { format!("{title}\n{lines}") }
    };
    let title = format!("# Imported from {}. Bandwidths are per direction. Assumed:", first.machine.source);
    let mut text = comments(&title, assumed.iter().collect());
    text += &comments("# Warnings:", hosts.iter().flat_map(|node| &node.machine.warnings).collect());
    text += &format!(
        "format = 1\nname = {}\nnodes = {}\n",
        Value::from(one_line(&hints.name).trim()),
        hints.nodes
    );
    // A file that has a network can be given another number of nodes, which one name would not fit.
    if let Some(host) = first.machine.host.as_deref().filter(|_| first.nic_speed.is_none()) {
        text += &format!("hosts = [{}]\n", Value::from(host));
    }
    let tables: Vec<String> =
        hosts.iter().zip(&insides).map(|(node, inside)| table(node, inside, hints)).collect();
    text += &kinds(hosts, &tables);
    if let Some(rate) = first.nic_speed {
        text += &format!(
            "\n# For leaves and spines, add `tiers = [NODES_PER_LEAF]` and `oversubscription`.\n\
             [fabric]\nbandwidth = \"{}\"\nlatency = \"{latency}\"\nclass = \"network\"\n",
            rate.in_gigabits()
        );
        text.extend(kind.map(|kind| format!("network = \"{kind}\"\n")));
        if is_one_domain {
            text += &format!("domain = {{ nodes = {}, switch = \"nvswitch\" }}\n", hosts.len());
        }
    }
    if first.model.has_ll128() && first.machine.links != NO_LINKS {
        text += "\n[runtime]\nll128 = true\n";
    }
    (text, assumed)
}

/// `[node]` is the most common healthy host, and each host that differs from it is a kind.
fn kinds(hosts: &[Node], tables: &[String]) -> String {
    let healthy = hosts.iter().zip(tables).filter(|(node, _)| node.machine.warnings.is_empty());
    let usual = mode(healthy.map(|(_, table)| table)).unwrap_or(&tables[0]);
    let mut text = format!("\n[node]\n{usual}");
    for (index, table) in tables.iter().enumerate() {
        if table != usual && !tables[..index].contains(table) {
            let nodes =
                runs(&(index..tables.len()).filter(|&node| tables[node] == *table).collect::<Vec<_>>());
            let nodes = nodes.replace(' ', "");
            text += &format!("\n[[kinds]]\nname = \"host{index}\"\nnodes = \"{nodes}\"\n{table}");
        }
    }
    text
}

fn table(node: &Node, inside: &Inside, hints: &Hints) -> String {
    let Node { machine, model, .. } = node;
    let devices: Vec<usize> = machine.gpus.iter().map(|gpu| gpu.device).collect();
    let are_distinct = devices.iter().collect::<BTreeSet<_>>().len() == devices.len();
    let is_shown = node.is_model_known || machine.family.is_some();
    let name = hints.other_model.clone().or(is_shown.then(|| model.label()));
    let reduces = model.sm >= FIRST_REDUCING_SM && !inside.nvswitches.is_empty();
    let list = |key: &str, lines: &[String]| format!("{key} = [\n{}\n]", lines.join("\n"));
    let guessed = Vec::from_iter(machine.guessed.iter().chain(&inside.guessed).map(ToString::to_string));
    let lines = [
        Some(format!("gpus = {}", devices.len())),
        name.map(|name| format!("gpu_model = {}", Value::from(name))),
        machine.cpu_vendor.map(|vendor| format!("cpu_vendor = \"{vendor}\"")),
        are_distinct.then(|| format!("devices = {devices:?}")),
        Some(format!("max_thread_blocks = {}", model.blocks)),
        (!guessed.is_empty()).then(|| format!("guessed = {guessed:?}")),
        Some(format!("switches = {:?}", Vec::from_iter(&inside.switches))),
        reduces.then(|| format!("reducing_switches = {:?}", inside.nvswitches)),
        Some(list("links", &inside.links)),
        (!inside.nics.is_empty()).then(|| list("nics", &inside.nics)),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}
