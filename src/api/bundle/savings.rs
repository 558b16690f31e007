//! The few files that save the most time over a job's calls.

use std::ops::Range;

/// Sizes that one candidate serves, as one file.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Run {
    pub lane: usize,
    pub candidate: usize,
    pub places: Range<usize>,
}

/// What a candidate does to the calls of one size that lies in its file's range.
#[derive(Clone, Copy)]
pub(super) enum Effect {
    /// Its chunks don't divide the size, so the calls fall back.
    Skipped,
    /// They would select it, and are not predicted to gain.
    Harmful,
    Saves(f64),
}

#[derive(Clone, Default)]
struct Plan {
    saving: f64,
    runs: Vec<Run>,
}

/// At most `files` runs. A lane is the calls of one collective and placement, whose files can't overlap,
/// and has effects by candidate and size.
pub(super) fn choose(lanes: &[Vec<Vec<Effect>>], files: usize) -> Vec<Run> {
    // By the number of files allowed.
    let mut plans = vec![Plan::default(); files + 1];
    for (lane, effects) in lanes.iter().enumerate() {
        let mut before = vec![plans];
        for end in 1..=effects.first().map_or(0, Vec::len) {
            let mut best = before[end - 1].clone();
            for (candidate, effects) in effects.iter().enumerate() {
                for (start, saving) in runs_ending(&effects[..end]) {
                    for (plan, rest) in best[1..].iter_mut().zip(&before[start]) {
                        // Of plans that save the same, the one with fewer files.
                        let (sum, slack) = (rest.saving + saving, plan.saving * 1e-12);
                        let is_leaner = rest.runs.len() + 1 < plan.runs.len();
                        if sum > plan.saving + if is_leaner { -slack } else { slack } {
                            let run = Run { lane, candidate, places: start..end };
                            *plan = Plan { saving: sum, runs: [&rest.runs[..], &[run]].concat() };
                        }
                    }
                }
            }
            before.push(best);
        }
        plans = before.swap_remove(before.len() - 1);
    }
    plans.swap_remove(files).runs
}

/// The start and the saving of each run that ends with `effects`. A run serves its first and last size.
fn runs_ending(effects: &[Effect]) -> Vec<(usize, f64)> {
    let (mut runs, mut sum) = (Vec::new(), 0.0);
    for (start, effect) in effects.iter().enumerate().rev() {
        match effect {
            Effect::Saves(saving) => {
                sum += saving;
                runs.push((start, sum));
            }
            Effect::Skipped if !runs.is_empty() => {}
            _ => break,
        }
    }
    runs
}
