//! The words of the XML, which the writer, the reader and messages share.

use std::fmt;

use super::{Buffer, Location, Runtime, StepKind};
use crate::model::collective::CollectiveKind;

/// Starts the comment that records the root, which the rank follows.
pub(super) const ROOT_COMMENT: &str = "root rank ";

/// The value of `coll`.
pub(super) fn collective(kind: CollectiveKind, runtime: Runtime) -> &'static str {
    match (kind, runtime) {
        (CollectiveKind::ReduceScatter, Runtime::Msccl) => "reduce_scatter",
        _ => kind.name(),
    }
}

impl StepKind {
    /// In the order of the variants.
    pub(super) const NAMES: [(&'static str, Self); 9] = [
        ("s", Self::Send),
        ("r", Self::Receive),
        ("rcs", Self::ReceiveCopySend),
        ("rrs", Self::ReceiveReduceSend),
        ("rrc", Self::ReceiveReduceCopy),
        ("rrcs", Self::ReceiveReduceCopySend),
        ("cpy", Self::Copy),
        ("re", Self::Reduce),
        ("nop", Self::Nop),
    ];

    pub(super) fn spelling(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

impl Buffer {
    /// In the order of the variants.
    pub(super) const NAMES: [(&'static str, Self); 3] =
        [("i", Self::Input), ("o", Self::Output), ("s", Self::Scratch)];

    pub(super) fn spelling(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]", self.buffer.spelling(), self.offset)
    }
}
