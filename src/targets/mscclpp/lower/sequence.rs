//! The operations of one lane on one GPU, in order.
//!
//! A step is: wait, meet, work, meet, signal. Every wait is for an earlier step, so nothing can deadlock.

use std::collections::BTreeMap;

use super::PlanOptions;
use super::signals::Signals;
use super::work::{Chunk, MAX_OPERANDS, Step, Task, Work};
use crate::base::Rank;
use crate::targets::mscclpp::plan::{ChannelType, OpName};

/// The most channels of one operation.
const MAX_CHANNELS: usize = 8;

/// An operation that names GPUs, where a plan has positions in its block's lists.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub name: OpName,
    pub channel_type: ChannelType,
    pub channels: Vec<Rank>,
    pub sources: Vec<Chunk>,
    pub targets: Vec<Chunk>,
    pub group: Option<usize>,
}

/// What a GPU does in one step.
#[derive(Default)]
struct Agenda {
    waits: Vec<Rank>,
    tasks: Vec<Task>,
    port_writes: Vec<Task>,
    signals: Vec<Rank>,
}

/// By GPU. Without `has_barriers`, the block's threads meet only between the phases of a step.
pub(super) fn lines(
    lane: Work,
    signals: &Signals,
    options: &PlanOptions,
    has_barriers: bool,
) -> Vec<Vec<Line>> {
    let mut agendas = Vec::from_iter((0..options.gpus).map(|_| BTreeMap::<Step, Agenda>::new()));
    for need in &signals.all {
        agendas[need.from.index()].entry(need.sent).or_default().signals.push(need.to);
        agendas[need.to.index()].entry(need.due).or_default().waits.push(need.from);
    }
    for task in lane.tasks {
        let agenda = agendas[task.gpu.index()].entry(task.step).or_default();
        let is_far = !options.domains.joins(task.gpu, task.targets[0].gpu);
        (if is_far { &mut agenda.port_writes } else { &mut agenda.tasks }).push(task);
    }
    let of_gpu = |(gpu, steps): (usize, BTreeMap<Step, Agenda>)| {
        let mut sequence = Sequence { gpu: Rank::new(gpu), options, signals, lines: Vec::new() };
        steps.into_iter().for_each(|(step, agenda)| sequence.add_step(step, agenda, has_barriers));
        sequence.lines.pop_if(|line| line.name == OpName::Nop);
        sequence.lines
    };
    agendas.into_iter().enumerate().map(of_gpu).collect()
}

struct Sequence<'a> {
    gpu: Rank,
    options: &'a PlanOptions,
    signals: &'a Signals,
    lines: Vec<Line>,
}

impl Sequence<'_> {
    fn meet(&mut self) {
        if self.lines.last().is_some_and(|line| line.name != OpName::Nop) {
            self.lines.push(Line::default());
        }
    }

    /// Each GPU begins with the peer after it, so that no two begin with the same.
    fn turn(&self, peer: Rank) -> usize {
        (peer.index() + self.options.gpus - self.gpu.index()) % self.options.gpus
    }

    fn add_step(&mut self, step: Step, agenda: Agenda, has_barriers: bool) {
        let Agenda { waits, mut tasks, mut port_writes, mut signals } = agenda;
        self.add_counters(OpName::Wait, &waits);
        if has_barriers {
            self.meet();
        }
        if port_writes.iter().all(|write| write.phase == 0) {
            self.add_port_writes(step, std::mem::take(&mut port_writes), &mut signals);
        }
        tasks.sort_by_key(|task| {
            let is_pair = matches!(task.name, OpName::Put | OpName::Ppkt);
            (task.phase, is_pair.then(|| (task.sources[0].buffer, self.turn(task.targets[0].gpu))))
        });
        let (has_tasks, mut phase, first) = (!tasks.is_empty(), 0, self.lines.len());
        for task in tasks {
            if std::mem::replace(&mut phase, task.phase) != task.phase {
                self.meet();
            }
            self.add_task(task, first);
        }
        if has_tasks && !(port_writes.is_empty() && signals.is_empty()) {
            self.meet();
        }
        self.add_port_writes(step, port_writes, &mut signals);
        self.add_counters(OpName::Signal, &signals);
    }

    /// A pair joins the last line if that is of this step, which begins at `first`, and from the same buffer.
    fn add_task(&mut self, task: Task, first: usize) {
        let has_room = |line: &&mut Line| {
            matches!(task.name, OpName::Put | OpName::Ppkt)
                && line.name == task.name
                && line.sources.len() < MAX_OPERANDS
                && line.sources[0].buffer == task.sources[0].buffer
        };
        if let Some(line) = self.lines[first..].last_mut().filter(has_room) {
            line.sources.extend(task.sources);
            return line.targets.extend(task.targets);
        }
        let channel_type = match (task.group, task.peers().next()) {
            (Some(_), _) => ChannelType::Switch,
            (_, Some(_)) => ChannelType::Memory,
            _ => ChannelType::None,
        };
        let Task { name, sources, targets, group, .. } = task;
        self.lines.push(Line { name, channel_type, channels: Vec::new(), sources, targets, group });
    }

    fn add_counters(&mut self, name: OpName, peers: &[Rank]) {
        let (near, far): (Vec<Rank>, _) =
            peers.iter().partition(|&&peer| self.options.domains.joins(self.gpu, peer));
        for (channel_type, peers) in [(ChannelType::Port, far), (ChannelType::Memory, near)] {
            let line =
                |peers: &[Rank]| Line { name, channel_type, channels: peers.to_vec(), ..Line::default() };
            self.lines.extend(peers.chunks(MAX_CHANNELS).map(line));
        }
    }

    /// The last write to a peer takes that peer's signal from `signals`, once the others have been queued.
    fn add_port_writes(&mut self, step: Step, mut writes: Vec<Task>, signals: &mut Vec<Rank>) {
        writes.sort_by_key(|write| self.turn(write.targets[0].gpu));
        let (mut plain, mut signalling, mut flushing) = (Vec::new(), Vec::new(), Vec::new());
        for to_peer in writes.chunk_by(|a, b| a.targets[0].gpu == b.targets[0].gpu) {
            let (peer, count) = (to_peer[0].targets[0].gpu, signals.len());
            signals.retain(|&other| other != peer);
            let (earlier, last) = to_peer.split_at(to_peer.len() - (count - signals.len()));
            plain.extend(earlier);
            let flushes = self.signals.flushes.get(&[self.gpu, peer]) == Some(&step);
            (if flushes { &mut flushing } else { &mut signalling }).extend(last);
        }
        let is_covered = |write: &&Task| {
            signalling.iter().chain(&flushing).any(|last: &&Task| last.targets[0].gpu == write.targets[0].gpu)
        };
        let needs_meeting = plain.iter().any(is_covered);
        for (name, writes) in [(OpName::Put, &plain), (OpName::Pws, &signalling), (OpName::Pwsf, &flushing)] {
            self.lines.extend(writes.chunks(MAX_CHANNELS).map(|writes| Line {
                name,
                channel_type: ChannelType::Port,
                channels: writes.iter().map(|write| write.targets[0].gpu).collect(),
                sources: writes.iter().map(|write| write.sources[0]).collect(),
                targets: writes.iter().map(|write| write.targets[0]).collect(),
                group: None,
            }));
            if name == OpName::Put && needs_meeting {
                self.meet();
            }
        }
    }
}
