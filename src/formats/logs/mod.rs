//! The output of OSU's point-to-point tests, and of nccl-tests and rccl-tests, as plain tables.

mod devices;
mod infer;
mod nccl_json;
mod nccl_text;
mod operation;
mod osu;
mod prefix;
mod rccl_records;
mod run;
mod setup;

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::Value;

pub(crate) use operation::Operation;
pub(crate) use setup::{Setup, Tally};

use super::input::{FileKind, encoding_hint, json_error, without_escapes};
use crate::base::{Bytes, Error, Result};
use crate::model::CollectiveKind;

/// As many as a topology can have.
pub(crate) const MAX_RANKS: usize = 1 << 17;
/// JSON takes many times its size in memory, and a real result is far smaller.
const MAX_JSON: Bytes = Bytes(32 << 20);

const NOT_FOUND: &str = "no table was found; expected the header of osu_bw or osu_latency \
    (`# OSU MPI ... Test`) or of nccl-tests (`# size count type ... busbw`), or the JSON or CSV \
    of nccl-tests or rccl-tests";

#[derive(Debug, Default)]
pub(crate) struct Log {
    /// Each has a row.
    pub tables: Vec<Table>,
    /// Why each row or table that was left out was.
    pub skipped: Vec<String>,
    /// Of each run that went wrong, whether or not it left a table, with its test where that is known.
    pub troubles: Vec<(Option<Operation>, Trouble)>,
}

/// What went wrong in a run, by its own account.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Trouble {
    /// The rows that were left out because their check failed.
    pub wrong_rows: usize,
    /// The first line that says that the test failed.
    pub failure: Option<String>,
}

/// One test, of one data type and one reduction.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub name: String,
    pub test: Test,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub(crate) enum Test {
    OsuLatency,
    /// The rows are those of one of the `pairs` that ran at once.
    OsuBandwidth {
        pairs: usize,
    },
    Nccl(Box<Job>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Row {
    pub bytes: u64,
    /// In microseconds, for one message or call. With nccl-tests, out of place and then in place.
    pub times: [Option<f64>; 2],
}

/// What a table of nccl-tests or rccl-tests tells of the job that made it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Job {
    /// The test that the log names, or that its columns point to.
    pub operation: Option<Operation>,
    /// Every test that it can be. Empty if it is named and is none that flowcoll knows.
    pub readings: Vec<Reading>,
    /// The ranks of one communicator, where the log settles them.
    pub ranks: Option<usize>,
    /// Every process's GPU, by rank in the whole job. Empty unless the log tells them all.
    pub devices: Vec<Device>,
    /// Whether the ranks were split into several communicators that ran at once.
    pub is_split: bool,
    pub root: usize,
    pub data_type: Option<String>,
    /// As in `sum`. Empty or `none` where the test has none.
    pub reduction: String,
    pub library: Option<Library>,
    /// `NCCL_ALGO`, where the log shows it.
    pub algorithm: Option<String>,
    /// The printed busbw over size / time.
    pub bus_factor: f64,
    pub trouble: Trouble,
    pub setup: Setup,
}

/// A test, and the sizes of communicator for which it would print the table's counts and rates.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub operation: Operation,
    pub ranks: RangeInclusive<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Device {
    /// Hosts are numbered from zero, in order of their first rank.
    pub host: usize,
    /// `None` where an abridged list leaves the whole host out.
    pub host_name: Option<String>,
    /// Its number on its host, as the process saw it.
    pub number: Option<usize>,
    pub group: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Library {
    pub name: &'static str,
    pub version: Option<String>,
}

impl Log {
    pub fn read(text: &str) -> Result<Self> {
        Self::read_tables(text).map_err(|error| FileKind::Benchmark.other(text).unwrap_or(error))
    }

    fn read_tables(text: &str) -> Result<Self> {
        let text = without_escapes(text);
        let mut log = Self::default();
        let (mut osu, mut nccl) = (osu::Reader::default(), nccl_text::Reader::default());
        for (number, line) in (1..).zip(text.lines()) {
            let line = prefix::without_markup(line);
            if let Some(title) = osu::Title::find(&line) {
                nccl.close(&mut log);
                osu.open(number, &title, &mut log);
            } else if nccl.line(number, &line, &mut log) {
                osu.close();
            } else {
                osu.line(number, &line, &mut log);
            }
        }
        nccl.close(&mut log);
        if log.tables.iter().all(|table| table.rows.is_empty()) {
            log.read_records(&text)?;
        }
        let has_header = osu.has_table || nccl.has_table || !log.tables.is_empty();
        log.tables.retain(|table| !table.rows.is_empty());
        let failed = log.troubles.iter().map(|run| &run.1).find(|trouble| trouble.failure.is_some());
        if let Some(text) = failed.and_then(Trouble::text).filter(|_| log.tables.is_empty()) {
            return Err(Error::input(format!("it has no usable row, because {text}")));
        }
        match (log.tables.is_empty(), has_header, log.skipped.first()) {
            (false, ..) => Ok(log),
            (_, true, why) => {
                let why = why.map_or("it may be cut short", String::as_str);
                Err(Error::input(format!("its table has no usable row; {why}")))
            }
            (_, _, Some(why)) => Err(Error::input(why)),
            _ => Err(Error::input(NOT_FOUND).followed_by(encoding_hint(&text))),
        }
    }

    /// JSON objects, whatever stands between them, or else CSV.
    fn read_records(&mut self, text: &str) -> Result<()> {
        let mut records = rccl_records::Reader::default();
        let is_json = ["\"busBw\"", "\"bus_bw\"", "\"nccl_version\""].iter().any(|key| text.contains(key));
        if !is_json {
            records.csv(text, self);
        } else if text.len() as u64 > MAX_JSON.0 {
            return Err(Error::input(format!("the file is over the limit of {MAX_JSON} for JSON")));
        }
        let (mut rest, mut count) = (if is_json { text } else { "" }, 0);
        while let Some(start) = rest.find('{') {
            count += 1;
            let mut values = serde_json::Deserializer::from_str(&rest[start..]).into_iter::<Value>();
            match values.next() {
                Some(Ok(value)) if value.get("results").is_some() => nccl_json::read(&value, self),
                Some(Ok(value)) => records.json(format!("record {count}"), &value, self),
                Some(Err(error)) if error.is_eof() && count > 1 => {
                    self.skip(format_args!("record {count}"), "it is cut short");
                    break;
                }
                Some(Err(error)) => {
                    let error = json_error(&rest[start..], "the JSON of nccl-tests or rccl-tests", error);
                    return Err(if count > 1 { error.at(format_args!("record {count}")) } else { error });
                }
                None => break,
            }
            rest = &rest[start + values.byte_offset()..];
        }
        records.close(self);
        Ok(())
    }

    fn skip(&mut self, place: impl std::fmt::Display, why: impl std::fmt::Display) {
        self.skipped.push(format!("{place}: {why}"));
    }
}

impl Table {
    /// `None` for OSU's tests.
    pub fn job(&self) -> Option<&Job> {
        if let Test::Nccl(job) = &self.test { Some(job) } else { None }
    }
}

impl Job {
    /// The part of `NCCL_ALGO` that holds for `kind`, as in `ring,tree` or `^nvls`. Its entries stand between `;`,
    /// and a later one such as `allreduce:tree` overrides an earlier one.
    pub fn algorithms(&self, kind: CollectiveKind) -> Option<&str> {
        let value = self.algorithm.as_deref()?.trim_matches(['"', '\'', ';', '\\', '.']);
        value.rsplit(';').map(|entry| entry.trim_end_matches('\\')).find_map(|entry| {
            match entry.split_once(':') {
                Some((name, list)) => {
                    name.parse().is_ok_and(|own: CollectiveKind| own == kind).then_some(list)
                }
                None => Some(entry).filter(|list| !list.is_empty()),
            }
        })
    }
}

impl Trouble {
    /// As a clause, if anything went wrong.
    pub fn text(&self) -> Option<String> {
        match self.wrong_rows {
            0 => self.failure.as_ref().map(|line| format!("the test failed with `{line}`")),
            rows => Some(format!("the test found wrong results in {rows} of its rows")),
        }
    }

    pub fn and(self, other: &Self) -> Self {
        let failure = self.failure.or_else(|| other.failure.clone());
        Self { wrong_rows: self.wrong_rows.max(other.wrong_rows), failure }
    }
}

impl Library {
    /// From a number such as 22807, which is 2.28.7. Before 2.9 the minor version had one digit.
    fn of_code(name: &'static str, code: u64) -> Self {
        let major = if code < 10_000 { 1000 } else { 10_000 };
        Self { name, version: Some(format!("{}.{}.{}", code / major, code % major / 100, code % 100)) }
    }
}

fn positive(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| (1e-9..1e15).contains(number))
}

/// A JSON value as the text that a table would have in its place.
fn cell_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
