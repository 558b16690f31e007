//! The MILP over some epochs, starting from any state.
//!
//! `send[c, e, k]` is 1 if commodity `c` starts on edge `e` in epoch `k`, and `hold[c, g, k]` is 1 if GPU
//! `g` has `c` by then. An edge is a whole route, so switches only forward. A variable exists only
//! where the piece can have reached the tail and can still be of use at the head.

use std::collections::BTreeMap;
use std::ops::Range;

use super::grid::{Grid, Send, State};
use crate::base::{Rank, ShortestPaths, Ties};
use crate::solver::{Domain, Label, Model, Point, Sense, Var};

/// Sends on one edge that share a row with its tail's `hold`. More are tighter, and denser.
const SENDS_PER_ROW: usize = 6;

/// The epochs in which sends may start, and the one by which all demand must be met, if there is one.
#[derive(Clone, Debug)]
pub(super) struct Span {
    pub starts: Range<usize>,
    pub deadline: Option<usize>,
}

impl Span {
    pub fn until(deadline: usize) -> Self {
        Self { starts: 0..deadline, deadline: Some(deadline) }
    }
}

pub(super) struct Formulation {
    pub model: Model,
    /// By commodity, then by arc, then by epoch.
    pub sends: Vec<(Send, Var)>,
}

/// The sends that a model would have, or `None` if there are more than `most`.
pub(super) fn candidates(grid: &Grid, state: &State, span: &Span, most: usize) -> Option<Vec<Send>> {
    let mut sends = Vec::new();
    for (commodity, piece) in grid.commodities.iter().enumerate() {
        if grid.lacking(state, commodity).next().is_none() {
            continue;
        }
        let to_go = piece.terminal().map(|gpu| grid.distances(gpu, grid.direction.opposite(), piece.bytes));
        for (tail, first) in earliest(grid, state, commodity, span.starts.start) {
            if Some(tail) == piece.terminal() {
                continue;
            }
            for arc in grid.overlay.arcs(tail, grid.direction) {
                let needed = grid.delay(arc.edge, piece.bytes)
                    + to_go.as_ref().map_or(0, |all| all[arc.peer.index()] as usize);
                let end = span.deadline.map_or(usize::MAX, |deadline| (deadline + 1).saturating_sub(needed));
                if state.ready[[commodity, arc.peer.index()]].is_none() {
                    let send = |epoch| Send { commodity, tail, head: arc.peer, edge: arc.edge, epoch };
                    let has_room = |send: &Send| {
                        grid.usage(send)
                            .all(|(slot, part)| state.taken.get(&slot).unwrap_or(&0.0) + part <= 1.0 + 1e-9)
                    };
                    sends.extend((first..end.min(span.starts.end)).map(send).filter(has_room));
                }
            }
            if sends.len() > most {
                return None;
            }
        }
    }
    Some(sends)
}

/// Each GPU with the first epoch, from `first` on, in which it could send the commodity.
fn earliest(grid: &Grid, state: &State, commodity: usize, first: usize) -> Vec<(Rank, usize)> {
    let (ready, bytes) = (state.ready.row(commodity), grid.commodities[commodity].bytes);
    let holders =
        ready.iter().enumerate().filter_map(|(gpu, ready)| Some((gpu, (*ready)?.max(first) as f64)));
    let search = ShortestPaths::search(ready.len(), holders, Ties::LowestVertex, |gpu, epoch, paths| {
        for arc in grid
            .overlay
            .arcs(Rank::new(gpu), grid.direction)
            .iter()
            .filter(|arc| ready[arc.peer.index()].is_none())
        {
            paths.relax(arc.peer.index(), epoch + grid.delay(arc.edge, bytes) as f64, ());
        }
    });
    let reached = search.lengths.into_iter().enumerate().filter(|(_, epoch)| epoch.is_finite());
    reached.map(|(gpu, epoch)| (Rank::new(gpu), epoch as usize)).collect()
}

impl Formulation {
    /// `None` if some demand can't be met by the deadline even on an idle network.
    pub fn new(
        grid: &Grid,
        state: &State,
        span: &Span,
        sends: Vec<Send>,
        cost: impl Fn(&Send) -> f64,
    ) -> Option<Self> {
        let mut model = Model::default();
        let variable = |send: Send| {
            let label = Label::new("send", [send.commodity, send.edge.index(), send.epoch]);
            (send, model.variable(label, Domain::Binary, cost(&send)))
        };
        let sends: Vec<(Send, Var)> = sends.into_iter().map(variable).collect();
        let mut arrivals = BTreeMap::<(usize, Rank), Vec<(usize, Var)>>::new();
        for (send, var) in &sends {
            arrivals.entry((send.commodity, send.head)).or_default().push((grid.arrival(send), *var));
        }
        let mut formulation = Self { model, sends };
        formulation.add_demand(grid, state, span, &arrivals)?;
        formulation.add_holding(state, &arrivals);
        formulation.add_capacity(grid, state);
        Some(formulation)
    }

    /// No GPU gets a piece twice, and by a deadline each that needs it gets it once.
    fn add_demand(
        &mut self,
        grid: &Grid,
        state: &State,
        span: &Span,
        arrivals: &BTreeMap<(usize, Rank), Vec<(usize, Var)>>,
    ) -> Option<()> {
        for commodity in (0..grid.commodities.len()).filter(|_| span.deadline.is_some()) {
            grid.lacking(state, commodity)
                .all(|gpu| arrivals.contains_key(&(commodity, gpu)))
                .then_some(())?;
        }
        for (&(commodity, gpu), ways) in arrivals {
            let is_due = span.deadline.is_some()
                && grid.commodities[commodity].terminal().is_none_or(|end| end == gpu);
            let terms = ways.iter().map(|&(_, var)| (var, 1.0)).collect();
            let sense = if is_due { Sense::Equal } else { Sense::AtMost };
            self.model.row(Label::new("receive", [commodity, gpu.index()]), terms, sense, 1.0);
        }
        Some(())
    }

    /// A GPU sends only what has arrived. It may send that any number of times, which is copying.
    fn add_holding(&mut self, state: &State, arrivals: &BTreeMap<(usize, Rank), Vec<(usize, Var)>>) {
        for out in self.sends.chunk_by(|a, b| (a.0.commodity, a.0.tail) == (b.0.commodity, b.0.tail)) {
            let Send { commodity, tail, .. } = out[0].0;
            if state.ready[[commodity, tail.index()]].is_some() {
                continue;
            }
            let mut holds: BTreeMap<usize, Option<Var>> =
                out.iter().map(|(send, _)| (send.epoch, None)).collect();
            let mut before: Option<(usize, Var)> = None;
            for (&epoch, slot) in &mut holds {
                let indices = [commodity, tail.index(), epoch];
                let hold = self.model.variable(Label::new("hold", indices), Domain::Fraction, 0.0);
                let ways = arrivals.get(&(commodity, tail)).into_iter().flatten();
                let new = ways.filter(|way| way.0 <= epoch && before.is_none_or(|before| way.0 > before.0));
                let terms = new.chain(&before).map(|&(_, var)| (var, -1.0)).chain([(hold, 1.0)]).collect();
                self.model.row(Label::new("keep", indices), terms, Sense::Equal, 0.0);
                (*slot, before) = (Some(hold), Some((epoch, hold)));
            }
            for on_edge in out.chunk_by(|a, b| a.0.edge == b.0.edge) {
                for (index, (send, _)) in on_edge.iter().enumerate() {
                    let recent = on_edge[(index + 1).saturating_sub(SENDS_PER_ROW)..=index].iter();
                    let terms =
                        recent.map(|&(_, var)| (var, 1.0)).chain(holds[&send.epoch].map(|hold| (hold, -1.0)));
                    let label = Label::new("has", [commodity, send.edge.index(), send.epoch]);
                    self.model.row(label, terms.collect(), Sense::AtMost, 0.0);
                }
            }
        }
    }

    fn add_capacity(&mut self, grid: &Grid, state: &State) {
        let mut slots = BTreeMap::<_, Vec<(Var, f64)>>::new();
        for (send, var) in &self.sends {
            grid.usage(send).for_each(|(slot, part)| slots.entry(slot).or_default().push((*var, part)));
        }
        for (slot, terms) in slots {
            let room = (1.0 - state.taken.get(&slot).unwrap_or(&0.0)).max(0.0);
            // Where all sends take the same part, whole sends are a tighter row.
            let part = terms[0].1;
            let (terms, room) = match terms.iter().all(|term| term.1 == part) {
                true => {
                    (terms.into_iter().map(|(var, _)| (var, 1.0)).collect(), (room / part + 1e-6).floor())
                }
                false => (terms, room + 1e-9),
            };
            if terms.iter().map(|term| term.1).sum::<f64>() > room {
                self.model.row(Label::new("capacity", [slot.0.index(), slot.1]), terms, Sense::AtMost, room);
            }
        }
    }

    /// For paths: a relay passes on exactly what it gets, and from the start of the one send to the
    /// arrival of the other the piece takes one of its `limit` slots.
    pub fn add_buffers(&mut self, grid: &Grid, epochs: usize, limit: usize) {
        let mut passes = BTreeMap::<(usize, Rank), Vec<(Var, f64)>>::new();
        let mut changes = BTreeMap::<(Rank, usize), Vec<(Var, f64)>>::new();
        for &(send, var) in &self.sends {
            let commodity = &grid.commodities[send.commodity];
            for (gpu, epoch, sign) in [(send.head, send.epoch, 1.0), (send.tail, grid.arrival(&send), -1.0)] {
                if commodity.terminal().is_some_and(|end| end != gpu) && commodity.root != gpu {
                    passes.entry((send.commodity, gpu)).or_default().push((var, sign));
                    changes.entry((gpu, epoch)).or_default().push((var, sign));
                }
            }
        }
        for ((commodity, gpu), terms) in passes {
            self.model.row(Label::new("relay", [commodity, gpu.index()]), terms, Sense::Equal, 0.0);
        }
        let mut last: Option<(Rank, Var)> = None;
        for ((gpu, epoch), mut terms) in changes.into_iter().filter(|change| change.0.1 <= epochs) {
            let used = self.model.variable(Label::new("buffer", [gpu.index(), epoch]), Domain::Fraction, 0.0);
            terms.extend(last.filter(|last| last.0 == gpu).map(|last| (last.1, limit as f64)));
            terms.push((used, -(limit as f64)));
            self.model.row(Label::new("fill", [gpu.index(), epoch]), terms, Sense::Equal, 0.0);
            last = Some((gpu, used));
        }
    }

    pub fn chosen(&self, point: &Point) -> Vec<Send> {
        self.sends.iter().filter(|(_, var)| point[*var] > 0.5).map(|(send, _)| *send).collect()
    }
}
