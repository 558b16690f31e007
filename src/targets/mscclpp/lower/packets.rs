//! A journey under the LL protocol: every value travels as packets into scratch, and needs no signal.

use rustc_hash::FxHashMap;

use super::journeys::{Journey, Origin, Value};
use super::refusal;
use super::work::{Chunk, END, MAX_OPERANDS, Memory, START, Step, Task, Work};
use crate::base::Result;
use crate::model::CollectiveKind;
use crate::targets::mscclpp::plan::{Buffer, OpName};

/// Scratch can't hold plain data beside packets, so a GPU keeps its partial sums in the output.
pub(super) fn work(journey: &Journey, memory: &mut Memory) -> Result<Work> {
    let (values, piece, gpus) = (&journey.values, journey.piece, memory.options.gpus);
    let place = |value: &Value| match value.origin {
        Origin::Input => memory.input(value.gpu, piece),
        Origin::Sent { .. } if value.is_needed() => memory.fresh(value.gpu),
        _ => memory.output(value.gpu, piece),
    };
    let places = Vec::from_iter(values.iter().map(place));
    let (mut steps, mut tasks) = (vec![START; values.len()], Vec::new());
    // By GPU, the step of its last sum, which the next overwrites.
    let mut last_sums = FxHashMap::<_, Step>::default();
    for (id, value) in values.iter().enumerate().filter(|(_, value)| value.is_needed()) {
        let (place, output) = (places[id], memory.output(value.gpu, piece));
        let copies = value.users.iter().filter(|&&user| matches!(values[user].origin, Origin::Sent { .. }));
        let mut copies = Vec::from_iter(copies.map(|&copy| places[copy]));
        copies.sort_by_key(|chunk| (chunk.gpu.index() + gpus - value.gpu.index()) % gpus);
        let mut phase = 0;
        match &value.origin {
            Origin::Input if value.is_result && place != output => {
                tasks.push(Task::new(OpName::Copy, START + 1, 0, vec![place], vec![output]));
            }
            Origin::Input => {}
            Origin::Sent { source, .. } => {
                steps[id] = steps[*source] + 1;
                let forward = |to: &[Chunk]| Task::new(OpName::Rppkt, steps[id], 0, vec![place], to.to_vec());
                tasks.extend(std::mem::take(&mut copies).chunks(MAX_OPERANDS).map(forward));
                tasks.extend(
                    value.is_result.then(|| Task::new(OpName::Upkt, END, 0, vec![place], vec![output])),
                );
            }
            Origin::Sum(terms) => {
                if !value.is_result && memory.options.kind != CollectiveKind::AllReduce {
                    return Err(refusal("LL has no room for the partial sums of this schedule"));
                }
                // Its own term is added last, which only two terms forgive.
                if !journey.is_tree && terms.len() > 2 {
                    return Err(refusal("under LL the ranks would end with different bits"));
                }
                let last = last_sums.entry(value.gpu).or_insert(START);
                *last = terms.iter().map(|&term| steps[term]).fold(*last + 1, Step::max);
                steps[id] = *last;
                phase =
                    add_sum(terms.iter().map(|&term| places[term]), place, &mut copies, *last, &mut tasks);
            }
        }
        tasks.extend(
            copies.iter().map(|&to| Task::new(OpName::Ppkt, steps[id], phase, vec![place], vec![to])),
        );
    }
    Ok(Work { tasks, needs: Vec::new() })
}

/// Returns the first phase in which `sum` can be read. Takes those of `copies` that it writes as well.
fn add_sum(
    terms: impl Iterator<Item = Chunk>,
    sum: Chunk,
    copies: &mut Vec<Chunk>,
    step: Step,
    tasks: &mut Vec<Task>,
) -> u32 {
    let (mut packets, plain): (Vec<Chunk>, Vec<Chunk>) =
        terms.partition(|term| term.buffer == Buffer::Scratch);
    let (mut own, mut phase) = (plain.first().copied().unwrap_or(sum), 0);
    if plain.is_empty() {
        tasks.push(Task::new(OpName::Upkt, step, 0, vec![packets.remove(0)], vec![sum]));
        phase = 1;
    }
    let mut batches = packets.chunks(MAX_OPERANDS - 1).peekable();
    while let Some(batch) = batches.next() {
        let room = if batches.peek().is_none() { copies.len().min(MAX_OPERANDS - 1) } else { 0 };
        let targets = [sum].into_iter().chain(copies.drain(..room)).collect();
        let name = if room > 0 { OpName::Respkt } else { OpName::Repkt };
        tasks.push(Task::new(name, step, phase, [&[own], batch].concat(), targets));
        (own, phase) = (sum, phase + 1);
    }
    phase
}

/// Whether each plain chunk is written once, and only after packets that prove it has been read.
pub(super) fn needs_no_barriers(journey: &Journey) -> bool {
    journey.is_tree
        && journey.values.iter().all(|value| value.is_result || !matches!(value.origin, Origin::Sum(_)))
}
