//! What each fault does to a cluster, at each of the degrees that `docs/diagnose.md` lists.

use super::faults::{Fault, channel_limit};
use super::sweep::Sweep;
use crate::base::{Bandwidth, Micros};
use crate::model::NetworkKind;
use crate::predict::Platform;
use crate::targets::nccl::{Algorithm, Cluster, Sustained};

/// The steps in which a fault of unknown degree is tried.
const STEP: f64 = 1.1;
/// Assumed odds: that a ring was forced unseen, and that a run across nodes is slow for a fault inside them.
const UNSEEN_RING: f64 = 0.5;
const INSIDE_NODES: f64 = 0.2;

/// A cluster with a fault of one degree.
#[derive(Clone)]
pub(super) struct Hypothesis {
    /// In words, as in `1 of 8`.
    pub degree: Option<String>,
    /// How likely it is before the times are seen.
    pub weight: f64,
    pub cluster: Cluster,
    /// One that the run may have forced unseen.
    pub algorithm: Option<Algorithm>,
    /// Added to every call.
    pub delay: Micros,
}

impl Fault {
    /// Each degree, also under a ring where the run may have forced one. Empty if the cluster can't have the fault.
    pub(super) fn hypotheses(self, sweep: &Sweep) -> Vec<Hypothesis> {
        let mut all = self.degrees(sweep);
        // A forced NVLS doesn't run at all without peer access.
        all.retain(|own| sweep.time(&own.cluster, own.algorithm, sweep.rows[0].size_bytes).is_ok());
        if sweep.may_be_ring() && self != Self::NvlsOff {
            let as_ring = |own: Hypothesis| Hypothesis {
                degree: own.degree.map(|degree| format!("{degree}, with a ring")),
                weight: own.weight * UNSEEN_RING,
                algorithm: Some(Algorithm::Ring),
                ..own
            };
            all.extend(all.clone().into_iter().map(as_ring));
        }
        let is_inside = matches!(self, Self::NoPeerAccess | Self::SlowGpu | Self::FewChannels);
        let odds = if is_inside && sweep.forecast.cluster.nodes > 1 { INSIDE_NODES } else { 1.0 };
        let sum: f64 = all.iter().map(|own| own.weight).sum();
        all.iter_mut().for_each(|own| own.weight *= odds / sum);
        all
    }

    pub(super) fn degrees(self, sweep: &Sweep) -> Vec<Hypothesis> {
        let (cluster, topology) = (&sweep.forecast.cluster, &sweep.table.topology);
        let healthy = || Hypothesis {
            degree: None,
            weight: 1.0,
            cluster: cluster.clone(),
            algorithm: None,
            delay: Micros(0.0),
        };
        let percent = |part: f64| format!("{:.0}% of the rate is left", 100.0 * part);
        let slow_network = |part| healthy().scaled(1.0, part).called(percent(part));
        let slow_inside = |part| healthy().scaled(part, 1.0).called(percent(part));
        let (inside, network) = (cluster.ring.inside, cluster.ring.network.filter(|_| cluster.nodes > 1));
        let has_rdma = network.is_some() && cluster.network != Some(NetworkKind::Tcp);
        // A run that allows nothing else fails without it.
        let may_lose_nvls = [[Algorithm::Nvls, Algorithm::NvlsTree], [Algorithm::Ring, Algorithm::Tree]]
            .iter()
            .all(|either| either.iter().any(|&own| sweep.forced.allows(own)));
        match self {
            Self::Sockets if has_rdma => rates(0.05, 12.0, network)
                .map(|(rate, part)| healthy().scaled(1.0, part).called(format!("{rate} for each node")))
                .map(|own| own.through_host().on(Some(NetworkKind::Tcp)))
                .collect(),
            Self::NoGpudirect if has_rdma => {
                between(0.1, 0.7).map(|part| slow_network(part).through_host()).collect()
            }
            Self::MissingNics if network.is_some() => {
                let all = sweep.nics().len();
                let only = |left: usize| {
                    let own = slow_network(left as f64 / all as f64).called(format!("{left} of {all}"));
                    // Mostly a variable names one NIC, or one is down.
                    Hypothesis { weight: 1.0 / left.min(all - left) as f64, ..own }
                };
                let shown = sweep.table.job.setup.rdma_ports.filter(|ports| (1..all).contains(ports));
                let is_tried = |&left: &usize| left.is_power_of_two() || left + 1 == all;
                shown.map_or_else(|| (1..all).filter(is_tried).map(only).collect(), |left| vec![only(left)])
            }
            Self::SlowNic if network.is_some() => {
                // A link trains down by halves. Less often, one that drops packets has any rate.
                let halved = [0.5, 0.25, 0.125].map(|part| (part, part));
                let parts = halved.into_iter().chain(between(0.02, 0.7).map(|part| (part, 0.01)));
                parts.map(|(part, weight)| Hypothesis { weight, ..slow_network(part) }).collect()
            }
            Self::Acs if has_rdma => between(0.1, 0.6).map(slow_network).collect(),
            Self::Acs
                if !topology.links().iter().any(|link| Platform::is_gpu_link(link.class.as_deref())) =>
            {
                between(0.1, 0.6).map(slow_inside).collect()
            }
            Self::CongestedFabric if cluster.nodes > 2 => between(0.25, 0.85).map(slow_network).collect(),
            Self::NoMultiNodeNvlink if cluster.nodes < topology.node_count() && !sweep.nics().is_empty() => {
                let (mut own, rate) = (healthy(), Bandwidth(sweep.nics().iter().map(|rate| rate.0).sum()));
                own.cluster.nodes = topology.node_count();
                own.rates().for_each(|rates| rates.network = Some(rate));
                vec![own.on(topology.inventory.network)]
            }
            Self::NvlsOff if cluster.nvls.is_some() && may_lose_nvls => {
                vec![healthy().without_nvls()]
            }
            Self::NoPeerAccess => rates(1.0, 30.0, inside)
                .map(|(rate, part)| healthy().scaled(part, 1.0).called(format!("{rate} for each GPU")))
                .map(|own| own.through_host().without_nvls())
                .collect(),
            Self::SlowGpu if inside.is_some() => between(0.2, 0.9).map(slow_inside).collect(),
            Self::FewChannels => {
                let only = |blocks| {
                    let own = Hypothesis { cluster: Cluster { blocks, ..cluster.clone() }, ..healthy() };
                    own.without_nvls().called(format!("{blocks} of {}", cluster.blocks))
                };
                let tried = (1..=cluster.blocks / 2).filter(|count| count.is_power_of_two());
                channel_limit(sweep).map_or_else(|| tried.map(only).collect(), |limit| vec![only(limit.0)])
            }
            Self::SlowHost => between(10.0, 20_000.0)
                .map(|delay| Micros(delay.round()))
                .map(|delay| Hypothesis { delay, ..healthy().called(format!("{delay} for each call")) })
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl Hypothesis {
    fn called(self, degree: String) -> Self {
        Self { degree: Some(degree), ..self }
    }

    fn rates(&mut self) -> impl Iterator<Item = &mut Sustained> {
        let Cluster { ring, tree, direct, nvls, .. } = &mut self.cluster;
        [ring, tree, direct].into_iter().chain(nvls)
    }

    fn scaled(mut self, inside: f64, network: f64) -> Self {
        for rates in self.rates() {
            rates.inside.iter_mut().for_each(|rate| rate.0 *= inside);
            rates.network.iter_mut().for_each(|rate| rate.0 *= network);
        }
        self
    }

    fn on(mut self, network: Option<NetworkKind>) -> Self {
        self.cluster.network = network;
        self.cluster.crossing = network.map_or(self.cluster.crossing, |kind| kind.latency() + kind.latency());
        self
    }

    /// NCCL holds LL128 unsafe on a path through a CPU.
    fn through_host(mut self) -> Self {
        self.cluster.ll128 = false;
        self
    }

    fn without_nvls(mut self) -> Self {
        self.cluster.nvls = None;
        self
    }
}

fn between(least: f64, most: f64) -> impl Iterator<Item = f64> {
    std::iter::successors(Some(most), |part| Some(part / STEP)).take_while(move |&part| part >= least)
}

/// Rates from `least` to `most` GB/s that don't exceed `whole`, each with the part of it that it is.
fn rates(least: f64, most: f64, whole: Option<Bandwidth>) -> impl Iterator<Item = (Bandwidth, f64)> {
    let whole = whole.map_or(0.0, Bandwidth::gb_per_s);
    between(least, most.min(whole)).map(move |rate| (Bandwidth((rate * 100.0).round() * 10.0), rate / whole))
}
