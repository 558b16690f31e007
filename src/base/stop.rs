//! Cutting a search short, and saying why a search ended.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Why the search stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// The schedule meets the lower bound, or the named solver proved it the best of its model.
    Optimal,
    /// The schedule is within the accepted gap of the lower bound.
    Gap,
    /// The fixed budget of work is spent.
    Budget,
    /// The time limit passed.
    TimeLimit,
    /// The search was cancelled.
    Interrupted,
}

/// A handle that another thread can use to end a search with the best schedule so far.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks every search that holds a clone of this handle to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What long loops poll. The default never stops.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stop {
    cancel: Cancel,
    deadline: Option<Instant>,
}

impl Stop {
    pub fn new(cancel: Cancel, time_limit: Option<Duration>) -> Self {
        Self { cancel, deadline: time_limit.and_then(|limit| Instant::now().checked_add(limit)) }
    }

    /// `Interrupted` or `TimeLimit`, once the search has to end.
    pub fn reason(&self) -> Option<Status> {
        if self.cancel.is_cancelled() {
            return Some(Status::Interrupted);
        }
        self.remaining().filter(Duration::is_zero).map(|_| Status::TimeLimit)
    }

    pub fn is_due(&self) -> bool {
        self.reason().is_some()
    }

    pub fn remaining(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }
}
