//! Growing one tree, cheapest edge first, at prices that rise as it grows.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Branch, Tree};
use crate::base::Rank;
use crate::synth::network::edge::{Direction, Edge, EdgeId};
use crate::synth::network::overlay::Overlay;

const END: u32 = u32::MAX;

/// What edges cost. No quote may be negative, or fall while a tree grows.
pub(super) trait EdgeCost {
    /// For reaching `head` over `edge`, from a GPU that was reached at `ready`.
    fn cost(&self, id: EdgeId, edge: &Edge, head: Rank, ready: f64) -> f64;
    /// Pays for the edge, and returns the time at which it reaches its head.
    fn commit(&mut self, edge: &Edge, ready: f64) -> f64;
}

/// An arc out of the tree. The images of one edge queue up in the order in which they were reached.
#[derive(Clone, Copy)]
struct Offer {
    tail: Rank,
    head: Rank,
    next: u32,
}

pub(super) struct Prim<'a> {
    overlay: &'a Overlay,
    /// By GPU, the time at which the tree reached it and the branch that did.
    reached: Vec<Option<(f64, Option<u32>)>>,
    offers: Vec<Offer>,
    /// By edge, its first and last offer.
    queues: Vec<(u32, u32)>,
    /// Each edge with offers, under an earlier quote for its first and a number that breaks ties.
    heap: BinaryHeap<Reverse<(u64, u32, EdgeId)>>,
    rng: fastrand::Rng,
}

impl<'a> Prim<'a> {
    pub fn new(overlay: &'a Overlay, seed: u64) -> Self {
        Self {
            overlay,
            reached: vec![None; overlay.gpus()],
            offers: Vec::new(),
            queues: vec![(END, END); overlay.edges.len()],
            heap: BinaryHeap::new(),
            rng: fastrand::Rng::with_seed(seed),
        }
    }

    /// A tree over every GPU that `root` can reach.
    pub fn grow(&mut self, root: Rank, direction: Direction, costs: &mut impl EdgeCost) -> Tree {
        let gpus = self.overlay.gpus();
        let mut tree = Vec::with_capacity(gpus - 1);
        self.reached.fill(None);
        self.offers.clear();
        self.reach(root, (0.0, None), direction, costs);
        while tree.len() < gpus - 1 {
            let Some(Reverse((quoted, tie, id))) = self.heap.pop() else { break };
            let Some(Offer { tail, head, .. }) = self.first_open(id) else { continue };
            let (edge, (ready, parent)) =
                (self.overlay.edge(id), self.reached[tail.index()].unwrap_or_default());
            let quote = costs.cost(id, edge, head, ready).to_bits();
            if quote > quoted && self.heap.peek().is_some_and(|next| next.0.0 < quote) {
                self.heap.push(Reverse((quote, tie, id)));
                continue;
            }
            let arrives = costs.commit(edge, ready);
            let sender = if direction == Direction::Forward { tail } else { head };
            tree.push(Branch { parent, sender, edge: id });
            let (first, last) = self.queues[id.index()];
            if first == last {
                self.queues[id.index()] = (END, END);
            } else {
                self.heap.push(Reverse((0, tie, id)));
            }
            self.reach(head, (arrives, Some(tree.len() as u32 - 1)), direction, costs);
        }
        for Reverse((_, _, id)) in self.heap.drain() {
            self.queues[id.index()] = (END, END);
        }
        tree
    }

    fn reach(&mut self, gpu: Rank, how: (f64, Option<u32>), direction: Direction, costs: &impl EdgeCost) {
        self.reached[gpu.index()] = Some(how);
        for arc in self.overlay.arcs(gpu, direction) {
            if self.reached[arc.peer.index()].is_some() {
                continue;
            }
            let offer = self.offers.len() as u32;
            self.offers.push(Offer { tail: gpu, head: arc.peer, next: END });
            let (first, last) = &mut self.queues[arc.edge.index()];
            if *first == END {
                *first = offer;
                let quote = costs.cost(arc.edge, self.overlay.edge(arc.edge), arc.peer, how.0);
                self.heap.push(Reverse((quote.to_bits(), self.rng.u32(..), arc.edge)));
            } else {
                self.offers[*last as usize].next = offer;
            }
            *last = offer;
        }
    }

    fn first_open(&mut self, edge: EdgeId) -> Option<Offer> {
        let first = &mut self.queues[edge.index()].0;
        while let Some(&offer) = self.offers.get(*first as usize) {
            if self.reached[offer.head.index()].is_none() {
                return Some(offer);
            }
            *first = offer.next;
        }
        None
    }
}
