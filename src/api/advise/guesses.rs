//! Gains that rest on what the import of a machine had to guess.

use super::Advisor;
use super::report::{Advice, Kind};
use crate::model::Guess;
use crate::targets::nccl::Class;

impl Advisor<'_> {
    /// The gravest guess that `advice` rests on.
    pub(super) fn guess_under(&self, advice: &Advice) -> Option<Guess> {
        let matters = |guess: &Guess| match guess {
            Guess::Wiring => advice.kind != Kind::HostOrder,
            Guess::Pcie => advice.worst_path > Some(Class::Nvb),
            Guess::Sockets => advice.worst_path == Some(Class::Sys),
            Guess::GpuDirect => self.weighed.stock.nodes > 1,
        };
        let nodes = self.job.topology.inventory.hardware.iter();
        nodes.flat_map(|node| &node.kind.guessed).copied().filter(matters).min()
    }
}

/// What is in doubt, and what settles it.
pub(super) fn doubt(guess: Guess) -> String {
    let (what, flag) = match guess {
        Guess::Wiring => ("the GPUs' own links, which were left out or guessed", "--nvlink"),
        Guess::Pcie => ("PCIe rates that the machine's file doesn't give", "--pcie"),
        Guess::Sockets => {
            ("a rate between CPU sockets that the machine's file doesn't give", "--socket-rate")
        }
        Guess::GpuDirect => {
            return "the gain rests on GPUDirect RDMA, which the dump shows to be off; turn it on, and dump again"
                .to_owned();
        }
    };
    format!("the gain rests on {what}; `flowcoll topology import {flag}` settles that")
}
