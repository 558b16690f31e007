//! What each type of step does, and what the runtimes require of a thread block's steps.

use super::{Fault, FaultKind};
use crate::targets::msccl::{Block, Buffer, Dependency, Gpu, Location, Runtime, Step, StepKind};

/// A run of 16 has 17 operands, one more than the runtimes' reduction routine takes.
const LONGEST_MERGED_RUN: usize = 15;

pub(super) fn reads_source(step: &Step) -> bool {
    !matches!(step.kind, StepKind::Receive | StepKind::ReceiveCopySend | StepKind::Nop)
}

pub(super) fn writes_target(step: &Step) -> bool {
    !matches!(step.kind, StepKind::Send | StepKind::ReceiveReduceSend | StepKind::Nop)
}

/// Where the step reads, and then where it writes (`true`).
pub(super) fn operands(step: &Step) -> impl Iterator<Item = (Location, bool)> {
    let source = reads_source(step).then_some((step.source, false));
    source.into_iter().chain(writes_target(step).then_some((step.target, true)))
}

/// The steps that run: the parsers drop the nops at the end of a thread block.
pub(super) fn executed(block: &Block) -> &[Step] {
    let last = block.steps.iter().rposition(|step| step.kind != StepKind::Nop);
    &block.steps[..last.map_or(0, |last| last + 1)]
}

/// The rules for the steps of one GPU.
pub(super) struct StepRules<'a> {
    pub runtime: Runtime,
    pub gpu: &'a Gpu,
    /// The chunks that the caller really passes to this rank as input and as output.
    pub passed: [usize; 2],
}

impl StepRules<'_> {
    pub fn check(&self, block: &Block) -> Result<(), Fault> {
        let mut previous: Option<&Step> = None;
        let mut run = 0;
        for (position, step) in block.steps.iter().enumerate() {
            let merged_into = previous.filter(|previous| merges(previous, step));
            run = if merged_into.is_some() { run + 1 } else { 1 };
            self.operation(block, step)
                .and_then(|()| self.dependency(previous, step))
                .and_then(|()| merged_into.map_or(Ok(()), |previous| merged(previous, step, run)))
                .map_err(|fault| fault.at_step(position))?;
            previous = Some(step);
        }
        Ok(())
    }

    fn operation(&self, block: &Block, step: &Step) -> Result<(), Fault> {
        let cannot =
            |why: &str| Err(Fault::new(FaultKind::Step, format!("`{}` {why}", <&str>::from(step.kind))));
        if step.kind == StepKind::Nop {
            return Ok(());
        }
        if step.kind.receives() && step.kind != StepKind::Receive && !self.runtime.runs_fused_steps() {
            return cannot("loads on rccl and then fails every call; use `r`, `re` and `s` steps");
        }
        if step.kind.sends() && block.send.is_none() {
            return cannot("sends, but its thread block has send=\"-1\"");
        }
        if step.kind.receives() && block.receive.is_none() {
            return cannot("receives, but its thread block has recv=\"-1\"");
        }
        if !(1..=Runtime::MAX_COUNT).contains(&usize::from(step.count)) {
            let message = format!("cnt is {}; it must be from 1 to {}", step.count, Runtime::MAX_COUNT);
            return Err(Fault::new(FaultKind::Limit, message));
        }
        operands(step).try_for_each(|(start, _)| self.bounds(start, step.count))
    }

    fn bounds(&self, start: Location, count: u16) -> Result<(), Fault> {
        let (declared, passed) = match start.buffer {
            Buffer::Input => (self.gpu.input_chunks, self.passed[0]),
            Buffer::Output => (self.gpu.output_chunks, self.passed[1]),
            Buffer::Scratch => (self.gpu.scratch_chunks, usize::MAX),
        };
        let size = declared.min(passed);
        let (kind, message) = match usize::try_from(start.offset) {
            Ok(offset) if offset > Runtime::MAX_OFFSET => {
                (FaultKind::Limit, format!("{start} is past the largest offset, {}", Runtime::MAX_OFFSET))
            }
            Ok(offset) if offset + usize::from(count) <= size => return Ok(()),
            _ if passed == 0 => {
                (FaultKind::Bounds, format!("uses {start}, but only the root has to pass that buffer"))
            }
            _ => {
                (FaultKind::Bounds, format!("{start} with cnt {count} is outside the buffer's {size} chunks"))
            }
        };
        Err(Fault::new(kind, message))
    }

    fn dependency(&self, previous: Option<&Step>, step: &Step) -> Result<(), Fault> {
        let fault = |message: &str| Err(Fault::new(FaultKind::Dependency, message));
        let Some(Dependency { block, step: position }) = step.waits_for else {
            return match previous {
                _ if step.kind == StepKind::Nop => {
                    fault("a nop without a dependency shifts the positions that other thread blocks wait for")
                }
                Some(Step { kind: StepKind::Nop, .. }) => {
                    fault("the step after a nop must carry a dependency too; move the nop's onto it")
                }
                _ => Ok(()),
            };
        };
        let awaited =
            self.gpu.blocks.get(usize::from(block)).and_then(|b| b.steps.get(usize::from(position)));
        let flaw = match awaited {
            None => "does not exist",
            Some(Step { kind: StepKind::Nop, .. }) => "is a nop and so sets no flag",
            Some(Step { publishes: false, .. }) => "has hasdep=\"0\" and so sets no flag",
            Some(_) => return Ok(()),
        };
        fault(&format!("waits for tb {block} step {position}, which {flaw}"))
    }
}

/// Whether the parsers fold `step` into the one before it.
fn merges(previous: &Step, step: &Step) -> bool {
    (previous.kind, step.kind) == (StepKind::Reduce, StepKind::Reduce)
        && !previous.publishes
        && step.waits_for.is_none()
        && (previous.target, previous.source.buffer) == (step.target, step.source.buffer)
}

fn merged(previous: &Step, step: &Step, run: usize) -> Result<(), Fault> {
    let harm = if previous.count != step.count {
        format!("applies cnt {} to both, in place of {}", step.count, previous.count)
    } else if run > LONGEST_MERGED_RUN {
        format!("a run of over {LONGEST_MERGED_RUN} loses an operand")
    } else {
        return Ok(());
    };
    let message =
        format!("the runtime merges this `re` with the one before, and {harm}; give that one hasdep=\"1\"");
    Err(Fault::new(FaultKind::MergedReduction, message))
}
