//! The quickest flow over time into one GPU.
//!
//! By Ford and Fulkerson, the most that can arrive by a time `T` is carried by a least-latency flow, each of
//! whose augmenting paths sends for `T` less its latency.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::{Bandwidth, DeviceId, LinkId, Micros, Rank};
use crate::model::Topology;

/// A link with less than this part of its bandwidth to spare is full.
const FULL: f64 = 1e-12;

pub(super) struct Path {
    pub source: Rank,
    pub latency: Micros,
    pub rate: Bandwidth,
}

pub(super) struct Quickest {
    pub time: Micros,
    /// Shortest first.
    pub paths: Vec<Path>,
}

pub(super) struct TimedFlow<'a> {
    topology: &'a Topology,
    /// Links and devices that may still be visited.
    pub work_left: usize,
    /// By link.
    rates: Vec<f64>,
    /// By device. They keep the residual latencies from being negative.
    potentials: Vec<f64>,
    /// By device, the next link towards the sink, and whether flow on it is undone.
    next: Vec<Option<(LinkId, bool)>>,
}

impl<'a> TimedFlow<'a> {
    pub fn new(topology: &'a Topology, work_left: usize) -> Self {
        let (rates, potentials) = (vec![0.0; topology.links().len()], vec![0.0; topology.devices()]);
        Self { topology, work_left, rates, potentials, next: vec![None; topology.devices()] }
    }

    /// The least time in which `bytes` can reach `sink`, if each source had them all. `None` if that is no
    /// more than `floor`, or if the work runs out.
    pub fn quickest(&mut self, is_source: &[bool], sink: Rank, bytes: f64, floor: f64) -> Option<Quickest> {
        self.work_left = self.work_left.checked_sub(self.rates.len() / 8)?;
        self.rates.fill(0.0);
        self.potentials.fill(0.0);
        let (mut paths, mut rate, mut owed, mut time) = (Vec::new(), 0.0, bytes, f64::INFINITY);
        while let Some(source) = self.nearest(is_source, sink) {
            let latency = self.potentials[source.index()];
            if latency >= time {
                break;
            }
            let more = self.augment(source);
            (rate, owed) = (rate + more, owed + more * latency);
            time = owed / rate;
            if time <= floor || self.work_left == 0 {
                return None;
            }
            paths.push(Path { source, latency: Micros(latency), rate: Bandwidth(more) });
        }
        time.is_finite().then_some(Quickest { time: Micros(time), paths })
    }

    /// Searches the residual network backwards from `sink`, as far as the first source.
    fn nearest(&mut self, is_source: &[bool], sink: Rank) -> Option<Rank> {
        let topology = self.topology;
        let mut lengths = vec![f64::INFINITY; topology.devices()];
        let mut heap = BinaryHeap::from([Reverse((0u64, DeviceId::from(sink)))]);
        (lengths[sink.index()], self.next[sink.index()]) = (0.0, None);
        self.work_left = self.work_left.saturating_sub(lengths.len());
        while let Some(Reverse((bits, device))) = heap.pop() {
            let here = f64::from_bits(bits);
            if here > lengths[device.index()] {
                continue;
            }
            if let Some(source) = topology.rank(device).filter(|gpu| is_source[gpu.index()]) {
                self.potentials.iter_mut().zip(lengths).for_each(|(own, length)| *own += length.min(here));
                return Some(source);
            }
            for (links, is_undone) in [(topology.incoming(device), false), (topology.outgoing(device), true)]
            {
                self.work_left = self.work_left.saturating_sub(links.len());
                for &id in links {
                    let link = topology.link(id);
                    let (other, latency) =
                        if is_undone { (link.to, -link.latency.0) } else { (link.from, link.latency.0) };
                    let step = latency + self.potentials[device.index()] - self.potentials[other.index()];
                    let there = here + step.max(0.0);
                    if there < lengths[other.index()] && self.spare((id, is_undone)) > FULL * link.bandwidth.0
                    {
                        (lengths[other.index()], self.next[other.index()]) = (there, Some((id, is_undone)));
                        heap.push(Reverse((there.to_bits(), other)));
                    }
                }
            }
        }
        None
    }

    fn spare(&self, (link, is_undone): (LinkId, bool)) -> f64 {
        let rate = self.rates[link.index()];
        if is_undone { rate } else { self.topology.link(link).bandwidth.0 - rate }
    }

    /// Fills the path that the last search found, and returns the rate that it adds.
    fn augment(&mut self, source: Rank) -> f64 {
        let onward = |&(id, is_undone): &(LinkId, bool)| {
            let link = self.topology.link(id);
            self.next[if is_undone { link.from } else { link.to }.index()]
        };
        let steps = Vec::from_iter(std::iter::successors(self.next[source.index()], onward));
        let rate = steps.iter().map(|&step| self.spare(step)).fold(f64::INFINITY, f64::min);
        for (link, is_undone) in steps {
            self.rates[link.index()] += if is_undone { -rate } else { rate };
        }
        rate
    }
}
