//! `flowcoll compare`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::Context;
use super::comparison::{Comparison, OWN, Row};
use super::files::{self, AlgorithmFile};
use super::options::{BlockBudget, SearchArgs};
use super::page::{Charts, PageArgs};
use super::problem::{CollectiveArgs, NetworkArgs};
use super::report::{Omitted, or_omit};
use super::rival::RivalArgs;
use super::synthesis::{Export, solve};
use super::verdict::{Contest, Timing};
use crate::base::{Error, Result, Status};
use crate::model::{Collective, Schedule, Topology};
use crate::synth::Baselines;
use crate::synth::Options;
use crate::synth::{Event, Finding, Objective, retime};
use crate::targets::Loader;
use crate::targets::msccl::{ExportOptions, Program, Runtime};

#[derive(Args)]
pub(crate) struct Request {
    /// XML files and schedules, flowcoll's or TE-CCL's, to set beside the others.
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the table as CSV.
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// The runtime whose limits and costs apply: msccl, azure or rccl.
    #[arg(long, value_name = "NAME", default_value_t)]
    runtime: Runtime,
    #[command(flatten)]
    budget: BlockBudget,
    #[command(flatten)]
    network: NetworkArgs,
    #[command(flatten)]
    collective: CollectiveArgs,
    #[command(flatten)]
    rival: RivalArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    pub page: PageArgs,
}

impl Request {
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        let files = self.files.iter().chain(&self.collective.demand).map(PathBuf::as_path);
        files.chain(self.network.input()).chain(self.rival.inputs())
    }
}

#[derive(serde::Serialize)]
pub(crate) struct Report {
    #[serde(flatten)]
    pub comparison: Comparison,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<Omitted>,
    pub trace: Vec<Event>,
    #[serde(skip)]
    pub is_verbose: bool,
    #[serde(skip)]
    pub charts: Option<Charts>,
    #[serde(skip)]
    pub schedule: Schedule,
}

pub(crate) fn compare(request: &Request, context: &Context) -> Result<Report> {
    let options = request.search.options(context);
    let network = request.network.narrow(request.network.load(context)?, &options.stop)?;
    let (topology, healthy) = (Arc::new(network.topology), network.healthy.as_ref());
    let collective = request.collective.build(topology.gpus())?;
    request.page.check(topology.gpus())?;
    let (runtime, max_blocks) = (request.runtime, request.budget.max_blocks);
    let export = ExportOptions { runtime, max_blocks, ..ExportOptions::default() };
    let files = request.files.iter().map(|path| load(path, &topology, &collective, &export, &options));
    let files = files.collect::<Result<Vec<_>>>()?;
    let rival = request.rival.load(&topology, &[collective.kind], &options.stop, context)?;
    let search = |export| solve(&topology, healthy, &collective, export, &options);
    // A collective that the runtime can't take is still compared in the link model.
    let (synthesis, refusal) = match search(Some(&export)) {
        Err(error) if error.is_refusal() => (search(None)?, Some(error)),
        outcome => (outcome?, None),
    };
    let (late, mut unpredicted) = (options.with_grace(), Vec::new());
    let as_run =
        synthesis.program.as_ref().map(|program| Timing::of(program, &topology, &collective, &late.stop));
    let as_run =
        or_omit(refusal.map(Err).or(as_run).transpose(), OWN, &mut unpredicted, &late.stop)?.flatten();
    let mut contest = Contest::new(as_run, &rival, &collective)?;
    contest.remarks.notes.extend(rival.other_vendor(runtime));
    contest.remarks.warn(context);
    options.progress.say("building the baselines");
    let baselines = Baselines::new(&topology, &late);
    let mut comparison = Comparison::new(&synthesis, contest, &baselines, Some(&export), &options)?;
    comparison.unpredicted.splice(..0, unpredicted);
    // A baseline may be ahead only by more chunks than a file can have. The search then gets that freedom too.
    let was_refused = |row: &Row| {
        synthesis
            .trace
            .iter()
            .any(|event| event.strategy == row.name && matches!(event.finding, Finding::Refused { .. }))
    };
    let winner = comparison.winner(|row| Some(row.metrics.finish_us));
    if options.objective == Objective::Link && winner.is_some_and(|winner| was_refused(winner.0)) {
        let unlimited =
            or_omit(search(None), "flowcoll without limits", &mut comparison.omitted, &options.stop)?;
        unlimited.map_or(Ok(()), |found| comparison.lead_with(&found.schedule, runtime, &options.stop))?;
    }
    for (path, (schedule, as_run)) in request.files.iter().zip(files) {
        comparison.add(&path.display().to_string(), "file", &schedule, Some(as_run), &options.stop)?;
    }
    let export = Export::new(Loader::Xml(runtime), export);
    let draw = |_| Charts::new(&synthesis.schedule, &baselines, &rival, &export, &options);
    let charts = request.page.html.as_ref().map(draw).transpose()?;
    let left_out = charts.iter().flat_map(|charts| charts.omitted.clone()).collect();
    Ok(Report {
        comparison,
        status: options.stop.reason(),
        left_out,
        trace: synthesis.trace,
        is_verbose: request.search.verbose,
        charts,
        schedule: synthesis.schedule,
    })
}

/// The file in the link model, and its time as a runtime would run it.
fn load(
    path: &Path,
    topology: &Arc<Topology>,
    collective: &Collective,
    export: &ExportOptions,
    options: &Options,
) -> Result<(Schedule, Result<Timing>)> {
    let (at, size) = (|error: Error| error.at(path.display()), collective.size);
    let (schedule, program) = match files::read(path)? {
        AlgorithmFile::Json(text) => {
            let schedule = files::schedule(&text, path, Some(topology), Some(size), options)?;
            let schedule = retime::resized(schedule, size, options).map_err(at)?;
            let program = Program::lower(&schedule, export);
            (schedule, program)
        }
        AlgorithmFile::Xml(bytes) => {
            let program = files::valid_in(&bytes, export.runtime).map_err(at)?;
            if let Some(why) = program.passed_over_by(&program.usual_call(size)) {
                options
                    .progress
                    .warn(format_args!("a call of {size} would not select {}: {why}", path.display()));
            }
            (files::timed(&program, topology, size, options).map_err(at)?, Ok(program))
        }
    };
    let (own, asked) = (schedule.collective.kind, collective.kind);
    if own != asked {
        return Err(at(Error::input(format!("it is for {own}, not {asked}"))));
    }
    if schedule.collective != *collective {
        return Err(at(Error::input("it is for another root or demand")));
    }
    Ok((schedule, program.and_then(|program| Timing::of(&program, topology, collective, &options.stop))))
}
