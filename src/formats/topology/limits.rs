//! The largest topologies that are read, and the names that they may use.

use crate::base::{Bytes, DeviceId, quoted};
use crate::formats::input::document::{BadValue, Checked};
use crate::model::topology::devices::{DeviceNames, numbered};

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

/// Checks the `gpus` and `switches` keys of a file.
pub(super) fn declared(gpus: usize, switches: &[String]) -> Checked<DeviceNames<'_>> {
    count("gpus", gpus, MAX_GPUS)?;
    if switches.len() > MAX_SWITCHES {
        return Err(BadValue::new("switches", format!("there are over {MAX_SWITCHES}, the limit")));
    }
    let names = DeviceNames::new(gpus, switches);
    for (index, name) in switches.iter().enumerate() {
        let bad =
            |fault: &str| BadValue::new(format!("switches[{index}]"), format!("{} {fault}", quoted(name)));
        check_name(name).map_err(|bad| bad.under(format_args!("switches[{index}]")))?;
        if numbered("gpu", name).is_some() {
            return Err(bad("is a GPU's name; call the switch something else"));
        }
        if names.get(name) != Some(DeviceId::new(gpus + index)) {
            return Err(bad("is declared twice; give each switch its own name"));
        }
    }
    Ok(names)
}

/// Names go into tables and messages, so each is one short line.
pub(super) fn check_name(name: &str) -> Checked<()> {
    let fault = if name.is_empty() {
        "is empty".to_owned()
    } else if name.chars().count() > MAX_NAME {
        format!("is over the limit of {MAX_NAME} characters")
    } else if name.chars().any(char::is_control) {
        "has a control character; remove it".to_owned()
    } else if name.trim() != name {
        "begins or ends with a space; remove it".to_owned()
    } else {
        return Ok(());
    };
    Err(BadValue::new("", format!("the name {} {fault}", quoted(name))))
}
