//! The operations in which a block's own threads move data.

use super::actors::{Casting, Counter};
use super::engine::Action;
use super::fabric::Resource;
use super::lists::{BlockLists, Site};
use crate::base::{Rank, Result};
use crate::targets::mscclpp::plan::{Op, OpName, Operand};

impl Casting<'_, '_> {
    /// The block's own threads read `sources` and write their sum to `targets`.
    pub(super) fn add_move(
        &mut self,
        block: BlockLists,
        op: &Op,
        [sources, targets]: [&[Operand]; 2],
        part: f64,
    ) -> Result<()> {
        let (rank, bytes, [packed_source, packed_target]) =
            (block.rank(), self.bytes(sources.first(), part), first_packets(op.name));
        let (mut reading, mut local, mut writing, mut loads) = (0.0, 0.0, 0.0, Vec::new());
        for (place, source) in sources.iter().enumerate() {
            match block.site(op, source)? {
                Site::Local if place >= packed_source => {
                    for chunk in source.index..source.index + source.size {
                        let counter = self.counter(Counter::Packets(rank, chunk));
                        self.actions.push(Action::Await(counter));
                    }
                    local += self.costs.packet_read(bytes);
                }
                Site::Local => local += self.costs.local_read(bytes),
                Site::Peer(peer) => {
                    let path = self.fabric.path(peer, rank)?;
                    loads.extend(path.links.iter().map(|&link| (link, bytes)));
                    reading += self.costs.remote_read(bytes, path.latency);
                }
                Site::Group(members) => {
                    let latency = self.load_switch(rank, members, bytes, true, &mut loads)?;
                    reading += self.costs.switch_read(bytes, latency);
                }
            }
        }
        let mut arrivals = Vec::new();
        for (place, target) in targets.iter().enumerate() {
            let (first, is_packed) = (arrivals.len(), place >= packed_target);
            let sent = if is_packed { 2.0 * bytes } else { bytes };
            match block.site(op, target)? {
                Site::Local => arrivals.push((rank, 0.0, target)),
                Site::Peer(peer) => {
                    let path = self.fabric.path(rank, peer)?;
                    loads.extend(path.links.iter().map(|&link| (link, sent)));
                    arrivals.push((peer, path.latency, target));
                    writing += self.costs.write(sent);
                }
                Site::Group(members) => {
                    let latency = self.load_switch(rank, members, sent, false, &mut loads)?;
                    arrivals.extend(members.iter().map(|&member| (member, latency, target)));
                    writing += self.costs.write(sent);
                }
            }
            arrivals.truncate(if is_packed { usize::MAX } else { first });
        }
        let work = self.work(reading + f64::max(local, writing), loads);
        self.actions.push(work);
        self.has_written = true;
        for (gpu, delay, target) in arrivals {
            (target.index..target.index + target.size)
                .for_each(|chunk| self.give(Counter::Packets(gpu, chunk), delay));
        }
        Ok(())
    }

    /// Loads every member's link to the switch and the own link from it or, for a write, the other way round.
    /// Returns the latency to the furthest member.
    fn load_switch(
        &mut self,
        rank: Rank,
        members: &[Rank],
        bytes: f64,
        reads: bool,
        loads: &mut Vec<(Resource, f64)>,
    ) -> Result<f64> {
        let (bytes, mut latency) = (bytes / self.costs.switch_efficiency(members.len()), 0.0_f64);
        let mut links = Vec::new();
        for &member in members.iter().filter(|&&member| member != rank) {
            let [from, to] = if reads { [member, rank] } else { [rank, member] };
            let path = self.fabric.path(from, to)?;
            latency = latency.max(path.latency);
            links.extend(&path.links);
            let back = &self.fabric.path(to, from)?.links;
            links.extend(if reads { back.first() } else { back.last() });
        }
        links.sort_unstable();
        links.dedup();
        loads.extend(links.into_iter().map(|link| (link, bytes)));
        Ok(latency)
    }
}

/// The places of the first source and of the first destination that are in packet form.
fn first_packets(name: OpName) -> [usize; 2] {
    use OpName::*;
    match name {
        Ppkt | Cpkt => [usize::MAX, 0],
        Rppkt | Gstorepkt => [0, 0],
        Upkt => [0, usize::MAX],
        Repkt | Respkt | Recpkt | Recspkt => [1, 1],
        _ => [usize::MAX; 2],
    }
}
