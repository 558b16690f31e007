//! What is settled before there is a schedule: whether the executor runs the collective, and for which calls.

use super::refusal;
use crate::base::{Bytes, Error, Result};
use crate::model::{Collective, CollectiveKind, NetworkKind, Topology};
use crate::predict::{Generation, Platform};
use crate::targets::msccl::{self, ExportOptions, Placement};
use crate::targets::mscclpp::Domains;
use crate::targets::mscclpp::plan::{Plan, Protocol};

/// Offsets have 32 bits.
pub(super) const LARGEST_BUFFER: u64 = u32::MAX as u64;
/// Every rank parses the whole file, which grows with the square of this.
const MAX_RANKS: usize = 512;

#[derive(Clone, Debug)]
pub(crate) struct PlanOptions {
    pub kind: CollectiveKind,
    pub gpus: usize,
    pub is_in_place: bool,
    /// If the user has chosen one.
    pub protocol: Option<Protocol>,
    /// The most thread blocks on a GPU.
    pub blocks: usize,
    /// As nccl-tests counts them. The largest is lowered as far as the offsets need.
    pub sizes: [Bytes; 2],
    /// A size that the offsets have to reach.
    pub needed_size: Bytes,
    pub domains: Domains,
    /// Older GPUs would skip a switch's operations in silence.
    pub may_use_switches: bool,
}

impl PlanOptions {
    /// The `runtime` of `options` is one of XML, and means nothing here.
    pub fn new(topology: &Topology, collective: &Collective, options: &ExportOptions) -> Result<Self> {
        let (kind, gpus, size) = (collective.kind, collective.gpus, collective.size);
        let is_in_place = match (options.placement, kind == CollectiveKind::AllToAll) {
            (Some(Placement::Both), _) => {
                return Err(Error::input(
                    "a plan serves one placement; write one with `in` and one with `out`",
                ));
            }
            (Some(Placement::InPlace), true) => {
                return Err(Error::input("a plan for alltoall is out of place; use the placement `out`"));
            }
            (placement, is_alltoall) => placement.map_or(!is_alltoall, |own| own == Placement::InPlace),
        };
        let protocol = match options.protocol {
            Some(msccl::Protocol::LL128) => {
                return Err(Error::input("MSCCL++ has no LL128; use Simple or LL"));
            }
            chosen => chosen.map(|own| own.pick([Protocol::LL, Protocol::LL, Protocol::Simple])),
        };
        let least = options.min_size.unwrap_or(Bytes(size.0 / 4).min(options.max_size.unwrap_or(size)));
        let most = options.max_size.unwrap_or(Bytes(size.0 * 4).max(least));
        if least > most {
            return Err(Error::input(format!("the smallest size, {least}, is over the largest, {most}")));
        }
        if let Some(reason) = Self::obstacle(kind) {
            return Err(Error::unmet(reason));
        }
        if gpus > MAX_RANKS {
            return Err(refusal(format!("there are {gpus} ranks, and the limit is {MAX_RANKS}")));
        }
        let needed_size = options.max_size.unwrap_or(size.max(least));
        if needed_size.0 > LARGEST_BUFFER {
            return Err(refusal(format!(
                "offsets have 32 bits, so the size must be under 4 GiB, not {needed_size}"
            )));
        }
        let (domains, platform) = (Domains::of(topology), Platform::of(topology));
        let lacks_verbs = |kind: &NetworkKind| !matches!(kind, NetworkKind::Infiniband | NetworkKind::Roce);
        if let Some(network) = platform.network.filter(lacks_verbs).filter(|_| domains.ranks_each < gpus) {
            return Err(refusal(format!(
                "between nodes MSCCL++ needs InfiniBand or RoCE, and this is {network}"
            )));
        }
        if protocol == Some(Protocol::LL) && domains.ranks_each < gpus {
            return Err(refusal("LL's packets stay inside a node or an NVLink domain; use Simple"));
        }
        Ok(Self {
            kind,
            gpus,
            is_in_place,
            protocol,
            blocks: topology.max_thread_blocks.min(options.max_blocks.map_or(usize::MAX, usize::from)),
            sizes: [least, most],
            needed_size,
            domains,
            may_use_switches: matches!(
                platform.gpu,
                Generation::Other | Generation::Hopper | Generation::Blackwell
            ),
        })
    }

    /// Why the executor runs no plan for this collective.
    pub fn obstacle(kind: CollectiveKind) -> Option<String> {
        (!Plan::COLLECTIVES.contains(&kind)).then(|| {
            format!(
                "there is no plan for {kind}: MSCCL++ runs allgather, reducescatter, allreduce and alltoall, and --runtime torch the rest"
            )
        })
    }
}
