//! The tree-packing LP, solved exactly by column generation.
//!
//! Under the route rule, a flow with copying is a packing of trees. The dual LP prices the ports so that
//! the cheapest known trees cost the most, and the cheapest of all trees at those prices is a new column.
//! What those cheapest trees cost is a lower bound, which can be above every cut.

mod arborescence;

use crate::base::error::{Error, Result};
use crate::base::ids::{Rank, ranks};
use crate::model::collective::Pattern;
use crate::solver::{self, Answer, Budget, Domain, Goal, Label, Model, Point, Sense, Var};
use crate::synth::attempt::{Attempt, Routed};
use crate::synth::incumbents::Standings;
use crate::synth::network::edge::{Direction, EdgeId};
use crate::synth::network::overlay::Overlay;
use crate::synth::problem::Problem;
use crate::synth::routing::{self, Branch, Commodity, Tree};

const PRECISION: f64 = 2e-3;
const MOST_ROUNDS: usize = 400;
const MOST_GROUPS: usize = 512;
/// `auto` looks for this bound only where the LP is small.
const SMALL_NETWORK: usize = 24;
const ROUNDS_FOR_A_BOUND: usize = 60;
const MOST_CHUNKS_PER_RANK: usize = 64;

/// The commodities with one root and direction.
struct Group {
    root: Rank,
    direction: Direction,
    bytes: f64,
    /// Each tree, with the time that all of `bytes` would take on each port, over the scale.
    columns: Vec<(Tree, Vec<f64>)>,
}

struct Packing<'a> {
    problem: &'a Problem<'a>,
    overlay: &'a Overlay,
    ports: usize,
    groups: Vec<Group>,
    /// A time near the optimum, which keeps the LP's numbers near 1.
    scale: f64,
    /// The best bound so far, over the scale, and the prices that give it.
    best: (f64, Vec<f64>),
}

/// Rounds the LP's trees to whole chunks, and schedules them.
pub(crate) fn solve(
    problem: &Problem,
    standings: &mut Standings,
    guess: &Routed,
    attempt: Attempt,
) -> Result<()> {
    let mut packing = Packing::new(problem, guess);
    if packing.groups.len() > MOST_GROUPS {
        let count = packing.groups.len();
        return Err(Error::unmet(format!(
            "the LP would pack trees for {count} roots, and the limit is {MOST_GROUPS}; use the solver `auto`"
        )));
    }
    packing.generate(MOST_ROUNDS)?;
    let Some(weights) = packing.weights()? else { return Ok(()) };
    let doublings = (0..=MOST_CHUNKS_PER_RANK.ilog2()).map(|power| guess.chunks << power);
    let is_sensible = |&chunks: &usize| {
        problem.fixed_chunks.is_none()
            && problem.has_room(chunks)
            && 4 * chunks as u64 <= problem.collective.size.0
    };
    for chunks in doublings.filter(|chunks| *chunks == guess.chunks || is_sensible(chunks)) {
        let commodities =
            routing::commodities(problem.collective, &problem.network(chunks).action, chunks, &[]);
        let Some(trees) = packing.round(&commodities, weights.clone()) else { break };
        let routed = Routed { overlay: guess.overlay.clone(), chunks, commodities, trees };
        standings.enter(attempt.time_rounded_lp(problem, routed));
        if standings.is_settled() {
            break;
        }
    }
    Ok(())
}

/// Raises the bound to the LP's, on a small network with switches. Without switches it is the best cut.
pub(crate) fn raise_bound(problem: &Problem, standings: &mut Standings) -> Result<()> {
    let (topology, chunks) = (problem.topology(), problem.fewest_chunks());
    let is_one_tree = matches!(problem.collective.kind.pattern(), Pattern::Spread | Pattern::Combine);
    if !is_one_tree || topology.switches().is_empty() || topology.gpus() > SMALL_NETWORK {
        return Ok(());
    }
    let Some(overlay) = Overlay::with_every_route(problem.network(chunks)) else { return Ok(()) };
    let commodities = routing::commodities(problem.collective, &problem.network(chunks).action, chunks, &[]);
    let routed = Routed { overlay: overlay.into(), chunks, commodities, trees: Vec::new() };
    let mut packing = Packing::new(problem, &routed);
    packing.generate(ROUNDS_FOR_A_BOUND)?;
    let limit = || "the best packing of trees on the routes that the fabric takes".to_owned();
    standings.bound.raise(packing.best.0 * packing.scale * (1.0 - 1e-9), limit);
    Ok(())
}

impl<'a> Packing<'a> {
    fn new(problem: &'a Problem<'a>, routed: &'a Routed) -> Self {
        let ports = problem.network(routed.chunks).capacities.len();
        let (overlay, scale) = (&*routed.overlay, problem.bound.time.0);
        let mut packing =
            Self { problem, overlay, ports, groups: Vec::new(), scale, best: (0.0, Vec::new()) };
        for commodity in &routed.commodities {
            let (root, direction, bytes) = (commodity.root, commodity.direction(), commodity.bytes);
            match packing.group_of(commodity) {
                Some(group) => packing.groups[group].bytes += bytes,
                None => packing.groups.push(Group { root, direction, bytes, columns: Vec::new() }),
            }
        }
        packing
    }

    fn group_of(&self, commodity: &Commodity) -> Option<usize> {
        self.groups
            .iter()
            .position(|group| (group.root, group.direction) == (commodity.root, commodity.direction()))
    }

    fn generate(&mut self, rounds: usize) -> Result<()> {
        self.add_columns(&vec![1.0 / self.ports as f64; self.ports]);
        for _ in 0..rounds {
            self.problem.options.progress.say("packing trees by linear programming");
            let Some((value, prices)) = self.prices()? else { break };
            // The LP's prices jump between corners. Those nearer the best so far give better columns.
            for weight in [0.9, 0.6, 0.0] {
                let blend = |(new, old): (&f64, &f64)| weight * old + (1.0 - weight) * new;
                self.add_columns(&prices.iter().zip(&self.best.1).map(blend).collect::<Vec<_>>());
            }
            if value <= self.best.0.max(1.0) * (1.0 + PRECISION) {
                break;
            }
        }
        Ok(())
    }

    /// Adds each group's cheapest tree at `prices`, which add up to 1.
    fn add_columns(&mut self, prices: &[f64]) {
        let per_byte = |id: EdgeId| -> f64 {
            self.overlay
                .edge(id)
                .passages
                .iter()
                .map(|passage| prices[passage.port.index()] * passage.share)
                .sum()
        };
        let costs: Vec<f64> = (0..self.overlay.edges.len()).map(EdgeId::new).map(per_byte).collect();
        let mut total = 0.0;
        for group in &mut self.groups {
            let tree = cheapest_tree(self.overlay, group.root, group.direction, &costs);
            let mut loads = vec![0.0; self.ports];
            for passage in tree.iter().flat_map(|branch| &self.overlay.edge(branch.edge).passages) {
                loads[passage.port.index()] += group.bytes * passage.share / self.scale;
            }
            total += loads.iter().zip(prices).map(|(load, price)| load * price).sum::<f64>();
            if group.columns.iter().all(|column| column.1 != loads) {
                group.columns.push((tree, loads));
            }
        }
        let total = total / prices.iter().sum::<f64>();
        if total > self.best.0 {
            self.best = (total, prices.to_vec());
        }
    }

    fn solved(&self, model: &Model) -> Result<Option<Point>> {
        let budget = Budget { nodes: 1, goal: Goal::Gap(0.0) };
        Ok(match solver::solve(model, budget, self.problem.options.worker.as_deref(), &self.problem.stop)? {
            Answer::Found(point) => Some(point),
            _ => None,
        })
    }

    /// The dual LP over the known columns: its optimum and its prices.
    fn prices(&self) -> Result<Option<(f64, Vec<f64>)>> {
        let mut model = Model::default();
        let prices: Vec<Var> = (0..self.ports)
            .map(|port| model.variable(Label::new("price", [port]), Domain::Fraction, 0.0))
            .collect();
        model.row(
            Label::new("total", []),
            prices.iter().map(|&price| (price, 1.0)).collect(),
            Sense::Equal,
            1.0,
        );
        let mut costs = Vec::new();
        for (number, group) in self.groups.iter().enumerate() {
            costs.push(model.variable(Label::new("cost", [number]), Domain::NonNegative, -1.0));
            for (column, (_, loads)) in group.columns.iter().enumerate() {
                let terms = prices
                    .iter()
                    .zip(loads)
                    .filter(|(_, load)| **load > 0.0)
                    .map(|(&price, load)| (price, -load));
                model.row(
                    Label::new("tree", [number, column]),
                    terms.chain([(costs[number], 1.0)]).collect(),
                    Sense::AtMost,
                    0.0,
                );
            }
        }
        let read = |point: Point| {
            (costs.iter().map(|&cost| point[cost]).sum(), prices.iter().map(|&price| point[price]).collect())
        };
        Ok(self.solved(&model)?.map(read))
    }

    /// The primal LP: by group and column, the part of the group's bytes that takes that tree.
    fn weights(&self) -> Result<Option<Vec<Vec<f64>>>> {
        let mut model = Model::default();
        let time = model.variable(Label::new("time", []), Domain::NonNegative, 1.0);
        let mut rows = vec![vec![(time, -1.0)]; self.ports];
        let mut parts = Vec::new();
        for (number, group) in self.groups.iter().enumerate() {
            let mut own = Vec::new();
            for (column, (tree, loads)) in group.columns.iter().enumerate() {
                let part = model.variable(
                    Label::new("part", [number, column]),
                    Domain::Fraction,
                    1e-5 * depth(tree) as f64,
                );
                rows.iter_mut()
                    .zip(loads)
                    .filter(|(_, load)| **load > 0.0)
                    .for_each(|(row, &load)| row.push((part, load)));
                own.push(part);
            }
            model.row(
                Label::new("whole", [number]),
                own.iter().map(|&part| (part, 1.0)).collect(),
                Sense::Equal,
                1.0,
            );
            parts.push(own);
        }
        for (port, terms) in rows.into_iter().enumerate() {
            model.row(Label::new("capacity", [port]), terms, Sense::AtMost, 0.0);
        }
        Ok(self
            .solved(&model)?
            .map(|point| parts.iter().map(|own| own.iter().map(|&part| point[part]).collect()).collect()))
    }

    /// Each chunk takes the tree with the most weight left.
    fn round(&self, commodities: &[Commodity], mut weights: Vec<Vec<f64>>) -> Option<Vec<Tree>> {
        let tree = |commodity: &Commodity| {
            let number = self.group_of(commodity)?;
            let (group, left) = (&self.groups[number], &mut weights[number]);
            let column = (0..left.len()).max_by(|&a, &b| left[a].total_cmp(&left[b]))?;
            left[column] -= commodity.bytes / group.bytes;
            Some(group.columns[column].0.clone())
        };
        commodities.iter().map(tree).collect()
    }
}

fn depth(tree: &[Branch]) -> usize {
    let depths = tree.iter().fold(Vec::<usize>::new(), |mut depths, branch| {
        depths.push(1 + branch.parent.map_or(0, |parent| depths[parent as usize]));
        depths
    });
    depths.into_iter().max().unwrap_or(0)
}

/// Of equally cheap ways into a GPU, the one from nearest the root is preferred.
fn cheapest_tree(overlay: &Overlay, root: Rank, direction: Direction, costs: &[f64]) -> Tree {
    let hops = routing::PathTree::new(overlay, root, direction, |_, _| 1.0).lengths;
    let mut tails: Vec<Rank> = ranks(overlay.gpus()).collect();
    tails.sort_by(|a, b| hops[a.index()].total_cmp(&hops[b.index()]));
    let arcs: Vec<_> = tails
        .into_iter()
        .flat_map(|tail| overlay.arcs(tail, direction).iter().map(move |arc| (tail, arc)))
        .collect();
    let weighted: Vec<_> =
        arcs.iter().map(|(tail, arc)| (tail.index(), arc.peer.index(), costs[arc.edge.index()])).collect();
    let chosen = arborescence::cheapest(overlay.gpus(), root.index(), &weighted);
    let (mut tree, mut frontier) = (Tree::new(), vec![(root, None)]);
    while let Some((gpu, parent)) = frontier.pop() {
        for &(tail, arc) in chosen.iter().map(|&index| &arcs[index]).filter(|(tail, _)| *tail == gpu) {
            frontier.push((arc.peer, Some(tree.len() as u32)));
            tree.push(Branch {
                parent,
                sender: if direction == Direction::Forward { tail } else { arc.peer },
                edge: arc.edge,
            });
        }
    }
    tree
}
