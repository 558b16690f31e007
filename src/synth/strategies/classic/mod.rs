//! The classic algorithms. They get the same list scheduler as the search, and their best chunk count.

mod as_run;
mod build;
mod double_tree;
mod rings;

pub(crate) use build::Baselines;

use super::Strategy;
use crate::base::{Error, Result, variant};
use crate::model::{CollectiveKind, Pattern};
use crate::synth::Stage;
use crate::synth::driver::Search;
use build::Scope;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Baseline {
    Ring,
    #[strum(to_string = "double binary tree")]
    DoubleTree,
    Hierarchical,
    /// Through the GPU of the same index in the target's node.
    TwoStep,
    Direct,
}

impl std::str::FromStr for Baseline {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        variant("baseline", text, strum::VariantArray::VARIANTS, &[("tree", Self::DoubleTree)])
    }
}

impl Baseline {
    pub fn all(kind: CollectiveKind) -> &'static [Self] {
        match kind.pattern() {
            Pattern::Unicast => &[Self::Direct, Self::TwoStep],
            _ => &[Self::Ring, Self::DoubleTree, Self::Hierarchical, Self::Direct],
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

pub(crate) const NAME: &str = "classic";

/// Each classic algorithm as a rival to the search, or the one that was named in its place.
pub(super) struct Classic;

impl Strategy for Classic {
    fn name(&self) -> &'static str {
        NAME
    }

    fn skip(&self, search: &Search) -> Option<&'static str> {
        let is_too_large = search.problem.collective.gpus.pow(2) > max_transfers(search);
        let reason = if search.is_settled() {
            super::SETTLED
        } else {
            "they would take more work than they could gain"
        };
        (search.problem.options.baseline.is_none() && (is_too_large || search.is_at_bound()))
            .then_some(reason)
    }

    fn run(&self, search: &mut Search) -> Result<()> {
        let (problem, kind) = (search.problem, search.problem.collective.kind);
        if let Some(baseline) = problem.options.baseline {
            return run_named(search, baseline)
                .map_err(|error| error.at(format_args!("the {baseline} baseline")));
        }
        let mut options = problem.options.clone();
        // Where latency rules or the bound is near, a few more rings would not win.
        if problem.minds_latency() || search.is_near_bound() {
            options.settings.classic.ring_budget = problem.settings.classic.quick_ring_budget;
        }
        let baselines = Baselines::for_collective(problem.topology(), kind, &options)?;
        for &baseline in Baseline::all(kind) {
            problem.options.progress.say(format_args!("trying the {baseline} algorithm"));
            let to_beat = search.best().map_or(f64::INFINITY, |best| best.finish);
            let scope = Scope {
                chunks: problem.fixed_chunks,
                max_transfers: max_transfers(search),
                to_beat,
                limits: problem.limits,
                variant: 0,
            };
            let offer =
                |schedule| search.offer_rival(baseline.name(), schedule, Stage::Baseline).map(|_| true);
            match baselines.sweep(baseline, problem.collective, scope, problem.options, offer) {
                Err(error) if error.is_refusal() => {
                    search.note_skipped(baseline.name(), error);
                }
                ended => ended?,
            }
        }
        Ok(())
    }
}

/// Near the bound there is little to gain, so they get a small part of the work that routing took.
fn max_transfers(search: &Search) -> usize {
    let (settings, gpus) = (search.problem.settings, search.problem.collective.gpus);
    match search.spent / settings.classic.work_per_transfer {
        _ if !search.is_near_bound() && !search.is_settled() => settings.classic.max_transfers,
        share if gpus <= settings.classic.few_gpus => share.max(settings.classic.few_transfers),
        share => share,
    }
}

fn run_named(search: &mut Search, baseline: Baseline) -> Result<()> {
    let (problem, kind) = (search.problem, search.problem.collective.kind);
    if !Baseline::all(kind).contains(&baseline) {
        return Err(Error::unmet(format!("there is none for {kind}; `compare` shows those that there are")));
    }
    let options = problem.options.with_grace();
    let offer = |schedule| {
        search
            .offer_as(baseline.name(), schedule, Stage::Baseline)
            .and_then(|_| problem.stop.check())
            .map(|()| true)
    };
    Baselines::for_collective(problem.topology(), kind, &options)?.sweep(
        baseline,
        problem.collective,
        Scope::ANY,
        &options,
        offer,
    )
}
