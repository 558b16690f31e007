//! Symmetries of a network that move every GPU.

mod action;
mod graph;
mod modules;
mod quotient;
mod shifts;
#[cfg(test)]
mod tests;

pub(crate) use action::{Action, GroupElement};
pub(crate) use quotient::{PortId, Quotient};

use super::Topology;
use crate::base::DeviceId;
use graph::{Graph, Permutation};
use modules::Fold;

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
    /// A large group, found from the links and their figures alone. It need not be the largest.
    pub fn find(topology: &Topology) -> Self {
        let generators = generators(&Graph::new(topology)).into_iter();
        let typed = |(order, image): (usize, Permutation)| Generator {
            order,
            image: image.into_iter().map(DeviceId::new).collect(),
        };
        Self { generators: generators.map(typed).collect() }
    }

    /// The number of elements, which is also the size of every GPU's orbit.
    pub fn order(&self) -> usize {
        self.generators.iter().map(|generator| generator.order).product()
    }
}

fn generators(graph: &Graph) -> Vec<(usize, Permutation)> {
    let Some(fold) = Fold::find(graph) else { return shifts::find(graph) };
    let lifted = generators(&fold.smaller).into_iter().map(|(order, image)| (order, fold.lift(&image)));
    [(fold.order, fold.generator())].into_iter().chain(lifted).collect()
}
