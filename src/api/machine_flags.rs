//! The flags that say what a machine's file leaves out.

use clap::Args;

use crate::base::error::Result;
use crate::base::units::Bandwidth;
use crate::formats::import::{Hints, Model, Wiring};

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
}

impl MachineFlags {
    pub fn hints(&self, name: String, nodes: usize) -> Result<Hints> {
        let model = self.gpu.as_deref().map(Model::find).transpose().map_err(|error| error.at("--gpu"))?;
        Ok(Hints { name, nodes, model, nic_speed: self.nic, nics: self.nics, wiring: self.nvlink })
    }

    /// Without the flags that describe the inside of the machine.
    pub fn only_nic(&self) -> Self {
        Self { nic: self.nic, ..Self::default() }
    }
}
