//! The cluster file: its lock, and the checks on what it holds.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Cluster, Tenant};
use crate::base::{Bytes, Error, Rank, Result, Stop, is_plain, parse_ranks, quoted};
use crate::design::fabric::MAX_DEGREE;
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::Scalar;
use crate::model::{Collective, Job};

const MAX_FILE: Bytes = Bytes(256 << 20);
const MAX_SERVERS: usize = 1 << 16;

/// Waits for any other command on `path` to end. The lock is on a file beside it, which is never replaced.
pub(crate) fn lock(path: &Path, stop: &Stop) -> Result<File> {
    let mut name = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(".lock");
    let failed = |error| Error::input(format!("can't lock {}: {error}", name.display()));
    let file = File::options().create(true).append(true).open(&name).map_err(failed)?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(failed(error)),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
        }
        stop.check().map_err(|error| error.at(format_args!("another command holds {}", path.display())))?;
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedJob {
    name: String,
    collective: String,
    size_bytes: Scalar<usize>,
    ranks: Vec<Scalar<usize>>,
    root: Scalar<usize>,
    priority: Scalar<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    demand: Option<Vec<Vec<Scalar<usize>>>>,
}

impl From<&Job> for SavedJob {
    fn from(Job { name, ranks, collective, priority }: &Job) -> Self {
        let row = |row: ndarray::ArrayView1<u64>| row.iter().map(|&bytes| Scalar(bytes as usize)).collect();
        Self {
            name: name.clone(),
            collective: collective.kind.to_string(),
            size_bytes: Scalar(collective.size.0 as usize),
            ranks: ranks.iter().map(|rank| Scalar(rank.index())).collect(),
            root: Scalar(collective.root.index()),
            priority: Scalar(*priority),
            demand: collective.demand.as_ref().map(|demand| demand.outer_iter().map(row).collect()),
        }
    }
}

impl Tenant {
    pub(super) fn jobs(&self) -> Result<Vec<Job>> {
        let row = |row: &Vec<Scalar<usize>>| row.iter().map(|bytes| bytes.0 as u64).collect();
        let job = |saved: &SavedJob| {
            let listed = Vec::from_iter(saved.ranks.iter().map(|rank| rank.0.to_string())).join(",");
            let (ranks, size) = (parse_ranks(&listed, self.servers.len())?, Bytes(saved.size_bytes.0 as u64));
            let demand = saved.demand.as_ref().map(|rows| Vec::from_iter(rows.iter().map(row)));
            let mut collective = match demand {
                Some(rows) => Collective::from_demand(&rows)?.among(ranks.len())?,
                None => Collective::new(saved.collective.parse()?, ranks.len(), size)?,
            };
            if collective.kind.is_rooted() {
                collective = collective.with_root(Rank(saved.root.0.try_into().unwrap_or(u32::MAX)))?;
            }
            Ok(Job { name: saved.name.clone(), ranks, collective, priority: saved.priority.0 })
        };
        self.workload.iter().map(job).collect()
    }
}

/// Why a job can't be called `name` beside `others`, if it can't.
pub(super) fn name_fault(name: &str, others: &[Tenant]) -> Option<String> {
    if !is_plain(name) {
        let name = quoted(name);
        return Some(format!("{name} can't name a job; use up to 64 letters, digits, `-`, `_` and `.`"));
    }
    let other = others.iter().find(|job| job.name == name)?;
    Some(format!("another job is called `{}`; give each its own name", other.name))
}

impl Cluster {
    pub fn read(path: &Path) -> Result<Self> {
        crate::design::file::read(path, MAX_FILE, |cluster: Self| cluster.check().map(|()| cluster))
    }

    /// No server runs two jobs, and no port has two fibres on one panel.
    pub fn check(&self) -> Checked<()> {
        let Self { servers, degree, panels, .. } = *self;
        let counts =
            [("servers", servers, MAX_SERVERS), ("degree", degree, MAX_DEGREE), ("panels", panels, 2)];
        if let Some((key, _, max)) = counts.into_iter().find(|(_, count, max)| !(1..=*max).contains(count)) {
            return Err(BadValue::new(key, format!("must be from 1 to {max}")));
        }
        let (mut running, mut ports) = (BTreeSet::new(), BTreeSet::new());
        for (index, job) in self.jobs.iter().enumerate() {
            let bad = |key: &str, fault: String| Err(BadValue::new(format!("jobs[{index}].{key}"), fault));
            name_fault(&job.name, &self.jobs[..index]).map_or(Ok(()), |fault| bad("name", fault))?;
            if job.panel >= panels {
                return bad("panel", format!("there is no panel {}; the last is {}", job.panel, panels - 1));
            }
            for &server in &job.servers {
                if server >= servers {
                    return bad("servers", format!("there is no server {server} among {servers}"));
                } else if !running.insert((job.after.is_some(), server)) {
                    return bad("servers", format!("server {server} is taken twice; give it to one job"));
                }
            }
            let own: BTreeSet<usize> = job.servers.iter().copied().collect();
            let ends = job.connections.iter().flat_map(|fibre| [(fibre.from, true), (fibre.to, self.duplex)]);
            for ([server, port], side) in ends {
                if !own.contains(&server) || port >= degree {
                    return bad("connections", format!("the job has no server {server} with a port {port}"));
                } else if !ports.insert((job.panel, server, port, side)) {
                    return bad("connections", format!("port {port} of server {server} is connected twice"));
                }
            }
            job.jobs().map_err(|error| BadValue::new(format!("jobs[{index}].workload"), error))?;
        }
        Ok(())
    }
}
