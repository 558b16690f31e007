//! The chunks that a GPU holds only to pass them on.

use super::capacity::{Span, first_overload};
use crate::base::{Error, Result};
use crate::model::{GpuOrbits, Party, Pattern, Schedule};

/// Checks that no GPU of a valid schedule ever holds more than `limit` chunks that it neither starts nor
/// ends with. A chunk takes its slot from the start of the transfer that brings it until the arrival of
/// the last transfer that sends it on.
pub(crate) fn buffer_limit(schedule: &Schedule, limit: usize) -> Result<()> {
    if schedule.collective.kind.pattern() != Pattern::Unicast {
        return Ok(());
    }
    let schedule = &*schedule.plain()?;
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
    let least_limits = |stagger: f64| {
        // Round a ring of three, GPU 1 relays two chunks from GPU 0 to GPU 2. A stay lasts 2 + 1 + 0.5 us.
        let hops = [(2, 0, 20.0), (3, 0, 22.0), (4, 0, 0.0), (4, 1, 2.0), (5, 0, stagger), (5, 1, 9.0)];
        let hops = hops.map(|(chunk, from, start): (u8, u8, f64)| {
            serde_json::json!({"origin": 0, "chunk": chunk, "op": "copy", "start_us": start, "duration_us": 1.0,
                "path": [format!("gpu{from}"), format!("gpu{}", from + 1)]})
        });
        let links = [0, 1, 2].map(|from| {
            serde_json::json!({"from": format!("gpu{from}"), "to": format!("gpu{}", (from + 1) % 3),
                "bandwidth": "10 GB/s", "latency": "0.5 us"})
        });
        let text = serde_json::json!({"collective": "alltoall", "size_bytes": 600, "chunks": 6,
            "topology": {"gpus": 3, "links": links}, "representative_transfers": hops,
            "symmetry": [{"order": 3, "image": ["gpu1", "gpu2", "gpu0"]}]});
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text.to_string()).unwrap();
        let compact = Schedule::read(&file).unwrap();
        [&compact, &*compact.expanded()].map(|form| (0..9).find(|&limit| buffer_limit(form, limit).is_ok()))
    };
    assert_eq!([3.4, 3.5].map(least_limits), [[Some(2); 2], [Some(1); 2]]);
}
