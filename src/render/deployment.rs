//! What makes a runtime use a file that has been written.

use std::fmt;
use std::io::Read;
use std::path::Path;

use super::counted;
use crate::base::units::Bytes;
use crate::model::collective::CollectiveKind;
use crate::targets::msccl::{Placement, Program, Runtime};

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Deployment {
    path: String,
    runtime: String,
    protocol: String,
    channels: usize,
    thread_blocks: usize,
    nchunksperloop: usize,
    placement: String,
    min_size_bytes: u64,
    max_size_bytes: u64,
    /// What the size of a call of 4-byte elements must be a multiple of.
    size_step_bytes: u64,
    /// On each GPU, for the largest call.
    scratch_bytes: u64,
    /// Shell commands.
    setup: Vec<String>,
    rank_order: String,
    selected_by: String,
    proof: &'static str,
    pub warnings: Vec<String>,
}

impl Deployment {
    /// `size` is the size that the program was made for.
    pub fn new(program: &Program, path: &Path, size: Bytes, rank_order: String) -> Self {
        let [least, most] = program.size_range();
        let skipped = program.passed_over_by(&program.usual_call(size));
        let skipped = skipped
            .map(|why| format!("a call of {} would not select {}: {why}", size.exact(), path.display()));
        Self {
            path: path.display().to_string(),
            runtime: program.runtime.to_string(),
            protocol: program.protocol.to_string(),
            channels: program.channels,
            thread_blocks: program.gpus.iter().map(|gpu| gpu.blocks.len()).max().unwrap_or(0),
            nchunksperloop: program.chunks,
            placement: program.placement.to_string(),
            min_size_bytes: least.0,
            max_size_bytes: most.0,
            size_step_bytes: program.size_step(4).0,
            scratch_bytes: program.scratch_bytes().0,
            setup: setup(program, path),
            rank_order,
            selected_by: selected_by(program),
            proof: proof(program.runtime),
            warnings: skipped.into_iter().chain(program.cautions()).collect(),
        }
    }
}

fn setup(program: &Program, path: &Path) -> Vec<String> {
    let file = std::path::absolute(if path == Path::new("-") { Path::new("FILE.xml") } else { path })
        .unwrap_or_else(|_| path.to_owned());
    let quoted = |path: &Path| shell_word(&path.to_string_lossy());
    let mut commands = Vec::new();
    let location = match file.parent() {
        _ if program.runtime == Runtime::Msccl => quoted(&file),
        Some(folder) if holds_only_algorithms(folder) => quoted(folder),
        // These runtimes parse every file in the folder, and fail on any that is no algorithm.
        _ => {
            let folder = quoted(&file.with_extension("algorithms"));
            commands.push(format!("mkdir -p {folder} && cp {} {folder}", quoted(&file)));
            folder
        }
    };
    commands.extend(exports(program.runtime, &location, program.collective == CollectiveKind::AllReduce));
    commands
}

/// `location` is a shell word: the files for msccl, and their folder for the others.
pub(crate) fn exports(runtime: Runtime, location: &str, has_allreduce: bool) -> Vec<String> {
    let (variable, extra) = match runtime {
        Runtime::Msccl => ("MSCCL_XML_FILES", has_allreduce.then_some("NCCL_ALGO=MSCCL,RING,TREE")),
        Runtime::Azure => ("MSCCL_ALGO_DIR", None),
        Runtime::Rccl => ("MSCCL_ALGO_DIR", Some("RCCL_MSCCL_FORCE_ENABLE=1")),
    };
    [format!("export {variable}={location}")]
        .into_iter()
        .chain(extra.map(|extra| format!("export {extra}")))
        .collect()
}

fn holds_only_algorithms(folder: &Path) -> bool {
    let is_algorithm = |path: &Path| {
        let mut head = Vec::new();
        let read = std::fs::File::open(path).and_then(|file| file.take(5).read_to_end(&mut head));
        read.is_ok() && head == b"<algo"
    };
    let is_harmless = |path: std::path::PathBuf| path.is_file() && is_algorithm(&path);
    std::fs::read_dir(folder)
        .is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(|entry| is_harmless(entry.path()))))
}

/// `text` as one word of a POSIX shell.
pub(crate) fn shell_word(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "/._-+,=:@".contains(c)) {
        return text.to_owned();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn selected_by(program: &Program) -> String {
    let ([least, most], step) = (program.size_range(), program.size_step(4));
    let placement = match program.placement {
        Placement::InPlace => "in-place ",
        Placement::OutOfPlace => "out-of-place ",
        Placement::Both => "",
    };
    let (kind, ranks) = (program.collective, counted(program.gpus.len() as u64, "rank"));
    format!(
        "{placement}{kind} calls on {ranks}, of {least} to {most}, in multiples of {step} for 4-byte types"
    )
}

/// The evidence that a file was used.
pub(crate) fn proof(runtime: Runtime) -> &'static str {
    match runtime {
        Runtime::Msccl => {
            "NCCL_DEBUG=INFO logs `Connected N MSCCL algorithms` on loading; a call that uses one runs a kernel with `_MSCCL_` in its name"
        }
        Runtime::Azure => {
            "NCCL_DEBUG=INFO logs `MSCCL: Setup Kernel finished` for each call that uses a file"
        }
        Runtime::Rccl => {
            "NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=COLL logs `Setup Kernel finished` for each call that uses a file"
        }
    }
}

impl fmt::Display for Deployment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (blocks, channels) =
            (counted(self.thread_blocks as u64, "thread block"), counted(self.channels as u64, "channel"));
        write!(
            f,
            "Wrote {} for {}: checked, {} protocol, {channels}, up to {blocks}.",
            self.path, self.runtime, self.protocol
        )?;
        for (index, command) in self.setup.iter().enumerate() {
            write!(f, "\n  {:15}{command}", if index == 0 { "to use it" } else { "" })?;
        }
        write!(f, "\n  rank order     {}", self.rank_order)?;
        let when =
            if self.runtime == "msccl" && self.scratch_bytes > 0 { ", allocated at start-up" } else { "" };
        write!(f, "\n  scratch        up to {} on each GPU{when}", Bytes(self.scratch_bytes))?;
        write!(f, "\n  selected by    {}", self.selected_by)?;
        write!(
            f,
            "\n  falls back     in silence for any other call, for averages, and for grouped calls that it doesn't all cover"
        )?;
        write!(f, "\n  proof of use   {}", self.proof)
    }
}
