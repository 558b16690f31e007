//! flowcoll's own profile file, which is also what `profile --json` prints.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Not;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::json::{Json, JsonError, unescape};
use super::tally::{self, Caller, MAX_NAMES, MAX_RANKS, Names, Recording, Tally, label};
use crate::base::{Bytes, Error, Result};
use crate::formats::input::scalar::whole;
use crate::model::profile::{Calls, DataType, Detail, Entry, Group, Profile, Shape};
use crate::model::{MAX_SIZE, Operator};

const FORMAT: u64 = 1;
const GENERATOR: &str = "flowcoll profile";

#[derive(Serialize)]
struct File<'a> {
    format: u64,
    generator: &'static str,
    collectives: Vec<Row>,
    point_to_point: Vec<Row>,
    groups: BTreeMap<&'a str, &'a Group>,
    skipped: Vec<Skipped>,
}

#[derive(Serialize, Deserialize)]
struct Row {
    collective: String,
    size_bytes: u64,
    ranks: usize,
    count: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    total_us: Option<f64>,
    #[serde(default)]
    calls: Vec<Variant>,
}

#[derive(Default, Serialize, Deserialize)]
struct Variant {
    count: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    total_us: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dtype: Option<DataType>,
    #[serde(skip_serializing_if = "Option::is_none")]
    operator: Option<Operator>,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_place: Option<bool>,
    #[serde(default, skip_serializing_if = "Not::not")]
    uneven: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    gloo: bool,
}

#[derive(Serialize, Deserialize)]
struct Skipped {
    reason: String,
    count: u64,
}

fn row(entry: &Entry) -> Row {
    // Records hold whole nanoseconds.
    let rounded = |time: f64| (time * 1e3).round() / 1e3;
    let variant = |(detail, calls): &(Detail, Calls)| Variant {
        count: calls.count,
        total_us: calls.total_us.map(rounded),
        group: detail.group.as_deref().map(str::to_owned),
        dtype: detail.dtype,
        operator: detail.operator,
        in_place: detail.is_in_place,
        uneven: detail.is_uneven,
        gloo: detail.is_gloo,
    };
    let calls: Vec<Variant> = entry.variants.iter().map(variant).collect();
    Row {
        collective: entry.shape.operation.name().to_owned(),
        size_bytes: entry.shape.size.0,
        ranks: entry.shape.ranks,
        count: entry.calls().count,
        total_us: calls.iter().map(|call| call.total_us).sum::<Option<f64>>().map(rounded),
        calls,
    }
}

pub(crate) fn serializable(profile: &Profile) -> impl Serialize {
    File {
        format: FORMAT,
        generator: GENERATOR,
        collectives: profile.collectives.iter().map(row).collect(),
        point_to_point: profile.point_to_point.iter().map(row).collect(),
        groups: profile.groups.iter().map(|(name, group)| (&**name, group)).collect(),
        skipped: profile
            .skipped
            .iter()
            .map(|(reason, &count)| Skipped { reason: reason.clone(), count })
            .collect(),
    }
}

pub(crate) fn write(profile: &Profile, out: &mut dyn Write) -> io::Result<()> {
    out.write_all((serde_json::to_string_pretty(&serializable(profile))? + "\n").as_bytes())
}

#[derive(Default)]
pub(super) struct Reader {
    pub is_present: bool,
    format: Value,
    /// The first one. It waits for `format`, which may explain it.
    fault: Option<Error>,
    tally: Tally,
    callers: Names,
    groups: BTreeMap<Arc<str>, Group>,
}

fn parse<T: DeserializeOwned>(mut value: Value) -> Result<T> {
    restore_numbers(&mut value, "");
    serde_json::from_value(value).map_err(Error::input)
}

/// Undoes what a spreadsheet or a data frame makes of the numbers in the value of `key`.
fn restore_numbers(value: &mut Value, key: &str) {
    let number = match (&mut *value, key) {
        (Value::Array(items), _) => return items.iter_mut().for_each(|item| restore_numbers(item, key)),
        (Value::Object(keys), _) => {
            return keys.iter_mut().for_each(|(key, item)| restore_numbers(item, key));
        }
        (count, "size_bytes" | "ranks" | "count" | "members") => whole(count).map(Value::from),
        (Value::String(time), "total_us") => time.parse().ok().map(Value::Number),
        _ => None,
    };
    *value = number.unwrap_or_else(|| value.take());
}

impl Reader {
    /// Reads the value of `key`, if it is a profile's.
    pub fn read_key(&mut self, json: &mut Json, key: &[u8]) -> Result<bool, JsonError> {
        let mut place = 0;
        match key {
            b"format" => self.format = json.value()?,
            b"generator" => self.is_present |= json.value()? == GENERATOR,
            b"collectives" | b"point_to_point" | b"skipped" => json.array(|json| {
                let item = json.value()?;
                self.is_present |= item.get("size_bytes").is_some();
                let added = match key {
                    _ if place >= MAX_NAMES => Err(Error::input(format!("the limit is {MAX_NAMES} items"))),
                    b"skipped" => {
                        parse(item).map(|item: Skipped| self.tally.skip(&label(&item.reason), item.count))
                    }
                    _ => parse(item).and_then(|row| self.add(row)),
                };
                self.note(added, format_args!("{}[{place}]", unescape(key)));
                place += 1;
                Ok(())
            })?,
            b"groups" => json.object(|json, name| {
                let added = parse(json.value()?).map(|group: Group| {
                    if self.groups.len() < MAX_NAMES {
                        let group = Group { description: label(&group.description), ..group };
                        self.groups.insert(label(&unescape(name)).into(), group);
                    }
                });
                self.note(added, format_args!("groups"));
                Ok(())
            })?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn note(&mut self, result: Result<()>, place: std::fmt::Arguments) {
        self.fault = self.fault.take().or(result.err().map(|error| error.at(place)));
    }

    fn add(&mut self, mut row: Row) -> Result<()> {
        let operation = tally::operation(row.collective.as_bytes())
            .map_err(|_| Error::input(format!("`{}` is no collective", label(&row.collective))))?;
        if !(1..=MAX_SIZE.0).contains(&row.size_bytes) || !(2..=MAX_RANKS).contains(&row.ranks) {
            return Err(Error::input(format!(
                "give a size from 1 B to {MAX_SIZE}, and 2 to {MAX_RANKS} ranks"
            )));
        }
        if row.calls.is_empty() {
            row.calls.push(Variant { count: row.count, total_us: row.total_us, ..Variant::default() });
        }
        let sum = row
            .calls
            .iter()
            .try_fold(0u64, |sum, call| sum.checked_add(call.count).filter(|_| call.count > 0));
        if sum != Some(row.count) {
            return Err(Error::input(
                "`count` must be above 0, and the sum of those in `calls` if that is given",
            ));
        }
        let shape = Shape { operation, size: Bytes(row.size_bytes), ranks: row.ranks };
        for Variant { count, total_us, group, dtype, operator, in_place, uneven, gloo } in row.calls {
            let detail = Detail {
                group: None,
                dtype,
                operator,
                is_in_place: in_place,
                is_uneven: uneven,
                is_gloo: gloo,
            };
            let caller = self.callers.number(&label(&group.unwrap_or_default()));
            self.tally
                .add(caller.map(|caller| (caller, shape, detail)), Calls { count, ..Calls::one(total_us) });
        }
        Ok(())
    }

    pub fn finish(self, is_cut: bool) -> Result<Recording> {
        if is_cut {
            return Err(Error::input("the profile ends too soon; was it copied whole?"));
        }
        match whole(&self.format) {
            Some(FORMAT) => self.fault.map_or(Ok(()), Err)?,
            Some(format) if format > FORMAT => {
                return Err(Error::input(format!("the profile has format {format}; use a newer flowcoll")));
            }
            _ => return Err(Error::input(format!("a profile needs \"format\": {FORMAT}"))),
        }
        let caller =
            |name: Arc<str>| Caller { group: (!name.is_empty()).then_some(name), ..Caller::default() };
        let callers = self.callers.list.into_iter().map(caller).collect();
        let remedy = "make it again with `flowcoll profile`";
        Ok(Recording { tally: self.tally, callers, groups: self.groups, remedy, is_cut })
    }
}
