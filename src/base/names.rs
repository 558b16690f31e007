//! Names as people type them.

use super::error::{Error, Result};

/// The end of a message about an unknown name: the nearest known one, or else all of them.
pub(crate) fn suggestion<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 24;
    let known: Vec<&str> = known.into_iter().collect();
    let typed: String = unknown.to_lowercase().chars().take(64).collect();
    let nearest =
        known.iter().map(|name| (strsim::damerau_levenshtein(&typed, &name.to_lowercase()), name)).min();
    match nearest {
        Some((edits, name)) if edits <= (name.len() / 3).max(1) => format!("did you mean `{name}`?"),
        _ if known.len() > MOST_LISTED => format!("choose from {}, ...", known[..MOST_LISTED].join(", ")),
        _ => format!("choose from {}", known.join(", ")),
    }
}

/// Looks `text` up among `choices`, whatever its case and its `_`, `-` or spaces.
pub(crate) fn choose<T: Copy>(what: &str, text: &str, choices: &[(&str, T)]) -> Result<T> {
    let plain = |name: &str| name.to_lowercase().replace(['_', '-', ' '], "");
    let found = choices.iter().find(|(name, _)| plain(name) == plain(text));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        Error::input(format!("unknown {what} `{text}`; {}", suggestion(text, choices.iter().map(|c| c.0))))
    })
}

/// A user's text in a message: short, and without control characters.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 80;
    let shown =
        text.chars().take(LONGEST).map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    format!("`{}`", shown.collect::<String>())
}

/// As in `0-3, 6`.
pub(crate) fn runs(numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}

/// Whether `name` can go into a file name or a message as it is.
pub(crate) fn is_plain(name: &str) -> bool {
    (1..=64).contains(&name.chars().count()) && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
}

/// Reads and prints an enum by its `NAMES`, which are in the order of its variants.
macro_rules! named {
    ($type:ty, $what:literal) => {
        impl std::str::FromStr for $type {
            type Err = $crate::base::error::Error;
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::base::names::choose($what, text, &Self::NAMES)
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(Self::NAMES[*self as usize].0)
            }
        }
    };
}
pub(crate) use named;
