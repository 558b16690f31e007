//! The choice of a formulation, as flags and files state it.

use crate::base::{Error, Micros, choose, variant};

/// The method to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Solver {
    /// Every strategy that can gain, within a fixed budget of work.
    #[default]
    Auto,
    /// The whole time-expanded MILP.
    Milp,
    /// The time-expanded LP, for collectives that copy nothing; for the others, the tree-packing LP.
    Lp,
    /// A sequence of short-horizon MILPs.
    Rounds,
    /// Earliest-arrival trees and least-loaded paths, with no rerouting, LP or MILP.
    Greedy,
}

/// The time step of the time-expanded graph.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum EpochLength {
    /// The fastest link's chunk time, lengthened where the model would be too large.
    #[default]
    Auto,
    /// The time of one chunk on the fastest link.
    FastestLink,
    /// The time of one chunk on the slowest link.
    SlowestLink,
    /// This long.
    Fixed(Micros),
}

impl Solver {
    pub(crate) const ALL: [Self; 5] = [Self::Auto, Self::Milp, Self::Lp, Self::Rounds, Self::Greedy];
}

impl std::str::FromStr for Solver {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        variant("solver", text, &Self::ALL, &[])
    }
}

impl std::str::FromStr for EpochLength {
    type Err = Error;

    /// `auto`, `fastest`, `slowest`, or a time.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim_start().starts_with(char::is_alphabetic) {
            let choices =
                [("auto", Self::Auto), ("fastest", Self::FastestLink), ("slowest", Self::SlowestLink)];
            return choose("epoch", text.trim_end_matches("-link"), &choices);
        }
        text.parse().map(Self::Fixed)
    }
}
