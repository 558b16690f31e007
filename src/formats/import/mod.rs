//! From what a machine's own tools print to a topology file.

mod amd;
mod health;
mod ibstat;
mod inside;
mod links;
mod machine;
mod models;
mod nccl_xml;
mod nics;
mod nvidia_smi;
mod pasted;
mod settle;
mod surroundings;
#[cfg(test)]
mod tests;
mod write;
mod xml_elements;

pub(crate) use machine::Pcie;
pub(crate) use models::Model;
pub(crate) use settle::{Hints, Wiring};

use super::input::{encoding_hint, without_escapes};
use crate::base::{Error, Result};

/// A topology file, and how it came about.
#[derive(Debug, serde::Serialize)]
pub(crate) struct Imported {
    pub source: &'static str,
    pub gpus: usize,
    pub nodes: usize,
    pub read: Vec<String>,
    pub assumed: Vec<String>,
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub is_damaged: bool,
    #[serde(skip)]
    pub toml: String,
}

/// Detects the format of `text`, which may be part of a longer report.
pub(crate) fn import(text: &str, hints: &Hints) -> Result<Imported> {
    let text = without_escapes(text);
    let machines = read(&text, hints).map_err(|error| error.followed_by(encoding_hint(&text)))?;
    let count = machines.len();
    if (2..count).contains(&hints.nodes) {
        return Err(Error::input(format!(
            "the dump covers {count} hosts; leave --nodes out, or give {count} or more"
        )));
    }
    let hints = Hints { nodes: if hints.nodes == 1 { count } else { hints.nodes }, ..hints.clone() };
    let hosts = settle::settle_all(machines, &hints)?;
    let (toml, assumed) = write::toml(&hosts, &hints);
    let gpus = super::topology::parse(&toml, None)?.gpus();
    let (source, mut read, mut warnings) = (hosts[0].machine.source, Vec::new(), Vec::new());
    let is_damaged = hosts.iter().any(|host| host.machine.is_damaged);
    for (index, host) in hosts.into_iter().enumerate() {
        let of_host = |line: String| if count > 1 { format!("node {index}: {line}") } else { line };
        read.extend(host.machine.read.into_iter().map(of_host));
        warnings.extend(host.machine.warnings.into_iter().map(of_host));
    }
    Ok(Imported { source, gpus, nodes: hints.nodes, read, assumed, warnings, is_damaged, toml })
}

/// One machine, or one for each host of a dump.
fn read(text: &str, hints: &Hints) -> Result<Vec<machine::Machine>> {
    if text.contains("<system") {
        let mut machines = nccl_xml::read(text)?;
        let before = text.split("<system").next().unwrap_or("");
        machines.iter_mut().for_each(|machine| surroundings::read(before, machine));
        return Ok(machines);
    }
    let plain = pasted::plain(text);
    let found = match nvidia_smi::read(&plain)? {
        None => amd::read(&plain, hints.model)?,
        found => found,
    };
    let mut machine = found.ok_or_else(|| surroundings::not_a_machine(text))?;
    surroundings::read(text, &mut machine);
    ibstat::read(text, &mut machine);
    Ok(vec![machine])
}
