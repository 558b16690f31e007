//! A few files that cover a range of sizes, wherever they are predicted to beat NCCL.

use std::sync::Arc;

use rayon::prelude::*;

use super::cover;
use crate::api::synthesis::Synthesis;
use crate::base::{Bytes, Error, ErrorKind, Result};
use crate::model::{Collective, CollectiveKind, Topology};
use crate::synth::{Baselines, Options};
use crate::targets::msccl::{ExportOptions, LowerOptions, Placement, Program, Runtime};

const NO_PROGRAM: &str = "no program fits these sizes";
pub(super) const AS_FAST: &str = "NCCL's own algorithm is predicted to be as fast";
/// msccl loads this many files.
pub(super) const MSCCL_FILES: usize = 4;
/// A program is tried at sizes up to this many doublings from the one that it was made for.
const REACH: usize = 3;

/// The predicted times at one size, in microseconds.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Point {
    pub size_bytes: u64,
    /// How often a profile has this call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u64>,
    pub flowcoll_us: Option<f64>,
    pub nccl_us: Option<f64>,
    pub lower_bound_us: f64,
    /// Each of NCCL's algorithms. If one can't be predicted, neither can the best of them.
    #[serde(skip)]
    pub rivals: Result<Vec<(&'static str, f64)>>,
}

pub(crate) struct Sweep {
    pub kind: CollectiveKind,
    /// By size, unless it was not reached.
    pub points: Vec<Option<Point>>,
    /// By size, what kept it from being judged.
    pub(super) obstacles: Vec<Option<String>>,
    /// In the order of the sizes that they were made for.
    pub candidates: Vec<Synthesis>,
    /// By candidate and size.
    pub(super) times: Vec<Vec<Option<f64>>>,
}

impl Sweep {
    pub(super) fn best_time(&self, place: usize) -> Option<f64> {
        self.times.iter().filter_map(|times| times[place]).reduce(f64::min)
    }
}

pub(crate) struct File {
    pub name: String,
    pub program: Program,
    /// The geometric mean over its sizes of NCCL's time over its own.
    pub speedup: f64,
    /// The logarithm of their product.
    gain: f64,
}

impl File {
    /// `gains` are the logarithms of its speedups.
    pub(super) fn new(
        synthesis: &Synthesis,
        placement: Placement,
        sizes: [Bytes; 2],
        gains: &[f64],
    ) -> Result<Option<Self>> {
        let Some(header) = synthesis.header.clone() else { return Ok(None) };
        let program = Program::lower_as(&synthesis.schedule, &LowerOptions { placement, sizes, ..header })?;
        let name = format!("{}-{}-{}-{placement}.xml", program.collective, sizes[0].0, sizes[1].0);
        let gain: f64 = gains.iter().sum();
        Ok(Some(Self { name, program, speedup: (gain / gains.len() as f64).exp(), gain }))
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
    pub runtime: Runtime,
    pub sizes: [Bytes; 2],
    pub sweeps: Vec<Sweep>,
    pub files: Vec<File>,
    pub gaps: Vec<Gap>,
    pub baselines: Baselines,
}

impl Bundle {
    pub(super) fn empty(
        mut topology: Topology,
        kinds: &[CollectiveKind],
        sizes: [Bytes; 2],
        runtime: Runtime,
        options: &Options,
    ) -> Result<Self> {
        if let Some(kind) = kinds.iter().find(|kind| !kind.is_symmetric()) {
            let why = if kind.is_rooted() { "a runtime never compares the root" } else { "it has no XML" };
            return Err(Error::input(format!(
                "a bundle can't hold {kind}, because {why}; it takes allgather, reducescatter, allreduce and alltoall"
            )));
        }
        for &kind in kinds {
            LowerOptions::new(
                &topology,
                &Collective::new(kind, topology.gpus(), sizes[0])?,
                &ExportOptions { runtime, ..ExportOptions::default() },
            )?;
        }
        topology.runtime.get_or_insert_default();
        let topology = Arc::new(topology);
        let baselines = Baselines::new(&topology, &options.with_grace())?;
        Ok(Self {
            topology,
            runtime,
            sizes,
            sweeps: Vec::new(),
            files: Vec::new(),
            gaps: Vec::new(),
            baselines,
        })
    }

    pub fn new(
        topology: Topology,
        kinds: &[CollectiveKind],
        sizes: [Bytes; 2],
        runtime: Runtime,
        options: &Options,
    ) -> Result<Self> {
        let mut bundle = Self::empty(topology, kinds, sizes, runtime, options)?;
        for &kind in kinds {
            let mut sweep = bundle.sweep(kind, options)?;
            Self::check_interrupt(options)?;
            bundle.add_files(&mut sweep)?;
            bundle.sweeps.push(sweep);
        }
        if runtime == Runtime::Msccl {
            bundle.files.sort_by(|a, b| b.gain.total_cmp(&a.gain));
            for File { program, .. } in bundle.files.split_off(MSCCL_FILES.min(bundle.files.len())) {
                bundle.gaps.push(gap(
                    program.collective,
                    program.placement,
                    program.size_range(),
                    "msccl loads only four files, and others gain more",
                ));
            }
        }
        bundle.files.sort_by_key(|file| (file.program.collective, file.program.min_bytes));
        bundle.gaps.sort_by_key(|gap| (gap.collective, gap.min_size_bytes));
        Ok(bundle)
    }

    /// The doublings of the smallest size, each a whole number of elements for every rank, and the largest.
    fn ladder(&self, kind: CollectiveKind) -> Vec<Bytes> {
        let gpus = self.topology.gpus() as u64;
        let [least, most] = self.sizes.map(|size| size.0);
        let unit = if kind.has_shares() { gpus } else { 1 };
        let first = unit * least.div_ceil(unit).next_power_of_two();
        let sizes: Vec<Bytes> = std::iter::successors(Some(first), |size| Some(2 * size))
            .take_while(|&size| size <= most)
            .map(Bytes)
            .collect();
        if sizes.is_empty() { vec![Bytes(most)] } else { sizes }
    }

    /// Each size is finished along with its search, so that a deadline leaves whole sizes.
    fn sweep(&self, kind: CollectiveKind, options: &Options) -> Result<Sweep> {
        let (topology, sizes, late) = (&*self.topology, self.ladder(kind), options.with_grace());
        let rivals = self.rivals(kind, self.sizes[1], options)?;
        let point = |size| self.point(kind, size, &rivals, options);
        let candidate = |made_for: usize| {
            let synthesis = self.search(kind, sizes[made_for], options)?;
            let mut times = vec![None; sizes.len()];
            for (place, &size) in sizes.iter().enumerate().filter(|near| made_for.abs_diff(near.0) <= REACH) {
                let program = synthesis
                    .program
                    .as_ref()
                    .filter(|program| size.0.is_multiple_of(program.size_step(4).0));
                times[place] = program
                    .map(|program| program.predict(topology, size, &late.stop))
                    .transpose()?
                    .map(|time| time.0);
            }
            Ok((synthesis, times))
        };
        let places: Vec<usize> = (0..sizes.len()).collect();
        let pairs = places.par_rchunks(2).rev().map(|pair| {
            let last = pair[pair.len() - 1];
            options.progress.say(format_args!("synthesizing {kind} of {}", sizes[last]));
            (pair.iter().map(|&place| point(sizes[place])).collect(), candidate(last))
        });
        let mut sweep = Sweep {
            kind,
            points: Vec::new(),
            candidates: Vec::new(),
            times: Vec::new(),
            obstacles: Vec::new(),
        };
        for (points, made) in pairs.collect::<Vec<(Vec<Result<Point>>, Result<_>)>>() {
            for point in points {
                sweep.obstacles.push(obstacle(&point, made.as_ref().err())?);
                sweep.points.push(point.ok());
            }
            if let Ok((synthesis, times)) = made {
                sweep.candidates.push(synthesis);
                sweep.times.push(times);
            }
        }
        Ok(sweep)
    }

    fn add_files(&mut self, sweep: &mut Sweep) -> Result<()> {
        let nccl: Vec<Option<f64>> = sweep.points.iter().map(|point| point.as_ref()?.nccl_us).collect();
        let choices = cover::choose(&sweep.times, &nccl, self.runtime == Runtime::Msccl);
        let sizes: Vec<u64> = self.ladder(sweep.kind).iter().map(|size| size.0).collect();
        // By size, the candidate that serves it or why none does.
        let mut served = Vec::new();
        for (place, choice) in choices.into_iter().enumerate() {
            let time =
                choice.map_or_else(|| sweep.best_time(place), |candidate| sweep.times[candidate][place]);
            sweep.points[place].iter_mut().for_each(|point| point.flowcoll_us = time);
            let usual = if time.is_some() { AS_FAST } else { NO_PROGRAM };
            served.push(choice.ok_or(sweep.obstacles[place].as_deref().unwrap_or(usual)));
        }
        // Each size stands for those up to halfway to the next.
        let edge = |place: usize| {
            if place == 0 {
                self.sizes[0].0
            } else {
                sizes.get(place).map_or(self.sizes[1].0 + 1, |size| size - size / 4)
            }
        };
        let mut first = 0;
        for run in served.chunk_by(|a, b| a == b) {
            let places = first..first + run.len();
            let range = [Bytes(edge(first)), Bytes(edge(places.end) - 1)];
            first = places.end;
            let synthesis = match run[0] {
                Ok(candidate) => &sweep.candidates[candidate],
                Err(reason) => {
                    self.gaps.push(gap(sweep.kind, Placement::Both, range, reason));
                    continue;
                }
            };
            let points = sweep.points[places].iter().flatten();
            let logs: Vec<f64> =
                points.filter_map(|point| Some((point.nccl_us? / point.flowcoll_us?).ln())).collect();
            for &placement in self.placements(sweep.kind) {
                self.files.extend(File::new(synthesis, placement, range, &logs)?);
            }
        }
        Ok(())
    }
}

/// Why a size can't be judged, given its point and any error of the search nearest to it.
pub(super) fn obstacle(point: &Result<Point>, search: Option<&Error>) -> Result<Option<String>> {
    let nccl = point.as_ref().and_then(|point| point.rivals.as_ref()).err();
    let errors = || nccl.into_iter().chain(search);
    if let Some(bug) = errors().find(|error| error.kind() == ErrorKind::Internal) {
        return Err(bug.clone());
    }
    if errors().any(Error::is_stop) {
        return Ok(Some("the time limit passed before these sizes were reached".to_owned()));
    }
    let unknown =
        nccl.map(|error| format!("NCCL's own time can't be predicted, so no gain is known ({error})"));
    Ok(unknown.or(search.map(|error| format!("{NO_PROGRAM} ({error})"))))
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
