//! The reports on a design and on a shared panel.

use std::fmt;

use serde::Serialize;

use super::table::table;
use super::{BASIS, FORMAT, counted, excess};
use crate::base::units::{Bandwidth, Micros};
use crate::design::cluster::{Changes, Cluster, Repair};
use crate::design::parallelism::Round;
use crate::design::{Candidate, Design, Fabric, Fibre};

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
    servers: usize,
    degree: usize,
    winner: String,
    finish_us: f64,
    /// What no wiring of these ports can beat.
    bandwidth_bound_us: f64,
    gap: f64,
    diameter: Option<usize>,
    moore_bound: usize,
    pub cost: Option<f64>,
    pub ideal_fat_tree: Option<FatTree>,
    pub equal_cost_fat_tree: Option<FatTree>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parallelism: Vec<Round>,
    candidates: Vec<Candidate>,
    connections: Vec<Fibre>,
}

impl DesignReport {
    pub fn new(fabric: &Fabric, design: &Design) -> Self {
        let winner = &design.candidates[0];
        Self {
            format: FORMAT,
            basis: BASIS,
            servers: fabric.servers,
            degree: fabric.degree,
            winner: winner.name.clone(),
            finish_us: design.finish_us,
            bandwidth_bound_us: design.bandwidth_bound_us,
            gap: excess(design.finish_us, design.bandwidth_bound_us),
            diameter: winner.diameter,
            moore_bound: fabric.moore_bound(),
            cost: None,
            ideal_fat_tree: None,
            equal_cost_fat_tree: None,
            parallelism: Vec::new(),
            candidates: design.candidates.clone(),
            connections: fabric.fibres(&winner.graph),
        }
    }
}

fn or_dash(cell: Option<impl ToString>) -> String {
    cell.map_or("-".to_owned(), |cell| cell.to_string())
}

impl fmt::Display for DesignReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "A wiring for {} servers of degree {}. Times are {BASIS}.\n", self.servers, self.degree)?;
        if !self.parallelism.is_empty() {
            let row = |round: &Round| {
                let degrees = [
                    round.strategy.tensor,
                    round.strategy.pipeline,
                    round.strategy.data,
                    round.strategy.expert,
                ]
                .map(|degree| degree.to_string());
                let times = [round.compute_us, round.communication_us, round.iteration_us]
                    .map(|time| Micros(time).to_string());
                [
                    &[round.wiring.clone()][..],
                    &degrees,
                    &times,
                    &[if round.is_chosen { "<- chosen" } else { "" }.to_owned()],
                ]
                .concat()
            };
            let header = [
                "wiring",
                "tensor",
                "pipeline",
                "data",
                "expert",
                "compute",
                "communication",
                "iteration",
                "",
            ];
            writeln!(f, "{}", table(&header, self.parallelism.iter().map(row), 1))?;
            writeln!(
                f,
                "This assumes micro-batches of one sample, Adam in mixed precision, and no overlap of compute and communication.\n"
            )?;
        }
        let row = |candidate: &Candidate| {
            let mean = or_dash(candidate.mean_hops.map(|hops| format!("{hops:.2}")));
            vec![
                candidate.name.clone(),
                or_dash(candidate.diameter),
                mean,
                Micros(candidate.lower_bound_us).to_string(),
                or_dash(candidate.finish_us.map(Micros)),
            ]
        };
        writeln!(
            f,
            "{}\n",
            table(
                &["candidate", "diameter", "mean hops", "bound", "schedule"],
                self.candidates.iter().map(row),
                1
            )
        )?;
        write!(
            f,
            "  winner               {}, with {}",
            self.winner,
            counted(self.connections.len() as u64, "connection")
        )?;
        let (finish, bound) = (Micros(self.finish_us), Micros(self.bandwidth_bound_us));
        write!(
            f,
            "\n  finish               {finish}, {:.1}% over the bandwidth bound of {bound}",
            100.0 * self.gap
        )?;
        self.diameter.iter().try_for_each(|diameter| {
            write!(f, "\n  diameter             {diameter}; the Moore bound is {}", self.moore_bound)
        })?;
        self.cost.iter().try_for_each(|cost| write!(f, "\n  cost                 {cost:.0}"))?;
        for (label, tree) in
            [("ideal fat-tree", self.ideal_fat_tree), ("equal-cost fat-tree", self.equal_cost_fat_tree)]
        {
            let Some(FatTree { bandwidth_gb_per_s, finish_us, cost }) = tree else { continue };
            write!(
                f,
                "\n  {label:21}{} with {} per server",
                Micros(finish_us),
                Bandwidth::from_gb_per_s(bandwidth_gb_per_s)
            )?;
            cost.iter().try_for_each(|cost| write!(f, ", costing {cost:.0}"))?;
        }
        Ok(())
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Job {}, on servers {} and panel {}", self.job, list(&self.servers), self.panel)?;
        self.finish_us.iter().try_for_each(|&time| write!(f, ", is predicted to take {}", Micros(time)))?;
        write!(f, ".")?;
        if let Some(Repair { method, healthy_us, broken_us }) = &self.repair {
            let broken =
                broken_us.map_or("it can't run".to_owned(), |time| format!("it takes {}", Micros(time)));
            write!(
                f,
                "\nThe repair: {method}. The job took {} when healthy, and without a repair {broken}.",
                Micros(*healthy_us)
            )?;
        }
        for (verb, Fibre { from, to }) in self
            .unplug
            .iter()
            .map(|fibre| ("break", fibre))
            .chain(self.make.iter().map(|fibre| ("make ", fibre)))
        {
            write!(f, "\n  {verb}  server {} port {} -> server {} port {}", from[0], from[1], to[0], to[1])?;
        }
        self.starts.iter().try_for_each(|start| {
            write!(
                f,
                "\n  switch servers {} to panel {}, and start {}",
                list(&start.servers),
                start.panel,
                start.job
            )
        })
    }
}

impl fmt::Display for Cluster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (links, panels) =
            (if self.duplex { "duplex" } else { "one-way" }, counted(self.panels as u64, "panel"));
        write!(
            f,
            "{} servers with {} {links} ports of {}, on {panels}.",
            self.servers, self.degree, self.bandwidth.0
        )?;
        write!(
            f,
            "\n  free servers    {}\n  failed servers  {}",
            list(&self.free_servers(None)),
            list(&self.failed_servers)
        )?;
        self.failed_ports
            .iter()
            .try_for_each(|[server, port]| write!(f, "\n  failed port     server {server} port {port}"))?;
        let rows = self.jobs.iter().map(|job| {
            let state = job.after.as_ref().map_or("running".to_owned(), |before| format!("after {before}"));
            vec![
                job.name.clone(),
                state,
                list(&job.servers),
                job.panel.to_string(),
                job.connections.len().to_string(),
            ]
        });
        if self.jobs.is_empty() {
            Ok(())
        } else {
            write!(f, "\n\n{}", table(&["job", "state", "servers", "panel", "connections"], rows, 3))
        }
    }
}

fn list(numbers: &[usize]) -> String {
    if numbers.is_empty() { "none".to_owned() } else { crate::base::names::runs(numbers) }
}
