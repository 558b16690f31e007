//! Under a fault: the healthy network's schedule, timed on what is left of the links.

use super::Strategy;
use crate::base::{Error, Result};
use crate::check;
use crate::model::Solver;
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

pub(super) struct Healthy;

impl Strategy for Healthy {
    fn name(&self) -> &'static str {
        "healthy"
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
        let kept = match old.transfer_count() {
            _ if has_lost_gpus => Err(Error::unmet("it needs the GPUs that have failed")),
            count if count > MAX_TRANSFERS => {
                Err(Error::unmet(format!("its {count} transfers are too many to time again")))
            }
            _ => retime::on_network(&old, problem.topology(), options),
        };
        search.faults = Some(FaultCost {
            healthy_finish_us: old.finish().0,
            kept_finish_us: kept.as_ref().ok().map(|kept| kept.finish().0),
            kept_fails_because: kept.as_ref().err().map(Error::to_string),
        });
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
