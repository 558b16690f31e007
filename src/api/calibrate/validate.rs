//! Predicted times beside the measured ones of an nccl-tests log.

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use crate::api::measured::Measured;
use crate::api::placement::RunArgs;
use crate::api::problem::ChangeArgs;
use crate::api::{Context, files};
use crate::base::{Bytes, Error, Micros, Result};
use crate::formats::logs;
use crate::model::Collective;
use crate::synth::Baselines;
use crate::targets::msccl::{Program, Runtime};
use crate::targets::nccl;

/// Below this size a call is mostly launch, which varies with the host.
const LARGE: u64 = 16 << 20;

#[derive(Args)]
pub(crate) struct ValidateRequest {
    /// The output of nccl-tests or rccl-tests.
    log: PathBuf,
    /// The topology that it ran on.
    #[arg(long, value_name = "NAME|FILE")]
    topology: String,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N")]
    nodes: Option<usize>,
    #[command(flatten)]
    changes: ChangeArgs,
    #[command(flatten)]
    run: RunArgs,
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
    /// Each row of the table that has no comparison, and why.
    pub skipped: Vec<String>,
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
    let topology = request.changes.load(&request.topology, request.nodes, context)?;
    let file = request.xml.as_ref().map(|path| files::valid_program(path, Runtime::default())).transpose()?;
    let run = request.run.or(file.as_ref().map(|program| program.collective));
    let (mut validations, mut refusals) = (Vec::new(), Vec::new());
    for table in Measured::read(&request.log, &topology, &run, context)? {
        match validate_table(request, &table, file.as_ref(), context) {
            Ok(validation) => validations.push(validation),
            Err(error) if error.is_stop() => return Err(error),
            Err(error) => refusals.push(error.at(&table.test)),
        }
    }
    if validations.is_empty() {
        return Err(refusals.swap_remove(0).at(request.log.display()));
    }
    refusals.iter().for_each(|error| context.progress.warn(format_args!("left out {error}")));
    Ok(Validations(validations))
}

fn validate_table(
    request: &ValidateRequest,
    table: &Measured,
    file: Option<&Program>,
    context: &Context,
) -> Result<Validation> {
    let (kind, topology) = (table.collective, table.topology.clone());
    let options = context.options(None);
    if let Some((program, path)) = file.zip(request.xml.as_ref()) {
        let predict = |size| program.predict(&topology, size, &options.stop);
        return compare(table, request.in_place, &path.to_string_lossy(), &predict);
    }
    let baselines = Baselines::new(&topology, &options)?;
    let collective = Collective::new(kind, topology.gpus(), Bytes(1 << 30))?;
    let (name, program) = match nccl::ring(&baselines, &collective, request.channels.map(usize::from)) {
        Some(ring) => ("NCCL's ring", ring),
        None => match nccl::programs(&baselines, &collective, &options).pop() {
            Some((_, program)) => ("direct sends", program?),
            None => return Err(Error::input(format!("flowcoll has no model of the library's {kind}"))),
        },
    };
    compare(table, request.in_place, name, &|size| nccl::predict(&program, &topology, size, &options.stop))
}

type Predict<'a> = dyn Fn(Bytes) -> Result<Micros> + Sync + 'a;

/// It fails only if no row can be compared.
fn compare(table: &Measured, in_place: bool, algorithm: &str, predict: &Predict) -> Result<Validation> {
    let missing =
        if in_place { "it has no in-place time" } else { "it has only an in-place time; give --in-place" };
    let row = |row: &logs::Row| -> Result<Row> {
        let measured_us = row.times[usize::from(in_place)].ok_or_else(|| Error::input(missing))?;
        let predicted_us = predict(Bytes(row.bytes))?.0;
        Ok(Row { size_bytes: row.bytes, measured_us, predicted_us, error: predicted_us / measured_us - 1.0 })
    };
    let (mut rows, mut failures) = (Vec::new(), Vec::new());
    for (result, own) in table.rows.par_iter().map(row).collect::<Vec<_>>().into_iter().zip(&table.rows) {
        match result {
            Ok(row) => rows.push(row),
            Err(error) if error.is_stop() => return Err(error),
            Err(error) => failures.push(error.at(Bytes(own.bytes))),
        }
    }
    if rows.is_empty() {
        return Err(failures.swap_remove(0));
    }
    let worst = |is_large: bool| {
        let errors = rows.iter().filter(|row| (row.size_bytes >= LARGE) == is_large).map(|row| row.error);
        errors.max_by(|a, b| a.abs().total_cmp(&b.abs()))
    };
    let (worst_large, worst_small) = (worst(true), worst(false));
    let (test, skipped) = (table.test.clone(), failures.iter().map(Error::to_string).collect());
    Ok(Validation { test, algorithm: algorithm.to_owned(), worst_large, worst_small, rows, skipped })
}
