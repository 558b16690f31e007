//! The cluster file: its lock, and the checks on what it holds.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Cluster, Tenant};
use crate::base::error::{Error, Result};
use crate::base::ids::Rank;
use crate::base::names::is_plain;
use crate::base::units::Bytes;
use crate::design::fabric::MAX_DEGREE;
use crate::formats::input::document::{BadValue, Checked, Document};
use crate::model::collective::{Collective, Job};

const MAX_FILE: Bytes = Bytes(256 << 20);
const MAX_SERVERS: usize = 1 << 16;

/// Held from reading the file to replacing it. It is on a file beside it, which is never replaced.
pub(crate) struct Lock {
    _file: File,
}

impl Lock {
    /// Waits for any other command on `path` to end.
    pub fn take(path: &Path) -> Result<Self> {
        let mut name = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()).into_os_string();
        name.push(".lock");
        let locked =
            File::options().create(true).append(true).open(&name).and_then(|file| file.lock().map(|()| file));
        locked
            .map(|_file| Self { _file })
            .map_err(|error| Error::input(format!("can't lock {}: {error}", name.display())))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedJob {
    name: String,
    collective: String,
    size_bytes: u64,
    ranks: Vec<u32>,
    root: u32,
    priority: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    demand: Option<Vec<Vec<u64>>>,
}

impl From<&Job> for SavedJob {
    fn from(Job { name, ranks, collective, priority }: &Job) -> Self {
        Self {
            name: name.clone(),
            collective: collective.kind.to_string(),
            size_bytes: collective.size.0,
            ranks: ranks.iter().map(|rank| rank.0).collect(),
            root: collective.root.0,
            priority: *priority,
            demand: collective
                .demand
                .as_ref()
                .map(|demand| demand.outer_iter().map(|row| row.to_vec()).collect()),
        }
    }
}

impl Tenant {
    pub(super) fn jobs(&self) -> Result<Vec<Job>> {
        let job = |saved: &SavedJob| {
            let listed = saved.ranks.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
            let ranks = crate::base::ids::parse_ranks(&listed, self.servers.len())?;
            let mut collective = match &saved.demand {
                Some(rows) => Collective::from_demand(rows)?.among(ranks.len())?,
                None => Collective::new(saved.collective.parse()?, ranks.len(), Bytes(saved.size_bytes))?,
            };
            if collective.kind.is_rooted() {
                collective = collective.with_root(Rank(saved.root))?;
            }
            Ok(Job { name: saved.name.clone(), ranks, collective, priority: saved.priority })
        };
        self.workload.iter().map(job).collect()
    }
}

impl Cluster {
    pub fn read(path: &Path) -> Result<Self> {
        let (text, source) = (crate::formats::input::read_text(path, MAX_FILE)?, path.display().to_string());
        let document = Document::parse(&text, &source)?;
        let cluster: Self = document.read()?;
        cluster.check().map_err(|bad| document.locate(bad)).map(|()| cluster)
    }

    /// No server runs two jobs, and no port has two fibres on one panel.
    pub fn check(&self) -> Checked<()> {
        let counts = [
            ("servers", self.servers, MAX_SERVERS),
            ("degree", self.degree, MAX_DEGREE),
            ("panels", self.panels, 2),
        ];
        if let Some((key, _, most)) = counts.into_iter().find(|(_, count, most)| !(1..=*most).contains(count))
        {
            return Err(BadValue::new(key, format!("must be from 1 to {most}")));
        }
        let (mut running, mut ports, mut names) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for (index, job) in self.jobs.iter().enumerate() {
            let bad = |fault: &str| Err(BadValue::new(format!("jobs[{index}]"), fault));
            let own: BTreeSet<usize> = job.servers.iter().copied().collect();
            if !is_plain(&job.name) || !names.insert(&job.name) || job.panel >= self.panels {
                return bad("its name is not its own, or its panel does not exist");
            }
            if !job
                .servers
                .iter()
                .all(|&server| server < self.servers && running.insert((job.after.is_some(), server)))
            {
                return bad("one of its servers does not exist, or belongs to another job too");
            }
            let ends = job.connections.iter().flat_map(|fibre| [(fibre.from, true), (fibre.to, self.duplex)]);
            if !ends.into_iter().all(|(end, side)| {
                own.contains(&end[0]) && end[1] < self.degree && ports.insert((job.panel, end, side))
            }) {
                return bad("one of its connections leaves its servers, or takes a port that is in use");
            }
            job.jobs().map_err(|error| BadValue::new(format!("jobs[{index}].workload"), error))?;
        }
        Ok(())
    }
}
