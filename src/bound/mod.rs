//! What no schedule can beat, and why. `docs/bounds.md` has the arguments.

mod arrival;
mod assumptions;
mod concurrent;
mod cut;
mod max_flow;
mod partition;
mod sides;
mod timed;
mod twins;

use crate::base::{LinkId, Micros, Rank, Stop, ranks};
use crate::model::{Collective, CollectiveKind, NetworkKind, Quotient, RoutesFrom, Topology};
use arrival::Needs;
pub(crate) use assumptions::{Assumptions, ONLY_GPUS};
use assumptions::{InSwitchBound, Reducers};
use cut::Cut;
pub(crate) use partition::groupings;
pub(crate) use twins::by_twin_prices;

/// A time that no schedule can beat in the link model, where only GPUs add and copy unless the search
/// was told otherwise.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LowerBound {
    /// The time.
    pub time: Micros,
    /// The limiting cut, links or path, in words.
    pub limit: String,
    /// For each kind of reducing switch that the network may have. `raise` leaves them as they are.
    in_switch: Vec<InSwitchBound>,
    /// Whether `time` itself allows for the topology's reducing switches.
    has_nvls: bool,
}

impl LowerBound {
    /// `network` may be folded by a symmetry only if `collective` treats all ranks alike. Once `stop` is
    /// due, the result is the best bound so far.
    pub(crate) fn new(network: &Quotient, collective: &Collective, stop: &Stop) -> Self {
        Self::on_any_path(without_idle_links(network, stop).as_ref().unwrap_or(network), collective, stop)
    }

    /// The same without regard to which routes the fabric takes.
    fn on_any_path(network: &Quotient, collective: &Collective, stop: &Stop) -> Self {
        use CollectiveKind::*;
        let (topology, kind, root) = (&*network.topology, collective.kind, collective.root);
        let (gpus, size, mut best) = (topology.gpus(), collective.size.0 as f64, Self::none());
        if gpus == 1 {
            return best;
        }
        let supply = |gpu: Rank| match kind {
            Broadcast | Reduce | AllReduce => f64::from(gpu == root) * size,
            _ => size / gpus as f64,
        };
        let supplies: Vec<f64> = ranks(gpus).map(supply).collect();
        let bytes = |from: Rank, to: Rank| match kind {
            AllReduce => size,
            AllToAll | AllToAllV => collective.bytes_between(from, to),
            Gather | Scatter if to != root => 0.0,
            _ => supplies[from.index()],
        };
        let sinks: Vec<Rank> = match kind {
            Gather | Scatter => vec![root],
            _ => network.action.representatives().collect(),
        };
        let (forward, backward) = match kind {
            AllReduce | AllToAll | AllToAllV => (true, true),
            ReduceScatter | Reduce | Scatter => (false, true),
            AllGather | Broadcast | Gather => (true, false),
        };
        // What is summed into a GPU, or leaves one, is bounded as what enters it on the reversed network.
        let reversed = backward.then(|| topology.reversed());
        let views =
            [forward.then_some((topology, false)), reversed.as_ref().map(|reversed| (reversed, true))];
        let [mut gpus_only, mut with_nvls, each_group] = if kind == AllReduce {
            partition::bounds(topology, size, stop)
        } else {
            [(); 3].map(|()| Self::none())
        };
        for (topology, is_reversed) in views.into_iter().flatten() {
            let cut =
                if kind.has_origins() { None } else { Cut::tightest(topology, &supplies, &sinks, stop) };
            let bytes = |a, b| if is_reversed && kind.has_origins() { bytes(b, a) } else { bytes(a, b) };
            let needs = Needs { topology, is_reversed, bytes: &bytes, are_summed: kind == AllReduce };
            needs.raise(&mut best, &sinks, cut.as_ref(), stop);
        }
        if kind.has_origins() {
            for (topology, is_reversed) in views.into_iter().flatten() {
                sides::Sides { topology, collective, is_reversed }.raise(&mut best, stop);
            }
            concurrent::raise(&mut best, network, &bytes, stop);
            // Nothing is added or copied, so no switch can help.
            return best;
        }
        // Cuts and latencies hold whatever the switches do.
        best.raise(each_group.time.0, || each_group.limit);
        for bound in [&mut gpus_only, &mut with_nvls] {
            bound.raise(best.time.0, || best.limit.clone());
        }
        let inventory = &topology.inventory;
        let has_sharp = inventory.network == Some(NetworkKind::Infiniband) && topology.node_count() > 1;
        gpus_only
            .in_switch
            .extend((!inventory.reducing_switches.is_empty()).then(|| with_nvls.with(Reducers::Nvls)));
        gpus_only.in_switch.extend(has_sharp.then(|| best.with(Reducers::Sharp)));
        gpus_only
    }

    pub(crate) fn none() -> Self {
        Self {
            time: Micros(0.0),
            limit: "nothing: no data has to move".to_owned(),
            in_switch: Vec::new(),
            has_nvls: false,
        }
    }

    /// Ties keep the first reason.
    pub(crate) fn raise(&mut self, time: f64, limit: impl FnOnce() -> String) {
        if time > self.time.0 * (1.0 + 1e-9) {
            (self.time, self.limit) = (Micros(time), limit());
        }
    }

    /// Whether to look no further. A bound of zero would say that no data has to move.
    fn is_final(&self, stop: &Stop) -> bool {
        self.time.0 > 0.0 && stop.is_due()
    }
}

/// The network without the links that no route crosses, if it is small and has any.
fn without_idle_links(network: &Quotient, stop: &Stop) -> Option<Quotient> {
    const MAX_PAIRS: usize = 1 << 15;
    let topology = &network.topology;
    if topology.switches().is_empty() || network.action.orbits() * topology.gpus() > MAX_PAIRS {
        return None;
    }
    let mut is_used = vec![false; network.capacities.len()];
    for routes in network.action.representatives().map(|source| RoutesFrom::new(topology, source)) {
        stop.check().ok()?;
        let links = routes.peers().iter().flat_map(|&peer| routes.links_to(peer));
        links.for_each(|link| is_used[network.port(link).index()] = true);
    }
    // A switch that adds and copies takes its GPUs' links, whatever the routes.
    for &switch in &topology.inventory.reducing_switches {
        let links = topology.outgoing(switch).iter().chain(topology.incoming(switch));
        links.for_each(|&link| is_used[network.port(link).index()] = true);
    }
    let used = topology.links().iter().zip(0..).filter(|(_, id)| is_used[network.port(LinkId(*id)).index()]);
    let rest = || topology.with_links(used.map(|(link, _)| link.clone()).collect());
    is_used.contains(&false).then(|| Quotient::new(&rest().into(), network.symmetry.clone()))
}

/// The links of the cut that most limits a broadcast from the first GPU.
pub(crate) fn narrowest_cut(topology: &Topology, stop: &Stop) -> Vec<LinkId> {
    let gpus: Vec<Rank> = ranks(topology.gpus()).collect();
    let supplies: Vec<f64> = gpus.iter().map(|gpu| f64::from(gpu.0 == 0)).collect();
    let cut = Cut::tightest(topology, &supplies, &gpus, stop);
    cut.map_or_else(|| topology.outgoing(Rank(0).into()).to_vec(), |cut| cut.links)
}
