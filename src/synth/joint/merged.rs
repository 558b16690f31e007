//! Every job's hops in one graph, to be timed together.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::order::Order;
use super::parts::Part;
use crate::base::{Rank, Result, Stop};
use crate::model::{Pattern, Schedule};
use crate::synth::Options;
use crate::synth::network::edge::{Direction, Edge, EdgeId};
use crate::synth::network::overlay::{Overlay, PeerLimit};
use crate::synth::network::route_cache::RouteCache;
use crate::synth::routing::{self, CongestionParams};
use crate::synth::timing::list::Scheduler;
use crate::synth::timing::retime;
use crate::synth::timing::task_graph::{TaskGraph, Timing};

pub(super) struct Merged {
    graph: TaskGraph,
    edges: Vec<Edge>,
    ports: usize,
    /// By job.
    tasks: Vec<Range<usize>>,
    chunks: Vec<usize>,
}

/// One try at routing the jobs together.
#[derive(Clone, Copy)]
pub(super) struct Variant {
    /// The factor on the chunks of the smaller jobs, which then share links more evenly.
    finer: usize,
    /// An odd one grows shallower trees.
    seed: u64,
}

impl Variant {
    /// Many jobs share the links evenly as they are, and the work of cutting them finer would go over the budget.
    pub fn affordable(parts: &[Arc<Part>], options: &Options) -> Vec<Self> {
        let (budget, settings) = (options.settings.budget.joint, &options.settings.workload);
        let transfers = |variant: &Self| -> u64 {
            parts
                .iter()
                .map(|part| part.schedule.transfer_count() * variant.factor(part, options) as u64)
                .sum()
        };
        let plain = Self { finer: 1, seed: 0 };
        let own = transfers(&plain);
        let finer = (0..4).map(|seed| Self { finer: 2 << (seed / 2), seed });
        let finer =
            Vec::from_iter(finer.filter(|variant| transfers(variant) - own <= settings.added_transfers));
        match finer.first() {
            _ if own > budget => vec![finer.first().copied().unwrap_or(plain)],
            Some(_) => finer,
            None => vec![plain, Self { seed: 1, ..plain }],
        }
    }

    fn factor(self, part: &Part, options: &Options) -> usize {
        let is_small = part.schedule.transfer_count() < options.settings.chunks.max_transfers_to_split;
        if is_small && options.chunks.is_none() { self.finer } else { 1 }
    }
}

impl Merged {
    /// With the priority of each task in its own schedule.
    pub fn as_alone(parts: &[Arc<Part>], ports: usize, options: &Options) -> Result<(Self, Vec<f64>)> {
        let mut merged = Self {
            graph: TaskGraph::default(),
            edges: Vec::new(),
            ports,
            tasks: Vec::new(),
            chunks: Vec::new(),
        };
        let mut priority = Vec::new();
        for part in parts {
            let (mut ways, first) = (RouteCache::new(&part.network), merged.graph.tasks.len());
            retime::add_transfers(&mut merged.graph, &mut priority, &mut ways, &part.schedule, options)?;
            let offset = merged.edges.len() as u32;
            merged.graph.tasks[first..]
                .iter_mut()
                .flatten()
                .for_each(|hop| hop.edge = EdgeId(hop.edge.0 + offset));
            merged.edges.append(&mut ways.edges);
            merged.tasks.push(first..merged.graph.tasks.len());
            merged.chunks.push(part.schedule.chunks);
        }
        Ok((merged, priority))
    }

    pub fn routed_together(
        parts: &[Arc<Part>],
        ports: usize,
        options: &Options,
        variant: Variant,
    ) -> Result<Self> {
        let (settings, stop) = (&options.settings, &options.stop);
        let (mut overlay, mut tagged, mut chunks) = (Overlay::default(), Vec::new(), Vec::new());
        for (index, part) in parts.iter().enumerate() {
            let collective = &part.schedule.collective;
            chunks.push(part.schedule.chunks * variant.factor(part, options));
            let own = routing::commodities(collective, &part.network.action, chunks[index], &[]);
            tagged.extend(
                own.into_iter().map(|commodity| (index, commodity.renumbered(Rank::new(overlay.gpus())))),
            );
            let peers = if collective.kind.pattern() == Pattern::Unicast {
                PeerLimit::Total(settings.peers.joint)
            } else {
                PeerLimit::Far(settings.peers.far)
            };
            overlay.append(&Overlay::new(&part.network, &part.network, peers, &settings.peers, stop)?);
        }
        let router = &settings.router;
        let depth_price = [router.usual.depth_price, router.shallow[0]][variant.seed as usize % 2];
        let commodities: Vec<_> = tagged.iter().map(|entry| entry.1).collect();
        let params = CongestionParams { passes: router.joint_passes, depth_price, ..router.usual };
        let expected = parts.iter().map(|part| part.bound).fold(0.0, f64::max);
        let trees = routing::pack(&overlay, &commodities, ports, (params, variant.seed), expected, stop)?;
        let mut merged =
            Self { graph: TaskGraph::default(), edges: overlay.edges, ports, tasks: Vec::new(), chunks };
        for index in 0..parts.len() {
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

    pub fn scheduler<'a>(&'a self, stop: &'a Stop) -> Scheduler<'a> {
        Scheduler::new(&self.graph, &self.edges, self.ports, stop)
    }

    /// By job.
    pub fn ends(&self, timing: &Timing) -> Vec<f64> {
        let end = |task: usize| {
            let latency = self.graph.tasks[task].map_or(0.0, |hop| self.edges[hop.edge.index()].latency);
            timing.starts[task] + timing.durations[task] + latency
        };
        self.tasks.iter().map(|tasks| tasks.clone().map(end).fold(0.0, f64::max)).collect()
    }

    /// `priority`, with each job's raised above all of those with a lower level.
    fn layered(&self, priority: &[f64], levels: &[usize]) -> Vec<f64> {
        let step = 2.0 * priority.iter().copied().fold(0.0, f64::max);
        let jobs = self.tasks.iter().zip(levels);
        jobs.flat_map(|(tasks, &level)| {
            priority[tasks.clone()].iter().map(move |own| own + step * level as f64)
        })
        .collect()
    }

    /// The best of several passes. `known` is a priority for each task, and the timing that it gave.
    pub fn time(&self, order: &Order, known: Option<(&[f64], &Timing)>, options: &Options) -> Result<Timing> {
        let scheduler = self.scheduler(&options.stop);
        let levels = scheduler.bottom_levels(Direction::Forward);
        let in_turn = self.layered(known.map_or(&levels, |known| known.0), &order.followers);
        let mut timings = Vec::from_iter(known.map(|known| known.1.clone()));
        // A serial pass looks for gaps among all that it has booked, so its work grows with the square of the jobs.
        if self.graph.tasks.len() * self.tasks.len() > options.settings.workload.serial_budget {
            let priorities = [in_turn, self.layered(&levels, &order.inferiors)];
            let passes = priorities.par_iter().map(|priority| scheduler.first_pass(priority));
            timings.extend(passes.collect::<Result<Vec<_>>>()?);
        } else {
            // Each job is booked whole before the next, which fills the gaps.
            timings.push(scheduler.serial_pass(Direction::Forward, &in_turn)?);
            let shortest = retime::best_timing(&self.graph, &self.edges, self.ports, None, options)?;
            for priority in [levels, scheduler.remaining(&shortest, Direction::Forward)] {
                let priority = self.layered(&priority, &order.inferiors);
                timings.push(scheduler.first_pass(&priority)?);
                timings.push(scheduler.serial_pass(Direction::Forward, &priority)?);
            }
            timings.push(shortest);
        }
        Ok(timings.into_iter().min_by_key(|timing| order.merit(&self.ends(timing))).unwrap_or_default())
    }

    pub fn schedules(&self, parts: &[Arc<Part>], timing: &Timing) -> Vec<Schedule> {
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
                &parts[index].schedule.collective,
                self.chunks[index],
            )
        };
        self.tasks.iter().enumerate().map(schedule).collect()
    }
}
