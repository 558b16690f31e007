//! The baselines as a runtime would run them.

use super::ring::nccl_ring;
use crate::base::{Bandwidth, Bytes, Micros, Rank, Result, Stop};
use crate::model::{Collective, CollectiveKind, Pattern, Schedule, Topology};
use crate::synth::{Baseline, Baselines, Options};
use crate::targets::msccl::{ExportOptions, LowerOptions, Program, Protocol, Runtime};

/// NCCL finds a ring for about each NVLink's worth of bandwidth, and then runs each on two channels.
const RING_SPEED: Bandwidth = Bandwidth::from_gb_per_s(25.0);
const MAX_CHANNELS: usize = 32;

/// `channels` is as `NCCL_MAX_NCHANNELS` would set it. `None` for what NCCL sends directly.
pub(crate) fn ring(
    baselines: &Baselines,
    collective: &Collective,
    channels: Option<usize>,
) -> Option<Program> {
    let (rings, speed) = (&baselines.rings.orders, baselines.rings.speed);
    let each = (2 * (speed.0 / RING_SPEED.0).ceil() as usize).min(MAX_CHANNELS / rings.len()).max(1);
    let count = (each * rings.len()).min(channels.unwrap_or(usize::MAX));
    nccl_ring(&rings.iter().map(Vec::as_slice).cycle().take(count).collect::<Vec<&[Rank]>>(), collective)
}

/// What NCCL chooses among for a collective of about this size, each with its program or why there is none.
pub(crate) fn programs(
    baselines: &Baselines,
    collective: &Collective,
    options: &Options,
) -> Vec<(Baseline, Result<Program>)> {
    let other = match collective.kind {
        CollectiveKind::AllReduce => Some(Baseline::DoubleTree),
        kind => (kind.pattern() == Pattern::Unicast).then_some(Baseline::Direct),
    };
    let lower = |baseline| {
        let schedule = baselines.with_fewest_chunks(baseline, collective, options)?;
        let runtime = if collective.kind.is_rooted() { Runtime::Rccl } else { Runtime::Msccl };
        // NCCL's own kernels need no thread block of their own for each peer.
        let unlimited =
            LowerOptions { blocks: usize::MAX, spread: 2.0, ..lower_options(&schedule, runtime)? };
        Program::lower_unchecked(&schedule, &unlimited)
    };
    let ring = ring(baselines, collective, None).map(|ring| (Baseline::Ring, Ok(ring)));
    ring.into_iter().chain(other.map(|baseline| (baseline, lower(baseline)))).collect()
}

fn lower_options(schedule: &Schedule, runtime: Runtime) -> Result<LowerOptions> {
    LowerOptions::new(
        &schedule.topology,
        &schedule.collective,
        &ExportOptions { runtime, ..ExportOptions::default() },
    )
}

/// The predicted time under the best protocol, as NCCL would pick one.
pub(crate) fn predict(program: &Program, topology: &Topology, size: Bytes, stop: &Stop) -> Result<Micros> {
    let has_ll128 = topology.runtime.as_ref().is_some_and(|costs| costs.ll128);
    let mut protocols =
        [Protocol::Simple, Protocol::LL].into_iter().chain(has_ll128.then_some(Protocol::LL128));
    protocols.try_fold(Micros(f64::INFINITY), |best, protocol| {
        Ok(Micros(best.0.min(program.predict_as(protocol, topology, size, stop)?.0)))
    })
}
