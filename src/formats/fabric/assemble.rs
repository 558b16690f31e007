//! Machines, hosts and a fabric as one topology file in the short form.

use std::collections::{BTreeMap, BTreeSet};

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value, value};

use super::adapters::{Seated, Seating};
use super::machine::one_per_line;
use super::tree::{self, Tree};
use super::{Allocation, Fabric, Machine, Notes};
use crate::base::{Bandwidth, Error, Result, grouped, hostlist, one_line, tally};
use crate::model::topology::devices::numbered;

/// The keys of `[fabric]` that an explicit tree replaces.
const SHAPE_KEYS: [&str; 6] = ["kind", "rails", "tiers", "oversubscription", "shape", "helical"];

/// All that goes into the file.
pub(crate) struct Cluster<'a> {
    pub name: String,
    pub allocation: Allocation<'a>,
    /// The first gives the latencies and the runtime's costs.
    pub machines: Vec<Machine>,
    /// By node, its place in `machines`.
    pub machine_of: Vec<usize>,
    pub oversubscription: Option<f64>,
}

/// Each node's machine, and its adapters where the fabric has them.
type Kind<'a> = (usize, Option<Vec<Seated<'a>>>);

impl Cluster<'_> {
    /// The file's text, and what was read and assumed on the way.
    pub fn toml(&self) -> Result<(String, Notes)> {
        let Allocation { nodes, ref names, fabric, ref hosts } = self.allocation;
        let (mut document, mut notes) = (self.machines[0].document.clone(), Notes::default());
        document.remove("description");
        document["name"] = value(one_line(&self.name).trim());
        document["nodes"] = value(nodes as i64);
        if !names.is_empty() {
            document.remove("nodes");
            document["hosts"] = value(hostlist::compress(names));
        }
        let machines: Vec<&Machine> = self.machine_of.iter().map(|&place| &self.machines[place]).collect();
        let has_nics = machines.iter().all(|machine| !machine.nics.is_empty());
        if nodes > 1 && !has_nics {
            return Err(Error::input(
                "a machine has no NICs, so nothing joins the nodes; give --nics and --nic",
            ));
        }
        let has_adapters = has_nics && fabric.is_some_and(Fabric::has_cables);
        let seating = has_adapters.then(|| Seating::new(hosts, &machines, &mut notes));
        let rails = seating.as_ref().map(Seating::rails).unwrap_or_default();
        let adapters = |node| seating.as_ref().map(|seating| seating.nics(node, &rails));
        self.write_kinds(&mut document, (0..nodes).map(|node| (self.machine_of[node], adapters(node))));
        self.share_settings(&mut document);
        if let Some(table) = document.get_mut("fabric").and_then(Item::as_table_mut) {
            self.write_domains(table, &mut notes);
            if let Some(fabric) = fabric.filter(|_| nodes > 1) {
                let all_leaves =
                    || hosts.iter().map(|host| host.ports.iter().map(|port| port.leaf).collect()).collect();
                let leaves = seating.as_ref().map_or_else(all_leaves, Seating::leaves);
                let tree = tree::of_job(fabric, &leaves, &mut notes);
                self.write_rates(table, fabric, &tree, &mut notes);
                table.insert("switches", Item::ArrayOfTables(self.switches(&tree, &rails)));
            }
        }
        let assumed: String = notes.assumed.iter().map(|line| format!("#   {}\n", one_line(line))).collect();
        let heading = if assumed.is_empty() { "" } else { "# Assumed of the cluster:\n" };
        Ok((format!("{heading}{assumed}{document}"), notes))
    }

    /// The commonest kind of node becomes `[node]`, and the others `[[kinds]]`.
    fn write_kinds<'k>(&self, document: &mut DocumentMut, kinds: impl Iterator<Item = Kind<'k>>) {
        let mut members = Vec::from_iter(grouped(kinds.zip(0usize..)));
        members.sort_by_key(|(_, nodes)| (std::cmp::Reverse(nodes.len()), nodes[0]));
        let states_nics = members.len() > 1
            || members.iter().any(|((place, adapters), _)| {
                *place > 0 || adapters.is_some() || self.machines[*place].has_other_nics
            });
        let mut others = ArrayOfTables::new();
        for (number, ((place, adapters), nodes)) in members.iter().enumerate() {
            let machine = &self.machines[*place];
            let nics =
                adapters.as_ref().map(|nics| nics.iter().map(|nic| nic.entry(machine)).collect::<Vec<_>>());
            let mut keys = machine.node(states_nics.then(|| nics.as_deref().unwrap_or(&machine.nics)));
            if let Some(blocks) = machine.thread_blocks().filter(|_| self.machines.len() > 1) {
                keys["max_thread_blocks"] = value(blocks);
            }
            if number == 0 {
                keys.set_position(document.get("node").and_then(Item::as_table).and_then(Table::position));
                document["node"] = Item::Table(keys);
                continue;
            }
            let (key, list) = self.allocation.key_of(nodes);
            let mut kind = Table::from_iter([("name", format!("kind{number}")), (key, list)]);
            kind.extend(keys);
            others.push(kind);
        }
        if !others.is_empty() {
            document["kinds"] = Item::ArrayOfTables(others);
        }
        if let Some(table) = document.get_mut("fabric").and_then(Item::as_table_mut).filter(|_| states_nics) {
            table.retain(|key, _| !["ports", "receive_ports"].contains(&key));
        }
    }

    /// Makes the settings of the first machine hold for the others too.
    fn share_settings(&self, document: &mut DocumentMut) {
        let [_, others @ ..] = &self.machines[..] else { return };
        if !others.is_empty() {
            document.remove("max_thread_blocks");
        }
        let Some(runtime) = document.get_mut("runtime").and_then(Item::as_table_mut) else { return };
        if others.iter().any(|machine| machine.get("runtime", "ll128").and_then(Item::as_bool) != Some(true))
        {
            runtime.remove("ll128");
        }
    }

    /// Blocks are the NVLink domains of a machine that has such domains.
    fn write_domains(&self, table: &mut Table, notes: &mut Notes) {
        let (machine, hosts) = (&self.machines[0], &self.allocation.hosts);
        let stated = table.get("domain").and_then(|domain| Some(domain.get("switch")?.as_str()?.to_owned()));
        if hosts.is_empty() || hosts.iter().all(|host| host.block.is_none()) {
            let size = table.get("domain").and_then(|domain| domain.get("nodes")?.as_integer());
            notes.assumed.extend(size.filter(|_| self.allocation.nodes > 1).map(|size| {
                format!("each run of {size} nodes is one NVLink domain; Slurm's blocks, given to --fabric, settle it")
            }));
            return;
        }
        let is_rack_scale = machine.gpu_model().is_some_and(|model| model.starts_with("GB"));
        let own = machine.switches().into_iter().find(|switch| is_rack_scale && switch == "nvswitch");
        let Some(switch) = stated.or(own) else {
            notes.assumed.push(
                "a block is a leaf, and no NVLink leaves a node; for NVL72 racks, give --machine nvl72"
                    .into(),
            );
            return;
        };
        let domains = grouped(hosts.iter().enumerate().map(|(node, host)| (host.block.ok_or(node), node)));
        let lists = one_per_line(domains.values().map(|nodes| self.allocation.key_of(nodes).1));
        let domain = InlineTable::from_iter([("switch", Value::from(switch)), ("hosts", lists.into())]);
        table.insert("domain", value(domain));
        notes.assumed.push("each block is one NVLink domain".into());
    }

    fn write_rates(&self, table: &mut Table, fabric: &Fabric, tree: &Tree, notes: &mut Notes) {
        table.retain(|key, _| !SHAPE_KEYS.contains(&key));
        // Any comment above it is about those keys.
        table.decor_mut().clear();
        if let Some(rate) = fabric.nic_rate() {
            table["bandwidth"] = value(rate.in_gigabits());
            table["network"] = value("infiniband");
        } else {
            let rates = tally(self.machines[0].nics.iter().filter_map(|nic| nic.get("bandwidth")?.as_str()));
            let rates: Vec<String> = rates.iter().map(|(rate, count)| format!("{count} of {rate}")).collect();
            notes.assumed.push(format!(
                "Slurm's file has no rates, so a host has the machine's NICs ({}), spread over its leaves; --nic sets their rate",
                rates.join(", ")
            ));
        }
        let has_guesses = tree.values().any(|switch| switch.uplinks.values().any(Option::is_none));
        match self.oversubscription {
            Some(ratio) if has_guesses => {
                table["oversubscription"] = value(ratio);
                notes.assumed.push(format!(
                    "a switch's uplinks give the job 1/{ratio} of its bandwidth below that switch"
                ));
            }
            None if has_guesses => {
                notes
                    .assumed
                    .push("uplinks as wide as the links below them; --oversubscription settles it".into());
            }
            Some(_) if fabric.has_cables() => {
                notes
                    .warnings
                    .push("--oversubscription is not used, as the file has the real uplinks".into());
            }
            _ => {}
        }
    }

    fn switches(&self, tree: &Tree, rails: &BTreeMap<usize, usize>) -> ArrayOfTables {
        // Slurm lets a switch be called `gpu1`, which here is a GPU.
        let mut taken = BTreeSet::new();
        let mut name = |mut name: String| {
            while numbered("gpu", &name).is_some() || !taken.insert(name.clone()) {
                name.insert_str(0, "switch-");
            }
            name
        };
        let names: BTreeMap<usize, String> =
            tree.iter().map(|(&place, s)| (place, name(s.name.clone()))).collect();
        let table = |(place, switch): (&usize, &tree::Switch)| {
            let mut table = Table::from_iter([("name", &names[place])]);
            if !switch.nodes.is_empty() {
                table.extend([self.allocation.key_of(&switch.nodes)]);
            }
            table.extend(rails.get(place).map(|&rail| ("rails", Array::from_iter([rail as i64]))));
            let uplinks = switch.uplinks.iter().map(|(above, rate)| {
                let rate = rate.map(|rate| ("bandwidth", Bandwidth(rate as f64 / 8.0).in_gigabits()));
                [("to", names[above].clone())].into_iter().chain(rate).collect::<InlineTable>()
            });
            match uplinks.len() {
                0 => {}
                1 => table["uplinks"] = value(Array::from_iter(uplinks)),
                _ => table["uplinks"] = value(one_per_line(uplinks)),
            }
            table
        };
        tree.iter().map(table).collect()
    }
}
