//! What nccl-tests should show for a call, with a range. `docs/prediction.md` has the model and its errors.

use super::cluster::{Cluster, homes};
use super::formulas::{Formulas, Load, Time};
use super::{Algorithm, Choice, GraphFile, Library, Stock};
use crate::base::{Error, ErrorKind, Micros, Result, Stop, ranks};
use crate::model::{Collective, CollectiveKind, Pattern, Topology};
use crate::predict::{Costs, Estimate, Figures, Platform, Protocol};

/// Assumed spreads, for what no measurement covers: channels that we can only estimate, and a collective.
const ESTIMATED_CHANNELS: f64 = 0.25;
const UNMEASURED_COLLECTIVE: f64 = 0.2;
/// Most measurements are of two nodes, so each doubling beyond adds this spread.
const PER_DOUBLING: f64 = 0.05;

pub(crate) struct Forecast {
    pub library: Library,
    /// Sentences on what makes its times less sure.
    pub notes: Vec<String>,
    pub cluster: Cluster,
    platform: Platform,
    /// `None` on a network that is not made of machines.
    stock: Option<Stock>,
    /// By rank, its node.
    homes: Vec<usize>,
}

/// One call as the library would run it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Call {
    pub time: Estimate,
    /// Where the library's own model is known.
    pub choice: Option<Choice>,
    /// The algorithm's name, or `direct sends`.
    pub method: &'static str,
    pub blocks: usize,
    pub bytes_sent: f64,
    pub bytes_between_nodes: f64,
}

impl Forecast {
    /// `dump` is what the library found on the weakest node.
    pub fn new(topology: &Topology, dump: Option<&GraphFile>, stop: &Stop) -> Result<Self> {
        match Stock::of(topology, dump) {
            Ok(stock) => Ok(Self::of(topology, stock)),
            Err(error) if error.kind() == ErrorKind::Unmet && dump.is_none() && topology.gpus() > 1 => {
                let platform = Platform::of(topology);
                let cluster = Cluster::of_rings(topology, &platform, stop)
                    .map_err(|second| error.clone().followed_by(&format!(", and {second}")))?;
                let doubt = format!("{error}, so its time here is an estimate, from the best rings found.");
                Ok(Self::assemble(topology, platform, cluster, None, Some(doubt)))
            }
            Err(error) => Err(error),
        }
    }

    pub fn of(topology: &Topology, stock: Stock) -> Self {
        let platform = Platform::of(topology);
        let doubt = stock.estimate.as_ref().map(|why| format!("The channels are an estimate: {why}."));
        let cluster = Cluster::of(topology, &platform, &stock);
        Self::assemble(topology, platform, cluster, Some(stock), doubt)
    }

    fn assemble(
        topology: &Topology,
        platform: Platform,
        cluster: Cluster,
        stock: Option<Stock>,
        doubt: Option<String>,
    ) -> Self {
        let library = stock.as_ref().map_or(Library::Nccl, |stock| stock.library);
        let lack = platform.costs(Figures::fitted()).lack(cluster.nodes > 1);
        let idle =
            cluster.ring.network.zip(cluster.direct.network).filter(|(used, all)| 3.0 * used.0 < all.0);
        let idle = idle.map(|(used, all)| {
            format!("{library}'s rings use only {used} of the {all} that a node's NICs carry.")
        });
        let notes = [doubt, idle, lack, platform.overrides()].into_iter().flatten().collect();
        Self { library, notes, cluster, homes: homes(topology, stock.as_ref()), platform, stock }
    }

    /// `only` is as `NCCL_ALGO` would set it.
    pub fn call(&self, collective: &Collective, only: Option<Algorithm>) -> Result<Call> {
        self.call_on(&self.cluster, Figures::fitted(), collective, only)
    }

    /// With other hardware or other figures in place of its own.
    pub fn call_on(
        &self,
        cluster: &Cluster,
        figures: &Figures,
        collective: &Collective,
        only: Option<Algorithm>,
    ) -> Result<Call> {
        let (kind, size) = (collective.kind, collective.size.0 as f64);
        let costs = self.platform.costs_on(cluster.gpu, cluster.network, figures);
        let formulas = Formulas::new(cluster, costs);
        let mut offers = self.offers(kind);
        offers.retain(|&offer| cluster.allows(offer));
        if let Some(only) = only.filter(|only| offers.iter().all(|offer| offer.0 != *only)) {
            return Err(self.not_offered(only, kind, &offers));
        }
        offers.retain(|offer| only.is_none_or(|only| offer.0 == only));
        let times = offers.iter().map(|&offer| (offer, formulas.time(kind, size, offer)));
        let Some((quickest, best)) = times.min_by(|a, b| a.1.total.total_cmp(&b.1.total)) else {
            if cluster.direct == Default::default() {
                return Err(Error::unmet(format!(
                    "NCCL sends {kind} directly, and some GPUs here have no route between them"
                )));
            }
            return Ok(self
                .direct(&formulas, collective, |time| self.estimate(time, cluster, &costs, figures, kind)));
        };
        let choice = self.stock.as_ref().and_then(|stock| stock.choose(kind, collective.size, only));
        let choice = choice.filter(|choice| cluster.allows((choice.algorithm, choice.protocol)));
        let offer = choice.map_or(quickest, |choice| (choice.algorithm, choice.protocol));
        // Another release, or a network's tuner, may choose better than the one that we model.
        let (chosen, weight) = (formulas.time(kind, size, offer), costs.kernels.own_choice);
        let time = Time { total: chosen.total.powf(weight) * best.total.powf(1.0 - weight), ..chosen };
        let (bytes_sent, bytes_between_nodes) = traffic(cluster, collective, offer.0);
        Ok(Call {
            time: self.estimate(time, cluster, &costs, figures, kind),
            choice,
            method: offer.0.into(),
            blocks: choice.map_or(formulas.blocks(size, offer) as usize, |choice| choice.channels),
            bytes_sent,
            bytes_between_nodes,
        })
    }

    fn offers(&self, kind: CollectiveKind) -> Vec<(Algorithm, Protocol)> {
        match &self.stock {
            Some(stock) => stock.offers(kind),
            None if kind.pattern() == Pattern::Unicast => Vec::new(),
            None => {
                [Protocol::LL, Protocol::LL128, Protocol::Simple].map(|own| (Algorithm::Ring, own)).into()
            }
        }
    }

    fn not_offered(&self, only: Algorithm, kind: CollectiveKind, offers: &[(Algorithm, Protocol)]) -> Error {
        let mut names: Vec<String> = offers.iter().map(|offer| offer.0.to_string().to_lowercase()).collect();
        names.dedup();
        let remedy = if names.is_empty() {
            "it sends directly".to_owned()
        } else {
            format!("it has {}", names.join(", "))
        };
        Error::unmet(format!("{} has no {only} for {kind} here; {remedy}", self.library))
    }

    fn direct(
        &self,
        formulas: &Formulas,
        collective: &Collective,
        estimate: impl Fn(Time) -> Estimate,
    ) -> Call {
        let (load, bytes_sent, bytes_between_nodes) = self.sends(collective);
        let time = formulas.direct(load);
        Call {
            time: estimate(time),
            choice: None,
            method: "direct sends",
            blocks: formulas.blocks_for_peers() as usize,
            bytes_sent,
            bytes_between_nodes,
        }
    }

    /// The load of direct sends, their bytes in all, and those between nodes.
    fn sends(&self, collective: &Collective) -> (Load, f64, f64) {
        let (all, size) = (self.cluster.ranks as f64, collective.size.0 as f64);
        let per_node = all / self.cluster.nodes as f64;
        if collective.kind != CollectiveKind::AllToAllV {
            let (share, senders) = (size / all, if collective.kind.is_rooted() { 1.0 } else { all });
            let (near, far) = (share * (per_node - 1.0), share * (all - per_node));
            let load = Load { inside: near, network: per_node * far, largest_share: share };
            return (load, senders * (near + far), senders * far);
        }
        // By rank: what it sends and what it receives, each inside its node and beyond.
        let (mut sums, mut largest_share) = (vec![[[0.0; 2]; 2]; self.homes.len()], 0.0);
        for from in ranks(self.homes.len()) {
            for to in ranks(self.homes.len()).filter(|&to| to != from) {
                let far = usize::from(self.homes[from.index()] != self.homes[to.index()]);
                let bytes = collective.bytes_between(from, to);
                sums[from.index()][0][far] += bytes;
                sums[to.index()][1][far] += bytes;
                largest_share = bytes.max(largest_share);
            }
        }
        let most = |far: usize| sums.iter().flatten().map(|sum| sum[far]).fold(0.0, f64::max);
        let [near, far] = [0, 1].map(|far| sums.iter().map(|sum| sum[0][far]).sum::<f64>());
        (Load { inside: most(0), network: per_node * most(1), largest_share }, near + far, far)
    }

    fn estimate(
        &self,
        time: Time,
        cluster: &Cluster,
        costs: &Costs,
        figures: &Figures,
        kind: CollectiveKind,
    ) -> Estimate {
        let (spreads, crosses) = (figures.spread, cluster.nodes > 1);
        let [latency, bytes] = if crosses {
            [spreads.network_latency, spreads.network_bytes]
        } else {
            [spreads.node_latency, spreads.node_bytes]
        };
        let doublings = (cluster.nodes as f64 / 2.0).log2().max(0.0);
        let fitted = bytes + (latency - bytes) * (time.latency / time.total).min(1.0).sqrt();
        let is_estimate = self.stock.as_ref().is_none_or(|stock| stock.estimate.is_some());
        let is_unmeasured =
            kind.is_rooted() || kind == CollectiveKind::AllToAllV || cluster.nodes == cluster.ranks;
        let spread = (fitted * costs.doubt(crosses))
            .hypot(PER_DOUBLING * doublings)
            .hypot(costs.unknown(crosses))
            .hypot(if is_estimate { ESTIMATED_CHANNELS } else { 0.0 })
            .hypot(if is_unmeasured { UNMEASURED_COLLECTIVE } else { 0.0 });
        Estimate { time: Micros(time.total), spread }
    }
}

/// The bytes that all GPUs send, and those between nodes.
fn traffic(cluster: &Cluster, collective: &Collective, algorithm: Algorithm) -> (f64, f64) {
    let (ranks, nodes, size) = (cluster.ranks as f64, cluster.nodes as f64, collective.size.0 as f64);
    let laps = if collective.kind == CollectiveKind::AllReduce { 2.0 } else { 1.0 };
    let (along_trees, between_trees) = (laps * (ranks - 1.0) * size, laps * (nodes - 1.0) * size);
    match (algorithm, collective.kind) {
        (Algorithm::Nvls | Algorithm::NvlsTree, CollectiveKind::AllReduce) => {
            ((ranks + nodes) * size + between_trees, between_trees)
        }
        (Algorithm::Nvls, CollectiveKind::AllGather) => (size, 0.0),
        (Algorithm::Nvls, _) => (ranks * size, 0.0),
        (Algorithm::Ring, kind) if cluster.nodes > 1 && !kind.is_rooted() => {
            (along_trees, along_trees * nodes / ranks)
        }
        _ => (along_trees, between_trees),
    }
}
