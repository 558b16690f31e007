//! LL128 needs stores of 128 bytes to arrive whole, and corrupts data in silence where they don't. NCCL and RCCL
//! allow it on some GPUs and paths. azure and rccl run a file without asking, so the same test is made here.

use std::cmp::Reverse;

use super::{Hazards, models};
use crate::base::{Rank, ranks};
use crate::formats::import::Model;
use crate::model::{CollectiveKind, Guess, RoutesFrom, Topology};
use crate::targets::msccl::{Fault, FaultKind, Program, Protocol, Runtime};
use crate::targets::nccl::{Address, Class, Path, Stock};

const VOLTA: u32 = 70;
const AMPERE: u32 = 80;
const HOPPER: u32 = 90;

/// Whether flowcoll may pick LL128 of its own accord.
pub(in crate::targets::msccl) fn chooses_ll128(
    topology: &Topology,
    runtime: Runtime,
    kind: CollectiveKind,
) -> bool {
    is_stated(topology) && ll128_obstacle(topology, runtime, kind).is_none()
}

/// Why no file of LL128 should be written, whichever GPUs it connects.
pub(in crate::targets::msccl) fn ll128_obstacle(
    topology: &Topology,
    runtime: Runtime,
    kind: CollectiveKind,
) -> Option<String> {
    let (hardware, gpus) = (Hardware::of(topology), topology.gpus());
    let peers = |from: Rank| match hardware.is_amd() {
        // Not every pair on such a board has a link, and a file connects none that lacks a route.
        true => RoutesFrom::new(topology, from).peers().to_vec(),
        false => ranks(gpus).filter(|&to| to != from).collect(),
    };
    let pairs = ranks(gpus).flat_map(|from| peers(from).into_iter().map(move |to| (from, to)));
    hardware.danger(pairs).or_else(|| hardware.skip(runtime, kind))
}

pub(super) fn find(program: &Program, runtime: Runtime, topology: Option<&Topology>, hazards: &mut Hazards) {
    if program.protocol != Protocol::LL128 {
        return;
    }
    let is_tested = is_tested_by(runtime, program.collective);
    let doubt = |remedy: &str| {
        let risk = match runtime {
            _ if is_tested => {
                "msccl skips an LL128 file except on V100 or A100 with NVLink and NICs beside the GPUs"
            }
            Runtime::Rccl => {
                "LL128 can corrupt data in silence except on MI200 with xGMI and NICs beside the GPUs"
            }
            _ => "LL128 can corrupt data in silence except on NVLink and with NICs beside the GPUs",
        };
        format!("{risk}; {remedy}")
    };
    let Some(topology) = topology else {
        return hazards.warnings.push(doubt("give --topology to check its paths"));
    };
    let hardware = Hardware::of(topology);
    let pairs = ranks(program.gpus.len())
        .zip(&program.gpus)
        .flat_map(|(from, gpu)| gpu.blocks.iter().filter_map(move |block| Some((from, block.send?))));
    hazards.skipped = hardware.skip(runtime, program.collective);
    match hardware.danger(pairs) {
        _ if hazards.skipped.is_some() => {}
        Some(danger) => hazards.faults.push(Fault::new(FaultKind::Protocol, danger)),
        None if hardware.is_known() || is_stated(topology) => {}
        None => hazards.warnings.push(doubt(&format!("{} says too little to tell", topology.name))),
    }
}

fn is_stated(topology: &Topology) -> bool {
    topology.runtime.as_ref().is_some_and(|costs| costs.ll128)
}

/// Whether the runtime uses a file of LL128 only where it would use LL128 itself.
fn is_tested_by(runtime: Runtime, kind: CollectiveKind) -> bool {
    runtime == Runtime::Msccl && kind != CollectiveKind::AllToAll
}

struct Hardware<'a> {
    topology: &'a Topology,
    models: Vec<Option<&'static Model>>,
    /// `None` on a network that is not made of machines.
    stock: Option<Stock>,
    /// By rank, where there is a `stock`.
    seats: Vec<Option<Seat>>,
}

/// A GPU as the library sees it.
#[derive(Clone, Copy)]
struct Seat {
    kind: usize,
    /// Among those of its kind.
    node: usize,
    gpu: usize,
    /// The worse of its paths to and from the NIC that it would use.
    to_network: Class,
}

impl<'a> Hardware<'a> {
    fn of(topology: &'a Topology) -> Self {
        let (stock, mut seats) = (Stock::of(topology, None).ok(), vec![None; topology.gpus()]);
        for (kind, alike) in stock.iter().flat_map(|stock| &stock.kinds).enumerate() {
            let (machine, paths) = (&alike.machine, &alike.machine.paths);
            for (node, hosts) in alike.nodes.iter().enumerate() {
                for (host, &own) in hosts.iter().enumerate() {
                    for (rank, number) in topology.node_gpus(own) {
                        let Ok(gpu) = machine.gpus.binary_search(&Address { host, number }) else { continue };
                        let out = nearest(paths.to_nics[gpu].iter());
                        let back = nearest(paths.from_nics.iter().map(|row| &row[gpu]));
                        let to_network =
                            if lacks_gpudirect(topology, own) { Class::Phb } else { out.max(back) };
                        seats[rank.index()] = Some(Seat { kind, node, gpu, to_network });
                    }
                }
            }
        }
        Self { topology, models: models(topology), stock, seats }
    }

    fn known_models(&self) -> impl Iterator<Item = &'static Model> {
        self.models.iter().copied().flatten()
    }

    fn is_amd(&self) -> bool {
        self.known_models().any(|model| model.sm == 0)
    }

    /// Whether finding no danger shows that there is none. RCCL also has to recognise the very board.
    fn is_known(&self) -> bool {
        self.stock.is_some() && self.models.iter().all(Option::is_some) && !self.is_amd()
    }

    /// Why LL128 is unsafe between one of these senders and its receiver.
    fn danger(&self, mut pairs: impl Iterator<Item = (Rank, Rank)>) -> Option<String> {
        let why = self.unsafe_gpus().or_else(|| pairs.find_map(|(from, to)| self.unsafe_path(from, to)))?;
        Some(format!("LL128 can corrupt data in silence on {}, since {why}", self.topology.name))
    }

    fn unsafe_gpus(&self) -> Option<String> {
        let is_mi200 = |model: &Model| matches!(model.name, "MI210" | "MI250");
        let least = self.known_models().min_by_key(|model| model.sm)?;
        if self.is_amd() {
            let other = self.known_models().find(|model| !is_mi200(model))?;
            Some(format!("RCCL 2.21 allows it on MI200 alone, and these GPUs are {}", other.name))
        } else if least.sm < VOLTA {
            Some(format!("NCCL allows it from V100 on, and these GPUs are {}", least.name))
        } else {
            let other = self.known_models().find(|model| least.sm < HOPPER && model.sm != least.sm)?;
            Some(format!("NCCL doesn't allow it between {} and {}", least.name, other.name))
        }
    }

    fn unsafe_path(&self, from: Rank, to: Rank) -> Option<String> {
        let (stock, seat) = (self.stock.as_ref()?, |rank: Rank| *self.seats.get(rank.index())?);
        let (sender, receiver, library) = (seat(from)?, seat(to)?, stock.library);
        if (sender.kind, sender.node) == (receiver.kind, receiver.node) {
            let machine = &stock.kinds[sender.kind].machine;
            let path = machine.paths.between_gpus[sender.gpu][receiver.gpu].as_ref();
            let class = path.map_or(Class::Sys, |path| path.class);
            let (worst, link) = if machine.is_amd() { (Class::Nvl, "xGMI") } else { (Class::Nvb, "NVLink") };
            return (class > worst).then(|| {
                format!(
                    "ranks {} and {} have no {link} between them ({library}'s path {class})",
                    from.0, to.0
                )
            });
        }
        let worst = if stock.capability() >= HOPPER { Class::Pxn } else { Class::Pxb };
        let (rank, seat) =
            [(from, sender), (to, receiver)].into_iter().find(|end| end.1.to_network > worst)?;
        Some(format!("rank {} has no NIC beside it ({library}'s path {})", rank.0, seat.to_network))
    }

    /// Why the runtime would load the file and never select it.
    fn skip(&self, runtime: Runtime, kind: CollectiveKind) -> Option<String> {
        let other = self.known_models().find(|model| ![VOLTA, AMPERE].contains(&model.sm));
        let other =
            other.map(|model| format!("it allows LL128 only on V100 and A100, and not on {}", model.name));
        let far = self.stock.as_ref().and_then(|Stock { ring, nodes, .. }| {
            let has_far_nics = || self.seats.iter().flatten().all(|seat| seat.to_network > Class::Pxb);
            if ring.class_intra > Class::Nvl {
                Some("its own rings leave NVLink".to_owned())
            } else {
                (*nodes > 1 && (ring.class_inter > Class::Pxb || has_far_nics()))
                    .then(|| "its own rings use NICs that are not beside their GPUs".to_owned())
            }
        });
        let why = other.or_else(|| self.unsafe_gpus()).or(far).filter(|_| is_tested_by(runtime, kind))?;
        Some(format!("msccl skips an LL128 file on {}, since {why}", self.topology.name))
    }
}

/// The class of the fastest path, which is the one that the library takes.
fn nearest<'a>(paths: impl Iterator<Item = &'a Option<Path>>) -> Class {
    let ranked = paths.flatten().map(|path| (Reverse(path.rating.0 as u64), path.class));
    ranked.min().map_or(Class::Sys, |best| best.1)
}

/// Whether the node's NICs reach its GPUs through a CPU, whatever its links suggest.
fn lacks_gpudirect(topology: &Topology, node: usize) -> bool {
    let hardware = topology.inventory.hardware.get(node);
    topology.runtime.as_ref().is_some_and(|costs| costs.nics_behind_cpu)
        || hardware.is_some_and(|own| own.kind.guessed.contains(&Guess::GpuDirect))
}
