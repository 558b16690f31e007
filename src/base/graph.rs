//! Dijkstra's shortest paths, over vertices that are numbered from zero.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Which of several equally distant vertices is settled first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ties {
    LowestVertex,
    FewestHops,
}

pub(crate) struct ShortestPaths<A> {
    /// By vertex; infinite where there is no path.
    pub lengths: Vec<f64>,
    /// By vertex, the last arc of its path.
    pub via: Vec<Option<A>>,
    /// The vertices that were reached, nearest first.
    pub order: Vec<usize>,
    /// Lengths are not negative, so their bits sort as they do, and compare faster.
    heap: BinaryHeap<Reverse<(u64, u32, u32)>>,
    /// Of the paths being offered. It stays zero unless hops break ties.
    hops: u32,
}

impl<A: Copy> ShortestPaths<A> {
    /// Searches from `sources`, each with the length that it starts at. `arcs` is given each vertex and
    /// its length as it is settled, and calls [`Self::relax`] for each arc out of it.
    pub fn search(
        vertices: usize,
        sources: impl IntoIterator<Item = (usize, f64)>,
        ties: Ties,
        mut arcs: impl FnMut(usize, f64, &mut Self),
    ) -> Self {
        let (lengths, via) = (vec![f64::INFINITY; vertices], vec![None; vertices]);
        let mut paths = Self { lengths, via, order: Vec::with_capacity(vertices), heap: [].into(), hops: 0 };
        sources.into_iter().for_each(|(source, length)| paths.reach(source, length, None));
        while let Some(Reverse((bits, hops, vertex))) = paths.heap.pop() {
            let length = f64::from_bits(bits);
            if length <= paths.lengths[vertex as usize] {
                paths.order.push(vertex as usize);
                paths.hops = hops + u32::from(ties == Ties::FewestHops);
                arcs(vertex as usize, length, &mut paths);
            }
        }
        paths
    }

    /// Offers a path of `length` in all that ends with `arc`. It is no shorter than that of the arc's tail.
    pub fn relax(&mut self, head: usize, length: f64, arc: A) {
        self.reach(head, length, Some(arc));
    }

    #[inline]
    fn reach(&mut self, vertex: usize, length: f64, arc: Option<A>) {
        if length < self.lengths[vertex] {
            (self.lengths[vertex], self.via[vertex]) = (length, arc);
            self.heap.push(Reverse((length.to_bits(), self.hops, vertex as u32)));
        }
    }
}
