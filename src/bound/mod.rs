//! What no schedule can beat, and why.

use crate::collective::Collective;
use crate::topology::Topology;
use crate::units::Micros;

/// A time that no schedule can beat in the link model.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LowerBound {
    /// The time.
    pub time: Micros,
    /// The limiting cut, links or path, in words.
    pub limit: String,
}
