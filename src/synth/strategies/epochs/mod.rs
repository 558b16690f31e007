//! TE-CCL's models on a time-expanded graph. `docs/formulations.md` states each of them.

mod flow_lp;
mod flow_paths;
mod grid;
mod milp;
mod model;
mod realize;
mod rounds;
#[cfg(test)]
mod tests;
mod window;

pub(crate) use flow_lp::{flow_lp, flow_lp_model};
pub(crate) use milp::{milp, milp_model};
pub(crate) use rounds::rounds;
pub(crate) use window::improve_window;

use crate::base::error::Result;
use crate::solver::{self, Answer, Budget, Model};
use crate::synth::problem::Problem;

fn solve(problem: &Problem, model: &Model, budget: Budget) -> Result<Answer> {
    solver::solve(model, budget, problem.options.worker.as_deref(), &problem.stop)
}
