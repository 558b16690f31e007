//! The unit that a title or a label gives to the cells.

use super::layout::Layout;
use crate::base::{Bytes, Error, Result, quoted};

/// What a sheet may be counted in, and that no size can be made of.
const NO_SIZES: [&str; 14] = [
    "bits",
    "kbit",
    "mbit",
    "gbit",
    "kbps",
    "mbps",
    "gbps",
    "%",
    "percent",
    "tokens",
    "elements",
    "packets",
    "thousands",
    "millions",
];
const SPELLED: [(&str, &str); 7] = [
    ("kilo", "k"),
    ("mega", "m"),
    ("giga", "g"),
    ("tera", "t"),
    ("kibi", "ki"),
    ("mebi", "mi"),
    ("gibi", "gi"),
];

const OPENING: [char; 3] = ['(', '[', '（'];
const CLOSING: [char; 3] = [')', ']', '）'];

/// A size, or the word for something else.
type Unit<'a> = Result<Bytes, &'a str>;

/// What a number with no unit of its own counts.
pub(super) struct Units {
    whole: Bytes,
    /// By row and by column.
    labelled: [Vec<Option<Bytes>>; 2],
}

/// `is_marked` is for a word in brackets or after `in`, where even `M` or `tokens` is meant as the unit.
fn unit(word: &str, is_marked: bool) -> Option<Unit<'_>> {
    // A tool that splits names at their capitals makes `Ki B` of `KiB`.
    let lower = word.to_lowercase().replace(' ', "");
    let short = SPELLED.iter().fold(lower.clone(), |text, (long, short)| text.replace(long, short));
    let size = |name: &str| {
        name.chars().all(char::is_alphabetic).then(|| Bytes::with_unit(&format!("1 {name}")).ok())?
    };
    if NO_SIZES.contains(&lower.as_str()) || lower.strip_suffix("/s").and_then(size).is_some() {
        return is_marked.then_some(Err(word));
    }
    let found = size(&short).filter(|_| is_marked && word != "t" || word.len() > 1 && lower.contains('b'))?;
    let is_bits = word.len() <= 3 && word.starts_with(char::is_uppercase) && word.ends_with('b');
    Some(if is_bits { Err(word) } else { Ok(found) })
}

/// A label, and the unit at its end, as in `gpu0 (MiB)` or `gpu0_mib`.
pub(super) fn without_unit(label: &str) -> (&str, Option<Unit<'_>>) {
    let bracketed = label.strip_suffix(CLOSING).and_then(|rest| rest.rsplit_once(OPENING));
    let (name, word) = bracketed.or_else(|| label.rsplit_once([' ', '_', '/'])).unwrap_or(("", label));
    let word = word.trim().trim_start_matches("in ");
    // One letter in brackets is as likely a rack's.
    match unit(word, bracketed.is_some() && (word.len() > 1 || "BKMG%".contains(word))) {
        Some(unit) => (name.trim_end().trim_end_matches(" in"), Some(unit)),
        None => (label, None),
    }
}

/// The units in running text. One that follows a number, as in `80 GB`, is that number's.
fn units_in(text: &str) -> Vec<Unit<'_>> {
    let pieces = text.split_inclusive(|c: char| !c.is_alphanumeric() && !"/%".contains(c));
    let (mut found, mut before, mut is_bracketed) = (Vec::new(), "", false);
    for piece in pieces {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '%');
        let is_marked = is_bracketed && piece.ends_with(CLOSING)
            || ["in", "unit", "units"].contains(&&*before.to_lowercase());
        if is_bracketed || before.parse::<u64>().is_err() {
            // As in `MiB/step`.
            found.extend(unit(word, is_marked).or_else(|| unit(word.split_once('/')?.0, false)));
        }
        is_bracketed = piece.ends_with(OPENING) || is_bracketed && word.is_empty();
        before = if word.is_empty() { before } else { word };
    }
    found
}

fn size(unit: Unit) -> Result<Bytes> {
    unit.map_err(|word| {
        Error::input(format!(
            "it is counted in {}, which is no size in bytes; give bytes, or a unit such as MiB",
            quoted(word)
        ))
    })
}

/// The one unit among `units`, if there is any.
fn agreed(units: impl Iterator<Item = Bytes>) -> Result<Option<Bytes>> {
    units.into_iter().try_fold(None, |first: Option<Bytes>, unit| match first.filter(|&first| first != unit) {
        Some(first) => Err(Error::input(format!(
            "its titles and labels give the cells two units, {first} and {unit}; state one, or give each cell its own"
        ))),
        None => Ok(Some(unit)),
    })
}

impl Units {
    /// `asides` are the titles, comments and notes.
    pub fn of(asides: &[String], layout: &Layout) -> Result<Self> {
        let texts = asides.iter().map(String::as_str).chain([layout.corner]);
        let mut stated = texts.flat_map(units_in).map(size).collect::<Result<Vec<_>>>()?;
        let mut labelled = [Vec::new(), Vec::new()];
        for (labels, units) in layout.labels.iter().zip(&mut labelled) {
            for (name, unit) in labels.iter().map(|label| without_unit(label)) {
                let unit = unit.map(size).transpose()?;
                // A title that was split like a header has a cell that is only the unit.
                stated.extend(unit.filter(|_| name.is_empty()));
                units.push(unit);
            }
        }
        let whole = agreed(stated.into_iter())?;
        let has_units = labelled.each_ref().map(|units| units.iter().any(Option::is_some));
        if has_units == [true; 2] {
            agreed(labelled.iter().flatten().flatten().copied())?;
        }
        let is_covered = labelled.iter().any(|units| !units.is_empty() && units.iter().all(Option::is_some));
        if whole.is_none() && has_units.contains(&true) && !is_covered {
            return Err(Error::input(
                "only some of its labels have a unit; give each one, or state it in a title",
            ));
        }
        Ok(Self { whole: whole.unwrap_or(Bytes(1)), labelled })
    }

    pub fn of_cell(&self, row: usize, column: usize) -> Bytes {
        let labelled =
            self.labelled.iter().zip([row, column]).find_map(|(units, index)| *units.get(index)?);
        labelled.unwrap_or(self.whole)
    }
}
