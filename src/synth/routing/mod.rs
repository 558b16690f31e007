//! Which tree or path each piece takes.

mod commodity;
mod config;
mod congestion;
mod earliest;
mod paths;
mod prices;
mod prim;

pub(crate) use commodity::{Commodity, FlowKind, commodities};
pub(crate) use config::{Router, RouterConfig, Routing};
pub(crate) use congestion::{CongestionParams, pack};
pub(crate) use paths::PathTree;

use rustc_hash::FxHashMap;

use super::network::edge::{Direction, EdgeId};
use super::timing::task_graph::{Hop, TaskGraph, TaskId};
use crate::base::Rank;
use crate::model::Op;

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
///
/// Under a `buffer_limit`, a path enters a relay only once an earlier path has left the slot that it takes.
pub(crate) fn task_graph(
    commodities: &[Commodity],
    trees: &[Tree],
    buffer_limit: Option<usize>,
) -> TaskGraph {
    let mut graph = TaskGraph::default();
    graph.tasks.reserve(trees.iter().map(Vec::len).sum());
    let mut combined: Option<TaskId> = None;
    let mut leavers = FxHashMap::<Rank, Vec<TaskId>>::default();
    for (commodity, tree) in commodities.iter().zip(trees) {
        let op = if commodity.kind == FlowKind::Reduce { Op::Reduce } else { Op::Copy };
        let Commodity { piece, bytes, .. } = *commodity;
        let hop = |branch: &Branch| Hop { piece, op, edge: branch.edge, from: branch.sender, bytes };
        let first = graph.tasks.len() as u32;
        if commodity.terminal().is_some() {
            let is_forward = commodity.direction() == Direction::Forward;
            let along =
                |step: usize| tree.get(if is_forward { step } else { tree.len().checked_sub(step + 1)? });
            let mut last = None;
            for (step, branch) in (0..).map_while(along).enumerate() {
                let relay = along(step + 1).and_then(|next| leavers.get(&next.sender));
                let slot = relay
                    .zip(buffer_limit)
                    .and_then(|(tasks, limit)| tasks.get(tasks.len().checked_sub(limit)?));
                last = Some(graph.push(hop(branch), last.into_iter().chain(slot.copied())));
                if step > 0 && buffer_limit.is_some() {
                    leavers.entry(branch.sender).or_default().extend(last);
                }
            }
            continue;
        }
        if commodity.direction() == Direction::Forward {
            let at_root = combined.take().filter(|_| commodity.kind == FlowKind::BroadcastSum);
            for branch in tree {
                graph.push(hop(branch), branch.parent.map(|parent| TaskId(first + parent)).or(at_root));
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
            let task = graph.push(hop(branch), listed(children[index], &siblings));
            siblings.push(children[branch.parent.map_or(tree.len(), |parent| parent as usize)].replace(task));
        }
        combined = graph.join(&listed(children[tree.len()], &siblings));
    }
    graph
}
