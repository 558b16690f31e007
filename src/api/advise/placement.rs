//! Advice on where the job runs: the order of its hosts, its GPUs of each node, and draining a weak node.

use std::collections::{BTreeMap, BTreeSet};

use super::gain::{Setup, WORTH_AT_RATINGS, WORTH_IN_TIME};
use super::report::{Drain, Kind};
use super::{Advice, Advisor, WHOLE_RISK};
use crate::base::{Bandwidth, Rank, Result, grouped, one_line, ranks, runs};
use crate::model::{Pattern, Topology};
use crate::targets::msccl::deployment::shell_word;
use crate::targets::nccl::host_order::{Fabric, Groups, Strain};
use crate::targets::nccl::{Algorithm, Settings, Stock, subsets};

/// A new order of hosts that only spares the spines must leave at most this part of the crossings.
const WORTH_CROSSINGS: f64 = 0.75;
const SUBSETS_TRIED: usize = 6;
/// A node is weak if its own rings carry less than this part of the best node's.
const WEAK_NODE: f64 = 0.98;

impl Advisor<'_> {
    pub(super) fn add_host_order(&mut self) -> Result<()> {
        let (job, topology) = (self.job, &self.job.topology);
        let (fabric, everyone) =
            (Fabric::new(topology, &self.stock.stock), [Vec::from_iter(ranks(topology.gpus()))]);
        let spanning =
            job.dimensions.iter().flatten().filter(|own| fabric.strain(&fabric.order, &own.groups).hops > 0);
        let (mut heavy, mut light): (Vec<&Groups>, Vec<&Groups>) = Default::default();
        spanning.for_each(|own| if own.is_heavy { &mut heavy } else { &mut light }.push(&own.groups));
        let is_for_everyone = heavy.is_empty();
        if is_for_everyone && job.group.is_some() {
            return Ok(());
        }
        heavy.extend(is_for_everyone.then_some(&everyone[..]));
        let strain = |order: &[usize], all: &[&Groups]| -> Strain {
            all.iter().map(|own| fabric.strain(order, own)).sum()
        };
        let needed = self.stock.stock.sustained(Algorithm::Ring).network.map_or(0.0, |own| own.0);
        let cost = |order: &Vec<usize>| {
            let Strain { limit, crossings, .. } = strain(order, &heavy);
            (
                -limit.map_or(needed, |limit| limit.0.min(needed)) as i64,
                crossings,
                strain(order, &light).crossings,
            )
        };
        let Some(order) = fabric.orders(&[&heavy[..], &light].concat()).into_iter().min_by_key(cost) else {
            return Ok(());
        };
        let [old, new] = [&fabric.order, &order].map(|order| strain(order, &heavy));
        // The groups on a host share what it may send.
        let per_host = |own: &Topology| own.gpus() as f64 / own.node_count() as f64;
        let share = per_host(self.weighed.topology) / per_host(topology);
        let [before, after] =
            [old, new].map(|own| self.weighed.limited_to(own.limit.map(|limit| Bandwidth(share * limit.0))));
        let gains = after.best_ratio(&before, job) >= WORTH_AT_RATINGS;
        let spares_spines =
            old.crossings > 0 && new.crossings as f64 <= WORTH_CROSSINGS * old.crossings as f64;
        if !(gains || spares_spines) || job.kinds().all(|kind| kind.pattern() == Pattern::Unicast) {
            return Ok(());
        }
        let [path, old_path] =
            ["hosts.txt", "hosts-before.txt"].map(|name| self.folder.join(name).display().to_string());
        let mut advice = Advice {
            kind: Kind::HostOrder,
            summary: format!(
                "Reorder the hosts, so that rings leave a switch or NVLink domain {} times in place of {}",
                new.crossings, old.crossings
            ),
            env: [("SLURM_HOSTFILE", path.clone())].into(),
            steps: vec![
                "source env.sh and launch with `srun --distribution=arbitrary`, or `mpirun --map-by seq --hostfile`".to_owned(),
                "the file has a line for each rank; pass it through `uniq` for a launcher with one task a host".to_owned(),
            ],
            remove_when: "the job gets other hosts or other groups",
            needs: "any version",
            files: vec![("hosts.txt", host_file(topology, &order)), ("hosts-before.txt", host_file(topology, &fabric.order))],
            rings: Vec::new(),
            ..after.against(&before, job)?
        };
        let flags = |path: &str| format!(" --map-by seq --hostfile {}", shell_word(path));
        advice.validate =
            [&old_path, &path].map(|path| self.stock.test(job, advice.collective, &flags(path)));
        advice.host_file = Some(path);
        advice
            .risks
            .push("the launcher has to number the ranks in this order, which elastic ones don't".to_owned());
        if gains && self.stock.stock.kinds.len() > 1 {
            advice.steps.push(
                "ask again with the hosts in that order, since the uplinks now hide what a weak node costs"
                    .to_owned(),
            );
        }
        if is_for_everyone && job.is_whole_unstated {
            advice.experiment = true;
            advice.risks.insert(0, WHOLE_RISK.to_owned());
        }
        match topology.inventory.hosts.is_empty() {
            true => {
                self.withhold(&advice, "the topology names no hosts; import it with --fabric and --hosts")
            }
            false if gains => self.offer(advice),
            false => self.withhold(
                &advice,
                "the topology's uplinks have room either way; if they are thinner than it says, import it with \
                 --oversubscription",
            ),
        }
        Ok(())
    }

    /// For a job that has the same few GPUs of each node.
    pub(super) fn add_other_gpus(&mut self) -> Result<()> {
        let Some((whole, alive, members)) = &self.job.surroundings else { return Ok(()) };
        let (members, nodes) = (BTreeSet::from_iter(members), whole.node_of_each_gpu());
        let used = BTreeSet::from_iter(members.iter().map(|gpu| nodes[gpu.index()]));
        let working = |&node: &usize| whole.node_gpus(node).filter(|gpu| alive.binary_search(&gpu.0).is_ok());
        let hosts: Vec<BTreeMap<usize, Rank>> =
            used.iter().map(|node| working(node).map(|(rank, number)| (number, rank)).collect()).collect();
        let taken =
            |host: &BTreeMap<usize, Rank>| host.values().filter(|rank| members.contains(rank)).count();
        let (count, mut free) = (taken(&hosts[0]), Vec::from_iter(hosts[0].keys().copied()));
        free.retain(|number| hosts.iter().all(|host| host.contains_key(number)));
        if whole.machines.ranks.is_empty()
            || free.len() <= count
            || hosts.iter().any(|host| taken(host) != count)
        {
            return Ok(());
        }
        let part = |numbers: &[usize]| {
            let members = hosts.iter().flat_map(|host| numbers.iter().map(|number| host[number]));
            whole.among(&Vec::from_iter(members)).ok().map(|part| part.0)
        };
        let Some(all) = part(&free).and_then(|all| Stock::of(&all, None).ok()) else { return Ok(()) };
        let (mut best, mut to_beat) = (None, WORTH_AT_RATINGS);
        for numbers in subsets::promising(&all, count).into_iter().take(SUBSETS_TRIED) {
            let Some(topology) = part(&numbers) else { continue };
            let Ok(after) = Setup::new(&topology, Settings::default()) else { continue };
            if after.best_ratio(self.stock, self.job) > to_beat {
                to_beat = after.best_ratio(self.stock, self.job) * (1.0 + 1e-6);
                let mut advice = Advice {
                    kind: Kind::Gpus,
                    summary: format!(
                        "Take GPUs {}{}",
                        runs(&numbers),
                        if hosts.len() > 1 { " of each node" } else { "" }
                    ),
                    env: after.visible_devices(),
                    remove_when: "the job takes another number of GPUs",
                    needs: "any version",
                    ..after.against(self.stock, self.job)?
                };
                advice.risks.push(
                    "those GPUs must be free; under Slurm, ask for them, or for the whole node".to_owned(),
                );
                best = Some(advice);
            }
        }
        best.into_iter().for_each(|advice| self.offer(self.stock.proved(self.job, advice)));
        Ok(())
    }

    /// The work is taken to be shared evenly among the GPUs that are left, with the same calls.
    pub(super) fn drain(&self) -> Result<Option<Drain>> {
        let (topology, kinds) = (&self.job.topology, &self.stock.stock.kinds);
        let best = kinds.iter().map(|kind| kind.own_rate().0).fold(0.0, f64::max);
        let each = kinds.iter().flat_map(|kind| {
            kind.nodes.iter().flatten().map(|&host| (kind.own_rate().0 < WEAK_NODE * best, host))
        });
        let mut hosts = grouped(each);
        let Some((mut weak, sound)) = hosts.remove(&true).zip(hosts.remove(&false)) else { return Ok(None) };
        let mut members = Vec::from_iter(sound.into_iter().flat_map(|host| topology.node_ranks(host)));
        members.sort_unstable();
        weak.sort_unstable();
        let Ok((rest, _)) = topology.among(&members) else { return Ok(None) };
        let Some(drained_time_us) = self.time_on(rest, &members) else { return Ok(None) };
        let stock_time = self.weighed.time(self.job)?;
        let sure = self.advice.iter().filter(|one| !one.experiment && one.kind != Kind::HostOrder);
        let gain = sure.map(|one| one.total.gain).fold(1.0, f64::max);
        let kept_time_us = stock_time / gain;
        // A step is computing, which takes longer by the GPUs lost, and waiting, which shrinks with the calls.
        let (slower, saved) =
            (topology.gpus() as f64 / members.len() as f64 - 1.0, 1.0 - drained_time_us / kept_time_us);
        Ok(Some(Drain {
            hosts: topology.host_list(weak),
            gpus_lost: topology.gpus() - members.len(),
            kept_time_us,
            drained_time_us,
            is_advised: gain > 1.0,
            break_even: (kept_time_us >= WORTH_IN_TIME * drained_time_us).then(|| slower / (slower + saved)),
        }))
    }

    /// Of the job's calls on `rest`, whose ranks are its `members`. With `--group`, in the slowest of what is left
    /// of those groups.
    fn time_on(&self, rest: Topology, members: &[Rank]) -> Option<f64> {
        let shapes = match self.job.named_groups() {
            None => vec![(0, rest)],
            Some(named) => {
                let place = |rank: &Rank| members.binary_search(rank).ok().map(Rank::new);
                let left = named.groups.iter().map(|group| Vec::from_iter(group.iter().filter_map(place)));
                let left = Vec::from_iter(left.filter(|group| group.len() > 1));
                rest.shared_among(&left).ok()?
            }
        };
        let time = |shape: &Topology| Setup::new(shape, Settings::default())?.time(self.job);
        let times: Result<Vec<f64>> = shapes.iter().map(|shape| time(&shape.1)).collect();
        times.ok()?.into_iter().reduce(f64::max)
    }
}

/// A line for each rank.
fn host_file(topology: &Topology, order: &[usize]) -> String {
    order
        .iter()
        .map(|&host| (one_line(&topology.host(host)) + "\n").repeat(topology.node_ranks(host).len()))
        .collect()
}
