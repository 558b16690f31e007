//! A network under construction, which every form of topology file fills in.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use petgraph::algo::{has_path_connecting, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;

use super::limits::{MAX_LINKS, MAX_THREAD_BLOCKS, count};
use crate::base::ids::{DeviceId, Rank, ranks};
use crate::base::units::{Bandwidth, Micros};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::figure::Figure;
use crate::model::topology::devices::check_name;
use crate::model::topology::runtime::RuntimeTable;
use crate::model::topology::{Link, Topology};

/// A link's figures, without its ends.
#[derive(Clone, Debug)]
pub(super) struct Cable {
    pub bandwidth: Bandwidth,
    pub latency: Micros,
    pub class: Option<Arc<str>>,
    pub duplex: bool,
}

impl Cable {
    /// `factor` of these side by side.
    pub fn times(&self, factor: f64) -> Self {
        Self { bandwidth: Bandwidth(self.bandwidth.0 * factor), ..self.clone() }
    }

    pub fn new(bandwidth: Figure<Bandwidth>, latency: Figure<Micros>, class: Option<&str>) -> Checked<Self> {
        class.map_or(Ok(()), check_name).map_err(|bad| bad.under("class"))?;
        Ok(Self { bandwidth: bandwidth.0, latency: latency.0, class: class.map(Arc::from), duplex: true })
    }
}

/// Directed links in the order given, with parallel ones summed.
#[derive(Default)]
pub(super) struct Wiring {
    links: Vec<Link>,
    by_ends: FxHashMap<(DeviceId, DeviceId), usize>,
    added: usize,
}

impl Wiring {
    /// Refuses a network too large before any of it is built.
    pub fn check_room(links: usize) -> Checked<()> {
        if links > MAX_LINKS {
            return Err(BadValue::new(
                "",
                format!("the network has over {MAX_LINKS} directed links, the limit"),
            ));
        }
        Ok(())
    }

    pub fn connect(&mut self, from: DeviceId, to: DeviceId, cable: &Cable) -> Checked<()> {
        if from == to {
            return Err(BadValue::new("", "the link joins a device to itself; change one end, or remove it"));
        }
        let link = |from, to| Link {
            from,
            to,
            bandwidth: cable.bandwidth,
            latency: cable.latency,
            class: cable.class.clone(),
        };
        self.add(link(from, to))?;
        if cable.duplex { self.add(link(to, from)) } else { Ok(()) }
    }

    /// Parallel links become one with their summed bandwidth and their longest latency.
    pub fn add(&mut self, link: Link) -> Checked<()> {
        self.added += 1;
        Self::check_room(self.added)?;
        let index = match self.by_ends.entry((link.from, link.to)) {
            Entry::Occupied(entry) => {
                let known = &mut self.links[*entry.get()];
                known.bandwidth.0 += link.bandwidth.0;
                known.latency.0 = known.latency.0.max(link.latency.0);
                *entry.get()
            }
            Entry::Vacant(entry) => {
                self.links.push(link);
                *entry.insert(self.links.len() - 1)
            }
        };
        if !self.links[index].bandwidth.is_in_range() {
            let (least, most) = (Bandwidth::MIN, Bandwidth::MAX);
            return Err(BadValue::new(
                "",
                format!("a link's total bandwidth is outside the range {least} to {most}"),
            ));
        }
        Ok(())
    }

    pub fn into_links(self) -> Vec<Link> {
        self.links
    }
}

/// The top-level keys that every form shares.
pub(super) struct Settings {
    pub name: Option<String>,
    pub description: Option<String>,
    pub max_thread_blocks: Option<Figure<usize>>,
    pub block_bandwidth: Option<Figure<Bandwidth>>,
    pub runtime: Option<RuntimeTable>,
}

impl Settings {
    /// A topology that the caller has yet to check for [`cut_off`] GPUs.
    pub fn apply(self, gpus: usize, switches: Vec<String>, wiring: Wiring) -> Checked<Topology> {
        let name = self.name.as_deref().map_or("unnamed", str::trim);
        check_name(name).map_err(|bad| bad.under("name"))?;
        let mut topology = Topology::from_links(name.to_owned(), gpus, switches, wiring.links);
        topology.description = self.description.map(|text| {
            let words = text.split(|c: char| c.is_whitespace() || c.is_control());
            words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
        });
        if let Some(Figure(blocks)) = self.max_thread_blocks {
            topology.max_thread_blocks = count("max_thread_blocks", blocks, MAX_THREAD_BLOCKS)?;
        }
        if let Some(Figure(bandwidth)) = self.block_bandwidth {
            topology.block_bandwidth = bandwidth;
        }
        topology.runtime = self.runtime.map(RuntimeTable::figures).transpose()?;
        Ok(topology)
    }
}

/// A GPU that can't exchange data with the largest group of GPUs that can.
pub(crate) struct CutOff {
    pub rank: Rank,
    /// A member of that group.
    pub peer: Rank,
    can_send: bool,
    can_receive: bool,
    others: usize,
}

impl std::fmt::Display for CutOff {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { rank, peer, .. } = self;
        match (self.can_send, self.can_receive) {
            (true, _) => write!(f, "{rank} is unreachable from {peer}"),
            (_, true) => write!(f, "{peer} is unreachable from {rank}"),
            _ => write!(f, "{rank} is unreachable: no path joins it to {peer}"),
        }?;
        match self.others {
            0 => Ok(()),
            1 => write!(f, " (1 more GPU is cut off too)"),
            others => write!(f, " ({others} more GPUs are cut off too)"),
        }
    }
}

/// The first GPU that is cut off, even with other GPUs as relays.
pub(crate) fn cut_off(topology: &Topology) -> Option<CutOff> {
    let mut graph = DiGraph::<(), ()>::with_capacity(topology.devices(), topology.links().len());
    for _ in 0..topology.devices() {
        graph.add_node(());
    }
    graph.extend_with_edges(topology.links().iter().map(|link| (link.from.0, link.to.0)));
    let groups = kosaraju_scc(&graph).into_iter().map(|component| {
        let mut group: Vec<Rank> =
            component.iter().filter_map(|node| topology.rank(DeviceId::new(node.index()))).collect();
        group.sort_unstable();
        group
    });
    let largest = groups.max_by_key(|group| (group.len(), std::cmp::Reverse(group.first().copied())))?;
    let rank = ranks(topology.gpus()).find(|rank| largest.binary_search(rank).is_err())?;
    let peer = largest[0];
    let reaches = |from: Rank, to: Rank| {
        has_path_connecting(&graph, NodeIndex::new(from.index()), NodeIndex::new(to.index()), None)
    };
    Some(CutOff {
        rank,
        peer,
        can_send: reaches(rank, peer),
        can_receive: reaches(peer, rank),
        others: topology.gpus() - largest.len() - 1,
    })
}
