//! From what a machine's own tools print to a topology file.

mod machine;
mod models;
mod nccl_xml;
mod nvidia_smi;
mod rocm_smi;
mod settle;
#[cfg(test)]
mod tests;
mod write;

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
    pub toml: String,
}

/// Detects the format of `text`, which may be part of a longer report.
pub(crate) fn import(text: &str, hints: &Hints) -> Result<Imported> {
    let text = without_escapes(text);
    let mut machine = read(&text).map_err(|error| error.followed_by(encoding_hint(&text)))?;
    machine.model = machine.model.or_else(|| Model::named_in(&text));
    let node = settle::settle(machine, hints)?;
    let toml = write::toml(&node, hints);
    let topology = super::topology::parse(&toml, None)?;
    let settle::Node { machine, assumed, .. } = node;
    let machine::Machine { source, read, warnings, .. } = machine;
    Ok(Imported { source, gpus: topology.gpus(), nodes: hints.nodes, read, assumed, warnings, toml })
}

fn read(text: &str) -> Result<machine::Machine> {
    const NOT_FOUND: &str = "no topology was found; expected the matrix of `nvidia-smi topo -m` (a row that \
        begins `GPU0  X`), the weights of `rocm-smi --showtopo`, or NCCL's topology XML (`<system>`)";
    if text.contains("<system") {
        return nccl_xml::read(text);
    }
    nvidia_smi::read(text)?.map_or_else(|| rocm_smi::read(text)?.ok_or(Error::input(NOT_FOUND)), Ok)
}
