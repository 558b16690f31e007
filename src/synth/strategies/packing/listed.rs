//! Times equal trees for a schedule that lists every transfer, by list scheduling.

use super::arcs::Arcs;
use super::tree::Tree;
use crate::base::ChunkId;
use crate::model::Piece;
use crate::synth::network::edge::Direction;
use crate::synth::routing::{Branch, Commodity, FlowKind, Routing};

/// Each of `trees`, which have no hubs, carries `copies` chunks. `chunk` numbers them, by copy and tree.
pub(super) fn routing(
    arcs: &Arcs,
    trees: &[Tree],
    (copies, size): (usize, f64),
    chunk: impl Fn(usize, usize) -> ChunkId,
) -> Routing {
    let (chunks, flows) = (copies * trees.len() * arcs.network.action.order(), arcs.flows());
    let phases = |tree: &Tree| Vec::from_iter(flows.iter().map(|&flow| branches(arcs, tree, flow)));
    let phases = Vec::from_iter(trees.iter().map(phases));
    let mut routing =
        Routing { overlay: arcs.overlay.clone(), chunks, commodities: Vec::new(), trees: Vec::new() };
    for (copy, place) in (0..copies).flat_map(|copy| (0..trees.len()).map(move |place| (copy, place))) {
        let (piece, root) = (Piece { chunk: chunk(copy, place), ..Piece::default() }, trees[place].root);
        for (&(_, direction), branches) in flows.iter().zip(&phases[place]) {
            let kind = match direction {
                Direction::Backward => FlowKind::Reduce,
                Direction::Forward if flows.len() > 1 => FlowKind::BroadcastSum,
                Direction::Forward => FlowKind::Broadcast,
            };
            routing.commodities.push(Commodity { piece, root, kind, bytes: size / chunks as f64 });
            routing.trees.push(branches.clone());
        }
    }
    routing
}

fn branches(arcs: &Arcs, tree: &Tree, (layer, direction): (usize, Direction)) -> Vec<Branch> {
    let (mut places, mut branches) = (vec![None; arcs.vertices()], Vec::new());
    for id in tree.top_down(arcs).into_iter().filter(|&id| arcs.layer(arcs.arc(id).head) == layer) {
        let (arc, Some((edge, sender))) = (arcs.arc(id), arcs.sent(id, direction)) else { continue };
        places[arc.head.index()] = Some(branches.len() as u32);
        branches.push(Branch { parent: places[arc.tail.index()], sender, edge });
    }
    branches
}
