//! How many lanes each connection gets. A lane is a sending block, a receiving block and their channel.
//!
//! This works on a compact schedule as it is, so that a search can ask cheaply whether one fits.

use rustc_hash::FxHashMap;

use crate::base::Result;
use crate::model::{Collective, CollectiveKind, GpuOrbits, Schedule};
use crate::targets::msccl::Runtime;
use crate::targets::msccl::lower::traffic::receiving_steps;
use crate::targets::msccl::lower::{LowerOptions, check_chunks, check_nodes, past_limit};

const MAX_INSTANCES: usize = 32;
const MAX_LOCAL_BLOCKS: usize = 8;
/// The stated rate of a block is a cautious figure, and this much more still counts as fitting.
const MAX_UTILIZATION: f64 = 1.25;

/// What one GPU sends to one other.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Load {
    pub messages: usize,
    /// At the receiver.
    pub steps: usize,
    /// The most steps of one message.
    longest: usize,
}

impl Load {
    pub fn add(&mut self, steps: u8) {
        (self.messages, self.steps) = (self.messages + 1, self.steps + usize::from(steps));
        self.longest = self.longest.max(steps.into());
    }
}

/// A way to fit a schedule into a runtime's limits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BlockAllocation {
    /// Each chunk is cut into this many, so that several blocks can share it.
    pub(super) instances: usize,
    /// The most messages on a lane, as far as its rate goes.
    per_lane: usize,
    steps_per_lane: usize,
    most_lanes: usize,
    /// Blocks that copy a rank's own share.
    pub(super) local_blocks: usize,
    /// The busiest block's rate over what a block can move.
    utilization: f64,
}

/// The connections of one GPU of each orbit, with the orbits of their ends.
struct Census<'a> {
    collective: &'a Collective,
    orbits: usize,
    connections: Vec<([usize; 2], Load)>,
    /// Chunks that a GPU copies from its input to its output.
    own_chunks: usize,
}

impl BlockAllocation {
    /// `steps_per_lane` leaves room in a block for its waits.
    pub fn new(schedule: &Schedule, header: &LowerOptions, steps_per_lane: usize) -> Result<Self> {
        let census = Census::new(schedule, header)?;
        let size = schedule.collective.size.0;
        // The chunks that one block can send by the finish time.
        let capacity =
            schedule.topology.block_bandwidth.0 * schedule.finish().0 * schedule.chunks as f64 / size as f64;
        let mut best: Option<Self> = None;
        for instances in (0..=MAX_INSTANCES.ilog2()).map(|power| 1 << power) {
            let chunks = schedule.chunks * instances;
            let still_divides =
                size.is_multiple_of(4 * chunks as u64) || !size.is_multiple_of(4 * schedule.chunks as u64);
            if best.is_some_and(|best| {
                best.utilization * header.layout.spread() <= 1.0 || (best.slowdown() == 1.0 && !still_divides)
            }) || (best.is_some() && size < 4 * chunks as u64)
            {
                break;
            }
            match (census.fit(header, chunks, instances, capacity * instances as f64, steps_per_lane), best) {
                (Ok(fit), Some(known)) if fit.utilization > 0.95 * known.utilization => {}
                (Ok(fit), _) => best = Some(fit),
                (Err(error), None) => return Err(error),
                (Err(_), Some(_)) => break,
            }
        }
        best.ok_or_else(|| past_limit("the schedule needs more thread blocks", header.blocks, header.runtime))
    }

    /// How much longer than the schedule its busiest block would take; 1 if it keeps up.
    pub fn slowdown(&self) -> f64 {
        (self.utilization / MAX_UTILIZATION).max(1.0)
    }

    /// The chunks of the program.
    pub fn chunks(&self, schedule: &Schedule) -> usize {
        schedule.chunks * self.instances
    }

    pub(super) fn lanes(&self, load: Load) -> usize {
        let for_rate = (load.messages * self.instances).div_ceil(self.per_lane).min(self.most_lanes);
        // A message's steps stay together, so a lane may be left with room that none can use.
        let is_even = load.steps == load.messages * load.longest;
        let unused = if is_even { self.steps_per_lane % load.longest.max(1) } else { load.longest - 1 };
        for_rate.max((load.steps * self.instances).div_ceil(self.steps_per_lane - unused))
    }
}

impl<'a> Census<'a> {
    fn new(schedule: &'a Schedule, header: &LowerOptions) -> Result<Self> {
        let orbits = GpuOrbits::new(&schedule.topology, &schedule.symmetry)?;
        let mut by_route = vec![Load::default(); schedule.routes.len()];
        let steps = receiving_steps(schedule, header.runtime);
        schedule.transfers.iter().zip(steps).for_each(|(t, steps)| by_route[t.route.index()].add(steps));
        let mut pairs = FxHashMap::<_, Load>::default();
        for (route, load) in schedule.routes.iter().zip(by_route).filter(|(_, load)| load.messages > 0) {
            let sum =
                pairs.entry((orbits.orbit(route.from), orbits.seen_from(route.from, route.to))).or_default();
            (sum.messages, sum.steps) = (sum.messages + load.messages, sum.steps + load.steps);
            sum.longest = sum.longest.max(load.longest);
        }
        let collective = &schedule.collective;
        let own_chunks = match collective.kind {
            _ if !header.placement.serves_out_of_place() => 0,
            CollectiveKind::Broadcast => schedule.chunks,
            _ if collective.gpus == 1 => schedule.chunks,
            CollectiveKind::AllReduce | CollectiveKind::Reduce | CollectiveKind::ReduceScatter => 0,
            _ => schedule.chunks / collective.gpus,
        };
        let connections =
            pairs.into_iter().map(|((from, to), load)| ([from, orbits.orbit(to)], load)).collect();
        Ok(Self { collective, orbits: orbits.count(), connections, own_chunks })
    }

    /// The most that any GPU has of what `count` counts at the sending and the receiving end.
    fn most(&self, count: impl Fn(Load) -> [usize; 2]) -> usize {
        let mut sums = vec![0; self.orbits];
        for &(ends, load) in &self.connections {
            ends.into_iter().zip(count(load)).for_each(|(orbit, count)| sums[orbit] += count);
        }
        sums.into_iter().max().unwrap_or(0)
    }

    /// The most lanes, up to those that the rates ask for, that the blocks allow.
    fn fit(
        &self,
        header: &LowerOptions,
        chunks: usize,
        instances: usize,
        capacity: f64,
        steps_per_lane: usize,
    ) -> Result<BlockAllocation> {
        let runtime = header.runtime;
        check_chunks(chunks, runtime)?;
        let steps = instances * self.most(|load| [load.messages, load.steps]);
        let own = self.own_chunks * instances;
        let mut per_lane = ((capacity / header.layout.spread()) as usize).max(1);
        loop {
            let local_blocks = own.div_ceil(per_lane).min(MAX_LOCAL_BLOCKS);
            let (most_lanes, utilization) = (runtime.max_channels(), 0.0);
            let mut fit = BlockAllocation {
                instances,
                per_lane,
                steps_per_lane,
                most_lanes,
                local_blocks,
                utilization,
            };
            let blocks = local_blocks + self.most(|load| [fit.lanes(load); 2]);
            let nodes = 1 + self.collective.gpus + blocks + steps + local_blocks + own / Runtime::MAX_COUNT;
            let widest = self.connections.iter().map(|&(_, load)| fit.lanes(load)).max().unwrap_or(0);
            let fault = if let Err(refusal) = check_nodes(nodes, runtime) {
                refusal
            } else if widest > most_lanes {
                past_limit(format!("a connection needs {widest} channels"), most_lanes, runtime)
            } else if let Err(refusal) = header.check_blocks(blocks) {
                refusal
            } else {
                let per_block =
                    |&(_, load): &(_, Load)| (load.messages * instances).div_ceil(fit.lanes(load));
                let busiest = self.connections.iter().map(per_block).max();
                fit.utilization = busiest.map_or(0.0, |messages| messages as f64 / capacity);
                return Ok(fit);
            };
            if per_lane >= steps.max(own) {
                return Err(fault);
            }
            per_lane += per_lane / 16 + 1;
        }
    }
}
