//! Topologies, collectives and schedules as plain data. Nothing here reads or writes a file.

pub(crate) mod collective;
pub(crate) mod composition;
pub(crate) mod method;
pub(crate) mod metrics;
pub(crate) mod profile;
pub(crate) mod schedule;
pub(crate) mod topology;

pub(crate) use topology::{distances::*, inventory::*, routes::*, symmetry::*, twins::*, *};
pub(crate) use {collective::*, composition::*, method::*, metrics::*, schedule::orbits::*, schedule::*};
