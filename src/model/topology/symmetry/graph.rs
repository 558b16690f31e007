//! A network as a coloured graph, and colour refinement on it.

use rustc_hash::FxHashSet;

use crate::model::topology::Topology;

/// Refinement spreads one hop a round. Past this, distances from single vertices do the rest.
const MAX_ROUNDS: usize = 64;

/// A hash of all that is known about a vertex. Equal colours are a hint, and results are verified.
pub(super) type Colour = u64;

/// Where each vertex goes.
pub(super) type Permutation = Vec<usize>;

pub(super) fn mix(a: u64, b: u64) -> u64 {
    xxhash_rust::xxh3::xxh3_64([a, b].map(u64::to_le_bytes).as_flattened())
}

/// GPUs come first. Each link is listed at both ends, with a label for its figures and direction.
#[derive(Clone)]
pub(super) struct Graph {
    pub gpus: usize,
    pub colours: Vec<Colour>,
    /// Sorted.
    pub neighbours: Vec<Vec<(usize, u64)>>,
}

impl Graph {
    pub fn new(topology: &Topology) -> Self {
        let colours = (0..topology.devices()).map(|device| u64::from(device < topology.gpus())).collect();
        let mut graph =
            Self { gpus: topology.gpus(), colours, neighbours: vec![Vec::new(); topology.devices()] };
        graph.add_arcs(topology.links().iter().map(|link| {
            (link.from.index(), link.to.index(), mix(link.bandwidth.0.to_bits(), link.latency.0.to_bits()))
        }));
        graph
    }

    pub fn add_arcs(&mut self, arcs: impl Iterator<Item = (usize, usize, u64)>) {
        for (from, to, label) in arcs {
            self.neighbours[from].push((to, label));
            self.neighbours[to].push((from, !label));
        }
        self.neighbours.iter_mut().for_each(|list| list.sort_unstable());
    }

    pub fn vertices(&self) -> usize {
        self.colours.len()
    }

    pub fn size(&self) -> usize {
        self.neighbours.iter().map(|list| 1 + list.len()).sum()
    }

    pub fn are_adjacent(&self, a: usize, b: usize) -> bool {
        self.neighbours[a].binary_search_by_key(&b, |neighbour| neighbour.0).is_ok()
    }

    /// Splits colours by the neighbours' colours until none splits.
    pub fn refined(&self, mut colours: Vec<Colour>) -> Vec<Colour> {
        let count = |colours: &[Colour]| colours.iter().collect::<FxHashSet<_>>().len();
        let mut classes = count(&colours);
        for _ in 0..MAX_ROUNDS {
            let seen = |list: &[(usize, u64)]| {
                list.iter().fold(0u64, |sum, &(other, label)| sum.wrapping_add(mix(colours[other], label)))
            };
            colours = colours.iter().zip(&self.neighbours).map(|(&own, list)| mix(own, seen(list))).collect();
            let now = count(&colours);
            if std::mem::replace(&mut classes, now) == now {
                break;
            }
        }
        colours
    }

    /// The fewest hops from any of `sources`.
    pub fn distances(&self, sources: impl Iterator<Item = usize>) -> Vec<u64> {
        let mut distances = vec![u64::MAX; self.vertices()];
        let mut queue: std::collections::VecDeque<usize> = sources.collect();
        queue.iter().for_each(|&source| distances[source] = 0);
        while let Some(vertex) = queue.pop_front() {
            for &(other, _) in &self.neighbours[vertex] {
                if distances[other] == u64::MAX {
                    distances[other] = distances[vertex] + 1;
                    queue.push_back(other);
                }
            }
        }
        distances
    }

    /// The colours once `vertex` is told from all others.
    pub fn singled_out(&self, colours: &[Colour], vertex: usize) -> Vec<Colour> {
        let distances = self.distances([vertex].into_iter());
        self.refined(colours.iter().zip(distances).map(|(&colour, distance)| mix(colour, distance)).collect())
    }

    pub fn is_automorphism(&self, image: &[usize]) -> bool {
        let mut is_hit = vec![false; self.vertices()];
        image.iter().enumerate().all(|(vertex, &twin)| {
            let has = |&(other, label): &(usize, u64)| {
                self.neighbours[twin].binary_search(&(image[other], label)).is_ok()
            };
            !std::mem::replace(&mut is_hit[twin], true)
                && self.colours[vertex] == self.colours[twin]
                && self.neighbours[vertex].iter().all(has)
        })
    }
}
