//! Tables for a terminal.

use comfy_table::{CellAlignment, ColumnConstraint, Table, Width, presets};

/// Columns from `first_number` on are aligned right.
pub(crate) fn table(
    header: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
    first_number: usize,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if index >= first_number {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// A label and its value. An empty label continues the one above, and the default is a blank line.
pub(crate) type Field = (&'static str, String);

/// Indented lines whose values line up, also with those of other blocks.
pub(crate) fn fields(fields: impl IntoIterator<Item = Field>) -> String {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .add_rows(fields.into_iter().map(|(label, value)| [label.into(), value]));
    for (column, padding) in table.column_iter_mut().zip([(2, 1), (0, 0)]) {
        column.set_padding(padding);
    }
    table.set_constraints([ColumnConstraint::LowerBoundary(Width::Fixed(17))]).trim_fmt()
}

/// `values` under one label.
pub(crate) fn listed(
    label: &'static str,
    values: impl IntoIterator<Item = String>,
) -> impl Iterator<Item = Field> {
    std::iter::once(label).chain(std::iter::repeat("")).zip(values)
}
