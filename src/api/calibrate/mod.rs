//! `topology calibrate`, which fits links to benchmark output, and `topology validate`.

mod apply;
mod fit;
#[cfg(test)]
mod tests;
mod validate;

use std::path::{Path, PathBuf};

use clap::Args;

pub(crate) use apply::Adjustment;
pub(crate) use fit::Fit;
pub(crate) use validate::{ValidateRequest, Validations, validate};

use super::Context;
use super::problem::ChangeArgs;
use crate::base::error::{Error, Result};
use crate::base::ids::parse_ranks;
use crate::base::units::{Bandwidth, Bytes, Micros};
use crate::formats::input::read_text;
use crate::formats::logs::Log;
use crate::model::topology::Topology;

const MAX_FILE: Bytes = Bytes(256 << 20);
/// A link below this part of its nominal rate, or this many times its latency, is likely misconfigured.
const FAR_BELOW: f64 = 0.65;
const FAR_ABOVE: f64 = 10.0;

#[derive(Args)]
pub(crate) struct CalibrateRequest {
    /// The output of osu_bw, osu_latency or nccl-tests, for one class of links. `-` is standard input.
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
    let mut report = Calibration::default();
    for path in &request.logs {
        let log = read_log(path, context)?;
        report.fits.extend(log.tables.iter().map(Fit::new));
        report.skipped.extend(log.skipped);
    }
    if let Some(name) = &request.topology {
        let topology = request.changes.load(name, request.nodes, context)?;
        let not_two = |_| Error::input("give two GPUs, as in 0,8");
        let pair = |text: &str| parse_ranks(text, topology.gpus())?.try_into().map_err(not_two);
        let between = request.between.as_deref().map(pair).transpose().map_err(|e| e.at("--between"))?;
        let adjustment = Adjustment::new(&topology, request.class.as_deref(), between, &report.fits)?;
        if request.out.is_some() {
            report.edited = adjustment.apply(&request.changes.text_of(name, &topology)?)?;
        }
        report.adjustment = Some(adjustment);
    }
    report.warn(request.nominal);
    report.warnings.iter().for_each(|warning| context.progress.warn(warning));
    Ok(report)
}

fn read_log(path: &Path, context: &Context) -> Result<Log> {
    let mut log = Log::read(&read_text(path, MAX_FILE)?).map_err(|error| error.at(path.display()))?;
    for reason in &mut log.skipped {
        *reason = format!("{}: {reason}", path.display());
        context.progress.note(format_args!("skipped {reason}"));
    }
    Ok(log)
}

fn other_size(ranks: impl std::fmt::Display, topology: &Topology) -> Error {
    let (name, gpus) = (&topology.name, topology.gpus());
    Error::input(format!("the log is of {ranks} ranks, but {name} has {gpus} GPUs; check --nodes"))
}

impl Calibration {
    fn warn(&mut self, nominal: Option<Bandwidth>) {
        let best = self.fits.iter().filter_map(|fit| fit.bandwidth_gb_per_s).reduce(f64::max);
        let stated =
            nominal.map(Bandwidth::gb_per_s).zip(best).map(|(nominal, best)| (nominal, best / nominal));
        match self.adjustment.as_ref().map(|adjustment| (adjustment.nominal_gb_per_s, adjustment.scale)).or(stated) {
            Some((nominal, part)) if part < FAR_BELOW => self.warnings.push(format!(
                "it measures {:.0}% of the nominal {}, which is far below; check the link's width and speed, GPUDirect, and that the test used this link",
                100.0 * part,
                Bandwidth::from_gb_per_s(nominal)
            )),
            Some((_, part)) if part > 1.02 => self.warnings.push("it measures more than the nominal rate; the test may have used other links, or in-switch reduction".to_owned()),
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
