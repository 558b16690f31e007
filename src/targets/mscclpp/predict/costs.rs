//! What the executor's operations cost. `benches/measurements/README.md` credits the four measurements.

use crate::predict::{Costs, Protocol};

/// A signal's way to a waiting peer, besides the links, as a part of a hop under NCCL's Simple: half of a
/// round trip of 2.345 us on H100, less 0.7 us of links, over 2.96 us.
const FLAG: f64 = 0.16;
/// What a signal adds after writes, which it has to wait for: the rest of 2.8 us among eight H100.
const FENCE: f64 = 0.55;
/// The microseconds between the requests that a GPU's host thread takes, as measured on H200.
pub(super) const REQUEST: f64 = 2.083;
/// What each thread block adds to the launch: one plan took 0.5 us longer on 57 than on 29, up to 256 KiB.
pub(super) const BLOCK_LAUNCH: f64 = 0.018;
/// The bytes that a thread has in flight, and the bytes of data among those of a packet.
const WORD: f64 = 16.0;
const PACKET_DATA: f64 = 8.0;

/// Times are in microseconds, and rates in bytes for each.
pub(super) struct ExecutorCosts {
    pub launch: f64,
    /// Of any operation.
    pub operation: f64,
    pub flag: f64,
    pub fence: f64,
    /// What the hosts add to a crossing of the network.
    pub hosts: f64,
    poll: f64,
    send_rate: f64,
    local_rate: f64,
    threads: f64,
    switch_efficiency: f64,
    switch_decay: f64,
}

impl ExecutorCosts {
    pub fn new(costs: &Costs, threads: usize) -> Self {
        let (hop, send_rate) = (costs.step(Protocol::Simple), costs.block_rate(Protocol::Simple));
        Self {
            launch: costs.launch(Protocol::Simple),
            operation: costs.interpreter.wait,
            flag: FLAG * hop,
            fence: FENCE * hop,
            hosts: costs.network_delay(Protocol::LL),
            poll: costs.step(Protocol::LL),
            send_rate,
            local_rate: send_rate * costs.interpreter.local_speed,
            threads: threads as f64,
            switch_efficiency: costs.gpu.nvls_efficiency,
            switch_decay: costs.kernels.nvls_decay,
        }
    }

    /// A block's threads each load a word and wait for it, over links of `latency` each way.
    pub fn remote_read(&self, bytes: f64, latency: f64) -> f64 {
        ((bytes / (self.threads * WORD)).ceil() * 2.0 * latency).max(bytes / self.send_rate)
    }

    /// The switch asks the members in turn, so only the first words come back in one round trip.
    pub fn switch_read(&self, bytes: f64, latency: f64) -> f64 {
        2.0 * self.remote_read(bytes, latency) - 2.0 * latency
    }

    pub fn local_read(&self, bytes: f64) -> f64 {
        bytes / self.local_rate
    }

    pub fn packet_read(&self, bytes: f64) -> f64 {
        ((bytes / (self.threads * PACKET_DATA)).ceil() * self.poll).max(self.local_read(bytes))
    }

    pub fn write(&self, bytes: f64) -> f64 {
        bytes / self.send_rate
    }

    /// The part of a link's usual rate that a switch's group of `members` reaches.
    pub fn switch_efficiency(&self, members: usize) -> f64 {
        self.switch_efficiency * (8.0 / members as f64).min(1.0).powf(self.switch_decay)
    }
}
