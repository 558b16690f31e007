//! Cheapest paths from one root.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Branch, Tree};
use crate::base::ids::Rank;
use crate::synth::network::edge::{Direction, Edge, EdgeId};
use crate::synth::network::overlay::Overlay;

pub(crate) struct PathTree {
    /// By GPU, the cost of its path.
    pub lengths: Vec<f64>,
    pub root: Rank,
    pub direction: Direction,
    /// By GPU, its neighbour nearer the root and the edge between them.
    steps: Vec<Option<(Rank, EdgeId)>>,
}

impl PathTree {
    pub fn new(
        overlay: &Overlay,
        root: Rank,
        direction: Direction,
        cost: impl Fn(EdgeId, &Edge) -> f64,
    ) -> Self {
        let mut lengths = vec![f64::INFINITY; overlay.gpus()];
        let mut steps = vec![None; overlay.gpus()];
        lengths[root.index()] = 0.0;
        let mut heap = BinaryHeap::from([Reverse((0u64, root))]);
        while let Some(Reverse((bits, gpu))) = heap.pop() {
            let here = f64::from_bits(bits);
            if here > lengths[gpu.index()] {
                continue;
            }
            for arc in overlay.arcs(gpu, direction) {
                if lengths[arc.peer.index()] <= here {
                    continue;
                }
                let there = here + cost(arc.edge, overlay.edge(arc.edge));
                if there < lengths[arc.peer.index()] {
                    (lengths[arc.peer.index()], steps[arc.peer.index()]) = (there, Some((gpu, arc.edge)));
                    heap.push(Reverse((there.to_bits(), arc.peer)));
                }
            }
        }
        Self { lengths, root, direction, steps }
    }

    pub fn path(&self, mut gpu: Rank) -> Tree {
        let mut path = Tree::new();
        while let Some((nearer, edge)) = self.steps[gpu.index()] {
            let sender = if self.direction == Direction::Forward { nearer } else { gpu };
            path.push(Branch { parent: None, sender, edge });
            gpu = nearer;
        }
        path.reverse();
        path.iter_mut().zip(0u32..).for_each(|(branch, index)| branch.parent = index.checked_sub(1));
        path
    }
}
