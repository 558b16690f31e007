//! `topology calibrate`, which fits links to benchmark output, and `topology validate`.

mod adjust;
mod class;
mod edit;
mod fit;
mod traffic;
mod validate;

use std::path::{Path, PathBuf};

use clap::Args;

pub(crate) use adjust::Adjustment;
pub(crate) use fit::Fit;
pub(crate) use validate::{ValidateRequest, Validations, validate};

use super::Context;
use super::measured::{drop_lone_ranks, read_log};
use super::placement::RunArgs;
use super::problem::ChangeArgs;
use crate::base::{Bandwidth, Error, Micros, Result, parse_ranks};
use adjust::{Adjuster, FAR_BELOW, NOISE, far_below};
use class::Class;
use edit::Edit;

/// A link with this many times its nominal latency is likely misconfigured.
const FAR_ABOVE: f64 = 10.0;

#[derive(Args)]
pub(crate) struct CalibrateRequest {
    /// The output of osu_bw, osu_latency, nccl-tests or rccl-tests, for one class of links. `-` is standard input.
    #[arg(value_name = "LOG", required = true)]
    pub logs: Vec<PathBuf>,
    /// The topology whose links were measured.
    #[arg(long, value_name = "NAME|FILE")]
    topology: Option<String>,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N", requires = "topology")]
    nodes: Option<usize>,
    #[command(flatten)]
    changes: ChangeArgs,
    /// The class of those links, as `topology show` lists it.
    #[arg(long, value_name = "NAME", requires = "topology")]
    class: Option<String>,
    /// The two GPUs that the test ran between, as in 0,8.
    #[arg(long, value_name = "A,B", requires = "topology")]
    between: Option<String>,
    #[command(flatten)]
    run: RunArgs,
    /// Without a topology, the rate that the link should have.
    #[arg(long, value_name = "RATE", conflicts_with = "topology")]
    nominal: Option<Bandwidth>,
    /// Write the topology with the fitted figures here.
    #[arg(long, value_name = "FILE", requires = "topology")]
    pub out: Option<PathBuf>,
}

#[derive(Default, serde::Serialize)]
pub(crate) struct Calibration {
    pub fits: Vec<Fit>,
    skipped: Vec<String>,
    pub adjustment: Option<Adjustment>,
    warnings: Vec<String>,
    /// The topology's text with the fitted figures, if `out` asks for it.
    #[serde(skip)]
    pub edited: String,
}

pub(crate) fn calibrate(request: &CalibrateRequest, context: &Context) -> Result<Calibration> {
    let (mut report, mut tables) = (Calibration::default(), Vec::new());
    for path in &request.logs {
        let log = read_log(path, context)?;
        tables.extend(log.tables);
        report.skipped.extend(log.skipped);
    }
    let load = |name| request.changes.load(name, request.nodes, context);
    let topology = request.topology.as_deref().map(load).transpose()?;
    request.run.settle(&mut tables, topology.as_ref())?;
    report.skipped.extend(drop_lone_ranks(&mut tables, context)?);
    report.fits = tables.iter().map(Fit::new).collect();
    if let Some((topology, name)) = topology.as_ref().zip(request.topology.as_deref()) {
        let not_two = |_| Error::input("give two GPUs, as in 0,8");
        let pair = |text: &str| parse_ranks(text, topology.gpus())?.try_into().map_err(not_two);
        let between = request.between.as_deref().map(pair).transpose().map_err(|e| e.at("--between"))?;
        let class = &Class::find(topology, request.class.as_deref(), between)?;
        let (run, stop) = (&request.run, &context.options(None).stop);
        let adjuster = Adjuster { topology, class, run, has_pair: between.is_some(), stop };
        let adjustment = adjuster.adjust(&tables, &report.fits, &mut report.warnings)?;
        if let Some(out) = &request.out {
            report.write(&Edit { topology, class, adjustment: &adjustment }, request, name, out)?;
        }
        report.adjustment = Some(adjustment);
    }
    report.warn(request.nominal);
    let mut said = std::collections::BTreeSet::new();
    report.warnings.retain(|warning| said.insert(warning.clone()));
    report.warnings.iter().for_each(|warning| context.progress.warn(warning));
    Ok(report)
}

impl Calibration {
    /// `name` is the built-in or the file that the topology came from.
    fn write(&mut self, edit: &Edit, request: &CalibrateRequest, name: &str, out: &Path) -> Result<()> {
        let text = request.changes.text_of(name, edit.topology)?;
        let own = text.and_then(|text| edit.own_text(&text, request.nodes));
        let class = &edit.class.name;
        if own.is_none() {
            self.warnings.push(format!(
                "the {class} links can't be set in the text of {name}, so the output lists every link, and --nodes can't resize it"
            ));
        }
        if edit.class.example.class.is_none() && edit.adjustment.scale != 1.0 {
            self.warnings.push(
                "links without a `class` keep no record of their wire rate, so calibrate the original file next time".to_owned(),
            );
        }
        self.edited =
            own.map_or_else(|| edit.flat_text(out.extension().is_some_and(|end| end == "toml")), Ok)?;
        Ok(())
    }

    fn warn(&mut self, nominal: Option<Bandwidth>) {
        let best = self.fits.iter().filter_map(|fit| fit.bandwidth_gb_per_s).reduce(f64::max);
        match nominal.zip(best).map(|(nominal, best)| (nominal, best / nominal.gb_per_s())) {
            Some((nominal, part)) if part < FAR_BELOW => self.warnings.push(far_below(part, nominal)),
            Some((_, part)) if part > NOISE => self.warnings.push(
                "it measures more than the nominal rate; the test may have used other links, a tree, or in-switch reduction".to_owned(),
            ),
            _ => {}
        }
        let latency = self.fits.iter().filter_map(|fit| fit.latency_us).reduce(f64::min);
        let nominal = self.adjustment.as_ref().map(|adjustment| Micros(adjustment.nominal_latency_us));
        if let Some((measured, nominal)) = latency.map(Micros).zip(nominal)
            && measured.0 > FAR_ABOVE * nominal.0.max(1.0)
        {
            self.warnings.push(format!(
                "the latency is {measured}, far above the nominal {nominal}; the test may have run over TCP"
            ));
        }
    }
}
