//! The rates on a link never add up to more than its bandwidth.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use rayon::prelude::*;

use super::buckets::Buckets;
use super::slack;
use crate::base::error::{Error, Result};
use crate::base::ids::LinkId;
use crate::base::units::{Bandwidth, Micros};
use crate::model::schedule::orbits::LinkOrbits;
use crate::model::schedule::{Schedule, Transfer};
use crate::model::topology::Topology;

const RATE_TOLERANCE: f64 = 5e-7;

/// A route's use of a link, which its transfers enter `delay` after they start.
#[derive(Clone, Copy, Default)]
struct Crossing {
    route: usize,
    delay: f64,
}

/// A transfer's time on a link.
#[derive(Clone, Copy)]
struct Span {
    start: f64,
    end: f64,
    rate: f64,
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
    let check_orbit = |spans: &mut Vec<Span>, orbit: usize| {
        spans.clear();
        for &Crossing { route, delay } in crossings.get(orbit) {
            spans.extend(by_route.get(route).iter().map(|&index| {
                Span::new(schedule, &schedule.transfers[index as usize], delay, links.repeats(orbit))
            }));
        }
        overload(topology, links.representative(orbit), spans)
    };
    let faults = (0..links.count()).into_par_iter().map_init(Vec::new, check_orbit);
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
    spans
        .iter_mut()
        .enumerate()
        .find_map(|(link, spans)| overload(topology, LinkId::new(link), spans))
        .map_or(Ok(()), Err)
}

impl Span {
    fn new(schedule: &Schedule, transfer: &Transfer, delay: f64, repeats: f64) -> Self {
        let (start, duration) = (transfer.start.0 + delay, transfer.duration.0);
        let margin = slack(start).min(duration / 100.0) * 0.99;
        Self {
            start: start + margin,
            end: start + duration - margin,
            rate: repeats * schedule.bytes(transfer) / duration,
        }
    }
}

fn overload(topology: &Topology, link: LinkId, spans: &mut [Span]) -> Option<Error> {
    let link = topology.link(link);
    let (time, load) = first_overload(spans, link.bandwidth)?;
    let (from, to) = (topology.device_name(link.from), topology.device_name(link.to));
    Some(Error::check(format!(
        "{from} -> {to} is overbooked at {time}: it carries {load} of {}",
        link.bandwidth
    )))
}

fn first_overload(spans: &mut [Span], bandwidth: Bandwidth) -> Option<(Micros, Bandwidth)> {
    spans.sort_unstable_by(|a, b| a.start.total_cmp(&b.start));
    let mut open = BinaryHeap::<EndingFirst>::new();
    let mut load = 0.0;
    for &span in &*spans {
        while open.peek().is_some_and(|first| first.0.end <= span.start) {
            load -= open.pop()?.0.rate;
        }
        // Starting afresh on an idle link keeps rounding from building up.
        load = if open.is_empty() { span.rate } else { load + span.rate };
        if load > bandwidth.0 * (1.0 + RATE_TOLERANCE) {
            return Some((Micros(span.start), Bandwidth(load)));
        }
        open.push(EndingFirst(span));
    }
    None
}

struct EndingFirst(Span);

impl Ord for EndingFirst {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.end.total_cmp(&self.0.end)
    }
}

impl PartialOrd for EndingFirst {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for EndingFirst {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for EndingFirst {}
