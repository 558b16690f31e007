//! MSCCL programs: lowering a schedule to thread blocks, and writing, reading and checking their XML.

mod lower;
mod program;
mod read;
mod runtime;
mod spelling;
mod verify;
mod write;

pub(crate) use lower::{Fit, Header};
pub use program::Program;
pub(crate) use program::{Block, Buffer, Dependency, Gpu, Location, Step, StepKind};
pub use runtime::{ExportOptions, Placement, Protocol, Runtime};
pub use verify::{Fault, FaultKind, Verdict};
