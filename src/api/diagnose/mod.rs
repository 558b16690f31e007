//! `flowcoll diagnose`: whether a run of nccl-tests is normal, and if it is slow, why.

mod causes;
mod faults;
mod hypotheses;
mod notes;
mod sweep;

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

pub(crate) use causes::Cause;
pub(crate) use sweep::Row;

use super::Context;
use super::measured::{Measured, Selection};
use super::placement::RunArgs;
use super::predict::DumpArgs;
use super::problem::NetworkArgs;
use super::report::FORMAT;
use crate::base::Result;
use crate::formats::logs::{Operation, Trouble};
use crate::targets::nccl::{Algorithm, Forecast, Library};
use sweep::Sweep;

#[derive(Args)]
pub(crate) struct Request {
    /// The output of nccl-tests or rccl-tests, best with NCCL_DEBUG=INFO. - is standard input.
    pub log: PathBuf,
    /// The test, as in allgather, where the log doesn't tell or holds several.
    #[arg(long, value_name = "NAME")]
    collective: Option<Operation>,
    /// The NCCL_ALGO that the run had, where the log doesn't show it.
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,
    #[command(flatten)]
    dump: DumpArgs,
    #[command(flatten)]
    network: NetworkArgs,
}

/// In the order in which one table's verdict overrides another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Verdict {
    Unknown,
    Normal,
    Fast,
    Slow,
}

#[derive(Serialize)]
pub(crate) struct Report {
    format: u32,
    pub verdict: Verdict,
    /// Those of the slowest table that has some.
    causes: Vec<Cause>,
    #[serde(flatten)]
    pub trouble: Trouble,
    /// What went wrong in the log's runs, and which of its tables were left out.
    pub notes: Vec<String>,
    pub tests: Vec<Diagnosis>,
}

/// Of one table.
#[derive(Serialize)]
pub(crate) struct Diagnosis {
    pub test: String,
    pub collective: &'static str,
    pub topology: String,
    pub gpus: usize,
    pub nodes: usize,
    pub library: Library,
    pub verdict: Verdict,
    /// Why the verdict is unknown, if it is.
    pub reason: Option<String>,
    /// Measured over predicted time, at `size_bytes`: the typical one of the sizes that decide the verdict.
    pub slowdown: f64,
    pub size_bytes: u64,
    /// The first and last size of each stretch of slow rows.
    pub slow_sizes: Vec<[u64; 2]>,
    /// The likeliest first.
    pub causes: Vec<Cause>,
    pub notes: Vec<String>,
    pub rows: Vec<Row>,
}

pub(crate) fn diagnose(request: &Request, context: &Context) -> Result<Report> {
    let (network, stop) = (&request.network, context.options(None).stop);
    let whole = network.load(context)?;
    // The log is matched to `--ranks`, which may be a mere count here.
    let whole = match network.ranks {
        Some(_) => network.with_faults(&whole)?.map_or(whole, |faulty| faulty.0),
        None => network.narrow(whole, &stop)?.topology,
    };
    let run = RunArgs { collective: request.collective, ranks: network.ranks.clone() };
    let Selection { tables, mut misfits, others, trouble } =
        Selection::read(&request.log, &whole, &run, context)?;
    let judge = |table: &Measured| {
        let forecast = request.dump.forecast(&table.topology, &stop)?;
        let mut diagnosis = Diagnosis::new(table, forecast, request.algorithm)?;
        diagnosis.notes.extend(notes::part_of(&whole, table).filter(|_| network.ranks.is_none()));
        Ok(diagnosis)
    };
    let tests = Measured::each(&tables, &request.log, context, |table| {
        judge(table).inspect_err(|error| misfits.push(format!("{}: {error}", table.test)))
    })?;
    let is_whole = misfits.is_empty() && tables.iter().all(|table| table.misfit.is_none());
    let verdict = match tests.iter().map(|test| test.verdict).max() {
        Some(Verdict::Slow) => Verdict::Slow,
        Some(worst) if is_whole && trouble.text().is_none() => worst,
        _ => Verdict::Unknown,
    };
    let untold = trouble.text().filter(|text| tests.iter().all(|test| test.reason.as_ref() != Some(text)));
    let left_out = misfits.iter().chain(&others).map(|table| format!("Left out {table}."));
    let notes = untold.map(|text| format!("In one run, {text}.")).into_iter().chain(left_out).collect();
    let explained = tests.iter().filter(|test| !test.causes.is_empty());
    let slowest = explained.max_by(|a, b| a.verdict.cmp(&b.verdict).then(a.slowdown.total_cmp(&b.slowdown)));
    let causes = slowest.map(|test| test.causes.clone()).unwrap_or_default();
    Ok(Report { format: FORMAT, verdict, causes, trouble, notes, tests })
}

impl Diagnosis {
    pub(super) fn new(table: &Measured, forecast: Forecast, algorithm: Option<Algorithm>) -> Result<Self> {
        let sweep = Sweep::new(table, forecast, algorithm)?;
        let (verdict, reason) = sweep.verdict();
        let typical = sweep.typical();
        let is_explained = sweep.is_slow() && table.misfit.is_none();
        let causes = if is_explained { causes::ranked(&sweep)? } else { Vec::new() };
        Ok(Self {
            test: table.test.clone(),
            collective: table.collective.name(),
            topology: table.topology.name.clone(),
            gpus: table.topology.gpus(),
            nodes: table.topology.node_count(),
            library: sweep.forecast.library,
            verdict,
            reason,
            slowdown: typical.ratio,
            size_bytes: typical.size_bytes,
            slow_sizes: sweep::stretches(&sweep.rows, |row| row.is_slow).map(sweep::ends).collect(),
            notes: notes::all(&sweep, verdict, &causes),
            causes,
            rows: sweep.rows,
        })
    }
}
