//! RCCL's rings. It has hand-written ones for machines that it knows, and searches on the others.

use super::graph::{Channel, CrossNic, Graph, Graphs, MAX_CHANNELS, Pattern};
use super::machine::{Class, Machine, Medium};
use super::options::Options;
use super::search;
use crate::base::Bandwidth;

/// Seven cycles that use each link of a full mesh of eight once. No formula gives such a set.
const CYCLES: [[usize; 8]; 7] = [
    [0, 1, 5, 6, 2, 4, 7, 3],
    [0, 2, 3, 6, 4, 1, 7, 5],
    [0, 3, 5, 4, 2, 1, 6, 7],
    [0, 4, 6, 3, 7, 2, 5, 1],
    [0, 5, 7, 6, 1, 4, 3, 2],
    [0, 6, 5, 3, 1, 2, 7, 4],
    [0, 7, 1, 3, 4, 5, 2, 6],
];
/// Its steps all differ modulo 8, so its eight shifts use each link once.
const ZIGZAG: [usize; 8] = [0, 1, 7, 2, 6, 3, 5, 4];

pub(super) fn rings(options: &Options, matches_models: bool) -> Graph {
    let machine = options.machine;
    let is_limited = matches_models && machine.is_held_to_two_rings();
    let known = matches_models.then(|| full_mesh(options)).flatten();
    known.unwrap_or_else(|| search::rings(options, if is_limited { 2 } else { MAX_CHANNELS }))
}

impl Machine {
    /// Whether it is one of AMD's whole boards, for which RCCL is taken to have hand-written rings.
    pub fn is_whole_board(&self) -> bool {
        let total = |gpu| self.links_from(gpu, Medium::NvLink).map(|link| link.1.rating.0).sum::<f64>();
        let gpus = self.gpus.len();
        self.is_amd() && gpus >= 8 && total(0) > 0.0 && (1..gpus).all(|gpu| total(gpu) == total(0))
    }

    /// RCCL's limit for a lone node that looks like one of its models and matches none.
    fn is_held_to_two_rings(&self) -> bool {
        let has_xgmi = self.links.iter().any(|link| link.medium == Medium::NvLink);
        self.nics.is_empty() && has_xgmi && (5..=8).contains(&self.gpus.len()) && !self.is_whole_board()
    }
}

/// Its chains follow its rings.
pub(super) fn with_chains(ring: Graph, tree: Option<Graph>) -> Graphs {
    let chain = |ring: &Channel| Channel { nics: ring.nics.map(|[entry, _]| [entry; 2]), ..ring.clone() };
    let tree = tree.unwrap_or_else(|| Graph {
        pattern: Pattern::Tree,
        cross_nic: CrossNic::Never,
        channels: ring.channels.iter().map(chain).collect(),
        ..ring.clone()
    });
    Graphs { ring, tree, nvls: None }
}

/// Whether each GPU has a link to each other one.
pub(super) fn is_full_mesh(machine: &Machine) -> bool {
    machine
        .paths
        .between_gpus
        .iter()
        .flatten()
        .all(|path| path.as_ref().is_some_and(|path| path.class <= Class::Nvl))
}

/// Rings that fill a mesh of eight GPUs, as the hand-written ones do, whatever its links' rates.
fn full_mesh(options: &Options) -> Option<Graph> {
    let machine = options.machine;
    if machine.gpus.len() != ZIGZAG.len() || options.has_nvswitch || !is_full_mesh(machine) {
        return None;
    }
    let (paths, mut class_inter) = (&machine.paths, Class::Pix);
    let mut speed =
        paths.between_gpus.iter().flatten().flatten().map(|path| path.rating.0).fold(f64::MAX, f64::min);
    if machine.nics.is_empty() {
        let channels = CYCLES.map(|cycle| Channel { gpus: cycle.to_vec(), nics: None }).to_vec();
        return Some(Graph {
            channels,
            ..search::terms(Pattern::Ring, Bandwidth(speed), [Class::Nvl, class_inter])
        });
    }
    let mut nics = Vec::new();
    for gpu in 0..ZIGZAG.len() {
        let free = (0..machine.nics.len()).filter(|nic| !nics.contains(nic));
        let nic = free.filter_map(|nic| Some((paths.from_nics[nic][gpu].as_ref()?.class, nic))).min()?.1;
        let path = paths.from_nics[nic][gpu].as_ref()?;
        (speed, class_inter) = (speed.min(path.rating.0), class_inter.max(path.class));
        nics.push(nic);
    }
    let channel = |shift: usize| {
        let gpus = ZIGZAG.map(|gpu| (gpu + shift) % ZIGZAG.len());
        Channel { gpus: gpus.to_vec(), nics: Some([nics[gpus[0]], nics[gpus[gpus.len() - 1]]]) }
    };
    Some(Graph {
        cross_nic: CrossNic::Freely,
        channels: (0..ZIGZAG.len()).map(channel).collect(),
        ..search::terms(Pattern::Ring, Bandwidth(speed), [Class::Nvl, class_inter])
    })
}
