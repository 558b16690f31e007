//! One function for each command: a request goes in, and a serializable report comes out.

pub(crate) mod advise;
pub(crate) mod bundle;
pub(crate) mod calibrate;
pub(crate) mod cluster;
pub(crate) mod compare;
pub(crate) mod comparison;
pub(crate) mod design;
pub(crate) mod diagnose;
pub(crate) mod explain;
pub(crate) mod export;
pub(crate) mod files;
pub(crate) mod fitting;
pub(crate) mod forced;
pub(crate) mod import;
pub(crate) mod machine_flags;
mod measured;
mod methods;
pub(crate) mod options;
pub(crate) mod page;
mod placement;
pub(crate) mod plan;
pub(crate) mod predict;
pub(crate) mod problem;
pub(crate) mod profile;
#[cfg(test)]
mod published;
pub(crate) mod report;
mod rival;
pub(crate) mod synth;
pub(crate) mod synthesis;
#[cfg(test)]
mod tests;
pub(crate) mod topology;
pub(crate) mod verdict;
pub(crate) mod verify;
pub(crate) mod workload;

use std::path::PathBuf;

pub(crate) use bundle::bundle;
pub(crate) use compare::compare;
pub(crate) use explain::explain;
pub(crate) use export::export;
pub(crate) use profile::profile;
pub(crate) use synth::synth;
pub(crate) use verify::verify;
pub(crate) use workload::workload;

use crate::base::{Cancel, Micros, Progress, Stop};
use crate::synth::Options;
pub(crate) use crate::synth::{Event, Finding, Stage, TradePoint, multicast::Multicast};
pub(crate) use crate::targets::msccl::deployment::{Conditions, Deployment};
pub(crate) use crate::targets::mscclpp::deployment::PlanDeployment;
pub(crate) use crate::targets::torch::deployment::TorchDeployment;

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
