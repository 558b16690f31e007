//! One file of a bundle, and what it is predicted to gain.

use super::point::{Point, rank};
use crate::api::synthesis::Synthesis;
use crate::api::verdict::Verdict;
use crate::base::{Bytes, Result};
use crate::model::CollectiveKind;
use crate::targets::msccl::{Placement, Program};
use crate::targets::{FileKind, Loadable};

pub(crate) struct File {
    pub name: String,
    pub content: Box<dyn Loadable>,
    /// The smallest that it was judged at.
    pub first_size: u64,
    /// The geometric mean over its sizes of the library's time over its own.
    pub speedup: Option<f64>,
    /// The worst at any of them.
    pub verdict: Option<Verdict>,
    /// The logarithm of the speedups' product.
    pub(super) gain: f64,
}

impl File {
    /// `points` are those that it serves. A refusal, if it fits only the placement that it was found for.
    pub(super) fn new(
        synthesis: &Synthesis,
        placement: Placement,
        sizes: [Bytes; 2],
        points: &[&Point],
    ) -> Result<Self> {
        let content = synthesis.file_for(placement, sizes)?;
        let ([least, most], extension) = (content.size_range(), content.loader().extension());
        let name = format!("{}-{}-{}-{placement}.{extension}", content.collective(), least.0, most.0);
        let gains = Vec::from_iter(
            points.iter().filter_map(|point| Some((point.nccl_us? / point.flowcoll_us?).ln())),
        );
        let gain: f64 = gains.iter().sum();
        let speedup = (!gains.is_empty()).then(|| (gain / gains.len() as f64).exp());
        let verdict = points.iter().map(|point| point.verdict).max_by_key(rank).flatten();
        let first_size = points.first().map_or(least.0, |point| point.size_bytes);
        Ok(Self { name, content, first_size, speedup, verdict, gain })
    }

    pub(super) fn order(&self) -> (CollectiveKind, Bytes) {
        (self.content.collective(), self.content.size_range()[0])
    }

    pub(super) fn program(&self) -> Option<&Program> {
        if let FileKind::Xml(program) = self.content.kind() { Some(program) } else { None }
    }
}
