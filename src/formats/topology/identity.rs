//! The keys of both forms that name things: hosts, device numbers and NICs.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::limits::{MAX_GPUS, check_name, count};
use crate::base::{Bandwidth, DeviceId, Result, hostlist, quoted};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::{Scalar, Written};
use crate::model::{DeviceNames, Guess, Hardware, NetworkKind, Nic, NodeKind, Port, Topology};

const MAX_NICS: usize = 1024;

impl Written for NetworkKind {
    const EXPECTED: &'static str = "a network such as \"infiniband\"";

    fn read(text: &str) -> Result<Self> {
        text.parse()
    }

    fn written(&self) -> impl Serialize {
        self.to_string()
    }
}

/// A list in one string, or an array of its items.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum List {
    Text(String),
    Items(Vec<String>),
}

impl<'de> Deserialize<'de> for List {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListVisitor)
    }
}

struct ListVisitor;

impl<'de> Visitor<'de> for ListVisitor {
    type Value = List;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a list such as \"gpu-[01-04]\" for hosts or \"0-3\" for nodes, or an array")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<List, E> {
        Ok(List::Text(text.to_owned()))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<List, E> {
        Ok(List::Text(number.to_string()))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<List, E> {
        Ok(List::Text(number.to_string()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<List, A::Error> {
        let mut texts = Vec::new();
        while let Some(item) = items.next_element()? {
            match item {
                List::Text(text) => texts.push(text),
                List::Items(_) => return Err(de::Error::custom("found a list inside the list; flatten it")),
            }
        }
        Ok(List::Items(texts))
    }
}

impl List {
    /// As host names, each once.
    pub fn hosts(&self) -> Checked<Vec<String>> {
        let hosts = match self {
            Self::Text(text) => hostlist::expand(text).map_err(|error| BadValue::new("", error))?,
            Self::Items(names) => names.clone(),
        };
        if hosts.is_empty() {
            return Err(BadValue::new("", "no host is listed"));
        }
        count("", hosts.len(), MAX_GPUS)?;
        let mut seen = FxHashSet::default();
        for host in &hosts {
            check_name(host)?;
            let fault = if host.contains([',', ':', '=', '[', ']', ' ']) {
                "is no host's name; write a host list as one string, and an array with one name in each item"
            } else if !seen.insert(host) {
                "is listed twice; name each host once"
            } else {
                continue;
            };
            return Err(BadValue::new("", format!("{} {fault}", quoted(host))));
        }
        Ok(hosts)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a NIC with `at`")]
pub(super) struct NicEntry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub number: Option<Scalar<usize>>,
    pub at: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bandwidth: Option<Scalar<Bandwidth>>,
    pub rail: Option<Scalar<usize>>,
    /// In the flat form, the devices that it is cabled to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to: Vec<String>,
}

/// The identity of one node.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a node's `gpu_model`, `devices`, `nics` and so on")]
pub(super) struct HardwareEntry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gpu_model: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cpu_vendor: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub devices: Option<Vec<Scalar<usize>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guessed: Vec<Guess>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nics: Vec<NicEntry>,
}

impl HardwareEntry {
    pub fn new(hardware: &Hardware, topology: &Topology) -> Self {
        let NodeKind { name, gpu_model, cpu_vendor, devices, guessed, .. } = (*hardware.kind).clone();
        let nics = hardware.nics().map(|(nic, port)| NicEntry {
            name: nic.name.clone(),
            number: Some(Scalar(nic.number)),
            at: topology.device_name(port.at),
            bandwidth: nic.bandwidth.map(Scalar),
            rail: Some(Scalar(nic.rail)),
            to: port.to.iter().map(|&peer| topology.device_name(peer)).collect(),
        });
        let devices = (!devices.is_empty()).then(|| devices.into_iter().map(Scalar).collect());
        Self { name, gpu_model, cpu_vendor, devices, guessed, nics: nics.collect() }
    }

    /// For a node of `gpus` GPUs.
    pub fn build(self, gpus: usize, names: &DeviceNames) -> Checked<Hardware> {
        let Self { name, gpu_model, cpu_vendor, devices, guessed, nics } = self;
        for (key, text) in [("name", &name), ("gpu_model", &gpu_model), ("cpu_vendor", &cpu_vendor)] {
            text.as_deref().map_or(Ok(()), check_name).map_err(|bad| bad.under(key))?;
        }
        let numbers: Vec<usize> = devices.iter().flatten().map(|number| number.0).collect();
        if devices.is_some() && (numbers.len() != gpus || FxHashSet::from_iter(&numbers).len() != gpus) {
            return Err(BadValue::new("devices", format!("give {gpus} different numbers, one for each GPU")));
        }
        if nics.len() > MAX_NICS {
            return Err(BadValue::new("nics", format!("there are over {MAX_NICS}, the limit")));
        }
        let mut kind = NodeKind { name, gpu_model, cpu_vendor, devices: numbers, guessed, nics: Vec::new() };
        let mut ports = Vec::new();
        for (place, entry) in nics.into_iter().enumerate() {
            let (nic, port) = entry
                .build(place, &kind.nics, names)
                .map_err(|bad| bad.under(format_args!("nics[{place}]")))?;
            kind.nics.push(nic);
            ports.push(port);
        }
        Ok(Hardware { kind: Arc::new(kind), ports })
    }
}

impl NicEntry {
    fn build(self, place: usize, earlier: &[Nic], names: &DeviceNames) -> Checked<(Nic, Port)> {
        self.name.as_deref().map_or(Ok(()), check_name).map_err(|bad| bad.under("name"))?;
        let number = self.number.map_or(place, |number| number.0);
        if earlier.iter().any(|other| other.number == number) {
            return Err(BadValue::new(
                "number",
                format!("another NIC is number {number}; give each its own"),
            ));
        }
        if self.name.is_some() && earlier.iter().any(|other| other.name == self.name) {
            return Err(BadValue::new("name", "another NIC has this name; give each its own"));
        }
        let find = |key, name: &String| names.find(name).map_err(|error| BadValue::new(key, error));
        let to = self.to.iter().map(|name| find("to", name)).collect::<Checked<_>>()?;
        let port = Port { at: find("at", &self.at)?, to };
        let (rail, bandwidth) = (self.rail.map_or(place, |rail| rail.0), self.bandwidth.map(|rate| rate.0));
        Ok((Nic { name: self.name, number, rail, bandwidth }, port))
    }
}

/// Checks a `reducing_switches` key.
pub(super) fn reducing(listed: &[String], gpus: usize, names: &DeviceNames) -> Checked<Vec<DeviceId>> {
    let mut switches = Vec::new();
    for (index, name) in listed.iter().enumerate() {
        let bad = |fault: String| BadValue::new(format!("reducing_switches[{index}]"), fault);
        let device = names.find(name).map_err(|error| bad(error.to_string()))?;
        if device.index() < gpus {
            return Err(bad(format!("{} is a GPU; name a switch", quoted(name))));
        }
        switches.push(device);
    }
    switches.sort_unstable();
    switches.dedup();
    Ok(switches)
}
