//! Schedules as JSON files. `docs/schedules.md` describes the format.

mod read;
mod write;

/// The version that is written, and the newest that is read.
const FORMAT: u64 = 1;
