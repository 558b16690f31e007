//! What joins the nodes.

use serde::Deserialize;

use super::node::Node;
use super::{Cluster, Size, grid};
use crate::base::{Bandwidth, DeviceId, Micros};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::Scalar;
use crate::formats::topology::wiring::{Cable, Wiring};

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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a fabric with `bandwidth` and `latency`")]
pub(super) struct Fabric {
    #[serde(default)]
    kind: Kind,
    bandwidth: Scalar<Bandwidth>,
    latency: Scalar<Micros>,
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
}

/// The devices of a node that send into the fabric and receive from it.
#[derive(Clone, Copy)]
struct Port {
    sender: DeviceId,
    receiver: DeviceId,
}

impl Fabric {
    pub fn shape(&self) -> Option<Size> {
        self.shape.as_ref().map(|sides| Size::Shape(sides.iter().map(|side| side.0).collect()))
    }

    pub fn wire(&self, node: &Node, size: &Size, cluster: &mut Cluster) -> Checked<()> {
        self.check_keys(size)?;
        let cable = Cable::new(self.bandwidth, self.latency, self.class.as_deref())?;
        let ports = self.ports(node)?;
        Wiring::check_room(ports.len() * cluster.nodes)?;
        let nodes = cluster.nodes;
        let neighbours = match self.kind {
            Kind::Switch if nodes == 1 => Vec::new(),
            Kind::Switch => return self.wire_switches(&ports, &cable, cluster),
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
        };
        Wiring::check_room(2 * neighbours.len() * ports.len())?;
        let one_way = Cable { duplex: false, ..cable };
        for (a, b) in neighbours {
            for (port, (from, to)) in ports.iter().flat_map(|port| [(port, (a, b)), (port, (b, a))]) {
                let (from, to) = (cluster.device(from, port.sender), cluster.device(to, port.receiver));
                cluster.wiring.connect(from, to, &one_way)?;
            }
        }
        Ok(())
    }

    fn check_keys(&self, size: &Size) -> Checked<()> {
        let (is_switched, is_grid) =
            (self.kind == Kind::Switch, matches!(self.kind, Kind::Mesh | Kind::Torus));
        let has_shape = self.shape.is_some() || matches!(size, Size::Shape(_));
        let has_uplinks = self.rails || !self.tiers.is_empty();
        let uses = [
            ("rails", self.rails && !is_switched, "a switch"),
            ("tiers", !self.tiers.is_empty() && !is_switched, "a switch"),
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

    fn ports(&self, node: &Node) -> Checked<Vec<Port>> {
        let names = node.names()?;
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

    /// Each tier of equal switches is one switch, with uplinks as wide as their sum.
    fn wire_switches(&self, ports: &[Port], cable: &Cable, cluster: &mut Cluster) -> Checked<()> {
        let per_leaf = self.tiers.first().map_or(cluster.nodes, |tier| tier.0);
        let rails: Vec<&[Port]> = ports.chunks(if self.rails { 1 } else { ports.len() }).collect();
        let is_single = per_leaf >= cluster.nodes && rails.len() == 1;
        let one_way = Cable { duplex: false, ..cable.clone() };
        // Groups of switches, each with the width of its uplink in cables.
        let mut groups: Vec<Vec<(DeviceId, f64)>> = Vec::new();
        for (group, first) in (0..cluster.nodes).step_by(per_leaf).enumerate() {
            let members = first..first.saturating_add(per_leaf).min(cluster.nodes);
            let mut leaves = Vec::new();
            for (rail, ports) in rails.iter().enumerate() {
                let number = group * rails.len() + rail;
                let leaf =
                    cluster.add_switch(if is_single { "fabric".into() } else { format!("leaf{number}") });
                for (node, port) in
                    members.clone().flat_map(|node| ports.iter().map(move |port| (node, port)))
                {
                    cluster.wiring.connect(cluster.device(node, port.sender), leaf, &one_way)?;
                    cluster.wiring.connect(leaf, cluster.device(node, port.receiver), &one_way)?;
                }
                let width = (members.len() * ports.len()) as f64;
                leaves.push((leaf, width / self.oversubscription.map_or(1.0, |ratio| ratio.0)));
            }
            groups.push(leaves);
        }
        for tier in 1.. {
            if groups.len() == 1 && groups[0].len() == 1 {
                break;
            }
            let mut above = Vec::new();
            for (index, below) in groups.chunks(self.tiers.get(tier).map_or(usize::MAX, |t| t.0)).enumerate()
            {
                let switch = cluster.add_switch(match tier {
                    1 => format!("spine{index}"),
                    2 => format!("core{index}"),
                    _ => format!("tier{}.{index}", tier + 1),
                });
                for &(child, width) in below.iter().flatten() {
                    cluster.wiring.connect(child, switch, &cable.times(width))?;
                }
                above.push(vec![(switch, below.iter().flatten().map(|child| child.1).sum())]);
            }
            groups = above;
        }
        Ok(())
    }
}
