//! `flowcoll bundle`.

mod cover;
mod point;
mod recorded;
mod savings;
mod searches;
mod steps;
mod sweep;
mod tailor;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::Context;
use super::comparison::Comparison;
use super::options::TimeLimit;
use super::problem::NetworkArgs;
use super::report::{BASIS, FORMAT};
use super::rival::RivalArgs;
use super::synthesis::Synthesis;
use super::verdict::{Contest, Remarks, Verdict};
use crate::base::{Bytes, Result, Status};
use crate::formats::bundle::GENERATOR;
pub(crate) use crate::formats::bundle::{ENVIRONMENT, REPORT};
use crate::model::{CollectiveKind, Schedule};
use crate::synth::{Baselines, Options};
use crate::targets::msccl::deployment::{self, Conditions, FileSet, colon_warning, proof, shell_word};
use crate::targets::msccl::{Program, Runtime};
pub(crate) use point::Point;
use point::{Trial, rank};
use recorded::{Scope, Uncovered};
use sweep::{Bundle, Gap};
pub(crate) use tailor::Saved;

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
    /// msccl, azure or rccl.
    #[arg(long, value_name = "NAME", default_value_t)]
    runtime: Runtime,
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
    pub protocol: String,
    pub scratch_bytes: u64,
    pub connection_bytes: u64,
    pub thread_blocks: usize,
    pub predicted_speedup: Option<f64>,
    /// The worst at any size that it was judged at.
    pub verdict: Option<Verdict>,
    #[serde(skip)]
    pub program: Program,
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
    #[serde(flatten)]
    pub conditions: Conditions,
    pub falls_back: Vec<Gap>,
    /// Of a profile.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_covered: Option<Vec<Uncovered>>,
    pub predictions: BTreeMap<&'static str, Vec<Point>>,
    /// nccl-tests commands.
    pub validate: Vec<String>,
    pub proof: &'static str,
    #[serde(skip)]
    pub folder: String,
    /// The shell command that sources `env.sh`.
    #[serde(skip)]
    pub source: String,
    #[serde(skip)]
    pub environment: String,
    /// For the page, each collective at the largest size that had a search.
    #[serde(skip)]
    pub largest: Vec<(Comparison, Schedule)>,
}

pub(crate) fn bundle(request: &Request, context: &Context) -> Result<Report> {
    let (options, runtime) = (context.options(request.limit.time_limit), request.runtime);
    let whole = request.network.load(context)?;
    let (all_gpus, topology) = (whole.gpus(), request.network.narrow(whole, &options.stop)?.topology);
    let (gpus, kinds) = (topology.gpus(), BTreeSet::from_iter(request.collective.iter().copied()));
    colon_warning(runtime, &request.out).iter().for_each(|warning| context.progress.warn(warning));
    request.network.warn_of_lookalikes(gpus, context);
    let mut kinds = Vec::from_iter(kinds);
    let select = || {
        let profile = super::profile::load(&request.profile, &options.stop, context)?;
        Scope { ranks: gpus, gpus: all_gpus, kinds: &kinds, sizes: request.sizes }.select(&profile)
    };
    let (wanted, not_covered) = (!request.profile.is_empty()).then(select).transpose()?.unzip();
    if let Some(wanted) = &wanted {
        kinds = wanted.keys().copied().collect();
    }
    Bundle::check(&topology, &kinds, runtime)?;
    let rival = request.rival.load(&topology, &kinds, &options.stop, context)?;
    let mut bundle = Bundle::empty(topology, runtime, rival, request.trial);
    let saved = match &wanted {
        Some(wanted) => Some(bundle.tailor(wanted, &options)?),
        None => bundle.cover(&kinds, request.sizes.unwrap_or(DEFAULT_SIZES), &options).map(|()| None)?,
    };
    options.progress.say("drawing the report");
    let largest = bundle.largest(&options)?;
    let Bundle { topology, rival, sweeps, files, gaps, .. } = bundle;
    let points = || sweeps.iter().flat_map(|sweep| sweep.points.iter().flatten());
    let mut remarks = rival.remarks(&Vec::from_iter(points().filter_map(|point| point.nccl.as_ref())));
    remarks.notes.extend(rival.other_vendor(runtime));
    remarks.notes.extend(rival.side_effect(runtime).filter(|_| !files.is_empty()));
    let programs = Vec::from_iter(files.iter().map(|file| &file.program));
    let conditions = Conditions::of(runtime, &programs);
    remarks.warnings.extend(deployment::warnings(&programs));
    remarks.warn(context);
    let set = FileSet {
        runtime,
        names: files.iter().map(|file| file.name.as_str()).collect(),
        has_allreduce: files.iter().any(|file| file.program.collective == CollectiveKind::AllReduce),
    };
    // Doubling from one recorded size would miss the others, so each of a profile's files gets a run of its own.
    let runs = sweeps.iter().flat_map(|sweep| {
        let served =
            sweep.points.iter().flatten().filter(|point| point.is_served).map(|point| point.size_bytes);
        let own = files.iter().filter(|file| file.program.collective == sweep.kind);
        let ranges = match wanted {
            Some(_) => BTreeSet::from_iter(own.map(|file| [file.program.min_bytes.0; 2])),
            None => served.clone().min().zip(served.max()).map(<[u64; 2]>::from).into_iter().collect(),
        };
        ranges.into_iter().map(|range| set.test_command(sweep.kind, gpus, range))
    });
    let listed = |file: sweep::File| Listed {
        name: file.name,
        collective: file.program.collective.name(),
        placement: file.program.placement.to_string(),
        min_size_bytes: file.program.min_bytes.0,
        max_size_bytes: file.program.max_bytes.0,
        protocol: file.program.protocol.to_string(),
        scratch_bytes: file.program.scratch_bytes().0,
        connection_bytes: Conditions::of(runtime, &[&file.program]).connection_bytes,
        thread_blocks: file.program.thread_blocks(),
        predicted_speedup: file.speedup,
        verdict: file.verdict,
        program: file.program,
    };
    let folder = request.out.display().to_string();
    Ok(Report {
        format: FORMAT,
        generator: GENERATOR,
        basis: BASIS,
        topology: topology.name.clone(),
        gpus,
        runtime: runtime.to_string(),
        library: rival.library(),
        verdict: points().map(|point| point.verdict).min_by_key(rank).flatten(),
        saved,
        remarks,
        largest,
        status: options.stop.reason(),
        validate: runs.collect(),
        environment: set.environment(&crate::formats::folder::resolve(&request.out)?),
        files: files.into_iter().map(listed).collect(),
        conditions,
        falls_back: gaps,
        not_covered,
        predictions: sweeps
            .into_iter()
            .map(|sweep| (sweep.kind.name(), sweep.points.into_iter().flatten().collect()))
            .collect(),
        proof: proof(runtime),
        source: format!(". {}", shell_word(&format!("{folder}/{ENVIRONMENT}"))),
        folder,
    })
}

impl Bundle {
    /// For the page, each collective at the largest size that had a search.
    fn largest(&self, options: &Options) -> Result<Vec<(Comparison, Schedule)>> {
        let (brief, mut largest) = (self.brief(options), Vec::new());
        let baselines = Baselines::new(&self.topology, &brief.with_grace());
        for synthesis in self.sweeps.iter().filter_map(|sweep| sweep.candidates.last()) {
            let Synthesis { schedule, program, .. } = synthesis;
            let own = program.as_ref().map(|program| self.time(program, schedule.collective.size, options));
            let own = match own.transpose() {
                Err(error) if error.is_stop() => None,
                own => own?,
            };
            let contest = Contest::new(own, &self.rival, &schedule.collective)?;
            // Replaying each baseline would take as long as two more searches.
            let runtime = Some(self.runtime).filter(|_| !self.is_large());
            largest
                .push((Comparison::new(synthesis, contest, &baselines, runtime, &brief)?, schedule.clone()));
        }
        Ok(largest)
    }
}
