//! `flowcoll export`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::files::{self, AlgorithmFile};
use super::options::XmlArgs;
use super::{output, topology};
use crate::base::error::{Error, Result};
use crate::base::units::Bytes;
use crate::formats::output::{Claims, Outputs};
use crate::render::{Deployment, ScheduleReport};
use crate::targets::msccl::Program;

#[derive(Args)]
pub(super) struct ExportArgs {
    /// A schedule that flowcoll saved, or one of TE-CCL's allgather schedules.
    file: PathBuf,
    /// Write the MSCCL XML here.
    #[arg(long, value_name = "FILE")]
    xml: PathBuf,
    /// Also write the schedule here, in flowcoll's format.
    #[arg(long, value_name = "FILE")]
    schedule: Option<PathBuf>,
    /// The network. flowcoll's schedules hold their own.
    #[arg(long, value_name = "NAME|FILE")]
    topology: Option<String>,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N", requires = "topology")]
    nodes: Option<usize>,
    /// The size to time it at and to centre the XML's range on, in place of the file's own.
    #[arg(long, value_name = "SIZE")]
    size: Option<Bytes>,
    #[command(flatten)]
    export: XmlArgs,
}

pub(super) fn run(args: &ExportArgs, json: bool) -> Result<()> {
    let mut claims =
        Claims::new([&*args.file].into_iter().chain(args.topology.as_deref().map(Path::new)), json);
    let (xml, copy) =
        (claims.claim("--xml", Some(&args.xml))?, claims.claim("--schedule", args.schedule.as_deref())?);
    let topology =
        args.topology.as_deref().map(|name| topology::load(name, args.nodes).map(Into::into)).transpose()?;
    let AlgorithmFile::Json(text) = files::read(&args.file)? else {
        return Err(
            Error::input("it is XML already; `export` takes a schedule in JSON").at(args.file.display())
        );
    };
    let schedule = files::schedule(&text, &args.file, topology.as_ref(), args.size)?;
    let schedule = args.size.map_or(Ok(schedule.clone()), |size| schedule.resized(size))?;
    let program = Program::lower(&schedule, &args.export.options())?;
    Outputs::default()
        .add(xml.as_ref(), |out| program.write_xml(out))
        .add(copy.as_ref(), |out| schedule.write_json(out))
        .write()?;
    let deployment = Deployment::new(
        &program,
        &args.xml,
        schedule.collective.size,
        "rank N must be gpuN of the topology".to_owned(),
    );
    deployment.warnings.iter().for_each(output::warn);
    let report = ScheduleReport { xml: Some(deployment), ..ScheduleReport::new(&schedule, Some(&program))? };
    output::report(&report, json, claims.takes_stdout())
}
