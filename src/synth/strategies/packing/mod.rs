//! Tree packing: the LP finds what the links allow, and equal trees are then fitted to come close to it.
//!
//! `docs/packing.md` describes the method. Past the size that the LP can take, the same steps run on
//! congestion prices and cuts alone.

pub(super) mod arborescence;
mod arcs;
mod feed;
mod forest;
mod listed;
mod master;
mod packer;
mod pipeline;
mod repair;
mod rounding;
mod shape;
mod slots;
mod tree;

use std::sync::Arc;

use super::{SETTLED, Strategy};
use crate::base::{Error, Result, Stop};
use crate::model::{Pattern, Quotient, Schedule, Solver};
use crate::synth::Stage;
use crate::synth::driver::Search;
use crate::synth::network::overlay::{Overlay, PeerLimit};
use crate::synth::problem::Problem;
use arcs::Arcs;
use packer::{Aim, Packer};
use pipeline::Pipeline;
use shape::{Form, Shape};
use slots::Roots;
use tree::Tree;

pub(crate) const NAME: &str = "tree-packing";

pub(super) struct TreePacking;

impl Strategy for TreePacking {
    fn name(&self) -> &'static str {
        NAME
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        let problem = search.problem;
        let is_quick =
            problem.may_pipeline() && problem.collective.gpus <= problem.settings.packing.max_gpus_to_refine;
        let is_small = problem.collective.gpus.pow(2) <= problem.settings.packing.max_pairs;
        match search.best() {
            _ if problem.has_paths() || problem.collective.gpus == 1 => Some("no chunk takes a tree"),
            None if !problem.is_large() => Some("no routing fits the target"),
            None => None,
            _ if search.is_settled() => Some(SETTLED),
            _ if problem.adds_in_switches() => None,
            _ if search.is_near_bound() && !is_quick => Some("the gap is too small to be worth it"),
            _ if !problem.settings.refines => Some("this search is one among many"),
            _ if is_small
                && !problem.is_latency_bound()
                && search.gap() > 2.0 * problem.settings.wide_gap =>
            {
                None
            }
            _ => problem.minds_latency().then_some("latency matters, and packing looks at bandwidth alone"),
        }
    }

    fn lists_transfers(&self) -> bool {
        false
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        solve(search, search.peers)
    }
}

/// Refuses a network that is far too large for the solver `lp`, before any long work. A row serves at most two links.
pub(super) fn check_size(problem: &Problem) -> Result<()> {
    let links = problem.network(problem.collective.gpus).capacities.len();
    let most = 2 * problem.settings.packing.max_rows[1];
    let refusal = || {
        Error::unmet(format!(
            "the LP would have {links} links, and the limit is {most}; use the solver `auto`"
        ))
    };
    (links <= most).then_some(()).ok_or_else(refusal)
}

/// `peers` are those that fit the target.
pub(super) fn solve(search: &mut Search, peers: PeerLimit) -> Result<()> {
    let problem = search.problem;
    let (kind, gpus, topology) = (problem.collective.kind, problem.collective.gpus, problem.topology());
    let stop = &if search.best().is_none() { problem.stop.with_grace() } else { problem.stop.clone() };
    if problem.adds_in_switches() {
        let (overlay, _) = overlay(problem, problem.plain(), peers, stop)?;
        let arcs =
            Arcs::new(problem.plain(), overlay, kind.pattern(), topology.inventory.reducing_switches.clone());
        if !kind.has_shares() || !problem.is_large() {
            pack(search, &Shape::new(problem, &arcs, Form::Pipelined), false, stop)?;
        }
        if search.is_settled() {
            return Ok(());
        }
    }
    // Even where a symmetry keeps them short to list, so many trees leave too few passes to fill them.
    let has_many_trees = gpus * gpus > problem.settings.budget.large;
    let form = match problem.may_pipeline() {
        true if kind.has_shares() && has_many_trees && topology.is_duplex() => Form::Fed,
        true if problem.fixed_chunks.is_none() || problem.is_too_large_to_list() => Form::Pipelined,
        _ => Form::Listed,
    };
    let network =
        if kind.has_shares() && form != Form::Fed { problem.network(gpus) } else { problem.plain() };
    if kind.has_shares() && form != Form::Fed {
        problem.check_listable()?;
    }
    let (mut overlay, has_every_route) = overlay(problem, network, peers, stop)?;
    if form == Form::Fed {
        Arc::make_mut(&mut overlay).mirror(network);
    }
    let arcs = Arcs::new(network, overlay, kind.pattern(), Vec::new());
    pack(search, &Shape::new(problem, &arcs, form), has_every_route, stop)?;
    // The target's few peers prove nothing, so the bound gets an LP of its own, if theirs leaves it room to rise.
    if !has_every_route
        && !search.is_near_bound()
        && search.lp_floor > search.bound.time.0
        && !problem.adds_in_switches()
        && let Some(overlay) = every_route(problem, network)
    {
        let arcs = Arcs::new(network, overlay, kind.pattern(), Vec::new());
        let shape = Shape::new(problem, &arcs, Form::Pipelined);
        if proves_bound(&shape) {
            solve_lp(search, &mut Packer::new(&shape, 0, stop)?, true)?;
        }
    }
    Ok(())
}

fn every_route(problem: &Problem, network: &Quotient) -> Option<Arc<Overlay>> {
    let (topology, settings) = (&network.topology, problem.settings);
    let pairs = if topology.switches().is_empty() { topology.links().len() } else { topology.gpus().pow(2) };
    let is_small = pairs <= settings.packing.max_pairs && topology.gpus() <= settings.peers.gateways;
    is_small.then(|| Overlay::with_every_route(network, &settings.peers)).flatten().map(Arc::new)
}

/// With whether it has every route that the fabric may take.
fn overlay(
    problem: &Problem,
    network: &Quotient,
    peers: PeerLimit,
    stop: &Stop,
) -> Result<(Arc<Overlay>, bool)> {
    let is_folded = network.action.order() > 1;
    if problem.limits.peers.is_none() {
        if let Some(overlay) = every_route(problem, network) {
            return Ok((overlay, true));
        }
        if !is_folded && let Some(overlay) = Overlay::local(network, &problem.settings.peers, stop)? {
            return Ok((Arc::new(overlay), false));
        }
    }
    Ok((problem.overlay_of(peers, is_folded, stop)?, false))
}

/// Whether no schedule costs less than the cheapest trees. For an allreduce, `docs/bounds.md` says why.
fn proves_bound(shape: &Shape) -> bool {
    let is_allreduce = shape.problem.collective.kind.pattern() == Pattern::AllReduce;
    !shape.problem.adds_in_switches()
        && shape.form != Form::Fed
        && (!is_allreduce || shape.arcs.mirror.is_some())
}

/// Solves the LP if it is small enough. Under `auto`, the search goes on without one that fails.
fn solve_lp(search: &mut Search, packer: &mut Packer, has_every_route: bool) -> Result<()> {
    let (problem, shape, settings) = (search.problem, packer.shape, &search.problem.settings.packing);
    let is_named = problem.options.solver == Solver::Lp;
    let rows = shape.arcs.is_used.iter().filter(|&&is_used| is_used).count() + shape.trees(1);
    let most = settings.max_rows[usize::from(is_named)];
    if !is_named && shape.arcs.all().len() > settings.max_arcs {
        return Ok(());
    }
    if rows > most {
        let refusal =
            format!("the LP would have {rows} rows, and the limit is {most}; use the solver `auto`");
        return if is_named { Err(Error::unmet(refusal)) } else { Ok(()) };
    }
    let ended = packer.solve_lp(settings.lp_budget[usize::from(is_named)]);
    if let Some(master) = &packer.master {
        // Any prices prove a bound, so it holds however the rounds ended.
        if has_every_route && proves_bound(shape) {
            let limit = "the best packing of trees on the routes that the fabric takes";
            search.raise_bound(master.floor * (1.0 - 1e-9), limit);
        }
        problem.add_work(master.work);
        search.note_lp(master.value);
        search.lp_floor = search.lp_floor.min(master.floor);
    }
    ended.or_else(|error| {
        if is_named || error.is_stop() {
            Err(error)
        } else {
            search.survive(error);
            Ok(())
        }
    })
}

fn pack(search: &mut Search, shape: &Shape, has_every_route: bool, stop: &Stop) -> Result<()> {
    let (problem, settings) = (search.problem, &search.problem.settings.packing);
    problem.options.progress.say("packing trees");
    let budget =
        (settings.budget_per_gpu * problem.collective.gpus).clamp(settings.budget[0], settings.budget[1]);
    let mut packer = Packer::new(shape, budget, stop)?;
    solve_lp(search, &mut packer, has_every_route)?;
    let is_named = problem.options.solver == Solver::Lp;
    let mut best: Option<(f64, usize, Vec<Tree>, Stage)> = None;
    // The LP's own trees get the first turn. They suit few ports, and growing suits many.
    let (aims, mut traced) = (packer.aims(), 0);
    let rounded = aims.first().filter(|_| packer.master.is_some() && !is_named).map(|&aim| (aim, true));
    for (aim, is_rounded) in
        rounded.into_iter().chain(aims.iter().take(settings.aims).map(|&aim| (aim, is_named)))
    {
        let own = best.as_ref().map_or(f64::INFINITY, |best| best.0);
        let to_beat = search.best().map_or(own, |known| own.min(known.cost * settings.estimate_error));
        let is_within = |gap: f64| own <= search.bound.time.0 * (1.0 + gap);
        let is_fair = is_within(problem.settings.fair_gap) && packer.work > budget / settings.fair_part;
        let is_done = is_within(problem.gap()) || is_fair || !packer.has_budget();
        if (best.is_some() && is_done) || packer.estimate(aim) > to_beat * settings.estimate_error {
            break;
        }
        let start = match packer
            .master
            .as_ref()
            .filter(|_| is_rounded)
            .map(|lp| lp.round(aim.each, &packer.slots(aim)))
        {
            Some(Err(error)) if !error.is_stop() && !is_named => {
                search.survive(error);
                continue;
            }
            Some(trees) => trees?,
            None => packer.grow(aim, shape.trees(aim.each))?,
        };
        let fitted = packer.fit(aim, &start, to_beat);
        problem.add_work(packer.work - std::mem::replace(&mut traced, packer.work));
        let Some(trees) = fitted else { continue };
        let schedule = timed(shape, aim, &trees)?;
        let finish = schedule.finish().0;
        if finish < own {
            let stage = if is_rounded { Stage::Lp } else { Stage::Congestion };
            best = Some((finish, aim.each, trees, stage));
            if shape.form != Form::Listed {
                search.offer(schedule, stage)?;
            }
        }
    }
    // Where every GPU has chunks of its own to start with, list scheduling hides the pipeline's fill.
    let may_list = shape.form == Form::Pipelined && shape.arcs.hubs.is_empty() && !problem.is_large();
    let lead = settings.listing_lead.pow(1 + u32::from(shape.roots == Roots::PerRank));
    let gains = |each: usize| shape.passes(each) < shape.copies(each) * lead;
    match best {
        Some((_, each, trees, stage))
            if shape.form == Form::Listed || (may_list && gains(each) && !search.is_settled()) =>
        {
            offer_listed(search, shape, (each, &trees), stage, stop)
        }
        _ => Ok(()),
    }
}

/// As a pipeline. Listed trees are timed so too, to choose among them.
fn timed(shape: &Shape, Aim { each, .. }: Aim, trees: &[Tree]) -> Result<Schedule> {
    let (arcs, passes) = (shape.arcs, shape.passes(each));
    if shape.form == Form::Fed {
        return feed::schedule(shape.problem, arcs, trees, shape.riders());
    }
    let slice = shape.size() / (shape.chunks(each) * passes) as f64;
    let loads = arcs.ports().zip(tree::loads(arcs, trees));
    let busy = loads.map(|(port, load)| f64::from(load) * slice / arcs.capacity(port)).collect();
    let chunk = |place: usize| shape.chunk(each, 1, 0, place);
    Ok(Pipeline::time(arcs, shape.problem.collective, (trees, chunk), (busy, passes), 0.0))
}

/// Gives each tree ever more chunks, while that gains.
fn offer_listed(
    search: &mut Search,
    shape: &Shape,
    (each, trees): (usize, &[Tree]),
    stage: Stage,
    stop: &Stop,
) -> Result<()> {
    let (problem, most) = (shape.problem, shape.copies(each));
    let mut copies = if problem.fixed_chunks.is_some() {
        most
    } else {
        (most / problem.settings.packing.copy_range).max(1)
    };
    let mut before = f64::INFINITY;
    while (1..=most).contains(&copies) && !search.is_settled() {
        let chunk = |copy: usize, place: usize| shape.chunk(each, copies, copy, place);
        let routing = listed::routing(shape.arcs, trees, (copies, shape.size()), chunk);
        let passes = problem.settings.router.timing_passes[1];
        let schedule =
            routing.time_on(problem, shape.arcs.network, passes, shape.roots != Roots::PerRank, stop)?;
        let finish = schedule.finish().0;
        search.offer(schedule, stage)?;
        // All further doublings together gain about as much as the last one.
        let is_behind = search.best().is_some_and(|best| 2.0 * finish - before > best.finish);
        if is_behind || finish > before * (1.0 - problem.settings.ranking.doubling_cost) {
            break;
        }
        (before, copies) = (finish, 2 * copies);
    }
    Ok(())
}
