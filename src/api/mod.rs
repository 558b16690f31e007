//! One function for each command: a request goes in, and a serializable report comes out.

pub(crate) mod bundle;
pub(crate) mod calibrate;
mod methods;
pub(crate) mod synthesis;

use std::path::PathBuf;

use crate::base::progress::Progress;
use crate::base::stop::{Cancel, Stop};
use crate::base::units::Micros;
use crate::synth::Options;

/// What a front end lends to every command.
#[derive(Clone, Debug, Default)]
pub(crate) struct Context {
    pub cancel: Cancel,
    pub progress: Progress,
    /// A `flowcoll` executable, to solve in.
    pub worker: Option<PathBuf>,
}

impl Context {
    /// The default search, with a time limit that starts now.
    fn options(&self, time_limit: Option<Micros>) -> Options {
        let stop = Stop::new(self.cancel.clone(), time_limit.map(Micros::duration));
        Options { stop, progress: self.progress.clone(), worker: self.worker.clone(), ..Options::default() }
    }
}
