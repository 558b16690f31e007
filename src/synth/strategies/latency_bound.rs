//! Asks for the bounds that combine latency with capacity, once the search has left a gap.

use super::{Strategy, skip_refinement};
use crate::base::{Micros, Result};
use crate::synth::Finding;
use crate::synth::driver::Search;

pub(super) struct LatencyBound;

impl Strategy for LatencyBound {
    fn name(&self) -> &'static str {
        "latency-bound"
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        let has_none = || search.problem.topology().links().iter().all(|link| link.latency.0 == 0.0);
        skip_refinement(search).or_else(|| has_none().then_some("the links have no latency"))
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let (problem, before) = (search.problem, search.bound.time);
        let Some(finish) = search.best().map(|best| Micros(best.finish)) else { return Ok(()) };
        problem.stop.check()?;
        search.bound.add_latencies(
            problem.network(problem.collective.gpus),
            problem.collective,
            finish,
            problem.stop,
        );
        if search.bound.time > before {
            search.record(None, 0, Finding::Bound);
        }
        Ok(())
    }
}
