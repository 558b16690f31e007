//! From the LP's weights to whole trees. Weights that are nearly whole are rounded, and a MILP decides the rest.

use super::arcs::Use;
use crate::base::{Error, Result};
use crate::solver::{Answer, Budget, Domain, Label, Model, Sense, Termination};
use crate::synth::problem::Problem;

/// Against a slot of overflow, what a hop of depth costs. It only breaks ties.
const DEPTH_COST: f64 = 1e-3;

/// A column of the LP, and how many trees its weight stands for.
pub(super) struct Share<'a> {
    pub group: usize,
    pub trees: f64,
    pub uses: &'a [Use],
    pub depth: f64,
}

/// By share, a count. Those of a group add up to `each`, with the least overflow past `slots` that is found.
pub(super) fn counts(problem: &Problem, shares: &[Share], each: usize, slots: &[u32]) -> Result<Vec<usize>> {
    let settings = &problem.settings.packing;
    let groups = shares.iter().map(|share| share.group + 1).max().unwrap_or(0);
    let mut counts = largest_remainders(shares, groups, each);
    let error = |index: usize| (counts[index] as f64 - shares[index].trees).abs();
    let mut open = Vec::from_iter((0..shares.len()).filter(|&index| error(index) > 1e-6));
    open.sort_by(|&a, &b| error(b).total_cmp(&error(a)));
    open.truncate(settings.rounded_columns);
    let mut left = vec![0; groups];
    for &index in &open {
        let kept = counts[index].min(shares[index].trees as usize);
        left[shares[index].group] += std::mem::replace(&mut counts[index], kept) - kept;
    }
    if left.iter().all(|&left| left == 0) {
        return Ok(counts);
    }
    let mut room = Vec::from_iter(slots.iter().copied().map(f64::from));
    for (share, &count) in shares.iter().zip(&counts) {
        share.uses.iter().for_each(|&(port, units)| room[port.index()] -= count as f64 * f64::from(units));
    }
    let mut model = Model::default();
    let (mut by_port, mut by_group) = (vec![Vec::new(); slots.len()], vec![Vec::new(); groups]);
    let mut choices = Vec::new();
    for index in open {
        let Share { group, uses, depth, .. } = shares[index];
        let more = model.variable(Label::new("trees", [index]), Domain::Binary, DEPTH_COST * depth);
        by_group[group].push((more, 1.0));
        uses.iter().for_each(|&(port, units)| by_port[port.index()].push((more, f64::from(units))));
        choices.push((index, more));
    }
    for (port, mut terms) in by_port.into_iter().enumerate() {
        if !terms.is_empty() && terms.iter().map(|term| term.1).sum::<f64>() > room[port] {
            terms.push((model.variable(Label::new("overflow", [port]), Domain::NonNegative, 1.0), -1.0));
            model.row(Label::new("slots", [port]), terms, Sense::AtMost, room[port]);
        }
    }
    for (group, terms) in by_group.into_iter().enumerate().filter(|(_, terms)| !terms.is_empty()) {
        model.row(Label::new("count", [group]), terms, Sense::Equal, left[group] as f64);
    }
    let budget = Budget { nodes: settings.rounding_nodes, termination: Termination::Gap(0.5) };
    let Answer::Found(point) = problem.solve(&model, budget)? else {
        return Err(Error::unmet("the solver found no rounding of the LP's trees"));
    };
    choices.into_iter().for_each(|(index, more)| counts[index] += point[more].round() as usize);
    Ok(counts)
}

fn largest_remainders(shares: &[Share], groups: usize, each: usize) -> Vec<usize> {
    let (mut counts, mut left) = (vec![0; shares.len()], vec![each; groups]);
    for (count, share) in counts.iter_mut().zip(shares) {
        *count = (share.trees as usize).min(left[share.group]);
        left[share.group] -= *count;
    }
    let mut order = Vec::from_iter(0..shares.len());
    order.sort_by(|&a, &b| shares[b].trees.fract().total_cmp(&shares[a].trees.fract()));
    for index in order {
        if let Some(fewer) = left[shares[index].group].checked_sub(1) {
            (left[shares[index].group], counts[index]) = (fewer, counts[index] + 1);
        }
    }
    counts
}
