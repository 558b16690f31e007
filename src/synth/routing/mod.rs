//! Which tree or path each piece takes.

mod commodity;
mod earliest;
mod grow;
mod paths;
mod priced;
mod prices;

pub(super) use commodity::{Commodity, Goal, commodities};
pub(super) use earliest::earliest_trees;
pub(super) use paths::PathTree;
pub(super) use priced::{Pricing, Router};

use super::edge::{Direction, EdgeId};
use super::plan::{Hop, Plan, TaskId};
use crate::ids::Rank;
use crate::schedule::Op;

/// One edge of a tree.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Branch {
    /// The branch that reached its end nearer the root, unless that is the root.
    pub parent: Option<u32>,
    /// The GPU that sends on it.
    pub sender: Rank,
    pub edge: EdgeId,
}

/// Branches, each after its parent. A path is a tree too.
pub(crate) type Tree = Vec<Branch>;

/// The hops of `trees`. A piece that is combined and then spread has those two commodities in a row.
pub(super) fn plan(commodities: &[Commodity], trees: &[Tree]) -> Plan {
    let mut plan = Plan::default();
    plan.tasks.reserve(trees.iter().map(Vec::len).sum());
    let mut combined: Option<TaskId> = None;
    for (commodity, tree) in commodities.iter().zip(trees) {
        let op = if commodity.goal == Goal::Combine { Op::Reduce } else { Op::Copy };
        let Commodity { piece, bytes, .. } = *commodity;
        let hop = |branch: &Branch| Hop { piece, op, edge: branch.edge, from: branch.sender, bytes };
        let first = plan.tasks.len() as u32;
        if commodity.direction() == Direction::Forward {
            let at_root = combined.take().filter(|_| commodity.goal == Goal::SpreadSum);
            for branch in tree {
                plan.push(hop(branch), branch.parent.map(|parent| TaskId(first + parent)).or(at_root));
            }
            continue;
        }
        // Each branch's children, as a list threaded through `siblings`. The last entry is the root's.
        let mut children: Vec<Option<TaskId>> = vec![None; tree.len() + 1];
        let mut siblings: Vec<Option<TaskId>> = Vec::with_capacity(tree.len());
        let listed = |head: Option<TaskId>, siblings: &[Option<TaskId>]| -> Vec<TaskId> {
            std::iter::successors(head, |task| siblings[(task.0 - first) as usize]).collect()
        };
        for (index, branch) in tree.iter().enumerate().rev() {
            let task = plan.push(hop(branch), listed(children[index], &siblings));
            siblings.push(children[branch.parent.map_or(tree.len(), |parent| parent as usize)].replace(task));
        }
        combined = plan.join(&listed(children[tree.len()], &siblings));
    }
    plan
}
