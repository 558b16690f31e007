//! Paths by column generation, for the collectives that copy nothing.
//!
//! The LP splits each pair's bytes among paths, so that the fullest port is done soonest. Its duals price
//! the ports, and a pair's cheapest path at those prices is a new column. The weights are then rounded to
//! equal chunks. Where pricing sees every route of the fabric, the prices also prove a bound.

mod master;

use std::sync::Arc;

use super::{Strategy, TOO_LARGE, skip_refinement};
use crate::base::Result;
use crate::synth::driver::Search;
use crate::synth::network::overlay::Overlay;
use crate::synth::routing::{self, Routing};
use master::Master;

pub(super) struct PathPacking;

impl Strategy for PathPacking {
    fn name(&self) -> &'static str {
        "path-packing"
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        let (problem, gpus) = (search.problem, search.problem.collective.gpus);
        if !problem.has_paths() {
            return Some("it is for collectives that copy nothing");
        }
        let (settings, rows) =
            (&problem.settings.paths, problem.hops(gpus) + problem.network(gpus).capacities.len());
        skip_refinement(search)
            .or((gpus > settings.max_gpus || rows > settings.max_rows).then_some(TOO_LARGE))
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let (problem, gpus) = (search.problem, search.problem.collective.gpus);
        let Some((finish, best_chunks)) = search.best().map(|best| (best.finish, best.schedule.chunks))
        else {
            return Ok(());
        };
        let (network, settings) = (problem.network(gpus), problem.settings);
        let has_room = problem.limits.peers.is_none_or(|peers| peers + 1 >= gpus);
        let whole = has_room.then(|| Overlay::with_every_route(network, &settings.peers)).flatten();
        let is_whole = whole.is_some();
        let overlay = match whole {
            Some(whole) => Arc::new(whole),
            None => problem.overlay(search.peers, gpus, problem.stop)?,
        };
        let commodities = |chunks| routing::commodities(problem.collective, &network.action, chunks, &[]);
        let (pairs, ports, bound) = (commodities(gpus), network.capacities.len(), search.bound.time.0);
        let seeds = routing::pack(&overlay, &pairs, ports, (settings.router.usual, 0), bound, problem.stop)?;
        let mut master = Master::new(&overlay, &pairs, ports, (bound * finish).sqrt())?;
        let solution = master.solve(seeds, &settings.paths, problem.stop)?;
        search.note_lp(solution.time.0);
        if is_whole {
            let limit = "the best packing of paths on the routes that the fabric takes";
            let proved = master.bound(&solution.prices, search.bound.time, problem.stop)?;
            search.raise_bound(proved.0 * (1.0 - 1e-9), limit);
        }
        if search.is_settled() {
            return Ok(());
        }
        // With fewer chunks than the routers could use, rounding loses more than the LP gains.
        let first = problem.fixed_chunks.unwrap_or((best_chunks / 2).next_multiple_of(gpus));
        search.offer_roundings(first, |chunks| {
            (problem.hops(chunks) <= settings.paths.max_pieces).then(|| {
                let commodities = commodities(chunks);
                let trees = master.round(&solution, &commodities)?;
                Some(Routing { overlay: Arc::clone(&overlay), chunks, commodities, trees })
            })?
        })
    }
}
