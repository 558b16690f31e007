//! `flowcoll topology`.

mod calibrate;
mod import;

use clap::Subcommand;

use super::output;
use crate::base::error::Result;
use crate::formats::topology::{Flat, built_in};
use crate::model::topology::Topology;
use crate::render::network::{Graphviz, Summary};
use crate::render::table::table;

#[derive(Subcommand)]
pub(super) enum TopologyCommand {
    /// List the built-in topologies.
    List,
    /// Describe a topology. With --json, print its flat form.
    Show {
        /// A built-in topology, or a JSON or TOML file.
        #[arg(value_name = "NAME|FILE")]
        topology: String,
        /// The number of machines, in place of the topology's own.
        #[arg(long, value_name = "N")]
        nodes: Option<usize>,
        /// Print it as a Graphviz graph.
        #[arg(long, alias = "graphviz", conflicts_with = "json")]
        dot: bool,
        /// Print a built-in's own file, to copy and edit.
        #[arg(long, conflicts_with_all = ["json", "dot", "nodes"])]
        source: bool,
    },
    /// Make a topology from the output of nvidia-smi or rocm-smi, or from NCCL's topology XML.
    Import(import::ImportArgs),
    /// Fit a class of links to the output of OSU or nccl-tests.
    Calibrate(calibrate::CalibrateArgs),
    /// Set the predicted times of NCCL's ring, or of a file, beside those of an nccl-tests log.
    Validate(calibrate::ValidateArgs),
}

pub(super) fn run(command: &TopologyCommand, json: bool) -> Result<()> {
    match command {
        TopologyCommand::List => list(json),
        TopologyCommand::Import(args) => import::run(args, json),
        TopologyCommand::Calibrate(args) => calibrate::calibrate(args, json),
        TopologyCommand::Validate(args) => calibrate::validate(args, json),
        TopologyCommand::Show { topology, nodes, dot, source } => {
            let loaded = load(topology, *nodes)?;
            match built_in::find(topology) {
                Some((text, _)) if *source => output::print(text.trim_end()),
                None if *source => Err(crate::base::error::Error::input(
                    "--source is for built-in topologies; this one is a file already",
                )),
                _ if *dot => output::print(Graphviz(&loaded)),
                _ if json => output::print_json(&Flat::from(&loaded)),
                _ => output::print(Summary(&loaded)),
            }
        }
    }
}

fn list(json: bool) -> Result<()> {
    let all = built_in::ALL.iter().map(|(name, _)| Topology::load(name, None)).collect::<Result<Vec<_>>>()?;
    let nodes = |topology: &Topology| {
        Some(topology.machines.ranks.len()).filter(|&count| count > 0).unwrap_or(topology.gpus())
    };
    if json {
        let entry = |t: &Topology| serde_json::json!({"name": t.name, "gpus": t.gpus(), "nodes": nodes(t), "description": t.description});
        return output::print_json(&all.iter().map(entry).collect::<Vec<_>>());
    }
    let row = |t: &Topology| {
        vec![
            t.name.clone(),
            t.description.clone().unwrap_or_default(),
            nodes(t).to_string(),
            t.gpus().to_string(),
        ]
    };
    output::print(format_args!(
        "{}\n\n--nodes N gives any of them another size.",
        table(&["name", "what it is", "nodes", "GPUs"], all.iter().map(row), 2)
    ))
}

/// Loads a topology and prints its warnings.
pub(super) fn load(name_or_path: &str, nodes: Option<usize>) -> Result<Topology> {
    crate::api::problem::load_topology(name_or_path, nodes, &super::watch::context())
}
