//! The time of each of the library's algorithms. Times are microseconds, and rates bytes in one.

use super::cluster::Cluster;
use super::stock::{Algorithm, Sustained as Rates};
use crate::model::CollectiveKind::{self, AllReduce};
use crate::predict::Costs;
use crate::predict::Protocol::{self, LL, Simple};

/// A peer's share up to this goes by LL.
const DIRECT_LL_BYTES: f64 = 16384.0;
/// NVLS was measured at its best in groups of up to this many GPUs.
const NVLS_GROUP: f64 = 8.0;

/// A time, and what it would be with no bytes to send.
#[derive(Clone, Copy, Debug)]
pub(super) struct Time {
    pub total: f64,
    pub latency: f64,
}

/// What the busiest GPU sends inside its node and the busiest node to the others, and to how many peers.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Load {
    pub inside: f64,
    pub network: f64,
    pub largest_share: f64,
}

pub(super) struct Formulas<'a> {
    cluster: &'a Cluster,
    costs: Costs<'a>,
    ranks: f64,
    nodes: f64,
    per_node: f64,
}

impl<'a> Formulas<'a> {
    pub fn new(cluster: &'a Cluster, costs: Costs<'a>) -> Self {
        let (ranks, nodes) = (cluster.ranks as f64, cluster.nodes as f64);
        Self { cluster, costs, ranks, nodes, per_node: ranks / nodes }
    }

    pub fn time(
        &self,
        kind: CollectiveKind,
        size: f64,
        (algorithm, protocol): (Algorithm, Protocol),
    ) -> Time {
        let (latency, bytes, fill) = match algorithm {
            Algorithm::Ring => self.ring(kind, size, protocol),
            Algorithm::Tree => self.tree(size, protocol),
            Algorithm::Nvls | Algorithm::NvlsTree => self.nvls(kind, size),
            Algorithm::Pat => self.pat(size),
        };
        let launch = self.costs.launch(protocol);
        Time { total: launch + Costs::in_all(protocol, latency + fill, bytes), latency: launch + latency }
    }

    /// Sends to every peer at once, as for alltoall.
    pub fn direct(&self, load: Load) -> Time {
        let (kernels, protocol) =
            (self.costs.kernels, if load.largest_share > DIRECT_LL_BYTES { Simple } else { LL });
        let rounds = (self.ranks - self.per_node) / self.blocks_for_peers();
        let way = if self.nodes > 1.0 {
            self.crossing(protocol) + rounds * self.gap(protocol)
        } else {
            self.hop(protocol)
        };
        let latency = self.costs.launch(protocol)
            + protocol.pick([0.0, 0.0, kernels.direct_start])
            + way
            + kernels.peer * (self.per_node - 1.0);
        let [inside, network] = self.rates(self.cluster.direct, protocol);
        let bytes = (load.inside / (inside * kernels.direct_inside)).max(load.network / network);
        Time { total: latency + bytes, latency }
    }

    /// The thread blocks that a call of `size` keeps busy.
    pub fn blocks(&self, size: f64, (algorithm, protocol): (Algorithm, Protocol)) -> f64 {
        let ll_share = if algorithm == Algorithm::Ring { 4096.0 * self.ranks } else { 4096.0 };
        (size / protocol.pick([ll_share, 5120.0, 32768.0])).floor().clamp(1.0, self.cluster.blocks as f64)
    }

    pub fn blocks_for_peers(&self) -> f64 {
        self.cluster.blocks.next_power_of_two() as f64
    }

    /// Each algorithm gives its latency, the time of its bytes, and the time for its pipeline to fill.
    fn ring(&self, kind: CollectiveKind, size: f64, protocol: Protocol) -> (f64, f64, f64) {
        let laps = if kind == AllReduce { 2.0 } else { 1.0 };
        let (steps, crossings) = (laps * (self.ranks - 1.0), laps * (self.nodes - 1.0));
        // Every step of a ring has a message on the network somewhere.
        let hop = self.hop(protocol).max(if kind.is_rooted() { 0.0 } else { self.gap(protocol) });
        let latency = (steps - crossings) * hop + crossings * self.crossing(protocol);
        let blocks = self.blocks(size, (Algorithm::Ring, protocol));
        let [inside, network] = self.rates(self.cluster.ring, protocol);
        let rate =
            inside.min(network * self.rings_used(blocks)).min(blocks * self.costs.block_rate(protocol));
        if kind.is_rooted() {
            let scan = self.chain_scan(size / blocks, crossings, protocol);
            return (latency, size / rate, self.chain_fill(size, steps, blocks, protocol) / rate + scan);
        }
        let share = size / self.ranks;
        let scan = steps * share / blocks * self.scan(protocol);
        let fill =
            protocol.pick([0.0, 0.0, self.costs.kernels.ring_fill * share.min(blocks * piece(protocol))]);
        (latency, steps * share / rate, fill / rate + scan)
    }

    fn tree(&self, size: f64, protocol: Protocol) -> (f64, f64, f64) {
        let (kernels, blocks) = (self.costs.kernels, self.blocks(size, (Algorithm::Tree, protocol)));
        let (links, levels) = (self.per_node - 1.0, self.nodes.log2());
        let latency = 2.0 * (links * self.hop(protocol) + levels * self.crossing(protocol));
        let [inside, network] = self.rates(self.cluster.tree, protocol);
        let network = network * self.rings_used(blocks) / self.tree_load();
        // A block carries its share both up and down.
        let rate =
            (inside * kernels.tree_inside).min(network).min(blocks * self.costs.block_rate(protocol) / 2.0);
        let fill = self.chain_fill(size, 2.0 * (links + levels), blocks, protocol) / rate;
        (latency, size / rate, fill + self.chain_scan(size / blocks, 2.0 * levels, protocol))
    }

    fn nvls(&self, kind: CollectiveKind, size: f64) -> (f64, f64, f64) {
        let (Costs { gpu, kernels, .. }, rates) = (self.costs, self.cluster.nvls.unwrap_or_default());
        let [inside, network] = self.rates(rates, Simple);
        let inside =
            inside * gpu.nvls_efficiency * (NVLS_GROUP / self.per_node).min(1.0).powf(kernels.nvls_decay);
        let load = if kind == AllReduce { 1.0 + 1.0 / self.per_node } else { 1.0 };
        let inside = inside * if self.nodes > 1.0 { kernels.nvls_tree_inside } else { 1.0 };
        let rate = (inside / load).min(network / self.tree_load());
        let levels = 2.0 * self.nodes.log2();
        let pieces = (1.0 + levels) * self.cluster.blocks as f64 * piece(Simple);
        (
            gpu.nvls_latency + levels * self.crossing(Simple),
            size / rate,
            kernels.nvls_fill * soft_min(size, pieces) / rate,
        )
    }

    /// Nothing measured backs this one. It takes NCCL's own figure of three quarters of a ring's rate.
    fn pat(&self, size: f64) -> (f64, f64, f64) {
        let rate = 0.75 * self.rates(self.cluster.tree, Simple)[1];
        let latency = self.nodes.log2().ceil() * self.crossing(Simple) + self.costs.kernels.peer * self.ranks;
        (latency, size * (1.0 - 1.0 / self.ranks) / rate, 0.0)
    }

    /// The bytes by which a chain of `hops` lags. The library shrinks the pieces of a small call.
    fn chain_fill(&self, size: f64, hops: f64, blocks: f64, protocol: Protocol) -> f64 {
        let kernels = self.costs.kernels;
        let lag = protocol.pick([kernels.ll_fill, kernels.ll128_fill, kernels.simple_fill]);
        lag * soft_min(size, hops * blocks * piece(protocol))
    }

    /// A channel's first piece is scanned at each crossing, and the others follow in step.
    fn chain_scan(&self, share: f64, crossings: f64, protocol: Protocol) -> f64 {
        (share + (crossings - 1.0) * share.min(piece(protocol))) * self.scan(protocol)
    }

    /// How often the busiest node of two binary trees sends the buffer.
    fn tree_load(&self) -> f64 {
        (self.nodes / 2.0).clamp(1.0, 2.0)
    }

    /// Each ring has a NIC of its own, so fewer blocks than rings leave some idle.
    fn rings_used(&self, blocks: f64) -> f64 {
        (blocks / self.cluster.rings as f64).min(1.0)
    }

    /// Of data, inside a node and out of it.
    fn rates(&self, rates: Rates, protocol: Protocol) -> [f64; 2] {
        [(rates.inside, false), (rates.network, true)].map(|(rate, crosses)| {
            rate.map_or(f64::INFINITY, |rate| rate.0 * self.costs.reached(protocol, crosses))
        })
    }

    fn hop(&self, protocol: Protocol) -> f64 {
        self.cluster.hop.0 + self.costs.step(protocol)
    }

    fn crossing(&self, protocol: Protocol) -> f64 {
        self.cluster.crossing.0 + self.costs.step(protocol) + self.costs.network_delay(protocol)
    }

    fn scan(&self, protocol: Protocol) -> f64 {
        if self.nodes > 1.0 { self.costs.network_scan(protocol) } else { 0.0 }
    }

    fn gap(&self, protocol: Protocol) -> f64 {
        if self.nodes > 1.0 { self.costs.network_gap(protocol) } else { 0.0 }
    }
}

/// The most that a channel moves in one step: an eighth of its FIFO.
fn piece(protocol: Protocol) -> f64 {
    protocol.pick([32768.0, 576_000.0, 524_288.0])
}

/// Near the lower of the two, without a corner.
fn soft_min(a: f64, b: f64) -> f64 {
    a * b / (a + b)
}
