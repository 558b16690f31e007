//! The one place that knows the LP and MILP back end.
//!
//! CBC can't be stopped from outside, takes over Ctrl-C, and calls some infeasible points optimal. So a
//! model is plain data, it is solved in a child process where there is one, and no point is believed
//! until it has been checked against the model.

#[cfg(feature = "bundled-cbc")]
extern crate cbc_src;

mod backend;
mod lp;
mod model;
#[cfg(test)]
mod tests;
pub(crate) mod worker;
mod write;

use std::path::Path;

use serde::{Deserialize, Serialize};

pub(crate) use lp::{Lp, LpOptimum};
pub(crate) use model::{Domain, Label, Model, Sense, Var};
pub(crate) use write::ModelFormat;

use crate::base::{Result, Stop};

/// The work that a MILP may take. It is counted, not timed, so that results repeat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Budget {
    /// Branch-and-bound nodes.
    pub nodes: u32,
    pub termination: Termination,
}

/// When a MILP's search has done enough.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Termination {
    /// At the first feasible point. The objective only steers the search.
    Feasible,
    /// Within this fraction of the optimum.
    Gap(f64),
}

/// The values of a model's variables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point(Vec<f64>);

impl std::ops::Index<Var> for Point {
    type Output = f64;
    fn index(&self, var: Var) -> &f64 {
        &self.0[var.index()]
    }
}

/// What became of a model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    /// The best point found. It satisfies the model.
    Found(Point),
    /// There is proven to be none.
    Infeasible,
    /// The budget ran out, or the search was stopped, before either was known.
    Undecided,
}

/// Minimises `model`, in a child process running the `worker` executable if there is one.
pub(crate) fn solve(model: &Model, budget: Budget, worker: Option<&Path>, stop: &Stop) -> Result<Answer> {
    model.check_numbers()?;
    if stop.is_due() {
        return Ok(Answer::Undecided);
    }
    // The back ends refuse a model with nothing to decide.
    if model.variables.is_empty() {
        return Ok(model.accept(Point(Vec::new())).map_or(Answer::Infeasible, Answer::Found));
    }
    let answer = match worker {
        Some(program) => worker::ask(program, model, budget, stop)?,
        None => backend::solve(model, budget, stop.remaining()),
    };
    Ok(match answer {
        Answer::Found(point) => model.accept(point).map_or(Answer::Undecided, Answer::Found),
        // CBC may call a model infeasible when it is only out of time.
        Answer::Infeasible if stop.is_due() => Answer::Undecided,
        other => other,
    })
}
