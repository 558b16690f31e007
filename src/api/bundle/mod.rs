//! `flowcoll bundle`.

mod cover;
mod file;
mod point;
mod recorded;
mod savings;
mod searches;
mod steps;
mod sweep;
mod tailor;
mod usage;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::Context;
use super::comparison::Comparison;
use super::options::{BlockBudget, TimeLimit};
use super::problem::NetworkArgs;
use super::report::{BASIS, FORMAT};
use super::rival::RivalArgs;
use super::synthesis::Export;
use super::verdict::{Contest, Remarks, Verdict};
use crate::base::{Bytes, Error, Result, Status};
use crate::formats::bundle::GENERATOR;
pub(crate) use crate::formats::bundle::{ENVIRONMENT, REPORT};
use crate::model::{CollectiveKind, Schedule};
use crate::synth::{Baselines, Options};
use crate::targets::msccl::ExportOptions;
use crate::targets::msccl::deployment::{Conditions, colon_warning};
use crate::targets::{Loadable, Loader};
use file::File;
pub(crate) use point::Point;
use point::{Trial, rank};
use recorded::{Scope, Uncovered};
use sweep::{Bundle, Gap};
pub(crate) use tailor::Saved;
use usage::Usage;

const DEFAULT_SIZES: [Bytes; 2] = [Bytes(1 << 10), Bytes(1 << 30)];

#[derive(Args)]
pub(crate) struct Request {
    /// Any of allgather, reducescatter, allreduce and alltoall, separated by commas.
    #[arg(long, value_name = "NAMES", value_delimiter = ',', required_unless_present = "profile")]
    collective: Vec<CollectiveKind>,
    /// The range of sizes to cover [default: 1KiB..1GiB, or all of a profile's].
    #[arg(long, value_name = "FROM..TO", value_parser = super::predict::size_range)]
    sizes: Option<[Bytes; 2]>,
    /// Cover the calls of this saved profile, trace or log, weighed by their counts. --collective and --sizes narrow it.
    #[arg(long, value_name = "FILE")]
    profile: Vec<PathBuf>,
    /// msccl, azure or rccl for XML, or mscclpp or torch for plans, which are experimental.
    #[arg(long, value_name = "NAME", default_value_t)]
    runtime: Loader,
    /// Let the topology's reducing switches add and copy, as NVLS does. Only plans can ask for that.
    #[arg(long)]
    in_switch: bool,
    #[command(flatten)]
    budget: BlockBudget,
    /// Also keep files that are not predicted to be faster, to measure them: too-close or all.
    #[arg(long = "try", value_name = "WHICH")]
    trial: Option<Trial>,
    /// The folder to write. An earlier bundle there is replaced.
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    limit: TimeLimit,
    #[command(flatten)]
    network: NetworkArgs,
    #[command(flatten)]
    rival: RivalArgs,
}

#[derive(Serialize)]
pub(crate) struct Listed {
    pub name: String,
    pub collective: &'static str,
    pub placement: String,
    pub min_size_bytes: u64,
    pub max_size_bytes: u64,
    /// What the size of a call of 4-byte elements must be a multiple of.
    pub size_step_bytes: u64,
    pub protocol: String,
    pub scratch_bytes: u64,
    pub connection_bytes: u64,
    pub thread_blocks: usize,
    pub predicted_speedup: Option<f64>,
    /// The worst at any size that it was judged at.
    pub verdict: Option<Verdict>,
    #[serde(skip)]
    pub content: Box<dyn Loadable>,
}

#[derive(Serialize)]
pub(crate) struct Report {
    pub format: u32,
    pub generator: &'static str,
    pub basis: &'static str,
    pub topology: String,
    pub gpus: usize,
    pub runtime: String,
    /// NCCL or RCCL.
    pub library: &'static str,
    /// The best of `predictions`.
    pub verdict: Option<Verdict>,
    /// Of a profile.
    #[serde(flatten)]
    pub saved: Option<Saved>,
    #[serde(flatten)]
    pub remarks: Remarks,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    pub files: Vec<Listed>,
    pub falls_back: Vec<Gap>,
    /// Of a profile.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_covered: Option<Vec<Uncovered>>,
    pub predictions: BTreeMap<&'static str, Vec<Point>>,
    #[serde(flatten)]
    pub usage: Usage,
    #[serde(skip)]
    pub folder: String,
    /// For the page, each collective at the largest size that had a search.
    #[serde(skip)]
    pub largest: Vec<(Comparison, Schedule)>,
}

pub(crate) fn bundle(request: &Request, context: &Context) -> Result<Report> {
    let (loader, in_switch) = (request.runtime, request.in_switch);
    if in_switch && loader != Loader::Mscclpp {
        return Err(Error::input(
            "only MSCCL++ can ask a switch to add or copy; --in-switch needs --runtime mscclpp",
        ));
    }
    let options = Options { in_switch, ..context.options(request.limit.time_limit) };
    let export = Export::new(
        loader,
        ExportOptions { max_blocks: request.budget.max_blocks, ..ExportOptions::default() },
    );
    let whole = request.network.load(context)?;
    let (all_gpus, topology) = (whole.gpus(), request.network.narrow(whole, &options.stop)?.topology);
    let (gpus, kinds) = (topology.gpus(), BTreeSet::from_iter(request.collective.iter().copied()));
    let colon = loader.xml().and_then(|runtime| colon_warning(runtime, &request.out));
    colon.iter().for_each(|warning| context.progress.warn(warning));
    if in_switch && topology.inventory.reducing_switches.is_empty() {
        context.progress.warn("--in-switch changes nothing here: the topology has no `reducing_switches`");
    }
    request.network.warn_of_lookalikes(gpus, context);
    let mut kinds = Vec::from_iter(kinds);
    let select = || {
        let profile = super::profile::load(&request.profile, &options.stop, context)?;
        Scope { ranks: gpus, gpus: all_gpus, kinds: &kinds, sizes: request.sizes, loader }.select(&profile)
    };
    let (wanted, not_covered) = (!request.profile.is_empty()).then(select).transpose()?.unzip();
    if let Some(wanted) = &wanted {
        kinds = wanted.keys().copied().collect();
    }
    Bundle::check(&topology, &kinds, &export)?;
    let rival = request.rival.load(&topology, &kinds, &options.stop, context)?;
    let mut bundle = Bundle::empty(topology, export, rival, request.trial);
    let saved = match &wanted {
        Some(wanted) => Some(bundle.tailor(wanted, &options)?),
        None => bundle.cover(&kinds, request.sizes.unwrap_or(DEFAULT_SIZES), &options).map(|()| None)?,
    };
    options.progress.say("drawing the report");
    let largest = bundle.largest(&options)?;
    let points = || bundle.sweeps.iter().flat_map(|sweep| sweep.points.iter().flatten());
    let mut remarks = bundle.rival.remarks(&Vec::from_iter(points().filter_map(|point| point.nccl.as_ref())));
    let verdict = points().map(|point| point.verdict).min_by_key(rank).flatten();
    let usage = bundle.usage(&request.out, wanted.is_some(), &mut remarks)?;
    remarks.warn(context);
    let Bundle { topology, rival, sweeps, files, gaps, .. } = bundle;
    Ok(Report {
        format: FORMAT,
        generator: GENERATOR,
        basis: BASIS,
        topology: topology.name.clone(),
        gpus,
        runtime: loader.to_string(),
        library: rival.library(),
        verdict,
        saved,
        remarks,
        largest,
        status: options.stop.reason(),
        files: files.into_iter().map(Listed::new).collect(),
        falls_back: gaps,
        not_covered,
        predictions: sweeps
            .into_iter()
            .map(|sweep| (sweep.kind.name(), sweep.points.into_iter().flatten().collect()))
            .collect(),
        usage,
        folder: request.out.display().to_string(),
    })
}

impl Listed {
    fn new(file: File) -> Self {
        let connections =
            file.program().map(|program| Conditions::of(program.runtime, &[program]).connection_bytes);
        let File { name, content, speedup, verdict, .. } = file;
        let [least, most] = content.size_range();
        Self {
            name,
            collective: content.collective().name(),
            placement: content.placement().to_string(),
            min_size_bytes: least.0,
            max_size_bytes: most.0,
            size_step_bytes: content.size_step(4).0,
            protocol: content.protocol(),
            scratch_bytes: content.scratch_bytes().0,
            connection_bytes: connections.unwrap_or(0),
            thread_blocks: content.thread_blocks(),
            predicted_speedup: speedup,
            verdict,
            content,
        }
    }
}

impl Bundle {
    /// For the page, each collective at the largest size that had a search.
    fn largest(&self, options: &Options) -> Result<Vec<(Comparison, Schedule)>> {
        let (brief, mut largest) = (self.brief(options), Vec::new());
        let baselines = Baselines::new(&self.topology, &brief.with_grace());
        for synthesis in self.sweeps.iter().filter_map(|sweep| sweep.candidates.last()) {
            let schedule = &synthesis.schedule;
            let own = synthesis.file().map(|file| self.time(file, schedule.collective.size, options));
            let own = match own.transpose() {
                Err(error) if error.is_stop() => None,
                own => own?,
            };
            let contest = Contest::new(own, &self.rival, &schedule.collective)?;
            // Replaying each baseline would take as long as two more searches.
            let export = self.loader.xml().and(Some(&self.export)).filter(|_| !self.is_large());
            largest
                .push((Comparison::new(synthesis, contest, &baselines, export, &brief)?, schedule.clone()));
        }
        Ok(largest)
    }
}
