//! Several collectives on one network at once.
//!
//! Their pieces are routed at shared prices and list-scheduled together, higher priorities first. The
//! routes that each would take alone are a candidate too, so the joint result is never behind those.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::network::edge::{Direction, Edge, EdgeId};
use super::network::overlay::{Overlay, PeerLimit};
use super::network::route_cache::RouteCache;
use super::routing::{self, CongestionParams};
use super::target::Target;
use super::timing::list::Scheduler;
use super::timing::retime;
use super::timing::task_graph::{TaskGraph, Timing};
use super::{Objective, Options, search, strategies};
use crate::base::{Error, LinkId, Rank, Result, Status, Stop};
use crate::check;
use crate::model::{Collective, Job, Pattern, Quotient, Schedule, Topology};

const MAX_TRANSFERS: u64 = 1 << 22;

pub(crate) struct Joint<Program> {
    /// By job.
    pub outcomes: Vec<Outcome<Program>>,
    /// Why some of the work was left undone, if it was.
    pub cut_short: Option<Status>,
}

/// What becomes of one collective. Times are in microseconds.
pub(crate) struct Outcome<Program> {
    /// On the network of its own ranks, checked alone and together with the others.
    pub schedule: Schedule,
    pub program: Program,
    pub bound: f64,
    /// With the network to itself.
    pub alone: f64,
    /// When the collectives run one after another, by priority.
    pub in_turn: f64,
    /// When each keeps the schedule that it would have alone, and all start together.
    pub unaware: f64,
}

/// A collective's own GPUs, with the ports of the whole network.
struct Part {
    network: Quotient,
    links: Vec<LinkId>,
    alone: Schedule,
    bound: f64,
    cut: Option<Status>,
}

/// Every job's hops in one graph.
struct Merged {
    graph: TaskGraph,
    edges: Vec<Edge>,
    /// By job.
    tasks: Vec<Range<usize>>,
    chunks: Vec<usize>,
}

/// `target_of` is given each collective with the network of its own ranks.
pub(crate) fn schedule<T: Target>(
    topology: &Topology,
    jobs: &[Job],
    target_of: impl Fn(&Topology, &Collective) -> Result<T>,
    options: &Options,
) -> Result<Joint<T::Program>> {
    let whole = Quotient::trivial(&Arc::new(topology.clone()));
    let (mut parts, mut targets) = (Vec::new(), Vec::new());
    for (index, job) in jobs.iter().enumerate() {
        // Half of a time limit is left for scheduling them together.
        let mut own =
            Options { stop: options.stop.part(0.5 / (jobs.len() - index) as f64), ..options.clone() };
        // Sums that several GPUs compute hold only with their own times.
        own.without.push(strategies::EXCHANGE.to_owned());
        let (part, target) = Part::new(&whole, job, &target_of, &own)
            .map_err(|error| error.at(format_args!("`{}`", job.name)))?;
        parts.push(part);
        targets.push(target);
    }
    let transfers: u64 = parts.iter().map(|part| part.alone.transfer_count()).sum();
    if transfers > MAX_TRANSFERS {
        return Err(Error::unmet(format!(
            "the workload has {transfers} transfers, and the limit is {MAX_TRANSFERS}"
        )));
    }
    options.progress.say("scheduling the collectives together");
    let ports = whole.capacities.len();
    let needed = options.with_grace();
    let (own, priority) = Merged::as_alone(&parts, &needed)?;
    let unaware = Scheduler::new(&own.graph, &own.edges, ports, &needed.stop).first_pass(&priority)?;
    let unaware_ends = own.ends(&unaware);
    let mut cut = parts.iter().find_map(|part| part.cut);
    let mut unless_stopped = |error: Error| {
        cut = options.stop.reason();
        if error.is_stop() { Ok(()) } else { Err(error) }
    };
    let in_turn = own.time_in_turn(jobs, ports, &priority, &options.stop);
    let timing = in_turn.and_then(|in_turn| own.time(jobs, ports, [unaware.clone(), in_turn], options));
    let timing = timing.or_else(|error| unless_stopped(error).map(|()| unaware))?;
    let seeds = if transfers <= options.settings.budget.joint { 0..4 } else { 0..1 };
    let route = |seed| {
        let merged = Merged::routed_together(&parts, jobs, options, seed)?;
        merged.time(jobs, ports, [], options).map(|timing| (merged, timing))
    };
    let mut candidates = vec![(own, timing)];
    for routed in seeds.into_par_iter().map(route).collect::<Vec<_>>() {
        routed.map(|candidate| candidates.push(candidate)).or_else(&mut unless_stopped)?;
    }
    candidates.sort_by_cached_key(|(merged, timing)| merged.merit(jobs, timing));
    let mut lowered = Err(Error::unmet("there is no joint schedule"));
    for (merged, timing) in &candidates {
        let lower = |(schedule, target): (Schedule, &T)| {
            let tune = || target.tune(&schedule, &options.settings.tuning, &options.stop);
            let tuned = match (options.objective == Objective::Run).then(tune).transpose() {
                Err(error) if error.is_stop() => None,
                tuned => tuned?.flatten(),
            };
            tuned
                .as_ref()
                .map_or(target, |tuned| &tuned.target)
                .lower(&schedule)
                .map(|program| (schedule, program))
        };
        lowered = merged
            .schedules(&parts, jobs, timing)
            .into_iter()
            .zip(&targets)
            .map(lower)
            .collect::<Result<Vec<_>>>();
        if !lowered.as_ref().is_err_and(Error::is_refusal) {
            break;
        }
    }
    let schedules = lowered.map_err(|error| error.at("no joint schedule fits the runtime"))?;
    for (schedule, _) in &schedules {
        check::schedule(schedule).map_err(Error::bug)?;
        options
            .buffer_limit
            .map_or(Ok(()), |limit| check::buffer_limit(schedule, limit))
            .map_err(Error::bug)?;
    }
    let together = schedules.iter().zip(&parts).map(|((schedule, _), part)| (schedule, &part.links[..]));
    check::together(topology, together).map_err(Error::bug)?;
    let alone: Vec<f64> = parts.iter().map(|part| part.alone.finish().0).collect();
    let outcomes = schedules.into_iter().enumerate().map(|(index, (schedule, program))| {
        let before = (0..jobs.len()).filter(|&other| turn(jobs, other) <= turn(jobs, index));
        let in_turn = before.map(|other| alone[other]).sum();
        Outcome {
            schedule,
            program,
            bound: parts[index].bound,
            alone: alone[index],
            in_turn,
            unaware: unaware_ends[index],
        }
    });
    Ok(Joint { outcomes: outcomes.collect(), cut_short: cut })
}

fn turn(jobs: &[Job], index: usize) -> (std::cmp::Reverse<usize>, usize) {
    (std::cmp::Reverse(jobs[index].priority), index)
}

impl Part {
    fn new<T: Target>(
        whole: &Quotient,
        job: &Job,
        target_of: &impl Fn(&Topology, &Collective) -> Result<T>,
        options: &Options,
    ) -> Result<(Self, T)> {
        let (topology, links) = whole.topology.among(&job.ranks)?;
        let target = target_of(&topology, &job.collective)?;
        let alone = search(&topology, None, &job.collective, &target, options)?;
        let (network, cut) = (whole.part(&alone.schedule.topology, &links), alone.status.cut_short());
        Ok((Self { network, links, alone: alone.schedule, bound: alone.bound.time.0, cut }, target))
    }
}

impl Merged {
    fn as_alone(parts: &[Part], options: &Options) -> Result<(Self, Vec<f64>)> {
        let mut merged =
            Self { graph: TaskGraph::default(), edges: Vec::new(), tasks: Vec::new(), chunks: Vec::new() };
        let mut priority = Vec::new();
        for part in parts {
            let (mut ways, first) = (RouteCache::new(&part.network), merged.graph.tasks.len());
            retime::add_transfers(&mut merged.graph, &mut priority, &mut ways, &part.alone, options)?;
            let offset = merged.edges.len() as u32;
            merged.graph.tasks[first..]
                .iter_mut()
                .flatten()
                .for_each(|hop| hop.edge = EdgeId(hop.edge.0 + offset));
            merged.edges.append(&mut ways.edges);
            merged.tasks.push(first..merged.graph.tasks.len());
            merged.chunks.push(part.alone.chunks);
        }
        Ok((merged, priority))
    }

    fn routed_together(parts: &[Part], jobs: &[Job], options: &Options, seed: u64) -> Result<Self> {
        let (settings, stop) = (&options.settings, &options.stop);
        let (mut overlay, mut tagged, mut chunks) = (Overlay::default(), Vec::new(), Vec::new());
        for (index, (part, job)) in parts.iter().zip(jobs).enumerate() {
            let finer = if options.chunks.is_none()
                && part.alone.transfer_count() < settings.chunks.max_transfers_to_split
            {
                2 << (seed / 2)
            } else {
                1
            };
            chunks.push(part.alone.chunks * finer);
            let own = routing::commodities(&job.collective, &part.network.action, chunks[index], &[]);
            tagged.extend(
                own.into_iter().map(|commodity| (index, commodity.renumbered(Rank::new(overlay.gpus())))),
            );
            let peers = if job.collective.kind.pattern() == Pattern::Unicast {
                PeerLimit::Total(settings.peers.joint)
            } else {
                PeerLimit::Far(settings.peers.far)
            };
            overlay.append(&Overlay::new(&part.network, &part.network, peers, &settings.peers, stop)?);
        }
        let router = &settings.router;
        let depth_price = [router.usual.depth_price, router.shallow[0]][seed as usize % 2];
        let commodities: Vec<_> = tagged.iter().map(|entry| entry.1).collect();
        let params = CongestionParams { passes: router.joint_passes, depth_price, ..router.usual };
        let expected = parts.iter().map(|part| part.bound).fold(0.0, f64::max);
        let trees = routing::pack(
            &overlay,
            &commodities,
            parts.first().map_or(0, |part| part.network.capacities.len()),
            (params, seed),
            expected,
            stop,
        )?;
        let mut merged =
            Self { graph: TaskGraph::default(), edges: overlay.edges, tasks: Vec::new(), chunks };
        for index in 0..jobs.len() {
            let own = tagged.partition_point(|entry| entry.0 < index)
                ..tagged.partition_point(|entry| entry.0 <= index);
            let first = merged.graph.tasks.len();
            merged.graph.append(routing::task_graph(
                &commodities[own.clone()],
                &trees[own],
                options.buffer_limit,
            ));
            merged.tasks.push(first..merged.graph.tasks.len());
        }
        Ok(merged)
    }

    fn ends(&self, timing: &Timing) -> Vec<f64> {
        let end = |task: usize| {
            let latency = self.graph.tasks[task].map_or(0.0, |hop| self.edges[hop.edge.index()].latency);
            timing.starts[task] + timing.durations[task] + latency
        };
        self.tasks.iter().map(|tasks| tasks.clone().map(end).fold(0.0, f64::max)).collect()
    }

    /// Less is better: the last finish of each priority, highest first, to within a percent; then the sum of all.
    fn merit(&self, jobs: &[Job], timing: &Timing) -> Vec<i64> {
        let ends = self.ends(timing);
        let mut classes = std::collections::BTreeMap::<usize, f64>::new();
        for (job, &end) in jobs.iter().zip(&ends) {
            classes.entry(job.priority).and_modify(|last| *last = last.max(end)).or_insert(end);
        }
        let coarse = classes.into_values().rev().map(|end| (end.ln() * 100.0) as i64);
        coarse.chain([(ends.iter().sum::<f64>().ln() * 1e9) as i64]).collect()
    }

    /// `priority`, with each job's raised above all of those with a lower `level`.
    fn layered(&self, priority: &[f64], level: impl Fn(usize) -> usize) -> Vec<f64> {
        let step = 2.0 * priority.iter().copied().fold(0.0, f64::max);
        let tasks =
            self.tasks.iter().enumerate().flat_map(|(job, tasks)| tasks.clone().map(move |task| (job, task)));
        let levels: Vec<usize> = (0..self.tasks.len()).map(level).collect();
        tasks.map(|(job, task)| priority[task] + step * levels[job] as f64).collect()
    }

    /// Each job is booked whole before the next, which fills the gaps.
    fn time_in_turn(&self, jobs: &[Job], ports: usize, priority: &[f64], stop: &Stop) -> Result<Timing> {
        let level = |job: usize| (0..jobs.len()).filter(|&other| turn(jobs, other) > turn(jobs, job)).count();
        Scheduler::new(&self.graph, &self.edges, ports, stop)
            .serial_pass(Direction::Forward, &self.layered(priority, level))
    }

    fn time<const N: usize>(
        &self,
        jobs: &[Job],
        ports: usize,
        known: [Timing; N],
        options: &Options,
    ) -> Result<Timing> {
        let scheduler = Scheduler::new(&self.graph, &self.edges, ports, &options.stop);
        let shortest = retime::best_timing(&self.graph, &self.edges, ports, None, options)?;
        let level = |job: usize| jobs.iter().filter(|other| other.priority < jobs[job].priority).count();
        let mut timings = Vec::from(known);
        for priority in
            [scheduler.bottom_levels(Direction::Forward), scheduler.remaining(&shortest, Direction::Forward)]
        {
            let priority = self.layered(&priority, level);
            timings.extend([
                scheduler.first_pass(&priority)?,
                scheduler.serial_pass(Direction::Forward, &priority)?,
            ]);
        }
        Ok(timings
            .into_iter()
            .chain([shortest])
            .min_by_key(|timing| self.merit(jobs, timing))
            .unwrap_or_default())
    }

    fn schedules(&self, parts: &[Part], jobs: &[Job], timing: &Timing) -> Vec<Schedule> {
        let schedule = |(index, tasks): (usize, &Range<usize>)| {
            let mut graph = TaskGraph { tasks: self.graph.tasks[tasks.clone()].to_vec(), waits: Vec::new() };
            graph
                .tasks
                .iter_mut()
                .flatten()
                .for_each(|hop| hop.from = self.edges[hop.edge.index()].route.from);
            let (starts, durations) =
                (timing.starts[tasks.clone()].to_vec(), timing.durations[tasks.clone()].to_vec());
            let timing = Timing { starts, durations, finish: timing.finish };
            graph.to_schedule(
                &timing,
                &self.edges,
                &parts[index].network,
                &jobs[index].collective,
                self.chunks[index],
            )
        };
        self.tasks.iter().enumerate().map(schedule).collect()
    }
}
