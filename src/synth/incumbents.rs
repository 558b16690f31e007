//! The best schedules so far, and the choice among them.

use super::problem::Problem;
use super::{Stage, Synthesis};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::stop::Status;
use crate::base::units::Micros;
use crate::bound::LowerBound;
use crate::model::schedule::Schedule;
use crate::targets::msccl::{BlockAllocation, Program, tune};

/// Runners-up are kept in case the best turns out not to fit the runtime.
const MOST_KEPT: usize = 4;
/// What a chunk count has to gain if the runtime would skip the file at this very size.
const INDIVISIBLE_COST: f64 = 0.01;
/// What each doubling of the chunks has to gain.
const DOUBLING_COST: f64 = 0.001;
const OPTIMAL: f64 = 1e-7;

/// A schedule that fits the runtime, as far as can be told without lowering it.
pub(crate) struct Entry {
    pub schedule: Schedule,
    pub stage: Stage,
    pub finish: f64,
    /// The finish time, with the costs above and that of overworked thread blocks.
    pub score: f64,
    is_strained: bool,
}

impl Entry {
    pub fn new(problem: &Problem, schedule: Schedule, stage: Stage) -> Result<Self> {
        let fit = problem
            .header
            .as_ref()
            .map(|header| BlockAllocation::new(&schedule, header, header.runtime.max_steps_per_block()));
        let fit = fit.transpose()?;
        let (chunks, slowdown) =
            fit.map_or((schedule.chunks, 1.0), |fit| (fit.chunks(&schedule), fit.slowdown()));
        let finish = schedule.finish().0;
        let indivisible = if problem.divides(chunks) { 0.0 } else { INDIVISIBLE_COST };
        let score = finish * slowdown * (1.0 + indivisible + DOUBLING_COST * (schedule.chunks as f64).log2());
        Ok(Self { schedule, stage, finish, score, is_strained: slowdown > 1.0 })
    }
}

pub(crate) struct Standings<'a> {
    problem: &'a Problem<'a>,
    pub bound: LowerBound,
    /// Best first.
    entries: Vec<Entry>,
    /// Why the first schedule that didn't fit the runtime didn't.
    refusal: Option<Error>,
    /// Whether a named solver has proved its schedule the best of its model.
    pub is_proved: bool,
}

impl<'a> Standings<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        Self { problem, bound: problem.bound.clone(), entries: Vec::new(), refusal: None, is_proved: false }
    }

    pub fn best(&self) -> Option<&Entry> {
        self.entries.first()
    }

    pub fn take_best(&mut self) -> Option<Entry> {
        (!self.entries.is_empty()).then(|| self.entries.remove(0))
    }

    /// Makes `entry` the best, whatever its score.
    pub fn put_first(&mut self, entry: Entry) {
        self.entries.insert(0, entry);
        self.is_proved = false;
    }

    /// Returns whether it is the new best.
    pub fn enter(&mut self, entry: Result<Entry>) -> bool {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                self.refusal.get_or_insert(error);
                return false;
            }
        };
        let place = self.entries.partition_point(|known| known.score <= entry.score * (1.0 + 1e-9));
        if place == 0 {
            let (finish, gap) = (Micros(entry.finish), 100.0 * (entry.finish / self.bound.time.0 - 1.0));
            self.problem.options.progress.say(format_args!("best so far {finish}, {gap:.1}% over the bound"));
        }
        self.entries.insert(place, entry);
        let mut kinds = Vec::new();
        // The runtime's costs may favour fewer chunks or fewer levels, so the best of each kind stays too.
        self.entries.retain(|entry| {
            let kind = (
                entry.schedule.chunks,
                (entry.stage == Stage::Baseline).then_some(entry.schedule.transfers.len()),
            );
            let is_kept = kinds.is_empty()
                || (self.problem.header.is_some() && kinds.len() < MOST_KEPT)
                || (self.problem.is_tuned() && !kinds.contains(&kind));
            kinds.push(kind);
            is_kept
        });
        place == 0
    }

    /// How far the best finish time is over the bound, as a fraction.
    pub fn gap(&self) -> f64 {
        self.best().map_or(f64::INFINITY, |best| {
            if best.finish > 0.0 { best.finish / self.bound.time.0 - 1.0 } else { 0.0 }
        })
    }

    /// Whether there is a schedule, and no reason or no time to look for a better one.
    pub fn is_settled(&self) -> bool {
        let is_close = |best: &Entry| !best.is_strained && self.gap() <= self.problem.gap().max(OPTIMAL);
        self.best().is_some_and(|best| is_close(best) || self.problem.stop.is_due())
    }

    pub fn into_synthesis(mut self) -> Result<Synthesis> {
        let cut = self.problem.stop.reason();
        let fastest = self.best().map(|best| Micros(best.finish));
        let mut header = self.problem.header.clone();
        if let Some(plain) = header.as_ref().filter(|_| self.problem.is_tuned()) {
            self.problem.options.progress.say("choosing channels and protocol");
            let choices = if self.problem.options.slack.is_some() {
                &self.entries[..self.entries.len().min(1)]
            } else {
                &self.entries
            };
            if let Some((index, tuned)) = tune::choose(choices, plain, self.problem) {
                self.entries[..=index].rotate_right(1);
                header = Some(tuned);
            }
        }
        self.problem.options.progress.say("checking");
        while let Some(Entry { schedule, .. }) = self.best() {
            let lower = || header.as_ref().map(|header| Program::lower_as(schedule, header)).transpose();
            let (checked, program) = rayon::join(|| crate::check::schedule(&schedule), lower);
            checked.map_err(|error| error.at("flowcoll made an invalid schedule, which is a bug"))?;
            let status = match cut {
                _ if self.gap() <= OPTIMAL || self.is_proved => Status::Optimal,
                _ if self.gap() <= self.problem.gap() => Status::Gap,
                Some(reason) => reason,
                None => Status::Budget,
            };
            let Entry { schedule, stage, .. } = self.entries.remove(0);
            match program {
                Ok(program) => {
                    return Ok(Synthesis {
                        schedule,
                        program,
                        bound: self.bound,
                        stage,
                        status,
                        header,
                        trade: Vec::new(),
                        fastest: fastest.unwrap_or_default(),
                    });
                }
                Err(error) if error.kind() == ErrorKind::Unmet => {
                    (self.refusal, self.is_proved) = (Some(error), false)
                }
                Err(error) => return Err(error.at("flowcoll made an invalid program, which is a bug")),
            }
        }
        Err(self.refusal.unwrap_or_else(|| Error::unmet("no schedule was found")))
    }
}
