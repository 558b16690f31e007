//! `flowcoll explain`, for a plan or a folder of plans.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::api::Context;
use crate::api::explain::{PassedOver, Report};
use crate::base::Result;
use crate::formats::input;
use crate::model::Topology;
use crate::targets::msccl::selection::Call;
use crate::targets::mscclpp::PlanText;
use crate::targets::torch;

/// Whether these files, which no manifest describes, are plans: some are JSON, and none is XML.
pub(in crate::api) fn are_plans(files: &[PathBuf]) -> bool {
    let firsts = Vec::from_iter(files.iter().filter_map(|file| first_character(file)));
    firsts.contains(&'{') && !firsts.contains(&'<')
}

/// Whether the file is a plan for the PyTorch runner, whose header comes first.
pub(in crate::api) fn is_for_torch(path: &Path) -> bool {
    head(path).is_some_and(|head| torch::Plan::is_in(&head))
}

fn first_character(path: &Path) -> Option<char> {
    head(path)?.trim_start().chars().next()
}

fn head(path: &Path) -> Option<String> {
    let mut head = Vec::new();
    std::fs::File::open(path).ok()?.take(input::HEAD as u64).read_to_end(&mut head).ok()?;
    Some(input::decode(head))
}

impl Report {
    /// Selects the first of `files` that takes the call, which `call` gives for a number of ranks.
    pub(in crate::api) fn choose_plan(
        &mut self,
        files: &[PathBuf],
        mut ranks: Option<usize>,
        call: impl Fn(usize) -> Call,
        topology: Option<&Topology>,
        context: &Context,
    ) -> Result<()> {
        for path in files.iter().filter(|path| files.len() == 1 || first_character(path) == Some('{')) {
            let (file, text) = (path.display().to_string(), PlanText::read(path)?);
            let plan = match text.parse() {
                Ok(plan) => plan,
                Err(fault) => {
                    let reason = if text.is_plan() {
                        format!("it doesn't load: {fault}")
                    } else {
                        "it is no plan".to_owned()
                    };
                    self.passed_over.push(PassedOver { file, reason });
                    continue;
                }
            };
            let call = call(*ranks.get_or_insert(plan.gpus.len()));
            match (plan.refuses(&call), &self.selected) {
                (Some(reason), _) => self.passed_over.push(PassedOver { file, reason }),
                (None, Some(first)) => {
                    context.progress.warn(format_args!("{file} takes the call too, as {first} does"))
                }
                (None, None) => {
                    let fault = super::check(&plan, topology)?.faults.into_iter().next();
                    let fault = fault.map(|fault| format!("it fails `flowcoll verify`: {fault}"));
                    self.warnings =
                        fault.into_iter().chain(text.caution()).chain(plan.cautions_for(&call)).collect();
                    self.selected = Some(file);
                }
            }
        }
        Ok(())
    }
}
