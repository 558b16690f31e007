//! `flowcoll export`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::files::{self, AlgorithmFile, ScheduleReport};
use super::options::XmlArgs;
use super::problem::ChangeArgs;
use super::rival::RivalArgs;
use super::verdict::{Contest, Timing};
use super::{Context, Deployment};
use crate::base::{Bytes, Error, Micros, Result};
use crate::model::Schedule;
use crate::synth::Objective;
use crate::synth::target::Target;
use crate::targets::msccl::{Msccl, Program};

#[derive(Args)]
pub(crate) struct Request {
    /// A schedule that flowcoll saved, or one of TE-CCL's allgather schedules.
    file: PathBuf,
    /// Write the MSCCL XML here.
    #[arg(long, value_name = "FILE")]
    pub xml: PathBuf,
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
    /// The size to time it at and to centre the XML's range on, in place of the file's own.
    #[arg(long, value_name = "SIZE")]
    size: Option<Bytes>,
    /// What picks the protocol and the thread blocks: run, the XML's predicted time, or link, the schedule's rates.
    #[arg(long, value_name = "WHICH", default_value_t)]
    objective: Objective,
    #[command(flatten)]
    export: XmlArgs,
    #[command(flatten)]
    rival: RivalArgs,
}

impl Request {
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
    #[serde(skip)]
    pub schedule: Schedule,
    #[serde(skip)]
    pub program: Program,
}

pub(crate) fn export(request: &Request, context: &Context) -> Result<Report> {
    let (path, options) = (&request.file, context.options(None));
    let topology = request.topology.as_deref().map(|name| request.changes.load(name, request.nodes, context));
    let topology = topology.transpose()?.map(Into::into);
    let AlgorithmFile::Json(text) = files::read(path)? else {
        return Err(Error::input("it is XML already; `export` takes a schedule in JSON").at(path.display()));
    };
    let schedule = files::schedule(&text, path, topology.as_ref(), request.size, &options)?;
    let size = request.size.unwrap_or(schedule.collective.size);
    let schedule = crate::synth::retime::resized(schedule, size, &options)?;
    let remedy =
        "; this schedule was not made for that runtime, and `flowcoll synth --xml` finds one that fits it";
    let no_xml = |error: Error| error.at("no XML can be written").followed_by(remedy);
    let schedule = schedule.plain().map_err(no_xml)?.into_owned();
    let Schedule { topology, collective, .. } = &schedule;
    let rival = request.rival.load(topology, &[collective.kind], &options.stop, context)?;
    let target = Msccl::new(topology, collective, &request.export.options())?;
    let tune = || target.tune(&schedule, &options.settings.tuning, &options.stop);
    let lowered = (request.objective == Objective::Run)
        .then(tune)
        .transpose()
        .and_then(|tuned| tuned.flatten().as_ref().map_or(&target, |tuned| &tuned.target).lower(&schedule));
    let (program, _) = lowered.map_err(|error| error.followed_by(remedy))?;
    let order = "rank N must be gpuN of the topology".to_owned();
    let xml = Deployment::new(&program, &request.xml, request.schedule.as_deref().as_slice(), size, order);
    xml.warnings.iter().for_each(|warning| context.progress.warn(warning));
    let summary = ScheduleReport { xml: Some(xml), ..ScheduleReport::new(&schedule, Some(&program))? };
    let replayed = |time| Timing::replayed(Micros(time), program.thread_blocks(), topology, collective);
    let mut contest = Contest::new(summary.runtime_us.map(replayed), &rival, collective)?;
    contest.qualify(&program, &schedule, &rival, &options.stop)?;
    contest.remarks.warn(context);
    Ok(Report { summary, contest, schedule, program })
}
