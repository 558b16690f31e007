//! Predicted times beside the measured ones of an nccl-tests log.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use crate::api::problem::ChangeArgs;
use crate::api::{Context, files};
use crate::base::error::{Error, Result};
use crate::base::units::{Bytes, Micros};
use crate::formats::logs::{self, Table, Test};
use crate::model::collective::{Collective, CollectiveKind};
use crate::synth::Baselines;
use crate::targets::msccl::Runtime;
use crate::targets::nccl;

/// Below this size a call is mostly launch, which varies with the host.
const LARGE: u64 = 16 << 20;

#[derive(Args)]
pub(crate) struct ValidateRequest {
    /// The output of nccl-tests.
    log: PathBuf,
    /// The topology that it ran on.
    #[arg(long, value_name = "NAME|FILE")]
    topology: String,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N")]
    nodes: Option<usize>,
    #[command(flatten)]
    changes: ChangeArgs,
    /// The collective, where the log doesn't tell or holds several.
    #[arg(long, value_name = "NAME")]
    collective: Option<CollectiveKind>,
    /// Predict this file, in place of NCCL's ring.
    #[arg(long, value_name = "FILE")]
    xml: Option<PathBuf>,
    /// The NCCL_MAX_NCHANNELS that the run had.
    #[arg(long, value_name = "N", conflicts_with = "xml", value_parser = clap::value_parser!(u8).range(1..))]
    channels: Option<u8>,
    /// Take the in-place times, not the out-of-place ones.
    #[arg(long)]
    in_place: bool,
}

/// One for each table of the log.
#[derive(Serialize)]
pub(crate) struct Validations(pub Vec<Validation>);

#[derive(Serialize)]
pub(crate) struct Validation {
    pub test: String,
    pub algorithm: String,
    pub rows: Vec<Row>,
    /// The errors of the greatest magnitude, from 16 MiB up and below.
    pub worst_large: Option<f64>,
    worst_small: Option<f64>,
}

#[derive(Serialize)]
pub(crate) struct Row {
    pub size_bytes: u64,
    pub measured_us: f64,
    pub predicted_us: f64,
    /// Predicted over measured, less one.
    pub error: f64,
}

pub(crate) fn validate(request: &ValidateRequest, context: &Context) -> Result<Validations> {
    let topology = Arc::new(request.changes.load(&request.topology, request.nodes, context)?);
    let file = request.xml.as_ref().map(|path| files::valid_program(path, Runtime::default())).transpose()?;
    let options = context.options(None);
    let baselines = Baselines::new(&topology, &options)?;
    let wanted = request.collective.or(file.as_ref().map(|program| program.collective));
    let mut validations = Vec::new();
    for table in super::read_log(&request.log, context)?.tables {
        let Test::Nccl { collective, .. } = table.test else { continue };
        let kind = collective.or(wanted.filter(|_| table.name == "nccl-tests"));
        let Some(kind) = kind.filter(|&kind| wanted.is_none_or(|wanted| wanted == kind)) else { continue };
        if let Some(ranks) = table.ranks.filter(|&ranks| ranks != topology.gpus()) {
            return Err(super::other_size(ranks, &topology));
        }
        let collective = Collective::new(kind, topology.gpus(), Bytes(1 << 30))?;
        let stock = || match nccl::ring(&baselines, &collective, request.channels.map(usize::from)) {
            Some(ring) => Some(("NCCL's ring", Ok(ring))),
            None => Some(("direct sends", nccl::programs(&baselines, &collective, &options).pop()?.1)),
        };
        if let Some((program, path)) = file.as_ref().zip(request.xml.as_ref()) {
            let predict = |size| program.predict(&topology, size, &options.stop).ok();
            validations.push(compare(table, request.in_place, &path.to_string_lossy(), &predict));
        } else if let Some((name, program)) = stock() {
            let program = program?;
            let predict = |size| nccl::predict(&program, &topology, size, &options.stop).ok();
            validations.push(compare(table, request.in_place, name, &predict));
        }
    }
    if validations.is_empty() {
        let fault = "it has no nccl-tests table whose collective can be told; name it with --collective";
        return Err(Error::input(fault).at(request.log.display()));
    }
    Ok(Validations(validations))
}

type Predict<'a> = dyn Fn(Bytes) -> Option<Micros> + Sync + 'a;

fn compare(table: Table, in_place: bool, algorithm: &str, predict: &Predict) -> Validation {
    let row = |row: &logs::Row| {
        let (measured_us, predicted_us) = (row.times[usize::from(in_place)]?, predict(Bytes(row.bytes))?.0);
        let error = predicted_us / measured_us - 1.0;
        Some(Row { size_bytes: row.bytes, measured_us, predicted_us, error })
    };
    let rows: Vec<Row> = table.rows.par_iter().filter_map(row).collect();
    let worst = |is_large: bool| {
        let errors = rows.iter().filter(|row| (row.size_bytes >= LARGE) == is_large).map(|row| row.error);
        errors.max_by(|a, b| a.abs().total_cmp(&b.abs()))
    };
    let (worst_large, worst_small) = (worst(true), worst(false));
    Validation { test: table.name, algorithm: algorithm.to_owned(), worst_large, worst_small, rows }
}
