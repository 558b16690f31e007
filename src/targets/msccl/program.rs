//! An MSCCL program as plain data, close to its XML.

use super::{Gpu, Placement, Protocol, Runtime};
use crate::base::{Bytes, Rank};
use crate::model::CollectiveKind;

/// The thread blocks that every GPU runs for one collective.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub(crate) name: String,
    /// The runtime whose header and limits it follows.
    pub(crate) runtime: Runtime,
    pub(crate) collective: CollectiveKind,
    /// The root that a rooted program was made for. The XML has no attribute for it.
    pub(crate) root: Rank,
    pub(crate) protocol: Protocol,
    pub(crate) channels: usize,
    /// `nchunksperloop`.
    pub(crate) chunks: usize,
    pub(crate) placement: Placement,
    /// The smallest call that selects it, in the bytes that the runtime compares.
    pub(crate) min_bytes: Bytes,
    /// The largest such call, inclusive on every runtime. `u64::MAX` is no limit.
    pub(crate) max_bytes: Bytes,
    /// By rank.
    pub(crate) gpus: Vec<Gpu>,
}

impl Program {
    /// The most on one GPU.
    pub(crate) fn thread_blocks(&self) -> usize {
        self.gpus.iter().map(|gpu| gpu.blocks.len()).max().unwrap_or(0)
    }
}
