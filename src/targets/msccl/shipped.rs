//! The files that RCCL ships, and runs unasked on one node of eight MI300X. They are part of the time to beat.
//!
//! Each sends directly between all pairs. These are programs of the same shape, to be replayed in their place.

use super::{
    Block, Buffer, Dependency, Gpu, Location, Placement, Program, Protocol, Runtime, Step, StepKind,
};
use crate::base::{Bytes, Rank, ranks};
use crate::model::{CollectiveKind, Topology};
use crate::predict::{Generation, Platform};

const GPUS: usize = 8;

/// In RCCL 2.21: the largest size of each file, its protocol, and its connections to each peer.
const ALLREDUCE: &[(u64, Protocol, usize)] =
    &[(64 << 10, Protocol::LL, 4), ((512 << 10) - 1, Protocol::LL, 8), (16 << 20, Protocol::Simple, 8)];
const ALLTOALL: &[(u64, Protocol, usize)] = &[
    (9 << 10, Protocol::LL, 1),
    (190 << 10, Protocol::LL, 2),
    (512 << 10, Protocol::LL, 4),
    (7 << 20, Protocol::Simple, 4),
    (43 << 20, Protocol::Simple, 8),
];

/// Whether RCCL recognises the machine, and so turns its files on.
pub(crate) fn are_used_on(topology: &Topology) -> bool {
    let is_linked = |from: Rank, to: Rank| {
        let link = topology.link_between(from.into(), to.into());
        from == to || link.is_some_and(|link| Platform::is_gpu_link(topology.link(link).class.as_deref()))
    };
    topology.gpus() == GPUS
        && Platform::of(topology).gpu == Generation::Mi300
        && ranks(GPUS).all(|from| ranks(GPUS).all(|to| is_linked(from, to)))
}

/// The one that a call of 4-byte elements selects.
pub(crate) fn selected_by(kind: CollectiveKind, size: Bytes) -> Option<Program> {
    let (files, placement) = match kind {
        CollectiveKind::AllReduce => (ALLREDUCE, Placement::InPlace),
        CollectiveKind::AllToAll => (ALLTOALL, Placement::OutOfPlace),
        _ => return None,
    };
    let &(most, protocol, lanes) = files.iter().find(|file| size.0 <= file.0)?;
    let gpu = if kind == CollectiveKind::AllReduce { allreduce } else { alltoall };
    let gpus: Vec<Gpu> = (0..GPUS).map(|rank| gpu(rank, lanes)).collect();
    let program = Program {
        name: format!("rccl-{kind}"),
        runtime: Runtime::Rccl,
        collective: kind,
        root: Rank(0),
        protocol,
        channels: lanes,
        chunks: gpus[0].input_chunks,
        placement,
        min_bytes: Bytes(0),
        max_bytes: Bytes(most),
        gpus,
    };
    program.passed_over_by(&program.usual_call(size)).is_none().then_some(program)
}

fn at(buffer: Buffer, offset: usize) -> Location {
    Location { buffer, offset: offset as i32 }
}

/// On each lane a rank sums one share of eight chunks, and each of its eight blocks adds up one of them.
fn allreduce(rank: usize, lanes: usize) -> Gpu {
    let mut blocks = Vec::new();
    for lane in 0..lanes {
        let share = |buffer, owner: usize| at(buffer, (lane * GPUS + owner) * GPUS);
        let whole = |kind, place| Step { count: GPUS as u16, ..Step::new(kind, place, place) };
        let step_of =
            |peer: usize, step: usize| Dependency { block: (lane * GPUS + peer) as u16, step: step as u16 };
        let mut steps = vec![Vec::new(); GPUS];
        for (peer, own) in steps.iter_mut().enumerate() {
            if peer != rank {
                own.push(whole(StepKind::Send, share(Buffer::Input, peer)));
                own.push(Step { publishes: true, ..whole(StepKind::Receive, share(Buffer::Scratch, peer)) });
            }
            let sum = share(Buffer::Input, rank).nth(peer);
            let add = |from| Step::new(StepKind::Reduce, share(Buffer::Scratch, from).nth(peer), sum);
            let arrivals = others(rank).filter(|&other| other != peer).map(|other| step_of(other, 1));
            push_after(own, arrivals, others(rank).map(add));
            own.last_mut().into_iter().for_each(|last| last.publishes = true);
        }
        let sums: Vec<Dependency> = (0..GPUS).map(|peer| step_of(peer, steps[peer].len() - 1)).collect();
        for (peer, mut own) in steps.into_iter().enumerate() {
            let other = (peer != rank).then(|| Rank::new(peer));
            if peer != rank {
                let exchange = [(StepKind::Send, rank), (StepKind::Receive, peer)];
                let exchange = exchange.map(|(kind, owner)| whole(kind, share(Buffer::Input, owner)));
                push_after(&mut own, others(peer).map(|other| sums[other]), exchange);
            }
            blocks.push(Block { send: other, receive: other, channel: lane, steps: own });
        }
    }
    let chunks = lanes * GPUS * GPUS;
    Gpu { input_chunks: chunks, output_chunks: 0, scratch_chunks: chunks, blocks }
}

fn alltoall(rank: usize, lanes: usize) -> Gpu {
    let has_room_for_both = lanes * (2 * GPUS - 1) <= Runtime::Rccl.max_blocks();
    let mut blocks = Vec::new();
    for (peer, channel) in (0..GPUS).flat_map(|peer| (0..lanes).map(move |lane| (peer, lane))) {
        let chunk = peer * lanes + channel;
        let step = |kind| Step::new(kind, at(Buffer::Input, chunk), at(Buffer::Output, chunk));
        let mut block = |send, receive, kinds: &[StepKind]| {
            blocks.push(Block { send, receive, channel, steps: kinds.iter().copied().map(step).collect() });
        };
        let other = Some(Rank::new(peer));
        if peer == rank {
            block(None, None, &[StepKind::Copy]);
        } else if has_room_for_both {
            block(other, None, &[StepKind::Send]);
            block(None, other, &[StepKind::Receive]);
        } else {
            block(other, other, &[StepKind::Send, StepKind::Receive]);
        }
    }
    Gpu { input_chunks: GPUS * lanes, output_chunks: GPUS * lanes, scratch_chunks: 0, blocks }
}

fn others(rank: usize) -> impl Iterator<Item = usize> {
    (0..GPUS).filter(move |&other| other != rank)
}

/// Adds `new`, which begin once all of `waits` are over.
fn push_after(
    steps: &mut Vec<Step>,
    waits: impl Iterator<Item = Dependency>,
    new: impl IntoIterator<Item = Step>,
) {
    let nowhere = Location { buffer: Buffer::Input, offset: -1 };
    let nop = Step { count: 0, ..Step::new(StepKind::Nop, nowhere, nowhere) };
    let (mut waits, mut new) = (Vec::from_iter(waits), new.into_iter());
    let last = waits.pop();
    steps.extend(waits.into_iter().map(|wait| Step { waits_for: Some(wait), ..nop }));
    steps.extend(new.next().map(|first| Step { waits_for: last, ..first }));
    steps.extend(new);
}

#[cfg(test)]
#[test]
fn each_program_gives_the_right_result_up_to_its_largest_size() {
    for (kind, files) in [(CollectiveKind::AllReduce, ALLREDUCE), (CollectiveKind::AllToAll, ALLTOALL)] {
        for &(most, protocol, _) in files {
            let program = selected_by(kind, Bytes(1 << most.ilog2())).unwrap();
            assert_eq!((program.protocol, program.verify(Runtime::Rccl).faults()), (protocol, &[][..]));
        }
        assert!(selected_by(kind, Bytes(64 << 20)).is_none());
    }
}
