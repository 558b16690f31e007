//! `flowcoll synth --workload`.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::problem::listed_order;
use super::report::{BASIS, FORMAT, Omitted, gap, or_omit};
use super::rival::Rival;
use super::synth::Request;
use super::synthesis::target;
use super::verdict::{Contest, Timing};
use super::{Context, Deployment};
use crate::base::{Error, Result, Status};
use crate::formats::output::is_stdout;
use crate::model::{Collective, Job, Metrics, Schedule, Topology};
use crate::synth::joint;
use crate::targets::msccl::selection::Call;
use crate::targets::msccl::{LowerOptions, Program};
use crate::targets::nccl::Forecast;

#[derive(Serialize)]
pub(crate) struct Row {
    pub name: String,
    pub collective: &'static str,
    pub ranks: Vec<u32>,
    pub size_bytes: u64,
    pub priority: usize,
    #[serde(flatten)]
    pub metrics: Metrics,
    pub lower_bound_us: f64,
    /// With the network to itself.
    pub alone_us: f64,
    pub one_after_another_us: f64,
    /// With each collective scheduled as if it were alone, and all started together.
    pub as_if_alone_us: f64,
    /// Of its XML, with the network to itself.
    pub runtime_us: Option<f64>,
    #[serde(flatten)]
    pub contest: Contest,
    #[serde(skip)]
    pub schedule: Schedule,
    #[serde(skip)]
    pub program: Option<Program>,
}

#[derive(Serialize)]
pub(crate) struct Report {
    pub format: u32,
    pub basis: &'static str,
    pub topology: String,
    pub finish_us: f64,
    pub one_after_another_us: f64,
    pub as_if_alone_us: f64,
    /// The highest of the collectives' own.
    pub lower_bound_us: f64,
    bound_assumes: &'static str,
    pub bytes_sent: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<Omitted>,
    pub collectives: Vec<Row>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub xml: Vec<Deployment>,
}

/// Before the search, `claim` is given each collective's paths for its XML and its schedule.
pub(crate) fn workload(
    request: &Request,
    path: &Path,
    context: &Context,
    mut claim: impl FnMut(Option<&Path>, Option<&Path>) -> Result<()>,
) -> Result<Report> {
    let (options, export) =
        (request.search.options(context), request.export.export(request.xml.is_some(), false)?.options);
    let whole = request.network.load(context)?;
    let topology = request.network.with_faults(&whole)?.map_or(whole, |faulty| faulty.0);
    let jobs = crate::formats::workload::read(path, topology.gpus())?;
    let mut paths = Vec::new();
    for job in &jobs {
        let obstacle =
            request.xml.as_ref().and_then(|_| LowerOptions::obstacle(job.collective.kind, export.runtime));
        obstacle.iter().for_each(|reason| context.progress.warn(format_args!("`{}`: {reason}", job.name)));
        let named = |base: &Option<PathBuf>| base.as_deref().map(|base| named_after(base, job)).transpose();
        let xml = named(&request.xml)?.filter(|_| obstacle.is_none());
        claim(xml.as_deref(), named(&request.schedule)?.as_deref())?;
        paths.push(xml);
    }
    let target_of = |topology: &Topology, collective: &Collective| {
        let has_xml =
            request.xml.is_some() && LowerOptions::obstacle(collective.kind, export.runtime).is_none();
        target(topology, collective, Some(&export).filter(|_| has_xml))
    };
    let joint::Joint { outcomes, cut_short } = joint::schedule(&topology, &jobs, target_of, &options)?;
    let (mut collectives, mut xml) = (Vec::new(), Vec::new());
    let (late, mut rivals, mut left_out) = (options.stop.with_grace(), BTreeMap::new(), Vec::new());
    for (index, ((job, path), outcome)) in jobs.iter().zip(&paths).zip(outcomes).enumerate() {
        let program = outcome.program.map(|(program, _)| program);
        let mut contest = Contest::default();
        if let Some((path, program)) = path.as_ref().zip(program.as_ref()) {
            let Schedule { topology, collective, .. } = &outcome.schedule;
            let rival = match rivals.entry(&job.ranks) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(Rival::new(Forecast::new(topology, None, &late), topology)?),
            };
            let as_run = Timing::of(program, topology, collective, &late);
            let as_run =
                or_omit(as_run, format_args!("the time as run of `{}`", job.name), &mut left_out, &late)?;
            contest = Contest::new(as_run, rival, collective)?;
            contest.qualify(program, &outcome.schedule, rival, &late)?;
            let others = request.schedule.as_deref();
            xml.push(Deployment::new(
                program,
                path,
                others.as_slice(),
                job.collective.size,
                listed_order(&job.ranks),
            ));
            if let Some(other) = jobs[index + 1..].iter().find(|other| selects(other, program)) {
                context.progress.warn(format_args!(
                    "`{}` would select the file of `{}` too; give each communicator's processes only its own",
                    other.name, job.name
                ));
            }
        }
        gap(outcome.schedule.finish().0, outcome.bound).map_err(|error| error.at(&job.name))?;
        collectives.push(Row {
            name: job.name.clone(),
            collective: job.collective.kind.name(),
            ranks: job.ranks.iter().map(|rank| rank.0).collect(),
            size_bytes: job.collective.size.0,
            priority: job.priority,
            metrics: Metrics::new(&outcome.schedule)?,
            lower_bound_us: outcome.bound,
            alone_us: outcome.alone,
            one_after_another_us: outcome.in_turn,
            as_if_alone_us: outcome.unaware,
            runtime_us: contest.as_run.map(|own| own.time_us),
            contest,
            schedule: outcome.schedule,
            program,
        });
    }
    xml.iter().flat_map(|xml| &xml.warnings).for_each(|warning| context.progress.warn(warning));
    let last = |time: fn(&Row) -> f64| collectives.iter().map(time).fold(0.0, f64::max);
    Ok(Report {
        format: FORMAT,
        basis: BASIS,
        topology: topology.name.clone(),
        finish_us: last(|row| row.metrics.finish_us),
        one_after_another_us: last(|row| row.one_after_another_us),
        as_if_alone_us: last(|row| row.as_if_alone_us),
        lower_bound_us: last(|row| row.lower_bound_us),
        bound_assumes: crate::bound::ONLY_GPUS,
        bytes_sent: collectives.iter().map(|row| row.metrics.bytes_sent).sum(),
        status: options.stop.reason().or(cut_short),
        left_out,
        collectives,
        xml,
    })
}

fn selects(job: &Job, program: &Program) -> bool {
    let call = Call {
        collective: job.collective.kind,
        ranks: job.ranks.len(),
        ..program.usual_call(job.collective.size)
    };
    program.passed_over_by(&call).is_none()
}

/// `jobs.xml` becomes `jobs-NAME.xml`.
fn named_after(base: &Path, job: &Job) -> Result<PathBuf> {
    let Some(mut name) = base.file_stem().filter(|_| !is_stdout(base)).map(ToOwned::to_owned) else {
        return Err(Error::input("a workload has a file for each collective; give a name such as jobs.xml"));
    };
    name.push(format!("-{}", job.name));
    base.extension().into_iter().for_each(|extension| name.extend([".".as_ref(), extension]));
    Ok(base.with_file_name(name))
}
