//! Which of a node's GPUs are best joined, for a job that takes only some.

use std::cmp::Reverse;

use super::stock::{Class, Machine, Medium, Stock};

/// All subsets of a node are scored.
const MAX_GPUS: usize = 16;

/// Device numbers of `count` GPUs that every node has, best first and one set for each score.
pub(crate) fn promising(stock: &Stock, count: usize) -> Vec<Vec<usize>> {
    let gpus = &stock.kinds[0].machine.gpus;
    if gpus.len() > MAX_GPUS
        || gpus.iter().any(|gpu| gpu.host > 0)
        || stock.kinds.iter().any(|kind| kind.machine.gpus != *gpus)
    {
        return Vec::new();
    }
    let sets = (0..1u32 << gpus.len()).filter(|set| set.count_ones() as usize == count);
    let scored = sets.map(|set| {
        let places = Vec::from_iter((0..gpus.len()).filter(|gpu| set >> gpu & 1 == 1));
        (Reverse(stock.kinds.iter().map(|kind| score(&kind.machine, &places)).min()), places)
    });
    let mut scored = Vec::from_iter(scored);
    scored.sort();
    scored.dedup_by_key(|set| set.0);
    scored.into_iter().map(|(_, places)| places.into_iter().map(|gpu| gpus[gpu].number).collect()).collect()
}

/// In MB/s: the NICs beside the GPUs, the NVLinks of the worst joined one, and the paths between all pairs.
fn score(machine: &Machine, gpus: &[usize]) -> [u64; 3] {
    let nvlinks = |&gpu: &usize| {
        let own = machine.links_from(gpu, Medium::NvLink).map(|(_, link)| link);
        own.filter(|link| link.to >= machine.gpus.len() || gpus.contains(&link.to))
            .map(|link| link.rating.0)
            .sum::<f64>()
    };
    let nics = machine.paths.from_nics.iter().map(|paths| {
        let near = gpus.iter().flat_map(|&gpu| &paths[gpu]).filter(|path| path.class <= Class::P2c);
        near.map(|path| path.rating.0).fold(0.0, f64::max)
    });
    let pairs =
        gpus.iter().flat_map(|&from| gpus.iter().filter(move |&&to| to != from).map(move |&to| (from, to)));
    let paths = pairs.flat_map(|(from, to)| &machine.paths.between_gpus[from][to]);
    let between: f64 = paths.map(|path| path.rating.0 / path.links.len() as f64).sum();
    [nics.sum(), gpus.iter().map(nvlinks).fold(f64::MAX, f64::min), between].map(|rate: f64| rate as u64)
}
