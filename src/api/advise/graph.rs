//! Advice that gives NCCL a graph file.

use super::gain::{Setup, WORTH_A_TRY, WORTH_AT_RATINGS, WORTH_IN_TIME};
use super::report::Kind;
use super::variables::CHAINS_RISK;
use super::{Advice, Advisor};

use crate::base::{Bandwidth, Error, Result};
use crate::model::CollectiveKind::{AllGather, AllReduce};
use crate::model::Pattern;
use crate::targets::msccl::deployment::shell_word;
use crate::targets::nccl::host_order::joins_rails;
use crate::targets::nccl::packing::{OLD_MAX_CHANNELS, Packed, Packer};
use crate::targets::nccl::{Algorithm, GraphFile, Library, Settings, verify};

const DUMP: &str = "run the job once with NCCL_TOPO_DUMP_FILE=topo.xml, and give that file as the topology";

impl Advisor<'_> {
    /// One of rings, and for an allreduce on one node, one of chains too. Returns the bound on rings, in GB/s.
    pub(super) fn add_graph_files(&mut self) -> Result<Option<f64>> {
        let (job, stock) = (self.job, &self.stock.stock);
        let kinds = Vec::from_iter(job.kinds().filter(|kind| kind.pattern() != Pattern::Unicast));
        let has_own_rings = stock.kinds.iter().all(|kind| kind.machine.is_whole_board());
        let packer = match Packer::new(stock, self.options) {
            _ if kinds.is_empty() => return Ok(None),
            Ok(_) if has_own_rings && stock.estimate.is_some() => Err(Error::unmet(
                "RCCL may have hand-written rings for this machine; show them with --graph-dump",
            )),
            packer => packer,
        };
        let packer = match packer {
            Ok(packer) => packer,
            Err(error) => {
                self.notes
                    .extend(stock.estimate.is_some().then(|| format!("No graph file is sought: {error}.")));
                return Ok(None);
            }
        };
        self.options.progress.say("packing rings");
        let floor = |kind| {
            (WORTH_AT_RATINGS * self.stock.busbw(kind)).max(WORTH_IN_TIME * self.best_by_variables(kind))
        };
        let (least, for_allreduce) =
            (kinds.iter().copied().map(floor).fold(f64::INFINITY, f64::min), floor(AllReduce));
        let least = least.max(WORTH_AT_RATINGS * self.stock.busbw(AllGather));
        let rings = packer.rings(Bandwidth::from_gb_per_s(least), joins_rails(&job.topology))?;
        if !rings.channels.is_empty() {
            self.add_file(&packer.file(&rings.channels, None), &rings, Algorithm::Ring)?;
        }
        if kinds.contains(&AllReduce) && stock.nodes == 1 && stock.library == Library::Nccl {
            self.options.progress.say("packing chains");
            let floor =
                for_allreduce.max(WORTH_A_TRY * self.stock.busbw(AllReduce).max(rings.rate.gb_per_s()));
            let rings = if rings.channels.is_empty() { &stock.ring.channels } else { &rings.channels };
            let chains = packer.chains(Bandwidth::from_gb_per_s(floor), rings)?;
            if !chains.channels.is_empty() {
                self.add_file(&packer.file(rings, Some(&chains.channels)), &chains, Algorithm::Tree)?;
            }
        }
        // Today's rings may take paths that no single file can give all nodes.
        Ok(Some(hundredths(rings.bound.gb_per_s())).filter(|&bound| bound >= self.stock.busbw(AllGather)))
    }

    /// `algorithm` is the one that `packed` is for.
    fn add_file(&mut self, file: &GraphFile, packed: &Packed, algorithm: Algorithm) -> Result<()> {
        let (job, before, is_chains) = (self.job, self.stock, algorithm == Algorithm::Tree);
        let (text, machines) =
            (file.to_xml(), Vec::from_iter(before.stock.kinds.iter().map(|kind| &kind.machine)));
        let checked = verify::verify(text.as_bytes(), &machines)
            .map_err(|fault| Error::bug(format_args!("a graph file fails its check: {fault}")))?;
        let mut after = Setup::new(&job.topology, Settings { file: Some(file), ..Settings::default() })?;
        let sustained =
            if is_chains { checked.tree_allreduce_busbw_gb_per_s } else { checked.ring_busbw_gb_per_s };
        if sustained.is_none_or(|own| after.stock.busbw(AllReduce, algorithm).gb_per_s() > own * (1.0 + 1e-6))
        {
            return Err(Error::bug("a graph file does not sustain what is claimed for it"));
        }
        let is_forced = is_chains && after.algorithm(AllReduce) != algorithm;
        if is_forced {
            after = after.forcing(algorithm);
        }
        if after.best_ratio(before, job) < if file.passes_a_cpu() { WORTH_A_TRY } else { WORTH_AT_RATINGS } {
            return Ok(());
        }
        let (name, noun) = if is_chains { ("chains.xml", "chain") } else { ("rings.xml", "ring") };
        let (path, count) = (self.folder.join(name).display().to_string(), packed.channels.len());
        let library = before.stock.library;
        let mut advice = Advice {
            kind: Kind::GraphFile,
            summary: format!(
                "Give {library} a graph file of {count} {noun}{}",
                if count == 1 { "" } else { "s" }
            ),
            env: [("NCCL_GRAPH_FILE", path.clone())].into(),
            verify: Some(format!("flowcoll verify {} {}", shell_word(&path), job.flags)),
            graph_file: Some(path),
            bound_gb_per_s: Some(hundredths(packed.bound.gb_per_s())),
            gap: Some((1e4 * (1.0 - packed.rate.0 / packed.bound.0)).round().max(0.0) / 1e4),
            remove_when: "the machine is mended, or the job's GPUs, NICs or groups change",
            needs: match library {
                Library::Rccl => "RCCL; its reader of graph files was checked in 2.21.5",
                _ if checked.channels > OLD_MAX_CHANNELS => "NCCL 2.25 or later",
                _ if is_forced => "NCCL 2.24 or later",
                _ => "NCCL 2.21 or later",
            },
            files: vec![(name, text)],
            rings: after.channels(algorithm),
            has_chains: is_chains,
            ..after.against(before, job)?
        };
        advice.experiment |= is_chains || file.passes_a_cpu();
        if is_chains {
            advice.lead_with(AllReduce.name());
        }
        advice.env.extend(is_forced.then(|| ("NCCL_ALGO", "allreduce:tree".to_owned())));
        let risks = self.risks(file, is_chains).map(str::to_owned);
        advice.risks.splice(..0, risks);
        let for_all = job
            .group
            .as_ref()
            .map(|_| "it is for a communicator of all GPUs, not for those of --group".to_owned());
        match job.obstacle_to_files().or(for_all).or_else(|| self.lack()) {
            Some(reason) => self.withhold(&advice, &reason),
            None => self.offer(before.proved(job, advice)),
        }
        Ok(())
    }

    fn risks(&self, file: &GraphFile, is_chains: bool) -> impl Iterator<Item = &'static str> + use<> {
        let (stock, mut rings) = (&self.stock.stock, file.ring.iter().flat_map(|graph| &graph.channels));
        let groups = match self.job.dimensions {
            None => {
                "a communicator with only some of a node's GPUs fails to start; give --parallel or --profile to check"
            }
            Some(_) => {
                "any other communicator with only some of a node's GPUs, even with one, fails to start"
            }
        };
        let risks = [
            (is_chains, CHAINS_RISK),
            (
                file.passes_a_cpu(),
                "its rings pass through a CPU, for which the ratings are rough; measure first",
            ),
            (true, groups),
            (stock.nodes > 1, "it names NICs by number, so keep NCCL_IB_HCA as it was for the topology dump"),
            (
                rings.any(|ring| ring.changes_nic()),
                "some rings change NIC, so rails must be joined and NCCL_CROSS_NIC not 0",
            ),
            (
                stock.library == Library::Rccl,
                "RCCL forgoes the tuning that it has for machines that it knows",
            ),
        ];
        risks.into_iter().filter(|risk| risk.0).map(|risk| risk.1)
    }

    /// What the topology doesn't say, and a file has to.
    fn lack(&self) -> Option<String> {
        let (hardware, stock) = (&self.job.topology.inventory.hardware, &self.stock.stock);
        let mut nics = stock.kinds.iter().flat_map(|kind| &kind.machine.nics);
        let lack = if hardware.is_empty() || hardware.iter().any(|node| node.kind.gpu_model.is_none()) {
            "the topology doesn't say what the GPUs are, or their device numbers"
        } else if nics.any(|nic| nic.name.is_none()) {
            "the topology doesn't say which number NCCL gives each NIC"
        } else if stock.nodes > 1
            && hardware.iter().flat_map(|node| &node.ports).any(|port| port.to.is_empty())
        {
            "NCCL numbers the NICs anew when one is down"
        } else {
            return None;
        };
        Some(format!("{lack}; {DUMP}"))
    }
}

fn hundredths(value: f64) -> f64 {
    (100.0 * value).round() / 100.0
}
