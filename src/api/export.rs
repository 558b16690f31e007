//! `flowcoll export`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::files::{self, AlgorithmFile, ScheduleReport};
use super::options::ExportArgs;
use super::problem::ChangeArgs;
use super::rival::RivalArgs;
use super::verdict::{Contest, Timing};
use super::{Context, Deployment, PlanDeployment, TorchDeployment};
use crate::base::{Bytes, Error, Result};
use crate::model::Schedule;
use crate::synth::target::{Target, Tuned};
use crate::synth::{Objective, Options};
use crate::targets::msccl::Msccl;
use crate::targets::mscclpp::Mscclpp;
use crate::targets::torch::Torch;
use crate::targets::{FileKind, Loadable, Loader};

#[derive(Args)]
#[command(group(clap::ArgGroup::new("target").required(true)))]
pub(crate) struct Request {
    /// A schedule that flowcoll saved, or one of TE-CCL's allgather schedules.
    file: PathBuf,
    /// Write the MSCCL XML here.
    #[arg(long, value_name = "FILE", group = "target")]
    pub xml: Option<PathBuf>,
    /// Write a plan here, as JSON: for MSCCL++, or with --runtime torch for PyTorch. Experimental.
    #[arg(long, value_name = "FILE", group = "target")]
    pub plan: Option<PathBuf>,
    /// Also write the schedule here, in flowcoll's format.
    #[arg(long, value_name = "FILE")]
    pub schedule: Option<PathBuf>,
    /// The network. flowcoll's schedules hold their own.
    #[arg(long, value_name = "NAME|FILE")]
    topology: Option<String>,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N", requires = "topology")]
    nodes: Option<usize>,
    #[command(flatten)]
    changes: ChangeArgs,
    /// The size to time it at and to centre the exported range on, in place of the file's own.
    #[arg(long, value_name = "SIZE")]
    size: Option<Bytes>,
    /// What picks the protocol and the thread blocks: run, the XML's predicted time, or link, the schedule's rates.
    #[arg(long, value_name = "WHICH", default_value_t)]
    objective: Objective,
    #[command(flatten)]
    export: ExportArgs,
    #[command(flatten)]
    rival: RivalArgs,
}

impl Request {
    fn path(&self) -> &Path {
        self.xml.as_deref().or(self.plan.as_deref()).unwrap_or(Path::new("-"))
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.topology.iter().map(Path::new).chain([&*self.file]).chain(self.rival.inputs())
    }
}

#[derive(serde::Serialize)]
pub(crate) struct Report {
    #[serde(flatten)]
    pub summary: ScheduleReport,
    #[serde(flatten)]
    pub contest: Contest,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<PlanDeployment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub torch: Option<TorchDeployment>,
    #[serde(skip)]
    pub schedule: Schedule,
    #[serde(skip)]
    pub file: Box<dyn Loadable>,
}

pub(crate) fn export(request: &Request, context: &Context) -> Result<Report> {
    let (path, options) = (&request.file, context.options(None));
    let export = request.export.export(request.xml.is_some(), request.plan.is_some())?;
    let topology = request.topology.as_deref().map(|name| request.changes.load(name, request.nodes, context));
    let topology = topology.transpose()?.map(Into::into);
    let AlgorithmFile::Json(text) = files::read(path)? else {
        return Err(Error::input("it is XML already; `export` takes a schedule in JSON").at(path.display()));
    };
    let schedule = files::schedule(&text, path, topology.as_ref(), request.size, &options)?;
    let size = request.size.unwrap_or(schedule.collective.size);
    let schedule = crate::synth::retime::resized(schedule, size, &options)?;
    let flag = if export.loader.xml().is_none() { "--plan" } else { "--xml" };
    let remedy = format!(
        "; this schedule was not made for that runtime, and `flowcoll synth {flag}` finds one that fits it"
    );
    let no_xml = |error: Error| error.at("no XML can be written").followed_by(&remedy);
    let schedule =
        if export.loader.xml().is_none() { schedule } else { schedule.plain().map_err(no_xml)?.into_owned() };
    let Schedule { topology, collective, .. } = &schedule;
    let rival = request.rival.load(topology, &[collective.kind], &options.stop, context)?;
    let options = Options { objective: request.objective, ..options };
    let file: Result<Box<dyn Loadable>> = match export.loader {
        Loader::Xml(_) => lower(&Msccl::new(topology, collective, &export.options)?, &schedule, &options)
            .map(|own| Box::new(own.0) as _),
        Loader::Mscclpp => lower(&Mscclpp::new(topology, collective, &export.options)?, &schedule, &options)
            .map(|own| Box::new(own) as _),
        Loader::Torch => {
            Torch::new(collective, &export.options)?.lower(&schedule).map(|own| Box::new(own) as _)
        }
    };
    let file = file.map_err(|error| error.followed_by(&remedy))?;
    let (path, order) = (request.path(), "rank N must be gpuN of the topology".to_owned());
    let (mut xml, mut plan, mut torch) = (None, None, None);
    match file.kind() {
        FileKind::Xml(own) => {
            xml = Some(Deployment::new(own, path, request.schedule.as_deref().as_slice(), size, order))
        }
        FileKind::Plan(own) => plan = Some(PlanDeployment::new(own, &schedule, path, order)),
        FileKind::Torch(own) => torch = Some(TorchDeployment::new(own, path, order)),
    }
    let warnings =
        xml.iter().flat_map(|xml| &xml.warnings).chain(plan.iter().flat_map(|plan| &plan.warnings));
    warnings.for_each(|warning| context.progress.warn(warning));
    let as_run = Timing::of(&*file, topology, collective, &options.stop)?;
    let summary =
        ScheduleReport { xml, runtime_us: Some(as_run.time_us), ..ScheduleReport::new(&schedule, None)? };
    let mut contest = Contest::new(Some(as_run), &rival, collective)?;
    contest.qualify(&*file, &schedule, &rival, &options.stop)?;
    contest.remarks.warn(context);
    Ok(Report { summary, contest, plan, torch, schedule, file })
}

fn lower<T: Target>(target: &T, schedule: &Schedule, options: &Options) -> Result<T::Program> {
    let tune = || Tuned::settle(target, schedule, options);
    let tuned = (options.objective == Objective::Run).then(tune).transpose()?.flatten();
    tuned.as_ref().map_or(target, |tuned| &tuned.target).lower(schedule)
}
