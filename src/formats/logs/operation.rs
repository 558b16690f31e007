//! The tests of nccl-tests.

use std::fmt;

use crate::base::{Error, variant};
use crate::model::CollectiveKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Collective(CollectiveKind),
    /// Each rank sends the whole size to the next.
    SendRecv,
    /// An allgather by recursive doubling.
    Hypercube,
}

impl Operation {
    /// From a program or a test such as `./build/all_gather_perf_mpi` or `AllReduce`.
    pub(super) fn of_program(path: &str) -> Option<Self> {
        test_name(path).parse().ok()
    }

    /// busbw over size / time.
    pub fn bus_factor(self, ranks: usize) -> f64 {
        let others = 1.0 - 1.0 / ranks as f64;
        match self {
            Self::Collective(CollectiveKind::AllReduce) => 2.0 * others,
            _ if self.has_shares() => others,
            _ => 1.0,
        }
    }

    /// Whether the size is one `count` for each rank.
    pub(super) fn has_shares(self) -> bool {
        match self {
            Self::Collective(kind) => kind.has_shares(),
            other => other == Self::Hypercube,
        }
    }
}

/// `all_gather`, of `./build/all_gather_perf_mpi`.
pub(super) fn test_name(path: &str) -> &str {
    let program = path.rsplit('/').next().unwrap_or(path);
    program.split("_perf").next().unwrap_or(program)
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Collective(kind) => kind.name(),
            Self::SendRecv => "sendrecv",
            Self::Hypercube => "hypercube",
        })
    }
}

impl std::str::FromStr for Operation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let collectives = CollectiveKind::ALL.into_iter().map(Self::Collective);
        let all: Vec<Self> = collectives.chain([Self::SendRecv, Self::Hypercube]).collect();
        variant("collective", text, &all, &[])
    }
}
