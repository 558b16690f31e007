//! The flags that say what a machine's file leaves out.

use clap::Args;

use crate::base::{Bandwidth, Result};
use crate::formats::import::{Hints, Model, Pcie, Wiring};

#[derive(Args, Clone, Debug, Default, PartialEq)]
pub(crate) struct MachineFlags {
    /// The GPU model, as in A100 or MI300X.
    #[arg(long, value_name = "MODEL")]
    gpu: Option<String>,
    /// The rate of one NIC, as in 400Gb/s.
    #[arg(long, value_name = "RATE")]
    pub nic: Option<Bandwidth>,
    /// The NICs of one machine that are on the training fabric.
    #[arg(long, value_name = "N")]
    nics: Option<usize>,
    /// How NVLinks are wired, where the file can't tell: switch, direct, pairs or none.
    #[arg(long, value_name = "WIRING")]
    nvlink: Option<Wiring>,
    /// The multiprocessors or compute units of one GPU. With it, --gpu may name any card.
    #[arg(long, alias = "multiprocessors", value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    sms: Option<u16>,
    /// The rate of one NVLink or xGMI link in one direction, as in 25GB/s.
    #[arg(long, value_name = "RATE")]
    nvlink_rate: Option<Bandwidth>,
    /// A GPU's PCIe generation and width, as in 5x16.
    #[arg(long, value_name = "GENxLANES")]
    pcie: Option<Pcie>,
    /// The rate between two CPU sockets, as in 20GB/s.
    #[arg(long, value_name = "RATE")]
    socket_rate: Option<Bandwidth>,
}

impl MachineFlags {
    pub fn hints(&self, name: String, nodes: usize) -> Result<Hints> {
        let (model, other_model) = match self.gpu.as_deref().map(Model::find).transpose() {
            Ok(model) => (model, None),
            Err(_) if self.sms.is_some() => (None, self.gpu.clone()),
            Err(error) => return Err(error.at("--gpu")),
        };
        Ok(Hints {
            name,
            nodes,
            model,
            other_model,
            multiprocessors: self.sms.map(usize::from),
            link_rate: self.nvlink_rate,
            pcie: self.pcie,
            between_sockets: self.socket_rate,
            nic_speed: self.nic,
            nics: self.nics,
            wiring: self.nvlink,
            has_fabric: false,
        })
    }

    /// Without the flags that describe the inside of the machine.
    pub fn only_nic(&self) -> Self {
        Self { nic: self.nic, ..Self::default() }
    }
}
