//! What is no fault in a program, but can still surprise whoever deploys it.

use super::replay::Outcome;
use crate::base::Bytes;
use crate::model::CollectiveKind;
use crate::targets::msccl::{Program, Protocol, Runtime};

/// A flag has 16 bits for the number of the pass.
const MAX_PASSES: u64 = 1 << 16;
/// No GPU holds a larger buffer, so no call reaches a limit beyond it.
const LARGEST_CALL: u64 = 1 << 38;

pub(super) const NEEDS_SIZE_CAP: &str = "the file avoids a deadlock only because its calls are small; \
     raising maxBytes or shrinking NCCL's buffers can make it hang";

pub(super) fn of(program: &Program, runtime: Runtime) -> Vec<String> {
    let mut cautions = Vec::new();
    let kind = program.collective;
    if kind.is_rooted() {
        cautions.push(format!(
            "the runtime never compares the root: a {kind} with any root but rank {} selects this file too, and gets wrong data",
            program.root.0
        ));
    }
    if matches!(kind, CollectiveKind::Broadcast | CollectiveKind::Reduce)
        && program.protocol == Protocol::Simple
    {
        cautions.push(format!(
            "a {kind} with the Simple protocol can hang or corrupt data over network links; use LL"
        ));
    }
    let largest = (program.protocol.piece_bytes(runtime) * MAX_PASSES).saturating_mul(program.chunks as u64);
    if program.chunks > 0 && largest < program.max_bytes.0.min(LARGEST_CALL) {
        cautions.push(format!(
            "calls over {} take more than {MAX_PASSES} passes and can hang; lower maxBytes",
            Bytes(largest)
        ));
    }
    cautions
}

pub(super) fn of_outcome(outcome: Outcome) -> impl Iterator<Item = String> {
    let order = outcome.other_order.map(|(rank, chunk)| {
        format!("gpu 0 and gpu {rank} add o[{chunk}] in different orders, so their floating-point results can differ")
    });
    let input = outcome.changed_input.map(|(rank, chunk)| {
        format!("in-place calls lose input that is no part of their output, such as i[{chunk}] on gpu {rank}")
    });
    order.into_iter().chain(input)
}
