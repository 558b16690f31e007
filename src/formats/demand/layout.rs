//! Telling a sheet's titles and labels from its matrix.

use super::cell::is_amount;
use super::edge_list;
use super::labels::{self, Label, as_numbering};
use super::sheet::Row;
use crate::base::{Error, Rank, Result};

/// Where the matrix is, and whom its rows and columns stand for.
pub(super) struct Layout<'a> {
    pub body: &'a [Row],
    pub first_column: usize,
    pub senders: Vec<Rank>,
    pub receivers: Vec<Rank>,
    /// The labels of the rows and of the columns. Each list is empty or whole.
    pub labels: [Vec<&'a str>; 2],
    pub corner: &'a str,
}

/// The labels of rows and columns that are no part of the matrix. pandas calls its totals `All`.
const MARGINS: [&str; 8] = ["total", "sum", "all", "note", "comment", "remark", "description", "subtotal"];

/// Drops titles, and the last rows and columns where their labels say that they hold totals or notes.
/// Returns the text of the titles and of the notes below, which may state a unit.
pub(super) fn drop_margins(rows: &mut Vec<Row>) -> Vec<String> {
    let is_margin = |label: &str| {
        let is_one = |word: &str| MARGINS.contains(&word.trim_end_matches('s'));
        !label.ends_with(|c: char| c.is_ascii_digit())
            && label.to_lowercase().split([' ', ':', '*', '_']).any(is_one)
    };
    let is_title = |row: &Row| row.filled() == 1 && !is_amount(row.cell(0));
    let titles = rows.iter().take_while(|row| is_title(row)).count();
    let mut asides: Vec<String> = rows.drain(..titles).map(|row| row.cells.concat()).collect();
    while let Some(row) = (rows.len() > 1).then(|| rows.pop_if(|row| is_margin(row.cell(0)))).flatten() {
        // The unit of a total need not be that of the cells.
        let is_note = row.cells.iter().skip(1).all(|cell| cell.is_empty() || !is_amount(cell));
        asides.extend(is_note.then(|| row.cells.join(" ")));
    }
    let Some((header, body)) = rows.split_first_mut() else { return asides };
    let kept = (1..header.filled()).rfind(|&column| !is_margin(header.cell(column))).unwrap_or(0) + 1;
    if kept < header.filled() {
        let lacks_corner = body.iter().any(|row| row.filled() > header.filled());
        body.iter_mut().for_each(|row| row.cells.truncate(kept + usize::from(lacks_corner)));
        header.cells.truncate(kept);
    }
    asides
}

impl<'a> Layout<'a> {
    pub fn of(rows: &'a [Row], comments: &'a [Row], gpus: usize) -> Result<Self> {
        let Some((first, rest)) = rows.split_first() else {
            return Err(Error::input("it holds no numbers; give one row and one column for each GPU"));
        };
        let header = is_header(first, rest, gpus).then_some(first);
        let body = if header.is_some() { rest } else { rows };
        edge_list::refuse(header, body, gpus)?;
        let first_cells: Vec<&str> = body.iter().map(|row| row.cell(0)).collect();
        let has_spare_column = body.iter().any(|row| row.filled() > gpus);
        let has_corner = header.is_some_and(|header| header.cell(0).is_empty());
        let is_labelled = first_cells.iter().all(|cell| !is_amount(cell))
            || (has_spare_column || has_corner) && as_numbering(&first_cells).is_some();
        let first_column = usize::from(is_labelled);
        check_shape(body, first_column, gpus)?;
        let (corner, columns) = match header {
            Some(header) => column_labels(header, gpus)?,
            None => ("", commented_labels(comments, gpus)),
        };
        let labels = [if is_labelled { first_cells } else { Vec::new() }, columns];
        let [senders, receivers] = labels::ranks_of(&labels, corner, gpus)?;
        Ok(Self { body, first_column, senders, receivers, labels, corner })
    }
}

/// With the corner, if the header has one.
fn column_labels(header: &Row, gpus: usize) -> Result<(&str, Vec<&str>)> {
    let has_corner = header.filled() > gpus;
    let names = names(header, usize::from(has_corner));
    if names.len() != gpus {
        let fault = format!("the header must name each of the {gpus} receiving GPUs");
        return Err(Error::input(fault).at(header.place));
    }
    Ok((if has_corner { header.cell(0) } else { "" }, names))
}

/// The header that numpy writes after a `#`, if a comment is one.
fn commented_labels(comments: &[Row], gpus: usize) -> Vec<&str> {
    let is_header =
        |names: &Vec<&str>| names.len() == gpus && names.iter().all(|name| Label::new(name).is_gpu());
    comments.iter().rev().map(|comment| names(comment, 0)).find(is_header).unwrap_or_default()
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
