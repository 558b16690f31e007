//! The baselines as a runtime would run them.

use super::ring::nccl_ring;
use crate::base::ids::Rank;
use crate::base::units::{Bandwidth, Bytes, Micros};
use crate::model::collective::{Collective, CollectiveKind, Pattern};
use crate::model::schedule::Schedule;
use crate::model::topology::Topology;
use crate::synth::strategies::classic::{Baseline, Baselines};
use crate::targets::msccl::{ExportOptions, LowerOptions, Program, Protocol, Runtime};

/// NCCL finds a ring for about each NVLink's worth of bandwidth, and then runs each on two channels.
const RING_SPEED: Bandwidth = Bandwidth::from_gb_per_s(25.0);
const MOST_CHANNELS: usize = 32;

impl Baselines {
    /// NCCL's own program for the ring, and for the others their lowering, if it fits the runtime.
    pub fn program(&self, baseline: Baseline, schedule: &Schedule, runtime: Runtime) -> Option<Program> {
        if baseline == Baseline::Ring {
            return self.ring_program(&schedule.collective, None);
        }
        let options = ExportOptions { runtime, ..ExportOptions::default() };
        Program::lower_unchecked(
            schedule,
            &LowerOptions::new(&schedule.topology, &schedule.collective, &options).ok()?,
        )
        .ok()
    }

    /// `channels` is as `NCCL_MAX_NCHANNELS` would set it.
    pub fn ring_program(&self, collective: &Collective, channels: Option<usize>) -> Option<Program> {
        let rings = &self.rings.orders;
        let each =
            (2 * (self.rings.speed.0 / RING_SPEED.0).ceil() as usize).min(MOST_CHANNELS / rings.len()).max(1);
        let count = (each * rings.len()).min(channels.unwrap_or(usize::MAX));
        nccl_ring(&rings.iter().map(Vec::as_slice).cycle().take(count).collect::<Vec<&[Rank]>>(), collective)
    }

    /// What NCCL chooses among for a collective of about this size.
    pub fn nccl_programs(&self, collective: &Collective) -> Vec<(Baseline, Program)> {
        let other = match collective.kind {
            CollectiveKind::AllReduce => Some(Baseline::DoubleTree),
            kind => (kind.pattern() == Pattern::Deliver).then_some(Baseline::Direct),
        };
        let lowered = other.and_then(|baseline| {
            let runtime = if baseline == Baseline::Direct && collective.kind.is_rooted() {
                Runtime::Rccl
            } else {
                Runtime::Msccl
            };
            let schedule = self.with_fewest_chunks(baseline, collective)?;
            // NCCL's own kernels need no thread block of their own for each peer.
            let options = ExportOptions { runtime, ..ExportOptions::default() };
            let header = LowerOptions {
                blocks: usize::MAX,
                spread: 2.0,
                ..LowerOptions::new(&schedule.topology, collective, &options).ok()?
            };
            Some((baseline, Program::lower_unchecked(&schedule, &header).ok()?))
        });
        self.ring_program(collective, None)
            .map(|ring| (Baseline::Ring, ring))
            .into_iter()
            .chain(lowered)
            .collect()
    }
}

impl Program {
    /// The predicted time under the best protocol, as NCCL would pick one.
    pub(crate) fn predict_best(&self, topology: &Topology, size: Bytes) -> Option<Micros> {
        let has_ll128 = topology.runtime.as_ref().is_some_and(|figures| figures.ll128);
        let protocols =
            [Protocol::Simple, Protocol::LL].into_iter().chain(has_ll128.then_some(Protocol::LL128));
        protocols
            .filter_map(|protocol| self.predict_as(protocol, topology, size).ok())
            .min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
