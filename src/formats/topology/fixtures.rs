//! Networks for tests.

use fastrand::Rng;

use super::wiring::{Cable, Wiring};
use crate::base::{Bandwidth, DeviceId, Micros};
use crate::model::{Topology, machines};

/// A strongly connected network of 1 to 10 GPUs and up to 3 switches, with mixed speeds and some one-way links.
pub(crate) fn random(rng: &mut Rng) -> Topology {
    let gpus = rng.usize(1..=10);
    let switches = if gpus > 1 && rng.bool() { rng.usize(1..=3) } else { 0 };
    let mut devices: Vec<DeviceId> = (0..gpus + switches).map(DeviceId::new).collect();
    rng.shuffle(&mut devices);
    let count = devices.len();
    let mut ends = Vec::new();
    // A ring is strongly connected whichever links are one-way; a tree needs every link both ways.
    if count > 2 && rng.bool() {
        ends.extend((0..count).map(|at| (at, (at + 1) % count, rng.u8(..3) > 0)));
    } else {
        ends.extend((1..count).map(|at| (at, rng.usize(..at), true)));
    }
    for _ in 0..rng.usize(..=2 * count) {
        let switch = devices.iter().position(|device| device.index() == gpus + rng.usize(..=switches));
        ends.push((rng.usize(..count), switch.unwrap_or_else(|| rng.usize(..count)), rng.u8(..4) > 0));
    }
    let mut wiring = Wiring::default();
    for (from, to, duplex) in ends.into_iter().filter(|(from, to, _)| from != to) {
        let bandwidth = Bandwidth::from_gb_per_s([12.5, 25.0, 25.0, 50.0, 100.0, 300.0][rng.usize(..6)]);
        let latency = Micros([0.0, 0.35, 0.7, 0.7, 1.3, 5.0][rng.usize(..6)]);
        wiring
            .connect(
                devices[from],
                devices[to],
                &Cable { bandwidth, latency, class: None, duplex, count: None },
            )
            .unwrap();
    }
    let names = (0..switches).map(|index| format!("switch{index}")).collect();
    let mut topology = Topology::from_links("random".to_owned(), gpus, names, wiring.into_links());
    topology.machines = machines::infer(&topology);
    topology
}

/// The same network with its ranks and links in another order, and no word of its nodes.
pub(crate) fn shuffled(topology: &Topology, rng: &mut Rng) -> Topology {
    let mut names: Vec<DeviceId> = (0..topology.devices()).map(DeviceId::new).collect();
    rng.shuffle(&mut names[..topology.gpus()]);
    let mut links = topology.links().to_vec();
    for link in &mut links {
        (link.from, link.to) = (names[link.from.index()], names[link.to.index()]);
    }
    rng.shuffle(&mut links);
    let mut shuffled = topology.with_links(links);
    shuffled.inventory = Default::default();
    shuffled.machines = machines::infer(&shuffled);
    shuffled
}
