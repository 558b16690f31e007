//! The files of `topologies/`, compiled in.

use super::short::Size;

macro_rules! files {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../../topologies/", $name, ".toml")))),*]
    };
}

/// Each name with its text.
pub(crate) const ALL: &[(&str, &str)] = &files![
    "dgx1" "dgx2" "dgx-a100" "dgx-h100" "dgx-b200" "nvl72" "a100-quad" "gh200" "mi250" "mi300x" "mi355x"
    "aws-p5" "aws-p5e" "aws-p5en" "aws-p6-b200" "aws-p6-b300" "aws-p6e-gb200"
    "gcp-a3-high" "gcp-a3-mega" "gcp-a3-ultra" "gcp-a4" "gcp-a4x" "gcp-a4x-max"
    "azure-nd-h100-v5" "azure-nd-h200-v5" "azure-nd-gb200-v6" "azure-nd-gb300-v6"
    "nc24r" "nc24rs-v2" "nc24rs-v3" "nd24rs" "ndv2" "ndv4" "rail-clos"
    "ring" "mesh" "torus" "hypercube" "fat-tree"
    "teccl-amd" "teccl-dgx1" "teccl-dgx2" "teccl-mesh" "teccl-ndv2" "teccl-ndv2-pair"
];

/// The providers' own names, in lower case and without Azure's `Standard_`.
const INSTANCE_TYPES: &[(&str, &str)] = &[
    ("p5.48xlarge", "aws-p5"),
    ("p5e.48xlarge", "aws-p5e"),
    ("p5en.48xlarge", "aws-p5en"),
    ("p6-b200.48xlarge", "aws-p6-b200"),
    ("p6-b300.48xlarge", "aws-p6-b300"),
    ("p6e-gb200.36xlarge", "aws-p6e-gb200"),
    ("a3-highgpu-8g", "gcp-a3-high"),
    ("a3-megagpu-8g", "gcp-a3-mega"),
    ("a3-ultragpu-8g", "gcp-a3-ultra"),
    ("a4-highgpu-8g", "gcp-a4"),
    ("a4x-highgpu-4g", "gcp-a4x"),
    ("a4x-maxgpu-4g-metal", "gcp-a4x-max"),
    ("nd96isr-h100-v5", "azure-nd-h100-v5"),
    ("nd96isr-h200-v5", "azure-nd-h200-v5"),
    ("nd128isr-ndr-gb200-v6", "azure-nd-gb200-v6"),
    ("nd128isr-gb300-v6", "azure-nd-gb300-v6"),
    ("nd40rs-v2", "ndv2"),
    ("nd96asr-v4", "ndv4"),
    ("nd96asr-a100-v4", "ndv4"),
    ("nd96amsr-a100-v4", "ndv4"),
];

fn plain(name: &str) -> String {
    name.to_lowercase().replace('_', "-").replace('×', "x")
}

/// The name and the text of the built-in that `name`, without a size, means.
pub(crate) fn named(name: &str) -> Option<(&'static str, &'static str)> {
    let name = plain(name);
    let instance = name.strip_prefix("standard-").unwrap_or(&name);
    let short = INSTANCE_TYPES.iter().find(|(full, _)| *full == instance).map(|(_, short)| *short);
    ALL.iter().copied().find(|(known, _)| *known == short.unwrap_or(instance))
}

/// The text of a built-in, and the size that a name such as `torus-4x8` or `ring-16` gives it.
pub(crate) fn find(name: &str) -> Option<(&'static str, Option<Size>)> {
    if let Some((_, text)) = named(name) {
        return Some((text, None));
    }
    let name = plain(name);
    let (family, sides) = name.rsplit_once('-')?;
    let sides: Vec<usize> = sides.split('x').map(|side| side.parse().ok()).collect::<Option<_>>()?;
    let size = if let [nodes] = sides[..] { Size::Nodes(nodes) } else { Size::Shape(sides) };
    Some((named(family)?.1, Some(size)))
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
