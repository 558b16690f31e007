//! Runs a list of strategies, ranks what they propose, and keeps the trace.
//!
//! Batches never depend on the number of cores, so the same input gives the same schedule everywhere.

use rayon::prelude::*;

use super::as_run::classic_rivals;
use super::incumbents::{Candidate, Incumbents};
use super::network::overlay::PeerLimit;
use super::problem::Problem;
use super::routing::{RouterConfig, Routing};
use super::strategies::{self, Strategy, sweep};
use super::target::{Exact, Fit, Target};
use super::trace::{Event, Finding, Trace};
use super::{FaultCost, Options, Outcome, Stage, TradePoint};
use crate::base::{Error, Micros, Result, Status, Stop};
use crate::bound::LowerBound;
use crate::check;
use crate::model::Schedule;

/// A finish this close to the bound is at it.
const ROUNDING: f64 = 1e-7;

/// A search under way, as a strategy sees it.
pub(super) struct Search<'a> {
    pub problem: &'a Problem<'a>,
    pub bound: LowerBound,
    /// The routing that has scored best, and that score.
    pub leader: Option<(RouterConfig, f64)>,
    /// The peers with which the first schedule fitted the target.
    pub peers: PeerLimit,
    /// The work of all routing so far.
    pub spent: usize,
    /// `None` once the chunk sweep has ended.
    pub sweep: Option<sweep::Progress>,
    /// What the LP has shown that no packing of trees beats, on its edges. It need not be a bound.
    pub lp_floor: f64,
    pub trade: Vec<TradePoint>,
    pub faults: Option<FaultCost>,
    pub target: &'a dyn Target,
    pub incumbents: Incumbents,
    /// The one that is running.
    pub strategy: &'static str,
    trace: Trace,
    /// Why there may be no result: the first refusal, unless a stop or an error came later.
    failure: Option<Error>,
    is_cut_short: bool,
}

/// With `as_run`, the target's predicted time picks the result, under those options.
pub(super) fn run<T: Target>(
    problem: &Problem,
    target: &T,
    as_run: Option<&Options>,
) -> Result<Outcome<T::Program>> {
    let (exact, strategies) = (Exact(target), strategies::list(problem));
    let shortlist = problem.limits.wants_shortlist.then_some(problem.settings.ranking.shortlist);
    let mut search = Search {
        problem,
        bound: problem.bound.clone(),
        leader: None,
        peers: problem.usual_peers(),
        spent: 0,
        sweep: Some(sweep::Progress::new(problem)),
        lp_floor: f64::INFINITY,
        trade: Vec::new(),
        faults: None,
        target,
        incumbents: Incumbents { list: Vec::new(), shortlist },
        strategy: "bound",
        trace: Trace::default(),
        failure: None,
        is_cut_short: false,
    };
    search.record(None, 0, Finding::Bound);
    strategies.iter().try_for_each(|strategy| search.run(*strategy))?;
    let mut may_resume = !problem.options.names_a_method();
    let mut rivals = classic_rivals(problem);
    loop {
        let tuned =
            as_run.and_then(|options| search.pick_as_run(target, std::mem::take(&mut rivals), options));
        if let Some(outcome) = search.lower_best(target, tuned)? {
            return Ok(outcome);
        }
        // The search stopped for a schedule that the target has refused, so it goes on without estimates.
        if std::mem::take(&mut may_resume) {
            (search.target, search.leader, search.spent) = (&exact, None, 0);
            search.sweep = Some(sweep::Progress::new(problem));
            search.incumbents.list.retain(|candidate| exact.fit(&candidate.schedule).is_ok());
            strategies.iter().try_for_each(|strategy| search.run(*strategy))?;
        }
    }
}

impl Search<'_> {
    pub fn best(&self) -> Option<&Candidate> {
        self.incumbents.list.first()
    }

    /// How far the best finish time is over the bound, as a fraction.
    pub fn gap(&self) -> f64 {
        self.best().map_or(f64::INFINITY, |best| self.gap_of(best.finish))
    }

    fn gap_of(&self, finish: f64) -> f64 {
        if finish > 0.0 { finish / self.bound.time.0 - 1.0 } else { 0.0 }
    }

    pub fn is_at_bound(&self) -> bool {
        self.is_settled() && self.gap() <= ROUNDING
    }

    /// Whether so little is left to gain that no method is worth much work.
    pub fn is_near_bound(&self) -> bool {
        self.is_within(self.problem.settings.fair_gap)
    }

    fn is_within(&self, gap: f64) -> bool {
        self.best().is_some_and(|best| {
            let is_listed = best.schedule.is_listed();
            let floor = if is_listed || self.lp_floor.is_infinite() { 0.0 } else { self.lp_floor };
            let gap = if is_listed { gap } else { self.problem.settings.wide_gap };
            self.gap() <= gap || best.finish <= floor * (1.0 + gap)
        })
    }

    /// Whether there is a schedule, and no reason to look for a better one.
    pub fn is_settled(&self) -> bool {
        self.best().is_some_and(|best| !best.is_slowed) && self.gap() <= self.problem.gap().max(ROUNDING)
    }

    /// Asks the target about a schedule, without entering it.
    pub fn assess(&self, schedule: Schedule, stage: Stage) -> Result<Candidate> {
        Ok(self.candidate(self.target.fit(&schedule)?, schedule, stage))
    }

    pub fn candidate(&self, fit: Fit, schedule: Schedule, stage: Stage) -> Candidate {
        let ranking = &self.problem.settings.ranking;
        let finish = schedule.finish().0;
        let (slowed, indivisible) = (
            finish * fit.slowdown.powf(ranking.slowdown_weight),
            if fit.serves_size { 0.0 } else { ranking.indivisible_cost },
        );
        let score = slowed * (1.0 + indivisible + ranking.doubling_cost * (schedule.chunks as f64).log2());
        let (cost, is_slowed) = (slowed * (1.0 + indivisible), fit.slowdown > 1.0);
        Candidate { schedule, stage, strategy: self.strategy, finish, cost, score, is_slowed }
    }

    /// Returns whether it is the new best.
    pub fn offer(&mut self, schedule: Schedule, stage: Stage) -> Result<bool> {
        let (chunks, work) = (schedule.chunks, schedule.transfers.len());
        self.judge(chunks, work, self.assess(schedule, stage), |search, new| search.incumbents.enter(new))
    }

    /// The same, under another name than the running strategy's.
    pub fn offer_as(&mut self, name: &'static str, schedule: Schedule, stage: Stage) -> Result<bool> {
        self.as_strategy(name, |search| search.offer(schedule, stage))
    }

    /// A rival that the result must not be behind. It takes the lead by any margin and whatever its chunks,
    /// unless the target would lose that margin again.
    pub fn offer_rival(&mut self, name: &'static str, schedule: Schedule, stage: Stage) -> Result<bool> {
        let (chunks, work) = (schedule.chunks, schedule.transfers.len());
        let take = |search: &mut Self, rival: Candidate| {
            let leads = search.best().is_none_or(|best| {
                rival.finish < best.finish * (1.0 - ROUNDING) && rival.cost <= best.cost * (1.0 + ROUNDING)
            });
            leads.then(|| search.choose(rival)).is_some()
        };
        self.as_strategy(name, |search| search.judge(chunks, work, search.assess(schedule, stage), take))
    }

    pub fn could_lead(&self, schedule: &Schedule) -> bool {
        self.best().is_none_or(|best| schedule.finish().0 < best.finish)
    }

    /// Makes `candidate` the best, whatever its score.
    pub fn choose(&mut self, candidate: Candidate) {
        self.incumbents.promote(candidate);
    }

    /// Rounds an LP's flows to ever more chunks, and times each rounding.
    pub fn offer_roundings(&mut self, first: usize, round: impl Fn(usize) -> Option<Routing>) -> Result<()> {
        let problem = self.problem;
        let finer = (1..=problem.settings.chunks.lp_doublings).map(|power| first << power);
        for chunks in [first].into_iter().chain(finer.take_while(|&chunks| problem.can_cut(chunks))) {
            let Some(routing) = round(chunks) else { break };
            let stop = if chunks == first { problem.stop.with_grace() } else { problem.stop.clone() };
            self.offer(
                routing.time(problem, problem.settings.router.final_passes, false, &stop)?,
                Stage::Lp,
            )?;
            if self.is_settled() {
                break;
            }
        }
        Ok(())
    }

    /// The longest start of `configs`, of those with one of `lengths`, that keeps all routing within `budget`.
    pub fn affordable<'c>(
        &self,
        configs: &'c [RouterConfig],
        lengths: [usize; 2],
        budget: usize,
    ) -> Result<Option<&'c [RouterConfig]>> {
        let (problem, settings) = (self.problem, self.problem.settings);
        let budget = if self.is_within(settings.fair_gap.min(5.0 * problem.gap())) {
            settings.budget.fair.min(budget)
        } else {
            budget
        };
        for some in lengths.map(|length| &configs[..length]) {
            if !self.is_settled() && some.iter().all(|config| problem.hops(config.chunks) <= budget) {
                let work: Result<usize> = some.iter().map(|config| config.work(problem, problem.stop)).sum();
                if self.spent + work? <= budget {
                    return Ok(Some(some));
                }
            }
        }
        Ok(None)
    }

    /// Routes and times each of `configs`, side by side. Returns the best score among them.
    pub fn route(&mut self, configs: &[RouterConfig], stop: &Stop) -> Result<f64> {
        let mut best = f64::INFINITY;
        self.route_each(configs, stop, |search, config, candidate| {
            best = best.min(candidate.score);
            if search.leader.is_none_or(|leader| candidate.score <= leader.1) {
                search.leader = Some((*config, candidate.score));
            }
            search.incumbents.enter(candidate)
        })?;
        Ok(best)
    }

    /// Hands each result that fits to `take`, which says whether it took the lead.
    pub fn route_each(
        &mut self,
        configs: &[RouterConfig],
        stop: &Stop,
        mut take: impl FnMut(&mut Self, &RouterConfig, Candidate) -> bool,
    ) -> Result<()> {
        let problem = self.problem;
        stop.check()?;
        // This also builds the overlays, before threads could each build their own.
        let works = configs.iter().map(|config| config.work(problem, stop)).collect::<Result<Vec<_>>>()?;
        self.spent += works.iter().sum::<usize>();
        let try_one = |config: &RouterConfig| self.assess(config.run(problem, stop)?, config.stage());
        let results: Vec<_> = configs.par_iter().map(try_one).collect();
        let mut ended = Ok(false);
        for ((config, work), result) in configs.iter().zip(works).zip(results) {
            ended =
                ended.and(self.judge(config.chunks, work, result, |search, new| take(search, config, new)));
        }
        ended.map(drop)
    }

    pub fn raise_bound(&mut self, time: f64, limit: &str) {
        let before = self.bound.time;
        self.bound.raise(time, || limit.to_owned());
        if self.bound.time > before {
            self.record(None, 0, Finding::Bound);
        }
    }

    pub fn note_lp(&mut self, lp_us: f64) {
        self.record(None, 0, Finding::Lp { lp_us });
    }

    pub fn note_skipped(&mut self, name: &'static str, reason: impl ToString) {
        self.as_strategy(name, |search| {
            search.record(None, 0, Finding::Skipped { reason: reason.to_string() })
        });
    }

    fn as_strategy<R>(&mut self, name: &'static str, act: impl FnOnce(&mut Self) -> R) -> R {
        let running = std::mem::replace(&mut self.strategy, name);
        let result = act(self);
        self.strategy = running;
        result
    }

    /// Traces one result. A refusal ends here, and any other error goes to the strategy's caller.
    fn judge(
        &mut self,
        chunks: usize,
        work: usize,
        result: Result<Candidate>,
        take: impl FnOnce(&mut Self, Candidate) -> bool,
    ) -> Result<bool> {
        let (finding, took_lead) = match result {
            Ok(candidate) => {
                let (finish_us, gap) = (candidate.finish, 100.0 * self.gap_of(candidate.finish));
                let took_lead = take(self, candidate);
                if took_lead {
                    let finish = Micros(finish_us);
                    self.problem
                        .options
                        .progress
                        .say(format_args!("best so far {finish}, {gap:.1}% over the bound"));
                }
                (Finding::Schedule { finish_us, took_lead }, took_lead)
            }
            Err(error) if error.is_refusal() => {
                let reason = error.to_string();
                self.failure.get_or_insert(error);
                (Finding::Refused { reason }, false)
            }
            Err(error) => return Err(error),
        };
        self.record(Some(chunks), work, finding);
        Ok(took_lead)
    }

    pub fn record(&mut self, chunks: Option<usize>, work: usize, finding: Finding) {
        let (strategy, bound_us, work) =
            (self.strategy, self.bound.time.0, work + self.problem.take_solver_work());
        let tries = usize::from(!matches!(finding, Finding::Skipped { .. }));
        self.trace.add(Event { strategy, chunks, tries, work, bound_us, finding });
    }

    fn run(&mut self, strategy: &dyn Strategy) -> Result<()> {
        self.strategy = strategy.name();
        let is_left_out = self.problem.options.without.iter().any(|name| name == self.strategy);
        let too_large = || strategies::skip_listing(self).filter(|_| strategy.lists_transfers());
        let reason = is_left_out.then_some("it is switched off").or_else(too_large);
        if let Some(reason) = reason.or_else(|| strategy.skip(self)) {
            self.note_skipped(self.strategy, reason);
            return Ok(());
        }
        let events = self.trace.0.len();
        match strategy.run(self) {
            Ok(()) if self.trace.0.len() == events => self.record(None, 0, Finding::Nothing),
            Ok(()) => {}
            Err(error) if !error.is_stop() && self.problem.options.names_a_method() => return Err(error),
            Err(error) => self.survive(error),
        }
        // Stopped loops also end with what they have, which is then less than they would have found.
        self.is_cut_short |= self.problem.stop.is_due() && !self.is_settled();
        Ok(())
    }

    /// Goes on without what has failed, and says so.
    pub fn survive(&mut self, error: Error) {
        if error.is_stop() {
            self.is_cut_short = true;
            self.record(None, 0, Finding::Stopped);
        } else {
            let progress = &self.problem.options.progress;
            progress
                .warn(format_args!("the search goes on without the result of `{}`: {error}", self.strategy));
            self.record(None, 0, Finding::Error { reason: error.to_string() });
        }
        self.failure = Some(error);
    }

    /// Lowers the best, or the candidate of `tuned` with its own target. `None` if the target refuses it,
    /// and it is then dropped.
    fn lower_best<T: Target>(
        &mut self,
        target: &T,
        tuned: Option<(usize, T)>,
    ) -> Result<Option<Outcome<T::Program>>> {
        let (options, stop) = (self.problem.options, &self.problem.stop);
        let Some(best) = self.best() else {
            self.problem
                .check_listable()
                .or_else(|error| if self.is_cut_short { Ok(()) } else { Err(error) })?;
            return Err(self.failure.take().unwrap_or_else(|| Error::unmet("no schedule was found")));
        };
        let fastest = self.trade.first().map_or(best.finish, |point| point.finish_us);
        self.strategy = "lowering";
        let (index, target) = tuned.as_ref().map_or((0, target), |(index, tuned)| (*index, tuned));
        let Candidate { schedule, stage, strategy, finish, .. } = self.incumbents.list.remove(index);
        options.progress.say("checking");
        let (checked, program) = rayon::join(|| self.check(&schedule, finish), || target.lower(&schedule));
        checked
            .map_err(|error| Error::bug(format_args!("`{strategy}` made an invalid schedule: {error}")))?;
        let program = match program {
            Ok(program) => program,
            Err(error) => {
                self.judge(schedule.chunks, 0, Err(error), |_, _| false).unwrap_or_else(|error| {
                    self.survive(Error::bug(format_args!("the program is invalid: {error}")));
                    false
                });
                return Ok(None);
            }
        };
        let status = match stop.reason().filter(|_| self.is_cut_short) {
            Some(reason) => reason,
            None if self.gap_of(finish) <= ROUNDING => Status::Optimal,
            None if self.gap_of(fastest) <= self.problem.gap().max(ROUNDING) => Status::Gap,
            None => Status::Budget,
        };
        let (trade, trace) = (std::mem::take(&mut self.trade), std::mem::take(&mut self.trace.0));
        let (bound, fastest, faults) = (self.bound.clone(), Micros(fastest.min(finish)), self.faults.take());
        Ok(Some(Outcome { schedule, program, bound, stage, strategy, status, fastest, trade, faults, trace }))
    }

    fn check(&self, schedule: &Schedule, finish: f64) -> Result<()> {
        check::schedule(schedule)?;
        self.problem.options.buffer_limit.map_or(Ok(()), |limit| check::buffer_limit(schedule, limit))?;
        if self.gap_of(finish) < -10.0 * ROUNDING {
            return Err(Error::check(format!(
                "it ends at {}, before the lower bound of {}",
                Micros(finish),
                self.bound.time
            )));
        }
        Ok(())
    }
}
