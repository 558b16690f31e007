//! The route rule: the fewest hops through switches only, and among those the widest bottleneck.

use rayon::prelude::*;

use super::buckets::Buckets;
use crate::base::{Bandwidth, DeviceId, Error, Result};
use crate::model::{GpuOrbits, Route, Schedule, Topology};

const WIDTH_TOLERANCE: f64 = 1e-9;

/// Checks that every route in use is a chain of links from a GPU to another GPU through switches.
pub(super) fn check_joined(schedule: &Schedule, by_route: &Buckets<u32>) -> Result<()> {
    for id in by_route.keys() {
        if let Some(fault) = break_in(&schedule.topology, &schedule.routes[id]) {
            return Err(Error::check(format!("the path of transfer {} {fault}", by_route.get(id)[0])));
        }
    }
    Ok(())
}

fn break_in(topology: &Topology, route: &Route) -> Option<String> {
    if route.from == route.to || route.from.max(route.to).index() >= topology.gpus() {
        return Some("does not join two GPUs".into());
    }
    let mut here = DeviceId::from(route.from);
    for (hop, link) in route.links.iter().enumerate() {
        if let Some(gpu) = topology.rank(here).filter(|_| hop > 0) {
            return Some(format!("passes through {gpu}; a relay is two transfers"));
        }
        match topology.links().get(link.index()) {
            Some(link) if link.from == here => here = link.to,
            _ => return Some(format!("breaks off at {}", topology.device_name(here))),
        }
    }
    (here != route.to.into()).then(|| format!("does not end at {}", route.to))
}

/// Searches once from each switch next to a GPU that sends anything, of one GPU in each orbit.
pub(super) fn check_route_rule(schedule: &Schedule, gpus: &GpuOrbits, by_route: &Buckets<u32>) -> Result<()> {
    let topology = &*schedule.topology;
    let by_sender =
        Buckets::new(gpus.count(), || by_route.keys().map(|id| (gpus.orbit(schedule.routes[id].from), id)));
    let first_links = Buckets::new(topology.devices(), || {
        by_sender.keys().flat_map(|orbit| {
            let links = topology.outgoing(gpus.representative(orbit).into()).iter();
            links.map(move |&link| (topology.link(link).to.index(), (orbit, link)))
        })
    });
    let own = |id: usize| {
        let links = &schedule.routes[id].links;
        let widths = links.iter().map(|&link| topology.link(link).bandwidth.0);
        Best { hops: links.len(), width: widths.fold(f64::INFINITY, f64::min) }
    };
    let end = |id: usize| gpus.seen_from(schedule.routes[id].from, schedule.routes[id].to).index();
    let first_beaten = |search: &mut Search, device: usize| {
        search.run(topology, DeviceId::new(device), false);
        let beaten = first_links.get(device).iter().filter_map(|&(orbit, link)| {
            by_sender.get(orbit).iter().copied().find(|&id| {
                let rest = search.best[end(id)];
                rest.hops != UNREACHED.hops && {
                    let (own, width) = (own(id), rest.width.min(topology.link(link).bandwidth.0));
                    (rest.hops + 1, own.width) < (own.hops, width * (1.0 - WIDTH_TOLERANCE))
                }
            })
        });
        beaten.min()
    };
    let devices: Vec<usize> = first_links.keys().collect();
    let Some(id) = devices.into_par_iter().map_init(|| Search::new(topology), first_beaten).flatten().min()
    else {
        return Ok(());
    };
    let (route, mut search) = (&schedule.routes[id], Search::new(topology));
    search.run(topology, gpus.representative(gpus.orbit(route.from)).into(), true);
    let (own, best) = (own(id), search.best[end(id)]);
    Err(Error::check(format!(
        "transfer {} goes from {} to {} in {} hops at {}, but the fabric takes {} at {}",
        by_route.get(id)[0],
        route.from,
        route.to,
        own.hops,
        Bandwidth(own.width),
        best.hops,
        Bandwidth(best.width),
    )))
}

#[derive(Clone, Copy)]
struct Best {
    hops: usize,
    width: f64,
}

const UNREACHED: Best = Best { hops: usize::MAX, width: 0.0 };

/// A breadth-first search whose cost follows what it reaches, not the size of the network.
struct Search {
    best: Vec<Best>,
    reached: Vec<DeviceId>,
}

impl Search {
    fn new(topology: &Topology) -> Self {
        Self { best: vec![UNREACHED; topology.devices()], reached: Vec::new() }
    }

    /// A GPU forwards nothing, so the search leaves one only if it is the sender.
    fn run(&mut self, topology: &Topology, source: DeviceId, is_sender: bool) {
        for device in self.reached.drain(..) {
            self.best[device.index()] = UNREACHED;
        }
        self.best[source.index()] = Best { hops: 0, width: f64::INFINITY };
        self.reached.push(source);
        let mut next = 0;
        while let Some(&tail) = self.reached.get(next) {
            next += 1;
            if !(next == 1 && is_sender) && topology.rank(tail).is_some() {
                continue;
            }
            let Best { hops, width } = self.best[tail.index()];
            for link in topology.outgoing(tail).iter().map(|&link| topology.link(link)) {
                let head = &mut self.best[link.to.index()];
                if head.hops == UNREACHED.hops {
                    head.hops = hops + 1;
                    self.reached.push(link.to);
                }
                if head.hops == hops + 1 {
                    head.width = head.width.max(width.min(link.bandwidth.0));
                }
            }
        }
    }
}
