//! Routes between given GPUs, found as they are asked for.

use rustc_hash::FxHashMap;

use super::edge::{Direction, Edge, EdgeId};
use crate::base::{Rank, ShortestPaths, Ties};
use crate::model::{Quotient, RoutesFrom};
use crate::synth::routing::{Branch, Tree};

pub(crate) struct RouteCache<'a> {
    pub network: &'a Quotient,
    pub(crate) edges: Vec<Edge>,
    routes: Vec<Option<RoutesFrom<'a>>>,
    direct: FxHashMap<(Rank, Rank), Option<EdgeId>>,
    relayed: FxHashMap<(Rank, Rank), Vec<EdgeId>>,
    /// The last search for relays: its source, and the GPU before each other.
    search: Option<(Rank, Vec<Option<Rank>>)>,
    /// How many of the routes chosen so far cross each link, and how many relayed ways each pair of GPUs.
    crossings: Vec<f64>,
    relays: FxHashMap<(Rank, Rank), f64>,
}

impl<'a> RouteCache<'a> {
    /// `network` may not be folded.
    pub fn new(network: &'a Quotient) -> Self {
        Self {
            network,
            edges: Vec::new(),
            routes: (0..network.topology.gpus()).map(|_| None).collect(),
            direct: FxHashMap::default(),
            relayed: FxHashMap::default(),
            search: None,
            crossings: vec![0.0; network.topology.links().len()],
            relays: FxHashMap::default(),
        }
    }

    pub fn routes(&mut self, from: Rank) -> &RoutesFrom<'a> {
        self.routes[from.index()].get_or_insert_with(|| RoutesFrom::new(&self.network.topology, from))
    }

    /// The fabric's route. Where it has a choice, the least used.
    pub(crate) fn direct(&mut self, from: Rank, to: Rank) -> Option<EdgeId> {
        if let Some(&known) = self.direct.get(&(from, to)) {
            return known;
        }
        self.routes(from);
        let route = self.routes[from.index()].as_ref()?.route(to, |link| self.crossings[link.index()]);
        let edge = route.map(|route| {
            route.links.iter().for_each(|link| self.crossings[link.index()] += 1.0);
            self.edges.push(Edge::new(self.network, route));
            EdgeId::new(self.edges.len() - 1)
        });
        self.direct.insert((from, to), edge);
        edge
    }

    /// The fabric's route, or else a short and little-used way through other GPUs.
    fn way(&mut self, from: Rank, to: Rank) -> Vec<EdgeId> {
        if let Some(way) =
            self.direct(from, to).map(|edge| vec![edge]).or_else(|| self.relayed.get(&(from, to)).cloned())
        {
            return way;
        }
        let before = match self.search.take() {
            Some((source, before)) if source == from => before,
            _ => self.search_from(from),
        };
        let mut gpus: Vec<Rank> = std::iter::successors(Some(to), |gpu| before[gpu.index()]).collect();
        gpus.reverse();
        self.search = Some((from, before));
        gpus.windows(2).for_each(|pair| *self.relays.entry((pair[0], pair[1])).or_default() += 1.0);
        let way: Vec<EdgeId> = gpus.windows(2).filter_map(|pair| self.direct(pair[0], pair[1])).collect();
        self.relayed.insert((from, to), way.clone());
        way
    }

    fn search_from(&mut self, source: Rank) -> Vec<Option<Rank>> {
        let gpus = self.routes.len();
        let search =
            ShortestPaths::search(gpus, [(source.index(), 0.0)], Ties::LowestVertex, |gpu, here, paths| {
                let gpu = Rank::new(gpu);
                let routes = self.routes[gpu.index()]
                    .get_or_insert_with(|| RoutesFrom::new(&self.network.topology, gpu));
                for (peer, (_, bandwidth, _)) in
                    routes.peers().iter().filter_map(|&peer| Some((peer, routes.figures(peer)?)))
                {
                    let crowding = self.relays.get(&(gpu, peer)).unwrap_or(&0.0) / (gpus * gpus) as f64;
                    paths.relax(peer.index(), here + (1.0 + crowding) / bandwidth.0, gpu);
                }
            });
        search.via
    }

    /// The tree that joins each `(parent, child)` in turn. A relay joins the tree too, and a way starts
    /// from the last GPU on it that is in the tree already. `None` if a parent is not.
    pub(crate) fn tree(
        &mut self,
        root: Rank,
        direction: Direction,
        pairs: impl IntoIterator<Item = (Rank, Rank)>,
    ) -> Option<Tree> {
        let mut tree = Tree::new();
        let mut reached = FxHashMap::from_iter([(root, None)]);
        for (parent, child) in pairs {
            reached.get(&parent)?;
            if reached.contains_key(&child) {
                continue;
            }
            let way = match direction {
                Direction::Forward => self.way(parent, child),
                Direction::Backward => self.way(child, parent).into_iter().rev().collect(),
            };
            let ends = |edge: EdgeId| {
                let route = &self.edges[edge.index()].route;
                if direction == Direction::Forward { (route.from, route.to) } else { (route.to, route.from) }
            };
            let first = way.iter().rposition(|&edge| reached.contains_key(&ends(edge).0))?;
            for &edge in &way[first..] {
                let (tail, head) = ends(edge);
                let sender = self.edges[edge.index()].route.from;
                tree.push(Branch { parent: reached[&tail], sender, edge });
                reached.insert(head, Some(tree.len() as u32 - 1));
            }
        }
        Some(tree)
    }

    /// The path through each of `stops` in turn, without any loop that their ways would make.
    pub(crate) fn path(&mut self, direction: Direction, stops: &[Rank]) -> Option<Tree> {
        let tree = self.tree(*stops.first()?, direction, stops.windows(2).map(|pair| (pair[0], pair[1])))?;
        let head = |branch: &Branch| {
            let route = &self.edges[branch.edge.index()].route;
            if direction == Direction::Forward { route.to } else { route.from }
        };
        let last = tree.iter().find(|branch| Some(&head(branch)) == stops.last());
        let mut path: Tree =
            std::iter::successors(last, |branch| tree.get(branch.parent? as usize)).copied().collect();
        path.reverse();
        path.iter_mut().zip(0u32..).for_each(|(branch, index)| branch.parent = index.checked_sub(1));
        Some(path)
    }
}
