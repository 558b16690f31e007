//! `topology list` and `topology show`.

use clap::Args;
use serde::{Serialize, Serializer};

use super::Context;
use super::problem::{ChangeArgs, load_topology};
use crate::base::{Error, Result};
use crate::formats::topology::{Flat, built_in};
use crate::model::Topology;
use crate::predict::{Generation, Platform};

#[derive(Serialize)]
pub(crate) struct Listing(pub Vec<BuiltIn>);

#[derive(Serialize)]
pub(crate) struct BuiltIn {
    pub name: String,
    pub gpus: usize,
    pub nodes: usize,
    pub description: Option<String>,
}

pub(crate) fn list(context: &Context) -> Result<Listing> {
    let entry = |(name, _): &(&str, &str)| {
        let topology = load_topology(name, None, context)?;
        let (gpus, nodes) = (topology.gpus(), topology.machines.ranks.len());
        let Topology { name, description, .. } = topology;
        Ok(BuiltIn { name, gpus, nodes: if nodes > 0 { nodes } else { gpus }, description })
    };
    built_in::ALL.iter().map(entry).collect::<Result<_>>().map(Listing)
}

#[derive(Args)]
pub(crate) struct ShowRequest {
    /// A built-in topology, a JSON or TOML file, or NCCL's topology XML.
    #[arg(value_name = "NAME|FILE")]
    topology: String,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N")]
    nodes: Option<usize>,
    #[command(flatten)]
    changes: ChangeArgs,
    /// Print it as a Graphviz graph.
    #[arg(long, alias = "graphviz", conflicts_with = "json")]
    pub dot: bool,
    /// Print a built-in's own file, to copy and edit.
    #[arg(long, conflicts_with_all = ["json", "dot", "nodes", "network", "node_bandwidth", "replaced"])]
    pub source: bool,
}

/// It serializes as the topology's flat form.
pub(crate) struct Shown {
    pub topology: Topology,
    /// A built-in's own file, if that was asked for.
    pub source: Option<&'static str>,
}

impl Serialize for Shown {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Flat::from(&self.topology).serialize(serializer)
    }
}

pub(crate) fn show(request: &ShowRequest, context: &Context) -> Result<Shown> {
    let mut topology = request.changes.load(&request.topology, request.nodes, context)?;
    let platform = Platform::of(&topology);
    if topology.runtime.is_some() || platform.gpu != Generation::Other {
        topology.runtime = Some(platform.completed());
    }
    let source = built_in::find(&request.topology).filter(|_| request.source).map(|(text, _)| text);
    if request.source && source.is_none() {
        return Err(Error::input("--source is for built-in topologies; this one is a file already"));
    }
    Ok(Shown { topology, source })
}
