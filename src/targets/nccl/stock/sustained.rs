//! What the channels can carry, at the topology's own rates and at NCCL's ratings.

use super::graph::{Channel, Pattern};
use super::machine::{Machine, Medium, Path};
use super::{Algorithm, Kind, Stock};
use crate::base::{Bandwidth, Bytes};
use crate::model::CollectiveKind;

/// So large that latency plays no part.
const LARGE_CALL: Bytes = Bytes(1 << 50);

/// Of all channels together, when each has the same share. For rings that is the bus bandwidth. A chain
/// loads each hop in both directions and its NICs once, which gives an allreduce's algorithm bandwidth.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Sustained {
    /// `None` with one GPU a node.
    pub inside: Option<Bandwidth>,
    /// `None` on one node.
    pub network: Option<Bandwidth>,
}

fn least(rates: impl IntoIterator<Item = f64>) -> Option<Bandwidth> {
    rates.into_iter().reduce(f64::min).map(Bandwidth)
}

impl Stock {
    /// On the worst node. Both are `None` for NVLS where there is none.
    pub fn sustained(&self, algorithm: Algorithm) -> Sustained {
        let each = self.in_use(algorithm).map(|(kind, pattern, own)| kind.machine.sustained(pattern, own));
        let each: Vec<Sustained> = each.collect();
        Sustained {
            inside: least(each.iter().filter_map(|own| Some(own.inside?.0))),
            network: least(each.iter().filter_map(|own| Some(own.network?.0))),
        }
    }

    /// The algorithm of the largest calls.
    pub fn large_choice(&self, kind: CollectiveKind) -> Algorithm {
        self.choose(kind, LARGE_CALL, None).map_or(Algorithm::Ring, |choice| choice.algorithm)
    }

    /// The bus bandwidth of the largest calls at NCCL's ratings. Where the links alone don't settle it, as
    /// for NVLS and for trees of several nodes, it is that of NCCL's model.
    pub fn busbw(&self, kind: CollectiveKind, algorithm: Algorithm) -> Bandwidth {
        let laps = if kind == CollectiveKind::AllReduce { 2.0 } else { 1.0 };
        let factor = laps * (self.ranks - 1) as f64 / self.ranks as f64;
        let each = self.in_use(algorithm).map(|(kind, pattern, own)| kind.machine.rated(pattern, own).0);
        let rated = least(each).map_or(0.0, |rate| rate.0);
        Bandwidth(match (algorithm, self.choose(kind, LARGE_CALL, Some(algorithm))) {
            (Algorithm::Ring, _) => rated,
            (_, Some(choice)) if algorithm != Algorithm::Tree || self.nodes > 1 => {
                factor * LARGE_CALL.0 as f64 / choice.time.0
            }
            _ => factor * rated,
        })
    }

    /// For each kind of node, its channels that are left after merging.
    fn in_use(&self, algorithm: Algorithm) -> impl Iterator<Item = (&Kind, Pattern, &[Channel])> {
        self.kinds.iter().filter_map(move |kind| {
            let graph = match algorithm {
                Algorithm::Ring => &kind.graphs.ring,
                Algorithm::Tree | Algorithm::Pat => &kind.graphs.tree,
                Algorithm::Nvls | Algorithm::NvlsTree => kind.graphs.nvls.as_ref()?,
            };
            Some((kind, graph.pattern, &graph.channels[..self.graph(algorithm)?.channels.len()]))
        })
    }
}

/// A path, the part of a channel's data that takes it, and whether it joins two GPUs.
type Hop<'a> = (&'a Path, f64, bool);

impl Machine {
    pub fn sustained(&self, pattern: Pattern, channels: &[Channel]) -> Sustained {
        let (mut loads, mut inside, mut network) = (vec![0.0; self.links.len()], Vec::new(), Vec::new());
        for (path, part, joins_gpus) in channels.iter().flat_map(|channel| self.hops(pattern, channel)) {
            for &link in &path.links {
                loads[link] += part;
                let is_inside = joins_gpus || self.links[link].medium == Medium::NvLink;
                if is_inside { &mut inside } else { &mut network }.push(link);
            }
        }
        let rate = |&link: &usize| channels.len() as f64 * self.links[link].wire.0 / loads[link];
        let to_switch =
            (0..self.gpus.len()).filter_map(|gpu| Some(self.links[self.switch_link(gpu)?].wire.0));
        Sustained {
            inside: if pattern == Pattern::Nvls { least(to_switch) } else { least(inside.iter().map(rate)) },
            network: least(network.iter().map(rate)),
        }
    }

    /// The lower of [`Self::sustained`]'s figures for rings or chains, but by NCCL's ratings and charges.
    pub fn rated(&self, pattern: Pattern, channels: &[Channel]) -> Bandwidth {
        let mut loads = vec![0.0; self.links.len()];
        for (path, part, _) in channels.iter().flat_map(|channel| self.hops(pattern, channel)) {
            self.charges(path).for_each(|(link, load)| loads[link] += part * load);
        }
        let used = self.links.iter().zip(loads).filter(|(_, load)| *load > 0.0);
        least(used.map(|(link, load)| channels.len() as f64 * link.rating.0 / load)).unwrap_or(Bandwidth::MIN)
    }

    fn hops(&self, pattern: Pattern, Channel { gpus, nics }: &Channel) -> Vec<Hop<'_>> {
        let (first, second, last) = (gpus[0], gpus[1 % gpus.len()], gpus[gpus.len() - 1]);
        let inside = |from: usize, to: usize| (&self.paths.between_gpus[from][to], 1.0, true);
        let mut hops: Vec<_> = gpus.windows(2).map(|hop| inside(hop[0], hop[1])).collect();
        if pattern != Pattern::Ring {
            hops.extend(gpus.windows(2).map(|hop| inside(hop[1], hop[0])));
        }
        match *nics {
            None if pattern == Pattern::Ring => hops.push(inside(last, first)),
            None => {}
            Some([entry, exit]) => {
                let senders = match pattern {
                    Pattern::Ring => [last; 2],
                    Pattern::BalancedTree | Pattern::SplitTree => [first, second],
                    Pattern::Tree | Pattern::Nvls => [first; 2],
                };
                hops.push((&self.paths.from_nics[entry][first], 1.0, false));
                hops.extend(senders.map(|gpu| (&self.paths.to_nics[gpu][exit], 0.5, false)));
            }
        }
        hops.into_iter()
            .filter_map(|(path, part, joins_gpus)| Some((path.as_ref()?, part, joins_gpus)))
            .collect()
    }
}
