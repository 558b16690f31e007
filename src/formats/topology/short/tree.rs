//! A fabric whose switches are listed one by one.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::cluster::Cluster;
use super::roster::Roster;
use crate::base::{Bandwidth, DeviceId, quoted, suggestion};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::Scalar;
use crate::formats::topology::identity::List;
use crate::formats::topology::limits::declared;
use crate::formats::topology::wiring::{Cable, Wiring};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a switch with a `name`")]
pub(super) struct Switch {
    name: String,
    hosts: Option<List>,
    nodes: Option<List>,
    rails: Option<Vec<Scalar<usize>>>,
    bandwidth: Option<Scalar<Bandwidth>>,
    #[serde(default)]
    uplinks: Vec<Uplink>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an uplink with `to`")]
struct Uplink {
    to: String,
    bandwidth: Option<Scalar<Bandwidth>>,
}

pub(super) struct Tree<'a> {
    pub switches: &'a [Switch],
    pub cable: &'a Cable,
    pub oversubscription: f64,
}

fn at(index: usize) -> impl Fn(BadValue) -> BadValue {
    move |bad| bad.under(format_args!("switches[{index}]"))
}

impl Tree<'_> {
    pub fn wire(&self, roster: &Roster, cluster: &mut Cluster) -> Checked<()> {
        let names: Vec<String> = self.switches.iter().map(|switch| switch.name.clone()).collect();
        declared(1, &names)?;
        let taken: FxHashSet<&String> = cluster.switches.iter().collect();
        if let Some(index) = names.iter().position(|name| taken.contains(name)) {
            return Err(at(index)(BadValue::new(
                "name",
                "a switch inside a node has this name; choose another",
            )));
        }
        let (leaves, parents) = (self.leaves_of_each_node(roster)?, self.parents(&names)?);
        if cluster.nodes() == 1 {
            return Ok(());
        }
        let ids: Vec<DeviceId> = names.into_iter().map(|name| cluster.add_switch(name)).collect();
        let mut below = vec![0.0; ids.len()];
        for (node, leaves) in leaves.iter().enumerate() {
            let kind = cluster.kinds[node];
            for (nic, leaf, part) in self.seats(kind.nics.iter().map(|nic| nic.rail), leaves) {
                let own = kind.nics[nic].bandwidth.unwrap_or(self.cable.bandwidth).0 * part;
                let rate = self.switches[leaf].bandwidth.map_or(own, |cable| cable.0.0.min(own));
                cluster.plug(node, nic, ids[leaf], &self.cable.at(Bandwidth(rate))).map_err(at(leaf))?;
                below[leaf] += rate;
            }
        }
        let shares = self.uplink_shares(&parents, below)?;
        for (index, switch) in self.switches.iter().enumerate() {
            for (uplink, &parent) in switch.uplinks.iter().zip(&parents[index]) {
                let rate = uplink.bandwidth.map_or(Bandwidth(shares[index]), |rate| rate.0);
                if rate.0 > 0.0 {
                    cluster
                        .wiring
                        .connect(ids[index], ids[parent], &self.cable.at(rate))
                        .map_err(at(index))?;
                }
            }
        }
        Ok(())
    }

    fn leaves_of_each_node(&self, roster: &Roster) -> Checked<Vec<Vec<usize>>> {
        let (mut leaves, mut total) = (vec![Vec::new(); roster.nodes], 0);
        for (index, switch) in self.switches.iter().enumerate() {
            let nodes = roster.select(switch.hosts.as_ref(), switch.nodes.as_ref()).map_err(at(index))?;
            let misplaced = [("rails", switch.rails.is_some()), ("bandwidth", switch.bandwidth.is_some())];
            if let Some((key, _)) = misplaced.into_iter().find(|(_, is_given)| *is_given && nodes.is_none()) {
                return Err(at(index)(BadValue::new(
                    key,
                    "applies only to a switch with `hosts` or `nodes`",
                )));
            }
            let nodes = nodes.unwrap_or_default();
            total += 2 * nodes.len();
            Wiring::check_room(total)?;
            nodes.into_iter().for_each(|node| leaves[node].push(index));
        }
        Ok(leaves)
    }

    /// Where each switch's uplinks go.
    fn parents(&self, names: &[String]) -> Checked<Vec<Vec<usize>>> {
        let by_name: FxHashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
        let find = |(place, Uplink { to, .. }): (usize, &Uplink)| {
            by_name.get(to.trim()).copied().ok_or_else(|| {
                let hint = suggestion(to, names.iter().map(String::as_str));
                let fault = format!("no switch of the fabric is called {}; add it, or {hint}", quoted(to));
                BadValue::new(format!("uplinks[{place}].to"), fault)
            })
        };
        let of = |(index, switch): (usize, &Switch)| {
            switch.uplinks.iter().enumerate().map(find).collect::<Checked<_>>().map_err(at(index))
        };
        self.switches.iter().enumerate().map(of).collect()
    }

    /// Each NIC of a node with a leaf and the part of its rate that goes there. NICs are dealt to the
    /// leaves of their rail, or else to those of no rail, in runs; too few NICs are split.
    fn seats(&self, rails: impl Iterator<Item = usize>, leaves: &[usize]) -> Vec<(usize, usize, f64)> {
        let mut pools = BTreeMap::<Vec<usize>, Vec<usize>>::new();
        for (nic, rail) in rails.enumerate() {
            let rails_of = |leaf: usize| self.switches[leaf].rails.as_ref();
            let has_rail = |&leaf: &usize| rails_of(leaf).is_some_and(|rails| rails.contains(&Scalar(rail)));
            let mut pool: Vec<usize> = leaves.iter().copied().filter(has_rail).collect();
            if pool.is_empty() {
                pool.extend(leaves.iter().filter(|&&leaf| rails_of(leaf).is_none()));
            }
            pools.entry(pool).or_default().push(nic);
        }
        let mut seats = Vec::new();
        for (leaves, nics) in pools.iter().filter(|pool| !pool.0.is_empty()) {
            for (place, &nic) in nics.iter().enumerate() {
                let first = place * leaves.len() / nics.len();
                let own = &leaves[first..((place + 1) * leaves.len() / nics.len()).max(first + 1)];
                seats.extend(own.iter().map(|&leaf| (nic, leaf, 1.0 / own.len() as f64)));
            }
        }
        seats.sort_by_key(|seat| seat.0);
        seats
    }

    /// For each switch, the rate of an uplink that states none. `below` is what its hosts bring.
    fn uplink_shares(&self, parents: &[Vec<usize>], mut below: Vec<f64>) -> Checked<Vec<f64>> {
        let uplinks = |index: usize| self.switches[index].uplinks.iter().zip(&parents[index]);
        let (mut waits, mut shares) = (vec![0usize; below.len()], vec![0.0; below.len()]);
        for (uplink, &parent) in (0..parents.len()).flat_map(uplinks) {
            match uplink.bandwidth {
                Some(Scalar(rate)) => below[parent] += rate.0,
                None => waits[parent] += 1,
            }
        }
        let mut ready: Vec<usize> = (0..waits.len()).filter(|&index| waits[index] == 0).collect();
        while let Some(index) = ready.pop() {
            shares[index] = below[index] / self.oversubscription / parents[index].len().max(1) as f64;
            for (_, &parent) in uplinks(index).filter(|(uplink, _)| uplink.bandwidth.is_none()) {
                below[parent] += shares[index];
                waits[parent] -= 1;
                ready.extend((waits[parent] == 0).then_some(parent));
            }
        }
        const LOOPS: &str =
            "the uplinks that lead to this switch go round in a loop; give them a `bandwidth`";
        let stuck = waits.iter().position(|&count| count > 0);
        stuck.map_or(Ok(shares), |index| Err(at(index)(BadValue::new("", LOOPS))))
    }
}
