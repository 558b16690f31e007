//! The flags that name a network.

use clap::Args;

use super::output;
use crate::error::Result;
use crate::topology::Topology;

#[derive(Args, Clone, Debug)]
pub(crate) struct TopologyArgs {
    /// A built-in topology (see `flowcoll topology list`), or a JSON or TOML file.
    #[arg(long, value_name = "NAME|FILE")]
    pub topology: String,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N")]
    pub nodes: Option<usize>,
}

impl TopologyArgs {
    pub fn load(&self) -> Result<Topology> {
        load(&self.topology, self.nodes)
    }
}

/// Loads a topology and prints its warnings.
pub(crate) fn load(name_or_path: &str, nodes: Option<usize>) -> Result<Topology> {
    let topology = Topology::load(name_or_path, nodes)?;
    for warning in &topology.warnings {
        output::warn(format_args!("{name_or_path}: {warning}"));
    }
    Ok(topology)
}
