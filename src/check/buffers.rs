//! The chunks that a GPU holds only to pass them on.

use super::capacity::{Span, first_overload};
use crate::base::error::{Error, Result};
use crate::model::collective::Party;
use crate::model::schedule::Schedule;
use crate::model::schedule::orbits::GpuOrbits;

/// Checks that no GPU of a valid schedule ever holds more than `limit` chunks that it neither starts nor
/// ends with. A chunk takes its slot from the start of the transfer that brings it until the arrival of
/// the last transfer that sends it on.
pub(crate) fn buffer_limit(schedule: &Schedule, limit: usize) -> Result<()> {
    let gpus = GpuOrbits::new(&schedule.topology, &schedule.symmetry)?;
    let mut uses = Vec::new();
    for transfer in &schedule.transfers {
        let contract = schedule.collective.contract(transfer.piece, schedule.chunks);
        let route = schedule.route(transfer);
        for (gpu, is_send) in [(route.to, false), (route.from, true)] {
            let parties = [contract.sources, contract.targets];
            if !parties.contains(&Party::All) && !parties.contains(&Party::One(gpu)) {
                let span = Span { start: transfer.departure(), end: schedule.arrival(transfer).0, load: 1.0 };
                uses.push(((transfer.piece, gpu), is_send, span));
            }
        }
    }
    uses.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.2.start.total_cmp(&b.2.start)));
    // Each GPU of an orbit holds one image of every stay on any of them.
    let mut stays = vec![Vec::new(); gpus.count()];
    for stay in uses.chunk_by(|a, (place, is_send, _)| a.0 == *place && *is_send) {
        let ((_, gpu), _, first) = stay[0];
        let end = stay.iter().map(|(.., span)| span.end).fold(0.0, f64::max);
        stays[gpus.orbit(gpu)].push(Span { end, ..first });
    }
    stays.iter_mut().enumerate().try_for_each(|(orbit, stays)| {
        let Some((time, held)) = first_overload(stays, limit as f64) else { return Ok(()) };
        let gpu = gpus.representative(orbit);
        Err(Error::check(format!("{gpu} holds {held} chunks for others at {time}; the limit is {limit}")))
    })
}

#[test]
fn a_slot_is_held_until_its_chunk_has_arrived_further_on() {
    use crate::{Bytes, Collective, CollectiveKind::AllToAll, Micros, SynthOptions, Topology, synthesize};
    let topology = Topology::load("ring-4", None).unwrap();
    let collective = Collective::new(AllToAll, 4, Bytes(4 << 20)).unwrap();
    let options = SynthOptions { chunks: Some(2), gap: Some(9.0), ..SynthOptions::default() };
    let mut compact = synthesize(&topology, &collective, &options).unwrap().schedule;
    let least = |schedule: &Schedule| (0..9).find(|&limit| buffer_limit(schedule, limit).is_ok());
    // Each GPU relays two chunks. A hop takes 1 us and 0.5 us of latency, so a stay lasts 3.5 us.
    for (stagger, slots) in [(3.4, 2), (3.5, 1)] {
        for transfer in &mut compact.transfers {
            let is_relayed = compact.routes[transfer.route.index()].from != transfer.piece.origin;
            let start = f64::from(transfer.piece.chunk.0 % 2) * stagger + 2.0 * f64::from(is_relayed);
            (transfer.start, transfer.duration) = (Micros(start), Micros(1.0));
        }
        assert!(compact.symmetry.order() == 4 && least(&compact) == Some(slots));
        assert_eq!(least(&compact.expanded()), Some(slots));
    }
}
