//! A journey under the Simple protocol: plain data, ordered by signals.
//!
//! Inside a domain a GPU reads the terms of its sum from its peers, and writes everything else to them.

use super::journeys::{Journey, Origin, Value, ValueId};
use super::work::{AFTER_END, Chunk, END, MAX_NAMED, MAX_OPERANDS, Memory, Need, START, Step, Task, Work};
use crate::base::Rank;
use crate::targets::mscclpp::plan::{Buffer, OpName};

/// `port_steps` is how many steps a write through a port is given to arrive.
pub(super) fn work(journey: &Journey, groups: &[Vec<Rank>], memory: &mut Memory, port_steps: Step) -> Work {
    let (places, ready, work) = (Vec::new(), Vec::new(), Work::default());
    let mut lowering =
        Lowering { journey, values: &journey.values, groups, memory, port_steps, places, ready, work };
    if let Some((root, group)) = lowering.whole_in_switch() {
        lowering.add_in_switch(root, group);
    } else {
        (0..journey.values.len()).for_each(|id| lowering.locate(id));
        (0..journey.values.len())
            .filter(|&id| journey.values[id].is_needed())
            .for_each(|id| lowering.make(id));
    }
    lowering.work
}

struct Lowering<'a, 'm> {
    journey: &'a Journey,
    values: &'a [Value],
    groups: &'a [Vec<Rank>],
    memory: &'a mut Memory<'m>,
    port_steps: Step,
    /// By value, where it is and from which step its GPU can use it.
    places: Vec<Chunk>,
    ready: Vec<Step>,
    work: Work,
}

impl Lowering<'_, '_> {
    fn is_near(&self, a: ValueId, b: ValueId) -> bool {
        self.memory.options.domains.joins(self.values[a].gpu, self.values[b].gpu)
    }

    /// The peer's value that a sum reads in place of `id`. Of two terms that could be, one has to be local.
    fn read_from(&self, id: ValueId) -> Option<ValueId> {
        let (Origin::Sent { source, .. }, &[user]) = (&self.values[id].origin, &self.values[id].users[..])
        else {
            return None;
        };
        let Origin::Sum(terms) = &self.values[user].origin else { return None };
        let has_own = terms.iter().any(|&term| !matches!(self.values[term].origin, Origin::Sent { .. }));
        (self.journey.is_tree && self.is_near(id, *source) && (has_own || terms[0] != id)).then_some(*source)
    }

    fn hop(&self, from: ValueId, to: ValueId) -> Step {
        if self.is_near(from, to) { 1 } else { self.port_steps }
    }

    fn locate(&mut self, id: ValueId) {
        let (value, piece) = (&self.values[id], self.journey.piece);
        // Where several GPUs compute the sum, a peer may still need the input that it would overwrite.
        let is_deferred = self.memory.options.is_in_place && !self.journey.is_tree;
        let place = match (&value.origin, self.read_from(id)) {
            (_, Some(source)) => self.places[source],
            (Origin::Input, _) => self.memory.input(value.gpu, piece),
            _ if !value.is_needed() || (value.is_result && !is_deferred) => {
                self.memory.output(value.gpu, piece)
            }
            _ => self.memory.fresh(value.gpu),
        };
        let ready = match &value.origin {
            Origin::Input => START,
            Origin::Sent { source, .. } if self.read_from(id).is_some() => self.ready[*source] + 1,
            Origin::Sent { source, .. } => self.ready[*source].max(1) + self.hop(*source, id),
            Origin::Sum(terms) => {
                let is_own = |term: ValueId| !matches!(self.values[term].origin, Origin::Sent { .. });
                terms.iter().map(|&term| self.ready[term] + Step::from(is_own(term))).max().unwrap_or(1)
            }
        };
        self.places.push(place);
        self.ready.push(ready);
    }

    fn need(&mut self, from: Rank, to: Rank, sent: Step, due: Step) {
        self.work.needs.push(Need { from, to, sent, due });
    }

    /// Has the GPU of `id` wait for it, if a peer writes it.
    fn await_value(&mut self, id: ValueId, due: Step) {
        if let Origin::Sent { source, .. } = self.values[id].origin {
            self.need(self.values[source].gpu, self.values[id].gpu, self.ready[source].max(1), due);
        }
    }

    /// Adds the tasks that compute `id` and that send it on.
    fn make(&mut self, id: ValueId) {
        let (value, place, step) = (&self.values[id], self.places[id], self.ready[id].max(1));
        let is_written = |&user: &ValueId| {
            matches!(self.values[user].origin, Origin::Sent { .. }) && self.read_from(user).is_none()
        };
        let copies = Vec::from_iter(value.users.iter().rev().copied().filter(is_written));
        for &copy in &copies {
            self.need(self.values[copy].gpu, value.gpu, START, step);
            self.await_value(copy, END);
            self.await_value(id, step);
        }
        let (mut near, far): (Vec<_>, Vec<_>) = copies.iter().partition(|&&copy| self.is_near(id, copy));
        let multicasts = self.take_multicasts(id, &mut near);
        let gpus = self.memory.options.gpus;
        near.sort_by_key(|&copy| (self.values[copy].gpu.index() + gpus - value.gpu.index()) % gpus);
        let mut near = Vec::from_iter(near.into_iter().map(|copy| self.places[copy]));
        let output = self.memory.output(value.gpu, self.journey.piece);
        let mut lacks_output = value.is_result && place != output;
        let mut phase = match &value.origin {
            Origin::Sum(terms) => self.add_sum(id, terms, &mut near),
            _ => 0,
        };
        for group in multicasts {
            let task = Task::new(OpName::Gstore, step, phase, vec![place], vec![output]);
            self.work.tasks.push(Task { group: Some(group), ..task });
            // It also rewrites the sender's own output.
            (phase, lacks_output) = (phase + 1, false);
        }
        // `res` reads once and keeps all links busy, but it has to write a local chunk too.
        let can_rewrite = value.is_result && self.journey.is_tree && (lacks_output || far.is_empty());
        if can_rewrite && (2..MAX_OPERANDS).contains(&near.len()) {
            let targets = [output].into_iter().chain(near.drain(..)).collect();
            self.work.tasks.push(Task::new(OpName::Res, step, phase, vec![place], targets));
            lacks_output = false;
        }
        let targets = near.into_iter().chain(far.into_iter().map(|copy| self.places[copy]));
        self.work.tasks.extend(targets.map(|to| Task::new(OpName::Put, step, phase, vec![place], vec![to])));
        if lacks_output {
            let (step, phase) = if place.buffer == Buffer::Scratch { (AFTER_END, 0) } else { (step, phase) };
            self.work.tasks.push(Task::new(OpName::Copy, step, phase, vec![place], vec![output]));
        }
    }

    /// Returns the first phase in which the sum can be read. Takes those of `copies` that it writes as well.
    fn add_sum(&mut self, id: ValueId, terms: &[ValueId], copies: &mut Vec<Chunk>) -> u32 {
        let (gpu, place, step) = (self.values[id].gpu, self.places[id], self.ready[id]);
        let (mut local, mut remote) = (Vec::new(), Vec::new());
        for &term in terms {
            let Some(source) = self.read_from(term) else {
                self.await_value(term, step);
                local.push(self.places[term]);
                continue;
            };
            let (peer, sent) = (self.values[source].gpu, self.ready[source]);
            self.await_value(source, sent);
            self.need(peer, gpu, sent, step);
            self.need(gpu, peer, step, END);
            remote.push(self.places[term]);
        }
        // In place, the first operation overwrites the input, so it has to read it.
        local.sort_by_key(|&chunk| chunk != place);
        let gpus = self.memory.options.gpus;
        remote.sort_by_key(|chunk| (chunk.gpu.index() + gpus - gpu.index()) % gpus);
        let batches =
            Vec::from_iter(local[1..].chunks(MAX_OPERANDS - 1).chain(remote.chunks(MAX_OPERANDS - 1)));
        for (phase, batch) in batches.iter().enumerate() {
            let reads = if batch[0].gpu == gpu { 0 } else { batch.len() };
            let room = if phase + 1 == batches.len() { (MAX_OPERANDS - 1).min(MAX_NAMED - reads) } else { 0 };
            let targets = Vec::from_iter([place].into_iter().chain(copies.drain(..room.min(copies.len()))));
            let name = [[OpName::Re, OpName::Res], [OpName::Rre, OpName::Rres]][usize::from(reads > 0)]
                [usize::from(targets.len() > 1)];
            let sources = [&[if phase == 0 { local[0] } else { place }], *batch].concat();
            self.work.tasks.push(Task::new(name, step, phase as u32, sources, targets));
        }
        batches.len() as u32
    }

    fn group_of(&self, id: ValueId) -> Option<usize> {
        let Origin::Sent { group: Some(group), .. } = self.values[id].origin else { return None };
        let (members, options) = (&self.groups[group], self.memory.options);
        let is_in_domain = members.iter().all(|&member| options.domains.joins(member, members[0]));
        (options.may_use_switches && is_in_domain).then_some(group)
    }

    /// The groups that a switch copies a result to. It writes one address, so only outputs can take it.
    fn take_multicasts(&self, id: ValueId, copies: &mut Vec<ValueId>) -> Vec<usize> {
        let group = |&copy: &ValueId| self.group_of(copy).filter(|_| self.values[copy].is_result);
        let mut named = Vec::from_iter(copies.iter().filter_map(group));
        named.sort_unstable();
        let is_whole = |run: &&[usize]| run.len() + 1 == self.groups[run[0]].len();
        let whole = named.chunk_by(|a, b| a == b).filter(is_whole).map(|run| run[0]);
        let whole = Vec::from_iter(whole.filter(|_| self.values[id].is_result && self.journey.is_tree));
        copies.retain(|copy| group(copy).is_none_or(|group| !whole.contains(&group)));
        whole
    }

    /// The root and the group, if a switch adds all inputs and copies the sum to all. It can't only add.
    fn whole_in_switch(&self) -> Option<(Rank, usize)> {
        let mut sums = self.values.iter().filter(|value| matches!(value.origin, Origin::Sum(_)));
        let (sum, gpus) = (sums.next().filter(|sum| sum.is_result)?, self.memory.options.gpus);
        let group = self.group_of(*sum.users.first()?).filter(|&group| self.groups[group].len() == gpus)?;
        let is_plain = |id: ValueId| {
            !matches!(self.values[id].origin, Origin::Sent { .. }) || self.group_of(id) == Some(group)
        };
        (sums.next().is_none() && (0..self.values.len()).all(is_plain)).then_some((sum.gpu, group))
    }

    /// A group with more members than a block has channels is a grid, whose signals go along a row and then
    /// along the root's column.
    fn add_in_switch(&mut self, root: Rank, group: usize) {
        let (members, piece) = (&self.groups[group], self.journey.piece);
        let is_grid = members.len() > MAX_NAMED + 1;
        let (width, step) =
            (if is_grid { (members.len() - 1).isqrt() + 1 } else { 1 }, 1 + Step::from(is_grid));
        let (input, output) = (self.memory.input(root, piece), self.memory.output(root, piece));
        let task = Task::new(OpName::Glres, step, 0, vec![input], vec![output]);
        self.work.tasks.push(Task { group: Some(group), ..task });
        let column = members.iter().position(|&member| member == root).unwrap_or(0) % width;
        for row in members.chunks(width) {
            let relay = row.get(column).copied().unwrap_or(root);
            for &member in row.iter().filter(|&&member| member != root) {
                if member == relay || relay == root {
                    self.need(member, root, if is_grid && member == relay { 1 } else { START }, step);
                    self.need(root, member, step, END);
                } else {
                    self.need(member, relay, START, 1);
                    self.need(root, relay, step, step + 1);
                    self.need(relay, member, step + 1, END);
                }
            }
        }
    }
}
