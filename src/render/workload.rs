//! The report on collectives that were scheduled together.

use std::fmt;

use serde::Serialize;

use super::table::table;
use super::{BASIS, Deployment, FORMAT, Figures, amount};
use crate::base::error::Result;
use crate::base::units::{Bytes, Micros};
use crate::model::collective::Job;
use crate::model::topology::Topology;
use crate::synth::joint::Outcome;

#[derive(Serialize)]
struct Row {
    name: String,
    collective: &'static str,
    ranks: Vec<u32>,
    size_bytes: u64,
    priority: usize,
    #[serde(flatten)]
    figures: Figures,
    lower_bound_us: f64,
    /// With the network to itself.
    alone_us: f64,
    one_after_another_us: f64,
    /// With each collective scheduled as if it were alone, and all started together.
    as_if_alone_us: f64,
}

#[derive(Serialize)]
pub(crate) struct WorkloadReport {
    format: u32,
    basis: &'static str,
    topology: String,
    finish_us: f64,
    one_after_another_us: f64,
    as_if_alone_us: f64,
    /// The highest of the collectives' own.
    lower_bound_us: f64,
    bytes_sent: f64,
    collectives: Vec<Row>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub xml: Vec<Deployment>,
}

impl WorkloadReport {
    pub fn new(topology: &Topology, jobs: &[Job], outcomes: &[Outcome]) -> Result<Self> {
        let row = |(job, outcome): (&Job, &Outcome)| {
            Ok(Row {
                name: job.name.clone(),
                collective: job.collective.kind.name(),
                ranks: job.ranks.iter().map(|rank| rank.0).collect(),
                size_bytes: job.collective.size.0,
                priority: job.priority,
                figures: Figures::new(&outcome.schedule)?,
                lower_bound_us: outcome.bound,
                alone_us: outcome.alone,
                one_after_another_us: outcome.in_turn,
                as_if_alone_us: outcome.unaware,
            })
        };
        let collectives = jobs.iter().zip(outcomes).map(row).collect::<Result<Vec<_>>>()?;
        let last = |time: fn(&Row) -> f64| collectives.iter().map(time).fold(0.0, f64::max);
        Ok(Self {
            format: FORMAT,
            basis: BASIS,
            topology: topology.name.clone(),
            finish_us: last(|row| row.figures.finish_us),
            one_after_another_us: last(|row| row.one_after_another_us),
            as_if_alone_us: last(|row| row.as_if_alone_us),
            lower_bound_us: last(|row| row.lower_bound_us),
            bytes_sent: collectives.iter().map(|row| row.figures.bytes_sent).sum(),
            collectives,
            xml: Vec::new(),
        })
    }
}

impl fmt::Display for WorkloadReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = [
            "name",
            "collective",
            "ranks",
            "size",
            "priority",
            "together",
            "one after another",
            "as if alone",
            "by itself",
            "sent",
        ];
        let times = |times: &[f64]| times.iter().map(|&time| Micros(time).to_string()).collect::<Vec<_>>();
        let rows = self.collectives.iter().map(|row| {
            let what = [
                row.name.clone(),
                row.collective.to_owned(),
                row.ranks.len().to_string(),
                Bytes(row.size_bytes).to_string(),
                row.priority.to_string(),
            ];
            let finishes =
                times(&[row.figures.finish_us, row.one_after_another_us, row.as_if_alone_us, row.alone_us]);
            [&what[..], &finishes, &[amount(row.figures.bytes_sent).to_string()]].concat()
        });
        let all = ["all", "", "", "", ""].map(String::from);
        let finishes = times(&[self.finish_us, self.one_after_another_us, self.as_if_alone_us]);
        let total = [&all[..], &finishes, &[String::new(), amount(self.bytes_sent).to_string()]].concat();
        writeln!(
            f,
            "Finish times on {}, {BASIS}.\n\n{}\n",
            self.topology,
            table(&header, rows.chain([total]), 2)
        )?;
        write!(
            f,
            "`as if alone` starts each collective's own best schedule at once; `by itself` gives it the whole network."
        )?;
        self.xml.iter().try_for_each(|xml| write!(f, "\n\n{xml}"))
    }
}
