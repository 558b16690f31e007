//! Hosts and what is on them, by name: `gpu-17`, `gpu-17:gpu3` and `gpu-17:mlx5_3`.

use rustc_hash::FxHashMap;

use super::Topology;
use super::devices::numbered;
use super::inventory::{Hardware, Nic, Port};
use super::parts::{Lane, Target};
use crate::base::{Bandwidth, DeviceId, Error, LinkId, Rank, Result, hostlist, quoted, runs, suggestion};

/// Something that a report names.
#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    Gpus(&'a [Rank]),
    Link(LinkId),
}

impl Topology {
    /// Where it is, as `--slow` would name it, if the names of hosts or NICs tell more than its own.
    pub(crate) fn locate(&self, place: Place) -> Option<String> {
        let has_hosts = !self.inventory.hosts.is_empty();
        match place {
            Place::Gpus(_) if !has_hosts => None,
            Place::Gpus(&[gpu]) => (0..self.node_count()).find_map(|node| {
                let (_, number) = self.node_gpus(node).find(|own| own.0 == gpu)?;
                Some(format!("{}:gpu{number}", self.host(node)))
            }),
            Place::Gpus(gpus) => {
                let mut is_listed = vec![false; self.gpus()];
                gpus.iter().for_each(|gpu| is_listed[gpu.index()] = true);
                let has_one = |&node: &usize| self.node_ranks(node).iter().any(|gpu| is_listed[gpu.index()]);
                Some(self.host_list((0..self.node_count()).filter(has_one)))
            }
            Place::Link(id) => {
                let (from, to) = (self.link(id).from, self.link(id).to);
                let nics = self.inventory.hardware.iter().enumerate().find_map(|(node, own)| {
                    let nics = own
                        .nics()
                        .filter(|(nic, port)| port.carries(from, to) && (has_hosts || nic.name.is_some()));
                    let labels: Vec<String> = nics.map(|(nic, _)| nic.label()).collect();
                    (!labels.is_empty()).then(|| format!("{}:{}", self.host(node), labels.join("+")))
                });
                nics.or_else(|| self.locate(Place::Gpus(&[self.rank(from).or(self.rank(to))?])))
            }
        }
    }

    /// The same in brackets, to follow its own name.
    pub(crate) fn aside(&self, place: Place) -> String {
        const MAX_BYTES: usize = 100;
        let text = self.locate(place).filter(|text| text.len() <= MAX_BYTES);
        text.map_or_else(String::new, |text| format!(" ({text})"))
    }

    /// As a Slurm host list.
    pub(crate) fn host_list(&self, nodes: impl IntoIterator<Item = usize>) -> String {
        hostlist::compress(&nodes.into_iter().map(|node| self.host(node)).collect::<Vec<_>>())
    }

    /// A warning if `part` names a host that is also the name of something else.
    pub(crate) fn ambiguity(&self, part: &str) -> Option<String> {
        part.split(['=', '#']).next()?.split("->").find_map(|end| {
            let name = end.split(':').next()?.trim();
            let (nodes, other) = (self.hosts_called(name)?, self.ranks_or_switches(name).ok()?);
            let own: Vec<Rank> = nodes.iter().flat_map(|&node| self.node_ranks(node)).collect();
            let hint = match (numbered("gpu", name), self.node_called(name)) {
                (Some(rank), _) => format!("; for the GPU of that rank, write rank{rank}"),
                (_, Some(node)) => format!("; the node of that number is {}", self.host(node)),
                _ => String::new(),
            };
            let ranks = runs(&own.iter().map(|gpu| gpu.index()).collect::<Vec<_>>());
            (!own.iter().map(|&gpu| DeviceId::from(gpu)).eq(other))
                .then(|| format!("{} is taken as the host, which has ranks {ranks}{hint}", quoted(name)))
        })
    }

    /// The nodes of a host's name or a host list, if all of them are known.
    pub(super) fn hosts_called(&self, text: &str) -> Option<Vec<usize>> {
        let hosts = Some(&self.inventory.hosts).filter(|hosts| !hosts.is_empty())?;
        let nodes: FxHashMap<&str, usize> = hosts.iter().map(String::as_str).zip(0..).collect();
        let names = hostlist::expand(text.trim()).unwrap_or_else(|_| vec![text.trim().to_owned()]);
        let mut listed: Vec<usize> =
            names.iter().map(|name| nodes.get(&**name).copied()).collect::<Option<_>>()?;
        listed.sort_unstable();
        listed.dedup();
        Some(listed).filter(|listed| !listed.is_empty())
    }

    /// The node of a name such as `node2`.
    pub(super) fn node_called(&self, text: &str) -> Option<usize> {
        let has_nodes = !self.machines.ranks.is_empty() || !self.inventory.hardware.is_empty();
        numbered("node", text.trim()).filter(|&node| has_nodes && node < self.node_count())
    }

    /// Why `text` is no host, if it looks meant as one.
    pub(super) fn no_such_host(&self, text: &str) -> Option<Error> {
        let hosts = &self.inventory.hosts;
        let stem =
            |name: &str| name.split(|c: char| c.is_ascii_digit() || c == '[').next().map(str::to_owned);
        let fault = if hosts.is_empty() {
            let is_like_host = text.contains('[') || text.starts_with("gpu-");
            is_like_host
                .then(|| "the topology has no `hosts`; name ranks as in gpu3, or nodes as in node2".into())?
        } else {
            hosts.iter().find(|host| stem(host) == stem(text))?;
            match hostlist::expand(text) {
                Err(error) => error.to_string(),
                Ok(_) if numbered("gpu", text).is_some() => return None,
                Ok(_) => format!("the hosts are {}", quoted(&hostlist::compress(hosts))),
            }
        };
        Some(Error::input(format!("{} is not among the hosts: {fault}", quoted(text))))
    }

    /// `error`, and the NICs of `node` that may have been meant.
    pub(super) fn with_nics(&self, error: Error, node: usize) -> Error {
        let nics = self.inventory.hardware.get(node).map_or(&[][..], |own| &own.kind.nics);
        let labels: Vec<String> = nics.iter().map(Nic::label).collect();
        let known = suggestion("", labels.iter().map(String::as_str));
        if nics.is_empty() { error } else { error.followed_by(&format!("; for a NIC, {known}")) }
    }

    /// What `text` names on each of `nodes`: a NIC, or else a GPU or a switch, with or without
    /// some of its links after a colon. `None` if it is none of these.
    pub(super) fn on_nodes(&self, nodes: &[usize], text: &str) -> Option<Result<Target>> {
        if let Some(nics) = self.nics_on(nodes, text) {
            return Some(nics);
        }
        let (name, links) = text.split_once(':').map_or((text, None), |(name, links)| (name, Some(links)));
        let devices = self.gpus_on(nodes, name.trim()).or_else(|| {
            let names = self.device_names();
            let switches = nodes.iter().map(|node| names.get(&format!("node{node}.{}", name.trim())));
            switches.collect::<Option<_>>().map(Ok)
        })?;
        Some(devices.and_then(|devices| {
            let Some(links) = links.map(str::trim) else { return Ok(self.whole(devices)) };
            // The other end is on the same host.
            let peers = numbered("gpu", links).map(|_| format!("{}:{links}", self.host_list(nodes.to_vec())));
            self.links_of_devices(name, &devices, peers.as_deref().unwrap_or(links), true)
        }))
    }

    /// The GPU with a device number, as in `gpu3`, on each of `nodes`.
    pub(super) fn gpus_on(&self, nodes: &[usize], text: &str) -> Option<Result<Vec<DeviceId>>> {
        let number = numbered("gpu", text)?;
        let find = |&node: &usize| {
            self.node_gpus(node).find(|gpu| gpu.1 == number).map(|gpu| gpu.0.into()).ok_or_else(|| {
                let (host, own) =
                    (self.host(node), runs(&Vec::from_iter(self.node_gpus(node).map(|gpu| gpu.1))));
                Error::input(format!("{host} has no gpu{number}; its GPUs' device numbers are {own}"))
            })
        };
        Some(nodes.iter().map(find).collect())
    }

    /// The NIC of a name, or a number as in `nic3`, on each of `nodes`.
    fn nics_on(&self, nodes: &[usize], text: &str) -> Option<Result<Target>> {
        let mut target = Target::default();
        let number = numbered("nic", text);
        for &node in nodes {
            let Some(own) = self.inventory.hardware.get(node).filter(|own| !own.ports.is_empty()) else {
                match self.links_of_port(node, number?) {
                    Ok(links) => target.links.extend(links),
                    Err(error) => return Some(Err(error)),
                }
                continue;
            };
            let named = own.nics().position(|(nic, _)| nic.name.as_deref() == Some(text));
            let place = named.or(own.nics().position(|(nic, _)| Some(nic.number) == number))?;
            if own.ports[place].to.is_empty() {
                let nic = format!("{}:{text}", self.host(node));
                return Some(Err(Error::input(format!(
                    "{nic} is cabled to nothing here, so it carries no data"
                ))));
            }
            target.lanes.extend(self.lanes_of(node, own, place));
        }
        Some(Ok(target))
    }

    /// Where NICs aren't listed, the links of the `number`th device by which `node` reaches the network.
    fn links_of_port(&self, node: usize, number: usize) -> Result<Vec<LinkId>> {
        let gpus: Vec<DeviceId> = self.node_ranks(node).into_iter().map(DeviceId::from).collect();
        let exits = self.ways_to_network(&gpus, true, false);
        let seats = std::collections::BTreeSet::from_iter(exits.iter().map(|&id| self.link(id).from));
        let seat = seats.iter().nth(number).ok_or_else(|| {
            let (host, count) = (self.host(node), seats.len());
            Error::input(format!("{host} has no nic{number}; it has {count} on the fabric, numbered from 0"))
        })?;
        let leaving = exits.iter().filter(|&&id| self.link(id).from == *seat);
        let both_ways = leaving.flat_map(|&id| [Some(id), self.link_between(self.link(id).to, *seat)]);
        Ok(both_ways.flatten().collect())
    }

    /// The shares that the NIC at `place` has of its links.
    fn lanes_of(&self, node: usize, own: &Hardware, place: usize) -> Vec<Lane> {
        let weight =
            |(nic, port): (&Nic, &Port)| nic.bandwidth.map_or(1.0, |rate| rate.0) / port.to.len() as f64;
        let (nic, port) = (&own.kind.nics[place], &own.ports[place]);
        let mut lanes = Vec::new();
        for &peer in &port.to {
            let all: f64 = own.nics().filter(|other| other.1.carries(port.at, peer)).map(weight).sum();
            let share = weight((nic, port)) / all;
            for link in
                [self.link_between(port.at, peer), self.link_between(peer, port.at)].into_iter().flatten()
            {
                // A NIC is split among its switches, but has its full rate to each neighbouring node.
                let parts = if self.rank(peer).is_none() { port.to.len() as f64 } else { 1.0 };
                let rate = (self.link(link).bandwidth.0 * share * parts)
                    .min(nic.bandwidth.map_or(f64::MAX, |r| r.0));
                lanes.push(Lane { link, owner: Some(node), number: place, share, rate: Bandwidth(rate) });
            }
        }
        lanes
    }
}
