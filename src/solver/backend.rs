//! Hands a model to CBC, or to HiGHS under the `highs` feature, through `good_lp`.

use std::time::Duration;

use good_lp::{Constraint, Expression, ProblemVariables, SolverModel, Variable, WithTimeLimit, variable};

use super::{Answer, Budget, Domain, Model, Point, Sense, Termination};

/// A model in `good_lp`'s terms.
struct Translation {
    variables: ProblemVariables,
    #[cfg_attr(not(feature = "highs"), expect(dead_code, reason = "CBC's columns are read in order"))]
    handles: Vec<Variable>,
    cost: Expression,
    rows: Vec<Constraint>,
}

fn translate(model: &Model) -> Translation {
    let mut variables = ProblemVariables::new();
    let handles: Vec<Variable> = (model.variables.iter())
        .map(|column| match column.domain {
            Domain::Binary => variables.add(variable().binary()),
            Domain::Fraction => variables.add(variable().min(0).max(1)),
            Domain::NonNegative => variables.add(variable().min(0)),
            Domain::Whole => variables.add(variable().integer().min(0)),
        })
        .collect();
    let cost = handles.iter().zip(&model.variables).map(|(&handle, column)| column.cost * handle).sum();
    let rows = model.rows.iter().map(|row| {
        let mut sum = Expression::with_capacity(row.terms.len());
        row.terms.iter().for_each(|&(var, weight)| sum.add_mul(weight, handles[var.index()]));
        match row.sense {
            Sense::AtMost => sum.leq(row.constant),
            Sense::Equal => sum.eq(row.constant),
        }
    });
    Translation { variables, cost, rows: rows.collect(), handles }
}

/// The back end's word, unchecked. It may overrun `time_limit` by any amount.
#[cfg(not(feature = "highs"))]
pub(super) fn solve(model: &Model, budget: Budget, time_limit: Option<Duration>) -> Answer {
    let Translation { variables, cost, rows, .. } = translate(model);
    const FEW_NODES: u32 = 100;
    let mut problem = variables.minimise(cost).using(good_lp::coin_cbc).with_all(rows);
    problem.set_parameter("slogLevel", "0");
    problem.set_parameter("maxNodes", &budget.nodes.to_string());
    match budget.termination {
        Termination::Feasible => problem.set_parameter("maxSolutions", "1"),
        Termination::Gap(gap) => problem.set_parameter("ratioGap", &gap.to_string()),
    }
    if budget.nodes < FEW_NODES {
        // These make CBC's root take seconds where a plain dive takes milliseconds.
        for (name, value) in [("cuts", "off"), ("feas", "off"), ("rins", "off")] {
            problem.set_parameter(name, value);
        }
        problem.set_parameter("strong", "0");
        problem.set_parameter("depthMiniBab", "-999");
        problem.set_parameter("DivingC", "on");
    }
    if let Some(limit) = time_limit {
        problem.set_parameter("timeMode", "elapsed");
        problem = problem.with_time_limit(limit.as_secs_f64());
    }
    // `good_lp`'s own `solve` throws the incumbent away at a node limit.
    let solution = problem.as_inner().solve();
    if solution.raw().is_proven_infeasible() {
        return Answer::Infeasible;
    }
    Answer::Found(Point(problem.as_inner().cols().map(|col| solution.col(col)).collect()))
}

/// The back end's word, unchecked.
#[cfg(feature = "highs")]
pub(super) fn solve(model: &Model, budget: Budget, time_limit: Option<Duration>) -> Answer {
    use good_lp::{ResolutionError, Solution};

    let Translation { variables, cost, rows, handles } = translate(model);
    let mut problem = variables.minimise(cost).using(good_lp::highs).with_all(rows);
    problem = problem.set_option("mip_max_nodes", i32::try_from(budget.nodes).unwrap_or(i32::MAX));
    problem = match budget.termination {
        Termination::Feasible => problem.set_option("mip_max_improving_sols", 1),
        Termination::Gap(gap) => problem.set_option("mip_rel_gap", gap),
    };
    if let Some(limit) = time_limit {
        problem = problem.with_time_limit(limit.as_secs_f64());
    }
    match problem.solve() {
        Ok(solution) => Answer::Found(Point(handles.iter().map(|&handle| solution.value(handle)).collect())),
        Err(ResolutionError::Infeasible) => Answer::Infeasible,
        Err(_) => Answer::Undecided,
    }
}
