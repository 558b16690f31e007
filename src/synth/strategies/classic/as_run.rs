//! A classic algorithm at the chunk count that a target is predicted to run fastest.

use super::build::Scope;
use super::{Baseline, Baselines};
use crate::base::{Error, Result};
use crate::model::{Collective, Schedule};
use crate::synth::Options;
use crate::synth::target::{Goal, Target, Tuned};

impl Baselines {
    /// A refusal if it doesn't fit the target, or if its routes alone take as long as `to_beat`.
    pub fn as_run<T: Target>(
        &self,
        baseline: Baseline,
        collective: &Collective,
        target: &T,
        to_beat: f64,
        options: &Options,
    ) -> Result<(Schedule, Tuned<T>)> {
        let time = |variant| self.variant_as_run((baseline, variant), collective, target, to_beat, options);
        let mut best = time(0);
        for variant in 1..self.variants(baseline, collective, target.limits()) {
            best = match (best, time(variant)) {
                (Err(error), _) | (_, Err(error)) if !error.is_refusal() => Err(error),
                (Ok(best), Ok(other)) if other.1.beats(&best.1) => Ok(other),
                (best, other) => best.or_else(|refusal| other.map_err(|_| refusal)),
            };
        }
        best
    }

    fn variant_as_run<T: Target>(
        &self,
        (baseline, variant): (Baseline, usize),
        collective: &Collective,
        target: &T,
        to_beat: f64,
        options: &Options,
    ) -> Result<(Schedule, Tuned<T>)> {
        let (limits, tuning) = (target.limits(), &options.settings.tuning);
        // Each transfer is a step at both of its ends.
        let room = limits.steps.map_or(usize::MAX, |steps| steps * collective.gpus / 2);
        let max_transfers = tuning.max_classic_transfers.min(room);
        let scope =
            Scope { chunks: options.total_chunks(collective), max_transfers, to_beat, limits, variant };
        let (mut best, mut refusal) = (None::<(Schedule, Tuned<T>)>, None);
        let mut last = (0, f64::INFINITY);
        let swept = self.sweep(baseline, collective, scope, options, |schedule| {
            // Finer chunks would not divide the size either.
            if best.as_ref().is_some_and(|best| best.1.serves_size)
                && target.fit(&schedule).is_ok_and(|fit| !fit.serves_size)
            {
                return Ok(false);
            }
            let tuned = match target.tune(&schedule, tuning, &options.stop) {
                Ok(Some(tuned)) => tuned,
                Err(error) if !error.is_refusal() => return Err(error),
                refused => {
                    refusal = refusal.take().or(refused.err());
                    return Ok(false);
                }
            };
            // A runtime pipelines by itself, so finer chunks soon stop gaining.
            let (chunks, time) = std::mem::replace(&mut last, (schedule.chunks, tuned.time));
            let has_gained = schedule.chunks != 2 * chunks || tuned.time < time * (1.0 - tuning.min_gain);
            if best.as_ref().is_none_or(|best| tuned.beats(&best.1)) {
                best = Some((schedule, tuned));
            }
            Ok(has_gained)
        });
        let (schedule, mut tuned) = match swept {
            Err(error) if !error.is_refusal() => Err(error),
            swept => best.ok_or_else(|| {
                refusal.or(swept.err()).unwrap_or_else(|| Error::unmet("the target predicts no time"))
            }),
        }?;
        if tuned.time <= to_beat * tuning.lag {
            tuned = tuned.refined(&schedule, Goal::Fastest, options)?;
        }
        Ok((schedule, tuned))
    }
}
