//! Checking a plan as the executor would load and run it.
//!
//! Each stage relies on the ones before it, so the first that finds a fault is the last to run:
//!
//! 1. `rules`: the header, and the limits of each GPU.
//! 2. `wiring`: every channel has two ends.
//! 3. `steps`: each operation is one that the executor runs as written. `balance`: counters return
//!    to their start.
//! 4. `execution`: one run on symbolic data. It finds a deadlock, or else leaves the graph of what is known
//!    to be over when, and the pairs of accesses that must be ordered in it.
//! 5. `races`: they are, so every other run gives the same result, and so do back-to-back calls.
//! 6. `outcome`: that result is the collective's.
//!
//! Nothing here is shared with the lowering.

mod balance;
mod cautions;
mod counters;
mod execution;
mod forms;
mod hardware;
mod layout;
mod memory;
mod operands;
mod order;
mod outcome;
mod races;
mod reach;
mod rules;
mod scope;
mod steps;
#[cfg(test)]
mod tests;
mod values;
mod wiring;

use super::Plan;
use crate::base::{Error, Result};
use crate::targets::msccl::{Fault, FaultKind};
use layout::Layout;
use steps::Steps;
use wiring::Wiring;

/// One mistake is usually repeated on every GPU, so a few faults say it all.
const MAX_FAULTS: usize = 20;
const FAULTS_IN_AN_ERROR: usize = 5;

type Checked<T = ()> = Result<T, Vec<Fault>>;

/// The result of checking a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub(crate) struct Verdict {
    /// The first faults of the first check that failed.
    pub faults: Vec<Fault>,
    /// What is no fault, but can still surprise.
    pub warnings: Vec<String>,
    /// Whether the plan is valid and ranks that compute the same sum add in the same order.
    pub same_bits: bool,
}

impl Verdict {
    /// The verdict if the plan is valid, and otherwise an error that lists the first faults.
    pub fn into_result(self) -> Result<Self> {
        if self.faults.is_empty() {
            return Ok(self);
        }
        let mut lines = vec!["the plan is not valid for MSCCL++:".to_owned()];
        lines.extend(self.faults.iter().take(FAULTS_IN_AN_ERROR).map(Fault::to_string));
        if self.faults.len() > FAULTS_IN_AN_ERROR {
            lines.push("and more".to_owned());
        }
        Err(Error::check(lines.join("\n  ")))
    }
}

impl Plan {
    /// Checks that the executor loads the plan, and that every call which it accepts ends with the right
    /// result: without a deadlock, a race or a change to the input of an out-of-place call.
    /// What depends on the hardware is for [`Plan::misfits`].
    pub fn verify(&self) -> Verdict {
        match run_stages(self) {
            Err(faults) => Verdict { faults, warnings: Vec::new(), same_bits: false },
            Ok(other_order) => Verdict {
                faults: Vec::new(),
                same_bits: other_order.is_none(),
                warnings: cautions::of(self).into_iter().chain(other_order).collect(),
            },
        }
    }
}

/// Returns a warning if ranks can end with different bits.
fn run_stages(plan: &Plan) -> Checked<Option<String>> {
    rules::check(plan)?;
    let wiring = Wiring::new(plan)?;
    // A pipeline's turns grow with the call. Three to a chunk are a first, a last and one between.
    let turns: &[usize] = if rules::pipelines(plan).next().is_some() { &[1, 3] } else { &[1] };
    let mut other_order = None;
    for &turns in turns {
        let steps = Steps::new(plan, &wiring, Layout::new(plan, turns)?)?;
        balance::check(&steps)?;
        let (memory, order) = execution::run(&steps)?;
        races::check(&steps, &order)?;
        other_order = other_order.or(outcome::check(&steps, &memory)?);
    }
    Ok(other_order)
}

/// Passes if there are no `faults`, and otherwise fails with the first of them.
fn none_of(faults: impl IntoIterator<Item = Fault>) -> Checked {
    let faults: Vec<Fault> = faults.into_iter().take(MAX_FAULTS).collect();
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

fn require<M: ToString>(holds: bool, kind: FaultKind, message: impl FnOnce() -> M) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::new(kind, message())) }
}

/// `items[id]`, for an id from the file. `what` names the item and `owner` the list's owner.
fn listed<'a, T>(
    items: &'a [T],
    id: usize,
    what: impl std::fmt::Display,
    owner: &str,
) -> Result<&'a T, Fault> {
    items.get(id).ok_or_else(|| {
        Fault::new(FaultKind::Bounds, format!("names {what} {id}, but its {owner} lists {}", items.len()))
    })
}

/// For a plan that would take the checker too much time or memory.
fn too_large(what: &str) -> Fault {
    Fault::new(
        FaultKind::Limit,
        format!("the plan is too large for flowcoll to check: {what}; use fewer chunks"),
    )
}
