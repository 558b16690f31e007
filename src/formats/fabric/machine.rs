//! One machine's topology file, as the part of a cluster's that describes a kind of node.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, Value};

use crate::base::{Bandwidth, Error, Result, quoted, suggestion};
use crate::formats::topology::built_in;
use crate::model::DeviceNames;

#[derive(Clone, Debug)]
pub(crate) struct Machine {
    pub(super) document: DocumentMut,
    /// The built-in that it is.
    built_in: Option<&'static str>,
    /// Its entries of `nics`, each with `at` and `bandwidth`, however its file states them.
    pub(super) nics: Vec<InlineTable>,
    /// Whether those are no longer its file's.
    pub(super) has_other_nics: bool,
}

impl Machine {
    /// From a topology in the short form.
    pub fn parse(toml: &str) -> Result<Self> {
        let document = toml.parse().map_err(Error::bug)?;
        let mut machine = Self { document, built_in: None, nics: Vec::new(), has_other_nics: false };
        machine.nics = machine.stated_nics()?;
        Ok(machine)
    }

    pub fn built_in(name: &str) -> Result<Self> {
        let Some((name, text)) = built_in::named(name) else {
            let hint = suggestion(name, built_in::ALL.iter().map(|(name, _)| *name));
            return Err(Error::input(format!("{} is not a built-in machine; {hint}", quoted(name))));
        };
        let machine = Self::parse(text)?;
        if !machine.document.contains_key("node") {
            return Err(Error::input(format!(
                "`{name}` is a network, not a machine; choose one such as dgx-h100"
            )));
        }
        Ok(Self { built_in: Some(name), ..machine })
    }

    pub fn description(&self) -> Option<&str> {
        self.document.get("description")?.as_str()
    }

    /// Whether both have the same GPU, as far as their files tell.
    pub fn has_gpu_of(&self, other: &Self) -> bool {
        (self.gpu_model(), self.thread_blocks()) == (other.gpu_model(), other.thread_blocks())
    }

    pub fn set_nic_rate(&mut self, rate: Bandwidth) {
        for nic in &mut self.nics {
            nic.insert("bandwidth", rate.in_gigabits().into());
        }
        self.has_other_nics = true;
    }

    pub(super) fn gpu_model(&self) -> Option<String> {
        Some(self.node_key("gpu_model")?.as_str()?.to_owned())
    }

    pub(super) fn switches(&self) -> Vec<String> {
        let switches = self.node_key("switches");
        let names = switches.iter().filter_map(Item::as_array).flatten().filter_map(Value::as_str);
        names.map(str::to_owned).collect()
    }

    pub(super) fn thread_blocks(&self) -> Option<i64> {
        let own = self.get("node", "max_thread_blocks").or(self.document.get("max_thread_blocks"));
        own.and_then(Item::as_integer).or_else(|| self.parent()?.thread_blocks())
    }

    pub(super) fn get(&self, table: &str, key: &str) -> Option<&Item> {
        self.document.get(table)?.get(key)
    }

    /// The keys of its `[node]`, with `nics` in place of its own if they are given.
    pub(super) fn node(&self, nics: Option<&[InlineTable]>) -> Table {
        let mut node = Table::new();
        if let Some(name) = self.built_in {
            node.insert("machine", name.into());
        } else if let Some(own) = self.document.get("node").and_then(Item::as_table) {
            own.iter().for_each(|(key, item)| drop(node.insert(key, item.clone())));
        }
        if let Some(nics) = nics {
            node.insert("nics", one_per_line(nics.iter().cloned()).into());
        }
        node
    }

    /// The built-in that its `machine` key names.
    fn parent(&self) -> Option<Self> {
        Self::built_in(self.get("node", "machine")?.as_str()?).ok()
    }

    fn node_key(&self, key: &str) -> Option<Item> {
        self.get("node", key).cloned().or_else(|| self.parent()?.node_key(key))
    }

    fn stated_nics(&self) -> Result<Vec<InlineTable>> {
        let ports = self.get("fabric", "ports").and_then(Item::as_str);
        let mut nics: Vec<InlineTable> =
            match (self.get("node", "nics").and_then(Item::as_array), self.parent()) {
                (Some(nics), _) => nics.iter().filter_map(Value::as_inline_table).cloned().collect(),
                (None, Some(parent)) if ports.is_none() => parent.nics,
                _ if !self.document.contains_key("fabric") => Vec::new(),
                _ => self.nics_at(ports.unwrap_or("gpu*"))?,
            };
        if let Some(rate) = self.get("fabric", "bandwidth").and_then(Item::as_str) {
            nics.iter_mut().for_each(|nic| _ = nic.get_or_insert("bandwidth", rate));
        }
        Ok(nics)
    }

    fn nics_at(&self, ports: &str) -> Result<Vec<InlineTable>> {
        let gpus =
            self.node_key("gpus").and_then(|gpus| usize::try_from(gpus.as_integer()?).ok()).unwrap_or(1);
        let switches = self.switches();
        let name =
            |device: usize| device.checked_sub(gpus).map_or(format!("gpu{device}"), |s| switches[s].clone());
        let devices = DeviceNames::new(gpus, &switches).select(ports)?;
        Ok(devices.iter().map(|device| InlineTable::from_iter([("at", name(device.index()))])).collect())
    }
}

pub(super) fn one_per_line<V: Into<Value>>(items: impl Iterator<Item = V>) -> Array {
    let mut array = Array::new();
    for mut item in items.map(Into::into) {
        if let Value::InlineTable(table) = &mut item {
            table.fmt();
        }
        array.push_formatted(item.decorated("\n  ", ""));
    }
    array.set_trailing_comma(true);
    array.set_trailing("\n");
    array
}
