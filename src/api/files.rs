//! Algorithm files, told apart by their content and timed in the link model.

use std::path::Path;
use std::sync::Arc;

use super::Deployment;
use super::report::Subject;
use crate::base::{Bytes, Error, Result};
use crate::formats::{input, teccl};
use crate::model::{Collective, Metrics, Schedule, Topology};
use crate::synth::Options;
use crate::synth::retime;
use crate::targets::msccl::{Program, Runtime};
use crate::targets::mscclpp::PlanText;
use crate::targets::torch;

pub(crate) enum AlgorithmFile {
    /// As it is on disk, since a runtime would not forgive an encoding.
    Xml(Vec<u8>),
    Json(String),
}

/// What `verify` takes.
pub(super) enum AnyFile {
    Algorithm(AlgorithmFile),
    Plan(PlanText),
    Torch(String),
}

pub(crate) fn read(path: &Path) -> Result<AlgorithmFile> {
    match read_any(path)? {
        AnyFile::Algorithm(file) => Ok(file),
        AnyFile::Plan(_) => Err(Error::input(
            "it is an MSCCL++ plan, which holds no schedule; `flowcoll verify --topology` checks and times it",
        )
        .at(path.display())),
        AnyFile::Torch(_) => Err(Error::input("it is a plan for PyTorch, which holds no schedule; `flowcoll verify` checks it").at(path.display())),
    }
}

pub(super) fn read_any(path: &Path) -> Result<AnyFile> {
    let first = |bytes: &[u8]| {
        input::decode(bytes[..bytes.len().min(input::HEAD)].to_vec()).trim_start().chars().next()
    };
    let limit = |head: &[u8]| {
        if first(head) == Some('{') { crate::formats::schedule::MAX_FILE } else { Program::MAX_FILE }
    };
    let bytes = input::read_by_head(path, limit)?;
    match first(&bytes) {
        Some('<') => Ok(AnyFile::Algorithm(AlgorithmFile::Xml(bytes))),
        Some('{') => {
            let json = PlanText::new(bytes);
            Ok(if torch::Plan::is_in(&json.text) {
                AnyFile::Torch(json.text)
            } else if json.is_plan() {
                AnyFile::Plan(json)
            } else {
                AnyFile::Algorithm(AlgorithmFile::Json(json.text))
            })
        }
        None => Err(Error::input("the file is empty").at(path.display())),
        _ => Err(Error::input(
            "it is neither MSCCL XML, which begins with `<algo`, nor a schedule or a plan in JSON",
        )
        .at(path.display())),
    }
}

/// A checked schedule of flowcoll's or TE-CCL's. `size` replaces the size of one of TE-CCL's.
pub(crate) fn schedule(
    text: &str,
    path: &Path,
    topology: Option<&Arc<Topology>>,
    size: Option<Bytes>,
    options: &Options,
) -> Result<Schedule> {
    let read = match topology {
        _ if !teccl::is_schedule(text) => Schedule::from_json(text, topology),
        None => Err(Error::input(
            "TE-CCL's schedules hold no topology; name one with --topology, such as teccl-ndv2",
        )),
        Some(topology) => teccl::read_schedule(text, topology, size).and_then(|sends| {
            let schedule = retime::of_trees(&sends.pairs, topology, &sends.collective, options)?;
            sends.check_routes(&schedule)?;
            sends
                .notes
                .iter()
                .for_each(|note| options.progress.note(format_args!("{}: {note}", path.display())));
            Ok(schedule)
        }),
    };
    read.map_err(|error| error.at(path.display()))
}

/// An XML file that is valid for some runtime, `preferred` first.
pub(crate) fn valid_program(path: &Path, preferred: Runtime) -> Result<Program> {
    valid_in(&input::read_bytes(path, Program::MAX_FILE)?, preferred)
        .map_err(|error| error.at(path.display()))
}

pub(crate) fn valid_in(bytes: &[u8], preferred: Runtime) -> Result<Program> {
    let program = Program::parse_for_any(bytes, preferred).map_err(Error::check)?;
    program.verify(program.runtime).into_result().map(|_| program)
}

/// The messages of a valid program, timed in the link model.
pub(super) fn timed(
    program: &Program,
    topology: &Arc<Topology>,
    size: Bytes,
    options: &Options,
) -> Result<Schedule> {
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
    let messages = flow.messages.iter().map(|message| (message.from, message.to, &message.after[..]));
    retime::of_messages(messages, flow.chunks, topology, &collective, options)
}

/// A schedule's metrics, with its time as XML if it has been lowered.
#[derive(serde::Serialize)]
pub(crate) struct ScheduleReport {
    #[serde(flatten)]
    pub subject: Subject,
    #[serde(flatten)]
    pub metrics: Metrics,
    pub runtime_us: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub xml: Option<Deployment>,
}

impl ScheduleReport {
    pub fn new(schedule: &Schedule, program: Option<&Program>) -> Result<Self> {
        let time = program
            .map(|program| program.predict(&schedule.topology, schedule.collective.size, &Default::default()))
            .transpose()?;
        let subject = Subject::new(&schedule.topology, &schedule.collective);
        Ok(Self { subject, metrics: Metrics::new(schedule)?, runtime_us: time.map(|time| time.0), xml: None })
    }
}
