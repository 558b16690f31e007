//! Telling the kinds of algorithm file apart, by their content.

use std::path::Path;
use std::sync::Arc;

use super::output;
use crate::base::error::{Error, Result};
use crate::base::units::Bytes;
use crate::formats::{input, teccl};
use crate::model::schedule::Schedule;
use crate::model::topology::Topology;
use crate::targets::msccl::{Program, Runtime};

pub(super) enum AlgorithmFile {
    /// As it is on disk, since a runtime would not forgive an encoding.
    Xml(Vec<u8>),
    Json(String),
}

pub(super) fn read(path: &Path) -> Result<AlgorithmFile> {
    let bytes = input::read_bytes(path, crate::formats::schedule::MAX_FILE)?;
    let head = input::decode(bytes[..bytes.len().min(4096)].to_vec());
    match head.trim_start().chars().next() {
        Some('<') => Ok(AlgorithmFile::Xml(bytes)),
        Some('{') => Ok(AlgorithmFile::Json(input::decode(bytes))),
        None => Err(Error::input("the file is empty").at(path.display())),
        _ => Err(Error::input("it is neither MSCCL XML, which begins with `<algo`, nor a schedule in JSON")
            .at(path.display())),
    }
}

/// A checked schedule of flowcoll's or TE-CCL's. `size` replaces the size of one of TE-CCL's.
pub(super) fn schedule(
    text: &str,
    path: &Path,
    topology: Option<&Arc<Topology>>,
    size: Option<Bytes>,
) -> Result<Schedule> {
    let read = match topology {
        _ if !teccl::is_schedule(text) => Schedule::from_json(text, topology),
        None => Err(Error::input(
            "TE-CCL's schedules hold no topology; name one with --topology, such as teccl-ndv2",
        )),
        Some(topology) => teccl::read_schedule(text, topology, size).map(|(schedule, notes)| {
            notes.iter().for_each(|note| output::note(format_args!("note: {}: {note}", path.display())));
            schedule
        }),
    };
    read.map_err(|error| error.at(path.display()))
}

/// An XML file that is valid for some runtime, `preferred` first.
pub(super) fn valid_program(path: &Path, preferred: Runtime) -> Result<Program> {
    valid_in(&input::read_bytes(path, Program::MAX_FILE)?, preferred)
        .map_err(|error| error.at(path.display()))
}

pub(super) fn valid_in(bytes: &[u8], preferred: Runtime) -> Result<Program> {
    let program = Program::parse_for_any(bytes, preferred).map_err(Error::check)?;
    program.verify(program.runtime).into_result().map(|_| program)
}
