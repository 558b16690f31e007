//! A workload as the wiring sees it: bytes between servers.

use std::collections::{BTreeMap, BTreeSet};

use super::graph::UNREACHED;
use super::{Fabric, Graph};
use crate::base::{Rank, Result, Stop, ranks};
use crate::model::{Collective, CollectiveKind, Job, Pattern, Topology};

/// Summing this many takes no time to speak of, and no wiring can be chosen without the sums.
const MAX_UNTIMED_PAIRS: usize = 1 << 17;

/// Servers that a ring in any order can serve, and what each of them then sends.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub servers: Vec<usize>,
    pub bytes: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Traffic {
    /// Heaviest first.
    pub groups: Vec<Group>,
    /// Bytes whose two ends are fixed.
    pub pairs: BTreeMap<(usize, usize), f64>,
}

/// Times in microseconds, from hop counts alone.
pub(super) struct Estimate {
    /// All byte-hops over all bandwidth, which no schedule beats.
    pub floor: f64,
    /// With each group on a ring in its own order, and with latency.
    pub time: f64,
}

/// What each of its ranks sends to the next, on a ring.
fn ring_bytes(collective: &Collective) -> f64 {
    let phases = if collective.kind == CollectiveKind::AllReduce { 2.0 } else { 1.0 };
    phases * collective.size.0 as f64 * (collective.gpus - 1) as f64 / collective.gpus as f64
}

/// The bytes between the GPUs of a job that copies nothing, and otherwise those of a ring.
fn transfers(job: &Job) -> Vec<(Rank, Rank, f64)> {
    let (collective, count) = (&job.collective, job.ranks.len());
    let gpu = |rank: Rank| job.ranks[rank.index()];
    if collective.kind.pattern() != Pattern::Unicast {
        let next = |rank: Rank| job.ranks[(rank.index() + 1) % count];
        return ranks(count).map(|rank| (gpu(rank), next(rank), ring_bytes(collective))).collect();
    }
    let ends = collective.pieces(count).map(|piece| collective.contract(piece, count));
    let pairs = ends
        .filter(|contract| contract.bytes > 0.0)
        .filter_map(|contract| Some((contract.sources.only()?, contract.targets.only()?, contract.bytes)));
    pairs.map(|(from, to, bytes)| (gpu(from), gpu(to), bytes)).collect()
}

/// Servers forward for one another. So among several jobs, all that copy nothing become one alltoallv of
/// all GPUs, and so does the ring of any group that its own links don't join.
pub(super) fn runnable(jobs: &[Job], topology: &Topology, stop: &Stop) -> Result<Vec<Job>> {
    let (gpus, mut kept, mut rows) = (topology.gpus(), Vec::new(), Vec::new());
    for job in jobs.iter().filter(|job| job.ranks.len() > 1) {
        stop.check()?;
        let stays = match job.collective.kind.pattern() {
            Pattern::Unicast => jobs.len() == 1 && job.ranks.len() == gpus,
            _ => job.ranks.len() == gpus || topology.among(&job.ranks).is_ok(),
        };
        if stays {
            kept.push(job.clone());
            continue;
        }
        rows.resize(gpus, vec![0u64; gpus]);
        transfers(job)
            .iter()
            .for_each(|(from, to, bytes)| rows[from.index()][to.index()] += bytes.ceil() as u64);
    }
    if rows.iter().flatten().any(|&bytes| bytes > 0) {
        let (name, collective) = ("forwarded".to_owned(), Collective::from_demand(&rows)?);
        kept.push(Job { name, ranks: ranks(gpus).collect(), collective, priority: 0 });
    }
    Ok(kept)
}

impl Traffic {
    pub fn new(jobs: &[Job], fabric: &Fabric, stop: &Stop) -> Result<Self> {
        let server = |gpu: Rank| gpu.index() / fabric.gpus_per_server();
        let (mut groups, mut pairs) = (BTreeMap::<Vec<usize>, f64>::new(), BTreeMap::new());
        for job in jobs {
            if job.collective.kind.pattern() == Pattern::Unicast {
                for (from, to, bytes) in transfers(job).into_iter().filter(|t| server(t.0) != server(t.1)) {
                    if pairs.len() > MAX_UNTIMED_PAIRS {
                        stop.check()?;
                    }
                    *pairs.entry((server(from), server(to))).or_default() += bytes;
                }
                continue;
            }
            let servers: BTreeSet<usize> = job.ranks.iter().map(|&gpu| server(gpu)).collect();
            if servers.len() > 1 {
                let between_servers = Collective { gpus: servers.len(), ..job.collective.clone() };
                *groups.entry(servers.into_iter().collect()).or_default() += ring_bytes(&between_servers);
            }
        }
        let mut groups = Vec::from_iter(groups.into_iter().map(|(servers, bytes)| Group { servers, bytes }));
        groups.sort_by(|a, b| b.bytes.total_cmp(&a.bytes));
        Ok(Self { groups, pairs })
    }

    /// The fixed pairs, with each group on a ring in its own order.
    pub fn with_rings(&self) -> BTreeMap<(usize, usize), f64> {
        let mut pairs = self.pairs.clone();
        for Group { servers, bytes } in &self.groups {
            for (&from, &to) in servers.iter().zip(servers.iter().cycle().skip(1)) {
                *pairs.entry((from, to)).or_default() += bytes;
            }
        }
        pairs
    }

    /// Every byte takes at least one hop, and each server's own pairs must pass its ports.
    pub fn bandwidth_bound(&self, fabric: &Fabric) -> f64 {
        let mut own = vec![[0.0; 2]; fabric.servers];
        for (&(from, to), bytes) in &self.pairs {
            own[from][0] += bytes;
            own[to][1] += bytes;
        }
        let rings: f64 = self.groups.iter().map(|group| group.bytes * group.servers.len() as f64).sum();
        let mean = (rings + self.pairs.values().sum::<f64>()) / fabric.servers as f64;
        own.into_iter().flatten().fold(mean, f64::max) / (fabric.degree as f64 * fabric.bandwidth.0)
    }

    pub fn estimate(&self, graph: &Graph, fabric: &Fabric) -> Estimate {
        let longest = if fabric.electrical > 0 { 1 } else { UNREACHED };
        let distances: Vec<Vec<u32>> = graph.distances().collect();
        let hops = |from: usize, to: usize| f64::from(distances[from][to].min(longest));
        let capacity = (graph.arcs.len() + fabric.servers * fabric.electrical) as f64 * fabric.bandwidth.0;
        let fixed: f64 = self.pairs.iter().map(|(&(from, to), bytes)| bytes * hops(from, to)).sum();
        let (mut least, mut nearest, mut depth) = (fixed, fixed, 0.0_f64);
        for Group { servers, bytes } in &self.groups {
            least += bytes * servers.len() as f64;
            let (mut farthest, mut sum) = (0.0_f64, 0.0);
            for &from in servers {
                let others = || servers.iter().filter(move |&&to| to != from).map(|&to| hops(from, to));
                nearest += bytes * others().fold(f64::INFINITY, f64::min);
                (farthest, sum) = (others().fold(farthest, f64::max), sum + others().sum::<f64>());
            }
            // The mean gives rewiring a slope where the diameter is level.
            depth = depth.max(farthest + 0.1 * sum / (servers.len() * servers.len()) as f64);
        }
        let depth = self.pairs.keys().map(|&(from, to)| hops(from, to)).fold(depth, f64::max);
        Estimate { floor: least / capacity, time: nearest / capacity + depth * fabric.latency.0 }
    }
}
