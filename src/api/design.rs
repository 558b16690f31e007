//! `design`: the wiring of a patch panel for one job.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::Context;
use super::options::TimeLimit;
use super::problem::{CollectiveArgs, load_topology};
use super::report::{BASIS, FORMAT, gap};
use crate::base::{Bandwidth, Micros, Result, Status, ranks};
use crate::design::parallelism::{Model, Round};
use crate::design::{self, Candidate, Design, Fabric, Fibre, prices};
use crate::formats::topology::Flat;
use crate::formats::workload;
use crate::model::{Job, Topology};

#[derive(Args)]
pub(crate) struct PortArgs {
    /// The number of servers.
    #[arg(long, value_name = "N")]
    servers: usize,
    /// The ports of each.
    #[arg(long, value_name = "D")]
    degree: usize,
    /// The rate of one port, as in 100Gb/s.
    #[arg(long, value_name = "RATE")]
    bandwidth: Bandwidth,
    /// The latency of one link, as in 5us.
    #[arg(long, value_name = "TIME")]
    latency: Micros,
    /// Links are pairs of fibres, which join two ports both ways.
    #[arg(long)]
    duplex: bool,
    /// The ports that the panel has. A connection takes two.
    #[arg(long, value_name = "N")]
    panel_ports: Option<usize>,
}

impl PortArgs {
    pub(super) fn fabric(&self) -> Fabric {
        let Self { servers, degree, bandwidth, latency, duplex, panel_ports } = *self;
        Fabric { servers, degree, electrical: 0, bandwidth, latency, duplex, panel_ports, node: None }
    }
}

#[derive(Args)]
pub(crate) struct TrafficArgs {
    /// The collectives and transfers of one iteration, in place of one collective.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["collective", "size", "root", "demand"])]
    workload: Option<PathBuf>,
    #[command(flatten)]
    collective: CollectiveArgs,
}

impl TrafficArgs {
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.workload.iter().chain(&self.collective.demand).map(PathBuf::as_path)
    }

    pub fn jobs(&self, gpus: usize) -> Result<Vec<Job>> {
        if let Some(path) = &self.workload {
            return workload::read(path, gpus);
        }
        let (collective, ranks) = (self.collective.build(gpus)?, ranks(gpus).collect());
        Ok(vec![Job { name: collective.kind.to_string(), ranks, collective, priority: 0 }])
    }
}

#[derive(Args)]
pub(crate) struct DesignRequest {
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
    pub out: Option<PathBuf>,
    #[command(flatten)]
    limit: TimeLimit,
    #[command(flatten)]
    traffic: TrafficArgs,
}

impl DesignRequest {
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        let own = [self.model.as_deref(), self.prices.as_deref(), self.node.as_deref().map(Path::new)];
        self.traffic.inputs().chain(own.into_iter().flatten())
    }
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct FatTree {
    /// For each server.
    pub bandwidth_gb_per_s: f64,
    pub finish_us: f64,
    pub cost: Option<f64>,
}

#[derive(Serialize)]
pub(crate) struct DesignReport {
    format: u32,
    basis: &'static str,
    pub servers: usize,
    pub degree: usize,
    /// Why the search was cut short, if it was. It may then have had no time for a schedule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    pub winner: String,
    pub finish_us: Option<f64>,
    /// What no wiring of these ports can beat.
    pub bandwidth_bound_us: f64,
    pub gap: Option<f64>,
    pub diameter: Option<usize>,
    pub moore_bound: usize,
    pub cost: Option<f64>,
    pub ideal_fat_tree: Option<FatTree>,
    pub equal_cost_fat_tree: Option<FatTree>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parallelism: Vec<Round>,
    pub candidates: Vec<Candidate>,
    pub connections: Vec<Fibre>,
    #[serde(skip)]
    pub topology: Topology,
}

pub(crate) fn design(request: &DesignRequest, context: &Context) -> Result<DesignReport> {
    let options = context.options(request.limit.time_limit);
    let node = request.node.as_ref().map(|name| load_topology(name, Some(1), context)).transpose()?;
    let alone = |node: Topology| node.among(&Vec::from_iter(ranks(node.gpus()))).map(|alone| alone.0);
    let (electrical, node) = (request.electrical, node.map(alone).transpose()?);
    let fabric = Fabric { electrical, node, ..request.ports.fabric() };
    fabric.check()?;
    let costs = request.prices.as_deref().map(|path| prices::costs(path, &fabric)).transpose()?;
    let (parallelism, jobs, design) = match &request.model {
        Some(path) => Model::read(path)?.co_design(&fabric, &options)?,
        None => {
            let jobs = request.traffic.jobs(fabric.gpus())?;
            Design::new(&fabric, &jobs, &options).map(|design| (Vec::new(), jobs, design))?
        }
    };
    let fat_tree = |bandwidth: Bandwidth, cost| -> Result<_> {
        options.progress.say("scheduling on a fat-tree");
        let time =
            design::in_time(&options.stop, || design::finish(&fabric.fat_tree(bandwidth)?, &jobs, &options))?;
        Ok(time.map(|finish_us| FatTree { bandwidth_gb_per_s: bandwidth.gb_per_s(), finish_us, cost }))
    };
    let Design { candidates, bandwidth_bound_us } = design;
    let (winner, all_ports) = (&candidates[0], Bandwidth(fabric.bandwidth.0 * fabric.degree as f64));
    Ok(DesignReport {
        format: FORMAT,
        basis: BASIS,
        servers: fabric.servers,
        degree: fabric.degree,
        winner: winner.name.clone(),
        finish_us: winner.finish_us,
        bandwidth_bound_us,
        gap: winner.finish_us.map(|time| gap(time, bandwidth_bound_us)).transpose()?,
        diameter: winner.diameter,
        moore_bound: fabric.moore_bound(),
        cost: costs.map(|costs| costs.design),
        ideal_fat_tree: fat_tree(all_ports, costs.map(|costs| costs.ideal_fat_tree))?,
        equal_cost_fat_tree: costs.map_or(Ok(None), |costs| fat_tree(costs.affordable, None))?,
        status: options.stop.reason(),
        parallelism,
        connections: fabric.fibres(&winner.graph),
        topology: fabric.wired(&winner.graph)?,
        candidates,
    })
}

/// JSON, or TOML for a file called so.
pub(crate) fn write_topology(network: &Topology, path: Option<&Path>, out: &mut dyn Write) -> io::Result<()> {
    if path.and_then(Path::extension).is_some_and(|extension| extension == "toml") {
        return write!(out, "{}", toml::to_string(&Flat::from(network)).map_err(io::Error::other)?);
    }
    writeln!(out, "{}", serde_json::to_string_pretty(&Flat::from(network))?)
}
