//! `flowcoll compare`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::files::{self, AlgorithmFile};
use super::options::SearchArgs;
use super::page::{self, PageArgs};
use super::problem::{CollectiveArgs, NetworkArgs};
use super::watch::Watch;
use super::{output, verify};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::units::Micros;
use crate::formats::output::{Claims, Outputs};
use crate::model::collective::Collective;
use crate::model::schedule::Schedule;
use crate::model::topology::Topology;
use crate::render::Comparison;
use crate::synth::strategies::classic::Baselines;
use crate::synth::{Options, Synthesis, synthesize};
use crate::targets::msccl::{ExportOptions, LowerOptions, Program, Runtime};

#[derive(Args)]
pub(super) struct CompareArgs {
    /// XML files and schedules, flowcoll's or TE-CCL's, to set beside the others.
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the table as CSV.
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// The runtime whose limits and costs apply: msccl, azure or rccl.
    #[arg(long, value_name = "NAME", default_value_t)]
    runtime: Runtime,
    #[command(flatten)]
    network: NetworkArgs,
    #[command(flatten)]
    collective: CollectiveArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    page: PageArgs,
}

pub(super) fn run(args: &CompareArgs, json: bool) -> Result<()> {
    let topology = Arc::new(args.network.narrow(args.network.load()?)?.topology);
    let collective = args.collective.build(topology.gpus())?;
    let files = args
        .files
        .iter()
        .map(|path| load(path, &topology, &collective, args.runtime))
        .collect::<Result<Vec<_>>>()?;
    let inputs = args
        .files
        .iter()
        .map(PathBuf::as_path)
        .chain(args.network.input())
        .chain(args.collective.demand.as_deref());
    let pictures = args.page.claim(&mut Claims::new(inputs, true), topology.gpus())?;
    let mut options = args.search.over(Options::default());
    let watch = Watch::start(&mut options);
    let synthesis = exportable_if_possible(&topology, &collective, &options, args.runtime)?;
    options.progress.say("building the baselines");
    let baselines = Baselines::new(&topology);
    let mut comparison = Comparison::new(&synthesis, &baselines, Some(args.runtime))?;
    for (path, (schedule, as_xml)) in args.files.iter().zip(&files) {
        comparison.add(&path.display().to_string(), "file", schedule, *as_xml)?;
    }
    let html = pictures
        .wants_html()
        .then(|| page::html(&synthesis, &comparison, &baselines, &options))
        .transpose()?;
    pictures.add_to(Outputs::default(), &synthesis, html.as_deref())?.write()?;
    drop(watch);
    if args.csv {
        output::stream(|out| comparison.write_csv(out))
    } else {
        output::report(&comparison, json, false)
    }
}

fn exportable_if_possible(
    topology: &Topology,
    collective: &Collective,
    options: &Options,
    runtime: Runtime,
) -> Result<Synthesis> {
    let export = Some(ExportOptions { runtime, ..ExportOptions::default() })
        .filter(|export| LowerOptions::new(topology, collective, export).is_ok());
    match synthesize(topology, collective, &Options { export: export.clone(), ..options.clone() }) {
        Err(error) if error.kind() == ErrorKind::Unmet && export.is_some() => {
            synthesize(topology, collective, options)
        }
        outcome => outcome,
    }
}

/// The file in the link model, and its time as a runtime would run it.
fn load(
    path: &Path,
    topology: &Arc<Topology>,
    collective: &Collective,
    runtime: Runtime,
) -> Result<(Schedule, Option<Micros>)> {
    let at = |error: Error| error.at(path.display());
    let (schedule, program) = match files::read(path)? {
        AlgorithmFile::Json(text) => {
            let schedule = files::schedule(&text, path, Some(topology), Some(collective.size))?
                .resized(collective.size)
                .map_err(at)?;
            let program =
                Program::lower(&schedule, &ExportOptions { runtime, ..ExportOptions::default() }).ok();
            (schedule, program)
        }
        AlgorithmFile::Xml(bytes) => {
            let program = files::valid_in(&bytes, runtime).map_err(at)?;
            if let Some(why) = program.passed_over_by(&program.usual_call(collective.size)) {
                output::warn(format_args!(
                    "a call of {} would not select {}: {why}",
                    collective.size,
                    path.display()
                ));
            }
            (verify::timed(&program, topology, collective.size).map_err(at)?, Some(program))
        }
    };
    if schedule.collective != *collective {
        let own = &schedule.collective;
        let what = if own.kind == collective.kind {
            "another root or demand".to_owned()
        } else {
            format!("{}, not {}", own.kind, collective.kind)
        };
        return Err(at(Error::input(format!("it is for {what}"))));
    }
    Ok((schedule, program.and_then(|program| program.predict(topology, collective.size).ok())))
}
