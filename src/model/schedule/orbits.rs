//! The orbits of GPUs and links under a compact schedule's symmetry.

use rayon::prelude::*;

use crate::base::{DeviceId, Error, LinkId, Rank, Result, ranks};
use crate::model::topology::Topology;
use crate::model::topology::symmetry::{Generator, Symmetry};

const UNSEEN: u32 = u32::MAX;

/// The GPUs, orbit by orbit. An element of the group is a number whose digits are the generators' powers.
pub(crate) struct GpuOrbits {
    radices: Vec<u32>,
    order: u32,
    /// At `orbit * order + element`, where that element takes the orbit's first GPU.
    members: Vec<Rank>,
    /// By rank, its index in `members`.
    places: Vec<u32>,
}

impl GpuOrbits {
    /// Fails unless `symmetry` is a commuting set of permutations that acts freely on the GPUs.
    pub fn new(topology: &Topology, symmetry: &Symmetry) -> Result<Self> {
        check_group(topology, &symmetry.generators)?;
        let mut members = Vec::with_capacity(topology.gpus());
        let mut places = vec![UNSEEN; topology.gpus()];
        for first in ranks(topology.gpus()) {
            if places[first.index()] != UNSEEN {
                continue;
            }
            let start = members.len();
            members.push(first);
            for generator in &symmetry.generators {
                let known = members.len() - start;
                for earlier in start..start + known * (generator.order - 1) {
                    members.push(Rank(generator.image[members[earlier].index()].0));
                }
            }
            for (place, member) in members.iter().enumerate().skip(start) {
                if std::mem::replace(&mut places[member.index()], place as u32) != UNSEEN {
                    return Err(Error::check(format!(
                        "the symmetry has an element that leaves {member} in place"
                    )));
                }
            }
        }
        let radices = symmetry.generators.iter().map(|generator| generator.order as u32).collect();
        Ok(Self { radices, order: symmetry.order() as u32, members, places })
    }

    pub fn count(&self) -> usize {
        self.members.len() / self.order as usize
    }

    /// Orbits are numbered in the order of their lowest ranks.
    pub fn orbit(&self, rank: Rank) -> usize {
        (self.places[rank.index()] / self.order) as usize
    }

    /// The lowest rank of an orbit.
    pub fn representative(&self, orbit: usize) -> Rank {
        self.members[orbit * self.order as usize]
    }

    /// Where `other` goes under the element that takes `anchor` to its representative.
    pub fn seen_from(&self, anchor: Rank, other: Rank) -> Rank {
        let mut undone = self.places[anchor.index()] % self.order;
        if undone == 0 {
            return other;
        }
        let mut digits = self.places[other.index()] % self.order;
        let (mut place, mut weight) = (self.places[other.index()] - digits, 1);
        for &radix in &self.radices {
            place += weight * ((digits % radix + radix - undone % radix) % radix);
            (digits, undone, weight) = (digits / radix, undone / radix, weight * radix);
        }
        self.members[place as usize]
    }
}

fn check_group(topology: &Topology, generators: &[Generator]) -> Result<()> {
    let fault =
        |index: usize, what: &str| Err(Error::check(format!("generator {index} of the symmetry {what}")));
    let mut order = 1usize;
    for (index, generator) in generators.iter().enumerate() {
        order = order.saturating_mul(generator.order);
        if order == 0 || order > topology.gpus() {
            return fault(index, "makes the group empty or larger than the number of GPUs");
        }
        let keeps_kind = |(device, image): (usize, &DeviceId)| {
            image.index() < topology.devices()
                && (device < topology.gpus()) == topology.rank(*image).is_some()
        };
        if generator.image.len() != topology.devices() || !generator.image.iter().enumerate().all(keeps_kind)
        {
            return fault(index, "does not map each GPU to a GPU and each switch to a switch");
        }
        if !has_its_order(generator) {
            return fault(index, "is not the identity when applied as often as its order says");
        }
        let commutes = |other: &Generator| {
            let mut images = generator.image.iter().zip(&other.image);
            images.all(|(mine, theirs)| other.image[mine.index()] == generator.image[theirs.index()])
        };
        if !generators[..index].iter().filter(|other| other.order > 1).all(commutes) {
            return fault(index, "does not commute with an earlier one");
        }
    }
    Ok(())
}

/// Whether it is a permutation, and the length of each of its cycles divides its order.
fn has_its_order(generator: &Generator) -> bool {
    let mut seen = vec![false; generator.image.len()];
    (0..seen.len()).all(|first| {
        let (mut device, mut length) = (first, 0);
        while !std::mem::replace(&mut seen[device], true) {
            (device, length) = (generator.image[device].index(), length + 1);
        }
        device == first && (length == 0 || generator.order.is_multiple_of(length))
    })
}

/// The links, orbit by orbit.
pub(crate) struct LinkOrbits {
    /// By link.
    orbits: Vec<u32>,
    /// By orbit, its first link and the number of elements that leave that link in place.
    representatives: Vec<(LinkId, f64)>,
}

impl LinkOrbits {
    /// Fails unless the generators, which [`GpuOrbits::new`] has accepted, preserve every link.
    pub fn new(topology: &Topology, symmetry: &Symmetry) -> Result<Self> {
        let images: Vec<_> = symmetry.generators.par_iter().map(|g| link_images(topology, g)).collect();
        let images = images.into_iter().collect::<Result<Vec<_>>>()?;
        let mut orbits = vec![UNSEEN; topology.links().len()];
        let (mut representatives, mut pending) = (Vec::new(), Vec::new());
        for first in (0..orbits.len()).map(LinkId::new) {
            let mut size = 0;
            pending.push(first);
            while let Some(link) = pending.pop() {
                if orbits[link.index()] == UNSEEN {
                    orbits[link.index()] = representatives.len() as u32;
                    size += 1;
                    pending.extend(images.iter().map(|image| image[link.index()]));
                }
            }
            if let Some(repeats) = symmetry.order().checked_div(size) {
                representatives.push((first, repeats as f64));
            }
        }
        Ok(Self { orbits, representatives })
    }

    pub fn count(&self) -> usize {
        self.representatives.len()
    }

    pub fn orbit(&self, link: LinkId) -> usize {
        self.orbits[link.index()] as usize
    }

    pub fn representative(&self, orbit: usize) -> LinkId {
        self.representatives[orbit].0
    }

    /// How many images of a listed use of any link of the orbit fall on each of its links.
    pub fn repeats(&self, orbit: usize) -> f64 {
        self.representatives[orbit].1
    }
}

/// Where `generator` takes each link.
pub(super) fn link_images(topology: &Topology, generator: &Generator) -> Result<Vec<LinkId>> {
    let images = topology.links().iter().map(|link| {
        let image =
            topology.link_between(generator.image[link.from.index()], generator.image[link.to.index()]);
        let is_alike = |&image: &LinkId| {
            (topology.link(image).bandwidth, topology.link(image).latency) == (link.bandwidth, link.latency)
        };
        image.filter(is_alike).ok_or_else(|| {
            let (from, to) = (topology.device_name(link.from), topology.device_name(link.to));
            Error::check(format!("the symmetry maps {from} -> {to} to no link with the same figures"))
        })
    });
    images.collect()
}
