//! Which figures apply to a topology, and what they come to there.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::unionfind::UnionFind;

use super::Protocol;
use super::figures::{Figures, GpuFigures, InterpreterFigures, KernelFigures, NetworkFigures};
use crate::base::{Bandwidth, Micros, Rank};
use crate::formats::import::Model;
use crate::model::{Link, NetworkKind, RuntimeCosts, Topology};

/// With this many sources of measurements, a range is as the cross-validation found it.
const ENOUGH_SOURCES: u32 = 3;
/// What each missing source adds to a range.
const DOUBT_PER_SOURCE: f64 = 0.3;
/// The assumed spread of a machine or a network of which we have no measurement.
const UNKNOWN: f64 = 0.3;

/// GPUs that share their figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Generation {
    Other,
    Volta,
    Ampere,
    Hopper,
    Blackwell,
    Mi200,
    Mi300,
    Mi350,
}

impl Generation {
    /// In GB/s, one NVLink or xGMI link on the wire and as NCCL or RCCL rates it.
    fn link_rates(self) -> Option<[f64; 2]> {
        match self {
            Self::Other => None,
            Self::Volta | Self::Ampere => Some([25.0, 20.0]),
            Self::Hopper => Some([25.0, 20.6]),
            Self::Blackwell => Some([50.0, 40.1]),
            Self::Mi200 => Some([50.0, 36.0]),
            Self::Mi300 => Some([64.0, 48.0]),
            Self::Mi350 => Some([76.5, 57.4]),
        }
    }

    /// The oldest among the nodes, which sets the pace.
    fn of(topology: &Topology) -> Self {
        let names = topology.inventory.hardware.iter().map(|node| node.kind.gpu_model.as_deref());
        let of_model = |model: &Model| match (model.sm, model.name.get(..4)) {
            (70, _) => Self::Volta,
            (80, _) => Self::Ampere,
            (90, _) => Self::Hopper,
            (100..120, _) => Self::Blackwell,
            (_, Some("MI21" | "MI25")) => Self::Mi200,
            (_, Some("MI30" | "MI32")) => Self::Mi300,
            (_, Some("MI35")) => Self::Mi350,
            _ => Self::Other,
        };
        let each = BTreeSet::from_iter(names).into_iter().map(|name| name.and_then(Model::named));
        each.map(|model| model.map_or(Self::Other, of_model)).min().unwrap_or(Self::Other)
    }
}

/// What a topology says about its hardware.
#[derive(Clone, Debug)]
pub(crate) struct Platform {
    pub gpu: Generation,
    pub network: Option<NetworkKind>,
    /// The class of its GPUs' own links, if they are NVLink or xGMI, and that of its network's.
    inside_class: Option<String>,
    network_class: Option<String>,
    /// Whether some GPUs of a node reach each other only over PCIe.
    needs_pcie: bool,
    /// Whether any node has several of its GPUs.
    shares_nodes: bool,
    /// The wire rate of those GPU links over the stated one, since imports state NCCL's ratings.
    wire_over_stated: f64,
    stated: RuntimeCosts,
    calibrated: BTreeSet<String>,
    /// Where the topology has its own.
    block_bandwidth: Option<Bandwidth>,
}

/// The figures for one platform.
#[derive(Clone, Copy)]
pub(crate) struct Costs<'a> {
    platform: &'a Platform,
    pub gpu: GpuFigures,
    pub network: NetworkFigures,
    pub kernels: KernelFigures,
    pub interpreter: InterpreterFigures,
}

impl Platform {
    pub fn of(topology: &Topology) -> Self {
        let gpu = Generation::of(topology);
        let class = |belongs: fn(Option<&str>) -> bool| {
            topology.links().iter().map(|link| link.class.as_deref()).find(|&class| belongs(class)).flatten()
        };
        let (inside_class, network_class) = (class(Self::is_gpu_link), class(Self::is_network));
        let wire_over_stated = gpu.link_rates().filter(|[_, rating]| {
            let each = |link: &Link| link.bandwidth.gb_per_s() / f64::from(link.count.unwrap_or(1));
            let own = topology.links().iter().filter(|link| Self::is_gpu_link(link.class.as_deref()));
            (own.map(each).fold(0.0, f64::max) / rating - 1.0).abs() < 0.01
        });
        Self {
            gpu,
            network: topology
                .inventory
                .network
                .or_else(|| network_class?.parse().ok())
                .or_else(|| by_nics(topology)),
            inside_class: inside_class.map(str::to_owned),
            network_class: network_class.map(str::to_owned),
            wire_over_stated: wire_over_stated.map_or(1.0, |[wire, rating]| wire / rating),
            stated: topology.runtime.clone().unwrap_or_default(),
            calibrated: topology.calibrated.keys().cloned().collect(),
            block_bandwidth: Some(topology.block_bandwidth)
                .filter(|own| *own != Topology::DEFAULT_BLOCK_BANDWIDTH),
            needs_pcie: needs_pcie(topology),
            shares_nodes: topology.machines.ranks.iter().any(|ranks| ranks.len() > 1),
        }
    }

    pub fn is_gpu_link(class: Option<&str>) -> bool {
        matches!(class, Some("nvlink" | "xgmi"))
    }

    pub fn is_network(class: Option<&str>) -> bool {
        matches!(class, Some("network" | "infiniband" | "roce" | "efa" | "slingshot" | "tcpx" | "tcp"))
    }

    pub fn costs(&self, figures: &Figures) -> Costs<'_> {
        self.costs_on(self.gpu, self.network, figures)
    }

    /// As if it had these GPUs and this network.
    pub fn costs_on(
        &self,
        generation: Generation,
        kind: Option<NetworkKind>,
        figures: &Figures,
    ) -> Costs<'_> {
        fn entry<T: Copy + Default>(table: &BTreeMap<String, T>, name: &str) -> T {
            table.get(name).or(table.get("other")).copied().unwrap_or_default()
        }
        let mut gpu = entry(&figures.gpu, generation.into());
        if self.needs_pcie || (self.inside_class.is_none() && self.shares_nodes) {
            // Nearly every measured machine has NVLink or xGMI.
            gpu.sources = 0;
        }
        gpu.launch = self.stated.launch.map_or(gpu.launch, |time| time.0);
        let scale = self.stated.step.map_or(1.0, |time| time.0 / gpu.simple_step);
        [&mut gpu.ll_step, &mut gpu.ll128_step, &mut gpu.simple_step]
            .into_iter()
            .for_each(|step| *step *= scale);
        let mut network = entry(&figures.network, &kind.map(|kind| kind.to_string()).unwrap_or_default());
        if self.network_class.is_none() {
            // The replay could not tell which links pay them, so nothing does.
            network = NetworkFigures { efficiency: 1.0, ..NetworkFigures::default() };
        }
        Costs { platform: self, gpu, network, kernels: figures.kernels, interpreter: figures.interpreter }
    }

    /// The topology's `runtime` table with the fitted figures in place of those that it leaves out.
    pub fn completed(&self) -> RuntimeCosts {
        let (costs, mut table) = (self.costs(Figures::fitted()), self.stated.clone());
        if table.efficiency.is_empty() {
            let classes = [&self.inside_class, &self.network_class].into_iter().flatten();
            let fitted = classes.filter(|class| !self.calibrated.contains(*class));
            let rounded = |class: &String| (costs.efficiency(Some(class)) * 1e4).round() / 1e4;
            table.efficiency = fitted.map(|class| (class.clone(), rounded(class))).collect();
        }
        RuntimeCosts {
            launch: Some(Micros(costs.gpu.launch)),
            step: Some(Micros(costs.gpu.simple_step)),
            ..table
        }
    }

    /// Where the topology's own `runtime` table departs from the fitted figures, in words.
    pub fn overrides(&self) -> Option<String> {
        let bare = Self { stated: RuntimeCosts::default(), ..self.clone() };
        let (own, fitted) = (self.costs(Figures::fitted()).gpu, bare.costs(Figures::fitted()).gpu);
        let pairs = [(own.launch, fitted.launch), (own.simple_step, fitted.simple_step)];
        pairs.iter().any(|(own, fitted)| (own / fitted - 1.0).abs() > 0.25).then(|| {
            let [launch, step] =
                pairs.map(|(own, fitted)| format!("{} (fitted: {})", Micros(own), Micros(fitted)));
            format!("The topology's `runtime` table sets the launch to {launch} and the step to {step}.")
        })
    }
}

impl Costs<'_> {
    /// The part of the stated rate of a class of links that collectives reach.
    pub fn efficiency(&self, class: Option<&str>) -> f64 {
        let Platform { stated, calibrated, wire_over_stated, needs_pcie, .. } = self.platform;
        match class {
            Some(class) if !stated.efficiency.is_empty() => {
                stated.efficiency.get(class).copied().unwrap_or(1.0)
            }
            Some(class) if calibrated.contains(class) => 1.0,
            _ if Platform::is_gpu_link(class) => (self.gpu.efficiency * wire_over_stated).min(1.0),
            _ if Platform::is_network(class) => self.network.efficiency,
            Some("pcie" | "socket") if *needs_pcie => self.kernels.pcie_efficiency,
            _ => 1.0,
        }
    }

    pub fn launch(&self, protocol: Protocol) -> f64 {
        self.gpu.launch + protocol.pick([0.0, self.kernels.ll128_start, 0.0])
    }

    pub fn step(&self, protocol: Protocol) -> f64 {
        protocol.pick([self.gpu.ll_step, self.gpu.ll128_step, self.gpu.simple_step])
    }

    /// The bytes of data that one block sends in a microsecond.
    pub fn block_rate(&self, protocol: Protocol) -> f64 {
        let GpuFigures { ll_block, ll128_block, simple_block, .. } = self.gpu;
        let usual = self
            .platform
            .block_bandwidth
            .map_or(Topology::DEFAULT_BLOCK_BANDWIDTH.0, |own| own.0 / simple_block);
        usual * protocol.pick([ll_block, ll128_block, simple_block])
    }

    pub fn network_delay(&self, protocol: Protocol) -> f64 {
        let NetworkFigures { ll_delay, delay, .. } = self.network;
        protocol.pick([ll_delay, delay, delay * self.kernels.simple_delay])
    }

    pub fn network_gap(&self, protocol: Protocol) -> f64 {
        self.network.gap * protocol.pick([1.0, self.kernels.ll128_gap, self.kernels.simple_gap])
    }

    /// What the host spends on each byte of a message.
    pub fn network_scan(&self, protocol: Protocol) -> f64 {
        protocol.pick([self.network.ll_scan / 1e3, 0.0, 0.0])
    }

    /// The part of a link's rate that carries data.
    pub fn payload(protocol: Protocol) -> f64 {
        protocol.pick([0.5, 120.0 / 128.0, 1.0])
    }

    /// The part of the stated rates that is data: inside a node, or between nodes.
    pub fn reached(&self, protocol: Protocol, crosses: bool) -> f64 {
        let Platform { inside_class, network_class, needs_pcie, .. } = self.platform;
        let inside = if *needs_pcie { Some("pcie") } else { inside_class.as_deref() };
        // A network without machines has only the one kind of hop.
        let class = if crosses { network_class.as_deref() } else { inside.or(network_class.as_deref()) };
        self.efficiency(class) * Self::payload(protocol)
    }

    /// The time for `latency` and for `bytes` microseconds of sending. Simple signals once a piece has gone.
    /// The others put flags in the data, so the two overlap.
    pub fn in_all(protocol: Protocol, latency: f64, bytes: f64) -> f64 {
        if protocol == Protocol::Simple { latency + bytes } else { latency.hypot(bytes) }
    }

    fn sources(&self, crosses: bool) -> u32 {
        if crosses { self.gpu.sources.min(self.network.sources) } else { self.gpu.sources }
    }

    /// The spread that is added where nothing like this has been measured.
    pub fn unknown(&self, crosses: bool) -> f64 {
        if self.sources(crosses) == 0 { UNKNOWN } else { 0.0 }
    }

    /// A sentence on the measurements that are lacking.
    pub fn lack(&self, crosses: bool) -> Option<String> {
        let what = match (self.gpu.sources <= self.sources(crosses), self.platform.needs_pcie) {
            (true, true) => return Some("We have few measurements of GPUs joined by PCIe, which differ greatly, so the range is wide.".to_owned()),
            (true, false) => "such GPUs",
            (false, _) if self.platform.network.is_none() => return Some("The kind of network is not stated, so the range is wide; --network gives it.".to_owned()),
            (false, _) => "such a network",
        };
        match self.sources(crosses) {
            0 => Some(format!(
                "We have no measured curve for {what}, so typical figures stand in, and the range is wide."
            )),
            1 => Some(format!("We have measurements of {what} from only one source, so the range is wider.")),
            _ => None,
        }
    }

    /// The factor by which a range widens for lack of measurements.
    pub fn doubt(&self, crosses: bool) -> f64 {
        1.0 + DOUBT_PER_SOURCE * f64::from(ENOUGH_SOURCES.saturating_sub(self.sources(crosses)))
    }
}

fn needs_pcie(topology: &Topology) -> bool {
    let (mut joined, mut has_pcie) = (UnionFind::new(topology.devices()), false);
    for link in topology.links() {
        has_pcie |= link.class.as_deref() == Some("pcie");
        if Platform::is_gpu_link(link.class.as_deref()) {
            joined.union(link.from.index(), link.to.index());
        }
    }
    let is_split = |ranks: &Vec<Rank>| ranks.iter().any(|rank| !joined.equiv(ranks[0].index(), rank.index()));
    has_pcie && topology.machines.ranks.iter().any(is_split)
}

/// Mellanox's NICs run InfiniBand or RoCE, whose figures are close.
fn by_nics(topology: &Topology) -> Option<NetworkKind> {
    let mut names =
        topology.inventory.hardware.first()?.kind.nics.iter().filter_map(|nic| nic.name.as_deref());
    names.any(|name| name.starts_with("mlx")).then_some(NetworkKind::Infiniband)
}
