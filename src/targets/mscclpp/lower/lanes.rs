//! Dealing the pieces to lanes. All of a piece's work stays in its lane, so lanes never wait for each other.

use rustc_hash::FxHashMap;

use super::work::{AFTER_END, END, START, Step, Task, Work};
use crate::base::Rank;
use crate::targets::mscclpp::Domains;

/// What a write through a port costs its block, as a part of one that the block does itself.
const PORT_WEIGHT: f32 = 0.3;
/// What one more peer costs a lane, for each that it has.
const PEER_WEIGHT: f32 = 0.1;

/// Each piece goes where its tasks meet the least work at the same GPUs in the same steps, and the
/// fewest new peers.
pub(super) fn deal(pieces: Vec<Work>, count: usize, gpus: usize, domains: Domains) -> Vec<Work> {
    let mut lanes = Vec::from_iter((0..count).map(|_| Work::default()));
    let mut loads = FxHashMap::<(Rank, Step), Vec<f32>>::default();
    // By pair of GPUs, whether each lane joins them, and by GPU each lane's peers.
    let mut joined = FxHashMap::<[Rank; 2], Vec<bool>>::default();
    let mut peers = vec![vec![0.0; count]; gpus];
    let weight = |task: &Task| match task.peers().next() {
        Some(peer) if !domains.joins(task.gpu, peer) => PORT_WEIGHT,
        _ => (task.sources.len() + task.targets.len() - 1) as f32,
    };
    for piece in pieces {
        let pairs = || {
            let of = |gpu: Rank| move |peer: Rank| [gpu.min(peer), gpu.max(peer)];
            piece.tasks.iter().flat_map(move |task| task.peers().map(of(task.gpu)))
        };
        let mut lane = 0;
        if count > 1 {
            let mut costs = vec![0.0; count];
            for task in &piece.tasks {
                let (own, load) =
                    (weight(task), loads.get(&(task.gpu, task.step)).map_or(&[][..], Vec::as_slice));
                costs.iter_mut().zip(load).for_each(|(cost, load)| *cost += own * load);
            }
            for pair @ [a, b] in pairs() {
                let known = joined.get(&pair);
                for lane in (0..count).filter(|&lane| known.is_none_or(|known| !known[lane])) {
                    costs[lane] += PEER_WEIGHT * (1.0 + peers[a.index()][lane] + peers[b.index()][lane]);
                }
            }
            lane = (0..count).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);
            for task in &piece.tasks {
                loads.entry((task.gpu, task.step)).or_insert_with(|| vec![0.0; count])[lane] += weight(task);
            }
            for pair in pairs() {
                if !std::mem::replace(
                    &mut joined.entry(pair).or_insert_with(|| vec![false; count])[lane],
                    true,
                ) {
                    pair.iter().for_each(|gpu| peers[gpu.index()][lane] += 1.0);
                }
            }
        }
        lanes[lane].tasks.extend(piece.tasks);
        lanes[lane].needs.extend(piece.needs);
    }
    lanes
}

/// Cuts every chunk into `waves` slices, each a step behind the last, so that the network and the links
/// inside a node work at the same time.
pub(super) fn in_waves(lane: Work, waves: usize) -> Work {
    if waves == 1 {
        return lane;
    }
    let mut all = Work::default();
    for wave in 0..waves {
        let later =
            |step: Step| if matches!(step, START | END | AFTER_END) { step } else { step + wave as Step };
        for mut task in lane.tasks.iter().cloned() {
            task.step = later(task.step);
            task.sources
                .iter_mut()
                .chain(&mut task.targets)
                .for_each(|chunk| chunk.index = chunk.index * waves + wave);
            all.tasks.push(task);
        }
        for mut need in lane.needs.iter().copied() {
            (need.sent, need.due) = (later(need.sent), later(need.due));
            all.needs.push(need);
        }
    }
    all
}
