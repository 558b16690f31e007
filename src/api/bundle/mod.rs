//! `flowcoll bundle`.

mod cover;
mod recorded;
mod savings;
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
use crate::base::{Bytes, Result, Status};
use crate::formats::bundle::GENERATOR;
pub(crate) use crate::formats::bundle::{ENVIRONMENT, REPORT};
use crate::model::{CollectiveKind, Schedule};
use crate::targets::msccl::deployment::{FileSet, colon_warning, proof, shell_word};
use crate::targets::msccl::{Program, Runtime};
use recorded::{Scope, Uncovered};
use sweep::{Bundle, Gap, Point};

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
    /// The folder to write. An earlier bundle there is replaced.
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    limit: TimeLimit,
    #[command(flatten)]
    network: NetworkArgs,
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
    pub predicted_speedup: f64,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    pub files: Vec<Listed>,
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
    /// For the page, each collective at its largest size.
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
    let kinds = Vec::from_iter(kinds);
    let (bundle, not_covered) = if request.profile.is_empty() {
        (Bundle::new(topology, &kinds, request.sizes.unwrap_or(DEFAULT_SIZES), runtime, &options)?, None)
    } else {
        let profile = super::profile::load(&request.profile, &options.stop, context)?;
        let scope = Scope { ranks: gpus, gpus: all_gpus, kinds: &kinds, sizes: request.sizes };
        let (wanted, uncovered) = scope.select(&profile)?;
        (Bundle::for_calls(topology, &wanted, runtime, &options)?, Some(uncovered))
    };
    let Bundle { topology, sweeps, files, gaps, baselines, .. } = bundle;
    options.progress.say("drawing the report");
    let baselines = Ok(baselines);
    let largest = sweeps.iter().filter_map(|sweep| sweep.candidates.last()).map(|synthesis| {
        Ok((Comparison::new(synthesis, &baselines, Some(runtime), &options)?, synthesis.schedule.clone()))
    });
    let set = FileSet {
        runtime,
        names: files.iter().map(|file| file.name.as_str()).collect(),
        has_allreduce: files.iter().any(|file| file.program.collective == CollectiveKind::AllReduce),
    };
    let validate = sweeps.iter().filter_map(|sweep| {
        let sizes = || sweep.points.iter().flatten().map(|point| point.size_bytes);
        Some(set.test_command(sweep.kind, gpus, [sizes().min()?, sizes().max()?]))
    });
    // Doubling from one recorded size would miss the others, so each file gets a run of its own.
    let served =
        BTreeSet::from_iter(files.iter().map(|file| (file.program.collective, file.program.min_bytes)));
    let validate = match not_covered.is_some() && !served.is_empty() {
        true => served.into_iter().map(|(kind, size)| set.test_command(kind, gpus, [size.0; 2])).collect(),
        false => validate.collect(),
    };
    let listed = |file: sweep::File| Listed {
        name: file.name,
        collective: file.program.collective.name(),
        placement: file.program.placement.to_string(),
        min_size_bytes: file.program.min_bytes.0,
        max_size_bytes: file.program.max_bytes.0,
        protocol: file.program.protocol.to_string(),
        scratch_bytes: file.program.scratch_bytes().0,
        predicted_speedup: file.speedup,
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
        largest: largest.collect::<Result<_>>()?,
        status: options.stop.reason(),
        validate,
        environment: set.environment(&crate::formats::folder::resolve(&request.out)?),
        files: files.into_iter().map(listed).collect(),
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
