//! A collective as commodities: each a piece, a root and a kind.

use crate::base::{ChunkId, Rank, ranks};
use crate::model::{Action, Collective, CollectiveKind, Party, Piece};
use crate::synth::network::edge::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlowKind {
    /// From the root to every GPU.
    Broadcast,
    /// From every GPU into the root.
    Reduce,
    /// A spread of what the commodity before it combines.
    BroadcastSum,
    /// From the root to this GPU.
    Unicast(Rank),
    /// From this GPU to the root.
    Fetch(Rank),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Commodity {
    pub piece: Piece,
    pub root: Rank,
    pub kind: FlowKind,
    pub bytes: f64,
}

impl Commodity {
    /// The way in which its tree grows from the root.
    pub fn direction(&self) -> Direction {
        if matches!(self.kind, FlowKind::Reduce | FlowKind::Fetch(_)) {
            Direction::Backward
        } else {
            Direction::Forward
        }
    }

    /// The far end of its path, unless it takes a tree.
    pub fn terminal(&self) -> Option<Rank> {
        match self.kind {
            FlowKind::Unicast(gpu) | FlowKind::Fetch(gpu) => Some(gpu),
            _ => None,
        }
    }

    /// The same commodity among GPUs numbered from `first`.
    pub fn renumbered(self, first: Rank) -> Self {
        let moved = |gpu: Rank| Rank(first.0 + gpu.0);
        let kind = match self.kind {
            FlowKind::Unicast(gpu) => FlowKind::Unicast(moved(gpu)),
            FlowKind::Fetch(gpu) => FlowKind::Fetch(moved(gpu)),
            kind => kind,
        };
        Self { root: moved(self.root), kind, ..self }
    }
}

/// One piece of each orbit. An allreduce with fewer chunks than GPUs sums them at the first `centres`.
pub(crate) fn commodities(
    collective: &Collective,
    action: &Action,
    chunks: usize,
    centres: &[Rank],
) -> Vec<Commodity> {
    use CollectiveKind::*;
    let (gpus, share) = (collective.gpus, chunks / collective.gpus);
    let piece =
        |origin, owner: Rank, index| Piece { origin, chunk: ChunkId::new(owner.index() * share + index) };
    // Chunks of one share lie far apart, so that each is routed with the others' loads in view.
    let pieces: Vec<Piece> = match collective.kind {
        AllToAll | AllToAllV => (action.representatives())
            .flat_map(|origin| (0..share).flat_map(move |k| ranks(gpus).map(move |to| piece(origin, to, k))))
            .collect(),
        _ if chunks.is_multiple_of(gpus) => (0..share)
            .flat_map(|k| action.representatives().map(move |owner| piece(Rank(0), owner, k)))
            .collect(),
        _ => collective.pieces(chunks).collect(),
    };
    let mut commodities = Vec::with_capacity(pieces.len());
    for piece in pieces {
        let contract = collective.contract(piece, chunks);
        let mut add = |root, kind| commodities.push(Commodity { piece, root, kind, bytes: contract.bytes });
        match (contract.sources, contract.targets) {
            (Party::One(from), Party::One(to)) if from == to || contract.bytes == 0.0 => {}
            (Party::One(from), Party::One(to)) if collective.kind == Gather => add(to, FlowKind::Fetch(from)),
            (Party::One(from), Party::One(to)) => add(from, FlowKind::Unicast(to)),
            (Party::One(root), Party::All) => add(root, FlowKind::Broadcast),
            (Party::All, Party::One(root)) => add(root, FlowKind::Reduce),
            (Party::All, Party::All) => {
                let centre = centres.get(piece.chunk.index()).filter(|_| chunks < gpus);
                let root = centre.copied().unwrap_or_else(|| collective.owner(piece.chunk, chunks));
                add(root, FlowKind::Reduce);
                add(root, FlowKind::BroadcastSum);
            }
        }
    }
    commodities
}
