//! Every transfer of every pair takes the fewest hops through switches, and among those the widest bottleneck.

use rayon::prelude::*;

use super::legs::{Parts, Stretch};
use super::{paired, team_sizes};
use crate::base::{Bandwidth, DeviceId, Error, Result};
use crate::check::buckets::Buckets;
use crate::model::{Composition, Topology};

const WIDTH_TOLERANCE: f64 = 1e-9;

#[derive(Clone, Copy, Default)]
struct Best {
    hops: u32,
    width: f64,
}

const UNREACHED: Best = Best { hops: u32::MAX, width: 0.0 };

pub(super) fn check(topology: &Topology, tables: &Composition, parts: &Parts) -> Result<()> {
    // By GPU: the leg, the path and the step of each stretch that starts there.
    let by_sender = Buckets::new(topology.gpus(), || {
        let paths = parts
            .legs
            .iter()
            .enumerate()
            .flat_map(|(leg, cut)| cut.paths().enumerate().map(move |(place, path)| (leg, place, path)));
        paths.flat_map(|(leg, place, path)| {
            let steps = path.iter().enumerate();
            steps.filter_map(move |(step, s)| Some((topology.rank(s.from)?.index(), (leg, place, step))))
        })
    });
    let by_exit = Buckets::new(parts.legs.len(), || {
        tables.shares.iter().enumerate().map(|(index, share)| (share.exit.index(), index))
    });
    let arcs = Buckets::new(topology.devices(), || {
        topology.links().iter().map(|link| (link.from.index(), (link.to, link.bandwidth.0)))
    });
    let check_sender = |best: &mut Vec<Best>, sender: usize| {
        search(topology, &arcs, sender, best);
        let judge = |to: DeviceId, hops: u32, width: f64| {
            let best = best[to.index()];
            if hops == best.hops && width >= best.width * (1.0 - WIDTH_TOLERANCE) {
                return Ok(());
            }
            Err(detour(topology, [DeviceId::new(sender), to], Best { hops, width }, best))
        };
        for &(leg, place, step) in by_sender.get(sender) {
            let Stretch { to, hops, width, .. } = parts.legs[leg].path(place)[step];
            if topology.rank(to).is_some() {
                judge(to, hops, width)?;
                continue;
            }
            // It ends at a switch, so the transfer goes on through a middle and into an entry leg.
            for share in by_exit.get(leg).iter().map(|&index| &tables.shares[index]) {
                let Some((middle, entry)) = share.onward else { continue };
                let middle = parts.middles[middle.index()];
                let (hops, width) = middle.map_or((hops, width), |m| (hops + m.hops, width.min(m.width)));
                for partner in paired(share, team_sizes(tables, share), place).into_iter().flatten() {
                    let last = &parts.legs[entry.index()].path(partner)[0];
                    judge(last.to, hops + last.hops, width.min(last.width))?;
                }
            }
        }
        Ok(())
    };
    let faults = (0..topology.gpus()).into_par_iter().map_init(Vec::new, check_sender);
    faults.find_map_first(Result::err).map_or(Ok(()), Err)
}

/// Breadth first from one GPU. No other GPU passes anything on.
fn search(topology: &Topology, arcs: &Buckets<(DeviceId, f64)>, source: usize, best: &mut Vec<Best>) {
    best.clear();
    best.resize(topology.devices(), UNREACHED);
    best[source] = Best { hops: 0, width: f64::INFINITY };
    let mut queue = std::collections::VecDeque::from([source]);
    while let Some(tail) = queue.pop_front() {
        let Best { hops, width } = best[tail];
        for &(to, bandwidth) in arcs.get(tail) {
            let head = &mut best[to.index()];
            if head.hops == UNREACHED.hops {
                head.hops = hops + 1;
                queue.extend(topology.rank(to).is_none().then_some(to.index()));
            }
            if head.hops == hops + 1 {
                head.width = head.width.max(width.min(bandwidth));
            }
        }
    }
}

#[cold]
fn detour(topology: &Topology, ends: [DeviceId; 2], taken: Best, best: Best) -> Error {
    let [from, to] = ends.map(|end| topology.device_name(end));
    if ends[0] == ends[1] {
        return Error::check(format!("a transfer goes from {from} to itself"));
    }
    Error::check(format!(
        "a transfer goes from {from} to {to} in {} hops at {}, but the fabric takes {} at {}",
        taken.hops,
        Bandwidth(taken.width),
        best.hops,
        Bandwidth(best.width),
    ))
}
