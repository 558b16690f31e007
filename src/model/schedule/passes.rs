//! Pipelines: one pass of transfers that is repeated, and trees that the chunks of all ranks share.

use std::borrow::Cow;

use super::{InSwitch, Schedule, Transfer};
use crate::base::{ChunkId, Error, Micros, Rank, Result};
use crate::model::collective::{CollectiveKind, Contract, Party, Piece};

/// The most transfers that a pipeline is spelled out to.
const MAX_UNROLLED: u64 = 1 << 22;

/// The listed transfers run `count` times, each `period` after the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Passes {
    pub count: usize,
    pub period: Micros,
}

impl Passes {
    pub const ONE: Self = Self { count: 1, period: Micros(0.0) };
}

/// An allgather or reducescatter whose chunks share a few trees, so that its size grows with the GPUs
/// and not with their square.
///
/// What the listed transfers call a chunk is then a lane: a broadcast from one root, or a reduction into
/// it. In each pass a lane carries another chunk, which the feed moves between its owner and that root.
#[derive(Clone, Debug)]
pub(crate) struct Feed {
    /// The number of equal parts that the size is cut into.
    pub chunks: usize,
    /// By lane.
    pub roots: Vec<Rank>,
    /// Each runs once.
    pub transfers: Vec<Transfer>,
}

impl Feed {
    pub const MAX_CHUNKS: usize = 1 << 22;

    /// The chunk that rides `lane` in `pass`. The ranks take turns, and the last pass may be short.
    pub fn rider(&self, lane: usize, pass: usize, gpus: usize) -> Option<ChunkId> {
        let seat = pass * self.roots.len() + lane;
        (seat < self.chunks).then(|| ChunkId::new(seat % gpus * (self.chunks / gpus) + seat / gpus))
    }
}

impl Schedule {
    pub(crate) fn is_pipelined(&self) -> bool {
        self.passes.count > 1 || self.feed.is_some()
    }

    /// Whether each transfer is one from GPU to GPU that runs once, as in format 1.
    pub(crate) fn is_listed(&self) -> bool {
        !self.is_pipelined() && self.in_switch.transfers.is_empty() && self.composition.is_none()
    }

    /// How often a listed transfer runs.
    pub(crate) fn runs(&self, transfer: &Transfer) -> usize {
        match &self.feed {
            Some(feed) => feed.chunks.saturating_sub(transfer.piece.chunk.index()).div_ceil(self.chunks),
            None => self.passes.count,
        }
    }

    /// From the first run of a listed transfer to its last.
    pub(crate) fn last_run(&self, transfer: &Transfer) -> Micros {
        Micros(self.runs(transfer).saturating_sub(1) as f64 * self.passes.period.0)
    }

    pub(crate) fn feed_transfers(&self) -> &[Transfer] {
        self.feed.as_ref().map_or(&[], |feed| &feed.transfers)
    }

    /// What one pass has to do with a piece.
    pub(crate) fn contract(&self, piece: Piece) -> Contract {
        let Some(feed) = &self.feed else {
            let whole = self.collective.contract(piece, self.chunks);
            return Contract { bytes: whole.bytes / self.passes.count as f64, ..whole };
        };
        let (root, bytes) =
            (Party::One(feed.roots[piece.chunk.index()]), self.collective.size.0 as f64 / feed.chunks as f64);
        let gathers = self.collective.kind == CollectiveKind::AllGather;
        let (sources, targets) = if gathers { (root, Party::All) } else { (Party::All, root) };
        Contract { sources, targets, bytes }
    }

    /// The same schedule with a transfer from GPU to GPU for each run, for what knows nothing else.
    pub(crate) fn plain(&self) -> Result<Cow<'_, Self>> {
        if !self.in_switch.transfers.is_empty() {
            return Err(Error::unmet("the schedule adds or copies in a switch"));
        }
        match self.transfer_count() {
            count if !self.is_listed() && count > MAX_UNROLLED => Err(Error::unmet(format!(
                "the schedule stands for {count} transfers, and up to {MAX_UNROLLED} are spelled out"
            ))),
            _ => Ok(self.unrolled()),
        }
    }

    /// One pass that does the work of all. A symmetry stays as it is.
    pub(crate) fn unrolled(&self) -> Cow<'_, Self> {
        if let Some(tables) = &self.composition {
            return Cow::Owned(self.spelled_out(tables, self.chunks_per_pair(), &tables.paces));
        }
        if !self.is_pipelined() {
            return Cow::Borrowed(self);
        }
        let Passes { count, period } = self.passes;
        let run = |transfer: &Transfer, pass: usize| {
            let listed = transfer.piece.chunk.index();
            let chunk = match &self.feed {
                Some(feed) => feed.rider(listed, pass, self.collective.gpus)?,
                None => ChunkId::new(listed * count + pass),
            };
            let start = transfer.start + Micros(pass as f64 * period.0);
            Some(Transfer { piece: Piece { chunk, ..transfer.piece }, start, ..*transfer })
        };
        let all_runs = |listed: &[Transfer]| -> Vec<Transfer> {
            (0..count)
                .flat_map(|pass| listed.iter().filter_map(move |transfer| run(transfer, pass)))
                .collect()
        };
        let mut transfers = all_runs(&self.transfers);
        transfers.extend(self.feed_transfers());
        Cow::Owned(Self {
            routes: self.routes.clone(),
            transfers,
            symmetry: self.symmetry.clone(),
            in_switch: InSwitch {
                routes: self.in_switch.routes.clone(),
                transfers: all_runs(&self.in_switch.transfers),
            },
            ..Self::empty(&self.topology, &self.collective, self.chunks())
        })
    }
}
