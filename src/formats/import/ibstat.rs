//! The output of `ibstat` beside a matrix, which has no rates of its own.

use std::collections::BTreeMap;

use super::machine::{MAX_DEVICES, Machine, Nic};
use crate::base::Bandwidth;
use crate::model::NetworkKind;

/// Gives the NICs that `text` lists their rates and network, and takes out those that are down.
pub(super) fn read(text: &str, machine: &mut Machine) {
    let adapters = adapters(text);
    let rate = |nic: &Nic| adapters.get(nic.name.as_str()).map(|adapter| adapter.0);
    let down: Vec<String> =
        machine.nics.extract_if(.., |nic| rate(nic) == Some(0.0)).map(|nic| nic.label()).collect();
    if !down.is_empty() {
        machine.read.push(format!("not active, and left out: {}", down.join(", ")));
    }
    for nic in &mut machine.nics {
        nic.speed = rate(nic).map(|gigabits| Bandwidth::from_gb_per_s(gigabits / 8.0));
        nic.network = adapters.get(nic.name.as_str()).and_then(|adapter| adapter.1);
    }
}

/// By adapter, the Gb/s of its active ports together, and its network. Of several hosts' listings, the first counts.
fn adapters(text: &str) -> BTreeMap<&str, (f64, Option<NetworkKind>)> {
    let mut adapters = BTreeMap::new();
    for record in text.split("CA '").skip(1).take(MAX_DEVICES) {
        let Some((name, ports)) = record.split_once('\'') else { continue };
        let port = |port: &str| match port.split_whitespace().next()? {
            "Active" => {
                let rate = port.split_once("Rate:")?.1.split_whitespace().next()?;
                rate.parse().ok().filter(|rate: &f64| (1.0..1e5).contains(rate))
            }
            _ => Some(0.0),
        };
        if let Some(rate) = ports.split("State:").skip(1).filter_map(port).reduce(|a, b| a + b) {
            let layer = ports.split_once("Link layer:").and_then(|(_, rest)| rest.split_whitespace().next());
            let network = match layer {
                Some("InfiniBand" | "IB") => Some(NetworkKind::Infiniband),
                Some("Ethernet") => Some(NetworkKind::Roce),
                _ => None,
            };
            adapters.entry(name).or_insert((rate, network));
        }
    }
    adapters
}
