//! The header and the limits of each GPU: what the executor refuses, or loads and then mishandles.

use super::{Checked, none_of, require};
use crate::model::CollectiveKind;
use crate::targets::msccl::Fault;
use crate::targets::msccl::FaultKind::{Header, Limit};
use crate::targets::mscclpp::plan::{Block, Gpu, Op, OpName, Plan};

const MAX_OPERATIONS: usize = 64;
/// Offsets have 32 bits, so a buffer of this many chunks overflows them with chunks of just 1 KiB.
const TOO_MANY_CHUNKS: usize = 1 << 22;
/// The loader reads some numbers as `int`.
const MAX_INT: u64 = i32::MAX as u64;

pub(super) fn check(plan: &Plan) -> Checked {
    none_of(header(plan).err())?;
    let each_gpu = plan.gpus.iter().enumerate();
    none_of(each_gpu.filter_map(|(rank, gpu)| Some(of_gpu(plan, rank, gpu).err()?.on_gpu(rank))))?;
    let mut units = pipelines(plan).filter_map(|op| Some(op.iter_context?.unit_size));
    let first = units.next();
    let other = units.find(|&unit| Some(unit) != first);
    none_of(first.zip(other).map(|(first, other)| {
        let message = format!("pipelines have a unit_size of {first} and of {other}; give them all the same");
        Fault::new(Header, message)
    }))
}

pub(super) fn pipelines(plan: &Plan) -> impl Iterator<Item = &Op> {
    plan.operations().filter(|op| op.name == OpName::Pipeline)
}

fn header(plan: &Plan) -> Result<(), Fault> {
    let Plan { num_threads_per_block: threads, buffer_alignment: alignment, collective, .. } = *plan;
    require((32..=1024).contains(&threads) && threads.is_multiple_of(32), Header, || {
        format!("num_threads_per_block is {threads}; it must be a multiple of 32, up to 1024")
    })?;
    require((16..=MAX_INT).contains(&alignment) && alignment.is_multiple_of(16), Header, || {
        format!("buffer_alignment is {alignment}; it must be a multiple of 16, below 2^31")
    })?;
    let (least, most) = (plan.min_message_size, plan.max_message_size);
    require(least <= MAX_INT, Header, || {
        format!("min_message_size is {least}, which the loader misreads; keep it below 2^31")
    })?;
    require(least <= most, Header, || {
        format!("min_message_size is {least} and max_message_size is {most}, so no call fits")
    })?;
    let first = plan.gpus.first().ok_or_else(|| Fault::new(Header, "`gpus` is empty"))?;
    let (ranks, input, output) = (plan.gpus.len(), first.input_chunks, first.output_chunks);
    let (fits, wanted) = match collective {
        CollectiveKind::AllGather => {
            (input.checked_mul(ranks) == Some(output), "an input's worth of output per rank")
        }
        CollectiveKind::ReduceScatter => {
            (output.checked_mul(ranks) == Some(input), "an output's worth of input per rank")
        }
        CollectiveKind::AllReduce => (input == output, "equal counts"),
        CollectiveKind::AllToAll => {
            (input == output && input.is_multiple_of(ranks), "equal counts that the ranks divide")
        }
        _ => return Err(Fault::new(Header, format!("MSCCL++ has no plans for {collective}"))),
    };
    require(
        input > 0 && output > 0,
        Header,
        || "input_chunks and output_chunks must be positive, in place too",
    )?;
    require(fits, Header, || {
        format!(
            "input_chunks is {input} and output_chunks {output}, but {collective} on {ranks} ranks needs {wanted}"
        )
    })
}

fn of_gpu(plan: &Plan, rank: usize, gpu: &Gpu) -> Result<(), Fault> {
    let first = &plan.gpus[0];
    require(gpu.id == rank, Header, || format!("its id is {}; list the GPUs in rank order", gpu.id))?;
    require(
        (gpu.input_chunks, gpu.output_chunks) == (first.input_chunks, first.output_chunks),
        Header,
        || "its input_chunks and output_chunks differ from gpu 0's",
    )?;
    require(
        !plan.use_double_scratch_buffer || gpu.scratch_chunks == first.scratch_chunks,
        Header,
        || "its scratch_chunks differs from gpu 0's, so the two disagree on where the second half of scratch begins",
    )?;
    let scratch = gpu.scratch_chunks.saturating_mul(plan.scratch_factor());
    require(
        scratch.max(gpu.input_chunks).max(gpu.output_chunks) < TOO_MANY_CHUNKS,
        Limit,
        || "a buffer has so many chunks that at 1 KiB each it reaches 4 GiB, where offsets wrap",
    )?;
    require(
        gpu.semaphores.iter().all(|semaphore| semaphore.init_value as u64 <= MAX_INT),
        Limit,
        || "a semaphore's init_value does not fit 31 bits",
    )?;
    require(!gpu.threadblocks.is_empty(), Limit, || "it has no thread block, so its launch fails")?;
    let mut blocks = gpu.threadblocks.iter().enumerate();
    blocks
        .try_for_each(|(position, block)| of_block(position, block).map_err(|fault| fault.in_block(position)))
}

fn of_block(position: usize, block: &Block) -> Result<(), Fault> {
    require(block.id == position, Header, || format!("its id is {}; number the blocks in order", block.id))?;
    let count = block.stored_ops().count();
    require(count <= MAX_OPERATIONS, Limit, || {
        format!("it has {count} operations, over the limit of {MAX_OPERATIONS}; continue in another block")
    })?;
    block.stored_ops().try_for_each(|op| {
        let has_unit = op.iter_context.is_some_and(|it| it.unit_size > 0 && it.unit_size.is_multiple_of(16));
        require(
            op.name != OpName::Pipeline || has_unit,
            Header,
            || "a `pipeline` needs an iter_context whose unit_size is a positive multiple of 16",
        )?;
        require(op.tbg_info.is_none_or(|slice| slice.tbg_size > 0), Header, || "a tbg_size is 0")
    })
}
