//! Answering many questions of the form "does this node reach that one?" at once.
//!
//! One sweep over the graph carries a bit for each of 512 sources. Nearly every path that matters stays on one
//! rank or comes straight from a peer, so each rank's small neighbourhood is swept first, and the whole graph
//! only for what is left.

use super::order::{Edge, Graph, Node, Order};
use super::too_large;
use crate::targets::msccl::Fault;

const WORDS: usize = 8;
/// Nodes and edges looked at.
const MAX_WORK: usize = 1 << 32;

type Bits = [u64; WORDS];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Question {
    from: Node,
    /// The path may have no weak edge.
    is_strong: bool,
    to: Node,
    need: u32,
}

/// Some of the needs that are not met, in the order of the run. It is empty only if all are met.
pub(super) fn unmet(order: &Order) -> Result<Vec<u32>, Fault> {
    let gpus = order.ranks.iter().max().map_or(0, |&last| last as usize + 1);
    let (mut unmet, mut questions) = (Vec::new(), vec![Vec::new(); gpus]);
    for (need, it) in (0..).zip(&order.needs) {
        match order.nodes[it.earlier.event as usize] {
            Some(from) if from == it.node => {}
            Some(from) if from < it.node => questions[order.ranks[it.node as usize] as usize]
                .push(Question { from, is_strong: it.needs_writes(), to: it.node, need }),
            _ => unmet.push(need),
        }
    }
    let mut sweeper = Sweeper::default();
    let mut left = sweeper.near_each_rank(order, questions)?;
    left.sort_unstable();
    for batch in batches(&left) {
        let missed = sweeper.sweep(&order.graph, batch)?;
        if !missed.is_empty() {
            unmet.extend(missed.iter().map(|question| question.need));
            break;
        }
    }
    unmet.sort_unstable();
    Ok(unmet)
}

fn has_same_source(a: &Question, b: &Question) -> bool {
    (a.from, a.is_strong) == (b.from, b.is_strong)
}

/// Splits sorted questions into runs that one sweep answers.
fn batches(mut questions: &[Question]) -> impl Iterator<Item = &[Question]> {
    std::iter::from_fn(move || {
        let length = questions.chunk_by(has_same_source).take(64 * WORDS).map(<[_]>::len).sum();
        questions.split_off(..length).filter(|batch| !batch.is_empty())
    })
}

#[derive(Default)]
struct Sweeper {
    /// For each node of the sweep, its place in `bits` if any source reaches it.
    slots: Vec<Option<u32>>,
    bits: Vec<Bits>,
    work: usize,
}

impl Sweeper {
    /// Returns the questions that it finds no path for. They come by the rank of `to`.
    fn near_each_rank(
        &mut self,
        order: &Order,
        questions: Vec<Vec<Question>>,
    ) -> Result<Vec<Question>, Fault> {
        let mut members = vec![Vec::new(); questions.len()];
        (0..).zip(&order.ranks).for_each(|(node, &rank)| members[rank as usize].push(node));
        let (mut renamed, mut left) = (vec![None; order.ranks.len()], Vec::new());
        for (mut nodes, questions) in members.into_iter().zip(questions) {
            let peers = nodes.iter().flat_map(|&node| order.graph.edges_into(node)).map(|edge| edge.from);
            nodes.extend(Vec::from_iter(peers));
            nodes.sort_unstable();
            nodes.dedup();
            let mut near = Graph::default();
            for &node in &nodes {
                let edges = order.graph.edges_into(node);
                self.spend(edges.len())?;
                let kept = edges
                    .iter()
                    .filter_map(|edge| Some(Edge { from: renamed[edge.from as usize]?, ..*edge }));
                renamed[node as usize] = Some(near.add(kept));
            }
            let mut local = Vec::new();
            for question in questions {
                match renamed[question.from as usize].zip(renamed[question.to as usize]) {
                    Some((from, to)) => local.push(Question { from, to, ..question }),
                    None => left.push(question),
                }
            }
            local.sort_unstable();
            for batch in batches(&local) {
                let missed = self.sweep(&near, batch)?.into_iter();
                left.extend(missed.map(|it| Question {
                    from: nodes[it.from as usize],
                    to: nodes[it.to as usize],
                    ..it
                }));
            }
            nodes.iter().for_each(|&node| renamed[node as usize] = None);
        }
        Ok(left)
    }

    /// Returns the questions of one batch that have no path.
    fn sweep(&mut self, graph: &Graph, batch: &[Question]) -> Result<Vec<Question>, Fault> {
        let (first, last) = (batch[0].from, batch.iter().map(|question| question.to).max().unwrap_or(0));
        let sources = || batch.chunk_by(has_same_source).enumerate();
        let (all, mut weak): (Bits, Bits) = ([u64::MAX; WORDS], [0; WORDS]);
        sources()
            .filter(|(_, same)| !same[0].is_strong)
            .for_each(|(bit, _)| weak[bit / 64] |= 1 << (bit % 64));
        self.slots.clear();
        self.bits.clear();
        let (mut pending, mut work) = (sources().peekable(), 0);
        for node in first..=last {
            let mut own: Option<Bits> = None;
            while let Some((bit, _)) = pending.next_if(|(_, same)| same[0].from == node) {
                own.get_or_insert_default()[bit / 64] |= 1 << (bit % 64);
            }
            let edges = graph.edges_into(node);
            work += 1 + edges.len();
            for edge in edges {
                if let Some(theirs) = edge.from.checked_sub(first).and_then(|at| self.reached(at)) {
                    let (own, mask) = (own.get_or_insert_default(), if edge.is_weak { &weak } else { &all });
                    (0..WORDS).for_each(|word| own[word] |= theirs[word] & mask[word]);
                }
            }
            self.slots.push(own.map(|_| self.bits.len() as u32));
            self.bits.extend(own);
        }
        self.spend(work)?;
        let has = |node: Node, bit: usize| {
            self.reached(node - first).is_some_and(|it| it[bit / 64] >> (bit % 64) & 1 == 1)
        };
        Ok(sources()
            .flat_map(|(bit, same)| same.iter().filter(move |it| !has(it.to, bit)))
            .copied()
            .collect())
    }

    fn reached(&self, at: Node) -> Option<&Bits> {
        Some(&self.bits[self.slots[at as usize]? as usize])
    }

    fn spend(&mut self, work: usize) -> Result<(), Fault> {
        self.work += work;
        if self.work > MAX_WORK {
            Err(too_large("ruling out its races takes over 2^32 steps"))
        } else {
            Ok(())
        }
    }
}
