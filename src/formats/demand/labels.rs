//! Telling a sheet's titles and labels from its matrix.

use super::cell::is_amount;
use super::sheet::Row;
use crate::base::{Error, Rank, Result, ranks};

/// Where the matrix is, and whom its rows and columns stand for.
pub(super) struct Layout<'a> {
    pub body: &'a [Row],
    pub first_column: usize,
    pub senders: Vec<Rank>,
    pub receivers: Vec<Rank>,
}

/// The labels of rows and columns that are no part of the matrix. pandas calls its totals `All`.
const MARGINS: [&str; 8] = ["total", "sum", "all", "note", "comment", "remark", "description", "subtotal"];

/// Drops titles, and the last rows and columns where their labels say that they hold totals or notes.
pub(super) fn drop_margins(rows: &mut Vec<Row>) {
    let is_margin = |label: &str| {
        let is_one = |word: &str| MARGINS.contains(&word.trim_end_matches('s'));
        number_in(label).is_none() && label.to_lowercase().split([' ', ':', '*', '_']).any(is_one)
    };
    rows.drain(..rows.iter().take_while(|row| row.filled() == 1 && !is_amount(row.cell(0))).count());
    while rows.len() > 1 && rows.pop_if(|row| is_margin(row.cell(0))).is_some() {}
    let Some((header, body)) = rows.split_first_mut() else { return };
    let kept = (1..header.filled()).rfind(|&column| !is_margin(header.cell(column))).unwrap_or(0) + 1;
    if kept < header.filled() {
        let lacks_corner = body.iter().any(|row| row.filled() > header.filled());
        body.iter_mut().for_each(|row| row.cells.truncate(kept + usize::from(lacks_corner)));
        header.cells.truncate(kept);
    }
}

impl<'a> Layout<'a> {
    pub fn of(rows: &'a [Row], gpus: usize) -> Result<Self> {
        let Some((first, rest)) = rows.split_first() else {
            return Err(Error::input("it holds no numbers; give one row and one column for each GPU"));
        };
        let header = is_header(first, rest, gpus).then_some(first);
        let body = if header.is_some() { rest } else { rows };
        let first_cells: Vec<&str> = body.iter().map(|row| row.cell(0)).collect();
        let has_spare_column = body.iter().any(|row| row.filled() > gpus);
        let has_corner = header.is_some_and(|header| header.cell(0).is_empty());
        let is_labelled = first_cells.iter().all(|cell| !is_amount(cell))
            || (has_spare_column || has_corner) && as_numbering(&first_cells).is_some();
        let first_column = usize::from(is_labelled);
        check_shape(body, first_column, gpus)?;
        let senders = if is_labelled { ranks_of(&first_cells, "row")? } else { ranks(gpus).collect() };
        let receivers =
            header.map_or_else(|| Ok(ranks(gpus).collect()), |header| header_ranks(header, gpus))?;
        Ok(Self { body, first_column, senders, receivers })
    }
}

fn names(row: &Row, from: usize) -> Vec<&str> {
    (from..row.filled()).map(|column| row.cell(column)).collect()
}

/// Words make a header. Bare ranks, as pandas writes them, make one where the shape calls for it.
fn is_header(first: &Row, rest: &[Row], gpus: usize) -> bool {
    let has_corner = first.cell(0).is_empty() || !is_amount(first.cell(0));
    let names = names(first, usize::from(has_corner));
    let rows_are_numbered =
        || as_numbering(&rest.iter().map(|row| row.cell(0)).collect::<Vec<_>>()).is_some();
    !names.is_empty() && names.iter().all(|name| !is_amount(name))
        || as_numbering(&names).is_some() && (rest.len() == gpus || has_corner && rows_are_numbered())
}

fn check_shape(body: &[Row], first_column: usize, gpus: usize) -> Result<()> {
    let (rows, width) = (body.len(), first_column + gpus);
    let (found, remedy) = match body.iter().find(|row| row.cells.len() < width || row.filled() > width) {
        _ if rows != gpus => (format!("it has {rows} rows of bytes"), "row for each, and no row"),
        Some(row) => {
            let entries = row.filled().saturating_sub(first_column);
            (format!("{} has {entries} entries", row.place), "column for each, and no column")
        }
        None => return Ok(()),
    };
    let remedy = format!("give one {remedy} of totals or notes without a label that says so");
    Err(Error::input(format!("{found}, but the topology has {gpus} GPUs; {remedy}")))
}

fn header_ranks(header: &Row, gpus: usize) -> Result<Vec<Rank>> {
    let names = names(header, usize::from(header.filled() > gpus));
    let is_list = names.iter().any(|name| ["bytes", "size"].contains(&&*name.to_lowercase()));
    if names.len() != gpus || is_list {
        let fault = format!("the header must name each of the {gpus} receiving GPUs");
        return Err(Error::input(fault).at(header.place));
    }
    ranks_of(&names, "column")
}

/// The number in `3`, `gpu3`, `GPU 3`, `rank_3`, `to gpu3` and the like.
fn number_in(label: &str) -> Option<usize> {
    let words = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_plain = words.chars().all(|c| c.is_alphabetic() || " _#\u{fffd}".contains(c));
    label[words.len()..].parse().ok().filter(|_| is_plain)
}

/// The ranks, if the labels count from 0 or from 1 in any order.
fn as_numbering(labels: &[&str]) -> Option<Vec<Rank>> {
    let numbers: Vec<usize> = labels.iter().map(|label| number_in(label)).collect::<Option<_>>()?;
    let mut sorted = numbers.clone();
    sorted.sort_unstable();
    let base = *sorted.first().filter(|&&base| base <= 1)?;
    let counts = sorted.into_iter().eq(base..base + labels.len());
    counts.then(|| numbers.iter().map(|number| Rank::new(number - base)).collect())
}

/// Labels that are no ranks, such as host names, leave the order as it is.
fn ranks_of(labels: &[&str], what: &str) -> Result<Vec<Rank>> {
    if let Some(numbered) = as_numbering(labels) {
        return Ok(numbered);
    }
    let Some(numbers) = labels.iter().map(|label| number_in(label)).collect::<Option<Vec<_>>>() else {
        return Ok(ranks(labels.len()).collect());
    };
    let is_stray =
        |&index: &usize| numbers[index] >= labels.len() || numbers[..index].contains(&numbers[index]);
    let stray = (0..labels.len()).find(is_stray).map_or("", |index| labels[index]);
    Err(Error::input(format!(
        "the {what} `{stray}` is an unknown rank or a repeated one; name each of gpu0 to gpu{} once",
        labels.len() - 1
    )))
}
