//! What a bound takes for granted, and the bounds that still hold where switches add and copy.

use std::fmt;

use serde::Serialize;

use super::LowerBound;
use crate::base::Micros;

/// What holds of any bound in the link model.
pub(crate) const ONLY_GPUS: &str = "the topology's rates and latencies, and that only GPUs add and copy";

/// Which switches may add and copy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::Display)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub(crate) enum Reducers {
    /// The topology's `reducing_switches`.
    Nvls,
    /// Those, and the switches of an InfiniBand fabric.
    Sharp,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct InSwitchBound {
    pub with: Reducers,
    pub lower_bound_us: f64,
    pub limit: String,
}

/// To be flattened into a report, beside `lower_bound_us` and `limit`.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Assumptions {
    pub bound_assumes: &'static str,
    /// Each is lower than the one before it, and the first than the bound itself.
    pub in_switch_bounds: Vec<InSwitchBound>,
}

impl Assumptions {
    /// The bound with the topology's reducing switches, if that is lower.
    pub fn with_nvls(&self) -> Option<f64> {
        self.in_switch_bounds.iter().find(|own| own.with == Reducers::Nvls).map(|own| own.lower_bound_us)
    }
}

impl LowerBound {
    pub(crate) fn assumptions(&self) -> Assumptions {
        let mut above = self.time.0;
        let mut in_switch_bounds = self.in_switch.clone();
        in_switch_bounds.retain(|own| own.lower_bound_us < std::mem::replace(&mut above, own.lower_bound_us));
        let bound_assumes = match !self.in_switch.is_empty() && in_switch_bounds.is_empty() {
            true => "the topology's rates and latencies, whether or not its switches add and copy",
            false if self.has_nvls => {
                "the topology's rates and latencies, and that only GPUs and its reducing switches add and copy"
            }
            false => ONLY_GPUS,
        };
        Assumptions { bound_assumes, in_switch_bounds }
    }

    /// The bound where the topology's reducing switches add and copy.
    pub(crate) fn with_nvls(mut self) -> Self {
        if let Some(own) = self.in_switch.iter().find(|own| own.with == Reducers::Nvls) {
            (self.time, self.limit, self.has_nvls) = (Micros(own.lower_bound_us), own.limit.clone(), true);
        }
        self
    }

    pub(super) fn with(&self, with: Reducers) -> InSwitchBound {
        InSwitchBound { with, lower_bound_us: self.time.0, limit: self.limit.clone() }
    }
}

impl Assumptions {
    /// Labels and values, to follow those of the bound.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, String)> {
        let others = self.in_switch_bounds.iter().map(|bound| {
            let label = if bound.with == Reducers::Nvls { "bound with NVLS" } else { "bound with SHARP" };
            (label, format!("{}: {}", Micros(bound.lower_bound_us), bound.limit))
        });
        [("assuming", self.bound_assumes.to_owned())].into_iter().chain(others)
    }
}

/// A sentence to a line.
impl fmt::Display for Assumptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The bound assumes {}.", self.bound_assumes)?;
        self.in_switch_bounds.iter().try_for_each(|InSwitchBound { with, lower_bound_us, limit }| {
            write!(f, "\nWith {with}, where switches do so too, it is {}: {limit}.", Micros(*lower_bound_us))
        })
    }
}
