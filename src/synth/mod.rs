//! From a topology and a collective to a schedule.

pub(crate) mod draft;
mod edge;
mod list;
mod mirror;
mod options;
mod plan;

pub(crate) use options::Progress;
pub use options::{EpochLength, Solver, Stage, SynthOptions, Synthesis};

use crate::collective::Collective;
use crate::error::{Error, Result};
use crate::topology::Topology;

/// Finds a schedule for `collective` on `topology`, and checks it.
pub fn synthesize(
    _topology: &Topology,
    _collective: &Collective,
    _options: &SynthOptions,
) -> Result<Synthesis> {
    Err(Error::unmet("this build has no synthesizer"))
}
