//! `cluster`: the commands on a panel that several jobs share. Each locks and saves the file itself.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde::Serialize;

use super::Context;
use super::design::{PortArgs, TrafficArgs, write_topology};
use super::options::TimeLimit;
use crate::base::{Error, Result, Status};
use crate::design::cluster::lock;
pub(crate) use crate::design::cluster::{Changes, Cluster};
use crate::formats::output::{Claims, Outputs};
use crate::synth::Options;

#[derive(Subcommand)]
pub(crate) enum ClusterRequest {
    /// Start a cluster file, with no jobs.
    Init {
        file: PathBuf,
        #[command(flatten)]
        ports: PortArgs,
        /// With 2, a job can be wired on one panel while another runs on the other.
        #[arg(long, value_name = "N", default_value_t = 1)]
        panels: usize,
    },
    /// List the jobs and the free servers.
    Show {
        file: PathBuf,
        /// The job whose topology to write.
        #[arg(long, value_name = "NAME", requires = "out")]
        job: Option<String>,
        /// Write that topology here.
        #[arg(long, value_name = "FILE", requires = "job")]
        out: Option<PathBuf>,
    },
    /// Wire free servers for a job, and list the connections to make.
    Add {
        file: PathBuf,
        /// A name for the job.
        #[arg(long, value_name = "NAME")]
        job: String,
        /// The servers that it needs.
        #[arg(long, value_name = "N")]
        servers: usize,
        /// Wire it on the other panel, to start when this job is removed.
        #[arg(long, value_name = "NAME")]
        after: Option<String>,
        /// Write the job's topology here.
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        #[command(flatten)]
        limit: TimeLimit,
        #[command(flatten)]
        traffic: TrafficArgs,
    },
    /// Free a job's ports, and list the connections to break.
    Remove {
        file: PathBuf,
        /// The job's name.
        #[arg(long, value_name = "NAME")]
        job: String,
    },
    /// Propose the smallest rewiring after a server or one of its ports has failed.
    Fail {
        file: PathBuf,
        /// The server's number.
        #[arg(long, value_name = "N")]
        server: usize,
        /// The port's number, if only that has failed.
        #[arg(long, value_name = "N")]
        port: Option<usize>,
        /// Record the failure and the rewiring in the file.
        #[arg(long)]
        apply: bool,
        #[command(flatten)]
        limit: TimeLimit,
    },
    /// Put a mended server, with all of its ports, back in service.
    Mend {
        file: PathBuf,
        /// The server's number.
        #[arg(long, value_name = "N")]
        server: usize,
    },
}

impl ClusterRequest {
    /// Only the commands that search have one.
    pub fn limit(&self) -> Option<TimeLimit> {
        if let Self::Add { limit, .. } | Self::Fail { limit, .. } = self { Some(*limit) } else { None }
    }
}

#[derive(Serialize)]
pub(crate) struct ClusterReport {
    /// There is none after an interrupt, which leaves every file as it was.
    #[serde(flatten)]
    pub outcome: Option<Outcome>,
    /// Why the search was cut short, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Outcome {
    State(Cluster),
    Changes(Changes),
    Repairs { applied: bool, repairs: Vec<Changes> },
}

pub(crate) fn cluster(request: &ClusterRequest, context: &Context) -> Result<ClusterReport> {
    let options = context.options(request.limit().unwrap_or_default().time_limit);
    match carry_out(request, &options) {
        Err(error) if error.is_stop() && options.stop.reason() == Some(Status::Interrupted) => {
            Ok(ClusterReport { outcome: None, status: Some(Status::Interrupted) })
        }
        result => result,
    }
}

fn carry_out(request: &ClusterRequest, options: &Options) -> Result<ClusterReport> {
    let (stop, mut status) = (&options.stop, None);
    // Reading first keeps a mistyped name from leaving a lock file behind.
    let open = |file| Cluster::read(file).and_then(|_| Ok((lock(file, stop)?, Cluster::read(file)?)));
    let mut end_search = || {
        status = stop.reason();
        if status == Some(Status::Interrupted) { stop.check() } else { Ok(()) }
    };
    let outcome = match request {
        ClusterRequest::Init { file, ports, panels } => {
            let (cluster, _lock) = (Cluster::new(&ports.fabric(), *panels)?, lock(file, stop)?);
            if file.exists() {
                let fault = "it exists already, and may record running jobs; choose another name";
                return Err(Error::input(fault).at(file.display()));
            }
            save(&cluster, file, Outputs::default()).map(|()| Outcome::State(cluster))?
        }
        ClusterRequest::Show { file, job, out } => {
            let (cluster, path) = (Cluster::read(file)?, out.as_deref());
            if let Some(job) = job {
                let (topology, out) =
                    (cluster.topology(job)?, Claims::new([&**file], true).claim("--out", path)?);
                Outputs::default().add(out.as_ref(), |out| write_topology(&topology, path, out)).write()?;
            }
            Outcome::State(cluster)
        }
        ClusterRequest::Add { file, job, servers, after, out, traffic, .. } => {
            let ((_lock, mut cluster), path) = (open(file)?, out.as_deref());
            let out = Claims::new(traffic.inputs().chain([&**file]), true).claim("--out", path)?;
            // A size that no job can have is refused before its traffic is read.
            cluster.fabric(*servers).check()?;
            let changes = cluster.add(job, *servers, &traffic.jobs(*servers)?, after.as_deref(), options)?;
            let topology = cluster.topology(job)?;
            end_search()?;
            let others = Outputs::default().add(out.as_ref(), |out| write_topology(&topology, path, out));
            save(&cluster, file, others).map(|()| Outcome::Changes(changes))?
        }
        ClusterRequest::Remove { file, job } => {
            let (_lock, mut cluster) = open(file)?;
            let changes = cluster.remove(job)?;
            save(&cluster, file, Outputs::default()).map(|()| Outcome::Changes(changes))?
        }
        ClusterRequest::Fail { file, server, port, apply, .. } => {
            let (_lock, mut cluster) = open(file)?;
            let repairs = cluster.fail(*server, *port, options)?;
            end_search()?;
            if *apply {
                save(&cluster, file, Outputs::default())?;
            }
            Outcome::Repairs { applied: *apply, repairs }
        }
        ClusterRequest::Mend { file, server } => {
            let (_lock, mut cluster) = open(file)?;
            cluster.failed_servers.retain(|failed| failed != server);
            cluster.failed_ports.retain(|port| port[0] != *server);
            save(&cluster, file, Outputs::default()).map(|()| Outcome::State(cluster))?
        }
    };
    Ok(ClusterReport { outcome: Some(outcome), status })
}

fn save(cluster: &Cluster, path: &Path, others: Outputs) -> Result<()> {
    cluster.check()?;
    let file = Claims::new([], true).claim("the cluster file", Some(path))?;
    others.add(file.as_ref(), |out| writeln!(out, "{}", serde_json::to_string_pretty(cluster)?)).write()
}
