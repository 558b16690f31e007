//! Blocks that receive from one GPU and send to the next, as NCCL's rings do.
//!
//! A lane runs in rounds of a few ticks, and each of its connections carries at most one message in a round.
//! A message leaves at a later tick than those that it needs arrive. A block sends in round t only after
//! its receiver has taken in round t - 2, and a FIFO holds at least two pieces. So the earliest unfinished
//! step can always go on.

mod chains;
mod lane;
mod pace;
mod tracks;

use rustc_hash::{FxHashMap, FxHashSet};

use super::traffic::{Event, Forward, Message, Traffic, receiving_steps};
use super::{Chaining, LowerOptions, check_chunks, check_nodes, past_limit};
use crate::base::{ChunkId, Error, Rank, Result};
use crate::model::{Pattern, Piece, Schedule};
use crate::predict::{Figures, Platform};
use crate::targets::msccl::{Block, Runtime};
use chains::{Chain, Chains};
use lane::Lane;
use pace::Pace;
use tracks::{Track, Tracks};

/// In a tick, blocks send, then receive, and then receive what they send on in the next.
const TURNS_PER_TICK: usize = 3;

/// A schedule's chains on their tracks, for any number of lanes.
pub(crate) struct Chained<'a> {
    schedule: &'a Schedule,
    chains: Chains,
    tracks: Tracks,
    /// By chain, where its GPUs are among the stops of its track.
    stops: Vec<Vec<usize>>,
}

impl<'a> Chained<'a> {
    /// `schedule` is expanded.
    pub fn new(schedule: &'a Schedule, is_staged: bool, header: &LowerOptions) -> Result<Self> {
        let gpus = schedule.collective.gpus;
        let pairs = FxHashSet::from_iter(schedule.routes.iter().map(|route| (route.from, route.to)));
        header.check_blocks(pairs.len() / gpus)?;
        if schedule.transfers.is_empty() {
            return Err(Error::unmet("there are no transfers to fuse"));
        }
        let (chains, receiving) =
            (Chains::of(schedule, is_staged)?, receiving_steps(schedule, header.runtime));
        let steps = |transfer: usize, is_passed_on: bool| {
            usize::from(receiving[transfer]) + usize::from(is_passed_on && !header.runtime.runs_fused_steps())
        };
        let tracks = Tracks::of(&chains.list, gpus, header, steps)?;
        let ranks =
            Vec::from_iter(tracks.list.iter().map(|track| Vec::from_iter(track.stops.keys().copied())));
        let stops_of = |(chain, &track): (&Chain, &usize)| {
            let gpus = chain.hops.iter().map(|hop| hop.from).chain(chain.hops.last().map(|hop| hop.to));
            gpus.map(|gpu| ranks[track].partition_point(|&own| own < gpu)).collect()
        };
        let stops = chains.list.iter().zip(&tracks.of_chain).map(stops_of).collect();
        Ok(Self { schedule, chains, tracks, stops })
    }

    /// The most blocks that a GPU has use for, unless the chunks are cut further.
    pub fn width(&self) -> usize {
        self.tracks.blocks(Track::width)
    }

    /// Whether any chain waits for another.
    pub fn has_waits(&self) -> bool {
        self.chains.has_waits
    }

    /// `room` is the steps that a lane should stay within.
    pub(super) fn traffic(
        &self,
        Chaining { instances, leeway, .. }: Chaining,
        room: usize,
        header: &LowerOptions,
    ) -> Result<Traffic<'a>> {
        let (schedule, runtime) = (self.schedule, header.runtime);
        let (collective, chunks) = (&schedule.collective, schedule.chunks * instances);
        check_chunks(chunks, runtime)?;
        check_nodes(1 + collective.gpus + schedule.transfers.len() * instances / collective.gpus, runtime)?;
        // A share that is sent is copied by the block that sends it.
        let keeps_a_share = collective.kind.pattern() == Pattern::Unicast;
        let local_blocks = usize::from(keeps_a_share && header.placement.serves_out_of_place());
        let platform = Platform::of(&schedule.topology);
        let pace = Pace::new(schedule, platform.costs(Figures::fitted()), chunks, runtime);
        let counts = self.tracks.lanes(instances, room, local_blocks, |track| pace.alone(track), header)?;
        let (mut lanes, periods) = (self.lanes(&counts, runtime)?, pace.periods(&self.tracks.list, &counts));
        let mut traffic = Traffic::empty(collective, chunks, local_blocks);
        // By transfer, the tick by which it has arrived, once it is booked.
        let mut arrivals = vec![None; schedule.transfers.len()];
        for (instance, index) in self.bookings(instances, &counts) {
            let (chain, track, stops) =
                (&self.chains.list[index], self.tracks.of_chain[index], &self.stops[index]);
            let (own, period) = (&mut lanes[track], periods[track]);
            chain.hops.iter().for_each(|hop| arrivals[hop.transfer] = None);
            let (senders, ready) = (&stops[..chain.hops.len()], self.ready(chain, &arrivals, period, leeway));
            let start_on = |(at, lane): (usize, &Lane)| (lane.first_free(senders, ready), lane.load, at);
            let (start, _, at) = own.iter().enumerate().map(start_on).min().unwrap_or_default();
            own[at].book(chain, senders, start);
            let ends = chain.hops.iter().zip(start + 1..);
            ends.for_each(|(hop, end)| arrivals[hop.transfer] = Some(end * period));
            let piece = |piece: Piece| Piece {
                chunk: ChunkId::new(piece.chunk.index() * instances + instance),
                ..piece
            };
            self.add(chain, (&mut own[at], stops), [start, period], piece, runtime, &mut traffic);
        }
        Ok(traffic)
    }

    /// Each instance of each chain, in the order in which they are dealt to `lanes`.
    fn bookings(&self, instances: usize, lanes: &[usize]) -> Vec<(usize, usize)> {
        let chains = &self.chains.list;
        let all = (0..instances).flat_map(|instance| (0..chains.len()).map(move |index| (instance, index)));
        let (mut order, mut tracks) = (Vec::from_iter(all), self.tracks.list.iter().zip(lanes));
        // Chains that all begin at once are dealt along their ring, which spreads each lane's evenly round it.
        if !self.has_waits() && tracks.all(|(track, &lanes)| track.width() * instances <= lanes) {
            let places = Vec::from_iter(self.tracks.list.iter().map(Track::places));
            order.sort_by_key(|&(_, index)| {
                places[self.tracks.of_chain[index]].get(&chains[index].hops[0].from)
            });
        }
        order
    }

    /// The first round of `period` ticks in which `chain` can begin.
    fn ready(&self, chain: &Chain, arrivals: &[Option<usize>], period: usize, leeway: usize) -> usize {
        let waits = chain.hops.iter().enumerate().flat_map(|(at, hop)| {
            let ticks =
                self.chains.after[hop.transfer].iter().filter_map(|&earlier| arrivals[earlier as usize]);
            ticks.map(move |tick| (tick.div_ceil(period) + leeway).saturating_sub(at))
        });
        waits.max().unwrap_or(0)
    }

    /// By track. A lane takes the first channel that none of its connections is on yet.
    fn lanes(&self, counts: &[usize], runtime: Runtime) -> Result<Vec<Vec<Lane>>> {
        let (mut taken, mut crowds) = (FxHashSet::default(), FxHashMap::<(Rank, usize), usize>::default());
        let mut lane = |track: &Track| {
            let connections = || track.stops.iter().filter_map(|(&gpu, stop)| Some((gpu, stop.next?)));
            let is_free = |&channel: &usize| {
                let crowd = |&gpu: &Rank| crowds.get(&(gpu, channel)).copied().unwrap_or(0);
                connections().all(|pair| !taken.contains(&(pair, channel)))
                    && track.stops.keys().all(|gpu| crowd(gpu) < Runtime::MAX_PEERS_PER_CHANNEL)
            };
            let full = || past_limit("a connection needs more channels", runtime.max_channels(), runtime);
            let channel = (0..runtime.max_channels()).find(is_free).ok_or_else(full)?;
            taken.extend(connections().map(|pair| (pair, channel)));
            track.stops.keys().for_each(|&gpu| *crowds.entry((gpu, channel)).or_default() += 1);
            Ok(Lane::new(channel, track.stops.len()))
        };
        let of_track = |(track, &count)| (0..count).map(|_| lane(track)).collect();
        self.tracks.list.iter().zip(counts).map(of_track).collect()
    }

    fn add(
        &self,
        chain: &Chain,
        (lane, stops): (&mut Lane, &[usize]),
        [start, period]: [usize; 2],
        piece: impl Fn(Piece) -> Piece,
        runtime: Runtime,
        traffic: &mut Traffic,
    ) {
        let fuses = runtime.runs_fused_steps();
        for (at, hop) in chain.hops.iter().enumerate() {
            let blocks = [(hop.from, stops[at]), (hop.to, stops[at + 1])].map(|(gpu, stop)| {
                let blocks = &mut traffic.blocks[gpu.index()];
                *lane.blocks[stop].get_or_insert_with(|| {
                    blocks.push(Block { channel: lane.channel, ..Block::default() });
                    blocks.len() as u16 - 1
                })
            });
            traffic.blocks[hop.from.index()][usize::from(blocks[0])].send = Some(hop.to);
            traffic.blocks[hop.to.index()][usize::from(blocks[1])].receive = Some(hop.from);
            let is_passed_on = at + 1 < chain.hops.len();
            let [sent, next] =
                [at, at + 1].map(|round| (1 + TURNS_PER_TICK * (start + round) * period) as u32);
            let turns = [sent, next - 2 + u32::from(is_passed_on)];
            let (transfer, message) = (&self.schedule.transfers[hop.transfer], traffic.messages.len() as u32);
            let event = |is_send: bool| Event { time: turns[usize::from(!is_send)].into(), is_send, message };
            traffic.events[hop.from.index()].extend((at == 0 || !fuses).then(|| event(true)));
            traffic.events[hop.to.index()].push(event(false));
            let forward = if hop.is_kept { Forward::AndKeep } else { Forward::Only };
            traffic.messages.push(Message {
                piece: piece(transfer.piece),
                op: transfer.op,
                start: sent.into(),
                turns,
                blocks,
                term: None,
                forward: (is_passed_on && fuses).then_some(forward),
            });
        }
    }
}
