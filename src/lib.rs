//! Synthesizes schedules for GPU collectives and exports them as MSCCL XML.
//!
//! ```
//! use flowcoll::{Collective, CollectiveKind, ExportOptions, SynthOptions, Topology, synthesize};
//!
//! let topology = Topology::load("ndv4", Some(2))?;
//! let collective = Collective::new(CollectiveKind::AllGather, topology.gpus(), "1 GiB".parse()?)?;
//! let mut options = SynthOptions::default();
//! options.export = Some(ExportOptions::default());
//!
//! let synthesis = synthesize(&topology, &collective, &options)?;
//! assert!(synthesis.schedule.finish().0 < 1.02 * synthesis.bound.time.0);
//!
//! let mut xml = Vec::new();
//! synthesis.program.expect("an export was asked for").write_xml(&mut xml)?;
//! assert!(xml.starts_with(b"<algo"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every time is a prediction of the link model, which `docs/schedules.md` defines.

mod bound;
mod bundle;
mod calibrate;
mod cli;
mod collective;
mod design;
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
