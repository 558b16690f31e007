//! Holding the cells at the end of a run to the collective's result.

use super::memory::{Cell, Memory};
use super::steps::Steps;
use super::values::{Terms, Value};
use super::{Checked, none_of};
use crate::model::CollectiveKind;
use crate::targets::msccl::{Fault, FaultKind};
use crate::targets::mscclpp::plan::Buffer;

/// Returns a warning if ranks add the same sum in different orders.
pub(super) fn check(steps: &Steps, memory: &Memory) -> Checked<Option<String>> {
    let (plan, layout, ranks) = (steps.plan, &steps.layout, steps.plan.gpus.len());
    if !plan.inplace {
        none_of((0..ranks).filter_map(|rank| {
            let cell = layout.cells_of(rank, Buffer::Input).find(|&cell| memory.cells[cell].is_written())?;
            let message =
                format!("writes {}, an input that an out-of-place call must keep", layout.describe(cell));
            Some(steps.fault(memory.cells[cell].writer.step as usize, FaultKind::InputOverwritten, message))
        }))?;
    }
    let length = plan.gpus[0].output_chunks * layout.cells_per_chunk();
    let output = |rank| &memory.cells[layout.cell(layout.address(rank, Buffer::Output, 0))..][..length];
    let everyone = (1..ranks).fold(Terms::input(0, 0), |sum, rank| sum.plus(Terms::input(rank, 0)));
    let share = length / ranks;
    let wanted = |rank: usize, at: usize| match plan.collective {
        CollectiveKind::AllGather => Terms::input(at / share, at % share),
        CollectiveKind::AllToAll => Terms::input(at / share, rank * share + at % share),
        CollectiveKind::ReduceScatter => everyone.at(rank * length + at),
        _ => everyone.at(at),
    };
    none_of((0..ranks).filter_map(|rank| {
        let at = (0..length).find(|&at| !output(rank)[at].value.is(wanted(rank, at)))?;
        Some(wrong(steps, &output(rank)[at], (rank, at), wanted(rank, at)))
    }))?;
    if plan.collective != CollectiveKind::AllReduce {
        return Ok(None);
    }
    Ok((1..ranks).find_map(|rank| {
        let at = output(0).iter().zip(output(rank)).position(|(first, own)| first.value != own.value)?;
        let chunk = at / layout.cells_per_chunk();
        Some(format!(
            "gpu 0 and gpu {rank} add o[{chunk}] in different orders, so their floating-point results can differ"
        ))
    }))
}

fn wrong(steps: &Steps, cell: &Cell, (rank, at): (usize, usize), wanted: Terms) -> Fault {
    let place = format!("o[{}] of gpu {rank}", at / steps.layout.cells_per_chunk());
    let blame = |step: u32, kind, message: String| steps.fault(step as usize, kind, message);
    match cell.value {
        Value::FromStale { step } => blame(
            step,
            FaultKind::Uninitialized,
            format!("reads a chunk that nothing has written, which ends in {place}"),
        ),
        Value::Mixed { step } => blame(
            step,
            FaultKind::WrongResult,
            format!("adds different chunks of the inputs, which end in {place}"),
        ),
        Value::Sum(held) if cell.is_written() => {
            let (held, wanted) = (describe(steps, held, wanted), describe(steps, wanted, wanted));
            blame(
                cell.writer.step,
                FaultKind::WrongResult,
                format!("leaves {held} in {place}, instead of {wanted}"),
            )
        }
        _ => {
            let message =
                format!("nothing writes {place}, which must hold {}", describe(steps, wanted, wanted));
            Fault::new(FaultKind::WrongResult, message).on_gpu(rank)
        }
    }
}

fn describe(steps: &Steps, terms: Terms, wanted: Terms) -> String {
    let (cells, ranks) = (steps.layout.cells_per_chunk(), steps.plan.gpus.len());
    let chunk = format!("i[{}]", terms.cell as usize / cells);
    let is_shifted = terms.cell as usize % cells != wanted.cell as usize % cells;
    let chunk = if is_shifted { format!("another part of {chunk}") } else { chunk };
    match terms.count as usize {
        1 => format!("{chunk} of gpu {}", terms.order),
        count if count == ranks && terms.has_ranks_of(wanted) => format!("the sum of {chunk} over all ranks"),
        count if count < ranks || wanted.count == 1 => format!("a sum of {chunk} with {count} terms"),
        _ => format!("a sum of {chunk} that counts a rank twice"),
    }
}
