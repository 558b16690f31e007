//! Coordinates for the GPUs under a symmetry, and arithmetic on its elements.

use super::Symmetry;
use crate::base::{DeviceId, Rank, id, ranks};

id!(
    /// An element of the group: the powers of its generators, as the digits of one number.
    pub(crate) GroupElement
);

/// A GPU, as the image of its orbit's representative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub orbit: usize,
    pub shift: GroupElement,
}

/// The cycles of one generator, for raising it to any power at once.
#[derive(Clone, Debug)]
struct Cycles {
    /// The devices, cycle after cycle.
    members: Vec<DeviceId>,
    /// For each device: where its cycle starts in `members`, its length, and the device's position in it.
    spots: Vec<(u32, u32, u32)>,
}

impl Cycles {
    fn new(image: &[DeviceId]) -> Self {
        let mut members = Vec::with_capacity(image.len());
        let mut spots = vec![(0, 0, 0); image.len()];
        for first in (0..image.len()).map(DeviceId::new) {
            if spots[first.index()].1 > 0 {
                continue;
            }
            let start = members.len();
            let next = |device: &DeviceId| Some(image[device.index()]).filter(|&next| next != first);
            members.extend(std::iter::successors(Some(first), next));
            for (position, member) in members[start..].iter().enumerate() {
                spots[member.index()] = (start as u32, (members.len() - start) as u32, position as u32);
            }
        }
        Self { members, spots }
    }

    fn advance(&self, device: DeviceId, power: u32) -> DeviceId {
        let (start, length, position) = self.spots[device.index()];
        self.members[(start + (position + power) % length) as usize]
    }
}

/// How a [`Symmetry`] moves the devices.
#[derive(Clone, Debug)]
pub(crate) struct Action {
    orders: Vec<u32>,
    order: usize,
    cycles: Vec<Cycles>,
    places: Vec<Place>,
    /// Orbit after orbit, each by shift.
    gpus: Vec<Rank>,
}

impl Action {
    pub fn new(symmetry: &Symmetry, gpus: usize) -> Self {
        let mut action = Self {
            orders: symmetry.generators.iter().map(|generator| generator.order as u32).collect(),
            order: symmetry.order(),
            cycles: symmetry.generators.iter().map(|generator| Cycles::new(&generator.image)).collect(),
            places: vec![Place::default(); gpus],
            gpus: Vec::with_capacity(gpus),
        };
        let mut placed = vec![false; gpus];
        for representative in ranks(gpus) {
            if placed[representative.index()] {
                continue;
            }
            let orbit = action.gpus.len() / action.order;
            for shift in (0..action.order).map(GroupElement::new) {
                let gpu = Rank(action.device(representative.into(), shift).0);
                placed[gpu.index()] = true;
                action.places[gpu.index()] = Place { orbit, shift };
                action.gpus.push(gpu);
            }
        }
        action
    }

    /// The number of elements.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The number of orbits of GPUs.
    pub fn orbits(&self) -> usize {
        self.gpus.len() / self.order
    }

    /// The lowest rank of each orbit.
    pub fn representatives(&self) -> impl ExactSizeIterator<Item = Rank> + Clone {
        self.gpus.iter().copied().step_by(self.order)
    }

    pub fn place(&self, gpu: Rank) -> Place {
        self.places[gpu.index()]
    }

    /// The image of `gpu` under `shift`.
    #[inline]
    pub fn gpu(&self, gpu: Rank, shift: GroupElement) -> Rank {
        if shift.0 == 0 {
            return gpu;
        }
        let place = self.place(gpu);
        self.gpus[place.orbit * self.order + self.combine(place.shift, shift).index()]
    }

    /// The image of `device` under `shift`.
    pub fn device(&self, mut device: DeviceId, shift: GroupElement) -> DeviceId {
        let mut rest = shift.0;
        for (&order, cycles) in self.orders.iter().zip(&self.cycles) {
            device = cycles.advance(device, rest % order);
            rest /= order;
        }
        device
    }

    #[inline]
    fn combine(&self, a: GroupElement, b: GroupElement) -> GroupElement {
        let (mut a, mut b, mut weight, mut result) = (a.0, b.0, 1, 0);
        for &order in &self.orders {
            let sum = a % order + b % order;
            result += weight * if sum >= order { sum - order } else { sum };
            (a, b, weight) = (a / order, b / order, weight * order);
        }
        GroupElement(result)
    }
}
