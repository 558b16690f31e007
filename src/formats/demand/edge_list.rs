//! Telling a list of transfers from a matrix, which it can equal in shape.

use rustc_hash::FxHashSet;

use super::cell::is_amount;
use super::labels::{Label, RECEIVER, SENDER, as_numbering, is_among, words};
use super::sheet::Row;
use crate::base::{Error, Result};

/// The senders and the receivers of a list are among its first columns.
const MAX_COLUMNS: usize = 8;
/// Wider sheets of small numbers with no names over them are matrices.
const MAX_UNNAMED_COLUMNS: usize = 5;

pub(super) fn refuse(header: Option<&Row>, body: &[Row], gpus: usize) -> Result<()> {
    let names: Vec<&str> =
        header.iter().flat_map(|row| (0..row.filled()).map(|column| row.cell(column))).collect();
    if !is_named_as_list(&names) && !is_shaped_as_list(&names, body, gpus) {
        return Ok(());
    }
    Err(Error::input(format!(
        "it looks like a list of transfers, with a sender, a receiver and a size in each row; give a matrix with a row and a column for each GPU, as pandas' `pivot` makes, and label them gpu0 to gpu{}",
        gpus - 1
    )))
}

fn is_named_as_list(names: &[&str]) -> bool {
    let columns_of = |list: &[&str]| {
        let has_word = |name: &str| {
            !name.contains(|c: char| c.is_ascii_digit())
                && words(name).iter().any(|word| is_among(list, word))
        };
        (0..names.len()).filter(|&column| has_word(names[column])).collect::<Vec<_>>()
    };
    let (senders, receivers) = (columns_of(&SENDER), columns_of(&RECEIVER));
    // `from, to a, to b` is a matrix.
    let has_ends = !senders.is_empty() && receivers.len() == senders.len() && senders != receivers;
    has_ends && names.len() > 2
        || names.iter().skip(1).any(|name| ["bytes", "size"].contains(&&*name.to_lowercase()))
}

/// Whether two columns hold GPUs, in pairs that differ from row to row, and another holds sizes.
fn is_shaped_as_list(names: &[&str], body: &[Row], gpus: usize) -> bool {
    let width = body.iter().map(Row::filled).max().unwrap_or(0);
    let receivers = &names[names.len().saturating_sub(gpus)..];
    let labels: FxHashSet<Label> = body.iter().map(|row| Label::new(row.cell(0))).collect();
    let is_receiver =
        |name: &&str| Label::new(name).is_gpu() || !is_amount(name) && labels.contains(&Label::new(name));
    if width < 3 || receivers.len() == gpus && receivers.iter().all(is_receiver) {
        return false;
    }
    let cells = |column: usize| body.iter().map(move |row| row.cell(column));
    let is_small =
        |cell: &str| cell.parse::<f64>().is_ok_and(|value| value <= gpus as f64 && value.fract() == 0.0);
    let has_names = names.iter().any(|name| !is_amount(name)) && as_numbering(receivers).is_none();
    let has_sizes = (0..width)
        .any(|column| cells(column).all(|cell| is_amount(cell) && cell.len() > 1 && !is_small(cell)));
    if !has_names && (!has_sizes || width > MAX_UNNAMED_COLUMNS) {
        return false;
    }
    // Under the corner of a header, the first column is an index.
    let first = usize::from(
        names.len() == width
            && (names[0].is_empty() || as_numbering(&names[1..]).is_some() && !is_amount(names[0])),
    );
    let is_pair = |a: usize, b: usize| {
        let mut pairs = FxHashSet::default();
        (cells(a).chain(cells(b)).all(is_small) || cells(a).chain(cells(b)).all(|cell| !is_amount(cell)))
            && cells(a).zip(cells(b)).any(|(a, b)| a != b)
            && cells(a).zip(cells(b)).filter(|&pair| pairs.insert(pair)).count() * 2 > body.len() + 1
    };
    let last = width.min(MAX_COLUMNS);
    (first..last).any(|a| (a + 1..last).any(|b| is_pair(a, b)))
}
