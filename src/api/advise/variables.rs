//! Advice that only sets a variable.

use std::collections::{BTreeMap, BTreeSet};

use super::gain::{Setup, WORTH_A_TRY, WORTH_AT_RATINGS};
use super::job::Job;
use super::{Advice, Advisor};
use crate::base::{Result, is_plain};
use crate::model::CollectiveKind::AllReduce;
use crate::model::NetworkKind::{Infiniband, Roce, Tcp};
use crate::targets::nccl::{Algorithm, Library, Settings, Stock};

/// A NIC is slow under this part of the best one's rate.
const SLOW_NIC: f64 = 0.9;
/// Of the rates that slow NICs have, this many are tried as the limit for leaving them out.
const LIMITS_TRIED: usize = 3;
pub(super) const CHAINS_RISK: &str =
    "it takes Tree to run at the links' rates, which NCCL's own model doubts; measure first";

impl Advisor<'_> {
    /// With `--group` they are weighed in that group.
    pub(super) fn add_variables(&mut self) -> Result<()> {
        let for_all = candidates(self.stock, self.job)?;
        let own = match &self.job.group {
            None => for_all,
            Some(_) => {
                let own = candidates(self.weighed, self.job)?;
                for advice in
                    for_all.iter().filter(|one| own.iter().all(|other| other.summary != one.summary))
                {
                    self.withhold(
                        advice,
                        "calls among all GPUs would gain, but not those of the groups of --group",
                    );
                }
                own
            }
        };
        own.into_iter().for_each(|advice| self.offer(advice));
        Ok(())
    }
}

fn candidates(before: &Setup, job: &Job) -> Result<Vec<Advice>> {
    let found =
        [without_slow_nics(before, job)?, without_models(before, job)?, other_algorithm(before, job)?];
    Ok(found.into_iter().flatten().collect())
}

/// By label, the lowest rate that a NIC reaches a GPU at on any node. It is zero where a node lacks it.
fn nic_rates(stock: &Stock) -> BTreeMap<String, f64> {
    let labels = stock.kinds.iter().flat_map(|kind| &kind.machine.nics).map(|nic| nic.label());
    let lowest = |label: String| {
        let each = stock.kinds.iter().map(|kind| {
            let own = kind
                .machine
                .nics
                .iter()
                .zip(&kind.machine.paths.from_nics)
                .filter(|nic| nic.0.label() == label);
            own.flat_map(|(_, paths)| paths.iter().flatten()).map(|path| path.rating.0).fold(0.0, f64::max)
        });
        let rate = each.fold(f64::INFINITY, f64::min);
        (label, rate)
    };
    BTreeSet::from_iter(labels).into_iter().map(lowest).collect()
}

fn without_slow_nics(before: &Setup, job: &Job) -> Result<Option<Advice>> {
    let variable = match before.topology.inventory.network {
        None | Some(Infiniband | Roce) => "NCCL_IB_HCA",
        Some(Tcp) => "NCCL_SOCKET_IFNAME",
        Some(_) => return Ok(None),
    };
    let rates = nic_rates(&before.stock);
    let fastest = rates.values().copied().fold(0.0, f64::max);
    let limits = BTreeSet::from_iter(
        rates.values().filter(|&&rate| rate < SLOW_NIC * fastest).map(|&rate| rate as u64),
    );
    let (mut best, mut to_beat) = (None, WORTH_AT_RATINGS);
    for limit in limits.into_iter().take(LIMITS_TRIED) {
        let labels =
            Vec::from_iter(rates.iter().filter(|nic| *nic.1 as u64 <= limit).map(|nic| nic.0.clone()));
        let after = Setup::new(before.topology, Settings { unused_nics: &labels, ..Settings::default() })?;
        if after.best_ratio(before, job) > to_beat {
            to_beat = after.best_ratio(before, job);
            best = Some((labels, after));
        }
    }
    let Some((labels, after)) = best else { return Ok(None) };
    let mut advice = Advice {
        remove_when: "the NIC is mended, or its node has left the job",
        needs: "any version",
        ..after.against(before, job)?
    };
    let mut nics = before.stock.kinds.iter().flat_map(|kind| &kind.machine.nics);
    let are_named = nics.all(|nic| nic.name.as_deref().is_some_and(is_plain));
    advice
        .env
        .insert(variable, format!("^={}", if are_named { labels.join(",") } else { "NAME".to_owned() }));
    advice = before.proved(job, advice);
    if are_named {
        advice.summary = format!("Leave out {} on every node", labels.join(" and "));
    } else {
        advice.env.clear();
        let plural = if labels.len() == 1 { "" } else { "s" };
        advice.summary = format!("Leave out the slow or missing NIC{plural} on every node");
        advice.steps.push(format!(
            "set {variable}=^=NAME; the topology lacks the names, which NCCL_TOPO_DUMP_FILE=topo.xml writes"
        ));
    }
    advice.risks.push(format!("it replaces any {variable} of your own, so merge the two"));
    advice
        .risks
        .push("GPUs then share NICs, which can slow alltoall and groups of one GPU a node".to_owned());
    Ok(Some(advice))
}

fn without_models(before: &Setup, job: &Job) -> Result<Option<Advice>> {
    if before.stock.library != Library::Rccl
        || before.stock.kinds.iter().all(|kind| kind.machine.is_whole_board())
    {
        return Ok(None);
    }
    let after = Setup::new(before.topology, Settings { skips_models: true, ..Settings::default() })?;
    if after.best_ratio(before, job) < WORTH_AT_RATINGS {
        return Ok(None);
    }
    let mut advice = Advice {
        summary: "Let RCCL search for its rings, in place of matching known machines".to_owned(),
        env: [("RCCL_MODEL_MATCHING_DISABLE", "1".to_owned())].into(),
        remove_when: "the job has whole, healthy nodes",
        needs: "RCCL; it was checked against the graph code of 2.21.5",
        ..after.against(before, job)?
    };
    advice.risks.push(
        "a communicator of a whole, healthy node loses its hand-written rings, and slows down".to_owned(),
    );
    Ok(Some(before.proved(job, advice)))
}

/// The links alone settle Tree's rate only on one node, so on several it is never forced.
fn other_algorithm(before: &Setup, job: &Job) -> Result<Option<Advice>> {
    let is_open = before.stock.library == Library::Nccl && job.kinds().any(|kind| kind == AllReduce);
    let algorithms =
        [Algorithm::Ring].into_iter().chain((before.stock.nodes == 1).then_some(Algorithm::Tree));
    let setups = algorithms.filter(|_| is_open).map(|algorithm| before.forcing(algorithm));
    let best = setups.max_by(|a, b| a.busbw(AllReduce).total_cmp(&b.busbw(AllReduce)));
    let worth = |after: &Setup| {
        if after.algorithm(AllReduce) == Algorithm::Tree { WORTH_A_TRY } else { WORTH_AT_RATINGS }
    };
    let Some(after) = best.filter(|after| after.best_ratio(before, job) >= worth(after)) else {
        return Ok(None);
    };
    let algorithm = after.algorithm(AllReduce);
    let mut advice = Advice {
        summary: format!("Run allreduce as {algorithm}"),
        env: [("NCCL_ALGO", format!("allreduce:{}", algorithm.to_string().to_lowercase()))].into(),
        remove_when: "it measures no faster, or the job moves to other GPUs",
        needs: "NCCL 2.24 or later",
        ..after.against(before, job)?
    };
    advice
        .risks
        .push("it holds for every size and every communicator, and small calls may slow down".to_owned());
    if algorithm == Algorithm::Tree {
        (advice.experiment, advice.has_chains, advice.rings) = (true, true, after.channels(algorithm));
        advice.risks.insert(0, CHAINS_RISK.to_owned());
    }
    Ok(Some(before.proved(job, advice)))
}
