//! A panel that several jobs share.

mod file;
mod repair;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub(crate) use file::lock;
use repair::Repair;

use super::file::counts;
use super::{Design, Fabric, Fibre};
use crate::base::{Bandwidth, Error, Micros, Result, quoted, suggestion};
use crate::formats::input::scalar::{Scalar, Version};
use crate::model::{Job, Topology};
use crate::synth::Options;

const FORMAT: usize = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cluster file, as `flowcoll cluster init` writes it")]
pub(crate) struct Cluster {
    pub format: Scalar<Version<FORMAT>>,
    #[serde(deserialize_with = "counts")]
    pub servers: usize,
    #[serde(deserialize_with = "counts")]
    pub degree: usize,
    pub bandwidth: Scalar<Bandwidth>,
    pub latency: Scalar<Micros>,
    pub duplex: bool,
    /// With two, each port has a 1x2 switch that selects one.
    #[serde(deserialize_with = "counts")]
    pub panels: usize,
    /// On each panel.
    pub panel_ports: Option<Scalar<usize>>,
    #[serde(deserialize_with = "counts")]
    pub failed_servers: Vec<usize>,
    /// Each a server and a port.
    #[serde(deserialize_with = "counts")]
    pub failed_ports: Vec<[usize; 2]>,
    pub jobs: Vec<Tenant>,
}

/// A job on the cluster.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tenant {
    pub name: String,
    /// The server of each rank.
    #[serde(deserialize_with = "counts")]
    pub servers: Vec<usize>,
    #[serde(deserialize_with = "counts")]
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
    #[serde(flatten)]
    pub place: Placement,
    #[serde(rename = "break")]
    pub unplug: Vec<Fibre>,
    pub make: Vec<Fibre>,
    /// Jobs that start now: the ports of their servers switch to their panel.
    pub starts: Vec<Placement>,
    pub finish_us: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repair: Option<Repair>,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Placement {
    pub job: String,
    pub panel: usize,
    pub servers: Vec<usize>,
}

impl Tenant {
    fn placement(&self) -> Placement {
        Placement { job: self.name.clone(), panel: self.panel, servers: self.servers.clone() }
    }
}

impl Cluster {
    pub fn new(fabric: &Fabric, panels: usize) -> Result<Self> {
        let Fabric { servers, degree, bandwidth, latency, duplex, panel_ports, .. } = *fabric;
        let (bandwidth, latency, panel_ports) = (Scalar(bandwidth), Scalar(latency), panel_ports.map(Scalar));
        let cluster =
            Self { servers, degree, bandwidth, latency, duplex, panels, panel_ports, ..Self::default() };
        cluster.check()?;
        Ok(cluster)
    }

    pub fn fabric(&self, servers: usize) -> Fabric {
        let Self { degree, bandwidth: Scalar(bandwidth), latency: Scalar(latency), duplex, .. } = *self;
        Fabric { servers, degree, electrical: 0, bandwidth, latency, duplex, panel_ports: None, node: None }
    }

    fn position(&self, name: &str) -> Result<usize> {
        self.jobs.iter().position(|job| job.name == name).ok_or_else(|| {
            let names = self.jobs.iter().map(|job| job.name.as_str());
            let hint = if self.jobs.is_empty() { "it has none".to_owned() } else { suggestion(name, names) };
            Error::input(format!("the cluster has no job {}; {hint}", quoted(name)))
        })
    }

    /// The healthy servers that no job has, apart from the one called `except`.
    pub fn free_servers(&self, except: Option<&str>) -> Vec<usize> {
        let others = self.jobs.iter().filter(|job| Some(job.name.as_str()) != except);
        let mut taken: BTreeSet<&usize> = others.flat_map(|job| &job.servers).collect();
        taken.extend(self.failed_servers.iter().chain(self.failed_ports.iter().map(|port| &port[0])));
        (0..self.servers).filter(|server| !taken.contains(server)).collect()
    }

    /// The job's network, in its own rank numbers.
    pub fn topology(&self, name: &str) -> Result<Topology> {
        self.network(&self.jobs[self.position(name)?])
    }

    fn network(&self, job: &Tenant) -> Result<Topology> {
        let rank =
            |[server, port]: [usize; 2]| Some([job.servers.iter().position(|&own| own == server)?, port]);
        let own = |fibre: &Fibre| Some(Fibre { from: rank(fibre.from)?, to: rank(fibre.to)? });
        let fibres: Vec<Fibre> = job.connections.iter().filter_map(own).collect();
        let mut topology = self.fabric(job.servers.len()).topology(&fibres)?;
        topology.name = job.name.clone();
        Ok(topology)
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
        file::name_fault(name, &self.jobs).map_or(Ok(()), |fault| Err(Error::input(fault)))?;
        let before = after.map(|name| self.position(name).map(|index| &self.jobs[index])).transpose()?;
        if before.is_some_and(|before| self.panels < 2 || before.after.is_some()) {
            let fault = "--after needs a second panel that is not in use for that job's servers";
            return Err(Error::unmet(fault).at("panels are short"));
        }
        let mut servers = self.free_servers(after);
        if servers.len() < count {
            let free = format!("{} are free and healthy", servers.len());
            return Err(Error::unmet(format!("servers are short: the job needs {count}, and {free}")));
        }
        servers.sort_by_key(|server| before.is_none_or(|before| !before.servers.contains(server)));
        servers.truncate(count);
        servers.sort_unstable();
        let used = |panel: usize| -> usize {
            self.jobs.iter().filter(|job| job.panel == panel).map(|job| 2 * job.connections.len()).sum()
        };
        let emptiest = (0..self.panels).min_by_key(|&panel| used(panel)).unwrap_or(0);
        let panel = before.map_or(emptiest, |before| 1 - before.panel);
        let panel_ports = self.panel_ports.map(|ports| ports.0.saturating_sub(used(panel)));
        let fabric = Fabric { panel_ports, ..self.fabric(count) };
        let winner = Design::new(&fabric, jobs, options)?.candidates.swap_remove(0);
        let make = moved(&fabric.fibres(&winner.graph), |[rank, port]| [servers[rank], port]);
        let (name, after) = (name.to_owned(), after.map(str::to_owned));
        let workload = jobs.iter().map(file::SavedJob::from).collect();
        let job = Tenant { name, servers, panel, after, connections: make.clone(), workload };
        let starts = Vec::from_iter((self.panels > 1 && job.after.is_none()).then(|| job.placement()));
        let place = job.placement();
        self.jobs.push(job);
        Ok(Changes { place, make, starts, finish_us: winner.finish_us, ..Changes::default() })
    }

    pub fn remove(&mut self, name: &str) -> Result<Changes> {
        let job = self.jobs.remove(self.position(name)?);
        let start = |next: &mut Tenant| next.after.take_if(|after| after == name).map(|_| next.placement());
        let starts = self.jobs.iter_mut().filter_map(start).collect();
        Ok(Changes { place: job.placement(), unplug: job.connections, starts, ..Changes::default() })
    }
}

fn moved(fibres: &[Fibre], place: impl Fn([usize; 2]) -> [usize; 2]) -> Vec<Fibre> {
    fibres.iter().map(|fibre| Fibre { from: place(fibre.from), to: place(fibre.to) }).collect()
}
