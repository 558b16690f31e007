//! How to load and try a plan or a bundle of them.

use std::path::Path;

use super::Lowered;
use crate::formats::output::is_stdout;
use crate::targets::Loadable;
use crate::targets::msccl::deployment::shell_word;

pub(crate) const NEEDS: &str = "flowcoll's Python package and PyTorch, on every host";
pub(crate) const UNTESTED: &str =
    "The PyTorch runner has not run on GPUs. It pays only for large messages on slow or uneven links.";
pub(crate) const PROOF: &str =
    "It checks the results, times PyTorch's own collectives beside them, and says whether to deploy";

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct TorchDeployment {
    pub path: String,
    pub runtime: String,
    pub needs: &'static str,
    pub min_size_bytes: u64,
    pub max_size_bytes: u64,
    /// On each GPU, for the largest call.
    pub scratch_bytes: u64,
    /// Lines of Python.
    pub setup: Vec<String>,
    /// A shell command.
    pub validate: String,
    pub proof: &'static str,
    pub rank_order: String,
    /// Whether it takes calls with any split sizes.
    pub is_uneven: bool,
}

impl TorchDeployment {
    pub fn new(lowered: &Lowered, path: &Path, rank_order: String) -> Self {
        let [least, most] = lowered.size_range();
        let file = if is_stdout(path) { "FILE.json".into() } else { path.to_string_lossy() };
        Self {
            path: path.display().to_string(),
            runtime: lowered.loader().to_string(),
            needs: NEEDS,
            min_size_bytes: least.0,
            max_size_bytes: most.0,
            scratch_bytes: lowered.scratch_bytes().0,
            setup: setup(&file),
            validate: trial(&file),
            proof: PROOF,
            rank_order,
            is_uneven: lowered.collective() == crate::model::CollectiveKind::AllToAllV,
        }
    }
}

pub(crate) fn setup(path: &str) -> Vec<String> {
    let backend = format!("flowcoll.torch.backend({})", serde_json::Value::from(path));
    vec!["import flowcoll.torch".to_owned(), format!("torch.distributed.init_process_group({backend})")]
}

pub(crate) fn trial(path: &str) -> String {
    format!("torchrun YOUR_JOBS_FLAGS -m flowcoll.torch try {}", shell_word(path))
}
