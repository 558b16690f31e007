//! Maximum flows into one sink after another, from supplies at many devices.
//!
//! A sink that has been served becomes an unlimited supply, because every cut that separates it from
//! the supplies has then been looked at. So later sinks need only a short search.

use crate::base::DeviceId;
use crate::model::Topology;

const UNSEEN: u32 = u32::MAX;
/// Amounts below this part of the demand are rounding.
const TOLERANCE: f64 = 1e-11;

pub(super) struct Flow {
    /// By device, each residual arc into it with its tail. Arc `a ^ 1` is the reverse of `a`.
    entries: Vec<Vec<(u32, u32)>>,
    room: Vec<f64>,
    supplies: Vec<f64>,
    demand: f64,
    levels: Vec<u32>,
    cursors: Vec<usize>,
    seen: Vec<usize>,
}

impl Flow {
    /// Each sink needs the sum of `supplies`, and each link carries what it can in `time`.
    pub fn new(topology: &Topology, supplies: &[f64], time: f64) -> Self {
        let devices = topology.devices();
        let mut entries = vec![Vec::new(); devices];
        let mut room = Vec::new();
        for link in topology.links() {
            entries[link.to.index()].push((room.len() as u32, link.from.0));
            entries[link.from.index()].push((room.len() as u32 + 1, link.to.0));
            room.extend([link.bandwidth.0 * time, 0.0]);
        }
        let demand = supplies.iter().sum();
        let supplies = supplies.iter().copied().chain(std::iter::repeat(0.0)).take(devices).collect();
        let (levels, cursors) = (vec![UNSEEN; devices], vec![0; devices]);
        Self { entries, room, supplies, demand, levels, cursors, seen: Vec::new() }
    }

    /// Serves `sink`, or returns for each device whether it is on the sink's side of a cut that is too narrow.
    pub fn serve(&mut self, sink: DeviceId) -> Result<(), Vec<bool>> {
        let mut need = self.demand;
        while need > self.demand * TOLERANCE * 100.0 {
            self.label(sink.index(), need);
            let pulled = self.pull(sink.index(), need);
            if pulled <= self.demand * TOLERANCE {
                return Err(self.levels.iter().map(|&level| level != UNSEEN).collect());
            }
            need -= pulled;
        }
        self.supplies[sink.index()] = f64::INFINITY;
        Ok(())
    }

    /// Labels devices by their distance to the sink, as far out as `need` may have to come from.
    fn label(&mut self, sink: usize, need: f64) {
        for device in self.seen.drain(..) {
            (self.levels[device], self.cursors[device]) = (UNSEEN, 0);
        }
        self.levels[sink] = 0;
        self.seen.push(sink);
        let (mut next, mut found, mut level) = (0, 0.0, 0);
        while let Some(&head) = self.seen.get(next) {
            if std::mem::replace(&mut level, self.levels[head]) < level && found >= need {
                break;
            }
            next += 1;
            found += self.supplies[head];
            for &(arc, tail) in &self.entries[head] {
                if self.levels[tail as usize] == UNSEEN && self.room[arc as usize] > self.demand * TOLERANCE {
                    self.levels[tail as usize] = level + 1;
                    self.seen.push(tail as usize);
                }
            }
        }
    }

    /// Draws up to `need` into `sink` along the levels. The stack is explicit because rings are deep.
    fn pull(&mut self, sink: usize, need: f64) -> f64 {
        let mut stack = vec![self.enter(sink, need)];
        let mut returned = 0.0;
        while let Some((head, wanted, got)) = stack.pop() {
            let Some(&(arc, tail)) = self.entries[head].get(self.cursors[head]).filter(|_| got < wanted)
            else {
                returned = got;
                if let Some((parent, wanted_above, got_above)) = stack.last_mut() {
                    let arc = self.entries[*parent][self.cursors[*parent]].0 as usize;
                    self.room[arc] -= got;
                    self.room[arc ^ 1] += got;
                    let is_filled = got >= *wanted_above - *got_above;
                    *got_above = if is_filled { *wanted_above } else { *got_above + got };
                    self.cursors[*parent] += usize::from(!is_filled);
                }
                continue;
            };
            stack.push((head, wanted, got));
            let room = self.room[arc as usize];
            if self.levels[tail as usize] == self.levels[head] + 1 && room > 0.0 {
                stack.push(self.enter(tail as usize, room.min(wanted - got)));
            } else {
                self.cursors[head] += 1;
            }
        }
        returned
    }

    fn enter(&mut self, device: usize, wanted: f64) -> (usize, f64, f64) {
        let own = self.supplies[device].min(wanted);
        self.supplies[device] -= own;
        (device, wanted, own)
    }
}
