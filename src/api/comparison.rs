//! flowcoll's schedule beside the usual algorithms and other files.

use rayon::prelude::*;
use serde::Serialize;

use super::report::{Subject, excess};
use super::synthesis::Synthesis;
use crate::base::error::Result;
use crate::base::units::Micros;
use crate::model::metrics::Metrics;
use crate::model::schedule::Schedule;
use crate::synth::Options;
use crate::synth::{Baseline, Baselines};
use crate::targets::msccl::Runtime;
use crate::targets::nccl;

/// Closer than this is a tie.
const TIE: f64 = 1e-3;
pub(super) const OWN: &str = "flowcoll";

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Row {
    pub name: String,
    /// `flowcoll`, `baseline` or `file`.
    pub source: &'static str,
    #[serde(flatten)]
    pub metrics: Metrics,
    /// As a runtime would execute it, where it fits one.
    pub runtime_us: Option<f64>,
    pub gap: f64,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Omitted {
    pub name: &'static str,
    pub reason: String,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Comparison {
    #[serde(flatten)]
    pub subject: Subject,
    pub lower_bound_us: f64,
    pub limit: String,
    pub algorithms: Vec<Row>,
    pub omitted: Vec<Omitted>,
    /// The first of the fastest in the link model.
    fastest: String,
}

impl Comparison {
    /// Without a `runtime`, the baselines are timed in the link model only.
    pub fn new(
        synthesis: &Synthesis,
        baselines: &Result<Baselines>,
        runtime: Option<Runtime>,
        options: &Options,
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
            let baselines = baselines.as_ref().map_err(Clone::clone)?;
            let schedule = baselines.schedule(baseline, collective, options)?;
            let time = runtime
                .and_then(|runtime| nccl::as_run(baselines, baseline, &schedule, runtime).ok())
                .and_then(|program| nccl::predict(&program, topology, collective.size).ok());
            Ok((schedule, time))
        };
        let all = Baseline::all(collective.kind);
        for (baseline, built) in all.iter().zip(all.par_iter().map(build).collect::<Vec<Result<_>>>()) {
            match built {
                Ok((schedule, time)) => comparison.add(baseline.name(), "baseline", &schedule, time)?,
                Err(reason) => {
                    comparison.omitted.push(Omitted { name: baseline.name(), reason: reason.to_string() })
                }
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
        let metrics = Metrics::new(schedule)?;
        let gap = excess(metrics.finish_us, self.lower_bound_us);
        self.algorithms.push(Row {
            name: name.to_owned(),
            source,
            metrics,
            runtime_us: as_xml.map(|time| time.0),
            gap,
        });
        self.fastest =
            self.winner(|row| Some(row.metrics.finish_us)).map_or(OWN, |winner| &winner.0.name).to_owned();
        Ok(())
    }

    /// Whatever is ahead of flowcoll by `time`, with the part of flowcoll's time that it saves.
    pub fn winner(&self, time: impl Fn(&Row) -> Option<f64>) -> Option<(&Row, f64)> {
        let own = time(self.algorithms.first()?)?;
        let savings = self.algorithms.iter().filter_map(|row| Some((row, 1.0 - time(row)? / own)));
        savings.filter(|saving| saving.1 > TIE).min_by(|a, b| b.1.total_cmp(&a.1))
    }
}
