//! A few files that cover a range of sizes, wherever they are predicted to beat the library.

use std::sync::Arc;

use super::cover;
use super::file::File;
use super::point::{Point, Trial, is_admitted, rank};
use crate::api::rival::Rival;
use crate::api::synthesis::{Export, Synthesis};
use crate::api::verdict::{Timing, Verdict};
use crate::base::{Bytes, Error, ErrorKind, Result};
use crate::model::{Collective, CollectiveKind, Topology};
use crate::synth::Options;
use crate::targets::Loader;
use crate::targets::msccl::{ExportOptions, Placement};

const NO_PROGRAM: &str = "no program fits these sizes";
/// msccl loads this many files.
pub(super) const MSCCL_FILES: usize = 4;
/// A file to try counts as if the library took at least this many times as long, which pays for a file.
const TRIAL_GAIN: f64 = 1.5;

pub(crate) struct Sweep {
    pub kind: CollectiveKind,
    /// By size, unless it was not reached.
    pub points: Vec<Option<Point>>,
    /// By size, what kept it from being judged.
    pub(super) obstacles: Vec<Option<String>>,
    /// In the order of the sizes that they were made for.
    pub candidates: Vec<Synthesis>,
    /// By candidate and size.
    pub(super) times: Vec<Vec<Option<Timing>>>,
}

impl Sweep {
    pub(super) fn best_time(&self, place: usize) -> Option<Timing> {
        self.times.iter().filter_map(|times| times[place]).min_by(|a, b| a.time_us.total_cmp(&b.time_us))
    }
}

/// Calls that no file serves.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Gap {
    pub collective: &'static str,
    pub placement: String,
    pub min_size_bytes: u64,
    pub max_size_bytes: u64,
    pub reason: String,
}

pub(crate) struct Bundle {
    pub topology: Arc<Topology>,
    pub loader: Loader,
    pub(super) export: ExportOptions,
    pub rival: Rival,
    pub(super) trial: Option<Trial>,
    pub sweeps: Vec<Sweep>,
    pub files: Vec<File>,
    pub gaps: Vec<Gap>,
}

impl Bundle {
    /// Refuses what no bundle can hold.
    pub(super) fn check(topology: &Topology, kinds: &[CollectiveKind], export: &Export) -> Result<()> {
        if let Some(kind) = kinds.iter().find(|kind| !kind.is_symmetric()) {
            let why = match export.loader {
                Loader::Mscclpp => "MSCCL++ has no plan for it",
                Loader::Torch => "its plan is for one root or one matrix, which `synth --plan` takes",
                _ if kind.is_rooted() => "a runtime never compares the root",
                _ => "it has no XML",
            };
            return Err(Error::input(format!(
                "a bundle can't hold {kind}, because {why}; it takes allgather, reducescatter, allreduce and alltoall"
            )));
        }
        for &kind in kinds {
            export.target(topology, &Collective::new(kind, topology.gpus(), Bytes(1))?)?;
        }
        Ok(())
    }

    pub(super) fn empty(topology: Topology, export: Export, rival: Rival, trial: Option<Trial>) -> Self {
        let (topology, Export { loader, options: export }) = (Arc::new(topology), export);
        Self {
            topology,
            loader,
            export,
            rival,
            trial,
            sweeps: Vec::new(),
            files: Vec::new(),
            gaps: Vec::new(),
        }
    }

    pub(super) fn cover(
        &mut self,
        kinds: &[CollectiveKind],
        sizes: [Bytes; 2],
        options: &Options,
    ) -> Result<()> {
        for &kind in kinds {
            let ladder = self.ladder(kind, sizes);
            let mut sweep = self.sweep(kind, &ladder, options)?;
            self.add_files(&mut sweep, &ladder, sizes, options)?;
            Self::check_interrupt(options)?;
            self.sweeps.push(sweep);
        }
        if self.has_few_files() {
            self.files
                .sort_by(|a, b| rank(&a.verdict).cmp(&rank(&b.verdict)).then(b.gain.total_cmp(&a.gain)));
            for File { content, .. } in self.files.split_off(MSCCL_FILES.min(self.files.len())) {
                let reason = "msccl loads only four files, and others gain more";
                self.gaps.push(gap(content.collective(), content.placement(), content.size_range(), reason));
            }
        }
        for Sweep { kind, points, .. } in &mut self.sweeps {
            for point in points.iter_mut().flatten() {
                point.is_served = self.files.iter().any(|File { content, .. }| {
                    let [least, most] = content.size_range();
                    content.collective() == *kind && (least.0..=most.0).contains(&point.size_bytes)
                });
            }
        }
        self.files.sort_by_key(File::order);
        self.gaps.sort_by_key(|gap| (gap.collective, gap.min_size_bytes));
        self.gaps.dedup_by(|next, last| {
            let goes_on = (last.collective, &last.placement, &last.reason, last.max_size_bytes + 1)
                == (next.collective, &next.placement, &next.reason, next.min_size_bytes);
            last.max_size_bytes = if goes_on { next.max_size_bytes } else { last.max_size_bytes };
            goes_on
        });
        Ok(())
    }

    /// The doublings of the smallest size, each a whole number of elements for every rank, and the largest.
    fn ladder(&self, kind: CollectiveKind, sizes: [Bytes; 2]) -> Vec<Bytes> {
        let gpus = self.topology.gpus() as u64;
        let [least, most] = sizes.map(|size| size.0);
        let unit = if kind.has_shares() { gpus } else { 1 };
        let first = unit * least.div_ceil(unit).next_power_of_two();
        let sizes: Vec<Bytes> = std::iter::successors(Some(first), |size| Some(2 * size))
            .take_while(|&size| size <= most)
            .map(Bytes)
            .collect();
        if sizes.is_empty() { vec![Bytes(most)] } else { sizes }
    }

    /// By size, the candidate that serves it.
    fn choose(&self, sweep: &Sweep) -> Vec<Option<usize>> {
        let admitted = |(own, point): (&Option<Timing>, &Option<Point>)| {
            point.as_ref()?.admits((*own)?, self.trial).then_some((*own)?.time_us)
        };
        let times = Vec::from_iter(
            sweep.times.iter().map(|times| times.iter().zip(&sweep.points).map(admitted).collect()),
        );
        let fallback = |(place, point): (usize, &Option<Point>)| {
            let tried = self.trial.and(sweep.best_time(place)).map(|best| TRIAL_GAIN * best.time_us);
            point.iter().filter_map(|point| point.nccl_us).chain(tried).reduce(f64::max).unwrap_or(1.0)
        };
        let fallback = Vec::from_iter(sweep.points.iter().enumerate().map(fallback));
        cover::choose(&times, &fallback, self.has_few_files())
    }

    fn add_files(
        &mut self,
        sweep: &mut Sweep,
        sizes: &[Bytes],
        whole: [Bytes; 2],
        options: &Options,
    ) -> Result<()> {
        let (kind, no_gain) = (sweep.kind, self.no_gain());
        // By size, the candidate that serves it or why none does.
        let mut served = Vec::new();
        for (place, choice) in self.choose(sweep).into_iter().enumerate() {
            let own =
                choice.map_or_else(|| sweep.best_time(place), |candidate| sweep.times[candidate][place]);
            sweep.points[place].iter_mut().for_each(|point| point.set(own));
            let usual = match &sweep.points[place] {
                Some(point) if point.verdict == Some(Verdict::Faster) => {
                    "they gain too little to pay for another file"
                }
                _ if own.is_some() => &no_gain,
                _ => NO_PROGRAM,
            };
            served.push(choice.ok_or(sweep.obstacles[place].as_deref().unwrap_or(usual)));
        }
        // Each size stands for those up to halfway to the next.
        let edge = |place: usize| match sizes.get(place) {
            _ if place == 0 => whole[0].0,
            size => size.map_or(whole[1].0 + 1, |size| size.0 - size.0 / 4),
        };
        let mut first = 0;
        for run in served.chunk_by(|a, b| a == b) {
            let places = first..first + run.len();
            let mut range = [Bytes(edge(first)), Bytes(edge(places.end) - 1)];
            first = places.end;
            let synthesis = match run[0] {
                Ok(candidate) => &sweep.candidates[candidate],
                Err(reason) => {
                    self.gaps.push(gap(kind, Placement::Both, range, reason));
                    continue;
                }
            };
            // A range goes past the sizes that were judged only if its verdict holds at that end too.
            let (least, most) = (sizes[places.start], sizes[places.end - 1]);
            if range[0] < least && !self.holds_at(synthesis, range[0], options)? {
                self.gaps.push(gap(kind, Placement::Both, [range[0], Bytes(least.0 - 1)], &no_gain));
                range[0] = least;
            }
            if range[1] > most && !self.holds_at(synthesis, range[1], options)? {
                self.gaps.push(gap(kind, Placement::Both, [Bytes(most.0 + 1), range[1]], &no_gain));
                range[1] = most;
            }
            let points = Vec::from_iter(sweep.points[places].iter().flatten());
            for &placement in self.placements(kind) {
                match File::new(synthesis, placement, range, &points) {
                    Err(error) if error.is_refusal() => {
                        self.gaps.push(gap(kind, placement, range, &format!("{NO_PROGRAM} ({error})")))
                    }
                    file => self.files.push(file?),
                }
            }
        }
        Ok(())
    }

    fn holds_at(&self, synthesis: &Synthesis, size: Bytes, options: &Options) -> Result<bool> {
        let Some(file) = synthesis.file().filter(|file| size <= file.largest_size()) else {
            return Ok(false);
        };
        let call = self.rival.call(&Collective { size, ..synthesis.schedule.collective.clone() });
        match call.and_then(|call| Ok(self.time(file, size, options)?.against(&call))) {
            Err(error) if error.kind() == ErrorKind::Internal => Err(error),
            verdict => Ok(is_admitted(verdict.ok(), self.trial)),
        }
    }

    /// Why a size can't be judged, given its point and any error of the search nearest to it.
    pub(super) fn obstacle(&self, point: &Result<Point>, search: Option<&Error>) -> Result<Option<String>> {
        let nccl = point.as_ref().map_or_else(Some, |point| point.unknown.as_ref());
        let errors = || nccl.into_iter().chain(search);
        if let Some(bug) = errors().find(|error| error.kind() == ErrorKind::Internal) {
            return Err(bug.clone());
        }
        if errors().any(Error::is_stop) {
            return Ok(Some("the time limit passed before these sizes were reached".to_owned()));
        }
        let library = self.rival.library();
        let unknown = nccl
            .map(|error| format!("{library}'s own time can't be predicted, so no gain is known ({error})"));
        Ok(unknown.or(search.map(|error| format!("{NO_PROGRAM} ({error})"))))
    }
}

pub(super) fn gap(
    kind: CollectiveKind,
    placement: Placement,
    [least, most]: [Bytes; 2],
    reason: &str,
) -> Gap {
    Gap {
        collective: kind.name(),
        placement: placement.to_string(),
        min_size_bytes: least.0,
        max_size_bytes: most.0,
        reason: reason.to_owned(),
    }
}
