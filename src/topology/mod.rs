//! The network: GPUs, switches and directed links.

mod network;

pub(crate) mod routes;
pub(crate) mod symmetry;

pub use network::Topology;
pub(crate) use network::{Link, Machines};
