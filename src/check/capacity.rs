//! The rates on a link never add up to more than its bandwidth.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ordered_float::OrderedFloat;
use rayon::prelude::*;

use super::buckets::Buckets;
use super::slack;
use crate::base::{Bandwidth, Error, LinkId, Micros, Result};
use crate::model::{LinkOrbits, Passes, Schedule, Topology, Transfer};

const RATE_TOLERANCE: f64 = 5e-7;
/// So few passes may never reach their steady state.
const MAX_SPELLED_PASSES: usize = 8;

/// A route's use of a link, which its transfers enter `delay` after they start.
#[derive(Clone, Copy, Default)]
struct Crossing {
    route: usize,
    delay: f64,
}

/// A load that lasts for a time: a transfer's rate on a link, or a chunk in a buffer.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub start: f64,
    pub end: f64,
    pub load: f64,
}

pub(super) fn check(schedule: &Schedule, links: &LinkOrbits, by_route: &Buckets<u32>) -> Result<()> {
    let topology = &*schedule.topology;
    let crossings = Buckets::new(links.count(), || {
        by_route.keys().flat_map(|route| {
            schedule.routes[route].links.iter().scan(0.0, move |elapsed, &link| {
                let crossing = Crossing { route, delay: *elapsed };
                *elapsed += topology.link(link).latency.0;
                Some((links.orbit(link), crossing))
            })
        })
    });
    let in_switch = Buckets::new(links.count(), || {
        schedule.in_switch.routed().enumerate().flat_map(|(index, (_, route))| {
            route.crossings(topology).map(move |(link, delay)| (links.orbit(link), (index, delay)))
        })
    });
    let check_orbit = |(spans, fed): &mut (Vec<Span>, Vec<Span>), orbit: usize| {
        let (link, repeats) = (links.representative(orbit), links.repeats(orbit));
        spans.clear();
        fed.clear();
        let mut steady = 0.0;
        let mut add = |transfer, delay| {
            steady += Span::add_passes(spans, schedule, transfer, delay, repeats);
        };
        for &Crossing { route, delay } in crossings.get(orbit) {
            for index in by_route.get(route).iter().map(|&index| index as usize) {
                match index.checked_sub(schedule.transfers.len()) {
                    None => add(&schedule.transfers[index], delay),
                    Some(index) => {
                        fed.push(Span::new(schedule, &schedule.feed_transfers()[index], delay, 1.0))
                    }
                }
            }
        }
        in_switch
            .get(orbit)
            .iter()
            .for_each(|&(index, delay)| add(&schedule.in_switch.transfers[index], delay));
        // A feed does not repeat, so its peak has to fit beside any moment of a pass.
        steady += loads(fed).map(|(_, load)| load).fold(0.0, f64::max);
        if steady > 0.0 {
            spans.push(Span { start: 0.0, end: f64::INFINITY, load: steady });
        }
        overload(topology, link, spans)
    };
    let faults = (0..links.count()).into_par_iter().map_init(Default::default, check_orbit);
    faults.find_map_first(|fault| fault).map_or(Ok(()), Err)
}

/// Each schedule comes with the id in `topology` of each of its own links. None may be compact.
pub(super) fn check_together<'a>(
    topology: &Topology,
    parts: impl Iterator<Item = (&'a Schedule, &'a [LinkId])>,
) -> Result<()> {
    let mut spans = vec![Vec::new(); topology.links().len()];
    for (schedule, ids) in parts {
        for transfer in &schedule.transfers {
            let mut delay = 0.0;
            for link in schedule.route(transfer).links.iter().map(|link| ids[link.index()]) {
                spans[link.index()].push(Span::new(schedule, transfer, delay, 1.0));
                delay += topology.link(link).latency.0;
            }
        }
    }
    let mut faults = spans.iter_mut().zip(0..).map(|(spans, link)| overload(topology, LinkId(link), spans));
    faults.find_map(|fault| fault).map_or(Ok(()), Err)
}

impl Span {
    fn new(schedule: &Schedule, transfer: &Transfer, delay: f64, repeats: f64) -> Self {
        let (start, duration) = (transfer.start.0 + delay, transfer.duration.0);
        let margin = slack(start).min(duration / 100.0) * 0.99;
        let load = repeats * schedule.bytes(transfer) / duration;
        Self { start: start + margin, end: start + duration - margin, load }
    }

    /// Adds every run of a few passes. Many are folded into two periods, of which the second is the steady
    /// state. Returns the load of the runs that then cover every moment.
    fn add_passes(
        spans: &mut Vec<Self>,
        schedule: &Schedule,
        transfer: &Transfer,
        delay: f64,
        repeats: f64,
    ) -> f64 {
        let (first, Passes { count, period }) =
            (Self::new(schedule, transfer, delay, repeats), schedule.passes);
        let later = |span: Self, pass: usize| {
            let shift = pass as f64 * period.0;
            Self { start: span.start + shift, end: span.end + shift, ..span }
        };
        if count <= MAX_SPELLED_PASSES {
            spans.extend((0..count).map(|pass| later(first, pass)));
            return 0.0;
        }
        let (length, start) = (first.end - first.start, first.start.rem_euclid(period.0));
        let whole = (length / period.0).floor();
        let rest = Self { start, end: start + (length - whole * period.0), ..first };
        spans.extend([rest, later(rest, 1)]);
        whole * first.load
    }
}

fn overload(topology: &Topology, link: LinkId, spans: &mut [Span]) -> Option<Error> {
    let link = topology.link(link);
    let (time, load) = first_overload(spans, link.bandwidth.0 * (1.0 + RATE_TOLERANCE))?;
    let (from, to) = (topology.device_name(link.from), topology.device_name(link.to));
    let (load, most) = (Bandwidth(load), link.bandwidth);
    Some(Error::check(format!("{from} -> {to} is overbooked at {time}: it carries {load} of {most}")))
}

/// The first time at which the loads add up to more than `limit`, and their sum.
pub(super) fn first_overload(spans: &mut [Span], limit: f64) -> Option<(Micros, f64)> {
    loads(spans).find(|(_, load)| *load > limit)
}

/// The sum of the loads whenever one starts.
fn loads(spans: &mut [Span]) -> impl Iterator<Item = (Micros, f64)> {
    spans.sort_unstable_by(|a, b| a.start.total_cmp(&b.start));
    let (spans, mut open, mut load) = (&*spans, BinaryHeap::new(), 0.0);
    spans.iter().enumerate().map(move |(index, span)| {
        while open.peek().is_some_and(|&(Reverse(OrderedFloat(end)), _)| end <= span.start) {
            load -= open.pop().map_or(0.0, |(_, ended): (_, usize)| spans[ended].load);
        }
        // Starting afresh when nothing is open keeps rounding from building up.
        load = if open.is_empty() { span.load } else { load + span.load };
        open.push((Reverse(OrderedFloat(span.end)), index));
        (Micros(span.start), load)
    })
}
