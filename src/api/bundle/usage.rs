//! How a bundle's files are loaded and validated, which is all that differs between XML and plans.

use std::collections::BTreeSet;
use std::path::Path;

use super::file::File;
use super::sweep::Bundle;
use crate::api::verdict::Remarks;
use crate::base::{Bytes, Result};
use crate::formats::bundle::{ALGORITHMS, ENVIRONMENT, PLANS};
use crate::model::CollectiveKind;
use crate::targets::msccl::Runtime;
use crate::targets::msccl::deployment::{self, Conditions, FileSet, proof, shell_word};
use crate::targets::mscclpp::deployment as plans;
use crate::targets::torch::deployment as runner;
use crate::targets::{FileKind, Loader};

#[derive(serde::Serialize)]
pub(crate) struct Usage {
    #[serde(flatten)]
    pub conditions: Conditions,
    /// Shell commands.
    pub validate: Vec<String>,
    pub proof: &'static str,
    /// For XML the shell command that sources `env.sh`, and for plans lines of Python.
    #[serde(skip)]
    pub setup: Vec<String>,
    /// The folder of the files, inside the bundle's.
    #[serde(skip)]
    pub inner: &'static str,
    /// `env.sh`, which plans have no use for.
    #[serde(skip)]
    pub environment: Option<String>,
}

impl Bundle {
    /// `is_tailored` is whether it is for a profile's sizes. Adds to `remarks` what its runtime calls for.
    pub(super) fn usage(&self, out: &Path, is_tailored: bool, remarks: &mut Remarks) -> Result<Usage> {
        match self.loader {
            Loader::Xml(runtime) => self.xml_usage(runtime, out, is_tailored, remarks),
            Loader::Mscclpp => Ok(self.plan_usage(&out.display().to_string(), remarks)),
            Loader::Torch => {
                let folder = out.display().to_string();
                remarks.notes.push(runner::UNTESTED.to_owned());
                Ok(Usage {
                    conditions: Conditions {
                        needs: runner::NEEDS,
                        connection_bytes: 0,
                        cautions: Vec::new(),
                    },
                    validate: vec![runner::trial(&folder)],
                    proof: runner::PROOF,
                    setup: runner::setup(&folder),
                    inner: PLANS,
                    environment: None,
                })
            }
        }
    }

    fn xml_usage(
        &self,
        runtime: Runtime,
        out: &Path,
        is_tailored: bool,
        remarks: &mut Remarks,
    ) -> Result<Usage> {
        let programs = Vec::from_iter(self.files.iter().filter_map(File::program));
        remarks.notes.extend(self.rival.other_vendor(runtime));
        remarks.notes.extend(self.rival.side_effect(runtime).filter(|_| !programs.is_empty()));
        remarks.warnings.extend(deployment::warnings(&programs));
        let set = FileSet {
            runtime,
            names: self.files.iter().map(|file| file.name.as_str()).collect(),
            has_allreduce: programs.iter().any(|program| program.collective == CollectiveKind::AllReduce),
        };
        // Doubling from one recorded size would miss the others, so each of a profile's files gets a run of its own.
        let runs = self.sweeps.iter().flat_map(|sweep| {
            let served =
                sweep.points.iter().flatten().filter(|point| point.is_served).map(|point| point.size_bytes);
            let own = programs.iter().filter(|program| program.collective == sweep.kind);
            let ranges = match is_tailored {
                true => BTreeSet::from_iter(own.map(|program| [program.min_bytes.0; 2])),
                false => served.clone().min().zip(served.max()).map(<[u64; 2]>::from).into_iter().collect(),
            };
            ranges.into_iter().map(|range| set.test_command(sweep.kind, self.topology.gpus(), range))
        });
        Ok(Usage {
            conditions: Conditions::of(runtime, &programs),
            validate: runs.collect(),
            proof: proof(runtime),
            setup: vec![format!(". {}", shell_word(&format!("{}/{ENVIRONMENT}", out.display())))],
            inner: ALGORITHMS,
            environment: Some(set.environment(&crate::formats::folder::resolve(out)?)),
        })
    }

    /// Each plan is timed at the first size that it was judged at.
    fn plan_usage(&self, folder: &str, remarks: &mut Remarks) -> Usage {
        let (mut all, mut validate) = (Vec::new(), Vec::new());
        for file in &self.files {
            let FileKind::Plan(plan) = file.content.kind() else { continue };
            all.push(plan);
            let path = format!("{folder}/{PLANS}/{}", file.name);
            validate.push(plans::test_command(plan, &path, Bytes(file.first_size)));
        }
        remarks.notes.push(plans::EXPERIMENTAL.to_owned());
        remarks.warnings.extend(plans::warnings(&all, &self.topology));
        Usage {
            conditions: Conditions {
                needs: plans::NEEDS,
                connection_bytes: 0,
                cautions: plans::cautions(&all),
            },
            validate,
            proof: plans::PROOF,
            setup: plans::bundle_setup(folder),
            inner: PLANS,
            environment: None,
        }
    }
}
