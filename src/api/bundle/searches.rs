//! Which sizes of a range get a search of their own, and the times of its program at the sizes nearby.

use std::ops::Range;

use rayon::prelude::*;

use super::point::Point;
use super::sweep::{Bundle, Sweep};
use crate::api::synthesis::Synthesis;
use crate::api::verdict::Timing;
use crate::base::{Bytes, Error, Micros, Result};
use crate::model::{Collective, CollectiveKind};
use crate::synth::Options;

/// A program is tried at sizes up to this many doublings from the one that it was made for.
const REACH: usize = 3;
/// The most that a search is expected to gain on the programs of the sizes on both sides.
const HOPE: f64 = 1.2;
/// The least that a file is expected to take over the bound, since no runtime reaches the links' stated rates.
const OVER_BOUND: f64 = 1.15;
/// Times within this factor are as good as each other.
const TIE: f64 = 1.01;

/// A program, and by size its time.
type Candidate = (Synthesis, Vec<Option<Timing>>);

struct Searches<'a> {
    bundle: &'a Bundle,
    kind: CollectiveKind,
    sizes: &'a [Bytes],
    options: &'a Options,
    points: Vec<Result<Point>>,
    /// Neighbouring sizes, and the result of the search at the larger if there was one.
    pairs: Vec<(Range<usize>, Option<Result<Candidate>>)>,
}

impl Bundle {
    /// A large network gets a search at every other pair of sizes, and then wherever one could earn a file.
    pub(super) fn sweep(&self, kind: CollectiveKind, sizes: &[Bytes], options: &Options) -> Result<Sweep> {
        let points = sizes.par_iter().map(|&size| self.point(kind, size, options)).collect();
        let ends = (2 - sizes.len() % 2..=sizes.len()).step_by(2);
        let pairs = ends.map(|end| (end.saturating_sub(2)..end, None)).collect();
        let mut searches = Searches { bundle: self, kind, sizes, options, points, pairs };
        if self.is_large() {
            let top = searches.open().pop().unwrap_or(searches.pairs.len().saturating_sub(1));
            let first =
                searches.open().into_iter().filter(|&pair| pair < top && (top - pair).is_multiple_of(2));
            searches.run(first.chain([top]).collect());
        }
        searches.run(searches.open());
        searches.finish()
    }
}

impl Searches<'_> {
    fn candidates(&self) -> impl Iterator<Item = &Candidate> {
        self.pairs.iter().filter_map(|pair| pair.1.as_ref()?.as_ref().ok())
    }

    fn best_time(&self, place: usize) -> Option<f64> {
        self.candidates().filter_map(|candidate| Some(candidate.1[place]?.time_us)).reduce(f64::min)
    }

    /// The pairs that have had no search, and are worth one.
    fn open(&self) -> Vec<usize> {
        let is_open = |&pair: &usize| {
            let (places, made) = &self.pairs[pair];
            let could_gain =
                || !self.is_bridged(places) && places.clone().any(|place| self.could_earn_a_file(place));
            made.is_none() && (!self.bundle.is_large() || could_gain())
        };
        (0..self.pairs.len()).filter(is_open).collect()
    }

    /// Whether one program is the best from the size below `places` to the size above them.
    fn is_bridged(&self, places: &Range<usize>) -> bool {
        let is_best = |(_, times): &Candidate, place: usize| {
            times[place].zip(self.best_time(place)).is_some_and(|(own, best)| own.time_us <= best * TIE)
        };
        let around = || places.start.saturating_sub(1)..self.sizes.len().min(places.end + 1);
        self.candidates().any(|candidate| around().all(|place| is_best(candidate, place)))
    }

    fn could_earn_a_file(&self, place: usize) -> bool {
        let Bundle { topology, trial, .. } = self.bundle;
        let collective = Collective::new(self.kind, topology.gpus(), self.sizes[place]);
        let (Ok(point), Ok(collective)) = (&self.points[place], collective) else { return true };
        let hope = (point.lower_bound_us * OVER_BOUND).max(self.best_time(place).unwrap_or(0.0) / HOPE);
        point.admits(Timing::replayed(Micros(hope), 1, topology, &collective), *trial)
    }

    fn run(&mut self, pairs: Vec<usize>) {
        let search = |&pair: &usize| {
            let made_for = self.pairs[pair].0.end - 1;
            self.options.progress.say(format_args!("synthesizing {} of {}", self.kind, self.sizes[made_for]));
            let synthesis = self.bundle.search(self.kind, self.sizes[made_for], self.options)?;
            let time = |place: usize| {
                if made_for.abs_diff(place) <= REACH { self.time(&synthesis, place) } else { Ok(None) }
            };
            let times = (0..self.sizes.len()).into_par_iter().map(time).collect::<Result<_>>()?;
            Ok((synthesis, times))
        };
        let made: Vec<Result<Candidate>> = pairs.par_iter().map(search).collect();
        pairs.into_iter().zip(made).for_each(|(pair, made)| self.pairs[pair].1 = Some(made));
    }

    fn time(&self, synthesis: &Synthesis, place: usize) -> Result<Option<Timing>> {
        let size = self.sizes[place];
        let file = synthesis.file().filter(|file| file.can_run(size, 4));
        file.map(|file| self.bundle.time(file, size, self.options)).transpose()
    }

    /// A size that was worth no search, and that no program has reached, is judged by the nearest one.
    fn finish(self) -> Result<Sweep> {
        let made = || self.pairs.iter().filter_map(|pair| Some((pair.0.end - 1, pair.1.as_ref()?)));
        let (mut obstacles, mut added) = (Vec::new(), Vec::new());
        for (places, own) in &self.pairs {
            for place in places.clone() {
                let mut failure: Option<Error> = own.as_ref().and_then(|own| own.as_ref().err().cloned());
                if own.is_none() && self.best_time(place).is_none() {
                    let found = made().filter_map(|(made_for, made)| Some((made_for, made.as_ref().ok()?)));
                    let nearest = found.enumerate().min_by_key(|(_, found)| found.0.abs_diff(place));
                    match nearest.map(|(index, found)| (index, self.time(&found.1.0, place))) {
                        Some((index, Ok(time))) => added.push((index, place, time)),
                        Some((_, Err(error))) => failure = Some(error),
                        None => failure = made().find_map(|made| made.1.as_ref().err().cloned()),
                    }
                }
                obstacles.push(self.bundle.obstacle(&self.points[place], failure.as_ref())?);
            }
        }
        let (candidates, mut times): (_, Vec<_>) =
            self.pairs.into_iter().filter_map(|pair| pair.1?.ok()).unzip();
        added.into_iter().for_each(|(index, place, time)| times[index][place] = time);
        let points = self.points.into_iter().map(Result::ok).collect();
        Ok(Sweep { kind: self.kind, points, obstacles, candidates, times })
    }
}
