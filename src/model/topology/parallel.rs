//! The groups of hybrid parallelism, and what each one has of the links that they share.

use std::str::FromStr;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::routes::RoutesFrom;
use super::{Link, Topology};
use crate::base::{Bandwidth, DeviceId, Error, LinkId, Rank, Result, quoted, ranks, suggestion};

const MAX_DIMENSIONS: usize = 16;
/// Pairs of GPUs whose routes are traced, over all groups. Past it, a group may use any link near it.
const MAX_PAIRS: usize = 1 << 24;

/// Named dimensions such as `tp=8,pp=16,dp=128`. Neighbouring ranks differ in the first.
#[derive(Clone, Debug)]
pub(crate) struct Layout(Vec<(String, usize)>);

impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut dimensions: Vec<(String, usize)> = Vec::new();
        for item in text.split(',').map(str::trim) {
            let (name, size) = item.split_once('=').unwrap_or((item, ""));
            let name = name.trim().to_lowercase();
            if dimensions.iter().any(|known| known.0 == name) {
                return Err(Error::input(format!("the dimension {} is given twice", quoted(&name))));
            }
            let is_word = !name.is_empty() && name.chars().all(char::is_alphanumeric);
            let fault = || format!("{} is no dimension; write them as in tp=8,pp=16,dp=128", quoted(item));
            let size = size.trim().parse().ok().filter(|&size| size > 0 && is_word);
            dimensions.push((name, size.ok_or_else(|| Error::input(fault()))?));
            if dimensions.len() > MAX_DIMENSIONS {
                return Err(Error::input(format!("there are over {MAX_DIMENSIONS} dimensions, the limit")));
            }
        }
        Ok(Self(dimensions))
    }
}

impl Layout {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|dimension| dimension.0.as_str())
    }

    /// The groups whose ranks differ only in the dimensions `names`, such as `dp` or `dp,fsdp`.
    pub fn groups(&self, names: &str, gpus: usize) -> Result<Vec<Vec<Rank>>> {
        let product = self.0.iter().fold(1usize, |product, dimension| product.saturating_mul(dimension.1));
        if product != gpus {
            let sizes: Vec<String> = self.0.iter().map(|dimension| dimension.1.to_string()).collect();
            return Err(Error::input(format!(
                "the dimensions multiply to {} = {product}, but there are {gpus} GPUs",
                sizes.join(" x ")
            )));
        }
        let names = split(names);
        if let Some(unknown) = names.iter().find(|name| self.0.iter().all(|known| known.0 != **name)) {
            let hint = suggestion(unknown, self.0.iter().map(|known| known.0.as_str()));
            return Err(Error::input(format!("there is no dimension {}; {hint}", quoted(unknown))));
        }
        let mut groups = std::collections::BTreeMap::<usize, Vec<Rank>>::new();
        for gpu in ranks(gpus) {
            let (mut first, mut stride) = (gpu.index(), 1);
            for (name, size) in &self.0 {
                first -= if names.contains(name) { gpu.index() / stride % size * stride } else { 0 };
                stride *= size;
            }
            groups.entry(first).or_default().push(gpu);
        }
        Ok(groups.into_values().collect())
    }

    /// The other dimensions whose groups have `ranks` ranks too.
    pub fn lookalikes(&self, names: &str, ranks: usize) -> Vec<&str> {
        let names = split(names);
        let alike = self.0.iter().filter(|(name, size)| *size == ranks && !names.contains(name));
        alike.map(|(name, _)| name.as_str()).collect()
    }
}

fn split(names: &str) -> Vec<String> {
    names.split([',', '+']).map(|name| name.trim().to_lowercase()).collect()
}

impl Topology {
    /// Each group's own network, with every link divided evenly among the groups whose routes can cross
    /// it. Groups whose networks are the same in their own rank numbers are listed once, by their index.
    pub(crate) fn shared_among(&self, groups: &[Vec<Rank>]) -> Result<Vec<(usize, Self)>> {
        let trunk = |switch: usize| {
            let links = self.outgoing(DeviceId::new(switch)).iter().copied();
            links.filter(|&id| self.rank(self.link(id).to).is_none()).collect()
        };
        let trunks: Vec<Vec<LinkId>> = (self.gpus()..self.devices()).map(trunk).collect();
        let nodes = self.node_of_each_gpu();
        let traces = groups.len() > 1 && groups[0].len() * self.gpus() <= MAX_PAIRS;
        let used: Vec<Vec<LinkId>> =
            groups.par_iter().map(|members| self.links_of(members, &trunks, &nodes, traces)).collect();
        let mut users = vec![0.0; self.links().len()];
        used.iter().flatten().for_each(|id| users[id.index()] += 1.0);
        let mut shapes = Vec::new();
        let mut seen = FxHashSet::default();
        for (index, (members, ids)) in groups.iter().zip(&used).enumerate() {
            let share = |&id: &LinkId| Link {
                bandwidth: Bandwidth(self.link(id).bandwidth.0 / users[id.index()]),
                ..self.link(id).clone()
            };
            let part = self.part(members, ids.iter().map(share), &nodes);
            let key =
                |link: &Link| (link.from, link.to, link.bandwidth.0.to_bits(), link.latency.0.to_bits());
            if seen.insert(part.links().iter().map(key).collect::<Vec<_>>()) {
                part.check_joined(members)?;
                shapes.push((index, part));
            }
        }
        Ok(shapes)
    }

    /// The links that routes between `members` can cross, in an order that like groups share.
    fn links_of(
        &self,
        members: &[Rank],
        trunks: &[Vec<LinkId>],
        nodes: &[usize],
        traces: bool,
    ) -> Vec<LinkId> {
        let mut seen: FxHashSet<DeviceId> = members.iter().map(|&gpu| gpu.into()).collect();
        let is_open = |seen: &FxHashSet<DeviceId>, device: DeviceId| {
            self.rank(device).is_none() || seen.contains(&device)
        };
        let mut near: Vec<LinkId> =
            members.iter().flat_map(|&gpu| self.outgoing(gpu.into())).copied().collect();
        near.retain(|&id| is_open(&seen, self.link(id).to));
        let mut next = 0;
        while let Some(head) = near.get(next).map(|&id| self.link(id).to) {
            if seen.insert(head) {
                near.extend(&trunks[head.index() - self.gpus()]);
            }
            next += 1;
        }
        let last = members.iter().flat_map(|&gpu| self.incoming(gpu.into())).copied();
        near.extend(last.filter(|&id| self.rank(self.link(id).from).is_none()));
        if !traces {
            return near;
        }
        let part = self.part(members, near.iter().map(|&id| self.link(id).clone()), nodes);
        let (mut used, mut is_used) = (Vec::new(), FxHashSet::default());
        for routes in ranks(members.len()).map(|source| RoutesFrom::new(&part, source)) {
            let links = ranks(members.len()).flat_map(|peer| routes.links_to(peer));
            used.extend(links.filter(|&link| is_used.insert(link)).map(|link| near[link.index()]));
        }
        used
    }
}
