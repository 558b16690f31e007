//! `flowcoll export`.

use std::path::PathBuf;

use clap::Args;

use super::files::{self, AlgorithmFile, ScheduleReport};
use super::options::XmlArgs;
use super::problem::ChangeArgs;
use super::{Context, Deployment};
use crate::base::{Bytes, Error, Result};
use crate::model::Schedule;
use crate::targets::msccl::{LowerOptions, Program};

#[derive(Args)]
pub(crate) struct Request {
    /// A schedule that flowcoll saved, or one of TE-CCL's allgather schedules.
    pub file: PathBuf,
    /// Write the MSCCL XML here.
    #[arg(long, value_name = "FILE")]
    pub xml: PathBuf,
    /// Also write the schedule here, in flowcoll's format.
    #[arg(long, value_name = "FILE")]
    pub schedule: Option<PathBuf>,
    /// The network. flowcoll's schedules hold their own.
    #[arg(long, value_name = "NAME|FILE")]
    pub topology: Option<String>,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N", requires = "topology")]
    nodes: Option<usize>,
    #[command(flatten)]
    changes: ChangeArgs,
    /// The size to time it at and to centre the XML's range on, in place of the file's own.
    #[arg(long, value_name = "SIZE")]
    size: Option<Bytes>,
    #[command(flatten)]
    export: XmlArgs,
}

#[derive(serde::Serialize)]
pub(crate) struct Report {
    #[serde(flatten)]
    pub summary: ScheduleReport,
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
    let lowering = LowerOptions::new(&schedule.topology, &schedule.collective, &request.export.options())?;
    let remedy =
        "; this schedule was not made for that runtime, and `flowcoll synth --xml` finds one that fits it";
    let program = Program::lower_as(&schedule, &lowering).map_err(|error| error.followed_by(remedy))?;
    let order = "rank N must be gpuN of the topology".to_owned();
    let xml = Deployment::new(&program, &request.xml, request.schedule.as_deref().as_slice(), size, order);
    xml.warnings.iter().for_each(|warning| context.progress.warn(warning));
    let summary = ScheduleReport { xml: Some(xml), ..ScheduleReport::new(&schedule, Some(&program))? };
    Ok(Report { summary, schedule, program })
}
