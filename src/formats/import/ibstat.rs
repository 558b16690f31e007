//! The output of `ibstat` beside a matrix, which has no rates of its own.

use std::collections::BTreeMap;

use super::machine::{MAX_DEVICES, Machine, Nic};
use crate::base::Bandwidth;

/// Gives the NICs that `text` lists their rates, and takes out those that are down.
pub(super) fn read(text: &str, machine: &mut Machine) {
    let rates = rates(text);
    let rate = |nic: &Nic| rates.get(nic.name.as_str()).copied();
    let down: Vec<String> =
        machine.nics.extract_if(.., |nic| rate(nic) == Some(0.0)).map(|nic| nic.label()).collect();
    if !down.is_empty() {
        machine.read.push(format!("not active, and left out: {}", down.join(", ")));
    }
    for nic in &mut machine.nics {
        nic.speed = rate(nic).map(|gigabits| Bandwidth::from_gb_per_s(gigabits / 8.0));
    }
}

/// By adapter, the Gb/s of its active ports together. Of several hosts' listings, the first counts.
fn rates(text: &str) -> BTreeMap<&str, f64> {
    let mut rates = BTreeMap::new();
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
            rates.entry(name).or_insert(rate);
        }
    }
    rates
}
