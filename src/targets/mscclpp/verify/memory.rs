//! The cells of all ranks during a run: what each holds, and who last used it.

use super::operands::Run;
use super::order::{Access, Hazard, NO_STEP, Need, Node, Order};
use super::steps::{Steps, Sum};
use super::values::{Terms, Value};
use crate::targets::msccl::{Fault, FaultKind};
use crate::targets::mscclpp::plan::Buffer;

const NO_READER: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub value: Value,
    /// At first the launch, before which the caller owns the cell.
    pub writer: Access,
    /// The latest since that write, in `Memory::readers`.
    reader: u32,
}

impl Cell {
    pub fn is_written(&self) -> bool {
        self.writer.step != NO_STEP
    }
}

pub(super) struct Memory {
    pub cells: Vec<Cell>,
    /// Each with the one before it on the same cell.
    readers: Vec<(Access, u32)>,
}

impl Memory {
    pub fn new(steps: &Steps) -> Self {
        let layout = &steps.layout;
        let mut cells = Vec::with_capacity(layout.cells());
        for (rank, buffer) in layout.regions() {
            let writer = Access { event: rank as u32, step: NO_STEP };
            cells.resize(
                layout.cells_of(rank, buffer).end,
                Cell { value: Value::Stale, writer, reader: NO_READER },
            );
        }
        for gpu in &steps.plan.gpus {
            let input = &mut cells[layout.cell(layout.address(gpu.id, Buffer::Input, 0))..];
            for (at, cell) in input[..gpu.input_chunks * layout.cells_per_chunk()].iter_mut().enumerate() {
                cell.value = Value::Sum(Terms::input(gpu.id, at));
            }
        }
        Self { cells, readers: Vec::new() }
    }

    /// Does cell number `at` of `sum`, as `access` in the state `node`. Its packets have arrived.
    pub fn apply(
        &mut self,
        steps: &Steps,
        order: &mut Order,
        (sum, at): (Sum, usize),
        (access, node): (Access, Node),
    ) -> Result<(), Fault> {
        let (sources, targets) = (steps.sources(sum), steps.targets(sum));
        let cell_of = |run: &Run| steps.layout.cell(run.start) + at;
        let values = sources.iter().map(|run| self.cells[cell_of(run)].value.read_by(access.step));
        let value = values.reduce(|sum, term| sum.plus(term, access.step)).unwrap_or(Value::Stale);
        // A packet's flag orders its own data.
        for run in sources.iter().filter(|run| !run.is_packet) {
            self.after_write(order, cell_of(run), node, access.step);
        }
        for run in targets {
            let cell = cell_of(run);
            if run.is_packet && self.cells[cell].is_written() {
                // A multicast writes its own source again, unchanged.
                if matches!(sources, [source] if cell_of(source) == cell) {
                    continue;
                }
                return Err(self.reused_slot(steps, cell, access));
            }
            if !(run.is_packet && steps.plan.use_double_scratch_buffer) {
                match self.cells[cell].reader {
                    NO_READER => self.after_write(order, cell, node, access.step),
                    // They ran after the write.
                    _ => self.after_reads(order, cell, node, access.step),
                }
            }
            self.cells[cell] = Cell { value, writer: access, reader: NO_READER };
        }
        for cell in sources.iter().map(cell_of) {
            let Cell { reader, .. } = self.cells[cell];
            let is_known = self.readers.get(reader as usize).is_some_and(|it| it.0.event == access.event);
            if !is_known && !targets.iter().any(|run| cell_of(run) == cell) {
                self.cells[cell].reader = self.readers.len() as u32;
                self.readers.push((access, reader));
            }
        }
        Ok(())
    }

    /// When a rank's last block ends, in the state `ends[rank]`, the caller owns its buffers again.
    pub fn end_call(&self, steps: &Steps, order: &mut Order, ends: &[Node]) {
        for (rank, buffer) in steps.layout.regions() {
            let is_scratch = buffer == Buffer::Scratch;
            for cell in steps.layout.cells_of(rank, buffer) {
                self.after_reads(order, cell, ends[rank], NO_STEP);
                let it = &self.cells[cell];
                // The next call has the other half of double scratch for its packets.
                let is_spare = steps.plan.use_double_scratch_buffer && steps.has_packets(rank);
                if it.is_written() && !(is_scratch && (it.reader != NO_READER || is_spare)) {
                    self.after_write(order, cell, ends[rank], NO_STEP);
                }
            }
        }
    }

    fn after_write(&self, order: &mut Order, cell: usize, node: Node, step: u32) {
        let it = &self.cells[cell];
        if it.is_written() {
            order.require(Need { earlier: it.writer, hazard: Hazard::Written(cell as u32), node, step });
        } else if it.writer.event != order.ranks[node as usize] {
            order.require(Need { earlier: it.writer, hazard: Hazard::Used(cell as u32), node, step });
        }
    }

    fn after_reads(&self, order: &mut Order, cell: usize, node: Node, step: u32) {
        let mut next = self.cells[cell].reader;
        while let Some(&(earlier, before)) = self.readers.get(next as usize) {
            order.require(Need { earlier, hazard: Hazard::Used(cell as u32), node, step });
            next = before;
        }
    }

    fn reused_slot(&self, steps: &Steps, cell: usize, access: Access) -> Fault {
        let (slot, other) =
            (steps.layout.describe(cell), steps.describe(self.cells[cell].writer.step as usize));
        let message = format!(
            "writes a packet to {slot}, as does {other}; all of a call's packets have one flag, so use a fresh slot"
        );
        steps.fault(access.step as usize, FaultKind::Race, message)
    }
}
