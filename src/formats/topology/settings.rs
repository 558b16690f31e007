//! What a topology file states besides its links.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::limits::{MAX_THREAD_BLOCKS, check_name, count};
use super::wiring::Wiring;
use crate::base::{Bandwidth, Micros, quoted};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::encoding_hint;
use crate::formats::input::scalar::Scalar;
use crate::model::{Calibrated, RuntimeCosts, Topology};

/// The top-level keys that every form shares.
pub(super) struct Settings {
    pub name: Option<String>,
    pub description: Option<String>,
    pub max_thread_blocks: Option<Scalar<usize>>,
    pub block_bandwidth: Option<Scalar<Bandwidth>>,
    pub runtime: Option<RuntimeTable>,
    pub calibrated: BTreeMap<String, CalibratedEntry>,
}

/// An entry of the `calibrated` table.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the rates `wire` and `measured`")]
pub(super) struct CalibratedEntry {
    wire: Scalar<Bandwidth>,
    measured: Scalar<Bandwidth>,
}

impl From<&Calibrated> for CalibratedEntry {
    fn from(rates: &Calibrated) -> Self {
        Self { wire: Scalar(rates.wire), measured: Scalar(rates.measured) }
    }
}

impl Settings {
    /// A topology that the caller has yet to check for cut-off GPUs.
    pub fn apply(self, gpus: usize, switches: Vec<String>, wiring: Wiring) -> Checked<Topology> {
        let name = self.name.as_deref().map_or("unnamed", str::trim);
        check_name(name).map_err(|bad| bad.under("name"))?;
        let mut topology = Topology::from_links(name.to_owned(), gpus, switches, wiring.into_links());
        topology.description = self.description.map(|text| {
            let words = text.split(|c: char| c.is_whitespace() || c.is_control());
            words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
        });
        if let Some(Scalar(blocks)) = self.max_thread_blocks {
            topology.max_thread_blocks = count("max_thread_blocks", blocks, MAX_THREAD_BLOCKS)?;
        }
        if let Some(Scalar(bandwidth)) = self.block_bandwidth {
            topology.block_bandwidth = bandwidth;
        }
        topology.runtime = self.runtime.map(RuntimeTable::costs).transpose()?;
        for (class, CalibratedEntry { wire, measured }) in self.calibrated {
            if measured.0.0 > wire.0.0 {
                return Err(BadValue::new(format!("calibrated.{class}"), "`measured` can't be above `wire`"));
            }
            topology.calibrated.insert(class, Calibrated { wire: wire.0, measured: measured.0 });
        }
        let classes = topology.links().iter().filter_map(|link| link.class.as_deref());
        let texts = [&topology.name].into_iter().chain(&topology.description).chain(topology.switches());
        let spoiled = texts.map(String::as_str).chain(classes).find(|text| !encoding_hint(text).is_empty());
        let warning = spoiled.map(|text| format!("{} is garbled{}", quoted(text), encoding_hint(text)));
        topology.warnings.extend(warning);
        Ok(topology)
    }
}

/// The `runtime` table of a topology file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "runtime figures such as `launch` and `step`")]
pub(super) struct RuntimeTable {
    #[serde(skip_serializing_if = "Option::is_none")]
    launch: Option<Scalar<Micros>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<Scalar<Micros>>,
    #[serde(default)]
    ll128: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    nics_behind_cpu: bool,
    #[serde(default)]
    efficiency: BTreeMap<String, Scalar<f64>>,
}

impl RuntimeTable {
    /// Gives the class `to` the efficiency of `from`, unless it has its own.
    pub fn copy_efficiency(&mut self, from: &str, to: String) {
        if let Some(&part) = self.efficiency.get(from) {
            self.efficiency.entry(to).or_insert(part);
        }
    }

    pub fn costs(self) -> Checked<RuntimeCosts> {
        if let Some((class, _)) = self.efficiency.iter().find(|(_, part)| !(0.001..=1.0).contains(&part.0)) {
            return Err(BadValue::new(format!("runtime.efficiency.{class}"), "must be from 0.001 to 1"));
        }
        Ok(RuntimeCosts {
            launch: self.launch.map(|time| time.0),
            step: self.step.map(|time| time.0),
            efficiency: self.efficiency.into_iter().map(|(class, part)| (class, part.0)).collect(),
            ll128: self.ll128,
            nics_behind_cpu: self.nics_behind_cpu,
        })
    }
}

impl From<&RuntimeCosts> for RuntimeTable {
    fn from(costs: &RuntimeCosts) -> Self {
        let efficiency =
            costs.efficiency.iter().map(|(class, &part)| (class.clone(), Scalar(part))).collect();
        Self {
            launch: costs.launch.map(Scalar),
            step: costs.step.map(Scalar),
            ll128: costs.ll128,
            nics_behind_cpu: costs.nics_behind_cpu,
            efficiency,
        }
    }
}
