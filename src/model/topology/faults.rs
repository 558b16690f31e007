//! A network with parts that have failed or slowed down.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::parts::Lane;
use super::{Link, Topology};
use crate::base::{Bandwidth, Error, Fraction, LinkId, Rank, Result, quoted, ranks};

/// What is left of something slow: a part of its rate, and at most some rate.
#[derive(Clone, Copy)]
struct Speed {
    part: f64,
    most: f64,
}

impl Speed {
    fn parse(text: &str) -> Result<Self> {
        const OUT_OF_RANGE: &str = "is not above 0% and up to 100%; for a dead link use --fail";
        let whole = |text: &str| text.trim().parse::<u32>().ok().map(f64::from);
        let ratio = || text.split_once('/').and_then(|(left, all)| Some(whole(left)? / whole(all)?));
        match text.parse::<Fraction>().ok().map(|fraction| fraction.0).or_else(ratio) {
            Some(part) if part > 0.0 && part <= 1.0 => Ok(Self { part, most: f64::INFINITY }),
            Some(_) => Err(Error::input(format!("{} {OUT_OF_RANGE}", quoted(text)))),
            None => Ok(Self { part: 1.0, most: text.parse::<Bandwidth>()?.0 }),
        }
    }

    fn slow(self, link: &mut Link) {
        link.bandwidth.0 = (link.bandwidth.0 * self.part).clamp(Bandwidth::MIN.0, self.most);
    }
}

/// By link and owner, and then by number, each lane that is hit with the part of it that is left.
type Losses = BTreeMap<(LinkId, Option<usize>), BTreeMap<usize, (Lane, f64)>>;

impl Topology {
    /// The same devices with what is left of the links, and the GPUs that still work.
    ///
    /// `docs/topologies.md` says how a part is named. A slowdown adds `=50%`, `=17/18` or `=12.5GB/s`.
    pub(crate) fn with_faults(&self, failures: &[String], slowdowns: &[String]) -> Result<(Self, Vec<Rank>)> {
        const LACKS_SPEED: &str = "lacks the speed that is left, as in gpu3:fabric=50% or node1=12.5GB/s";
        let mut links: Vec<Option<Link>> = self.links().iter().cloned().map(Some).collect();
        let (mut has_failed, mut losses) = (vec![false; self.devices()], Losses::new());
        let mut lose = |lanes: Vec<Lane>, speed: Speed| {
            for lane in lanes {
                let own = losses.entry((lane.link, lane.owner)).or_default();
                let left = &mut own.entry(lane.number).or_insert((lane, 1.0)).1;
                *left = (*left * speed.part).min(speed.most / lane.rate.0);
            }
        };
        for failure in failures {
            let target = self.target(failure).map_err(|error| error.at("--fail"))?;
            target.devices.iter().for_each(|device| has_failed[device.index()] = true);
            target.links.iter().for_each(|link| links[link.index()] = None);
            lose(target.lanes, Speed { part: 0.0, most: f64::INFINITY });
        }
        let mut slow_links = Vec::new();
        for slowdown in slowdowns {
            let lacks_speed = || Error::input(format!("{} {LACKS_SPEED}", quoted(slowdown)));
            let parts = slowdown.rsplit_once('=').ok_or_else(lacks_speed);
            let parts = parts.and_then(|(name, speed)| Ok((Speed::parse(speed)?, self.target(name)?)));
            let (speed, target) = parts.map_err(|error| error.at("--slow"))?;
            slow_links.extend(target.links.into_iter().map(|link| (link, speed)));
            lose(target.lanes, speed);
        }
        self.take_lanes(&losses, &mut links);
        for (id, speed) in slow_links {
            links[id.index()].iter_mut().for_each(|link| speed.slow(link));
        }
        let survivors: Vec<Rank> = ranks(self.gpus()).filter(|gpu| !has_failed[gpu.index()]).collect();
        if survivors.is_empty() {
            return Err(Error::unmet("every GPU has failed"));
        }
        let mut faulty = self.with_links(links.into_iter().flatten().collect());
        faulty.derate_nics(&losses);
        Ok((faulty, survivors))
    }

    /// A link with a slow NIC at each end goes as the slower end does.
    fn take_lanes(&self, losses: &Losses, links: &mut [Option<Link>]) {
        const ROUNDING: f64 = 1e-9;
        for (&(id, owner), lanes) in losses {
            let part = 1.0 - lanes.values().map(|(lane, left)| lane.share * (1.0 - left)).sum::<f64>();
            let dead = lanes.values().filter(|lane| lane.1 == 0.0).count();
            let slot = &mut links[id.index()];
            if part < ROUNDING && dead == lanes.len() {
                *slot = None;
            } else if let Some(link) = slot {
                let most = (self.link(id).bandwidth.0 * part).max(Bandwidth::MIN.0);
                Speed { part: 1.0, most }.slow(link);
                if owner.is_none() {
                    link.count = link.count.map(|count| count - dead as u32);
                }
            }
        }
    }

    /// A slow NIC is listed at the rate that it has left, and a dead one as cabled to nothing.
    fn derate_nics(&mut self, losses: &Losses) {
        let lanes = losses.values().flat_map(BTreeMap::values);
        let nics = lanes.filter_map(|(lane, left)| Some(((lane.owner?, lane.number), *left)));
        for ((node, nic), left) in BTreeMap::from_iter(nics) {
            let own = &mut Arc::make_mut(&mut self.inventory).hardware[node];
            if left == 0.0 {
                own.ports[nic].to.clear();
            } else if let Some(rate) = &mut Arc::make_mut(&mut own.kind).nics[nic].bandwidth {
                rate.0 = (rate.0 * left).max(Bandwidth::MIN.0);
            }
        }
    }
}
