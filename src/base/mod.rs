//! What every layer uses: errors, ids, units, names and cancellation.

pub(crate) mod error;
pub(crate) mod graph;
pub(crate) mod groups;
pub(crate) mod hostlist;
pub(crate) mod ids;
pub(crate) mod names;
pub(crate) mod progress;
pub(crate) mod stop;
pub(crate) mod units;

pub(crate) use {error::*, graph::*, groups::*, ids::*, names::*, progress::*, stop::*, units::*};
