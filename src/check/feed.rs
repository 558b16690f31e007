//! Shared trees: each chunk is at its lane's root before that pass sets off, or leaves it after.
//!
//! The replay has shown what each lane does. A feed only copies, and only outside that time, so the two
//! can't disturb each other.

use super::buckets::Buckets;
use super::slack;
use crate::base::{Error, Rank, Result};
use crate::model::{CollectiveKind, Feed, Op, Schedule, Transfer};

pub(super) fn check_shape(schedule: &Schedule, feed: &Feed) -> Result<()> {
    let (kind, gpus, lanes) = (schedule.collective.kind, schedule.collective.gpus, schedule.chunks);
    let mut listed = schedule.transfers.iter().chain(&schedule.in_switch.transfers);
    let fault = if !matches!(kind, CollectiveKind::AllGather | CollectiveKind::ReduceScatter) {
        format!("{kind} can't have lanes; only allgather and reducescatter do")
    } else if !schedule.symmetry.generators.is_empty() {
        "a schedule with lanes can't have a symmetry".to_owned()
    } else if feed.roots.len() != lanes || feed.roots.iter().any(|root| root.index() >= gpus) {
        "each lane needs a root among the ranks".to_owned()
    } else if !(lanes..=Feed::MAX_CHUNKS).contains(&feed.chunks) || !feed.chunks.is_multiple_of(gpus) {
        let most = Feed::MAX_CHUNKS;
        format!("{} chunks are not a multiple of {gpus} ranks from {lanes} lanes up to {most}", feed.chunks)
    } else if schedule.passes.count != feed.chunks.div_ceil(lanes) {
        format!("{} chunks on {lanes} lanes take {} passes", feed.chunks, feed.chunks.div_ceil(lanes))
    } else if kind == CollectiveKind::AllGather && listed.any(|transfer| transfer.op != Op::Copy) {
        "the lanes of an allgather only copy, since each chunk's owner has it already".to_owned()
    } else {
        return Ok(());
    };
    Err(Error::check(fault))
}

pub(super) fn check(schedule: &Schedule, feed: &Feed) -> Result<()> {
    let (topology, collective) = (&schedule.topology, &schedule.collective);
    // By lane, when its first pass begins and ends.
    let mut spans = vec![(f64::INFINITY, 0.0_f64); feed.roots.len()];
    let unicast = schedule.transfers.iter().map(|transfer| (transfer, schedule.arrival(transfer)));
    let in_switch =
        schedule.in_switch.routed().map(|(t, way)| (t, t.start + t.duration + way.latency(topology)));
    for (transfer, arrival) in unicast.chain(in_switch) {
        let span = &mut spans[transfer.piece.chunk.index()];
        *span = (span.0.min(transfer.start.0), span.1.max(arrival.0));
    }
    let by_chunk = Buckets::new(feed.chunks, || {
        feed.transfers.iter().zip(0u32..).map(|(transfer, index)| (transfer.piece.chunk.index(), index))
    });
    for (lane, (&root, (begin, end))) in feed.roots.iter().zip(spans).enumerate() {
        for (pass, chunk) in (0..).map_while(|pass| Some((pass, feed.rider(lane, pass, collective.gpus)?))) {
            let (owner, shift) =
                (collective.owner(chunk, feed.chunks), pass as f64 * schedule.passes.period.0);
            let (from, to) = match collective.kind {
                CollectiveKind::AllGather => ((owner, 0.0), (root, begin + shift)),
                _ => ((root, end + shift), (owner, f64::MAX)),
            };
            let hops = by_chunk.get(chunk.index()).iter().map(|&index| &feed.transfers[index as usize]);
            if !leads(schedule, hops, from, to) {
                return Err(Error::check(format!(
                    "the feed does not copy chunk {} from {} to {} in step with pass {pass} of lane {lane}",
                    chunk.0, from.0, to.0
                )));
            }
        }
    }
    Ok(())
}

/// Whether `hops` are copies that go one after another, from a GPU and a time to a GPU by a time.
fn leads<'a>(
    schedule: &Schedule,
    mut hops: impl Iterator<Item = &'a Transfer>,
    from: (Rank, f64),
    to: (Rank, f64),
) -> bool {
    let end = hops.try_fold(from, |(gpu, time), hop| {
        let route = schedule.route(hop);
        let follows = route.from == gpu && hop.op == Op::Copy && time <= hop.start.0 + slack(hop.start.0);
        follows.then(|| (route.to, schedule.arrival(hop).0))
    });
    end.is_some_and(|(gpu, time)| gpu == to.0 && time - slack(time) <= to.1)
}
