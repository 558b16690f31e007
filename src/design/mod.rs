//! Choosing the wiring of a patch panel for a job. `docs/design.md` has the method.

mod candidates;
pub(crate) mod cluster;
mod fabric;
mod file;
mod graph;
pub(crate) mod parallelism;
pub(crate) mod prices;
#[cfg(test)]
mod tests;
mod traffic;

use ordered_float::OrderedFloat;
use rayon::prelude::*;

pub(crate) use fabric::{Fabric, Fibre};
pub(crate) use graph::Graph;

use crate::base::{Error, Result, Stop};
use crate::model::{Job, Topology};
use crate::synth::{Options, joint, lower_bound, search, target::LinkModel};
use traffic::Traffic;

/// A candidate is scheduled only if its bound is this close to the best bound.
const SHORTLIST_MARGIN: f64 = 0.1;
const MAX_SCHEDULED: usize = 4;
/// What a candidate has to gain over one before it.
const TIE: f64 = 1e-3;
pub(crate) const TOPOOPT: &str = "TopoOpt";

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Candidate {
    pub name: String,
    /// In hops between servers over the panel, if that alone joins them all.
    pub diameter: Option<usize>,
    pub mean_hops: Option<f64>,
    pub lower_bound_us: f64,
    /// Of a real schedule, for those that got one.
    pub finish_us: Option<f64>,
    #[serde(skip)]
    pub graph: Graph,
}

pub(crate) struct Design {
    /// The winner first. It has no finish time if the search was stopped before its first schedule.
    pub candidates: Vec<Candidate>,
    /// What no wiring of these ports can beat.
    pub bandwidth_bound_us: f64,
}

impl Design {
    pub fn new(fabric: &Fabric, jobs: &[Job], options: &Options) -> Result<Self> {
        fabric.check()?;
        options.progress.say("building candidates");
        let traffic = Traffic::new(jobs, fabric, &options.stop.with_grace())?;
        let mut candidates = bounded(fabric, jobs, &traffic, options)?;
        let least = candidates.iter().map(|candidate| candidate.lower_bound_us).fold(f64::INFINITY, f64::min);
        // Bounds within a percent are a tie, which the order of the candidates settles: symmetric ones first.
        candidates.sort_by_key(|candidate| ((candidate.lower_bound_us / least - 1.0) * 100.0) as u64);
        let (mut winner, mut fastest, mut is_first_topoopt) = (0, f64::INFINITY, true);
        for (index, candidate) in candidates.iter_mut().enumerate() {
            let could_win = |margin: f64| candidate.lower_bound_us * (1.0 + margin) < fastest;
            let is_close = candidate.lower_bound_us <= least * (1.0 + SHORTLIST_MARGIN);
            let is_shortlisted = index < MAX_SCHEDULED && is_close && could_win(0.01);
            let is_topoopt = candidate.name.starts_with(TOPOOPT) && !candidate.name.ends_with("rewired");
            if index > 0 && options.stop.is_due() {
                break;
            }
            if is_shortlisted || (is_topoopt && (std::mem::take(&mut is_first_topoopt) || could_win(0.0))) {
                options.progress.say(format_args!("scheduling on {}", candidate.name));
                let time = match finish(&fabric.wired(&candidate.graph)?, jobs, options) {
                    Err(error) if error.is_stop() => break,
                    time => *candidate.finish_us.insert(time?),
                };
                if time < fastest * (1.0 - if is_topoopt { 0.0 } else { TIE }) {
                    (winner, fastest) = (index, time);
                }
            }
        }
        candidates[..=winner].rotate_right(1);
        Ok(Self { candidates, bandwidth_bound_us: traffic.bandwidth_bound(fabric) })
    }
}

/// The wirings that join all servers, with their bounds. There is at least one.
fn bounded(fabric: &Fabric, jobs: &[Job], traffic: &Traffic, options: &Options) -> Result<Vec<Candidate>> {
    let candidate = |(name, graph): &(String, Graph), lower_bound_us| {
        let ((diameter, mean_hops), name) = (graph.hops().unzip(), name.clone());
        Candidate { name, diameter, mean_hops, lower_bound_us, finish_us: None, graph: graph.clone() }
    };
    let network = |graph: &Graph| fabric.wired(graph).ok().filter(|_| graph.fits(fabric));
    let score = |wiring: &(String, Graph)| {
        let scored = in_time(&options.stop, || {
            options.progress.say(format_args!("bounding {}", wiring.0));
            let Some(topology) = network(&wiring.1) else { return Ok(None) };
            let floor = traffic.estimate(&wiring.1, fabric).floor;
            Ok(Some(candidate(wiring, bound(&topology, jobs, options)?.max(floor))))
        });
        scored.map(Option::flatten).transpose()
    };
    let wirings = candidates::all(fabric, traffic, options);
    let mut all: Vec<Candidate> = wirings.par_iter().filter_map(score).collect::<Result<_>>()?;
    let Some(best) = all.iter().min_by_key(|it| (OrderedFloat(it.lower_bound_us), it.diameter)) else {
        // There may have been no time for a bound.
        let first = wirings.iter().find(|wiring| network(&wiring.1).is_some());
        let short = Error::unmet("no wiring joins all servers; they are short of ports");
        return Ok(vec![candidate(first.ok_or(short)?, traffic.bandwidth_bound(fabric))]);
    };
    options.progress.say(format_args!("rewiring {}", best.name));
    let rewired = candidates::rewired(&best.graph, fabric, traffic, &options.stop);
    all.extend(rewired.and_then(|graph| score(&(format!("{}, rewired", best.name), graph))).transpose()?);
    Ok(all)
}

/// The result of `work`, unless `stop` cut it short: it could then not be compared with the others.
pub(crate) fn in_time<T>(stop: &Stop, work: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
    match stop.check().and_then(|()| work()) {
        Err(error) if error.is_stop() => Ok(None),
        result => Ok(Some(result?).filter(|_| !stop.is_due())),
    }
}

/// The highest of the jobs' own bounds.
fn bound(topology: &Topology, jobs: &[Job], options: &Options) -> Result<f64> {
    const MAX_BOUNDED: usize = 64;
    let options = &Options { progress: options.progress.quiet(), ..options.clone() };
    let jobs = traffic::runnable(jobs, topology, &options.stop)?;
    jobs.iter().rev().take(MAX_BOUNDED).try_fold(0.0, |highest, job| {
        options.stop.check()?;
        Ok(lower_bound(&topology.among(&job.ranks)?.0, &job.collective, options)?.time.0.max(highest))
    })
}

/// The finish time of a checked schedule for all of `jobs` at once.
pub(crate) fn finish(topology: &Topology, jobs: &[Job], options: &Options) -> Result<f64> {
    let options = Options { progress: options.progress.quiet(), ..options.clone() };
    match &traffic::runnable(jobs, topology, &options.stop.with_grace())?[..] {
        [] => Ok(0.0),
        [job] => {
            let (part, _) = topology.among(&job.ranks)?;
            Ok(search(&part, None, &job.collective, &LinkModel, &options)?.schedule.finish().0)
        }
        jobs => {
            let outcomes = joint::schedule(topology, jobs, |_, _| Ok(LinkModel), &options.brief())?.outcomes;
            Ok(outcomes.iter().map(|outcome| outcome.schedule.finish().0).fold(0.0, f64::max))
        }
    }
}
