//! `flowcoll verify`, `export` and `bundle`.

use std::{fs, io};

use super::output;
use super::watch::{self, Watch};
use crate::base::{Error, Result, Stop};
use crate::formats::bundle::{ENVIRONMENT, MANIFEST, Manifest, REPORT};
use crate::formats::folder::Destination;
use crate::formats::output::{Claims, Outputs};
use crate::{api, render};

pub(super) fn verify(request: &api::verify::Request, json: bool) -> Result<()> {
    let report = api::verify(request, &watch::context())?;
    output::report(&report, json, false)?;
    let Some(fault) = report.faults.first() else { return Ok(()) };
    Err(Error::check(format!("{} fails its check: {fault}", report.file)))
}

pub(super) fn export(request: &api::export::Request, json: bool) -> Result<()> {
    let mut claims = Claims::new(request.inputs(), json);
    let xml = claims.claim("--xml", request.xml.as_deref())?;
    let plan = claims.claim("--plan", request.plan.as_deref())?;
    let copy = claims.claim("--schedule", request.schedule.as_deref())?;
    let report = api::export(request, &watch::context())?;
    Outputs::default()
        .add(xml.as_ref().or(plan.as_ref()), |out| report.file.write(out))
        .add(copy.as_ref(), |out| report.schedule.write_json(out))
        .write()?;
    output::report(&report, json, claims.takes_stdout())
}

pub(super) fn bundle(request: &api::bundle::Request, json: bool) -> Result<()> {
    let destination = Destination::claim(&request.out, Manifest::contents)?;
    let watch = Watch::start();
    let report = api::bundle(request, &watch.context)?;
    destination.write(|folder| {
        let inner = folder.join(report.usage.inner);
        fs::create_dir(&inner)?;
        for file in &report.files {
            file.content.write(&mut fs::File::create(inner.join(&file.name))?)?;
        }
        report.usage.environment.iter().try_for_each(|text| fs::write(folder.join(ENVIRONMENT), text))?;
        fs::write(folder.join(REPORT), render::bundle::html(&report))?;
        fs::write(folder.join(MANIFEST), serde_json::to_string_pretty(&report)? + "\n")?;
        let is_interrupted = Stop::new(watch.context.cancel.clone(), None).is_due();
        if is_interrupted { Err(io::Error::other("interrupted; nothing was written")) } else { Ok(()) }
    })?;
    drop(watch);
    output::report(&report, json, false)
}
