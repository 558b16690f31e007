//! From what a topology says of a node to NCCL's ratings, with the usual PCIe tree where it has none.

use rustc_hash::FxHashMap;

use super::machine::{Cpu, Device, Link, Machine, Medium, Nic, Paths};
use super::survey::{Cable, Outline};
use crate::base::Bandwidth;
use crate::formats::import::Model;

/// The parts of their wires' rates that NCCL counts on.
const NVLINK_PAYLOAD: f64 = 0.8;
const PCIE_PAYLOAD: f64 = 0.96;
const GPUS_PER_SOCKET: usize = 4;

/// The model that the topology names, if it is a known one.
pub(super) fn known_model(outline: &Outline) -> Option<&'static Model> {
    outline.gpu_model.and_then(Model::named)
}

/// Without its paths.
pub(super) fn machine(outline: &Outline, model: &Model) -> Machine {
    let cpu = match outline.cpu_vendor.map(str::to_lowercase).as_deref() {
        Some("amd") => Cpu::Amd,
        Some("arm") => Cpu::Arm,
        None if model.c2c().is_some() => Cpu::Arm,
        None if model.sm == 80 => Cpu::Amd,
        _ => Cpu::Intel,
    };
    let mut machine = Machine {
        capability: model.sm,
        cpu,
        reduces: outline.reduces,
        gpus: outline.gpus.clone(),
        nics: Vec::new(),
        devices: vec![Device::Gpu; outline.gpus.len()],
        links: Vec::new(),
        paths: Paths::default(),
    };
    let places = machine.add_cables(outline, model);
    let fastest_nic =
        outline.ports.iter().map(|port| port.rate.nominal.max(port.rate.wire).0).fold(0.0, f64::max);
    let pcie = Bandwidth::from_gb_per_s(model.pcie).0.max(fastest_nic * PCIE_PAYLOAD);
    machine.complete_tree(pcie);
    for port in &outline.ports {
        let at = places[port.at];
        let seat = machine.above(at).filter(|_| at < outline.gpus.len()).unwrap_or(at);
        let card =
            if machine.devices[seat] == Device::Card { seat } else { machine.hang(Device::Card, seat, pcie) };
        let (device, rating) = (machine.add(Device::Nic), Bandwidth(port.rate.nominal.0.round().max(1.0)));
        machine.join(card, device, Medium::Network, rating.0, port.rate.wire.0);
        machine.nics.push(Nic { address: port.address, name: port.name.map(str::to_owned), rating, device });
    }
    machine
}

/// The importer takes Intel's overhead off PCIe links, where NCCL's search adds it to the traffic.
fn pcie_rating(rate: f64) -> f64 {
    let is_whole = |rate: f64| ((rate / 750.0).log2() - (rate / 750.0).log2().round()).abs() < 1e-3;
    if is_whole(rate * 1.2) { rate * 1.2 } else { rate }
}

impl Machine {
    fn add(&mut self, device: Device) -> usize {
        self.devices.push(device);
        self.devices.len() - 1
    }

    fn join(&mut self, a: usize, b: usize, medium: Medium, rating: f64, wire: f64) {
        let (rating, wire) = (Bandwidth(rating), Bandwidth(wire));
        self.links.extend([(a, b), (b, a)].map(|(from, to)| Link { from, to, medium, rating, wire }));
    }

    /// A new device on a PCIe link from `other`.
    fn hang(&mut self, device: Device, other: usize, rating: f64) -> usize {
        let new = self.add(device);
        self.join(other, new, Medium::Pcie, rating, rating / PCIE_PAYLOAD);
        new
    }

    /// The PCIe switch or socket of a GPU.
    fn above(&self, gpu: usize) -> Option<usize> {
        let own = self.links_from(gpu, Medium::Pcie).chain(self.links_from(gpu, Medium::C2c));
        own.map(|(_, link)| link.to).find(|&to| self.devices[to] != Device::Gpu)
    }

    /// Returns the place of each of the outline's devices.
    fn add_cables(&mut self, outline: &Outline, model: &Model) -> Vec<usize> {
        let gpus = self.gpus.len();
        let medium = |cable: &Cable| {
            let is_fast =
                cable.from.max(cable.to) < gpus || cable.rate.wire.0 * PCIE_PAYLOAD > model.pcie * 1e3;
            cable.medium.unwrap_or(if is_fast { Medium::NvLink } else { Medium::Pcie })
        };
        let mut places: Vec<usize> = (0..gpus).collect();
        // NVSwitches that share a GPU count as one.
        let mut nvswitches = vec![None; gpus];
        for (switch, &is_socket) in (gpus..).zip(&outline.is_socket) {
            let own: Vec<&Cable> = outline.cables.iter().filter(|cable| cable.to == switch).collect();
            let has = |wanted| own.iter().any(|cable| medium(cable) == wanted);
            let place = if is_socket || has(Medium::BetweenSockets) || has(Medium::C2c) {
                self.add(Device::Socket)
            } else if has(Medium::NvLink) {
                let members = || own.iter().map(|cable| cable.from).filter(|&from| from < gpus);
                let place =
                    members().find_map(|gpu| nvswitches[gpu]).unwrap_or_else(|| self.add(Device::NvSwitch));
                members().for_each(|gpu| nvswitches[gpu] = Some(place));
                place
            } else {
                self.add(if own.len() == 1 && own[0].from >= gpus { Device::Card } else { Device::PciSwitch })
            };
            places.push(place);
        }
        // Files give an NVLink its wire's rate or NCCL's rating, so the node's best one shows which is whole.
        let each = Bandwidth::from_gb_per_s(model.per_link).0;
        let nvlinks = outline.cables.iter().filter(|cable| medium(cable) == Medium::NvLink);
        let best =
            nvlinks.filter_map(|cable| Some(cable.rate.nominal / f64::from(cable.count?.max(1)))).max();
        let scale = best.filter(|best| best.0 >= 0.99 * each).map_or(NVLINK_PAYLOAD, |best| each / best.0);
        let mut known = FxHashMap::default();
        for cable in outline.cables.iter().filter(|cable| places[cable.from] != places[cable.to]) {
            let (from, to, medium) = (places[cable.from], places[cable.to], medium(cable));
            let rating = match medium {
                Medium::NvLink => cable.rate.nominal.0 * scale,
                Medium::Pcie => pcie_rating(cable.rate.nominal.0),
                _ => cable.rate.nominal.0,
            };
            let place = *known.entry((from, to, medium)).or_insert_with(|| {
                self.links.push(Link { from, to, medium, rating: Bandwidth(0.0), wire: Bandwidth(0.0) });
                self.links.len() - 1
            });
            self.links[place].rating.0 += rating.round();
            self.links[place].wire.0 += cable.rate.wire.0;
        }
        places
    }

    /// Gives each GPU a PCIe switch and a way to a socket, as in the DGX of its generation.
    fn complete_tree(&mut self, pcie: f64) {
        let per_switch = if self.capability < 90 && self.has_nvswitch() { 2 } else { 1 };
        let between_sockets = match (self.cpu, self.capability) {
            (Cpu::Amd, _) => 16e3,
            (Cpu::Arm, _) | (_, 1..80) => 6e3,
            (_, 80..90) => 10e3,
            (_, 100..) => 40e3,
            _ => 22e3,
        };
        let (mut switches, mut sockets) = (FxHashMap::default(), Vec::<((usize, usize), usize)>::new());
        for (gpu, address) in self.gpus.clone().into_iter().enumerate() {
            let seat = self.above(gpu).unwrap_or_else(|| {
                let key = (address.host, address.number / per_switch);
                let switch = *switches.entry(key).or_insert_with(|| self.add(Device::PciSwitch));
                self.join(gpu, switch, Medium::Pcie, pcie, pcie / PCIE_PAYLOAD);
                switch
            });
            if self.reaches_socket(seat) {
                continue;
            }
            let key = (address.host, usize::from(address.number >= GPUS_PER_SOCKET));
            match sockets.iter().find(|socket| socket.0 == key) {
                Some(&(_, socket)) => self.join(seat, socket, Medium::Pcie, pcie, pcie / PCIE_PAYLOAD),
                None => {
                    let socket = self.hang(Device::Socket, seat, pcie);
                    if let Some(&(_, other)) = sockets.iter().find(|other| other.0.0 == address.host) {
                        self.join(other, socket, Medium::BetweenSockets, between_sockets, between_sockets);
                    }
                    sockets.push((key, socket));
                }
            }
        }
    }

    fn reaches_socket(&self, start: usize) -> bool {
        let (mut seen, mut next) = (vec![start], 0);
        while let Some(&device) = seen.get(next) {
            if self.devices[device] == Device::Socket {
                return true;
            }
            for (_, link) in self.links_from(device, Medium::Pcie) {
                if self.devices[link.to] != Device::Gpu && !seen.contains(&link.to) {
                    seen.push(link.to);
                }
            }
            next += 1;
        }
        false
    }
}
