//! The flags for pictures, which `synth` and `compare` share, and the searches behind the size charts.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::Args;

use super::comparison::Comparison;
use super::report::{Omitted, or_omit};
use super::rival::Rival;
use super::synthesis::solve;
use super::verdict::{Contest, Timing};
use crate::base::{Bytes, Error, Result};
use crate::model::{Collective, Schedule};
use crate::synth::{Baselines, Options};
use crate::targets::msccl::{ExportOptions, Runtime};

const MAX_GPUS: usize = 1024;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Pictures")]
pub(crate) struct PageArgs {
    /// Write a self-contained HTML report here.
    #[arg(long, value_name = "FILE", alias = "report")]
    pub html: Option<PathBuf>,
    /// Write the links' timeline here, as a trace for Perfetto.
    #[arg(long, value_name = "FILE", alias = "perfetto")]
    pub trace: Option<PathBuf>,
}

impl PageArgs {
    pub(super) fn check(&self, gpus: usize) -> Result<()> {
        if gpus > MAX_GPUS && (self.html.is_some() || self.trace.is_some()) {
            return Err(Error::unmet(format!(
                "--html and --trace draw every transfer, and take up to {MAX_GPUS} GPUs"
            )));
        }
        Ok(())
    }
}

/// The size charts' points. At each size one brief search gives the rows of the link model, and another
/// the file that is set against the library.
#[derive(Default)]
pub(crate) struct Charts {
    pub points: Vec<Comparison>,
    pub omitted: Vec<Omitted>,
}

impl Charts {
    /// At the schedule's size, and at others that are each 16 times the last. A byte matrix has no sizes.
    pub(super) fn new(
        schedule: &Schedule,
        baselines: &Result<Baselines>,
        rival: &Rival,
        runtime: Runtime,
        options: &Options,
    ) -> Result<Self> {
        let (topology, collective, stop) = (&schedule.topology, &schedule.collective, &options.stop);
        let brief = Options { gap: Some(0.01), stop: stop.clone(), ..Options::default() }.brief();
        let export = ExportOptions { runtime, ..ExportOptions::default() };
        let sizes: BTreeSet<u64> =
            (10..=30).step_by(4).map(|power| 1 << power).chain([collective.size.0]).collect();
        let compare_at = |size| {
            stop.check()?;
            options.progress.say(format_args!("drawing the report: {size}"));
            let call = Collective { size, ..collective.clone() };
            let own = solve(topology, None, &call, Some(&export), &brief).and_then(|own| {
                own.program.map(|program| Timing::of(&program, topology, &call, stop)).transpose()
            });
            let own = own.or_else(|error| if error.is_refusal() { Ok(None) } else { Err(error) })?;
            let other = solve(topology, None, &call, None, &brief)?;
            let contest = Contest::new(own, rival, &call)?;
            let point = Comparison {
                contest,
                ..Comparison::new(&other, Contest::default(), baselines, None, &brief)?
            };
            // A search that was cut short would be a dip in the curve.
            stop.check().map(|()| point)
        };
        let mut charts = Self::default();
        for size in sizes.into_iter().map(Bytes).filter(|_| collective.demand.is_none()) {
            let name = format!("the size chart at {size}");
            charts.points.extend(or_omit(compare_at(size), name, &mut charts.omitted, stop)?);
        }
        Ok(charts)
    }
}
