//! Bounds that combine latency with capacity. They take more work than the others, so a search asks for them
//! only if it ends with a gap.

mod fan_out;
mod flow;
mod idle;
mod sinks;

use super::{LowerBound, without_idle_links};
use crate::base::{Micros, Rank, Stop};
use crate::model::{Collective, CollectiveKind, Quotient, Topology};

/// A collective as seen from the GPUs that data enters.
struct View<'a> {
    topology: &'a Topology,
    /// Whether `topology` is the reverse of the user's, so that data really leaves those GPUs.
    is_reversed: bool,
    collective: &'a Collective,
}

impl View<'_> {
    /// What `sink` needs of `source`.
    fn bytes(&self, source: Rank, sink: Rank) -> f64 {
        use CollectiveKind::*;
        let (from, to) = if self.is_reversed { (sink, source) } else { (source, sink) };
        let Collective { kind, root, size, .. } = *self.collective;
        match kind {
            _ if from == to => 0.0,
            Broadcast | Scatter if from != root => 0.0,
            Reduce | Gather if to != root => 0.0,
            Broadcast | Reduce | AllReduce => size.0 as f64,
            _ => self.collective.bytes_between(from, to),
        }
    }
}

impl LowerBound {
    /// Raises it towards `finish`, which some schedule reaches. `network` is as for [`Self::new`].
    pub(crate) fn add_latencies(
        &mut self,
        network: &Quotient,
        collective: &Collective,
        finish: Micros,
        stop: &Stop,
    ) {
        use CollectiveKind::*;
        let routed = without_idle_links(network, stop);
        let (network, kind) = (routed.as_ref().unwrap_or(network), collective.kind);
        let reversed = network.topology.reversed();
        let forward = View { topology: &network.topology, is_reversed: false, collective };
        let backward = View { topology: &reversed, is_reversed: true, collective };
        // Where data is summed on its way in, only what leaves a GPU adds up.
        let views: &[View] = match kind {
            AllGather | Broadcast | Gather => &[forward],
            ReduceScatter | Reduce | Scatter => &[backward],
            AllReduce | AllToAll | AllToAllV => &[forward, backward],
        };
        let gpus: Vec<Rank> = network.action.representatives().collect();
        let mut any_switch = Self::none();
        views.iter().for_each(|view| sinks::raise(&mut any_switch, view, &gpus, self.least(), stop));
        // Flows hold whatever the switches do, and the rest don't.
        for own in self.in_switch.iter_mut().filter(|own| own.lower_bound_us < any_switch.time.0) {
            *own = any_switch.with(own.with);
        }
        self.raise(any_switch.time.0, || any_switch.limit);
        if self.has_nvls {
            return;
        }
        if !matches!(kind, Gather | Scatter | AllToAll | AllToAllV) {
            views.iter().for_each(|view| fan_out::raise(self, view, &gpus, stop));
        }
        if matches!(kind, AllReduce | AllToAll | AllToAllV) {
            idle::raise(self, network, collective, finish.0, stop);
        }
    }

    /// The lowest of its times, over what the switches may do.
    fn least(&self) -> f64 {
        self.in_switch.iter().map(|own| own.lower_bound_us).fold(self.time.0, f64::min)
    }
}
