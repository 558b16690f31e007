//! One node as NCCL sees it.

use crate::base::Bandwidth;

/// What a GPU's traffic through one of Intel's CPUs costs on PCIe, for each byte.
const THROUGH_INTEL: f64 = 1.2;
/// Before Ampere, receiving from a NIC also loads the GPU's outgoing PCIe link by this part.
const REPLIES: f64 = 0.125;

/// How far apart two devices are, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub(crate) enum Class {
    Loc,
    Nvl,
    /// Two NVLinks, through another GPU.
    Nvb,
    #[strum(serialize = "C2C")]
    C2c,
    Pix,
    Pxb,
    /// Grace's link to the CPU, then PCIe.
    #[strum(serialize = "P2C")]
    P2c,
    /// NVLink to the GPU that owns a NIC, then that NIC.
    Pxn,
    Phb,
    Sys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cpu {
    Intel,
    Amd,
    Arm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Gpu,
    NvSwitch,
    PciSwitch,
    Socket,
    /// What holds a NIC in its slot.
    Card,
    Nic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Medium {
    /// Or xGMI.
    NvLink,
    C2c,
    Pcie,
    BetweenSockets,
    Network,
}

/// One direction of a connection between two of a machine's `devices`.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub from: usize,
    pub to: usize,
    pub medium: Medium,
    /// What NCCL counts on.
    pub rating: Bandwidth,
    /// What the topology says.
    pub wire: Bandwidth,
}

/// A GPU or a NIC as a graph file names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Address {
    /// Zero, except in an NVLink domain of several hosts.
    pub host: usize,
    pub number: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Nic {
    pub address: Address,
    pub name: Option<String>,
    pub rating: Bandwidth,
    /// Its place in the machine's `devices`.
    pub device: usize,
}

impl Nic {
    pub fn label(&self) -> String {
        label(self.name.as_deref(), self.address)
    }
}

/// A NIC's name, or else its number.
pub(super) fn label(name: Option<&str>, address: Address) -> String {
    name.map_or_else(|| format!("nic{}", address.number), str::to_owned)
}

/// The one way that NCCL takes between two devices.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub class: Class,
    /// Of its slowest link.
    pub rating: Bandwidth,
    /// Places in the machine's `links`.
    pub links: Vec<usize>,
}

/// By start and then by end. `None` where there is no way.
pub(crate) type Table = Vec<Vec<Option<Path>>>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Paths {
    pub between_gpus: Table,
    pub to_nics: Table,
    pub from_nics: Table,
}

/// A host, or all hosts of an NVLink domain. GPUs and NICs are known by their places in its lists.
#[derive(Clone, Debug)]
pub(crate) struct Machine {
    /// As in 90. Zero for AMD's GPUs.
    pub capability: u32,
    pub cpu: Cpu,
    /// Whether its NVSwitch can reduce.
    pub reduces: bool,
    pub gpus: Vec<Address>,
    /// Empty if the communicator has no other node.
    pub nics: Vec<Nic>,
    /// The GPUs come first.
    pub devices: Vec<Device>,
    pub links: Vec<Link>,
    pub paths: Paths,
}

impl Machine {
    pub fn is_amd(&self) -> bool {
        self.capability == 0
    }

    pub fn has_nvswitch(&self) -> bool {
        self.devices.contains(&Device::NvSwitch)
    }

    /// The links of one medium that leave `device`, each with its place.
    pub fn links_from(&self, device: usize, medium: Medium) -> impl Iterator<Item = (usize, &Link)> {
        self.links.iter().enumerate().filter(move |(_, link)| link.from == device && link.medium == medium)
    }

    /// The place of the link that runs against the one at `link`.
    pub fn opposite(&self, link: usize) -> Option<usize> {
        let Link { from, to, medium, .. } = self.links[link];
        self.links_from(to, medium).find(|(_, other)| other.to == from).map(|(place, _)| place)
    }

    /// The links that NCCL charges for a byte along `path`, each with the bytes that it counts there.
    pub fn charges(&self, path: &Path) -> impl Iterator<Item = (usize, f64)> {
        let starts_at_nic =
            path.links.first().is_some_and(|&l| self.devices[self.links[l].from] == Device::Nic);
        let is_dear = path.class == Class::Phb && self.cpu == Cpu::Intel && !starts_at_nic;
        let charge = move |&link: &usize| {
            (link, if is_dear && self.links[link].medium == Medium::Pcie { THROUGH_INTEL } else { 1.0 })
        };
        let last = path.links.last().filter(|_| starts_at_nic && (1..80).contains(&self.capability));
        path.links.iter().map(charge).chain(last.and_then(|&link| Some((self.opposite(link)?, REPLIES))))
    }

    /// The link from `gpu` to its NVSwitch.
    pub fn switch_link(&self, gpu: usize) -> Option<usize> {
        let mut own = self.links_from(gpu, Medium::NvLink);
        own.find(|(_, link)| self.devices[link.to] == Device::NvSwitch).map(|(place, _)| place)
    }

    /// Whether all GPUs have the same NVLinks, and an even share of equal NICs.
    pub fn is_regular(&self) -> bool {
        let (gpus, nics) = (self.gpus.len(), self.nics.len());
        let ratings = |gpu| {
            let mut own: Vec<f64> = self.links_from(gpu, Medium::NvLink).map(|l| l.1.rating.0).collect();
            own.sort_by(f64::total_cmp);
            own
        };
        let first = ratings(0);
        (1..gpus).all(|gpu| ratings(gpu) == first)
            && self.nics.iter().all(|nic| nic.rating == self.nics[0].rating)
            && (nics.is_multiple_of(gpus) || gpus.is_multiple_of(nics))
    }
}
