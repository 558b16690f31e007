//! Several collectives on one network at once.
//!
//! Their pieces are routed at shared prices and list-scheduled together, higher priorities first. The
//! schedules that each would have alone are candidates too, so the joint result is never behind those.

mod merged;
mod order;
mod parts;

use std::sync::Arc;

use rayon::prelude::*;

use super::target::{Target, Tuned};
use super::timing::task_graph::Timing;
use super::{Objective, Options};
use crate::base::{Error, Micros, Result, Status};
use crate::check;
use crate::model::{Collective, Job, Quotient, Schedule, Topology};
use merged::{Merged, Variant};
use order::Order;
use parts::Part;

pub(crate) struct Joint<Program> {
    /// By job.
    pub outcomes: Vec<Outcome<Program>>,
    /// Why some of the work was left undone, if it was.
    pub cut_short: Option<Status>,
}

/// What becomes of one collective. Times are in microseconds.
pub(crate) struct Outcome<Program> {
    /// On the network of its own ranks, checked alone and together with the others.
    pub schedule: Schedule,
    pub program: Program,
    pub bound: f64,
    /// With the network to itself.
    pub alone: f64,
    /// When the collectives run one after another, by priority.
    pub in_turn: f64,
    /// When each keeps the schedule that it would have alone, and all start together.
    pub unaware: f64,
}

/// A way to run all the jobs.
enum Plan {
    Together(Merged, Timing),
    /// Each with the schedule that it would have alone, once the one before has ended.
    InTurn,
}

/// `target_of` is given each collective with the network of its own ranks.
pub(crate) fn schedule<T: Target>(
    topology: &Topology,
    jobs: &[Job],
    target_of: impl Fn(&Topology, &Collective) -> Result<T>,
    options: &Options,
) -> Result<Joint<T::Program>> {
    let whole = Quotient::trivial(&Arc::new(topology.clone()));
    let (parts, targets): (Vec<_>, Vec<_>) =
        parts::of_jobs(&whole, jobs, &target_of, options)?.into_iter().unzip();
    options.progress.say("scheduling the collectives together");
    let (order, ports, needed) = (Order::new(jobs), whole.capacities.len(), options.with_grace());
    let (own, priority) = Merged::as_alone(&parts, ports, &needed)?;
    let unaware = own.scheduler(&needed.stop).first_pass(&priority)?;
    let unaware_ends = own.ends(&unaware);
    let mut cut = parts.iter().find_map(|part| part.cut);
    let mut unless_stopped = |error: Error| {
        cut = options.stop.reason();
        if error.is_stop() { Ok(()) } else { Err(error) }
    };
    let lengths = Vec::from_iter(parts.iter().map(|part| part.schedule.finish().0));
    let (queued, loads) = (order.in_turn(&lengths), parts::loads(&parts, jobs, options));
    // No other routes can gain on jobs that keep the network full.
    let is_full = |ends: &[f64]| order.keeps_up(ends, &loads, options.settings.workload.full_gap);
    let variants = if is_full(&queued) { Vec::new() } else { Variant::affordable(&parts, options) };
    let route = |variant: &Variant| {
        let merged = Merged::routed_together(&parts, ports, options, *variant)?;
        merged.time(&order, None, options).map(|timing| (merged, timing))
    };
    let (timing, routed) = rayon::join(
        || own.time(&order, Some((&priority, &unaware)), options),
        || variants.par_iter().map(route).collect::<Vec<_>>(),
    );
    let timing = timing.or_else(|error| unless_stopped(error).map(|()| unaware))?;
    let mut plans = vec![Plan::Together(own, timing)];
    for routed in routed {
        routed
            .map(|(merged, timing)| plans.push(Plan::Together(merged, timing)))
            .or_else(&mut unless_stopped)?;
    }
    plans.push(Plan::InTurn);
    plans.sort_by_cached_key(|plan| match plan {
        Plan::Together(merged, timing) => order.merit(&merged.ends(timing)),
        Plan::InTurn => order.merit(&queued),
    });
    let mut lowered = Err(Error::unmet("there is no joint schedule"));
    for plan in plans {
        let schedules = match plan {
            Plan::Together(merged, timing) => merged.schedules(&parts, &timing),
            Plan::InTurn => {
                let starts = queued.iter().zip(&lengths).map(|(end, length)| Micros(end - length));
                parts.iter().zip(starts).map(|(part, start)| part.starting_at(start)).collect()
            }
        };
        let each =
            schedules.into_par_iter().zip(&targets).map(|(own, target)| lower(own, &**target, options));
        lowered = each.collect::<Vec<_>>().into_iter().collect::<Result<Vec<_>>>();
        if !lowered.as_ref().is_err_and(Error::is_refusal) {
            break;
        }
    }
    let schedules = lowered.map_err(|error| error.at("no joint schedule fits the runtime"))?;
    let together = schedules.iter().zip(&parts).map(|((schedule, _), part)| (schedule, &part.links[..]));
    check::together(topology, together).map_err(Error::bug)?;
    let in_turn = order.in_turn(&Vec::from_iter(parts.iter().map(|part| part.alone)));
    let outcomes = schedules.into_iter().enumerate().map(|(index, (schedule, program))| {
        let Part { bound, alone, .. } = *parts[index];
        Outcome { schedule, program, bound, alone, in_turn: in_turn[index], unaware: unaware_ends[index] }
    });
    Ok(Joint { outcomes: outcomes.collect(), cut_short: cut })
}

/// The checked schedule, with its program.
fn lower<T: Target>(schedule: Schedule, target: &T, options: &Options) -> Result<(Schedule, T::Program)> {
    check::schedule(&schedule).map_err(Error::bug)?;
    options.buffer_limit.map_or(Ok(()), |limit| check::buffer_limit(&schedule, limit)).map_err(Error::bug)?;
    let tune = || Tuned::settle(target, &schedule, options);
    let tuned = match (options.objective == Objective::Run).then(tune).transpose() {
        Err(error) if error.is_stop() => None,
        tuned => tuned?.flatten(),
    };
    let program = tuned.as_ref().map_or(target, |tuned| &tuned.target).lower(&schedule)?;
    Ok((schedule, program))
}
