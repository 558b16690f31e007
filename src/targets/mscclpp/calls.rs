//! Which calls a plan takes. The executor throws on a wrong size and checks nothing else: it has no fallback.

use super::plan::{Gpu, OpName, Plan};
use crate::base::Bytes;
use crate::model::{CollectiveKind, Operator};
use crate::targets::msccl::selection::Call;

/// Offsets have 32 bits.
const MAX_BUFFER: u128 = u32::MAX as u128;

impl Plan {
    /// Of the larger buffer, which nccl-tests' size is that of.
    pub(crate) fn chunks(&self) -> usize {
        self.gpus.first().map_or(0, |gpu| gpu.input_chunks.max(gpu.output_chunks))
    }

    /// What a size has to be a multiple of.
    pub(crate) fn size_step(&self) -> Bytes {
        Bytes(self.buffer_alignment.saturating_mul(self.chunks() as u64).max(1))
    }

    /// `size` itself, or else the sizes next below and above it that the plan takes.
    pub(crate) fn nearest_sizes(&self, size: Bytes) -> Vec<Bytes> {
        let (range, step) = (self.min_message_size..=self.max_message_size, self.size_step().0);
        let inside = size.0.min(*range.end()).max(*range.start()).max(1);
        let mut sizes = vec![inside / step * step, inside.div_ceil(step).saturating_mul(step)];
        sizes.dedup();
        sizes.retain(|size| *size > 0 && range.contains(size) && size.is_multiple_of(step));
        sizes.into_iter().map(Bytes).collect()
    }

    /// The largest call whose buffers and scratch all stay under 4 GiB.
    pub(crate) fn largest_addressable(&self) -> Bytes {
        let scratch = |gpu: &Gpu| gpu.scratch_chunks as u128 * self.scratch_factor() as u128;
        let (data, scratch) =
            (self.chunks().max(1) as u128, self.gpus.iter().map(scratch).max().unwrap_or(0));
        Bytes((MAX_BUFFER * data / scratch.max(data)) as u64)
    }

    /// Why a call of `size` throws, if it does.
    pub(crate) fn refuses_size(&self, size: Bytes) -> Option<String> {
        let (least, most) = (Bytes(self.min_message_size), Bytes(self.max_message_size));
        let nearest = Vec::from_iter(self.nearest_sizes(size).into_iter().map(Bytes::exact));
        Some(if size < least {
            format!("its sizes begin at {}", least.exact())
        } else if size > most {
            format!("its sizes end at {}", most.exact())
        } else if size.0 == 0 || !size.0.is_multiple_of(self.size_step().0) {
            let hint = match &nearest[..] {
                [] => "no size in its range is".to_owned(),
                [only] => format!("the nearest that it takes is {only}"),
                both => format!("the nearest that it takes are {}", both.join(" and ")),
            };
            let (step, chunks, alignment) = (self.size_step().exact(), self.chunks(), self.buffer_alignment);
            format!(
                "the size must be a positive multiple of {step}, which is {alignment} bytes for each of {chunks} chunks; {hint}"
            )
        } else {
            return None;
        })
    }

    /// Why the plan is not for `call`, if it is not.
    pub(crate) fn refuses(&self, call: &Call) -> Option<String> {
        let adds = matches!(self.collective, CollectiveKind::AllReduce | CollectiveKind::ReduceScatter);
        Some(if call.collective != self.collective {
            format!("it is for {}", self.collective)
        } else if call.ranks != self.gpus.len() {
            format!("it is for {} ranks, not {}", self.gpus.len(), call.ranks)
        } else if call.is_in_place != self.inplace {
            format!("it serves only {} calls", if self.inplace { "in-place" } else { "out-of-place" })
        } else if let Some(reason) = self.refuses_size(call.size) {
            reason
        } else if adds && call.operator != Operator::Sum {
            format!("plans only sum, and MSCCL++'s NCCL shim would sum in place of {}", call.operator)
        } else if call.element_bytes == 8 {
            let hint = if adds { "" } else { "; pass the same bytes as int32" };
            format!("the executor has no 64-bit types{hint}")
        } else {
            return None;
        })
    }

    /// What can go wrong with a call that the plan takes.
    pub(crate) fn cautions_for(&self, call: &Call) -> impl Iterator<Item = String> {
        let largest = self.largest_addressable();
        let wraps = (call.size > largest).then(|| {
            format!("over {} the executor's 32-bit offsets wrap, and corrupt data", largest.exact())
        });
        let skipped = (call.element_bytes == 1 && self.operations().any(|op| op.name == OpName::Glres))
            .then(|| "the switch does not add uint8, so `glres` gives no sum for that type".to_owned());
        wraps.into_iter().chain(skipped)
    }
}
