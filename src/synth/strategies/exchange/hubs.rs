//! Allreduces in which a few hubs each sum the GPUs near them, swap those sums, and spread the total.
//!
//! Data then crosses a long link once, where a tree crosses it there and back. Unlike the levels of an
//! exchange, hubs need no routes to each other, since other GPUs relay, and chunks follow each other closely.

use ndarray::Array2;

use crate::base::{Rank, ranks};
use crate::synth::network::edge::Direction;
use crate::synth::network::overlay::Overlay;
use crate::synth::routing::PathTree;

/// Times this close, relative to their size, are the same time.
const TIE: f64 = 1e-9;
/// What more hubs have to gain, since each sends to all the others.
const MIN_GAIN: f64 = 0.02;

/// From each GPU to each other, on an idle network.
pub(super) struct Times(Array2<f64>);

impl Times {
    pub fn new(overlay: &Overlay, bytes: f64) -> Self {
        let from = |gpu| PathTree::new(overlay, gpu, Direction::Forward, |_, edge| edge.time(bytes)).lengths;
        let rows = Vec::from_iter(ranks(overlay.gpus()).map(from));
        Self(Array2::from_shape_fn((rows.len(), rows.len()), |(from, to)| rows[from][to]))
    }

    fn of(&self, from: Rank, to: Rank) -> f64 {
        self.0[[from.index(), to.index()]]
    }

    fn gpus(&self) -> impl Iterator<Item = Rank> + use<> {
        ranks(self.0.nrows())
    }

    /// Sets of two to `most` hubs, each of which promises to beat the smaller sets and a single root.
    pub fn worthwhile(&self, most: usize) -> Vec<Vec<Rank>> {
        let (mut sets, mut far_apart) = (Vec::new(), vec![Rank(0)]);
        let mut best = self.finish(&self.improved(far_apart.clone())).0;
        for _ in 1..most.min(self.0.nrows()) {
            let nearest = |gpu| far_apart.iter().map(|&hub| self.of(gpu, hub)).fold(f64::INFINITY, f64::min);
            far_apart.extend(self.gpus().max_by(|&a, &b| nearest(a).total_cmp(&nearest(b))));
            let hubs = self.improved(far_apart.clone());
            let finish = self.finish(&hubs).0;
            if finish < best * (1.0 - MIN_GAIN) {
                best = finish;
                sets.push(hubs);
            }
        }
        sets
    }

    /// Moves one hub at a time, for as long as that gains.
    fn improved(&self, mut hubs: Vec<Rank>) -> Vec<Rank> {
        let (mut best, mut has_gained) = (self.finish(&hubs), true);
        while std::mem::take(&mut has_gained) {
            for (place, gpu) in (0..hubs.len()).flat_map(|place| self.gpus().map(move |gpu| (place, gpu))) {
                let old = std::mem::replace(&mut hubs[place], gpu);
                let new = self.finish(&hubs);
                if new.0 < best.0 * (1.0 - TIE) || (new.0 <= best.0 && new.1 < best.1 * (1.0 - TIE)) {
                    (best, has_gained) = (new, true);
                } else {
                    hubs[place] = old;
                }
            }
        }
        hubs
    }

    /// Hands each hub's part to the GPU that has had it least, of those that do as well.
    pub fn take_turns(&self, hubs: &mut [Rank], turns: &mut [usize]) {
        let finish = self.finish(hubs).0 * (1.0 + TIE);
        for place in 0..hubs.len() {
            for gpu in self.gpus() {
                let old = std::mem::replace(&mut hubs[place], gpu);
                if turns[gpu.index()] >= turns[old.index()] || self.finish(hubs).0 > finish {
                    hubs[place] = old;
                }
            }
            turns[hubs[place].index()] += 1;
        }
    }

    /// When the last GPU has the total, and the sum of those times to break ties.
    fn finish(&self, hubs: &[Rank]) -> (f64, f64) {
        // A hub holds a sum of its own, so it can't relay.
        let is_blocked = |(a, &from): (usize, &Rank), (b, &to): (usize, &Rank)| {
            let through = |hub| self.of(from, hub) + self.of(hub, to) <= self.of(from, to) * (1.0 + TIE);
            a != b && (from == to || hubs.iter().any(|&hub| hub != from && hub != to && through(hub)))
        };
        if hubs.iter().enumerate().any(|from| hubs.iter().enumerate().any(|to| is_blocked(from, to))) {
            return (f64::INFINITY, f64::INFINITY);
        }
        let mut summed = vec![0.0_f64; hubs.len()];
        for gpu in self.gpus() {
            let times = hubs.iter().map(|&hub| self.of(gpu, hub)).enumerate();
            if let Some((hub, time)) = times.min_by(|a, b| a.1.total_cmp(&b.1)) {
                summed[hub] = summed[hub].max(time);
            }
        }
        let total_at = |&hub: &Rank| self.arrivals(hubs, &summed, hub).fold(0.0, f64::max);
        let totals = Vec::from_iter(hubs.iter().map(total_at));
        let ends = self.gpus().map(|gpu| match hubs.iter().position(|&hub| hub == gpu) {
            Some(hub) => totals[hub],
            None => self.arrivals(hubs, &totals, gpu).fold(f64::INFINITY, f64::min),
        });
        ends.fold((0.0, 0.0), |(last, sum), end| (end.max(last), sum + end))
    }

    fn arrivals(&self, hubs: &[Rank], starts: &[f64], gpu: Rank) -> impl Iterator<Item = f64> {
        hubs.iter().zip(starts).map(move |(&hub, start)| start + self.of(hub, gpu))
    }
}
