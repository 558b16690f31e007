//! An alltoall as tables, which never list the pairs of GPUs. `docs/large-alltoall.md` describes them.
//!
//! All that one GPU has for another takes one journey: an exit leg, a middle and an entry leg, end to end.
//! Each GPU on the way starts another transfer. The chunks follow each other down the journey without a pause.

mod expand;
mod loads;

use std::ops::Range;

use super::topology::Topology;
use crate::base::{LinkId, Micros, Rank, id};

/// The most transfers of one journey.
pub(crate) const MAX_JOURNEY: usize = 16;

id!(
    /// A list of GPUs that do alike.
    pub(crate) TeamId
);
id!(
    /// An entry in a composition's table of legs.
    pub(crate) LegId
);
id!(
    /// An entry in a composition's table of middles.
    pub(crate) MiddleId
);

/// A path for each GPU of a team: all start at their GPUs, or all end there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Leg {
    pub team: TeamId,
    /// They pass GPUs at the same steps, and have the same latency at each.
    pub paths: Vec<Vec<LinkId>>,
}

/// The journeys of some of the pairs between two teams.
///
/// With `m` GPUs in the larger team, the `a`th origin and the `b`th destination are in slot `(b - a) mod m`.
/// So a slot loads the GPUs of two equal teams evenly.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Share {
    pub exit: LegId,
    /// `None` if the exit leg goes all the way.
    pub onward: Option<(MiddleId, LegId)>,
    pub to: TeamId,
    pub slots: Range<u32>,
}

/// Chunk `k` of a pair starts transfer `j` of its journey at `k * chunk + j * step`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pace {
    /// The duration of each transfer.
    pub chunk: Micros,
    pub step: Micros,
}

/// The methods take it that the checker has passed the tables, or that the search has made them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Composition {
    pub teams: Vec<Vec<Rank>>,
    pub legs: Vec<Leg>,
    /// Each runs from a switch to a switch, and is empty where those are the same.
    pub middles: Vec<Vec<LinkId>>,
    pub shares: Vec<Share>,
    /// For journeys of one transfer, of two, and so on.
    pub paces: Vec<Pace>,
}

impl Composition {
    fn leg(&self, id: LegId) -> &Leg {
        &self.legs[id.index()]
    }

    fn origins(&self, share: &Share) -> &[Rank] {
        &self.teams[self.leg(share.exit).team.index()]
    }

    fn destinations(&self, share: &Share) -> &[Rank] {
        &self.teams[share.to.index()]
    }

    /// The places in their team of the destinations that `share` pairs with its `origin`th origin.
    fn partners(&self, share: &Share, origin: usize) -> [Range<usize>; 2] {
        let destinations = self.destinations(share).len();
        let modulus = destinations.max(self.origins(share).len());
        let (first, end) = (origin + share.slots.start as usize, origin + share.slots.end as usize);
        let wrapped = first.saturating_sub(modulus)..end.saturating_sub(modulus);
        [first..end, wrapped].map(|run| run.start.min(destinations)..run.end.min(destinations))
    }

    fn pairs(&self, share: &Share) -> usize {
        share.slots.len() * self.origins(share).len().min(self.destinations(share).len())
    }

    fn journey(&self, share: &Share, origin: usize, destination: usize) -> impl Iterator<Item = LinkId> {
        let onward = share.onward.into_iter().flat_map(move |(middle, entry)| {
            self.middles[middle.index()].iter().chain(&self.leg(entry).paths[destination])
        });
        self.leg(share.exit).paths[origin].iter().chain(onward).copied()
    }

    /// The journeys of a share all have this outline.
    pub fn outline(&self, topology: &Topology, share: &Share) -> Outline {
        let (mut outline, mut latency) = (Outline::default(), Micros(0.0));
        for link in self.journey(share, 0, 0).map(|link| topology.link(link)) {
            latency = latency + link.latency;
            if topology.rank(link.to).is_some() {
                let earlier = Micros(outline.earlier.0.max(outline.last.0));
                outline = Outline { transfers: outline.transfers + 1, earlier, last: latency };
                latency = Micros(0.0);
            }
        }
        outline
    }

    /// The last arrival, with `chunks` for each pair.
    pub fn finish(&self, topology: &Topology, chunks: usize) -> Micros {
        let arrivals = self.shares.iter().map(|share| {
            let Outline { transfers, last, .. } = self.outline(topology, share);
            let Pace { chunk, step } = self.paces[transfers - 1];
            chunks as f64 * chunk.0 + (transfers - 1) as f64 * step.0 + last.0
        });
        Micros(arrivals.fold(0.0, f64::max))
    }

    /// With `chunks` for each pair.
    pub fn transfer_count(&self, topology: &Topology, chunks: usize) -> u64 {
        let each = |share| self.pairs(share) as u64 * self.outline(topology, share).transfers as u64;
        self.shares.iter().map(each).sum::<u64>().saturating_mul(chunks as u64)
    }
}

/// What the timing of a journey depends on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outline {
    pub transfers: usize,
    /// The highest latency of a transfer before the last.
    pub earlier: Micros,
    /// The latency of the last.
    pub last: Micros,
}
