//! What joins the nodes.

use serde::Deserialize;

use super::cluster::{Cluster, Domains};
use super::kind::{Kind as NodeKind, Port};
use super::roster::Roster;
use super::tiers::Tiers;
use super::tree::{Switch, Tree};
use super::{Size, grid};
use crate::base::{Bandwidth, Micros, quoted};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::Scalar;
use crate::formats::topology::identity::List;
use crate::formats::topology::limits::{MAX_GPUS, count};
use crate::formats::topology::wiring::{Cable, Wiring};
use crate::model::{NetworkKind, Nic};

const MAX_TIERS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    #[default]
    #[serde(alias = "fat-tree", alias = "clos")]
    Switch,
    Full,
    Ring,
    Mesh,
    Torus,
    Hypercube,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a fabric with `bandwidth` and `latency`")]
pub(super) struct Fabric {
    #[serde(default)]
    kind: Kind,
    network: Option<Scalar<NetworkKind>>,
    bandwidth: Option<Scalar<Bandwidth>>,
    latency: Option<Scalar<Micros>>,
    class: Option<String>,
    ports: Option<String>,
    receive_ports: Option<String>,
    #[serde(default)]
    rails: bool,
    #[serde(default)]
    tiers: Vec<Scalar<usize>>,
    oversubscription: Option<Scalar<f64>>,
    shape: Option<Vec<Scalar<usize>>>,
    #[serde(default)]
    helical: bool,
    domain: Option<Domain>,
    #[serde(default)]
    switches: Vec<Switch>,
    /// Whether it is that of the node's built-in machine, and so not in the file.
    #[serde(skip)]
    is_inherited: bool,
}

/// A switch of the node that is one switch for several nodes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a domain with `switch`, and `nodes` or `hosts`")]
struct Domain {
    switch: String,
    nodes: Option<Scalar<usize>>,
    hosts: Option<Vec<List>>,
}

fn missing(key: &str) -> BadValue {
    BadValue::new("", format!("the key `{key}` is missing; add it"))
}

impl Fabric {
    /// A file's fabric, completed by that of its built-in machine. Its NVLink domain comes with the machine.
    pub fn or_of_machine(own: Option<Self>, machine: Option<Self>) -> Option<Self> {
        match (own, machine) {
            (Some(own), Some(machine)) => {
                let (network, latency, class) = match own.network {
                    Some(_) if own.network != machine.network => Default::default(),
                    _ => (machine.network, machine.latency, machine.class),
                };
                Some(Self {
                    network: own.network.or(network),
                    latency: own.latency.or(latency),
                    class: own.class.or(class),
                    domain: own.domain.or(machine.domain),
                    ..own
                })
            }
            (None, Some(machine)) => Some(Self { is_inherited: true, ..machine }),
            (own, None) => own,
        }
    }

    pub fn shape(&self) -> Option<Size> {
        self.shape.as_ref().map(|sides| Size::Shape(sides.iter().map(|side| side.0).collect()))
    }

    pub fn network(&self) -> Option<NetworkKind> {
        self.network.map(|network| network.0)
    }

    pub fn has_receive_ports(&self) -> bool {
        self.receive_ports.is_some()
    }

    pub fn has_tree(&self) -> bool {
        !self.switches.is_empty()
    }

    /// Whether the graph alone would not tell which links are the NICs'.
    pub fn is_irregular(&self) -> bool {
        self.has_tree() || self.domain.is_some()
    }

    /// Returns the class that it had. A fabric that is of this kind already keeps its figures.
    pub fn change_network(&mut self, network: NetworkKind) -> Option<String> {
        if self.network() == Some(network) {
            return None;
        }
        let old = self.class.take().or(self.network().map(|old| old.to_string()));
        (self.network, self.latency) = (Some(Scalar(network)), None);
        old
    }

    /// A warning if the file states a rate that no NIC has.
    pub fn unused_rate(&self, kinds: &[NodeKind]) -> Option<String> {
        let rate = self.bandwidth.filter(|_| !self.is_inherited)?.0;
        let has_other = |nic: &Nic| nic.bandwidth.is_some_and(|own| own != rate);
        kinds.iter().all(|kind| !kind.nics.is_empty() && kind.nics.iter().all(has_other)).then(|| {
            format!(
                "fabric.bandwidth, {rate}, is not used: every NIC has a rate of its own; set it in `nics`"
            )
        })
    }

    /// Gives a node that lists no NICs one at each port, and a NIC without a rate the fabric's.
    pub fn equip(&self, kind: &mut NodeKind) -> Checked<()> {
        if kind.nics.is_empty() {
            kind.ports = self.ports(kind)?;
            let nic = |number| Nic { name: None, number, rail: number, bandwidth: None };
            kind.nics = (0..kind.ports.len()).map(nic).collect();
        }
        for nic in &mut kind.nics {
            nic.bandwidth = nic.bandwidth.or(self.bandwidth.map(|rate| rate.0));
        }
        Ok(())
    }

    pub fn domains(&self, roster: &Roster, kinds: &[NodeKind]) -> Checked<Option<Domains<'_>>> {
        let Some(Domain { switch, nodes, hosts }) = &self.domain else { return Ok(None) };
        if !kinds.iter().any(|kind| kind.switches.contains(switch)) {
            let fault = format!("no node has a switch called {}; name one of its `switches`", quoted(switch));
            return Err(BadValue::new("switch", fault));
        }
        let mut homes = vec![None; roster.nodes];
        match (nodes, hosts) {
            (Some(Scalar(each)), None) => {
                count("nodes", *each, MAX_GPUS)?;
                homes.iter_mut().enumerate().for_each(|(node, home)| *home = Some(node / each));
            }
            (None, Some(lists)) => {
                for (domain, list) in lists.iter().enumerate() {
                    let at = |bad: BadValue| bad.under(format_args!("hosts[{domain}]"));
                    for node in roster.named(list).map_err(at)? {
                        if homes[node].replace(domain).is_some() {
                            let fault = format!("{} is in two domains; list it once", roster.name(node));
                            return Err(at(BadValue::new("", fault)));
                        }
                    }
                }
            }
            _ => return Err(BadValue::new("", "give either `nodes` or `hosts`")),
        }
        Ok(Some(Domains { switch, homes }))
    }

    pub fn wire(&self, size: &Size, roster: &Roster, cluster: &mut Cluster) -> Checked<()> {
        self.check_keys(size)?;
        let cable = &self.cable(cluster)?;
        let oversubscription = self.oversubscription.map_or(1.0, |ratio| ratio.0);
        match self.kind {
            Kind::Switch if self.has_tree() => {
                Tree { switches: &self.switches, cable, oversubscription }.wire(roster, cluster)
            }
            Kind::Switch if cluster.nodes() == 1 => Ok(()),
            Kind::Switch => {
                Tiers { counts: &self.tiers, has_rails: self.rails, cable, oversubscription }.wire(cluster)
            }
            _ => self.wire_neighbours(size, cable, cluster),
        }
    }

    /// The figures of the first NIC's link.
    fn cable(&self, cluster: &Cluster) -> Checked<Cable> {
        let mut rates = cluster.kinds.iter().flat_map(|kind| &kind.nics).map(|nic| nic.bandwidth);
        let first = rates.next().flatten().filter(|_| rates.all(|rate| rate.is_some()));
        let bandwidth = first.map(Scalar).ok_or_else(|| missing("bandwidth"))?;
        let usual = self.network().map(|network| Scalar(network.latency()));
        let class = self.class.clone().or(self.network().map(|network| network.to_string()));
        Cable::new(bandwidth, self.latency.or(usual).ok_or_else(|| missing("latency"))?, class.as_deref())
    }

    /// The most links that one port has, each at its full rate.
    pub fn links_per_port(&self, size: &Size) -> usize {
        let mut links = vec![0; size.nodes()];
        let neighbours = self.check_keys(size).and_then(|()| self.neighbours(size)).unwrap_or_default();
        neighbours.into_iter().flat_map(|(a, b)| [a, b]).for_each(|node| links[node] += 1);
        links.into_iter().fold(1, usize::max)
    }

    fn neighbours(&self, size: &Size) -> Checked<Vec<(usize, usize)>> {
        let nodes = size.nodes();
        Ok(match self.kind {
            Kind::Switch => Vec::new(),
            Kind::Full => {
                Wiring::check_room(nodes * (nodes - 1))?;
                (0..nodes).flat_map(|a| (a + 1..nodes).map(move |b| (a, b))).collect()
            }
            Kind::Ring => grid::neighbours(&[nodes], true, false),
            Kind::Mesh | Kind::Torus => {
                grid::neighbours(&self.sides(size), self.kind == Kind::Torus, self.helical)
            }
            Kind::Hypercube if nodes.is_power_of_two() => {
                grid::neighbours(&vec![2; nodes.ilog2() as usize], false, false)
            }
            Kind::Hypercube => {
                let fault = format!("a hypercube has a power of two of nodes, not {nodes}");
                return Err(BadValue::new("kind", fault));
            }
        })
    }

    /// Joins neighbours NIC by NIC, at the slower one's rate.
    fn wire_neighbours(&self, size: &Size, cable: &Cable, cluster: &mut Cluster) -> Checked<()> {
        let (neighbours, ports) = (self.neighbours(size)?, cluster.kinds[0].ports.len());
        if cluster.kinds.iter().any(|kind| kind.ports.len() != ports) {
            return Err(BadValue::new("kind", "without a switch, every node needs the same number of NICs"));
        }
        Wiring::check_room(2 * neighbours.len() * ports)?;
        for (a, b) in neighbours {
            for (nic, (from, to)) in (0..ports).flat_map(|nic| [(nic, (a, b)), (nic, (b, a))]) {
                let [near, far] = [from, to].map(|node| cluster.kinds[node]);
                let [out, back] = [near, far].map(|kind| kind.nics[nic].bandwidth.unwrap_or(cable.bandwidth));
                let one_way = Cable { duplex: false, ..cable.at(Bandwidth(out.0.min(back.0))) };
                let peer = cluster.device(to, far.ports[nic].receiver);
                cluster.wiring.connect(cluster.device(from, near.ports[nic].sender), peer, &one_way)?;
                cluster.note_peer(from, nic, peer);
            }
        }
        Ok(())
    }

    fn check_keys(&self, size: &Size) -> Checked<()> {
        let (is_switched, is_grid) =
            (self.kind == Kind::Switch, matches!(self.kind, Kind::Mesh | Kind::Torus));
        let has_shape = self.shape.is_some() || matches!(size, Size::Shape(_));
        let has_uplinks = self.rails || !self.tiers.is_empty() || self.has_tree();
        let uses = [
            ("rails", self.rails && !is_switched, "a switch"),
            ("tiers", !self.tiers.is_empty() && !is_switched, "a switch"),
            ("switches", self.has_tree() && !is_switched, "a switch"),
            ("tiers", self.has_tree() && !self.tiers.is_empty(), "no `switches`"),
            ("rails", self.has_tree() && self.rails, "no `switches`; give each leaf its own `rails`"),
            ("oversubscription", self.oversubscription.is_some() && !has_uplinks, "tiers"),
            ("shape", has_shape && !is_grid, "a mesh or torus"),
            ("helical", self.helical && !is_grid, "a mesh or torus"),
        ];
        if let Some((key, _, needed)) = uses.into_iter().find(|(_, is_misplaced, _)| *is_misplaced) {
            return Err(BadValue::new(key, format!("applies only to a fabric with {needed}")));
        }
        if self.tiers.len() > MAX_TIERS || self.tiers.contains(&Scalar(0)) {
            return Err(BadValue::new("tiers", format!("give up to {MAX_TIERS} counts, each at least 1")));
        }
        if self.shape.as_ref().is_some_and(|sides| sides.is_empty() || sides.contains(&Scalar(0))) {
            return Err(BadValue::new("shape", "give the length of each side, as in [4, 8]"));
        }
        Ok(())
    }

    fn ports(&self, node: &NodeKind) -> Checked<Vec<Port>> {
        let names = node.names();
        let select = |key, pattern| names.select(pattern).map_err(|error| BadValue::new(key, error));
        let senders = select("ports", self.ports.as_deref().unwrap_or("gpu*"))?;
        let receivers = match &self.receive_ports {
            Some(pattern) => select("receive_ports", pattern)?,
            None => senders.clone(),
        };
        if senders.len() != receivers.len() {
            return Err(BadValue::new("receive_ports", format!("name {}, as `ports` does", senders.len())));
        }
        Ok(senders.into_iter().zip(receivers).map(|(sender, receiver)| Port { sender, receiver }).collect())
    }

    fn sides(&self, size: &Size) -> Vec<usize> {
        match (size, self.shape()) {
            (Size::Shape(sides), _) => sides.clone(),
            (_, Some(own)) if own.nodes() == size.nodes() => self.sides(&own),
            _ => grid::squarest(size.nodes(), self.shape.as_ref().map_or(2, Vec::len)),
        }
    }
}
