//! The tree-packing LP, solved exactly by column generation.
//!
//! Under the route rule, a flow with copying is a packing of trees. The dual LP prices the ports so that
//! the cheapest known trees cost the most, and the cheapest of all trees at those prices is a new column.
//! What those cheapest trees cost is a lower bound, which can be above every cut.

mod arborescence;

use super::{Strategy, skip_solver};
use crate::base::{Error, Rank, Result, ranks};
use crate::model::Pattern;
use crate::solver::{Answer, Budget, Domain, Label, Model, Point, Sense, Termination, Var};
use crate::synth::driver::Search;
use crate::synth::network::edge::{Direction, EdgeId};
use crate::synth::network::overlay::Overlay;
use crate::synth::problem::Problem;
use crate::synth::routing::Routing;
use crate::synth::routing::{self, Branch, Commodity, Tree};

const MAX_GROUPS: usize = 512;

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
pub(super) fn solve(search: &mut Search, guess: &Routing) -> Result<()> {
    let problem = search.problem;
    let mut packing = Packing::new(problem, guess);
    if packing.groups.len() > MAX_GROUPS {
        let count = packing.groups.len();
        return Err(Error::unmet(format!(
            "the LP would pack trees for {count} roots, and the limit is {MAX_GROUPS}; use the solver `auto`"
        )));
    }
    packing.generate(problem.settings.models.packing_rounds[0])?;
    let weights = packing.weights()?;
    search.offer_roundings(guess.chunks, |chunks| {
        let commodities =
            routing::commodities(problem.collective, &problem.network(chunks).action, chunks, &[]);
        let trees = packing.round(&commodities, weights.clone())?;
        Some(Routing { overlay: guess.overlay.clone(), chunks, commodities, trees })
    })
}

/// Raises the bound to the LP's, on a small network with switches. Without switches it is the best cut.
pub(super) struct PackingBound;

impl Strategy for PackingBound {
    fn name(&self) -> &'static str {
        "packing-bound"
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        let (problem, topology) = (search.problem, search.problem.topology());
        let applies = matches!(problem.collective.kind.pattern(), Pattern::Broadcast | Pattern::Reduce)
            && !problem.minds_latency()
            && !topology.switches().is_empty()
            && topology.gpus() <= problem.settings.models.max_gpus_for_packing;
        skip_solver(search)
            .or((!applies).then_some("it is for large broadcasts and reductions on small switched networks"))
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let (problem, chunks) = (search.problem, search.problem.fewest_chunks());
        let network = problem.network(chunks);
        let Some(overlay) = Overlay::with_every_route(network, &problem.settings.peers) else {
            return Ok(());
        };
        let commodities = routing::commodities(problem.collective, &network.action, chunks, &[]);
        let routing = Routing { overlay: overlay.into(), chunks, commodities, trees: Vec::new() };
        let mut packing = Packing::new(problem, &routing);
        // Any prices prove a bound, so it holds however the rounds ended.
        let ended = packing.generate(problem.settings.models.packing_rounds[1]);
        let limit = "the best packing of trees on the routes that the fabric takes";
        search.raise_bound(packing.best.0 * packing.scale * (1.0 - 1e-9), limit);
        ended
    }
}

impl<'a> Packing<'a> {
    fn new(problem: &'a Problem<'a>, routed: &'a Routing) -> Self {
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
            let (value, prices) = self.prices()?;
            // The LP's prices jump between corners. Those nearer the best so far give better columns.
            for weight in self.problem.settings.models.dual_smoothing {
                let blend = |(new, old): (&f64, &f64)| weight * old + (1.0 - weight) * new;
                self.add_columns(&prices.iter().zip(&self.best.1).map(blend).collect::<Vec<_>>());
            }
            if value <= self.best.0.max(1.0) * (1.0 + self.problem.settings.models.packing_precision) {
                break;
            }
        }
        Ok(())
    }

    /// Adds each group's cheapest tree at `prices`, which add up to 1.
    fn add_columns(&mut self, prices: &[f64]) {
        let per_byte = |id: EdgeId| -> f64 {
            self.overlay.edge(id).uses.iter().map(|usage| prices[usage.port.index()] * usage.share).sum()
        };
        let costs: Vec<f64> = (0..self.overlay.edges.len()).map(EdgeId::new).map(per_byte).collect();
        let mut total = 0.0;
        for group in &mut self.groups {
            let tree = cheapest_tree(self.overlay, group.root, group.direction, &costs);
            let mut loads = vec![0.0; self.ports];
            for usage in tree.iter().flat_map(|branch| &self.overlay.edge(branch.edge).uses) {
                loads[usage.port.index()] += group.bytes * usage.share / self.scale;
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

    fn solved(&self, model: &Model) -> Result<Point> {
        match self.problem.solve(model, Budget { nodes: 1, termination: Termination::Gap(0.0) })? {
            Answer::Found(point) => Ok(point),
            _ => Err(Error::unmet("the solver gave no usable answer to the tree-packing LP")),
        }
    }

    /// The dual LP over the known columns: its optimum and its prices.
    fn prices(&self) -> Result<(f64, Vec<f64>)> {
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
        self.solved(&model).map(read)
    }

    /// The primal LP: by group and column, the part of the group's bytes that takes that tree.
    fn weights(&self) -> Result<Vec<Vec<f64>>> {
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
        let point = self.solved(&model)?;
        Ok(parts.iter().map(|own| own.iter().map(|&part| point[part]).collect()).collect())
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
