//! A network with parts that have failed or slowed down.

use std::collections::{BTreeSet, VecDeque};

use super::devices::numbered;
use super::{Link, Topology};
use crate::base::{Bandwidth, DeviceId, Error, Fraction, LinkId, Rank, Result, quoted, ranks};

/// Some links, and the devices that go with them.
struct Target {
    devices: Vec<DeviceId>,
    links: BTreeSet<LinkId>,
}

impl Topology {
    /// The same devices with what is left of the links, and the GPUs that still work.
    ///
    /// A failure names GPUs, switches, `node3`, the links `a:b`, or one direction `a->b`. After the
    /// colon may stand a class of links, or `fabric` for the way to the network.
    /// A slowdown adds `=50%` or `=12.5GB/s`.
    pub(crate) fn with_faults(&self, failures: &[String], slowdowns: &[String]) -> Result<(Self, Vec<Rank>)> {
        let mut links: Vec<Option<Link>> = self.links().iter().cloned().map(Some).collect();
        let mut has_failed = vec![false; self.devices()];
        for failure in failures {
            let target = self.target(failure).map_err(|error| error.at("--fail"))?;
            target.devices.iter().for_each(|device| has_failed[device.index()] = true);
            target.links.iter().for_each(|link| links[link.index()] = None);
        }
        for slowdown in slowdowns {
            self.slow_down(slowdown, &mut links).map_err(|error| error.at("--slow"))?;
        }
        let survivors: Vec<Rank> = ranks(self.gpus()).filter(|gpu| !has_failed[gpu.index()]).collect();
        if survivors.is_empty() {
            return Err(Error::unmet("every GPU has failed"));
        }
        Ok((self.with_links(links.into_iter().flatten().collect()), survivors))
    }

    fn slow_down(&self, text: &str, links: &mut [Option<Link>]) -> Result<()> {
        const LACKS_SPEED: &str = "lacks the speed that is left, as in gpu3:fabric=50% or node1=12.5GB/s";
        const OUT_OF_RANGE: &str = "is not above 0% and up to 100%; for a dead link use --fail";
        let fault = |part: &str, what: &str| Error::input(format!("{} {what}", quoted(part)));
        let (name, speed) = text.rsplit_once('=').ok_or_else(|| fault(text, LACKS_SPEED))?;
        let part = speed.parse::<Fraction>().ok().map(|fraction| fraction.0);
        if part.is_some_and(|part| part <= 0.0 || part > 1.0) {
            return Err(fault(speed, OUT_OF_RANGE));
        }
        let most = if part.is_some() { f64::INFINITY } else { speed.parse::<Bandwidth>()?.0 };
        for id in self.target(name)?.links {
            if let Some(link) = &mut links[id.index()] {
                link.bandwidth.0 = (link.bandwidth.0 * part.unwrap_or(1.0)).clamp(Bandwidth::MIN.0, most);
            }
        }
        Ok(())
    }

    fn target(&self, text: &str) -> Result<Target> {
        let text = text.trim();
        let ends = text.split_once("->").or(text.split_once(':'));
        let Some((first, second)) = ends.filter(|_| self.device_names().get(text).is_none()) else {
            let devices = self.devices_called(text)?;
            let is_hit = self.marked(&devices);
            let links = self.links_where(|link| is_hit[link.from.index()] || is_hit[link.to.index()]);
            return Ok(Target { devices, links });
        };
        let is_both_ways = !text.contains("->");
        let is_fabric = |end: &str| end.trim().eq_ignore_ascii_case("fabric");
        // A switch or a class called `fabric` comes first, wherever it names a link.
        let links = match self.links_between(first, second, is_both_ways) {
            Err(_) if is_fabric(second) => self.ways_to_network(first, true, is_both_ways),
            Err(_) if is_fabric(first) => self.ways_to_network(second, is_both_ways, true),
            named => named,
        };
        Ok(Target { links: links?, devices: Vec::new() })
    }

    fn links_between(&self, first: &str, second: &str, is_both_ways: bool) -> Result<BTreeSet<LinkId>> {
        let is_first = self.marked(&self.devices_called(first)?);
        let is_class = |link: &Link| link.class.as_deref() == Some(second.trim());
        let seconds = if self.links().iter().any(is_class) { vec![] } else { self.devices_called(second)? };
        let is_second = self.marked(&seconds);
        let links = self.links_where(|link| {
            let joins =
                |a: DeviceId, b: DeviceId| is_first[a.index()] && (is_second[b.index()] || is_class(link));
            joins(link.from, link.to) || (is_both_ways && joins(link.to, link.from))
        });
        if links.is_empty() {
            let neighbours = self.links().iter().filter(|link| is_first[link.from.index()]).take(8);
            let neighbours = neighbours.map(|link| self.device_name(link.to)).collect::<Vec<_>>().join(", ");
            let (first, second) = (quoted(first), quoted(second));
            return Err(Error::input(format!(
                "there is no link from {first} to {second}, only to {neighbours}"
            )));
        }
        Ok(links)
    }

    /// For each of `devices`, the nearest links that leave its node, or that enter it.
    fn ways_to_network(&self, devices: &str, leaving: bool, entering: bool) -> Result<BTreeSet<LinkId>> {
        let (homes, mut links) = (self.node_of_each_device(), BTreeSet::new());
        for device in self.devices_called(devices)?.into_iter().filter(|d| homes[d.index()].is_some()) {
            for (_, is_outward) in [(leaving, true), (entering, false)].into_iter().filter(|way| way.0) {
                let ways = [false, true].map(|relays| self.crossings(device, &homes, is_outward, relays));
                links.extend(ways.into_iter().find(|ways| !ways.is_empty()).unwrap_or_default());
            }
        }
        let none = || Error::input(format!("{} has no way to another node; name a link", quoted(devices)));
        Some(links).filter(|links| !links.is_empty()).ok_or_else(none)
    }

    /// The links across the edge of `start`'s node that are the fewest hops from it. GPUs pass only as `relays`.
    fn crossings(
        &self,
        start: DeviceId,
        homes: &[Option<usize>],
        is_outward: bool,
        relays: bool,
    ) -> Vec<LinkId> {
        let links_of = |device| if is_outward { self.outgoing(device) } else { self.incoming(device) };
        let far_end = |&id: &LinkId| if is_outward { self.link(id).to } else { self.link(id).from };
        let (mut level, mut seen) = (vec![start], BTreeSet::from([start]));
        loop {
            let links = level.iter().flat_map(|&device| links_of(device));
            let (inside, across): (Vec<LinkId>, _) =
                links.partition(|id| homes[far_end(id).index()] == homes[start.index()]);
            if !across.is_empty() || inside.is_empty() {
                return across;
            }
            let passes = |&device: &DeviceId| (relays || self.rank(device).is_none()) && seen.insert(device);
            level = inside.iter().map(far_end).filter(passes).collect();
        }
    }

    /// A switch is in the node of its nearest GPUs. A leaf, and one as near to several nodes, is in none.
    fn node_of_each_device(&self) -> Vec<Option<usize>> {
        let nodes =
            if self.machines.ranks.is_empty() { (0..self.gpus()).collect() } else { self.node_of_each_gpu() };
        let mut homes: Vec<Option<usize>> = nodes.into_iter().map(Some).collect();
        homes.resize(self.devices(), None);
        let mut hops: Vec<usize> = homes.iter().map(|home| home.map_or(usize::MAX, |_| 0)).collect();
        let mut queue: VecDeque<usize> = (0..self.gpus()).collect();
        while let Some(near) = queue.pop_front() {
            let device = DeviceId::new(near);
            let links = self.outgoing(device).iter().chain(self.incoming(device)).map(|&id| self.link(id));
            for far in links.flat_map(|link| [link.from.index(), link.to.index()]) {
                if hops[far] == usize::MAX {
                    let is_leaf = numbered("leaf", &self.switches()[far - self.gpus()]).is_some();
                    (hops[far], homes[far]) = (hops[near] + 1, homes[near].filter(|_| !is_leaf));
                    queue.push_back(far);
                } else if hops[far] > hops[near] && homes[far] != homes[near] {
                    homes[far] = None;
                }
            }
        }
        homes
    }

    fn links_where(&self, keeps: impl Fn(&Link) -> bool) -> BTreeSet<LinkId> {
        (0..self.links().len()).map(LinkId::new).filter(|&id| keeps(self.link(id))).collect()
    }

    fn devices_called(&self, text: &str) -> Result<Vec<DeviceId>> {
        let (names, nodes) = (self.device_names(), &self.machines.ranks);
        match numbered("node", text.trim()).filter(|_| names.get(text).is_none()) {
            None => names.select(text),
            Some(node) if node < nodes.len() => Ok(nodes[node].iter().map(|&gpu| gpu.into()).collect()),
            Some(node) => Err(Error::input(match nodes.len().checked_sub(1) {
                None => "the topology has no nodes; name the GPUs".to_owned(),
                Some(last) => format!("there is no node{node}; the nodes are node0 to node{last}"),
            })),
        }
    }

    fn marked(&self, devices: &[DeviceId]) -> Vec<bool> {
        let mut marks = vec![false; self.devices()];
        devices.iter().for_each(|device| marks[device.index()] = true);
        marks
    }
}
