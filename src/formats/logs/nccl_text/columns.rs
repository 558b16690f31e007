//! The columns of a printed table, and the cells of a row under them.

use crate::formats::logs::infer::type_bytes;
use crate::formats::logs::prefix::split_at_word;
use crate::formats::logs::run::{Half, Record};

/// A header with more is something else.
const MAX_COLUMNS: usize = 64;
const REDOPS: [&str; 7] = ["sum", "prod", "max", "min", "avg", "mulsum", "none"];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Size,
    Count,
    Type,
    Redop,
    Root,
    Time,
    /// The host's time, with `-C 1`.
    CpuTime,
    Algbw,
    Busbw,
    Wrong,
    Other,
}
use Column::*;

pub(super) struct Columns {
    /// Up to the last that is read.
    all: Vec<Column>,
    /// The half that the first time belongs to.
    first_half: usize,
    /// The first versions printed milliseconds.
    in_milliseconds: bool,
}

/// Whether a word is a number, or stands in for one.
pub(super) fn is_figure(word: &str) -> bool {
    word == "N/A" || word.parse::<f64>().is_ok()
}

impl Columns {
    /// With the text in front of the header.
    pub fn of_header(line: &str, is_in_place: bool) -> Option<(&str, Self)> {
        split_at_word(line, "busbw")?;
        let (front, header) = split_at_word(line, "size").or_else(|| split_at_word(line, "bytes"))?;
        let header = header.to_lowercase();
        let names = header.split_whitespace().filter_map(|name| name.split('(').next());
        let column = |name| match name {
            "size" | "bytes" => Size,
            "count" | "n" => Count,
            "type" => Type,
            "redop" | "op" => Redop,
            "root" => Root,
            "time" => Time,
            "cputime" => CpuTime,
            "algbw" => Algbw,
            "busbw" => Busbw,
            "#wrong" | "wrong" | "error" | "res" => Wrong,
            _ => Other,
        };
        let mut all: Vec<Column> =
            names.filter(|name| !name.is_empty()).take(MAX_COLUMNS).map(column).collect();
        all.truncate(all.iter().rposition(|&column| column != Other)? + 1);
        let halves = all.iter().filter(|column| matches!(column, Time | CpuTime)).count();
        let first_half = usize::from(halves == 1 && is_in_place);
        let is_table = all.starts_with(&[Size, Count, Type]) && halves > 0;
        is_table.then_some((front, Self { all, first_half, in_milliseconds: header.starts_with("bytes") }))
    }

    /// The usual columns, for a whole row that was pasted without its header.
    pub fn of_row(words: &[&str]) -> Option<Self> {
        let figures = words[3..].iter().skip_while(|word| REDOPS.contains(word));
        let root: &[Column] = match figures.take_while(|word| is_figure(word)).count() {
            8 => &[],
            9 => &[Root],
            _ => return None,
        };
        let half = [Time, Algbw, Busbw, Wrong];
        Some(Self {
            all: [&[Size, Count, Type, Redop], root, &half, &half].concat(),
            first_half: 0,
            in_milliseconds: false,
        })
    }

    /// Adds to `cells` the words that are no message, and returns the row once it is whole.
    pub fn fill(&self, cells: &mut Vec<String>, words: &[&str], hosts: &[&str]) -> Option<Record> {
        for (at, word) in words.iter().enumerate() {
            let is_source = word.matches(':').count() >= 2;
            let cell = if is_source { before_host(word, hosts) } else { word };
            // Older versions leave these blank where they don't apply.
            for (blank, is_absent) in [(Redop, is_figure(cell)), (Root, cell.contains('.'))] {
                if self.all.get(cells.len()) == Some(&blank) && is_absent {
                    cells.push(String::new());
                }
            }
            let fits = match self.all.get(cells.len()) {
                None => false,
                Some(Type | Other) => !cell.is_empty(),
                Some(Redop) => cell.starts_with(char::is_lowercase),
                // A spoiled figure among sound ones is a fault of the row, and no message.
                Some(_) => is_figure(cell) || cell.contains('\u{fffd}') && at > 0,
            };
            cells.extend(fits.then(|| cell.to_owned()));
            if is_source || !fits {
                break;
            }
        }
        (cells.len() == self.all.len()).then(|| self.record(cells))
    }

    fn record(&self, cells: &[String]) -> Record {
        let (mut record, mut halves) = (Record::default(), Vec::<Half>::new());
        for (column, cell) in self.all.iter().zip(cells.iter().cloned()) {
            match (column, halves.last_mut()) {
                (Size, _) => record.size = cell,
                (Count, _) => record.count = cell,
                (Type, _) => record.data_type = cell,
                (Redop, _) => record.redop = cell,
                (Root, _) => record.root = cell,
                (Time, _) => {
                    let time = if self.in_milliseconds { cell + "e3" } else { cell };
                    halves.push(Half { time, ..Half::default() })
                }
                (CpuTime, _) => halves.push(Half::default()),
                (Algbw, Some(half)) => half.algbw = cell,
                (Busbw, Some(half)) => half.busbw = cell,
                (Wrong, Some(half)) => half.wrong = cell,
                _ => {}
            }
        }
        record
            .halves
            .iter_mut()
            .skip(self.first_half)
            .zip(halves)
            .for_each(|(slot, half)| *slot = Some(half));
        record
    }
}

/// The cell that ran into a message's `host:pid:tid`, which is empty if there is none.
fn before_host<'a>(word: &'a str, hosts: &[&str]) -> &'a str {
    let glued = word.split(':').next().unwrap_or_default();
    let known = hosts.iter().find_map(|host| glued.strip_suffix(host));
    known.unwrap_or_else(|| {
        let is_cell = |cell: &&str| {
            is_figure(cell) && !cell.ends_with(char::is_lowercase)
                || REDOPS.contains(cell)
                || type_bytes(cell).is_some()
        };
        (1..glued.len().min(12)).rev().filter_map(|end| glued.get(..end)).find(is_cell).unwrap_or_default()
    })
}
