//! A fabric in figures.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Fabric, Host, Rate};
use crate::base::tally;

/// The whole of a fabric's file, whichever hosts the job has.
#[derive(Debug, Serialize)]
pub(crate) struct Summary {
    pub source: &'static str,
    pub hosts: usize,
    /// Switches with a host, or blocks.
    pub leaf_switches: usize,
    pub spine_switches: usize,
    pub hosts_by_leaf: BTreeMap<String, Vec<String>>,
    /// The hosts in each.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub blocks: BTreeMap<String, usize>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub nics_by_host: BTreeMap<String, usize>,
    /// Cables by rate.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub host_links: BTreeMap<String, usize>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub switch_links: BTreeMap<String, usize>,
}

impl Fabric {
    pub fn summary(&self) -> Summary {
        let mut hosts_by_leaf = BTreeMap::<String, Vec<String>>::new();
        for (host, port) in self.hosts.iter().flat_map(|host| host.ports.iter().map(move |port| (host, port)))
        {
            let hosts = hosts_by_leaf.entry(self.switches[port.leaf].clone()).or_default();
            if hosts.last() != Some(&host.name) {
                hosts.push(host.name.clone());
            }
        }
        let sizes = tally(self.hosts.iter().filter_map(|host| host.block));
        let blocks = self.blocks.iter().enumerate();
        let nics = self.hosts.iter().map(|host| (host.name.clone(), host.adapters().count()));
        let has_spines = self.switches != self.blocks;
        Summary {
            source: self.source,
            hosts: self.hosts.len(),
            leaf_switches: hosts_by_leaf.len(),
            spine_switches: if has_spines { self.switches.len() - hosts_by_leaf.len() } else { 0 },
            hosts_by_leaf,
            blocks: blocks
                .map(|(place, name)| (name.clone(), sizes.get(&place).copied().unwrap_or(0)))
                .collect(),
            nics_by_host: nics.filter(|(_, count)| *count > 0).collect(),
            host_links: by_rate(self.hosts.iter().flat_map(Host::adapters).map(|(adapter, _)| adapter.rate)),
            switch_links: by_rate(self.trunks.iter().filter_map(|trunk| trunk.rate)),
        }
    }
}

fn by_rate(rates: impl Iterator<Item = Rate>) -> BTreeMap<String, usize> {
    tally(rates).into_iter().map(|(rate, count)| (rate.to_string(), count)).collect()
}
