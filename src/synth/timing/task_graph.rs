//! Transfers that have routes and an order, but no times yet.

use rustc_hash::FxHashMap;

use crate::base::{Micros, Rank, RouteId, id};
use crate::model::{Collective, Op, Piece, Quotient, Schedule, Transfer};
use crate::synth::network::edge::{Edge, EdgeId};

id!(
    /// A task of a graph.
    pub(crate) TaskId
);

/// One piece crossing one edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub piece: Piece,
    pub op: Op,
    pub edge: EdgeId,
    /// The edge's own sender, or an image of it.
    pub from: Rank,
    pub bytes: f64,
}

/// A directed acyclic graph of tasks, each listed after those that it waits for.
#[derive(Clone, Debug, Default)]
pub(crate) struct TaskGraph {
    /// `None` is a join: it takes no time, and lets many hops wait for many.
    pub tasks: Vec<Option<Hop>>,
    /// Pairs of a task and a later one that waits for it, ordered by the later one.
    pub waits: Vec<(TaskId, TaskId)>,
}

/// When each task of a graph runs, in microseconds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Timing {
    pub starts: Vec<f64>,
    pub durations: Vec<f64>,
    pub finish: f64,
}

impl Timing {
    pub fn or_sooner(self, other: Self) -> Self {
        if other.finish < self.finish { other } else { self }
    }
}

impl TaskGraph {
    pub fn push(&mut self, hop: Hop, after: impl IntoIterator<Item = TaskId>) -> TaskId {
        self.push_task(Some(hop), after)
    }

    /// A task that ends when all of `tasks` have, if there are any.
    pub fn join(&mut self, tasks: &[TaskId]) -> Option<TaskId> {
        match tasks {
            [] => None,
            [only] => Some(*only),
            _ => Some(self.push_task(None, tasks.iter().copied())),
        }
    }

    pub fn append(&mut self, mut other: Self) {
        let moved = |task: TaskId| TaskId::new(self.tasks.len() + task.index());
        self.waits.extend(other.waits.iter().map(|&(earlier, later)| (moved(earlier), moved(later))));
        self.tasks.append(&mut other.tasks);
    }

    fn push_task(&mut self, task: Option<Hop>, after: impl IntoIterator<Item = TaskId>) -> TaskId {
        let id = TaskId::new(self.tasks.len());
        self.tasks.push(task);
        self.waits.extend(after.into_iter().map(|earlier| (earlier, id)));
        id
    }

    pub fn to_schedule(
        &self,
        timing: &Timing,
        edges: &[Edge],
        network: &Quotient,
        collective: &Collective,
        chunks: usize,
    ) -> Schedule {
        let mut routes = Vec::new();
        let mut known = FxHashMap::default();
        let mut transfers = Vec::with_capacity(self.tasks.len());
        for (task, hop) in self.tasks.iter().enumerate() {
            let Some(hop) = hop else { continue };
            let route = *known.entry((hop.edge, hop.from)).or_insert_with(|| {
                let shift = network.action.place(hop.from).shift;
                routes.push(network.shifted(&edges[hop.edge.index()].route, shift));
                RouteId::new(routes.len() - 1)
            });
            let (start, duration) = (Micros(timing.starts[task]), Micros(timing.durations[task]));
            transfers.push(Transfer { piece: hop.piece, op: hop.op, route, start, duration });
        }
        Schedule {
            routes,
            transfers,
            symmetry: network.symmetry.clone(),
            ..Schedule::empty(&network.topology, collective, chunks)
        }
    }
}
