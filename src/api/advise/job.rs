//! What is known of the job: its GPUs, its calls and its groups.

use std::collections::BTreeSet;

use super::Request;
use crate::api::Context;
use crate::api::problem::NetworkArgs;
use crate::base::{Bytes, Error, Rank, Result, Stop, grouped, ranks, tally};
use crate::model::profile::Profile;
use crate::model::{Collective, CollectiveKind, Pattern, Topology};
use crate::targets::msccl::deployment::shell_word;

const DEFAULT_SIZE: Bytes = Bytes(1 << 30);

/// Calls of one collective and size.
#[derive(Clone, Copy)]
pub(super) struct Calls {
    pub kind: CollectiveKind,
    pub size: Bytes,
    pub count: f64,
}

/// Communicators of one sort, which run at once.
pub(super) struct Dimension {
    /// As in `the tp groups`.
    pub name: String,
    /// Empty if their members are unknown.
    pub groups: Vec<Vec<Rank>>,
    /// Whether the calls are its own, or may be.
    pub is_heavy: bool,
}

pub(super) struct Job {
    /// Of all its GPUs.
    pub topology: Topology,
    /// With `--ranks`: the network that they are part of, those of its GPUs that work, and the job's own.
    pub surroundings: Option<(Topology, Vec<Rank>, Vec<Rank>)>,
    /// The slowest of the groups that `--group` names, unless it has all the GPUs.
    pub group: Option<Topology>,
    pub calls: Vec<Calls>,
    /// Whether the calls were recorded in other groups than they are weighed in.
    pub are_calls_borrowed: bool,
    /// `None` if the groups are not known.
    pub dimensions: Option<Vec<Dimension>>,
    /// Whether `--parallel` shows no communicator of all the GPUs, and yet the calls are weighed in one.
    pub is_whole_unstated: bool,
    /// The flags that give `topology`.
    pub flags: String,
    pub notes: Vec<String>,
    /// Those of the topology's files.
    pub warnings: Vec<String>,
}

impl Job {
    pub fn load(request: &Request, context: &Context, stop: &Stop) -> Result<Self> {
        let (network, mut ungrouped) = (&request.network, request.network.clone());
        ungrouped.parallel = None;
        let whole = network.load(context)?;
        let group = network.group.is_some().then(|| network.narrow(whole.clone(), stop)).transpose()?;
        let own = ungrouped.narrow(whole.clone(), stop)?;
        let mut job = Self {
            group: group.map(|own| own.topology).filter(|group| group.gpus() < own.topology.gpus()),
            topology: own.topology,
            surroundings: None,
            calls: Vec::new(),
            are_calls_borrowed: false,
            dimensions: None,
            is_whole_unstated: false,
            flags: network.command_line(),
            notes: Vec::from_iter(copies(network, &whole)),
            warnings: whole.warnings.clone(),
        };
        if let Some(members) = own.members.filter(|_| network.ranks.is_some()) {
            let all = ranks(whole.gpus()).collect();
            let (whole, alive) = network.with_faults(&whole)?.unwrap_or((whole, all));
            job.surroundings = Some((whole, alive, members));
        }
        if let Some(layout) = &network.parallel {
            let named = network.group.as_deref().map(|names| (names, true));
            // Stages of a pipeline only hand each other activations.
            let each = layout.names().map(|name| (name, named.is_none() && name != "pp"));
            let dimension = |(name, is_heavy)| {
                let groups =
                    layout.groups(name, job.topology.gpus()).map_err(|error| error.at("--parallel"))?;
                Ok(Dimension { name: format!("the {name} groups"), groups, is_heavy })
            };
            job.dimensions = Some(each.chain(named).map(dimension).collect::<Result<_>>()?);
            let is_split = job.dimensions.iter().flatten().all(|own| own.groups.len() > 1);
            job.is_whole_unstated = named.is_none() && is_split;
        }
        if job.group.as_ref().is_some_and(|group| group.gpus() == 1) {
            return Err(
                Error::input("its groups have one GPU each, and send nothing; name another").at("--group")
            );
        }
        let sizes = request
            .size
            .as_deref()
            .map(crate::api::predict::sizes)
            .transpose()
            .map_err(|error| error.at("--size"))?;
        match request.profile.is_empty() {
            true => job.list_calls(&request.collective, sizes.as_deref().unwrap_or(&[DEFAULT_SIZE]))?,
            false => job.read(
                &crate::api::profile::load(&request.profile, stop, context)?,
                &request.collective,
                sizes.as_deref(),
            )?,
        }
        // A profile's own calls among all GPUs show that there is such a communicator.
        job.is_whole_unstated &= request.profile.is_empty() || job.are_calls_borrowed;
        let direct = job.kinds().filter(|kind| kind.pattern() == Pattern::Unicast).map(CollectiveKind::name);
        let direct = Vec::from_iter(direct).join(" and ");
        job.notes.extend(
            (!direct.is_empty()).then(|| format!("No advice is sought for {direct}, which uses no rings.")),
        );
        Ok(job)
    }

    pub fn kinds(&self) -> impl Iterator<Item = CollectiveKind> + use<> {
        BTreeSet::from_iter(self.calls.iter().map(|calls| calls.kind)).into_iter()
    }

    /// Those that `--group` names, unless one has all the GPUs.
    pub fn named_groups(&self) -> Option<&Dimension> {
        self.dimensions.iter().flatten().find(|own| own.is_heavy && self.group.is_some())
    }

    fn list_calls(&mut self, kinds: &[CollectiveKind], sizes: &[Bytes]) -> Result<()> {
        for &kind in BTreeSet::from_iter(kinds) {
            let kind = if kind == CollectiveKind::AllToAllV { CollectiveKind::AllToAll } else { kind };
            for &size in sizes {
                Collective::new(kind, self.topology.gpus(), size).map_err(|error| error.at("--size"))?;
                self.calls.push(Calls { kind, size, count: 1.0 });
            }
        }
        Ok(())
    }

    /// Takes the calls of `kinds`, or of all kinds if that is empty, within the span of any `sizes`, and the
    /// groups of all calls.
    fn read(&mut self, profile: &Profile, kinds: &[CollectiveKind], sizes: Option<&[Bytes]>) -> Result<()> {
        let is_spanned = |size| {
            sizes.is_none_or(|all| all.iter().any(|&own| own <= size) && all.iter().any(|&own| own >= size))
        };
        let (gpus, mut all, mut groups) = (self.topology.gpus(), Vec::new(), BTreeSet::new());
        for entry in profile.collectives.iter().chain(&profile.point_to_point) {
            let (shape, kind) = (entry.shape, entry.shape.operation.kind());
            for (detail, calls) in entry.variants.iter().filter(|variant| !variant.0.is_gloo) {
                let members = detail.group.as_ref().and_then(|name| profile.groups.get(name));
                let members = members
                    .map(|group| &group.members)
                    .filter(|own| own.iter().all(|&rank| (rank as usize) < gpus));
                groups.extend(
                    (shape.ranks != gpus).then_some((shape.ranks, members.filter(|own| !own.is_empty()))),
                );
                let kind =
                    kind.filter(|kind| (kinds.is_empty() || kinds.contains(kind)) && is_spanned(shape.size));
                let kind =
                    kind.filter(|&kind| Collective::new(kind, gpus, shape.size).is_ok() && calls.count > 0);
                all.extend(
                    kind.map(|kind| {
                        (shape.ranks, Calls { kind, size: shape.size, count: calls.count as f64 })
                    }),
                );
            }
        }
        for (size, members) in grouped(groups.into_iter()) {
            let groups = members.into_iter().map(|own| Some(own?.iter().copied().map(Rank).collect()));
            let (name, groups) =
                (format!("the profile's groups of {size} ranks"), groups.collect::<Option<_>>());
            let dimension = Dimension { name, groups: groups.unwrap_or_default(), is_heavy: false };
            self.dimensions.get_or_insert_default().push(dimension);
        }
        self.dimensions.get_or_insert_default();
        let ranks = self.group.as_ref().map_or(gpus, Topology::gpus);
        self.are_calls_borrowed = all.iter().all(|own| own.0 != ranks);
        let (own, others): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|own| self.are_calls_borrowed || own.0 == ranks);
        if own.is_empty() {
            return Err(Error::input("it has no call of NCCL's, or none within --collective and --size")
                .at("--profile"));
        }
        let remedy = "name other groups with --parallel and --group";
        if self.are_calls_borrowed {
            self.notes.push(format!("The profile has no call among {ranks} ranks, so its calls are weighed as if they were; {remedy}."));
        } else if !others.is_empty() {
            self.notes.push(format!("Only the profile's calls among {ranks} ranks are weighed; {remedy}."));
        }
        self.calls = own.into_iter().map(|own| own.1).collect();
        Ok(())
    }

    /// Why a graph file for the nodes of all its GPUs would break one of the job's communicators.
    pub fn obstacle_to_files(&self) -> Option<String> {
        let (topology, nodes) = (&self.topology, self.topology.node_of_each_gpu());
        let homes =
            |rank: Rank| if topology.machines.ranks.is_empty() { rank.index() } else { nodes[rank.index()] };
        let shares = |group: &Vec<Rank>| tally(group.iter().map(|&rank| homes(rank)));
        let is_partial = |group: &Vec<Rank>| {
            shares(group).iter().any(|(&node, &gpus)| gpus < topology.node_ranks(node).len())
        };
        let is_inside = |group: &Vec<Rank>| shares(group).len() == 1 && topology.node_count() > 1;
        let dimensions = || self.dimensions.iter().flatten();
        let having = |is_at_fault: &dyn Fn(&Vec<Rank>) -> bool| {
            dimensions().find(|own| own.groups.iter().any(|group| group.len() > 1 && is_at_fault(group)))
        };
        let faults = [
            (having(&is_partial), "hold only some of a node's GPUs, so they would fail to start"),
            (
                dimensions().find(|own| own.groups.is_empty()),
                "may hold only some of a node's GPUs, and then fail to start",
            ),
            (
                having(&is_inside),
                "stay within one node, so they would take its rings for the network as their own",
            ),
        ];
        let (name, fault) = faults.into_iter().find_map(|(own, fault)| Some((&own?.name, fault)))?;
        Some(format!("the file applies to every communicator of a process, and {name} {fault}"))
    }
}

/// A note on the nodes that `--nodes` copied from a file.
fn copies(network: &NetworkArgs, whole: &Topology) -> Option<String> {
    let (file, nodes) = (shell_word(network.topology.as_deref()?), network.nodes?);
    let unseen = Some(whole.origin.unseen_nodes).filter(|&unseen| unseen > 0)?;
    let mut note = format!(
        "--nodes copies {file} to {unseen} of the {nodes} nodes, unseen. One node that differs can slow them all, \
         so give its own dump with --node INDEX=FILE."
    );
    if whole.origin.is_damaged {
        note += &format!(
            " The dump's fault was copied too, and a fault on only some nodes can cost more. To ask that, give a \
             healthy node's dump: --topology healthy.xml --nodes {nodes} --node 0={file}"
        );
    }
    Some(note)
}
