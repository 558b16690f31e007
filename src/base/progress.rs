//! Telling whoever waits what a call is doing. The library itself never prints.

use std::fmt;
use std::sync::Arc;

/// What a line is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    /// What is being done now. The next step replaces it.
    Step,
    Note,
    Warning,
}

/// Hands lines to a listener. The default drops them.
#[derive(Clone, Default)]
pub(crate) struct Progress(Option<Arc<Listener>>);

type Listener = dyn Fn(Level, &dyn fmt::Display) + Send + Sync;

impl Progress {
    pub fn new(listener: impl Fn(Level, &dyn fmt::Display) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(listener)))
    }

    pub fn say(&self, line: impl fmt::Display) {
        self.send(Level::Step, &line);
    }

    pub fn note(&self, line: impl fmt::Display) {
        self.send(Level::Note, &line);
    }

    pub fn warn(&self, line: impl fmt::Display) {
        self.send(Level::Warning, &line);
    }

    /// The same without steps, for one search among many.
    pub fn quiet(&self) -> Self {
        let outer = self.clone();
        Self::new(move |level, line| {
            if level != Level::Step {
                outer.send(level, line);
            }
        })
    }

    fn send(&self, level: Level, line: &dyn fmt::Display) {
        self.0.iter().for_each(|listener| listener(level, line));
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}
