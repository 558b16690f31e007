//! The classic algorithms as schedules.

use std::sync::Arc;

use super::rings::Rings;
use super::{Baseline, double_tree};
use crate::base::{Bandwidth, Error, Rank, Result, ranks};
use crate::check;
use crate::model::{Collective, CollectiveKind, Pattern, Quotient, RoutesFrom, Schedule, Topology};
use crate::synth::network::edge::{Direction, Edge};
use crate::synth::network::route_cache::RouteCache;
use crate::synth::routing::{self, Commodity, FlowKind, Tree};
use crate::synth::target::Limits;
use crate::synth::{Options, retime};

const MAX_GPUS: usize = 2048;

/// Which of an algorithm's chunk counts are built.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    /// Only this one.
    pub chunks: Option<usize>,
    pub max_transfers: usize,
    /// None, if its routes show that it can't finish before this.
    pub to_beat: f64,
    pub limits: Limits,
    /// Which of [`Baselines::variants`].
    pub variant: usize,
}

impl Scope {
    /// They list every transfer, which takes memory.
    pub const ANY: Self = Self {
        chunks: None,
        max_transfers: 1 << 23,
        to_beat: f64::INFINITY,
        limits: Limits::NONE,
        variant: 0,
    };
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
    pub fn new(topology: &Arc<Topology>, options: &Options) -> Result<Self> {
        Self::for_collective(topology, CollectiveKind::AllReduce, options)
    }

    /// Without the search for rings, where `kind` has no use for them.
    pub fn for_collective(topology: &Arc<Topology>, kind: CollectiveKind, options: &Options) -> Result<Self> {
        if topology.gpus() > MAX_GPUS {
            return Err(Error::unmet(format!("baselines are built for up to {MAX_GPUS} GPUs")));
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
        let in_order = |gpus: usize| Rings {
            orders: vec![ranks(gpus).collect()],
            speed: Bandwidth(1.0),
            fewer: Vec::new(),
        };
        let (mut rings, mut inner) = (in_order(topology.gpus()), in_order(nodes[0].len()));
        if kind.pattern() != Pattern::Unicast {
            rings = Rings::find(&network, options)?;
            // A node whose GPUs reach each other only through other nodes has no ring of its own.
            if nodes.len() > 1
                && let Ok((node, _)) = topology.among(&nodes[0])
            {
                inner = Rings::find(&Quotient::trivial(&node.into()), options)?;
            }
        }
        Ok(Self { rings, inner_rings: inner.orders, network, nodes, places })
    }

    /// The checked schedule at its best chunk count.
    pub fn schedule(
        &self,
        baseline: Baseline,
        collective: &Collective,
        options: &Options,
    ) -> Result<Schedule> {
        let mut best = None;
        let options = Options { buffer_limit: None, ..options.clone() };
        self.sweep(baseline, collective, Scope::ANY, &options, |schedule| {
            best = Some(schedule);
            Ok(true)
        })?;
        let best = best.ok_or_else(|| Error::bug("a baseline has no schedule"))?;
        check::schedule(&best).map(|()| best).map_err(Error::bug)
    }

    /// Hands `take` the schedule with the fewest chunks, and then each doubling for as long as that gains
    /// and `take` asks for more.
    pub(super) fn sweep(
        &self,
        baseline: Baseline,
        collective: &Collective,
        scope: Scope,
        options: &Options,
        mut take: impl FnMut(Schedule) -> Result<bool>,
    ) -> Result<()> {
        let (settings, mut routes) = (&options.settings, RouteCache::new(&self.network));
        let fewest = self.fewest_chunks(baseline, collective, self.packing(scope).len())?;
        let can_cut = |&chunks: &usize| {
            scope.chunks.is_none()
                && transfers(collective, chunks)
                    <= settings.classic.max_doubled_transfers.min(scope.max_transfers)
                && scope
                    .limits
                    .steps
                    .is_none_or(|steps| transfers(collective, chunks) < steps * collective.gpus)
                && settings.chunks.min_bytes * chunks as u64 <= collective.size.0
        };
        // Powers of two load the rings unevenly, but a target may skip any other count.
        let unit = if collective.kind.has_shares() { collective.gpus } else { 1 };
        // A ring with more chunks than GPUs takes a second lap for the rest, so rings begin with fewer.
        let each = fewest / unit;
        let rounded = unit
            * if baseline == Baseline::Ring || scope.variant > 0 {
                1 << each.ilog2()
            } else {
                each.next_power_of_two()
            };
        let rounded = Some(rounded)
            .filter(|chunks| scope.limits.needs_power_of_two && *chunks != fewest && can_cut(chunks));
        for (first, is_even) in
            rounded.map(|first| (first, false)).into_iter().chain([(scope.chunks.unwrap_or(fewest), true)])
        {
            let mut last = f64::INFINITY;
            for chunks in std::iter::successors(Some(first), |chunks| Some(2 * chunks).filter(can_cut)) {
                let schedule = match self.build(baseline, collective, (chunks, scope), &mut routes, options) {
                    Err(error) if error.is_refusal() && !is_even => continue,
                    built => built?,
                };
                let finish = schedule.finish().0;
                let gain = std::mem::replace(&mut last, finish) - finish;
                if is_even && gain <= settings.classic.min_gain * (finish + gain) && gain.is_finite() {
                    break;
                }
                // Each doubling gains about half of what the last did, so all the rest gain no more than twice that.
                if !take(schedule)? || finish - 2.0 * gain.abs() > scope.to_beat {
                    break;
                }
            }
        }
        Ok(())
    }

    /// A ring has one for each packing. Two levels can join many nodes by a ring in place of a star, which
    /// takes a block for each of them.
    pub(super) fn variants(&self, baseline: Baseline, collective: &Collective, limits: Limits) -> usize {
        const MAX_NODES_FOR_STAR_ALONE: usize = 6;
        let has_many_nodes = self.nodes.len() > MAX_NODES_FOR_STAR_ALONE;
        match baseline {
            Baseline::Ring => self.packings(limits).len(),
            Baseline::Hierarchical
                if has_many_nodes && collective.kind.is_symmetric() && !limits.fans_out =>
            {
                2
            }
            _ => 1,
        }
    }

    /// The packings of rings that are worth timing within `limits`, with the one that carries the most first.
    /// Each ring takes a thread block on every GPU.
    fn packings(&self, limits: Limits) -> Vec<&[Vec<Rank>]> {
        let most = limits.blocks.unwrap_or(usize::MAX);
        let all = Vec::from_iter(self.rings.fewer.iter().chain([&self.rings.orders]));
        let fitting = all.partition_point(|orders| orders.len() <= most);
        let cut = all.get(fitting).filter(|_| fitting == 0).map(|orders| &orders[..most]);
        all[..fitting].iter().rev().take(2).map(|orders| &orders[..]).chain(cut).collect()
    }

    fn packing(&self, scope: Scope) -> &[Vec<Rank>] {
        self.packings(scope.limits).get(scope.variant).copied().unwrap_or(&self.rings.orders)
    }

    fn fewest_chunks(&self, baseline: Baseline, collective: &Collective, rings: usize) -> Result<usize> {
        let (gpus, pattern) = (collective.gpus, collective.kind.pattern());
        let has_levels = self.nodes.len() > 1 && self.nodes.len() < gpus;
        if matches!(baseline, Baseline::Hierarchical | Baseline::TwoStep) && !has_levels {
            return Err(Error::unmet("it needs several nodes of several GPUs"));
        }
        let channels = match baseline {
            Baseline::Ring => rings,
            Baseline::DoubleTree => 2 * rings,
            Baseline::Hierarchical if collective.kind.is_rooted() => {
                self.inner_rings.len() * self.nodes[0].len()
            }
            Baseline::Hierarchical => self.inner_rings.len(),
            _ => 1,
        };
        let is_shared = collective.kind.has_shares()
            || (pattern == Pattern::AllReduce && baseline != Baseline::DoubleTree);
        Ok(channels * if is_shared { gpus } else { 1 })
    }

    fn build(
        &self,
        baseline: Baseline,
        collective: &Collective,
        (chunks, scope): (usize, Scope),
        routes: &mut RouteCache,
        options: &Options,
    ) -> Result<Schedule> {
        if transfers(collective, chunks) > scope.max_transfers {
            return Err(Error::unmet(format!("it has over {} transfers", scope.max_transfers)));
        }
        let mut commodities = routing::commodities(collective, &self.network.action, chunks, &[]);
        let (mut trees, mut loads) =
            (Vec::with_capacity(commodities.len()), vec![0.0; self.network.capacities.len()]);
        let mut reduced_at = 0.0;
        let has_stars = baseline == Baseline::Hierarchical && scope.limits.fans_out && self.has_even_nodes();
        let rings = self.packing(scope);
        for commodity in &mut commodities {
            options.stop.check()?;
            let tree = match has_stars {
                true => routes.tree(commodity.root, commodity.direction(), self.stars(commodity.root)),
                false => self.route((baseline, scope.variant), rings, collective, commodity, routes),
            };
            let tree = tree.ok_or_else(|| Error::unmet("the network has no way for it"))?;
            let (depth, load) = depth_and_load(&tree, commodity.bytes, &routes.edges, &mut loads);
            let arrives_at = depth + if commodity.kind == FlowKind::BroadcastSum { reduced_at } else { 0.0 };
            reduced_at = depth;
            if arrives_at.max(load) >= scope.to_beat {
                return Err(Error::unmet(
                    "its busiest link or its longest path alone takes longer than the best",
                ));
            }
            trees.push(tree);
        }
        let graph = routing::task_graph(&commodities, &trees, options.buffer_limit);
        let in_order: Vec<f64> = (0..graph.tasks.len()).rev().map(|rest| rest as f64).collect();
        retime::timed(&graph, routes, Some(&in_order), collective, chunks, options)
    }

    fn route(
        &self,
        (baseline, variant): (Baseline, usize),
        rings: &[Vec<Rank>],
        collective: &Collective,
        commodity: &mut Commodity,
        routes: &mut RouteCache,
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
            return routes.path(direction, &[root, relay, end]);
        }
        let pairs: Vec<(Rank, Rank)> = match baseline {
            Baseline::Ring => round_from(root, rings[chunk % rings.len()].clone(), direction),
            Baseline::DoubleTree => {
                let order = &rings[chunk / 2 % rings.len()];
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
                let hubs =
                    Vec::from_iter((0..self.nodes.len()).map(|step| rail((home + step) % self.nodes.len())));
                let across = match variant {
                    0 => hubs.iter().map(|&hub| (rail(home), hub)).collect(),
                    _ => round_from(rail(home), hubs, direction),
                };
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
        routes.tree(commodity.root, direction, pairs)
    }

    /// Whether a node's GPUs all reach each other equally well.
    fn has_even_nodes(&self) -> bool {
        let routes = RoutesFrom::new(&self.network.topology, self.nodes[0][0]);
        let widths =
            Vec::from_iter(self.nodes[0][1..].iter().map(|&gpu| routes.figures(gpu).map(|own| own.1)));
        widths.iter().all(|width| width.is_some() && *width == widths[0])
    }

    /// Parents and children: from `root` to its counterpart in every node, and from each to that node's GPUs.
    fn stars(&self, root: Rank) -> Vec<(Rank, Rank)> {
        let (home, index) = self.places[root.index()];
        let nodes = (0..self.nodes.len()).map(|step| (home + step) % self.nodes.len());
        let across = nodes.clone().map(|node| (root, self.counterpart(node, index)));
        let within = nodes.flat_map(|node| {
            let hub = self.counterpart(node, index);
            (1..self.nodes[node].len()).map(move |step| (hub, self.counterpart(node, index + step)))
        });
        across.chain(within).collect()
    }

    fn counterpart(&self, node: usize, index: usize) -> Rank {
        self.nodes[node][index % self.nodes[node].len()]
    }
}

/// Adds `tree` to the ports' `loads`. Returns the latency along its longest path and the highest load that
/// it meets, neither of which finer chunks would lower.
fn depth_and_load(tree: &Tree, bytes: f64, edges: &[Edge], loads: &mut [f64]) -> (f64, f64) {
    let (mut depths, mut highest) = (Vec::with_capacity(tree.len()), 0.0_f64);
    for branch in tree {
        let edge = &edges[branch.edge.index()];
        depths.push(edge.latency + branch.parent.map_or(0.0, |parent| depths[parent as usize]));
        for usage in &edge.uses {
            loads[usage.port.index()] += bytes * usage.share;
            highest = highest.max(loads[usage.port.index()]);
        }
    }
    (depths.into_iter().fold(0.0, f64::max), highest)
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
