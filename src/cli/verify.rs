//! `flowcoll verify`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::files::{self, AlgorithmFile};
use super::{output, topology};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::Rank;
use crate::base::units::Bytes;
use crate::model::collective::Collective;
use crate::model::topology::Topology;
use crate::render::{ScheduleReport, Verification};
use crate::synth::timing::retime;
use crate::targets::msccl::{Fault, FaultKind, Program, Runtime};

/// The size to predict at for a file without a useful upper limit.
const LARGE_CALL: Bytes = Bytes(1 << 30);

#[derive(Args)]
pub(super) struct VerifyArgs {
    /// An MSCCL XML, or a schedule in JSON.
    file: PathBuf,
    /// The runtime whose rules apply: msccl, azure or rccl.
    #[arg(long, value_name = "NAME", default_value_t)]
    runtime: Runtime,
    /// The root that a rooted XML was made for [default: as its comment says, or 0].
    #[arg(long, value_name = "RANK")]
    root: Option<u32>,
    /// Also predict the file's time on this network.
    #[arg(long, value_name = "NAME|FILE")]
    topology: Option<String>,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N", requires = "topology")]
    nodes: Option<usize>,
    /// The size to predict at [default: the largest that selects the file, up to 1GiB].
    #[arg(long, value_name = "SIZE", requires = "topology")]
    size: Option<Bytes>,
}

pub(super) fn run(args: &VerifyArgs, json: bool) -> Result<()> {
    let topology =
        args.topology.as_deref().map(|name| topology::load(name, args.nodes).map(Arc::new)).transpose()?;
    let mut report = Verification::new(args.file.display().to_string());
    match files::read(&args.file)? {
        AlgorithmFile::Json(text) => match files::schedule(&text, &args.file, topology.as_ref(), args.size) {
            Ok(schedule) => report.prediction = Some(ScheduleReport::new(&schedule, None)?),
            Err(error) if error.kind() == ErrorKind::Check => {
                report.faults.push(Fault::new(FaultKind::Schedule, error))
            }
            Err(error) => return Err(error),
        },
        AlgorithmFile::Xml(bytes) => {
            let program = Program::parse(&bytes, args.runtime)
                .map(|program| Program { root: args.root.map_or(program.root, Rank), ..program });
            report.add_program(args.runtime, program.as_ref());
            if let Some((program, topology)) = program.ok().filter(|_| report.faults.is_empty()).zip(topology)
            {
                let [least, most] = program.size_range();
                let size = args.size.unwrap_or(most.min(LARGE_CALL).max(least).max(Bytes(1)));
                let timed =
                    timed(&program, &topology, size).map_err(|error| error.at(args.file.display()))?;
                report.prediction = Some(ScheduleReport::new(&timed, Some(&program))?);
            }
        }
    }
    report.valid = report.faults.is_empty();
    report.warnings.iter().for_each(output::warn);
    output::report(&report, json, false)?;
    report
        .faults
        .first()
        .map_or(Ok(()), |fault| Err(Error::check(format!("{} fails its check: {fault}", report.file))))
}

/// The messages of a valid program, timed in the link model.
pub(super) fn timed(
    program: &Program,
    topology: &Arc<Topology>,
    size: Bytes,
) -> Result<crate::model::schedule::Schedule> {
    if program.gpus.len() != topology.gpus() {
        let (ranks, gpus) = (program.gpus.len(), topology.gpus());
        return Err(Error::input(format!(
            "it is for {ranks} ranks, but {} has {gpus} GPUs; check --topology and --nodes",
            topology.name
        )));
    }
    let collective =
        Collective { root: program.root, ..Collective::new(program.collective, topology.gpus(), size)? };
    let flow = program.data_flow().ok_or_else(|| Error::check("its thread blocks don't finish"))?;
    retime::of_program(&flow, topology, &collective)
}
