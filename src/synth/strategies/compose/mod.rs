//! An alltoall for large networks of switched nodes, composed of tables. `docs/large-alltoall.md` describes it.

mod balance;
mod doors;
mod fabric;
mod loads;
mod pacing;
mod tables;
mod ways;

use std::borrow::Cow;

use super::{SETTLED, Strategy};
use crate::base::{Error, Rank, Result};
use crate::bound;
use crate::model::{CollectiveKind, Composition, MAX_CHUNKS, Schedule, Twins};
use crate::synth::Stage;
use crate::synth::driver::Search;
use crate::synth::problem::Problem;
use balance::Balance;
use loads::Loads;
use pacing::Pacing;
use ways::Map;

pub(super) const NAME: &str = "compose";

/// Whether there are so many transfers that routing each of them takes far longer than composing.
pub(super) fn goes_first(problem: &Problem) -> bool {
    // With so much symmetry the list is as short as the network, and quicker to find than the tables.
    if problem.network(problem.first_chunks()).action.orbits() <= problem.settings.composing.few_orbits {
        return false;
    }
    problem.collective.kind == CollectiveKind::AllToAll
        && problem.options.slack.is_none()
        && problem.hops(problem.collective.gpus) > problem.settings.composing.first_transfers
}

/// Whether it has left nothing to the strategies that list transfers.
pub(super) fn has_sufficed(search: &Search) -> bool {
    let problem = search.problem;
    goes_first(problem)
        && search.best().is_some_and(|best| best.strategy == NAME)
        && (search.is_near_bound()
            || (search.gap() <= problem.settings.composing.good_gap
                && problem.is_large()
                && !problem.minds_latency()))
}

pub(super) struct Compose;

impl Strategy for Compose {
    fn name(&self) -> &'static str {
        NAME
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        let (problem, options) = (search.problem, search.problem.options);
        if problem.collective.kind != CollectiveKind::AllToAll {
            Some("it is for alltoall")
        } else if problem.hops(problem.collective.gpus) < problem.settings.composing.min_transfers {
            Some("the transfers are few enough to list")
        } else if problem.limits.peers.or(problem.limits.steps).or(options.buffer_limit).is_some() {
            Some("it keeps to no limit on peers, steps or buffers")
        } else {
            search.is_settled().then_some(SETTLED)
        }
    }

    fn lists_transfers(&self) -> bool {
        false
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let composed = match Twins::find(search.problem.topology()) {
            Some(twins) => compose(search, &twins),
            None => Err(Error::unmet("some nodes are linked without a switch")),
        };
        match composed {
            Err(error) if error.is_refusal() => search.note_skipped(self.name(), error),
            other => other?,
        }
        Ok(())
    }
}

fn compose(search: &mut Search, twins: &Twins) -> Result<()> {
    let problem = search.problem;
    let (topology, settings) = (problem.topology(), &problem.settings.composing);
    if twins.kinds_of_gpu().pow(2) > settings.max_pairs {
        return Err(Error::unmet("too few of the nodes are alike"));
    }
    if twins.zones.iter().any(|zone| zone.gpus > settings.max_node_gpus) {
        return Err(Error::unmet("a node has too many GPUs"));
    }
    problem.options.progress.say("composing");
    let (needed, pair_bytes) =
        (problem.stop.with_grace(), problem.collective.bytes_between(Rank(0), Rank(0)));
    let map = Map::new(topology, twins, settings, &needed)?;
    let choices = chunk_counts(problem, pair_bytes)?;
    let planned = choices.iter().copied().rfind(|&chunks| chunks <= settings.planned_chunks);
    let loads = Loads::new(topology, twins, pair_bytes);
    let mut balance = Balance::new(&map, loads, planned.unwrap_or(choices[0]), settings);
    let bound = search.bound.time.0;
    let mut flows = balance.start(bound, &needed)?;
    let mut prices = vec![0.0; topology.links().len()];
    balance.improve(
        &mut flows,
        [bound, bound * (1.0 + problem.gap() / 2.0)],
        problem.stop,
        |loads, sharpness| {
            // One pass's prices are too rough for a bound, so those of all are averaged, the sharp ones counting most.
            let weight = sharpness / loads.potential();
            prices.iter_mut().zip(loads.prices()).for_each(|(sum, price)| *sum += weight * price);
        },
    );
    let tables = tables::tables(topology, twins, &map, &flows);
    drop(flows);
    search.offer(paced(problem, tables, &choices, pair_bytes)?, Stage::Congestion)?;
    if search.gap() > problem.settings.fair_gap && balance.loads.peak() > bound * (1.0 + problem.gap()) {
        let priced = bound::by_twin_prices(topology, twins, pair_bytes, &prices, problem.stop);
        search.raise_bound(priced.time.0, &priced.limit);
    }
    Ok(())
}

/// The chunks for each pair that may be chosen from, rising.
fn chunk_counts(problem: &Problem, pair_bytes: f64) -> Result<Vec<usize>> {
    let (gpus, settings) = (problem.collective.gpus, problem.settings);
    if let Some(total) = problem.fixed_chunks {
        return if total <= MAX_CHUNKS {
            Ok(vec![total / gpus])
        } else {
            Err(Error::unmet("use fewer chunks"))
        };
    }
    let is_allowed = |&chunks: &usize| {
        chunks == 1
            || (chunks <= settings.chunks.max_per_rank
                && (problem.may_pipeline() || chunks * gpus * gpus <= settings.composing.max_listed)
                && chunks as f64 * settings.composing.min_chunk_bytes <= pair_bytes)
    };
    Ok((0..).map(|power| 1 << power).take_while(is_allowed).collect())
}

/// At the best of `choices` for the chunks of each pair. Where the caller needs a list, it is one.
fn paced(problem: &Problem, mut tables: Composition, choices: &[usize], pair_bytes: f64) -> Result<Schedule> {
    let pacing = Pacing::new(problem.topology(), &tables, pair_bytes);
    let settings = &problem.settings.composing;
    let (mut chosen, mut least) = (choices[0], f64::INFINITY);
    for &chunks in choices {
        let (finish, paces) = pacing.best(chunks);
        let score = finish.0 * (1.0 + settings.doubling_cost * (chunks as f64).log2());
        if score < least {
            (chosen, least, tables.paces) = (chunks, score, paces);
        }
    }
    let schedule = Schedule::composed(problem.topology(), problem.collective, chosen, tables);
    if problem.may_pipeline() { Ok(schedule) } else { schedule.plain().map(Cow::into_owned) }
}
