//! What is settled before there is a schedule: whether the runtime runs the collective, and for which calls.

use super::past_limit;
use crate::base::{Bytes, Error, Result};
use crate::model::{Collective, CollectiveKind, Schedule, Topology};
use crate::targets::msccl::hazards::{chooses_ll128, ll128_obstacle, resident_blocks, short_of_overflow};
use crate::targets::msccl::{ExportOptions, Gpu, Placement, Program, Protocol, Runtime};

/// Up to this size a call is all latency, and LL's halved bandwidth costs nothing.
const LARGEST_LL: Bytes = Bytes(64 << 10);

#[derive(Clone, Debug)]
pub(crate) struct LowerOptions {
    pub runtime: Runtime,
    pub placement: Placement,
    pub protocol: Protocol,
    /// Whether LL128 may be picked without being asked for.
    pub has_ll128: bool,
    /// The most thread blocks on a GPU.
    pub blocks: usize,
    /// Connections get this many times the blocks that their average rate needs, where there is room.
    pub spread: f64,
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
        let mut header =
            Self { runtime, placement, protocol: Protocol::Simple, has_ll128, blocks, spread: 1.0, sizes };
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
                "there is no XML for alltoallv: a file has equal chunks, and can't state a byte matrix"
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
            // rccl's LL signals a send before all threads have read it, and these overwrite what they sent.
            CollectiveKind::AllToAll | CollectiveKind::AllReduce
                if self.runtime == Runtime::Rccl && self.placement.serves_in_place() =>
            {
                &[Protocol::Simple, Protocol::LL128]
            }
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

    /// Whether a chunk may be overwritten once the step that sent it has signalled.
    pub(super) fn can_reuse_scratch(&self) -> bool {
        (self.runtime, self.protocol) != (Runtime::Rccl, Protocol::LL)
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
