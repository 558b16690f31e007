//! The fitted figures that NCCL's formulas and the replay of a file share. `scripts/fit_figures.py` writes them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

/// Times are in microseconds, and efficiencies are parts of a wire rate.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Figures {
    /// By generation, and for any `other`.
    pub gpu: BTreeMap<String, GpuFigures>,
    /// By kind, and for any `other`.
    pub network: BTreeMap<String, NetworkFigures>,
    pub kernels: KernelFigures,
    pub interpreter: InterpreterFigures,
    pub spread: Spreads,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GpuFigures {
    /// The independent sources of measurements behind the rest.
    pub sources: u32,
    pub launch: f64,
    /// What a hop costs besides its links' latency, half at each end.
    pub ll_step: f64,
    pub ll128_step: f64,
    pub simple_step: f64,
    /// What a thread block moves, as a part of the usual `block_bandwidth`.
    pub ll_block: f64,
    pub ll128_block: f64,
    pub simple_block: f64,
    /// Of NVLink or xGMI.
    pub efficiency: f64,
    /// A part of that.
    pub nvls_efficiency: f64,
    pub nvls_latency: f64,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NetworkFigures {
    pub sources: u32,
    /// What the hosts add to a crossing's latency: under LL, and where the NIC reads the GPU's memory.
    pub ll_delay: f64,
    pub delay: f64,
    /// The least time between a channel's messages under LL.
    pub gap: f64,
    pub efficiency: f64,
    /// For each KB of an LL message, whose flags the host has to read before it sends.
    pub ll_scan: f64,
}

/// What does not depend on the machine.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KernelFigures {
    /// Added to the launch.
    pub ll128_start: f64,
    pub direct_start: f64,
    /// Multiples of a network's gap, and of its delay.
    pub ll128_gap: f64,
    pub simple_gap: f64,
    pub simple_delay: f64,
    /// Parts of the rate that a ring, or NVLS on one node, reaches inside a node.
    pub tree_inside: f64,
    pub nvls_tree_inside: f64,
    pub direct_inside: f64,
    /// Of PCIe, where GPUs of one node have no link of their own between them.
    pub pcie_efficiency: f64,
    /// The time for a pipeline to fill, in pieces: once for a ring, and at each level of NVLS or of a chain.
    pub ring_fill: f64,
    pub nvls_fill: f64,
    pub ll_fill: f64,
    pub ll128_fill: f64,
    pub simple_fill: f64,
    /// For each peer in a node that direct sends serve.
    pub peer: f64,
    /// The power by which NVLS loses efficiency in groups of more than eight.
    pub nvls_decay: f64,
    /// The weight of NCCL's own choice against the quickest one, which another release or a tuner may make.
    pub own_choice: f64,
}

/// What an MSCCL runtime adds to NCCL's kernels.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct InterpreterFigures {
    /// How much faster a block empties its FIFO or copies than it sends.
    pub local_speed: f64,
    /// For a step that waits for another block.
    pub wait: f64,
    /// Measured on rccl, and not explained.
    pub rccl_ll128_start: f64,
}

/// Each is the logarithm of the factor, up or down, that held 80% of the measurements left out of the fit.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spreads {
    /// For a time that is all latency, and for one that is all bytes.
    pub node_latency: f64,
    pub node_bytes: f64,
    pub network_latency: f64,
    pub network_bytes: f64,
    pub replay: f64,
}

impl Figures {
    pub fn fitted() -> &'static Self {
        // A test holds that the file parses.
        static FITTED: LazyLock<Figures> =
            LazyLock::new(|| serde_json::from_str(include_str!("figures.json")).unwrap_or_default());
        &FITTED
    }
}

#[cfg(test)]
#[test]
fn the_fitted_figures_parse_and_keep_under_the_wire() {
    let figures: Figures = serde_json::from_str(include_str!("figures.json")).unwrap();
    assert!(figures.gpu.contains_key("other") && figures.network.contains_key("other"));
    assert!(figures.gpu.values().all(|gpu| gpu.efficiency <= 1.0 && gpu.ll_step < gpu.simple_step));
    assert!(figures.network.values().all(|network| network.efficiency <= 1.0));
}
