//! Time in epochs, and the state of the network on that grid.

use ndarray::Array2;
use rustc_hash::FxHashMap;

use crate::base::{Error, Rank, Result};
use crate::model::{EpochLength, PortId};
use crate::synth::network::edge::{Direction, EdgeId};
use crate::synth::network::overlay::Overlay;
use crate::synth::routing::{Commodity, PathTree, Tree};

/// A latency under this part of an epoch takes no epoch of its own. Exact times are restored afterwards.
pub(super) const NEGLIGIBLE: f64 = 0.1;
pub(super) const MAX_EPOCHS: usize = 100_000;

/// A piece crossing an arc. With time running backwards, the data goes from `head` to `tail`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Send {
    pub commodity: usize,
    pub tail: Rank,
    pub head: Rank,
    pub edge: EdgeId,
    pub epoch: usize,
}

/// Commodities whose trees all grow one way, and the length of an epoch.
#[derive(Clone, Copy)]
pub(super) struct Grid<'a> {
    pub overlay: &'a Overlay,
    pub commodities: &'a [Commodity],
    pub direction: Direction,
    /// In microseconds.
    pub epoch: f64,
}

/// What has been sent so far.
#[derive(Clone, Debug)]
pub(super) struct State {
    /// By commodity and GPU, the first epoch in which the GPU can send the piece on.
    pub ready: Array2<Option<usize>>,
    /// The part of a port that is taken in an epoch.
    pub taken: FxHashMap<(PortId, usize), f64>,
    pub sends: Vec<Send>,
}

impl<'a> Grid<'a> {
    /// [`EpochLength::Auto`] doubles the fastest link's time until `span` is at most `most` epochs.
    pub fn new(
        overlay: &'a Overlay,
        commodities: &'a [Commodity],
        length: EpochLength,
        (span, most): (f64, usize),
    ) -> Result<Self> {
        let bytes = commodities.iter().map(|commodity| commodity.bytes).fold(0.0, f64::max);
        let times = || overlay.edges.iter().map(|edge| bytes / edge.rate);
        let fastest = times().fold(f64::INFINITY, f64::min);
        let epoch = match length {
            EpochLength::Auto => fastest * (span / fastest / most as f64).log2().ceil().max(0.0).exp2(),
            EpochLength::FastestLink => fastest,
            EpochLength::SlowestLink => times().fold(0.0, f64::max),
            EpochLength::Fixed(time) => time.0,
        };
        let longest = overlay.edges.iter().map(|edge| edge.time(bytes)).fold(span, f64::max);
        if longest / epoch > MAX_EPOCHS as f64 && length != EpochLength::Auto {
            return Err(Error::unmet(format!(
                "that would be over {MAX_EPOCHS} epochs, the limit; use a longer epoch"
            )));
        }
        let direction = commodities.first().map_or(Direction::Forward, Commodity::direction);
        Ok(Self { overlay, commodities, direction, epoch })
    }

    /// The epochs for which a send holds its ports.
    fn length(&self, edge: EdgeId, bytes: f64) -> usize {
        ((bytes / self.overlay.edge(edge).rate / self.epoch - 1e-6).ceil() as usize).max(1)
    }

    /// The epochs from its start until the piece can be sent on.
    pub fn delay(&self, edge: EdgeId, bytes: f64) -> usize {
        let whole = (self.overlay.edge(edge).time(bytes) / self.epoch - NEGLIGIBLE).ceil() as usize;
        whole.max(self.length(edge, bytes))
    }

    pub fn arrival(&self, send: &Send) -> usize {
        send.epoch + self.delay(send.edge, self.commodities[send.commodity].bytes)
    }

    /// Each port and epoch that `send` uses, with the part that it takes.
    pub fn usage(&self, send: &Send) -> impl Iterator<Item = ((PortId, usize), f64)> + use<'a> {
        let (grid, bytes, start) = (*self, self.commodities[send.commodity].bytes, send.epoch);
        let length = self.length(send.edge, bytes);
        let edge = self.overlay.edge(send.edge);
        edge.uses.iter().flat_map(move |usage| {
            let offset =
                if grid.direction == Direction::Forward { usage.before } else { edge.latency - usage.before };
            let first = start + if edge.uses.len() > 1 { (offset / grid.epoch) as usize } else { 0 };
            let part = (bytes * usage.share / grid.epoch / length as f64).min(1.0);
            (first..first + length).map(move |epoch| ((usage.port, epoch), part))
        })
    }

    /// By GPU, the fewest epochs from `gpu`, or to it against the trees' direction.
    pub fn distances(&self, gpu: Rank, direction: Direction, bytes: f64) -> Vec<f64> {
        PathTree::new(self.overlay, gpu, direction, |edge, _| self.delay(edge, bytes) as f64).lengths
    }

    pub fn start(&self) -> State {
        let shape = (self.commodities.len(), self.overlay.gpus());
        let ready =
            Array2::from_shape_fn(shape, |(c, gpu)| (self.commodities[c].root.index() == gpu).then_some(0));
        State { ready, taken: FxHashMap::default(), sends: Vec::new() }
    }

    pub fn apply(&self, state: &mut State, send: Send) {
        state.ready[[send.commodity, send.head.index()]] = Some(self.arrival(&send));
        self.usage(&send).for_each(|(slot, part)| *state.taken.entry(slot).or_default() += part);
        state.sends.push(send);
    }

    /// The GPUs that still have to get a commodity.
    pub fn lacking<'b>(&self, state: &'b State, commodity: usize) -> impl Iterator<Item = Rank> + use<'b> {
        let gpus = self.commodities[commodity]
            .terminal()
            .map_or(0..self.overlay.gpus(), |gpu| gpu.index()..gpu.index() + 1);
        gpus.filter(move |&gpu| state.ready[[commodity, gpu]].is_none()).map(Rank::new)
    }

    pub fn last_arrival(&self, sends: &[Send]) -> usize {
        sends.iter().map(|send| self.arrival(send)).max().unwrap_or(0)
    }

    /// Places `trees` on the grid, each hop in the first epoch with room. That shows a horizon to be feasible.
    pub fn place(&self, trees: &[Tree]) -> Vec<Send> {
        let mut state = self.start();
        for (commodity, tree) in trees.iter().enumerate() {
            let mut heads: Vec<Rank> = Vec::with_capacity(tree.len());
            for branch in tree {
                let tail =
                    branch.parent.map_or(self.commodities[commodity].root, |parent| heads[parent as usize]);
                let route = &self.overlay.edge(branch.edge).route;
                let head = if self.direction == Direction::Forward { route.to } else { route.from };
                let epoch = state.ready[[commodity, tail.index()]].unwrap_or(0);
                let mut send = Send { commodity, tail, head, edge: branch.edge, epoch };
                while self
                    .usage(&send)
                    .any(|(slot, part)| state.taken.get(&slot).unwrap_or(&0.0) + part > 1.0 + 1e-9)
                {
                    send.epoch += 1;
                }
                self.apply(&mut state, send);
                heads.push(head);
            }
        }
        state.sends
    }
}
