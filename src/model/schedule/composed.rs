//! A schedule that is a [`Composition`], and the lists of transfers that it stands for.

use std::borrow::Cow;
use std::sync::Arc;

use super::Schedule;
use crate::base::{Micros, Rank};
use crate::model::{Collective, Composition, Pace, Topology};

impl Schedule {
    pub(crate) fn composed(
        topology: &Arc<Topology>,
        collective: &Collective,
        chunks_per_pair: usize,
        tables: Composition,
    ) -> Self {
        let empty = Self::empty(topology, collective, chunks_per_pair * collective.gpus);
        Self { composition: Some(Arc::new(tables)), ..empty }
    }

    pub(super) fn chunks_per_pair(&self) -> usize {
        self.chunks / self.collective.gpus
    }

    /// What one GPU has for another in an alltoall.
    pub(crate) fn pair_bytes(&self) -> f64 {
        self.collective.bytes_between(Rank(0), Rank(0))
    }

    /// Every transfer of `tables`, if each pair's data is cut into `chunks` that keep those `paces`.
    pub(super) fn spelled_out(&self, tables: &Composition, chunks: usize, paces: &[Pace]) -> Self {
        let (routes, transfers) = tables.expand(&self.topology, chunks, paces);
        let empty = Self::empty(&self.topology, &self.collective, chunks * self.collective.gpus);
        Self { routes, transfers, ..empty }
    }

    /// Every transfer of a pass, for pictures. The chunks of a composed pair merge into one long transfer on
    /// each hop, which loads the links just as they do, but would not pass the checker.
    pub(crate) fn drawn(&self) -> Cow<'_, Self> {
        let Some(tables) = &self.composition else { return self.expanded() };
        let merged =
            |pace: &Pace| Pace { chunk: Micros(pace.chunk.0 * self.chunks_per_pair() as f64), ..*pace };
        Cow::Owned(self.spelled_out(tables, 1, &Vec::from_iter(tables.paces.iter().map(merged))))
    }

    /// How many transfers [`Self::drawn`] lists.
    pub(crate) fn drawn_count(&self) -> u64 {
        match &self.composition {
            Some(tables) => tables.transfer_count(&self.topology, 1),
            None => (self.transfers.len() * self.symmetry.order()) as u64,
        }
    }
}
