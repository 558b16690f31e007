//! What if every switch could copy? MSCCL XML can't ask for that, so this yields figures and no schedule.

use std::sync::Arc;

use super::target::LinkModel;
use super::{Objective, Options, search};
use crate::base::{DeviceId, Error, Result};
use crate::model::{Collective, Metrics, Pattern, Schedule, ScheduleFormat, Topology};

/// A switch need not copy, but is taken to where that is at most this much slower.
const TIE: f64 = 0.01;

#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct Multicast {
    pub finish_us: f64,
    /// What leaves the GPUs.
    pub bytes_sent: f64,
}

/// Refuses what has no what-if, so that a caller can ask before any long work.
pub(crate) fn check(collective: &Collective) -> Result<()> {
    let kind = collective.kind;
    let refusal = || {
        Error::input(format!(
            "copying switches are modelled for allgather and broadcast, not {kind}; --in-switch takes the others"
        ))
    };
    (kind.pattern() == Pattern::Broadcast).then_some(()).ok_or_else(refusal)
}

/// The in-switch search, with every switch next to a GPU as a reducing one.
pub(crate) fn what_if(unicast: &Schedule, options: &Options) -> Result<Multicast> {
    let mut topology = Topology::clone(&unicast.topology);
    let has_gpus = |switch: &DeviceId| {
        topology
            .outgoing(*switch)
            .iter()
            .filter(|&&link| topology.rank(topology.link(link).to).is_some())
            .count()
            > 1
    };
    let switches = Vec::from_iter((topology.gpus()..topology.devices()).map(DeviceId::new).filter(has_gpus));
    let mut best = Metrics::new(unicast)?;
    if !switches.is_empty() {
        Arc::make_mut(&mut topology.inventory).reducing_switches = switches;
        let (settings, stop, worker) = (options.settings, options.stop.clone(), options.worker.clone());
        let (format, objective) = (Some(ScheduleFormat::V2), Objective::Link);
        let options =
            Options { format, in_switch: true, objective, settings, stop, worker, ..Options::default() };
        let copied =
            Metrics::new(&search(&topology, None, &unicast.collective, &LinkModel, &options)?.schedule)?;
        options.stop.check()?;
        if copied.finish_us
            < best.finish_us * if copied.bytes_sent < best.bytes_sent { 1.0 + TIE } else { 1.0 }
        {
            best = copied;
        }
    }
    Ok(Multicast { finish_us: best.finish_us, bytes_sent: best.bytes_sent })
}
