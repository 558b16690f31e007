//! The text around a matrix, such as an environment report, and files that are something else.

use super::Model;
use super::machine::Machine;
use crate::base::{Error, is_plain};
use crate::formats::input::FileKind;

const MAX_NAME: usize = 96;

/// Adds the GPU's model, the CPU's vendor and the host's name, where the text has them.
pub(super) fn read(text: &str, machine: &mut Machine) {
    let mut models: Vec<&'static Model> = Vec::new();
    for model in text.lines().filter_map(product).filter_map(|name| Model::within(&name)) {
        if !models.contains(&model) {
            models.push(model);
        }
    }
    if machine.model.is_none() {
        machine.model = models.iter().copied().min_by_key(|model| model.blocks);
        machine.is_mixed = models.len() > 1 || text.contains("DGX Display");
        if let [_, _, ..] = models[..] {
            let names: Vec<&str> = models.iter().map(|model| model.name).collect();
            let names = names.join(" and ");
            machine.assumed.push(format!("one model for all GPUs, though the text names {names}"));
        }
    }
    let after = |label: &str| text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
    let capability = after("Compute Capability:").and_then(|value| value.replace('.', "").parse().ok());
    machine.family = machine.family.or(capability.map(Model::of_compute_capability));
    machine.cpu_vendor = machine.cpu_vendor.or_else(|| cpu_vendor(after("Vendor ID:")?));
    machine.host = text.lines().find_map(host);
}

/// What a line says a GPU is.
fn product(line: &str) -> Option<String> {
    const LABELS: [&str; 8] = [
        "GPU:",
        "GPU models",
        "Card series",
        "Card Series",
        "Product Name",
        "MARKET_NAME",
        "Marketing Name",
        "GPU type",
    ];
    const BRANDS: [&str; 3] = ["NVIDIA ", "Tesla ", "Instinct "];
    // As in `GPU 0:` and `GPU 0,1,2:`.
    let numbered = || {
        let (numbers, name) = line.split_once("GPU ")?.1.split_once(':')?;
        numbers.chars().all(|c| c.is_ascii_digit() || ", -".contains(c)).then_some(name)
    };
    let labelled = || LABELS.iter().find_map(|label| Some(line.split_once(label)?.1));
    let branded = || BRANDS.iter().find_map(|brand| line.split_once(brand)?.1.split('|').next());
    let name = numbered().or_else(labelled).or_else(branded)?;
    // A UUID can spell a model's name.
    let name = name.split("UUID").next()?.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(name.chars().take(MAX_NAME).collect())
}

pub(super) fn cpu_vendor(id: &str) -> Option<&'static str> {
    match id {
        "GenuineIntel" => Some("intel"),
        "AuthenticAMD" => Some("amd"),
        "ARM" | "arm64" | "aarch64" => Some("arm"),
        _ => None,
    }
}

/// From the prompt before the command, or from the prefix that `pdsh` gives each line.
fn host(line: &str) -> Option<String> {
    let name = if line.contains("-smi ") && line.contains("topo") {
        line.split_once('@')?.1.split([':', ' ', ']', '$', '#']).next()?
    } else {
        let (prefix, row) = line.split_once(": ")?;
        let mut words = row.split_whitespace();
        (words.next() == Some("GPU0") && words.next() == Some("X")).then_some(prefix)?
    };
    (is_plain(name) && name.starts_with(|c: char| c.is_ascii_alphabetic())).then(|| name.to_owned())
}

/// Why `text` holds no machine.
pub(super) fn not_a_machine(text: &str) -> Error {
    const DUMP: &str = "run the job with NCCL_TOPO_DUMP_FILE=topo.xml, and import that file";
    const MATRIX: &str = "import the output of `nvidia-smi topo -m`";
    const KINDS: [(&[&str], &str, &str); 5] = [
        (&["<graphs", "<graph "], "NCCL's graph file, which holds its rings and trees", DUMP),
        (&["<topology"], "hwloc's XML", MATRIX),
        (&["nodename=", "partitionname=", "#sbatch"], "a Slurm file that has no links", MATRIX),
        (&["nvidia-smi", "uuid: gpu-"], "another output of nvidia-smi", MATRIX),
        (
            &["rocm system management", "amd-smi"],
            "another output of AMD's tools",
            "import that of `amd-smi topology`",
        ),
    ];
    let lower = text.to_lowercase();
    let kind = KINDS.iter().find(|kind| kind.0.iter().any(|sign| lower.contains(sign)));
    let error = Error::input(match kind {
        Some((_, what, remedy)) => format!("no machine was found: this looks like {what}; {remedy}"),
        None => "no topology was found; expected the matrix of `nvidia-smi topo -m` (a row that begins `GPU0  X`), \
            the weights of `rocm-smi --showtopo` or `amd-smi topology`, or NCCL's topology XML (`<system>`)"
            .to_owned(),
    });
    let hint = if lower.contains("nccl info") { format!(". For the machine, {DUMP}") } else { String::new() };
    FileKind::Machine.other(text).unwrap_or(error).followed_by(&hint)
}
