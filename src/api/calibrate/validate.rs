//! Predicted times beside the measured ones of an nccl-tests log.

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use crate::api::forced::Forced;
use crate::api::measured::Measured;
use crate::api::placement::RunArgs;
use crate::api::problem::ChangeArgs;
use crate::api::{Context, files};
use crate::base::{Bytes, Error, Result, Stop};
use crate::formats::logs;
use crate::model::Collective;
use crate::predict::Estimate;
use crate::targets::msccl::{Program, Runtime};
use crate::targets::nccl::{Algorithm, Forecast};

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
    /// Predict this file, in place of stock NCCL.
    #[arg(long, value_name = "FILE")]
    xml: Option<PathBuf>,
    /// The NCCL_MAX_NCHANNELS that the run had.
    #[arg(long, value_name = "N", conflicts_with = "xml", value_parser = clap::value_parser!(u8).range(1..))]
    channels: Option<u8>,
    /// The NCCL_ALGO that the run had, where the log doesn't show it.
    #[arg(long, value_name = "NAME", conflicts_with = "xml")]
    algorithm: Option<Algorithm>,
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
    /// What makes the predictions less sure.
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct Row {
    pub size_bytes: u64,
    pub measured_us: f64,
    pub predicted_us: f64,
    pub low_us: f64,
    pub high_us: f64,
    /// Predicted over measured, less one.
    pub error: f64,
}

pub(crate) fn validate(request: &ValidateRequest, context: &Context) -> Result<Validations> {
    let topology = request.changes.load(&request.topology, request.nodes, context)?;
    let file = request.xml.as_ref().map(|path| files::valid_program(path, Runtime::default())).transpose()?;
    let run = request.run.or(file.as_ref().map(|program| program.collective));
    let tables = Measured::read(&request.log, &topology, &run, context)?;
    let validate =
        |table: &Measured| validate_table(request, table, file.as_ref(), &context.options(None).stop);
    Measured::each(&tables, &request.log, context, validate).map(Validations)
}

fn validate_table(
    request: &ValidateRequest,
    table: &Measured,
    file: Option<&Program>,
    stop: &Stop,
) -> Result<Validation> {
    let topology = &table.topology;
    if let Some((program, path)) = file.zip(request.xml.as_ref()) {
        let predict = |size| Ok(Estimate::replayed(program.predict(topology, size, stop)?, topology));
        return compare(table, request.in_place, &path.to_string_lossy(), &predict);
    }
    let mut forecast = Forecast::new(topology, None, stop)?;
    forecast.cluster.blocks = forecast.cluster.blocks.min(request.channels.map_or(usize::MAX, usize::from));
    let (library, forced) = (forecast.library, Forced::new(request.algorithm, table, &forecast));
    let name = if forced.is_any() { format!("{library}'s {forced}") } else { format!("stock {library}") };
    let predict = |size| {
        forced.time(&forecast, &forecast.cluster, &Collective::new(table.collective, topology.gpus(), size)?)
    };
    Ok(Validation { notes: forecast.notes.clone(), ..compare(table, request.in_place, &name, &predict)? })
}

type Predict<'a> = dyn Fn(Bytes) -> Result<Estimate> + Sync + 'a;

/// It fails only if no row can be compared.
fn compare(table: &Measured, in_place: bool, algorithm: &str, predict: &Predict) -> Result<Validation> {
    let missing =
        if in_place { "it has no in-place time" } else { "it has only an in-place time; give --in-place" };
    let row = |row: &logs::Row| -> Result<Row> {
        let measured_us = row.times[usize::from(in_place)].ok_or_else(|| Error::input(missing))?;
        let predicted = predict(Bytes(row.bytes))?;
        let [predicted_us, low_us, high_us] =
            [predicted.time, predicted.low(), predicted.high()].map(|time| time.0);
        let error = predicted_us / measured_us - 1.0;
        Ok(Row { size_bytes: row.bytes, measured_us, predicted_us, low_us, high_us, error })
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
    Ok(Validation {
        test,
        algorithm: algorithm.to_owned(),
        worst_large,
        worst_small,
        rows,
        skipped,
        notes: Vec::new(),
    })
}
