//! The largest topologies that are read.

use crate::base::units::Bytes;
use crate::formats::input::document::{BadValue, Checked};

pub(crate) const MAX_FILE: Bytes = Bytes(256 << 20);
pub(crate) const MAX_GPUS: usize = 1 << 17;
pub(crate) const MAX_SWITCHES: usize = 1 << 19;
/// Each direction counts, before parallel links are summed.
pub(crate) const MAX_LINKS: usize = 1 << 22;
pub(crate) const MAX_THREAD_BLOCKS: usize = 1 << 16;
/// In characters.
pub(crate) const MAX_NAME: usize = 200;

/// Checks that the count under `key` is from 1 to `most`.
pub(crate) fn count(key: &str, value: usize, most: usize) -> Checked<usize> {
    match value {
        0 => Err(BadValue::new(key, "must be at least 1")),
        _ if value > most => Err(BadValue::new(key, format!("{value} is over the limit of {most}"))),
        _ => Ok(value),
    }
}
