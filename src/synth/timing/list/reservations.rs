//! What is booked on each port, over continuous time.

use crate::model::PortId;
use crate::synth::network::edge::{Direction, Edge, PortUse};

/// Times this close, relative to their size, are the same time.
const TIME_TOLERANCE: f64 = 1e-12;
const FULL: f64 = 1.0 + 1e-10;

/// The time that `time` is no later than, once rounding is allowed for.
#[inline]
pub(crate) fn just_after(time: f64) -> f64 {
    time * (1.0 + TIME_TOLERANCE)
}

/// A step function: each entry is a time and the part of the port in use from then on. The last is zero.
#[derive(Clone, Debug, Default)]
struct Timeline(Vec<(f64, f64)>);

impl Timeline {
    /// The number of steps that begin by `time`.
    #[inline]
    fn begun(&self, time: f64) -> usize {
        let time = just_after(time);
        match self.0[..] {
            [] => 0,
            [.., (last, _)] if last <= time => self.0.len(),
            [.., (before_last, _), _] if before_last <= time => self.0.len() - 1,
            _ => self.0.partition_point(|step| step.0 <= time),
        }
    }

    fn used_at(&self, time: f64) -> f64 {
        self.begun(time).checked_sub(1).map_or(0.0, |step| self.0[step].1)
    }

    #[inline]
    fn earliest(&self, mut start: f64, length: f64, part: f64) -> f64 {
        let first = self.begun(start).saturating_sub(1);
        for (position, pair) in self.0[first..].windows(2).enumerate() {
            if position > 0 && just_after(pair[0].0) >= start + length && pair[0].0 > start {
                break;
            }
            if pair[0].1 + part > FULL && just_after(pair[0].0) < start + length.max(start * 1e-11) {
                start = pair[1].0;
            }
        }
        start
    }

    /// The step that begins at `time`, made if need be.
    fn split(&mut self, time: f64) -> usize {
        let begun = self.begun(time);
        match begun.checked_sub(1).map(|step| self.0[step]) {
            Some((begins, _)) if just_after(begins) >= time => return begun - 1,
            before => self.0.insert(begun, (time, before.map_or(0.0, |step| step.1))),
        }
        begun
    }

    fn book(&mut self, start: f64, length: f64, part: f64) {
        let (first, end) = (self.split(start), self.split(start + length));
        for step in &mut self.0[first..end] {
            step.1 += part;
        }
        for step in [end, first] {
            if first < end && step > 0 && (self.0[step].1 - self.0[step - 1].1).abs() < 1e-13 {
                self.0.remove(step);
            }
        }
    }
}

/// The bookings of every port, with time running one way.
#[derive(Clone, Debug)]
pub(crate) struct ReservationTable {
    direction: Direction,
    ports: Vec<Timeline>,
}

impl ReservationTable {
    pub fn new(ports: usize, direction: Direction) -> Self {
        Self { direction, ports: vec![Timeline::default(); ports] }
    }

    /// How long after its start a transfer enters the port, and how much longer than its duration it stays.
    #[inline]
    fn window(&self, edge: &Edge, usage: &PortUse) -> (f64, f64) {
        let stays = (edge.latency - usage.before - usage.after).max(0.0);
        (if self.direction == Direction::Forward { usage.before } else { usage.after }, stays)
    }

    /// The port that holds back a transfer at `start` for longest, and until when.
    #[inline]
    pub fn obstacle(&self, edge: &Edge, start: f64, bytes: f64, rate: f64) -> Option<(PortId, f64)> {
        let mut worst = None;
        let mut until = start;
        for usage in &edge.uses {
            let (delay, stays) = self.window(edge, usage);
            let timeline = &self.ports[usage.port.index()];
            let enters = timeline.earliest(start + delay, bytes / rate + stays, rate * usage.share);
            if enters > start + delay && enters - delay > until {
                until = enters - delay;
                worst = Some(usage.port);
            }
        }
        worst.map(|port| (port, until))
    }

    /// The first time from `start` on at which the transfer fits.
    pub fn earliest(&self, edge: &Edge, mut start: f64, bytes: f64, rate: f64) -> f64 {
        while let Some((_, until)) = self.obstacle(edge, start, bytes, rate) {
            start = until;
        }
        start
    }

    /// The rate that the edge's ports have to spare for a transfer that starts at `start`.
    pub fn spare_rate(&self, edge: &Edge, start: f64) -> f64 {
        let spare = |usage: &PortUse| {
            let used = self.ports[usage.port.index()].used_at(start + self.window(edge, usage).0);
            (1.0 - used) / usage.share
        };
        edge.uses.iter().map(spare).fold(edge.rate, f64::min)
    }

    pub fn book(&mut self, edge: &Edge, start: f64, bytes: f64, rate: f64) {
        for usage in &edge.uses {
            let (delay, stays) = self.window(edge, usage);
            self.ports[usage.port.index()].book(start + delay, bytes / rate + stays, rate * usage.share);
        }
    }
}
