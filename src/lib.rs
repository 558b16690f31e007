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

mod api;
mod base;
mod bound;
mod check;
mod cli;
mod design;
mod formats;
mod model;
mod predict;
mod render;
mod solver;
mod synth;
mod targets;

pub use api::synthesis::{SynthOptions, Synthesis, synthesize};
pub use base::error::{Error, ErrorKind, Result};
pub use base::ids::Rank;
pub use base::stop::{Cancel, Status};
pub use base::units::{Bandwidth, Bytes, Micros};
pub use bound::LowerBound;
#[doc(hidden)]
pub use cli::run as run_cli;
pub use model::collective::{Collective, CollectiveKind};
pub use model::method::{EpochLength, Solver};
pub use model::schedule::{Schedule, ScheduleFormat};
pub use model::topology::Topology;
pub use synth::{Objective, Stage};
pub use targets::msccl::{ExportOptions, Fault, FaultKind, Placement, Program, Protocol, Runtime, Verdict};
