//! The choice among schedules by the time that their target is predicted to take over them.

use ordered_float::OrderedFloat;
use rayon::prelude::*;

use super::driver::Search;
use super::problem::Problem;
use super::strategies::classic;
use super::target::{Fit, Goal, Target, Tuned};
use super::{Baseline, Baselines, Finding, Options, Stage};
use crate::base::Result;
use crate::model::{CollectiveKind, Schedule, Solver};

/// A candidate by its place among the incumbents, and the target as set up for it.
type Contender<T> = (usize, Tuned<T>);

/// The classic algorithms that may be picked in place of the search's own schedules.
pub(super) fn classic_rivals(problem: &Problem) -> Vec<Baseline> {
    let Options { baseline, solver, slack, without, .. } = problem.options;
    let is_free =
        *solver == Solver::Auto && slack.is_none() && !without.iter().any(|name| name == classic::NAME);
    let kind = problem.collective.kind;
    let is_timed = |rival: &Baseline| {
        let is_stock =
            *rival == Baseline::Ring || (*rival, kind) == (Baseline::DoubleTree, CollectiveKind::AllReduce);
        problem.settings.tuning.times_stock_algorithms || !is_stock || !problem.has_symmetry()
    };
    match baseline {
        Some(named) => vec![*named],
        None if is_free => Baseline::all(kind).iter().copied().filter(is_timed).collect(),
        None => Vec::new(),
    }
}

impl Search<'_> {
    /// The place among the incumbents of the one that runs best, and its target. Any of `rivals` that may
    /// be it joins them. `None` leaves the choice to the link model.
    pub fn pick_as_run<T: Target>(
        &mut self,
        target: &T,
        rivals: Vec<Baseline>,
        options: &Options,
    ) -> Option<(usize, T)> {
        self.strategy = "as-run";
        options.progress.say("choosing chunks, channels and protocol");
        let mut field = Vec::new();
        // A named algorithm is picked as `compare` picks it, so that one name stands for one file.
        let mut ended = if options.baseline.is_some() {
            self.add_rivals(target, &rivals, options, &mut field)
        } else {
            Ok(())
        };
        if ended.is_ok() && field.is_empty() && self.best().is_some() {
            let count = if options.slack.is_some() { 1 } else { usize::MAX };
            let shortlist =
                Vec::from_iter(self.incumbents.list.iter().take(count).map(|candidate| &candidate.schedule));
            ended = contenders(&shortlist, target, options).map(|own| field = own);
        }
        if options.baseline.is_none() {
            ended = ended.and_then(|()| self.add_rivals(target, &rivals, options, &mut field));
        }
        let pick = self.leanest(field, target, options);
        let pick = pick.unwrap_or_else(|error| {
            ended = Err(error);
            None
        });
        ended.unwrap_or_else(|error| self.survive(error));
        pick.map(|(index, tuned)| (index, tuned.target))
    }

    /// The fastest of `field` or, without a budget of blocks, the one that comes close to it on the fewest.
    fn leanest<T: Target>(
        &self,
        mut field: Vec<Contender<T>>,
        target: &T,
        options: &Options,
    ) -> Result<Option<Contender<T>>> {
        let Some(best) = fastest(&field) else { return Ok(None) };
        if target.limits().has_block_budget {
            return Ok(Some(field.swap_remove(best)));
        }
        let Tuned { time, serves_size, .. } = field[best].1;
        let limit = time * (1.0 + options.settings.tuning.block_saving);
        field.retain(|(_, own)| own.serves_size == serves_size && own.time <= limit);
        let list = &self.incumbents.list;
        let economize = |(index, tuned): Contender<T>| {
            Ok((index, tuned.refined(&list[index].schedule, Goal::LeanestWithin(limit), options)?))
        };
        let lean = field.into_par_iter().map(economize).collect::<Result<Vec<_>>>()?;
        Ok(lean.into_iter().min_by_key(|(_, own)| (own.thread_blocks, OrderedFloat(own.time))))
    }

    fn add_rivals<T: Target>(
        &mut self,
        target: &T,
        rivals: &[Baseline],
        options: &Options,
        field: &mut Vec<Contender<T>>,
    ) -> Result<()> {
        if rivals.is_empty() {
            return Ok(());
        }
        let (topology, collective) = (self.problem.topology(), self.problem.collective);
        let baselines = match Baselines::for_collective(topology, collective.kind, options) {
            Err(error) if error.is_refusal() => return Ok(()),
            baselines => baselines?,
        };
        let mut options = options.clone();
        let tuning = &mut options.settings.tuning;
        let saving = tuning.block_saving;
        let to_beat = |field: &[Contender<T>]| {
            fastest(field).map_or(f64::INFINITY, |best| field[best].1.cost() * (1.0 + saving))
        };
        let own = to_beat(field);
        if own < tuning.near_bound * self.bound.time.0 {
            tuning.max_classic_transfers = tuning.max_classic_transfers.min(tuning.near_classic_transfers);
        }
        let time = |&rival: &Baseline| (rival, baselines.as_run(rival, collective, target, own, &options));
        for (rival, timed) in rivals.par_iter().map(time).collect::<Vec<_>>() {
            self.strategy = rival.name();
            let (schedule, tuned) = match timed {
                Err(error) if error.is_refusal() => continue,
                timed => timed?,
            };
            if tuned.cost() <= to_beat(field) {
                let took_lead = fastest(field).is_none_or(|best| tuned.beats(&field[best].1));
                let fit = Fit { slowdown: 1.0, serves_size: tuned.serves_size };
                let candidate = self.candidate(fit, schedule, Stage::Baseline);
                let (chunks, work) = (candidate.schedule.chunks, candidate.schedule.transfers.len());
                self.record(Some(chunks), work, Finding::Schedule { finish_us: candidate.finish, took_lead });
                field.push((self.incumbents.list.len(), tuned));
                self.incumbents.list.push(candidate);
            }
        }
        Ok(())
    }
}

/// By its place in `field`. The first wins a tie.
fn fastest<T>(field: &[Contender<T>]) -> Option<usize> {
    (0..field.len()).reduce(|best, own| if field[own].1.beats(&field[best].1) { own } else { best })
}

/// The fastest few of `shortlist`, refined. Its first is the link model's choice, which wins a tie and is
/// always timed. The others are timed from the shortest up, as far as the budget and the time go.
fn contenders<T: Target>(
    shortlist: &[&Schedule],
    target: &T,
    options: &Options,
) -> Result<Vec<Contender<T>>> {
    let (tuning, mut others) = (&options.settings.tuning, Vec::from_iter(1..shortlist.len()));
    others.sort_by_key(|&index| shortlist[index].transfer_count());
    let mut left = tuning.budget;
    others.retain(|&index| {
        left.checked_sub(shortlist[index].transfer_count()).map(|rest| left = rest).is_some()
    });
    others.push(0);
    others.sort_unstable();
    let tune = |&index: &usize| (index, target.tune(shortlist[index], tuning, &options.stop));
    let mut timed = Vec::new();
    for (index, tuned) in others.par_iter().map(tune).collect::<Vec<_>>() {
        if !tuned.as_ref().is_err_and(|error| error.is_refusal() || (error.is_stop() && index > 0)) {
            timed.extend(tuned?.map(|tuned| (index, tuned)));
        }
    }
    let mut few: Vec<Contender<T>> = Vec::new();
    while let Some(next) = fastest(&timed).filter(|_| few.len() < tuning.refined) {
        few.push(timed.remove(next));
    }
    let limit = few.first().map_or(0.0, |first| first.1.time * tuning.lag);
    few.retain(|(_, own)| own.time <= limit);
    let refine =
        |(index, own): Contender<T>| Ok((index, own.refined(shortlist[index], Goal::Fastest, options)?));
    few.into_par_iter().map(refine).collect()
}
