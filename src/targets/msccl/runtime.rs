//! The three runtimes that load MSCCL XML, and their limits.

use std::num::NonZeroUsize;

use crate::base::{Bytes, Error, variant};
use crate::model::CollectiveKind;
use crate::predict::Protocol;

/// A library that runs MSCCL XML.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Runtime {
    /// microsoft/msccl.
    #[default]
    Msccl,
    /// Azure/msccl-executor-nccl.
    Azure,
    /// ROCm/rccl, in the releases that include MSCCL.
    Rccl,
}

/// The calls that a file serves, by whether their input and output are the same memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum Placement {
    /// In-place calls.
    #[strum(to_string = "in")]
    InPlace,
    /// Out-of-place calls.
    #[strum(to_string = "out")]
    OutOfPlace,
    /// Both, which the msccl runtime can't do with one file.
    #[strum(to_string = "both")]
    Both,
}

/// How a schedule becomes a program. What is left at `None` is chosen to suit the runtime and the size.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ExportOptions {
    /// The runtime that will load the file.
    pub runtime: Runtime,
    /// By default in place on msccl (out of place for alltoall), and both elsewhere.
    pub placement: Option<Placement>,
    /// The smallest size that selects the file. By default a quarter of the schedule's size.
    pub min_size: Option<Bytes>,
    /// The largest size that selects the file. By default four times the schedule's size.
    pub max_size: Option<Bytes>,
    /// The wire protocol.
    pub protocol: Option<Protocol>,
    /// The most thread blocks on a GPU. By default the fewest that come within 2% of the best time.
    pub max_blocks: Option<NonZeroUsize>,
}

impl Runtime {
    pub(crate) const ALL: [Self; 3] = [Self::Msccl, Self::Azure, Self::Rccl];

    /// The parsers hold 1,024 children per element.
    pub(crate) const MAX_RANKS: usize = 1024;
    /// For each rank: 1 + ranks + its thread blocks + its steps.
    pub(crate) const MAX_XML_NODES: usize = 4095;
    pub(crate) const MAX_COUNT: usize = 71;
    pub(crate) const MAX_OFFSET: usize = 32767;
    /// In each direction. The parsers accept 32, and then index past their table.
    pub(crate) const MAX_PEERS_PER_CHANNEL: usize = 31;

    pub(crate) fn max_steps_per_block(self) -> usize {
        if self == Self::Msccl { 256 } else { 64 }
    }

    /// Outside rccl more blocks load, but a dependency on one past the 128th wraps round.
    pub(crate) fn max_blocks(self) -> usize {
        if self == Self::Rccl { 64 } else { 128 }
    }

    pub(crate) fn max_channels(self) -> usize {
        if self == Self::Rccl { 128 } else { 32 }
    }

    /// Earlier azure and rccl test one rank's count against the chunks of all ranks, and so skip files.
    pub(crate) fn least_version(self) -> &'static str {
        match self {
            Self::Msccl => "microsoft/msccl at b23e9cd",
            Self::Azure => "Azure/msccl-executor-nccl at bdac4ff or later, which no release tag is",
            Self::Rccl => "RCCL from ROCm 6.3, built with MSCCL",
        }
    }

    /// A connection has a buffer for each protocol, whichever it uses.
    pub(crate) fn connection_bytes(self) -> u64 {
        let (ll, ll128) = if self == Self::Rccl { (256 << 10, 448 << 10) } else { (512 << 10, 4800 << 10) };
        (4 << 20) + ll + ll128
    }

    /// Whether it counts such a call in bytes, whatever the type.
    pub(crate) fn counts_bytes(self, kind: CollectiveKind) -> bool {
        self == Self::Msccl && matches!(kind, CollectiveKind::AllGather | CollectiveKind::Broadcast)
    }

    /// rccl loads `rcs`, `rrs`, `rrc` and `rrcs`, and then fails every call that selects the file.
    pub(crate) fn runs_fused_steps(self) -> bool {
        self != Self::Rccl
    }
}

impl Placement {
    pub(crate) const ALL: [Self; 3] = [Self::InPlace, Self::OutOfPlace, Self::Both];

    pub(crate) fn serves_in_place(self) -> bool {
        self != Self::OutOfPlace
    }

    pub(crate) fn serves_out_of_place(self) -> bool {
        self != Self::InPlace
    }
}

impl Protocol {
    pub(crate) const ALL: [Self; 3] = [Self::Simple, Self::LL, Self::LL128];

    /// The most bytes in one piece, with NCCL's default buffer sizes.
    pub(crate) fn piece_bytes(self, runtime: Runtime) -> u64 {
        match (self, runtime) {
            (Self::Simple, _) => 2 << 20,
            (Self::LL, Runtime::Rccl) => 16 << 10,
            (Self::LL, _) => 32 << 10,
            (Self::LL128, Runtime::Rccl) => 50_176,
            (Self::LL128, _) => 576_000,
        }
    }

    /// The pieces that a connection's FIFO holds.
    pub(crate) fn pieces_in_flight(self) -> u16 {
        if self == Self::Simple { 2 } else { 8 }
    }
}

impl std::str::FromStr for Runtime {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        variant("runtime", text, &Self::ALL, &[])
    }
}

impl std::str::FromStr for Placement {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        variant("placement", text, &Self::ALL, &[])
    }
}

impl std::str::FromStr for Protocol {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        variant("protocol", text, &Self::ALL, &[])
    }
}
