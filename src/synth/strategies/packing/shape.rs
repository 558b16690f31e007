//! How many trees there are, where they start, and what form their schedule takes.

use super::arcs::{Arcs, Vertex};
use super::slots::Roots;
use super::tree::Delays;
use crate::base::{ChunkId, Rank, ShortestPaths, Ties, ranks};
use crate::model::MAX_CHUNKS;
use crate::synth::problem::Problem;

/// Searches from far-apart GPUs that tell which are central.
const PROBES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// Every transfer is listed and timed on its own.
    Listed,
    /// One pass is repeated.
    Pipelined,
    /// The same on trees that the chunks of all ranks share.
    Fed,
}

/// Its methods take `each`: the count of trees for each GPU where all are roots, and otherwise in all.
pub(super) struct Shape<'a> {
    pub problem: &'a Problem<'a>,
    pub arcs: &'a Arcs<'a>,
    pub form: Form,
    pub roots: Roots,
    /// The GPUs that take turns as roots.
    pub starts: Vec<Rank>,
    /// Of a typical arc, in microseconds.
    latency: f64,
}

impl<'a> Shape<'a> {
    pub fn new(problem: &'a Problem, arcs: &'a Arcs, form: Form) -> Self {
        let collective = problem.collective;
        let (roots, starts) = match form {
            _ if collective.kind.is_rooted() => (Roots::Given(collective.root), vec![collective.root]),
            Form::Listed | Form::Pipelined if collective.kind.has_shares() => {
                (Roots::PerRank, arcs.network.action.representatives().collect())
            }
            _ => (Roots::Free, centres(arcs, form == Form::Fed)),
        };
        let latency =
            arcs.all().map(|id| f64::from(arcs.arc(id).latency)).sum::<f64>() / arcs.all().len() as f64;
        Self { problem, arcs, form, roots, starts, latency }
    }

    pub fn size(&self) -> f64 {
        self.problem.collective.size.0 as f64
    }

    pub fn trees(&self, each: usize) -> usize {
        if self.roots == Roots::PerRank { each * self.starts.len() } else { each }
    }

    /// The trees with their images.
    pub fn chunks(&self, each: usize) -> usize {
        self.trees(each) * self.arcs.network.action.order()
    }

    pub fn root(&self, place: usize) -> Rank {
        self.starts[place % self.starts.len()]
    }

    /// The chunk that is `copy` of `copies` on the tree at `place`.
    pub fn chunk(&self, each: usize, copies: usize, copy: usize, place: usize) -> ChunkId {
        ChunkId::new(match self.roots {
            Roots::PerRank => (self.root(place).index() * copies + copy) * each + place / self.starts.len(),
            _ => copy * each + place,
        })
    }

    /// The values of `each` that are worth a thought, if growing a tree takes `work` and `budget` is left.
    pub fn counts(&self, work: usize, budget: usize) -> Vec<usize> {
        let (problem, settings) = (self.problem, &self.problem.settings.packing);
        let fixed = problem.fixed_chunks.filter(|_| self.form != Form::Fed);
        if let Some(chunks) = fixed.filter(|_| self.form == Form::Pipelined) {
            return vec![chunks / self.chunks(1)];
        }
        let group = self.arcs.hubs.first().map_or(1, |&hub| self.arcs.network.topology.outgoing(hub).len());
        let suits = |&each: &usize| match self.form {
            Form::Listed => match fixed {
                Some(chunks) => chunks.is_multiple_of(self.chunks(each)),
                None => each.is_power_of_two() && self.copies(each) > 0,
            },
            Form::Pipelined => {
                self.size() >= (problem.settings.chunks.min_bytes * self.chunks(each) as u64) as f64
            }
            Form::Fed => each <= self.arcs.gpus() / 8,
        };
        let most = settings.max_trees[usize::from(self.roots == Roots::PerRank)];
        let all = (2..=most).take_while(|&each| self.trees(each) * work <= budget).filter(suits);
        // The members of a hub take turns at adding for the others.
        let all = all
            .filter(|each| self.roots == Roots::PerRank || each.is_multiple_of(group) || *each > 4 * group);
        [1].into_iter().chain(all).collect()
    }

    /// How many chunks each tree may carry where all are listed: a power of two, or none.
    pub fn copies(&self, each: usize) -> usize {
        let (problem, chunks) = (self.problem, self.chunks(each));
        if let Some(fixed) = problem.fixed_chunks {
            return fixed.checked_div(chunks).filter(|_| fixed.is_multiple_of(chunks)).unwrap_or(0);
        }
        let transfers = self.trees(each) * self.arcs.phases() * self.arcs.gpus();
        let fits = |copies: &usize| {
            let is_modest = transfers * copies <= problem.settings.packing.max_listed
                && problem.settings.chunks.min_bytes * (chunks * copies) as u64 <= problem.collective.size.0;
            (is_modest || each * copies == 1)
                && chunks * copies <= problem.settings.chunks.max_per_rank * self.arcs.gpus()
                && problem.has_room(chunks * copies)
        };
        (0..20).map(|power| 1 << power).take_while(fits).last().unwrap_or(0)
    }

    /// The chunks that ride shared trees.
    pub fn riders(&self) -> usize {
        let (gpus, settings) = (self.arcs.gpus(), &self.problem.settings.packing);
        let slices = (self.size() / settings.min_slice_bytes) as usize;
        self.problem.fixed_chunks.unwrap_or((slices.min(settings.max_riders) / gpus).max(1) * gpus)
    }

    pub fn passes(&self, each: usize) -> usize {
        let (chunks, settings) = (self.chunks(each), &self.problem.settings.packing);
        match self.form {
            // List scheduling sends at full rate, and so fills a pipeline sooner than a period for each hop.
            Form::Listed => settings.listing_lead * self.copies(each).max(1),
            Form::Pipelined if self.problem.fixed_chunks.is_some() => 1,
            Form::Pipelined => ((self.size() / settings.min_slice_bytes) as usize / chunks)
                .min(settings.max_passes)
                .min(MAX_CHUNKS / chunks)
                .max(1),
            Form::Fed => self.riders().div_ceil(each),
        }
    }

    /// How long the fullest port is busy, in microseconds.
    pub fn busy(&self, each: usize, pace: f64) -> f64 {
        pace * self.size() / self.chunks(each) as f64
    }

    pub fn delays(&self, each: usize, pace: f64) -> Delays {
        Delays::new(self.busy(each, pace) / self.passes(each) as f64, self.latency)
    }

    /// What trees of `depth` add to that, as their pipeline fills and drains.
    pub fn fill(&self, each: usize, pace: f64, depth: f32) -> f64 {
        let period = self.busy(each, pace) / self.passes(each) as f64;
        self.arcs.phases() as f64 * f64::from(depth) * (period + self.latency) - period
    }
}

/// The GPUs from which trees can be shallowest, in a random order. With `are_fed`, of the best linked.
fn centres(arcs: &Arcs, are_fed: bool) -> Vec<Rank> {
    let (topology, gpus) = (&arcs.network.topology, arcs.gpus());
    let hops_from = |source: usize| {
        let search = ShortestPaths::search(gpus, [(source, 0.0)], Ties::LowestVertex, |gpu, here, paths| {
            let heads = arcs.outgoing(Vertex::new(gpu)).iter().map(|&id| arcs.arc(id).head.index());
            heads.filter(|&head| head < gpus).for_each(|head| paths.relax(head, here + 1.0, ()));
        });
        search.lengths
    };
    let (mut radii, mut nearest) = (vec![0.0_f64; gpus], hops_from(0));
    for probe in 0..PROBES {
        let hops = hops_from((0..gpus).max_by(|&a, &b| nearest[a].total_cmp(&nearest[b])).unwrap_or(0));
        for (gpu, &hops) in hops.iter().enumerate() {
            (radii[gpu], nearest[gpu]) =
                (radii[gpu].max(hops), if probe == 0 { hops } else { nearest[gpu].min(hops) });
        }
    }
    let rate = |gpu: &Rank| {
        topology.outgoing((*gpu).into()).iter().map(|&id| topology.link(id).bandwidth.0).sum::<f64>()
    };
    let mut rates = Vec::from_iter(ranks(gpus).map(|gpu| rate(&gpu)));
    let floor = if are_fed { *rates.select_nth_unstable_by(gpus / 2, f64::total_cmp).1 } else { 0.0 };
    let mut centres = Vec::from_iter(ranks(gpus).filter(|gpu| rate(gpu) >= floor));
    let least = centres.iter().map(|gpu| radii[gpu.index()]).fold(f64::INFINITY, f64::min);
    centres.retain(|gpu| are_fed || radii[gpu.index()] <= least + 1.0);
    fastrand::Rng::with_seed(1).shuffle(&mut centres);
    centres
}
