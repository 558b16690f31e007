//! The usual algorithms, as schedules. They get the same list scheduler and their best chunk count.

mod double_tree;
mod rings;

use std::sync::Arc;

pub(crate) use rings::Rings;

use crate::base::ids::{Rank, ranks};
use crate::model::collective::{Collective, CollectiveKind, Pattern};
use crate::model::schedule::Schedule;
use crate::model::topology::Topology;
use crate::model::topology::symmetry::Quotient;
use crate::synth::network::edge::Direction;
use crate::synth::network::route_cache::Ways;
use crate::synth::routing::{self, Commodity, Tree};
use crate::synth::timing::retime::best_timing;

/// Baselines list every transfer.
const MOST_TRANSFERS: usize = 1 << 23;
const MOST_GPUS: usize = 2048;
/// Chunks are doubled only up to this many transfers.
const USUAL_TRANSFERS: usize = 150_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Baseline {
    Ring,
    #[strum(to_string = "double binary tree")]
    DoubleTree,
    Hierarchical,
    /// Through the GPU of the same index in the target's node.
    TwoStep,
    Direct,
}

impl std::str::FromStr for Baseline {
    type Err = crate::base::error::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        crate::base::names::variant(
            "baseline",
            text,
            strum::VariantArray::VARIANTS,
            &[("tree", Self::DoubleTree)],
        )
    }
}

impl Baseline {
    pub fn all(kind: CollectiveKind) -> &'static [Self] {
        match kind.pattern() {
            Pattern::Deliver => &[Self::Direct, Self::TwoStep],
            _ => &[Self::Ring, Self::DoubleTree, Self::Hierarchical, Self::Direct],
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What the baselines on one network share.
pub(crate) struct Baselines {
    network: Quotient,
    pub rings: Rings,
    /// The rings inside the first node, by index there.
    inner_rings: Vec<Vec<Rank>>,
    /// Without nodes, each GPU is one.
    nodes: Vec<Vec<Rank>>,
    /// By rank, its node and its index there.
    places: Vec<(usize, usize)>,
}

impl Baselines {
    /// The error says why there are none.
    pub fn new(topology: &Arc<Topology>) -> Result<Self, String> {
        if topology.gpus() > MOST_GPUS {
            return Err(format!("baselines are built for up to {MOST_GPUS} GPUs"));
        }
        let nodes = match &topology.machines.ranks[..] {
            [] => ranks(topology.gpus()).map(|gpu| vec![gpu]).collect(),
            nodes => nodes.to_vec(),
        };
        let mut places = vec![(0, 0); topology.gpus()];
        for (node, members) in nodes.iter().enumerate() {
            members.iter().enumerate().for_each(|(index, gpu)| places[gpu.index()] = (node, index));
        }
        let network = Quotient::trivial(topology);
        let first = topology.among(&nodes[0]).ok().filter(|_| nodes.len() > 1);
        let inner_rings = first.map_or_else(
            || vec![ranks(nodes[0].len()).collect()],
            |(node, _)| Rings::find(&Quotient::trivial(&node.into())).orders,
        );
        Ok(Self { rings: Rings::find(&network), inner_rings, network, nodes, places })
    }

    /// The checked schedule, or why there is none.
    pub fn schedule(&self, baseline: Baseline, collective: &Collective) -> Result<Schedule, String> {
        let mut ways = Ways::new(&self.network);
        let fewest = self.fewest_chunks(baseline, collective)?;
        let mut best =
            self.build(baseline, collective, fewest, &mut ways).ok_or("the network has no way for it")?;
        while transfers(collective, 2 * best.chunks) <= USUAL_TRANSFERS
            && 8 * best.chunks as u64 <= collective.size.0
        {
            match self.build(baseline, collective, 2 * best.chunks, &mut ways) {
                Some(finer) if finer.finish().0 < 0.995 * best.finish().0 => best = finer,
                _ => break,
            }
        }
        crate::check::schedule(&best).map(|()| best).map_err(|error| error.to_string())
    }

    pub(crate) fn with_fewest_chunks(&self, baseline: Baseline, collective: &Collective) -> Option<Schedule> {
        self.build(
            baseline,
            collective,
            self.fewest_chunks(baseline, collective).ok()?,
            &mut Ways::new(&self.network),
        )
    }

    fn fewest_chunks(&self, baseline: Baseline, collective: &Collective) -> Result<usize, String> {
        let (gpus, pattern) = (collective.gpus, collective.kind.pattern());
        let has_levels = self.nodes.len() > 1 && self.nodes.len() < gpus;
        if matches!(baseline, Baseline::Hierarchical | Baseline::TwoStep) && !has_levels {
            return Err("it needs several nodes of several GPUs".to_owned());
        }
        let channels = match baseline {
            Baseline::Ring => self.rings.orders.len(),
            Baseline::DoubleTree => 2 * self.rings.orders.len(),
            Baseline::Hierarchical if collective.kind.is_rooted() => {
                self.inner_rings.len() * self.nodes[0].len()
            }
            Baseline::Hierarchical => self.inner_rings.len(),
            _ => 1,
        };
        let is_shared = collective.kind.has_shares()
            || (pattern == Pattern::CombineAndSpread && baseline != Baseline::DoubleTree);
        let fewest = channels * if is_shared { gpus } else { 1 };
        if transfers(collective, fewest) > MOST_TRANSFERS {
            return Err(format!("it has over {MOST_TRANSFERS} transfers"));
        }
        Ok(fewest)
    }

    fn build(
        &self,
        baseline: Baseline,
        collective: &Collective,
        chunks: usize,
        ways: &mut Ways,
    ) -> Option<Schedule> {
        let mut commodities = routing::commodities(collective, &self.network.action, chunks, &[]);
        let mut trees = Vec::with_capacity(commodities.len());
        for commodity in &mut commodities {
            trees.push(self.route(baseline, collective, commodity, ways)?);
        }
        let plan = routing::plan(&commodities, &trees, None);
        let in_order: Vec<f64> = (0..plan.tasks.len()).rev().map(|rest| rest as f64).collect();
        let timing = best_timing(&plan, &ways.edges, self.network.capacities.len(), Some(&in_order));
        Some(plan.to_schedule(&timing, &ways.edges, &self.network, collective, chunks))
    }

    fn route(
        &self,
        baseline: Baseline,
        collective: &Collective,
        commodity: &mut Commodity,
        ways: &mut Ways,
    ) -> Option<Tree> {
        let (direction, chunk) = (commodity.direction(), commodity.piece.chunk.index());
        let root = commodity.root;
        if let Some(end) = commodity.terminal() {
            let (from, to) = if direction == Direction::Forward { (root, end) } else { (end, root) };
            let relay = if baseline == Baseline::TwoStep {
                self.counterpart(self.places[to.index()].0, self.places[from.index()].1)
            } else {
                root
            };
            return ways.path(direction, &[root, relay, end]);
        }
        let pairs: Vec<(Rank, Rank)> = match baseline {
            Baseline::Ring => {
                round_from(root, self.rings.orders[chunk % self.rings.orders.len()].clone(), direction)
            }
            Baseline::DoubleTree => {
                let order = &self.rings.orders[chunk / 2 % self.rings.orders.len()];
                let (top, joins) = double_tree::joins(
                    order,
                    |gpu| self.places[gpu.index()].0,
                    self.nodes.len(),
                    chunk % 2 == 1,
                );
                commodity.root = if collective.kind == CollectiveKind::AllReduce { top } else { root };
                double_tree::rooted(commodity.root, &joins)
            }
            Baseline::Hierarchical => {
                let (home, index) = self.places[root.index()];
                let index = if collective.kind.is_rooted() { chunk } else { index };
                let rail = |node: usize| self.counterpart(node, index);
                let across =
                    (0..self.nodes.len()).map(|step| (rail(home), rail((home + step) % self.nodes.len())));
                let lane = if collective.kind.is_rooted() { chunk / self.nodes[0].len() } else { chunk };
                let ring = &self.inner_rings[lane % self.inner_rings.len()];
                let within = self.nodes.iter().enumerate().flat_map(|(node, gpus)| {
                    let order = ring
                        .iter()
                        .filter_map(|place| gpus.get(place.index()))
                        .chain(gpus.iter().skip(ring.len()));
                    round_from(rail(node), order.copied().collect(), direction)
                });
                [(root, rail(home))].into_iter().chain(across).chain(within).collect()
            }
            _ => (1..collective.gpus)
                .map(|step| (root, Rank::new((root.index() + step) % collective.gpus)))
                .collect(),
        };
        ways.tree(commodity.root, direction, pairs)
    }

    fn counterpart(&self, node: usize, index: usize) -> Rank {
        self.nodes[node][index % self.nodes[node].len()]
    }
}

fn transfers(collective: &Collective, chunks: usize) -> usize {
    chunks * collective.gpus * if collective.kind == CollectiveKind::AllReduce { 2 } else { 1 }
}

/// Parents and children along a ring, starting at `root`.
fn round_from(root: Rank, mut ring: Vec<Rank>, direction: Direction) -> Vec<(Rank, Rank)> {
    if direction == Direction::Backward {
        ring.reverse();
    }
    let first = ring.iter().position(|&gpu| gpu == root).unwrap_or(0);
    ring.rotate_left(first);
    ring.windows(2).map(|pair| (pair[0], pair[1])).collect()
}
