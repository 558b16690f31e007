//! Which calls select a file. Any other call falls back to the runtime's own algorithm, in silence.

use super::{Program, Runtime};
use crate::base::Bytes;
use crate::model::{CollectiveKind, Operator};

/// One call of a collective.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Call {
    pub collective: CollectiveKind,
    pub ranks: usize,
    /// As nccl-tests has it.
    pub size: Bytes,
    pub element_bytes: u64,
    pub operator: Operator,
    pub is_in_place: bool,
}

impl Program {
    /// A call of 4-byte elements that the program was made for.
    pub(crate) fn usual_call(&self, size: Bytes) -> Call {
        let (collective, ranks, is_in_place) =
            (self.collective, self.gpus.len(), self.placement.serves_in_place());
        Call { collective, ranks, size, element_bytes: 4, operator: Operator::Sum, is_in_place }
    }

    fn shares(&self) -> u64 {
        self.collective.shares_per_call(self.gpus.len()) as u64
    }

    /// The smallest and largest size that can select it, as nccl-tests has them.
    pub(crate) fn size_range(&self) -> [Bytes; 2] {
        [self.min_bytes, self.max_bytes].map(|bytes| Bytes(bytes.0.saturating_mul(self.shares())))
    }

    /// On the GPU that needs the most, for the largest call.
    pub(crate) fn scratch_bytes(&self) -> Bytes {
        let chunks = self.gpus.iter().map(|gpu| gpu.scratch_chunks).max().unwrap_or(0);
        Bytes((self.max_bytes.0 as f64 * chunks as f64 / self.chunks as f64) as u64)
    }

    /// What a size has to be a multiple of.
    pub(crate) fn size_step(&self, element_bytes: u64) -> Bytes {
        let in_bytes = self.runtime.counts_bytes(self.collective);
        let chunks = (self.chunks as u64 * self.shares()).max(1);
        let whole_elements =
            element_bytes * if self.collective.has_shares() { self.gpus.len() as u64 } else { 1 };
        let least_common = (1..=whole_elements)
            .map(|factor| factor * chunks)
            .find(|size| size.is_multiple_of(whole_elements));
        Bytes(least_common.filter(|_| in_bytes).unwrap_or(chunks * element_bytes))
    }

    /// The sizes next below and above `size` that select it.
    pub(crate) fn nearest_sizes(&self, size: Bytes, element_bytes: u64) -> Vec<Bytes> {
        let ([least, most], step) = (self.size_range(), self.size_step(element_bytes).0);
        let below = size.0.clamp(least.0.min(most.0), most.0) / step * step;
        [below, below.saturating_add(step)]
            .map(Bytes)
            .into_iter()
            .filter(|size| size.0 > 0 && (least..=most).contains(size))
            .collect()
    }

    /// A warning, if the usual callers never make the call that selects it.
    pub(crate) fn unreached(&self) -> Option<String> {
        (self.collective == CollectiveKind::AllToAll && self.runtime != Runtime::Rccl).then(|| {
            "only ncclAllToAll selects an alltoall file, and neither PyTorch nor NVIDIA's alltoall_perf calls it; \
             check the file with alltoall_perf of Azure/msccl-tests-nccl"
                .to_owned()
        })
    }

    /// A warning, if `call` selects it only from the runtime's least version on.
    pub(crate) fn skipped_by_older(&self, call: &Call) -> Option<String> {
        use CollectiveKind::{AllGather, AllToAll, ReduceScatter};
        let older = match self.runtime {
            Runtime::Msccl => return None,
            Runtime::Azure => "azure before bdac4ff, which includes every release tag,",
            Runtime::Rccl => "RCCL before ROCm 6.3",
        };
        let step = Bytes(self.size_step(call.element_bytes).0.saturating_mul(self.gpus.len() as u64));
        (matches!(self.collective, AllGather | ReduceScatter | AllToAll)
            && !call.size.0.is_multiple_of(step.0))
        .then(|| format!("{older} falls back, since there the size must be a multiple of {}", step.exact()))
    }

    /// Why `call` does not select the program, if it does not.
    pub(crate) fn passed_over_by(&self, call: &Call) -> Option<String> {
        let ([least, most], step) = (self.size_range(), self.size_step(call.element_bytes));
        let reduces = matches!(
            call.collective,
            CollectiveKind::AllReduce | CollectiveKind::ReduceScatter | CollectiveKind::Reduce
        );
        let is_msccl_alltoall = self.runtime == Runtime::Msccl && self.collective == CollectiveKind::AllToAll;
        let is_served = if call.is_in_place {
            self.placement.serves_in_place()
        } else {
            self.placement.serves_out_of_place()
        };
        Some(if call.collective != self.collective {
            format!("it is for {}", self.collective)
        } else if call.ranks != self.gpus.len() {
            format!("it is for {} ranks, not {}", self.gpus.len(), call.ranks)
        } else if call.size < least {
            format!("its sizes begin at {}", least.exact())
        } else if call.size > most {
            format!("its sizes end at {}", most.exact())
        } else if is_msccl_alltoall && call.is_in_place {
            "msccl rejects an in-place alltoall".to_owned()
        } else if !is_served && !is_msccl_alltoall {
            format!("it serves only {} calls", if call.is_in_place { "out-of-place" } else { "in-place" })
        } else if reduces && matches!(call.operator, Operator::Average | Operator::UserDefined) {
            format!(
                "no file is used for the operator {}; reduce with sum, and scale afterwards",
                call.operator
            )
        } else if !call.size.0.is_multiple_of(step.0) {
            let nearest: Vec<String> =
                self.nearest_sizes(call.size, call.element_bytes).into_iter().map(Bytes::exact).collect();
            let hint = if nearest.is_empty() {
                "no size in its range is".to_owned()
            } else {
                format!("the nearest that select it are {}", nearest.join(" and "))
            };
            format!(
                "with {}-byte elements the size must be a multiple of {}; {hint}",
                call.element_bytes,
                step.exact()
            )
        } else {
            return None;
        })
    }
}
