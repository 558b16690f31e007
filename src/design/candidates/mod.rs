//! The wirings that are tried.

mod families;
mod rewire;
mod sip_ml;
pub(super) mod topoopt;

pub(super) use rewire::rewired;

use super::traffic::Traffic;
use super::{Fabric, Graph};
use crate::synth::Options;

/// Each with its name, the most symmetric first. Some may not be connected.
pub(super) fn all(fabric: &Fabric, traffic: &Traffic, options: &Options) -> Vec<(String, Graph)> {
    if fabric.optical_ports() == 0 {
        return vec![("electrical switch only".to_owned(), Graph::new(fabric.servers, [], false))];
    }
    let ((symmetric, irregular), (topoopt, sip_ml)) = rayon::join(
        || families::all(fabric, &options.stop),
        || (topoopt::all(fabric, traffic, &options.stop), sip_ml::all(fabric, traffic, options)),
    );
    let mut all: Vec<(String, Graph)> = Vec::new();
    for (name, graph) in [symmetric, topoopt, irregular, sip_ml].into_iter().flatten() {
        let graph = graph.filled(fabric);
        let family = |name: &str| name.split([' ', ',']).next().map(str::to_owned);
        if all.iter().all(|known| known.1 != graph || family(&known.0) != family(&name)) {
            all.push((name, graph));
        }
    }
    all
}
