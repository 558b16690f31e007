//! What if switches could copy? MSCCL XML can't ask for that, so this yields figures and no schedule.
//!
//! Each switch becomes a relay that may store a chunk and send it on any of its links.

use std::sync::Arc;

use super::Options;
use super::network::overlay::{Overlay, PeerLimit};
use super::routing::{self, Branch, Tree};
use super::timing::retime::best_timing;
use crate::base::{Error, Result};
use crate::model::{Action, Collective, Pattern, Quotient, Schedule, Symmetry, Topology};

const MAX_HOPS: usize = 1 << 21;
/// Storing a chunk in a switch costs about this much, which a real one would save.
const TIE: f64 = 0.01;
const DEFAULT_HOPS: usize = 60_000;

#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct Multicast {
    pub finish_us: f64,
    /// What leaves the GPUs.
    pub bytes_sent: f64,
}

/// Refuses what has no what-if, so that a caller can ask before any long work.
pub(crate) fn check(topology: &Topology, collective: &Collective) -> Result<()> {
    if collective.kind.pattern() != Pattern::Broadcast {
        return Err(Error::input(format!(
            "copying switches are modelled for allgather and broadcast, not {}",
            collective.kind
        )));
    }
    if topology.gpus() * topology.devices() > MAX_HOPS {
        return Err(Error::unmet(format!(
            "copying switches are modelled up to {MAX_HOPS} GPUs times devices"
        )));
    }
    Ok(())
}

/// A switch need not copy, so where copying would be slower the figures are those of `unicast`.
pub(crate) fn what_if(unicast: &Schedule, options: &Options) -> Result<Multicast> {
    let (topology, collective) = (&unicast.topology, &unicast.collective);
    let bytes_sent = unicast.transfer_count() as f64 * collective.size.0 as f64 / unicast.chunks as f64;
    let mut best = Multicast { finish_us: unicast.finish().0, bytes_sent };
    if topology.switches().is_empty() || topology.gpus() == 1 {
        return Ok(best);
    }
    let (peers, params, stop) = (&options.settings.peers, options.settings.router.usual, &options.stop);
    let relays =
        Topology::from_links(String::new(), topology.devices(), Vec::new(), topology.links().to_vec());
    let network = Quotient::trivial(&Arc::new(relays));
    let overlay = Overlay::with_every_route(&network, peers)
        .map_or_else(|| Overlay::new(&network, &network, PeerLimit::All, peers, stop), Ok)?;
    let action = Action::new(&Symmetry::default(), topology.gpus());
    let mut to_beat = best.finish_us * (1.0 + TIE);
    let counts = (0..=8).map(|power| topology.gpus() << power);
    for chunks in
        counts.filter(|&chunks| chunks == topology.gpus() || chunks * topology.devices() <= DEFAULT_HOPS)
    {
        let commodities = routing::commodities(collective, &action, chunks, &[]);
        let ports = network.capacities.len();
        let trees = routing::pack(&overlay, &commodities, ports, (params, 0), best.finish_us, stop)?;
        let is_gpu = |branch: &Branch| overlay.edge(branch.edge).route.to.index() < topology.gpus();
        let trees: Vec<Tree> = trees.iter().map(|tree| pruned(tree, is_gpu)).collect();
        let finish_us = best_timing(
            &routing::task_graph(&commodities, &trees, None),
            &overlay.edges,
            ports,
            None,
            options,
        )?
        .finish;
        let sends = trees.iter().flatten().filter(|branch| branch.sender.index() < topology.gpus()).count();
        if finish_us < to_beat {
            to_beat = finish_us;
            best =
                Multicast { finish_us, bytes_sent: sends as f64 * collective.size.0 as f64 / chunks as f64 };
        }
    }
    Ok(best)
}

/// Without the branches that lead to nothing wanted.
fn pruned(tree: &[Branch], is_wanted: impl Fn(&Branch) -> bool) -> Tree {
    let mut is_kept: Vec<bool> = tree.iter().map(is_wanted).collect();
    for (index, branch) in tree.iter().enumerate().rev() {
        if let Some(parent) = branch.parent {
            is_kept[parent as usize] |= is_kept[index];
        }
    }
    let (mut kept, mut places) = (Tree::new(), Vec::new());
    for (branch, is_kept) in tree.iter().zip(is_kept) {
        places.push(kept.len() as u32);
        kept.extend(
            is_kept
                .then(|| Branch { parent: branch.parent.map(|parent| places[parent as usize]), ..*branch }),
        );
    }
    kept
}
