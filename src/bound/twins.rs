//! The bound from prices, for an alltoall on a network with twins. They pay alike, so one search serves them all.

use rayon::prelude::*;

use super::LowerBound;
use super::concurrent::describe;
use crate::base::{LinkId, Stop};
use crate::model::{Distances, Topology, Twins};

/// Prices are tried with those under the first part of the highest dropped, and the rest held to the second.
/// Low prices are mostly noise, and the best ones are often a cut, with one price on all its links.
const ROUNDINGS: [[f64; 2]; 3] = [[0.02, 1.0], [0.02, 0.02], [0.2, 0.2]];

/// `prices` are by link and for a byte, and only those of each zone's first node count. None may be negative.
pub(crate) fn by_twin_prices(
    topology: &Topology,
    twins: &Twins,
    pair_bytes: f64,
    prices: &[f64],
    stop: &Stop,
) -> LowerBound {
    let prices: Vec<f64> = twins.first_links(topology).iter().map(|link| prices[link.index()]).collect();
    let highest = prices.iter().copied().fold(0.0, f64::max);
    let sources: Vec<_> =
        twins.zones.iter().flat_map(|zone| zone.first_gpus().map(|gpu| (gpu, zone.nodes.len()))).collect();
    let mut bound = LowerBound::none();
    for [floor, ceiling] in ROUNDINGS.map(|parts| parts.map(|part| part * highest)) {
        let rounded = |&price: &f64| if price < floor { 0.0 } else { price.min(ceiling) };
        let prices: Vec<f64> = prices.iter().map(rounded).collect();
        // What only some of the sources pay is a bound too.
        let paid = sources.par_iter().map(|&(source, count)| {
            let search = || Distances::from(topology, source.into(), |link| prices[link.index()]).lengths;
            if stop.is_due() { 0.0 } else { search()[..topology.gpus()].iter().sum::<f64>() * count as f64 }
        });
        let paid = pair_bytes * paid.collect::<Vec<_>>().iter().sum::<f64>();
        let earns = |link: LinkId| prices[link.index()] * topology.link(link).bandwidth.0;
        let earned: f64 = (0..prices.len()).map(LinkId::new).map(earns).sum();
        if earned > 0.0 {
            describe(&mut bound, topology, paid / earned, earns);
        }
    }
    bound
}
