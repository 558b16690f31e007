//! Checks an alltoall that is kept as tables. It reads their fields, and uses none of their methods.
//!
//! If every pair of GPUs has one unbroken journey, each transfer of which starts after the one before has
//! arrived, the data is right. The chunks of a pair follow each other without a pause, so they load a link at
//! one steady rate. Those rates must fit as if all pairs were on the link at once, which is stricter than
//! the link model.

mod coverage;
mod legs;
mod route_rule;

use std::ops::Range;

use super::slack;
use crate::base::{Bandwidth, Error, Result};
use crate::model::{CollectiveKind, Composition, MAX_JOURNEY, Pace, Schedule, Share};
use legs::Parts;

const RATE_TOLERANCE: f64 = 5e-7;

/// The numbers of GPUs and chunks have been checked.
pub(super) fn check(schedule: &Schedule, tables: &Composition) -> Result<()> {
    if schedule.collective.kind != CollectiveKind::AllToAll {
        return Err(Error::check(format!(
            "only an alltoall can be composed, not {}",
            schedule.collective.kind
        )));
    }
    if !schedule.transfers.is_empty() || !schedule.symmetry.generators.is_empty() || schedule.is_pipelined() {
        return Err(Error::check("a composed schedule can't have transfers, passes or a symmetry as well"));
    }
    coverage::check_teams(tables, schedule.topology.gpus())?;
    check_paces(tables)?;
    let parts = Parts::new(&schedule.topology, tables)?;
    coverage::check(tables)?;
    let (routes, capacity) = rayon::join(
        || route_rule::check(&schedule.topology, tables, &parts),
        || check_capacity(schedule, tables, &parts),
    );
    routes.and(capacity)
}

fn check_paces(tables: &Composition) -> Result<()> {
    if tables.paces.len() > MAX_JOURNEY {
        return Err(Error::check(format!("a journey has at most {MAX_JOURNEY} transfers")));
    }
    // Times of up to this keep every sum of them finite.
    let is_time = |time: f64| (0.0..1e30).contains(&time);
    let is_sound = |pace: &Pace| pace.chunk.0 > 0.0 && is_time(pace.chunk.0) && is_time(pace.step.0);
    match tables.paces.iter().position(|pace| !is_sound(pace)) {
        Some(index) => Err(Error::check(format!("pace {index} takes no time, goes backwards or never ends"))),
        None => Ok(()),
    }
}

/// The sizes of a share's teams: the origins' and the destinations'.
fn team_sizes(tables: &Composition, share: &Share) -> [usize; 2] {
    [tables.legs[share.exit.index()].team, share.to].map(|team| tables.teams[team.index()].len())
}

/// The places of the destinations that are in the share's slots with the origin at `place`.
fn paired(share: &Share, [origins, destinations]: [usize; 2], place: usize) -> [Range<usize>; 2] {
    let modulus = origins.max(destinations);
    let start = (place + share.slots.start as usize) % modulus;
    let end = start + share.slots.len();
    [start.min(destinations)..end.min(destinations), 0..end.saturating_sub(modulus).min(destinations)]
}

/// The pace of a share, if it lets each chunk arrive before it is sent on.
fn pace_of(tables: &Composition, parts: &Parts, index: usize) -> Result<Pace> {
    let latencies = parts.latencies(&tables.shares[index]);
    let Some(&pace) = tables.paces.get(latencies.len() - 1) else {
        return Err(Error::check(format!("share {index} has {} transfers, and no pace", latencies.len())));
    };
    let relayed = &latencies[..latencies.len() - 1];
    let early = slack(0.0).min(pace.chunk.0 / 2.0) / 2.0 + pace.step.0 * 1e-12;
    if relayed.iter().any(|latency| pace.chunk.0 + latency > pace.step.0 + early) {
        return Err(Error::check(format!("share {index} sends a chunk on before it has arrived")));
    }
    Ok(pace)
}

fn check_capacity(schedule: &Schedule, tables: &Composition, parts: &Parts) -> Result<()> {
    let topology = &*schedule.topology;
    let chunk_bytes = schedule.collective.size.0 as f64 / schedule.chunks as f64;
    let mut by_link = vec![0.0; topology.links().len()];
    let mut by_path: Vec<Vec<f64>> = tables.legs.iter().map(|leg| vec![0.0; leg.paths.len()]).collect();
    for (index, share) in tables.shares.iter().enumerate() {
        let rate = chunk_bytes / pace_of(tables, parts, index)?.chunk.0;
        let (sizes, mut pairs) = (team_sizes(tables, share), 0);
        for place in 0..sizes[0] {
            for run in paired(share, sizes, place) {
                pairs += run.len();
                by_path[share.exit.index()][place] += rate * run.len() as f64;
                if let Some((_, entry)) = share.onward {
                    by_path[entry.index()][run].iter_mut().for_each(|sum| *sum += rate);
                }
            }
        }
        for link in share.onward.iter().flat_map(|(middle, _)| &tables.middles[middle.index()]) {
            by_link[link.index()] += rate * pairs as f64;
        }
    }
    for (path, rate) in tables.legs.iter().flat_map(|leg| &leg.paths).zip(by_path.concat()) {
        path.iter().for_each(|link| by_link[link.index()] += rate);
    }
    for (link, load) in topology.links().iter().zip(by_link) {
        if !(0.0..=link.bandwidth.0 * (1.0 + RATE_TOLERANCE)).contains(&load) {
            let (from, to) = (topology.device_name(link.from), topology.device_name(link.to));
            let (load, most) = (Bandwidth(load), link.bandwidth);
            return Err(Error::check(format!("{from} -> {to} is overbooked: it carries {load} of {most}")));
        }
    }
    Ok(())
}
