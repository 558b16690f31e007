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

    /// The channels of the first of `kinds`, and for each of their hops how full its fullest link is.
    pub fn fullness(&self, algorithm: Algorithm) -> Vec<(&Channel, Vec<f64>)> {
        let Some((Kind { machine, .. }, pattern, channels)) = self.in_use(algorithm).next() else {
            return Vec::new();
        };
        let times = machine.busy_times(pattern, channels);
        let longest = times.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let fullest = |hop: Hop| hop.path.links.iter().map(|&link| times[link] / longest).fold(0.0, f64::max);
        channels
            .iter()
            .map(|own| (own, machine.hops(pattern, own).into_iter().map(fullest).collect()))
            .collect()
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

impl Kind {
    /// What its own rings would carry at NCCL's ratings, among nodes like it.
    pub fn own_rate(&self) -> Bandwidth {
        self.machine.rated(Pattern::Ring, &self.graphs.ring.channels)
    }
}

pub(crate) struct Hop<'a> {
    pub path: &'a Path,
    /// Of the channel's data.
    part: f64,
    pub joins_gpus: bool,
}

impl Machine {
    pub fn sustained(&self, pattern: Pattern, channels: &[Channel]) -> Sustained {
        let (mut loads, mut inside, mut network) = (vec![0.0; self.links.len()], Vec::new(), Vec::new());
        for Hop { path, part, joins_gpus } in channels.iter().flat_map(|channel| self.hops(pattern, channel))
        {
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
        let longest = self.busy_times(pattern, channels).into_iter().fold(0.0, f64::max);
        if longest > 0.0 { Bandwidth(channels.len() as f64 / longest) } else { Bandwidth::MIN }
    }

    /// By link, its time for one byte on each channel.
    fn busy_times(&self, pattern: Pattern, channels: &[Channel]) -> Vec<f64> {
        let mut times = vec![0.0; self.links.len()];
        for Hop { path, part, .. } in channels.iter().flat_map(|channel| self.hops(pattern, channel)) {
            self.charges(path)
                .for_each(|(link, load)| times[link] += part * load / self.links[link].rating.0);
        }
        times
    }

    /// In the order of the channel, and then a chain's hops back.
    pub fn hops<'a>(&'a self, pattern: Pattern, Channel { gpus, nics }: &Channel) -> Vec<Hop<'a>> {
        let (first, second, last) = (gpus[0], gpus[1 % gpus.len()], gpus[gpus.len() - 1]);
        let inside = |from: usize, to: usize| (&self.paths.between_gpus[from][to], 1.0, true);
        let mut hops =
            Vec::from_iter(nics.map(|[entry, _]| (&self.paths.from_nics[entry][first], 1.0, false)));
        hops.extend(gpus.windows(2).map(|hop| inside(hop[0], hop[1])));
        match *nics {
            None if pattern == Pattern::Ring => hops.push(inside(last, first)),
            None => {}
            Some([_, exit]) => {
                let senders = match pattern {
                    Pattern::Ring => [last; 2],
                    Pattern::BalancedTree | Pattern::SplitTree => [first, second],
                    Pattern::Tree | Pattern::Nvls => [first; 2],
                };
                hops.extend(senders.map(|gpu| (&self.paths.to_nics[gpu][exit], 0.5, false)));
            }
        }
        hops.extend(gpus.windows(2).filter(|_| pattern != Pattern::Ring).map(|hop| inside(hop[1], hop[0])));
        let known = |(path, part, joins_gpus): (&'a Option<Path>, _, _)| {
            Some(Hop { path: path.as_ref()?, part, joins_gpus })
        };
        hops.into_iter().filter_map(known).collect()
    }
}
