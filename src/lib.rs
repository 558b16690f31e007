//! Synthesizes schedules for GPU collectives and exports them as MSCCL XML.

mod bound;
mod bundle;
mod calibrate;
mod cli;
mod collective;
mod error;
mod ids;
mod import;
mod input;
mod msccl;
mod names;
mod report;
mod schedule;
mod solver;
mod stop;
mod synth;
mod teccl;
mod topology;
mod units;

#[doc(hidden)]
pub use cli::run as run_cli;

pub use error::{Error, ErrorKind, Result};
pub use ids::Rank;
pub use units::{Bandwidth, Bytes, Micros};

pub use topology::Topology;

pub use collective::{Collective, CollectiveKind};

pub use bound::LowerBound;

pub use stop::{Cancel, Status};
pub use synth::{EpochLength, Solver, Stage, SynthOptions, Synthesis, synthesize};

pub use schedule::Schedule;

pub use msccl::{ExportOptions, Placement, Program, Protocol, Runtime};
pub use msccl::{Fault, FaultKind, Verdict};
