//! NCCL's and RCCL's topology XML: dumps, and the PCI-only hint files of clouds.

use std::collections::BTreeMap;

use quick_xml::events::Event;

use super::Model;
use super::machine::{Gpu, Links, MAX_GPUS, Machine, Nic, Seat};
use crate::base::{Bandwidth, Error, Result};

const MAX_ELEMENTS: usize = 100_000;
const MAX_DEPTH: usize = 32;
const NVSWITCH_CLASS: &str = "0x068000";
const CPU_CLASS: &str = "0x068001";
/// From each model id up, the GB/s between sockets that NCCL counts on.
const XEONS: [(f64, f64); 4] = [(207.0, 40.0), (143.0, 22.0), (85.0, 10.0), (0.0, 6.0)];

struct Element {
    name: String,
    attributes: BTreeMap<String, String>,
    /// Outermost first.
    ancestors: Vec<usize>,
}

impl Element {
    fn text(&self, key: &str) -> &str {
        self.attributes.get(key).map_or("", |text| text.trim())
    }

    /// The number that the value begins with, as in `16.0 GT/s PCIe`.
    fn number(&self, key: &str) -> Option<f64> {
        let first = self.text(key).split_whitespace().next()?;
        first.parse().ok().filter(|number: &f64| (0.0..1e9).contains(number))
    }

    /// As NCCL rates it: 3 GB/s at 2.5 GT/s on 16 lanes, doubling with each generation.
    fn pcie(&self) -> Option<Bandwidth> {
        let generation = [2.5, 5.0, 8.0, 16.0, 32.0, 64.0]
            .iter()
            .rposition(|&speed| Some(speed) <= self.number("link_speed"))?;
        let lanes = self.number("link_width").filter(|&lanes| lanes >= 1.0).unwrap_or(16.0);
        Some(Bandwidth::from_gb_per_s(3.0 * f64::from(1 << generation) * lanes / 16.0))
    }
}

fn elements(text: &str) -> Result<Vec<Element>> {
    let start = text.find("<system").unwrap_or(0);
    let mut reader = quick_xml::Reader::from_str(&text[start..]);
    let (mut elements, mut open) = (Vec::new(), Vec::new());
    loop {
        let event = reader.read_event();
        let end = start + reader.buffer_position() as usize;
        let fault = |what: String| {
            let line = 1 + text.bytes().take(end).filter(|&byte| byte == b'\n').count();
            Error::input(format!("line {line}: {what}"))
        };
        match event.map_err(|error| fault(format!("not valid XML ({error}); the file may be cut short")))? {
            ref event @ (Event::Start(ref tag) | Event::Empty(ref tag)) => {
                let pairs = tag
                    .attributes()
                    .map(|pair| pair.map(|pair| (pair.key.as_ref().to_owned(), pair.value.to_string())));
                let attributes = pairs
                    .collect::<Result<_, _>>()
                    .map_err(|error| fault(format!("not valid XML ({error})")))?;
                let name = tag.name().as_ref().to_owned();
                elements.push(Element { name, attributes, ancestors: open.clone() });
                open.extend(matches!(event, Event::Start(_)).then_some(elements.len() - 1));
            }
            Event::End(_) => drop(open.pop()),
            Event::Eof => return Err(fault("expected `</system>`; the file may be cut short".to_owned())),
            _ => continue,
        }
        if elements.len() > MAX_ELEMENTS || open.len() > MAX_DEPTH {
            return Err(fault(format!("over the limit of {MAX_ELEMENTS} elements, nested {MAX_DEPTH} deep")));
        }
        if open.is_empty() {
            return Ok(elements);
        }
    }
}

struct Tree(Vec<Element>);

impl Tree {
    fn named(&self, name: &'static str) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&index| self.0[index].name == name)
    }

    fn of_class(&self, prefixes: &'static [&'static str]) -> Vec<usize> {
        let is_of_class = |&pci: &usize| prefixes.iter().any(|p| self.0[pci].text("class").starts_with(p));
        self.named("pci").filter(is_of_class).collect()
    }

    /// The `pci` elements from the socket down to `index`.
    fn chain(&self, index: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.0[index].ancestors.iter().copied().chain([index]).filter(|&index| self.0[index].name == "pci")
    }

    fn bus_id(&self, index: usize) -> String {
        self.chain(index).next_back().map_or_else(String::new, |pci| self.0[pci].text("busid").to_lowercase())
    }

    /// Nested switches count as their outermost one, whose uplink they all share.
    fn seat(&self, index: usize) -> (Seat, Option<Bandwidth>) {
        let socket =
            self.0[index].ancestors.iter().copied().find(|&above| self.0[above].name == "cpu").unwrap_or(0);
        let switch = self.chain(index).next().filter(|&top| self.0[top].text("class").starts_with("0x0604"));
        let rates =
            self.chain(index).skip(usize::from(switch.is_some())).filter_map(|pci| self.0[pci].pcie());
        (Seat { socket, switch }, rates.min_by(|a, b| a.0.total_cmp(&b.0)))
    }

    fn nic(&self, index: usize, gpus: &[usize]) -> Nic {
        let element = &self.0[index];
        let shared = |&gpu: &usize| {
            self.0[gpu].ancestors.iter().zip(&element.ancestors).take_while(|pair| pair.0 == pair.1).count()
        };
        let deepest = gpus.iter().map(shared).max().filter(|&depth| depth > 1);
        let (seat, pcie) = self.seat(index);
        let is_net = element.name == "net";
        let megabits = element.number("speed").filter(|&speed| speed > 0.0).unwrap_or(10_000.0);
        Nic {
            name: if is_net { element.text("name").to_owned() } else { self.bus_id(index) },
            seat,
            pcie,
            speed: is_net.then(|| Bandwidth(megabits / 8.0)),
            nearest: (0..gpus.len()).filter(|&rank| Some(shared(&gpus[rank])) == deepest).collect(),
        }
    }

    fn links(&self, gpus: &[usize], warnings: &mut Vec<String>) -> Links {
        let buses: Vec<String> = gpus.iter().map(|&gpu| self.bus_id(gpu)).collect();
        let (mut direct, mut switched, mut loose, mut absent) = (BTreeMap::new(), BTreeMap::new(), 0, 0);
        for link in self.named("nvlink").chain(self.named("xgmi")).map(|link| &self.0[link]) {
            let Some(gpu) = gpus.iter().position(|gpu| link.ancestors.last() == Some(gpu)) else { continue };
            let count = link.number("count").unwrap_or(1.0) as usize;
            match buses.iter().position(|bus| *bus == link.text("target").to_lowercase()) {
                _ if count == 0 || link.text("tclass") == CPU_CLASS => {}
                _ if link.text("tclass") == NVSWITCH_CLASS => *switched.entry(gpu).or_default() += count,
                Some(peer) if peer == gpu => loose = count.max(loose),
                Some(peer) => drop(direct.insert((gpu.min(peer), gpu.max(peer)), count)),
                None => absent += 1,
            }
        }
        if absent > 0 {
            warnings.push(format!("{absent} links lead to GPUs that are not in the file, and are dropped"));
        }
        match (switched.is_empty(), direct.is_empty()) {
            (false, _) => Links::Switched(vec![switched.into_iter().collect()]),
            (_, true) if loose > 0 => Links::Loose(loose),
            _ => Links::Direct(direct.into_iter().map(|((a, b), count)| (a, b, count)).collect()),
        }
    }
}

pub(super) fn read(text: &str) -> Result<Machine> {
    let tree = Tree(elements(text)?);
    let mut machine = Machine { source: "NCCL's topology XML", ..Machine::default() };
    let mut gpus: Vec<usize> = tree.named("gpu").collect();
    let is_dump = !gpus.is_empty();
    if !is_dump {
        gpus = tree.of_class(&["0x03", "0x120000"]);
        machine.read.push(
            "PCI devices only, so GPUs and NICs are counted by class, in the order of their bus ids"
                .to_owned(),
        );
    }
    if !(1..=MAX_GPUS).contains(&gpus.len()) {
        return Err(Error::input(format!(
            "it lists {} GPUs; expected 1 to {MAX_GPUS}, as `gpu` elements or PCI class 0x03",
            gpus.len()
        )));
    }
    gpus.sort_by_cached_key(|&gpu| (tree.0[gpu].number("dev").map(|dev| dev as u64), tree.bus_id(gpu)));
    machine.gpus = gpus.iter().map(|&gpu| tree.seat(gpu)).map(|(seat, pcie)| Gpu { seat, pcie }).collect();
    let mut nics: Vec<usize> = tree.named("net").collect();
    if nics.is_empty() {
        nics = tree.of_class(&["0x02"]);
        nics.sort_by_cached_key(|&nic| tree.bus_id(nic));
    }
    machine.nics = nics.iter().take(super::machine::MAX_DEVICES).map(|&nic| tree.nic(nic, &gpus)).collect();
    if nics.iter().any(|&nic| tree.0[nic].text("gdr") == "0") {
        machine.read.push(
            "gdr=0 on a NIC: its traffic is staged through host memory, which is not modelled".to_owned(),
        );
    }
    if is_dump {
        let first = &tree.0[gpus[0]];
        machine.links = tree.links(&gpus, &mut machine.warnings);
        machine.family = match first.text("gcn") {
            "" => first.number("sm").map(|sm| Model::of_compute_capability(sm as u32)),
            gcn => Model::of_architecture(gcn),
        };
    }
    machine.uplinks = tree.0.iter().map(Element::pcie).collect();
    if let Some(cpu) = tree.named("cpu").next().map(|cpu| &tree.0[cpu]) {
        machine.is_intel = cpu.text("vendor") == "GenuineIntel";
        let rate = match cpu.text("vendor") {
            "GenuineIntel" => {
                XEONS.iter().find(|xeon| cpu.number("modelid") >= Some(xeon.0)).map(|xeon| xeon.1)
            }
            vendor => (vendor == "AuthenticAMD").then_some(16.0),
        };
        machine.between_sockets = rate.map(Bandwidth::from_gb_per_s);
    }
    Ok(machine)
}
