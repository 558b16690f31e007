//! Operations into steps: in order within each block, with only the waits that the order doesn't imply.

use super::operations::Work;
use crate::targets::msccl::{Buffer, Dependency, Gpu, Location, Step, StepKind};

pub(super) fn assemble(work: Work) -> Gpu {
    let Work { mut gpu, operations, waits } = work;
    let mut order: Vec<usize> = (0..operations.len()).collect();
    order.sort_by_key(|&index| operations[index].turn);
    let [input, output] = [Buffer::Input, Buffer::Output].map(|buffer| Location { buffer, offset: -1 });
    let (nop, count) = (Step { count: 0, ..Step::new(StepKind::Nop, input, output) }, gpu.blocks.len());
    let mut positions = vec![0u16; operations.len()];
    // For each two blocks, how many steps of the second the first has already waited for.
    let mut awaited = vec![0u16; count * count];
    let mut needed: Vec<Dependency> = Vec::new();
    for index in order {
        let operation = &operations[index];
        let block = usize::from(operation.block);
        needed.extend(waits[operation.waits.clone()].iter().map(|&earlier| Dependency {
            block: operations[earlier as usize].block,
            step: positions[earlier as usize],
        }));
        needed.sort_unstable_by_key(|wait| std::cmp::Reverse(wait.step));
        needed.retain(|wait| {
            let known = &mut awaited[block * count + usize::from(wait.block)];
            let is_new = wait.block != operation.block && wait.step >= *known;
            *known = (wait.step + 1).max(*known);
            is_new
        });
        for wait in &needed {
            gpu.blocks[usize::from(wait.block)].steps[usize::from(wait.step)].publishes = true;
        }
        let (steps, last) = (&mut gpu.blocks[block].steps, needed.pop());
        steps.extend(needed.drain(..).map(|wait| Step { waits_for: Some(wait), ..nop }));
        positions[index] = steps.len() as u16;
        steps.push(Step { waits_for: last, ..operation.step });
    }
    gpu
}
