//! The routes between the switches that nodes are cabled to, and which pairs of doors the route rule allows.

use std::collections::VecDeque;
use std::ops::Range;

use ndarray::Array2;
use rayon::prelude::*;

use super::doors::Door;
use crate::base::{DeviceId, Error, LinkId, Result, Stop};
use crate::model::{Topology, Twins};
use crate::synth::settings::Composing;

const WIDTH_TOLERANCE: f64 = 1e-10;
const UNREACHED: u32 = u32::MAX;

/// The fewest hops to a switch, and the widest bottleneck with so few.
#[derive(Clone, Copy)]
struct Label {
    hops: u32,
    width: f64,
}

/// The routes from one switch to each of the last switches.
#[derive(Default)]
struct Fan {
    labels: Vec<Label>,
    /// By last switch, where its routes are in `links`. They are equally long.
    spans: Vec<Range<u32>>,
    links: Vec<LinkId>,
}

pub(super) struct Fabric {
    fans: Vec<Fan>,
    /// By exit door, its switch's fan.
    fan_of: Vec<usize>,
    /// By entry door, its switch's place among the last switches.
    last_of: Vec<usize>,
    /// By exit and entry door: whether the fabric would take that way between two nodes.
    is_allowed: Array2<bool>,
}

impl Fabric {
    pub fn new(
        topology: &Topology,
        twins: &Twins,
        [exits, entries]: [&[Door]; 2],
        settings: &Composing,
        stop: &Stop,
    ) -> Result<Self> {
        let ((firsts, fan_of), (lasts, last_of)) = (switches(exits), switches(entries));
        let pairs = firsts.len() * lasts.len();
        if pairs > settings.max_pairs || exits.len() * entries.len() > 16 * settings.max_pairs {
            return Err(Error::unmet("the nodes have too many ways into the fabric to compose an alltoall"));
        }
        let ties = (settings.middles / pairs.max(1)).clamp(1, settings.max_ties);
        let fan = |&first: &DeviceId| {
            // A middle need be no wider than the doors that lead to it.
            let widths = exits.iter().filter(|door| door.switch == first).map(|door| door.width);
            stop.check().map(|()| Fan::new(topology, twins, first, widths.fold(0.0, f64::max), &lasts, ties))
        };
        let fans = firsts.par_iter().map(fan).collect::<Result<_>>()?;
        let is_allowed = Array2::from_elem((exits.len(), entries.len()), false);
        let mut fabric = Self { fans, fan_of, last_of, is_allowed };
        let receivers = by_gpu(entries);
        for sender in by_gpu(exits) {
            stop.check()?;
            receivers.iter().for_each(|receiver| fabric.allow_best([exits, entries], &sender, receiver));
        }
        Ok(fabric)
    }

    /// Applies the route rule to the doors of one GPU and those of another.
    fn allow_best(&mut self, [exits, entries]: [&[Door]; 2], sender: &Range<usize>, receiver: &Range<usize>) {
        let pairs = sender.clone().flat_map(|exit| receiver.clone().map(move |entry| (exit, entry)));
        let labelled = pairs.filter_map(|(exit, entry)| {
            let Label { hops, width } = self.fans[self.fan_of[exit]].labels[self.last_of[entry]];
            let (out, into) = (&exits[exit], &entries[entry]);
            let hops = hops.checked_add((out.links.len() + into.links.len()) as u32)?;
            Some(([exit, entry], hops, width.min(out.width).min(into.width)))
        });
        let best = labelled.clone().min_by(|a, b| a.1.cmp(&b.1).then(b.2.total_cmp(&a.2)));
        let Some((_, fewest, widest)) = best else { return };
        for (doors, hops, width) in labelled {
            self.is_allowed[doors] = hops == fewest && width >= widest * (1.0 - WIDTH_TOLERANCE);
        }
    }

    pub fn allows(&self, exit: usize, entry: usize) -> bool {
        self.is_allowed[[exit, entry]]
    }

    /// How many middles join two doors that are allowed.
    pub fn ties(&self, exit: usize, entry: usize) -> usize {
        let (fan, last) = (&self.fans[self.fan_of[exit]], self.last_of[entry]);
        fan.spans[last].len().checked_div(fan.labels[last].hops as usize).unwrap_or(1)
    }

    pub fn middle(&self, exit: usize, entry: usize, tie: usize) -> &[LinkId] {
        let (fan, last) = (&self.fans[self.fan_of[exit]], self.last_of[entry]);
        let hops = fan.labels[last].hops as usize;
        &fan.links[fan.spans[last].start as usize + tie * hops..][..hops]
    }
}

/// The switches of `doors`, and each door's place among them.
fn switches(doors: &[Door]) -> (Vec<DeviceId>, Vec<usize>) {
    let mut switches: Vec<DeviceId> = doors.iter().map(|door| door.switch).collect();
    switches.sort_unstable();
    switches.dedup();
    let places = doors.iter().map(|door| switches.partition_point(|&switch| switch < door.switch)).collect();
    (switches, places)
}

fn by_gpu(doors: &[Door]) -> Vec<Range<usize>> {
    let runs = doors.chunk_by(Door::has_gpu_of);
    runs.scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end)).collect()
}

impl Fan {
    /// Keeps up to `ties` routes to each of `lasts`. Widths count up to `enough`.
    fn new(
        topology: &Topology,
        twins: &Twins,
        first: DeviceId,
        enough: f64,
        lasts: &[DeviceId],
        ties: usize,
    ) -> Self {
        let index = |switch: DeviceId| switch.index() - topology.gpus();
        let (labels, arrivals) = search(topology, first, enough);
        // Each switch deals its links in turn, so that the routes of all pairs spread over them.
        let mut turns = vec![first.index(); labels.len()];
        let mut fan = Self::default();
        for &last in lasts {
            let (label, mut routes) = (labels[index(last)], Vec::<Vec<LinkId>>::new());
            for _ in (0..ties).filter(|_| label.hops != UNREACHED) {
                let (mut head, mut route, mut had_choice) = (last, Vec::new(), false);
                while head != first {
                    let tail = |link: LinkId| topology.link(link).from;
                    let is_wide = |link: &LinkId| {
                        let width = labels[index(tail(*link))].width.min(topology.link(*link).bandwidth.0);
                        width >= label.width * (1.0 - WIDTH_TOLERANCE)
                    };
                    let mut choices: Vec<LinkId> =
                        arrivals[index(head)].iter().copied().filter(is_wide).collect();
                    // A node's own switch may join two leaves, but its links are needed for the node.
                    if choices.iter().any(|&link| twins.seat(tail(link)).is_none()) {
                        choices.retain(|&link| twins.seat(tail(link)).is_none());
                    }
                    had_choice |= choices.len() > 1;
                    turns[index(head)] += 1;
                    // The link that gave the switch its label is always among them.
                    let link = choices[turns[index(head)] % choices.len()];
                    route.insert(0, link);
                    head = tail(link);
                }
                if !routes.contains(&route) {
                    routes.push(route);
                }
                if !had_choice {
                    break;
                }
            }
            let start = fan.links.len() as u32;
            fan.links.extend(routes.concat());
            fan.spans.push(start..fan.links.len() as u32);
            fan.labels.push(label);
        }
        fan
    }
}

/// By switch: its label, and the links that end a path to it with the fewest hops.
fn search(topology: &Topology, first: DeviceId, enough: f64) -> (Vec<Label>, Vec<Vec<LinkId>>) {
    let mut labels = vec![Label { hops: UNREACHED, width: 0.0 }; topology.switches().len()];
    let mut arrivals = vec![Vec::new(); labels.len()];
    labels[first.index() - topology.gpus()] = Label { hops: 0, width: enough };
    let mut queue = VecDeque::from([first]);
    while let Some(tail) = queue.pop_front() {
        let Label { hops, width } = labels[tail.index() - topology.gpus()];
        for &id in topology.outgoing(tail) {
            let link = topology.link(id);
            let Some(switch) = link.to.index().checked_sub(topology.gpus()) else { continue };
            let head = &mut labels[switch];
            if head.hops == UNREACHED {
                head.hops = hops + 1;
                queue.push_back(link.to);
            }
            if head.hops == hops + 1 {
                head.width = head.width.max(width.min(link.bandwidth.0));
                arrivals[switch].push(id);
            }
        }
    }
    (labels, arrivals)
}
