//! Choosing the wiring of a patch panel for a job. `docs/design.md` has the method.

mod candidates;
pub(crate) mod cluster;
mod fabric;
mod graph;
pub(crate) mod parallelism;
pub(crate) mod prices;
#[cfg(test)]
mod tests;
mod traffic;

use rayon::prelude::*;

pub(crate) use fabric::{Fabric, Fibre};
pub(crate) use graph::Graph;

use crate::base::error::{Error, Result};
use crate::model::collective::Job;
use crate::model::topology::Topology;
use crate::synth::{Options, joint, lower_bound, search, target::LinkModel};
use traffic::Traffic;

/// A candidate is scheduled only if its bound is this close to the best bound.
const SHORTLIST_MARGIN: f64 = 0.1;
const MOST_SCHEDULED: usize = 4;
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
    /// The winner first.
    pub candidates: Vec<Candidate>,
    pub topology: Topology,
    pub finish_us: f64,
    /// What no wiring of these ports can beat.
    pub bandwidth_bound_us: f64,
}

impl Design {
    pub fn new(fabric: &Fabric, jobs: &[Job], options: &Options) -> Result<Self> {
        fabric.check()?;
        options.progress.say("building candidates");
        let traffic = Traffic::new(jobs, fabric);
        let score = |(name, graph): (String, Graph)| {
            options.progress.say(format_args!("bounding {name}"));
            let topology = fabric.topology(&fabric.fibres(&graph)).ok().filter(|_| graph.fits(fabric))?;
            let hops = graph.hops();
            let lower_bound_us = bound(&topology, jobs, &traffic.estimate(&graph, fabric));
            Some(Candidate {
                name,
                diameter: hops.map(|hops| hops.0),
                mean_hops: hops.map(|hops| hops.1),
                lower_bound_us,
                finish_us: None,
                graph,
            })
        };
        let mut candidates: Vec<Candidate> =
            candidates::all(fabric, &traffic, options).into_par_iter().filter_map(score).collect();
        let by_bound = |a: &Candidate, b: &Candidate| a.lower_bound_us.total_cmp(&b.lower_bound_us);
        let best = candidates.iter().min_by(|a, b| by_bound(a, b).then(a.diameter.cmp(&b.diameter)));
        let rewired = best.and_then(|best| {
            Some((format!("{}, rewired", best.name), candidates::rewired(&best.graph, fabric, &traffic)?))
        });
        candidates.extend(rewired.and_then(score));
        let least = candidates.iter().map(|candidate| candidate.lower_bound_us).fold(f64::INFINITY, f64::min);
        // Bounds within a percent are a tie, which the order of the candidates settles: symmetric ones first.
        candidates.sort_by_key(|candidate| ((candidate.lower_bound_us / least - 1.0) * 100.0) as u64);
        let mut winner: Option<(usize, f64)> = None;
        let mut is_first_topoopt = true;
        for (index, candidate) in candidates.iter_mut().enumerate() {
            let could_win = |margin: f64| {
                winner.is_none_or(|winner| candidate.lower_bound_us * (1.0 + margin) < winner.1)
            };
            let is_shortlisted = index < MOST_SCHEDULED
                && candidate.lower_bound_us <= least * (1.0 + SHORTLIST_MARGIN)
                && could_win(0.01);
            let is_topoopt = candidate.name.starts_with(TOPOOPT) && !candidate.name.ends_with("rewired");
            if is_shortlisted || (is_topoopt && (std::mem::take(&mut is_first_topoopt) || could_win(0.0))) {
                options.progress.say(format_args!("scheduling on {}", candidate.name));
                let time = finish(&fabric.topology(&fabric.fibres(&candidate.graph))?, jobs, options)?;
                candidate.finish_us = Some(time);
                if winner.is_none_or(|winner| time < winner.1 * (1.0 - if is_topoopt { 0.0 } else { TIE })) {
                    winner = Some((index, time));
                }
            }
        }
        let (index, finish_us) =
            winner.ok_or_else(|| Error::unmet("no wiring joins all servers; they are short of ports"))?;
        candidates[..=index].rotate_right(1);
        Ok(Self {
            topology: fabric.topology(&fabric.fibres(&candidates[0].graph))?,
            candidates,
            finish_us,
            bandwidth_bound_us: traffic.bandwidth_bound(fabric),
        })
    }
}

/// The highest of the jobs' own bounds, and of `crowding`, which all of them together need.
fn bound(topology: &Topology, jobs: &[Job], crowding: &traffic::Estimate) -> f64 {
    const MOST_BOUNDED: usize = 64;
    let jobs = traffic::runnable(jobs, topology);
    let own = |job: &Job| {
        topology
            .among(&job.ranks)
            .and_then(|(part, _)| lower_bound(&part, &job.collective, &Options::default()))
            .map_or(0.0, |bound| bound.time.0)
    };
    jobs.iter().rev().take(MOST_BOUNDED).map(own).fold(crowding.floor, f64::max)
}

/// The finish time of a checked schedule for all of `jobs` at once.
pub(crate) fn finish(topology: &Topology, jobs: &[Job], options: &Options) -> Result<f64> {
    let options = Options { progress: Default::default(), ..options.clone() };
    match &traffic::runnable(jobs, topology)[..] {
        [] => Ok(0.0),
        [job] => Ok(search(&topology.among(&job.ranks)?.0, None, &job.collective, &LinkModel, &options)?
            .schedule
            .finish()
            .0),
        jobs => {
            let (outcomes, _) = joint::schedule(topology, jobs, |_, _| Ok(LinkModel), &options.brief())?;
            Ok(outcomes.iter().map(|outcome| outcome.schedule.finish().0).fold(0.0, f64::max))
        }
    }
}
