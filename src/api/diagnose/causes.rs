//! The faults that would give a slow run's times, the likeliest first.

use serde::Serialize;
use strum::VariantArray;

use super::faults::{Clue, Fault};
use super::hypotheses::Hypothesis;
use super::sweep::{Row, Sweep};
use crate::base::Result;

const MAX_CAUSES: usize = 5;
/// The rows of a stretch that stand for it.
const MAX_ROWS: usize = 5;
/// How far off a fault's time may be and still fit, as the logarithm of a factor: at large sizes, and at small.
const LARGE_TOLERANCE: f64 = 0.2;
const SMALL_TOLERANCE: f64 = 0.6;

#[derive(Clone, Serialize)]
pub(crate) struct Cause {
    pub name: Fault,
    pub cause: &'static str,
    /// How bad it would have to be.
    pub degree: Option<String>,
    /// What in the log shows it.
    pub evidence: Option<String>,
    /// Whether it gives the measured times by itself.
    pub fits: bool,
    /// With the fault, at the table's `size_bytes`.
    pub predicted_us: f64,
    pub predicted_busbw_gb_per_s: f64,
    /// A command, and what it shows if this is the cause.
    pub check: &'static str,
    pub look_for: &'static str,
}

/// The order of the causes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// Shown in the log, and the greater part of the slowdown. First those whose degree it shows too.
    ShownExactly,
    Shown,
    Fits,
    ShownButMild,
}

/// How a hypothesis meets the table.
struct Fit<'a> {
    hypothesis: &'a Hypothesis,
    /// The logarithm of measured over predicted time, at the sizes that decide.
    error: f64,
    is_close: bool,
    log_odds: f64,
}

pub(super) fn ranked(sweep: &Sweep) -> Result<Vec<Cause>> {
    let (deciding, typical, mut ranked) = (sweep.deciding(), sweep.typical(), Vec::new());
    for &fault in Fault::VARIANTS {
        let evidence = match fault.clue(sweep) {
            Clue::Shown(text) => Some(text),
            Clue::Silent => None,
            Clue::RuledOut => continue,
        };
        let hypotheses = fault.hypotheses(sweep);
        let fits = hypotheses.iter().map(|own| Fit::new(sweep, own, deciding)).collect::<Result<Vec<_>>>()?;
        let Some(best) = fits.iter().max_by(|a, b| a.log_odds.total_cmp(&b.log_odds)) else { continue };
        let explains_half = best.error < typical.ratio.ln() / 2.0;
        let is_fit = explains_half && best.is_close;
        let standing = match (evidence.is_some(), explains_half) {
            (true, true) if fits.iter().filter(|fit| fit.hypothesis.algorithm.is_none()).count() == 1 => {
                Standing::ShownExactly
            }
            (true, true) => Standing::Shown,
            (true, false) => Standing::ShownButMild,
            _ if is_fit => Standing::Fits,
            _ => continue,
        };
        // Summed over its degrees, so that a fault that gives just this figure comes before one that gives any.
        let odds: f64 = fits.iter().map(|fit| fit.log_odds.exp()).sum();
        let predicted_us = time(sweep, best.hypothesis, &typical)?;
        let [check, look_for] = fault.check(sweep.forecast.library);
        let cause = Cause {
            name: fault,
            cause: fault.title(),
            degree: best.hypothesis.degree.clone(),
            evidence,
            fits: is_fit,
            predicted_us,
            predicted_busbw_gb_per_s: typical.busbw_gb_per_s * typical.measured_us / predicted_us,
            check,
            look_for,
        };
        ranked.push((standing, odds, cause));
    }
    ranked.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    let mut causes: Vec<Cause> = ranked.into_iter().map(|entry| entry.2).collect();
    // Nothing is left to guess once the log shows a fault that fits.
    let is_settled = causes.iter().any(|cause| cause.fits && cause.evidence.is_some());
    causes.retain(|cause| !is_settled || cause.evidence.is_some());
    causes.truncate(MAX_CAUSES);
    Ok(causes)
}

impl<'a> Fit<'a> {
    /// Latency tells apart faults that leave the same bandwidth, so both ends count beside the sizes that decide.
    fn new(sweep: &Sweep, hypothesis: &'a Hypothesis, deciding: &[Row]) -> Result<Self> {
        let (error, tolerances) = miss(sweep, hypothesis, deciding)?;
        // The tolerance is two standard deviations.
        let log_odds = hypothesis.weight.ln() - 2.0 * tolerances.powi(2);
        let mut fit = Self { hypothesis, error, is_close: tolerances.abs() <= 1.0, log_odds };
        for end in [sweep.smallest(), sweep.largest()] {
            let (_, tolerances) = miss(sweep, hypothesis, end)?;
            // Heavy tails, since much that no fault covers can slow one end. Nothing makes it far faster.
            fit.log_odds -= tolerances.powi(2).ln_1p();
            fit.is_close &= tolerances > -2.0;
        }
        Ok(fit)
    }
}

/// In microseconds.
fn time(sweep: &Sweep, hypothesis: &Hypothesis, row: &Row) -> Result<f64> {
    Ok((sweep.time(&hypothesis.cluster, hypothesis.algorithm, row.size_bytes)?.time + hypothesis.delay).0)
}

/// The median logarithm of measured over predicted time, and that in tolerances. Zero for no rows.
fn miss(sweep: &Sweep, hypothesis: &Hypothesis, rows: &[Row]) -> Result<(f64, f64)> {
    let miss = |row: &Row| {
        let error = (row.measured_us / time(sweep, hypothesis, row)?).ln();
        Ok((error, error / if row.is_large { LARGE_TOLERANCE } else { SMALL_TOLERANCE }))
    };
    let some = rows.iter().step_by(rows.len().div_ceil(MAX_ROWS).max(1));
    let mut misses = some.map(miss).collect::<Result<Vec<_>>>()?;
    misses.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(misses.get(misses.len() / 2).copied().unwrap_or_default())
}
