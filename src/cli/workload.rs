//! `flowcoll synth --workload`.

use std::path::{Path, PathBuf};

use super::output;
use super::problem::listed_order;
use super::synth::SynthArgs;
use super::watch::Watch;
use crate::base::error::{Error, Result};
use crate::formats::output::{Claims, Outputs};
use crate::formats::workload;
use crate::model::collective::Job;
use crate::render::{Deployment, WorkloadReport};
use crate::synth::{Options, joint};
use crate::targets::msccl::{LowerOptions, Program};

pub(super) fn run(args: &SynthArgs, path: &Path, json: bool) -> Result<()> {
    let whole = args.network.load()?;
    let topology = args.network.with_faults(&whole)?.map_or(whole, |faulty| faulty.0);
    let jobs = workload::read(path, topology.gpus())?;
    let mut claims = Claims::new([path].into_iter().chain(args.network.input()), true);
    let mut claim = |flag, base: &Option<PathBuf>, job: &Job| {
        claims.claim(flag, base.as_deref().map(|base| named_after(base, job)).transpose()?.as_deref())
    };
    let mut files = Vec::new();
    for job in &jobs {
        let obstacle =
            args.xml.as_ref().and_then(|_| LowerOptions::obstacle(job.collective.kind, args.export.runtime));
        obstacle.iter().for_each(|reason| output::warn(format_args!("`{}`: {reason}", job.name)));
        files.push((
            claim("--xml", &args.xml, job)?.filter(|_| obstacle.is_none()),
            claim("--schedule", &args.schedule, job)?,
        ));
    }
    let export = args.export.options();
    let mut options =
        Options { export: args.xml.as_ref().map(|_| export.clone()), ..args.search.over(Options::default()) };
    let watch = Watch::start(&mut options);
    let outcomes = joint::schedule(&topology, &jobs, &options)?;
    let programs = files.iter().zip(&outcomes).map(|((xml, _), outcome)| {
        xml.as_ref().map(|_| Program::lower(&outcome.schedule, &export)).transpose()
    });
    let programs = programs.collect::<Result<Vec<_>>>()?;
    drop(watch);
    let mut report = WorkloadReport::new(&topology, &jobs, &outcomes)?;
    let mut outputs = Outputs::default();
    for (((xml, schedule), outcome), program) in files.iter().zip(&outcomes).zip(&programs) {
        outputs = outputs.add(schedule.as_ref(), |out| outcome.schedule.write_json(out));
        if let Some(program) = program {
            outputs = outputs.add(xml.as_ref(), |out| program.write_xml(out));
        }
    }
    outputs.write()?;
    for (index, (job, (xml, _))) in jobs.iter().zip(&files).enumerate() {
        let Some((file, program)) = xml.as_ref().zip(programs[index].as_ref()) else { continue };
        report.xml.push(Deployment::new(program, file.path(), job.collective.size, listed_order(&job.ranks)));
        let is_selected = |other: &Job| {
            let call = program.usual_call(other.collective.size);
            program
                .passed_over_by(&crate::targets::msccl::selection::Call {
                    collective: other.collective.kind,
                    ranks: other.ranks.len(),
                    ..call
                })
                .is_none()
        };
        if let Some(other) = jobs[index + 1..].iter().find(|other| is_selected(other)) {
            output::warn(format_args!(
                "`{}` would select the file of `{}` too; give each communicator's processes only its own",
                other.name, job.name
            ));
        }
    }
    report.xml.iter().flat_map(|xml| &xml.warnings).for_each(output::warn);
    output::report(&report, json, false)
}

/// `jobs.xml` becomes `jobs-NAME.xml`.
fn named_after(base: &Path, job: &Job) -> Result<PathBuf> {
    let stem = base.file_stem().filter(|stem| *stem != "-");
    let mut name = stem
        .ok_or_else(|| {
            Error::input("a workload has a file for each collective; give a name such as jobs.xml")
        })?
        .to_owned();
    name.push(format!("-{}", job.name));
    base.extension().into_iter().for_each(|extension| name.extend([".".as_ref(), extension]));
    Ok(base.with_file_name(name))
}
