//! The flags that state a problem: a network, the part of it in use, and a collective.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Context;
use crate::base::{Bandwidth, Bytes, Error, Rank, Result, Stop, hostlist, parse_ranks, rank_list};
use crate::bound::LowerBound;
use crate::formats::topology::{Changes, editable, load_changed};
use crate::model::topology::parallel::Layout;
use crate::model::{Collective, CollectiveKind, NetworkKind, Quotient, Topology};
use crate::targets::msccl::deployment::shell_word;

/// Loads a topology, and passes its warnings on.
pub(crate) fn load_topology(name_or_path: &str, nodes: Option<usize>, context: &Context) -> Result<Topology> {
    ChangeArgs::default().load(name_or_path, nodes, context)
}

/// The flags that give a topology another fabric, or other nodes.
#[derive(Args, Clone, Debug, Default)]
pub(crate) struct ChangeArgs {
    /// Another kind of fabric between the nodes: infiniband, roce, efa, slingshot, tcpx or tcp.
    #[arg(long, value_name = "KIND", requires = "topology")]
    network: Option<NetworkKind>,
    /// The sum of one node's NICs, as in 800Gb/s.
    #[arg(long, value_name = "RATE", requires = "topology")]
    node_bandwidth: Option<Bandwidth>,
    /// Nodes that differ, by number, range or host name: a built-in, a topology file, or NCCL's topology XML.
    #[arg(long = "node", value_name = "INDEX=FILE", requires = "topology", value_parser = replacement)]
    replaced: Vec<(String, String)>,
}

fn replacement(text: &str) -> Result<(String, String)> {
    let parts = text.split_once('=').filter(|(nodes, file)| !nodes.trim().is_empty() && !file.is_empty());
    let parts = parts.map(|(nodes, file)| (nodes.trim().to_owned(), file.to_owned()));
    parts.ok_or_else(|| {
        Error::input("write as in 2=dgx-a100 or gpu-17=topo.xml; the number of nodes is --nodes")
    })
}

impl ChangeArgs {
    /// Loads a topology with these changes, and passes its warnings on.
    pub fn load(&self, name_or_path: &str, nodes: Option<usize>, context: &Context) -> Result<Topology> {
        let Self { network, node_bandwidth, replaced } = self.clone();
        let topology = load_changed(name_or_path, &Changes { nodes, network, node_bandwidth, replaced })?;
        for warning in &topology.warnings {
            context.progress.warn(format_args!("{name_or_path}: {warning}"));
        }
        Ok(topology)
    }

    /// The text that `topology` was loaded from, unless these flags changed what it says.
    pub fn text_of(&self, name_or_path: &str, topology: &Topology) -> Result<Option<String>> {
        let is_changed = self.network.is_some() || self.node_bandwidth.is_some() || !self.replaced.is_empty();
        if is_changed { Ok(None) } else { editable(name_or_path, topology).map(Some) }
    }
}

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Network")]
pub(crate) struct NetworkArgs {
    /// A built-in topology (see `flowcoll topology list`), a JSON or TOML file, or NCCL's topology XML.
    #[arg(long, value_name = "NAME|FILE")]
    pub topology: Option<String>,
    /// The number of machines, in place of the topology's own.
    #[arg(long, value_name = "N")]
    pub nodes: Option<usize>,
    #[command(flatten)]
    pub changes: ChangeArgs,
    /// Only these GPUs take part, in this order, as in 0,2,8-15 or 0-120:8.
    #[arg(long, value_name = "LIST", conflicts_with = "parallel")]
    pub ranks: Option<String>,
    /// The job's dimensions, innermost first, as in tp=8,pp=16,dp=128.
    #[arg(long, value_name = "DIMENSIONS", requires = "group")]
    pub parallel: Option<Layout>,
    /// The dimension whose groups all run the collective at once.
    #[arg(long, value_name = "NAME", requires = "parallel")]
    pub group: Option<String>,
    /// GPUs, switches, nodes or links that are down, as in gpu3, node2, gpu3:fabric or HOST:mlx5_3.
    #[arg(long, value_name = "PARTS")]
    fail: Vec<String>,
    /// Parts with the speed that they have left, as in gpu3:fabric=50% or node1=12.5GB/s.
    #[arg(long, value_name = "PART=SPEED")]
    slow: Vec<String>,
}

/// The network that a collective runs on.
pub(crate) struct Network {
    /// In the collective's own rank numbers.
    pub topology: Topology,
    /// The GPU of each rank, unless they are all GPUs in order.
    pub members: Option<Vec<Rank>>,
    /// The groups that run at once, and the other networks that they see.
    pub siblings: Option<(usize, Vec<Topology>)>,
    /// The same without the faults, if there are any.
    pub healthy: Option<Topology>,
}

impl NetworkArgs {
    /// The files that `--topology` and `--node` may name.
    pub fn input(&self) -> impl Iterator<Item = &Path> {
        self.topology.iter().chain(self.changes.replaced.iter().map(|(_, file)| file)).map(Path::new)
    }

    pub fn load(&self, context: &Context) -> Result<Topology> {
        let missing =
            || Error::input("give --topology NAME or FILE; `flowcoll topology list` shows the built-in ones");
        let topology =
            self.changes.load(self.topology.as_deref().ok_or_else(missing)?, self.nodes, context)?;
        for (flag, lists) in [("--fail", &self.fail), ("--slow", &self.slow)] {
            for warning in items(lists).iter().filter_map(|part| topology.ambiguity(part)) {
                context.progress.warn(format_args!("{flag}: {warning}"));
            }
        }
        Ok(topology)
    }

    /// The flags that gave the network of all the job's GPUs, as a shell takes them.
    pub fn command_line(&self) -> String {
        let ChangeArgs { network, node_bandwidth, replaced } = &self.changes;
        let flags: [(&str, Vec<String>); 8] = [
            ("topology", Vec::from_iter(self.topology.clone())),
            ("nodes", Vec::from_iter(self.nodes.map(|nodes| nodes.to_string()))),
            ("network", Vec::from_iter(network.map(|kind| kind.to_string()))),
            ("node-bandwidth", Vec::from_iter(node_bandwidth.map(|rate| format!("{}GB/s", rate.gb_per_s())))),
            ("node", replaced.iter().map(|(nodes, file)| format!("{nodes}={file}")).collect()),
            ("ranks", Vec::from_iter(self.ranks.clone())),
            ("fail", self.fail.clone()),
            ("slow", self.slow.clone()),
        ];
        let words = flags
            .iter()
            .flat_map(|(flag, all)| all.iter().map(move |own| format!("--{flag} {}", shell_word(own))));
        Vec::from_iter(words).join(" ")
    }

    /// `whole` with its faults, and the GPUs that still work.
    pub fn with_faults(&self, whole: &Topology) -> Result<Option<(Topology, Vec<Rank>)>> {
        (!self.fail.is_empty() || !self.slow.is_empty())
            .then(|| whole.with_faults(&items(&self.fail), &items(&self.slow)))
            .transpose()
    }

    pub fn narrow(&self, whole: Topology, stop: &Stop) -> Result<Network> {
        let Some((faulty, survivors)) = self.with_faults(&whole)? else {
            return self.select(whole, None, stop);
        };
        let healthy = self.select(whole, None, stop)?.topology;
        Ok(Network { healthy: Some(healthy), ..self.select(faulty, Some(survivors), stop)? })
    }

    fn select(&self, whole: Topology, survivors: Option<Vec<Rank>>, stop: &Stop) -> Result<Network> {
        let check_alive = |members: &[Rank]| {
            let dead = members
                .iter()
                .find(|gpu| survivors.as_ref().is_some_and(|alive| alive.binary_search(gpu).is_err()));
            dead.map_or(Ok(()), |gpu| {
                Err(Error::unmet(format!("{gpu} has failed, but is one of the ranks asked for")))
            })
        };
        if let Some((layout, names)) = self.parallel.as_ref().zip(self.group.as_deref()) {
            let mut groups = layout.groups(names, whole.gpus()).map_err(|error| error.at("--parallel"))?;
            check_alive(&groups.concat())?;
            let mut shapes = whole.shared_among(&groups)?;
            let (index, topology) = shapes.remove(slowest(&shapes, stop)?);
            let siblings = Some((groups.len(), shapes.into_iter().map(|shape| shape.1).collect()));
            return Ok(Network {
                topology,
                members: Some(groups.swap_remove(index)),
                siblings,
                healthy: None,
            });
        }
        let listed = self
            .ranks
            .as_deref()
            .map(|text| parse_ranks(text, whole.gpus()))
            .transpose()
            .map_err(|error| error.at("--ranks"))?;
        check_alive(listed.as_deref().unwrap_or_default())?;
        let Some(members) = listed.or(survivors) else {
            return Ok(Network { topology: whole, members: None, siblings: None, healthy: None });
        };
        let is_everyone = members.iter().copied().eq(crate::base::ranks(whole.gpus()));
        Ok(Network {
            topology: whole.among(&members)?.0,
            members: (!is_everyone).then_some(members),
            siblings: None,
            healthy: None,
        })
    }

    /// A runtime picks a file by rank count and size alone.
    pub fn warn_of_lookalikes(&self, ranks: usize, context: &Context) {
        let Some((layout, names)) = self.parallel.as_ref().zip(self.group.as_deref()) else { return };
        for other in layout.lookalikes(names, ranks) {
            context.progress.warn(format_args!(
                "the {other} groups have {ranks} ranks too, so their calls of these sizes would select this file, \
                 which was made for the {names} groups; narrow it with --min-size and --max-size"
            ));
        }
    }
}

/// Splits lists at their commas, except inside the brackets of a host list.
fn items(lists: &[String]) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for list in lists {
        let mut is_open = false;
        for piece in list.split(',') {
            match items.last_mut().filter(|_| is_open) {
                Some(last) => last.extend([",", piece]),
                None => items.push(piece.to_owned()),
            }
            is_open = piece.rfind(['[', ']']).map_or(is_open, |at| piece[at..].starts_with('['));
        }
    }
    items
}

/// The shape on which an allgather has the highest bound.
fn slowest(shapes: &[(usize, Topology)], stop: &Stop) -> Result<usize> {
    let mut worst = (0, 0.0);
    for (index, (_, topology)) in shapes.iter().enumerate().filter(|_| shapes.len() > 1) {
        let probe = Collective::new(CollectiveKind::AllGather, topology.gpus(), Bytes(1 << 30))?;
        let time = LowerBound::new(&Quotient::trivial(&topology.clone().into()), &probe, stop).time.0;
        worst = if time > worst.1 { (index, time) } else { worst };
    }
    Ok(worst.0)
}

impl Network {
    pub fn rank_order(&self) -> String {
        let hosts = &self.topology.inventory.hosts;
        let is_by_host = self.topology.machines.ranks.concat().is_sorted();
        if hosts.is_empty() || self.siblings.is_some() || !is_by_host {
            return self.order_of_gpus();
        }
        format!("{}; the hosts in order are {}", self.order_of_gpus(), hostlist::compress(hosts))
    }

    fn order_of_gpus(&self) -> String {
        match (&self.members, &self.siblings) {
            (_, Some(_)) => "each group's GPUs are its ranks, in ascending order".to_owned(),
            (Some(members), _) => listed_order(members),
            _ if self.topology.machines.ranks.len() > 1 => {
                "rank N must be gpuN of the topology, on that GPU's node".to_owned()
            }
            _ => "rank N must be gpuN of the topology".to_owned(),
        }
    }
}

pub(crate) fn listed_order(members: &[Rank]) -> String {
    format!("the ranks must be GPUs {}, in that order", rank_list(members))
}

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Collective")]
pub(crate) struct CollectiveArgs {
    /// allgather, reducescatter, allreduce, alltoall, alltoallv, broadcast, reduce, gather or scatter.
    #[arg(long, value_name = "NAME")]
    collective: Option<CollectiveKind>,
    /// As nccl-tests has it, as in 1GiB: allgather's output, reducescatter's input, otherwise the buffer.
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true)]
    size: Option<Bytes>,
    /// The root of a broadcast, reduce, gather or scatter [default: 0].
    #[arg(long, value_name = "RANK")]
    root: Option<u32>,
    /// For alltoallv, a GPU-by-GPU byte matrix as JSON or CSV.
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    pub demand: Option<PathBuf>,
}

impl CollectiveArgs {
    pub fn build(&self, gpus: usize) -> Result<Collective> {
        let collective = match (self.collective, self.size, &self.demand) {
            (Some(CollectiveKind::AllToAllV) | None, _, Some(path)) => Collective::read_demand(path, gpus),
            (Some(kind), _, Some(_)) => {
                Err(Error::input(format!("--demand is for alltoallv; {kind} takes --size")))
            }
            (Some(kind), Some(size), None) => Collective::new(kind, gpus, size),
            (Some(CollectiveKind::AllToAllV), None, None) => {
                Err(Error::input("give alltoallv's byte matrix with --demand FILE"))
            }
            (Some(_), None, None) => Err(Error::input("give --size, as in --size 1GiB")),
            (None, ..) => Err(Error::input("give --collective, as in --collective allreduce")),
        }?;
        self.root.map_or(Ok(collective.clone()), |root| {
            collective.with_root(Rank(root)).map_err(|error| error.at("--root"))
        })
    }
}
