//! The library that a file has to beat: its predicted time, or the user's own run of it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::Args;

use super::Context;
use super::measured::Measured;
use super::placement::RunArgs;
use super::predict::DumpArgs;
use super::verdict::{LibraryCall, Remarks, Timing};
use crate::base::{Bytes, Error, ErrorKind, Micros, Result, Stop};
use crate::model::{Collective, CollectiveKind, Topology};
use crate::predict::{Estimate, Generation};
use crate::targets::msccl::{Runtime, shipped};
use crate::targets::nccl::{Call, Forecast, Library};

/// A run that takes this many times the slow end of the predicted range is taken to be faulty.
const FAR_SLOWER: f64 = 1.2;
/// Between rows whose sizes are further apart than this factor, a time is no longer as good as measured.
const MAX_STEP: f64 = 4.0;

#[derive(Args)]
#[command(next_help_heading = "The NCCL to beat")]
pub(crate) struct RivalArgs {
    /// Your own run of nccl-tests or rccl-tests, in place of the predicted time. Repeat it for several.
    #[arg(long, value_name = "LOG")]
    measured: Vec<PathBuf>,
    #[command(flatten)]
    dump: DumpArgs,
}

impl RivalArgs {
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.measured.iter().map(PathBuf::as_path).chain(self.dump.input())
    }

    /// `kinds` are the collectives that it will be asked about.
    pub(super) fn load(
        &self,
        topology: &Topology,
        kinds: &[CollectiveKind],
        stop: &Stop,
        context: &Context,
    ) -> Result<Rival> {
        let mut rival = match self.dump.forecast(topology, &stop.with_grace()) {
            Err(error) if self.dump.input().is_some() => return Err(error),
            forecast => Rival::new(forecast, topology)?,
        };
        let only = RunArgs::default().or(kinds.first().copied().filter(|_| kinds.len() == 1));
        for path in &self.measured {
            let tables = Measured::read(path, topology, &only, context)?;
            let fits = |table: &&Measured| {
                kinds.contains(&table.collective) && table.topology.gpus() == topology.gpus()
            };
            if !tables.iter().any(|table| fits(&table)) {
                return Err(misfit(&tables[0], topology, kinds).at(path.display()));
            }
            for table in tables.iter().filter(fits) {
                rival.runs.entry(table.collective).or_default().add(table, path);
            }
        }
        Ok(rival)
    }
}

fn misfit(table: &Measured, topology: &Topology, kinds: &[CollectiveKind]) -> Error {
    let wanted = Vec::from_iter(kinds.iter().map(|kind| kind.name())).join(" or ");
    Error::input(format!(
        "it is of {} on {} ranks, and the time to beat is that of {wanted} on {}; \
         give such a run, or match the log with --collective, --nodes or --ranks",
        table.collective,
        table.topology.gpus(),
        topology.gpus()
    ))
}

/// What the user measured for one collective.
#[derive(Default)]
struct Run {
    /// By size, the best time of any table and placement, so that a gain holds against them all.
    times: BTreeMap<u64, f64>,
    /// Where they come from, and what is odd about it.
    notes: Vec<String>,
}

impl Run {
    fn add(&mut self, table: &Measured, path: &Path) {
        for row in table.rows.iter().filter(|row| row.bytes > 0) {
            for time in row.times.into_iter().flatten().filter(|time| time.is_normal() && *time > 0.0) {
                self.times.entry(row.bytes).and_modify(|best| *best = best.min(time)).or_insert(time);
            }
        }
        let (path, kind) = (path.display(), table.collective);
        let forced = table.job.algorithm.as_ref().map(|name| format!(", which set NCCL_ALGO={name}"));
        let source = format!("The time to beat for {kind} is from {path}{}.", forced.unwrap_or_default());
        let misfit = table.misfit.as_ref().map(|misfit| format!("{path} may not fit: {misfit}."));
        let new =
            Vec::from_iter([source].into_iter().chain(misfit).filter(|note| !self.notes.contains(note)));
        self.notes.extend(new);
    }

    /// The time at `size`, and whether the log has rows near enough to give it.
    fn time(&self, size: Bytes, predicted: Estimate) -> (Estimate, bool) {
        let [below, above] = [self.times.range(..=size.0).next_back(), self.times.range(size.0..).next()]
            .map(|row| row.map(|(&size, &time)| (size as f64, time)));
        let bytes = size.0 as f64;
        let limits = match (below, above) {
            // The best of several algorithms, each a latency and a rate, lies on or above a straight line.
            (Some(below), Some(above)) => {
                let line = below.1 + (above.1 - below.1) * (bytes - below.0) / (above.0 - below.0).max(1.0);
                if above.0 <= MAX_STEP * below.0 {
                    return (Estimate::measured(Micros(line)), true);
                }
                [line, above.1.min(below.1 * bytes / below.0)]
            }
            // A time grows with the size, and no faster than it.
            (Some((end, time)), None) | (None, Some((end, time))) => [time, time * bytes / end],
            (None, None) => return (predicted, false),
        };
        let time = predicted.time.0.max(limits[0].min(limits[1])).min(limits[0].max(limits[1]));
        (Estimate { time: Micros(time), ..predicted }, false)
    }
}

pub(crate) struct Rival {
    /// A report goes on without one that can't be made.
    forecast: Result<Forecast>,
    /// The machine, if RCCL runs files of its own there.
    ships_for: Option<Topology>,
    runs: BTreeMap<CollectiveKind, Run>,
}

impl Rival {
    pub(super) fn new(forecast: Result<Forecast>, topology: &Topology) -> Result<Self> {
        let ships_for = shipped::are_used_on(topology).then(|| topology.clone());
        match forecast {
            Err(error) if error.kind() != ErrorKind::Unmet => Err(error),
            forecast => Ok(Self { forecast, ships_for, runs: BTreeMap::new() }),
        }
    }

    /// NCCL or RCCL.
    pub fn library(&self) -> &'static str {
        self.forecast.as_ref().map_or(Library::Nccl, |forecast| forecast.library).into()
    }

    /// A sentence, if `runtime` doesn't run on the machine's GPUs.
    pub fn other_vendor(&self, runtime: Runtime) -> Option<String> {
        let forecast = self.forecast.as_ref().ok()?;
        let needed = match (forecast.library, runtime == Runtime::Rccl) {
            (Library::Rccl, false) => "rccl",
            (Library::Nccl, true) if forecast.cluster.gpu != Generation::Other => "msccl or azure",
            _ => return None,
        };
        Some(format!("The {runtime} runtime doesn't run on these GPUs, which need --runtime {needed}."))
    }

    /// A sentence, if deploying a file on `runtime` can slow the calls that it doesn't serve.
    pub fn side_effect(&self, runtime: Runtime) -> Option<String> {
        let forecast = self.forecast.as_ref().ok()?;
        let sentence = "The msccl runtime is NCCL 2.12, which has no NVLS, so calls that fall back can be slower than \
                        today; --runtime azure keeps it.";
        (runtime == Runtime::Msccl && forecast.cluster.nvls.is_some()).then(|| sentence.to_owned())
    }

    /// `own`, or the file that RCCL ships for the call, if that is quicker.
    fn or_shipped(&self, own: Call, collective: &Collective) -> Result<Call> {
        let Some(topology) = &self.ships_for else { return Ok(own) };
        let Some(program) = shipped::selected_by(collective.kind, collective.size) else { return Ok(own) };
        let time =
            Estimate::replayed(program.predict(topology, collective.size, &Stop::default())?, topology);
        let file =
            Call { time, choice: None, method: "shipped file", blocks: program.thread_blocks(), ..own };
        Ok(if time.time < own.time.time { file } else { own })
    }

    pub fn call(&self, collective: &Collective) -> Result<LibraryCall> {
        let forecast = self.forecast.as_ref().map_err(Clone::clone)?;
        let built_in = forecast.call(collective, None)?;
        let call = self.or_shipped(built_in, collective)?;
        let run = self.runs.get(&collective.kind);
        let (time, is_measured) = run.map_or((call.time, false), |run| run.time(collective.size, call.time));
        Ok(LibraryCall {
            library: self.library(),
            algorithm: call.method,
            is_measured,
            timing: Timing::new(time, call.blocks, collective),
            predicted_us: call.time.time.0,
            // A build without the shipped files is slower, and yet healthy.
            excess: time.time.0 / built_in.time.high().0,
            bytes_sent: call.bytes_sent,
            bytes_between_nodes: call.bytes_between_nodes,
            kind: collective.kind,
            size: collective.size,
        })
    }

    /// What the reader of `calls` has to know about them.
    pub fn remarks(&self, calls: &[&LibraryCall]) -> Remarks {
        let (library, mut warnings) = (self.library(), Vec::new());
        let mut notes = match &self.forecast {
            Ok(forecast) => forecast.notes.clone(),
            Err(_) => Vec::new(),
        };
        for calls in calls.chunk_by(|a, b| a.kind == b.kind).filter(|_| !self.runs.is_empty()) {
            let kind = calls[0].kind;
            let Some(run) = self.runs.get(&kind) else {
                notes.push(format!("No log has {kind}, so {library}'s time for it is predicted."));
                continue;
            };
            notes.extend(run.notes.iter().cloned());
            let guessed =
                calls.chunk_by(|a, b| a.is_measured == b.is_measured).filter(|calls| !calls[0].is_measured);
            notes.extend(guessed.filter_map(|calls| span(calls.iter())).map(|sizes| {
                format!("The log has no rows around {sizes}, so {library}'s time for {kind} there is predicted, within what its rows allow.")
            }));
            let suspects = || calls.iter().filter(|call| call.excess > FAR_SLOWER);
            let worst = suspects().map(|call| call.timing.time_us / call.predicted_us).fold(1.0, f64::max);
            warnings.extend(span(suspects()).map(|sizes| {
                format!(
                    "the measured {kind} takes up to {worst:.1} times what this machine should at {sizes}; a fault that \
                     slows {library} would slow the file too, whose time is for a healthy machine, so run \
                     `flowcoll diagnose` on the log first"
                )
            }));
        }
        Remarks { notes, warnings }
    }
}

/// As in `1 KiB to 4 MiB`, for calls in the order of size.
fn span<'a>(mut calls: impl Iterator<Item = &'a &'a LibraryCall>) -> Option<String> {
    let first = calls.next()?.size;
    Some(calls.last().map_or(first.to_string(), |last| format!("{first} to {}", last.size)))
}
