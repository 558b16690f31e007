//! `cluster`: the commands on a panel that several jobs share. Each locks and saves the file itself.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde::Serialize;

use super::Context;
use super::design::{PortArgs, TrafficArgs, write_topology};
use crate::base::error::{Error, Result};
use crate::design::cluster::Lock;
pub(crate) use crate::design::cluster::{Changes, Cluster};
use crate::formats::output::{Claims, Outputs};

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
    },
    /// Put a mended server, with all of its ports, back in service.
    Mend {
        file: PathBuf,
        /// The server's number.
        #[arg(long, value_name = "N")]
        server: usize,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum ClusterReport {
    State(Cluster),
    Changes(Changes),
    Repairs { applied: bool, repairs: Vec<Changes> },
}

pub(crate) fn cluster(request: &ClusterRequest, context: &Context) -> Result<ClusterReport> {
    match request {
        ClusterRequest::Init { file, ports, panels } => {
            let cluster = Cluster::new(&ports.fabric(), *panels)?;
            let _lock = Lock::take(file)?;
            if file.exists() {
                let fault = "it exists already, and may record running jobs; choose another name";
                return Err(Error::input(fault).at(file.display()));
            }
            save(&cluster, file, Outputs::default()).map(|()| ClusterReport::State(cluster))
        }
        ClusterRequest::Show { file, job, out } => {
            let (cluster, path) = (Cluster::read(file)?, out.as_deref());
            if let Some(job) = job {
                let (topology, out) =
                    (cluster.topology(job)?, Claims::new([&**file], true).claim("--out", path)?);
                Outputs::default().add(out.as_ref(), |out| write_topology(&topology, path, out)).write()?;
            }
            Ok(ClusterReport::State(cluster))
        }
        ClusterRequest::Add { file, job, servers, after, out, traffic } => {
            let (options, path) = (context.options(None), out.as_deref());
            let (_lock, mut cluster) = open(file)?;
            let out = Claims::new(traffic.inputs().chain([&**file]), true).claim("--out", path)?;
            cluster.check_room(*servers)?;
            let changes = cluster.add(job, *servers, &traffic.jobs(*servers)?, after.as_deref(), &options)?;
            let topology = cluster.topology(job)?;
            let others = Outputs::default().add(out.as_ref(), |out| write_topology(&topology, path, out));
            save(&cluster, file, others).map(|()| ClusterReport::Changes(changes))
        }
        ClusterRequest::Remove { file, job } => {
            let (_lock, mut cluster) = open(file)?;
            let changes = cluster.remove(job)?;
            save(&cluster, file, Outputs::default()).map(|()| ClusterReport::Changes(changes))
        }
        ClusterRequest::Fail { file, server, port, apply } => {
            let (_lock, mut cluster) = open(file)?;
            let repairs = cluster.fail(*server, *port, &context.options(None))?;
            if *apply {
                save(&cluster, file, Outputs::default())?;
            }
            Ok(ClusterReport::Repairs { applied: *apply, repairs })
        }
        ClusterRequest::Mend { file, server } => {
            let (_lock, mut cluster) = open(file)?;
            cluster.failed_servers.retain(|failed| failed != server);
            cluster.failed_ports.retain(|port| port[0] != *server);
            save(&cluster, file, Outputs::default()).map(|()| ClusterReport::State(cluster))
        }
    }
}

fn open(file: &Path) -> Result<(Lock, Cluster)> {
    // Reading first keeps a mistyped name from leaving a lock file behind.
    Cluster::read(file)?;
    Ok((Lock::take(file)?, Cluster::read(file)?))
}

fn save(cluster: &Cluster, path: &Path, others: Outputs) -> Result<()> {
    cluster.check()?;
    let file = Claims::new([], true).claim("the cluster file", Some(path))?;
    others.add(file.as_ref(), |out| writeln!(out, "{}", serde_json::to_string_pretty(cluster)?)).write()
}
