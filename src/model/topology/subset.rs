//! The network as some of its GPUs see it. Only they relay.

use super::inventory::Inventory;
use super::{Link, Machines, Topology, cut_off};
use crate::base::{DeviceId, Error, LinkId, Rank, Result};

const OVER_PCIE: &str = ". NCCL would go over PCIe, which this topology doesn't describe between them; run the job \
    on those GPUs with NCCL_TOPO_DUMP_FILE=topo.xml, and give that file as the topology";

impl Topology {
    /// `members` become ranks 0, 1, 2 and so on. Also returns each link's id in `self`.
    pub(crate) fn among(&self, members: &[Rank]) -> Result<(Self, Vec<LinkId>)> {
        let mut is_kept: Vec<bool> = (0..self.devices()).map(|device| device >= self.gpus()).collect();
        members.iter().for_each(|gpu| is_kept[gpu.index()] = true);
        self.drop_dead_ends(&mut is_kept);
        let is_inside =
            |id: &LinkId| is_kept[self.link(*id).from.index()] && is_kept[self.link(*id).to.index()];
        let ids: Vec<LinkId> = (0..self.links().len()).map(LinkId::new).filter(is_inside).collect();
        let part = self.part(members, ids.iter().map(|&id| self.link(id).clone()), &self.node_of_each_gpu());
        part.check_joined(members)?;
        Ok((part, ids))
    }

    /// `names` are its ranks as the user knows them.
    pub(crate) fn check_joined(&self, names: &[Rank]) -> Result<()> {
        cut_off(self).map_or(Ok(()), |mut cut| {
            let nodes = self.node_of_each_gpu();
            let is_in_a_machine = !self.machines.ranks.is_empty()
                && !self.inventory.hardware.is_empty()
                && nodes[cut.rank.index()] == nodes[cut.peer.index()];
            let remedy = if is_in_a_machine { OVER_PCIE } else { "" };
            (cut.rank, cut.peer) = (names[cut.rank.index()], names[cut.peer.index()]);
            Err(Error::unmet(format!("{cut}; only the GPUs that take part can relay{remedy}")))
        })
    }

    /// Drops each switch that has only one neighbour left, until there is none.
    fn drop_dead_ends(&self, is_kept: &mut [bool]) {
        let neighbours = |switch: DeviceId| {
            let heads = self.outgoing(switch).iter().map(|&id| self.link(id).to);
            heads.chain(self.incoming(switch).iter().map(|&id| self.link(id).from))
        };
        let mut pending: Vec<DeviceId> = (self.gpus()..self.devices()).map(DeviceId::new).collect();
        while let Some(switch) = pending.pop() {
            let mut kept = neighbours(switch).filter(|other| is_kept[other.index()]);
            let first = kept.next();
            if is_kept[switch.index()] && kept.all(|other| Some(other) == first) {
                is_kept[switch.index()] = false;
                pending.extend(first.filter(|&other| self.rank(other).is_none()));
            }
        }
    }

    /// A topology of `links`, which join `members` and switches. `nodes` gives each GPU's node.
    pub(super) fn part(&self, members: &[Rank], links: impl Iterator<Item = Link>, nodes: &[usize]) -> Self {
        let mut ids: rustc_hash::FxHashMap<DeviceId, DeviceId> =
            members.iter().enumerate().map(|(rank, &gpu)| (gpu.into(), DeviceId::new(rank))).collect();
        let mut switches = Vec::new();
        let mut renamed = |device: DeviceId| {
            *ids.entry(device).or_insert_with(|| {
                switches.push(self.device_name(device));
                DeviceId::new(members.len() + switches.len() - 1)
            })
        };
        let links =
            links.map(|link| Link { from: renamed(link.from), to: renamed(link.to), ..link }).collect();
        let mut machines = std::collections::BTreeMap::<usize, Vec<Rank>>::new();
        for (rank, gpu) in members.iter().enumerate().filter(|_| !self.machines.ranks.is_empty()) {
            machines.entry(nodes[gpu.index()]).or_default().push(Rank::new(rank));
        }
        let kept: Vec<usize> = match machines.is_empty() {
            true => members.iter().map(|gpu| gpu.index()).collect(),
            false => machines.keys().copied().collect(),
        };
        let (hosts, hardware) = self.inventory_of(&kept, |device| ids.get(&device).copied());
        let reduces = |old: &DeviceId| self.inventory.reducing_switches.binary_search(old).is_ok();
        let mut reducing_switches: Vec<DeviceId> =
            ids.iter().filter(|(old, _)| reduces(old)).map(|(_, &new)| new).collect();
        reducing_switches.sort_unstable();
        let inventory = Inventory { hosts, hardware, network: self.inventory.network, reducing_switches };
        let machines = Machines { ranks: machines.into_values().collect(), inferred: self.machines.inferred };
        Self::from_links(self.name.clone(), members.len(), switches, links).with_settings_of(
            self,
            machines,
            inventory.into(),
        )
    }
}
