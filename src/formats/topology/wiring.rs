//! A network under construction, which every form of topology file fills in.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::limits::{MAX_LINKS, check_name, count};
use crate::base::{Bandwidth, DeviceId, Micros};
use crate::formats::input::document::{BadValue, Checked};
use crate::formats::input::scalar::Scalar;
use crate::model::Link;

/// A link's figures, without its ends.
#[derive(Clone, Debug)]
pub(super) struct Cable {
    pub bandwidth: Bandwidth,
    pub latency: Micros,
    pub class: Option<Arc<str>>,
    pub duplex: bool,
    pub count: Option<u32>,
}

impl Cable {
    /// `factor` of these side by side.
    pub fn times(&self, factor: f64) -> Self {
        self.at(Bandwidth(self.bandwidth.0 * factor))
    }

    pub fn at(&self, bandwidth: Bandwidth) -> Self {
        Self { bandwidth, ..self.clone() }
    }

    /// With a file's `count` key.
    pub fn counted(self, links: Option<Scalar<usize>>) -> Checked<Self> {
        let links = links.map(|links| count("count", links.0, MAX_LINKS)).transpose()?;
        Ok(Self { count: links.map(|links| links as u32), ..self })
    }

    pub fn new(bandwidth: Scalar<Bandwidth>, latency: Scalar<Micros>, class: Option<&str>) -> Checked<Self> {
        class.map_or(Ok(()), check_name).map_err(|bad| bad.under("class"))?;
        Ok(Self {
            bandwidth: bandwidth.0,
            latency: latency.0,
            class: class.map(Arc::from),
            duplex: true,
            count: None,
        })
    }
}

/// Directed links in the order given, with parallel ones summed.
#[derive(Default)]
pub(super) struct Wiring {
    links: Vec<Link>,
    by_ends: FxHashMap<(DeviceId, DeviceId), usize>,
    added: usize,
}

impl Wiring {
    /// Refuses a network too large before any of it is built.
    pub fn check_room(links: usize) -> Checked<()> {
        let fault =
            || BadValue::new("", format!("the network has over {MAX_LINKS} directed links, the limit"));
        (links <= MAX_LINKS).then_some(()).ok_or_else(fault)
    }

    pub fn connect(&mut self, from: DeviceId, to: DeviceId, cable: &Cable) -> Checked<()> {
        if from == to {
            return Err(BadValue::new("", "the link joins a device to itself; change one end, or remove it"));
        }
        let Cable { bandwidth, latency, count, .. } = *cable;
        let link = |from, to| Link { from, to, bandwidth, latency, class: cable.class.clone(), count };
        self.add(link(from, to))?;
        if cable.duplex { self.add(link(to, from)) } else { Ok(()) }
    }

    /// Parallel links become one with their summed bandwidth and their longest latency.
    pub fn add(&mut self, link: Link) -> Checked<()> {
        self.added += 1;
        Self::check_room(self.added)?;
        let index = *self.by_ends.entry((link.from, link.to)).or_insert(self.links.len());
        if let Some(known) = self.links.get_mut(index) {
            known.bandwidth.0 += link.bandwidth.0;
            known.latency.0 = known.latency.0.max(link.latency.0);
            let sum = known.count.unwrap_or(1).saturating_add(link.count.unwrap_or(1));
            known.count = known.count.or(link.count).map(|_| sum.min(MAX_LINKS as u32));
        } else {
            self.links.push(link);
        }
        if !self.links[index].bandwidth.is_in_range() {
            let range = format!("{} to {}", Bandwidth::MIN, Bandwidth::MAX);
            return Err(BadValue::new("", format!("a link's total bandwidth is outside the range {range}")));
        }
        Ok(())
    }

    pub fn into_links(self) -> Vec<Link> {
        self.links
    }
}
