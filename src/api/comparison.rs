//! flowcoll's schedule beside the usual algorithms and other files.

use rayon::prelude::*;
use serde::Serialize;

use super::report::{Omitted, Subject, gap, or_omit};
use super::synthesis::Synthesis;
use super::verdict::{Contest, Timing, Verdict};
use crate::base::{Error, Micros, Result, Stop};
use crate::model::{Metrics, Schedule};
use crate::synth::{Baseline, Baselines, Options};
use crate::targets::msccl::{ExportOptions, Msccl, Runtime};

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
    pub as_run: Option<Timing>,
    /// Against the library.
    pub verdict: Option<Verdict>,
    /// What `gap` is to. It is lower for a schedule that adds or copies in switches.
    #[serde(skip)]
    pub lower_bound_us: f64,
    pub gap: f64,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Comparison {
    #[serde(flatten)]
    pub subject: Subject,
    /// The time as run of flowcoll's file.
    pub runtime_us: Option<f64>,
    #[serde(flatten)]
    pub contest: Contest,
    /// The best finish time that the search found, which the choice by `runtime_us` may have passed over.
    pub fastest_finish_us: f64,
    pub lower_bound_us: f64,
    pub limit: String,
    #[serde(flatten)]
    pub assumptions: crate::bound::Assumptions,
    pub algorithms: Vec<Row>,
    /// Baselines without a row.
    pub omitted: Vec<Omitted>,
    /// Rows without a `runtime_us`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unpredicted: Vec<Omitted>,
    /// The first of the fastest in the link model.
    pub fastest: String,
}

impl Comparison {
    /// `contest` is that of the program of `synthesis`. Without an `export`, the baselines are timed in the link
    /// model only. They get a moment past the deadline, since some searches always run up to it.
    pub fn new(
        synthesis: &Synthesis,
        contest: Contest,
        baselines: &Result<Baselines>,
        export: Option<&ExportOptions>,
        options: &Options,
    ) -> Result<Self> {
        let (options, stop) = (&options.with_grace(), &options.stop.with_grace());
        let Synthesis { schedule, bound, fastest, .. } = synthesis;
        let (topology, collective) = (&schedule.topology, &schedule.collective);
        let own = contest.as_run;
        let mut comparison = Self {
            subject: Subject::new(topology, collective),
            runtime_us: own.map(|own| own.time_us),
            contest,
            fastest_finish_us: fastest.0.min(schedule.finish().0),
            lower_bound_us: bound.time.0,
            limit: bound.limit.clone(),
            assumptions: bound.assumptions(),
            algorithms: Vec::new(),
            omitted: Vec::new(),
            unpredicted: Vec::new(),
            fastest: String::new(),
        };
        comparison.add(OWN, OWN, schedule, own.map(Ok), stop)?;
        let free = Options { chunks: None, buffer_limit: None, ..options.clone() };
        let build = |&baseline: &Baseline| {
            let baselines = baselines.as_ref().map_err(Clone::clone)?;
            let schedule = stop.check().and_then(|()| baselines.schedule(baseline, collective, options))?;
            let time = export.map(|&ExportOptions { runtime, max_blocks, .. }| {
                let export = ExportOptions { runtime, max_blocks, ..ExportOptions::default() };
                let target = Msccl::new(topology, collective, &export)?;
                let (own, tuned) = baselines.as_run(baseline, collective, &target, f64::INFINITY, &free)?;
                let tuned = tuned.economized(&own, &free)?;
                Ok(Timing::replayed(Micros(tuned.time), tuned.thread_blocks, topology, collective))
            });
            Ok((schedule, time))
        };
        let all = Baseline::all(collective.kind);
        for (baseline, built) in all.iter().zip(all.par_iter().map(build).collect::<Vec<_>>()) {
            if let Some((schedule, time)) = or_omit(built, baseline.name(), &mut comparison.omitted, stop)? {
                comparison.add(baseline.name(), "baseline", &schedule, time, stop)?;
            }
        }
        Ok(comparison)
    }

    pub fn add(
        &mut self,
        name: &str,
        source: &'static str,
        schedule: &Schedule,
        as_run: Option<Result<Timing>>,
        stop: &Stop,
    ) -> Result<()> {
        let metrics = Metrics::new(schedule)?;
        let with_nvls = self.assumptions.with_nvls().filter(|_| !schedule.in_switch.transfers.is_empty());
        let lower_bound_us = with_nvls.unwrap_or(self.lower_bound_us);
        let gap = gap(metrics.finish_us, lower_bound_us).map_err(|error| error.at(name))?;
        let as_run = or_omit(as_run.transpose(), name, &mut self.unpredicted, stop)?.flatten();
        let verdict = as_run.zip(self.contest.nccl.as_ref()).map(|(own, nccl)| own.against(nccl));
        let runtime_us = as_run.map(|own| own.time_us);
        self.algorithms.push(Row {
            name: name.to_owned(),
            source,
            metrics,
            runtime_us,
            as_run,
            verdict,
            lower_bound_us,
            gap,
        });
        self.fastest =
            self.winner(|row| Some(row.metrics.finish_us)).map_or(OWN, |winner| &winner.0.name).to_owned();
        Ok(())
    }

    /// Puts a schedule of the link model first, and names the one that was there for its runtime.
    pub fn lead_with(&mut self, schedule: &Schedule, runtime: Runtime, stop: &Stop) -> Result<()> {
        self.algorithms[0].name = format!("{OWN} for {runtime}");
        self.add(
            OWN,
            OWN,
            schedule,
            Some(Err(Error::unmet(format!("it ignores the limits of {runtime}")))),
            stop,
        )?;
        self.algorithms.rotate_right(1);
        Ok(())
    }

    /// Whatever is ahead of flowcoll by `time`, with the part of flowcoll's time that it saves.
    pub fn winner(&self, time: impl Fn(&Row) -> Option<f64>) -> Option<(&Row, f64)> {
        let own =
            self.algorithms.iter().filter(|row| row.source == OWN).filter_map(&time).reduce(f64::min)?;
        let savings = self.algorithms.iter().filter_map(|row| Some((row, 1.0 - time(row)? / own)));
        savings.filter(|saving| saving.1 > TIE).min_by(|a, b| b.1.total_cmp(&a.1))
    }
}
