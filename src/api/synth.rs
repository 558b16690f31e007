//! `flowcoll synth`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use serde::Serialize;

use super::comparison::Comparison;
use super::options::{ExportArgs, SearchArgs, read_teccl};
use super::page::{Charts, MAX_GPUS as MAX_DRAWN_GPUS, PageArgs};
use super::problem::{CollectiveArgs, NetworkArgs};
use super::report::{Omitted, Subject, gap, or_omit};
use super::rival::RivalArgs;
use super::synthesis::{Synthesis, solve_for};
use super::verdict::{Contest, Timing};
use super::{Context, Deployment, Multicast, PlanDeployment, Stage, TorchDeployment, TradePoint};
use crate::base::{Error, Result, Status};
use crate::model::{Metrics, Schedule, ScheduleFormat, Topology};
use crate::solver::Model;
use crate::synth::retime;
use crate::synth::target::LinkModel;
use crate::synth::{Baselines, TREE_PACKING};
use crate::synth::{Event, FaultCost};
use crate::synth::{Options, model, multicast};

#[derive(Args)]
pub(crate) struct Request {
    /// Write the MSCCL XML here.
    #[arg(long, value_name = "FILE")]
    pub xml: Option<PathBuf>,
    /// Write a plan here, as JSON: for MSCCL++, or with --runtime torch for PyTorch. Experimental.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["xml", "workload"])]
    pub plan: Option<PathBuf>,
    /// Write the schedule here, as JSON.
    #[arg(long, value_name = "FILE")]
    pub schedule: Option<PathBuf>,
    /// 2 lets that file be one pass that is repeated, which comes closest to the bound [default: 1, up to two
    /// million transfers].
    #[arg(long, value_name = "1|2")]
    schedule_format: Option<ScheduleFormat>,
    /// Let the topology's reducing switches add and copy, as NVLS does. A plan can ask for that, and no XML.
    #[arg(long, conflicts_with_all = ["xml", "workload", "write_model"])]
    in_switch: bool,
    /// Write the time-expanded model for another solver, as FILE.mps or FILE.lp.
    #[arg(long, value_name = "FILE")]
    pub write_model: Option<PathBuf>,
    /// Also report what switches that can copy would gain.
    #[arg(long)]
    switch_copy: bool,
    /// Add the bytes that each rank sends to each to the JSON, as bytes_by_pair.
    #[arg(long, conflicts_with = "workload")]
    matrix: bool,
    /// Schedule the collectives of this file together. Each gets its name added to --xml and --schedule.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["collective", "size", "root", "demand", "ranks", "parallel", "write_model", "switch_copy", "slack", "html", "trace", "measured", "graph_dump"])]
    pub workload: Option<PathBuf>,
    /// Solve the problem of a TE-CCL input file.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["topology", "nodes", "collective", "size", "root", "demand", "ranks", "parallel", "workload"])]
    teccl: Option<PathBuf>,
    #[command(flatten)]
    pub network: NetworkArgs,
    #[command(flatten)]
    collective: CollectiveArgs,
    #[command(flatten)]
    pub export: ExportArgs,
    #[command(flatten)]
    rival: RivalArgs,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub page: PageArgs,
}

impl Request {
    pub fn write(&self, schedule: &Schedule, out: impl Write) -> io::Result<()> {
        let format = self.schedule_format.or(self.in_switch.then_some(ScheduleFormat::V2));
        crate::formats::schedule::write(schedule, format, out)
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        let files = [&self.collective.demand, &self.teccl, &self.workload];
        files.into_iter().filter_map(Option::as_deref).chain(self.network.input()).chain(self.rival.inputs())
    }
}

#[derive(Serialize)]
pub(crate) struct Report {
    #[serde(flatten)]
    pub subject: Subject,
    #[serde(flatten)]
    pub metrics: Metrics,
    /// A row for each sender.
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes_by_pair: Option<Vec<Vec<f64>>>,
    /// The file's time as the runtime executes it.
    pub runtime_us: Option<f64>,
    #[serde(flatten)]
    pub contest: Contest,
    /// The best finish time found, which the choice by `runtime_us` may have passed over.
    pub fastest_finish_us: f64,
    pub lower_bound_us: f64,
    /// The finish time over the bound, less one.
    pub gap: f64,
    pub limit: String,
    #[serde(flatten)]
    pub assumptions: crate::bound::Assumptions,
    pub solver: Stage,
    pub strategy: &'static str,
    /// The search's own, unless a later part was cut short.
    pub status: Status,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<Omitted>,
    /// How many transfers each listed one stands for.
    symmetry: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub trade: Vec<TradePoint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub switch_copy: Option<Multicast>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups: Option<Siblings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub faults: Option<FaultCost>,
    /// The GPU of each rank, where the ranks are not simply all GPUs.
    #[serde(skip_serializing_if = "Option::is_none")]
    ranks: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub xml: Option<Deployment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<PlanDeployment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub torch: Option<TorchDeployment>,
    pub trace: Vec<Event>,
    #[serde(skip)]
    pub is_verbose: bool,
    /// Why the file that was asked for can't exist.
    #[serde(skip)]
    pub no_file: Option<String>,
    #[serde(skip)]
    pub page: Option<(Comparison, Charts)>,
    #[serde(skip)]
    pub synthesis: Synthesis,
}

/// The groups that run the schedule at the same time.
#[derive(Serialize)]
pub(crate) struct Siblings {
    pub count: usize,
    /// How many different networks they see.
    pub shapes: usize,
    pub slowest_finish_us: f64,
}

/// `save_model` comes before the search, since the model is most wanted where the search fails.
pub(crate) fn synth(
    request: &Request,
    context: &Context,
    save_model: Option<impl FnOnce(&Model) -> Result<()>>,
) -> Result<Report> {
    let wanted = request.export.export(request.xml.is_some(), request.plan.is_some())?;
    let teccl = request.teccl.as_deref().map(|path| read_teccl(path, context)).transpose()?;
    let options =
        teccl.as_ref().map_or(request.search.clone(), |file| request.search.or(file)).options(context);
    let switch_copy = request.switch_copy || teccl.as_ref().is_some_and(|file| file.switch_copy);
    let (whole, stated) = match teccl {
        Some(file) => (file.topology, Some(file.collective)),
        None => (request.network.load(context)?, None),
    };
    let network = request.network.narrow(whole, &options.stop)?;
    let (topology, gpus) = (&network.topology, network.topology.gpus());
    let collective = stated.map_or_else(|| request.collective.build(gpus), |stated| stated.among(gpus))?;
    request.page.check(gpus)?;
    if request.matrix && gpus > MAX_DRAWN_GPUS {
        return Err(Error::unmet(format!("--matrix takes up to {MAX_DRAWN_GPUS} GPUs")));
    }
    // Only a file, and timing it again for groups that differ, need every transfer listed.
    let is_listed =
        request.schedule.is_some() || network.siblings.as_ref().is_some_and(|(_, shapes)| !shapes.is_empty());
    let format = request.schedule_format.or((!is_listed).then_some(ScheduleFormat::V2));
    let options = Options { format, in_switch: request.in_switch, ..options };
    if request.in_switch && topology.inventory.reducing_switches.is_empty() {
        context.progress.warn("--in-switch changes nothing here: the topology has no `reducing_switches`");
    }
    let path = request.xml.as_ref().or(request.plan.as_ref());
    let no_file = path.and_then(|_| wanted.obstacle(collective.kind));
    let export = path.filter(|_| no_file.is_none()).map(|_| &wanted);
    if switch_copy {
        multicast::check(&collective)?;
    }
    if let Some(save) = save_model {
        let target = export.map(|export| export.target(topology, &collective)).transpose()?;
        save(&model(topology, &collective, target.as_deref().unwrap_or(&LinkModel), &options)?)?;
    }
    let has_rival =
        export.is_some() || request.page.html.is_some() || request.rival.inputs().next().is_some();
    let load = || request.rival.load(topology, &[collective.kind], &options.stop, context);
    let rival = has_rival.then(load).transpose()?;
    let synthesis = solve_for(topology, network.healthy.as_ref(), &collective, export, &options)?;
    let Synthesis { schedule, bound, program, plan, torch, .. } = &synthesis;
    let has_packed = |event: &Event| event.strategy == TREE_PACKING && event.tries > 0;
    let is_far = schedule.finish().0 > bound.time.0 * (1.0 + options.settings.wide_gap);
    let may_gain =
        format.is_none() && export.is_none() && options.chunks.is_none() && options.slack.is_none();
    if may_gain && is_far && schedule.is_listed() && synthesis.trace.iter().any(has_packed) {
        context
            .progress
            .note("with --schedule-format 2 it may be a pipeline, which often comes closer to the bound");
    }
    let (late, mut left_out) = (options.with_grace(), Vec::new());
    let predict = || synthesis.file().map(|file| Timing::of(file, topology, &collective, &late.stop));
    let (metrics, as_run) = rayon::join(|| Metrics::new(schedule), predict);
    let metrics = metrics?;
    let as_run = or_omit(as_run.transpose(), "the time as run", &mut left_out, &late.stop)?.flatten();
    let contest = rival.as_ref().map(|rival| Contest::new(as_run, rival, &collective));
    let mut contest = contest.transpose()?.unwrap_or_default();
    if let Some((file, rival)) = synthesis.file().zip(rival.as_ref()) {
        contest.qualify(file, schedule, rival, &late.stop)?;
    }
    contest.remarks.warn(context);
    let groups = network
        .siblings
        .as_ref()
        .map(|(count, shapes)| siblings(schedule, *count, shapes, &late))
        .transpose();
    let groups = match groups {
        Err(error) if !error.is_stop() => return Err(error),
        groups => or_omit(groups, "the other groups' times", &mut left_out, &late.stop)?.flatten(),
    };
    let copying = switch_copy.then(|| multicast::what_if(schedule, &late)).transpose();
    let copying = or_omit(copying, "the gain from switches that copy", &mut left_out, &late.stop)?.flatten();
    let draw = |rival| {
        let baselines = Baselines::new(&schedule.topology, &late);
        let xml = wanted.loader.xml().and(Some(&wanted.options));
        let comparison = Comparison::new(&synthesis, contest.clone(), &baselines, xml, &options)?;
        Charts::new(schedule, &baselines, rival, &wanted, &options).map(|charts| (comparison, charts))
    };
    let page = request.page.html.as_ref().and(rival.as_ref()).map(draw).transpose()?;
    left_out.extend(page.iter().flat_map(|page| page.1.omitted.clone()));
    let cut_short = options.stop.reason().filter(|_| switch_copy || page.is_some() || !left_out.is_empty());
    let xml = request.xml.as_ref().zip(program.as_ref()).map(|(path, program)| {
        let others = [&request.schedule, &request.write_model, &request.page.html, &request.page.trace];
        let others: Vec<&Path> = others.into_iter().filter_map(Option::as_deref).collect();
        let xml = Deployment::new(program, path, &others, collective.size, network.rank_order());
        xml.warnings.iter().for_each(|warning| context.progress.warn(warning));
        request.network.warn_of_lookalikes(gpus, context);
        xml
    });
    let plan = request.plan.as_ref().zip(plan.as_ref()).map(|(path, plan)| {
        let plan = PlanDeployment::new(plan, schedule, path, network.rank_order());
        plan.warnings.iter().for_each(|warning| context.progress.warn(warning));
        if request.in_switch
            && !topology.inventory.reducing_switches.is_empty()
            && !plan.channel_types.contains(&"switch")
        {
            context
                .progress
                .note("the plan uses no switch channel: the search found no better one that does");
        }
        plan
    });
    let torch = request.plan.as_ref().zip(torch.as_ref());
    let matrix = || schedule.drawn().bytes_by_pair(1).outer_iter().map(|row| row.to_vec()).collect();
    Ok(Report {
        bytes_by_pair: request.matrix.then(matrix),
        torch: torch.map(|(path, plan)| TorchDeployment::new(plan, path, network.rank_order())),
        subject: Subject::new(topology, &collective),
        runtime_us: as_run.map(|own| own.time_us),
        contest,
        fastest_finish_us: synthesis.fastest.0.min(metrics.finish_us),
        lower_bound_us: bound.time.0,
        gap: gap(metrics.finish_us, bound.time.0)?,
        limit: bound.limit.clone(),
        assumptions: bound.assumptions(),
        solver: synthesis.stage,
        status: cut_short.unwrap_or(synthesis.status),
        left_out,
        symmetry: schedule.symmetry.order(),
        trade: synthesis.trade.clone(),
        ranks: network.members.as_ref().map(|members| members.iter().map(|gpu| gpu.0).collect()),
        metrics,
        switch_copy: copying,
        groups,
        faults: synthesis.faults.clone(),
        strategy: synthesis.strategy,
        trace: synthesis.trace.clone(),
        is_verbose: request.search.verbose,
        xml,
        plan,
        no_file,
        page,
        synthesis,
    })
}

fn siblings(schedule: &Schedule, count: usize, shapes: &[Topology], options: &Options) -> Result<Siblings> {
    let mut slowest_finish_us = schedule.finish().0;
    for shape in shapes {
        let retimed = retime::on_network(schedule, &Arc::new(shape.clone()), options)
            .map_err(|error| error.at("the groups are too unlike to share one schedule"))?;
        slowest_finish_us = slowest_finish_us.max(retimed.finish().0);
    }
    Ok(Siblings { count, shapes: 1 + shapes.len(), slowest_finish_us })
}
