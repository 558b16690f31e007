//! What a plan needs of the GPUs and the network that it runs on.

use crate::base::{DeviceId, Rank};
use crate::model::Topology;
use crate::predict::{Generation, Platform};
use crate::targets::msccl::{Fault, FaultKind};
use crate::targets::mscclpp::Domains;
use crate::targets::mscclpp::plan::{ChannelType, Channels, Gpu, Plan};

use super::{MAX_FAULTS, require};

/// An H100's multiprocessors, for when no topology says.
const USUAL_BLOCKS: usize = 132;

impl Plan {
    /// The faults of a valid plan on `topology`, which has as many GPUs. Without one, only blocks are counted.
    pub(crate) fn misfits(&self, topology: Option<&Topology>) -> Vec<Fault> {
        let network = topology.map(Network::of);
        let check = |gpu: &Gpu| {
            blocks(gpu, topology)?;
            network.iter().try_for_each(|network| network.memory(gpu).and_then(|()| network.switches(gpu)))
        };
        self.gpus.iter().filter_map(|gpu| Some(check(gpu).err()?.on_gpu(gpu.id))).take(MAX_FAULTS).collect()
    }
}

/// Blocks spin on each other, so all of them have to be on the GPU at once.
fn blocks(gpu: &Gpu, topology: Option<&Topology>) -> Result<(), Fault> {
    let (count, most) = (gpu.threadblocks.len(), topology.map_or(USUAL_BLOCKS, |it| it.max_thread_blocks));
    require(count <= most, FaultKind::Limit, || {
        let limit = match topology {
            Some(Topology { name, .. }) => {
                format!("a GPU of {name} runs only {most} at once (`max_thread_blocks`)")
            }
            None => format!("an H100 runs only {most} at once; for other GPUs give --topology"),
        };
        format!("its {count} thread blocks can hang, since {limit}")
    })
}

struct Network<'a> {
    topology: &'a Topology,
    domains: Domains,
    generation: Generation,
}

impl<'a> Network<'a> {
    fn of(topology: &'a Topology) -> Self {
        Self { topology, domains: Domains::of(topology), generation: Platform::of(topology).gpu }
    }

    fn memory(&self, gpu: &Gpu) -> Result<(), Fault> {
        let mut channels = gpu.channels.iter().flat_map(|entry| match entry {
            Channels::Memory { connected_to } => &connected_to[..],
            _ => &[],
        });
        channels.try_for_each(|&peer| self.inside("a memory channel", gpu, peer))?;
        let is_direct = |kind: &ChannelType| *kind != ChannelType::Port;
        let mut buffers =
            gpu.remote_buffers.iter().filter(|it| it.access_channel_types.iter().any(is_direct));
        buffers.try_for_each(|buffer| self.inside("memory access", gpu, buffer.rank))
    }

    fn switches(&self, gpu: &Gpu) -> Result<(), Fault> {
        let groups = gpu.channels.iter().flat_map(|entry| match entry {
            Channels::Switch { rank_groups, .. } => &rank_groups[..],
            _ => &[],
        });
        let (Topology { name, inventory, .. }, own) = (self.topology, DeviceId::from(Rank(gpu.id as u32)));
        for group in groups {
            group.ranks.iter().try_for_each(|&peer| self.inside("a switch channel", gpu, peer))?;
            let has_switch =
                inventory.reducing_switches.iter().any(|&it| self.topology.link_between(own, it).is_some());
            require(has_switch, FaultKind::Connection, || {
                format!("it has a switch channel, but in {name} it is on none of the `reducing_switches`")
            })?;
            let is_recent =
                matches!(self.generation, Generation::Other | Generation::Hopper | Generation::Blackwell);
            require(is_recent, FaultKind::Connection, || {
                format!(
                    "it has a switch channel, whose operations the GPUs of {name} skip in silence; they need Hopper or later"
                )
            })?;
        }
        Ok(())
    }

    fn inside(&self, what: &str, gpu: &Gpu, peer: usize) -> Result<(), Fault> {
        require(self.domains.joins(Rank(gpu.id as u32), Rank(peer as u32)), FaultKind::Connection, || {
            let (name, ranks) = (&self.topology.name, self.domains.ranks_each);
            format!(
                "{what} to gpu {peer} leaves its domain, which in {name} is a run of {ranks} ranks; use a port channel"
            )
        })
    }
}
