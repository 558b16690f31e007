//! The shape in which a schedule is predicted to run fastest, on few thread blocks.

use ordered_float::OrderedFloat;

use super::lower::{self, ALIGNMENT, Journeys, PlanOptions, Shape};
use super::plan::{Plan, Protocol};
use super::predict::Fabric;
use crate::base::{Bytes, Error, Result, Stop};
use crate::model::Schedule;
use crate::synth::settings::Tuning;
use crate::synth::target::Goal;

/// Each doubles or halves the lanes, the waves and the copies.
const MOVES: [[i8; 3]; 12] = [
    [0, 0, 1],
    [0, 1, 0],
    [1, 0, 0],
    [0, 0, -1],
    [-1, 0, 0],
    [-1, 0, 1],
    [1, 0, -1],
    [1, 1, -1],
    [0, -1, 0],
    [0, -1, 1],
    [0, 1, -1],
    [-1, 1, 0],
];
/// The most trials of a first guess, and of a refinement.
const TRIALS: [usize; 2] = [12, 40];
/// Slices are not cut past this many messages in all, since every rank parses the whole file.
const MAX_MESSAGES: usize = 300_000;
const MAX_WAVES: usize = 8;
/// Beyond this size, packets' doubled traffic never wins.
const LARGEST_LL: Bytes = Bytes(16 << 20);
/// The first trial has a block for each of these in the size, up to `USUAL_BLOCKS`.
const BYTES_PER_BLOCK: u64 = 256 << 10;
const USUAL_BLOCKS: u64 = 16;

#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub shape: Shape,
    pub time: f64,
    pub thread_blocks: usize,
}

/// A walk through the shapes of one schedule, from each to its first better neighbour.
pub(super) struct Climb<'a> {
    journeys: Journeys,
    options: &'a PlanOptions,
    tuning: &'a Tuning,
    stop: &'a Stop,
    size: Bytes,
    messages: usize,
    fabric: Fabric<'a>,
    /// One copy of the last few shapes.
    plans: Vec<(Shape, Result<Plan>)>,
    tried: Vec<Shape>,
    /// That of the leanest shape.
    refusal: Option<Error>,
}

impl<'a> Climb<'a> {
    pub fn new(
        schedule: &'a Schedule,
        options: &'a PlanOptions,
        tuning: &'a Tuning,
        stop: &'a Stop,
    ) -> Result<Self> {
        let (journeys, fabric) = (Journeys::of(schedule)?, Fabric::new(&schedule.topology));
        let (size, messages) = (schedule.collective.size, journeys.messages().max(1));
        let (plans, tried, refusal) = Default::default();
        Ok(Self { journeys, options, tuning, stop, size, messages, fabric, plans, tried, refusal })
    }

    /// A short climb from a usual shape, in each protocol that could win.
    pub fn guess(mut self) -> Result<Trial> {
        let is_one_domain = self.options.domains.ranks_each == self.options.gpus;
        let protocols = match self.options.protocol {
            Some(chosen) => vec![chosen],
            None if is_one_domain && self.size <= LARGEST_LL && self.journeys.is_unicast() => {
                vec![Protocol::LL, Protocol::Simple]
            }
            None => vec![Protocol::Simple],
        };
        let (mut found, trials) = (Vec::new(), (self.tuning.refining_work / 16 / self.work()).min(TRIALS[0]));
        for protocol in protocols {
            if let Some(first) = self.first(protocol)? {
                found.push(self.climb(first, Goal::Fastest, trials)?);
            }
        }
        let best = found.into_iter().min_by_key(|trial| self.cost(trial, Goal::Fastest));
        best.ok_or_else(|| self.refusal.unwrap_or_else(|| Error::bug("no shape of a plan was tried")))
    }

    pub fn refine(mut self, start: Trial, goal: Goal) -> Result<Trial> {
        self.tried.push(start.shape);
        let trials = (self.tuning.refining_work / 2 / self.work()).clamp(1, TRIALS[1]);
        self.climb(start, goal, trials)
    }

    /// What one trial costs. Where each piece is one message, as in an alltoall, the pieces weigh most.
    fn work(&self) -> usize {
        self.messages + 2 * self.journeys.pieces()
    }

    /// Even for the fastest, twice the blocks have to gain a little.
    fn cost(&self, trial: &Trial, goal: Goal) -> (usize, OrderedFloat<f64>) {
        let (blocks, time) = (trial.thread_blocks, trial.time);
        match goal {
            Goal::Fastest => {
                (0, OrderedFloat(time * (1.0 + self.tuning.min_step).powf((blocks as f64).log2())))
            }
            Goal::LeanestWithin(limit) => {
                (if time <= limit { blocks } else { usize::MAX }, OrderedFloat(time))
            }
        }
    }

    fn climb(&mut self, mut here: Trial, goal: Goal, trials: usize) -> Result<Trial> {
        let is_leaner = |change: &&[i8; 3]| change[0] + change[2] < 0;
        let moves =
            Vec::from_iter(MOVES.iter().filter(|own| matches!(goal, Goal::Fastest) || is_leaner(own)));
        let (last, mut next, mut failures) = (self.tried.len() + trials, 0, 0);
        // The move that has just gained is the first to be tried again.
        while failures < moves.len() && self.tried.len() < last && !self.stop.is_due() {
            let shape = self.moved(here, moves[next % moves.len()]).filter(|&shape| self.is_allowed(shape));
            match shape.map(|shape| self.try_shape(shape)).transpose() {
                Ok(Some(Some(trial))) if self.cost(&trial, goal) < self.cost(&here, goal) => {
                    (here, failures) = (trial, 0)
                }
                Err(error) if !error.is_stop() => return Err(error),
                _ => (next, failures) = (next + 1, failures + 1),
            }
        }
        Ok(here)
    }

    /// Gives up slices, and then lanes, until a shape is within the limits. Failing that it adds lanes, which
    /// shortens the chains.
    fn first(&mut self, protocol: Protocol) -> Result<Option<Trial>> {
        let blocks = (self.size.0 / BYTES_PER_BLOCK).clamp(1, USUAL_BLOCKS) as usize;
        let for_length = self.messages / self.options.gpus / 32;
        let blocks =
            (1 << blocks.max(for_length.min(USUAL_BLOCKS as usize)).ilog2()).min(self.options.blocks);
        let lanes = blocks.min(1 << (self.journeys.pieces() / 8).max(1).ilog2());
        let one = Shape { protocol, lanes, waves: 1, copies: 1 };
        let halved =
            |first: usize| std::iter::successors(Some(first), |&count| (count > 1).then_some(count / 2));
        let sliced = halved(blocks / lanes).map(|copies| Shape { copies, ..one });
        let other_lanes =
            halved(lanes).skip(1).chain([2 * lanes, 4 * lanes]).map(|lanes| Shape { lanes, ..one });
        for shape in sliced.chain(other_lanes) {
            if self.is_allowed(shape)
                && let Some(trial) = self.try_shape(shape)?
            {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// Lanes that would double past the limit on blocks grow as far as it lets them.
    fn moved(&self, Trial { shape, thread_blocks, .. }: Trial, change: &[i8; 3]) -> Option<Shape> {
        let apply = |count: usize, change: i8| match change {
            1 => Some(2 * count),
            -1 => (count > 1).then_some(count / 2),
            _ => Some(count),
        };
        let mut lanes = apply(shape.lanes, change[0])?;
        if *change == [1, 0, 0] {
            lanes = lanes.min(shape.lanes * self.options.blocks / thread_blocks);
        }
        Some(Shape {
            lanes,
            waves: apply(shape.waves, change[1])?,
            copies: apply(shape.copies, change[2])?,
            ..shape
        })
    }

    /// Slices must not cost a plan the size that it is made for.
    fn is_allowed(&self, shape: Shape) -> bool {
        let slices = shape.waves * shape.copies;
        let step = |slices: usize| ALIGNMENT * (self.journeys.chunks() * slices) as u64;
        let divides = match self.size.0.is_multiple_of(step(1)) {
            true => self.size.0.is_multiple_of(step(slices)),
            false => step(slices) * 64 <= self.size.0,
        };
        let most_waves = if shape.protocol == Protocol::LL { 1 } else { MAX_WAVES };
        (slices == 1 || (divides && self.messages * slices <= MAX_MESSAGES))
            && shape.waves <= most_waves
            && shape.lanes <= self.journeys.pieces().min(self.options.blocks)
            && !self.tried.contains(&shape)
    }

    /// `None` if it is past a limit.
    fn try_shape(&mut self, shape: Shape) -> Result<Option<Trial>> {
        const KEPT_PLANS: usize = 3;
        self.stop.check()?;
        self.tried.push(shape);
        let one = Shape { copies: 1, ..shape };
        let known = self.plans.iter().position(|known| known.0 == one).map(|place| self.plans.remove(place));
        self.plans.truncate(KEPT_PLANS - 1);
        self.plans
            .insert(0, known.unwrap_or_else(|| (one, lower::one_copy(&self.journeys, one, self.options))));
        let within = |plan| lower::check_limits(plan, shape.copies, self.options).map(|()| plan);
        match self.plans[0].1.as_ref().map_err(Clone::clone).and_then(within) {
            Ok(plan) => {
                let time = self.fabric.time(plan, shape.copies, self.size, self.stop)?.0;
                Ok(Some(Trial { shape, time, thread_blocks: plan.thread_blocks() * shape.copies }))
            }
            Err(error) => {
                if self.refusal.is_none() || shape.lanes * shape.copies == 1 {
                    self.refusal = Some(error);
                }
                Ok(None)
            }
        }
    }
}
