//! Workload files: collectives, and point-to-point transfers, that run at the same time.

use std::path::Path;

use serde::Deserialize;

use super::input::document::{BadValue, Checked, Document};
use super::input::scalar::{Scalar, Version};
use crate::base::{Bytes, Rank, Result, is_plain, parse_ranks, quoted, rank_below, ranks};
use crate::model::{Collective, CollectiveKind, Job, check_demand_gpus};

const FORMAT: usize = 1;
const MAX_FILE: Bytes = Bytes(32 << 20);
const MAX_JOBS: usize = 4096;
/// The name under which all point-to-point transfers run.
const TRANSFERS: &str = "transfers";

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a workload with `collectives` or `transfers`")]
struct File {
    #[serde(rename = "format")]
    _format: Option<Scalar<Version<FORMAT>>>,
    #[serde(default)]
    collectives: Vec<Entry>,
    #[serde(default)]
    transfers: Vec<Transfer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a collective with `collective` and `size`")]
struct Entry {
    name: Option<String>,
    collective: String,
    size: Option<Scalar<Bytes>>,
    ranks: Option<RankList>,
    root: Option<Scalar<usize>>,
    demand: Option<Vec<Vec<Scalar<usize>>>>,
    priority: Option<Scalar<usize>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "ranks as a list such as [0, 1, 2], or as a text such as \"0-7\"")]
enum RankList {
    Listed(Vec<u64>),
    Text(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a transfer with `from`, `to` and `size`")]
struct Transfer {
    from: Scalar<usize>,
    to: Scalar<usize>,
    size: Scalar<Bytes>,
}

/// Reads a workload for `gpus` GPUs. Its transfers become one alltoallv among all of them.
pub(crate) fn read(path: &Path, gpus: usize) -> Result<Vec<Job>> {
    let (text, source) = (crate::formats::input::read_text(path, MAX_FILE)?, path.display().to_string());
    let document = Document::parse(&text, &source)?;
    document.read::<File>()?.jobs(gpus).map_err(|bad| document.locate(bad))
}

impl File {
    fn jobs(&self, gpus: usize) -> Checked<Vec<Job>> {
        if self.collectives.len() > MAX_JOBS || self.collectives.len() + self.transfers.len() == 0 {
            let fault = format!("list from 1 to {MAX_JOBS}, or some `transfers`");
            return Err(BadValue::new("collectives", fault));
        }
        let mut jobs = Vec::from_iter(self.transfers_as_job(gpus)?);
        for (index, entry) in self.collectives.iter().enumerate() {
            let job = entry.job(index, gpus, &jobs);
            jobs.insert(index, job.map_err(|bad| bad.under(format_args!("collectives[{index}]")))?);
        }
        Ok(jobs)
    }

    fn transfers_as_job(&self, gpus: usize) -> Checked<Option<Job>> {
        if self.transfers.is_empty() {
            return Ok(None);
        }
        check_demand_gpus(gpus).map_err(|error| BadValue::new("transfers", error))?;
        let mut rows = vec![vec![0u64; gpus]; gpus];
        for (index, Transfer { from, to, size }) in self.transfers.iter().enumerate() {
            for (key, end) in [("from", from), ("to", to)] {
                rank_below(gpus, end.0).map_err(|e| BadValue::new(format!("transfers[{index}].{key}"), e))?;
            }
            rows[from.0][to.0] = rows[from.0][to.0].saturating_add(size.0.0);
        }
        let collective = Collective::from_demand(&rows).map_err(|error| BadValue::new("transfers", error))?;
        Ok(Some(Job { name: TRANSFERS.to_owned(), ranks: ranks(gpus).collect(), collective, priority: 0 }))
    }
}

impl Entry {
    fn job(&self, index: usize, gpus: usize, earlier: &[Job]) -> Checked<Job> {
        let kind: CollectiveKind =
            self.collective.parse().map_err(|error| BadValue::new("collective", error))?;
        let name = self.name.clone().unwrap_or_else(|| format!("{kind}{index}"));
        if !is_plain(&name) || earlier.iter().any(|job| job.name.eq_ignore_ascii_case(&name)) {
            let rule = "give each collective its own name of up to 64 letters, digits, `-`, `_` and `.`";
            return Err(BadValue::new("name", format!("{} won't do; {rule}", quoted(&name))));
        }
        let members = match &self.ranks {
            None => Ok(ranks(gpus).collect()),
            Some(RankList::Text(text)) => parse_ranks(text, gpus),
            Some(RankList::Listed(list)) => {
                parse_ranks(&list.iter().map(u64::to_string).collect::<Vec<_>>().join(","), gpus)
            }
        };
        let members: Vec<Rank> = members.map_err(|error| BadValue::new("ranks", error))?;
        let mut collective = match (kind, self.size, &self.demand) {
            (CollectiveKind::AllToAllV, None, Some(rows)) if rows.len() == members.len() => {
                let rows: Vec<Vec<u64>> =
                    rows.iter().map(|row| row.iter().map(|bytes| bytes.0 as u64).collect()).collect();
                Collective::from_demand(&rows).map_err(|error| BadValue::new("demand", error))
            }
            (CollectiveKind::AllToAllV, ..) => Err(BadValue::new(
                "demand",
                format!("give a `demand` of {} rows, one for each rank, and no `size`", members.len()),
            )),
            (_, Some(size), None) => {
                Collective::new(kind, members.len(), size.0).map_err(|error| BadValue::new("size", error))
            }
            _ => Err(BadValue::new("size", format!("{kind} takes a `size`, and no `demand`"))),
        }?;
        if let Some(Scalar(root)) = self.root {
            let root = Rank(u32::try_from(root).unwrap_or(u32::MAX));
            collective = collective.with_root(root).map_err(|error| BadValue::new("root", error))?;
        }
        Ok(Job { name, ranks: members, collective, priority: self.priority.map_or(0, |priority| priority.0) })
    }
}
