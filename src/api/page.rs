//! The flags for pictures, which `synth` and `compare` share, and the searches behind the size chart.

use std::path::PathBuf;

use clap::Args;

use super::comparison::Comparison;
use super::synthesis::solve;
use crate::base::error::{Error, Result};
use crate::base::units::Bytes;
use crate::model::collective::Collective;
use crate::model::schedule::Schedule;
use crate::synth::Baselines;
use crate::synth::Options;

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

/// Comparisons at other sizes.
pub(crate) struct Charts(pub Vec<Comparison>);

impl Charts {
    /// Brief searches at sizes that are each 16 times the last.
    pub(super) fn new(schedule: &Schedule, baselines: &Result<Baselines>, options: &Options) -> Result<Self> {
        let (topology, collective) = (&schedule.topology, &schedule.collective);
        let brief = Options { gap: Some(0.01), stop: options.stop.clone(), ..Options::default() }.brief();
        let sizes = (10..=30).step_by(4).map(|power| Bytes(1 << power));
        let sizes = sizes.filter(|&size| size != collective.size && collective.demand.is_none());
        let compare_at = |size| {
            options.progress.say(format_args!("drawing the report: {size}"));
            let other = solve(topology, None, &Collective { size, ..collective.clone() }, None, &brief)?;
            Comparison::new(&other, baselines, None, options)
        };
        sizes.take_while(|_| !options.stop.is_due()).map(compare_at).collect::<Result<_>>().map(Self)
    }
}
