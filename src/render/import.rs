//! What an import read of a fabric.

use std::collections::BTreeMap;
use std::fmt;

use crate::api::import::{Report, Summary};

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fabric.iter().try_for_each(|fabric| writeln!(f, "{fabric}"))?;
        write!(f, "{}", self.imported)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { source, hosts, leaf_switches, spine_switches, .. } = self;
        write!(
            f,
            "Read from {source}:\n  hosts: {hosts}, leaves: {leaf_switches}, spines: {spine_switches}"
        )?;
        let by_rate = |links: &BTreeMap<String, usize>| {
            links.iter().map(|(rate, count)| format!("{count} of {rate}")).collect::<Vec<_>>().join(", ")
        };
        for (ends, links) in [("to hosts", &self.host_links), ("between switches", &self.switch_links)] {
            if !links.is_empty() {
                write!(f, "\n  cables {ends}: {}", by_rate(links))?;
            }
        }
        Ok(())
    }
}
