//! The network: GPUs, switches and directed links.

mod connectivity;
pub(crate) mod devices;
pub(crate) mod distances;
mod exits;
mod faults;
mod hosts;
pub(crate) mod inventory;
pub(crate) mod machines;
mod network;
pub(crate) mod parallel;
mod parts;
pub(crate) mod runtime;
mod subset;
pub(crate) mod subtrees;

pub(crate) mod routes;
pub(crate) mod symmetry;
pub(crate) mod twins;

pub(crate) use connectivity::cut_off;
pub(crate) use devices::DeviceNames;
pub(crate) use hosts::Place;
pub use network::Topology;
pub(crate) use network::{Calibrated, Link, Machines};
pub(crate) use runtime::RuntimeCosts;
