//! The verdict on a log, and its causes.

use std::fmt;

use super::counted;
use super::table::{fields, table};
use crate::api::diagnose::{Cause, Diagnosis, Report, Row, Verdict};
use crate::base::{Bandwidth, Bytes, Micros};

/// A longer sweep is thinned out. The JSON has every row.
const MAX_ROWS: usize = 40;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.tests.iter().map(Diagnosis::to_string).collect::<Vec<_>>().join("\n\n"))?;
        if self.tests.len() > 1 || !self.notes.is_empty() {
            let each = self.tests.iter().map(|test| format!("{} {}", test.collective, test.verdict));
            write!(f, "\n\nIn all: {} ({}).", self.verdict, each.collect::<Vec<_>>().join(", "))?;
        }
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { collective, topology, library, .. } = self;
        let (gpus, nodes) = (counted(self.gpus as u64, "GPU"), counted(self.nodes as u64, "node"));
        writeln!(
            f,
            "{collective} on {topology} ({gpus} in {nodes}), against a prediction of stock {library}\n"
        )?;
        let header = ["size", "measured", "predicted", "ratio", "busbw", "predicted", ""];
        let some = self.rows.iter().rev().step_by(self.rows.len().div_ceil(MAX_ROWS)).rev();
        write!(f, "{}\n\nVerdict: {}", table(&header, some.map(cells), 0), self.verdict)?;
        self.reason.iter().try_for_each(|reason| write!(f, ", because {reason}"))?;
        write!(f, ".")?;
        if let Some(row) =
            self.rows.iter().find(|row| (row.size_bytes, row.ratio) == (self.size_bytes, self.slowdown))
        {
            let [measured, predicted] = [row.busbw_gb_per_s, row.predicted_busbw_gb_per_s].map(rate);
            let (size, ratio) = (Bytes(row.size_bytes), row.ratio);
            write!(
                f,
                "\nAt {size} it takes {ratio:.2} times the predicted time: {measured} of busbw against {predicted}."
            )?;
        }
        let stretch = |&[first, last]: &[u64; 2]| match first == last {
            true => format!("at {}", Bytes(first)),
            false => format!("from {} to {}", Bytes(first), Bytes(last)),
        };
        let stretches = self.slow_sizes.iter().take(MAX_ROWS).map(stretch).collect::<Vec<_>>().join(", ");
        match self.verdict {
            _ if stretches.is_empty() => {}
            Verdict::Unknown if self.causes.is_empty() => {}
            Verdict::Slow | Verdict::Unknown => write!(f, "\nIt is slow {stretches}.")?,
            _ => write!(f, "\nIt is slow only {stretches}, as noise or one poor choice of protocol can be.")?,
        }
        if !self.causes.is_empty() {
            write!(f, "\n\nCauses, the likeliest first:")?;
        }
        (1..).zip(&self.causes).try_for_each(|(place, cause)| write!(f, "\n\n{place}. {cause}"))?;
        write!(f, "{}", if self.notes.is_empty() { "" } else { "\n" })?;
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let degree = self.degree.as_ref().map(|degree| format!(" ({degree})")).unwrap_or_default();
        let remark = if self.fits { "" } else { ", so it is not the whole cause" };
        let (time, busbw) = (Micros(self.predicted_us), rate(self.predicted_busbw_gb_per_s));
        let evidence = self.evidence.iter().map(|text| ("the log shows", text.clone()));
        let rest = [
            ("would give", format!("{time}, or {busbw}{remark}")),
            ("check with", self.check.to_owned()),
            ("look for", self.look_for.to_owned()),
        ];
        write!(f, "{}{degree}\n{}", self.cause, fields(evidence.chain(rest)))
    }
}

fn rate(gb_per_s: f64) -> Bandwidth {
    Bandwidth::from_gb_per_s(gb_per_s)
}

fn cells(row: &Row) -> Vec<String> {
    let mark = match row.is_slow {
        true => "slow",
        false if row.measured_us < row.fast_under_us => "fast",
        false => "",
    };
    let [measured, predicted] = [row.measured_us, row.predicted_us].map(|time| Micros(time).to_string());
    let [busbw, expected] =
        [row.busbw_gb_per_s, row.predicted_busbw_gb_per_s].map(|rate| format!("{rate:.2} GB/s"));
    vec![
        Bytes(row.size_bytes).to_string(),
        measured,
        predicted,
        format!("{:.2}", row.ratio),
        busbw,
        expected,
        mark.to_owned(),
    ]
}
