//! Collectives as data: who holds each piece before, and who must hold it after.

mod kind;
mod operator;

use std::sync::Arc;

use ndarray::Array2;

pub use kind::CollectiveKind;
pub(crate) use kind::Pattern;
pub(crate) use operator::Operator;

use crate::base::{Bytes, ChunkId, Error, Rank, Result, choose, ranks};

/// The largest size, which keeps every byte count exact in a float.
pub(crate) const MAX_SIZE: Bytes = Bytes::MAX;
pub(crate) const MAX_DEMAND_GPUS: usize = 2048;

/// A unit of data that travels whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Piece {
    /// In alltoall and alltoallv, the rank whose send buffer `chunk` indexes. Otherwise rank 0.
    pub origin: Rank,
    pub chunk: ChunkId,
}

/// One rank or all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Party {
    One(Rank),
    All,
}

impl Party {
    pub fn only(self) -> Option<Rank> {
        if let Self::One(rank) = self { Some(rank) } else { None }
    }
}

/// What must happen to a piece: each of `targets` ends with the sum of what `sources` start with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Contract {
    pub sources: Party,
    pub targets: Party,
    /// May be a fraction of a byte. Zero, in alltoallv, asks for nothing.
    pub bytes: f64,
}

/// A collective of a given size among all GPUs of a topology.
#[derive(Clone, Debug, PartialEq)]
pub struct Collective {
    pub(crate) kind: CollectiveKind,
    pub(crate) gpus: usize,
    /// As nccl-tests has it. For alltoallv, the most that one rank sends.
    pub(crate) size: Bytes,
    /// Rank 0 unless the collective is rooted.
    pub(crate) root: Rank,
    /// For alltoallv, the bytes from each rank (row) to each rank (column).
    pub(crate) demand: Option<Arc<Array2<u64>>>,
}

/// One collective of a workload.
#[derive(Clone, Debug)]
pub(crate) struct Job {
    /// Letters, digits, `-`, `_` and `.`, since it goes into file names.
    pub name: String,
    /// The GPU of each of its ranks.
    pub ranks: Vec<Rank>,
    pub collective: Collective,
    /// Higher ones finish first.
    pub priority: usize,
}

impl Collective {
    /// A collective among `gpus` ranks, rooted at rank 0 if it has a root.
    ///
    /// `size` is as nccl-tests has it: the output of allgather and gather, the input of reducescatter
    /// and scatter, all that one rank sends in alltoall, and otherwise the buffer.
    pub fn new(kind: CollectiveKind, gpus: usize, size: Bytes) -> Result<Self> {
        if kind == CollectiveKind::AllToAllV {
            return Err(Error::input(
                "alltoallv has no single size; give its byte matrix with --demand FILE",
            ));
        }
        if gpus == 0 {
            return Err(Error::input("a collective needs at least one GPU"));
        }
        if size.0 == 0 || size > MAX_SIZE {
            return Err(Error::input(format!("the size is {size}; give one from 1 B to {MAX_SIZE}")));
        }
        Ok(Self { kind, gpus, size, root: Rank(0), demand: None })
    }

    /// An alltoallv among up to 2,048 ranks, in which rank `i` sends `rows[i][j]` bytes to rank `j`.
    /// Its size is the most that one rank sends, its own share included.
    pub fn from_demand(rows: &[Vec<u64>]) -> Result<Self> {
        let gpus = rows.len();
        check_demand_gpus(gpus)?;
        if let Some((rank, row)) = ranks(gpus).zip(rows).find(|(_, row)| row.len() != gpus) {
            let fault = format!("{rank} has {} entries in a matrix of {gpus} rows", row.len());
            return Err(Error::input(fault + "; give one for each GPU"));
        }
        let totals = rows.iter().map(|row| row.iter().fold(0u64, |sum, &bytes| sum.saturating_add(bytes)));
        let size = Bytes(totals.max().unwrap_or(0));
        if size.0 == 0 || size > MAX_SIZE {
            return Err(Error::input(format!(
                "the most that a GPU sends is {size}; give from 1 B to {MAX_SIZE}"
            )));
        }
        let demand = Arc::new(Array2::from_shape_fn((gpus, gpus), |(from, to)| rows[from][to]));
        Ok(Self { kind: CollectiveKind::AllToAllV, gpus, size, root: Rank(0), demand: Some(demand) })
    }

    /// Moves the root of a broadcast, reduce, gather or scatter.
    pub fn with_root(self, root: Rank) -> Result<Self> {
        let (kind, last) = (self.kind, self.gpus - 1);
        if !kind.is_rooted() {
            let rooted = "only broadcast, reduce, gather and scatter take one";
            return Err(Error::input(format!("{kind} has no root; {rooted}")));
        }
        if root.index() > last {
            return Err(Error::input(format!("the root is {}; give a rank from 0 to {last}", root.0)));
        }
        Ok(Self { root, ..self })
    }

    /// The same collective among another number of ranks. A byte matrix is padded with zeros.
    pub(crate) fn among(&self, gpus: usize) -> Result<Self> {
        let Some(demand) = &self.demand else { return Ok(Self { gpus, ..self.clone() }) };
        let row = |from: usize| (0..gpus).map(|to| demand.get([from, to]).copied().unwrap_or(0)).collect();
        Self::from_demand(&(0..gpus).map(row).collect::<Vec<_>>())
    }

    /// Which collective it is.
    pub fn kind(&self) -> CollectiveKind {
        self.kind
    }

    /// Its size, as nccl-tests has it.
    pub fn size(&self) -> Bytes {
        self.size
    }

    /// The rank whose share holds `chunk`, where the buffer is cut into shares.
    pub(crate) fn owner(&self, chunk: ChunkId, chunks: usize) -> Rank {
        Rank::new(chunk.index() * self.gpus / chunks)
    }

    /// What `from` sends to `to` in an alltoall or alltoallv.
    pub(crate) fn bytes_between(&self, from: Rank, to: Rank) -> f64 {
        match &self.demand {
            Some(demand) => demand[[from.index(), to.index()]] as f64,
            None => self.size.0 as f64 / self.gpus as f64,
        }
    }

    /// The number of ranks that a piece can name as its origin.
    pub(crate) fn origins(&self) -> usize {
        if self.kind.has_origins() { self.gpus } else { 1 }
    }

    /// Every piece, when the size is cut into `chunks`.
    pub(crate) fn pieces(&self, chunks: usize) -> impl Iterator<Item = Piece> + use<> {
        ranks(self.origins()).flat_map(move |origin| {
            (0..chunks).map(move |chunk| Piece { origin, chunk: ChunkId::new(chunk) })
        })
    }

    pub(crate) fn contract(&self, piece: Piece, chunks: usize) -> Contract {
        use CollectiveKind::*;
        let owner = self.owner(piece.chunk, chunks);
        let (sources, targets) = match self.kind {
            AllGather => (Party::One(owner), Party::All),
            ReduceScatter => (Party::All, Party::One(owner)),
            AllReduce => (Party::All, Party::All),
            AllToAll | AllToAllV => (Party::One(piece.origin), Party::One(owner)),
            Broadcast => (Party::One(self.root), Party::All),
            Reduce => (Party::All, Party::One(self.root)),
            Gather => (Party::One(owner), Party::One(self.root)),
            Scatter => (Party::One(self.root), Party::One(owner)),
        };
        let bytes = match &self.demand {
            Some(demand) => {
                demand[[piece.origin.index(), owner.index()]] as f64 / (chunks / self.gpus) as f64
            }
            None => self.size.0 as f64 / chunks as f64,
        };
        Contract { sources, targets, bytes }
    }
}

/// The bytes of an element of the type that NCCL or PyTorch calls `name`.
pub(crate) fn element_bytes(name: &str) -> Result<u64> {
    let types = [
        (1, "int8 uint8 fp8 float8 fp8e4m3 fp8e5m2"),
        (2, "float16 half fp16 bfloat16 bf16"),
        (4, "float32 float fp32 int32 uint32 int"),
        (8, "float64 double fp64 int64 uint64"),
    ];
    let choices = types.iter().flat_map(|&(bytes, names)| names.split(' ').map(move |name| (name, bytes)));
    choose(
        "data type",
        name.trim_start_matches("torch.").trim_start_matches("nccl"),
        &Vec::from_iter(choices),
    )
}

pub(crate) fn check_demand_gpus(gpus: usize) -> Result<()> {
    if gpus > MAX_DEMAND_GPUS {
        return Err(Error::input(format!(
            "alltoallv takes up to {MAX_DEMAND_GPUS} GPUs, and here are {gpus}"
        )));
    }
    Ok(())
}
