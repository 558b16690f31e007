//! From a name, a file or a text to a topology.

use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::built_in;
use super::flat::Flat;
use super::limits::MAX_FILE;
use super::short::{Short, Size};
use crate::base::{Error, Result, quoted, suggestion};
use crate::formats::input::document::Document;
use crate::formats::input::read_text;
use crate::model::Topology;

/// The keys that only the short form has.
#[derive(Deserialize)]
#[serde(expecting = "a topology with `gpus` and `links`, or with `node` and `fabric`")]
struct Form {
    node: Option<IgnoredAny>,
    fabric: Option<IgnoredAny>,
}

pub(crate) fn load(name_or_path: &str, nodes: Option<usize>) -> Result<Topology> {
    if let Some((text, size)) = built_in::find(name_or_path) {
        if size.is_some() && nodes.is_some() {
            return Err(Error::input("the name gives the size already; drop `--nodes`").at(name_or_path));
        }
        return read(text, name_or_path, size.or(nodes.map(Size::Nodes)));
    }
    let path = Path::new(name_or_path);
    if name_or_path != "-" && !name_or_path.contains(['/', '\\', '.']) && !path.exists() {
        let hint = suggestion(name_or_path, built_in::ALL.iter().map(|(name, _)| *name));
        let name = quoted(name_or_path);
        return Err(Error::input(format!("{name} is neither a built-in topology nor a file; {hint}")));
    }
    read(&read_text(path, MAX_FILE)?, name_or_path, nodes.map(Size::Nodes))
}

pub(crate) fn parse(text: &str, nodes: Option<usize>) -> Result<Topology> {
    read(text, "topology", nodes.map(Size::Nodes))
}

fn read(text: &str, source: &str, size: Option<Size>) -> Result<Topology> {
    let document = Document::parse(text, source)?;
    let form: Form = document.read()?;
    if form.node.is_some() || form.fabric.is_some() {
        return document.read::<Short>()?.build(size).map_err(|bad| document.locate(bad));
    }
    let topology = document.read::<Flat>()?.build().map_err(|bad| document.locate(bad))?;
    if size.is_some_and(|size| size.nodes() != topology.machines.ranks.len().max(1)) {
        return Err(Error::input("it lists every link, so `--nodes` can't resize it").at(source));
    }
    Ok(topology)
}
