//! What no schedule can beat, and why. `docs/bounds.md` has the arguments.

mod arrival;
mod concurrent;
mod cut;
mod max_flow;
mod partition;
mod sides;

use crate::base::ids::{LinkId, Rank, ranks};
use crate::base::stop::Stop;
use crate::base::units::Micros;
use crate::model::collective::{Collective, CollectiveKind, Pattern};
use crate::model::topology::Topology;
use crate::model::topology::routes::RoutesFrom;
use crate::model::topology::symmetry::Quotient;
use arrival::Needs;
use cut::Cut;

/// A time that no schedule can beat in the link model.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LowerBound {
    /// The time.
    pub time: Micros,
    /// The limiting cut, links or path, in words.
    pub limit: String,
}

impl LowerBound {
    /// `network` may be folded by a symmetry only if `collective` treats all ranks alike.
    pub(crate) fn new(network: &Quotient, collective: &Collective, stop: &Stop) -> Self {
        use CollectiveKind::*;
        let routed = without_idle_links(network);
        let network = routed.as_ref().unwrap_or(network);
        let topology = &*network.topology;
        if topology.gpus() == 1 {
            return Self::none();
        }
        let size = collective.size.0 as f64;
        let shares = vec![size / topology.gpus() as f64; topology.gpus()];
        let whole_at = |root: Rank| -> Vec<f64> {
            ranks(topology.gpus()).map(|gpu| if gpu == root { size } else { 0.0 }).collect()
        };
        let representatives: Vec<Rank> = network.action.representatives().collect();
        let is_reversed = collective.kind.pattern() == Pattern::Combine || collective.kind == Scatter;
        let reversed = is_reversed.then(|| topology.reversed());
        let oriented = reversed.as_ref().unwrap_or(topology);
        match collective.kind {
            AllGather | ReduceScatter => spread(oriented, is_reversed, &shares, &representatives, None),
            Broadcast | Reduce => {
                spread(oriented, is_reversed, &whole_at(collective.root), &representatives, None)
            }
            Gather | Scatter => {
                spread(oriented, is_reversed, &shares, &[collective.root], Some(collective.root))
            }
            AllReduce => {
                let mut best = partition::bound(topology, size);
                for (topology, is_reversed) in [(topology, false), (&topology.reversed(), true)] {
                    let cut = Cut::tightest(topology, &whole_at(Rank(0)), &representatives);
                    let needs = Needs { topology, is_reversed, bytes: &|_, _| size, are_summed: true };
                    best.raise_to(needs.bound(&representatives, cut.as_ref()));
                }
                best
            }
            AllToAll | AllToAllV => {
                let bytes = |from: Rank, to: Rank| collective.bytes_between(from, to);
                let mut best = Needs { topology, is_reversed: false, bytes: &bytes, are_summed: false }
                    .bound(&representatives, None);
                let (topology, back) = (&topology.reversed(), |to, from| bytes(from, to));
                let needs = Needs { topology, is_reversed: true, bytes: &back, are_summed: false };
                best.raise_to(needs.bound(&representatives, None));
                best.raise_to(sides::bound(&network.topology, collective, false));
                best.raise_to(sides::bound(topology, collective, true));
                best.raise_to(concurrent::bound(network, &bytes, best.time.0, stop));
                best
            }
        }
    }

    pub(crate) fn none() -> Self {
        Self { time: Micros(0.0), limit: "nothing: no data has to move".to_owned() }
    }

    /// Ties keep the first reason.
    pub(crate) fn raise(&mut self, time: f64, limit: impl FnOnce() -> String) {
        if time > self.time.0 * (1.0 + 1e-9) {
            *self = Self { time: Micros(time), limit: limit() };
        }
    }

    fn raise_to(&mut self, other: Self) {
        self.raise(other.time.0, || other.limit);
    }
}

/// Every GPU, or `only` one, needs the `supplies` of all GPUs. Each of those is like one of `sinks`.
fn spread(
    topology: &Topology,
    is_reversed: bool,
    supplies: &[f64],
    sinks: &[Rank],
    only: Option<Rank>,
) -> LowerBound {
    let cut = Cut::tightest(topology, supplies, sinks);
    let bytes = |source: Rank, sink: Rank| {
        if only.is_none_or(|only| only == sink) { supplies[source.index()] } else { 0.0 }
    };
    Needs { topology, is_reversed, bytes: &bytes, are_summed: false }.bound(sinks, cut.as_ref())
}

/// The network without the links that no route crosses, if it is small and has any.
fn without_idle_links(network: &Quotient) -> Option<Quotient> {
    const MOST_PAIRS: usize = 1 << 15;
    let topology = &network.topology;
    if topology.switches().is_empty() || network.action.orbits() * topology.gpus() > MOST_PAIRS {
        return None;
    }
    let mut is_used = vec![false; network.capacities.len()];
    for routes in network.action.representatives().map(|source| RoutesFrom::new(topology, source)) {
        let links = routes.peers().iter().flat_map(|&peer| routes.links_to(peer));
        links.for_each(|link| is_used[network.port(link).index()] = true);
    }
    let used =
        topology.links().iter().enumerate().filter(|(id, _)| is_used[network.port(LinkId::new(*id)).index()]);
    let rest = || topology.with_links(used.map(|(_, link)| link.clone()).collect());
    is_used.contains(&false).then(|| Quotient::new(&rest().into(), network.symmetry.clone()))
}
