//! flowcoll's schedule beside the usual algorithms and other files.

use std::fmt;
use std::io::{self, Write};

use rayon::prelude::*;
use serde::Serialize;

use super::table::table;
use super::{Figures, Subject, amount, excess};
use crate::base::error::Result;
use crate::base::units::Micros;
use crate::model::schedule::Schedule;
use crate::synth::Synthesis;
use crate::synth::strategies::classic::{Baseline, Baselines};
use crate::targets::msccl::Runtime;

/// Closer than this is a tie.
const TIE: f64 = 1e-3;
pub(super) const OWN: &str = "flowcoll";

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Row {
    pub name: String,
    /// `flowcoll`, `baseline` or `file`.
    pub source: &'static str,
    #[serde(flatten)]
    pub figures: Figures,
    /// As a runtime would execute it, where it fits one.
    pub runtime_us: Option<f64>,
    pub gap: f64,
}

#[derive(Clone, Debug, Serialize)]
struct Omitted {
    name: &'static str,
    reason: String,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Comparison {
    #[serde(flatten)]
    pub subject: Subject,
    pub lower_bound_us: f64,
    pub limit: String,
    pub algorithms: Vec<Row>,
    omitted: Vec<Omitted>,
    /// The first of the fastest in the link model.
    fastest: String,
}

impl Comparison {
    /// Without a `runtime`, the baselines are timed in the link model only.
    pub fn new(
        synthesis: &Synthesis,
        baselines: &Result<Baselines, String>,
        runtime: Option<Runtime>,
    ) -> Result<Self> {
        let Synthesis { schedule, bound, program, .. } = synthesis;
        let (topology, collective) = (&schedule.topology, &schedule.collective);
        let mut comparison = Self {
            subject: Subject::new(topology, collective),
            lower_bound_us: bound.time.0,
            limit: bound.limit.clone(),
            algorithms: Vec::new(),
            omitted: Vec::new(),
            fastest: String::new(),
        };
        comparison.add(
            OWN,
            OWN,
            schedule,
            program.as_ref().and_then(|program| program.predict(topology, collective.size).ok()),
        )?;
        let build = |&baseline: &Baseline| {
            let baselines = baselines.as_ref().map_err(String::clone)?;
            let schedule = baselines.schedule(baseline, collective)?;
            let time = runtime
                .and_then(|runtime| baselines.program(baseline, &schedule, runtime))
                .and_then(|program| program.predict_best(topology, collective.size));
            Ok((schedule, time))
        };
        let all = Baseline::all(collective.kind);
        for (baseline, built) in all.iter().zip(all.par_iter().map(build).collect::<Vec<Result<_, String>>>())
        {
            match built {
                Ok((schedule, time)) => comparison.add(baseline.name(), "baseline", &schedule, time)?,
                Err(reason) => comparison.omitted.push(Omitted { name: baseline.name(), reason }),
            }
        }
        Ok(comparison)
    }

    pub fn add(
        &mut self,
        name: &str,
        source: &'static str,
        schedule: &Schedule,
        as_xml: Option<Micros>,
    ) -> Result<()> {
        let figures = Figures::new(schedule)?;
        let gap = excess(figures.finish_us, self.lower_bound_us);
        self.algorithms.push(Row {
            name: name.to_owned(),
            source,
            figures,
            runtime_us: as_xml.map(|time| time.0),
            gap,
        });
        self.fastest =
            self.winner(|row| Some(row.figures.finish_us)).map_or(OWN, |winner| &winner.0.name).to_owned();
        Ok(())
    }

    /// Whatever is ahead of flowcoll by `time`, with the part of flowcoll's time that it saves.
    fn winner(&self, time: impl Fn(&Row) -> Option<f64>) -> Option<(&Row, f64)> {
        let own = time(self.algorithms.first()?)?;
        let savings = self.algorithms.iter().filter_map(|row| Some((row, 1.0 - time(row)? / own)));
        savings.filter(|saving| saving.1 > TIE).min_by(|a, b| b.1.total_cmp(&a.1))
    }

    /// Who wins, in sentences.
    pub fn verdict(&self) -> Vec<String> {
        let ahead = |(row, saving): (&Row, f64), how: &str| {
            format!("{} wins {how}: it takes {:.1}% less than flowcoll's schedule.", row.name, 100.0 * saving)
        };
        let in_model =
            self.winner(|row| Some(row.figures.finish_us)).map(|winner| ahead(winner, "in the link model"));
        let as_xml =
            self.winner(|row| row.runtime_us).map(|winner| ahead(winner, "with the runtime's costs"));
        let omitted = self
            .omitted
            .iter()
            .map(|omitted| format!("There is no {} baseline: {}.", omitted.name, omitted.reason));
        let in_model = in_model
            .unwrap_or_else(|| "Nothing here is ahead of flowcoll's schedule in the link model.".to_owned());
        [in_model].into_iter().chain(as_xml).chain(omitted).collect()
    }

    pub const COLUMNS: [&'static str; 10] = [
        "algorithm",
        "finish",
        "over bound",
        "as run",
        "algbw GB/s",
        "busbw GB/s",
        "sent",
        "between nodes",
        "busiest GPU",
        "busiest link",
    ];

    /// Under [`Self::COLUMNS`].
    pub fn cells(&self) -> impl Iterator<Item = Vec<String>> {
        self.algorithms.iter().map(|Row { name, figures, runtime_us, gap, .. }| {
            let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".to_owned());
            let rate = |rate: Option<f64>| {
                or_dash(rate.map(|rate| format!("{rate:.digits$}", digits = if rate < 10.0 { 3 } else { 1 })))
            };
            let bytes = |bytes: Option<f64>| or_dash(bytes.map(|bytes| amount(bytes).to_string()));
            vec![
                name.clone(),
                Micros(figures.finish_us).to_string(),
                format!("{:.1}%", 100.0 * gap),
                or_dash(runtime_us.map(|time| Micros(time).to_string())),
                rate(figures.algbw_gb_per_s),
                rate(figures.busbw_gb_per_s),
                bytes(Some(figures.bytes_sent)),
                bytes(figures.bytes_between_nodes),
                bytes(figures.busiest_gpu.as_ref().map(|gpu| gpu.bytes)),
                bytes(figures.busiest_link.as_ref().map(|link| link.bytes)),
            ]
        })
    }

    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = csv::Writer::from_writer(out);
        let header = "algorithm,predicted_finish_us,lower_bound_us,gap,predicted_runtime_us,algbw_gb_per_s,busbw_gb_per_s,\
                      bytes_sent,bytes_between_nodes,busiest_gpu_bytes,busiest_link_bytes";
        csv.write_record(header.split(','))?;
        for Row { name, figures, runtime_us, gap, .. } in &self.algorithms {
            // A spreadsheet would run a cell that begins like a formula.
            let name = if name.starts_with(['=', '+', '-', '@', '\t', '\r']) {
                format!("'{name}")
            } else {
                name.clone()
            };
            let busiest = (
                figures.busiest_gpu.as_ref().map(|gpu| gpu.bytes),
                figures.busiest_link.as_ref().map(|link| link.bytes),
            );
            let times = (figures.finish_us, self.lower_bound_us, gap, runtime_us);
            let rates = (figures.algbw_gb_per_s, figures.busbw_gb_per_s);
            csv.serialize((name, times, rates, figures.bytes_sent, figures.bytes_between_nodes, busiest))?;
        }
        csv.flush()
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n\n{}\n", self.subject, table(&Self::COLUMNS, self.cells(), 1))?;
        writeln!(f, "The lower bound is {}: {}.", Micros(self.lower_bound_us), self.limit)?;
        writeln!(f, "`finish` is in the link model; `as run` adds a runtime's own costs.")?;
        write!(f, "{}", self.verdict().join("\n"))
    }
}
