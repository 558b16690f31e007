//! From a topology and a collective to a schedule.

mod attempt;
mod auto;
pub(crate) mod draft;
mod edge;
mod exchange;
mod list;
mod options;
mod overlay;
mod plan;
mod problem;
mod routing;
mod standings;

pub(crate) use options::Progress;
pub use options::{EpochLength, Solver, Stage, SynthOptions, Synthesis};

use crate::collective::Collective;
use crate::error::Result;
use crate::topology::Topology;
use problem::Problem;
use standings::Standings;

/// Finds a schedule for `collective` on `topology`, and checks it.
pub fn synthesize(topology: &Topology, collective: &Collective, options: &SynthOptions) -> Result<Synthesis> {
    let problem = Problem::new(topology, collective, options)?;
    let mut standings = Standings::new(&problem);
    auto::search(&problem, &mut standings)?;
    standings.into_synthesis()
}
