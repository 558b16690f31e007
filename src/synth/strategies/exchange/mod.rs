//! Allreduces for small sizes, in which several GPUs compute the same sum to save a way back.
//!
//! Groups of GPUs that hold the same sum merge level by level: one level is a one-shot allreduce, and
//! pairs at every level are recursive doubling. All sends of a level start together.

mod booking;
mod hubs;
mod levels;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Strategy;
use crate::base::{ChunkId, Micros, Result, RouteId};
use crate::model::{CollectiveKind, Piece, RoutesFrom, Schedule, Transfer};
use crate::synth::Stage;
use crate::synth::driver::Search;
use crate::synth::problem::Problem;
use levels::{Form, Latencies, Level};

/// Every GPU sends to every other in a group, so this bounds the transfers.
const MAX_PAIRS: usize = 1 << 16;

pub(crate) const NAME: &str = "exchange";
const HUBS: &str = "hubs";

pub(super) struct Exchange;

impl Strategy for Exchange {
    fn name(&self) -> &'static str {
        NAME
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        skip_small_allreduce(search.problem)
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        search.problem.stop.check()?;
        for schedule in schedules(search.problem) {
            search.offer(schedule, Stage::Baseline)?;
        }
        offer_hubs(search)?;
        search.problem.stop.check()
    }
}

/// For each promising set of hubs, doubles the chunks while that gains.
fn offer_hubs(search: &mut Search) -> Result<()> {
    let (problem, settings) = (search.problem, &search.problem.settings.classic);
    let (gpus, size) = (problem.collective.gpus, problem.collective.size.0);
    if gpus > settings.max_gpus_for_hubs || !problem.settings.refines || search.is_settled() {
        return Ok(());
    }
    let overlay = problem.overlay_of(problem.most_peers(), false, problem.stop)?;
    let times = hubs::Times::new(&overlay, size as f64 / gpus as f64);
    for hubs in times.worthwhile(settings.max_hubs) {
        let (mut chunks, mut last) = (1, f64::INFINITY);
        while chunks == 1
            || (chunks * hubs.len() * overlay.arc_count() <= settings.hub_budget
                && problem.can_cut(chunks.max(problem.fewest_chunks())))
        {
            if let Some(schedule) = booking::schedule(problem, &overlay, (&times, &hubs), chunks) {
                let finish = schedule.finish().0;
                if finish
                    > std::mem::replace(&mut last, finish) * (1.0 - problem.settings.ranking.doubling_cost)
                {
                    break;
                }
                search.offer_as(HUBS, schedule, Stage::Greedy)?;
            }
            chunks *= 2;
        }
    }
    Ok(())
}

pub(super) fn skip_small_allreduce(problem: &Problem) -> Option<&'static str> {
    if problem.collective.kind != CollectiveKind::AllReduce || !problem.minds_latency() {
        Some("it is for allreduces that latency limits")
    } else if problem.fixed_chunks.is_some() {
        Some("the chunks are fixed")
    } else {
        (problem.collective.gpus > problem.settings.classic.max_gpus_for_exchange)
            .then_some("there are too many GPUs")
    }
}

fn schedules(problem: &Problem) -> Vec<Schedule> {
    let (topology, gpus) = (problem.topology(), problem.collective.gpus);
    let routes: Vec<RoutesFrom> =
        crate::base::ranks(gpus).map(|gpu| RoutesFrom::new(topology, gpu)).collect();
    let latencies = Latencies::new(&routes);
    let radices = (problem.settings.classic.radices)
        .into_iter()
        .filter(|&radix| radix < 2 * gpus && radix.min(gpus) * gpus <= MAX_PAIRS);
    let forms = radices.flat_map(|radix| {
        [(true, false), (false, false), (true, true)].map(|(is_near_first, scatters)| Form {
            radix,
            is_near_first,
            scatters,
        })
    });
    let forms: Vec<Form> = forms.collect();
    let build = |form: &Form| {
        let (chunks, levels) = (!problem.stop.is_due()).then(|| form.levels(&latencies))??;
        Some(timed(problem, &routes, chunks, &levels))
    };
    forms.par_iter().filter_map(build).collect()
}

/// A level lasts as long as its fullest link needs, and the next starts when its last send has arrived.
fn timed(problem: &Problem, routes_from: &[RoutesFrom], chunks: usize, levels: &[Level]) -> Schedule {
    let topology = problem.topology();
    let bytes = problem.collective.size.0 as f64 / chunks as f64;
    let (mut routes, mut transfers, mut start) = (Vec::new(), Vec::<Transfer>::new(), 0.0);
    for level in levels {
        let mut loads = vec![0.0; topology.links().len()];
        let (first, mut known, mut latency) = (transfers.len(), FxHashMap::default(), 0.0_f64);
        for send in level {
            let id = *known.entry((send.from, send.to)).or_insert_with(|| {
                routes.extend(routes_from[send.from.index()].route(send.to, |link| loads[link.index()]));
                RouteId::new(routes.len() - 1)
            });
            let route: &crate::model::Route = &routes[id.index()];
            route
                .links
                .iter()
                .for_each(|&link| loads[link.index()] += bytes / topology.link(link).bandwidth.0);
            latency = latency.max(route.latency(topology).0);
            let piece = Piece { chunk: ChunkId::new(send.chunk), ..Piece::default() };
            transfers.push(Transfer {
                piece,
                op: send.op,
                route: id,
                start: Micros(start),
                duration: Micros(0.0),
            });
        }
        let duration = loads.into_iter().fold(0.0, f64::max);
        transfers[first..].iter_mut().for_each(|transfer| transfer.duration = Micros(duration));
        start += duration + latency;
    }
    Schedule { routes, transfers, ..Schedule::empty(topology, problem.collective, chunks) }
}
