//! The best schedules so far.

use super::Stage;
use crate::model::Schedule;

/// A schedule that fits the target, as far as can be told without lowering it.
pub(super) struct Candidate {
    pub schedule: Schedule,
    pub stage: Stage,
    pub strategy: &'static str,
    pub finish: f64,
    /// The finish time, with what the target adds.
    pub cost: f64,
    /// The cost, with the price of its chunks. Candidates are ranked by this.
    pub score: f64,
    /// Whether the target can't keep up with it.
    pub is_slowed: bool,
}

/// Best first.
pub(super) struct Incumbents {
    pub list: Vec<Candidate>,
    /// How many runners-up to keep, if any.
    pub shortlist: Option<usize>,
}

impl Incumbents {
    /// Returns whether it is the new best.
    pub fn enter(&mut self, candidate: Candidate) -> bool {
        let place = self.list.partition_point(|known| known.score <= candidate.score * (1.0 + 1e-9));
        self.list.insert(place, candidate);
        let mut shapes = Vec::new();
        // A target's costs may favour fewer chunks or fewer levels, so the best of each shape stays too.
        self.list.retain(|Candidate { schedule, stage, .. }| {
            let shape = (schedule.chunks, (*stage == Stage::Baseline).then_some(schedule.transfers.len()));
            let is_kept = shapes.is_empty()
                || self.shortlist.is_some_and(|count| shapes.len() < count || !shapes.contains(&shape));
            shapes.push(shape);
            is_kept
        });
        place == 0
    }

    /// Puts `candidate` first, whatever its score.
    pub fn promote(&mut self, mut candidate: Candidate) {
        candidate.score = self.list.first().map_or(candidate.score, |best| best.score.min(candidate.score));
        self.list.insert(0, candidate);
    }
}
