//! The search that needs no choices from the user. `docs/synthesis.md` describes it.
//!
//! It ends on a budget of counted work, never on the clock, and batches do not depend on the number of
//! cores. So the same input gives the same schedule everywhere.

use fastrand::Rng;
use rayon::prelude::*;

use super::{epochs, exchange, packing};
use crate::base::stop::Stop;
use crate::model::collective::Pattern;
use crate::synth::attempt::{Attempt, Method};
use crate::synth::incumbents::{Entry, Standings};
use crate::synth::network::overlay::Width;
use crate::synth::problem::Problem;
use crate::synth::routing::Pricing;
use crate::synth::{Solver, Stage};

/// A gap that is good enough to stop spending much on.
const FAIR_GAP: f64 = 0.018;
/// Budgets, in the units of [`Attempt::work`]: for all of the search once the gap is fair, for adding
/// chunks while it is not, and for varying the other choices after that.
const FAIR_BUDGET: usize = 250_000;
const CLIMB_BUDGET: usize = 2_600_000;
const VARY_BUDGET: usize = 1_500_000;
const MOST_VARIATIONS: usize = 400;
const MOST_CHUNKS_PER_RANK: usize = 256;
/// Attempts on more transfers than this get fewer passes.
const LARGE: usize = 150_000;

struct Search<'a, 'b> {
    problem: &'a Problem<'a>,
    standings: &'b mut Standings<'a>,
    /// The attempt behind the best schedule that one has made, and its score.
    leader: Option<(Attempt, f64)>,
    spent: usize,
    rng: Rng,
    /// Whether the latency across the network is a real part of the finish time.
    minds_latency: bool,
}

pub(crate) fn search<'a>(problem: &'a Problem<'a>, standings: &mut Standings<'a>) {
    let chunks = problem.fixed_chunks.unwrap_or(problem.fewest_chunks());
    let minds_latency = problem.latency > 0.03 * problem.bound.time.0;
    let mut search =
        Search { problem, standings, leader: None, spent: 0, rng: Rng::with_seed(1), minds_latency };
    let Some(width) = search.first_schedule(chunks) else { return };
    if problem.collective.kind.pattern() == Pattern::CombineAndSpread && minds_latency && !search.is_greedy()
    {
        search.small_allreduce();
    }
    search.climb(width, chunks);
    if problem.options.is_brief {
        return;
    }
    let solves = !search.is_greedy();
    if solves && !minds_latency && search.standings.gap() > FAIR_GAP && !search.standings.is_settled() {
        // These stages only add to a result, so a solver that fails takes nothing away.
        let _ = packing::raise_bound(problem, search.standings);
    }
    search.vary();
    if solves && standings.gap() > FAIR_GAP {
        let _ = epochs::improve_window(problem, standings);
    }
}

impl Search<'_, '_> {
    fn is_greedy(&self) -> bool {
        self.problem.options.solver == Solver::Greedy
    }

    fn has_paths(&self) -> bool {
        self.problem.collective.kind.pattern() == Pattern::Deliver
    }

    /// Finds a schedule whatever the time limit, with fewer peers until one fits. Returns its width.
    fn first_schedule(&mut self, chunks: usize) -> Option<Width> {
        let wide = self.problem.wide();
        let narrower =
            if let Width::Total(peers) = wide { Width::Total((peers * 3 / 4).max(1)) } else { wide };
        let usual =
            [Width::USUAL, Width::Far(2), Width::Far(1), wide, narrower, Width::Total(2), Width::Total(1)];
        let widths = [wide, narrower].into_iter().filter(|_| self.has_paths()).chain(usual);
        widths.collect::<Vec<_>>().into_iter().find(|&width| {
            // One pass may crowd a few GPUs past the runtime's limits, where more passes would not.
            let attempts = [Attempt::quick(width, chunks), self.usual(width, chunks)];
            attempts.into_iter().any(|attempt| self.run(&[attempt], &Stop::default()).is_finite())
        })
    }

    /// Returns the best score among them.
    fn run(&mut self, attempts: &[Attempt], stop: &Stop) -> f64 {
        let problem = self.problem;
        // This also builds the overlays, before threads could each build their own.
        self.spent += attempts.iter().map(|attempt| attempt.work(problem)).sum::<usize>();
        let enter =
            |attempt: &Attempt| Some(Entry::new(problem, attempt.run(problem, stop)?, attempt.stage()));
        let entries: Vec<_> = attempts.par_iter().map(enter).collect();
        let mut best = f64::INFINITY;
        for (attempt, entry) in
            attempts.iter().zip(entries).filter_map(|(attempt, entry)| Some((attempt, entry?)))
        {
            let score = entry.as_ref().map_or(f64::INFINITY, |entry| entry.score);
            best = best.min(score);
            if score.is_finite() && self.leader.is_none_or(|leader| score <= leader.1) {
                self.leader = Some((*attempt, score));
            }
            self.standings.enter(entry);
        }
        best
    }

    fn usual(&self, width: Width, chunks: usize) -> Attempt {
        let is_large = self.problem.hops(chunks) > LARGE;
        let passes = match (self.is_greedy(), is_large, self.has_paths()) {
            (true, ..) => 1,
            (_, true, _) => 2,
            (_, _, true) => 12,
            _ => 5,
        };
        let method = match self.is_greedy() && !self.has_paths() {
            true => Method::Earliest { thrift: 2.0 },
            false => Method::Priced { pricing: Pricing { passes, ..Pricing::USUAL }, is_joint: false },
        };
        Attempt {
            width,
            chunks,
            method,
            timing_passes: if is_large { 1 } else { 3 },
            is_staggered: false,
            seed: 0,
        }
    }

    /// What is tried at each chunk count.
    fn openers(&self, width: Width, chunks: usize) -> Vec<Attempt> {
        let usual = self.usual(width, chunks);
        let mut attempts = vec![usual];
        if self.minds_latency && !self.has_paths() {
            attempts.push(Attempt {
                width: self.problem.wide(),
                method: Method::Earliest { thrift: 1.0 },
                ..usual
            });
        } else if let Method::Priced { pricing, .. } = usual.method
            && self.problem.hops(chunks) <= LARGE
            && !self.has_paths()
        {
            let is_joint = self.problem.collective.kind.pattern() == Pattern::CombineAndSpread;
            let pricing = Pricing { depth_price: 0.1, toll: 1.0, ..pricing };
            attempts.push(Attempt {
                method: Method::Priced { pricing, is_joint },
                is_staggered: self.problem.collective.kind.is_rooted(),
                seed: 1,
                ..usual
            });
            if is_joint && self.problem.hops(chunks) > LARGE / 8 {
                attempts.remove(0);
            }
        }
        attempts
    }

    fn small_allreduce(&mut self) {
        let problem = self.problem;
        if problem.fixed_chunks.is_some() || problem.options.keeps_to_trees {
            return;
        }
        for schedule in exchange::schedules(problem) {
            self.standings.enter(Entry::new(problem, schedule, Stage::Baseline));
        }
        if problem.fewest_chunks() > 1 && problem.collective.gpus <= crate::targets::msccl::Runtime::MAX_RANKS
        {
            self.run(&self.openers(Width::USUAL, 1), &problem.stop);
        }
    }

    fn can_afford(&self, attempts: &[Attempt], budget: usize) -> bool {
        let budget =
            if self.standings.gap() <= FAIR_GAP.min(5.0 * self.problem.gap()) { FAIR_BUDGET } else { budget };
        let budget = if self.problem.options.is_brief { budget / 4 } else { budget };
        let is_possible = |attempt: &Attempt| self.problem.hops(attempt.chunks) <= budget;
        !self.standings.is_settled()
            && attempts.iter().all(is_possible)
            && self.spent + attempts.iter().map(|attempt| attempt.work(self.problem)).sum::<usize>() <= budget
    }

    /// Whether the size can be cut that finely, and still into whole elements.
    fn allows(&self, chunks: usize) -> bool {
        let collective = self.problem.collective;
        self.problem.fixed_chunks.is_none()
            && chunks >= self.problem.fewest_chunks()
            && chunks <= MOST_CHUNKS_PER_RANK * collective.gpus
            && 4 * chunks as u64 <= collective.size.0
    }

    /// Doubles the chunks for as long as that gains.
    fn climb(&mut self, width: Width, mut chunks: usize) {
        let (mut best, mut misses) = (f64::INFINITY, 0);
        loop {
            let attempts = self.openers(width, chunks);
            let Some(attempts) =
                [&attempts[..], &attempts[..1]].into_iter().find(|some| self.can_afford(some, CLIMB_BUDGET))
            else {
                return;
            };
            let score = self.run(attempts, &self.problem.stop);
            misses = if score < best { 0 } else { misses + 1 };
            best = best.min(score);
            // The gap about halves with each doubling, so a wide one can skip a step.
            let skips = score > 1.1 * self.standings.bound.time.0
                && !self.minds_latency
                && self.problem.has_room(8 * chunks);
            chunks *= if skips && self.allows(4 * chunks) && self.problem.hops(4 * chunks) <= LARGE {
                4
            } else {
                2
            };
            if misses > 2 - usize::from(self.minds_latency)
                || !self.allows(chunks)
                || !self.problem.has_room(chunks)
            {
                return;
            }
        }
    }

    /// Tries other choices near the leader's, drawn with a fixed seed.
    fn vary(&mut self) {
        let budget = (self.spent + VARY_BUDGET).min(CLIMB_BUDGET);
        for _ in 0..MOST_VARIATIONS / 4 {
            let Some((leader, _)) = self.leader else { return };
            let attempts: Vec<Attempt> = (0..4).map(|_| self.variation(leader)).collect();
            let Some(attempts) =
                [&attempts[..], &attempts[..2]].into_iter().find(|some| self.can_afford(some, budget))
            else {
                return;
            };
            self.run(attempts, &self.problem.stop);
        }
    }

    fn variation(&mut self, leader: Attempt) -> Attempt {
        let (wide, has_paths) = (self.problem.wide(), self.has_paths());
        let chunks = pick(
            &mut self.rng,
            &[leader.chunks, leader.chunks, leader.chunks, leader.chunks / 2, leader.chunks * 2],
        );
        let is_cheap = chunks < leader.chunks || self.problem.hops(chunks) <= LARGE / 8;
        let chunks = if self.allows(chunks) && self.problem.has_room(chunks) && is_cheap {
            chunks
        } else {
            leader.chunks
        };
        let other = if self.minds_latency || has_paths { wide } else { Width::Far(1) };
        let width = pick(&mut self.rng, &[leader.width, leader.width, Width::USUAL, other]);
        let usual = self.usual(width, chunks);
        let is_earliest = !has_paths && (self.is_greedy() || (self.minds_latency && self.rng.bool()));
        let rng = &mut self.rng;
        let method = match usual.method {
            Method::Priced { pricing, .. } if !is_earliest => {
                let depths: &[f64] = if self.minds_latency {
                    &[0.01, 0.1, 0.3, 1.0, 3.0]
                } else {
                    &[0.002, 0.01, 0.03, 0.1, 0.3]
                };
                let pricing = Pricing {
                    depth_price: pick(rng, depths),
                    toll: pick(rng, &[0.1, 0.3, 0.3, 1.0]),
                    idle_hops: pick(rng, &[0.0, 0.0, 1.0, 2.0]),
                    sharpness: pricing.sharpness * pick(rng, &[0.1, 0.3, 1.0, 1.0]),
                    ..pricing
                };
                Method::Priced { pricing, is_joint: rng.bool() }
            }
            _ => Method::Earliest { thrift: pick(rng, &[0.0, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0]) },
        };
        Attempt { method, is_staggered: rng.u8(..4) == 0 || leader.is_staggered, seed: rng.u64(1..), ..usual }
    }
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}
