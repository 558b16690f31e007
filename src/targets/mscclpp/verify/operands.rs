//! The cells that a data operation's operands stand for, and the uses of them that the executor gets wrong.

use super::forms::{Form, Side, signature};
use super::layout::{Address, Layout};
use super::scope::Scope;
use super::{listed, require, too_large};
use crate::model::CollectiveKind;
use crate::targets::msccl::Fault;
use crate::targets::msccl::FaultKind::{Bounds, Limit, Step};
use crate::targets::mscclpp::plan::{Buffer, ChannelType, Op, OpName, Operand, Place, Plan, Protocol, Slice};

const MAX_OPERANDS: usize = 10;

/// The first of some consecutive cells.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub start: Address,
    pub is_packet: bool,
}

/// The sum of `sources` goes to each of `targets`, in each of `cells` cells.
pub(super) struct Transfer {
    pub sources: Vec<Run>,
    pub targets: Vec<Run>,
    pub cells: usize,
}

/// An operand with its ids looked up. One of a switch has a run on each member.
struct Resolved {
    runs: Vec<Run>,
    buffer: Buffer,
    cells: usize,
}

pub(super) struct Resolver<'a> {
    plan: &'a Plan,
    pub layout: Layout,
    /// By rank, once its scratch is used.
    pub scratch_has_packets: Vec<Option<bool>>,
}

impl<'a> Resolver<'a> {
    pub fn new(plan: &'a Plan, layout: Layout) -> Self {
        Self { plan, layout, scratch_has_packets: vec![None; plan.gpus.len()] }
    }

    /// The independent parts of `op`, in the given turn of its pipeline.
    pub fn transfers(&mut self, scope: &Scope, op: &Op, turn: Option<usize>) -> Result<Vec<Transfer>, Fault> {
        let [from, to] = signature(op.name).ok_or_else(|| Fault::new(Step, unusable(op.name)))?;
        let (is_port, signals) =
            (op.channel_type == ChannelType::Port, matches!(op.name, OpName::Pws | OpName::Pwsf));
        require(
            is_port || !signals,
            Step,
            || "signals only on a port channel; use `put`, `nop` and `signal`",
        )?;
        require(
            !is_port || signals || op.name == OpName::Put,
            Step,
            || "is not safe on a port channel, where only `put`, `pws` and `pwsf` move data",
        )?;
        let mut sources = self.side(scope, op, turn, ("src_buff", &op.src_buff), from)?;
        let targets = self.side(scope, op, turn, ("dst_buff", &op.dst_buff), to)?;
        if op.name == OpName::Rppkt {
            // The executor forwards the first source to every destination.
            sources.truncate(1);
        }
        if !(signals || matches!(op.name, OpName::Put | OpName::Ppkt)) {
            return Ok(vec![transfer(&sources, &targets)?]);
        }
        require(sources.len() == targets.len(), Step, || "needs one destination for each source")?;
        require(
            is_port || sources.iter().all(|source| source.buffer == sources[0].buffer),
            Step,
            || "reads all its sources from the first one's buffer; use one operation for each buffer",
        )?;
        sources.chunks(1).zip(targets.chunks(1)).map(|(source, target)| transfer(source, target)).collect()
    }

    fn side(
        &mut self,
        scope: &Scope,
        op: &Op,
        turn: Option<usize>,
        (key, operands): (&str, &[Operand]),
        (first, more): Side,
    ) -> Result<Vec<Resolved>, Fault> {
        let count = operands.len();
        require(count <= MAX_OPERANDS, Limit, || {
            format!("has {count} operands in {key}, over the limit of {MAX_OPERANDS}")
        })?;
        require(count == first.len() || (count > first.len() && more.is_some()), Step, || {
            format!(
                "has {count} operands in {key}, but takes {}{}",
                first.len(),
                more.map_or("", |_| " or more")
            )
        })?;
        let forms = first.iter().copied().chain(more.into_iter().cycle());
        (operands.iter().zip(forms).enumerate())
            .map(|(position, (operand, form))| {
                self.resolve(scope, op, turn, operand, form).map_err(|fault| Fault {
                    message: format!("in {key}[{position}] {}", fault.message),
                    ..fault
                })
            })
            .collect()
    }

    fn resolve(
        &mut self,
        scope: &Scope,
        op: &Op,
        turn: Option<usize>,
        operand: &Operand,
        form: Form,
    ) -> Result<Resolved, Fault> {
        let (buffer, ranks) = match (operand.place, form) {
            (Place::Local(buffer), Form::Local | Form::LocalPacket) => {
                (buffer, std::slice::from_ref(&scope.gpu.id))
            }
            (Place::Remote(id), Form::Remote | Form::RemotePacket) => {
                let remote = scope.remote_buffer(op.channel_type, id)?;
                (remote.buffer, std::slice::from_ref(&remote.rank))
            }
            (Place::Switch(id), Form::Switch | Form::SwitchPacket) => {
                let group = listed(&scope.groups, id, "switch channel", "block")?;
                (group.buffer, &group.ranks[..])
            }
            _ => return Err(Fault::new(Step, format!("needs an operand with `{}`", form.key()))),
        };
        let is_packet = form.is_packet();
        if is_packet {
            require(buffer == Buffer::Scratch, Step, || {
                format!("has packets in {buffer}; only scratch holds them")
            })?;
            require(self.plan.protocol == Protocol::LL, Step, || "has packets, which need the protocol LL")?;
            require(turn.is_none(), Step, || "has packets, which a pipeline does not move along")?;
        }
        if !matches!(operand.place, Place::Local(_)) || op.channel_type == ChannelType::Port {
            by_raw_offset(self.plan, buffer, is_packet)?;
        }
        ranks.iter().try_for_each(|&rank| self.fits(rank, buffer, operand, is_packet))?;
        let (offset, cells) = self.extent(operand, op.tbg_info, turn)?;
        let runs = ranks.iter().map(|&rank| {
            let start = self.layout.reserve(rank, buffer, offset, cells)?;
            Some(Run { start, is_packet })
        });
        let runs = runs.collect::<Option<_>>().ok_or_else(|| too_large("scratch has over 2^24 parts"))?;
        Ok(Resolved { runs, buffer, cells })
    }

    fn fits(&mut self, rank: usize, buffer: Buffer, operand: &Operand, is_packet: bool) -> Result<(), Fault> {
        let (gpu, &Operand { index, size, .. }) = (&self.plan.gpus[rank], operand);
        let chunks = [gpu.input_chunks, gpu.output_chunks, gpu.scratch_chunks][buffer as usize];
        require(size > 0, Bounds, || "has a size of 0")?;
        require(index.saturating_add(size) <= chunks, Bounds, || {
            format!("has index {index} and size {size}, but {buffer} of gpu {rank} has {chunks} chunks")
        })?;
        let is_uniform = buffer != Buffer::Scratch
            || *self.scratch_has_packets[rank].get_or_insert(is_packet) == is_packet;
        require(is_uniform, Step, || {
            format!(
                "mixes packets and plain data in the scratch of gpu {rank}, where data can pass for a flag"
            )
        })
    }

    /// The first cell and the number of cells that this block works on in this turn.
    fn extent(
        &self,
        operand: &Operand,
        slice: Option<Slice>,
        turn: Option<usize>,
    ) -> Result<(usize, usize), Fault> {
        let Slice { tb_id, tbg_size } = slice.unwrap_or(Slice { tb_id: 0, tbg_size: 1 });
        require(tb_id < tbg_size, Bounds, || format!("is part {tb_id} of a group of {tbg_size} blocks"))?;
        let cells = operand.size * self.layout.cells_per_chunk() / tbg_size as usize;
        let offset = operand.index * self.layout.cells_per_chunk() + tb_id as usize * cells;
        let Some(turn) = turn else { return Ok((offset, cells)) };
        let done = turn * self.layout.window;
        require(done < cells, Bounds, || "ends before its pipeline does; lower num_chunks")?;
        Ok((offset + done, self.layout.window.min(cells - done)))
    }
}

/// A peer's, a switch's and the host's view of a buffer is an offset into its allocation, which leaves out
/// what the kernel adds to its own pointers.
fn by_raw_offset(plan: &Plan, buffer: Buffer, is_packet: bool) -> Result<(), Fault> {
    let is_inner = matches!(
        (plan.collective, buffer),
        (CollectiveKind::AllGather, Buffer::Input) | (CollectiveKind::ReduceScatter, Buffer::Output)
    );
    require(!(plan.inplace && is_inner), Step, || {
        format!("names {buffer}, which the executor misplaces in an in-place call; name the larger buffer")
    })?;
    if buffer == Buffer::Scratch {
        require(
            is_packet || !plan.use_double_scratch_buffer,
            Step,
            || "sends plain data through scratch, which misses the second half; turn use_double_scratch_buffer off",
        )
    } else {
        require(!plan.reuse_resources, Step, || {
            format!("would reach the first call's {buffer} in every call; turn reuse_resources off")
        })
    }
}

fn transfer(sources: &[Resolved], targets: &[Resolved]) -> Result<Transfer, Fault> {
    let cells = sources[0].cells;
    require(
        sources.iter().chain(targets).all(|it| it.cells == cells),
        Step,
        || "has operands of unequal size",
    )?;
    let runs = |side: &[Resolved]| side.iter().flat_map(|operand| &operand.runs).copied().collect();
    Ok(Transfer { sources: runs(sources), targets: runs(targets), cells })
}

fn unusable(name: OpName) -> &'static str {
    match name {
        OpName::Get => "swaps its two offsets in MSCCL++ v0.10.0; let the peer `put`",
        OpName::Flush => "does nothing in MSCCL++ v0.10.0 unless it has a dst_buff; use `pwsf`",
        _ => "can't be nested",
    }
}
