//! NCCL's search for one graph: ever looser attempts to pack channels, and then ever faster ones.

use std::ops::ControlFlow::{self, Break, Continue};

use strum::VariantArray;

use super::graph::{Channel, CrossNic, Graph, Pattern};
use super::machine::{Class, Cpu, Machine, Medium, Path};
use super::options::Options;
use super::pack::{Best, Outcome, attempt};
use crate::base::{Bandwidth, Micros};

/// Of all attempts at one graph.
const STEPS: i64 = 1 << 19;
/// No speed is tried that is this part of the best graph's, or less.
const LEAST_PART: f64 = 0.49;
const FALLBACK_SPEED: Bandwidth = Bandwidth::from_gb_per_s(0.1);

/// In MB/s, from the highest.
fn speeds(machine: &Machine) -> Vec<f64> {
    const SLOWEST: &[f64] = &[2.4, 1.2, 0.24, 0.12];
    let (own, rest): (&[f64], &[f64]) = match (machine.capability, machine.nics.is_empty()) {
        (0, _) => (&[48., 24., 20., 18., 15., 12., 10., 9., 7., 6., 5., 4., 3.], SLOWEST),
        (..90, true) => (&[40., 30., 20., 18., 15., 12., 10., 9., 7., 6., 5., 4., 3.], &[]),
        (..90, false) => (&[48., 30., 28., 24., 20., 18., 15., 12., 10., 9., 7., 6., 5., 4., 3.], SLOWEST),
        (..100, true) => (&[60., 50., 40., 30., 24., 20., 15., 12., 11., 6., 3.], &[]),
        (..100, false) => (&[48., 45., 42., 40., 30., 24., 22., 20., 17.5, 15., 12., 6., 3.], SLOWEST),
        (_, true) => (&[90., 80., 70., 60., 50., 45., 40., 30., 24., 20., 19., 18.], &[]),
        _ => (&[96., 86., 80., 48., 45.1, 42., 40., 30., 24., 22., 20., 17.5, 15., 12., 6., 3.], SLOWEST),
    };
    own.iter().chain(rest).map(|speed| (speed * 1e3).round()).collect()
}

pub(super) fn rings(options: &Options, most: usize) -> Graph {
    let least = if has_two_islands(options.machine) { 2 } else { 1 };
    search(options, Pattern::Ring, [least, most]).unwrap_or_else(|| fallback(options, Pattern::Ring))
}

pub(super) fn chains(options: &Options, count: usize) -> Graph {
    let pattern = if options.machine.gpus.len() == 1 { Pattern::Tree } else { Pattern::BalancedTree };
    search(options, pattern, [count, count]).unwrap_or_else(|| fallback(options, pattern))
}

pub(super) fn heads(options: &Options) -> Option<Graph> {
    let machine = options.machine;
    let most = machine.gpus.len().min(super::graph::MAX_CHANNELS);
    let counts = [if machine.nics.is_empty() { most } else { 1 }, most];
    (machine.reduces && options.has_nvswitch && machine.capability >= 90)
        .then(|| search(options, Pattern::Nvls, counts))?
}

/// Whether NVLink joins the GPUs in two groups, by NCCL's single pass over them.
fn has_two_islands(machine: &Machine) -> bool {
    let gpus = machine.gpus.len();
    let mut islands: Vec<usize> = (0..gpus).collect();
    for (gpu, later) in (0..gpus).flat_map(|gpu| (gpu + 1..gpus).map(move |later| (gpu, later))) {
        if machine.paths.between_gpus[gpu][later].as_ref().is_some_and(|path| path.class == Class::Nvl) {
            islands[later] = islands[gpu];
        }
    }
    islands.sort_unstable();
    islands.chunk_by(|a, b| a == b).filter(|island| island.len() > 1).count() == 2
}

/// A graph without channels.
pub(super) fn terms(pattern: Pattern, speed: Bandwidth, [class_intra, class_inter]: [Class; 2]) -> Graph {
    Graph {
        pattern,
        cross_nic: CrossNic::Never,
        speed_intra: speed,
        speed_inter: speed,
        class_intra,
        class_inter,
        nic_latency: Micros(0.0),
        same_channels: false,
        channels: Vec::new(),
    }
}

/// One channel in the order of the devices, where nothing fits.
fn fallback(options: &Options, pattern: Pattern) -> Graph {
    let gpus = options.machine.gpus.len();
    let last = if pattern == Pattern::Ring { gpus - 1 } else { 0 };
    let nic = |gpu: usize| options.exits[gpu].first().map_or(0, |nic| nic.0);
    let nics = (!options.machine.nics.is_empty()).then(|| [nic(0), nic(last)]);
    let channels = vec![Channel { gpus: (0..gpus).collect(), nics }];
    Graph { channels, same_channels: true, ..terms(pattern, FALLBACK_SPEED, [Class::Sys; 2]) }
}

fn search(options: &Options, pattern: Pattern, counts: [usize; 2]) -> Option<Graph> {
    let machine = options.machine;
    let of_gpu = |gpu| {
        let sum = |medium| machine.links_from(gpu, medium).map(|link| link.1.rating.0).sum::<f64>();
        sum(Medium::NvLink).max(sum(Medium::Pcie))
    };
    let enough = (0..machine.gpus.len()).map(of_gpu).fold(0.0, f64::max);
    let (speeds, best) = (speeds(machine), Best::default());
    let is_switched = machine.gpus.len() > 1
        && machine.paths.between_gpus.iter().flatten().flatten().all(|path| path.class <= Class::Nvl)
        && options.switch_links.iter().all(Option::is_some);
    let mut search =
        Search { options, machine, pattern, counts, speeds, enough, is_switched, best, steps: STEPS };
    let _ = search.loosen();
    search.split_channels();
    search.quicken();
    search.best.graph
}

struct Search<'a> {
    options: &'a Options<'a>,
    machine: &'a Machine,
    pattern: Pattern,
    /// The fewest and the most channels.
    counts: [usize; 2],
    speeds: Vec<f64>,
    /// What fills a GPU's links.
    enough: f64,
    /// Whether all its GPUs are on an NVSwitch.
    is_switched: bool,
    best: Best,
    steps: i64,
}

/// The classes from `first` to `last`, and at least the first.
fn classes(first: Class, last: Class) -> impl Iterator<Item = Class> {
    Class::VARIANTS.iter().copied().filter(move |class| (first..=last.max(first)).contains(class))
}

impl<'a> Search<'a> {
    fn between_gpus(&self) -> impl Iterator<Item = &'a Path> + use<'a> {
        self.machine.paths.between_gpus.iter().flatten().flatten().filter(|path| !path.links.is_empty())
    }

    fn to_nics(&self) -> impl Iterator<Item = &'a Path> + use<'a> {
        self.machine.paths.to_nics.iter().flatten().flatten()
    }

    /// Whether a graph has been found that `is_settled` holds for.
    fn has(&self, is_settled: impl Fn(&Graph) -> bool) -> bool {
        self.best.graph.as_ref().is_some_and(is_settled)
    }

    /// The place in the list of the highest speed that a path carries, and a GPU has room for.
    fn first_speed(&self) -> usize {
        let gpus = self.machine.gpus.len() as f64;
        let fastest = match self.machine.nics.is_empty() {
            true => self.between_gpus().map(|path| path.rating.0).fold(0.0, f64::max),
            false => self.to_nics().map(|path| path.rating.0).fold(0.0, f64::max),
        };
        let room =
            self.enough * if self.pattern == Pattern::Ring { 1.0 } else { gpus / (gpus - 1.0).max(1.0) };
        let fits = |&speed: &f64| speed <= fastest && speed * self.counts[0] as f64 <= room;
        self.speeds.iter().position(fits).unwrap_or(self.speeds.len() - 1)
    }

    /// Lowers the speed. At each, it admits worse paths to the NICs, and then a change of NIC.
    fn loosen(&mut self) -> ControlFlow<()> {
        let least_intra = self.between_gpus().map(|path| path.class).min().unwrap_or(Class::Loc);
        let worst_intra = self.between_gpus().map(|path| path.class).max().unwrap_or(Class::Sys);
        let least_inter = self.to_nics().map(|path| path.class).min().unwrap_or(Class::Pix);
        let is_alone = self.machine.nics.is_empty();
        let worst_inter = match self.to_nics().map(|path| path.class).max() {
            Some(_) if self.machine.capability < 90 => Class::Sys,
            worst => worst.unwrap_or(Class::Pix),
        };
        let may_cross =
            self.machine.nics.len() > 1 && matches!(self.pattern, Pattern::Ring | Pattern::BalancedTree);
        for speed in self.speeds.clone().into_iter().skip(self.first_speed()) {
            if self.has(|best| speed <= LEAST_PART * best.speed_inter.0) {
                break;
            }
            for cross_nic in [CrossNic::Never].into_iter().chain(may_cross.then_some(CrossNic::InPairs)) {
                for inter in classes(least_inter, worst_inter) {
                    for intra in classes(least_intra, if is_alone { worst_intra } else { inter }) {
                        self.try_shapes(Graph {
                            cross_nic,
                            ..terms(self.pattern, Bandwidth(speed), [intra, inter])
                        })?;
                        if self.has(|best| intra >= best.class_intra) {
                            break;
                        }
                    }
                    if self.has(|best| inter >= best.class_inter.max(Class::Pxn)) {
                        break;
                    }
                }
            }
        }
        Continue(())
    }

    /// Identical channels and then differing ones, and from Hopper on the same for a simpler chain.
    fn try_shapes(&mut self, terms: Graph) -> ControlFlow<()> {
        let is_simplified = self.pattern == Pattern::BalancedTree && self.machine.capability >= 90;
        let shapes: &[bool] = match self.pattern {
            Pattern::Nvls => &[false],
            _ if self.machine.cpu == Cpu::Amd && terms.class_intra == Class::Sys => &[true],
            _ => &[true, false],
        };
        for pattern in [self.pattern].into_iter().chain(is_simplified.then_some(Pattern::Tree)) {
            for &same_channels in shapes {
                let terms = Graph { pattern, same_channels, ..terms.clone() };
                let (outcome, steps) = attempt(self.options, &terms, self.counts, &mut self.best);
                self.steps -= steps;
                if outcome == Outcome::Full || self.has(|best| self.is_final(best, terms.speed_inter.0)) {
                    return Break(());
                }
            }
            if self.steps < 0 && self.best.graph.is_some() {
                return Break(());
            }
        }
        Continue(())
    }

    /// Whether it fills a GPU's links, where NCCL stops, or as much as any speed left could, where
    /// NCCL goes on to no avail.
    fn is_final(&self, best: &Graph, speed: f64) -> bool {
        let reached = best.channels.len() as f64 * best.speed_inter.0;
        let gpus = self.machine.gpus.len() as f64;
        let ceiling = |speed: f64| {
            let fastest =
                |row: &Vec<Option<Path>>| row.iter().flatten().map(|p| p.rating.0).fold(0.0, f64::max);
            let channels: f64 =
                self.machine.paths.from_nics.iter().map(|row| (fastest(row) / speed).floor()).sum();
            // A ring leaves all GPUs but one by NVLink, if that is their only way to each other.
            let inside = (gpus * (self.enough / speed).floor() / (gpus - 1.0)).floor();
            channels.min(self.counts[1] as f64).min(if self.is_switched { inside } else { f64::INFINITY })
                * speed
        };
        let mut untried =
            self.speeds.iter().filter(|&&own| own <= speed && own > LEAST_PART * best.speed_inter.0);
        let has_nic_rings = self.pattern == Pattern::Ring && !self.machine.nics.is_empty();
        reached >= self.enough || (has_nic_rings && untried.all(|&speed| ceiling(speed) <= reached))
    }

    /// One thread block can't keep up with a fast channel, so it becomes two.
    fn split_channels(&mut self) {
        let Some(best) = self.best.graph.as_mut().filter(|_| self.pattern != Pattern::Nvls) else { return };
        let (count, speed) = (best.channels.len(), best.speed_intra.gb_per_s());
        let added = count.min(self.counts[1] - count);
        if added > 0 && speed >= 25.0 && !(self.machine.capability > 80 && speed < 50.0 && count > 4) {
            best.channels.extend_from_within(..added);
            best.speed_intra.0 /= 2.0;
            best.speed_inter.0 /= 2.0;
        }
    }

    /// Raises the speeds while as many channels fit: both for rings, and one at a time for the others.
    fn quicken(&mut self) {
        let Some(found) = &self.best.graph else { return };
        let at_most = self.speeds.iter().position(|&speed| speed <= found.speed_inter.0);
        let place = at_most.unwrap_or(self.speeds.len() - 1);
        let start = Bandwidth(self.speeds[place]);
        let mut terms =
            Graph { speed_intra: start, speed_inter: start, channels: Vec::new(), ..found.clone() };
        let mut counts = [found.channels.len(), self.counts[1]];
        self.best.hops = 0;
        for speed in self.speeds[..place].iter().rev().map(|&speed| Bandwidth(speed)) {
            let (intra, inter) = (terms.speed_intra.0, terms.speed_inter.0);
            if self.pattern == Pattern::Ring {
                (terms.speed_intra, terms.speed_inter) = (speed, speed);
            } else if self.pattern == Pattern::Nvls
                && self.has(|best| best.speed_inter.0 == inter)
                && inter < 2.0 * intra
            {
                (terms.speed_inter, counts[1]) = (speed, counts[0]);
            } else if self.has(|best| best.speed_intra.0 == intra) && intra < 2.0 * inter {
                terms.speed_intra = speed;
            } else {
                break;
            }
            if attempt(self.options, &terms, counts, &mut self.best).0 == Outcome::GaveUp {
                break;
            }
        }
    }
}
