//! `flowcoll design`.

use super::output;
use super::watch::Watch;
use crate::api::design::{DesignRequest, design, write_topology};
use crate::base::Result;
use crate::formats::output::{Claims, Outputs};

pub(super) fn run(request: &DesignRequest, json: bool) -> Result<()> {
    let (mut claims, path) = (Claims::new(request.inputs(), json), request.out.as_deref());
    let file = claims.claim("--out", path)?;
    let report = design(request, &Watch::start().context)?;
    Outputs::default().add(file.as_ref(), |out| write_topology(&report.topology, path, out)).write()?;
    output::report(&report, json, claims.takes_stdout())
}
