//! The names that `--fail` and `--slow` take. `hosts.rs` has those of what is on a host.

use std::collections::BTreeSet;

use super::devices::numbered;
use super::{Link, Topology};
use crate::base::{Bandwidth, DeviceId, Error, LinkId, Result, parse_ranks, quoted};

/// Some links, the devices that go with them, and parts of other links.
#[derive(Default)]
pub(super) struct Target {
    pub devices: Vec<DeviceId>,
    pub links: BTreeSet<LinkId>,
    pub lanes: Vec<Lane>,
}

impl From<BTreeSet<LinkId>> for Target {
    fn from(links: BTreeSet<LinkId>) -> Self {
        Self { links, ..Self::default() }
    }
}

/// One of the NICs or physical links that a link is the sum of.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub link: LinkId,
    /// The node, if it is a NIC.
    pub owner: Option<usize>,
    /// A NIC's place in its node's list, or a physical link's number.
    pub number: usize,
    /// Of the link's bandwidth.
    pub share: f64,
    /// Of the whole NIC or physical link.
    pub rate: Bandwidth,
}

impl Topology {
    pub(super) fn target(&self, text: &str) -> Result<Target> {
        let text = text.trim();
        // A name may have a `#` of its own.
        self.plain_target(text).or_else(|error| {
            let (links, numbers) = text.rsplit_once('#').ok_or(error)?;
            self.physical_links(self.plain_target(links.trim())?, numbers).map_err(|e| e.at(quoted(text)))
        })
    }

    fn plain_target(&self, text: &str) -> Result<Target> {
        let ends = text.split_once("->").or(text.split_once(':'));
        let Some((first, second)) = ends.filter(|_| self.device_names().get(text).is_none()) else {
            return Ok(self.whole(self.devices_called(text)?));
        };
        if text.contains("->") {
            // A switch called `fabric` comes first, wherever it names a link.
            return self.links_from(first, second, false).or_else(|error| match is_fabric(first) {
                true => self.ways_of(second, &self.devices_called(second)?, false, true),
                false => Err(error),
            });
        }
        let between = || {
            self.links_from(first, second, true).or_else(|error| match is_fabric(first) {
                true => self.ways_of(second, &self.devices_called(second)?, true, true),
                false => Err(error),
            })
        };
        let inside = |nodes: &[usize]| self.on_nodes(nodes, second.trim());
        match (self.hosts_called(first), self.node_called(first)) {
            (Some(nodes), _) => {
                inside(&nodes).unwrap_or_else(|| between().map_err(|error| self.with_nics(error, nodes[0])))
            }
            (_, Some(node)) => {
                between().or_else(|error| inside(&[node]).unwrap_or_else(|| Err(self.with_nics(error, node))))
            }
            _ => between(),
        }
    }

    /// `devices` with all their links.
    pub(super) fn whole(&self, devices: Vec<DeviceId>) -> Target {
        let is_hit = self.marked(&devices);
        let links = self.links_where(|link| is_hit[link.from.index()] || is_hit[link.to.index()]);
        Target { devices, ..links.into() }
    }

    fn links_from(&self, first: &str, second: &str, is_both_ways: bool) -> Result<Target> {
        self.links_of_devices(first, &self.devices_called(first)?, second, is_both_ways)
    }

    /// The links from `devices`, which are called `name`, that `second` picks: other devices, a class,
    /// or else `fabric`.
    pub(super) fn links_of_devices(
        &self,
        name: &str,
        devices: &[DeviceId],
        second: &str,
        is_both_ways: bool,
    ) -> Result<Target> {
        match self.links_between(name, devices, second, is_both_ways) {
            Err(_) if is_fabric(second) => self.ways_of(name, devices, true, is_both_ways),
            named => named.map(Target::from),
        }
    }

    fn ways_of(&self, name: &str, devices: &[DeviceId], leaving: bool, entering: bool) -> Result<Target> {
        let none = || Error::input(format!("{} has no way to another node; name a link", quoted(name)));
        let links = self.ways_to_network(devices, leaving, entering);
        (!links.is_empty()).then(|| links.into()).ok_or_else(none)
    }

    fn links_between(
        &self,
        first: &str,
        devices: &[DeviceId],
        second: &str,
        is_both_ways: bool,
    ) -> Result<BTreeSet<LinkId>> {
        let is_first = self.marked(devices);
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

    /// Some of the physical links that each of `target`'s links is the sum of, numbered from zero.
    fn physical_links(&self, target: Target, numbers: &str) -> Result<Target> {
        let senders = target.links.iter().filter_map(|&id| self.rank(self.link(id).from));
        let is_single = senders.clone().count() == BTreeSet::from_iter(senders).len();
        if target.links.is_empty() || !is_single {
            return Err(Error::input("`#` needs one link of a GPU, as in gpu3:nvlink#0 or gpu3:gpu2#0"));
        }
        let mut lanes = Vec::new();
        for link in target.links {
            const NO_COUNT: &str = "the topology doesn't say how many physical links these are; give them a \
                `count`, or use --slow with the part that is left, as in =17/18";
            let count = self.link(link).count.ok_or_else(|| Error::input(NO_COUNT))? as usize;
            let listed = parse_ranks(numbers, count)
                .map_err(|error| Error::input(error.to_string().replace("rank", "link")))?;
            let (share, rate) = (1.0 / count as f64, Bandwidth(self.link(link).bandwidth.0 / count as f64));
            lanes.extend(listed.iter().map(|number| Lane {
                link,
                owner: None,
                number: number.index(),
                share,
                rate,
            }));
        }
        Ok(Target { lanes, ..Target::default() })
    }

    fn links_where(&self, keeps: impl Fn(&Link) -> bool) -> BTreeSet<LinkId> {
        (0..self.links().len()).map(LinkId::new).filter(|&id| keeps(self.link(id))).collect()
    }

    /// A host's name comes first, so a rank can also be written as `rank17`.
    fn devices_called(&self, text: &str) -> Result<Vec<DeviceId>> {
        let text = text.trim();
        if let Some(nodes) = self.hosts_called(text) {
            return Ok(nodes
                .into_iter()
                .flat_map(|node| self.node_ranks(node))
                .map(DeviceId::from)
                .collect());
        }
        self.ranks_or_switches(text).or_else(|error| {
            if let Some(ranks) = text.strip_prefix("rank").filter(|rest| rest.starts_with(char::is_numeric)) {
                return self.device_names().select(&format!("gpu{ranks}"));
            }
            let on_host = text.split_once(':').and_then(|(host, gpu)| {
                let nodes = self.hosts_called(host).or(self.node_called(host).map(|node| vec![node]))?;
                self.gpus_on(&nodes, gpu.trim())
            });
            on_host.unwrap_or_else(|| Err(self.no_such_host(text).unwrap_or(error)))
        })
    }

    pub(super) fn ranks_or_switches(&self, text: &str) -> Result<Vec<DeviceId>> {
        let (names, nodes) = (self.device_names(), &self.machines.ranks);
        match numbered("node", text.trim()).filter(|_| names.get(text).is_none()) {
            None => names.select(text),
            Some(node) if self.node_called(text).is_some() => {
                Ok(self.node_ranks(node).into_iter().map(DeviceId::from).collect())
            }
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

fn is_fabric(end: &str) -> bool {
    end.trim().eq_ignore_ascii_case("fabric")
}
