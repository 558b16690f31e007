//! `flowcoll synth` and `compare`.

use std::path::Path;

use super::output;
use super::watch::Watch;
use crate::api;
use crate::api::comparison::Comparison;
use crate::api::page::{Charts, PageArgs};
use crate::base::{Error, Result};
use crate::formats::output::{Claims, OutputFile, Outputs};
use crate::model::Schedule;
use crate::render::{comparison, trace};
use crate::solver::{Model, ModelFormat};

pub(super) fn synth(request: &api::synth::Request, json: bool) -> Result<()> {
    if let Some(path) = &request.workload {
        return workload(request, path, json);
    }
    let mut claims = Claims::new(request.inputs(), json);
    let xml = claims.claim("--xml", request.xml.as_deref())?;
    let plan = claims.claim("--plan", request.plan.as_deref())?;
    let saved = claims.claim("--schedule", request.schedule.as_deref())?;
    let model_file = claims.claim("--write-model", request.write_model.as_deref())?;
    let pictures = Pictures::claim(&request.page, &mut claims)?;
    let save_model = model_file.as_ref().map(|file| {
        |model: &Model| {
            let format = ModelFormat::of(file.path())?;
            Outputs::default().add(Some(file), |out| model.write(format, out)).write()
        }
    });
    let report = api::synth(request, &Watch::start().context, save_model)?;
    let schedule = &report.synthesis.schedule;
    let page = report.page.as_ref().map(|(comparison, charts)| (comparison, charts));
    let mut outputs =
        pictures.outputs(schedule, page)?.add(saved.as_ref(), |out| request.write(schedule, out));
    if let Some(file) = report.synthesis.file() {
        outputs = outputs.add(xml.as_ref().or(plan.as_ref()), |out| file.write(out));
    }
    outputs.write()?;
    output::report(&report, json, claims.takes_stdout())?;
    let Some(reason) = report.no_file else { return Ok(()) };
    Err(Error::unmet(match &request.schedule {
        Some(path) => format!("{reason}; the schedule is in {}", path.display()),
        None => format!("{reason}; --schedule FILE saves the schedule"),
    }))
}

fn workload(request: &api::synth::Request, path: &Path, json: bool) -> Result<()> {
    let (mut claims, mut files) = (Claims::new(request.inputs(), true), Vec::new());
    let report = api::workload(request, path, &Watch::start().context, |xml, schedule| {
        files.push((claims.claim("--xml", xml)?, claims.claim("--schedule", schedule)?));
        Ok(())
    })?;
    let mut outputs = Outputs::default();
    for ((xml, schedule), row) in files.iter().zip(&report.collectives) {
        outputs = outputs.add(schedule.as_ref(), |out| request.write(&row.schedule, out));
        if let Some(program) = &row.program {
            outputs = outputs.add(xml.as_ref(), |out| program.write_xml(out));
        }
    }
    outputs.write()?;
    output::report(&report, json, false)
}

pub(super) fn compare(request: &api::compare::Request, json: bool) -> Result<()> {
    let pictures = Pictures::claim(&request.page, &mut Claims::new(request.inputs(), true))?;
    let report = api::compare(request, &Watch::start().context)?;
    let page = report.charts.as_ref().map(|charts| (&report.comparison, charts));
    pictures.outputs(&report.schedule, page)?.write()?;
    if request.csv {
        crate::render::ending(report.status, &report.left_out).lines().skip(1).for_each(output::note);
        return output::stream(|out| comparison::write_csv(&report.comparison, out));
    }
    output::report(&report, json, false)
}

struct Pictures {
    html: Option<OutputFile>,
    trace: Option<OutputFile>,
}

impl Pictures {
    fn claim(flags: &PageArgs, claims: &mut Claims) -> Result<Self> {
        let html = claims.claim("--html", flags.html.as_deref())?;
        Ok(Self { html, trace: claims.claim("--trace", flags.trace.as_deref())? })
    }

    fn outputs<'a>(
        &'a self,
        schedule: &'a Schedule,
        page: Option<(&Comparison, &Charts)>,
    ) -> Result<Outputs<'a>> {
        let most = trace::MAX_TRANSFERS;
        if self.trace.is_some() && schedule.drawn_count() > most {
            return Err(Error::unmet(format!("a trace takes up to {most} transfers; use fewer --chunks")));
        }
        let html = page.map(|(rows, charts)| comparison::html(rows, charts, schedule)).unwrap_or_default();
        let outputs = Outputs::default().add(self.html.as_ref(), move |out| out.write_all(html.as_bytes()));
        Ok(outputs.add(self.trace.as_ref(), |out| trace::write_perfetto(schedule, out)))
    }
}
