//! A request, checked and prepared for every method.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::SynthOptions;
use super::overlay::{Overlay, Width};
use crate::bound::LowerBound;
use crate::collective::{Collective, CollectiveKind, Pattern};
use crate::error::{Error, Result};
use crate::msccl::Header;
use crate::stop::Stop;
use crate::topology::Topology;
use crate::topology::symmetry::{Quotient, Symmetry};

const MAX_CHUNKS_PER_RANK: usize = 4096;
/// The most transfers that a schedule lists, which takes about 4 GB to find and check.
const MAX_HOPS: usize = 1 << 24;
/// Up to this many GPUs an allreduce may be exported, so it is cut into a power of two of chunks.
const MOST_EXPORTABLE: usize = crate::msccl::Runtime::MAX_RANKS;
const DEFAULT_GAP: f64 = 0.004;

pub(super) struct Problem<'a> {
    pub collective: &'a Collective,
    pub options: &'a SynthOptions,
    pub header: Option<Header>,
    pub stop: Stop,
    pub bound: LowerBound,
    /// Folded by the symmetry that the schedule can have.
    pub network: Quotient,
    /// Folded by the network's own, where that is another.
    folded: Option<Quotient>,
    /// The total that `--chunks` asks for.
    pub fixed_chunks: Option<usize>,
    overlays: Mutex<BTreeMap<Width, Arc<OnceLock<Arc<Overlay>>>>>,
}

impl<'a> Problem<'a> {
    pub fn new(topology: &Topology, collective: &'a Collective, options: &'a SynthOptions) -> Result<Self> {
        let stop = Stop::new(options.cancel.clone(), options.time_limit);
        check(topology, collective, options)?;
        let header =
            options.export.as_ref().map(|export| Header::new(topology, collective, export)).transpose()?;
        let (kind, gpus) = (collective.kind, collective.gpus);
        let fixed_chunks = options.chunks.map(|chunks| chunks * gpus);
        let fixed_chunks =
            fixed_chunks.map(|total| if kind.has_shares() { total } else { total.next_power_of_two() });
        options.progress.say("looking for symmetry");
        let topology = Arc::new(topology.clone());
        let mut folded = Some(Quotient::new(&topology, Symmetry::find(&topology)));
        let has_even_shares =
            kind.has_shares() || gpus.is_power_of_two() || (gpus > MOST_EXPORTABLE && fixed_chunks.is_none());
        let network = folded.take_if(|_| kind.is_symmetric() && has_even_shares);
        let network = network.unwrap_or_else(|| Quotient::trivial(&topology));
        let mut problem = Self {
            collective,
            options,
            header,
            bound: LowerBound::none(),
            stop,
            network,
            folded,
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
        let for_bound = problem.folded.as_ref().filter(|_| kind.is_symmetric()).unwrap_or(&problem.network);
        problem.bound = LowerBound::new(for_bound, collective, &problem.stop);
        Ok(problem)
    }

    pub fn topology(&self) -> &Arc<Topology> {
        &self.network.topology
    }

    /// The accepted gap, as a fraction of the bound.
    pub fn gap(&self) -> f64 {
        self.options.gap.unwrap_or(DEFAULT_GAP)
    }

    /// The first of the chunk counts that [`Self::network`] takes. The others double it.
    pub fn fewest_chunks(&self) -> usize {
        let is_folded = self.network.action.order() > 1;
        if self.collective.kind.has_shares() || is_folded { self.collective.gpus } else { 1 }
    }

    /// The transfers that a schedule of `chunks` lists, before relays.
    pub fn hops(&self, chunks: usize) -> usize {
        let others = self.collective.gpus - 1;
        let listed = chunks / self.network.action.order();
        match self.collective.kind.pattern() {
            Pattern::CombineAndSpread => 2 * listed * others,
            Pattern::Deliver if !self.collective.kind.has_origins() => listed,
            _ => listed * others,
        }
    }

    pub fn overlay(&self, width: Width) -> Arc<Overlay> {
        let cell = Arc::clone(
            self.overlays.lock().unwrap_or_else(PoisonError::into_inner).entry(width).or_default(),
        );
        let folded = self.folded.as_ref().unwrap_or(&self.network);
        Arc::clone(cell.get_or_init(|| Arc::new(Overlay::new(&self.network, folded, width))))
    }

    /// Whether whole 4-byte elements fill each of `chunks`, without which a runtime skips the file.
    pub fn divides(&self, chunks: usize) -> bool {
        self.collective.kind == CollectiveKind::AllToAllV
            || self.collective.size.0.is_multiple_of(4 * chunks as u64)
    }
}

fn check(topology: &Topology, collective: &Collective, options: &SynthOptions) -> Result<()> {
    let fault = if collective.gpus != topology.gpus() {
        format!("the collective has {} ranks, but the topology has {} GPUs", collective.gpus, topology.gpus())
    } else if options.chunks.is_some_and(|chunks| !(1..=MAX_CHUNKS_PER_RANK).contains(&chunks)) {
        format!("give from 1 to {MAX_CHUNKS_PER_RANK} chunks per rank")
    } else if options.gap.is_some_and(|gap| !(0.0..f64::INFINITY).contains(&gap)) {
        "the gap must be 0 or more".to_owned()
    } else {
        return Ok(());
    };
    Err(Error::input(fault))
}
