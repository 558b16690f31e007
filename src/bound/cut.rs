//! Cuts: all that the far side needs has to cross the links into it.

use super::max_flow::Flow;
use crate::base::{Bandwidth, Bytes, DeviceId, LinkId, Rank, Stop, ranks};
use crate::model::{Place, Topology};

/// Each step finds a strictly tighter cut, and real networks need two or three.
const MAX_STEPS: usize = 64;

/// A set of devices that data has to enter.
#[derive(Clone, Debug)]
pub(super) struct Cut {
    /// The GPUs in it, in order.
    pub inside: Vec<Rank>,
    pub links: Vec<LinkId>,
    /// Of the links into it, in bytes per microsecond.
    pub capacity: f64,
}

impl Cut {
    pub fn around(topology: &Topology, gpu: Rank) -> Self {
        Self::of_links(topology, vec![gpu], topology.incoming(gpu.into()).to_vec())
    }

    pub fn new(topology: &Topology, is_inside: &[bool]) -> Self {
        let enters = |&id: &LinkId| {
            let link = topology.link(id);
            is_inside[link.to.index()] && !is_inside[link.from.index()]
        };
        let inside = ranks(topology.gpus()).filter(|gpu| is_inside[gpu.index()]).collect();
        let links = (0..topology.links().len()).map(LinkId::new).filter(enters);
        Self::of_links(topology, inside, links.collect())
    }

    fn of_links(topology: &Topology, inside: Vec<Rank>, links: Vec<LinkId>) -> Self {
        let capacity = links.iter().map(|&link| topology.link(link).bandwidth.0).sum();
        Self { inside, links, capacity }
    }

    /// The cut that takes longest, when each of `sinks` needs the `supplies` of all GPUs.
    pub fn tightest(topology: &Topology, supplies: &[f64], sinks: &[Rank], stop: &Stop) -> Option<Self> {
        let total: f64 = supplies.iter().sum();
        let time = |cut: &Self| {
            (total - cut.inside.iter().map(|gpu| supplies[gpu.index()]).sum::<f64>()) / cut.capacity
        };
        let singles = sinks.iter().map(|&sink| Self::around(topology, sink));
        let mut best = singles.min_by(|a, b| time(b).total_cmp(&time(a)))?;
        // Sinks that pass at one time pass at any later time.
        let mut open = sinks;
        for _ in 0..MAX_STEPS {
            let mut flow = Flow::new(topology, supplies, time(&best) * (1.0 + 1e-7));
            let failure =
                open.iter().take_while(|_| !stop.is_due()).enumerate().find_map(|(index, &sink)| {
                    flow.serve(DeviceId::from(sink)).err().map(|side| (index, Self::new(topology, &side)))
                });
            match failure {
                Some((index, cut)) if time(&cut) > time(&best) => (best, open) = (cut, &open[index..]),
                _ => break,
            }
        }
        Some(best)
    }

    pub fn contains(&self, gpu: Rank) -> bool {
        self.inside.binary_search(&gpu).is_ok()
    }

    /// With `is_reversed`, the topology is the reverse of the user's, so data leaves the set.
    pub fn describe(&self, topology: &Topology, bytes: f64, is_reversed: bool) -> String {
        let outside: Vec<Rank> = ranks(topology.gpus()).filter(|&gpu| !self.contains(gpu)).collect();
        let names_inside = self.inside.len() <= outside.len();
        let verb = if names_inside != is_reversed { "enter" } else { "leave" };
        let named = if names_inside { &self.inside } else { &outside };
        let gpus = list_ranks(named) + &topology.aside(Place::Gpus(named));
        let links = match self.links[..] {
            [only] => {
                let ends =
                    [topology.link(only).from, topology.link(only).to].map(|end| topology.device_name(end));
                let (from, to) = (&ends[usize::from(is_reversed)], &ends[usize::from(!is_reversed)]);
                format!("the link {from} -> {to}{}", topology.aside(Place::Link(only)))
            }
            _ => format!("{} links", self.links.len()),
        };
        let (bytes, capacity) = (Bytes(bytes.round() as u64), Bandwidth(self.capacity));
        format!("{bytes} must {verb} {gpus} over {links}, at {capacity}")
    }
}

/// As in `gpu0-7, gpu12`.
fn list_ranks(gpus: &[Rank]) -> String {
    const MAX_RUNS: usize = 4;
    let runs: Vec<&[Rank]> = gpus.chunk_by(|a, b| a.0 + 1 == b.0).collect();
    let shown = runs.iter().take(MAX_RUNS).map(|run| match run {
        [first, .., last] => format!("{first}-{}", last.0),
        _ => run[0].to_string(),
    });
    let shown = shown.collect::<Vec<_>>().join(", ");
    if runs.len() > MAX_RUNS { format!("{} GPUs ({shown}, ...)", gpus.len()) } else { shown }
}
