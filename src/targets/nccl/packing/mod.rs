//! The best rings and chains for a graph file, which gives all channels the same share and all nodes the
//! same channels.

mod pricing;
mod solve;
mod space;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use self::space::{Rules, Space};
use super::GraphFile;
use super::stock::{Address, Channel, Class, CrossNic, Graph, MAX_CHANNELS, Machine, Pattern, Stock};
use crate::base::{Bandwidth, Error, Result};
use crate::synth::Options;

const MAX_GPUS: usize = 16;
const MAX_NICS: usize = 32;
/// Before NCCL 2.25.
pub(crate) const OLD_MAX_CHANNELS: usize = 16;
/// Paths worse than NCCL's own, and changes of NIC, are taken only for this many times the rate.
const WORTH_WORSE_PATHS: f64 = 1.02;

#[derive(Clone, Debug)]
pub(crate) struct Packed {
    /// Empty if none were found that beat what was asked.
    pub channels: Vec<Channel>,
    /// Their bus bandwidth at NCCL's ratings.
    pub rate: Bandwidth,
    /// No channels on the same paths carry more, whatever their number and their shares.
    pub bound: Bandwidth,
}

pub(crate) struct Packer<'a> {
    stock: &'a Stock,
    machines: Vec<&'a Machine>,
    options: &'a Options,
}

impl<'a> Packer<'a> {
    /// Refuses nodes that are too large, or that one file can't serve.
    pub fn new(stock: &'a Stock, options: &'a Options) -> Result<Self> {
        let machines: Vec<&Machine> = stock.kinds.iter().map(|kind| &kind.machine).collect();
        let (first, numbers) =
            (machines[0], |own: &Machine| Vec::from_iter(own.nics.iter().map(|nic| nic.address)));
        Err(Error::unmet(if machines.iter().flat_map(|own| &own.gpus).any(|gpu| gpu.host > 0) {
            "an NVLink domain has several hosts".to_owned()
        } else if first.gpus.len() > MAX_GPUS || first.nics.len() > MAX_NICS {
            format!("a node is over the limit of {MAX_GPUS} GPUs or {MAX_NICS} NICs")
        } else if machines.iter().any(|own| own.gpus != first.gpus || numbers(own) != numbers(first)) {
            "the nodes differ in which GPUs or NICs they have, and one file has to fit them all".to_owned()
        } else {
            return Ok(Self { stock, machines, options });
        }))
    }

    /// Rings that carry more than `floor`. They change NIC only if the fabric `joins_rails`.
    pub fn rings(&self, floor: Bandwidth, joins_rails: bool) -> Result<Packed> {
        self.pack(None, floor, joins_rails && self.stock.nodes > 1)
    }

    /// Chains for an allreduce on one node, with a bus bandwidth over `floor`, to share a file with `rings`.
    pub fn chains(&self, floor: Bandwidth, rings: &[Channel]) -> Result<Packed> {
        let factor = 2.0 * (self.stock.ranks - 1) as f64 / self.stock.ranks as f64;
        let Packed { channels, rate, bound } =
            self.pack(Some(rings.len()), Bandwidth(floor.0 / factor), false)?;
        Ok(Packed { channels, rate: Bandwidth(factor * rate.0), bound: Bandwidth(factor * bound.0) })
    }

    /// Chains if the number of `rings` is given, and otherwise rings.
    fn pack(&self, rings: Option<usize>, floor: Bandwidth, changes_nic: bool) -> Result<Packed> {
        let (is_chain, partners) = (rings.is_some(), rings.unwrap_or(1));
        let (intra, inter) = (self.stock.ring.class_intra, self.stock.ring.class_inter.max(Class::Pxn));
        let own = Space::new(&self.machines, Rules { is_chain, intra, inter, changes_nic: false, partners });
        let packed = solve::pack(&own, floor, &[], self.options)?;
        let looser =
            Space::new(&self.machines, Rules { intra: intra.max(Class::Nvb), changes_nic, ..own.rules });
        if !changes_nic && looser.hops == own.hops {
            return Ok(packed);
        }
        let floor = Bandwidth(floor.0.max(WORTH_WORSE_PATHS * packed.rate.0));
        let other = solve::pack(&looser, floor, &packed.channels, self.options)?;
        Ok(if other.channels.is_empty() { Packed { bound: other.bound, ..packed } } else { other })
    }

    /// NCCL wants as many chains as rings. Without `chains` they follow the rings, and are declared no faster.
    pub fn file(&self, rings: &[Channel], chains: Option<&[Channel]>) -> GraphFile {
        let pattern = if self.stock.nodes == 1 { Pattern::BalancedTree } else { Pattern::Tree };
        let opened =
            |ring: &Channel| Channel { nics: ring.nics.map(|[entry, _]| [entry; 2]), ..ring.clone() };
        let own_chains: Vec<Channel> =
            chains.map_or_else(|| rings.iter().map(opened).collect(), <[_]>::to_vec);
        let repeated = |all: &[Channel], count| Vec::from_iter(all.iter().cycle().take(count).cloned());
        // With fewer than NCCL's own, or faster ones, thread blocks might not keep up.
        let enough = (self.rate(Pattern::Ring, rings) / self.stock.ring.speed_intra.0).ceil() as usize;
        let enough = enough.max(self.stock.ring.channels.len());
        let suits = |&count: &usize| {
            let kept = |pattern, all| self.rate(pattern, &repeated(all, count)) / self.rate(pattern, all);
            let kept = [chains.map_or(1.0, |all| kept(pattern, all)), kept(Pattern::Ring, rings)];
            (
                kept.map(|part| (1e3 * part.min(1.0)).round() as u64),
                count <= OLD_MAX_CHANNELS,
                count.min(enough),
                Reverse(count),
            )
        };
        let count =
            (rings.len().max(own_chains.len())..=MAX_CHANNELS).max_by_key(suits).unwrap_or(MAX_CHANNELS);
        let (rings, own_chains) = (repeated(rings, count), repeated(&own_chains, count));
        let ring_rate = self.rate(Pattern::Ring, &rings);
        // NCCL's model halves what a chain declares.
        let most = if chains.is_some() { f64::INFINITY } else { ring_rate };
        let chain_rate = (2.0 * self.rate(pattern, &own_chains)).min(most);
        GraphFile {
            ring: Some(self.graph(Pattern::Ring, &rings, ring_rate)),
            tree: Some(self.graph(pattern, &own_chains, chain_rate)),
            ..GraphFile::default()
        }
    }

    fn rate(&self, pattern: Pattern, channels: &[Channel]) -> f64 {
        self.machines.iter().map(|machine| machine.rated(pattern, channels).0).fold(f64::INFINITY, f64::min)
    }

    fn graph(&self, pattern: Pattern, channels: &[Channel], rate: f64) -> Graph<Address> {
        let worst = |inside: bool| {
            let each =
                self.machines.iter().flat_map(|own| channels.iter().flat_map(|one| own.hops(pattern, one)));
            each.filter(|hop| hop.joins_gpus == inside).map(|hop| hop.path.class).max()
        };
        let (machine, speed) = (self.machines[0], Bandwidth((rate / channels.len() as f64).floor().max(1.0)));
        let named = |Channel { gpus, nics }: &Channel| Channel {
            gpus: gpus.iter().map(|&gpu| machine.gpus[gpu]).collect(),
            nics: nics.map(|ends| ends.map(|nic| machine.nics[nic].address)),
        };
        Graph {
            pattern,
            cross_nic: if channels.iter().any(Channel::changes_nic) {
                CrossNic::Freely
            } else {
                CrossNic::Never
            },
            speed_intra: speed,
            speed_inter: speed,
            class_intra: worst(true).unwrap_or(Class::Loc),
            class_inter: worst(false).unwrap_or(Class::Pix),
            nic_latency: self.stock.ring.nic_latency,
            same_channels: channels.iter().all(|channel| channel.gpus == channels[0].gpus),
            channels: channels.iter().map(named).collect(),
        }
    }
}
