//! The files of `topologies/`, compiled in.

use super::short::Size;

macro_rules! files {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../../topologies/", $name, ".toml")))),*]
    };
}

/// Each name with its text.
pub(crate) const ALL: &[(&str, &str)] = &files![
    "dgx1" "dgx2" "dgx-a100" "dgx-h100" "mi250" "mi300x"
    "nc24r" "nc24rs-v2" "nc24rs-v3" "nd24rs" "ndv2" "ndv4" "rail-clos"
    "ring" "mesh" "torus" "hypercube" "fat-tree"
    "teccl-amd" "teccl-dgx1" "teccl-dgx2" "teccl-mesh" "teccl-ndv2" "teccl-ndv2-pair"
];

/// The text of a built-in, and the size that a name such as `torus-4x8` or `ring-16` gives it.
pub(crate) fn find(name: &str) -> Option<(&'static str, Option<Size>)> {
    let name = name.to_lowercase().replace('_', "-").replace('×', "x");
    let text = |wanted: &str| ALL.iter().find(|(name, _)| *name == wanted).map(|(_, text)| *text);
    if let Some(text) = text(&name) {
        return Some((text, None));
    }
    let (family, sides) = name.rsplit_once('-')?;
    let sides: Vec<usize> = sides.split('x').map(|side| side.parse().ok()).collect::<Option<_>>()?;
    let size = if let [nodes] = sides[..] { Size::Nodes(nodes) } else { Size::Shape(sides) };
    Some((text(family)?, Some(size)))
}

/// A built-in's `text` with the number of nodes that `topology` was loaded with.
pub(crate) fn resized(text: &str, topology: &crate::model::Topology) -> String {
    let nodes = Some(topology.machines.ranks.len()).filter(|&nodes| nodes > 0).unwrap_or(topology.gpus());
    let line = |line: &str| match line.starts_with("name =") {
        true => format!("{line}\nnodes = {nodes}\n"),
        false => format!("{line}\n"),
    };
    text.lines().filter(|line| !line.starts_with("nodes =")).map(line).collect()
}
