//! Symmetries of a network that move every GPU.

mod action;
mod quotient;

pub(crate) use action::{Action, Shift};
pub(crate) use quotient::{PortId, Quotient};

use crate::ids::DeviceId;

/// A permutation of the devices that maps every link to a link with the same figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Generator {
    /// Applied this many times, it is the identity.
    pub order: usize,
    /// Where each device goes, by device id.
    pub image: Vec<DeviceId>,
}

/// A product of cyclic groups that acts freely on the GPUs: the generators commute, and each
/// product of their powers but the identity moves every GPU. The default is the trivial group.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symmetry {
    pub generators: Vec<Generator>,
}

impl Symmetry {
    /// The number of elements, which is also the size of every GPU's orbit.
    pub fn order(&self) -> usize {
        self.generators.iter().map(|generator| generator.order).product()
    }
}
