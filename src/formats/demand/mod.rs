//! The byte matrix of an alltoallv: row `i`, column `j` is what rank `i` sends to rank `j`.

mod cell;
mod edge_list;
mod labels;
mod layout;
mod sheet;
#[cfg(test)]
mod tests;
mod units;

use std::borrow::Cow;
use std::path::Path;

use super::input::{encoding_hint, read_text, without_escapes};
use crate::base::{Bytes, Result};
use crate::model::{Collective, check_demand_gpus};

const MAX_FILE: Bytes = Bytes(128 << 20);

/// Reads the matrix for `gpus` ranks from a JSON or CSV file.
pub(crate) fn read(path: &Path, gpus: usize) -> Result<Collective> {
    let text = read_text(path, MAX_FILE)?;
    parse(&text, gpus)
        .and_then(|rows| Collective::from_demand(&rows))
        .map_err(|error| error.at(path.display()))
}

fn parse(text: &str, gpus: usize) -> Result<Vec<Vec<u64>>> {
    check_demand_gpus(gpus)?;
    let mut sheet =
        sheet::read(&if text.contains("\u{1b}[") { without_escapes(text).into() } else { Cow::from(text) })?;
    let mut asides = layout::drop_margins(&mut sheet.rows);
    let layout = layout::Layout::of(&sheet.rows, &sheet.comments, gpus);
    let layout =
        layout.map_err(|error| error.followed_by(encoding_hint(text.lines().last().unwrap_or(""))))?;
    asides.extend(sheet.comments.iter().map(|comment| comment.cells.join(" ")));
    let units = units::Units::of(&asides, &layout)?;
    let mut matrix = vec![vec![0; gpus]; gpus];
    for (index, (row, from)) in layout.body.iter().zip(&layout.senders).enumerate() {
        for (column, to) in (layout.first_column..).zip(&layout.receivers) {
            let unit = units.of_cell(index, column - layout.first_column);
            matrix[from.index()][to.index()] =
                cell::bytes(row.cell(column), sheet.marks, unit).map_err(|error| {
                    let place = format_args!("{}, column {} ({from} to {to})", row.place, column + 1);
                    error.followed_by(encoding_hint(row.cell(column))).at(place)
                })?;
        }
    }
    Ok(matrix)
}
