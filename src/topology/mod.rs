//! The network: GPUs, switches and directed links.

pub(crate) mod built_in;
mod devices;
pub(crate) mod distances;
mod faults;
mod flat;
mod limits;
mod load;
mod machines;
mod network;
pub(crate) mod parallel;
mod runtime;
pub(crate) mod short;
mod subset;
#[cfg(test)]
mod tests;
mod wiring;

#[cfg(test)]
pub(crate) mod fixtures;
pub(crate) mod routes;
pub(crate) mod symmetry;

pub(crate) use devices::DeviceNames;
pub(crate) use flat::Flat;
pub use network::Topology;
pub(crate) use network::{Link, Machines};
pub(crate) use runtime::RuntimeFigures;

/// The newest version of the topology file format.
const FORMAT: usize = 1;
