//! A user's price list, and the fat-tree that costs as much as a design.

use std::path::Path;

use serde::Deserialize;

use super::Fabric;
use crate::base::{Bandwidth, Bytes, Result};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::{Scalar, Version};

const FORMAT: usize = 1;
const DEFAULT_RADIX: usize = 32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a price list with `panel_port` and `speeds`")]
struct File {
    #[serde(rename = "format")]
    _format: Option<Scalar<Version<FORMAT>>>,
    panel_port: Scalar<f64>,
    switch_radix: Option<Scalar<usize>>,
    speeds: Vec<Speed>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a speed with `bandwidth`, `nic`, `transceiver` and `switch_port`")]
struct Speed {
    bandwidth: Scalar<Bandwidth>,
    nic: Scalar<f64>,
    transceiver: Scalar<f64>,
    switch_port: Scalar<f64>,
}

/// In the price list's own currency.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Costs {
    pub design: f64,
    /// A full fat-tree with as many ports of the same speed.
    pub ideal_fat_tree: f64,
    /// For each server, of the fastest fat-tree that costs no more than the design.
    pub affordable: Bandwidth,
}

pub(crate) fn costs(path: &Path, fabric: &Fabric) -> Result<Costs> {
    super::file::read(path, Bytes(1 << 20), |file| priced(&file, fabric))
}

fn priced(file: &File, fabric: &Fabric) -> Checked<Costs> {
    let missing = || BadValue::new("speeds", format!("add the prices for {}", fabric.bandwidth));
    let own = file.speeds.iter().find(|speed| speed.bandwidth.0 == fabric.bandwidth).ok_or_else(missing)?;
    let radix = file.switch_radix.map_or(DEFAULT_RADIX, |radix| radix.0);
    if radix < 4 {
        return Err(BadValue::new("switch_radix", "must be at least 4"));
    }
    let tiers = (1..)
        .find(|&tiers| 2.0 * (radix as f64 / 2.0).powi(tiers) >= fabric.servers as f64)
        .map_or(1.0, f64::from);
    // A host's link and one more for each further tier, with a transceiver at both ends of each.
    let switched = |speed: &Speed| {
        speed.nic.0 + 2.0 * tiers * speed.transceiver.0 + (2.0 * tiers - 1.0) * speed.switch_port.0
    };
    let optical = fabric.optical_ports() as f64 * (own.nic.0 + own.transceiver.0)
        + fabric.electrical as f64 * switched(own);
    let design = fabric.servers as f64 * optical + fabric.panel_ports_needed() as f64 * file.panel_port.0;
    let ports = |speed: &Speed| design / fabric.servers as f64 / switched(speed);
    let best = |count: &dyn Fn(&Speed) -> f64| {
        file.speeds.iter().map(|speed| count(speed) * speed.bandwidth.0.0).fold(0.0, f64::max)
    };
    // Where not even one whole port is affordable, the fat-tree is oversubscribed.
    let affordable =
        Some(best(&|speed| ports(speed).floor())).filter(|&rate| rate > 0.0).unwrap_or_else(|| best(&ports));
    let ideal_fat_tree = (fabric.servers * fabric.degree) as f64 * switched(own);
    Ok(Costs { design, ideal_fat_tree, affordable: Bandwidth(affordable) })
}
