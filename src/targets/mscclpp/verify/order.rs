//! What is known to be over when, as a graph, and the orderings that a race-free run needs of it.
//!
//! A node is a state of knowledge of some threads, and its edges come from the states that it has learnt of.
//! An event is work whose end is announced at once: that of a block between two `nop`s, the port puts that one
//! signal covers, one cell of a packet operation, or a launch. It has run for every node that its own node
//! reaches, and its writes are visible where there is a path with no weak edge.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

pub(super) type Node = u32;

/// Event `r` is the launch on rank `r`.
pub(super) type Event = u32;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: Node,
    /// It passes on that work has run, but not its writes.
    pub is_weak: bool,
}

impl Edge {
    pub fn strong(from: Node) -> Self {
        Self { from, is_weak: false }
    }

    pub fn weak(from: Node) -> Self {
        Self { from, is_weak: true }
    }
}

/// Every edge leads to a later node.
#[derive(Default)]
pub(super) struct Graph {
    ends: Vec<u32>,
    edges: Vec<Edge>,
}

impl Graph {
    pub fn add(&mut self, edges: impl IntoIterator<Item = Edge>) -> Node {
        self.edges.extend(edges);
        self.ends.push(self.edges.len() as u32);
        self.ends.len() as Node - 1
    }

    pub fn edges_into(&self, node: Node) -> &[Edge] {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.edges[start as usize..self.ends[node as usize] as usize]
    }
}

/// A use of a cell or a counter.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Access {
    pub event: Event,
    /// `NO_STEP` for the launch and the end of a call.
    pub step: u32,
}

pub(super) const NO_STEP: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) enum Hazard {
    /// The earlier access wrote this cell, and the write must be visible.
    Written(u32),
    /// It read this cell, or is the launch before which the caller owns it.
    Used(u32),
    /// It gave or took this counter.
    Counter(u32),
}

/// `earlier` must be over in the state `node`, in which `step` runs.
#[derive(Clone, Copy)]
pub(super) struct Need {
    pub earlier: Access,
    pub hazard: Hazard,
    pub node: Node,
    pub step: u32,
}

impl Need {
    pub fn needs_writes(&self) -> bool {
        matches!(self.hazard, Hazard::Written(_))
    }
}

const RECENT: usize = 1 << 10;

pub(super) struct Order {
    pub graph: Graph,
    /// By node.
    pub ranks: Vec<u32>,
    /// By event, once it has ended.
    pub nodes: Vec<Option<Node>>,
    pub needs: Vec<Need>,
    /// Neighbouring cells mostly need the same, so this cache drops most repeats.
    recent: Vec<Option<(Event, Node, bool)>>,
}

impl Order {
    /// Node `r` is the state at the launch on rank `r`.
    pub fn new(gpus: usize) -> Self {
        let (graph, recent) = (Graph::default(), vec![None; RECENT]);
        let mut order = Self { graph, ranks: Vec::new(), nodes: Vec::new(), needs: Vec::new(), recent };
        for rank in 0..gpus {
            let (launch, node) = (order.begin(), order.add(rank, []));
            order.end(launch, node);
        }
        order
    }

    pub fn add(&mut self, rank: usize, edges: impl IntoIterator<Item = Edge>) -> Node {
        self.ranks.push(rank as u32);
        self.graph.add(edges)
    }

    pub fn begin(&mut self) -> Event {
        self.nodes.push(None);
        self.nodes.len() as Event - 1
    }

    pub fn end(&mut self, event: Event, node: Node) {
        self.nodes[event as usize] = Some(node);
    }

    pub fn require(&mut self, need: Need) {
        let key = Some((need.earlier.event, need.node, need.needs_writes()));
        if std::mem::replace(&mut self.recent[need.earlier.event as usize % RECENT], key) != key {
            self.needs.push(need);
        }
    }

    /// Whether `event` has run in the state `node`, adding the edges looked at to `work`. It is a search,
    /// so it is for the odd question.
    pub fn has_run(&self, event: Event, node: Node, work: &mut usize) -> bool {
        let Some(source) = self.nodes[event as usize] else { return false };
        let (mut seen, mut queue) = (FxHashSet::default(), VecDeque::from([node]));
        while let Some(node) = queue.pop_front() {
            if node == source {
                return true;
            }
            let edges = self.graph.edges_into(node);
            *work += edges.len();
            queue.extend(
                edges.iter().map(|edge| edge.from).filter(|&from| from >= source && seen.insert(from)),
            );
        }
        false
    }
}
