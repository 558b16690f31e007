//! `flowcoll profile`.

use std::path::PathBuf;

use clap::Args;

use super::Context;
use crate::base::{Result, Stop};
use crate::formats::profile::{self, saved};
use crate::model::profile::Profile;

#[derive(Args)]
pub(crate) struct Request {
    /// PyTorch profiler traces, flight-recorder dumps or NCCL debug logs of one job, gzipped or not. A folder gives
    /// all its files, and - is standard input.
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Save the result, as JSON, for `bundle --profile`.
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

pub(crate) struct Report(pub Profile);

impl serde::Serialize for Report {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        saved::serializable(&self.0).serialize(serializer)
    }
}

pub(crate) fn profile(request: &Request, context: &Context) -> Result<Report> {
    load(&request.files, &Stop::new(context.cancel.clone(), None), context).map(Report)
}

pub(crate) fn load(paths: &[PathBuf], stop: &Stop, context: &Context) -> Result<Profile> {
    profile::read(&profile::files(paths)?, stop, &context.progress)
}
