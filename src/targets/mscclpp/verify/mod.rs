//! Checking a plan as the executor would load and run it.

use super::Plan;
use crate::base::{Error, Result};
use crate::targets::msccl::{Fault, FaultKind};

/// The result of checking a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub(crate) struct Verdict {
    pub faults: Vec<Fault>,
    /// What is no fault, but can still surprise.
    pub warnings: Vec<String>,
    /// Whether the plan is valid and ranks that compute the same sum add in the same order.
    pub same_bits: bool,
}

impl Verdict {
    /// The verdict if the plan is valid, and otherwise an error that lists the first faults.
    pub fn into_result(self) -> Result<Self> {
        match self.faults.first() {
            None => Ok(self),
            Some(fault) => Err(Error::check(format!("the plan is not valid for MSCCL++: {fault}"))),
        }
    }
}

impl Plan {
    pub fn verify(&self) -> Verdict {
        let empty = self.gpus.is_empty().then(|| Fault::new(FaultKind::Header, "it has no GPUs"));
        Verdict { faults: empty.into_iter().collect(), warnings: Vec::new(), same_bits: false }
    }
}
