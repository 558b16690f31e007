//! What stock NCCL would run.

mod cluster;
mod forecast;
mod formulas;
mod graph_file;
pub(crate) mod host_order;
pub(crate) mod packing;
mod stock;
pub(crate) mod subsets;
pub(crate) mod verify;

pub(crate) use cluster::Cluster;
pub(crate) use forecast::{Call, Forecast};
pub(crate) use graph_file::GraphFile;
pub(crate) use stock::{Address, Algorithm, Choice, Class, Library, Path, Settings, Stock, Sustained};
