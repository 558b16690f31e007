//! From an LP's flows to a path for each whole chunk.

use std::collections::BTreeMap;

use crate::base::{Rank, ShortestPaths, Ties};
use crate::synth::network::edge::{Direction, EdgeId};
use crate::synth::network::overlay::Overlay;
use crate::synth::routing::{Branch, Commodity, Tree};

/// By root, the bytes on each arc over all epochs. An arc is its tail, its head and its edge.
pub(super) type Flows = BTreeMap<Rank, BTreeMap<(Rank, Rank, EdgeId), f64>>;

/// Each chunk in turn takes the path with the most flow left, and uses that much up.
pub(super) fn whole_chunks(overlay: &Overlay, commodities: &[Commodity], mut flows: Flows) -> Vec<Tree> {
    let mut route = |commodity: &Commodity| {
        let flows = flows.entry(commodity.root).or_default();
        let arcs = widest(overlay, commodity, flows);
        arcs.iter().for_each(|arc| *flows.entry(*arc).or_default() -= commodity.bytes);
        let branches = arcs.into_iter().zip(0u32..).map(|((tail, head, edge), index)| Branch {
            parent: index.checked_sub(1),
            sender: if commodity.direction() == Direction::Forward { tail } else { head },
            edge,
        });
        branches.collect()
    };
    commodities.iter().map(&mut route).collect()
}

/// The fewest hops among the paths that fall least short of a chunk. Arcs without flow are a last resort.
fn widest(
    overlay: &Overlay,
    commodity: &Commodity,
    flows: &BTreeMap<(Rank, Rank, EdgeId), f64>,
) -> Vec<(Rank, Rank, EdgeId)> {
    // A length is the worst shortfall in thousandths, or more for no flow at all, plus a little for each hop.
    let hop = 0.5 / overlay.gpus() as f64;
    let search = ShortestPaths::search(
        overlay.gpus(),
        [(commodity.root.index(), 0.0)],
        Ties::LowestVertex,
        |gpu, here, paths| {
            let gpu = Rank::new(gpu);
            for arc in overlay.arcs(gpu, commodity.direction()).iter().map(|arc| (gpu, arc.peer, arc.edge)) {
                let short =
                    flows.get(&arc).map_or(1e7, |left| (1000.0 * (1.0 - left / commodity.bytes)).floor());
                paths.relax(arc.1.index(), here.floor().max(short) + here.fract() + hop, arc);
            }
        },
    );
    let into = |gpu: Rank| search.via[gpu.index()];
    let mut arcs: Vec<_> =
        std::iter::successors(commodity.terminal().and_then(into), |arc| into(arc.0)).collect();
    arcs.reverse();
    arcs
}
