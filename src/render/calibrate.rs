//! Links fitted to a benchmark's log, and predictions held against one.

use std::fmt;

use super::table::table;
use crate::api::calibrate::{Adjustment, Calibration, Fit, Validations};
use crate::base::{Bandwidth, Bytes, Micros};

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.fits.iter().map(Fit::to_string).collect::<Vec<_>>().join("\n"))?;
        let Some(Adjustment {
            class,
            between: [a, b],
            scale,
            link_latency_us,
            fit,
            link_gb_per_s,
            wire_gb_per_s,
            ..
        }) = &self.adjustment
        else {
            return Ok(());
        };
        let bandwidth = match fit {
            Some(_) => format!("have {:.1}% of their stated bandwidth", 100.0 * scale),
            None => "keep their stated bandwidth".to_owned(),
        };
        write!(f, "\n\nThe {class} links, as between gpu{a} and gpu{b}, {bandwidth}")?;
        link_latency_us.iter().try_for_each(|&time| write!(f, " and {} of latency each", Micros(time)))?;
        write!(f, ".")?;
        let [rate, wire] = [link_gb_per_s, wire_gb_per_s].map(|&rate| Bandwidth::from_gb_per_s(rate));
        let mut source = fit.iter().map(|&index| &self.fits[index].test);
        source.try_for_each(|test| write!(f, "\nThat is {rate} on a wire of {wire}, by {test}."))
    }
}

impl fmt::Display for Fit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.test)?;
        if let Some(collective) = self.collective.as_ref().filter(|_| self.test == "nccl-tests") {
            write!(f, " ({collective})")?;
        }
        let groups = self.groups.filter(|&groups| groups > 1);
        match (groups, self.ranks.filter(|_| self.is_collective)) {
            (Some(groups), Some(ranks)) => write!(f, " on each of {groups} groups of {ranks} ranks")?,
            (Some(pairs), None) => write!(f, " on each of {pairs} pairs")?,
            (None, Some(ranks)) => write!(f, " on {ranks} ranks")?,
            (None, None) => {}
        }
        write!(f, ", {} rows", self.rows)?;
        match self.bandwidth_gb_per_s.map(Bandwidth::from_gb_per_s) {
            Some(rate) if self.is_collective => write!(f, "\n  bus bandwidth  {rate}")?,
            Some(rate) => write!(f, "\n  bandwidth      {rate}")?,
            None => write!(f, "\n  bandwidth      not measured: the messages are too small")?,
        }
        let cause = if self.is_collective { "includes the launch" } else { "overlaps the next message" };
        let caveat = format!("which {cause} and so is no link's latency; osu_latency measures that");
        match self.latency_us {
            Some(latency) => write!(f, "\n  latency        {}", Micros(latency))?,
            None => write!(f, "\n  fixed cost     {}, {caveat}", Micros(self.fixed_cost_us))?,
        }
        let (mean, largest) = (100.0 * self.mean_error, 100.0 * self.largest_error);
        let at = Bytes(self.largest_error_at_bytes);
        write!(f, "\n  fit's error    {mean:.1}% on average, and {largest:.1}% at {at}")
    }
}

impl fmt::Display for Validations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |error: f64| format!("{:+.1}%", 100.0 * error);
        for (index, validation) in self.0.iter().enumerate() {
            let rows = validation.rows.iter().map(|row| {
                let times = [row.measured_us, row.predicted_us, row.low_us, row.high_us]
                    .map(|time| Micros(time).to_string());
                [&[Bytes(row.size_bytes).to_string()][..], &times, &[percent(row.error)]].concat()
            });
            let rows = table(&["size", "measured", "predicted", "low", "high", "error"], rows, 0);
            let gap = if index > 0 { "\n\n" } else { "" };
            write!(f, "{gap}{} against {}\n{rows}", validation.test, validation.algorithm)?;
            if let Some(error) = validation.worst_large {
                write!(f, "\nThe worst error from 16 MiB up is {}.", percent(error))?;
            }
            validation.skipped.iter().try_for_each(|reason| write!(f, "\nLeft out {reason}."))?;
            validation.notes.iter().try_for_each(|note| write!(f, "\n{note}"))?;
        }
        Ok(())
    }
}
