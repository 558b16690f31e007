//! A bound for an allreduce that also holds where links go one way.
//!
//! Before some GPU first has a chunk's whole sum, transfers have formed a tree into it. After that, every
//! other GPU still receives one. So at any prices a chunk pays for such a tree and those entries. An LP over
//! the cheapest of these patterns finds the prices.

use super::packing::arborescence;
use super::{Strategy, TOO_LARGE, skip_solver};
use crate::base::Result;
use crate::model::CollectiveKind;
use crate::solver::{Lp, Sense};
use crate::synth::driver::Search;
use crate::synth::network::edge::Edge;
use crate::synth::network::overlay::Overlay;

/// The LP ends this close to the bound, since it can show no more than its own value.
const PRECISION: f64 = 1e-4;

pub(super) struct GossipBound;

impl Strategy for GossipBound {
    fn name(&self) -> &'static str {
        "gossip-bound"
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        let problem = search.problem;
        if problem.collective.kind != CollectiveKind::AllReduce || problem.adds_in_switches() {
            return Some("it is for allreduces that only GPUs add");
        }
        let is_large = problem.collective.gpus > problem.settings.models.max_gpus_for_gossip;
        skip_solver(search).or(is_large.then_some(TOO_LARGE))
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let (problem, network) = (search.problem, search.problem.plain());
        let Some(overlay) = Overlay::with_every_route(network, &problem.settings.peers) else {
            return Ok(());
        };
        let (ports, unit) = (network.capacities.len(), search.bound.time.0);
        let bytes = problem.collective.size.0 as f64 / unit;
        let mut lp = Lp::new(&[vec![(Sense::AtMost, 0.0); ports], vec![(Sense::Equal, 1.0)]].concat())?;
        lp.add_column(1.0, &Vec::from_iter((0..ports).map(|port| (port, -1.0))))?;
        let (mut prices, mut best) = (vec![1.0; ports], 0.0_f64);
        for _ in 0..problem.settings.models.gossip_rounds {
            problem.stop.check()?;
            let mut loads = vec![0.0; ports];
            for usage in cheapest_pattern(&overlay, &prices).into_iter().flat_map(|edge| &edge.uses) {
                loads[usage.port.index()] += bytes * usage.share;
            }
            let paid: f64 = loads.iter().zip(&prices).map(|(load, price)| load * price).sum();
            best = best.max(paid / prices.iter().sum::<f64>());
            let terms = loads.into_iter().chain([1.0]).enumerate().filter(|term| term.1 > 0.0);
            lp.add_column(0.0, &Vec::from_iter(terms))?;
            let optimum = lp.solve()?;
            if optimum.values[0] <= best.max(1.0) * (1.0 + PRECISION) {
                break;
            }
            prices = optimum.duals[..ports].iter().map(|dual| (-dual).max(0.0)).collect();
        }
        let limit =
            "the links must carry a tree into the first GPU with the sum, and a copy to each other GPU";
        search.raise_bound(best * unit * (1.0 - 1e-9), limit);
        Ok(())
    }
}

/// The edges of a tree into one GPU, and an edge into each other GPU.
fn cheapest_pattern<'a>(overlay: &'a Overlay, prices: &[f64]) -> Vec<&'a Edge> {
    let (gpus, edges) = (overlay.gpus(), &overlay.edges);
    let mut arcs = Vec::from_iter(
        edges.iter().map(|edge| (edge.route.to.index(), edge.route.from.index(), edge.price(prices))),
    );
    let mut entries = vec![(f64::INFINITY, 0); gpus];
    for (index, &(to, _, price)) in arcs.iter().enumerate() {
        if price < entries[to].0 {
            entries[to] = (price, index);
        }
    }
    // An added vertex chooses the root, which saves its entry. Its arcs cost so much that it takes only one.
    let dear = 2.0 * gpus as f64 * arcs.iter().map(|arc| arc.2).fold(f64::MIN_POSITIVE, f64::max);
    arcs.extend(entries.iter().enumerate().map(|(gpu, entry)| (gpus, gpu, dear - entry.0)));
    let tree = arborescence::cheapest(gpus + 1, gpus, &arcs).into_iter().filter(|&arc| arc < edges.len());
    tree.flat_map(|arc| [&edges[arc], &edges[entries[arcs[arc].1].1]]).collect()
}
