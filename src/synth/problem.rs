//! A request, checked and prepared for every method.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::network::overlay::{Overlay, Width};
use super::{Options, Solver};
use crate::base::error::{Error, Result};
use crate::base::ids::DeviceId;
use crate::base::stop::Stop;
use crate::bound::LowerBound;
use crate::model::collective::{Collective, CollectiveKind, Pattern};
use crate::model::topology::Topology;
use crate::model::topology::distances::Distances;
use crate::model::topology::symmetry::{Quotient, Symmetry};
use crate::targets::msccl::{LowerOptions, Runtime};

const MAX_CHUNKS_PER_RANK: usize = 4096;
/// The most transfers that a schedule lists, which takes about 4 GB to find and check.
const MAX_HOPS: usize = 1 << 24;
/// Up to this many GPUs, and for any XML, an allreduce is cut into a power of two of chunks.
const MOST_GPUS_FOR_UNEVEN_SHARES: usize = 64;
const DEFAULT_GAP: f64 = 0.004;

pub(crate) struct Problem<'a> {
    pub collective: &'a Collective,
    pub options: &'a Options,
    pub header: Option<LowerOptions>,
    pub stop: Stop,
    pub bound: LowerBound,
    /// The latency from the first GPU to the one farthest from it, in microseconds.
    pub latency: f64,
    /// Folded by the network's symmetry.
    folded: Quotient,
    plain: OnceLock<Quotient>,
    /// Whether a schedule may share that symmetry.
    can_fold: bool,
    /// The total that `--chunks` asks for.
    pub fixed_chunks: Option<usize>,
    overlays: Mutex<BTreeMap<(Width, bool), Arc<Overlay>>>,
}

impl<'a> Problem<'a> {
    pub fn new(topology: &Topology, collective: &'a Collective, options: &'a Options) -> Result<Self> {
        let stop = options.stop.clone();
        check(topology, collective, options)?;
        let header = options
            .export
            .as_ref()
            .map(|export| LowerOptions::new(topology, collective, export))
            .transpose()?;
        let (kind, gpus) = (collective.kind, collective.gpus);
        let fixed_chunks = options.chunks.map(|chunks| chunks * gpus);
        let fixed_chunks =
            fixed_chunks.map(|total| if kind.has_shares() { total } else { total.next_power_of_two() });
        options.progress.say("looking for symmetry");
        let topology = Arc::new(topology.clone());
        let latencies = Distances::from(&topology, DeviceId(0), |link| topology.link(link).latency.0).lengths;
        let folded = Quotient::new(&topology, Symmetry::find(&topology));
        let is_per_gpu = options.buffer_limit.is_some() && kind.pattern() == Pattern::Deliver;
        let is_whole = is_per_gpu || matches!(options.solver, Solver::Milp | Solver::Rounds);
        let mut problem = Self {
            collective,
            options,
            header,
            bound: LowerBound::none(),
            latency: latencies[..gpus].iter().copied().fold(0.0, f64::max),
            stop,
            can_fold: kind.is_symmetric() && folded.action.order() > 1 && !is_whole,
            folded,
            plain: OnceLock::new(),
            fixed_chunks,
            overlays: Mutex::default(),
        };
        let hops = problem.hops(fixed_chunks.unwrap_or(problem.fewest_chunks()));
        if hops > MAX_HOPS {
            let remedy = if fixed_chunks.is_some() {
                "use fewer chunks"
            } else {
                "the network has too little symmetry for its size"
            };
            return Err(Error::unmet(format!(
                "the schedule would list {hops} transfers, and the limit is {MAX_HOPS}; {remedy}"
            )));
        }
        options.progress.say("bounding");
        let for_bound = if kind.is_symmetric() { &problem.folded } else { problem.plain() };
        problem.bound = LowerBound::new(for_bound, collective, &problem.stop);
        Ok(problem)
    }

    pub fn topology(&self) -> &Arc<Topology> {
        &self.folded.topology
    }

    /// The network without its symmetry.
    pub fn plain(&self) -> &Quotient {
        self.plain.get_or_init(|| Quotient::trivial(self.topology()))
    }

    /// The network, folded as far as a schedule of `chunks` can be.
    pub fn network(&self, chunks: usize) -> &Quotient {
        if self.is_folded(chunks) { &self.folded } else { self.plain() }
    }

    fn is_folded(&self, chunks: usize) -> bool {
        self.can_fold && chunks.is_multiple_of(self.collective.gpus)
    }

    /// Whether the predicted time of the XML, and not the link model, has the last word.
    pub fn is_tuned(&self) -> bool {
        self.header.is_some() && self.topology().runtime.is_some()
    }

    /// The accepted gap, as a fraction of the bound.
    pub fn gap(&self) -> f64 {
        self.options.gap.unwrap_or(DEFAULT_GAP)
    }

    /// The first of the chunk counts to try. The others double it.
    pub fn fewest_chunks(&self) -> usize {
        let gpus = self.collective.gpus;
        let folds = self.can_fold
            && (gpus.is_power_of_two() || (gpus > MOST_GPUS_FOR_UNEVEN_SHARES && self.header.is_none()));
        if self.collective.kind.has_shares() || folds { gpus } else { 1 }
    }

    /// Whether a schedule of `chunks` could fit the runtime's XML nodes, if its work were spread evenly.
    pub fn has_room(&self, chunks: usize) -> bool {
        let steps = 2 * self.hops(chunks) * self.network(chunks).action.order() / self.collective.gpus;
        self.header.is_none() || steps + self.collective.gpus < Runtime::MAX_XML_NODES
    }

    /// The transfers that a schedule of `chunks` lists, before relays.
    pub fn hops(&self, chunks: usize) -> usize {
        let others = self.collective.gpus - 1;
        let listed = if self.is_folded(chunks) { chunks / self.folded.action.order() } else { chunks };
        match self.collective.kind.pattern() {
            Pattern::CombineAndSpread => 2 * listed * others,
            Pattern::Deliver if !self.collective.kind.has_origins() => listed,
            _ => listed * others,
        }
    }

    /// As many peers as the thread blocks allow.
    pub fn wide(&self) -> Width {
        const MOST_PAIRS: usize = 1 << 22;
        let (gpus, has_paths) = (self.collective.gpus, self.collective.kind.pattern() == Pattern::Deliver);
        let pairs = self.network(gpus).action.orbits() * gpus;
        match &self.header {
            Some(header) => Width::Total(((header.blocks - 1) / 2).max(1)),
            None if gpus <= 128
                || (has_paths && self.collective.kind.has_origins() && pairs <= MOST_PAIRS) =>
            {
                Width::All
            }
            None if pairs > MOST_PAIRS => Width::Total(16),
            None => Width::Total(64),
        }
    }

    /// The overlay of [`Self::network`].
    pub fn overlay(&self, width: Width, chunks: usize) -> Arc<Overlay> {
        self.overlay_of(width, self.is_folded(chunks))
    }

    pub fn overlay_of(&self, width: Width, is_folded: bool) -> Arc<Overlay> {
        let overlays = || self.overlays.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = overlays().get(&(width, is_folded)) {
            return Arc::clone(known);
        }
        let overlay =
            Arc::new(Overlay::new(if is_folded { &self.folded } else { self.plain() }, &self.folded, width));
        overlays().insert((width, is_folded), Arc::clone(&overlay));
        overlay
    }

    /// Whether whole 4-byte elements fill each of `chunks`, without which a runtime skips the file.
    pub fn divides(&self, chunks: usize) -> bool {
        self.collective.kind == CollectiveKind::AllToAllV
            || self.collective.size.0.is_multiple_of(4 * chunks as u64)
    }
}

fn check(topology: &Topology, collective: &Collective, options: &Options) -> Result<()> {
    let fault = if collective.gpus != topology.gpus() {
        format!("the collective has {} ranks, but the topology has {} GPUs", collective.gpus, topology.gpus())
    } else if options.chunks.is_some_and(|chunks| !(1..=MAX_CHUNKS_PER_RANK).contains(&chunks)) {
        format!("give from 1 to {MAX_CHUNKS_PER_RANK} chunks per rank")
    } else if options.buffer_limit == Some(0) {
        "the buffer limit must be at least 1 chunk".to_owned()
    } else if options.horizon == Some(0) {
        "the horizon must be at least 1 epoch".to_owned()
    } else if matches!(options.epoch, super::EpochLength::Fixed(time) if !(time.0 > 0.0 && time.0.is_finite()))
    {
        "the epoch must be longer than zero".to_owned()
    } else if options.gap.iter().chain(&options.slack).any(|part| !(0.0..f64::INFINITY).contains(part)) {
        "the gap and the slack must be 0 or more".to_owned()
    } else {
        return Ok(());
    };
    Err(Error::input(fault))
}
