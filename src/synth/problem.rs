//! A request, checked and prepared for every method.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::network::overlay::{Overlay, PeerLimit};
use super::target::Limits;
use super::{Options, Settings};
use crate::base::{DeviceId, Error, Result, Stop};
use crate::bound::LowerBound;
use crate::model::{
    Collective, Distances, MAX_EXPANDED, Pattern, Quotient, ScheduleFormat, Solver, Symmetry, Topology,
};
use crate::solver::{self, Answer, Budget, Model};

/// The most transfers that a schedule lists, which takes about 4 GB to find and check.
const MAX_HOPS: usize = 1 << 24;

pub(crate) struct Problem<'a> {
    pub collective: &'a Collective,
    pub options: &'a Options,
    pub settings: &'a Settings,
    pub stop: &'a Stop,
    pub limits: Limits,
    /// The network without its faults, if it has any.
    pub healthy: Option<&'a Topology>,
    pub bound: LowerBound,
    /// The latency from the first GPU to the one farthest from it, in microseconds.
    latency: f64,
    /// Folded by the network's symmetry.
    folded: Quotient,
    plain: OnceLock<Quotient>,
    /// Whether a schedule may share that symmetry.
    can_fold: bool,
    /// The total that `--chunks` asks for.
    pub fixed_chunks: Option<usize>,
    overlays: Mutex<BTreeMap<(PeerLimit, bool), Arc<Overlay>>>,
    solver_work: AtomicUsize,
}

impl<'a> Problem<'a> {
    pub fn new(
        topology: &Topology,
        collective: &'a Collective,
        limits: Limits,
        options: &'a Options,
    ) -> Result<Self> {
        options.check()?;
        if collective.gpus != topology.gpus() {
            let (ranks, gpus) = (collective.gpus, topology.gpus());
            return Err(Error::input(format!(
                "the collective has {ranks} ranks, but the topology has {gpus} GPUs"
            )));
        }
        let (kind, gpus) = (collective.kind, collective.gpus);
        let fixed_chunks = options.total_chunks(collective);
        options.progress.say("looking for symmetry");
        let topology = Arc::new(topology.clone());
        let latencies = Distances::from(&topology, DeviceId(0), |link| topology.link(link).latency.0).lengths;
        let folded = Quotient::new(&topology, Symmetry::find(&topology));
        let is_per_gpu = options.buffer_limit.is_some() && kind.pattern() == Pattern::Unicast;
        let is_whole = is_per_gpu || matches!(options.solver, Solver::Milp | Solver::Rounds);
        let mut problem = Self {
            collective,
            options,
            settings: &options.settings,
            limits,
            healthy: None,
            solver_work: AtomicUsize::new(0),
            bound: LowerBound::none(),
            latency: latencies[..gpus].iter().copied().fold(0.0, f64::max),
            stop: &options.stop,
            can_fold: kind.is_symmetric() && folded.action.order() > 1 && !is_whole,
            folded,
            plain: OnceLock::new(),
            fixed_chunks,
            overlays: Mutex::default(),
        };
        if !problem.has_compact_method() {
            problem.check_listable()?;
        }
        options.progress.say("bounding");
        let for_bound = if kind.is_symmetric() { &problem.folded } else { problem.plain() };
        problem.bound = LowerBound::new(for_bound, collective, problem.stop);
        if problem.adds_in_switches() {
            problem.bound = problem.bound.with_nvls();
        }
        Ok(problem)
    }

    pub fn has_symmetry(&self) -> bool {
        self.folded.action.order() > 1
    }

    /// Fails if even the coarsest schedule has too many transfers to list them.
    pub fn check_listable(&self) -> Result<()> {
        let hops = self.hops(self.first_chunks());
        let remedy = match self.options.format {
            _ if hops <= MAX_HOPS => return Ok(()),
            Some(ScheduleFormat::V1) => "schedule format 2 needs no such list",
            _ if self.fixed_chunks.is_some() => "use fewer chunks",
            _ => "the network has too little symmetry for its size",
        };
        Err(Error::unmet(format!(
            "the schedule would list {hops} transfers, and the limit is {MAX_HOPS}; {remedy}"
        )))
    }

    /// Whether a method runs that lists fewer transfers than there are.
    fn has_compact_method(&self) -> bool {
        let Options { solver, baseline, .. } = self.options;
        let takes_chunks = self.fixed_chunks.is_none() || self.has_paths();
        *solver == Solver::Auto && baseline.is_none() && self.may_pipeline() && takes_chunks
    }

    pub fn is_too_large_to_list(&self) -> bool {
        self.hops(self.first_chunks()) as u64 > MAX_EXPANDED
    }

    /// Whether the schedule may be one pass that is repeated. No runtime with a limit on steps takes that.
    pub fn may_pipeline(&self) -> bool {
        let is_allowed = match self.options.format {
            Some(format) => format == ScheduleFormat::V2,
            None => self.options.in_switch || self.is_too_large_to_list(),
        };
        is_allowed && self.limits.steps.is_none() && self.options.slack.is_none()
    }

    pub fn adds_in_switches(&self) -> bool {
        self.options.in_switch && !self.topology().inventory.reducing_switches.is_empty()
    }

    /// Whether a chunk for each rank is already too much to route many times, so that the methods that
    /// list no transfers go first.
    pub fn is_large(&self) -> bool {
        let (budget, has_shares) =
            (&self.settings.budget, self.collective.kind.has_shares() && !self.has_paths());
        let most = if has_shares && self.topology().switches().is_empty() {
            budget.large_mesh
        } else {
            budget.large
        };
        self.limits.steps.is_none() && self.hops(self.collective.gpus) > most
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

    /// Whether the latency across the network is a real part of the finish time.
    pub fn minds_latency(&self) -> bool {
        self.latency > self.settings.latency_share * self.bound.time.0
    }

    /// Whether it is most of that time.
    pub fn is_latency_bound(&self) -> bool {
        2.0 * self.latency > self.bound.time.0
    }

    /// Whether pieces take paths, not trees.
    pub fn has_paths(&self) -> bool {
        self.collective.kind.pattern() == Pattern::Unicast
    }

    pub fn is_greedy(&self) -> bool {
        self.options.solver == Solver::Greedy
    }

    /// The accepted gap, as a fraction of the bound.
    pub fn gap(&self) -> f64 {
        self.options.gap.unwrap_or(self.settings.gap)
    }

    /// The first of the chunk counts to try. The others double it.
    pub fn fewest_chunks(&self) -> usize {
        let gpus = self.collective.gpus;
        let folds = self.can_fold
            && (gpus.is_power_of_two()
                || (gpus > self.settings.chunks.max_gpus_for_uneven_shares
                    && !self.limits.needs_power_of_two));
        if self.collective.kind.has_shares() || folds { gpus } else { 1 }
    }

    pub fn first_chunks(&self) -> usize {
        self.fixed_chunks.unwrap_or(self.fewest_chunks())
    }

    /// Whether the search may choose that count: the size can be cut so finely, and the target has
    /// room for the steps if they are spread evenly.
    pub fn can_cut(&self, chunks: usize) -> bool {
        let (gpus, settings) = (self.collective.gpus, &self.settings.chunks);
        self.fixed_chunks.is_none()
            && (self.fewest_chunks()..=settings.max_per_rank * gpus).contains(&chunks)
            && settings.min_bytes * chunks as u64 <= self.collective.size.0
            && self.has_room(chunks)
    }

    pub fn has_room(&self, chunks: usize) -> bool {
        let steps = 2 * self.hops(chunks) * self.network(chunks).action.order() / self.collective.gpus;
        self.limits.steps.is_none_or(|limit| steps < limit)
    }

    /// The transfers that a schedule of `chunks` lists, before relays.
    pub fn hops(&self, chunks: usize) -> usize {
        let others = self.collective.gpus - 1;
        let listed = if self.is_folded(chunks) { chunks / self.folded.action.order() } else { chunks };
        match self.collective.kind.pattern() {
            Pattern::AllReduce => 2 * listed * others,
            Pattern::Unicast if !self.collective.kind.has_origins() => listed,
            _ => listed * others,
        }
    }

    /// Enough peers to balance the links.
    pub fn usual_peers(&self) -> PeerLimit {
        PeerLimit::Far(self.settings.peers.far)
    }

    /// As many peers as the target allows.
    pub fn most_peers(&self) -> PeerLimit {
        let (gpus, peers) = (self.collective.gpus, &self.settings.peers);
        let is_small = self.network(gpus).action.orbits() * gpus <= peers.max_pairs;
        match self.limits.peers {
            Some(limit) => PeerLimit::Total(limit),
            None if gpus <= peers.max_gpus_for_all || (self.collective.kind.has_origins() && is_small) => {
                PeerLimit::All
            }
            None => PeerLimit::Total(peers.wide[usize::from(!is_small)]),
        }
    }

    /// The overlay of [`Self::network`].
    pub fn overlay(&self, peers: PeerLimit, chunks: usize, stop: &Stop) -> Result<Arc<Overlay>> {
        self.overlay_of(peers, self.is_folded(chunks), stop)
    }

    pub fn overlay_of(&self, peers: PeerLimit, is_folded: bool, stop: &Stop) -> Result<Arc<Overlay>> {
        let overlays = || self.overlays.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = overlays().get(&(peers, is_folded)) {
            return Ok(Arc::clone(known));
        }
        let network = if is_folded { &self.folded } else { self.plain() };
        let overlay = Arc::new(Overlay::new(network, &self.folded, peers, &self.settings.peers, stop)?);
        overlays().insert((peers, is_folded), Arc::clone(&overlay));
        Ok(overlay)
    }

    /// A search that is stopped is an error here, so `Undecided` means that the budget ran out.
    pub fn solve(&self, model: &Model, budget: Budget) -> Result<Answer> {
        self.add_work(model.size());
        match solver::solve(model, budget, self.options.worker.as_deref(), self.stop)? {
            Answer::Undecided => self.stop.check().map(|()| Answer::Undecided),
            answer => Ok(answer),
        }
    }

    /// Counts towards the next event of the trace.
    pub fn add_work(&self, work: usize) {
        self.solver_work.fetch_add(work, Ordering::Relaxed);
    }

    /// What was added since the last call, with the variables of the models that were solved.
    pub fn take_solver_work(&self) -> usize {
        self.solver_work.swap(0, Ordering::Relaxed)
    }
}
