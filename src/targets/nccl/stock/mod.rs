//! What stock NCCL makes of a topology: each node's channels, their merge, and its choice for a call.

mod cost;
mod dump;
mod graph;
mod machine;
mod options;
mod pack;
mod paths;
mod rating;
mod rccl;
mod search;
mod survey;
mod sustained;
#[cfg(test)]
mod tests;

pub(crate) use cost::{Algorithm, Choice};
pub(crate) use graph::{Channel, CrossNic, Graph, Graphs, MAX_CHANNELS, Pattern};
pub(crate) use machine::{Address, Class, Cpu, Machine, Medium, Path};
pub(crate) use sustained::Sustained;

use self::options::Options;
use self::survey::Outline;
use super::GraphFile;
use crate::base::{Error, Result, quoted};
use crate::formats::import::Model;
use crate::model::Topology;

/// Of one node or NVLink domain.
const MAX_GPUS: usize = 576;
const MAX_GPUS_WITHOUT_NVSWITCH: usize = 64;
const MAX_OTHER_DEVICES: usize = 2048;
const MAX_KINDS: usize = 256;
/// The packing goes one call deeper for each of its steps.
const STACK_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, serde::Serialize)]
#[strum(serialize_all = "UPPERCASE")]
#[serde(rename_all = "UPPERCASE")]
pub(crate) enum Library {
    Nccl,
    Rccl,
}

/// One communicator of all a topology's GPUs.
#[derive(Clone, Debug)]
pub(crate) struct Stock {
    pub library: Library,
    pub ranks: usize,
    /// An NVLink domain of several hosts is one.
    pub nodes: usize,
    /// After merging. Their channels are those of the first of `kinds`.
    pub ring: Graph,
    pub tree: Graph,
    pub nvls: Option<Graph>,
    /// Why this is only an estimate, and what would settle it.
    pub estimate: Option<String>,
    /// Irregular ones first, and then the weakest.
    pub kinds: Vec<Kind>,
}

/// Nodes that are alike.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub machine: Machine,
    /// Before merging.
    pub graphs: Graphs,
    /// For each, the topology's nodes that it is made of.
    pub nodes: Vec<Vec<usize>>,
}

/// What is known of a job beyond its topology, and what it sets on every node.
#[derive(Clone, Copy, Default)]
pub(crate) struct Settings<'a> {
    /// Takes the place of the search on the first of [`Stock::kinds`].
    pub dump: Option<&'a GraphFile>,
    /// `NCCL_GRAPH_FILE`.
    pub file: Option<&'a GraphFile>,
    /// The labels of the NICs that `NCCL_IB_HCA` leaves out. Some must remain.
    pub unused_nics: &'a [String],
    /// `RCCL_MODEL_MATCHING_DISABLE`.
    pub skips_models: bool,
}

impl Stock {
    /// With default settings. `dump` takes the place of the search on the first of `kinds`.
    pub fn of(topology: &Topology, dump: Option<&GraphFile>) -> Result<Self> {
        Self::under(topology, Settings { dump, ..Settings::default() })
    }

    pub fn under(topology: &Topology, settings: Settings) -> Result<Self> {
        std::thread::scope(|scope| {
            let builder = std::thread::Builder::new().stack_size(STACK_BYTES);
            let worker =
                builder.spawn_scoped(scope, || Self::search(topology, settings)).map_err(Error::unmet)?;
            worker.join().unwrap_or_else(|_| Err(Error::bug("the model of NCCL's search failed")))
        })
    }

    /// The graph that `algorithm` runs on.
    pub fn graph(&self, algorithm: Algorithm) -> Option<&Graph> {
        match algorithm {
            Algorithm::Ring => Some(&self.ring),
            Algorithm::Tree | Algorithm::Pat => Some(&self.tree),
            Algorithm::Nvls | Algorithm::NvlsTree => self.nvls.as_ref(),
        }
    }

    /// The lowest compute capability, as in 90. Zero for RCCL.
    pub fn capability(&self) -> u32 {
        self.kinds.iter().map(|kind| kind.machine.capability).min().unwrap_or(0)
    }

    fn search(topology: &Topology, settings: Settings) -> Result<Self> {
        if topology.gpus() < 2 {
            return Err(Error::unmet("NCCL has nothing to send with one GPU; give two or more"));
        }
        let distinct = survey::distinct_nodes(topology, settings.unused_nics)?;
        if distinct.len() > MAX_KINDS {
            let count = distinct.len();
            return Err(Error::unmet(format!("{count} kinds of node are over the limit of {MAX_KINDS}")));
        }
        let has_xgmi = topology.links().iter().any(|link| link.class.as_deref() == Some("xgmi"));
        let usual = Model::named(if has_xgmi { "MI250" } else { "A100" });
        let usual = usual.ok_or_else(|| Error::bug("the usual GPU model is unknown"))?;
        let (mut kinds, mut doubts) = (Vec::new(), Vec::new());
        for (outline, nodes) in distinct {
            let model = rating::known_model(&outline);
            if model.is_none() && doubts.is_empty() {
                doubts.push(unknown_model(&outline, usual));
            }
            let machine = machine(&outline, model.unwrap_or(usual))?;
            let graphs = graphs(&machine, settings.file.unwrap_or(&GraphFile::default()), settings)?;
            kinds.push(Kind { graphs, machine, nodes });
        }
        let is_amd = kinds[0].machine.is_amd();
        if kinds.iter().any(|kind| kind.machine.is_amd() != is_amd) {
            return Err(Error::unmet("neither NCCL nor RCCL runs on AMD's and NVIDIA's GPUs at once"));
        }
        let library = if is_amd { Library::Rccl } else { Library::Nccl };
        kinds.sort_by_cached_key(|kind| (kind.is_settled(), kind.graphs.ring.bandwidth().0 as u64));
        if let Some(dump) = settings.dump {
            kinds[0].graphs = graphs(&kinds[0].machine, dump, settings)?;
        }
        let searched =
            if settings.file.is_some() { &[] } else { &kinds[usize::from(settings.dump.is_some())..] };
        doubts.extend(
            searched.iter().find(|kind| !kind.is_settled()).map(|kind| kind.doubt(topology, library)),
        );
        let Graphs { ring, tree, nvls } = merged(&kinds);
        let (ranks, nodes) = (topology.gpus(), kinds.iter().map(|kind| kind.nodes.len()).sum());
        let estimate = (!doubts.is_empty()).then(|| doubts.join("; also, "));
        Ok(Self { library, ranks, nodes, ring, tree, nvls, estimate, kinds })
    }
}

impl Kind {
    /// Whether the channels are those that the library finds, however the devices are numbered.
    fn is_settled(&self) -> bool {
        self.machine.is_regular() && (!self.machine.is_amd() || rccl::is_full_mesh(&self.machine))
    }

    fn doubt(&self, topology: &Topology, library: Library) -> String {
        let host = self.nodes[0][0];
        let rank = topology.node_ranks(host)[0].index();
        let choice = if rank == 0 { String::new() } else { format!(" NCCL_GRAPH_DUMP_FILE_RANK={rank}") };
        format!(
            "{} is damaged or irregular, so what {library}'s search finds there depends on its version and on how \
             the devices are numbered; run the job with NCCL_GRAPH_DUMP_FILE=graph.xml{choice}, and give that file \
             with --graph-dump",
            topology.host(host)
        )
    }
}

fn unknown_model(outline: &Outline, usual: &Model) -> String {
    let fault = outline.gpu_model.map_or("the topology names no `gpu_model`".to_owned(), |name| {
        format!("the GPU model {} is not a known one", quoted(name))
    });
    format!(
        "{fault}, so it is taken for an {}; run the job with NCCL_TOPO_DUMP_FILE=topo.xml, and give that file as \
         the topology",
        usual.name
    )
}

fn machine(outline: &Outline, model: &Model) -> Result<Machine> {
    let (gpus, others) = (outline.gpus.len(), outline.is_socket.len() + outline.ports.len());
    let too_large = || {
        Error::unmet(format!(
            "a node of {gpus} GPUs and {others} switches and NICs is over the limit for NCCL's search: {MAX_GPUS} \
             GPUs on NVSwitch, {MAX_GPUS_WITHOUT_NVSWITCH} otherwise, and {MAX_OTHER_DEVICES} other devices"
        ))
    };
    if gpus > MAX_GPUS || others > MAX_OTHER_DEVICES {
        return Err(too_large());
    }
    let machine = rating::machine(outline, model);
    if gpus > MAX_GPUS_WITHOUT_NVSWITCH && !machine.has_nvswitch() {
        return Err(too_large());
    }
    Ok(machine.with_paths())
}

/// Those of `file`, and the others by search.
fn graphs(machine: &Machine, file: &GraphFile, settings: Settings) -> Result<Graphs> {
    let fitted =
        |graph: &Option<Graph<Address>>| graph.as_ref().map(|graph| dump::fit(graph, machine)).transpose();
    let (ring, tree, nvls) = (fitted(&file.ring)?, fitted(&file.tree)?, fitted(&file.nvls)?);
    let options = Options::of(machine);
    if machine.is_amd() {
        let ring = ring.unwrap_or_else(|| rccl::rings(&options, !settings.skips_models));
        return Ok(rccl::with_chains(ring, tree));
    }
    let ring = ring.unwrap_or_else(|| search::rings(&options, MAX_CHANNELS));
    let tree = tree.unwrap_or_else(|| search::chains(&options, ring.channels.len().min(MAX_CHANNELS)));
    let nvls = if file.rules_out_nvls { None } else { nvls.or_else(|| search::heads(&options)) };
    Ok(Graphs { ring, tree, nvls })
}

/// Every node runs as the worst does, and with as many rings as chains.
fn merged(kinds: &[Kind]) -> Graphs {
    let mut all = kinds[1..].iter().fold(kinds[0].graphs.clone(), |all, Kind { graphs: own, .. }| Graphs {
        ring: all.ring.merged(&own.ring),
        tree: all.tree.merged(&own.tree),
        nvls: all.nvls.zip(own.nvls.as_ref()).map(|(all, own)| all.merged(own)),
    });
    let count = all.ring.channels.len().min(all.tree.channels.len()).min(MAX_CHANNELS);
    all.ring.channels.truncate(count);
    all.tree.channels.truncate(count);
    all
}
