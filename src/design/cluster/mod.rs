//! A panel that several jobs share.

mod file;
mod repair;

use serde::{Deserialize, Serialize};

pub(crate) use file::Lock;
use repair::Repair;

use super::{Design, Fabric, Fibre};
use crate::base::error::{Error, Result};
use crate::base::names::quoted;
use crate::base::units::{Bandwidth, Micros};
use crate::formats::input::scalar::{Scalar, Version};
use crate::model::collective::Job;
use crate::model::topology::Topology;
use crate::synth::Options;

const FORMAT: usize = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cluster file, as `flowcoll cluster init` writes it")]
pub(crate) struct Cluster {
    pub format: Scalar<Version<FORMAT>>,
    pub servers: usize,
    pub degree: usize,
    pub bandwidth: Scalar<Bandwidth>,
    pub latency: Scalar<Micros>,
    pub duplex: bool,
    /// With two, each port has a 1x2 switch that selects one.
    pub panels: usize,
    /// On each panel.
    pub panel_ports: Option<usize>,
    pub failed_servers: Vec<usize>,
    /// Each a server and a port.
    pub failed_ports: Vec<[usize; 2]>,
    pub jobs: Vec<Tenant>,
}

/// A job on the cluster.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tenant {
    pub name: String,
    /// The server of each rank.
    pub servers: Vec<usize>,
    pub panel: usize,
    /// The running job that it waits for, wired already on the other panel.
    pub after: Option<String>,
    pub connections: Vec<Fibre>,
    /// What it was wired for.
    workload: Vec<file::SavedJob>,
}

/// What an operator has to do.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Changes {
    pub job: String,
    pub panel: usize,
    pub servers: Vec<usize>,
    #[serde(rename = "break")]
    pub unplug: Vec<Fibre>,
    pub make: Vec<Fibre>,
    /// Jobs that start now: the ports of their servers switch to their panel.
    pub starts: Vec<Start>,
    pub finish_us: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repair: Option<Repair>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Start {
    pub job: String,
    pub panel: usize,
    pub servers: Vec<usize>,
}

impl Cluster {
    pub fn new(fabric: &Fabric, panels: usize) -> Result<Self> {
        let Fabric { servers, degree, bandwidth, latency, duplex, panel_ports, .. } = *fabric;
        let (bandwidth, latency) = (Scalar(bandwidth), Scalar(latency));
        let cluster =
            Self { servers, degree, bandwidth, latency, duplex, panels, panel_ports, ..Self::default() };
        cluster.check()?;
        Ok(cluster)
    }

    fn fabric(&self, servers: usize) -> Fabric {
        let (degree, bandwidth, latency, duplex) =
            (self.degree, self.bandwidth.0, self.latency.0, self.duplex);
        Fabric { servers, degree, electrical: 0, bandwidth, latency, duplex, panel_ports: None, node: None }
    }

    fn position(&self, name: &str) -> Result<usize> {
        self.jobs.iter().position(|job| job.name == name).ok_or_else(|| {
            let names = self.jobs.iter().map(|job| job.name.as_str());
            let hint = if self.jobs.is_empty() {
                "it has none".to_owned()
            } else {
                crate::base::names::suggestion(name, names)
            };
            Error::input(format!("the cluster has no job {}; {hint}", quoted(name)))
        })
    }

    fn is_healthy(&self, server: usize) -> bool {
        !self.failed_servers.contains(&server) && self.failed_ports.iter().all(|port| port[0] != server)
    }

    /// The healthy servers that no job has, apart from the one called `except`.
    pub fn free_servers(&self, except: Option<&str>) -> Vec<usize> {
        let others = self.jobs.iter().filter(|job| Some(job.name.as_str()) != except);
        let taken: std::collections::BTreeSet<usize> =
            others.flat_map(|job| job.servers.iter().copied()).collect();
        (0..self.servers).filter(|server| self.is_healthy(*server) && !taken.contains(server)).collect()
    }

    /// The job's network, in its own rank numbers.
    pub fn topology(&self, name: &str) -> Result<Topology> {
        self.network(&self.jobs[self.position(name)?])
    }

    fn network(&self, job: &Tenant) -> Result<Topology> {
        let rank =
            |[server, port]: [usize; 2]| Some([job.servers.iter().position(|&own| own == server)?, port]);
        let fibres: Vec<Fibre> = job
            .connections
            .iter()
            .filter_map(|fibre| Some(Fibre { from: rank(fibre.from)?, to: rank(fibre.to)? }))
            .collect();
        let mut topology = self.fabric(job.servers.len()).topology(&fibres)?;
        topology.name = job.name.clone();
        Ok(topology)
    }

    /// Refuses a size that no job can have, before its traffic is read.
    pub fn check_room(&self, servers: usize) -> Result<()> {
        self.fabric(servers).check()
    }

    /// Wires free servers. `after` a running job, it may take that job's too, on the other panel.
    pub fn add(
        &mut self,
        name: &str,
        count: usize,
        jobs: &[Job],
        after: Option<&str>,
        options: &Options,
    ) -> Result<Changes> {
        if self.position(name).is_ok() || !crate::base::names::is_plain(name) {
            return Err(Error::input(format!(
                "{} won't do; give each job its own name of up to 64 letters, digits, `-`, `_` and `.`",
                quoted(name)
            )));
        }
        let before = after.map(|name| self.position(name).map(|index| &self.jobs[index])).transpose()?;
        if before.is_some_and(|before| self.panels < 2 || before.after.is_some()) {
            return Err(Error::unmet(
                "panels are short: --after needs a second panel that is not in use for that job's servers",
            ));
        }
        let mut servers = self.free_servers(after);
        if servers.len() < count {
            return Err(Error::unmet(format!(
                "servers are short: the job needs {count}, and {} are free and healthy",
                servers.len()
            )));
        }
        servers.sort_by_key(|server| before.is_none_or(|before| !before.servers.contains(server)));
        servers.truncate(count);
        servers.sort_unstable();
        let used = |panel: usize| {
            self.jobs
                .iter()
                .filter(|job| job.panel == panel)
                .map(|job| 2 * job.connections.len())
                .sum::<usize>()
        };
        let panel = before.map_or_else(
            || (0..self.panels).min_by_key(|&panel| used(panel)).unwrap_or(0),
            |before| 1 - before.panel,
        );
        let fabric = Fabric {
            panel_ports: self.panel_ports.map(|ports| ports.saturating_sub(used(panel))),
            ..self.fabric(count)
        };
        let design = Design::new(&fabric, jobs, options)?;
        let own = |[rank, port]: [usize; 2]| [servers[rank], port];
        let make: Vec<Fibre> = fabric
            .fibres(&design.candidates[0].graph)
            .iter()
            .map(|fibre| Fibre { from: own(fibre.from), to: own(fibre.to) })
            .collect();
        let (job, workload) = (name.to_owned(), jobs.iter().map(file::SavedJob::from).collect());
        self.jobs.push(Tenant {
            name: job.clone(),
            servers: servers.clone(),
            panel,
            after: after.map(str::to_owned),
            connections: make.clone(),
            workload,
        });
        let starts = (self.panels > 1 && after.is_none()).then(|| Start {
            job: job.clone(),
            panel,
            servers: servers.clone(),
        });
        Ok(Changes {
            job,
            panel,
            servers,
            make,
            starts: starts.into_iter().collect(),
            finish_us: Some(design.finish_us),
            ..Changes::default()
        })
    }

    pub fn remove(&mut self, name: &str) -> Result<Changes> {
        let Tenant { name, servers, panel, connections, .. } = self.jobs.remove(self.position(name)?);
        let waiting = self.jobs.iter_mut().filter_map(|job| {
            job.after.take_if(|after| *after == name).map(|_| Start {
                job: job.name.clone(),
                panel: job.panel,
                servers: job.servers.clone(),
            })
        });
        let starts = waiting.collect();
        Ok(Changes { job: name, panel, servers, unplug: connections, starts, ..Changes::default() })
    }
}
