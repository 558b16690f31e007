//! What is lost when the links' rates are rounded to whole trees.
//!
//! At a given pace, in microseconds per byte of one tree, a port has room for a whole number of crossings:
//! its slots. Each cut needs some number of slots, and so tells the fastest pace that a count of trees allows.

use std::collections::{BTreeMap, BTreeSet};

use ordered_float::OrderedFloat;

use super::arcs::Arcs;
use crate::base::{DeviceId, LinkId, Rank, Stop, ranks};
use crate::bound;
use crate::model::PortId;
use crate::synth::network::edge::Direction;

const ROUNDING: f64 = 1e-9;
/// A cut that is this far from the tightest, and one past the first few, is not worth rounding for.
const LOOSE: f64 = 0.4;
const MAX_CUTS: usize = 48;

/// Where trees start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Roots {
    /// As many at each GPU.
    PerRank,
    Given(Rank),
    /// Wherever suits.
    Free,
}

type Number = OrderedFloat<f64>;

/// The weighted slots of its ports have to reach `need` times the count of chunks.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Cut {
    need: Number,
    /// By capacity and reserve, the weight of those ports.
    weights: BTreeMap<[Number; 2], Number>,
}

pub(super) struct Slots<'a> {
    arcs: &'a Arcs<'a>,
    /// By port, the part of a slot that is kept for other traffic.
    reserves: Vec<f64>,
    /// Tightest first.
    cuts: Vec<Cut>,
}

fn slots([capacity, reserve]: [Number; 2], pace: f64) -> f64 {
    (pace * capacity.0 * (1.0 + ROUNDING) - reserve.0).floor().max(0.0)
}

impl Cut {
    /// With endlessly many chunks: the pace for each of them.
    fn tightness(&self) -> f64 {
        self.need.0 / self.weights.iter().map(|([capacity, _], weight)| capacity.0 * weight.0).sum::<f64>()
    }

    /// The least from `pace` on that gives `chunks` enough slots.
    fn pace(&self, chunks: usize, pace: f64) -> f64 {
        let mut pace = pace.max(self.tightness() * chunks as f64 * (1.0 - 1e-6));
        let room =
            |pace: f64| self.weights.iter().map(|(&port, weight)| weight.0 * slots(port, pace)).sum::<f64>();
        // One more slot on every port is always enough, and a fast one may gain many on the way there.
        for _ in 0..64 * self.weights.len() {
            if room(pace) >= self.need.0 * chunks as f64 * (1.0 - 1e-6) {
                break;
            }
            let next = self.weights.keys().map(|&port| (slots(port, pace) + 1.0 + port[1].0) / port[0].0);
            pace = next.fold(f64::INFINITY, f64::min).max(pace * (1.0 + 2e-4));
        }
        pace
    }
}

impl<'a> Slots<'a> {
    /// With the cuts round each GPU, each node and each tier of the fabric.
    pub fn new(arcs: &'a Arcs, roots: Roots, reserves: Vec<f64>, stop: &Stop) -> Self {
        let mut own = Self { arcs, reserves, cuts: Vec::new() };
        let mut cuts = BTreeSet::new();
        for groups in bound::groupings(&arcs.network.topology, stop) {
            own.add_cuts(&mut cuts, &groups, roots);
        }
        own.keep(cuts);
        own
    }

    fn keep(&mut self, cuts: impl IntoIterator<Item = Cut>) {
        self.cuts.extend(cuts.into_iter().filter(|cut| cut.tightness().is_finite()));
        self.cuts.sort_by(|a, b| b.tightness().total_cmp(&a.tightness()));
        let tightest = self.cuts.first().map_or(0.0, Cut::tightness);
        self.cuts.retain(|cut| cut.tightness() > LOOSE * tightest);
        self.cuts.truncate(MAX_CUTS);
    }

    /// `groups` has a number below the count of devices for each device.
    fn add_cuts(&self, cuts: &mut BTreeSet<Cut>, groups: &[usize], roots: Roots) {
        let (arcs, topology) = (self.arcs, &self.arcs.network.topology);
        let mut members = vec![0; groups.len()];
        ranks(arcs.gpus()).for_each(|gpu| members[groups[gpu.index()]] += 1);
        let count = members.iter().filter(|&&gpus| gpus > 0).count();
        if count < 2 {
            return;
        }
        // By group: the links by which trees enter it, and those by which they leave.
        let mut sides = vec![[const { Vec::new() }; 2]; groups.len()];
        for (link, id) in topology.links().iter().zip((0..).map(LinkId)) {
            let mut ends = [link.to, link.from].map(|end: DeviceId| groups[end.index()]);
            if arcs.layers == [Direction::Backward] {
                ends.reverse();
            }
            if ends[0] != ends[1] && arcs.is_used[arcs.port(id).index()] {
                (0..2).for_each(|side| sides[ends[side]][side].push(id));
            }
        }
        let of_links = |need: f64, links: &mut dyn Iterator<Item = &LinkId>| {
            let weight =
                |&id: &LinkId| (arcs.port(id), topology.link(id).bandwidth.0 / arcs.capacity(arcs.port(id)));
            self.cut(need, links.map(weight))
        };
        let with_gpus = || (0..groups.len()).filter(|&group| members[group] > 0);
        for group in with_gpus() {
            let share = f64::from(members[group]) / arcs.gpus() as f64;
            let needs = match roots {
                Roots::PerRank => [1.0 - share, share],
                Roots::Given(root) => {
                    [group != groups[root.index()], group == groups[root.index()]].map(f64::from)
                }
                Roots::Free => [1.0, (arcs.phases() - 1) as f64],
            };
            cuts.extend((0..2).map(|side| of_links(needs[side], &mut sides[group][side].iter())));
        }
        if arcs.hubs.is_empty() {
            let need = (arcs.phases() * (count - 1)) as f64;
            for side in [0, 1] {
                cuts.insert(of_links(need, &mut with_gpus().flat_map(|group| &sides[group][side])));
            }
        }
    }

    fn cut(&self, need: f64, weights: impl Iterator<Item = (PortId, f64)>) -> Cut {
        let mut cut = Cut { need: need.into(), weights: BTreeMap::new() };
        weights.for_each(|(port, weight)| *cut.weights.entry(self.figures(port)).or_default() += weight);
        cut
    }

    /// Adds that each chunk pays at least `cost` at these `prices` for a crossing.
    pub fn add_prices(&mut self, prices: &[f64], cost: f64) {
        let priced = self.arcs.ports().zip(prices.iter().copied()).filter(|priced| priced.1 > 0.0);
        self.keep([self.cut(cost, priced)]);
    }

    fn figures(&self, port: PortId) -> [Number; 2] {
        [self.arcs.capacity(port), self.reserves[port.index()]].map(OrderedFloat)
    }

    /// The least pace from `floor` on that no cut rules out.
    pub fn pace(&self, chunks: usize, floor: f64) -> f64 {
        self.cuts.iter().fold(floor, |pace, cut| cut.pace(chunks, pace))
    }

    /// By port.
    pub fn at(&self, pace: f64) -> Vec<u32> {
        self.arcs.ports().map(|port| slots(self.figures(port), pace).min(1e9) as u32).collect()
    }

    /// The pace at which `port` has `count` slots.
    pub fn pace_for(&self, port: PortId, count: u32) -> f64 {
        (f64::from(count) + self.reserves[port.index()]) / self.arcs.capacity(port)
    }
}
