//! `flowcoll design`.

use std::path::PathBuf;

use clap::Args;

use super::problem::CollectiveArgs;
use super::watch::Watch;
use super::{output, topology};
use crate::base::error::{Error, Result};
use crate::base::ids::ranks;
use crate::base::units::{Bandwidth, Micros};
use crate::design::parallelism::Model;
use crate::design::{self, Design, Fabric, prices};
use crate::formats::output::{Claims, Outputs};
use crate::formats::topology::Flat;
use crate::formats::workload;
use crate::model::collective::Job;
use crate::model::topology::Topology;
use crate::render::design::{DesignReport, FatTree};
use crate::synth::Options;

#[derive(Args)]
pub(super) struct PortArgs {
    /// The number of servers.
    #[arg(long, value_name = "N")]
    pub servers: usize,
    /// The ports of each.
    #[arg(long, value_name = "D")]
    pub degree: usize,
    /// The rate of one port, as in 100Gb/s.
    #[arg(long, value_name = "RATE")]
    pub bandwidth: Bandwidth,
    /// The latency of one link, as in 5us.
    #[arg(long, value_name = "TIME")]
    pub latency: Micros,
    /// Links are pairs of fibres, which join two ports both ways.
    #[arg(long)]
    pub duplex: bool,
    /// The ports that the panel has. A connection takes two.
    #[arg(long, value_name = "N")]
    pub panel_ports: Option<usize>,
}

#[derive(Args)]
pub(super) struct TrafficArgs {
    /// The collectives and transfers of one iteration, in place of one collective.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["collective", "size", "root", "demand"])]
    workload: Option<PathBuf>,
    #[command(flatten)]
    collective: CollectiveArgs,
}

impl TrafficArgs {
    pub fn inputs(&self) -> impl Iterator<Item = &std::path::Path> {
        self.workload.iter().chain(&self.collective.demand).map(PathBuf::as_path)
    }

    pub fn jobs(&self, gpus: usize) -> Result<Vec<Job>> {
        match &self.workload {
            Some(path) => workload::read(path, gpus),
            None => {
                let collective = self.collective.build(gpus)?;
                Ok(vec![Job {
                    name: collective.kind.to_string(),
                    ranks: ranks(gpus).collect(),
                    collective,
                    priority: 0,
                }])
            }
        }
    }
}

#[derive(Args)]
pub(super) struct DesignArgs {
    #[command(flatten)]
    ports: PortArgs,
    /// Keep this many ports of each server on an electrical switch.
    #[arg(long, value_name = "PORTS", default_value_t = 0)]
    electrical: usize,
    /// What a server is, as a topology of one node [default: one GPU].
    #[arg(long, value_name = "NAME|FILE")]
    node: Option<String>,
    /// A model's sizes, to choose its parallelism as well.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["workload", "collective", "size", "root", "demand"])]
    model: Option<PathBuf>,
    /// A price list, to compare with a fat-tree of equal cost.
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
    /// Write the topology here.
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    traffic: TrafficArgs,
}

pub(super) fn search_options() -> Options {
    Options { worker: std::env::current_exe().ok(), ..Options::default() }
}

/// JSON, or TOML for a file called so.
pub(super) fn write_topology(
    topology: &Topology,
    path: &std::path::Path,
    out: &mut dyn std::io::Write,
) -> std::io::Result<()> {
    let flat = Flat::from(topology);
    let is_toml = path.extension().is_some_and(|extension| extension == "toml");
    let text = if is_toml {
        toml::to_string(&flat).map_err(std::io::Error::other)?
    } else {
        serde_json::to_string_pretty(&flat)? + "\n"
    };
    out.write_all(text.as_bytes())
}

pub(super) fn run(args: &DesignArgs, json: bool) -> Result<()> {
    let PortArgs { servers, degree, bandwidth, latency, duplex, panel_ports } = args.ports;
    let one_node = |name: &str| {
        topology::load(name, Some(1))
            .and_then(|node| Ok(node.among(&ranks(node.gpus()).collect::<Vec<_>>())?.0))
    };
    let node = args.node.as_deref().map(one_node).transpose()?;
    let fabric = Fabric {
        servers,
        degree,
        electrical: args.electrical,
        bandwidth,
        latency,
        duplex,
        panel_ports,
        node,
    };
    fabric.check()?;
    let inputs = args
        .traffic
        .inputs()
        .chain(args.model.as_deref())
        .chain(args.prices.as_deref())
        .chain(args.node.as_deref().map(AsRef::as_ref));
    let mut claims = Claims::new(inputs, json);
    let out = claims.claim("--out", args.out.as_deref())?;
    let costs = args.prices.as_deref().map(|path| prices::costs(path, &fabric)).transpose()?;
    let mut options = search_options();
    let watch = Watch::over(&mut options);
    let (rounds, jobs, design) = match &args.model {
        Some(path) => Model::read(path)?.co_design(&fabric, &options)?,
        None => {
            let jobs = args.traffic.jobs(fabric.gpus())?;
            let design = Design::new(&fabric, &jobs, &options)?;
            (Vec::new(), jobs, design)
        }
    };
    let fat_tree = |bandwidth: Bandwidth, cost| {
        options.progress.say("scheduling on a fat-tree");
        let finish_us = design::finish(&fabric.fat_tree(bandwidth)?, &jobs, &options)?;
        Ok::<_, Error>(FatTree { bandwidth_gb_per_s: bandwidth.gb_per_s(), finish_us, cost })
    };
    let mut report = DesignReport::new(&fabric, &design);
    (report.parallelism, report.cost) = (rounds, costs.map(|costs| costs.design));
    report.ideal_fat_tree =
        Some(fat_tree(Bandwidth(bandwidth.0 * degree as f64), costs.map(|costs| costs.ideal_fat_tree))?);
    report.equal_cost_fat_tree = costs.map(|costs| fat_tree(costs.affordable, None)).transpose()?;
    drop(watch);
    let path = args.out.clone().unwrap_or_default();
    Outputs::default().add(out.as_ref(), |out| write_topology(&design.topology, &path, out)).write()?;
    output::report(&report, json, claims.takes_stdout())
}
