//! What is settled before there is a schedule: whether the runtime runs the collective, and for which calls.

use std::num::NonZeroUsize;

use super::past_limit;
use crate::base::{Bytes, Error, Result};
use crate::model::{Collective, CollectiveKind, Schedule, Topology};
use crate::targets::msccl::hazards::{chooses_ll128, ll128_obstacle, resident_blocks, short_of_overflow};
use crate::targets::msccl::{ExportOptions, Gpu, Placement, Program, Protocol, Runtime};

/// Up to this size a call is all latency, and LL's halved bandwidth costs nothing.
const LARGEST_LL: Bytes = Bytes(64 << 10);

/// How messages are dealt to thread blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layout {
    /// Blocks that only send or only receive. Where there is room, a connection gets `spread` times those
    /// that its average rate needs.
    Paired { spread: f64 },
    /// Blocks that pass on what they receive.
    Chained(Chaining),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chaining {
    /// Each chunk is cut into this many.
    pub instances: usize,
    /// Whether sums and copies have blocks of their own.
    pub is_staged: bool,
    /// The rounds that a chain leaves after one that it waits for, so that a late one holds up no lane.
    pub leeway: usize,
}

impl Layout {
    pub(super) fn spread(self) -> f64 {
        if let Self::Paired { spread } = self { spread } else { 1.0 }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct LowerOptions {
    pub runtime: Runtime,
    pub placement: Placement,
    pub protocol: Protocol,
    /// Whether LL128 may be picked without being asked for.
    pub has_ll128: bool,
    /// The most thread blocks on a GPU.
    pub blocks: usize,
    /// `--max-blocks`.
    pub budget: Option<NonZeroUsize>,
    pub layout: Layout,
    /// Whether many terms of one sum are added as a tree, in several blocks at once, and not one by one.
    pub adds_in_pairs: bool,
    /// As nccl-tests counts them.
    pub sizes: [Bytes; 2],
}

impl LowerOptions {
    pub fn new(topology: &Topology, collective: &Collective, options: &ExportOptions) -> Result<Self> {
        use CollectiveKind::*;
        let (runtime, kind, size) = (options.runtime, collective.kind, collective.size);
        if let Some(reason) = Self::obstacle(kind, runtime) {
            return Err(Error::unmet(reason));
        }
        if collective.gpus > Runtime::MAX_RANKS {
            let need = format!("there are {} ranks", collective.gpus);
            return Err(past_limit(need, Runtime::MAX_RANKS, runtime));
        }
        let placement = match (runtime, options.placement) {
            (Runtime::Msccl, Some(Placement::Both)) => {
                return Err(Error::input(
                    "an msccl file serves one placement; write one with `in` and one with `out`",
                ));
            }
            (Runtime::Msccl, Some(Placement::InPlace)) if kind == AllToAll => {
                return Err(Error::input("msccl rejects in-place alltoall calls; use the placement `out`"));
            }
            (_, Some(placement)) => placement,
            (Runtime::Msccl, None) if kind == AllToAll => Placement::OutOfPlace,
            (Runtime::Msccl, None) => Placement::InPlace,
            (_, None) => Placement::Both,
        };
        let least = options.min_size.unwrap_or(Bytes(size.0 / 4).min(options.max_size.unwrap_or(size)));
        let most =
            options.max_size.unwrap_or(short_of_overflow(runtime, kind, size, Bytes(size.0 * 4)).max(least));
        if least > most {
            return Err(Error::input(format!("the smallest size, {least}, is over the largest, {most}")));
        }
        let budget = options.max_blocks.map_or(usize::MAX, usize::from);
        let (blocks, sizes) =
            (resident_blocks(topology, runtime).min(runtime.max_blocks()).min(budget), [least, most]);
        if options.protocol == Some(Protocol::LL128)
            && let Some(reason) = ll128_obstacle(topology, runtime, kind)
        {
            return Err(Error::input(format!("{reason}; leave out --protocol, or name another")));
        }
        let has_ll128 = options.protocol.is_none() && chooses_ll128(topology, runtime, kind);
        let mut header = Self {
            runtime,
            placement,
            protocol: Protocol::Simple,
            has_ll128,
            blocks,
            layout: Layout::Paired { spread: 1.0 },
            adds_in_pairs: false,
            budget: options.max_blocks,
            sizes,
        };
        let allowed = header.protocols(kind);
        header.protocol = match options.protocol {
            Some(protocol) if allowed.contains(&protocol) => protocol,
            Some(protocol) => {
                let (calls, safe) = (format!("a {kind} with this placement on {runtime}"), allowed[0]);
                return Err(Error::input(format!("{protocol} is not safe for {calls}; use {safe}")));
            }
            None if size <= LARGEST_LL && allowed.contains(&Protocol::LL) => Protocol::LL,
            None => allowed[0],
        };
        Ok(header)
    }

    /// Why `runtime` runs no file for this collective.
    pub fn obstacle(kind: CollectiveKind, runtime: Runtime) -> Option<String> {
        match kind {
            CollectiveKind::AllToAllV => Some(
                "there is no XML for alltoallv: a file has equal chunks, and can't state a byte matrix, as --plan with --runtime torch can"
                    .to_owned(),
            ),
            CollectiveKind::Gather | CollectiveKind::Scatter if runtime != Runtime::Rccl => {
                Some(format!("there is no XML for {kind} on {runtime}: only rccl runs such a file"))
            }
            _ => None,
        }
    }

    /// The protocols that are safe, with the default first.
    pub fn protocols(&self, kind: CollectiveKind) -> &'static [Protocol] {
        match kind {
            // With Simple, the host plans one FIFO slot for a piece where the kernel takes four.
            CollectiveKind::Broadcast | CollectiveKind::Reduce => &[Protocol::LL, Protocol::LL128],
            _ => &[Protocol::Simple, Protocol::LL, Protocol::LL128],
        }
    }

    /// Those that the hardware allows, and that could win at the schedule's size.
    pub fn worthwhile_protocols(&self, schedule: &Schedule) -> Vec<Protocol> {
        const LARGEST_WORTHWHILE_LL: Bytes = Bytes(64 << 20);
        const LARGEST_WORTHWHILE_LL128: Bytes = Bytes(1 << 30);
        let safe = self.protocols(schedule.collective.kind);
        let could_win = |protocol: &Protocol| match protocol {
            Protocol::LL128 => self.has_ll128 && schedule.collective.size <= LARGEST_WORTHWHILE_LL128,
            Protocol::LL => schedule.collective.size <= LARGEST_WORTHWHILE_LL || safe[0] == Protocol::LL,
            Protocol::Simple => true,
        };
        safe.iter().copied().filter(could_win).collect()
    }

    /// rccl's LL signals a send before all threads have read the chunk, so that signal frees nothing.
    pub fn signals_early(&self) -> bool {
        (self.runtime, self.protocol) == (Runtime::Rccl, Protocol::LL)
    }

    pub(super) fn check_blocks(&self, blocks: usize) -> Result<()> {
        let need = format_args!("a GPU needs at least {blocks} thread blocks at once");
        match self.budget.map(usize::from) {
            _ if blocks <= self.blocks => Ok(()),
            Some(budget) if budget == self.blocks => {
                Err(Error::unmet(format!("no XML can be written: {need}, and --max-blocks is {budget}")))
            }
            _ => Err(past_limit(need, self.blocks, self.runtime)),
        }
    }

    pub(super) fn program(&self, schedule: &Schedule, chunks: usize, gpus: Vec<Gpu>) -> Program {
        let collective = &schedule.collective;
        let shares = collective.kind.shares_per_call(collective.gpus);
        let channels = gpus.iter().flat_map(|gpu| &gpu.blocks).map(|block| block.channel + 1).max();
        Program {
            name: format!("flowcoll-{}-{}", collective.kind, schedule.topology.name),
            runtime: self.runtime,
            collective: collective.kind,
            root: collective.root,
            protocol: self.protocol,
            channels: channels.unwrap_or(1),
            chunks: chunks / shares,
            placement: self.placement,
            min_bytes: Bytes(self.sizes[0].0 / shares as u64),
            max_bytes: Bytes((self.sizes[1].0 / shares as u64).max(1)),
            gpus,
        }
    }
}
