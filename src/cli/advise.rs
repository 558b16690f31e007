//! `flowcoll advise`.

use std::{fs, io};

use super::output;
use super::watch::Watch;
use crate::api::advise::{self, MANIFEST, Request};
use crate::base::{Result, Stop};
use crate::formats::bundle::{ENVIRONMENT, REPORT};
use crate::formats::folder::Destination;
use crate::render;

pub(super) fn run(request: &Request, json: bool) -> Result<()> {
    let destination = Destination::claim(&request.out, advise::contents)?;
    let watch = Watch::start();
    let report = advise::advise(request, &watch.context)?;
    destination.write(|folder| {
        for (name, text) in report.advice.iter().flat_map(|advice| &advice.files) {
            fs::write(folder.join(name), text)?;
        }
        fs::write(folder.join(ENVIRONMENT), &report.environment)?;
        fs::write(folder.join(REPORT), render::advice::html(&report))?;
        fs::write(folder.join(MANIFEST), serde_json::to_string_pretty(&report)? + "\n")?;
        let is_interrupted = Stop::new(watch.context.cancel.clone(), None).is_due();
        if is_interrupted { Err(io::Error::other("interrupted; nothing was written")) } else { Ok(()) }
    })?;
    drop(watch);
    output::report(&report, json, false)
}
