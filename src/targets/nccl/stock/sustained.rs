//! What the channels can carry at the topology's own rates.

use super::graph::{Channel, Pattern};
use super::machine::{Machine, Medium, Path};
use super::{Algorithm, Stock};
use crate::base::Bandwidth;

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
        let Some(count) = self.graph(algorithm).map(|graph| graph.channels.len()) else {
            return Sustained::default();
        };
        let each = self.kinds.iter().filter_map(|kind| {
            let graph = match algorithm {
                Algorithm::Ring => &kind.graphs.ring,
                Algorithm::Tree | Algorithm::Pat => &kind.graphs.tree,
                Algorithm::Nvls | Algorithm::NvlsTree => kind.graphs.nvls.as_ref()?,
            };
            Some(kind.machine.sustained(graph.pattern, &graph.channels[..count]))
        });
        let each: Vec<Sustained> = each.collect();
        Sustained {
            inside: least(each.iter().filter_map(|own| Some(own.inside?.0))),
            network: least(each.iter().filter_map(|own| Some(own.network?.0))),
        }
    }
}

impl Machine {
    pub fn sustained(&self, pattern: Pattern, channels: &[Channel]) -> Sustained {
        let (mut loads, mut inside, mut network) = (vec![0.0; self.links.len()], Vec::new(), Vec::new());
        let mut cross = |path: &Option<Path>, load: f64, is_inside: bool| {
            for &link in path.iter().flat_map(|path| &path.links) {
                loads[link] += load;
                let is_inside = is_inside || self.links[link].medium == Medium::NvLink;
                if is_inside { &mut inside } else { &mut network }.push(link);
            }
        };
        for Channel { gpus, nics } in channels {
            let (first, second, last) = (gpus[0], gpus[1 % gpus.len()], gpus[gpus.len() - 1]);
            for hop in gpus.windows(2) {
                cross(&self.paths.between_gpus[hop[0]][hop[1]], 1.0, true);
                if pattern != Pattern::Ring {
                    cross(&self.paths.between_gpus[hop[1]][hop[0]], 1.0, true);
                }
            }
            match *nics {
                None if pattern == Pattern::Ring => cross(&self.paths.between_gpus[last][first], 1.0, true),
                None => {}
                Some([entry, exit]) => {
                    let senders = match pattern {
                        Pattern::Ring => [last; 2],
                        Pattern::BalancedTree | Pattern::SplitTree => [first, second],
                        Pattern::Tree | Pattern::Nvls => [first; 2],
                    };
                    cross(&self.paths.from_nics[entry][first], 1.0, false);
                    senders.iter().for_each(|&gpu| cross(&self.paths.to_nics[gpu][exit], 0.5, false));
                }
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
}
