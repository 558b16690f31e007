//! Files for the very sizes that a job was recorded to call.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::file::File;
use super::point::Point;
use super::recorded::{Recorded, Wanted};
use super::savings::{self, Effect, Run};
use super::sweep::{Bundle, MSCCL_FILES, Sweep, gap};
use crate::api::synthesis::Synthesis;
use crate::api::verdict::Timing;
use crate::base::{Bytes, ErrorKind, Result};
use crate::model::{Collective, CollectiveKind, Operator};
use crate::synth::Options;
use crate::targets::msccl::Placement;
use crate::targets::msccl::selection::Call;
use crate::targets::mscclpp::ALIGNMENT as PLAN_ALIGNMENT;
use crate::targets::{Loadable, Loader};

/// For each collective, the sizes that are predicted, and of those the ones that get a search.
const MAX_SIZES: usize = 32;
const MAX_SEARCHES: usize = 10;
/// On a runtime without a limit of its own.
const MAX_FILES: usize = 64;
/// A call takes about as long as its size and this much more would take to send.
const LATENCY_BYTES: u64 = 1 << 20;
/// A time within this fraction of the best is as good, so that it needs no further file.
const NEAR_TIE: f64 = 0.02;
/// The weight of a placement that was not recorded. It gets only the files that are left over.
const SPARE_WEIGHT: f64 = 1e-6;
/// A file that is only to be tried counts as saving this part of its time, so that real gains come first.
const TRIAL_SAVING: f64 = 1e-3;
/// No program cuts a rank's share into more chunks.
const MAX_CHUNKS: u64 = 4096;

/// What a bundle is predicted to save over the recorded calls that it was sought for.
#[derive(serde::Serialize)]
pub(crate) struct Saved {
    /// Files that are only to be tried can make it negative.
    pub time_saved_us: f64,
    pub recorded_calls: u64,
    /// The library's time over them all, if it is known.
    pub recorded_nccl_us: Option<f64>,
}

/// A collective's heaviest calls in the order of size, with what was found for them.
struct Judged<'a> {
    calls: Vec<&'a Recorded>,
    sweep: Sweep,
}

impl Bundle {
    pub(super) fn tailor(&mut self, wanted: &Wanted, options: &Options) -> Result<Saved> {
        let kinds = Vec::from_iter(wanted.keys().copied());
        let mut judged = Vec::new();
        for (&kind, calls) in wanted {
            judged.push(self.judge(kind, calls, options)?);
            Self::check_interrupt(options)?;
        }
        let lanes: Vec<(usize, Placement)> = (0..kinds.len())
            .flat_map(|index| self.placements(kinds[index]).iter().map(move |&placement| (index, placement)))
            .collect();
        let effects =
            Vec::from_iter(lanes.iter().map(|&(index, placement)| self.effects(&judged[index], placement)));
        let files = if self.has_few_files() { MSCCL_FILES } else { MAX_FILES };
        let mut time_saved_us = 0.0;
        for Run { lane, candidate, places } in savings::choose(&effects, files) {
            let (index, placement) = lanes[lane];
            let Judged { calls, sweep } = &mut judged[index];
            let range = [places.start, places.end - 1].map(|place| calls[place].size);
            let (mut served, mut saved_us) = (Vec::new(), 0.0);
            for (place, point) in sweep.points.iter_mut().enumerate().filter(|own| places.contains(&own.0)) {
                if let (Some(point), Some(own)) = (point, sweep.times[candidate][place]) {
                    point.set(Some(own));
                    let count = calls[place].count as f64 * share(calls[place], sweep.kind, placement);
                    saved_us += count * point.nccl_us.map_or(0.0, |nccl| nccl - own.time_us);
                    served.push(point);
                }
            }
            let points = Vec::from_iter(served.iter().map(|point| &**point));
            match File::new(&sweep.candidates[candidate], placement, range, &points) {
                Err(error) if error.is_refusal() => continue,
                file => self.files.push(file?),
            }
            served.into_iter().for_each(|point| point.is_served = true);
            time_saved_us += saved_us;
        }
        for (judged, all) in judged.into_iter().zip(wanted.values()) {
            self.add_gaps(&judged, all);
            self.sweeps.push(judged.sweep);
        }
        self.files.sort_by_key(File::order);
        let calls = || wanted.iter().flat_map(|(&kind, calls)| calls.iter().map(move |call| (kind, call)));
        let library_time = |(kind, call): (CollectiveKind, &Recorded)| {
            let collective = Collective::new(kind, self.topology.gpus(), call.size).ok()?;
            Some(call.count as f64 * self.rival.call(&collective).ok()?.timing.time_us)
        };
        Ok(Saved {
            time_saved_us,
            recorded_calls: calls().fold(0, |sum, call| call.1.count.saturating_add(sum)),
            recorded_nccl_us: calls().map(library_time).sum(),
        })
    }

    fn judge<'a>(&self, kind: CollectiveKind, all: &'a [Recorded], options: &Options) -> Result<Judged<'a>> {
        let mut calls = Vec::from_iter(all);
        calls.sort_by_key(|call| Reverse(u128::from(call.count) * u128::from(call.size.0 + LATENCY_BYTES)));
        calls.truncate(MAX_SIZES);
        let mut seeds: Vec<&Recorded> = Vec::new();
        for &call in &calls {
            let stands_for_it = |seed: &&Recorded| {
                seed.size.0.max(call.size.0) < 2 * seed.size.0.min(call.size.0)
                    && self.most_chunks(kind, seed) == self.most_chunks(kind, call)
            };
            if seeds.len() < MAX_SEARCHES && !seeds.iter().any(stands_for_it) {
                seeds.push(call);
            }
        }
        calls.sort_by_key(|call| call.size);
        let points: Vec<Result<Point>> =
            calls.par_iter().map(|call| self.point(kind, call.size, options)).collect();
        // One at a time and the heaviest first, so that a deadline leaves what matters most.
        let search = |seed: &&Recorded| -> Result<_> {
            options.progress.say(format_args!("synthesizing {kind} of {}", seed.size));
            let synthesis = self.fitting(kind, seed, options)?;
            let time = |call: &&Recorded| {
                let file = synthesis.file().filter(|&file| divides(file, call));
                file.map(|file| self.time(file, call.size, options)).transpose()
            };
            let times: Vec<Option<Timing>> = calls.par_iter().map(time).collect::<Result<_>>()?;
            Ok((synthesis, times))
        };
        let (mut found, mut failure) = (Vec::new(), None);
        for result in seeds.iter().map(search) {
            match result {
                Ok(candidate) => found.push(candidate),
                Err(error) if error.kind() == ErrorKind::Unmet => failure = Some(error),
                Err(error) => return Err(error),
            }
        }
        found.sort_by_key(|found| found.0.schedule.collective.size);
        let (candidates, times) = found.into_iter().unzip();
        let mut sweep = Sweep { kind, points: Vec::new(), obstacles: Vec::new(), candidates, times };
        for (place, point) in points.into_iter().enumerate() {
            let (own, count) = (sweep.best_time(place), Some(calls[place].count));
            sweep.obstacles.push(self.obstacle(&point, failure.as_ref().filter(|_| own.is_none()))?);
            sweep.points.push(point.ok().map(|point| Point { count, ..point }));
            sweep.points[place].iter_mut().for_each(|point| point.set(own));
        }
        Ok(Judged { calls, sweep })
    }

    fn shares(&self, kind: CollectiveKind) -> u64 {
        if kind.has_shares() { self.topology.gpus() as u64 } else { 1 }
    }

    /// What a chunk has to be a multiple of, for elements of `element_bytes`.
    fn unit(&self, element_bytes: u64) -> u64 {
        if self.loader == Loader::Mscclpp { PLAN_ALIGNMENT } else { element_bytes }
    }

    /// The largest power of two that divides the elements of one share.
    fn most_chunks(&self, kind: CollectiveKind, call: &Recorded) -> u64 {
        let elements = (call.size.0 / self.unit(call.element_bytes) / self.shares(kind)).max(1);
        (1 << elements.trailing_zeros()).min(MAX_CHUNKS)
    }

    /// A program whose chunks divide `call`, if there is one.
    fn fitting(&self, kind: CollectiveKind, call: &Recorded, options: &Options) -> Result<Synthesis> {
        // The search prefers chunks of whole 4-byte elements, so it is given the nearest size that has as
        // many of those as the call has of its own type.
        let chunks = self.most_chunks(kind, call) * self.shares(kind);
        let unit = self.unit(4);
        let size = Bytes((unit * chunks * ((call.size.0 / (unit * chunks)) | 1)).min(Bytes::MAX.0));
        let size =
            if call.size.0.is_multiple_of(unit * MAX_CHUNKS * self.shares(kind)) { call.size } else { size };
        let mut synthesis = self.search(kind, size, options)?;
        let gpus = self.topology.gpus();
        let per_rank = (chunks as usize / gpus).min(synthesis.schedule.chunks / gpus);
        let mut fewer = vec![1 << per_rank.max(1).ilog2(), 1];
        fewer.dedup();
        for chunks in fewer {
            if synthesis.file().is_some_and(|file| divides(file, call)) {
                break;
            }
            match self.search(kind, size, &Options { chunks: Some(chunks), ..options.clone() }) {
                Err(error) if error.is_refusal() => {}
                result => synthesis = result?,
            }
        }
        Ok(synthesis)
    }

    /// Asks the files themselves which calls they serve.
    fn add_gaps(&mut self, Judged { calls, sweep }: &Judged, all: &[Recorded]) {
        let (kind, mut light) = (sweep.kind, Vec::new());
        for call in all {
            let is_served = |is_in_place| {
                let (ranks, size, element_bytes) = (self.topology.gpus(), call.size, call.element_bytes);
                let call = Call {
                    collective: kind,
                    ranks,
                    size,
                    element_bytes,
                    operator: Operator::Sum,
                    is_in_place,
                };
                self.files.iter().any(|file| file.content.serves(&call))
            };
            let can_be_in_place = self.placements(kind) != [Placement::OutOfPlace];
            let placement = match (is_served(true), is_served(false)) {
                (false, false) => Placement::Both,
                (false, true) if call.in_place > 0.0 && can_be_in_place => Placement::InPlace,
                (true, false) if call.in_place < call.count as f64 => Placement::OutOfPlace,
                _ => continue,
            };
            let Ok(place) = calls.binary_search_by_key(&call.size, |call| call.size) else {
                light.push(call.size);
                continue;
            };
            let reason = sweep.obstacles[place].clone().unwrap_or_else(|| self.why_not(sweep, place, call));
            self.gaps.push(gap(kind, placement, [call.size; 2], &reason));
        }
        if let Some((&least, &most)) = light.first().zip(light.last()) {
            let reason = format!(
                "only the {MAX_SIZES} heaviest sizes are weighed, and no file serves {} of the others",
                light.len()
            );
            self.gaps.push(gap(kind, Placement::Both, [least, most], &reason));
        }
    }

    fn why_not(&self, sweep: &Sweep, place: usize, call: &Recorded) -> String {
        let Some(time) = sweep.best_time(place) else {
            let programs = sweep.candidates.iter().filter_map(Synthesis::file);
            let step =
                programs.map(|program| program.size_step(call.element_bytes)).min().unwrap_or(call.size);
            let elements = call.size.0 / call.element_bytes;
            return format!(
                "no program's chunks divide its {elements} elements; pad it to a multiple of {}",
                step.0 / call.element_bytes
            );
        };
        match (self.saving(sweep, place, time), self.has_few_files()) {
            (None, _) => self.no_gain(),
            (Some(_), true) => "msccl loads only four files, and others save more time".to_owned(),
            (Some(_), _) => "its file would overlap others that save more time".to_owned(),
        }
    }

    /// What a call that takes `own` saves against the library, if its verdict admits it.
    fn saving(&self, sweep: &Sweep, place: usize, own: Timing) -> Option<f64> {
        let point = sweep.points[place].as_ref().filter(|point| point.admits(own, self.trial))?;
        let best = sweep.best_time(place)?.time_us;
        let time = if own.time_us <= best * (1.0 + NEAR_TIE) { best } else { own.time_us };
        Some((point.nccl_us.unwrap_or(0.0) - time).max(TRIAL_SAVING * best * best / time))
    }

    fn effects(&self, Judged { calls, sweep }: &Judged, placement: Placement) -> Vec<Vec<Effect>> {
        let effect = |(place, own): (usize, &Option<Timing>)| {
            let Some(own) = *own else { return Effect::Skipped };
            let weight =
                calls[place].count as f64 * share(calls[place], sweep.kind, placement).max(SPARE_WEIGHT);
            self.saving(sweep, place, own).map_or(Effect::Harmful, |saving| Effect::Saves(weight * saving))
        };
        sweep.times.iter().map(|times| times.iter().enumerate().map(effect).collect()).collect()
    }
}

fn divides(file: &dyn Loadable, call: &Recorded) -> bool {
    file.can_run(call.size, call.element_bytes)
}

/// The part of the calls that a file of `placement` serves.
fn share(call: &Recorded, kind: CollectiveKind, placement: Placement) -> f64 {
    let in_place = call.in_place / call.count as f64;
    match placement {
        Placement::InPlace => in_place,
        Placement::OutOfPlace if kind != CollectiveKind::AllToAll => 1.0 - in_place,
        _ => 1.0,
    }
}
