//! NCCL's own model of a call's time, by which it picks an algorithm and a protocol. Rates are GB/s.

use super::graph::{Graph, Pattern};
use super::machine::{Class, Cpu};
use super::{Library, Stock};
use crate::base::{Bytes, Error, Micros, Result, variant};
use crate::model::CollectiveKind::{self, AllGather, AllReduce, Broadcast, Reduce, ReduceScatter};
use crate::targets::msccl::Protocol::{self, LL, LL128, Simple};

/// In the order in which they win ties.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
    serde::Serialize,
)]
pub(crate) enum Algorithm {
    Tree,
    Ring,
    #[strum(serialize = "NVLS")]
    #[serde(rename = "NVLS")]
    Nvls,
    #[strum(serialize = "NVLSTree")]
    #[serde(rename = "NVLSTree")]
    NvlsTree,
    #[strum(serialize = "PAT")]
    #[serde(rename = "PAT")]
    Pat,
}

use Algorithm::{Nvls, NvlsTree, Pat, Ring, Tree};

impl std::str::FromStr for Algorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        variant("algorithm", text, <Self as strum::VariantArray>::VARIANTS, &[])
    }
}

/// How NCCL runs one call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice {
    pub algorithm: Algorithm,
    pub protocol: Protocol,
    pub channels: usize,
    /// By NCCL's model, which ranks choices and is not calibrated.
    pub time: Micros,
}

/// By generation (before Ampere, Ampere, Hopper, Blackwell), and then for one node, two, and more.
type Caps = [[f64; 3]; 4];

/// On several nodes its first row is for Intel's CPUs and its second for AMD's.
const LL_MAX: Caps = [[39., 39., 20.4], [87.7, 22.5, 19.], [141., 0., 0.], [282., 0., 0.]];
const RING_LL128_MAX: Caps = [[20.; 3], [20.; 3], [36.7; 3], [40.; 3]];
const TREE_LL128_MAX: Caps = [[20.; 3], [20.; 3], [36.7, 36.7, 29.], [55.6, 31.67, 20.]];
const TREE_MAX: Caps = [[26.5, 18.5, 10.], [24., 23.6, 17.8], [38.7, 41.4, 36.], [70., 42.8, 24.]];
const NVLS_TREE_MAX: Caps = [[0.; 3], [0.; 3], [0., 57.7, 45.5], [0., 96., 80.]];

/// The tenths of its rate that a tree reaches, for each power of two from 64 bytes.
fn tree_factor(protocol: Protocol, size: Bytes) -> f64 {
    let tenths: &[u8] = match protocol {
        LL => &[10, 10, 10, 10, 9, 8, 7, 7, 7, 7, 6, 5, 4, 4, 5, 6, 7, 8, 9],
        LL128 => &[10, 10, 10, 10, 10, 9, 8, 8, 8, 7, 6, 6, 6, 6, 6, 6, 8, 9, 9, 9, 9],
        Simple => &[9, 9, 9, 9, 9, 9, 9, 8, 7, 6, 6, 5, 5, 5, 5, 6, 7, 8, 7, 7, 8, 9, 9],
    };
    let listed = (size.0 >> 6).checked_ilog2().and_then(|power| tenths.get(power as usize));
    listed.map_or(1.0, |&tenths| f64::from(tenths) / 10.0)
}

/// In microseconds: of a call, and of a hop by NVLink, by PCIe and by the network.
fn latencies(algorithm: Algorithm, protocol: Protocol) -> [f64; 4] {
    match (algorithm, protocol) {
        (Ring, LL) => [6.6, 0.6, 1.0, 2.7],
        (Ring, LL128) => [14.0, 1.9, 2.5, 4.0],
        (Ring, Simple) => [8.4, 3.4, 5.7, 14.0],
        (Tree, LL) => [6.8, 0.6, 1.0, 5.0],
        (Tree, LL128) => [14.0, 1.25, 1.9, 8.5],
        (Tree, Simple) => [8.4, 4.0, 4.0, 14.0],
        (Nvls, _) => [0.0, 25.0, 0.0, 18.0],
        (NvlsTree, _) => [0.0, 25.0, 0.0, 20.9],
        (Pat, _) => [8.0, 4.0, 4.0, 14.0],
    }
}

impl Stock {
    /// The thread blocks of a large Ring or Tree call.
    pub fn blocks(&self) -> usize {
        let blocks = 2 * self.ring.channels.len();
        let is_few = blocks < 16 && self.nodes > 1 && self.ring.speed_intra.gb_per_s() > 45.0;
        if is_few && self.capability() >= 90 { 2 * blocks } else { blocks }
    }

    /// What the library chooses among, in the order that wins ties. Empty for what it sends directly.
    pub fn offers(&self, kind: CollectiveKind) -> Vec<(Algorithm, Protocol)> {
        let is_nccl = self.library == Library::Nccl;
        let has_heads = self.nvls.as_ref().is_some_and(|graph| graph.channels.len() >= 2);
        let is_offered = |&(algorithm, protocol): &(Algorithm, Protocol)| {
            let has_algorithm = match (algorithm, kind) {
                (Ring, AllReduce | AllGather | ReduceScatter | Broadcast | Reduce) | (Tree, AllReduce) => {
                    true
                }
                (Nvls, AllReduce | AllGather | ReduceScatter) => has_heads && self.nodes == 1,
                (NvlsTree, AllReduce) => has_heads && self.nodes > 1,
                (Pat, AllGather | ReduceScatter) => is_nccl && self.nodes == self.ranks,
                _ => false,
            };
            has_algorithm
                && match protocol {
                    Simple => true,
                    LL => algorithm <= Ring,
                    LL128 => {
                        algorithm <= Ring && self.graph(algorithm).is_some_and(|graph| self.has_ll128(graph))
                    }
                }
        };
        let all = [Tree, Ring, Nvls, NvlsTree, Pat]
            .into_iter()
            .flat_map(|one| [LL, LL128, Simple].map(|p| (one, p)));
        all.filter(is_offered).collect()
    }

    /// `size` is that of the whole buffer. `None` for RCCL, whose model differs, and where nothing is offered.
    pub fn choose(&self, kind: CollectiveKind, size: Bytes, only: Option<Algorithm>) -> Option<Choice> {
        let offers = self.offers(kind).into_iter().filter(|offer| only.is_none_or(|only| only == offer.0));
        let choices = offers.filter(|_| self.library == Library::Nccl).filter_map(|(algorithm, protocol)| {
            let call = Call { stock: self, graph: self.graph(algorithm)?, kind, size, algorithm, protocol };
            let time = Micros(call.latency() + size.0 as f64 / (1e3 * call.rate()));
            Some(Choice { algorithm, protocol, channels: call.channels(), time })
        });
        choices.min_by(|a, b| a.time.0.total_cmp(&b.time.0))
    }

    fn has_ll128(&self, graph: &Graph) -> bool {
        let least = self.capability();
        let are_equal = self.kinds.iter().all(|kind| kind.machine.capability == least);
        graph.class_intra <= Class::Nvb
            && match least {
                90.. => graph.class_inter <= Class::Pxn,
                70.. => graph.class_inter <= Class::Pxb && are_equal,
                _ => false,
            }
    }

    /// `None` if they differ.
    fn cpu(&self) -> Option<Cpu> {
        let first = self.kinds.first()?.machine.cpu;
        self.kinds.iter().all(|kind| kind.machine.cpu == first).then_some(first)
    }
}

struct Call<'a> {
    stock: &'a Stock,
    graph: &'a Graph,
    kind: CollectiveKind,
    size: Bytes,
    algorithm: Algorithm,
    protocol: Protocol,
}

impl Call<'_> {
    /// Of a ring.
    fn steps(&self) -> f64 {
        let ranks = self.stock.ranks as f64;
        match self.kind {
            AllReduce => 2.0 * (ranks - 1.0),
            AllGather | ReduceScatter => ranks - 1.0,
            _ => ranks,
        }
    }

    fn rate(&self) -> f64 {
        let Self { stock, graph, size, .. } = *self;
        let generation = [80, 90, 100].iter().filter(|&&first| stock.capability() >= first).count();
        let column = stock.nodes.min(3) - 1;
        let cap = |caps: Caps| caps[generation][column];
        let ll_max = match stock.nodes {
            1 => cap(LL_MAX),
            _ => LL_MAX[usize::from(matches!(stock.cpu(), None | Some(Cpu::Amd)))][column],
        };
        let (count, intra, inter) =
            (graph.channels.len() as f64, graph.speed_intra.gb_per_s(), graph.speed_inter.gb_per_s());
        let bus = count * if stock.nodes <= 2 { intra } else { inter };
        let (ranks, is_blackwell) = (stock.ranks as f64, stock.capability() >= 100);
        let per_step = ranks / self.steps();
        let tree = (0.92 * bus).min(count * cap(TREE_MAX));
        let tree_part =
            tree_factor(self.protocol, size) * if graph.pattern == Pattern::Tree { 0.425 } else { 0.5 };
        let head = intra * (count - 1.0) / count * if is_blackwell { 0.74 } else { 0.85 };
        match (self.algorithm, self.protocol) {
            (Ring, LL) => (bus / 2.0).min(ll_max) * per_step,
            (Ring, LL128) => (0.92 * bus).min(count * cap(RING_LL128_MAX)) * per_step,
            (Ring, Simple) => bus * per_step,
            (Tree, LL) => (tree / 3.8).min(ll_max) * tree_part,
            (Tree, LL128) => {
                let payload = if stock.nodes == 1 { 7.0 / 9.0 } else { 15.0 / 16.0 };
                (tree * payload).min(count * cap(TREE_LL128_MAX)) * tree_part
            }
            (Tree, Simple) => tree * tree_part,
            (Nvls, _) if self.kind == AllReduce => count * (2.0 * head).min(inter) * per_step,
            (Nvls, _) => count * (head * (ranks - 1.0) / ranks).min(inter),
            (NvlsTree, _) => {
                let factor = match size.0 >> 29 {
                    _ if !is_blackwell || stock.cpu() == Some(Cpu::Arm) => 1.0,
                    1 => 0.9,
                    _ => tree_factor(Simple, size),
                };
                let network = if stock.nodes == 2 { 2.0 * inter } else { inter };
                count * (2.0 * head).min(network).min(cap(NVLS_TREE_MAX)) * per_step * factor
            }
            (Pat, _) => 0.75 * bus,
        }
    }

    fn latency(&self) -> f64 {
        let Self { stock, graph, protocol, .. } = *self;
        let (ranks, nodes, is_simple) = (stock.ranks, stock.nodes, protocol == Simple);
        let inside = if graph.class_intra == Class::Nvl { 1 } else { 2 };
        let (own, tree) = (latencies(self.algorithm, protocol), latencies(Tree, protocol));
        let (base, hop, levels) = (own[0], own[inside], f64::from(nodes.ilog2()));
        let network = if ranks == nodes { tree[3] } else { own[3] }
            + graph.nic_latency.0 * if is_simple { 2.0 } else { 1.0 };
        match self.algorithm {
            Ring if self.kind.is_rooted() => {
                let medium = if nodes == 1 { inside } else { 3 };
                let each = if is_simple { tree[medium] } else { own[medium] };
                base + if graph.same_channels { own[medium] } else { self.steps() * each }
            }
            Ring => {
                let posting = match stock.cpu() {
                    _ if nodes == 1 => 0.0,
                    Some(Cpu::Amd) => 2.0,
                    _ => 1.0,
                };
                let hop = hop.max(if is_simple { 3.0 * posting } else { posting });
                let crossings = (nodes - 1) as f64 * if self.kind == AllReduce { 2.0 } else { 1.0 };
                let is_large = self.size.0 >= (64 * stock.blocks() * ranks) as u64;
                let plateau = match is_simple && self.kind == AllReduce && nodes > 1 && is_large {
                    false => 1.0,
                    true if stock.capability() < 80 => 1.9,
                    true => 1.4,
                };
                plateau * (base + (self.steps() - crossings) * hop + crossings * network)
            }
            Tree => base + 2.0 * ((ranks / nodes - 1) as f64 * hop + levels * network),
            Nvls => hop,
            NvlsTree => hop + 2.0 * levels * network,
            Pat => base + levels * network / 3.5 + 2.8 * ranks as f64,
        }
    }

    fn channels(&self) -> usize {
        let stock = self.stock;
        let least_share = match (self.algorithm, self.protocol) {
            (Pat, _) => return stock.blocks(),
            (Nvls | NvlsTree, _) if stock.capability() < 100 => return 16,
            (Nvls | NvlsTree, _) => {
                let has_fast_nics = stock.nodes > 2 && self.graph.speed_inter.gb_per_s() >= 48.0;
                return if stock.nodes == 1 || has_fast_nics { 24 } else { 32 };
            }
            (Ring, LL) => 4096 * stock.ranks as u64,
            (Tree, LL) => 4096,
            (_, LL128) => 5120,
            (Ring, Simple) if self.graph.bandwidth().gb_per_s() <= 12.0 => 16384,
            (_, Simple) => 32768,
        };
        (self.size.0 / least_share).clamp(1, stock.blocks() as u64) as usize
    }
}
