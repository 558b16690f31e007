//! What each strategy did. It holds no clock time, so it repeats as the schedule does.

use std::mem::discriminant;

use serde::Serialize;

/// The tries of one strategy that ended alike, at one chunk count.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Event {
    pub strategy: &'static str,
    pub chunks: Option<usize>,
    pub tries: usize,
    /// Routing steps, transfers built, or a model's variables.
    pub work: usize,
    /// The lower bound by then.
    pub bound_us: f64,
    #[serde(flatten)]
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub(crate) enum Finding {
    /// The earliest finish of the tries, and whether one of them took the lead.
    Schedule {
        finish_us: f64,
        took_lead: bool,
    },
    /// It raised the bound.
    Bound,
    /// The time of the best packing that its LP found, with endlessly fine chunks and no latency.
    Lp {
        lp_us: f64,
    },
    /// The target can't run the schedule.
    Refused {
        reason: String,
    },
    Error {
        reason: String,
    },
    Skipped {
        reason: String,
    },
    /// It ran, and found nothing better.
    Nothing,
    /// A time limit or an interrupt ended it.
    Stopped,
}

#[derive(Default)]
pub(super) struct Trace(pub Vec<Event>);

impl Trace {
    pub fn add(&mut self, new: Event) {
        let mut own = self.0.iter_mut().rev().take_while(|event| event.strategy == new.strategy);
        let is_alike = |event: &&mut Event| {
            event.chunks == new.chunks && discriminant(&event.finding) == discriminant(&new.finding)
        };
        let Some(event) = own.find(is_alike) else { return self.0.push(new) };
        (event.tries, event.work) = (event.tries + new.tries, event.work + new.work);
        if let (
            Finding::Schedule { finish_us, took_lead },
            Finding::Schedule { finish_us: time, took_lead: led },
        ) = (&mut event.finding, new.finding)
        {
            (*finish_us, *took_lead) = (finish_us.min(time), *took_lead || led);
        }
    }
}
