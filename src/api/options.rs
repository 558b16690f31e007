//! The flags that steer the search and the export.

use std::num::NonZeroUsize;
use std::path::Path;

use clap::Args;

use super::Context;
use super::synthesis::Export;
use crate::base::{Bytes, Error, Fraction, Micros, Result};
use crate::formats::teccl;
use crate::model::{EpochLength, Solver};
use crate::synth::{Baseline, Objective, Options};
use crate::targets::Loader;
use crate::targets::msccl::{ExportOptions, Placement, Protocol};

// Every command that searches flattens this in, and hands it to `Context::options`.
#[derive(Args, Clone, Copy, Debug, Default)]
pub(crate) struct TimeLimit {
    /// Return the best result so far after this long, as in 10s.
    #[arg(long, value_name = "DURATION")]
    pub time_limit: Option<Micros>,
}

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Search")]
pub(crate) struct SearchArgs {
    /// auto, milp, lp, rounds or greedy [default: auto].
    #[arg(long, value_name = "NAME")]
    solver: Option<Solver>,
    /// What to minimise: run, the file's predicted time, or link, the finish in the link model [default: run,
    /// where there is XML or a plan].
    #[arg(long, value_name = "WHICH")]
    pub objective: Option<Objective>,
    /// A usual algorithm in place of a search: ring, tree, hierarchical, two-step or direct.
    #[arg(long, value_name = "NAME", conflicts_with_all = ["solver", "chunks", "slack", "buffer_limit"])]
    baseline: Option<Baseline>,
    /// Chunks per rank, in place of the search's own choice.
    #[arg(long, value_name = "PER_RANK")]
    chunks: Option<usize>,
    #[command(flatten)]
    pub limit: TimeLimit,
    /// Stop this close to the lower bound, as in 2% [default: 0.4%].
    #[arg(long, value_name = "PERCENT")]
    gap: Option<Fraction>,
    /// The epoch of the time-expanded models: fastest or slowest link, or a time.
    #[arg(long, value_name = "LENGTH")]
    epoch: Option<EpochLength>,
    /// Their horizon; for rounds, that of one round.
    #[arg(long, value_name = "EPOCHS")]
    horizon: Option<usize>,
    /// The most chunks that a GPU may hold at once for other GPUs.
    #[arg(long, value_name = "CHUNKS")]
    buffer_limit: Option<usize>,
    /// Finish up to this much later, as in 10%, to send the fewest bytes over the slow links.
    #[arg(long, value_name = "PERCENT")]
    slack: Option<Fraction>,
    /// Also show what each strategy of the search did.
    #[arg(long, short)]
    pub verbose: bool,
    /// Strategies to leave out, for the benchmark that weighs them.
    #[arg(long, value_delimiter = ',', hide = true)]
    without: Vec<String>,
}

impl SearchArgs {
    /// The flags given, and for the rest what a TE-CCL input says.
    pub(super) fn or(&self, file: &teccl::Input) -> Self {
        Self {
            solver: self.solver.or(Some(file.solver)),
            chunks: self.chunks.or(Some(file.chunks)),
            limit: TimeLimit { time_limit: self.limit.time_limit.or(file.time_limit) },
            gap: self.gap.or(file.gap),
            epoch: self.epoch.or(Some(file.epoch)),
            horizon: self.horizon.or(file.horizon),
            ..self.clone()
        }
    }

    /// The time limit starts now.
    pub(super) fn options(&self, context: &Context) -> Options {
        Options {
            solver: self.solver.unwrap_or_default(),
            objective: self.objective.unwrap_or_default(),
            chunks: self.chunks,
            gap: self.gap.map(|gap| gap.0),
            epoch: self.epoch.unwrap_or_default(),
            horizon: self.horizon,
            buffer_limit: self.buffer_limit,
            slack: self.slack.map(|slack| slack.0),
            baseline: self.baseline,
            without: self.without.clone(),
            ..context.options(self.limit.time_limit)
        }
    }
}

/// Says which of its keys apply.
pub(super) fn read_teccl(path: &Path, context: &Context) -> Result<teccl::Input> {
    let (input, path) = (teccl::Input::read(path)?, path.display());
    if !input.mapped.is_empty() {
        let keys = input.mapped.join(", ");
        context
            .progress
            .note(format_args!("these keys of {path} apply, unless a flag overrides them: {keys}"));
    }
    if !input.ignored.is_empty() {
        let keys = input.ignored.join(", ");
        context
            .progress
            .note(format_args!("these keys of {path} have no meaning here and are ignored: {keys}"));
    }
    Ok(input)
}

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "XML and plans")]
pub(crate) struct ExportArgs {
    /// msccl, azure or rccl for XML, and mscclpp or torch for a plan [default: msccl, or with --plan mscclpp].
    #[arg(long, value_name = "NAME")]
    runtime: Option<Loader>,
    /// The calls that the file serves: in, out or both [default: in on msccl and mscclpp, both elsewhere].
    #[arg(long, value_name = "WHICH")]
    placement: Option<Placement>,
    /// The smallest call that selects the file [default: a quarter of the size].
    #[arg(long, value_name = "SIZE")]
    min_size: Option<Bytes>,
    /// The largest call that selects the file [default: four times the size].
    #[arg(long, value_name = "SIZE")]
    max_size: Option<Bytes>,
    /// Simple, LL or LL128, in place of flowcoll's choice.
    #[arg(long, value_name = "NAME")]
    protocol: Option<Protocol>,
    #[command(flatten)]
    budget: BlockBudget,
}

// Every command that exports flattens this in.
#[derive(Args, Clone, Copy, Debug, Default)]
pub(crate) struct BlockBudget {
    /// The most thread blocks, and so SMs, to take from a GPU [default: the fewest within 2% of the best time].
    #[arg(long, value_name = "N")]
    pub max_blocks: Option<NonZeroUsize>,
}

impl ExportArgs {
    /// For a command that writes XML, a plan or neither.
    pub(super) fn export(&self, has_xml: bool, has_plan: bool) -> Result<Export> {
        let Self { runtime, placement, min_size, max_size, protocol, budget } = *self;
        let loader = match runtime {
            Some(Loader::Mscclpp) if has_xml => {
                return Err(Error::input(
                    "mscclpp loads a plan and no XML; give --plan FILE in place of --xml",
                ));
            }
            Some(Loader::Torch) if has_xml => {
                return Err(Error::input(
                    "--runtime torch writes a plan; give --plan FILE in place of --xml",
                ));
            }
            Some(Loader::Xml(runtime)) if has_plan => {
                return Err(Error::input(format!(
                    "{runtime} loads XML and no plan; give --xml FILE in place of --plan, or leave out --runtime"
                )));
            }
            None if has_plan => Loader::Mscclpp,
            runtime => runtime.unwrap_or_default(),
        };
        let max_blocks = budget.max_blocks;
        let options =
            ExportOptions { placement, min_size, max_size, protocol, max_blocks, ..ExportOptions::default() };
        Ok(Export::new(loader, options))
    }
}
