//! The inside of a node.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::Cluster;
use crate::base::{Bandwidth, DeviceId, Micros};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::Scalar;
use crate::formats::topology::limits::declared;
use crate::formats::topology::wiring::{Cable, Wiring};
use crate::model::DeviceNames;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a node with `gpus` and `links`")]
pub(super) struct Node {
    pub gpus: Scalar<usize>,
    #[serde(default)]
    pub switches: Vec<String>,
    #[serde(default)]
    links: Vec<Bundle>,
}

impl Default for Node {
    fn default() -> Self {
        Self { gpus: Scalar(1), switches: Vec::new(), links: Vec::new() }
    }
}

/// Equal links: from each of some devices to each of some others, or between listed pairs of GPUs.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "links with `from`, `to`, `bandwidth` and `latency`")]
struct Bundle {
    from: Option<String>,
    to: Option<String>,
    pairs: Option<Vec<[Scalar<usize>; 2]>>,
    bandwidth: Scalar<Bandwidth>,
    latency: Scalar<Micros>,
    duplex: Option<bool>,
    class: Option<String>,
}

impl Node {
    pub fn names(&self) -> Checked<DeviceNames<'_>> {
        declared(self.gpus.0, &self.switches)
    }

    pub fn wire(&self, cluster: &mut Cluster) -> Checked<()> {
        let names = self.names()?;
        let mut one = Wiring::default();
        for (index, bundle) in self.links.iter().enumerate() {
            bundle.wire(&names, &mut one).map_err(|bad| bad.under(format_args!("links[{index}]")))?;
        }
        let links = one.into_links();
        Wiring::check_room(links.len().saturating_mul(cluster.nodes))?;
        for node in 0..cluster.nodes {
            for link in &links {
                let (from, to) = (cluster.device(node, link.from), cluster.device(node, link.to));
                cluster.wiring.add(crate::model::Link { from, to, ..link.clone() })?;
            }
        }
        Ok(())
    }
}

impl Bundle {
    fn wire(&self, names: &DeviceNames, wiring: &mut Wiring) -> Checked<()> {
        let duplex = self.duplex.unwrap_or(true);
        let cable = Cable { duplex, ..Cable::new(self.bandwidth, self.latency, self.class.as_deref())? };
        let ends = match (&self.from, &self.to, &self.pairs) {
            (Some(from), Some(to), None) => {
                let from = names.select(from).map_err(|error| BadValue::new("from", error))?;
                let to = names.select(to).map_err(|error| BadValue::new("to", error))?;
                each_with_each(&from, &to, duplex)?
            }
            (None, None, Some(pairs)) => {
                let gpu = |rank: Scalar<usize>| {
                    names.find(&format!("gpu{}", rank.0)).map_err(|error| BadValue::new("pairs", error))
                };
                pairs.iter().map(|&[from, to]| Ok((gpu(from)?, gpu(to)?))).collect::<Checked<_>>()?
            }
            _ => return Err(BadValue::new("", "give either `from` and `to`, or `pairs`")),
        };
        ends.into_iter().try_for_each(|(from, to)| wiring.connect(from, to, &cable))
    }
}

/// Where the two sets overlap, a duplex link joins each pair once.
fn each_with_each(from: &[DeviceId], to: &[DeviceId], duplex: bool) -> Checked<Vec<(DeviceId, DeviceId)>> {
    Wiring::check_room(from.len().saturating_mul(to.len()))?;
    if from == to && from.len() == 1 {
        return Ok(vec![(from[0], to[0])]);
    }
    let mut joined = FxHashSet::default();
    let pairs = from.iter().flat_map(|&from| to.iter().map(move |&to| (from, to)));
    Ok(pairs.filter(|&(a, b)| a != b && (!duplex || joined.insert((a.min(b), a.max(b))))).collect())
}
