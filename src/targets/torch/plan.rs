//! A plan as plain data, and its file.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::base::{Bytes, Error, Result};
use crate::formats::input;
use crate::model::CollectiveKind;
use crate::targets::msccl::selection::Call;

pub(super) const FORMAT: u32 = 1;
pub(super) const RUNTIME: &str = "flowcoll.torch";

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Plan {
    pub(super) format: u32,
    pub(super) runtime: String,
    pub(super) collective: String,
    pub(super) root: u32,
    /// That the size is cut into.
    pub(super) chunks: u32,
    pub(super) min_size_bytes: u64,
    pub(super) max_size_bytes: u64,
    /// The runner cuts a call into passes of no less than this.
    pub(super) pass_bytes: u64,
    /// The byte matrix that an alltoallv was made for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) demand: Option<Vec<Vec<u64>>>,
    pub(super) ranks: Vec<Part>,
}

/// What one rank does. Its slots are the chunks of its input and then its `values`, and each is written once.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(super) struct Part {
    pub values: Vec<Value>,
    pub sends: Vec<Send>,
    /// By chunk of its output, the slot that holds it.
    pub outputs: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(untagged, expecting = "a value is [peer, depth, origin, chunk] or [slot, slot]")]
pub(super) enum Value {
    /// The peer, the depth, and the origin and the chunk of the piece.
    Received(u32, u32, u32, u32),
    /// Of two earlier slots.
    Sum(u32, u32),
}

/// The peer, the depth and the slot. A message's depth is the number of those that its data has been through.
/// Messages between two ranks at one depth pair up in the order of their lists.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(super) struct Send(pub u32, pub u32, pub u32);

impl Plan {
    /// Whether a file of JSON is meant as one.
    pub fn is_in(text: &str) -> bool {
        let mut starts = memchr::memmem::find_iter(text.as_bytes(), RUNTIME);
        starts.any(|start| {
            let before = text[..start].strip_suffix('"').unwrap_or_default().trim_end();
            before.strip_suffix(':').is_some_and(|key| key.trim_end().ends_with("\"runtime\""))
        })
    }

    pub fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let unreadable = |error| input::json_error(text, "a plan for PyTorch", error);
        match serde_json::from_str(text).map_err(unreadable)? {
            Version { format: FORMAT } => serde_json::from_str(text).map_err(unreadable),
            Version { format } => Err(Error::input(format!(
                "it has format {format}, and this flowcoll reads {FORMAT}; upgrade flowcoll"
            ))),
        }
    }

    pub fn ranks(&self) -> usize {
        self.ranks.len()
    }

    /// Why the runner would leave `call` to PyTorch. It pads any length, and takes both placements.
    pub fn refuses(&self, call: &Call) -> Option<String> {
        let [least, most] = [self.min_size_bytes, self.max_size_bytes].map(Bytes);
        match () {
            _ if self.collective != call.collective.name() => Some(format!("it is for {}", self.collective)),
            _ if self.ranks() != call.ranks => Some(format!("it is for {} ranks", self.ranks())),
            _ if call.collective == CollectiveKind::AllToAllV || (least..=most).contains(&call.size) => None,
            _ => Some(format!("it is for sizes from {least} to {most}")),
        }
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut out = io::BufWriter::new(out);
        serde_json::to_writer(&mut out, self)?;
        writeln!(out)?;
        out.flush()
    }
}
