//! What stock NCCL would run.

mod cluster;
mod forecast;
mod formulas;
#[allow(dead_code)]
mod graph_file;
#[allow(dead_code)]
mod stock;

pub(crate) use cluster::Cluster;
pub(crate) use forecast::{Call, Forecast};
pub(crate) use graph_file::GraphFile;
#[allow(unused_imports)]
pub(crate) use stock::{Algorithm, Choice, Graph, Library, Machine, Stock, Sustained};
