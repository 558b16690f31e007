//! Checking a program as its runtime would load and run it.
//!
//! Each stage relies on the ones before it, so the first that finds a fault is the last to run:
//!
//! 1. `rules`: what the runtime refuses, or loads and then mishandles.
//! 2. `wiring`: every connection has two ends, whose sends and receives pair up.
//! 3. `execution`: one greedy run, which finds a deadlock or else an order of all steps.
//! 4. `races`: conflicting accesses are ordered, so that every other order gives the same result.
//! 5. `replay`: that order, on symbolic data, gives the collective's result.
//!
//! Nothing here is shared with the lowering.

mod causality;
mod cautions;
mod data_flow;
mod execution;
mod layout;
mod races;
mod replay;
mod rules;
mod steps;
mod values;
mod verdict;
mod wiring;

pub use verdict::{Fault, FaultKind, Verdict};

use super::{Program, Runtime};
use crate::model::Topology;
use execution::Pieces;
use layout::Layout;
use replay::Outcome;
use verdict::Checked;
use wiring::Wiring;

impl Program {
    /// Checks that `runtime` loads the program, and that every call which selects it ends with the
    /// right result: without a deadlock, a race or a change to the input of an out-of-place call.
    pub fn verify(&self, runtime: Runtime) -> Verdict {
        self.verify_on(runtime, None)
    }

    /// As [`Program::verify`], on the GPUs and paths of `topology`, which has a GPU for each rank.
    pub(crate) fn verify_on(&self, runtime: Runtime, topology: Option<&Topology>) -> Verdict {
        let mut verdict = self.verify_with(runtime, Pieces::at_largest_call(self, runtime));
        if verdict.is_valid() {
            let hazards = self.hazards(runtime, topology);
            verdict.same_bits &= hazards.faults.is_empty();
            verdict.faults = hazards.faults;
            verdict.warnings.extend(hazards.skipped.into_iter().chain(hazards.warnings));
            verdict.warnings.extend(self.range_overflows(runtime));
        }
        verdict
    }

    /// As [`Program::verify`], but the program may not rely on its size range to avoid a deadlock.
    pub(crate) fn verify_at_any_size(&self, runtime: Runtime) -> Verdict {
        self.verify_with(runtime, Pieces::smallest(self.protocol))
    }

    /// The warnings that need no run.
    pub(crate) fn cautions(&self) -> Vec<String> {
        cautions::of(self, self.runtime)
    }

    fn verify_with(&self, runtime: Runtime, pieces: Pieces) -> Verdict {
        let mut warnings = cautions::of(self, runtime);
        let outcome = run_stages(self, runtime, pieces, &mut warnings);
        Verdict {
            runtime,
            same_bits: outcome == Ok(true),
            faults: outcome.err().unwrap_or_default(),
            warnings,
        }
    }
}

/// Returns whether all ranks end with the same bits.
fn run_stages(
    program: &Program,
    runtime: Runtime,
    pieces: Pieces,
    warnings: &mut Vec<String>,
) -> Checked<bool> {
    rules::check(program, runtime)?;
    let wiring = Wiring::new(program)?;
    let smallest = Pieces::smallest(program.protocol);
    let trace = match execution::run(&wiring, smallest) {
        Err(_) if pieces != smallest => {
            let trace = execution::run(&wiring, pieces)?;
            warnings.push(cautions::NEEDS_SIZE_CAP.to_owned());
            trace
        }
        outcome => outcome?,
    };
    let mut outcome = Outcome::default();
    for layout in Layout::all_served(program, runtime) {
        let (races, replayed) =
            rayon::join(|| races::check(&wiring, &trace, layout), || replay::run(&wiring, &trace, layout));
        races?;
        let Outcome { other_order, changed_input } = replayed?;
        outcome.other_order = outcome.other_order.or(other_order);
        outcome.changed_input = outcome.changed_input.or(changed_input);
    }
    warnings.extend(cautions::of_outcome(outcome));
    Ok(outcome.other_order.is_none())
}
