//! GPU models, and the figures that the files leave out.

use crate::base::{Error, Result};

#[derive(Debug, PartialEq)]
pub(crate) struct Model {
    pub name: &'static str,
    /// Its NVLink or xGMI ports.
    pub ports: usize,
    /// In GB/s: what NCCL or RCCL counts for one of those, and for its PCIe link.
    pub per_link: f64,
    pub pcie: f64,
    /// Its multiprocessors or compute units.
    pub blocks: usize,
}

const fn model(name: &'static str, ports: usize, per_link: f64, pcie: f64, blocks: usize) -> Model {
    Model { name, ports, per_link, pcie, blocks }
}

/// Longer names come before those that they contain.
const MODELS: [Model; 25] = [
    model("A100-PCIe", 12, 20.0, 24.0, 108),
    model("H100-PCIe", 12, 20.6, 48.0, 114),
    model("V100-PCIe", 0, 20.0, 12.0, 80),
    model("P100", 4, 18.0, 12.0, 56),
    model("V100", 6, 20.0, 12.0, 80),
    model("A100", 12, 20.0, 24.0, 108),
    model("A800", 8, 20.0, 24.0, 108),
    model("A6000", 4, 12.0, 24.0, 84),
    model("A40", 4, 12.0, 24.0, 84),
    model("A30", 4, 20.0, 24.0, 56),
    model("A10", 0, 12.0, 24.0, 72),
    model("3090", 4, 12.0, 24.0, 82),
    model("4090", 0, 12.0, 24.0, 128),
    model("L40", 0, 12.0, 24.0, 142),
    model("L4", 0, 12.0, 24.0, 58),
    model("T4", 0, 12.0, 12.0, 40),
    model("H100", 18, 20.6, 48.0, 132),
    model("H200", 18, 20.6, 48.0, 132),
    model("H800", 8, 20.6, 48.0, 132),
    model("H20", 18, 20.6, 48.0, 78),
    model("B200", 18, 40.1, 48.0, 148),
    model("MI100", 3, 24.0, 24.0, 120),
    model("MI210", 3, 36.0, 24.0, 104),
    model("MI250", 8, 36.0, 24.0, 104),
    model("MI300", 7, 48.0, 48.0, 304),
];

/// Where only the generation is known, the fewest multiprocessors among its usual models are safe.
const FAMILIES: [(u32, Model); 7] = [
    (100, model("Blackwell GPU", 18, 40.1, 48.0, 148)),
    (90, model("Hopper GPU", 18, 20.6, 48.0, 78)),
    (89, model("Ada GPU", 0, 12.0, 24.0, 58)),
    (86, model("Ampere GPU (sm 86)", 4, 12.0, 24.0, 72)),
    (80, model("Ampere GPU", 12, 20.0, 24.0, 56)),
    (70, model("Volta GPU", 6, 20.0, 12.0, 40)),
    (0, model("Pascal GPU", 4, 18.0, 12.0, 28)),
];

impl Model {
    /// From a name such as `h100` or `NVIDIA A100-SXM4-80GB`.
    pub fn find(name: &str) -> Result<&'static Self> {
        Self::within(name).ok_or_else(|| {
            let hint = crate::base::suggestion(name, MODELS.iter().map(|model| model.name));
            Error::input(format!("unknown GPU model {}; {hint}", crate::base::quoted(name)))
        })
    }

    fn within(text: &str) -> Option<&'static Self> {
        let text = text.to_uppercase();
        let has = |word: &str| {
            text.match_indices(word)
                .any(|(at, _)| !text[at + word.len()..].starts_with(|c: char| c.is_ascii_digit()))
        };
        MODELS.iter().find(|model| model.name.to_uppercase().split('-').all(has))
    }

    /// The model that an environment report names.
    pub(super) fn named_in(report: &str) -> Option<&'static Self> {
        let labels = ["GPU 0:", "GPU models", "Card series", "Card Series", "Product Name"];
        report
            .lines()
            .filter_map(|line| labels.iter().find_map(|label| line.split_once(label)))
            .find_map(|(_, rest)| Self::within(rest))
    }

    pub(super) fn of_compute_capability(sm: u32) -> &'static Self {
        FAMILIES.iter().find(|family| sm >= family.0).map_or(&FAMILIES[0].1, |family| &family.1)
    }

    /// From RCCL's `gcn`.
    pub(super) fn of_architecture(gcn: &str) -> Option<&'static Self> {
        let name = match gcn.trim_start_matches("gfx") {
            gcn if gcn.starts_with("94") || gcn.starts_with("95") => "MI300",
            gcn if gcn.starts_with("90a") || gcn.starts_with("910") => "MI250",
            _ => "MI100",
        };
        Self::within(name)
    }

    pub(super) fn is_amd(&self) -> bool {
        self.name.starts_with("MI")
    }

    /// The runtimes enable LL128 by default only for compute capability 7.0 and 8.0.
    pub(super) fn has_ll128(&self) -> bool {
        ["V100", "A100", "A800"].contains(&self.name)
    }
}
