//! Which chains can share thread blocks, and how many lanes each such set gets.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use ordered_float::OrderedFloat;
use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::chains::{Chain, Hop, Stage};
use crate::base::{Rank, Result, RouteId};
use crate::targets::msccl::lower::LowerOptions;

/// A full ring stands still while any of its blocks waits, so it may get this many times the lanes that it fills.
const SLACK: usize = 2;

/// A ring or a path of GPUs. Each of its lanes has one block on each of them, and a channel.
#[derive(Clone, Debug, Default)]
pub(super) struct Track {
    pub stops: BTreeMap<Rank, Stop>,
}

/// A GPU on a track.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stop {
    pub next: Option<Rank>,
    pub route: Option<RouteId>,
    /// For all the track's chains.
    steps: usize,
    /// The chains that begin here.
    starts: usize,
}

pub(super) struct Tracks {
    pub list: Vec<Track>,
    /// By chain.
    pub of_chain: Vec<usize>,
    gpus: usize,
}

/// Tracks of one stage that have no GPU in common. By rank, whom it sends to and whom it receives from.
struct Layer(Stage, Vec<[Option<Rank>; 2]>);

impl Layer {
    /// The hops of `chain` that it has already. `None` if it has no room for the others.
    fn shared(&self, chain: &Chain) -> Option<usize> {
        let count = |sum: usize, hop: &Hop| match (self.1[hop.from.index()][0], self.1[hop.to.index()][1]) {
            (None, None) => Some(sum),
            (next, _) => (next == Some(hop.to)).then_some(sum + 1),
        };
        (self.0 == chain.stage).then(|| chain.hops.iter().try_fold(0, count))?
    }
}

impl Tracks {
    /// `steps` is what a GPU takes to receive a transfer, and to pass it on if it does.
    pub fn of(
        chains: &[Chain],
        gpus: usize,
        header: &LowerOptions,
        steps: impl Fn(usize, bool) -> usize,
    ) -> Result<Self> {
        // Single hops of one stride fill a layer exactly.
        let stride = |chain: &Chain| (chain.hops[0].to.index() + gpus - chain.hops[0].from.index()) % gpus;
        let mut order = Vec::from_iter(0..chains.len());
        order.sort_by_key(|&index| (Reverse(chains[index].hops.len()), stride(&chains[index])));
        let (mut layers, mut homes) = (Vec::<Layer>::new(), vec![0; chains.len()]);
        for index in order {
            let chain = &chains[index];
            let fits =
                layers.iter().enumerate().filter_map(|(at, own)| Some((Reverse(own.shared(chain)?), at)));
            homes[index] = fits.min().map_or(layers.len(), |best| best.1);
            if homes[index] == layers.len() {
                header.check_blocks(layers.len() + 1)?;
                layers.push(Layer(chain.stage, vec![[None; 2]; gpus]));
            }
            for hop in &chain.hops {
                let peers = &mut layers[homes[index]].1;
                (peers[hop.from.index()][0], peers[hop.to.index()][1]) = (Some(hop.to), Some(hop.from));
            }
        }
        let place = |chain: usize, gpu: Rank| homes[chain] * gpus + gpu.index();
        let mut joined = UnionFind::new(layers.len() * gpus);
        for (index, chain) in chains.iter().enumerate() {
            chain.hops.iter().for_each(|hop| _ = joined.union(place(index, hop.from), place(index, hop.to)));
        }
        let (mut tracks, mut ids) =
            (Self { list: Vec::new(), of_chain: Vec::new(), gpus }, FxHashMap::default());
        for (index, chain) in chains.iter().enumerate() {
            let id = *ids.entry(joined.find(place(index, chain.hops[0].from))).or_insert(tracks.list.len());
            tracks.list.resize_with(tracks.list.len().max(id + 1), Track::default);
            tracks.of_chain.push(id);
            let stops = &mut tracks.list[id].stops;
            let first = stops.entry(chain.hops[0].from).or_default();
            (first.starts, first.steps) = (first.starts + 1, first.steps + 1);
            for (at, hop) in chain.hops.iter().enumerate() {
                let stop = stops.entry(hop.from).or_default();
                (stop.next, stop.route) = (Some(hop.to), Some(hop.route));
                stops.entry(hop.to).or_default().steps += steps(hop.transfer, at + 1 < chain.hops.len());
            }
        }
        Ok(tracks)
    }

    /// The most blocks on a GPU, if each track has `lanes`.
    pub fn blocks(&self, lanes: impl Fn(&Track) -> usize) -> usize {
        let mut blocks = vec![0; self.gpus];
        for track in &self.list {
            let lanes = lanes(track);
            track.stops.keys().for_each(|gpu| blocks[gpu.index()] += lanes);
        }
        blocks.into_iter().max().unwrap_or(0)
    }

    /// By track: the lanes that its steps need, and then more for the busiest while its GPUs have blocks left.
    pub fn lanes(
        &self,
        instances: usize,
        room: usize,
        spare: usize,
        round: impl Fn(&Track) -> f64,
        header: &LowerOptions,
    ) -> Result<Vec<usize>> {
        let fewest = |track: &Track| (track.steps() * instances).div_ceil(room);
        header.check_blocks(self.blocks(fewest) + spare)?;
        let (mut lanes, mut blocks) = (vec![0; self.list.len()], vec![spare; self.gpus]);
        let times = Vec::from_iter(self.list.iter().map(|track| track.steps() as f64 * round(track)));
        let mut channels = FxHashMap::<(Rank, Option<Rank>), usize>::default();
        let mut busiest =
            BinaryHeap::from_iter((0..lanes.len()).map(|id| (OrderedFloat(f64::INFINITY), Reverse(id))));
        while let Some((_, Reverse(id))) = busiest.pop() {
            let track = &self.list[id];
            let has_room = |(&gpu, stop): (&Rank, &Stop)| {
                let taken = channels.get(&(gpu, stop.next)).filter(|_| stop.next.is_some());
                blocks[gpu.index()] < header.blocks
                    && taken.is_none_or(|&taken| taken < header.runtime.max_channels())
            };
            let can_grow = lanes[id] < SLACK * track.width() * instances && track.stops.iter().all(has_room);
            if lanes[id] < fewest(track) || can_grow {
                lanes[id] += 1;
                for (&gpu, stop) in &track.stops {
                    blocks[gpu.index()] += 1;
                    *channels.entry((gpu, stop.next)).or_default() += 1;
                }
                let load = times[id] / lanes[id] as f64;
                let load = if lanes[id] < fewest(track) { f64::INFINITY } else { load };
                busiest.push((OrderedFloat(load), Reverse(id)));
            }
        }
        Ok(lanes)
    }
}

impl Track {
    /// On its busiest GPU.
    pub fn steps(&self) -> usize {
        self.stops.values().map(|stop| stop.steps).max().unwrap_or(0)
    }

    /// How many hops each GPU is from the first, if it can be reached from there.
    pub fn places(&self) -> FxHashMap<Rank, usize> {
        let way = std::iter::successors(self.stops.keys().next().copied(), |gpu| self.stops[gpu].next);
        way.zip(0..self.stops.len()).collect()
    }

    /// The lanes with which all its chains could begin at once.
    pub fn width(&self) -> usize {
        self.stops.values().map(|stop| stop.starts).max().unwrap_or(0)
    }
}
