//! Several collectives on one network at once.
//!
//! Their pieces are routed at shared prices and list-scheduled together, higher priorities first. The
//! routes that each would take alone are a candidate too, so the joint result is never behind those.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::network::edge::{Direction, Edge, EdgeId};
use super::network::overlay::{Overlay, Width};
use super::network::route_cache::Ways;
use super::routing::{self, Pricing};
use super::timing::list::Scheduler;
use super::timing::retime;
use super::timing::task_graph::{Plan, Timing};
use super::{Options, synthesize};
use crate::base::error::{Error, Result};
use crate::base::ids::{LinkId, Rank};
use crate::base::stop::Stop;
use crate::model::collective::{Job, Pattern};
use crate::model::schedule::Schedule;
use crate::model::topology::Topology;
use crate::model::topology::symmetry::Quotient;

const MOST_TRANSFERS: u64 = 1 << 22;
const MOST_TRANSFERS_TO_VARY: u64 = 200_000;

/// What becomes of one collective. Times are in microseconds.
pub(crate) struct Outcome {
    /// On the network of its own ranks, checked alone and together with the others.
    pub schedule: Schedule,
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
}

/// Every job's hops in one plan.
struct Merged {
    plan: Plan,
    edges: Vec<Edge>,
    /// By job.
    tasks: Vec<Range<usize>>,
    chunks: Vec<usize>,
}

pub(crate) fn schedule(topology: &Topology, jobs: &[Job], options: &Options) -> Result<Vec<Outcome>> {
    let stop = options.stop.clone();
    let whole = Quotient::trivial(&Arc::new(topology.clone()));
    let parts = jobs
        .iter()
        .map(|job| Part::new(&whole, job, options).map_err(|error| error.at(format_args!("`{}`", job.name))));
    let parts = parts.collect::<Result<Vec<_>>>()?;
    let transfers: u64 = parts.iter().map(|part| part.alone.transfer_count()).sum();
    if transfers > MOST_TRANSFERS {
        return Err(Error::unmet(format!(
            "the workload has {transfers} transfers, and the limit is {MOST_TRANSFERS}"
        )));
    }
    options.progress.say("scheduling the collectives together");
    let ports = whole.capacities.len();
    let (own, urgency) = Merged::as_alone(&parts)?;
    let unaware = Scheduler::new(&own.plan, &own.edges, ports).first_pass(&urgency);
    let unaware_ends = own.ends(&unaware);
    let timing = own.time(jobs, ports, [unaware, own.time_in_turn(jobs, ports, &urgency)]);
    let seeds = if transfers <= MOST_TRANSFERS_TO_VARY { 0..4 } else { 0..1 };
    let route = |seed| {
        let merged = Merged::routed_together(&parts, jobs, options, seed, &stop)?;
        let timing = merged.time(jobs, ports, []);
        Some((merged, timing))
    };
    let mut candidates: Vec<(Merged, Timing)> = seeds.into_par_iter().filter_map(route).collect();
    candidates.insert(0, (own, timing));
    candidates.sort_by_cached_key(|(merged, timing)| merged.merit(jobs, timing));
    let fits = |schedules: &Vec<Schedule>| {
        let header = |schedule: &Schedule| {
            crate::targets::msccl::LowerOptions::new(
                &schedule.topology,
                &schedule.collective,
                options.export.as_ref()?,
            )
            .ok()
        };
        schedules.iter().all(|schedule| {
            header(schedule).is_none_or(|header| {
                crate::targets::msccl::Program::lower_unchecked(schedule, &header).is_ok()
            })
        })
    };
    let schedules =
        candidates.iter().map(|(merged, timing)| merged.schedules(&parts, jobs, timing)).find(fits);
    let schedules = schedules.ok_or_else(|| Error::unmet("no joint schedule fits the runtime's limits"))?;
    schedules.iter().try_for_each(Schedule::check)?;
    crate::check::together(
        topology,
        schedules.iter().zip(&parts).map(|(schedule, part)| (schedule, &part.links[..])),
    )?;
    let alone: Vec<f64> = parts.iter().map(|part| part.alone.finish().0).collect();
    let outcomes = schedules.into_iter().enumerate().map(|(index, schedule)| {
        let before = (0..jobs.len()).filter(|&other| turn(jobs, other) <= turn(jobs, index));
        let in_turn = before.map(|other| alone[other]).sum();
        Outcome {
            schedule,
            bound: parts[index].bound,
            alone: alone[index],
            in_turn,
            unaware: unaware_ends[index],
        }
    });
    Ok(outcomes.collect())
}

fn turn(jobs: &[Job], index: usize) -> (std::cmp::Reverse<usize>, usize) {
    (std::cmp::Reverse(jobs[index].priority), index)
}

impl Part {
    fn new(whole: &Quotient, job: &Job, options: &Options) -> Result<Self> {
        let (topology, links) = whole.topology.among(&job.ranks)?;
        let can_export = |export: &crate::targets::msccl::ExportOptions| {
            crate::targets::msccl::LowerOptions::obstacle(job.collective.kind, export.runtime).is_none()
        };
        let export = options.export.clone().filter(can_export);
        let options = Options { export, keeps_to_trees: true, ..options.clone() };
        let synthesis = synthesize(&topology, &job.collective, &options)?;
        let network = whole.part(&synthesis.schedule.topology, &links);
        Ok(Self { network, links, alone: synthesis.schedule, bound: synthesis.bound.time.0 })
    }
}

impl Merged {
    fn as_alone(parts: &[Part]) -> Result<(Self, Vec<f64>)> {
        let mut merged =
            Self { plan: Plan::default(), edges: Vec::new(), tasks: Vec::new(), chunks: Vec::new() };
        let mut urgency = Vec::new();
        for part in parts {
            let (mut ways, first) = (Ways::new(&part.network), merged.plan.tasks.len());
            retime::add_transfers(&mut merged.plan, &mut urgency, &mut ways, &part.alone)?;
            let offset = merged.edges.len() as u32;
            merged.plan.tasks[first..]
                .iter_mut()
                .flatten()
                .for_each(|hop| hop.edge = EdgeId(hop.edge.0 + offset));
            merged.edges.append(&mut ways.edges);
            merged.tasks.push(first..merged.plan.tasks.len());
            merged.chunks.push(part.alone.chunks);
        }
        Ok((merged, urgency))
    }

    fn routed_together(
        parts: &[Part],
        jobs: &[Job],
        options: &Options,
        seed: u64,
        stop: &Stop,
    ) -> Option<Self> {
        let (mut overlay, mut tagged, mut chunks) = (Overlay::default(), Vec::new(), Vec::new());
        for (index, (part, job)) in parts.iter().zip(jobs).enumerate() {
            let finer = if options.chunks.is_none() && part.alone.transfer_count() < 5000 {
                2 << (seed / 2)
            } else {
                1
            };
            chunks.push(part.alone.chunks * finer);
            let own = routing::commodities(&job.collective, &part.network.action, chunks[index], &[]);
            tagged.extend(
                own.into_iter().map(|commodity| (index, commodity.renumbered(Rank::new(overlay.gpus())))),
            );
            let width = if job.collective.kind.pattern() == Pattern::Deliver {
                Width::Total(31)
            } else {
                Width::USUAL
            };
            overlay.append(&Overlay::new(&part.network, &part.network, width));
        }
        let commodities: Vec<_> = tagged.iter().map(|entry| entry.1).collect();
        let pricing = Pricing { passes: 8, depth_price: [0.01, 0.1][seed as usize % 2], ..Pricing::USUAL };
        let expected = parts.iter().map(|part| part.bound).fold(0.0, f64::max);
        let trees = routing::pack(
            &overlay,
            &commodities,
            parts.first()?.network.capacities.len(),
            (pricing, seed),
            expected,
            stop,
        )?;
        let mut merged = Self { plan: Plan::default(), edges: overlay.edges, tasks: Vec::new(), chunks };
        for index in 0..jobs.len() {
            let own = tagged.partition_point(|entry| entry.0 < index)
                ..tagged.partition_point(|entry| entry.0 <= index);
            let first = merged.plan.tasks.len();
            merged.plan.append(routing::plan(&commodities[own.clone()], &trees[own], options.buffer_limit));
            merged.tasks.push(first..merged.plan.tasks.len());
        }
        Some(merged)
    }

    fn ends(&self, timing: &Timing) -> Vec<f64> {
        let end = |task: usize| {
            let latency = self.plan.tasks[task].map_or(0.0, |hop| self.edges[hop.edge.index()].latency);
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

    /// `urgency`, with each job's raised above all of those with a lower `level`.
    fn layered(&self, urgency: &[f64], level: impl Fn(usize) -> usize) -> Vec<f64> {
        let step = 2.0 * urgency.iter().copied().fold(0.0, f64::max);
        let tasks =
            self.tasks.iter().enumerate().flat_map(|(job, tasks)| tasks.clone().map(move |task| (job, task)));
        let levels: Vec<usize> = (0..self.tasks.len()).map(level).collect();
        tasks.map(|(job, task)| urgency[task] + step * levels[job] as f64).collect()
    }

    /// Each job is booked whole before the next, which fills the gaps.
    fn time_in_turn(&self, jobs: &[Job], ports: usize, urgency: &[f64]) -> Timing {
        let level = |job: usize| (0..jobs.len()).filter(|&other| turn(jobs, other) > turn(jobs, job)).count();
        Scheduler::new(&self.plan, &self.edges, ports)
            .in_turn(Direction::Forward, &self.layered(urgency, level))
    }

    fn time<const N: usize>(&self, jobs: &[Job], ports: usize, known: [Timing; N]) -> Timing {
        let scheduler = Scheduler::new(&self.plan, &self.edges, ports);
        let shortest = retime::best_timing(&self.plan, &self.edges, ports, None);
        let level = |job: usize| jobs.iter().filter(|other| other.priority < jobs[job].priority).count();
        let mut timings = Vec::from(known);
        for urgency in
            [scheduler.chains(Direction::Forward), scheduler.remaining(&shortest, Direction::Forward)]
        {
            let urgency = self.layered(&urgency, level);
            timings.extend([scheduler.first_pass(&urgency), scheduler.in_turn(Direction::Forward, &urgency)]);
        }
        timings
            .into_iter()
            .chain([shortest])
            .min_by_key(|timing| self.merit(jobs, timing))
            .unwrap_or_default()
    }

    fn schedules(&self, parts: &[Part], jobs: &[Job], timing: &Timing) -> Vec<Schedule> {
        let schedule = |(index, tasks): (usize, &Range<usize>)| {
            let mut plan = Plan { tasks: self.plan.tasks[tasks.clone()].to_vec(), waits: Vec::new() };
            plan.tasks
                .iter_mut()
                .flatten()
                .for_each(|hop| hop.from = self.edges[hop.edge.index()].route.from);
            let (starts, durations) =
                (timing.starts[tasks.clone()].to_vec(), timing.durations[tasks.clone()].to_vec());
            let timing = Timing { starts, durations, finish: timing.finish };
            plan.to_schedule(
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
