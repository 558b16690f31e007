//! `flowcoll cluster`.

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::design::{PortArgs, TrafficArgs, search_options, write_topology};
use super::output;
use crate::base::error::{Error, Result};
use crate::design::cluster::{Changes, Cluster, Lock};
use crate::formats::input::scalar::{Scalar, Version};
use crate::formats::output::{Claims, Outputs};

#[derive(Subcommand)]
pub(super) enum ClusterCommand {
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

pub(super) fn run(command: &ClusterCommand, json: bool) -> Result<()> {
    match command {
        ClusterCommand::Init { file, ports, panels } => {
            output::report(&init(file, ports, *panels)?, json, false)
        }
        ClusterCommand::Show { file, job, out } => {
            let cluster = Cluster::read(file)?;
            if let Some((job, path)) = job.as_deref().zip(out.as_deref()) {
                let (topology, out) =
                    (cluster.topology(job)?, Claims::new([&**file], true).claim("--out", Some(path))?);
                Outputs::default().add(out.as_ref(), |out| write_topology(&topology, path, out)).write()?;
            }
            output::report(&cluster, json, false)
        }
        ClusterCommand::Add { file, job, servers, after, out, traffic } => {
            let (_lock, mut cluster) = open(file)?;
            let claimed =
                Claims::new(traffic.inputs().chain([&**file]), true).claim("--out", out.as_deref())?;
            cluster.check_room(*servers)?;
            let changes =
                cluster.add(job, *servers, &traffic.jobs(*servers)?, after.as_deref(), &search_options())?;
            let (topology, path) = (cluster.topology(job)?, out.clone().unwrap_or_default());
            save(
                &cluster,
                file,
                Outputs::default().add(claimed.as_ref(), |out| write_topology(&topology, &path, out)),
            )?;
            output::report(&changes, json, false)
        }
        ClusterCommand::Remove { file, job } => {
            let (_lock, mut cluster) = open(file)?;
            let changes = cluster.remove(job)?;
            save(&cluster, file, Outputs::default())?;
            output::report(&changes, json, false)
        }
        ClusterCommand::Fail { file, server, port, apply } => {
            let (_lock, mut cluster) = open(file)?;
            let repairs = cluster.fail(*server, *port, &search_options())?;
            if *apply {
                save(&cluster, file, Outputs::default())?;
            }
            if json {
                return output::print_json(&serde_json::json!({ "applied": apply, "repairs": repairs }));
            }
            let end = if *apply {
                "The failure is recorded."
            } else {
                "Nothing was changed; --apply records the failure and any rewiring."
            };
            output::print(
                repairs.iter().map(Changes::to_string).chain([end.to_owned()]).collect::<Vec<_>>().join("\n"),
            )
        }
        ClusterCommand::Mend { file, server } => {
            let (_lock, mut cluster) = open(file)?;
            cluster.failed_servers.retain(|failed| failed != server);
            cluster.failed_ports.retain(|port| port[0] != *server);
            save(&cluster, file, Outputs::default())?;
            output::report(&cluster, json, false)
        }
    }
}

fn init(file: &Path, ports: &PortArgs, panels: usize) -> Result<Cluster> {
    let PortArgs { servers, degree, bandwidth, latency, duplex, panel_ports } = *ports;
    let (format, bandwidth, latency) = (Scalar(Version), Scalar(bandwidth), Scalar(latency));
    let (failed_servers, failed_ports, jobs) = (Vec::new(), Vec::new(), Vec::new());
    let cluster = Cluster {
        format,
        servers,
        degree,
        bandwidth,
        latency,
        duplex,
        panels,
        panel_ports,
        failed_servers,
        failed_ports,
        jobs,
    };
    cluster.check()?;
    let _lock = Lock::take(file)?;
    if file.exists() {
        return Err(Error::input("it exists already, and may record running jobs; choose another name")
            .at(file.display()));
    }
    save(&cluster, file, Outputs::default()).map(|()| cluster)
}

fn open(file: &Path) -> Result<(Lock, Cluster)> {
    // Reading first keeps a mistyped name from leaving a lock file behind.
    Cluster::read(file)?;
    Ok((Lock::take(file)?, Cluster::read(file)?))
}

fn save(cluster: &Cluster, path: &Path, others: Outputs) -> Result<()> {
    cluster.check()?;
    let file = Claims::new([], true).claim("the cluster file", Some(path))?;
    others
        .add(file.as_ref(), |out| out.write_all((serde_json::to_string_pretty(cluster)? + "\n").as_bytes()))
        .write()
}
