//! Under a fault: the healthy network's schedule, timed on what is left of the links.

use super::Strategy;
use crate::base::{Error, Result};
use crate::check;
use crate::model::{Schedule, Solver, Topology, bytes_by_link};
use crate::synth::driver::Search;
use crate::synth::target::{LinkModel, Unlowered};
use crate::synth::{self, Objective, Options, Stage, retime};

/// Timing a schedule on another network lists every transfer.
const MAX_TRANSFERS: u64 = 4_000_000;

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct FaultCost {
    pub healthy_finish_us: f64,
    /// The healthy network's schedule on the faulty network, if it can run there.
    pub kept_finish_us: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kept_fails_because: Option<String>,
}

impl FaultCost {
    fn new(old: &Schedule, kept_finish: &Result<f64>) -> Self {
        Self {
            healthy_finish_us: old.finish().0,
            kept_finish_us: kept_finish.as_ref().ok().copied(),
            kept_fails_because: kept_finish.as_ref().err().map(Error::to_string),
        }
    }
}

/// The finish of `old` on the same links of `faulty`, if it is later by as much as the busiest link is.
fn stretched(old: &Schedule, faulty: &Topology) -> Result<f64> {
    let (names, mut before, mut after) = (faulty.device_names(), 0.0_f64, 0.0_f64);
    for (link, bytes) in old.topology.links().iter().zip(bytes_by_link(old)?).filter(|used| used.1 > 0.0) {
        let [from, to] = [link.from, link.to].map(|end| old.topology.device_name(end));
        let ends = names.get(&from).zip(names.get(&to));
        let left = ends.and_then(|(from, to)| faulty.link_between(from, to));
        let left = left.ok_or_else(|| Error::unmet(format!("it needs {from} -> {to}, which is down")))?;
        (before, after) =
            (before.max(bytes / link.bandwidth.0), after.max(bytes / faulty.link(left).bandwidth.0));
    }
    Ok(old.finish().0 + (after - before).max(0.0))
}

pub(super) const NAME: &str = "healthy";

pub(super) struct Healthy;

impl Strategy for Healthy {
    fn name(&self) -> &'static str {
        NAME
    }

    fn lists_transfers(&self) -> bool {
        false
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        search.problem.healthy.is_none().then_some("the network has no fault")
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let (problem, options) = (search.problem, search.problem.options);
        let Some(healthy) = problem.healthy else { return Ok(()) };
        options.progress.say("synthesizing for the healthy network");
        let has_lost_gpus = healthy.gpus() != problem.collective.gpus;
        let target = Unlowered(if has_lost_gpus { &LinkModel } else { search.target });
        let quiet =
            Options { objective: Objective::Link, progress: options.progress.quiet(), ..options.clone() };
        let old = synth::search(healthy, None, &problem.collective.among(healthy.gpus())?, &target, &quiet)?
            .schedule;
        let most =
            if search.best().is_some() && super::skip_listing(search).is_some() { 0 } else { MAX_TRANSFERS };
        // Tables cost little to find, so timing a long list would be most of the work.
        let is_composed = search.best().is_some_and(|best| best.strategy == super::compose::NAME);
        let most = if is_composed { most.min(problem.settings.budget.large as u64) } else { most };
        let kept = match old.transfer_count() {
            _ if has_lost_gpus => Err(Error::unmet("it needs the GPUs that have failed")),
            count if count > most || !old.is_listed() => {
                let kept = stretched(&old, problem.topology());
                search.faults = Some(FaultCost::new(&old, &kept));
                search.note_skipped(
                    self.name(),
                    "it is too large to time again, so its busiest link gives its time",
                );
                return problem.stop.check();
            }
            _ => retime::on_network(&old, problem.topology(), options),
        };
        let finish = kept.as_ref().map(|kept| kept.finish().0).map_err(Error::clone);
        search.faults = Some(FaultCost::new(&old, &finish));
        match kept {
            _ if options.solver != Solver::Auto || options.baseline.is_some() => {
                search.note_skipped(self.name(), "another method was named")
            }
            Ok(kept) if search.could_lead(&kept) && check::schedule(&kept).is_err() => {
                search.note_skipped(self.name(), "its sums hold only with the times that it had");
            }
            Ok(kept) => drop(search.offer_rival(self.name(), kept, Stage::Healthy)?),
            Err(error) if !error.is_refusal() => return Err(error),
            Err(error) => search.note_skipped(self.name(), error),
        }
        problem.stop.check()
    }
}
