//! The byte matrix of an alltoallv: row `i`, column `j` is what rank `i` sends to rank `j`.

mod cell;
mod labels;
mod sheet;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

use ndarray::Array2;

use crate::base::error::{Error, Result};
use crate::base::ids::Rank;
use crate::base::units::Bytes;
use crate::model::collective::{Collective, CollectiveKind, MAX_SIZE};

const MAX_GPUS: usize = 2048;
const MAX_FILE: Bytes = Bytes(128 << 20);

impl Collective {
    /// An alltoallv among up to 2,048 ranks, in which rank `i` sends `rows[i][j]` bytes to rank `j`.
    /// Its size is the most that one rank sends, its own share included.
    pub fn from_demand(rows: &[Vec<u64>]) -> Result<Self> {
        let gpus = rows.len();
        check_gpus(gpus)?;
        if let Some(uneven) = rows.iter().position(|row| row.len() != gpus) {
            let entries = rows[uneven].len();
            return Err(Error::input(format!(
                "{} has {entries} entries in a matrix of {gpus} rows; give one for each GPU",
                Rank::new(uneven)
            )));
        }
        let totals = rows.iter().map(|row| row.iter().fold(0u64, |sum, &bytes| sum.saturating_add(bytes)));
        let size = Bytes(totals.max().unwrap_or(0));
        if size.0 == 0 || size > MAX_SIZE {
            return Err(Error::input(format!(
                "the most that a GPU sends is {size}; give from 1 B to {MAX_SIZE}"
            )));
        }
        let demand = Arc::new(Array2::from_shape_fn((gpus, gpus), |(from, to)| rows[from][to]));
        Ok(Self { kind: CollectiveKind::AllToAllV, gpus, size, root: Rank(0), demand: Some(demand) })
    }

    /// Reads the matrix for `gpus` ranks from a JSON or CSV file.
    pub(crate) fn read_demand(path: &Path, gpus: usize) -> Result<Self> {
        let text = crate::formats::input::read_text(path, MAX_FILE)?;
        parse(&text, gpus).and_then(|rows| Self::from_demand(&rows)).map_err(|error| error.at(path.display()))
    }
}

pub(super) fn check_gpus(gpus: usize) -> Result<()> {
    if gpus > MAX_GPUS {
        return Err(Error::input(format!("alltoallv takes up to {MAX_GPUS} GPUs, and here are {gpus}")));
    }
    Ok(())
}

fn parse(text: &str, gpus: usize) -> Result<Vec<Vec<u64>>> {
    check_gpus(gpus)?;
    let sheet = sheet::read(text)?;
    let layout = labels::Layout::of(&sheet.rows, gpus)?;
    let mut matrix = vec![vec![0; gpus]; gpus];
    for (row, from) in layout.body.iter().zip(&layout.senders) {
        for (column, to) in (layout.first_column..).zip(&layout.receivers) {
            matrix[from.index()][to.index()] =
                cell::bytes(row.cell(column), sheet.marks).map_err(|error| {
                    error.at(format_args!("{}, column {} ({from} to {to})", row.place, column + 1))
                })?;
        }
    }
    Ok(matrix)
}
