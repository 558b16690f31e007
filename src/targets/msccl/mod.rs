//! MSCCL programs: lowering a schedule to thread blocks, and writing, reading and checking their XML.

pub(crate) mod deployment;
mod hazards;
mod lower;
mod predict;
mod program;
mod read;
mod runtime;
pub(crate) mod selection;
pub(crate) mod shipped;
mod spelling;
mod target;
mod tuner;
mod verify;
mod write;

pub use crate::predict::Protocol;
pub(crate) use crate::predict::{Block, Buffer, Dependency, Gpu, Location, Step, StepKind};
pub(crate) use lower::LowerOptions;
pub use program::Program;
pub use runtime::{ExportOptions, Placement, Runtime};
pub(crate) use target::Msccl;
pub use verify::{Fault, FaultKind, Verdict};
