//! `flowcoll predict`.

use super::{output, watch};
use crate::base::Result;
use crate::formats::output::{Claims, Outputs};
use crate::{api, render};

pub(super) fn run(request: &api::predict::Request, json: bool) -> Result<()> {
    let mut claims = Claims::new(request.inputs(), json);
    let html = claims.claim("--html", request.html.as_deref())?;
    let report = api::predict::predict(request, &watch::context())?;
    Outputs::default()
        .add(html.as_ref(), |out| out.write_all(render::predict::html(&report).as_bytes()))
        .write()?;
    output::report(&report, json, claims.takes_stdout())
}
