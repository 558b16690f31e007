//! The one order in which all ranks add up a sum that several of them compute.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::Rank;
use crate::model::{Op, Schedule, Transfer};
use crate::targets::msccl::lower::traffic::Term;

/// For the transfers of pieces with more reductions than a tree has. A partial sum is known by its
/// lowest rank and its number of ranks.
pub(super) fn terms(schedule: &Schedule, by_arrival: &[(f64, usize)]) -> FxHashMap<usize, Term> {
    let mut reductions = vec![0; schedule.chunks];
    for transfer in schedule.transfers.iter().filter(|transfer| transfer.op == Op::Reduce) {
        reductions[transfer.piece.chunk.index()] += 1;
    }
    let is_repeated =
        |index: usize| reductions[schedule.transfers[index].piece.chunk.index()] >= schedule.collective.gpus;
    let mut events = Vec::new();
    for &(arrival, index) in by_arrival.iter().filter(|entry| is_repeated(entry.1)) {
        events.extend([(schedule.transfers[index].departure(), true, index), (arrival, false, index)]);
    }
    events.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    let (mut held, mut carried) = (FxHashMap::default(), FxHashMap::default());
    let (mut sent, mut arrivals) = (FxHashSet::default(), Vec::new());
    for (_, is_send, index) in events {
        let transfer @ &Transfer { piece, op, .. } = &schedule.transfers[index];
        let gpu = if is_send { schedule.route(transfer).from } else { schedule.route(transfer).to };
        let own: &mut (Rank, usize) = held.entry((piece, gpu)).or_insert((gpu, 1));
        let term = *carried.entry(index).or_insert(*own);
        if is_send {
            sent.insert((piece, term));
        } else {
            *own = if op == Op::Copy { term } else { (own.0.min(term.0), own.1.saturating_add(term.1)) };
            arrivals.push((index, term.0, (piece, *own)));
        }
    }
    let term = |(index, lowest_rank, sum)| (index, Term { lowest_rank, completes_sum: sent.contains(&sum) });
    arrivals.into_iter().map(term).collect()
}
