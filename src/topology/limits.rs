//! The largest topologies that are read.

use crate::input::document::{BadValue, Checked};
use crate::units::Bytes;

pub(super) const MAX_FILE: Bytes = Bytes(256 << 20);
pub(super) const MAX_GPUS: usize = 1 << 17;
pub(super) const MAX_SWITCHES: usize = 1 << 19;
/// Each direction counts, before parallel links are summed.
pub(super) const MAX_LINKS: usize = 1 << 22;
pub(super) const MAX_THREAD_BLOCKS: usize = 1 << 16;
/// In characters.
pub(super) const MAX_NAME: usize = 200;

/// Checks that the count under `key` is from 1 to `most`.
pub(super) fn count(key: &str, value: usize, most: usize) -> Checked<usize> {
    match value {
        0 => Err(BadValue::new(key, "must be at least 1")),
        _ if value > most => Err(BadValue::new(key, format!("{value} is over the limit of {most}"))),
        _ => Ok(value),
    }
}
