//! Which job goes before which, and what makes one set of finish times better than another.

use std::cmp::Reverse;

use super::parts::Load;
use crate::model::Job;

pub(super) struct Order {
    /// The jobs of each priority, highest first.
    classes: Vec<Vec<usize>>,
    /// By job, how many go after it when they run in turn.
    pub followers: Vec<usize>,
    /// By job, how many have a lower priority.
    pub inferiors: Vec<usize>,
}

impl Order {
    pub fn new(jobs: &[Job]) -> Self {
        let mut turns: Vec<usize> = (0..jobs.len()).collect();
        turns.sort_by_key(|&job| Reverse(jobs[job].priority));
        let classes = turns.chunk_by(|&a, &b| jobs[a].priority == jobs[b].priority);
        let classes: Vec<Vec<usize>> = classes.map(<[usize]>::to_vec).collect();
        let (mut followers, mut inferiors, mut left) = (vec![0; jobs.len()], vec![0; jobs.len()], jobs.len());
        for class in &classes {
            left -= class.len();
            for (later, &job) in class.iter().rev().enumerate() {
                (followers[job], inferiors[job]) = (left + later, left);
            }
        }
        Self { classes, followers, inferiors }
    }

    /// By job, its end when each takes its length and they run one after another.
    pub fn in_turn(&self, lengths: &[f64]) -> Vec<f64> {
        let (mut ends, mut now) = (vec![0.0; lengths.len()], 0.0);
        for &job in self.classes.iter().flatten() {
            now += lengths[job];
            ends[job] = now;
        }
        ends
    }

    /// Less is better: the last finish of each priority, highest first, to within a percent; then the sum of all.
    pub fn merit(&self, ends: &[f64]) -> Vec<i64> {
        let coarse = self.classes.iter().map(|class| (last(class, ends).ln() * 100.0) as i64);
        coarse.chain([(ends.iter().sum::<f64>().ln() * 1e9) as i64]).collect()
    }

    /// Whether each priority ends within `gap` of the time that its own and the higher ones need.
    pub fn keeps_up(&self, ends: &[f64], loads: &[Load], gap: f64) -> bool {
        let (mut by_pool, mut needed) = (vec![0.0; loads.len()], 0.0_f64);
        self.classes.iter().all(|class| {
            for load in class.iter().map(|&job| loads[job]) {
                by_pool[load.pool] += load.time;
                needed = needed.max(by_pool[load.pool]);
            }
            last(class, ends) <= needed * (1.0 + gap)
        })
    }
}

fn last(class: &[usize], ends: &[f64]) -> f64 {
    class.iter().map(|&job| ends[job]).fold(0.0, f64::max)
}

#[cfg(test)]
#[test]
fn higher_priorities_go_first_and_only_one_pool_adds_up() {
    use crate::model::{Collective, CollectiveKind};
    let collective = Collective::new(CollectiveKind::AllReduce, 2, crate::base::Bytes(8)).unwrap();
    let job =
        |priority| Job { name: String::new(), ranks: Vec::new(), collective: collective.clone(), priority };
    let order = Order::new(&[0, 5, 0].map(job));
    assert_eq!((&order.followers[..], &order.inferiors[..]), (&[1, 2, 0][..], &[0, 2, 0][..]));
    let ends = order.in_turn(&[1.0, 10.0, 100.0]);
    assert_eq!(ends, [11.0, 10.0, 111.0]);
    let loads = |pool| [(0, 1.0), (pool, 10.0), (0, 100.0)].map(|(pool, time)| Load { pool, time });
    assert!(order.keeps_up(&ends, &loads(0), 0.01));
    assert!(!order.keeps_up(&ends, &loads(1), 0.01));
}
