//! `flowcoll cluster`.

use super::output;
use super::watch::{self, Watch};
use crate::api::cluster::{ClusterRequest, cluster};
use crate::base::{Error, Result};

pub(super) fn run(request: &ClusterRequest, json: bool) -> Result<()> {
    let report = match request.limit() {
        Some(_) => cluster(request, &Watch::start().context)?,
        None => cluster(request, &watch::context())?,
    };
    output::report(&report, json, false)?;
    report.outcome.map(drop).ok_or_else(|| Error::unmet("the command did not finish; run it again"))
}
