//! Dumps of PyTorch's flight recorder, as JSON or as a pickle.

use serde_json::Value;

use super::json::{Json, JsonError, unescape};
use super::pickle::Pickle;
use super::tally::{self, Key, NO_SIZE, Recording, Tally, label};
use super::torch::{self, ProcessGroups};
use crate::base::{Bytes, Result};
use crate::formats::input::scalar::whole;
use crate::model::CollectiveKind::AllToAll;
use crate::model::profile::{Calls, DataType, Detail, Shape};

const REMEDY: &str = "set TORCH_FR_BUFFER_SIZE=2000 (TORCH_NCCL_TRACE_BUFFER_SIZE before PyTorch 2.8), and dump \
    after some steps";
/// What is read of an entry. The rest is mostly stack frames.
const KEYS: [&str; 8] = [
    "record_id",
    "profiling_name",
    "process_group",
    "duration_ms",
    "input_sizes",
    "input_dtypes",
    "output_sizes",
    "output_dtypes",
];

#[derive(Default)]
pub(super) struct Dump {
    pub is_present: bool,
    tally: Tally,
    groups: ProcessGroups,
    first_record: Option<u64>,
}

/// `None` if the pickle is something else.
pub(super) fn from_pickle(pickle: &Pickle) -> Result<Option<Recording>> {
    let mut dump = Dump::default();
    for (key, value) in pickle.members(pickle.root)? {
        match key {
            b"entries" => {
                for &entry in pickle.items(value)? {
                    let mut fields = serde_json::Map::new();
                    for (key, value) in pickle.members(entry)? {
                        if let Some(key) = wanted(key) {
                            fields.insert(key.to_owned(), pickle.value(value)?);
                        }
                    }
                    dump.add_entry(&fields.into());
                }
            }
            b"pg_config" => {
                dump.is_present = true;
                for (name, group) in pickle.members(value)? {
                    dump.add_group(&String::from_utf8_lossy(name), &pickle.value(group)?);
                }
            }
            _ => {}
        }
    }
    Ok(dump.is_present.then(|| dump.finish()))
}

fn wanted(key: &[u8]) -> Option<&'static str> {
    KEYS.into_iter().find(|own| own.as_bytes() == key)
}

impl Dump {
    /// Reads the value of `key`, if it is a dump's.
    pub fn read_key(&mut self, json: &mut Json, key: &[u8]) -> Result<bool, JsonError> {
        match key {
            b"entries" => json.array(|json| {
                let mut fields = serde_json::Map::new();
                json.object(|json, key| match wanted(key) {
                    Some(key) => json.value().map(|value| drop(fields.insert(key.to_owned(), value))),
                    None => json.skip(),
                })?;
                self.add_entry(&fields.into());
                Ok(())
            })?,
            b"pg_config" => {
                self.is_present = true;
                json.object(|json, name| json.value().map(|group| self.add_group(&unescape(name), &group)))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn add_group(&mut self, name: &str, group: &Value) {
        self.groups.describe(&label(name), torch::name(&group["desc"]), torch::members(&group["ranks"]), 0);
    }

    fn add_entry(&mut self, entry: &Value) {
        let Some(name) = entry["profiling_name"].as_str() else { return };
        self.is_present = true;
        self.first_record = self.first_record.into_iter().chain(whole(&entry["record_id"])).min();
        let call = self.call(name, entry);
        let duration_ms = entry["duration_ms"].as_f64().filter(|&time| time > 0.0);
        self.tally.add(call, Calls::one(duration_ms.map(|time| time * 1e3)));
    }

    fn call(&mut self, name: &str, entry: &Value) -> Result<Key, &'static str> {
        let (backend, name) = name.split_once(':').unwrap_or(("", name));
        let operation = tally::operation(name.as_bytes())?;
        let input = tensors(&entry["input_sizes"], &entry["input_dtypes"])?;
        let output = tensors(&entry["output_sizes"], &entry["output_dtypes"])?;
        let is_alltoall = operation.kind() == Some(AllToAll);
        let (size, dtype) = if is_alltoall { input } else { input.max(output) };
        let detail = Detail {
            dtype,
            is_in_place: torch::is_in_place(operation),
            is_uneven: is_alltoall && input.0 != output.0,
            is_gloo: backend == "gloo",
            ..Detail::default()
        };
        let group = &entry["process_group"];
        let caller = self.groups.called.number(&torch::name(group.get(0).unwrap_or(group)))?;
        Ok((caller, Shape { operation, size, ranks: 0 }, detail))
    }

    /// Dumps of one rank overlap, so each counts as a rank of its own.
    pub fn finish(mut self) -> Recording {
        // Gloo describes one group, without its name.
        if let [only] = &self.groups.called.list[..]
            && let Some(unnamed) = self.groups.known.remove("")
        {
            self.groups.known.entry(only.clone()).or_insert(unnamed);
        }
        let lost = "older calls that the flight recorder had dropped (raise TORCH_FR_BUFFER_SIZE)";
        self.tally.skip(lost, self.first_record.unwrap_or(0));
        self.groups.recording(self.tally, None, REMEDY)
    }
}

/// Their bytes together, and their widest type.
fn tensors(shapes: &Value, dtypes: &Value) -> Result<(Bytes, Option<DataType>), &'static str> {
    let (mut total, mut widest) = (0u64, None);
    for (place, shape) in shapes.as_array().ok_or(NO_SIZE)?.iter().enumerate() {
        let name = dtypes.get(place).unwrap_or(&dtypes[0]).as_str().ok_or(NO_SIZE)?;
        let (dtype, bytes) = torch::data_type(name.as_bytes()).ok_or(NO_SIZE)?;
        let lengths: Option<Vec<u64>> = shape.as_array().ok_or(NO_SIZE)?.iter().map(whole).collect();
        total = total.saturating_add(tally::size(lengths.ok_or(NO_SIZE)?.into_iter().chain([bytes]))?.0);
        widest = widest.max(Some(dtype));
    }
    Ok((tally::size([total])?, widest))
}
