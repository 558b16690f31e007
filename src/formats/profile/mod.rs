//! Records of a job's calls: profiler traces, flight-recorder dumps, NCCL logs and saved profiles.

mod flight_recorder;
mod json;
mod kineto;
mod nccl_log;
mod nccl_record;
mod pickle;
pub(crate) mod saved;
mod source;
mod tally;
mod torch;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::base::{Error, Progress, Result, Stop};
use crate::formats::input::FileKind;
use crate::model::profile::Profile;
use json::{Json, JsonError};
use source::Source;
use tally::{Job, Recording};

const MAX_FILES: usize = 100_000;
const KINDS: &str = "a PyTorch profiler trace, a flight-recorder dump, an NCCL debug log or a saved profile";

/// The files that `paths` name, each with whether it was named itself. A folder gives all that is under it.
pub(crate) fn files(paths: &[PathBuf]) -> Result<Vec<(PathBuf, bool)>> {
    let mut pending: Vec<(PathBuf, bool)> = paths.iter().rev().map(|path| (path.clone(), true)).collect();
    let mut files = Vec::new();
    while let Some((path, is_named)) = pending.pop() {
        // A link to a folder could lead in a circle.
        if path.is_dir() && (is_named || !path.is_symlink()) {
            let mut inner = std::fs::read_dir(&path)
                .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
                .map_err(|error| source::unreadable(error).at(path.display()))?;
            inner.retain(|path| {
                path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
            });
            inner.sort();
            pending.extend(inner.into_iter().rev().map(|path| (path, false)));
        } else if is_named || path.is_file() {
            files.push((path, is_named));
        }
        if files.len() + pending.len() > MAX_FILES {
            return Err(Error::input(format!("there are over {MAX_FILES} files; give those of a few ranks")));
        }
    }
    if files.is_empty() {
        return Err(Error::input(format!("the folder holds no file; give {KINDS}")));
    }
    Ok(files)
}

/// Reads the [`files`] of one job.
pub(crate) fn read(files: &[(PathBuf, bool)], stop: &Stop, progress: &Progress) -> Result<Profile> {
    let (mut job, mut processes) = (Job::default(), nccl_log::Processes::default());
    let (mut seen, mut idle) = (HashSet::new(), Vec::new());
    for (path, is_named) in files {
        let contents = read_file(path, &mut processes, stop, progress);
        stop.check()?;
        let (recordings, source) = match contents.map_err(|error| error.at(path.display()))? {
            Contents::Records(recordings, source) => (recordings, source),
            Contents::Other(what) if *is_named => return Err(Error::input(what).at(path.display())),
            Contents::Other(what) => {
                idle.push(Error::input(what).at(path.display()));
                continue;
            }
        };
        if !seen.insert(source.digest()) {
            progress.note(format_args!("{} repeats an earlier file, so it counts once", path.display()));
            continue;
        }
        let is_cut = source.is_cut() || recordings.iter().any(|recording| recording.is_cut);
        if is_cut {
            progress.warn(format_args!("{} is cut short; the calls before the cut count", path.display()));
            job.skip("files' ends that are cut off", 1);
        }
        for recording in recordings {
            idle.extend(job.add(recording).err().map(|error| error.at(path.display())));
        }
    }
    processes.name_gpus(&mut job.groups);
    let profile = job.finish();
    let others = match idle.len() {
        0 | 1 => String::new(),
        count => format!(" ({} other files have no calls either)", count - 1),
    };
    let idle = idle.into_iter().next().map(|error| error.followed_by(&others));
    if profile.collectives.is_empty() && profile.point_to_point.is_empty() {
        return Err(idle.unwrap_or_else(|| Error::input(format!("there are no calls; give {KINDS}"))));
    }
    idle.iter().for_each(|error| progress.warn(error));
    Ok(profile)
}

enum Contents {
    Records(Vec<Recording>, Source),
    /// What it is instead, and what to do.
    Other(String),
}

fn read_file(
    path: &Path,
    processes: &mut nccl_log::Processes,
    stop: &Stop,
    progress: &Progress,
) -> Result<Contents> {
    let (mut source, head) = Source::open(path, stop, progress)?;
    if let Some(what) = other_kind(&head) {
        return Ok(Contents::Other(what.to_owned()));
    }
    if matches!(head[..], [0x80, 2..=5, ..]) {
        return Ok(match flight_recorder::from_pickle(&pickle::Pickle::read(&mut source)?)? {
            Some(recording) => Contents::Records(vec![recording], source),
            None => Contents::Other("it is a pickle, but not a flight-recorder dump".to_owned()),
        });
    }
    let holds = |text: &str| memchr::memmem::find(&head, text.as_bytes()).is_some();
    let (mut recordings, mut json_fault) = (Vec::new(), None);
    if opens_json(&head) && (holds("\"traceEvents\"") || !holds(nccl_record::MARK)) {
        json_fault = read_json(&mut Json::new(&mut source), &mut recordings)?;
    }
    // A job's output can begin with JSON too.
    if recordings.is_empty() {
        recordings.extend(nccl_log::read(&mut source, processes)?);
    }
    if !recordings.is_empty() {
        return Ok(Contents::Records(recordings, source));
    }
    Ok(Contents::Other(match json_fault {
        Some(fault) => format!("it is not {KINDS}: {fault}"),
        None if holds("'entries'") || holds("'pg_config'") => {
            "it is a flight-recorder dump as Python prints it; give the pickle itself, or use json.dump"
                .to_owned()
        }
        None if opens_json(&head) => {
            format!("it is JSON without `traceEvents`, `entries` or `collectives`; give {KINDS}")
        }
        None => FileKind::JobRecord.other(&String::from_utf8_lossy(&head)).map_or_else(
            || format!("it is not {KINDS}; for a log, {}", nccl_log::REMEDY),
            |other| other.to_string(),
        ),
    }))
}

fn other_kind(head: &[u8]) -> Option<&'static str> {
    Some(match head {
        [] => "it is empty",
        [0x1f, 0x8b, ..] => "it is gzipped twice; gunzip it once",
        [b'P', b'K', 3, 4, ..] => "it is a zip archive or a torch.save file; unzip it, and give the folder",
        [0x28, 0xb5, 0x2f, 0xfd, ..]
        | [0xfd, b'7', b'z', b'X', b'Z', ..]
        | [b'B', b'Z', b'h', b'1'..=b'9', ..] => {
            "it is compressed, but not by gzip; unpack it, or pipe it unpacked to `flowcoll profile -`"
        }
        _ if head.get(257..262) == Some(b"ustar") => "it is a tar archive; unpack it, and give the folder",
        _ if head.starts_with(b"SQLite format 3") || head.starts_with(b"NVIDIA Tegra Profiler") => {
            "it is a database or an Nsight report; record the job with torch.profiler or NCCL_DEBUG_SUBSYS=COLL"
        }
        _ => return None,
    })
}

/// A log's first line can begin with a bracket too, as in `[rank0]:`.
fn opens_json(head: &[u8]) -> bool {
    let mut marks = head.iter().filter(|byte| !byte.is_ascii_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some(b'{'), Some(b'"' | b'}') | None) | (Some(b'['), Some(b'{' | b']') | None)
    )
}

/// Reads each document in turn, as `cat` joins them. Returns the fault of one that is of no known kind.
fn read_json(json: &mut Json, recordings: &mut Vec<Recording>) -> Result<Option<String>> {
    loop {
        let mut document = Document::default();
        let end = document.read(json);
        let is_known = document.is_known() || !recordings.is_empty();
        let is_cut = match end {
            Ok(()) => false,
            Err(JsonError::Cut) => true,
            Err(JsonError::Syntax(fault)) if !is_known => return Ok(Some(fault)),
            Err(JsonError::Syntax(fault)) => return Err(Error::input(format!("it is damaged: {fault}"))),
            Err(JsonError::Refused(error)) => return Err(error),
        };
        match document.finish(is_cut)? {
            Some(recording) => recordings.push(Recording { is_cut, ..recording }),
            None => return Ok(is_cut.then(|| "it ends too soon; was it copied whole?".to_owned())),
        }
        match json.peek() {
            Ok(b'{' | b'[') if recordings.len() < tally::MAX_DOCUMENTS => {}
            Err(JsonError::Cut) => return Ok(None),
            Err(JsonError::Refused(error)) => return Err(error),
            _ => {
                return Err(Error::input(
                    "more follows the end of its JSON; give each record a file of its own",
                ));
            }
        }
    }
}

/// A JSON document, whose kind shows only in its keys, in whatever order they come.
#[derive(Default)]
struct Document {
    trace: kineto::Trace,
    dump: flight_recorder::Dump,
    saved: saved::Reader,
}

impl Document {
    fn read(&mut self, json: &mut Json) -> Result<(), JsonError> {
        if json.peek()? == b'[' {
            return self.trace.read_events(json);
        }
        json.object(|json, key| {
            let is_read = self.trace.read_key(json, key)?
                || self.dump.read_key(json, key)?
                || self.saved.read_key(json, key)?;
            if is_read { Ok(()) } else { json.skip() }
        })
    }

    fn is_known(&self) -> bool {
        self.trace.is_present || self.dump.is_present || self.saved.is_present
    }

    fn finish(self, is_cut: bool) -> Result<Option<Recording>> {
        Ok(match self {
            Self { trace, .. } if trace.is_present => Some(trace.finish()),
            Self { dump, .. } if dump.is_present => Some(dump.finish()),
            Self { saved, .. } if saved.is_present => Some(saved.finish(is_cut)?),
            _ => None,
        })
    }
}
