//! The flags that steer the search and the export.

use std::num::NonZeroUsize;

use clap::Args;

use super::Context;
use crate::base::{Bytes, Fraction, Micros};
use crate::formats::teccl;
use crate::model::{EpochLength, Solver};
use crate::synth::{Baseline, Objective, Options};
use crate::targets::msccl::{ExportOptions, Placement, Protocol, Runtime};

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
    /// What to minimise: run, the XML's predicted time, or link, the finish in the link model [default: run,
    /// where there is XML].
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

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "XML")]
pub(crate) struct XmlArgs {
    /// msccl, azure or rccl.
    #[arg(long, value_name = "NAME", default_value_t)]
    pub runtime: Runtime,
    /// The calls that the file serves: in, out or both [default: in on msccl, both elsewhere].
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

impl XmlArgs {
    pub fn options(&self) -> ExportOptions {
        let Self { runtime, placement, min_size, max_size, protocol, budget } = *self;
        ExportOptions { runtime, placement, min_size, max_size, protocol, max_blocks: budget.max_blocks }
    }
}
