//! The network: GPUs, switches and directed links.

mod devices;
mod document;
mod figure;
mod flat;
mod limits;
mod load;
mod machines;
mod network;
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
