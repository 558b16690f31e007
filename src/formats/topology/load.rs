//! From a name, a file or a text to a topology.

use std::borrow::Cow;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::built_in;
use super::flat::Flat;
use super::limits::MAX_FILE;
use super::short::{Kind, Overrides, Short, Size};
use crate::base::{Bandwidth, Error, Result, quoted, suggestion};
use crate::formats::import::{self, Hints};
use crate::formats::input::FileKind;
use crate::formats::input::document::Document;
use crate::formats::input::read_text;
use crate::model::{NetworkKind, Topology};

/// The keys that only the short form has.
#[derive(Deserialize)]
#[serde(expecting = "a topology with `gpus` and `links`, or with `node` and `fabric`")]
struct Form {
    node: Option<IgnoredAny>,
    kinds: Option<IgnoredAny>,
    fabric: Option<IgnoredAny>,
}

/// What is to differ from the topology's own file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Changes {
    pub nodes: Option<usize>,
    pub network: Option<NetworkKind>,
    /// The sum of a node's NICs.
    pub node_bandwidth: Option<Bandwidth>,
    /// Nodes, by number or host name, each with the built-in or file that describes them instead.
    pub replaced: Vec<(String, String)>,
}

pub(crate) fn load(name_or_path: &str, nodes: Option<usize>) -> Result<Topology> {
    load_changed(name_or_path, &Changes { nodes, ..Changes::default() })
}

pub(crate) fn load_changed(name_or_path: &str, changes: &Changes) -> Result<Topology> {
    let (text, size) = text_of(name_or_path)?;
    if size.is_some() && changes.nodes.is_some() {
        return Err(Error::input("the name gives the size already; drop `--nodes`").at(name_or_path));
    }
    let (mut nodes, mut warnings) = (Vec::new(), Vec::new());
    for (which, source) in &changes.replaced {
        let (kind, own) = read_node(source).map_err(|error| error.at("--node"))?;
        nodes.push((which.clone(), kind));
        warnings.extend(own.into_iter().map(|warning| format!("--node {source}: {warning}")));
    }
    let Changes { network, node_bandwidth, .. } = *changes;
    let size = size.or(changes.nodes.map(Size::Nodes));
    let alone = Hints { name: name_of(name_or_path), nodes: 1, ..Hints::default() };
    let dump = (size.is_some() && is_xml(&text)).then(|| import::import(&text, &alone).ok()).flatten();
    // A built-in stands for any number of its machines.
    let seen = built_in::find(name_or_path).map(|_| usize::MAX).or(dump.as_ref().map(|dump| dump.nodes));
    let mut topology = read(&text, name_or_path, Overrides { size, network, node_bandwidth, nodes, seen })?;
    topology.origin.is_damaged = dump.is_some_and(|dump| dump.is_damaged);
    topology.warnings.extend(warnings);
    Ok(topology)
}

pub(crate) fn parse(text: &str, nodes: Option<usize>) -> Result<Topology> {
    read(text, "topology", Overrides { size: nodes.map(Size::Nodes), ..Overrides::default() })
}

/// The JSON or TOML that `topology` was loaded from, or that its XML was imported as.
pub(crate) fn editable(name_or_path: &str, topology: &Topology) -> Result<String> {
    match built_in::find(name_or_path) {
        Some((text, _)) => Ok(built_in::resized(text, topology)),
        None => {
            let text = read_text(name_or_path.as_ref(), MAX_FILE)?;
            Ok(imported(&text, name_or_path, topology.machines.ranks.len().max(1))?.0.into_owned())
        }
    }
}

fn is_xml(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('<')
}

/// The text of a built-in or a file, and the size that a built-in's name gives it.
fn text_of(name_or_path: &str) -> Result<(Cow<'static, str>, Option<Size>)> {
    if let Some((text, size)) = built_in::find(name_or_path) {
        return Ok((text.into(), size));
    }
    let path = Path::new(name_or_path);
    if name_or_path != "-" && !name_or_path.contains(['/', '\\', '.']) && !path.exists() {
        let hint = suggestion(name_or_path, built_in::ALL.iter().map(|(name, _)| *name));
        let name = quoted(name_or_path);
        return Err(Error::input(format!("{name} is neither a built-in topology nor a file; {hint}")));
    }
    Ok((read_text(path, MAX_FILE)?.into(), None))
}

fn or_other(text: &str, source: &str, error: Error) -> Error {
    FileKind::Topology.other(text).map_or(error, |other| other.at(source))
}

fn is_short(document: &Document) -> Result<bool> {
    let Form { node, kinds, fabric } = document.read()?;
    Ok(node.or(kinds).or(fabric).is_some())
}

fn read(text: &str, source: &str, overrides: Overrides) -> Result<Topology> {
    let (text, warnings) = imported(text, source, overrides.size.as_ref().map_or(1, Size::nodes))?;
    let document = Document::parse(&text, source).map_err(|error| or_other(&text, source, error))?;
    if is_short(&document)? {
        let mut topology = document.read::<Short>()?.build(overrides).map_err(|bad| document.locate(bad))?;
        topology.warnings.extend(warnings);
        return Ok(topology);
    }
    let flat = document.read::<Flat>().map_err(|error| or_other(&text, source, error))?;
    let topology = flat.build().map_err(|bad| document.locate(bad))?;
    let Overrides { size, network, node_bandwidth, nodes, .. } = overrides;
    if size.is_some_and(|size| size.nodes() != topology.machines.ranks.len().max(1)) {
        return Err(Error::input("it lists every link, so `--nodes` can't resize it").at(source));
    }
    let flags = [
        ("--network", network.is_some()),
        ("--node-bandwidth", node_bandwidth.is_some()),
        ("--node", !nodes.is_empty()),
    ];
    match flags.into_iter().find(|flag| flag.1) {
        None => Ok(topology),
        Some((flag, _)) => Err(Error::input(format!(
            "it lists every link, so `{flag}` can't change it; use the short form, with `node` and `fabric`"
        ))
        .at(source)),
    }
}

/// The one node of a built-in or a file, and the warnings about it.
fn read_node(source: &str) -> Result<(Kind, Vec<String>)> {
    let (text, _) = text_of(source)?;
    // It joins other nodes, so its NICs must be settled.
    let (text, warnings) = imported(&text, source, 2)?;
    let document = Document::parse(&text, source).map_err(|error| or_other(&text, source, error))?;
    let name = name_of(source);
    if is_short(&document)? {
        let kind = document.read::<Short>()?.sole_kind().map_err(|bad| document.locate(bad))?;
        return Ok((kind.or_named(&name), warnings));
    }
    let topology = document.read::<Flat>()?.build().map_err(|bad| document.locate(bad))?;
    if !topology.machines.inferred && topology.machines.ranks.len() > 1 {
        return Err(Error::input("it lists several nodes; give a topology of one").at(source));
    }
    Ok((Kind::of(&topology).or_named(&name), topology.warnings))
}

/// A file's name, as the name of what it holds.
pub(crate) fn name_of(source: impl AsRef<Path>) -> String {
    let stem = source.as_ref().file_stem().unwrap_or_default().to_string_lossy();
    let name: String = stem.chars().filter(|c| !c.is_control()).take(64).collect();
    if name.contains(char::is_alphanumeric) { name.trim().to_owned() } else { "imported".to_owned() }
}

/// NCCL's topology XML in the short form, with what was assumed. Any other text stays as it is.
fn imported<'a>(text: &'a str, source: &str, nodes: usize) -> Result<(Cow<'a, str>, Vec<String>)> {
    if !is_xml(text) {
        return Ok((text.into(), Vec::new()));
    }
    let hint = |message: &str| match message.contains(" --") {
        true => " (give that to `flowcoll topology import`, and use the file that it writes)",
        false => "",
    };
    let hints = Hints { name: name_of(source), nodes, ..Hints::default() };
    let machine = import::import(text, &hints).map_err(|error| {
        let hint = hint(&error.to_string());
        error.followed_by(hint).at(source)
    })?;
    let mut lines = Vec::from_iter(machine.warnings.iter().map(|line| format!("{line}{}", hint(line))));
    lines.push(format!(
        "assumed {} figures that a dump leaves out, such as latencies; `flowcoll topology import` lists and settles them",
        machine.assumed.len()
    ));
    Ok((machine.toml.into(), lines))
}
