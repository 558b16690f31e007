//! Names as people type them.

use strsim::damerau_levenshtein;

use super::error::{Error, Result};

/// The known name that `unknown` is most likely a slip for.
pub(crate) fn nearest<'a>(unknown: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = unknown.to_lowercase().chars().take(64).collect();
    let (edits, name) = known.map(|name| (damerau_levenshtein(&typed, &name.to_lowercase()), name)).min()?;
    (edits <= (name.len() / 3).max(1)).then_some(name)
}

/// The end of a message about an unknown name: the nearest known one, or else all of them.
pub(crate) fn suggestion<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MAX_LISTED: usize = 24;
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(unknown, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        _ if known.len() > MAX_LISTED => format!("choose from {}, ...", known[..MAX_LISTED].join(", ")),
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

/// The one of `all` that prints as `text`, or that has it as an alias.
pub(crate) fn variant<T: Copy + ToString>(
    what: &str,
    text: &str,
    all: &[T],
    aliases: &[(&str, T)],
) -> Result<T> {
    let names: Vec<String> = all.iter().map(T::to_string).collect();
    let choices = names.iter().map(String::as_str).zip(all.iter().copied());
    choose(what, text, &choices.chain(aliases.iter().copied()).collect::<Vec<_>>())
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

/// A user's text as one line of a file.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
