//! Running a schedule backwards.

use std::sync::Arc;

use crate::collective::Collective;
use crate::schedule::{Op, Schedule, Transfer};
use crate::topology::Topology;
use crate::topology::routes::Route;

impl Schedule {
    /// Turns a spread on the reverse of `topology` into the reductions of `collective` on `topology`.
    pub(crate) fn mirrored(&self, topology: &Arc<Topology>, collective: &Collective) -> Self {
        let finish = self.finish();
        let mirror = |transfer: &Transfer| Transfer {
            op: Op::Reduce,
            start: finish - self.arrival(transfer),
            ..*transfer
        };
        Self {
            topology: Arc::clone(topology),
            collective: collective.clone(),
            chunks: self.chunks,
            routes: self.routes.iter().map(Route::reversed).collect(),
            transfers: self.transfers.iter().map(mirror).collect(),
            symmetry: self.symmetry.clone(),
        }
    }
}
