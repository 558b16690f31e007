//! A file against the library at one size, and the verdicts that earn it a place in a bundle.

use serde::Serialize;

use crate::api::verdict::{LibraryCall, Timing, Verdict};
use crate::base::{Bytes, Error, Result, variant};

/// Files to measure although they are not predicted to be faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Trial {
    TooClose,
    All,
}

impl std::str::FromStr for Trial {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        variant("kind of file", text, &[Self::TooClose, Self::All], &[])
    }
}

/// The predicted times at one size, in microseconds.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Point {
    pub size_bytes: u64,
    /// How often a profile has this call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u64>,
    /// Of the file that serves it, or else of the best program found.
    pub flowcoll_us: Option<f64>,
    pub nccl_us: Option<f64>,
    pub lower_bound_us: f64,
    /// There is none unless both have a time.
    pub verdict: Option<Verdict>,
    /// Whether a file of the bundle serves it.
    pub is_served: bool,
    pub as_run: Option<Timing>,
    pub nccl: Option<LibraryCall>,
    /// Why the library has no time.
    #[serde(skip)]
    pub(super) unknown: Option<Error>,
}

impl Point {
    /// Without flowcoll's own time.
    pub(super) fn new(size: Bytes, lower_bound_us: f64, nccl: Result<LibraryCall>) -> Self {
        let (unknown, nccl) = (nccl.as_ref().err().cloned(), nccl.ok());
        Self {
            size_bytes: size.0,
            count: None,
            flowcoll_us: None,
            nccl_us: nccl.as_ref().map(|call| call.timing.time_us),
            lower_bound_us,
            verdict: None,
            is_served: false,
            as_run: None,
            nccl,
            unknown,
        }
    }

    pub(super) fn set(&mut self, own: Option<Timing>) {
        self.verdict = own.and_then(|own| self.judge(own));
        (self.flowcoll_us, self.as_run) = (own.map(|own| own.time_us), own);
    }

    fn judge(&self, own: Timing) -> Option<Verdict> {
        self.nccl.as_ref().map(|call| own.against(call))
    }

    pub(super) fn admits(&self, own: Timing, trial: Option<Trial>) -> bool {
        is_admitted(self.judge(own), trial)
    }
}

/// Nothing is a gain against an unknown time.
pub(super) fn is_admitted(verdict: Option<Verdict>, trial: Option<Trial>) -> bool {
    match verdict {
        Some(Verdict::Faster) => true,
        Some(Verdict::TooClose) => trial.is_some(),
        Some(Verdict::Slower) | None => trial == Some(Trial::All),
    }
}

/// From the best to the worst.
pub(super) fn rank(verdict: &Option<Verdict>) -> usize {
    [Verdict::Faster, Verdict::TooClose, Verdict::Slower]
        .iter()
        .take_while(|own| Some(**own) != *verdict)
        .count()
}
