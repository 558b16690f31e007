//! The ways between each kind of GPU and the fabric: by its own door, by a sibling's, or by a neighbouring node's.

use std::collections::{BTreeMap, VecDeque};

use rayon::prelude::*;

use super::doors::{Door, End, doors};
use super::fabric::Fabric;
use crate::base::{DeviceId, LinkId, Rank, Result, Stop, grouped};
use crate::model::{RoutesFrom, Topology, Twins, Zone, ZoneId};
use crate::synth::settings::Composing;

/// Transfers from GPU to GPU, end to end.
#[derive(Clone, Default)]
pub(super) struct Chain {
    pub links: Vec<LinkId>,
    pub transfers: usize,
}

/// A path between a GPU of a zone's first node and a switch of the fabric.
pub(super) struct Way {
    pub links: Vec<LinkId>,
    /// The GPUs that it passes through.
    pub relays: usize,
    pub door: usize,
    /// The zone of the door, if that is another node's.
    pub helper: Option<ZoneId>,
}

/// The GPUs at one position of a zone.
pub(super) struct Team {
    pub zone: ZoneId,
    pub position: usize,
    pub size: usize,
    /// To each position of the same node.
    pub chains: Vec<Option<Chain>>,
    /// By [`End`], with the fewest relays first.
    pub ways: [Vec<Way>; 2],
}

/// All that a journey can be made of.
pub(super) struct Map {
    pub teams: Vec<Team>,
    pub fabric: Fabric,
    /// By [`End`].
    pub doors: [Vec<Door>; 2],
}

impl Map {
    pub fn new(topology: &Topology, twins: &Twins, settings: &Composing, stop: &Stop) -> Result<Self> {
        let doors = [End::Exit, End::Entry].map(|end| doors(topology, twins, end, settings.max_door_ties));
        let fabric = Fabric::new(topology, twins, [&doors[0], &doors[1]], settings, stop)?;
        let chains: Vec<_> =
            twins.zones.par_iter().map(|zone| chains(topology, zone, stop)).collect::<Result<_>>()?;
        let by_zone = doors.each_ref().map(|doors| grouped(doors.iter().map(|door| door.zone).zip(0..)));
        let plan =
            Plan { topology, twins, settings, fabric: &fabric, doors: &doors, by_zone, chains: &chains };
        let mut teams = Vec::new();
        for (index, nodes) in twins.zones.iter().enumerate() {
            stop.check()?;
            let zone = ZoneId::new(index);
            let beyond = [End::Exit, End::Entry].map(|end| plan.beyond(zone, end));
            teams.extend((0..nodes.gpus).map(|position| Team {
                zone,
                position,
                size: nodes.nodes.len(),
                chains: chains[index][position].clone(),
                ways:
                    [End::Exit, End::Entry].map(|end| plan.ways(zone, position, end, &beyond[end as usize])),
            }));
        }
        Ok(Self { teams, fabric, doors })
    }
}

/// By the positions of their ends, the chains with the fewest transfers inside the zone's first node.
fn chains(topology: &Topology, zone: &Zone, stop: &Stop) -> Result<Vec<Vec<Option<Chain>>>> {
    let gpus: Vec<Rank> = zone.first_gpus().collect();
    let (mut hops, mut uses) = (Vec::new(), BTreeMap::<LinkId, f64>::new());
    for &from in &gpus {
        stop.check()?;
        let routes = (gpus.len() > 1).then(|| RoutesFrom::new(topology, from));
        let hop = |&to: &Rank| {
            let links = routes.as_ref()?.route(to, |link| uses.get(&link).copied().unwrap_or(0.0))?.links;
            links.iter().for_each(|&link| *uses.entry(link).or_default() += 1.0);
            Some(links)
        };
        hops.push(gpus.iter().map(hop).collect::<Vec<_>>());
    }
    let from = |start: usize| {
        let (mut chains, mut queue) = (vec![None; gpus.len()], VecDeque::from([(start, Chain::default())]));
        chains[start] = Some(Chain::default());
        while let Some((tail, chain)) = queue.pop_front() {
            // Counting on from the start spreads the relaying over the node.
            for head in (start..gpus.len()).chain(0..start) {
                if let (None, Some(hop)) = (&chains[head], &hops[tail][head]) {
                    let longer =
                        Chain { links: [&chain.links[..], hop].concat(), transfers: chain.transfers + 1 };
                    chains[head] = Some(longer.clone());
                    queue.push_back((head, longer));
                }
            }
        }
        chains
    };
    Ok((0..gpus.len()).map(from).collect())
}

struct Plan<'a> {
    topology: &'a Topology,
    twins: &'a Twins,
    settings: &'a Composing,
    fabric: &'a Fabric,
    doors: &'a [Vec<Door>; 2],
    /// By [`End`], the doors of each zone.
    by_zone: [BTreeMap<ZoneId, Vec<usize>>; 2],
    chains: &'a [Vec<Vec<Option<Chain>>>],
}

impl Plan<'_> {
    fn doors_of(&self, zone: ZoneId, end: End) -> impl Iterator<Item = (usize, &Door)> {
        let doors = self.by_zone[end as usize].get(&zone).into_iter().flatten();
        doors.map(move |&door| (door, &self.doors[end as usize][door]))
    }

    /// Between the position nearer to that end of the journey and the one farther from it.
    fn chain(&self, zone: ZoneId, end: End, near: usize, far: usize) -> Option<&Chain> {
        let (from, to) = if end == End::Exit { (near, far) } else { (far, near) };
        self.chains[zone.index()][from][to].as_ref()
    }

    /// Each of `beyond`, from the GPU at `position`.
    fn ways(&self, zone: ZoneId, position: usize, end: End, beyond: &[(usize, Way)]) -> Vec<Way> {
        let ways = beyond.iter().filter_map(|(far, way)| {
            let chain = self.chain(zone, end, position, *far)?;
            Some(Way {
                links: end.join(&chain.links, &way.links),
                relays: chain.transfers + way.relays,
                ..*way
            })
        });
        let mut ways: Vec<Way> = ways.filter(|way| 2 * way.relays < crate::model::MAX_JOURNEY).collect();
        ways.sort_by_key(|way| way.relays);
        ways
    }

    /// The ways that leave the node without a relay inside it, each with its GPU's position.
    fn beyond(&self, zone: ZoneId, end: End) -> Vec<(usize, Way)> {
        let mut ways = Vec::new();
        for (index, door) in self.doors_of(zone, end) {
            ways.push((
                door.position,
                Way { links: door.links.clone(), relays: 0, door: index, helper: None },
            ));
            if self.is_narrow(door.switch, end) {
                ways.extend(self.through_neighbours(index, end).map(|way| (door.position, way)));
            }
        }
        ways
    }

    /// Whether the nodes can bring more to `switch` than the fabric can take from it, or the reverse.
    fn is_narrow(&self, switch: DeviceId, end: End) -> bool {
        let topology = self.topology;
        let rate = |links: &[LinkId], is_fabric: bool| -> f64 {
            let links = links.iter().map(|&link| topology.link(link));
            let stays_out = |from, to| self.twins.seat(from).or(self.twins.seat(to)).is_none();
            links.filter(|link| stays_out(link.from, link.to) == is_fabric).map(|link| link.bandwidth.0).sum()
        };
        let (near, far) = (topology.incoming(switch), topology.outgoing(switch));
        let (near, far) = if end == End::Exit { (near, far) } else { (far, near) };
        rate(far, true) < rate(near, false) * (1.0 - 1e-9)
    }

    /// Past a narrow switch: to another node on it, and on by one of that node's other doors.
    fn through_neighbours(&self, own: usize, end: End) -> impl Iterator<Item = Way> {
        let (door, back) =
            (&self.doors[end as usize][own], if end == End::Exit { End::Entry } else { End::Exit });
        let size = |zone: ZoneId| self.twins.zone(zone).nodes.len();
        let is_neighbour = |&(index, other): &(usize, &Door)| {
            let (exit, entry) = if end == End::Exit { (own, index) } else { (index, own) };
            other.switch == door.switch
                && other.zone != door.zone
                && size(other.zone) >= size(door.zone)
                && self.fabric.allows(exit, entry)
        };
        let mut neighbours: Vec<&Door> =
            self.doors[back as usize].iter().enumerate().filter(is_neighbour).map(|found| found.1).collect();
        neighbours.sort_by_key(|other| (usize::MAX - size(other.zone), other.position != door.position));
        neighbours.truncate(self.settings.helpers);
        neighbours.into_iter().flat_map(move |other| {
            let onward = self.doors_of(other.zone, end).filter(|(_, onward)| onward.switch != door.switch);
            onward.filter_map(move |(index, onward)| {
                let chain = self.chain(other.zone, end, other.position, onward.position)?;
                let parts = [&other.links, &chain.links, &onward.links];
                let links = parts.into_iter().fold(door.links.clone(), |near, far| end.join(&near, far));
                Some(Way { links, relays: 1 + chain.transfers, door: index, helper: Some(other.zone) })
            })
        })
    }
}
