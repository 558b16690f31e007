//! Cutting a search short, and saying why a search ended.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::error::{Error, Result};

/// Why the search stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// The schedule meets the lower bound.
    Optimal,
    /// The fastest schedule found is within the accepted gap of the lower bound.
    Gap,
    /// Every strategy has ended, or spent its fixed budget of work.
    Budget,
    /// The time limit passed.
    TimeLimit,
    /// The search was cancelled.
    Interrupted,
}

impl Status {
    /// Itself, if it says that the work was cut short.
    pub(crate) fn cut_short(self) -> Option<Self> {
        matches!(self, Self::TimeLimit | Self::Interrupted).then_some(self)
    }
}

/// A handle that another thread can use to end a search with the best schedule so far.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<OnceLock<Instant>>);

impl Cancel {
    /// Asks every search that holds a clone of this handle to stop.
    pub fn cancel(&self) {
        self.0.get_or_init(Instant::now);
    }
}

/// What long loops poll. The default never stops.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stop {
    pub cancel: Cancel,
    deadline: Option<Instant>,
    grace: Duration,
    /// An earlier deadline, for one search among several.
    share: Option<Instant>,
}

impl Stop {
    pub fn new(cancel: Cancel, time_limit: Option<Duration>) -> Self {
        let deadline = time_limit.and_then(|limit| Instant::now().checked_add(limit));
        Self { cancel, deadline, grace: Duration::ZERO, share: None }
    }

    /// The same, a second later. It is for work without which there is no result at all.
    pub fn with_grace(&self) -> Self {
        Self { grace: Duration::from_secs(1), share: None, ..self.clone() }
    }

    /// The same with a part of the time that is left.
    pub fn part(&self, part: f64) -> Self {
        Self { share: self.remaining().map(|left| Instant::now() + left.mul_f64(part)), ..self.clone() }
    }

    /// `Interrupted` or `TimeLimit`, once the work has to end.
    pub fn reason(&self) -> Option<Status> {
        if self.cancel.0.get().is_some_and(|time| time.elapsed() >= self.grace) {
            return Some(Status::Interrupted);
        }
        self.remaining().filter(Duration::is_zero).map(|_| Status::TimeLimit)
    }

    pub fn is_due(&self) -> bool {
        self.reason().is_some()
    }

    /// Fails once the work has to end, with an error that [`Error::is_stop`] tells apart.
    pub fn check(&self) -> Result<()> {
        match self.reason() {
            None => Ok(()),
            Some(Status::Interrupted) => Err(Error::stop("interrupted before there was a result")),
            Some(_) => Err(Error::stop(
                "the time limit passed before there was a result; give a longer --time-limit",
            )),
        }
    }

    /// [`Self::check`] for the `count`th turn of a tight loop, which looks at the clock only now and then.
    pub fn poll(&self, count: usize) -> Result<()> {
        if count.is_multiple_of(1024) { self.check() } else { Ok(()) }
    }

    pub fn remaining(&self) -> Option<Duration> {
        let end = self.share.or(self.deadline?.checked_add(self.grace))?;
        Some(end.saturating_duration_since(Instant::now()))
    }
}
