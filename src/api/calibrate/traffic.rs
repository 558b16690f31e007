//! What a test must put on each link, and so how long a class of links keeps it.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::base::{Bandwidth, DeviceId, Error, LinkId, Rank, Result, Stop};
use crate::bound::narrowest_cut;
use crate::formats::logs::Operation;
use crate::model::CollectiveKind::{AllToAll, AllToAllV, Gather, Scatter};
use crate::model::{Link, RoutesFrom, Topology};

/// Links seldom reach more of their rate than this, so a class this near the limit may be the limit.
pub(super) const NEAR_LIMIT: f64 = 0.8;
/// Every pair of an alltoall is routed.
const MAX_ALLTOALL_RANKS: usize = 4096;
/// The GPUs whose routes stand for the rest.
pub(super) const MAX_SOURCES: usize = 64;

/// Microseconds for each byte of the test's size.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    /// While the class is the limit.
    pub class: f64,
    /// While other links are, as in the steps of a hypercube that stay inside a node.
    pub rest: f64,
}

/// One test on a topology.
pub(super) struct Traffic<'a> {
    pub topology: &'a Topology,
    pub class: &'a str,
    pub groups: &'a [Vec<Rank>],
    pub root: usize,
    pub stop: &'a Stop,
}

/// For a rank and the size of its group: whom it sends to, and what part of the size each gets.
type Sends<'a> = dyn Fn(usize, usize) -> (Vec<usize>, f64) + Sync + 'a;

impl Traffic<'_> {
    /// It is an error, which names the cause, if the class is not what limits the test.
    pub fn cost(&self, operation: Operation) -> Result<Cost> {
        let largest = self.groups.iter().map(Vec::len).max().unwrap_or(0);
        let refusal = |fault: String| Err(Error::input(format!("{fault}; use all_gather_perf")));
        let share = |ranks: usize| 1.0 / ranks as f64;
        let root = |ranks: usize| self.root % ranks;
        if !self.is_crossed() {
            return Err(self.not_crossed(operation));
        }
        let steps = match operation {
            Operation::Collective(AllToAllV) => {
                return refusal("the log doesn't say what each rank sent".to_owned());
            }
            Operation::Collective(AllToAll) if self.groups.len() * largest > MAX_ALLTOALL_RANKS => {
                return refusal(format!(
                    "an alltoall can be worked out for up to {MAX_ALLTOALL_RANKS} ranks"
                ));
            }
            Operation::Collective(AllToAll) => vec![self.loads(&|_, n| ((0..n).collect(), share(n)))?],
            Operation::Collective(Gather) => vec![self.loads(&|_, n| (vec![root(n)], share(n)))?],
            Operation::Collective(Scatter) => {
                vec![self.loads(&|rank, n| ((0..n).filter(|_| rank == root(n)).collect(), share(n)))?]
            }
            Operation::SendRecv => vec![self.loads(&|rank, n| (vec![(rank + 1) % n], 1.0))?],
            Operation::Hypercube => {
                let step = |bit: usize| self.loads(&|rank, n| (vec![rank ^ bit], bit as f64 * share(n)));
                (0..largest.max(1).ilog2()).map(|power| step(1 << power)).collect::<Result<_>>()?
            }
            Operation::Collective(_) => return self.rings(operation),
        };
        self.of_steps(operation, &steps)
    }

    fn is_member(&self, link: &Link) -> bool {
        link.class.as_deref() == Some(self.class)
    }

    fn is_crossed(&self) -> bool {
        let sources = self.groups.iter().flat_map(|group| group.iter().map(move |&gpu| (gpu, group)));
        sources.take(MAX_SOURCES).any(|(gpu, group)| {
            let routes = RoutesFrom::new(self.topology, gpu);
            group
                .iter()
                .flat_map(|&peer| routes.links_to(peer))
                .any(|id| self.is_member(self.topology.link(id)))
        })
    }

    fn not_crossed(&self, operation: Operation) -> Error {
        let nodes = self.topology.node_of_each_gpu();
        let stays = |group: &Vec<Rank>| group.iter().all(|gpu| nodes[gpu.index()] == nodes[group[0].index()]);
        let why = match self.topology.machines.ranks.len() > 1 && self.groups.iter().all(stays) {
            true => ", since its ranks talk only inside their own node",
            false => "",
        };
        Error::input(format!(
            "this {operation} crosses no {} link{why}; run the test across those links",
            self.class
        ))
    }

    fn limited_by(&self, operation: Operation, link: Option<&Link>) -> Error {
        let other = link.and_then(|link| link.class.as_deref()).unwrap_or("other");
        Error::input(format!(
            "the {other} links limit this {operation}, so it doesn't measure the {} links; calibrate those with it, or run a test that only these limit",
            self.class
        ))
    }

    /// The library packs rings until the narrowest cut is full, and each ring crosses it once. A few
    /// links of another class beside it, such as a NIC beside NVLink, carry none.
    fn rings(&self, operation: Operation) -> Result<Cost> {
        let slowed = |link: &Link| match self.is_member(link) {
            true => Link { bandwidth: Bandwidth(link.bandwidth.0 * NEAR_LIMIT), ..link.clone() },
            false => link.clone(),
        };
        let slowed = self.topology.with_links(self.topology.links().iter().map(slowed).collect());
        let mut cost = Cost::default();
        for (_, part) in slowed.shared_among(self.groups)? {
            let mut classes = BTreeMap::<_, (f64, &Link)>::new();
            for link in narrowest_cut(&part, self.stop).into_iter().map(|id| part.link(id)) {
                classes.entry(link.class.as_deref()).or_insert((0.0, link)).0 += link.bandwidth.0;
            }
            self.stop.check()?;
            match classes.into_values().max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((capacity, link)) if self.is_member(link) => {
                    cost.class = cost.class.max(operation.bus_factor(part.gpus()) * NEAR_LIMIT / capacity);
                }
                other => return Err(self.limited_by(operation, other.map(|widest| widest.1))),
            }
        }
        Ok(cost)
    }

    /// Steps run one after another, and each lasts as long as its busiest link.
    fn of_steps(&self, operation: Operation, steps: &[Vec<f64>]) -> Result<Cost> {
        let (mut cost, mut limit) = (Cost::default(), None);
        for loads in steps {
            let busiest = |is_member: bool| {
                let links = self
                    .topology
                    .links()
                    .iter()
                    .zip(loads)
                    .filter(|(link, _)| self.is_member(link) == is_member);
                let times = links.map(|(link, load)| (load / link.bandwidth.0, Some(link)));
                times.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, None))
            };
            let ((own, _), (other, link)) = (busiest(true), busiest(false));
            if own >= other * NEAR_LIMIT {
                cost.class += own;
            } else {
                (cost.rest, limit) = (cost.rest + other, link);
            }
        }
        if cost.class > cost.rest { Ok(cost) } else { Err(self.limited_by(operation, limit)) }
    }

    /// By link, the part of the size that crosses it.
    fn loads(&self, sends: &Sends) -> Result<Vec<f64>> {
        let nodes = self.topology.node_of_each_gpu();
        let empty = || vec![0.0; self.topology.links().len()];
        let senders: Vec<_> =
            self.groups.iter().flat_map(|group| (0..group.len()).map(move |rank| (group, rank))).collect();
        // Fixed runs, added in order, give the same sums on any number of threads.
        let runs = senders.par_chunks(senders.len().div_ceil(MAX_SOURCES).max(1)).map(|run| {
            let mut loads = empty();
            for &(group, rank) in run {
                self.stop.check()?;
                let (peers, part) = sends(rank, group.len());
                let routes = (!peers.is_empty()).then(|| RoutesFrom::new(self.topology, group[rank]));
                let exits = self.topology.ways_to_network(&[group[rank].into()], true, false);
                let peers = peers.into_iter().filter(|&peer| peer != rank).filter_map(|peer| group.get(peer));
                for (routes, &peer) in routes.iter().cycle().zip(peers) {
                    let links = routes.links_to(peer);
                    // The library never joins two GPUs of a node through its NICs.
                    let is_near = nodes[peer.index()] == nodes[group[rank].index()];
                    let cable = links.iter().find(|link| is_near && exits.contains(link));
                    let cable = cable.map(|&link| self.topology.link(link));
                    if cable.is_some_and(|link| self.is_member(link)) {
                        continue;
                    } else if links.is_empty() || cable.is_some() {
                        let fault = format!("{} reaches {peer} only through other GPUs", group[rank]);
                        return Err(Error::input(format!(
                            "{fault}, so the way of its data can't be told; use all_gather_perf"
                        )));
                    }
                    self.spread(&links, peer, part, &mut loads);
                }
            }
            Ok(loads)
        });
        let add = |sum: Vec<f64>, loads: Vec<f64>| sum.iter().zip(loads).map(|(a, b)| a + b).collect();
        Ok(runs.collect::<Result<Vec<_>>>()?.into_iter().fold(empty(), add))
    }

    /// Divides `part` among equal routes by their bandwidth. `links` run backwards from `peer`.
    fn spread(&self, links: &[LinkId], peer: Rank, part: f64, loads: &mut [f64]) {
        let link = |id: &LinkId| self.topology.link(*id);
        let mut passing = vec![(DeviceId::from(peer), part)];
        for entering in links.chunk_by(|a, b| link(a).to == link(b).to) {
            let head = link(&entering[0]).to;
            let amount: f64 = passing.iter().filter(|entry| entry.0 == head).map(|entry| entry.1).sum();
            let width: f64 = entering.iter().map(|id| link(id).bandwidth.0).sum();
            for id in entering {
                let own = amount * link(id).bandwidth.0 / width;
                loads[id.index()] += own;
                passing.push((link(id).from, own));
            }
        }
    }
}
