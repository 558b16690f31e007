//! What PyTorch's traces and dumps share: type names and process groups.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::tally::{Caller, MAX_NAMES, Names, Recording, Tally, label};
use crate::formats::input::scalar::whole;
use crate::model::CollectiveKind::{AllReduce, Broadcast, Reduce};
use crate::model::profile::{DataType, Group, Operation};

/// Over all the groups of a file. Later groups keep only their size.
const MAX_MEMBERS: usize = 1 << 22;

/// The type that NCCL is given, and the bytes of one element.
pub(super) fn data_type(name: &[u8]) -> Option<(DataType, u64)> {
    let (dtype, parts) = match name.strip_prefix(b"c10::").unwrap_or(name) {
        b"Char" => (DataType::Int8, 1),
        b"Byte" | b"Bool" | b"Float4_e2m1fn_x2" => (DataType::Uint8, 1),
        b"Short" | b"UInt16" => (DataType::Int16, 1),
        b"Half" => (DataType::Float16, 1),
        b"BFloat16" => (DataType::Bfloat16, 1),
        b"Int" => (DataType::Int32, 1),
        b"UInt32" => (DataType::Uint32, 1),
        b"Float" => (DataType::Float32, 1),
        b"Long" => (DataType::Int64, 1),
        b"UInt64" => (DataType::Uint64, 1),
        b"Double" => (DataType::Float64, 1),
        b"ComplexHalf" => (DataType::Float16, 2),
        b"ComplexFloat" => (DataType::Float32, 2),
        b"ComplexDouble" => (DataType::Float64, 2),
        name if name.starts_with(b"Float8") => (DataType::Float8, 1),
        _ => return None,
    };
    Some((dtype, parts * dtype.bytes()))
}

/// These take one tensor. Of the others, PyTorch doesn't record whether their tensors overlap.
pub(super) fn is_in_place(operation: Operation) -> Option<bool> {
    matches!(operation.kind(), Some(AllReduce | Broadcast | Reduce)).then_some(true)
}

/// A list, or a string that holds one. It is empty if PyTorch has cut it with `...`.
pub(super) fn members(list: &Value) -> Vec<u32> {
    let parsed: Option<Value> = list.as_str().and_then(|text| serde_json::from_str(text).ok());
    let ranks = parsed.as_ref().unwrap_or(list).as_array().into_iter().flatten();
    ranks.map(|rank| u32::try_from(whole(rank)?).ok()).collect::<Option<_>>().unwrap_or_default()
}

/// A name, which some versions write as a number.
pub(super) fn name(value: &Value) -> String {
    match value {
        Value::String(text) => label(text),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

#[derive(Default)]
pub(super) struct ProcessGroups {
    /// Those that make calls. Their numbers are the callers'.
    pub called: Names,
    /// With their sizes.
    pub known: BTreeMap<Arc<str>, (usize, Group)>,
    members: usize,
}

impl ProcessGroups {
    /// What is said later fills in, or replaces, what was said before.
    pub fn describe(&mut self, name: &str, description: String, members: Vec<u32>, size: usize) {
        if self.known.len() == MAX_NAMES {
            return;
        }
        let (ranks, group) = self.known.entry(name.into()).or_default();
        *ranks = [members.len(), size, *ranks].into_iter().find(|&ranks| ranks > 0).unwrap_or(0);
        if !description.is_empty() && description != "undefined" {
            group.description = description;
        }
        self.members += members.len();
        if !members.is_empty() && self.members <= MAX_MEMBERS {
            group.members = members;
        }
    }

    pub fn recording(self, tally: Tally, rank: Option<String>, remedy: &'static str) -> Recording {
        let callers = self.called.list.iter().map(|name| Caller {
            rank: rank.clone(),
            group: (!name.is_empty()).then(|| name.clone()),
            ranks: self.known.get(name).map_or(0, |group| group.0),
        });
        let callers = callers.collect();
        let groups = self.known.into_iter().map(|(name, (_, group))| (name, group)).collect();
        Recording { tally, callers, groups, remedy, is_cut: false }
    }
}
