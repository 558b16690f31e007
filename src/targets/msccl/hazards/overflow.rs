//! msccl keeps a call's count in an `int` while it tests whether that divides into a file's chunks.

use crate::base::Bytes;
use crate::model::CollectiveKind;
use crate::targets::msccl::selection::Call;
use crate::targets::msccl::{Program, Runtime};

const ELEMENT_BYTES: [u64; 4] = [1, 2, 4, 8];

/// The least size whose count overflows.
fn overflow(runtime: Runtime, kind: CollectiveKind, element_bytes: u64) -> Option<Bytes> {
    let unit = if runtime.counts_bytes(kind) { 1 } else { element_bytes };
    // An alltoall is selected by other code, which counts in 64 bits.
    (runtime == Runtime::Msccl && kind != CollectiveKind::AllToAll).then_some(Bytes(unit << 31))
}

/// `most`, or else the last size before the first overflow past `size`.
pub(in crate::targets::msccl) fn short_of_overflow(
    runtime: Runtime,
    kind: CollectiveKind,
    size: Bytes,
    most: Bytes,
) -> Bytes {
    let limits = ELEMENT_BYTES.into_iter().filter_map(|bytes| overflow(runtime, kind, bytes));
    limits.filter(|&limit| limit > size).map(|limit| Bytes(limit.0 - 1)).fold(most, Bytes::min)
}

impl Program {
    /// A warning, if its range reaches the overflow.
    pub(crate) fn range_overflows(&self, runtime: Runtime) -> Option<String> {
        let first = overflow(runtime, self.collective, 1).filter(|&first| first <= self.size_range()[1])?;
        let calls = if runtime.counts_bytes(self.collective) {
            format!("{first} or more")
        } else {
            format!("2^31 elements or more ({first} of a 1-byte type)")
        };
        Some(format!("its range has calls of {calls}, {}", self.after_overflow()))
    }

    /// A warning, if the count of `call` overflows.
    pub(crate) fn call_overflows(&self, call: &Call) -> Option<String> {
        let first = overflow(self.runtime, call.collective, call.element_bytes)?;
        (call.size >= first).then(|| format!("this is a call of {first} or more, {}", self.after_overflow()))
    }

    fn after_overflow(&self) -> String {
        // Wrapping keeps the low bits, which are all that a power of two tests.
        let effect = if self.chunks.is_power_of_two() {
            "it selects rightly only because the file's chunk count is a power of two"
        } else {
            "it may skip the file, or run it on a count that doesn't divide and fail or give wrong data"
        };
        format!("whose count overflows msccl's 32 bits: {effect}; azure has no such limit")
    }
}
