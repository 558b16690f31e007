//! What is no fault in a valid plan, but can still surprise whoever deploys it.

use crate::base::Bytes;
use crate::targets::mscclpp::plan::{Plan, Protocol};

/// Offsets have 32 bits.
const MAX_BUFFER: u128 = 1 << 32;

impl Plan {
    /// The largest call, as nccl-tests counts it, whose buffers and scratch all stay under 4 GiB.
    pub(crate) fn largest_addressable(&self) -> Bytes {
        let most = |chunks: fn(&crate::targets::mscclpp::plan::Gpu) -> usize| {
            self.gpus.iter().map(chunks).max().unwrap_or(0) as u128
        };
        let data = most(|gpu| gpu.input_chunks.max(gpu.output_chunks)).max(1);
        let scratch = most(|gpu| gpu.scratch_chunks) * self.scratch_factor() as u128;
        Bytes(((MAX_BUFFER - 1) * data / scratch.max(data)) as u64)
    }
}

pub(super) fn of(plan: &Plan) -> Vec<String> {
    let mut cautions = Vec::new();
    let largest = plan.largest_addressable();
    if plan.max_message_size > largest.0.saturating_add(1) {
        cautions.push(format!(
            "it accepts calls over {largest}, where the executor's 32-bit offsets wrap and corrupt data; lower max_message_size"
        ));
    }
    let scratch = plan.gpus[0].scratch_chunks;
    if plan.protocol == Protocol::LL && plan.use_double_scratch_buffer && !scratch.is_multiple_of(8) {
        cautions.push(format!(
            "scratch_chunks is {scratch}, so the second half of scratch can be misaligned; round it up to a multiple of 8"
        ));
    }
    cautions
}
