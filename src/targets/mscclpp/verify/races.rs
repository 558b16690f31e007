//! Naming the accesses that can happen in either order, and the remedy.

use rustc_hash::FxHashSet;

use super::order::{Hazard, NO_STEP, Need, Order};
use super::steps::{Action, Steps};
use super::{Checked, none_of, reach};
use crate::targets::msccl::{Fault, FaultKind};

pub(super) fn check(steps: &Steps, order: &Order) -> Checked {
    let unmet = reach::unmet(order).map_err(|fault| vec![fault])?;
    // The first race of a block is often the cause of its others.
    let mut blocks = FxHashSet::default();
    let needs = unmet.into_iter().map(|need| &order.needs[need as usize]);
    let firsts = needs.filter(|need| blocks.insert(steps.block_of(culprit(need)).steps.start));
    none_of(firsts.map(|need| fault(steps, order, need)))
}

/// The later step, or the earlier one if the later is the end of the call.
fn culprit(need: &Need) -> usize {
    (if need.step == NO_STEP { need.earlier.step } else { need.step }) as usize
}

fn fault(steps: &Steps, order: &Order, need: &Need) -> Fault {
    let (step, earlier) = (culprit(need), need.earlier.step as usize);
    let message = match need.hazard {
        Hazard::Counter(counter) => format!(
            "uses {} in no fixed order with {}, so either may get the other's signal; {}",
            steps.counters[counter as usize],
            steps.describe(earlier),
            remedy(steps, order, need)
        ),
        Hazard::Written(cell) | Hazard::Used(cell) => {
            let (place, verb) =
                (steps.layout.describe(cell as usize), if need.needs_writes() { "write" } else { "read" });
            if need.earlier.step == NO_STEP {
                format!(
                    "touches {place} while that GPU may still be in its previous call; first `wait` for a signal from it, and `nop`"
                )
            } else if need.step == NO_STEP {
                format!(
                    "may still {verb} {place} when that GPU's call has ended; {}",
                    remedy(steps, order, need)
                )
            } else {
                format!(
                    "races on {place} with the {verb} by {}; {}",
                    steps.describe(earlier),
                    remedy(steps, order, need)
                )
            }
        }
    };
    steps.fault(step, FaultKind::Race, message)
}

fn remedy(steps: &Steps, order: &Order, need: &Need) -> &'static str {
    let earlier = need.earlier.step as usize;
    let block = steps.block_of(earlier);
    match steps.all[earlier].action {
        Action::Queue { .. } if !need.needs_writes() => {
            "the host reads it later, so wait for that with `pwsf`"
        }
        Action::Queue { .. } => {
            "the host writes it later, so it needs a signal on that channel, then `wait` and `nop`"
        }
        _ if order.has_run(need.earlier.event, need.node, &mut 0) => {
            "only a relaxed signal or a packet follows that write, and neither makes it visible"
        }
        _ if block.steps.contains(&(need.step as usize)) => "put a `nop` between them",
        _ if block.gpu == order.ranks[need.node as usize] as usize => {
            "order them with `nop`, `sem_release`, `sem_acquire` and `nop`"
        }
        _ if need.step == NO_STEP => "follow it with `nop` and a `signal` that the GPU waits for",
        _ => "order them with `nop`, `signal`, `wait` and `nop`",
    }
}
