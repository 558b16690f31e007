//! Symmetry from interchangeable parts: equal pieces of the network that hang on the same switches.
//!
//! Taking some kinds of switch away leaves components. If those with GPUs fall into families of twins
//! whose sizes have a common factor, turning each family is a generator. One twin of each cycle is
//! kept, and the search goes on in that smaller graph.

use std::collections::BTreeMap;

use petgraph::unionfind::UnionFind;

use super::graph::{Colour, Graph, Permutation, mix};

/// Every subset of this many kinds of switch is tried.
const MAX_KINDS: usize = 6;
/// The most vertices of one component that are singled out in order to match it with its twins.
const MAX_CHOICES: usize = 40;

/// A graph divided by one generator.
pub(super) struct Fold {
    pub order: usize,
    pub smaller: Graph,
    /// By vertex of `smaller`: the cycle that it stands for, which is one vertex if it stays in place.
    cycles: Vec<Vec<usize>>,
}

impl Fold {
    pub fn find(graph: &Graph) -> Option<Self> {
        let colours = graph.refined(graph.colours.clone());
        let kinds = switch_kinds(graph, &colours);
        let count = kinds.iter().max().map_or(0, |last| last + 1);
        let splits = (1..1usize << count).filter_map(|subset| {
            let is_taken =
                |vertex: usize| vertex >= graph.gpus && subset >> kinds[vertex - graph.gpus] & 1 == 1;
            Split::new(graph, &colours, is_taken)
        });
        // Small components are the quickest to match, and leave the most for later folds.
        let mut splits: Vec<Split> = splits.collect();
        splits.sort_by_key(|split| (split.largest, std::cmp::Reverse(split.order)));
        splits.into_iter().find_map(|split| split.fold(graph))
    }

    pub fn generator(&self) -> Permutation {
        self.permutation(|cycle, position| (cycle, position + 1))
    }

    /// An automorphism of the smaller graph as one of the whole, which commutes with the generator.
    pub fn lift(&self, image: &[usize]) -> Permutation {
        self.permutation(|cycle, position| (image[cycle], position))
    }

    fn permutation(&self, map: impl Fn(usize, usize) -> (usize, usize)) -> Permutation {
        let mut image = vec![0; self.cycles.iter().map(Vec::len).sum()];
        for (cycle, members) in self.cycles.iter().enumerate() {
            for (position, &vertex) in members.iter().enumerate() {
                let (cycle, position) = map(cycle, position);
                image[vertex] = self.cycles[cycle][position % self.cycles[cycle].len()];
            }
        }
        image
    }
}

/// Numbers the switches by their refined colour or, if those are too many, by tier and link figures.
fn switch_kinds(graph: &Graph, colours: &[Colour]) -> Vec<usize> {
    let numbered = |keys: Vec<u64>| {
        let mut distinct = keys.clone();
        distinct.sort_unstable();
        distinct.dedup();
        (distinct.len() <= MAX_KINDS)
            .then(|| keys.iter().map(|key| distinct.partition_point(|k| k < key)).collect())
    };
    let tiers = graph.distances(0..graph.gpus);
    let coarse = (graph.gpus..graph.vertices()).map(|switch| {
        let to_gpus = graph.neighbours[switch].iter().filter(|neighbour| neighbour.0 < graph.gpus);
        mix(tiers[switch], to_gpus.map(|neighbour| neighbour.1).min().unwrap_or(0))
    });
    numbered(colours[graph.gpus..].to_vec())
        .or_else(|| numbered(coarse.collect()))
        .unwrap_or_else(|| vec![0; graph.vertices() - graph.gpus])
}

/// The components with GPUs that are left without some switches, by family.
struct Split {
    families: Vec<Vec<Vec<usize>>>,
    colours: Vec<Colour>,
    order: usize,
    largest: usize,
}

impl Split {
    fn new(graph: &Graph, colours: &[Colour], is_taken: impl Fn(usize) -> bool) -> Option<Self> {
        let mut sets = UnionFind::new(graph.vertices());
        for vertex in (0..graph.vertices()).filter(|&vertex| !is_taken(vertex)) {
            for &(other, _) in graph.neighbours[vertex].iter().filter(|neighbour| !is_taken(neighbour.0)) {
                sets.union(vertex, other);
            }
        }
        let mut components = vec![Vec::new(); graph.vertices()];
        (0..graph.vertices()).for_each(|vertex| components[sets.find_mut(vertex)].push(vertex));
        components.retain(|members| members.first().is_some_and(|&first| first < graph.gpus));
        if components.len() < 2 {
            return None;
        }
        components.sort_unstable_by_key(|members| members[0]);
        let largest = components.iter().map(Vec::len).max()?;
        let named = |(vertex, &colour): (usize, &Colour)| {
            if is_taken(vertex) { mix(1, vertex as u64) } else { colour }
        };
        let colours = graph.refined(colours.iter().enumerate().map(named).collect());
        let mut families = BTreeMap::<u64, Vec<_>>::new();
        for members in components {
            let signature = members.iter().fold(0u64, |sum, &vertex| sum.wrapping_add(colours[vertex]));
            families.entry(signature).or_default().push(members);
        }
        let order = families.values().map(Vec::len).fold(0, greatest_common_divisor);
        (order > 1).then(|| Self { families: families.into_values().collect(), colours, order, largest })
    }

    /// Sorts each component so that twins' vertices correspond.
    fn align(&mut self, graph: &Graph) -> Option<()> {
        for _ in 0..MAX_CHOICES {
            let mut is_settled = true;
            for members in self.families.iter_mut().flatten() {
                members.sort_unstable_by_key(|&vertex| (self.colours[vertex], vertex));
                if let Some(tie) =
                    members.windows(2).find(|pair| self.colours[pair[0]] == self.colours[pair[1]])
                {
                    self.colours[tie[0]] = mix(self.colours[tie[0]], 1);
                    is_settled = false;
                }
            }
            if is_settled {
                return Some(());
            }
            self.colours = graph.refined(std::mem::take(&mut self.colours));
        }
        None
    }

    fn fold(mut self, graph: &Graph) -> Option<Fold> {
        self.align(graph)?;
        let mut cycles: Vec<Vec<usize>> = (0..graph.vertices()).map(|vertex| vec![vertex]).collect();
        for twins in self.families.iter().flat_map(|family| family.chunks(self.order)) {
            for place in 0..twins[0].len() {
                let cycle: Vec<usize> =
                    twins.iter().map(|twin| twin.get(place).copied()).collect::<Option<_>>()?;
                cycle.iter().for_each(|&vertex| cycles[vertex].clear());
                cycles[twins[0][place]] = cycle;
            }
        }
        cycles.retain(|cycle| !cycle.is_empty());
        let mut kept = vec![None; graph.vertices()];
        cycles.iter().enumerate().for_each(|(index, cycle)| kept[cycle[0]] = Some(index));
        let neighbours = |cycle: &Vec<usize>| {
            let all = graph.neighbours[cycle[0]].iter();
            all.filter_map(|&(other, label)| Some((kept[other]?, label))).collect()
        };
        let smaller = Graph {
            gpus: graph.gpus / self.order,
            colours: cycles.iter().map(|cycle| mix(graph.colours[cycle[0]], cycle.len() as u64)).collect(),
            neighbours: cycles.iter().map(neighbours).collect(),
        };
        let fold = Fold { order: self.order, smaller, cycles };
        graph.is_automorphism(&fold.generator()).then_some(fold)
    }
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
