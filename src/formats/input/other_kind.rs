//! Telling a user which command reads the file that they gave to another.

use crate::base::Error;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    Program,
    Fabric,
    Benchmark,
    JobRecord,
    Topology,
    Machine,
}

/// A file shows its kind well within this.
const MAX_CHARACTERS: usize = 1 << 20;

/// With texts that only such a file has, in lower case, and what to say of it.
const KINDS: [(FileKind, &[&str], &str); 6] = [
    (FileKind::Program, &["<algo"], "an MSCCL algorithm; `flowcoll verify` reads it"),
    (
        FileKind::Fabric,
        &["switchname=", "blockname=", "switchguid=", "caguid="],
        "Slurm's topology.conf or the output of ibnetdiscover; \
         give it to `flowcoll topology import` with --fabric, beside a machine's file",
    ),
    (
        FileKind::Benchmark,
        &["busbw", "bus_bw", "# osu "],
        "a benchmark's log; `flowcoll topology calibrate` reads it",
    ),
    (
        FileKind::JobRecord,
        &["\"traceevents\"", "\"pg_config\"", "nccl info"],
        "a job's trace or NCCL's debug log; `flowcoll profile` reads it",
    ),
    (
        FileKind::Topology,
        &["[node]", "[fabric]", "[[kinds]]", "[[links]]", "\"links\"", "links ="],
        "a topology already; give it to --topology",
    ),
    (
        FileKind::Machine,
        &["cpu affinity", "<system", "weight between two gpus", "weight table"],
        "the wiring of one machine; give it to `flowcoll topology import` as its FILE",
    ),
];

impl FileKind {
    /// What `text` is instead, if it has no sign of this kind and some of another.
    pub fn other(self, text: &str) -> Option<Error> {
        let head = text.chars().take(MAX_CHARACTERS).collect::<String>().to_lowercase();
        let shown = || KINDS.iter().filter(|(_, signs, _)| signs.iter().any(|sign| head.contains(sign)));
        let (.., what) = shown().next()?;
        shown().all(|kind| kind.0 != self).then(|| Error::input(format!("it looks like {what}")))
    }
}
