//! Counters persist from call to call, so each must be taken as often as it is given.

use std::cmp::Ordering;

use super::steps::{Action, Steps};
use super::{Checked, none_of};
use crate::targets::msccl::FaultKind;

#[derive(Clone, Copy, Default)]
struct Uses {
    count: usize,
    last_step: usize,
}

pub(super) fn check(steps: &Steps) -> Checked {
    let mut uses = vec![[Uses::default(); 2]; steps.counters.len()];
    for (step, it) in steps.all.iter().enumerate() {
        let side = match it.action {
            Action::Give { counter, .. } => &mut uses[counter as usize][0],
            Action::Take { counter, .. } => &mut uses[counter as usize][1],
            _ => continue,
        };
        *side = Uses { count: side.count + 1, last_step: step };
    }
    none_of(steps.counters.iter().zip(uses).filter_map(|(counter, [gives, takes])| {
        let (step, kind, effect) = match gives.count.cmp(&takes.count) {
            Ordering::Equal => return None,
            Ordering::Less => (takes.last_step, FaultKind::Deadlock, "this call or a later one hangs"),
            Ordering::Greater => {
                (gives.last_step, FaultKind::Connection, "a wait of the next call passes early")
            }
        };
        let counts = format!("which a call raises by {} and lowers by {}", gives.count, takes.count);
        Some(steps.fault(step, kind, format!("uses {counter}, {counts}, so {effect}")))
    }))
}
