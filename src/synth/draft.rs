//! A schedule written down send by send, and timed afterwards.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::edge::{Direction, Edge, EdgeId};
use super::list::{Effort, Scheduler};
use super::plan::{Hop, Plan, TaskId, Timing};
use crate::collective::{Collective, Piece};
use crate::ids::Rank;
use crate::schedule::{Op, Schedule};
use crate::stop::Stop;
use crate::topology::Topology;
use crate::topology::routes::{Route, RoutesFrom};
use crate::topology::symmetry::Quotient;

/// Drafts with more tasks get a single scheduling pass.
const MOST_TASKS_TO_REFINE: usize = 100_000;

/// The tasks that touch one piece on one GPU.
#[derive(Default)]
struct Cell {
    /// What makes up the value that it holds.
    writes: Vec<TaskId>,
    /// The sends of that value.
    reads: Vec<TaskId>,
    /// What the reductions into it wait for: the last copy, and the sends of earlier values.
    settled: Option<TaskId>,
}

/// Sends in causal order. Each carries what its sender holds after all earlier sends to it.
pub(crate) struct Draft {
    network: Quotient,
    collective: Collective,
    chunks: usize,
    edges: Vec<Edge>,
    by_route: FxHashMap<Route, EdgeId>,
    /// By sender, once it has sent: its route to each GPU that the fabric reaches.
    routes: FxHashMap<Rank, Vec<Route>>,
    ways: FxHashMap<(Rank, Rank), Vec<EdgeId>>,
    /// By link, the number of routes chosen so far that cross it.
    crossings: Vec<f64>,
    cells: FxHashMap<(Piece, Rank), Cell>,
    plan: Plan,
}

impl Draft {
    pub fn new(topology: &Arc<Topology>, collective: &Collective, chunks: usize) -> Self {
        Self {
            network: Quotient::trivial(topology),
            collective: collective.clone(),
            chunks,
            edges: Vec::new(),
            by_route: FxHashMap::default(),
            routes: FxHashMap::default(),
            ways: FxHashMap::default(),
            crossings: vec![0.0; topology.links().len()],
            cells: FxHashMap::default(),
            plan: Plan::default(),
        }
    }

    /// Sends `piece`, through the fewest other GPUs where the fabric has no route.
    ///
    /// A relay takes the same `op` as the receiver. So a relayed copy overwrites the relay's value, and
    /// a relayed reduction takes the relay's own sum along: a caller that reduces must allow for that.
    pub fn send(&mut self, piece: Piece, op: Op, from: Rank, to: Rank) {
        let way = match self.ways.remove(&(from, to)) {
            Some(way) => way,
            None => self.find_way(from, to),
        };
        way.iter().for_each(|&edge| self.cross(piece, op, edge));
        self.ways.insert((from, to), way);
    }

    pub fn send_on(&mut self, piece: Piece, op: Op, route: &Route) {
        let edge = self.edge(route);
        self.cross(piece, op, edge);
    }

    fn edge(&mut self, route: &Route) -> EdgeId {
        if let Some(&edge) = self.by_route.get(route) {
            return edge;
        }
        self.edges.push(Edge::new(&self.network, route.clone()));
        self.by_route.insert(route.clone(), EdgeId::new(self.edges.len() - 1));
        EdgeId::new(self.edges.len() - 1)
    }

    fn find_way(&mut self, from: Rank, to: Rank) -> Vec<EdgeId> {
        let topology = self.network.topology.clone();
        if let Some(route) = RoutesFrom::new(&topology, from).route(to, |link| self.crossings[link.index()]) {
            route.links.iter().for_each(|link| self.crossings[link.index()] += 1.0);
            return vec![self.edge(&route)];
        }
        let mut reached_by: FxHashMap<Rank, Route> = FxHashMap::default();
        let mut queue = VecDeque::from([from]);
        while let Some(gpu) = queue.pop_front().filter(|_| !reached_by.contains_key(&to)) {
            let routes = self.routes.entry(gpu).or_insert_with(|| {
                let routes = RoutesFrom::new(&topology, gpu);
                routes.peers().iter().filter_map(|&peer| routes.route(peer, |_| 0.0)).collect()
            });
            for route in routes.iter() {
                if route.to != from && !reached_by.contains_key(&route.to) {
                    reached_by.insert(route.to, route.clone());
                    queue.push_back(route.to);
                }
            }
        }
        let backwards = std::iter::successors(reached_by.get(&to), |route| reached_by.get(&route.from));
        let mut way: Vec<EdgeId> = backwards.map(|route| self.edge(route)).collect();
        way.reverse();
        way
    }

    fn cross(&mut self, piece: Piece, op: Op, edge: EdgeId) {
        let Route { from, to, .. } = self.edges[edge.index()].route;
        let source = self.cells.entry((piece, from)).or_default();
        let value = self.plan.join(&source.writes);
        source.writes = Vec::from_iter(value);

        let target = self.cells.entry((piece, to)).or_default();
        if op == Op::Copy || !target.reads.is_empty() {
            target.reads.append(&mut target.writes);
            target.settled = self.plan.join(&std::mem::take(&mut target.reads));
        }
        let bytes = self.collective.contract(piece, self.chunks).bytes;
        let task =
            self.plan.push(Hop { piece, op, edge, from, bytes }, value.into_iter().chain(target.settled));
        target.writes.push(task);
        if op == Op::Copy {
            target.settled = Some(task);
        }
        self.cells.entry((piece, from)).or_default().reads.push(task);
    }

    /// The best of the order given and of list scheduling.
    pub fn schedule(&self) -> Schedule {
        let (scheduler, count) = (self.scheduler(), self.plan.tasks.len());
        let passes = if count <= MOST_TASKS_TO_REFINE { 4 } else { 0 };
        let effort = Effort { passes, enough: 0.0, stop: &Stop::default() };
        let as_given: Vec<f64> = (0..count).map(|task| (count - task) as f64).collect();
        let (given, by_chains) = rayon::join(
            || scheduler.best_from(Direction::Forward, &as_given, effort),
            || scheduler.best(Direction::Forward, effort),
        );
        let mut best = given.or_sooner(by_chains);
        if passes > 0 {
            best = best.or_sooner(scheduler.in_turn(Direction::Forward, &as_given));
        }
        self.timed(&best)
    }

    fn scheduler(&self) -> Scheduler<'_> {
        Scheduler::new(&self.plan, &self.edges, self.network.capacities.len())
    }

    fn timed(&self, timing: &Timing) -> Schedule {
        self.plan.to_schedule(timing, &self.edges, &self.network, &self.collective, self.chunks)
    }
}
