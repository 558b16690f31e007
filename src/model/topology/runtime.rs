//! What a runtime adds to the links' own figures.

use std::collections::BTreeMap;

use super::Link;
use crate::base::Micros;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RuntimeCosts {
    /// From the call to the first step.
    pub launch: Micros,
    /// What one piece of one step costs under the Simple protocol, besides moving its bytes.
    pub step: Micros,
    /// By class of link, the part of its bandwidth that collectives reach. Other links reach all of it.
    pub efficiency: BTreeMap<String, f64>,
    /// Whether LL128 is safe on this hardware.
    pub ll128: bool,
}

impl Default for RuntimeCosts {
    /// `docs/prediction.md` says how these were fitted.
    fn default() -> Self {
        Self { launch: Micros(20.0), step: Micros(6.0), efficiency: BTreeMap::new(), ll128: false }
    }
}

impl RuntimeCosts {
    pub fn efficiency_of(&self, link: &Link) -> f64 {
        link.class.as_deref().and_then(|class| self.efficiency.get(class)).copied().unwrap_or(1.0)
    }
}
