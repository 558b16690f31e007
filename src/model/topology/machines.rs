//! Which GPUs share a machine, as the link speeds suggest.

use petgraph::unionfind::UnionFind;

use super::{Link, Machines, Topology};
use crate::base::{Rank, ranks};

/// Links inside a machine are at least this many times as fast as those between machines.
const MIN_STEP: f64 = 1.5;

/// Joins devices by ever slower links, and stops at the largest drop in speed that leaves
/// most GPUs in groups, and at least two of those.
pub(crate) fn infer(topology: &Topology) -> Machines {
    let mut links: Vec<&Link> = topology.links().iter().collect();
    links.sort_by(|a, b| b.bandwidth.0.total_cmp(&a.bandwidth.0));
    let mut groups = Groups::new(topology);
    let mut best = None;
    let mut best_step = MIN_STEP;
    let mut last_speed = 0.0;
    for (index, link) in links.iter().enumerate() {
        let plausible = groups.look_like_machines();
        if groups.join(link) {
            let step = last_speed / link.bandwidth.0;
            if plausible && step >= best_step {
                (best, best_step) = (Some(index), step);
            }
            last_speed = link.bandwidth.0;
        }
    }
    let mut groups = Groups::new(topology);
    let ranks = best.map_or_else(Vec::new, |inside| {
        for link in &links[..inside] {
            groups.join(link);
        }
        groups.into_ranks()
    });
    Machines { ranks, inferred: true }
}

struct Groups {
    sets: UnionFind<usize>,
    /// The number of GPUs in each set, by its root.
    sizes: Vec<usize>,
    gpus: usize,
    lone_gpus: usize,
    sets_with_gpus: usize,
}

impl Groups {
    fn new(topology: &Topology) -> Self {
        let gpus = topology.gpus();
        let sizes = (0..topology.devices()).map(|device| usize::from(device < gpus)).collect();
        Self { sets: UnionFind::new(topology.devices()), sizes, gpus, lone_gpus: gpus, sets_with_gpus: gpus }
    }

    /// Whether the link brings together GPUs that were apart.
    fn join(&mut self, link: &Link) -> bool {
        let roots = [link.from, link.to].map(|end| self.sets.find_mut(end.index()));
        if !self.sets.union(roots[0], roots[1]) {
            return false;
        }
        let sizes = roots.map(|root| self.sizes[root]);
        self.sizes[self.sets.find_mut(roots[0])] = sizes[0] + sizes[1];
        if sizes.contains(&0) {
            return false;
        }
        self.lone_gpus -= sizes.iter().filter(|&&size| size == 1).count();
        self.sets_with_gpus -= 1;
        true
    }

    fn look_like_machines(&self) -> bool {
        self.sets_with_gpus - self.lone_gpus >= 2 && self.lone_gpus * 2 < self.gpus
    }

    fn into_ranks(mut self) -> Vec<Vec<Rank>> {
        let mut groups = vec![Vec::new(); self.sizes.len()];
        ranks(self.gpus).for_each(|rank| groups[self.sets.find_mut(rank.index())].push(rank));
        groups.retain(|group| !group.is_empty());
        groups.sort_unstable();
        groups
    }
}
