//! The fixed path between each pair of GPUs and NICs, and which NIC belongs to which GPU.

use super::machine::{Class, Device, Link, Machine, Medium, Path, Paths, Table};
use crate::base::Bandwidth;

/// The ends of `row` with the fastest path and, among those, the best class.
pub(super) fn nearest(row: &[Option<Path>]) -> Vec<usize> {
    let rank = |path: &Path| (std::cmp::Reverse(path.rating.0 as u64), path.class);
    let best = row.iter().flatten().map(rank).min();
    (0..row.len()).filter(|&end| best.is_some() && row[end].as_ref().map(rank) == best).collect()
}

impl Machine {
    pub(super) fn with_paths(mut self) -> Self {
        let mut incoming = vec![Vec::new(); self.devices.len()];
        self.links.iter().enumerate().for_each(|(place, link)| incoming[link.to].push(place));
        // Of equal paths, the one by the faster link and then the lower device is kept.
        for links in &mut incoming {
            links.sort_by_key(|&link| (-self.links[link].rating.0 as i64, self.links[link].from));
        }
        let gpus: Vec<usize> = (0..self.gpus.len()).collect();
        let nics: Vec<usize> = self.nics.iter().map(|nic| nic.device).collect();
        let towards =
            |ends: &[usize]| ends.iter().map(|&end| self.paths_to(end, &incoming)).collect::<Table>();
        let (mut to_gpus, mut to_nics) = (towards(&gpus), towards(&nics));
        let from = |starts: &[usize], ends: &mut Table| -> Table {
            starts.iter().map(|&start| ends.iter_mut().map(|all| all[start].take()).collect()).collect()
        };
        self.paths = Paths {
            between_gpus: from(&gpus, &mut to_gpus),
            to_nics: from(&gpus, &mut to_nics),
            from_nics: from(&nics, &mut to_gpus),
        };
        self.mark_grace_paths();
        self.relay_by_nvlink();
        self
    }

    /// By device: the best class, then the highest rating, then the fewest links.
    fn paths_to(&self, end: usize, incoming: &[Vec<usize>]) -> Vec<Option<Path>> {
        let mut best: Vec<Option<Path>> = vec![None; self.devices.len()];
        best[end] = Some(Path { class: Class::Loc, rating: Bandwidth::MAX, links: Vec::new() });
        let mut queue = std::collections::VecDeque::from([end]);
        while let Some(near) = queue.pop_front() {
            let Some(rest) = best[near].clone() else { continue };
            let relays = near != end && self.devices[near] == Device::Gpu;
            for &place in &incoming[near] {
                let link = &self.links[place];
                let joins_gpus =
                    || [end, link.from].iter().all(|&device| self.devices[device] == Device::Gpu);
                if relays && !(link.medium == Medium::NvLink && rest.links.len() == 1 && joins_gpus()) {
                    continue;
                }
                let class = rest.class.max(if relays { Class::Nvb } else { self.class_of(link) });
                let rating = Bandwidth(rest.rating.0.min(link.rating.0));
                let is_better = |old: &Path| {
                    (class, -rating.0, rest.links.len() + 1) < (old.class, -old.rating.0, old.links.len())
                };
                if best[link.from].as_ref().is_none_or(is_better) {
                    best[link.from] =
                        Some(Path { class, rating, links: [&[place], &rest.links[..]].concat() });
                    queue.push_back(link.from);
                }
            }
        }
        best
    }

    fn class_of(&self, link: &Link) -> Class {
        let ends = [link.from, link.to].map(|end| self.devices[end]);
        match link.medium {
            Medium::Network => Class::Loc,
            Medium::NvLink => Class::Nvl,
            Medium::C2c => Class::C2c,
            Medium::BetweenSockets => Class::Sys,
            Medium::Pcie if ends.contains(&Device::Socket) => Class::Phb,
            Medium::Pcie if ends == [Device::PciSwitch; 2] => Class::Pxb,
            Medium::Pcie => Class::Pix,
        }
    }

    fn mark_grace_paths(&mut self) {
        for gpu in 0..self.gpus.len() {
            for nic in nearest(&self.paths.to_nics[gpu]) {
                for path in [&mut self.paths.to_nics[gpu][nic], &mut self.paths.from_nics[nic][gpu]] {
                    let has_c2c =
                        |path: &Path| path.links.iter().any(|&l| self.links[l].medium == Medium::C2c);
                    if let Some(path) = path.as_mut().filter(|path| path.class == Class::Phb && has_c2c(path))
                    {
                        path.class = Class::P2c;
                    }
                }
            }
        }
    }

    /// PXN. Each new path may change who owns the next NIC, so the order matters.
    fn relay_by_nvlink(&mut self) {
        for nic in 0..self.nics.len() {
            for gpu in 0..self.gpus.len() {
                if let Some(path) = self.relayed(gpu, nic) {
                    self.paths.to_nics[gpu][nic] = Some(path);
                }
            }
        }
    }

    fn relayed(&self, gpu: usize, nic: usize) -> Option<Path> {
        let own = self.paths.to_nics[gpu][nic].as_ref()?;
        let owner = self.owner(nic).filter(|&owner| owner != gpu)?;
        let (first, second) =
            (self.paths.between_gpus[gpu][owner].as_ref()?, self.paths.to_nics[owner][nic].as_ref()?);
        let gains = second.rating > own.rating || own.class > Class::Pxn;
        (first.class == Class::Nvl && second.class <= Class::P2c && gains).then(|| Path {
            class: Class::Pxn,
            rating: Bandwidth(first.rating.0.min(second.rating.0)),
            links: [&first.links[..], &second.links].concat(),
        })
    }

    /// Its share of its nearest NICs. GPUs that have the same ones begin far apart in the list.
    pub(super) fn own_nics(&self, gpu: usize) -> Vec<usize> {
        let nics = nearest(&self.paths.to_nics[gpu]);
        let sharers = nics.first().map_or(0, |&nic| nearest(&self.paths.from_nics[nic]).len()).max(1);
        let mut first = self.gpus[gpu].number % sharers;
        if nics.len().is_power_of_two() {
            first = first.reverse_bits().checked_shr(usize::BITS - nics.len().ilog2()).unwrap_or(0);
        }
        (0..nics.len().div_ceil(sharers)).map(|turn| nics[(first + turn) % nics.len()]).collect()
    }

    /// The nearest GPU that has `nic` earliest among its own.
    pub(super) fn owner(&self, nic: usize) -> Option<usize> {
        let turn = |gpu: usize| Some((self.own_nics(gpu).iter().position(|&own| own == nic)?, gpu));
        nearest(&self.paths.from_nics[nic]).into_iter().filter_map(turn).min().map(|(_, gpu)| gpu)
    }
}
