//! The flags for pictures, which `synth` and `compare` share, and the searches behind a page's charts.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::comparison::Comparison;
use super::report::{Omitted, or_omit};
use super::rival::Rival;
use super::synthesis::{Export, solve, solve_for};
use super::verdict::{Contest, Timing};
use crate::base::{Bytes, Error, Result};
use crate::model::{Collective, Schedule};
use crate::synth::{Baselines, Options};
use crate::targets::Loader;
use crate::targets::msccl::ExportOptions;

pub(super) const MAX_GPUS: usize = 1024;
/// From a sliver of a GPU to twice what NCCL takes.
const BUDGETS: [usize; 5] = [4, 8, 16, 32, 64];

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

/// What a page shows of other sizes and budgets, each from a brief search.
#[derive(Default)]
pub(crate) struct Charts {
    /// By size. One search gives the rows of the link model, and another the file that is set against the library.
    pub points: Vec<Comparison>,
    /// By the thread blocks allowed, the fastest file at the schedule's size, if any fits.
    pub budgets: Vec<(usize, Option<Timing>)>,
    pub omitted: Vec<Omitted>,
}

impl Charts {
    /// At the schedule's size, and at others that are each 16 times the last. A byte matrix has no sizes.
    pub(super) fn new(
        schedule: &Schedule,
        baselines: &Result<Baselines>,
        rival: &Rival,
        export: &Export,
        options: &Options,
    ) -> Result<Self> {
        let (topology, collective, stop) = (&schedule.topology, &schedule.collective, &options.stop);
        let brief = Options { gap: Some(0.01), stop: stop.clone(), ..Options::default() }.brief();
        let for_file =
            Options { in_switch: options.in_switch && export.loader == Loader::Mscclpp, ..brief.clone() };
        let as_run = |call: &Collective, max_blocks| {
            stop.check()?;
            let export = Export::new(export.loader, ExportOptions { max_blocks, ..ExportOptions::default() });
            let own = solve_for(topology, None, call, Some(&export), &for_file)
                .and_then(|own| own.file().map(|file| Timing::of(file, topology, call, stop)).transpose());
            // A search that was cut short would be a dip in the curve.
            stop.check()?;
            own.or_else(|error| if error.is_refusal() { Ok(None) } else { Err(error) })
        };
        let compare_at = |size| {
            options.progress.say(format_args!("drawing the report: {size}"));
            let call = Collective { size, ..collective.clone() };
            let contest = Contest::new(as_run(&call, export.options.max_blocks)?, rival, &call)?;
            let other = solve(topology, None, &call, None, &brief)?;
            let point = Comparison {
                contest,
                ..Comparison::new(&other, Contest::default(), baselines, None, &brief)?
            };
            stop.check().map(|()| point)
        };
        let mut charts = Self::default();
        let has_blocks = export.loader != Loader::Torch && export.obstacle(collective.kind).is_none();
        for budget in BUDGETS.into_iter().filter(|_| has_blocks) {
            options.progress.say(format_args!("drawing the report: {budget} thread blocks"));
            let name = format!("the time on {budget} thread blocks");
            let own =
                or_omit(as_run(collective, NonZeroUsize::new(budget)), name, &mut charts.omitted, stop)?;
            charts.budgets.extend(own.map(|own| (budget, own)));
        }
        let sizes: BTreeSet<u64> =
            (10..=30).step_by(4).map(|power| 1 << power).chain([collective.size.0]).collect();
        for size in sizes.into_iter().map(Bytes).filter(|_| collective.demand.is_none()) {
            let name = format!("the size chart at {size}");
            charts.points.extend(or_omit(compare_at(size), name, &mut charts.omitted, stop)?);
        }
        Ok(charts)
    }
}
