//! What the packing may try on a machine, in NCCL's order, and what each try costs. Rates are whole MB/s.

use std::cmp::Reverse;

use super::machine::{Class, Machine, Medium, Path, Table};
use super::paths::nearest;

/// A link's load is counted in fortieths of the channel's speed.
pub(super) const WHOLE: i64 = 40;

#[derive(Clone)]
pub(super) struct Route {
    pub class: Class,
    /// The worse class of this path and the one back.
    pub class_both_ways: Class,
    /// Slowest link first, in whole GB/s, and then fewest links.
    pub merit: (Reverse<i64>, usize),
    pub loads: Vec<(usize, i64)>,
}

/// By start and then by end.
pub(super) type Routes = Vec<Vec<Option<Route>>>;

/// NICs, each with the class from which it is tried, in ascending order of that.
pub(super) type NicOrder = Vec<(usize, Class)>;

pub(super) struct Options<'a> {
    pub machine: &'a Machine,
    pub has_nvswitch: bool,
    pub between_gpus: Routes,
    pub to_nics: Routes,
    pub from_nics: Routes,
    /// By GPU, the others from the nearest on.
    pub peers: Vec<Vec<usize>>,
    /// By GPU, its links to and from its NVSwitch, and likewise on PCIe.
    pub switch_links: Vec<Option<[usize; 2]>>,
    pub pcie_links: Vec<Option<[usize; 2]>>,
    pub entries: NicOrder,
    /// By GPU.
    pub exits: Vec<NicOrder>,
    /// By NIC.
    pub owners: Vec<Option<usize>>,
    /// By NIC: its owner, and then its other nearest GPUs.
    pub first_gpus: Vec<Vec<usize>>,
}

impl<'a> Options<'a> {
    pub fn of(machine: &'a Machine) -> Self {
        let (paths, gpus) = (&machine.paths, machine.gpus.len());
        let routes = |table: &Table, back: &Table| -> Routes {
            let row = |(start, row): (usize, &Vec<Option<Path>>)| {
                let one = |(end, path): (usize, &Option<Path>)| {
                    Some(route(machine, path.as_ref()?, back[end][start].as_ref()?))
                };
                row.iter().enumerate().map(one).collect()
            };
            table.iter().enumerate().map(row).collect()
        };
        let between_gpus = routes(&paths.between_gpus, &paths.between_gpus);
        let peers = |gpu: usize| {
            let mut others: Vec<usize> = (1..gpus).map(|step| (gpu + step) % gpus).collect();
            others.retain(|&other| between_gpus[gpu][other].is_some());
            others.sort_by_key(|&other| between_gpus[gpu][other].as_ref().map(|route| route.merit));
            others
        };
        let both_ways = |link: Option<usize>| Some([link?, machine.opposite(link?)?]);
        let pcie_link = |gpu| machine.links_from(gpu, Medium::Pcie).next().map(|(place, _)| place);
        let owners: Vec<Option<usize>> = (0..machine.nics.len()).map(|nic| machine.owner(nic)).collect();
        let first_gpus = |(row, &owner): (&Vec<Option<Path>>, &Option<usize>)| {
            owner.into_iter().chain(nearest(row).into_iter().filter(|&gpu| Some(gpu) != owner)).collect()
        };
        Self {
            machine,
            has_nvswitch: machine.has_nvswitch(),
            peers: (0..gpus).map(peers).collect(),
            between_gpus,
            to_nics: routes(&paths.to_nics, &paths.from_nics),
            from_nics: routes(&paths.from_nics, &paths.to_nics),
            switch_links: (0..gpus).map(|gpu| both_ways(machine.switch_link(gpu))).collect(),
            pcie_links: (0..gpus).map(|gpu| both_ways(pcie_link(gpu))).collect(),
            entries: nic_order(machine, 0..gpus),
            exits: (0..gpus).map(|gpu| nic_order(machine, gpu..gpu + 1)).collect(),
            first_gpus: paths.from_nics.iter().zip(&owners).map(first_gpus).collect(),
            owners,
        }
    }
}

fn route(machine: &Machine, path: &Path, back: &Path) -> Route {
    Route {
        class: path.class,
        class_both_ways: path.class.max(back.class),
        merit: (Reverse(path.rating.gb_per_s() as i64), path.links.len()),
        loads: machine
            .charges(path)
            .map(|(link, load)| (link, (load * WHOLE as f64).round() as i64))
            .collect(),
    }
}

/// The GPUs' own NICs, and then the others by class.
fn nic_order(machine: &Machine, gpus: std::ops::Range<usize>) -> NicOrder {
    let mut order: NicOrder =
        gpus.clone().flat_map(|gpu| machine.own_nics(gpu)).map(|nic| (nic, Class::Loc)).collect();
    for row in &machine.paths.to_nics[gpus] {
        order.extend(row.iter().enumerate().filter_map(|(nic, path)| Some((nic, path.as_ref()?.class))));
    }
    order.sort_by_key(|nic| nic.1);
    let mut is_listed = vec![false; machine.nics.len()];
    order.retain(|nic| !std::mem::replace(&mut is_listed[nic.0], true));
    order
}
