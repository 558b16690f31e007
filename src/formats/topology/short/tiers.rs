//! A regular switched fabric. Each tier of equal switches is one switch, with uplinks as wide as their sum.

use super::cluster::Cluster;
use crate::base::DeviceId;
use crate::formats::input::document::Checked;
use crate::formats::input::scalar::Scalar;
use crate::formats::topology::wiring::Cable;

pub(super) struct Tiers<'a> {
    pub counts: &'a [Scalar<usize>],
    pub has_rails: bool,
    pub cable: &'a Cable,
    pub oversubscription: f64,
}

/// Switches side by side, each with the width of its uplink in cables.
type Group = Vec<(DeviceId, f64)>;

impl Tiers<'_> {
    pub fn wire(&self, cluster: &mut Cluster) -> Checked<()> {
        let mut groups = self.wire_leaves(cluster)?;
        for tier in 1.. {
            if groups.len() == 1 && groups[0].len() <= 1 {
                break;
            }
            let mut above = Vec::new();
            for (index, below) in groups.chunks(self.counts.get(tier).map_or(usize::MAX, |t| t.0)).enumerate()
            {
                let switch = cluster.add_switch(match tier {
                    1 => format!("spine{index}"),
                    2 => format!("core{index}"),
                    _ => format!("tier{}.{index}", tier + 1),
                });
                for &(child, width) in below.iter().flatten().filter(|child| child.1 > 0.0) {
                    cluster.wiring.connect(child, switch, &self.cable.times(width))?;
                }
                above.push(vec![(switch, below.iter().flatten().map(|child| child.1).sum())]);
            }
            groups = above;
        }
        Ok(())
    }

    fn wire_leaves(&self, cluster: &mut Cluster) -> Checked<Vec<Group>> {
        let nodes = cluster.nodes();
        let per_leaf = self.counts.first().map_or(nodes, |tier| tier.0);
        let mut groups = Vec::new();
        let mut numbers = 0..;
        for first in (0..nodes).step_by(per_leaf) {
            let mut nics = Vec::new();
            for node in first..first.saturating_add(per_leaf).min(nodes) {
                let own = cluster.kinds[node].nics.iter().enumerate();
                nics.extend(own.map(|(place, nic)| (if self.has_rails { nic.rail } else { 0 }, node, place)));
            }
            nics.sort_unstable();
            let is_single = per_leaf >= nodes && nics.iter().all(|nic| nic.0 == nics[0].0);
            let mut leaves = Vec::new();
            for (rail, number) in nics.chunk_by(|a, b| a.0 == b.0).zip(&mut numbers) {
                let leaf =
                    cluster.add_switch(if is_single { "fabric".into() } else { format!("leaf{number}") });
                let mut width = 0.0;
                for &(_, node, nic) in rail {
                    let rate = cluster.kinds[node].nics[nic].bandwidth.unwrap_or(self.cable.bandwidth);
                    cluster.plug(node, nic, leaf, &self.cable.at(rate))?;
                    width += rate.0 / self.cable.bandwidth.0;
                }
                leaves.push((leaf, width / self.oversubscription));
            }
            groups.push(leaves);
        }
        Ok(groups)
    }
}
