//! GPU models, and the figures that the files leave out.

use crate::base::{Error, Result, quoted, suggestion};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Model {
    pub name: &'static str,
    /// Its compute capability, as in 90. AMD's have none.
    pub sm: u32,
    /// Its NVLink or xGMI ports.
    pub ports: usize,
    /// In GB/s: what NCCL or RCCL counts for one of those, and for its PCIe link.
    pub per_link: f64,
    pub pcie: f64,
    /// Its multiprocessors or compute units.
    pub blocks: usize,
    /// Its PCI device ids, where we know them.
    ids: &'static [u16],
}

const fn model(
    name: &'static str,
    sm: u32,
    (ports, per_link): (usize, f64),
    pcie: f64,
    blocks: usize,
    ids: &'static [u16],
) -> Model {
    Model { name, sm, ports, per_link, pcie, blocks, ids }
}

const NO_LINKS: (usize, f64) = (0, 12.0);

/// A name matches if all its words do, so longer names come before those that they contain.
const MODELS: &[Model] = &[
    model("A100-PCIe", 80, (12, 20.0), 24.0, 108, &[0x20b5, 0x20f1]),
    model("A800-PCIe", 80, (8, 20.0), 24.0, 108, &[0x20f5]),
    model("H100-PCIe", 90, (12, 20.6), 48.0, 114, &[0x2331]),
    model("H800-PCIe", 90, (8, 20.6), 48.0, 114, &[0x2322]),
    model("V100-PCIe", 70, (0, 20.0), 12.0, 80, &[0x1db4, 0x1db6]),
    model("P100-PCIe", 60, (0, 18.0), 12.0, 56, &[]),
    model("GH200", 90, (18, 20.6), 48.0, 132, &[0x2342, 0x2348]),
    model("GB200", 100, (18, 40.1), 48.0, 152, &[0x2941]),
    model("GB300", 103, (18, 40.1), 96.0, 152, &[0x31c2]),
    model("GB10", 121, NO_LINKS, 48.0, 48, &[]),
    model("H100-NVL", 90, (12, 20.6), 48.0, 132, &[0x2321]),
    model("H800-NVL", 90, (8, 20.6), 48.0, 132, &[]),
    model("H200-NVL", 90, (18, 20.6), 48.0, 132, &[0x233b]),
    model("P100", 60, (4, 18.0), 12.0, 56, &[]),
    model("V100", 70, (6, 20.0), 12.0, 80, &[0x1db1, 0x1db5, 0x1db8]),
    model("A100", 80, (12, 20.0), 24.0, 108, &[0x20b0, 0x20b2]),
    model("A800", 80, (8, 20.0), 24.0, 108, &[0x20f3]),
    model("H100", 90, (18, 20.6), 48.0, 132, &[0x2330]),
    model("H200", 90, (18, 20.6), 48.0, 132, &[0x2335]),
    model("H800", 90, (8, 20.6), 48.0, 132, &[0x2324]),
    model("H20", 90, (18, 20.6), 48.0, 78, &[0x2329]),
    model("B200", 100, (18, 40.1), 48.0, 148, &[0x2901]),
    model("B300", 103, (18, 40.1), 96.0, 148, &[0x3182]),
    model("RTX-PRO-6000", 120, NO_LINKS, 48.0, 188, &[]),
    model("6000-Ada", 89, NO_LINKS, 24.0, 142, &[0x26b1]),
    model("5000-Ada", 89, NO_LINKS, 24.0, 100, &[]),
    model("4000-Ada", 89, NO_LINKS, 24.0, 48, &[]),
    model("A6000", 86, (4, 12.0), 24.0, 84, &[0x2230]),
    model("A5000", 86, (4, 12.0), 24.0, 64, &[0x2231]),
    model("A4500", 86, (4, 12.0), 24.0, 56, &[]),
    model("A4000", 86, NO_LINKS, 24.0, 48, &[]),
    model("A40", 86, (4, 12.0), 24.0, 84, &[0x2235]),
    model("A30", 80, (4, 20.0), 24.0, 56, &[0x20b7]),
    model("A10", 86, NO_LINKS, 24.0, 72, &[0x2236]),
    model("3090", 86, (4, 12.0), 24.0, 82, &[0x2204]),
    model("3080", 86, NO_LINKS, 24.0, 68, &[]),
    model("2080-Ti", 75, (2, 20.0), 12.0, 68, &[]),
    model("4080", 89, NO_LINKS, 24.0, 76, &[]),
    model("4090-D", 89, NO_LINKS, 24.0, 114, &[]),
    model("4090", 89, NO_LINKS, 24.0, 128, &[0x2684]),
    model("5090", 120, NO_LINKS, 48.0, 170, &[0x2b85]),
    model("5080", 120, NO_LINKS, 48.0, 84, &[]),
    model("5070-Ti", 120, NO_LINKS, 48.0, 70, &[]),
    model("L40S", 89, NO_LINKS, 24.0, 142, &[0x26b9]),
    model("L40", 89, NO_LINKS, 24.0, 142, &[0x26b5]),
    model("L20", 89, NO_LINKS, 24.0, 92, &[0x26ba]),
    model("L4", 89, NO_LINKS, 24.0, 58, &[0x27b8]),
    model("T4", 75, NO_LINKS, 12.0, 40, &[0x1eb8]),
    model("P40", 61, NO_LINKS, 12.0, 30, &[]),
    model("MI100", 0, (3, 24.0), 24.0, 120, &[]),
    model("MI210", 0, (3, 36.0), 24.0, 104, &[0x740f]),
    model("MI250", 0, (8, 36.0), 24.0, 104, &[]),
    model("MI300A", 0, (6, 48.0), 48.0, 228, &[0x74a0]),
    model("MI300X", 0, (7, 48.0), 48.0, 304, &[0x74a1]),
    model("MI300", 0, (7, 48.0), 48.0, 304, &[]),
    model("MI308X", 0, (7, 48.0), 48.0, 80, &[0x74a2]),
    model("MI325X", 0, (7, 48.0), 48.0, 304, &[0x74a5]),
    // The MI300's figure, scaled by the wire's 76.5 GB/s over 64.
    model("MI350X", 0, (7, 57.4), 48.0, 256, &[0x75a0]),
    model("MI355X", 0, (7, 57.4), 48.0, 256, &[0x75a3]),
];

/// Where only the generation is known, the fewest multiprocessors among its usual models are safe.
const FAMILIES: [Model; 9] = [
    model("Blackwell GPU (sm 120)", 120, NO_LINKS, 48.0, 48, &[]),
    model("Blackwell Ultra GPU", 103, (18, 40.1), 96.0, 148, &[]),
    model("Blackwell GPU", 100, (18, 40.1), 48.0, 148, &[]),
    model("Hopper GPU", 90, (18, 20.6), 48.0, 78, &[]),
    model("Ada GPU", 89, NO_LINKS, 24.0, 58, &[]),
    model("Ampere GPU (sm 86)", 86, (4, 12.0), 24.0, 72, &[]),
    model("Ampere GPU", 80, (12, 20.0), 24.0, 56, &[]),
    model("Volta GPU", 70, (6, 20.0), 12.0, 40, &[]),
    model("Pascal GPU", 60, (4, 18.0), 12.0, 28, &[]),
];

impl Model {
    /// From a name such as `h100` or `NVIDIA A100-SXM4-80GB`.
    pub fn find(name: &str) -> Result<&'static Self> {
        Self::within(name).ok_or_else(|| {
            Error::input(format!(
                "unknown GPU model {}; for another card add --sms N, and --pcie and --nvlink-rate as needed; \
                 for a known one, {}",
                quoted(name),
                suggestion(name, MODELS.iter().map(|model| model.name))
            ))
        })
    }

    /// From a topology's `gpu_model`, which may name only a generation.
    pub fn named(name: &str) -> Option<&'static Self> {
        FAMILIES
            .iter()
            .find(|family| family.label().eq_ignore_ascii_case(name))
            .or_else(|| Self::within(name))
    }

    /// As a topology's `gpu_model`.
    pub(super) fn label(&self) -> String {
        self.name.replace(" GPU", "")
    }

    pub(super) fn within(text: &str) -> Option<&'static Self> {
        let text = text.to_uppercase();
        let has = |word: &str| {
            // The X of AMD's names is often left off.
            let word =
                if word.starts_with("MI") && word != "MI300X" { word.trim_end_matches('X') } else { word };
            text.match_indices(word).any(|(at, _)| {
                let (before, after) =
                    (text[..at].chars().next_back(), text[at + word.len()..].chars().next());
                let is_in_a_word =
                    word.len() == 1 && [before, after].iter().flatten().any(|c| c.is_alphabetic());
                !is_in_a_word && !after.is_some_and(|c| c.is_ascii_digit())
            })
        };
        MODELS.iter().find(|model| model.name.to_uppercase().split('-').all(has))
    }

    /// From a PCI device id such as `0x2330`.
    pub(super) fn of_device(id: &str) -> Option<&'static Self> {
        let id = u16::from_str_radix(id.strip_prefix("0x")?, 16).ok()?;
        MODELS.iter().find(|model| model.ids.contains(&id))
    }

    pub(super) fn of_compute_capability(sm: u32) -> &'static Self {
        FAMILIES.iter().find(|family| sm >= family.sm).unwrap_or(&FAMILIES[FAMILIES.len() - 1])
    }

    /// The GPU of that generation that shares a board with a Grace CPU.
    pub(super) fn with_grace(sm: u32) -> Option<&'static Self> {
        MODELS.iter().find(|model| model.sm == sm && model.c2c().is_some())
    }

    /// From RCCL's `gcn`.
    pub(super) fn of_architecture(gcn: &str) -> Option<&'static Self> {
        let name = match gcn.trim_start_matches("gfx") {
            gcn if gcn.starts_with("95") => "MI350X",
            gcn if gcn.starts_with("94") => "MI300",
            gcn if gcn.starts_with("90a") || gcn.starts_with("910") => "MI250",
            _ => "MI100",
        };
        Self::within(name)
    }

    /// Whether it stands for any GPU of a generation.
    pub fn is_generation(&self) -> bool {
        FAMILIES.contains(self) || self.name == "MI300"
    }

    /// Whether `other` is of the generation that this stands for, or has the same links and multiprocessors, as
    /// H100 and H200 do.
    pub fn is_like(&self, other: &Self) -> bool {
        if self.is_generation() {
            return match other.is_amd() {
                true => self.is_amd() && self.per_link == other.per_link,
                false => Self::of_compute_capability(other.sm) == self,
            };
        }
        let figures = |model: &Self| (model.sm, model.ports, model.per_link, model.blocks);
        figures(self) == figures(other)
    }

    pub(super) fn is_amd(&self) -> bool {
        self.sm == 0
    }

    pub(super) fn link_name(&self) -> &'static str {
        if self.is_amd() { "xGMI" } else { "NVLink" }
    }

    /// A card in a slot, whose NVLinks are optional bridges.
    pub(super) fn is_card(&self) -> bool {
        self.name.ends_with("PCIe") || self.name.ends_with("NVL") || self.ports <= 4
    }

    /// The GB/s to its Grace CPU, which it reaches without PCIe.
    pub fn c2c(&self) -> Option<f64> {
        match self.name {
            "GH200" => Some(447.0),
            "GB200" | "GB300" | "GB10" => Some(223.5),
            _ => None,
        }
    }

    /// The runtimes enable LL128 by default only for compute capability 7.0 and 8.0.
    pub(super) fn has_ll128(&self) -> bool {
        ["V100", "A100", "A800"].contains(&self.name)
    }
}
