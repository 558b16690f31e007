//! Topology files. `docs/topologies.md` describes both forms.

pub(crate) mod built_in;
#[cfg(test)]
pub(crate) mod fixtures;
mod flat;
pub(crate) mod limits;
mod load;
mod settings;
pub(crate) mod short;
#[cfg(test)]
mod tests;
mod wiring;

pub(crate) use flat::Flat;
pub(crate) use load::{load, parse};

/// The newest version of the topology file format.
const FORMAT: usize = 1;
