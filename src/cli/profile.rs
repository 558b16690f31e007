//! `flowcoll profile`.

use super::output;
use super::watch::Watch;
use crate::api;
use crate::base::Result;
use crate::formats::output::{Claims, Outputs};
use crate::formats::profile::{files, saved};

pub(super) fn run(request: &api::profile::Request, json: bool) -> Result<()> {
    let inputs = files(&request.files)?;
    let mut claims = Claims::new(inputs.iter().map(|input| input.0.as_path()), json);
    let out = claims.claim("--out", request.out.as_deref())?;
    let report = api::profile(request, &Watch::without_search().context)?;
    Outputs::default().add(out.as_ref(), |out| saved::write(&report.0, out)).write()?;
    output::report(&report, json, claims.takes_stdout())
}
