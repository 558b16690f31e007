//! TE-CCL's own files, as of microsoft/TE-CCL at `c128bf2`.

mod input;
mod schedule;

pub(crate) use input::Input;
pub(crate) use schedule::{is_schedule, read_schedule};

/// TE-CCL's sizes are in GB.
const GIGABYTE: f64 = 1e9;
