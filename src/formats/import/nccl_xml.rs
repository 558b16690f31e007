//! NCCL's and RCCL's topology XML: dumps, and the PCI-only hint files of clouds.

use std::collections::{BTreeMap, BTreeSet};

use super::Model;
use super::machine::{Gpu, Links, MAX_DEVICES, MAX_GPUS, Machine, Nic, Pcie, Seat};
use super::surroundings::cpu_vendor;
use super::xml_elements::{Element, elements};
use crate::base::{Bandwidth, Error, Result, grouped};

pub(super) const SOURCE: &str = "NCCL's topology XML";
const NVSWITCH_CLASS: &str = "0x068000";
const CPU_CLASS: &str = "0x068001";
/// From each model id up, the GB/s between sockets that NCCL counts on.
const XEONS: [(f64, f64); 4] = [(207.0, 40.0), (143.0, 22.0), (85.0, 10.0), (0.0, 6.0)];

/// One machine for each host of the dump, in the order of their ranks.
pub(super) fn read(text: &str) -> Result<Vec<Machine>> {
    let all = elements(text)?;
    let first_hash = all.iter().map(|element| element.text("host_hash")).find(|hash| !hash.is_empty());
    let hash = |index: usize| {
        let mut hashes =
            all[index].ancestors.iter().chain([&index]).map(|&above| all[above].text("host_hash"));
        hashes.find(|hash| !hash.is_empty()).or(first_hash)
    };
    let is_dump = all.iter().any(|element| element.name == "gpu");
    let hosts = grouped((0..all.len()).map(|index| (hash(index), index)));
    let hosts = hosts.into_values().map(|members| Host { all: &all, members });
    let mut hosts: Vec<(Vec<usize>, Host)> = hosts.map(|host| (host.gpus(is_dump), host)).collect();
    hosts.retain(|(gpus, _)| !gpus.is_empty());
    let count: usize = hosts.iter().map(|(gpus, _)| gpus.len()).sum();
    if !(1..=MAX_GPUS).contains(&count) {
        return Err(Error::input(format!(
            "it lists {count} GPUs; expected 1 to {MAX_GPUS}, as `gpu` elements or PCI class 0x03"
        )));
    }
    let rank = |gpu: usize| all[gpu].number("rank").map(|rank| rank as u64);
    hosts.sort_by_key(|(gpus, _)| (rank(gpus[0]), gpus[0]));
    let mut machines: Vec<Machine> = hosts.iter().map(|(gpus, host)| host.machine(gpus, is_dump)).collect();
    if hosts.len() > 1 && !hosts.iter().flat_map(|(gpus, _)| gpus).map(|&gpu| rank(gpu)).is_sorted() {
        let warning = "the job's ranks alternate between the hosts; they are renumbered host by host";
        machines[0].warnings.push(warning.to_owned());
    }
    let switched = machines.iter().filter_map(|machine| match &machine.links {
        Links::Switched(islands) => islands[0].iter().map(|gpu| gpu.1).max(),
        _ => None,
    });
    let (peer_links, mut first_rank) = (switched.max().unwrap_or(0), 0);
    for machine in &mut machines {
        (machine.first_rank, machine.peer_links) = (first_rank, peer_links);
        first_rank += machine.gpus.len();
    }
    Ok(machines)
}

/// The elements that have one `host_hash`.
struct Host<'a> {
    all: &'a [Element],
    members: Vec<usize>,
}

impl Host<'_> {
    fn named(&self, name: &'static str) -> impl Iterator<Item = usize> {
        self.members.iter().copied().filter(move |&index| self.all[index].name == name)
    }

    fn of_class(&self, prefixes: &'static [&'static str]) -> Vec<usize> {
        let is_of_class = |&pci: &usize| prefixes.iter().any(|p| self.all[pci].text("class").starts_with(p));
        let mut found: Vec<usize> = self.named("pci").filter(is_of_class).collect();
        found.sort_by_cached_key(|&pci| self.bus_id(pci));
        found
    }

    /// In the order of their ranks or, where those are missing or repeated, of their device numbers.
    fn gpus(&self, is_dump: bool) -> Vec<usize> {
        if !is_dump {
            return self.of_class(&["0x03", "0x120000"]);
        }
        let mut gpus: Vec<usize> = self.named("gpu").collect();
        let number = |gpu: usize, key: &str| self.all[gpu].number(key).map(|number| number as u64);
        let ranks: BTreeSet<u64> = gpus.iter().filter_map(|&gpu| number(gpu, "rank")).collect();
        let key = if ranks.len() == gpus.len() { "rank" } else { "dev" };
        gpus.sort_by_cached_key(|&gpu| (number(gpu, key), self.bus_id(gpu)));
        gpus
    }

    /// The `pci` elements from the socket down to `index`.
    fn chain(&self, index: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.all[index]
            .ancestors
            .iter()
            .copied()
            .chain([index])
            .filter(|&index| self.all[index].name == "pci")
    }

    /// An attribute of the `pci` element that holds `index`.
    fn slot(&self, index: usize, key: &str) -> &str {
        self.chain(index).next_back().map_or("", |pci| self.all[pci].text(key))
    }

    fn bus_id(&self, index: usize) -> String {
        self.slot(index, "busid").to_lowercase()
    }

    /// Nested switches count as their outermost one, whose uplink they all share.
    fn seat(&self, index: usize) -> (Seat, Option<Pcie>) {
        let above = &self.all[index].ancestors;
        let socket = above.iter().copied().find(|&above| self.all[above].name == "cpu").unwrap_or(0);
        let switch =
            self.chain(index).next().filter(|&top| self.all[top].text("class").starts_with("0x0604"));
        let links =
            self.chain(index).skip(usize::from(switch.is_some())).filter_map(|pci| self.all[pci].pcie());
        (Seat { socket, switch }, links.min_by_key(|link| link.weight()))
    }

    fn gpu(&self, index: usize, place: usize) -> Gpu {
        let (seat, pcie) = self.seat(index);
        let own =
            self.named("c2c").map(|c2c| &self.all[c2c]).filter(|c2c| c2c.ancestors.last() == Some(&index));
        let rate: f64 =
            own.filter_map(|c2c| Some(c2c.number("bw")? * c2c.number("count").unwrap_or(1.0))).sum();
        let device = self.all[index].number("dev").map_or(place, |device| device as usize);
        Gpu { device, seat, pcie, c2c: (rate > 0.0).then_some(Bandwidth(rate)) }
    }

    fn nics(&self, gpus: &[usize]) -> Vec<Nic> {
        let mut found: Vec<usize> = self.named("net").collect();
        if found.is_empty() {
            found = self.of_class(&["0x02"]);
        }
        found.truncate(MAX_DEVICES);
        // NCCL lists `a+b` beside the ports that it fuses.
        let names: BTreeSet<&str> = found.iter().map(|&nic| self.all[nic].text("name")).collect();
        found.retain(|&nic| {
            self.all[nic].text("name").split_once('+').is_none_or(|(a, _)| !names.contains(a))
        });
        let mut cards = BTreeMap::new();
        let nic = |index: usize| {
            let element = &self.all[index];
            let shared = |&gpu: &usize| {
                self.all[gpu]
                    .ancestors
                    .iter()
                    .zip(&element.ancestors)
                    .take_while(|pair| pair.0 == pair.1)
                    .count()
            };
            let deepest = gpus.iter().map(shared).max().filter(|&depth| depth > 1);
            let (seat, pcie) = self.seat(index);
            let is_net = element.name == "net";
            let megabits = element.number("speed").filter(|&speed| speed > 0.0).unwrap_or(10_000.0);
            // A virtual machine may hang many cards on one element that is no slot.
            let is_slot = pcie.is_some() && self.slot(index, "class").starts_with("0x02");
            let slot = (seat, self.slot(index, "busid").split('.').next().filter(|id| !id.is_empty()));
            Nic {
                name: if is_net { element.text("name").to_owned() } else { self.bus_id(index) },
                number: element.number("dev").map(|number| number as usize),
                card: if is_slot && slot.1.is_some() { *cards.entry(slot).or_insert(index) } else { index },
                seat,
                pcie,
                speed: is_net.then(|| Bandwidth(megabits / 8.0)),
                network: None,
                is_staged: gpus.iter().chain([&index]).any(|&end| self.all[end].text("gdr") == "0"),
                nearest: (0..gpus.len()).filter(|&rank| Some(shared(&gpus[rank])) == deepest).collect(),
            }
        };
        found.into_iter().map(nic).collect()
    }

    fn links(&self, gpus: &[usize], read: &mut Vec<String>) -> Links {
        let buses: Vec<String> = gpus.iter().map(|&gpu| self.bus_id(gpu)).collect();
        let (mut direct, mut switched, mut loose, mut absent) = (BTreeMap::new(), BTreeMap::new(), 0, 0);
        for link in self.named("nvlink").chain(self.named("xgmi")).map(|link| &self.all[link]) {
            let Some(gpu) = gpus.iter().position(|gpu| link.ancestors.last() == Some(gpu)) else { continue };
            let count = link.number("count").unwrap_or(1.0) as usize;
            let target = link.text("target").to_lowercase();
            match buses.iter().position(|bus| *bus == target) {
                _ if count == 0 || link.text("tclass") == CPU_CLASS => {}
                _ if link.text("tclass") == NVSWITCH_CLASS || target.starts_with("fffffff") => {
                    *switched.entry(gpu).or_default() += count;
                }
                Some(peer) if peer == gpu => loose = count.max(loose),
                Some(peer) => {
                    let least = direct.entry((gpu.min(peer), gpu.max(peer))).or_insert(count);
                    *least = count.min(*least);
                }
                None => absent += 1,
            }
        }
        if absent > 0 {
            read.push(format!("{absent} links lead to GPUs that are not in the file, and are dropped"));
        }
        match (switched.is_empty(), direct.is_empty()) {
            (false, _) => Links::Switched(vec![switched.into_iter().collect()]),
            (_, true) if loose > 0 => Links::Loose(loose),
            _ => Links::Direct(direct.into_iter().map(|((a, b), count)| (a, b, count)).collect()),
        }
    }

    fn machine(&self, gpus: &[usize], is_dump: bool) -> Machine {
        let mut machine = Machine { source: SOURCE, nics: self.nics(gpus), ..Machine::default() };
        machine.gpus = gpus.iter().enumerate().map(|(place, &gpu)| self.gpu(gpu, place)).collect();
        machine.uplinks = self.named("pci").filter_map(|pci| Some((pci, self.all[pci].pcie()?))).collect();
        machine.model = Model::of_device(self.slot(gpus[0], "device"));
        machine.is_mixed = gpus.iter().any(|&gpu| self.slot(gpu, "device") != self.slot(gpus[0], "device"));
        if let Some(cpu) = self.named("cpu").next().map(|cpu| &self.all[cpu]) {
            machine.cpu_vendor = cpu_vendor(cpu.text("vendor")).or(cpu_vendor(cpu.text("arch")));
            let rate = match machine.cpu_vendor {
                Some("intel") => {
                    XEONS.iter().find(|xeon| cpu.number("modelid") >= Some(xeon.0)).map(|xeon| xeon.1)
                }
                vendor => (vendor == Some("amd")).then_some(16.0),
            };
            machine.between_sockets = rate.map(Bandwidth::from_gb_per_s);
        }
        if !is_dump {
            let line =
                "PCI devices only, so GPUs and NICs are counted by class, in the order of their bus ids";
            machine.read.push(line.to_owned());
            return machine;
        }
        machine.links = self.links(gpus, &mut machine.read);
        let (first, gpu) = (&self.all[gpus[0]], &machine.gpus[0]);
        let sm = first.number("sm").map(|sm| sm as u32);
        // Older dumps show a Grace CPU only by the one PCIe lane that is left to the GPU.
        let is_on_grace = gpu.c2c.is_some()
            || (machine.cpu_vendor == Some("arm") && gpu.pcie.is_some_and(|link| link.lanes == 1));
        if first.text("gcn").is_empty() {
            let with_grace = sm.filter(|_| is_on_grace).and_then(Model::with_grace);
            machine.family = with_grace.or(sm.map(Model::of_compute_capability));
        } else {
            machine.family = Model::of_architecture(first.text("gcn"));
            machine.compute_units =
                sm.map(|units| units as usize).filter(|units| (16..=1024).contains(units));
        }
        machine
    }
}
