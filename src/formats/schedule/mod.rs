//! Schedules as JSON files. `docs/schedules.md` describes the format.

mod composition;
mod read;
mod write;

pub(crate) use read::parse;
pub(crate) use write::write;

use crate::base::Bytes;

pub(crate) const MAX_FILE: Bytes = Bytes(2 << 30);
/// The newest version that is read.
const FORMAT: u64 = 2;
