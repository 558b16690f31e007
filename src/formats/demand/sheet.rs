//! JSON and CSV as rows of text cells.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::cell::Marks;
use crate::base::{Error, Result};
use crate::formats::input::encoding_hint;
use crate::model::MAX_DEMAND_GPUS;

const FORMAT: u64 = 1;
/// Room for labels and for the empty cells that a spreadsheet pads with.
const MAX_SIDE: usize = MAX_DEMAND_GPUS + 64;

pub(super) struct Sheet {
    pub rows: Vec<Row>,
    pub marks: Marks,
    /// What stands after a `#`.
    pub comments: Vec<Row>,
}

pub(super) struct Row {
    pub place: Place,
    pub cells: Vec<String>,
}

/// Counted from one, as editors do.
#[derive(Clone, Copy, strum::Display)]
pub(super) enum Place {
    #[strum(to_string = "line {0}")]
    Line(usize),
    #[strum(to_string = "row {0}")]
    Row(usize),
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The number of cells up to the last that holds anything.
    pub fn filled(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

pub(super) fn read(text: &str) -> Result<Sheet> {
    if text.starts_with("\u{fffd}NUMPY") || text.starts_with("PK\u{3}\u{4}") {
        return Err(Error::input("it is a binary file; save it as CSV, in numpy with `savetxt`"));
    }
    if text.trim_start().starts_with(['[', '{']) { read_json(text) } else { read_csv(text) }
}

fn too_large() -> Error {
    Error::input(format!("it has too many rows or columns; alltoallv takes up to {MAX_DEMAND_GPUS} GPUs"))
}

type JsonRows<'a> = Vec<Vec<&'a RawValue>>;

/// `data`, `columns` and `index` are what pandas writes with `orient="split"`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct JsonObject<'a> {
    format: Option<u64>,
    #[serde(borrow, alias = "matrix", alias = "data")]
    demand: JsonRows<'a>,
    #[serde(borrow)]
    columns: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    index: Option<Vec<&'a RawValue>>,
}

fn read_json(text: &str) -> Result<Sheet> {
    let hint = encoding_hint(text);
    let malformed =
        |error| Error::input(format!("{error}; give a list of rows, as in [[0, 1024], [2048, 0]]{hint}"));
    let bare = |demand| JsonObject { demand, ..JsonObject::default() };
    let is_bare = text.trim_start().starts_with('[');
    let file = if is_bare { serde_json::from_str(text).map(bare) } else { serde_json::from_str(text) };
    let file: JsonObject = file.map_err(malformed)?;
    if let Some(newer) = file.format.filter(|&format| format > FORMAT) {
        return Err(Error::input(format!(
            "it has format {newer}; this flowcoll reads up to format {FORMAT}"
        )));
    }
    if file.demand.len() > MAX_SIDE || file.demand.iter().chain(&file.columns).any(|row| row.len() > MAX_SIDE)
    {
        return Err(too_large());
    }
    let cell = |raw: &&RawValue| match raw.get() {
        quoted if quoted.starts_with('"') => serde_json::from_str(quoted).unwrap_or_default(),
        plain => plain.to_owned(),
    };
    let header = file.columns.iter().map(|names| {
        let corner = file.index.iter().map(|_| String::new());
        Row { place: Place::Row(0), cells: corner.chain(names.iter().map(cell)).collect() }
    });
    let body = file.demand.iter().enumerate().map(|(row, values)| {
        let label = file.index.iter().filter_map(|labels| labels.get(row));
        Row { place: Place::Row(row + 1), cells: label.chain(values).map(cell).collect() }
    });
    Ok(Sheet { rows: header.chain(body).collect(), marks: Marks::PointIsDecimal, comments: Vec::new() })
}

fn read_csv(text: &str) -> Result<Sheet> {
    // numpy writes headers after a `#`, and Excel may name its separator on a line of its own.
    let is_aside = |line: &str| {
        line.starts_with('#') || line.starts_with("sep=") || line.starts_with("```") || is_rule(line)
    };
    let is_data = |line: &str| !line.trim().is_empty() && !is_aside(line);
    let is_drawn = text.lines().any(is_rule);
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| is_data(line));
    let last = text.lines().rfind(|line| is_data(line) && line.contains(|c: char| c.is_ascii_digit()));
    let separator =
        [b'\t', b';', b'|', b','].into_iter().find(|&s| last.is_some_and(|l| l.as_bytes().contains(&s)));
    let mut rows = Vec::new();
    for (number, line) in lines() {
        let framed = line.trim().strip_prefix('|').filter(|_| is_drawn);
        let line = framed.map_or(line, |inside| inside.strip_suffix('|').unwrap_or(inside));
        let row = Row { place: Place::Line(number), cells: split(line, separator) };
        if row.filled() > MAX_SIDE || rows.len() > MAX_SIDE {
            return Err(too_large());
        }
        if row.filled() > 0 {
            rows.push(row);
        }
    }
    let marks = if matches!(separator, Some(b',') | None) { Marks::PointIsDecimal } else { Marks::Unknown };
    let comment = |(number, line): (usize, &str)| {
        Some(Row { place: Place::Line(number), cells: split(line.strip_prefix('#')?, separator) })
    };
    let comments = (1..).zip(text.lines()).filter_map(comment).take(MAX_SIDE).collect();
    Ok(Sheet { rows, marks, comments })
}

/// A line of a Markdown or terminal table, such as `|---|--:|`. Single dashes are a row of zeros.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "|-:+= \t".contains(c))
        && ["--", ":-", "-:", "=="].iter().any(|mark| line.contains(mark))
}

fn split(line: &str, separator: Option<u8>) -> Vec<String> {
    let clean = |cell: &str| cell.trim().trim_matches('"').trim().to_owned();
    let Some(separator) = separator else {
        return line.split_whitespace().take(MAX_SIDE + 1).map(clean).collect();
    };
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(separator).from_reader(line.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    record.iter().take(MAX_SIDE + 1).map(clean).collect()
}
