//! `flowcoll diagnose`.

use super::{output, watch};
use crate::api::diagnose::{Request, Verdict, diagnose};
use crate::base::{Error, Result};

pub(super) fn run(request: &Request, json: bool) -> Result<()> {
    let report = diagnose(request, &watch::context())?;
    output::report(&report, json, false)?;
    let fault = match report.verdict {
        Verdict::Slow => "the run is slower than a healthy one",
        _ if report.trouble.wrong_rows > 0 => "the run gave wrong results",
        _ if report.trouble.failure.is_some() => "the test failed",
        _ => return Ok(()),
    };
    Err(Error::check(fault).at(request.log.display()))
}
