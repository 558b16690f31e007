//! The class of links that is being calibrated.

use std::collections::BTreeSet;

use super::traffic::MAX_SOURCES;
use crate::base::{Bandwidth, Error, Micros, Rank, Result, quoted, ranks, suggestion};
use crate::model::{Link, Route, RoutesFrom, Topology};

#[derive(Clone, Debug)]
pub(super) struct Class {
    /// Links without a class are known by their figures.
    pub name: String,
    /// Where a point-to-point test is taken to have run.
    pub route: Route,
    /// The narrowest link of the class on that route.
    pub example: Link,
    /// The stated rates over the wire's, which is below one after an earlier calibration.
    pub stated_part: f64,
}

/// Whether two rates differ by no more than their rounding in a file.
pub(super) fn is_close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-6 * a.abs()
}

impl Class {
    /// Without a `name`, it is that of the narrowest link between the pair.
    pub fn find(topology: &Topology, name: Option<&str>, between: Option<[Rank; 2]>) -> Result<Self> {
        let (route, example) = measured_route(topology, name, between)?;
        let figures = format!("{}, {}", example.bandwidth, example.latency);
        let name = example.class.as_deref().map_or(figures, str::to_owned);
        let mut class = Self { name, route, example, stated_part: 1.0 };
        // The record is stale once the rates have been set by other means.
        let is_current = |rate: Bandwidth| {
            topology.links().iter().any(|link| class.has(link) && is_close(link.bandwidth.0, rate.0))
        };
        if let Some(earlier) =
            topology.calibrated.get(&class.name).filter(|earlier| is_current(earlier.measured))
        {
            class.stated_part = earlier.measured.0 / earlier.wire.0;
        }
        Ok(class)
    }

    pub fn has(&self, link: &Link) -> bool {
        self.has_figures(link.class.as_deref(), link.bandwidth, Some(link.latency))
    }

    pub fn has_figures(&self, class: Option<&str>, bandwidth: Bandwidth, latency: Option<Micros>) -> bool {
        let Link { bandwidth: own_bandwidth, latency: own_latency, .. } = self.example;
        self.example.class.as_deref() == class
            && (class.is_some() || (bandwidth, latency) == (own_bandwidth, Some(own_latency)))
    }

    pub fn wire_rate(&self) -> Bandwidth {
        Bandwidth(self.example.bandwidth.0 / self.stated_part)
    }

    /// The topology with the class's links at their wire rates, and all under its name.
    pub fn at_wire_rates(&self, topology: &Topology) -> Topology {
        let class = Some(self.name.as_str().into());
        let link = |link: &Link| match self.has(link) {
            true => Link {
                bandwidth: Bandwidth(link.bandwidth.0 / self.stated_part),
                class: class.clone(),
                ..link.clone()
            },
            false => link.clone(),
        };
        topology.with_links(topology.links().iter().map(link).collect())
    }
}

fn measured_route(
    topology: &Topology,
    class: Option<&str>,
    between: Option<[Rank; 2]>,
) -> Result<(Route, Link)> {
    let classes: BTreeSet<&str> = topology.links().iter().filter_map(|link| link.class.as_deref()).collect();
    let hint = match classes.len() {
        0 => "its links have no classes, so use --between".to_owned(),
        _ => suggestion(class.unwrap_or("?"), classes.iter().copied()),
    };
    if class.is_none() && between.is_none() && classes.len() != 1 {
        let fault = "the log doesn't say which links it measured; give --class NAME or --between 0,8";
        return Err(Error::input(format!("{fault}; {hint}")));
    }
    let sources =
        ranks(topology.gpus()).filter(|&gpu| between.is_none_or(|pair| pair[0] == gpu)).take(MAX_SOURCES);
    let nodes = topology.node_of_each_gpu();
    let kind = |gpu: Rank| topology.inventory.hardware.get(nodes[gpu.index()]).map(|own| &own.kind);
    let found =
        sources.map(|source| (source, RoutesFrom::new(topology, source))).find_map(|(source, routes)| {
            let exits = topology.ways_to_network(&[source.into()], true, false);
            let is_detour = |peer: Rank| {
                nodes[peer.index()] == nodes[source.index()]
                    && routes.links_to(peer).iter().any(|link| exits.contains(link))
            };
            // A test is likeliest to have run between equal nodes, and uses no NIC inside one.
            let mut peers = routes.peers().to_vec();
            peers.retain(|&peer| between.is_none_or(|pair| pair[1] == peer));
            peers.sort_by_cached_key(|&peer| (is_detour(peer), kind(peer) != kind(source)));
            peers.into_iter().find_map(|peer| {
                let route = routes.route(peer, |_| 0.0)?;
                let links = route.links.iter().map(|&link| topology.link(link));
                let members = links.filter(|link| class.is_none() || link.class.as_deref() == class);
                let example = members.min_by(|a, b| a.bandwidth.0.total_cmp(&b.bandwidth.0))?.clone();
                Some((route, example))
            })
        });
    found.ok_or_else(|| match class.filter(|class| !classes.contains(class)).map(quoted) {
        Some(class) => Error::input(format!(
            "{} has no links of class {class}; {hint}; links between nodes need --nodes",
            topology.name
        )),
        _ => Error::input("no route between those GPUs crosses such a link"),
    })
}
