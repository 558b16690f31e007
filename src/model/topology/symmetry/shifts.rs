//! Symmetry of directly wired networks: the turns of a ring, torus or clique, and the mirrors of a mesh.
//!
//! An automorphism is found by singling out a vertex on one side and its image on the other, refining
//! both, and repeating until every vertex has its own colour. There is no backtracking: the images
//! are chosen so that a shift comes out if there is one.

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::graph::{Colour, Graph, Permutation, mix};

const MAX_TARGETS: usize = 8;
/// Vertices and arcs visited by all refinements, counting one round each.
const BUDGET: usize = 40_000_000;

/// Which vertex is given its image next.
#[derive(Clone, Copy, PartialEq)]
enum Tactic {
    /// Any, with a neighbour as its image: parallel lines stay parallel.
    Parallel,
    /// The last image, which makes one long cycle of a clique.
    Chain,
}

/// Commuting generators with their orders, whose group acts freely on the GPUs.
pub(super) fn find(wiring: &Graph) -> Vec<(usize, Permutation)> {
    let mut search =
        Search { wiring, graph: wiring.clone(), budget: BUDGET, orbits: UnionFind::new(wiring.gpus) };
    let mut generators = Vec::new();
    while let Some((order, image)) = search.next_generator() {
        // An automorphism that keeps these arcs commutes with the generator.
        let label = mix(2, generators.len() as u64);
        search.graph.add_arcs(image.iter().enumerate().map(|(vertex, &twin)| (vertex, twin, label)));
        for (gpu, &twin) in image[..wiring.gpus].iter().enumerate() {
            search.orbits.union(gpu, twin);
        }
        generators.push((order, image));
    }
    generators
}

struct Search<'a> {
    wiring: &'a Graph,
    graph: Graph,
    budget: usize,
    orbits: UnionFind<usize>,
}

impl Search<'_> {
    fn next_generator(&mut self) -> Option<(usize, Permutation)> {
        let gpus = self.graph.gpus;
        let colours = self.graph.refined(self.graph.colours.clone());
        let sizes = class_sizes(&colours[..gpus]);
        let base = (0..gpus).min_by_key(|&gpu| sizes[&colours[gpu]])?;
        let distances = self.wiring.distances([base].into_iter());
        let mut targets: Vec<usize> =
            (0..gpus).filter(|&gpu| colours[gpu] == colours[base] && !self.orbits.equiv(gpu, base)).collect();
        targets.sort_by_key(|&gpu| distances[gpu]);
        let mut best: Option<((bool, usize), Permutation)> = None;
        for &target in targets.iter().take(MAX_TARGETS) {
            for tactic in [Tactic::Parallel, Tactic::Chain] {
                let Some(image) = self.automorphism(&colours, base, target, tactic) else { continue };
                let Some(order) = self.free_order(&image) else { continue };
                let is_shift = (0..gpus).all(|gpu| self.wiring.are_adjacent(gpu, image[gpu]));
                if best.as_ref().is_none_or(|best| (is_shift, order) > best.0) {
                    best = Some(((is_shift, order), image));
                }
                if is_shift && order > 2 {
                    return best.map(|((_, order), image)| (order, image));
                }
            }
            if best.as_ref().is_some_and(|best| best.0.0) {
                break;
            }
        }
        best.map(|((_, order), image)| (order, image))
    }

    fn automorphism(
        &mut self,
        colours: &[Colour],
        base: usize,
        target: usize,
        tactic: Tactic,
    ) -> Option<Permutation> {
        let (mut left, mut right) = (colours.to_vec(), colours.to_vec());
        let (mut vertex, mut image) = (base, target);
        let mut fixed = Vec::new();
        loop {
            self.budget = self.budget.checked_sub(2 * self.graph.size())?;
            (left, right) = (self.graph.singled_out(&left, vertex), self.graph.singled_out(&right, image));
            fixed.push(vertex);
            let sizes = class_sizes(&left);
            let is_open = |vertex: &usize| sizes[&left[*vertex]] > 1;
            let near = self.wiring.neighbours[base].iter().map(|neighbour| neighbour.0);
            let open = near.chain(0..left.len()).filter(is_open).min_by_key(|&vertex| vertex == target);
            let Some(open) = open else { break };
            vertex = Some(image).filter(|last| tactic == Tactic::Chain && is_open(last)).unwrap_or(open);
            image = (0..right.len()).filter(|&other| right[other] == left[vertex]).min_by_key(|&other| {
                let is_far = !self.wiring.are_adjacent(vertex, other);
                (other == vertex, is_far, fixed.contains(&other))
            })?;
        }
        let by_colour: FxHashMap<Colour, usize> = right.iter().copied().zip(0..).collect();
        let image: Permutation =
            left.iter().map(|colour| by_colour.get(colour).copied()).collect::<Option<_>>()?;
        self.graph.is_automorphism(&image).then_some(image)
    }

    /// The order of `image`, if no lower power of it takes a GPU into its own orbit.
    fn free_order(&self, image: &[usize]) -> Option<usize> {
        let mut is_seen = vec![false; image.len()];
        let mut order = None;
        for first in 0..image.len() {
            let (mut vertex, mut length) = (first, 0usize);
            while !std::mem::replace(&mut is_seen[vertex], true) {
                (vertex, length) = (image[vertex], length + 1);
                if first < self.graph.gpus && vertex != first && self.orbits.equiv(vertex, first) {
                    return None;
                }
            }
            let order = *order.get_or_insert(length);
            let fits = if first < self.graph.gpus { length == order } else { order.is_multiple_of(length) };
            if length > 0 && !fits {
                return None;
            }
        }
        order
    }
}

fn class_sizes(colours: &[Colour]) -> FxHashMap<Colour, usize> {
    let mut sizes = FxHashMap::default();
    colours.iter().for_each(|&colour| *sizes.entry(colour).or_default() += 1);
    sizes
}
