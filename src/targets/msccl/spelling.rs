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
    pub(super) fn spelling(self) -> &'static str {
        self.into()
    }
}

impl Buffer {
    pub(super) fn spelling(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]", self.buffer.spelling(), self.offset)
    }
}
