//! A few files that cover a range of sizes, wherever they are predicted to beat NCCL.

use std::sync::Arc;

use rayon::prelude::*;

use super::cover;
use crate::api::synthesis::{Synthesis, solve};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::units::Bytes;
use crate::model::collective::{Collective, CollectiveKind};
use crate::model::topology::Topology;
use crate::synth::Baselines;
use crate::synth::Options;
use crate::targets::msccl::{ExportOptions, LowerOptions, Placement, Program, Runtime};
use crate::targets::nccl;

/// msccl loads this many files.
const MSCCL_FILES: usize = 4;
/// A program is tried at sizes up to this many doublings from the one that it was made for.
const REACH: usize = 3;

/// The predicted times at one size, in microseconds.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Point {
    pub size_bytes: u64,
    pub flowcoll_us: Option<f64>,
    pub nccl_us: Option<f64>,
    pub lower_bound_us: f64,
    /// Each of NCCL's algorithms.
    #[serde(skip)]
    pub rivals: Vec<(&'static str, f64)>,
}

pub(crate) struct Sweep {
    pub kind: CollectiveKind,
    pub points: Vec<Point>,
    /// Made for every other size, and for the last.
    pub candidates: Vec<(usize, Synthesis)>,
    /// By candidate and size.
    times: Vec<Vec<Option<f64>>>,
}

pub(crate) struct File {
    pub name: String,
    pub program: Program,
    /// The geometric mean over its sizes of NCCL's time over its own, where NCCL's is known.
    pub speedup: Option<f64>,
    /// The logarithm of their product.
    gain: f64,
}

/// Calls that no file serves.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Gap {
    pub collective: &'static str,
    pub placement: String,
    pub min_size_bytes: u64,
    pub max_size_bytes: u64,
    pub reason: &'static str,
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
    pub fn new(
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
        let baselines = Baselines::new(&topology, options)?;
        let mut bundle = Self {
            topology,
            runtime,
            sizes,
            sweeps: Vec::new(),
            files: Vec::new(),
            gaps: Vec::new(),
            baselines,
        };
        for &kind in kinds {
            let mut sweep = bundle.sweep(kind, options)?;
            if options.stop.is_due() {
                return Err(Error::unmet("interrupted; nothing was written"));
            }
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

    fn sweep(&self, kind: CollectiveKind, options: &Options) -> Result<Sweep> {
        let (topology, sizes) = (&*self.topology, self.ladder(kind));
        let placement =
            Some(if self.runtime == Runtime::Msccl { Placement::OutOfPlace } else { Placement::Both });
        let export = Some(ExportOptions { runtime: self.runtime, placement, ..ExportOptions::default() });
        let quiet = Options { gap: Some(0.02), progress: options.progress.quiet(), ..options.brief() };
        let collective = |size| Collective::new(kind, topology.gpus(), size);
        let places: Vec<usize> = (0..sizes.len()).rev().step_by(2).rev().collect();
        let made = places.into_par_iter().filter(|_| !options.stop.is_due()).map(|place| {
            options.progress.say(format_args!("synthesizing {kind} of {}", sizes[place]));
            match solve(topology, None, &collective(sizes[place])?, export.as_ref(), &quiet) {
                Err(error) if error.kind() == ErrorKind::Unmet => Ok(None),
                outcome => outcome.map(|synthesis| Some((place, synthesis))),
            }
        });
        let candidates: Vec<(usize, Synthesis)> =
            made.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
        let rivals = nccl::programs(&self.baselines, &collective(self.sizes[1])?, options);
        let at_size = |(place, &size): (usize, &Bytes)| {
            options.progress.say(format_args!("predicting {kind} of {size}"));
            let own = candidates.iter().map(|(made_for, synthesis)| {
                let program = synthesis
                    .program
                    .as_ref()
                    .filter(|_| made_for.abs_diff(place) <= REACH && !options.stop.is_due())?;
                program
                    .predict(topology, size)
                    .ok()
                    .map(|time| time.0)
                    .filter(|_| size.0.is_multiple_of(program.size_step(4).0))
            });
            let rivals: Vec<_> = rivals
                .iter()
                .filter_map(|(baseline, program)| {
                    Some((baseline.name(), nccl::predict(program.as_ref().ok()?, topology, size).ok()?.0))
                })
                .collect();
            let nccl_us = rivals.iter().map(|rival| rival.1).reduce(f64::min);
            let lower_bound_us = crate::synth::lower_bound(topology, &collective(size)?, options)?.time.0;
            Ok((
                own.collect::<Vec<_>>(),
                Point { size_bytes: size.0, flowcoll_us: None, nccl_us, lower_bound_us, rivals },
            ))
        };
        let (by_size, points): (Vec<_>, Vec<_>) =
            sizes.par_iter().enumerate().map(at_size).collect::<Result<Vec<_>>>()?.into_iter().unzip();
        let times = (0..candidates.len())
            .map(|candidate| by_size.iter().map(|times| times[candidate]).collect())
            .collect();
        Ok(Sweep { kind, points, candidates, times })
    }

    fn add_files(&mut self, sweep: &mut Sweep) -> Result<()> {
        let nccl: Vec<Option<f64>> = sweep.points.iter().map(|point| point.nccl_us).collect();
        let choices = cover::choose(&sweep.times, &nccl, self.runtime == Runtime::Msccl);
        let sizes: Vec<u64> = sweep.points.iter().map(|point| point.size_bytes).collect();
        // Each size stands for those up to halfway to the next.
        let edge = |place: usize| {
            if place == 0 {
                self.sizes[0].0
            } else {
                sizes.get(place).map_or(self.sizes[1].0 + 1, |size| size - size / 4)
            }
        };
        let mut first = 0;
        for run in choices.chunk_by(|a, b| a == b) {
            let places = first..first + run.len();
            let range = [Bytes(edge(first)), Bytes(edge(places.end) - 1)];
            first = places.end;
            for place in places.clone() {
                let best = || sweep.times.iter().filter_map(|times| times[place]).reduce(f64::min);
                sweep.points[place].flowcoll_us =
                    run[0].map_or_else(best, |candidate| sweep.times[candidate][place]);
            }
            let points = &sweep.points[places];
            let Some((_, synthesis)) = run[0].map(|candidate| &sweep.candidates[candidate]) else {
                let has_program = points.iter().any(|point| point.flowcoll_us.is_some());
                let reason = if has_program {
                    "NCCL's own algorithm is predicted to be as fast"
                } else {
                    "no program fits these sizes"
                };
                self.gaps.push(gap(sweep.kind, Placement::Both, range, reason));
                continue;
            };
            let logs: Vec<f64> =
                points.iter().filter_map(|point| Some((point.nccl_us? / point.flowcoll_us?).ln())).collect();
            let gain: f64 = logs.iter().sum();
            let placements: &[Placement] = match (self.runtime, sweep.kind) {
                (Runtime::Msccl, CollectiveKind::AllToAll) => &[Placement::OutOfPlace],
                (Runtime::Msccl, _) => &[Placement::InPlace, Placement::OutOfPlace],
                _ => &[Placement::Both],
            };
            for (&placement, header) in placements.iter().zip(synthesis.header.iter().cycle()) {
                let program = Program::lower_as(
                    &synthesis.schedule,
                    &LowerOptions { placement, sizes: range, ..header.clone() },
                )?;
                let name = format!("{}-{}-{}-{placement}.xml", sweep.kind, range[0].0, range[1].0);
                self.files.push(File {
                    name,
                    program,
                    speedup: (!logs.is_empty()).then(|| (gain / logs.len() as f64).exp()),
                    gain,
                });
            }
        }
        Ok(())
    }
}

fn gap(kind: CollectiveKind, placement: Placement, [least, most]: [Bytes; 2], reason: &'static str) -> Gap {
    Gap {
        collective: kind.name(),
        placement: placement.to_string(),
        min_size_bytes: least.0,
        max_size_bytes: most.0,
        reason,
    }
}
