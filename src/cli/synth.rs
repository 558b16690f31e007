//! `flowcoll synth`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::options::{SearchArgs, XmlArgs};
use super::page::{self, PageArgs};
use super::problem::{CollectiveArgs, Network, NetworkArgs};
use super::watch::Watch;
use super::{output, workload};
use crate::base::error::{Error, Result};
use crate::formats::output::{Claims, Outputs};
use crate::formats::teccl;
use crate::model::collective::Collective;
use crate::model::schedule::Schedule;
use crate::model::topology::Topology;
use crate::render::{Comparison, Deployment, FaultCost, Siblings, SynthesisReport};
use crate::solver::ModelFormat;
use crate::synth::strategies::classic::Baselines;
use crate::synth::timing::retime;
use crate::synth::{self, Options, multicast, synthesize};
use crate::targets::msccl::LowerOptions;

/// Timing a schedule on another network lists every transfer.
const MOST_TRANSFERS_TO_RETIME: u64 = 4_000_000;

#[derive(Args)]
pub(super) struct SynthArgs {
    /// Write the MSCCL XML here.
    #[arg(long, value_name = "FILE")]
    pub xml: Option<PathBuf>,
    /// Write the schedule here, as JSON.
    #[arg(long, value_name = "FILE")]
    pub schedule: Option<PathBuf>,
    /// Write the time-expanded model for another solver, as FILE.mps or FILE.lp.
    #[arg(long, value_name = "FILE")]
    write_model: Option<PathBuf>,
    /// Also report what switches that can copy would gain.
    #[arg(long)]
    switch_copy: bool,
    /// Schedule the collectives of this file together. Each gets its name added to --xml and --schedule.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["collective", "size", "root", "demand", "ranks", "parallel", "write_model", "switch_copy", "slack", "html", "trace"])]
    pub workload: Option<PathBuf>,
    /// Solve the problem of a TE-CCL input file.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["topology", "nodes", "collective", "size", "root", "demand", "ranks", "parallel", "workload"])]
    teccl: Option<PathBuf>,
    #[command(flatten)]
    pub network: NetworkArgs,
    #[command(flatten)]
    collective: CollectiveArgs,
    #[command(flatten)]
    pub export: XmlArgs,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    page: PageArgs,
}

struct Request {
    network: Network,
    collective: Collective,
    options: Options,
    switch_copy: bool,
}

impl SynthArgs {
    fn request(&self) -> Result<Request> {
        let Some(path) = &self.teccl else {
            let network = self.network.narrow(self.network.load()?)?;
            let collective = self.collective.build(network.topology.gpus())?;
            return Ok(Request {
                network,
                collective,
                options: self.search.over(Options::default()),
                switch_copy: self.switch_copy,
            });
        };
        let input = teccl::Input::read(path)?;
        if !input.ignored.is_empty() {
            output::note(format_args!(
                "note: these keys of {} have no meaning here and are ignored: {}",
                path.display(),
                input.ignored.join(", ")
            ));
        }
        let network = self.network.narrow(input.topology)?;
        let collective = input.collective.among(network.topology.gpus())?;
        Ok(Request {
            network,
            collective,
            options: self.search.over(input.options),
            switch_copy: self.switch_copy || input.switch_copy,
        })
    }
}

pub(super) fn run(args: &SynthArgs, json: bool) -> Result<()> {
    if let Some(path) = &args.workload {
        return workload::run(args, path, json);
    }
    let Request { network, collective, mut options, switch_copy } = args.request()?;
    let topology = &network.topology;
    let inputs = [args.network.input(), args.collective.demand.as_deref(), args.teccl.as_deref()];
    let mut claims = Claims::new(inputs.into_iter().flatten(), json);
    let xml = claims.claim("--xml", args.xml.as_deref())?;
    let schedule_file = claims.claim("--schedule", args.schedule.as_deref())?;
    let model_file = claims.claim("--write-model", args.write_model.as_deref())?;
    let pictures = args.page.claim(&mut claims, topology.gpus())?;
    let no_xml = xml.as_ref().and_then(|_| LowerOptions::obstacle(collective.kind, args.export.runtime));
    options.export = (xml.is_some() && no_xml.is_none()).then(|| args.export.options());
    if switch_copy {
        multicast::check(topology, &collective)?;
    }
    let stop = options.stop.clone();
    let watch = Watch::start(&mut options);
    if let Some(file) = &model_file {
        let (format, model) = (ModelFormat::of(file.path())?, synth::model(topology, &collective, &options)?);
        Outputs::default().add(Some(file), |out| model.write(format, out)).write()?;
    }
    let synthesis = synthesize(topology, &collective, &options)?;
    let schedule = &synthesis.schedule;
    let siblings =
        network.siblings.as_ref().map(|(count, shapes)| siblings(schedule, *count, shapes)).transpose()?;
    let draw = || {
        let baselines = Baselines::new(&schedule.topology);
        page::html(
            &synthesis,
            &Comparison::new(&synthesis, &baselines, Some(args.export.runtime))?,
            &baselines,
            &options,
        )
    };
    let html = pictures.wants_html().then(draw).transpose()?;
    let mut outputs = pictures
        .add_to(Outputs::default(), &synthesis, html.as_deref())?
        .add(schedule_file.as_ref(), |out| schedule.write_json(out));
    if let Some(program) = &synthesis.program {
        outputs = outputs.add(xml.as_ref(), |out| program.write_xml(out));
    }
    let (report, written) = rayon::join(|| SynthesisReport::new(&synthesis), || outputs.write());
    let mut report = written.and(report)?;
    report.groups = siblings;
    report.ranks = network.members.as_ref().map(|members| members.iter().map(|gpu| gpu.0).collect());
    report.switch_copy = switch_copy.then(|| multicast::what_if(schedule, &stop));
    report.faults =
        network.healthy.as_ref().map(|healthy| fault_cost(schedule, healthy, &options)).transpose()?;
    drop(watch);
    if let Some((file, program)) = xml.as_ref().zip(synthesis.program.as_ref()) {
        report.xml = Some(Deployment::new(program, file.path(), collective.size, network.rank_order()));
        report.xml.iter().flat_map(|xml| &xml.warnings).for_each(output::warn);
        args.network.warn_of_lookalikes(collective.gpus);
    }
    output::report(&report, json, claims.takes_stdout())?;
    no_xml.map_or(Ok(()), |reason| {
        let kept = schedule_file.map_or("--schedule FILE saves the schedule".to_owned(), |file| {
            format!("the schedule is in {}", file.path().display())
        });
        Err(Error::unmet(format!("{reason}; {kept}")))
    })
}

fn siblings(schedule: &Schedule, count: usize, shapes: &[Topology]) -> Result<Siblings> {
    let mut slowest_finish_us = schedule.finish().0;
    for shape in shapes {
        let retimed = retime::on_network(schedule, &Arc::new(shape.clone()));
        slowest_finish_us = slowest_finish_us.max(
            retimed.map_err(|error| error.at("the groups are too unlike to share one schedule"))?.finish().0,
        );
    }
    Ok(Siblings { count, shapes: 1 + shapes.len(), slowest_finish_us })
}

fn fault_cost(schedule: &Schedule, healthy: &Topology, options: &Options) -> Result<FaultCost> {
    options.progress.say("synthesizing for the healthy network");
    let has_lost_gpus = healthy.gpus() != schedule.collective.gpus;
    let collective = schedule.collective.among(healthy.gpus())?;
    let options = Options { export: None, ..options.clone() };
    let old = synthesize(healthy, &collective, &options)?.schedule;
    let kept = match old.transfer_count() {
        _ if has_lost_gpus => Err(Error::unmet("it needs the GPUs that have failed")),
        count if count > MOST_TRANSFERS_TO_RETIME => {
            Err(Error::unmet(format!("its {count} transfers are too many to time again")))
        }
        _ => retime::on_network(&old, &schedule.topology),
    };
    Ok(FaultCost {
        healthy_finish_us: old.finish().0,
        kept_finish_us: kept.as_ref().ok().map(|kept| kept.finish().0),
        kept_fails_because: kept.err().map(|error| error.to_string()),
    })
}
