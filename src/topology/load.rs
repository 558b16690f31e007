//! From a name, a file or a text to a topology.

use std::path::Path;

use super::Topology;
use super::document::Document;
use super::flat::Flat;
use super::limits::MAX_FILE;
use crate::error::{Error, Result};
use crate::input::read_text;

impl Topology {
    /// Reads a topology file, or standard input for `-`. `nodes` replaces its number of machines.
    pub fn load(name_or_path: &str, nodes: Option<usize>) -> Result<Self> {
        read(&read_text(Path::new(name_or_path), MAX_FILE)?, name_or_path, nodes)
    }

    /// Reads the JSON or TOML text of a topology file. `nodes` replaces its number of machines.
    pub fn parse(text: &str, nodes: Option<usize>) -> Result<Self> {
        read(text, "topology", nodes)
    }
}

fn read(text: &str, source: &str, nodes: Option<usize>) -> Result<Topology> {
    let document = Document::parse(text, source)?;
    let topology = document.read::<Flat>()?.build().map_err(|bad| document.locate(bad))?;
    if nodes.is_some_and(|nodes| nodes != topology.machines.ranks.len().max(1)) {
        return Err(Error::input("it lists every link, so `--nodes` can't resize it").at(source));
    }
    Ok(topology)
}
