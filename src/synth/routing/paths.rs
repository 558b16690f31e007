//! Cheapest paths from one root.

use super::{Branch, Tree};
use crate::base::{Rank, ShortestPaths, Ties};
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
        let paths = ShortestPaths::search(
            overlay.gpus(),
            [(root.index(), 0.0)],
            Ties::LowestVertex,
            |gpu, here, paths| {
                for arc in overlay.arcs(Rank::new(gpu), direction) {
                    if paths.lengths[arc.peer.index()] > here {
                        let there = here + cost(arc.edge, overlay.edge(arc.edge));
                        paths.relax(arc.peer.index(), there, (Rank::new(gpu), arc.edge));
                    }
                }
            },
        );
        Self { lengths: paths.lengths, root, direction, steps: paths.via }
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
