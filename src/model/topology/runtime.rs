//! What a topology says that a runtime adds to the links' own figures. Fitted figures stand in for the rest.

use std::collections::BTreeMap;

use crate::base::Micros;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RuntimeCosts {
    /// From the call to the first step.
    pub launch: Option<Micros>,
    /// What one hop costs under the Simple protocol, besides its links' latency and its bytes.
    pub step: Option<Micros>,
    /// By class of link, the part of its bandwidth that collectives reach. If any is stated, the others reach all.
    pub efficiency: BTreeMap<String, f64>,
    /// Whether a file may use LL128 wherever the GPUs and paths allow it.
    pub ll128: bool,
    /// Whether the NICs reach the GPUs through a CPU that the links leave out.
    pub nics_behind_cpu: bool,
}
