//! Turns the journeys of each zone's first node into tables for all nodes.

use rustc_hash::FxHashMap;

use super::balance::{Flow, Journey};
use super::doors::End;
use super::ways::{Map, Team};
use crate::base::{LinkId, Rank};
use crate::model::{Composition, Leg, LegId, MiddleId, Seat, Share, TeamId, Topology, Twins, ZoneId};

/// Without paces.
pub(super) fn tables(topology: &Topology, twins: &Twins, map: &Map, flows: &[Flow]) -> Composition {
    let gpus =
        |team: &Team| twins.zone(team.zone).nodes.iter().map(|node| Rank(node[team.position].0)).collect();
    let tables = Composition { teams: map.teams.iter().map(gpus).collect(), ..Composition::default() };
    let (legs, middles, turns) = Default::default();
    let mut builder = Builder { topology, twins, map, tables, legs, middles, turns };
    builder.add_chains();
    flows.iter().for_each(|flow| builder.add_flow(flow));
    builder.tables
}

struct Builder<'a> {
    topology: &'a Topology,
    twins: &'a Twins,
    map: &'a Map,
    tables: Composition,
    /// By team, end, way and the helper's turn.
    legs: FxHashMap<(u32, End, u32, usize), LegId>,
    middles: FxHashMap<&'a [LinkId], MiddleId>,
    /// By door, how many slots it has passed on for other nodes.
    turns: FxHashMap<(End, usize), usize>,
}

impl Builder<'_> {
    fn add_chains(&mut self) {
        for (from, team) in self.map.teams.iter().enumerate() {
            for (position, chain) in team.chains.iter().enumerate() {
                if let Some(chain) = chain.as_ref().filter(|chain| chain.transfers > 0) {
                    let exit = self.add_leg(TeamId::new(from), &chain.links, None);
                    let to = TeamId::new(from - team.position + position);
                    self.tables.shares.push(Share { exit, onward: None, to, slots: 0..1 });
                }
            }
        }
    }

    fn add_flow(&mut self, flow: &Flow) {
        let (first, count) = (flow.slots.start, flow.slots.len() as u32);
        // Between unequal teams a slot misses some GPUs, so each flow that is split starts at another slot.
        let mix =
            xxhash_rust::xxh3::xxh3_64(&(u64::from(flow.from) << 32 | u64::from(flow.to)).to_le_bytes());
        let mut next = if flow.journeys.len() > 1 { (mix % u64::from(count)) as u32 } else { 0 };
        for &(journey, mut left) in &flow.journeys {
            let is_helped = flow.ways(self.map, journey).iter().any(|way| way.helper.is_some());
            while left > 0 {
                // The nodes of a helping zone take one slot each in turn.
                let run = if is_helped { 1 } else { left.min(count - next) };
                self.add_share(flow, journey, first + next..first + next + run);
                (next, left) = ((next + run) % count, left - run);
            }
        }
    }

    fn add_share(&mut self, flow: &Flow, journey: Journey, slots: std::ops::Range<u32>) {
        let (map, [out, into]) = (self.map, flow.ways(self.map, journey));
        let links = map.fabric.middle(out.door, into.door, journey.tie as usize);
        let middle = *self.middles.entry(links).or_insert_with(|| {
            self.tables.middles.push(links.to_vec());
            MiddleId::new(self.tables.middles.len() - 1)
        });
        let exit = self.leg(flow.from, End::Exit, journey.exit);
        let entry = self.leg(flow.to, End::Entry, journey.entry);
        self.tables.shares.push(Share { exit, onward: Some((middle, entry)), to: TeamId(flow.to), slots });
    }

    fn leg(&mut self, team: u32, end: End, index: u32) -> LegId {
        let way = &self.map.teams[team as usize].ways[end as usize][index as usize];
        let helper = way.helper.map(|zone| {
            let turn = self.turns.entry((end, way.door)).or_insert(way.door);
            *turn += 1;
            (zone, *turn % self.twins.zone(zone).nodes.len())
        });
        let key = (team, end, index, helper.map_or(0, |helper| helper.1));
        if let Some(&known) = self.legs.get(&key) {
            return known;
        }
        let leg = self.add_leg(TeamId(team), &way.links, helper);
        self.legs.insert(key, leg);
        leg
    }

    /// Rotates `links` round the team's zone, and round the helping zone from the node whose turn it is.
    fn add_leg(&mut self, team: TeamId, links: &[LinkId], helper: Option<(ZoneId, usize)>) -> LegId {
        let Team { zone, size, .. } = self.map.teams[team.index()];
        let path = |place: usize| {
            let member = |seat: Seat| {
                let shift = match helper {
                    Some((helping, turn)) if helping == seat.zone => place + turn,
                    _ if seat.zone == zone => place,
                    _ => 0,
                };
                (seat.member + shift) % self.twins.zone(seat.zone).nodes.len()
            };
            links.iter().map(|&link| self.twins.moved(self.topology, link, member)).collect()
        };
        self.tables.legs.push(Leg { team, paths: (0..size).map(path).collect() });
        LegId::new(self.tables.legs.len() - 1)
    }
}
