//! The short form: kinds of node, a count, and the fabric between the nodes.

mod cluster;
mod fabric;
mod grid;
mod kind;
mod node;
mod roster;
mod tiers;
mod tree;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::identity::List;
use super::limits::{MAX_GPUS, count};
use super::settings::{CalibratedEntry, RuntimeTable, Settings};
use super::wiring::Wiring;
use super::{FORMAT, built_in};
use crate::base::{Bandwidth, quoted, suggestion};
use crate::formats::input::document::{BadValue, Checked, Document};
use crate::formats::input::scalar::{Scalar, Version};
use crate::model::{Inventory, NetworkKind, NodeKind, Topology, cut_off};
use cluster::Cluster;
use fabric::Fabric;
pub(crate) use grid::squarest;
pub(super) use kind::Kind;
use node::Node;
use roster::Roster;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Short {
    #[serde(rename = "format")]
    _format: Option<Scalar<Version<FORMAT>>>,
    name: Option<String>,
    description: Option<String>,
    nodes: Option<Scalar<usize>>,
    hosts: Option<List>,
    max_thread_blocks: Option<Scalar<usize>>,
    block_bandwidth: Option<Scalar<Bandwidth>>,
    runtime: Option<RuntimeTable>,
    #[serde(default)]
    calibrated: BTreeMap<String, CalibratedEntry>,
    node: Option<Node>,
    #[serde(default)]
    kinds: Vec<Node>,
    fabric: Option<Fabric>,
}

/// A size in place of the file's own.
#[derive(Clone, Debug)]
pub(crate) enum Size {
    Nodes(usize),
    /// The sides of a grid.
    Shape(Vec<usize>),
}

impl Size {
    pub fn nodes(&self) -> usize {
        match self {
            Self::Nodes(nodes) => *nodes,
            Self::Shape(sides) => sides.iter().fold(1, |product, &side| product.saturating_mul(side)),
        }
    }
}

/// What the command line puts in place of the file's own.
#[derive(Default)]
pub(super) struct Overrides {
    pub size: Option<Size>,
    pub network: Option<NetworkKind>,
    pub node_bandwidth: Option<Bandwidth>,
    /// Nodes, by number or host name, and what they are instead.
    pub nodes: Vec<(String, Kind)>,
    /// How many nodes the file vouches for, if not as many as it states.
    pub seen: Option<usize>,
}

impl Short {
    /// The built-in that a `machine` key names.
    fn machine(name: &str) -> Checked<Self> {
        let Some((text, None)) = built_in::find(name) else {
            let hint = suggestion(name, built_in::ALL.iter().map(|(name, _)| *name));
            return Err(BadValue::new("", format!("{} is no built-in machine; {hint}", quoted(name))));
        };
        let short = Document::parse(text, name).and_then(|document| document.read::<Self>());
        short.map_err(|error| BadValue::new("", error))?.with_machine()
    }

    /// Fills in what the file leaves to the built-in machine of its `node`.
    fn with_machine(mut self) -> Checked<Self> {
        if let Some(name) = self.node.as_ref().and_then(|node| node.machine.as_deref()) {
            let machine = Self::machine(name).map_err(|bad| bad.under("node.machine"))?;
            self.fabric = Fabric::or_of_machine(self.fabric, machine.fabric);
            self.runtime = self.runtime.or(machine.runtime);
            self.block_bandwidth = self.block_bandwidth.or(machine.block_bandwidth);
        }
        Ok(self)
    }

    /// Its one kind of node with its NICs, for use in another topology.
    pub fn sole_kind(self) -> Checked<Kind> {
        if !self.kinds.is_empty() {
            return Err(BadValue::new("kinds", "--node takes a file with one kind of node"));
        }
        let short = self.with_machine()?;
        let mut kind =
            short.node.unwrap_or_else(Node::lone_gpu).kind(None).map_err(|bad| bad.under("node"))?;
        if let Some(fabric) = &short.fabric {
            fabric.equip(&mut kind).map_err(|bad| bad.under("fabric"))?;
        }
        let blocks = kind.max_thread_blocks.into_iter().chain(short.max_thread_blocks.map(|blocks| blocks.0));
        kind.max_thread_blocks = blocks.min();
        Ok(kind)
    }

    pub fn build(self, overrides: Overrides) -> Checked<Topology> {
        let mut short = self.with_machine()?;
        let Overrides { size, network, node_bandwidth, nodes: replacements, seen } = overrides;
        let hosts = short.hosts.as_ref().map(List::hosts).transpose().map_err(|bad| bad.under("hosts"))?;
        let mut hosts = hosts.unwrap_or_default();
        let size_key = if size.is_some() { "--nodes" } else { "nodes" };
        let (size, stated) = short.size(size, size_key, hosts.len())?;
        let roster = Roster::new(size.nodes(), stated, &hosts);
        let (mut kinds, places) = short.kinds(&roster, replacements)?;
        let mut warnings =
            Vec::from_iter(short.fabric.as_ref().and_then(|fabric| fabric.unused_rate(&kinds)));
        if network.is_some() || node_bandwidth.is_some() {
            warnings = short.change_network(network, &kinds, node_bandwidth.is_some())?;
        }
        let fabric = short.fabric.as_ref();
        let lists_nics = !fabric.is_some_and(Fabric::has_receive_ports)
            && (!hosts.is_empty()
                || kinds.len() > 1
                || !kinds[0].nics.is_empty()
                || fabric.is_some_and(Fabric::is_irregular));
        for kind in &mut kinds {
            if let Some(fabric) = fabric {
                fabric.equip(kind).map_err(|bad| bad.under("fabric"))?;
                if let Some(total) = node_bandwidth {
                    kind.spread(Bandwidth(total.0 / fabric.links_per_port(&size) as f64));
                }
            }
            if lists_nics {
                kind.list_nics();
            }
        }
        let domains = fabric.map_or(Ok(None), |fabric| fabric.domains(&roster, &kinds));
        let domains = domains.map_err(|bad| bad.under("fabric.domain"))?;
        let mut cluster = Cluster::new(places.iter().map(|&place| &kinds[place]).collect(), domains.as_ref())
            .map_err(|bad| bad.under(size_key))?;
        cluster.wire_nodes(lists_nics).map_err(|bad| bad.under("node"))?;
        match fabric {
            Some(fabric) => fabric.wire(&size, &roster, &mut cluster).map_err(|bad| bad.under("fabric"))?,
            None if roster.nodes == 1 => {}
            None => {
                const FAULT: &str = "nothing joins the nodes; add a `fabric`, or give --node-bandwidth";
                return Err(BadValue::new(size_key, FAULT));
            }
        }
        let (network, has_tree) = (fabric.and_then(Fabric::network), fabric.is_some_and(Fabric::has_tree));
        let reducing_switches = cluster.reducing_switches();
        let mut hardware = std::mem::take(&mut cluster.hardware);
        if kinds.iter().all(|kind| *kind.identity == NodeKind::default()) {
            hardware.clear();
        }
        let mut topology = short.finish(cluster)?;
        hosts.truncate(size.nodes());
        topology.inventory = Arc::new(Inventory { hosts, hardware, network, reducing_switches });
        topology.warnings.extend(warnings);
        let usual = places.iter().filter(|&&place| place == 0).count();
        topology.origin.unseen_nodes = usual.saturating_sub(seen.unwrap_or(stated));
        check_joined(&topology, has_tree).map(|()| topology)
    }

    /// The size to build, and the number of nodes that the file has.
    fn size(&self, asked: Option<Size>, key: &str, hosts: usize) -> Checked<(Size, usize)> {
        let own = self.nodes.map(|nodes| nodes.0).or(Some(hosts).filter(|&hosts| hosts > 0)).map(Size::Nodes);
        let own = own.or(self.fabric.as_ref().and_then(Fabric::shape)).unwrap_or(Size::Nodes(1));
        let stated = own.nodes();
        let size = asked.unwrap_or(own);
        count(key, size.nodes(), MAX_GPUS)?;
        if hosts > 0 && (stated != hosts || size.nodes() > hosts) {
            let (key, nodes) = if stated == hosts { (key, size.nodes()) } else { ("nodes", stated) };
            return Err(BadValue::new(key, format!("it is {nodes}, but `hosts` names {hosts}; change one")));
        }
        Ok((size, stated.min(MAX_GPUS)))
    }

    /// The kinds that are in use, and which of them each node is.
    fn kinds(&self, roster: &Roster, replacements: Vec<(String, Kind)>) -> Checked<(Vec<Kind>, Vec<usize>)> {
        let base = self.node.clone().unwrap_or_else(Node::lone_gpu);
        let mut kinds = vec![base.base_kind().map_err(|bad| bad.under("node"))?];
        let (mut places, mut parts) = (vec![0; roster.nodes], 0);
        for (index, entry) in self.kinds.iter().enumerate() {
            let at = |bad: BadValue| bad.under(format_args!("kinds[{index}]"));
            for node in entry.members(roster).map_err(at)? {
                if let Some(other) = std::mem::replace(&mut places[node], kinds.len()).checked_sub(1) {
                    let fault = format!("{} is in kinds[{other}] too; list it once", roster.name(node));
                    return Err(at(BadValue::new("", fault)));
                }
            }
            let kind = entry.kind(self.node.as_ref()).map_err(at)?.or_named(&format!("kind{}", index + 1));
            parts += kind.links.len() + kind.gpus + kind.switches.len();
            Wiring::check_room(parts).map_err(at)?;
            kinds.push(kind);
        }
        let from_file = kinds.len();
        for (text, kind) in replacements {
            for node in roster.called(&text).map_err(|bad| bad.under("--node"))? {
                if std::mem::replace(&mut places[node], kinds.len()) >= from_file {
                    return Err(BadValue::new("--node", format!("{} is given twice", roster.name(node))));
                }
            }
            kinds.push(kind);
        }
        let mut used = places.clone();
        used.sort_unstable();
        used.dedup();
        if self.node.is_none() && !self.kinds.is_empty() && used[0] == 0 {
            let node = roster.name(places.iter().position(|&place| place == 0).unwrap_or(0));
            return Err(BadValue::new(
                "kinds",
                format!("{node} is of no kind; list it, or add a `node` table"),
            ));
        }
        let kinds = kinds.into_iter().enumerate().filter(|(place, _)| used.binary_search(place).is_ok());
        let places = places.iter().map(|place| used.partition_point(|other| other < place));
        Ok((kinds.map(|(_, kind)| kind).collect(), places.collect()))
    }

    /// Gives it a fabric if it has none. Returns what had to be assumed.
    fn change_network(
        &mut self,
        network: Option<NetworkKind>,
        kinds: &[Kind],
        has_rate: bool,
    ) -> Checked<Vec<String>> {
        let lacks_rate =
            |kind: &Kind| kind.nics.is_empty() || kind.nics.iter().any(|n| n.bandwidth.is_none());
        if self.fabric.is_none() && !has_rate && kinds.iter().any(lacks_rate) {
            const FAULT: &str = "the topology has no fabric whose rate could be kept; add --node-bandwidth";
            return Err(BadValue::new("--network", FAULT));
        }
        let is_assumed = self.fabric.is_none() && network.is_none();
        if let Some(network) = network.or(is_assumed.then_some(NetworkKind::Infiniband)) {
            let old_class = self.fabric.get_or_insert_default().change_network(network);
            if let Some((runtime, old)) = self.runtime.as_mut().zip(old_class) {
                runtime.copy_efficiency(&old, network.to_string());
            }
        }
        const ASSUMED: &str = "the new fabric is taken to be InfiniBand; --network names another";
        Ok(Vec::from_iter(is_assumed.then(|| ASSUMED.to_owned())))
    }

    fn finish(self, cluster: Cluster) -> Checked<Topology> {
        let Self { name, description, max_thread_blocks, block_bandwidth, runtime, calibrated, .. } = self;
        let settings =
            Settings { name, description, max_thread_blocks, block_bandwidth, runtime, calibrated };
        let (machines, Cluster { kinds, gpus, switches, wiring, .. }) = (cluster.machines(), cluster);
        let mut topology = settings.apply(gpus, switches, wiring)?;
        let own = topology.max_thread_blocks;
        let blocks = kinds.iter().map(|kind| kind.max_thread_blocks.unwrap_or(own));
        topology.max_thread_blocks = blocks.chain(max_thread_blocks.map(|_| own)).min().unwrap_or(own);
        topology.machines = machines;
        Ok(topology)
    }
}

fn check_joined(topology: &Topology, has_tree: bool) -> Checked<()> {
    let Some(cut) = cut_off(topology) else { return Ok(()) };
    let is_joined = |rank: &_| cut.joined.binary_search(rank).is_ok();
    let (joined, apart): (Vec<usize>, Vec<usize>) =
        (0..topology.node_count()).partition(|&node| topology.node_ranks(node).iter().any(is_joined));
    if !has_tree || apart.is_empty() {
        return Err(BadValue::new("node", format!("{cut}; add a link, or check the fabric's `ports`")));
    }
    let [apart, joined] = [apart, joined].map(|nodes| quoted(&topology.host_list(nodes)));
    let remedy = "put every host under a switch, and give the switches `uplinks` that meet";
    Err(BadValue::new("fabric.switches", format!("no path joins {apart} to {joined}; {remedy}")))
}
