//! A log of nccl-tests or rccl-tests, matched to the topology that it ran on.

use std::path::Path;
use std::sync::Arc;

use super::Context;
use super::placement::{RunArgs, doubt};
use crate::base::{Bytes, Error, Result, ranks};
use crate::formats::import::Model;
use crate::formats::input::read_text;
use crate::formats::logs::{Job, Log, Operation, Row, Table, Trouble};
use crate::model::{CollectiveKind, Topology};

const MAX_FILE: Bytes = Bytes(256 << 20);
/// Each is worked out on the topology.
const MAX_TABLES: usize = 1024;

const ONE_RANK: &str = "the test ran on a single rank, so it timed a copy inside one GPU and no link; \
    build nccl-tests with MPI=1 to run across hosts, or give it several GPUs with -g";

/// One table of a log.
pub(crate) struct Measured {
    /// The test, as the log names it.
    pub test: String,
    pub collective: CollectiveKind,
    /// Among the ranks that ran it, which may be only some of those that were given.
    pub topology: Arc<Topology>,
    /// At least one, in the log's order. Rows with wrong results are left out.
    pub rows: Vec<Row>,
    /// How the log's GPUs differ from the topology's, if they do. It has been warned of.
    pub misfit: Option<String>,
    pub job: Job,
}

/// The tables of a log that can be worked with, and what became of the rest.
pub(super) struct Selection {
    /// At least one.
    pub tables: Vec<Measured>,
    /// Each table that doesn't fit, and why.
    pub misfits: Vec<String>,
    /// Each that was not asked for or has no model, and why.
    pub others: Vec<String>,
    /// Of all the runs that were asked for, with a table or without.
    pub trouble: Trouble,
}

impl Selection {
    /// Those that `run` selects. Those that don't fit `whole` are left out with a warning.
    pub fn read(path: &Path, whole: &Topology, run: &RunArgs, context: &Context) -> Result<Self> {
        let in_log = |error: Error| error.at(path.display());
        let Log { mut tables, troubles, .. } = read_log(path, context)?;
        tables.retain(|table| table.job().is_some());
        if tables.is_empty() {
            let fault = "it has no table of nccl-tests; OSU's are for `topology calibrate`";
            return Err(in_log(Error::input(fault)));
        }
        let unasked = run.settle(&mut tables, Some(whole)).map_err(in_log)?;
        let mut others = Vec::from_iter(
            unasked.iter().map(|table| format!("{}: --collective names another test", table.name)),
        );
        let asked = troubles.iter().filter(|(test, _)| test.zip(run.collective).is_none_or(|(a, b)| a == b));
        let own = tables.iter().filter_map(Table::job).map(|job| &job.trouble);
        let trouble = own.chain(asked.map(|run| &run.1)).fold(Trouble::default(), Trouble::and);
        let mut misfits = drop_lone_ranks(&mut tables, context).map_err(in_log)?;
        let whole = Arc::new(whole.clone());
        let (mut matched, mut refusals) = (Vec::new(), Vec::new());
        let mut warnings = Vec::from_iter(
            trouble.text().map(|text| format!("{text}, so the machine or its library is faulty")),
        );
        for table in &tables {
            match Measured::new(table, &whole, run, &mut warnings).map_err(|error| error.at(&table.name)) {
                Ok(measured) => matched.push(measured),
                Err(error) => {
                    let list = if table.job().is_some_and(has_no_model) { &mut others } else { &mut misfits };
                    list.push(error.to_string());
                    refusals.push(error);
                }
            }
        }
        if matched.is_empty() {
            return Err(in_log(refusals.swap_remove(0)));
        }
        warnings.extend(refusals.iter().map(|error| format!("left out {error}")));
        let mut said = std::collections::BTreeSet::new();
        warnings.iter().filter(|&warning| said.insert(warning)).for_each(|new| context.progress.warn(new));
        Ok(Self { tables: matched, misfits, others, trouble })
    }
}

impl Measured {
    /// The tables of a [`Selection`].
    pub fn read(path: &Path, whole: &Topology, run: &RunArgs, context: &Context) -> Result<Vec<Self>> {
        Selection::read(path, whole, run, context).map(|selection| selection.tables)
    }

    /// `work` on each of the `tables` of the log at `path`. It fails only if it does on all, and warns of the rest.
    pub fn each<T>(
        tables: &[Self],
        path: &Path,
        context: &Context,
        mut work: impl FnMut(&Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (mut results, mut refusals) = (Vec::new(), Vec::new());
        for table in tables {
            match work(table) {
                Ok(result) => results.push(result),
                Err(error) if error.is_stop() => return Err(error),
                Err(error) => refusals.push(error.at(&table.test)),
            }
        }
        if results.is_empty() && !refusals.is_empty() {
            return Err(refusals.swap_remove(0).at(path.display()));
        }
        refusals.iter().for_each(|error| context.progress.warn(format_args!("left out {error}")));
        Ok(results)
    }

    fn new(table: &Table, whole: &Arc<Topology>, run: &RunArgs, warnings: &mut Vec<String>) -> Result<Self> {
        let job = table.job().ok_or_else(|| Error::bug("a table of OSU's was kept"))?;
        let collective = match job.operation {
            Some(Operation::Collective(kind)) if !has_no_model(job) => kind,
            Some(other) => {
                return Err(Error::input(format!("flowcoll has no model of the library's {other}")));
            }
            None => return Err(Error::input(doubt(job).unwrap_or_default())),
        };
        warnings.extend(doubt(job));
        let topology = match &run.groups(job, whole, None, warnings)?[..] {
            [] => return Err(Error::input("each of its groups is one rank, which sends nothing")),
            [group] if group.iter().copied().eq(ranks(whole.gpus())) => whole.clone(),
            [group] => Arc::new(whole.among(group)?.0),
            // The test prints its first group.
            groups => Arc::new(whole.shared_among(groups)?.swap_remove(0).1),
        };
        let misfit = other_gpus(job, &topology);
        warnings.extend(misfit.clone());
        Ok(Self {
            test: table.name.clone(),
            collective,
            topology,
            rows: table.rows.clone(),
            misfit,
            job: job.clone(),
        })
    }
}

fn has_no_model(job: &Job) -> bool {
    match job.operation {
        Some(Operation::Collective(kind)) => kind == CollectiveKind::AllToAllV,
        Some(_) => true,
        None => job.readings.is_empty(),
    }
}

fn other_gpus(job: &Job, topology: &Topology) -> Option<String> {
    let logged = job.setup.gpu_model.as_deref()?;
    let mut stated = topology.inventory.hardware.iter().filter_map(|node| node.kind.gpu_model.as_deref());
    let first = stated.clone().next()?;
    let is_alike = |stated: &str| match (Model::named(stated), Model::find(logged)) {
        (Some(stated), Ok(logged)) => stated.is_like(logged),
        // Some drivers give no model's name, and a model that we don't know may be of any generation.
        (Some(stated), Err(_)) if logged.contains("Graphics") || stated.is_generation() => true,
        _ => logged.to_uppercase().contains(&stated.to_uppercase()),
    };
    (!stated.any(is_alike))
        .then(|| format!("the log ran on {logged}, but {} has {first}; check --topology", topology.name))
}

pub(super) fn read_log(path: &Path, context: &Context) -> Result<Log> {
    let mut log = Log::read(&read_text(path, MAX_FILE)?).map_err(|error| error.at(path.display()))?;
    if log.tables.len() > MAX_TABLES {
        return Err(
            Error::input(format!("it has over {MAX_TABLES} tables; give a part of it")).at(path.display())
        );
    }
    for reason in &mut log.skipped {
        *reason = format!("{}: {reason}", path.display());
        context.progress.note(format_args!("skipped {reason}"));
    }
    Ok(log)
}

/// Returns why each table was dropped, or fails if none is left.
pub(super) fn drop_lone_ranks(tables: &mut Vec<Table>, context: &Context) -> Result<Vec<String>> {
    let lone = tables.extract_if(.., |table| table.job().is_some_and(|job| job.ranks == Some(1)));
    let reasons: Vec<String> = lone.map(|table| format!("{}: {ONE_RANK}", table.name)).collect();
    if tables.is_empty() {
        return Err(Error::input(ONE_RANK));
    }
    reasons.iter().for_each(|reason| context.progress.note(format_args!("skipped {reason}")));
    Ok(reasons)
}
