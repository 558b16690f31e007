//! What the search knows of the runtime that a schedule is for.

use super::Options;
use super::settings::Tuning;
use crate::base::{Result, Stop};
use crate::model::Schedule;

/// What steers the search before there is a schedule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The GPUs that one GPU can both send to and receive from.
    pub peers: Option<usize>,
    /// The sends and receives of one GPU.
    pub steps: Option<usize>,
    /// The thread blocks of one GPU.
    pub blocks: Option<usize>,
    /// Whether the user has set those. Otherwise, as few are taken as cost next to no time.
    pub has_block_budget: bool,
    /// Whether one block serves many peers at once, so that a star costs less than a chain.
    pub fans_out: bool,
    /// Whether an allreduce has to be cut into a power of two of chunks.
    pub needs_power_of_two: bool,
    /// Whether a schedule that fits may still be refused, or lose to another once it is lowered.
    pub wants_shortlist: bool,
}

impl Limits {
    pub const NONE: Self = Self {
        peers: None,
        steps: None,
        blocks: None,
        has_block_budget: false,
        fans_out: false,
        needs_power_of_two: false,
        wants_shortlist: false,
    };
}

/// How well a schedule suits a target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fit {
    /// How many times its finish time the target needs, at the least.
    pub slowdown: f64,
    /// Whether a call of the schedule's own size could use it.
    pub serves_size: bool,
}

/// A target that is set up for one schedule.
pub(crate) struct Tuned<T> {
    pub target: T,
    /// As run, in microseconds.
    pub time: f64,
    /// The most on one GPU.
    pub thread_blocks: usize,
    pub serves_size: bool,
}

/// What a target that is tuned already is refined for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Goal {
    Fastest,
    /// The fewest thread blocks that end within this many microseconds.
    LeanestWithin(f64),
}

impl<T: Target> Tuned<T> {
    /// It stays as it is if the time runs out.
    pub fn refined(self, schedule: &Schedule, goal: Goal, options: &Options) -> Result<Self> {
        match self.target.refine(schedule, goal, &options.settings.tuning, &options.stop) {
            Err(error) if error.is_stop() => Ok(self),
            refined => Ok(refined?.unwrap_or(self)),
        }
    }

    /// The program of a schedule that has no rival, once it is the fastest.
    pub fn economized(self, schedule: &Schedule, options: &Options) -> Result<Self> {
        let goal = Goal::LeanestWithin(self.time * (1.0 + options.settings.tuning.block_saving));
        if self.target.limits().has_block_budget { Ok(self) } else { self.refined(schedule, goal, options) }
    }

    /// The whole choice for a schedule that is given. `None` if the target predicts no times.
    pub fn settle(target: &T, schedule: &Schedule, options: &Options) -> Result<Option<Self>> {
        let tuned = target.tune(schedule, &options.settings.tuning, &options.stop)?;
        tuned
            .map(|own| own.refined(schedule, Goal::Fastest, options)?.economized(schedule, options))
            .transpose()
    }
}

impl<T> Tuned<T> {
    pub fn map<U>(self, wrap: impl FnOnce(T) -> U) -> Tuned<U> {
        let Self { target, time, thread_blocks, serves_size } = self;
        Tuned { target: wrap(target), time, thread_blocks, serves_size }
    }

    /// Its time, but more if a call of its own size would skip it. A file that takes half as long again as
    /// the best has no gain on the library left to lose.
    pub fn cost(&self) -> f64 {
        const SKIPPED: f64 = 1.5;
        self.time * if self.serves_size { 1.0 } else { SKIPPED }
    }

    pub fn beats(&self, other: &Self) -> bool {
        self.cost() < other.cost() * (1.0 - 1e-9)
    }
}

/// An error of the kind `Unmet` is a refusal, which only drops that schedule.
pub(crate) trait Target: Send + Sync {
    type Program: Send
    where
        Self: Sized;

    fn limits(&self) -> Limits;

    /// A cheap estimate, made of every candidate and without expanding it.
    fn fit(&self, schedule: &Schedule) -> Result<Fit>;

    /// The checked program.
    fn lower(&self, schedule: &Schedule) -> Result<Self::Program>
    where
        Self: Sized;

    /// The target as set up to run `schedule` fast, for choosing among many. `None` if it predicts no times.
    fn tune(&self, _: &Schedule, _: &Tuning, _: &Stop) -> Result<Option<Tuned<Self>>>
    where
        Self: Sized,
    {
        Ok(None)
    }

    /// More work on a target that `tune` has returned, for the few schedules that may win. `None` keeps it.
    fn refine(&self, _: &Schedule, _: Goal, _: &Tuning, _: &Stop) -> Result<Option<Tuned<Self>>>
    where
        Self: Sized,
    {
        Ok(None)
    }
}

/// The target without limits.
pub(crate) struct LinkModel;

impl Target for LinkModel {
    type Program = ();

    fn limits(&self) -> Limits {
        Limits::NONE
    }

    fn fit(&self, _: &Schedule) -> Result<Fit> {
        Ok(Fit { slowdown: 1.0, serves_size: true })
    }

    fn lower(&self, _: &Schedule) -> Result<()> {
        Ok(())
    }
}

/// `None` is the link model.
impl<T: Target> Target for Option<T> {
    type Program = Option<T::Program>;

    fn limits(&self) -> Limits {
        self.as_ref().map_or(Limits::NONE, T::limits)
    }

    fn fit(&self, schedule: &Schedule) -> Result<Fit> {
        self.as_ref().map_or_else(|| LinkModel.fit(schedule), |target| target.fit(schedule))
    }

    fn lower(&self, schedule: &Schedule) -> Result<Option<T::Program>> {
        self.as_ref().map(|target| target.lower(schedule)).transpose()
    }

    fn tune(&self, schedule: &Schedule, tuning: &Tuning, stop: &Stop) -> Result<Option<Tuned<Self>>> {
        let Some(target) = self else { return Ok(None) };
        Ok(target.tune(schedule, tuning, stop)?.map(|tuned| tuned.map(Some)))
    }

    fn refine(
        &self,
        schedule: &Schedule,
        goal: Goal,
        tuning: &Tuning,
        stop: &Stop,
    ) -> Result<Option<Tuned<Self>>> {
        let Some(target) = self else { return Ok(None) };
        Ok(target.refine(schedule, goal, tuning, stop)?.map(|tuned| tuned.map(Some)))
    }
}

/// A target that lowers every candidate, for when its estimate has proved wrong.
pub(super) struct Exact<'a, T>(pub &'a T);

impl<T: Target> Target for Exact<'_, T> {
    type Program = T::Program;

    fn limits(&self) -> Limits {
        self.0.limits()
    }

    fn fit(&self, schedule: &Schedule) -> Result<Fit> {
        self.0.fit(schedule).and_then(|fit| self.lower(schedule).map(|_| fit))
    }

    fn lower(&self, schedule: &Schedule) -> Result<T::Program> {
        self.0.lower(schedule)
    }
}

/// A target's limits, for a schedule that will not be lowered.
pub(super) struct Unlowered<'a>(pub &'a dyn Target);

impl Target for Unlowered<'_> {
    type Program = ();

    fn limits(&self) -> Limits {
        self.0.limits()
    }

    fn fit(&self, schedule: &Schedule) -> Result<Fit> {
        self.0.fit(schedule)
    }

    fn lower(&self, _: &Schedule) -> Result<()> {
        Ok(())
    }
}
