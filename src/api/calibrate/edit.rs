//! Writing an adjustment into a topology's own file.

use serde_json::{Value, json};
use toml_edit::{DocumentMut, Item};

use super::Adjustment;
use super::class::{Class, is_close};
use crate::base::{Bandwidth, Error, Micros, Result};
use crate::formats::topology::Flat;
use crate::model::{Link, Nic, Port, Topology};

/// Past this many links the flat form is written as JSON, whose files may be larger.
const MAX_TOML_LINKS: usize = 100_000;

pub(super) struct Edit<'a> {
    pub topology: &'a Topology,
    pub class: &'a Class,
    pub adjustment: &'a Adjustment,
}

/// How much of a file an edit takes for the class's.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reach {
    /// The entries that name it.
    Named,
    /// Also the fabric, its switches and the NICs.
    Fabric,
    /// Also the NICs that the file leaves to its `machine`.
    Inherited,
}

fn rate(bandwidth: f64) -> Value {
    let rounded: f64 = format!("{:.8e}", Bandwidth(bandwidth).gb_per_s()).parse().unwrap_or_default();
    format!("{rounded} GB/s").into()
}

impl Edit<'_> {
    /// `text` with the new figures, and with its comments. `None` if no edit of it gives the calibrated
    /// topology when it is loaded with `nodes`, as when its links come from elsewhere.
    pub fn own_text(&self, text: &str, nodes: Option<usize>) -> Option<String> {
        let has_nics = self.topology.inventory.hardware.iter().flat_map(|node| &node.ports).any(|port| {
            let mut links = port.to.iter().filter_map(|&to| self.topology.link_between(port.at, to));
            links.any(|id| self.class.has(self.topology.link(id)))
        });
        let reaches = [Reach::Named, Reach::Fabric, Reach::Inherited].into_iter().skip(usize::from(has_nics));
        let mut texts = reaches.filter_map(|reach| self.edited(text, reach));
        texts.find(|text| Topology::parse(text, nodes).is_ok_and(|read| self.is_result(&read)))
    }

    /// The calibrated topology with every link listed.
    pub fn flat_text(&self, as_toml: bool) -> Result<String> {
        let flat = Flat::from(self.topology);
        let text = match as_toml && self.topology.links().len() <= MAX_TOML_LINKS {
            true => toml::to_string(&flat).map_err(Error::bug)?,
            false => serde_json::to_string(&flat).map_err(Error::bug)?,
        };
        let fault = "the measured figures are outside those that a topology can have; check the log's units";
        self.own_text(&text, None).ok_or_else(|| Error::input(fault))
    }

    fn is_result(&self, read: &Topology) -> bool {
        let is_right = |(old, new): (&Link, &Link)| {
            let (scale, latency) =
                if self.class.has(old) { (self.adjustment.scale, self.latency()) } else { (1.0, None) };
            (old.from, old.to, &old.class) == (new.from, new.to, &new.class)
                && is_close(old.bandwidth.0 * scale, new.bandwidth.0)
                && is_close(latency.unwrap_or(old.latency).0, new.latency.0)
        };
        let (old, new) = (self.topology.links(), read.links());
        old.len() == new.len() && old.iter().zip(new).all(is_right)
    }

    /// As it will be written.
    fn latency(&self) -> Option<Micros> {
        Micros(self.adjustment.link_latency_us?).to_string().parse().ok()
    }

    fn edited(&self, text: &str, reach: Reach) -> Option<String> {
        let json = serde_json::from_str::<Value>(text).ok();
        let old: Value = json.clone().or_else(|| toml::from_str(text).ok()).filter(Value::is_object)?;
        let mut new = old.clone();
        self.edit_file(&mut new, reach)?;
        if json.is_some() {
            return Some(format!("{new:#}\n"));
        }
        let mut document: DocumentMut = text.parse().ok()?;
        carry_over(document.as_item_mut(), &old, &new)?;
        Some(document.to_string())
    }

    fn edit_file(&self, file: &mut Value, reach: Reach) -> Option<()> {
        if reach == Reach::Inherited {
            table(file, "node")?.entry("nics").or_insert(self.first_nics()?);
        }
        for (key, value) in file.as_object_mut()? {
            self.edit_entries(value, reach, key == "fabric" && reach >= Reach::Fabric);
        }
        let Adjustment { fit, link_gb_per_s, wire_gb_per_s, .. } = *self.adjustment;
        let [measured, wire] =
            [link_gb_per_s, wire_gb_per_s].map(|own| rate(Bandwidth::from_gb_per_s(own).0));
        let is_short = file.get("links").is_none();
        if let Some(latency) = self.latency().filter(|_| reach >= Reach::Fabric && is_short) {
            table(file, "fabric")?.insert("latency".into(), latency.to_string().into());
        }
        let Some(name) = self.class.example.class.as_deref().filter(|_| fit.is_some()) else {
            return Some(());
        };
        table(file, "calibrated")?.insert(name.into(), json!({ "wire": wire, "measured": measured }));
        // A measured rate has the class's efficiency in it already.
        if self.topology.runtime.as_ref().is_some_and(|costs| costs.efficiency.contains_key(name)) {
            if file.get("runtime").is_none() {
                file["runtime"] = serde_json::to_value(Flat::from(self.topology)).ok()?["runtime"].take();
            }
            table(file.get_mut("runtime")?, "efficiency")?.shift_remove(name);
        }
        Some(())
    }

    /// The first node's NICs, as the short form lists them.
    fn first_nics(&self) -> Option<Value> {
        let entry = |(nic, port): (&Nic, &Port)| {
            let at = self.topology.device_name(port.at);
            let at = at.strip_prefix("node0.").unwrap_or(&at);
            let mut entry = json!({ "at": at, "number": nic.number, "rail": nic.rail, "bandwidth": nic.bandwidth?.exact() });
            if let Some(name) = &nic.name {
                entry["name"] = name.as_str().into();
            }
            Some(entry)
        };
        self.topology.inventory.hardware.first()?.nics().map(entry).collect()
    }

    /// With `is_fabric`, a rate is the class's whether or not its entry says so.
    fn edit_entries(&self, value: &mut Value, reach: Reach, is_fabric: bool) {
        let latency = value["latency"].as_str().and_then(|text| text.parse().ok());
        let bandwidth = value["bandwidth"].as_str().and_then(|text| text.parse::<Bandwidth>().ok());
        if let Some(bandwidth) = bandwidth
            && (is_fabric || self.class.has_figures(value["class"].as_str(), bandwidth, latency))
        {
            if self.adjustment.scale != 1.0 {
                value["bandwidth"] = rate(bandwidth.0 * self.adjustment.scale);
            }
            if let Some(latency) = latency.and(self.latency()) {
                value["latency"] = latency.to_string().into();
            }
        }
        match value {
            Value::Array(items) => {
                items.iter_mut().for_each(|item| self.edit_entries(item, reach, is_fabric))
            }
            Value::Object(keys) => keys.iter_mut().for_each(|(key, item)| {
                self.edit_entries(item, reach, is_fabric || key == "nics" && reach >= Reach::Fabric);
            }),
            _ => {}
        }
    }
}

/// The table under `key`, which is made if it is absent.
fn table<'a>(parent: &'a mut Value, key: &str) -> Option<&'a mut serde_json::Map<String, Value>> {
    parent.as_object_mut()?.entry(key).or_insert(json!({})).as_object_mut()
}

/// Makes in `item` the changes that lead from `old` to `new`, and leaves the rest of its text alone.
fn carry_over(item: &mut Item, old: &Value, new: &Value) -> Option<()> {
    let as_toml =
        |value: &Value| toml::Value::try_from(value).ok()?.to_string().parse::<toml_edit::Value>().ok();
    match (old, new) {
        _ if old == new => {}
        (Value::Array(old), Value::Array(new)) => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                carry_over(item.get_mut(index)?, old, new)?;
            }
        }
        (Value::Object(old), Value::Object(new)) => {
            let table = item.as_table_like_mut()?;
            for key in old.keys().filter(|&key| !new.contains_key(key)) {
                table.remove(key);
            }
            for (key, value) in new {
                match old.get(key) {
                    Some(before) => carry_over(table.get_mut(key)?, before, value)?,
                    None => drop(table.insert(key, Item::Value(as_toml(value)?))),
                }
            }
        }
        _ => {
            let (value, mut fresh) = (item.as_value_mut()?, as_toml(new)?);
            *fresh.decor_mut() = value.decor().clone();
            *value = fresh;
        }
    }
    Some(())
}
