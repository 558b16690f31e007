//! What launchers, loggers and Markdown add to the lines of a table.

use std::borrow::Cow;

/// Without the bars, emphasis and escapes of Markdown.
pub(super) fn without_markup(line: &str) -> Cow<'_, str> {
    const MARKS: [char; 4] = ['|', '`', '*', '\\'];
    match line.contains(MARKS) {
        true => line.replace(['|', '`', '*'], " ").replace('\\', "").into(),
        false => line.into(),
    }
}

/// The shape of the text in front of every line, as learned from a header. Its words may vary.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Prefix {
    #[default]
    None,
    /// It ends with the `count`th `mark`, as `[1,0]<stdout>:` does.
    Marked { mark: char, count: usize },
    /// So many words, as a date and a time are.
    Words(usize),
}

impl Prefix {
    /// `front` is what stands before the first word of a header.
    pub fn of(front: &str) -> Self {
        let front = front.trim_end().trim_end_matches('#').trim_end();
        match front.chars().last() {
            None => Self::None,
            Some(mark) if ":]>)".contains(mark) => Self::Marked { mark, count: front.matches(mark).count() },
            Some(_) => Self::Words(front.split_whitespace().count()),
        }
    }

    pub fn strip(self, line: &str) -> &str {
        match self {
            Self::None => line,
            Self::Marked { mark, count } => line.splitn(count + 1, mark).nth(count).unwrap_or(line),
            Self::Words(count) => (0..count)
                .fold(line, |rest, _| rest.trim_start().trim_start_matches(|c: char| !c.is_whitespace())),
        }
    }
}

/// The text before `word`, in any case, and the text from there on. The word may touch a prefix.
pub(super) fn split_at_word<'a>(line: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let bytes = line.as_bytes();
    let is_word = |&at: &usize| {
        bytes[at..at + word.len()].eq_ignore_ascii_case(word.as_bytes())
            && (at == 0 || !bytes[at - 1].is_ascii_alphanumeric())
            && bytes
                .get(at + word.len())
                .is_none_or(|&next| next.is_ascii_whitespace() || next == b'(' || next == 0xc2)
    };
    (0..(bytes.len() + 1).saturating_sub(word.len())).find(is_word).map(|at| line.split_at(at))
}
