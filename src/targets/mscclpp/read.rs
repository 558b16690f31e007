//! Reading any tool's plan. Keys that the loader does not know are ignored, as it ignores them.

use std::path::Path;

use serde::{Deserialize, Deserializer};

use super::plan::{Buffer, Channels, Plan, RankGroup};
use crate::base::{Bytes, Result};
use crate::formats::input;
use crate::targets::msccl::{Fault, FaultKind};

/// The text of a JSON file that may be a plan.
pub(crate) struct PlanText {
    pub text: String,
    is_utf8: bool,
}

impl PlanText {
    const MAX_FILE: Bytes = Bytes(1 << 30);

    pub fn read(path: &Path) -> Result<Self> {
        input::read_bytes(path, Self::MAX_FILE).map(Self::new)
    }

    pub fn new(bytes: Vec<u8>) -> Self {
        Self { is_utf8: std::str::from_utf8(&bytes).is_ok(), text: input::decode(bytes) }
    }

    /// Whether it has a key that no schedule has. One is enough, so that a damaged plan is still one.
    pub fn is_plan(&self) -> bool {
        ["\"inplace\"", "\"threadblocks\""].into_iter().any(|key| {
            let mut starts = memchr::memmem::find_iter(self.text.as_bytes(), key);
            starts.any(|start| self.text[start + key.len()..].trim_start().starts_with(':'))
        })
    }

    /// What the loader would refuse is a fault. The rest is for [`Plan::verify`].
    pub fn parse(&self) -> Result<Plan, Fault> {
        if self.text.len() as u64 > Self::MAX_FILE.0 {
            let message = format!("the plan is over flowcoll's limit of {}", Self::MAX_FILE);
            return Err(Fault::new(FaultKind::Limit, message));
        }
        serde_json::from_str(&self.text).map_err(|error| self.fault(error))
    }

    /// A warning, if only flowcoll forgives the file's encoding.
    pub fn caution(&self) -> Option<String> {
        (!self.is_utf8)
            .then(|| "MSCCL++ reads only UTF-8, which this file is not; save it as UTF-8".to_owned())
    }

    fn fault(&self, error: serde_json::Error) -> Fault {
        let (line, column) = (error.line(), error.column());
        let text = error.to_string();
        let mut what =
            text.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&text).to_owned();
        for name in ["usize", "u64", "u32"] {
            what = what.replace(
                &format!("expected {name}"),
                "expected a whole number that is neither negative nor huge",
            );
        }
        let message = match () {
            _ if error.is_eof() => "it ends too soon; was it copied whole?".to_owned(),
            _ if what.starts_with("missing field") => {
                format!(
                    "{what} in the object that ends at column {column}; write every required key, even if empty"
                )
            }
            _ => format!(
                "{}, at column {column}{}",
                what.replace(char::is_control, " "),
                input::encoding_hint(&self.text)
            ),
        };
        Fault { line: Some(line), ..Fault::new(FaultKind::Syntax, message) }
    }
}

/// A GPU's channels. The loader also takes an entry of the type `none`, as long as it connects nothing.
pub(super) fn channels<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Channels>, D::Error> {
    #[derive(Deserialize)]
    #[serde(tag = "channel_type", rename_all = "lowercase")]
    enum Entry {
        Memory { connected_to: Vec<usize> },
        Port { connected_to: Vec<usize> },
        Switch { buffer_type: Buffer, rank_groups: Vec<RankGroup> },
        None { connected_to: Vec<usize> },
    }
    let entries = Vec::<Entry>::deserialize(deserializer)?.into_iter().filter_map(|entry| match entry {
        Entry::Memory { connected_to } => Some(Ok(Channels::Memory { connected_to })),
        Entry::Port { connected_to } => Some(Ok(Channels::Port { connected_to })),
        Entry::Switch { buffer_type, rank_groups } => Some(Ok(Channels::Switch { buffer_type, rank_groups })),
        Entry::None { connected_to } if connected_to.is_empty() => None,
        Entry::None { .. } => {
            Some(Err(serde::de::Error::custom("a channel to a peer needs the type `memory` or `port`")))
        }
    });
    entries.collect()
}
