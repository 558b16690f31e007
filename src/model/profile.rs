//! The calls that a job makes. Sizes are as nccl-tests has them, and counts are one rank's.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::collective::{CollectiveKind, Operator};
use crate::base::Bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Operation {
    Collective(CollectiveKind),
    Send,
    Receive,
}

impl Operation {
    pub fn name(self) -> &'static str {
        match self {
            Self::Collective(kind) => kind.name(),
            Self::Send => "send",
            Self::Receive => "recv",
        }
    }

    pub fn kind(self) -> Option<CollectiveKind> {
        if let Self::Collective(kind) = self { Some(kind) } else { None }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum DataType {
    Int8,
    Uint8,
    Float8,
    Int16,
    Float16,
    Bfloat16,
    Int32,
    Uint32,
    Float32,
    Int64,
    Uint64,
    Float64,
}

impl DataType {
    pub fn bytes(self) -> u64 {
        match self {
            Self::Int8 | Self::Uint8 | Self::Float8 => 1,
            Self::Int16 | Self::Float16 | Self::Bfloat16 => 2,
            Self::Int32 | Self::Uint32 | Self::Float32 => 4,
            Self::Int64 | Self::Uint64 | Self::Float64 => 8,
        }
    }
}

/// What calls are counted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape {
    pub operation: Operation,
    pub size: Bytes,
    pub ranks: usize,
}

/// How calls of one shape can differ. `None` is what the record doesn't say.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Detail {
    /// A key of [`Profile::groups`].
    pub group: Option<Arc<str>>,
    pub dtype: Option<DataType>,
    pub operator: Option<Operator>,
    pub is_in_place: Option<bool>,
    /// An alltoall whose parts differ in size.
    pub is_uneven: bool,
    /// It goes through Gloo, and so not through NCCL.
    pub is_gloo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Calls {
    pub count: u64,
    /// Their recorded durations, if all have one. These include waiting for the slowest rank.
    pub total_us: Option<f64>,
}

impl Calls {
    pub const NONE: Self = Self { count: 0, total_us: Some(0.0) };

    pub fn one(duration_us: Option<f64>) -> Self {
        Self { count: 1, total_us: duration_us.filter(|time| (0.0..1e15).contains(time)) }
    }

    pub fn plus(self, other: Self) -> Self {
        let total_us = self.total_us.zip(other.total_us).map(|(own, other)| own + other);
        Self { count: self.count.saturating_add(other.count), total_us }
    }
}

/// The calls of one shape, on the rank that makes the most of them.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub shape: Shape,
    pub variants: Vec<(Detail, Calls)>,
}

impl Entry {
    pub fn calls(&self) -> Calls {
        self.variants.iter().fold(Calls::NONE, |sum, variant| sum.plus(variant.1))
    }

    /// Size times count.
    pub fn traffic(&self) -> u128 {
        u128::from(self.shape.size.0) * u128::from(self.calls().count)
    }
}

/// A process group or communicator. A list is empty unless it is known whole.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Group {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// The job's ranks, in the group's order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<u32>,
    /// As `host:device`, in the group's order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gpus: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Profile {
    /// Largest traffic first.
    pub collectives: Vec<Entry>,
    /// Sends and receives, likewise.
    pub point_to_point: Vec<Entry>,
    pub groups: BTreeMap<Arc<str>, Group>,
    /// By reason, how many records of all the files are not counted.
    pub skipped: BTreeMap<String, u64>,
}
