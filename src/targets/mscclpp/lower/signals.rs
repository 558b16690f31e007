//! The fewest signals that meet a lane's needs, and how each port's sources become free again.

use rustc_hash::FxHashMap;

use super::work::{AFTER_END, Need, Step, Work};
use crate::base::Rank;
use crate::targets::mscclpp::Domains;

pub(super) struct Signals {
    /// Each is one signal and one wait. Between two GPUs, both of their steps rise.
    pub all: Vec<Need>,
    /// By sender and receiver, the step whose last write has to flush the channel.
    pub flushes: FxHashMap<[Rank; 2], Step>,
}

impl Signals {
    /// A GPU may end only once its ports have read what they send. A later signal back proves that. Where
    /// there is none, it flushes, which stalls the block, or with `replies` it waits for one more signal.
    pub fn of(lane: &Work, domains: Domains, replies: bool) -> Self {
        let mut all = merged(lane.needs.clone());
        let is_far = |need: &&Need| !domains.joins(need.from, need.to);
        let last = FxHashMap::from_iter(all.iter().filter(is_far).map(|need| ([need.from, need.to], *need)));
        let is_answered =
            |need: &Need| last.get(&[need.to, need.from]).is_some_and(|back| back.sent >= need.due);
        let open = last.values().filter(|need| need.sent > 0 && !is_answered(need));
        if !replies {
            return Self { flushes: open.map(|need| ([need.from, need.to], need.sent)).collect(), all };
        }
        all.extend(open.map(|need| Need { from: need.to, to: need.from, sent: need.due, due: AFTER_END }));
        Self { all: merged(all), flushes: FxHashMap::default() }
    }
}

/// A signal vouches for all that its sender did before, so it replaces earlier ones that are due no sooner.
fn merged(mut needs: Vec<Need>) -> Vec<Need> {
    needs.sort_unstable();
    let mut kept: Vec<Need> = Vec::new();
    for need in needs {
        let is_alike = |last: &Need| (last.from, last.to) == (need.from, need.to);
        if kept.last().is_some_and(|last| is_alike(last) && last.sent == need.sent) {
            continue;
        }
        while kept.pop_if(|last| is_alike(last) && last.due >= need.due).is_some() {}
        kept.push(need);
    }
    kept
}
