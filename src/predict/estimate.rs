//! A predicted time with its range, and whether one such time beats another.

use super::{Figures, Platform};
use crate::base::Micros;
use crate::model::Topology;

/// Two runs of one test on one machine differ by about this much.
const RUN_TO_RUN: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub time: Micros,
    /// The logarithm of the factor, up or down, that should hold 80% of real runs.
    pub spread: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Faster,
    TooClose,
    Slower,
}

impl Estimate {
    /// A file's time as run.
    pub fn replayed(time: Micros, topology: &Topology) -> Self {
        let figures = Figures::fitted();
        let platform = Platform::of(topology);
        let costs = platform.costs(figures);
        let crosses = topology.links().iter().any(|link| Platform::is_network(link.class.as_deref()));
        // The replay has met no measurement across a network, so the network's own error is added.
        let network = if crosses { figures.spread.network_bytes } else { 0.0 };
        Self {
            time,
            spread: figures.spread.replay.hypot(network * costs.doubt(crosses)).hypot(costs.unknown(crosses)),
        }
    }

    pub fn measured(time: Micros) -> Self {
        Self { time, spread: RUN_TO_RUN }
    }

    pub fn low(self) -> Micros {
        Micros(self.time.0 / self.spread.exp())
    }

    pub fn high(self) -> Micros {
        Micros(self.time.0 * self.spread.exp())
    }
}

impl Verdict {
    /// The two errors are taken as independent. The figures that both share make them less so, which is safe.
    pub fn of(own: Estimate, rival: Estimate) -> Self {
        let (gain, margin) = ((rival.time.0 / own.time.0).ln(), own.spread.hypot(rival.spread));
        match gain {
            _ if gain > margin => Self::Faster,
            _ if gain < -margin => Self::Slower,
            _ => Self::TooClose,
        }
    }
}

#[cfg(test)]
#[test]
fn a_verdict_allows_for_both_errors() {
    let time = |time, spread| Estimate { time: Micros(time), spread };
    assert_eq!(Verdict::of(time(100.0, 0.2), time(130.0, 0.0)), Verdict::Faster);
    assert_eq!(Verdict::of(time(100.0, 0.2), time(130.0, 0.2)), Verdict::TooClose);
    assert_eq!(Verdict::of(time(140.0, 0.2), time(100.0, 0.2)), Verdict::Slower);
}
