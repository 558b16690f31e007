//! Small networks and schedules written out by hand, and settings for property tests.

use flowcoll::{Bytes, Collective, CollectiveKind, Schedule, Topology};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::support::Folder;

/// A one-way link: its ends, GB/s and microseconds. The device after the last GPU is a switch.
pub type Link = (usize, usize, f64, f64);

pub fn both_ways(links: impl IntoIterator<Item = Link>) -> Vec<Link> {
    links
        .into_iter()
        .flat_map(|(a, b, rate, latency)| [(a, b, rate, latency), (b, a, rate, latency)])
        .collect()
}

/// One way round, at 10 GB/s.
pub fn ring(gpus: usize, latency: f64) -> Vec<Link> {
    (0..gpus).map(|gpu| (gpu, (gpu + 1) % gpus, 10.0, latency)).collect()
}

/// The flat form of a topology.
pub fn network(gpus: usize, links: &[Link]) -> Value {
    let name = |device: usize| if device < gpus { format!("gpu{device}") } else { "switch".to_owned() };
    let link = |&(from, to, rate, latency): &Link| {
        json!({"from": name(from), "to": name(to), "bandwidth": format!("{rate} GB/s"),
            "latency": format!("{latency} us"), "duplex": false, "class": "wire"})
    };
    let switches = Vec::from_iter(links.iter().any(|link| link.0 == gpus).then_some("switch"));
    json!({"name": "test", "gpus": gpus, "switches": switches, "links": Vec::from_iter(links.iter().map(link))})
}

pub fn problem(network: &Value, kind: CollectiveKind, size: u64) -> (Topology, Collective) {
    let topology = Topology::parse(&network.to_string(), None).unwrap();
    let collective = Collective::new(kind, topology.gpus(), Bytes(size)).unwrap();
    (topology, collective)
}

/// An entry of a schedule file.
pub fn transfer(chunk: usize, op: &str, [from, to]: [usize; 2], start: f64, duration: f64) -> Value {
    let path = [from, to].map(|gpu| format!("gpu{gpu}"));
    json!({"chunk": chunk, "op": op, "path": path, "start_us": start, "duration_us": duration})
}

pub fn read_schedule(file: &Value) -> flowcoll::Result<Schedule> {
    let folder = Folder::new();
    folder.write("s.json", file.to_string());
    Schedule::read(folder.path("s.json"))
}

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}
