//! An MSCCL runtime as the search sees it.

use rayon::prelude::*;

use super::{BlockAllocation, ExportOptions, LowerOptions, Program, Protocol, Runtime};
use crate::base::{Error, Result, Stop};
use crate::model::{Collective, Schedule, Topology};
use crate::synth::settings::Tuning;
use crate::synth::target::{Fit, Limits, Target};

/// A runtime skips a file unless whole elements fill each chunk, and most elements are this long.
const ELEMENT_BYTES: u64 = 4;

#[derive(Clone)]
pub(crate) struct Msccl {
    options: LowerOptions,
    gpus: usize,
    /// The protocol, if the user has chosen one.
    protocol: Option<Protocol>,
}

impl Msccl {
    pub fn new(topology: &Topology, collective: &Collective, export: &ExportOptions) -> Result<Self> {
        let options = LowerOptions::new(topology, collective, export)?;
        Ok(Self { options, gpus: collective.gpus, protocol: export.protocol })
    }

    /// Whether a call of its own size would skip the file, the predicted time, and the options for that.
    fn predict(&self, schedule: &Schedule, spread: f64, stop: &Stop) -> Result<(bool, f64, LowerOptions)> {
        let (size, mut options) = (schedule.collective.size, LowerOptions { spread, ..self.options.clone() });
        let (program, mut best) = (Program::lower_unchecked(schedule, &options)?, f64::INFINITY);
        for protocol in self.protocol.map_or_else(|| options.worthwhile_protocols(schedule), |own| vec![own])
        {
            let time = program.predict_as(protocol, &schedule.topology, size, stop)?.0;
            if time < best {
                (best, options.protocol) = (time, protocol);
            }
        }
        Ok((program.passed_over_by(&program.usual_call(size)).is_some(), best, options))
    }
}

impl Target for Msccl {
    /// With what it was lowered by.
    type Program = (Program, LowerOptions);

    fn limits(&self) -> Limits {
        Limits {
            peers: Some(((self.options.blocks - 1) / 2).max(1)),
            steps: Some(Runtime::MAX_XML_NODES - self.gpus),
            needs_power_of_two: true,
            wants_shortlist: true,
        }
    }

    fn fit(&self, schedule: &Schedule) -> Result<Fit> {
        let blocks =
            BlockAllocation::new(schedule, &self.options, self.options.runtime.max_steps_per_block())?;
        let serves_size =
            schedule.collective.size.0.is_multiple_of(ELEMENT_BYTES * blocks.chunks(schedule) as u64);
        Ok(Fit { slowdown: blocks.slowdown(), serves_size })
    }

    fn lower(&self, schedule: &Schedule) -> Result<Self::Program> {
        Ok((Program::lower_as(schedule, &self.options)?, self.options.clone()))
    }

    /// Chooses chunks, channels and protocol, where the topology states the runtime's costs.
    fn tune(&self, shortlist: &[&Schedule], tuning: &Tuning, stop: &Stop) -> Result<Option<(usize, Self)>> {
        if shortlist[0].topology.runtime.is_none() {
            return Ok(None);
        }
        let mut order: Vec<usize> = (0..shortlist.len()).collect();
        order.sort_by_key(|&index| (index > 0, shortlist[index].transfer_count()));
        let mut left = tuning.budget;
        let trials = order.into_iter().flat_map(|index| tuning.spreads.map(|spread| (index, spread)));
        let mut trials: Vec<(usize, f64)> = trials
            .filter(|&(index, _)| {
                left.checked_sub(shortlist[index].transfer_count()).map(|rest| left = rest).is_some()
            })
            .collect();
        trials.sort_by_key(|trial| trial.0);
        let predict = |&(index, spread): &(usize, f64)| {
            stop.check().and_then(|()| self.predict(shortlist[index], spread, stop))
        };
        let mut best: Option<(bool, f64, usize, LowerOptions)> = None;
        for (&(index, _), prediction) in trials.iter().zip(trials.par_iter().map(predict).collect::<Vec<_>>())
        {
            if prediction.as_ref().is_err_and(Error::is_refusal) {
                continue;
            }
            let (is_skipped, time, options) = prediction?;
            let lag = (shortlist[index].finish().0 / shortlist[0].finish().0 - 1.0).clamp(0.0, 1.0);
            let time = time * (1.0 + tuning.lag_cost * lag);
            if best
                .as_ref()
                .is_none_or(|best| (is_skipped, time) < (best.0, best.1 * (1.0 - tuning.min_gain)))
            {
                best = Some((is_skipped, time, index, options));
            }
        }
        Ok(best.map(|(.., index, options)| (index, Self { options, ..self.clone() })))
    }
}
