//! Pieces on the wire. Each link is divided evenly among the pieces that cross it.

use crate::base::LinkId;

#[derive(Clone, Default)]
struct Flow {
    links: Vec<LinkId>,
    left: f64,
    rate: f64,
    /// The time at which `left` was true.
    since: f64,
    /// The number of the last update that looked at it.
    update: u64,
}

/// One flow for each thread block, of which those that are sending are active.
pub(super) struct Flows {
    flows: Vec<Flow>,
    /// By link.
    capacities: Vec<f64>,
    users: Vec<Vec<u32>>,
    changed: Vec<LinkId>,
    started: Vec<u32>,
    /// What one block can send.
    limit: f64,
    updates: u64,
}

impl Flows {
    pub fn new(routes: Vec<Vec<LinkId>>, capacities: Vec<f64>, limit: f64) -> Self {
        let flows = routes.into_iter().map(|links| Flow { links, ..Flow::default() }).collect();
        let users = vec![Vec::new(); capacities.len()];
        Self { flows, capacities, users, changed: Vec::new(), started: Vec::new(), limit, updates: 0 }
    }

    /// The least time in which each block can send its `bytes`.
    pub fn busiest(&self, bytes: impl Iterator<Item = f64>) -> f64 {
        let (mut times, mut longest) = (vec![0.0; self.capacities.len()], 0.0_f64);
        for (flow, bytes) in self.flows.iter().zip(bytes) {
            flow.links.iter().for_each(|link| times[link.index()] += bytes / self.capacities[link.index()]);
            longest = longest.max(bytes / self.limit);
        }
        times.into_iter().fold(longest, f64::max)
    }

    pub fn start(&mut self, block: u32, bytes: f64, now: f64) {
        let flow = &mut self.flows[block as usize];
        (flow.left, flow.rate, flow.since) = (bytes, 0.0, now);
        self.started.push(block);
        for &link in &flow.links {
            let users = &mut self.users[link.index()];
            users.push(block);
            if users.len() as f64 * self.limit > self.capacities[link.index()] {
                self.changed.push(link);
            }
        }
    }

    pub fn finish(&mut self, block: u32) {
        for &link in &self.flows[block as usize].links {
            let users = &mut self.users[link.index()];
            if users.len() as f64 * self.limit > self.capacities[link.index()] {
                self.changed.push(link);
            }
            users.retain(|&user| user != block);
        }
    }

    /// At the present rates.
    pub fn end(&self, block: u32) -> f64 {
        let flow = &self.flows[block as usize];
        flow.since + flow.left / flow.rate
    }

    /// Gives new rates to the flows on links that have changed, and tells `sped_up` of each that gained.
    pub fn update(&mut self, now: f64, mut sped_up: impl FnMut(u32, f64)) {
        self.updates += 1;
        let crowded = self.changed.drain(..).flat_map(|link| self.users[link.index()].iter().copied());
        for block in self.started.drain(..).chain(crowded) {
            let flow = &mut self.flows[block as usize];
            if std::mem::replace(&mut flow.update, self.updates) == self.updates {
                continue;
            }
            let share = |link: &LinkId| self.capacities[link.index()] / self.users[link.index()].len() as f64;
            let rate = flow.links.iter().map(share).fold(self.limit, f64::min);
            (flow.left, flow.since) = ((flow.left - flow.rate * (now - flow.since)).max(0.0), now);
            if std::mem::replace(&mut flow.rate, rate) < rate {
                sped_up(block, now + flow.left / rate);
            }
        }
    }
}
