//! What the reports of all commands share.

use crate::base::{Error, ErrorKind, Micros, Result, Status, Stop};
use crate::model::{Collective, Topology};

/// The version of the reports' JSON.
pub(crate) const FORMAT: u32 = 1;
/// Where every time and bandwidth in a report comes from.
pub(crate) const BASIS: &str = "model predictions, not measurements";

/// The problem that a report is about.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Subject {
    format: u32,
    basis: &'static str,
    pub topology: String,
    pub gpus: usize,
    pub collective: &'static str,
    pub size_bytes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub root: Option<u32>,
    /// Whether the figures between nodes rest on nodes worked out from the link speeds.
    pub nodes_inferred: bool,
}

impl Subject {
    pub fn new(topology: &Topology, collective: &Collective) -> Self {
        Self {
            format: FORMAT,
            basis: BASIS,
            topology: topology.name.clone(),
            gpus: topology.gpus(),
            collective: collective.kind.name(),
            size_bytes: collective.size.0,
            root: collective.kind.is_rooted().then_some(collective.root.0),
            nodes_inferred: topology.machines.inferred,
        }
    }
}

/// The fraction by which `finish` exceeds its lower bound. Only rounding can put it under a sound one.
pub(crate) fn gap(finish: f64, bound: f64) -> Result<f64> {
    if finish < bound * (1.0 - 1e-6) {
        let (finish, bound) = (Micros(finish), Micros(bound));
        return Err(Error::bug(format_args!(
            "a finish time of {finish} is under its lower bound of {bound}"
        )));
    }
    Ok(if bound > 0.0 { (finish / bound - 1.0).max(0.0) } else { 0.0 })
}

/// A part that a report goes without.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Omitted {
    pub name: String,
    pub reason: String,
}

/// The part, or else its reason added to `omitted`. Only a fault of flowcoll's own ends the command.
pub(super) fn or_omit<T>(
    part: Result<T>,
    name: impl ToString,
    omitted: &mut Vec<Omitted>,
    stop: &Stop,
) -> Result<Option<T>> {
    let reason = match part {
        Ok(part) => return Ok(Some(part)),
        Err(error) if error.kind() == ErrorKind::Internal => return Err(error),
        Err(error) if !error.is_stop() => error.to_string(),
        Err(_) if stop.reason() == Some(Status::Interrupted) => "an interrupt came first".to_owned(),
        Err(_) => "the time limit passed first".to_owned(),
    };
    omitted.push(Omitted { name: name.to_string(), reason });
    Ok(None)
}

#[cfg(test)]
#[test]
fn a_finish_under_the_bound_is_a_bug() {
    assert_eq!([3.0, 2.0 - 1e-12].map(|finish| gap(finish, 2.0).unwrap()), [0.5, 0.0]);
    assert_eq!(gap(1.99, 2.0).unwrap_err().kind(), ErrorKind::Internal);
}
