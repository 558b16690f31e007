//! Checks a schedule against the link model, with no logic from the synthesizers.
//!
//! A compact schedule is checked as it stands. Once its generators are known to be commuting
//! automorphisms that act freely on the GPUs, whatever holds for one route, link or piece of an
//! orbit holds for all of them. Passes move different slices, so one is replayed, and the links are
//! checked over one period of the steady state, when they are fullest.

mod buckets;
mod buffers;
mod capacity;
mod composition;
mod data;
mod feed;
mod in_switch;
mod paths;
mod values;

use buckets::Buckets;
pub(crate) use buffers::buffer_limit;

use crate::base::{Error, Micros, Result};
use crate::model::{CollectiveKind, GpuOrbits, LinkOrbits, MAX_CHUNKS, Passes, Piece, Schedule, Transfer};

/// Two times this close count as the same, so that rounding is no fault.
fn slack(time: f64) -> f64 {
    1e-6 + time * 1e-9
}

/// Checks that every transfer takes a route that the fabric would take, that no link is
/// overbooked, that no GPU sends what it lacks or sums a share twice, and that every GPU ends
/// with what the collective promises. The error names the first fault.
pub(crate) fn schedule(schedule: &Schedule) -> Result<()> {
    check_shape(schedule)?;
    if let Some(tables) = &schedule.composition {
        return composition::check(schedule, tables);
    }
    check_transfers(schedule)?;
    let gpus = GpuOrbits::new(&schedule.topology, &schedule.symmetry)?;
    let by_route = Buckets::new(schedule.routes.len(), || {
        schedule.unicasts().zip(0u32..).map(|((transfer, _), index)| (transfer.route.index(), index))
    });
    in_switch::check(schedule)?;
    paths::check_joined(schedule, &by_route)?;
    let network = || {
        let links = LinkOrbits::new(&schedule.topology, &schedule.symmetry)?;
        paths::check_route_rule(schedule, &gpus, &by_route)?;
        capacity::check(schedule, &links, &by_route)
    };
    let (network, data) = rayon::join(network, || data::check(schedule, &gpus));
    network.and(data)?;
    schedule.feed.as_ref().map_or(Ok(()), |feed| feed::check(schedule, feed))
}

/// Checks that schedules on parts of `topology`, each valid alone, overbook no link when they run at once.
pub(crate) fn together<'a>(
    topology: &crate::model::Topology,
    parts: impl Iterator<Item = (&'a Schedule, &'a [crate::base::LinkId])>,
) -> Result<()> {
    capacity::check_together(topology, parts)
}

fn check_shape(schedule: &Schedule) -> Result<()> {
    use CollectiveKind::*;
    let (kind, gpus, chunks) = (schedule.collective.kind, schedule.collective.gpus, schedule.chunks);
    let is_compact = !schedule.symmetry.generators.is_empty();
    let Passes { count: passes, period } = schedule.passes;
    let fault = if gpus != schedule.topology.gpus() {
        format!("the collective has {gpus} ranks, but the topology has {} GPUs", schedule.topology.gpus())
    } else if !(1..=MAX_CHUNKS).contains(&chunks) {
        format!("the schedule has {chunks} chunks; it needs from 1 to {MAX_CHUNKS}")
    } else if !(1..=MAX_CHUNKS).contains(&passes) || chunks.saturating_mul(passes) > MAX_CHUNKS {
        format!("{passes} passes of {chunks} chunks are not from 1 to {MAX_CHUNKS} slices")
    } else if passes > 1 && !(period.0 > 0.0 && (period.0 * passes as f64).is_finite()) {
        "the time from one pass to the next is not above zero, or the passes never end".to_owned()
    } else if is_compact && !schedule.in_switch.transfers.is_empty() {
        "a schedule with in-switch transfers can't have a symmetry".to_owned()
    } else if let Some(feed) = &schedule.feed {
        return feed::check_shape(schedule, feed);
    } else if (kind.has_shares() || is_compact) && !chunks.is_multiple_of(gpus) {
        format!("{chunks} chunks do not divide among {gpus} ranks")
    } else if is_compact && !matches!(kind, AllGather | ReduceScatter | AllReduce | AllToAll) {
        format!("{kind} treats some ranks differently, so its schedule can't have a symmetry")
    } else {
        return Ok(());
    };
    Err(Error::check(fault))
}

fn check_transfers(schedule: &Schedule) -> Result<()> {
    let Schedule { routes, transfers, in_switch, chunks, .. } = schedule;
    check_list(schedule, "transfer", transfers, routes.len(), *chunks)?;
    check_list(schedule, "in-switch transfer", &in_switch.transfers, in_switch.routes.len(), *chunks)?;
    check_list(schedule, "feed transfer", schedule.feed_transfers(), routes.len(), schedule.chunks())
}

fn check_list(
    schedule: &Schedule,
    name: &str,
    list: &[Transfer],
    routes: usize,
    chunks: usize,
) -> Result<()> {
    for (index, transfer) in list.iter().enumerate() {
        let Piece { origin, chunk } = transfer.piece;
        let fault = if transfer.route.index() >= routes {
            "names a route that does not exist"
        } else if chunk.index() >= chunks || origin.index() >= schedule.collective.origins() {
            "names a chunk or an origin that does not exist"
        } else if !(-slack(0.0)..f64::INFINITY).contains(&transfer.start.0) {
            "starts before zero or never"
        } else if !(transfer.duration > Micros(0.0) && (transfer.start + transfer.duration).0.is_finite()) {
            "takes no time or never ends"
        } else {
            continue;
        };
        return Err(Error::check(format!("{name} {index} {fault}")));
    }
    Ok(())
}
