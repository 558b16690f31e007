//! One cell as a number of bytes.

use crate::base::{Bytes, Error, Result, quoted};
use crate::model::MAX_SIZE;

/// What a file's separator tells of the marks inside its numbers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marks {
    PointIsDecimal,
    /// Files with semicolons or tabs also come from places that write 1.024,5.
    Unknown,
}

/// Whether a cell is meant as an amount, well formed or not, rather than as a label.
pub(super) fn is_amount(text: &str) -> bool {
    text.is_empty()
        || text.starts_with(|c: char| c.is_ascii_digit() || "+-.−(".contains(c))
        || text.parse::<f64>().is_ok()
}

/// An empty cell or a dash is zero. Fractions, as float matrices have them, are rounded.
/// A number without a unit of its own counts `unit`s.
pub(super) fn bytes(text: &str, marks: Marks, unit: Bytes) -> Result<u64> {
    let fault = |what: &str| Err(Error::input(format!("{} {what}", quoted(text))));
    if matches!(text, "" | "-") {
        return Ok(0);
    }
    let digits = text.replace([' ', '\u{a0}', '\u{202f}', '\'', '’', '_'], "").replace('−', "-");
    let Some(plain) = without_groups(&digits, marks) else {
        return fault("could hold a decimal mark or a thousands mark; write whole bytes without either");
    };
    match plain.parse::<f64>().map(|count| count * unit.0 as f64) {
        Ok(value) if value < 0.0 => fault("is negative; give zero or more bytes"),
        Ok(value) if value > 0.0 && value < 1.0 => fault("is under one byte; give bytes, not shares"),
        Ok(value) if value <= MAX_SIZE.0 as f64 => Ok(value.round() as u64),
        Ok(value) if value.is_finite() => fault(&format!("is over the limit of {MAX_SIZE}")),
        Err(_) if is_amount(text) => match plain.trim_end_matches(char::is_alphabetic).parse::<f64>() {
            Ok(0.0) => Ok(0),
            _ => text.parse::<Bytes>().map(|bytes| bytes.0),
        },
        _ => fault("is not a number of bytes; give one such as 4096, 1e6 or 4 MiB"),
    }
}

/// `text` with a point for its decimal mark and no thousands marks, or `None` if it is ambiguous.
fn without_groups(text: &str, marks: Marks) -> Option<String> {
    let is_grouped = |whole: &str, mark: char| {
        let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
        whole.trim_start_matches('-').split_once(mark).is_some_and(|(first, rest)| {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && is_digits(first)
                && rest.split(mark).all(|group| group.len() == 3 && is_digits(group))
        })
    };
    for (thousands, decimal) in [(',', '.'), ('.', ',')] {
        if !is_grouped(text.split(decimal).next()?, thousands) {
            continue;
        }
        match (text.matches([',', '.']).count(), marks, thousands) {
            (1, Marks::Unknown, _) => return None,
            (1, _, '.') => break,
            _ => return Some(text.replace(thousands, "").replace(decimal, ".")),
        }
    }
    Some(text.replace(',', "."))
}
