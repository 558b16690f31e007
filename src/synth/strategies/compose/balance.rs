//! Chooses the journeys. All start direct, and those on the busiest links move to the cheapest journey, a few
//! slots at a time, while the prices grow ever sharper.

use std::ops::Range;

use super::loads::Loads;
use super::ways::{Map, Team, Way};
use crate::base::{Error, LinkId, Result, Stop};
use crate::synth::settings::Composing;

/// The places of an exit way and an entry way in their teams' lists, and of a middle among its ties.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Journey {
    pub exit: u32,
    pub entry: u32,
    pub tie: u32,
}

/// The pairs between two teams that go through the fabric.
pub(super) struct Flow {
    pub from: u32,
    pub to: u32,
    pub slots: Range<u32>,
    /// Each with its number of slots.
    pub journeys: Vec<(Journey, u32)>,
}

impl Flow {
    fn pairs_per_slot(&self, map: &Map) -> f64 {
        self.teams(map).map(|team| team.size).into_iter().min().unwrap_or(0) as f64
    }

    pub fn teams<'a>(&self, map: &'a Map) -> [&'a Team; 2] {
        [self.from, self.to].map(|team| &map.teams[team as usize])
    }

    pub fn ways<'a>(&self, map: &'a Map, journey: Journey) -> [&'a Way; 2] {
        let [from, to] = self.teams(map);
        [&from.ways[0][journey.exit as usize], &to.ways[1][journey.entry as usize]]
    }

    fn links<'a>(&self, map: &'a Map, journey: Journey) -> impl Iterator<Item = LinkId> + use<'a> {
        let [exit, entry] = self.ways(map, journey);
        let middle = map.fabric.middle(exit.door, entry.door, journey.tie as usize);
        exit.links.iter().chain(middle).chain(&entry.links).copied()
    }
}

pub(super) struct Balance<'a> {
    map: &'a Map,
    settings: &'a Composing,
    pub loads: Loads,
    /// For each pair.
    chunks: usize,
    /// Journeys priced, and flows looked at.
    work: usize,
    /// By entry way, its cost.
    entry_costs: Vec<f64>,
}

impl<'a> Balance<'a> {
    pub fn new(map: &'a Map, loads: Loads, chunks: usize, settings: &'a Composing) -> Self {
        Self { map, settings, loads, chunks, work: 0, entry_costs: Vec::new() }
    }

    /// Each relay shortens the time that a pair has on every link by that of one chunk.
    fn weight(&self, relays: usize) -> f64 {
        1.0 + relays as f64 / self.chunks as f64
    }

    fn slot_weight(&self, flow: &Flow, journey: Journey) -> f64 {
        let [exit, entry] = flow.ways(self.map, journey);
        flow.pairs_per_slot(self.map) * self.weight(exit.relays + entry.relays)
    }

    fn add(&mut self, flow: &Flow, journey: Journey, slots: f64) {
        self.loads.add(flow.links(self.map, journey), slots * self.slot_weight(flow, journey));
    }

    /// Every flow, on its first journey. `bound` is a time that no schedule beats.
    pub fn start(&mut self, bound: f64, stop: &Stop) -> Result<Vec<Flow>> {
        let (map, mut flows) = (self.map, Vec::new());
        self.loads.reprice(bound, self.settings.sharpness[0]);
        for (from, origins) in (0..).zip(&map.teams) {
            stop.check()?;
            for (to, destinations) in (0..).zip(&map.teams) {
                let (slots, is_own) =
                    (origins.size.max(destinations.size) as u32, origins.zone == destinations.zone);
                // Slot 0 within a zone holds the pairs that share a node.
                let chain = is_own.then(|| &origins.chains[destinations.position]);
                if let Some(Some(chain)) = chain {
                    let weight = self.weight(chain.transfers.saturating_sub(1));
                    self.loads.add(chain.links.iter().copied(), weight * origins.size as f64);
                }
                let runs = [0..u32::from(matches!(chain, Some(None))), u32::from(is_own)..slots];
                for slots in runs.into_iter().filter(|slots| !slots.is_empty()) {
                    let mut flow = Flow { from, to, slots, journeys: Vec::new() };
                    let found =
                        [0, 1, usize::MAX].into_iter().find_map(|most| self.cheapest(&flow, most, 0.0));
                    let journey = found.ok_or_else(|| {
                        Error::unmet(
                            "some GPUs reach each other only by more relays than a composed alltoall has",
                        )
                    })?;
                    self.add(&flow, journey, flow.slots.len() as f64);
                    flow.journeys = vec![(journey, flow.slots.len() as u32)];
                    flows.push(flow);
                }
            }
        }
        Ok(flows)
    }

    /// Lowers the peak until it is `enough`. No link with a load under `bound` is relieved. `watch` sees the
    /// loads after each pass, with the sharpness.
    pub fn improve(
        &mut self,
        flows: &mut [Flow],
        [bound, enough]: [f64; 2],
        stop: &Stop,
        mut watch: impl FnMut(&Loads, f64),
    ) {
        let settings = self.settings;
        for (level, sharpness) in settings.sharpness.into_iter().enumerate() {
            // Each level leaves the later ones their part of the budget.
            let budget =
                self.work + settings.budget.saturating_sub(self.work) / (settings.sharpness.len() - level);
            for _ in 0..settings.passes {
                let peak = self.loads.peak();
                if peak <= enough || self.work >= budget {
                    break;
                }
                self.loads.reprice(peak, sharpness);
                let (before, hot) =
                    (self.loads.potential(), bound.max(peak * (1.0 - settings.heat / sharpness)));
                for (count, index) in scattered(flows.len()).enumerate() {
                    if stop.poll(count).is_err() {
                        return;
                    }
                    self.relieve(&mut flows[index], hot);
                }
                watch(&self.loads, sharpness);
                if self.loads.potential() > before * (1.0 - settings.least_progress) {
                    break;
                }
            }
        }
    }

    /// Moves slots off each of the flow's journeys that crosses a link with a load over `hot`.
    fn relieve(&mut self, flow: &mut Flow, hot: f64) {
        let map = self.map;
        for index in 0..flow.journeys.len() {
            let (old, slots) = flow.journeys[index];
            self.work += 1;
            if !flow.links(map, old).any(|link| self.loads.load(link) > hot) {
                continue;
            }
            self.add(flow, old, -1.0);
            let cost: f64 = flow.links(map, old).map(|link| self.loads.cost(&[link])).sum();
            let toll = cost * self.settings.relay_toll;
            let new = self.cheapest(flow, usize::MAX, toll);
            self.add(flow, old, 1.0);
            let Some(new) = new.filter(|&new| new != old) else { continue };
            let (leaves, comes) = (self.slot_weight(flow, old), self.slot_weight(flow, new));
            let links = flow.links(map, old).map(|link| (link, -leaves));
            let change = self.loads.change(links.chain(flow.links(map, new).map(|link| (link, comes))));
            let (mut moved, mut gain) = (0, 0.0);
            while moved < slots {
                let more = (2 * moved).clamp(1, slots);
                let next = self.loads.gain(&change, more) - toll * leaves * f64::from(more);
                if next <= gain {
                    break;
                }
                (moved, gain) = (more, next);
            }
            if moved > 0 {
                self.add(flow, old, -f64::from(moved));
                self.add(flow, new, f64::from(moved));
                flow.journeys[index].1 -= moved;
                match flow.journeys.iter_mut().find(|known| known.0 == new) {
                    Some(known) => known.1 += moved,
                    None => flow.journeys.push((new, moved)),
                }
            }
        }
        flow.journeys.retain(|journey| journey.1 > 0);
    }

    /// Of the journeys with up to `most` relays at each end. Each relay costs `toll` more.
    fn cheapest(&mut self, flow: &Flow, most: usize, toll: f64) -> Option<Journey> {
        let (map, [from, to]) = (self.map, flow.teams(self.map));
        let [exits, entries] =
            [&from.ways[0], &to.ways[1]].map(|ways| &ways[..ways.partition_point(|way| way.relays <= most)]);
        self.entry_costs.clear();
        self.entry_costs.extend(entries.iter().map(|way| self.loads.cost(&way.links)));
        let cheapest_entry = self.entry_costs.iter().copied().fold(f64::INFINITY, f64::min);
        let shares_nodes = from.zone == to.zone && flow.slots.start == 0;
        let (mut best, mut least) = (None, f64::INFINITY);
        self.work += exits.len() + entries.len();
        for (exit, out) in (0..).zip(exits) {
            let exit_cost = self.loads.cost(&out.links);
            if exit_cost + cheapest_entry >= least {
                continue;
            }
            for ((entry, into), entry_cost) in (0..).zip(entries).zip(&self.entry_costs) {
                let relays = out.relays + into.relays;
                let weight = self.weight(relays);
                let ends = (exit_cost + entry_cost) * weight + toll * relays as f64;
                // The doors must be of two nodes, since the route inside one is another.
                let are_apart = || {
                    map.doors[0][out.door].zone != map.doors[1][into.door].zone
                        || (!shares_nodes && out.helper.or(into.helper).is_none())
                };
                if ends >= least || !map.fabric.allows(out.door, into.door) || !are_apart() {
                    continue;
                }
                for tie in 0..map.fabric.ties(out.door, into.door) {
                    self.work += 1;
                    let cost = ends + weight * self.loads.cost(map.fabric.middle(out.door, into.door, tie));
                    if cost < least {
                        (best, least) = (Some(Journey { exit, entry, tie: tie as u32 }), cost);
                    }
                }
            }
        }
        best
    }
}

/// The numbers below `count` in an order that mixes them, so that no zone takes all of a link's relief.
fn scattered(count: usize) -> impl Iterator<Item = usize> {
    // A prime above any count, so that it has no factor in common with it.
    const STRIDE: u64 = 2_654_435_761;
    (0..count as u64).map(move |turn| (turn * STRIDE % count as u64) as usize)
}
