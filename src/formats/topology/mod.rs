//! Topology files. `docs/topologies.md` describes both forms.

pub(crate) mod built_in;
#[cfg(test)]
pub(crate) mod fixtures;
mod flat;
pub(crate) mod limits;
mod load;
pub(crate) mod short;
#[cfg(test)]
mod tests;
pub(crate) mod wiring;

pub(crate) use flat::Flat;

/// The newest version of the topology file format.
const FORMAT: usize = 1;
