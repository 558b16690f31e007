//! The algorithms to which `NCCL_ALGO` held a measured run.

use std::fmt;

use strum::VariantArray;

use super::measured::Measured;
use crate::base::{Bytes, Result};
use crate::model::Collective;
use crate::predict::{Estimate, Figures};
use crate::targets::nccl::{Algorithm, Call, Cluster, Forecast};

/// Empty where the library has its own choice.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Forced(pub Vec<Algorithm>);

impl Forced {
    /// `flag`, or else those of the library's algorithms for the table's collective that its log allows.
    pub fn new(flag: Option<Algorithm>, table: &Measured, forecast: &Forecast) -> Self {
        let Some(list) = table.job.algorithms(table.collective).filter(|_| flag.is_none()) else {
            return Self(Vec::from_iter(flag));
        };
        let is_listed = |algorithm: &Algorithm| {
            list.trim_start_matches('^').split(',').any(|name| name.parse().ok() == Some(*algorithm))
        };
        let call = Collective::new(table.collective, table.topology.gpus(), Bytes(1 << 30));
        let is_offered =
            |own: &Algorithm| call.as_ref().is_ok_and(|call| forecast.call(call, Some(*own)).is_ok());
        let offered = Algorithm::VARIANTS.iter().copied().filter(is_offered);
        let (allowed, barred): (Vec<_>, Vec<_>) =
            offered.partition(|own| is_listed(own) != list.starts_with('^'));
        Self(if barred.is_empty() { Vec::new() } else { allowed })
    }

    pub fn is_any(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn allows(&self, algorithm: Algorithm) -> bool {
        !self.is_any() || self.0.contains(&algorithm)
    }

    /// Of the one that the library's own model would choose, or else of the quickest.
    pub fn time(&self, forecast: &Forecast, cluster: &Cluster, collective: &Collective) -> Result<Estimate> {
        let call = |only| forecast.call_on(cluster, Figures::fitted(), collective, only);
        let rating = |call: &Call| call.choice.map_or(call.time.time, |choice| choice.time).0;
        let calls = self.0.iter().filter_map(|&own| call(Some(own)).ok());
        let chosen = calls.min_by(|a, b| rating(a).total_cmp(&rating(b)));
        Ok(chosen.map_or_else(|| call(self.0.first().copied()), Ok)?.time)
    }
}

impl fmt::Display for Forced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(Algorithm::to_string)).join(" or "))
    }
}
