//! Topology files. `docs/topologies.md` describes both forms.

pub(crate) mod built_in;
#[cfg(test)]
pub(crate) mod fixtures;
mod flat;
mod identity;
pub(crate) mod limits;
mod load;
mod settings;
pub(crate) mod short;
#[cfg(test)]
mod tests;
mod wiring;

pub(crate) use flat::Flat;
pub(crate) use load::{Changes, editable, load, load_changed, name_of, parse};

/// The newest version of the topology file format.
const FORMAT: usize = 1;
