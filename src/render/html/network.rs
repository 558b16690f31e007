//! The network, with each link shaded by how busy the schedule keeps it.
//!
//! GPUs stand in a row, node by node. What joins nodes is drawn above them, and the rest below.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::svg::{self, dot, path, rect, shade, shortened, text};
use crate::base::{DeviceId, Rank, ranks};
use crate::model::{Distances, Schedule, Topology};
use crate::render::trace::{LinkUse, utilization};

const WIDTH: f64 = 1140.0;
const MARGIN: f64 = 30.0;
const TIER: f64 = 62.0;
const MAX_LINKS: usize = 4000;
const BOTTLENECK: &str = "#d1242f";

/// `uses` is by link, and `limit` says where the bound comes from.
pub(super) fn figure(schedule: &Schedule, uses: &[Vec<LinkUse>], limit: &str) -> Markup {
    let (topology, finish) = (&*schedule.topology, schedule.finish().0);
    let nodes = topology.node_of_each_gpu();
    let (top, bottom, places) = layout(topology, &nodes);
    let at = |device: DeviceId| (places[device.index()].0, places[device.index()].1 - top);
    let mut busy = BTreeMap::<(DeviceId, DeviceId), f64>::new();
    for (link, uses) in topology.links().iter().zip(uses) {
        let known = busy.entry((link.from.min(link.to), link.from.max(link.to))).or_default();
        *known = utilization(link, uses, finish).max(*known);
    }
    let mut links: Vec<_> = busy.into_iter().collect();
    links.sort_by(|a, b| a.1.total_cmp(&b.1));
    let highest = links.last().map_or(0.0, |link| link.1);
    let radius = (WIDTH / topology.gpus() as f64 / 2.8).clamp(0.6, 11.0);
    let mut devices: Vec<DeviceId> = (0..topology.devices()).map(DeviceId::new).collect();
    devices.sort_by(|a, b| at(*a).0.total_cmp(&at(*b).0));
    // A label is left to the tooltip where it would run into the one before it.
    let mut label_ends = BTreeMap::new();
    let mut label = |(x, y): (f64, f64), label: String| {
        let (half, end) = (3.6 * label.len() as f64 + 3.0, label_ends.entry(y.to_bits()).or_insert(0.0));
        let has_room = x - half >= *end;
        *end = if has_room { x + half } else { *end };
        html! { @if has_room { (text((x, y), "middle", &label)) } }
    };
    let shapes = html! {
        @for &((a, b), part) in &links[links.len().saturating_sub(MAX_LINKS)..] {
            @let ((x1, y1), (x2, y2)) = (at(a), at(b));
            @let side = if topology.rank(b).is_some() && nodes[a.index()] != nodes[b.index()] { -1.0 } else { 1.0 };
            @let bow = if y1 == y2 { side * (12.0 * (x2 - x1).abs().sqrt()).min(3.6 * TIER) } else { 0.0 };
            @let curve = format!("M{x1:.1} {y1:.1}Q{:.1} {:.1} {x2:.1} {y2:.1}", (x1 + x2) / 2.0, (y1 + y2) / 2.0 + bow);
            @let [a, b] = [a, b].map(|device| topology.device_name(device));
            @let tip = format!("{a} and {b}: busy {:.1}% of the time", 100.0 * part);
            @if part > 0.0 && part >= 0.985 * highest { (path(&curve, BOTTLENECK, 1.8, false, &tip)) }
            @else { (path(&curve, &shade(part), 1.0, false, &tip)) }
        }
        @for device in devices {
            @let ((x, y), name) = (at(device), topology.device_name(device));
            @if let Some(rank) = topology.rank(device) {
                (dot((x, y), radius, "#a9dcc5", &name))
                (label((x, y + if radius > 9.0 { 4.0 } else { -radius - 4.0 }), rank.0.to_string()))
            } @else {
                (rect([x - 5.0, y - 5.0, 10.0, 10.0], "#566070", &name))
                (label((x, y + if y < -top { -10.0 } else { 19.0 }), shortened(&name, 18)))
            }
        }
    };
    let caption =
        format!("Darker links are busier, and red ones the busiest. The bound comes from this: {limit}.");
    svg::figure("The network and its bottleneck", (WIDTH, bottom - top), &caption, shapes)
}

/// The top and bottom of the figure, and each device's place with the GPUs at height 0.
fn layout(topology: &Topology, nodes: &[usize]) -> (f64, f64, Vec<(f64, f64)>) {
    let mut gpus: Vec<Rank> = ranks(topology.gpus()).collect();
    gpus.sort_by_key(|gpu| nodes[gpu.index()]);
    let slots = (gpus.len() + topology.machines.ranks.len().saturating_sub(1)) as f64;
    let mut places = vec![(WIDTH / 2.0, 0.0); topology.devices()];
    for (slot, gpu) in gpus.iter().enumerate() {
        places[gpu.index()].0 =
            MARGIN + (WIDTH - 2.0 * MARGIN) * ((slot + nodes[gpu.index()]) as f64 + 0.5) / slots;
    }
    let mut tiers = vec![0; gpus.len()];
    tiers.resize(topology.devices(), usize::MAX);
    let order = Distances::from(topology, DeviceId(0), |_| 1.0).settled;
    for tier in 1..=8 {
        for &(switch, _) in &order {
            let neighbours = || topology.incoming(switch).iter().map(|&link| topology.link(link).from);
            let below = Vec::from_iter(neighbours().filter(|other| tiers[other.index()] == tier - 1));
            if tiers[switch.index()] != usize::MAX || below.is_empty() {
                continue;
            }
            let is_inner = neighbours().all(|other| {
                topology.rank(other).is_some() && nodes[other.index()] == nodes[below[0].index()]
            });
            let x = below.iter().map(|other| places[other.index()].0).sum::<f64>() / below.len() as f64;
            (tiers[switch.index()], places[switch.index()]) =
                (tier, (x, if is_inner { TIER } else { -TIER * tier as f64 }));
        }
    }
    let mut switches = Vec::from_iter(places[gpus.len()..].iter_mut());
    switches.sort_by(|a, b| a.1.total_cmp(&b.1).then(a.0.total_cmp(&b.0)));
    for row in switches.chunk_by_mut(|a, b| a.1 == b.1) {
        if row.windows(2).any(|pair| pair[1].0 - pair[0].0 < 14.0) {
            let count = row.len() as f64;
            row.iter_mut().enumerate().for_each(|(slot, at)| at.0 = WIDTH * (slot as f64 + 0.5) / count);
        }
    }
    let direct = || topology.links().iter().filter(|link| topology.rank(link.from.max(link.to)).is_some());
    let has_direct =
        |between| direct().any(|link| (nodes[link.from.index()] != nodes[link.to.index()]) == between);
    let bows = |between: bool| if has_direct(between) { 1.8 * TIER } else { 0.0 };
    let heights = || places.iter().map(|place| place.1);
    (heights().fold(-bows(true), f64::min) - MARGIN, heights().fold(bows(false), f64::max) + MARGIN, places)
}
