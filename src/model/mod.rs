//! Topologies, collectives and schedules as plain data. Nothing here reads or writes a file.

pub(crate) mod collective;
pub(crate) mod method;
pub(crate) mod metrics;
pub(crate) mod profile;
pub(crate) mod schedule;
pub(crate) mod topology;
