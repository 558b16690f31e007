//! The words of the XML, which the writer and the reader share.

use super::Runtime;
use crate::model::CollectiveKind;

/// Starts the comment that records the root, which the rank follows.
pub(super) const ROOT_COMMENT: &str = "root rank ";

/// The value of `coll`.
pub(super) fn collective(kind: CollectiveKind, runtime: Runtime) -> &'static str {
    match (kind, runtime) {
        (CollectiveKind::ReduceScatter, Runtime::Msccl) => "reduce_scatter",
        _ => kind.name(),
    }
}
