//! `flowcoll verify` and `explain`, for plans of the PyTorch runner.

use std::path::PathBuf;

use crate::api::explain::{self, PassedOver};
use crate::api::verify;
use crate::base::{Error, ErrorKind, Result};
use crate::formats::{input, schedule::MAX_FILE};
use crate::model::Topology;
use crate::targets::Loader;
use crate::targets::msccl::selection::Call;
use crate::targets::msccl::{Fault, FaultKind};
use crate::targets::torch::Plan;

impl verify::Report {
    pub(in crate::api) fn check_torch(&mut self, text: &str, topology: Option<&Topology>) -> Result<()> {
        let plan = Plan::parse(text)?;
        if let Some(Topology { name, .. }) = topology.filter(|own| own.gpus() != plan.ranks()) {
            return Err(Error::input(format!("it is for {} ranks, and {name} has other GPUs", plan.ranks())));
        }
        self.runtime = Some(Loader::Torch.to_string());
        match plan.verify() {
            Ok(true) => {}
            Ok(false) => self
                .warnings
                .push("the ranks add in different orders, and end with different bits".to_owned()),
            Err(error) if error.kind() == ErrorKind::Check => {
                self.faults.push(Fault::new(FaultKind::Schedule, error))
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

impl explain::Report {
    /// Selects the first of `files` that takes the call, as the runner does.
    pub(in crate::api) fn choose_torch(
        &mut self,
        files: &[PathBuf],
        mut ranks: Option<usize>,
        call: impl Fn(usize) -> Call,
    ) -> Result<()> {
        for path in files {
            let file = path.display().to_string();
            let plan = Plan::parse(&input::read_text(path, MAX_FILE)?).map_err(|error| error.at(&file))?;
            match plan.refuses(&call(*ranks.get_or_insert(plan.ranks()))) {
                Some(reason) => self.passed_over.push(PassedOver { file, reason }),
                None => _ = self.selected.get_or_insert(file),
            }
        }
        Ok(())
    }
}
