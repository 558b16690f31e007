//! The choice among schedules by the time that their target is predicted to take over them.

use rayon::prelude::*;

use super::driver::Search;
use super::problem::Problem;
use super::settings::Tuning;
use super::strategies::classic;
use super::target::{Target, Tuned};
use super::{Baseline, Baselines, Finding, Options, Stage};
use crate::base::{Result, Stop};
use crate::model::{CollectiveKind, Schedule, Solver};

/// A candidate by its place among the incumbents, and the target as set up for it.
type Pick<T> = Option<(usize, Tuned<T>)>;

/// The classic algorithms that may be picked in place of the search's own schedules.
pub(super) fn classic_rivals(problem: &Problem) -> Vec<Baseline> {
    let Options { baseline, solver, slack, without, .. } = problem.options;
    let is_free =
        *solver == Solver::Auto && slack.is_none() && !without.iter().any(|name| name == classic::NAME);
    let kind = problem.collective.kind;
    let is_timed = |rival: &Baseline| {
        let is_stock =
            *rival == Baseline::Ring || (*rival, kind) == (Baseline::DoubleTree, CollectiveKind::AllReduce);
        problem.settings.tuning.times_stock_algorithms || !is_stock
    };
    match baseline {
        Some(named) => vec![*named],
        None if is_free => Baseline::all(kind).iter().copied().filter(is_timed).collect(),
        None => Vec::new(),
    }
}

impl Search<'_> {
    /// The place among the incumbents of the one that runs fastest, and its target. Any of `rivals` that is
    /// faster joins them. `None` leaves the choice to the link model.
    pub fn pick_as_run<T: Target>(
        &mut self,
        target: &T,
        rivals: Vec<Baseline>,
        options: &Options,
    ) -> Option<(usize, T)> {
        self.best()?;
        self.strategy = "as-run";
        options.progress.say("choosing chunks, channels and protocol");
        let mut pick = None;
        // A named algorithm is picked as `compare` picks it, so that one name stands for one file.
        let mut ended = if options.baseline.is_some() {
            self.add_rivals(target, &rivals, options, &mut pick)
        } else {
            Ok(())
        };
        if ended.is_ok() && pick.is_none() {
            let count = if options.slack.is_some() { 1 } else { usize::MAX };
            let shortlist =
                Vec::from_iter(self.incumbents.list.iter().take(count).map(|candidate| &candidate.schedule));
            ended =
                fastest(&shortlist, target, &options.settings.tuning, &options.stop).map(|own| pick = own);
        }
        if options.baseline.is_none() {
            ended = ended.and_then(|()| self.add_rivals(target, &rivals, options, &mut pick));
        }
        ended.unwrap_or_else(|error| self.survive(error));
        pick.map(|(index, tuned)| (index, tuned.target))
    }

    fn add_rivals<T: Target>(
        &mut self,
        target: &T,
        rivals: &[Baseline],
        options: &Options,
        pick: &mut Pick<T>,
    ) -> Result<()> {
        if rivals.is_empty() {
            return Ok(());
        }
        let (topology, collective) = (self.problem.topology(), self.problem.collective);
        let baselines = Baselines::for_collective(topology, collective.kind, options)?;
        let to_beat = pick.as_ref().filter(|own| own.1.serves_size).map_or(f64::INFINITY, |own| own.1.time);
        let mut options = options.clone();
        let tuning = &mut options.settings.tuning;
        if to_beat < tuning.near_bound * self.bound.time.0 {
            tuning.max_classic_transfers = tuning.max_classic_transfers.min(tuning.near_classic_transfers);
        }
        let time =
            |&rival: &Baseline| (rival, baselines.as_run(rival, collective, target, to_beat, &options));
        for (rival, timed) in rivals.par_iter().map(time).collect::<Vec<_>>() {
            self.strategy = rival.name();
            let (schedule, tuned) = match timed {
                Err(error) if error.is_refusal() => continue,
                timed => timed?,
            };
            if pick.as_ref().is_none_or(|best| tuned.beats(&best.1)) {
                let candidate = match self.assess(schedule, Stage::Baseline) {
                    Err(error) if error.is_refusal() => continue,
                    candidate => candidate?,
                };
                let (chunks, work) = (candidate.schedule.chunks, candidate.schedule.transfers.len());
                self.record(
                    Some(chunks),
                    work,
                    Finding::Schedule { finish_us: candidate.finish, took_lead: true },
                );
                *pick = Some((self.incumbents.list.len(), tuned));
                self.incumbents.list.push(candidate);
            }
        }
        Ok(())
    }
}

/// The fastest of `shortlist`, by index. Its first is the link model's choice, which wins a tie and is
/// always timed. The others are timed from the shortest up, as far as the budget and the time go.
fn fastest<T: Target>(shortlist: &[&Schedule], target: &T, tuning: &Tuning, stop: &Stop) -> Result<Pick<T>> {
    let mut others: Vec<usize> = (1..shortlist.len()).collect();
    others.sort_by_key(|&index| shortlist[index].transfer_count());
    let mut left = tuning.budget;
    others.retain(|&index| {
        left.checked_sub(shortlist[index].transfer_count()).map(|rest| left = rest).is_some()
    });
    others.push(0);
    others.sort_unstable();
    let tune = |&index: &usize| (index, target.tune(shortlist[index], tuning, stop));
    let mut best: Pick<T> = None;
    for (index, tuned) in others.par_iter().map(tune).collect::<Vec<_>>() {
        if tuned.as_ref().is_err_and(|error| error.is_refusal() || (error.is_stop() && index > 0)) {
            continue;
        }
        if let Some(tuned) = tuned?.filter(|new| best.as_ref().is_none_or(|best| new.beats(&best.1))) {
            best = Some((index, tuned));
        }
    }
    Ok(best)
}
