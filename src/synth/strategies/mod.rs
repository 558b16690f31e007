//! The methods that propose schedules.

pub(crate) mod classic;
pub(crate) mod epochs;
pub(crate) mod exchange;
pub(crate) mod heuristic;
pub(crate) mod packing;
pub(crate) mod pareto;
