//! What a runtime adds to the links' own figures.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Link;
use crate::base::units::Micros;
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::figure::Figure;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RuntimeFigures {
    /// From the call to the first step.
    pub launch: Micros,
    /// What one piece of one step costs under the Simple protocol, besides moving its bytes.
    pub step: Micros,
    /// By class of link, the part of its bandwidth that collectives reach. Other links reach all of it.
    pub efficiency: BTreeMap<String, f64>,
    /// Whether LL128 is safe on this hardware.
    pub ll128: bool,
}

impl Default for RuntimeFigures {
    /// `docs/prediction.md` says how these were fitted.
    fn default() -> Self {
        Self { launch: Micros(20.0), step: Micros(6.0), efficiency: BTreeMap::new(), ll128: false }
    }
}

impl RuntimeFigures {
    pub fn efficiency_of(&self, link: &Link) -> f64 {
        link.class.as_deref().and_then(|class| self.efficiency.get(class)).copied().unwrap_or(1.0)
    }
}

/// The `runtime` table of a topology file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "runtime figures such as `launch` and `step`")]
pub(crate) struct RuntimeTable {
    launch: Option<Figure<Micros>>,
    step: Option<Figure<Micros>>,
    #[serde(default)]
    ll128: bool,
    #[serde(default)]
    efficiency: BTreeMap<String, Figure<f64>>,
}

impl RuntimeTable {
    pub fn figures(self) -> Checked<RuntimeFigures> {
        if let Some((class, _)) = self.efficiency.iter().find(|(_, part)| !(0.001..=1.0).contains(&part.0)) {
            return Err(BadValue::new(format!("runtime.efficiency.{class}"), "must be from 0.001 to 1"));
        }
        let usual = RuntimeFigures::default();
        Ok(RuntimeFigures {
            launch: self.launch.map_or(usual.launch, |time| time.0),
            step: self.step.map_or(usual.step, |time| time.0),
            efficiency: self.efficiency.into_iter().map(|(class, part)| (class, part.0)).collect(),
            ll128: self.ll128,
        })
    }
}

impl From<&RuntimeFigures> for RuntimeTable {
    fn from(figures: &RuntimeFigures) -> Self {
        let efficiency =
            figures.efficiency.iter().map(|(class, &part)| (class.clone(), Figure(part))).collect();
        Self {
            launch: Some(Figure(figures.launch)),
            step: Some(Figure(figures.step)),
            ll128: figures.ll128,
            efficiency,
        }
    }
}
