//! `flowcoll topology`.

use std::path::PathBuf;

use clap::Subcommand;

use super::{output, watch};
use crate::api::calibrate::{self, CalibrateRequest, ValidateRequest};
use crate::api::import::{self, ImportRequest};
use crate::api::topology::{self, ShowRequest, Shown};
use crate::base::Result;
use crate::formats::output::{Claims, Outputs};
use crate::render::network::Graphviz;

#[derive(Subcommand)]
pub(super) enum TopologyCommand {
    /// List the built-in topologies.
    List,
    /// Describe a topology. With --json, print its flat form.
    Show(ShowRequest),
    /// Make a topology from the output of nvidia-smi or rocm-smi, NCCL's topology XML, and a cluster's fabric.
    Import(ImportRequest),
    /// Fit a class of links to the output of OSU or nccl-tests.
    Calibrate(CalibrateRequest),
    /// Set the predicted times of stock NCCL, or of a file, beside those of an nccl-tests log.
    Validate(ValidateRequest),
}

pub(super) fn run(command: &TopologyCommand, json: bool) -> Result<()> {
    let context = &watch::context();
    match command {
        TopologyCommand::List => output::report(&topology::list(context)?, json, false),
        TopologyCommand::Show(request) => match topology::show(request, context)? {
            Shown { source: Some(text), .. } => output::print(text.trim_end()),
            shown if request.dot => output::print(Graphviz(&shown.topology)),
            shown => output::report(&shown, json, false),
        },
        TopologyCommand::Import(request) => {
            let mut claims = Claims::new(request.inputs(), json);
            let file = claims.claim("--out", Some(&request.out))?;
            let report = import::import(request, context)?;
            Outputs::default()
                .add(file.as_ref(), |out| out.write_all(report.imported.toml.as_bytes()))
                .write()?;
            output::report(&report, json, claims.takes_stdout())
        }
        TopologyCommand::Calibrate(request) => {
            let mut claims = Claims::new(request.logs.iter().map(PathBuf::as_path), json);
            let file = claims.claim("--out", request.out.as_deref())?;
            let report = calibrate::calibrate(request, context)?;
            Outputs::default().add(file.as_ref(), |out| out.write_all(report.edited.as_bytes())).write()?;
            output::report(&report, json, claims.takes_stdout())
        }
        TopologyCommand::Validate(request) => {
            output::report(&calibrate::validate(request, context)?, json, false)
        }
    }
}
