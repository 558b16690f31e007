//! Transfers that a switch adds up or copies, as NVLS does.

use super::Transfer;
use crate::base::{DeviceId, LinkId, Micros, Rank};
use crate::model::topology::Topology;

/// Each of `to` gets the sum of `from`. One of the two is a single GPU, which is also in the other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SwitchRoute {
    pub via: DeviceId,
    pub from: Vec<Rank>,
    pub to: Vec<Rank>,
}

impl SwitchRoute {
    /// The links up to the switch, and those down from it. Links that don't exist are left out.
    pub fn stages(&self, topology: &Topology) -> [Vec<LinkId>; 2] {
        let up = self.from.iter().filter_map(|&gpu| topology.link_between(gpu.into(), self.via));
        let down = self.to.iter().filter_map(|&gpu| topology.link_between(self.via, gpu.into()));
        [up.collect(), down.collect()]
    }

    /// Each link, with the time from the start until the data enters it. The switch waits for the slowest.
    pub fn crossings(&self, topology: &Topology) -> impl Iterator<Item = (LinkId, f64)> + use<> {
        let [up, down] = self.stages(topology);
        let wait = slowest(topology, &up);
        up.into_iter().map(|link| (link, 0.0)).chain(down.into_iter().map(move |link| (link, wait)))
    }

    pub fn latency(&self, topology: &Topology) -> Micros {
        Micros(self.stages(topology).iter().map(|links| slowest(topology, links)).sum())
    }

    /// Each GPU that sends, with the receivers of what it sends.
    pub fn pairs(&self) -> impl Iterator<Item = (Rank, Rank)> {
        self.from.iter().flat_map(|&from| self.to.iter().map(move |&to| (from, to)))
    }
}

fn slowest(topology: &Topology, links: &[LinkId]) -> f64 {
    links.iter().map(|&link| topology.link(link).latency.0).fold(0.0, f64::max)
}

/// Transfers whose `route` is one of these `routes`.
#[derive(Clone, Debug, Default)]
pub(crate) struct InSwitch {
    pub routes: Vec<SwitchRoute>,
    pub transfers: Vec<Transfer>,
}

impl InSwitch {
    pub fn routed(&self) -> impl Iterator<Item = (&Transfer, &SwitchRoute)> {
        self.transfers.iter().map(|transfer| (transfer, &self.routes[transfer.route.index()]))
    }
}
