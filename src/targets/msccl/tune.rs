//! Choosing chunks, channels and protocol by the predicted time of the XML.

use rayon::prelude::*;

use super::{LowerOptions, Program};
use crate::synth::incumbents::Entry;
use crate::synth::problem::Problem;

/// Transfers that are lowered and replayed, over all candidates.
const BUDGET: u64 = 250_000;
/// The predictions are rough, so a candidate has to gain this much to displace one before it.
const LEAST_GAIN: f64 = 0.03;
/// And this much more if it takes twice as long in the link model.
const LAG_COST: f64 = 0.05;
const SPREADS: [f64; 3] = [1.0, 2.0, 4.0];

/// The index of the entry to export, and how. The first is the link model's choice.
pub(crate) fn choose(
    entries: &[Entry],
    header: &LowerOptions,
    problem: &Problem,
) -> Option<(usize, LowerOptions)> {
    let fixed = problem.options.export.as_ref().and_then(|export| export.protocol);
    let (stop, budget) = (&problem.stop, if problem.options.is_brief { BUDGET / 4 } else { BUDGET });
    let mut order: Vec<usize> = (0..entries.len()).collect();
    order.sort_by_key(|&index| (index > 0, entries[index].schedule.transfer_count()));
    let mut spent = 0;
    let trials =
        order.into_iter().flat_map(|index| SPREADS.map(|spread| (index, spread))).filter(|&(index, _)| {
            let cost = entries[index].schedule.transfer_count();
            let is_affordable = spent + cost <= budget;
            spent += if is_affordable { cost } else { 0 };
            is_affordable
        });
    let mut trials: Vec<(usize, f64)> = trials.collect();
    trials.sort_by_key(|trial| trial.0);
    let predict = |&(index, spread): &(usize, f64)| {
        let schedule = &entries[index].schedule;
        let protocols =
            fixed.map_or_else(|| header.worthwhile_protocols(schedule), |protocol| vec![protocol]);
        let header = LowerOptions { spread, ..header.clone() };
        let program = Program::lower_unchecked(schedule, &header).ok().filter(|_| !stop.is_due())?;
        let is_skipped = program.passed_over_by(&program.usual_call(schedule.collective.size)).is_some();
        let times = protocols.into_iter().filter_map(|protocol| {
            Some((
                program.predict_as(protocol, &schedule.topology, schedule.collective.size).ok()?.0,
                protocol,
            ))
        });
        let (time, protocol) = times.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let lag = (entries[index].finish / entries[0].finish - 1.0).clamp(0.0, 1.0);
        Some((is_skipped, time * (1.0 + LAG_COST * lag), index, LowerOptions { protocol, ..header }))
    };
    let predictions: Vec<_> = trials.par_iter().filter_map(predict).collect();
    let best = predictions.into_iter().reduce(|best, next| {
        if (next.0, next.1) < (best.0, best.1 * (1.0 - LEAST_GAIN)) { next } else { best }
    });
    best.map(|(_, _, index, header)| (index, header))
}
