//! What is no fault in a valid plan, but can still surprise whoever deploys it.

use crate::targets::mscclpp::plan::{Plan, Protocol};

const MAX_SEMAPHORES: usize = 16;

pub(super) fn of(plan: &Plan) -> Vec<String> {
    let mut cautions = Vec::new();
    let (largest, step) = (plan.largest_addressable(), plan.size_step().0);
    if plan.max_message_size / step * step > largest.0 {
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
    if let Some(gpu) = plan.gpus.iter().find(|gpu| gpu.semaphores.len() > MAX_SEMAPHORES) {
        cautions.push(format!(
            "gpu {} has {} semaphores, and the executor's table holds {MAX_SEMAPHORES}",
            gpu.id,
            gpu.semaphores.len()
        ));
    }
    cautions
}
