//! A plan's time as the runner would run it on NCCL: in rounds, each of which lasts as long as its busiest link.
//!
//! No run on GPUs has tested this, so its own figures are assumed.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lower::input_chunks;
use super::plan::{Part, Value};
use crate::base::{Bytes, LinkId, Micros, Rank};
use crate::model::{Schedule, Topology};
use crate::predict::{Estimate, Figures, Platform, Protocol};

/// A pass should keep the links busy for a few times what the host needs for a round.
const PASS_TIME: Micros = Micros(400.0);
const SMALLEST_PASS: u64 = 256 << 10;
/// The runner's other rules, as `flowcoll/torch/rounds.py` has them.
const PASSES_PER_DEPTH: usize = 32;
const MAX_PASSES: usize = 64;
const MAX_SLOT_BYTES: f64 = (1 << 30) as f64;
/// The host's microseconds for a call, for a round and for a message.
const HOST: [f64; 3] = [100.0, 50.0, 10.0];
/// Bytes for each microsecond at which a GPU stages, packs and adds.
const COPY_RATE: f64 = 750e3;
/// The assumed spread of a model that no run has tested.
const UNTESTED: f64 = 0.3;

/// What the messages of one depth take.
#[derive(Clone, Debug, Default)]
struct Depth {
    /// By link, the microseconds for each byte of the call.
    loads: FxHashMap<LinkId, f64>,
    latency: f64,
    /// The most peers that a rank sends to and receives from, each way counted.
    messages: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Rounds {
    /// The least that a pass carries of the size.
    pub pass_bytes: u64,
    depths: Vec<Depth>,
    launch: f64,
    /// Those of all depths together.
    messages: usize,
    /// For each byte of the call, the most that a rank copies, and the most that its slots hold.
    copied: f64,
    held: f64,
}

impl Rounds {
    /// `depths` are by transfer of the expanded `schedule`.
    pub fn new(schedule: &Schedule, parts: &[Part], depths: &[u32]) -> Self {
        let (topology, size) = (&schedule.topology, schedule.collective.size.0 as f64);
        let platform = Platform::of(topology);
        let (costs, protocol) = (platform.costs(Figures::fitted()), Protocol::Simple);
        let mut shares = FxHashMap::<_, f64>::default();
        for (transfer, &depth) in schedule.transfers.iter().zip(depths) {
            *shares.entry((depth as usize, transfer.route)).or_default() += schedule.bytes(transfer) / size;
        }
        let mut all = vec![Depth::default(); depths.iter().max().map_or(0, |&most| most as usize + 1)];
        let mut pairs = vec![FxHashSet::default(); all.len()];
        for ((depth, route), share) in shares {
            let (own, route) = (&mut all[depth], &schedule.routes[route.index()]);
            let mut delay = 0.0;
            for (&id, link) in route.links.iter().map(|id| (id, topology.link(*id))) {
                let class = link.class.as_deref();
                *own.loads.entry(id).or_default() += share / (link.bandwidth.0 * costs.efficiency(class));
                delay = if Platform::is_network(class) { costs.network_delay(protocol) } else { delay };
            }
            own.latency = own.latency.max(route.latency(topology).0 + delay + costs.step(protocol));
            pairs[depth].insert([route.from, route.to]);
        }
        all.iter_mut().zip(&pairs).for_each(|(depth, pairs)| depth.messages = most_messages(pairs));
        let (inputs, chunks) = (input_chunks(schedule), schedule.chunks as f64);
        let most =
            |count: &dyn Fn(&Part) -> usize| parts.iter().map(count).max().unwrap_or(0) as f64 / chunks;
        // A sum gathers its two parts, and then adds them.
        let sums = |part: &Part| part.values.iter().filter(|value| matches!(value, Value::Sum(..))).count();
        Self {
            pass_bytes: ((size * (PASS_TIME.0 / schedule.finish().0).min(1e3)) as u64).max(SMALLEST_PASS),
            depths: all,
            launch: costs.launch(protocol),
            messages: most_messages(&pairs.into_iter().flatten().collect()),
            copied: most(&|part| inputs + part.sends.len() + 3 * sums(part) + part.outputs.len()),
            held: most(&|part| inputs + part.values.len()),
        }
    }

    pub fn estimate(&self, topology: &Topology, size: Bytes) -> Estimate {
        let segments = (self.held * size.0 as f64 / MAX_SLOT_BYTES).ceil().max(1.0);
        let time = Micros(HOST[0] + segments * self.segment(size.0.div_ceil(segments as u64)));
        Estimate { time, spread: Estimate::replayed(time, topology).spread.hypot(UNTESTED) }
    }

    fn segment(&self, bytes: u64) -> f64 {
        let wanted = (PASSES_PER_DEPTH * self.depths.len().saturating_sub(1)).min(MAX_PASSES);
        let passes = wanted.min((bytes / self.pass_bytes) as usize).max(1);
        let stride = if passes > 1 { 2 } else { 1 };
        let round = |round: usize| {
            let first = (round + 1).saturating_sub(passes).div_ceil(stride);
            let (mut loads, mut latency, mut messages) = (FxHashMap::<LinkId, f64>::default(), 0.0_f64, 0);
            for depth in self.depths.iter().take(round / stride + 1).skip(first) {
                depth.loads.iter().for_each(|(&link, load)| *loads.entry(link).or_default() += load);
                (latency, messages) = (latency.max(depth.latency), messages + depth.messages);
            }
            let wire = loads.into_values().fold(0.0, f64::max) * bytes as f64 / passes as f64;
            (self.launch + latency + wire).max(HOST[1] + HOST[2] * self.messages.min(messages) as f64)
        };
        let rounds = passes + stride * self.depths.len().saturating_sub(1);
        (0..rounds).map(round).sum::<f64>() + self.copied * bytes as f64 / COPY_RATE
    }

    /// The buffer that the runner keeps for calls of up to `size`.
    pub fn scratch(&self, size: Bytes) -> Bytes {
        Bytes((self.held * size.0 as f64).min(MAX_SLOT_BYTES) as u64)
    }
}

fn most_messages(pairs: &FxHashSet<[Rank; 2]>) -> usize {
    let mut counts = FxHashMap::<Rank, usize>::default();
    pairs.iter().flatten().for_each(|&end| *counts.entry(end).or_default() += 1);
    counts.into_values().max().unwrap_or(0)
}
