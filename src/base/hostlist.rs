//! Slurm's host lists, such as `gpu-[08-10,15],login1`.

use super::error::{Error, Result};
use super::names::quoted;

/// The most names that one list may stand for.
pub(crate) const MAX_HOSTS: usize = 65_536;
/// The longest name that DNS allows.
const MAX_NAME_BYTES: usize = 255;
/// Numbers of this many digits fit a `u64`.
const MAX_DIGITS: usize = 18;

/// The names of a list, in its order. Commas outside brackets and white space part them.
pub(crate) fn expand(list: &str) -> Result<Vec<String>> {
    let mut patterns = Vec::new();
    let mut total = 0_usize;
    for word in words(list) {
        let pattern = Pattern::parse(word)
            .map_err(|why| Error::input(format!("{} is not a host list: {why}", quoted(word))))?;
        total = total.saturating_add(pattern.count());
        if total > MAX_HOSTS {
            return Err(Error::input(format!("{} lists more than {MAX_HOSTS} hosts", quoted(list.trim()))));
        }
        patterns.push(pattern);
    }
    Ok(patterns.iter().flat_map(Pattern::names).collect())
}

/// A short list that expands to `names`, in their order.
pub(crate) fn compress(names: &[String]) -> String {
    let names: Vec<Numbered> = names.iter().map(|name| Numbered::split(name)).collect();
    let groups = names.chunk_by(|a, b| {
        !a.digits.is_empty() && !b.digits.is_empty() && (a.prefix, a.suffix) == (b.prefix, b.suffix)
    });
    let words = groups.map(|group| {
        let Numbered { prefix, digits, suffix } = group[0];
        match group.len() {
            1 => format!("{prefix}{digits}{suffix}"),
            _ => format!("{prefix}[{}]{suffix}", ranges(group)),
        }
    });
    words.collect::<Vec<_>>().join(",")
}

/// Whether a list can hold `name`, so that `expand` undoes `compress`.
pub(crate) fn is_name(name: &str) -> bool {
    (1..=MAX_NAME_BYTES).contains(&name.len())
        && !name.contains(|c: char| c.is_whitespace() || c.is_control() || "[],".contains(c))
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    let mut in_brackets = false;
    let parts = list.split(move |c: char| {
        in_brackets = c == '[' || (in_brackets && c != ']');
        !in_brackets && (c == ',' || c.is_whitespace())
    });
    parts.filter(|word| !word.is_empty())
}

/// Each bracket with the text before it, and the text after the last.
struct Pattern<'a> {
    brackets: Vec<(&'a str, Vec<Range>)>,
    tail: &'a str,
}

impl<'a> Pattern<'a> {
    fn parse(word: &'a str) -> Result<Self, String> {
        let mut pattern = Self { brackets: Vec::new(), tail: word };
        let mut longest = 0;
        while let Some((text, rest)) = pattern.tail.split_once('[') {
            let (inside, tail) = rest.split_once(']').ok_or("a `[` is never closed")?;
            let ranges: Vec<Range> = inside.split(',').map(Range::parse).collect::<Result<_, _>>()?;
            longest +=
                text.len() + ranges.iter().map(|range| range.print(range.last).len()).max().unwrap_or(0);
            pattern.brackets.push((text, ranges));
            pattern.tail = tail;
        }
        let mut texts = pattern.brackets.iter().map(|bracket| bracket.0).chain([pattern.tail]);
        if longest + pattern.tail.len() > MAX_NAME_BYTES {
            Err(format!("a name has at most {MAX_NAME_BYTES} characters"))
        } else if texts.clone().any(|text| text.contains(']')) {
            Err("a `]` has no `[`".into())
        } else if texts.any(|text| text.contains(char::is_control)) {
            Err("it has a control character".into())
        } else {
            Ok(pattern)
        }
    }

    fn count(&self) -> usize {
        let sizes = self.brackets.iter().map(|b| b.1.iter().map(Range::count).fold(0, usize::saturating_add));
        sizes.fold(1, usize::saturating_mul)
    }

    fn names(&self) -> Vec<String> {
        let mut names = vec![String::new()];
        for (text, ranges) in &self.brackets {
            let numbers = || ranges.iter().flat_map(|r| (r.first..=r.last).map(|number| r.print(number)));
            names =
                names.iter().flat_map(|name| numbers().map(move |n| format!("{name}{text}{n}"))).collect();
        }
        names.into_iter().map(|name| name + self.tail).collect()
    }
}

/// Numbers padded to the width of the first.
struct Range {
    first: u64,
    last: u64,
    width: usize,
}

impl Range {
    fn parse(text: &str) -> Result<Self, String> {
        let number = |digits: &str| {
            let is_number = digits.len() <= MAX_DIGITS && digits.bytes().all(|b| b.is_ascii_digit());
            digits.parse::<u64>().ok().filter(|_| is_number).ok_or_else(|| {
                format!("{} is not a number or a range; write it as in `gpu[01-04,07]`", quoted(text))
            })
        };
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let (first, last) = (first.trim(), last.trim());
        let range = Self { first: number(first)?, last: number(last)?, width: first.len() };
        if range.first > range.last {
            return Err(format!("the range {} runs backwards", quoted(text)));
        }
        Ok(range)
    }

    fn count(&self) -> usize {
        usize::try_from(self.last - self.first + 1).unwrap_or(usize::MAX)
    }

    fn print(&self, number: u64) -> String {
        format!("{number:0width$}", width = self.width)
    }
}

/// A name, split around the last number of its first label.
#[derive(Clone, Copy)]
struct Numbered<'a> {
    prefix: &'a str,
    digits: &'a str,
    suffix: &'a str,
}

impl<'a> Numbered<'a> {
    fn split(name: &'a str) -> Self {
        let label = name.split('.').next().unwrap_or(name);
        let end = label.trim_end_matches(|c: char| !c.is_ascii_digit()).len();
        let start = name[..end].trim_end_matches(|c: char| c.is_ascii_digit()).len();
        let start = start.max(end.saturating_sub(MAX_DIGITS));
        Self { prefix: &name[..start], digits: &name[start..end], suffix: &name[end..] }
    }
}

/// As in `08-10,15`.
fn ranges(group: &[Numbered]) -> String {
    let mut ranges: Vec<Range> = Vec::new();
    for name in group {
        let number = name.digits.parse().unwrap_or(0);
        match ranges.last_mut() {
            Some(range) if range.print(range.last + 1) == name.digits => range.last = number,
            _ => ranges.push(Range { first: number, last: number, width: name.digits.len() }),
        }
    }
    let printed = ranges.iter().map(|range| match range.count() {
        1 => range.print(range.first),
        _ => format!("{}-{}", range.print(range.first), range.print(range.last)),
    });
    printed.collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_expand_in_order() {
        for (list, names) in [
            ("n[08-10,15],x1", "n08 n09 n10 n15 x1"),
            ("r[0-1]b[1-2]", "r0b1 r0b2 r1b1 r1b2"),
            ("b\n a[9-10]-ib,\r\nc", "b a9-ib a10-ib c"),
            ("", ""),
        ] {
            assert_eq!(expand(list).unwrap().join(" "), names);
        }
    }

    #[test]
    fn bad_and_endless_lists_are_refused() {
        for (list, why) in [
            ("n[1-", "never closed"),
            ("n1]", "has no `[`"),
            ("n[3-1]", "backwards"),
            ("n[a-c]", "not a number"),
            ("n[]", "not a number"),
            ("n[0-999999999999][0-999999999999]", "more than 65536"),
        ] {
            assert!(expand(list).unwrap_err().to_string().contains(why), "{list}");
        }
    }

    #[test]
    fn compressing_keeps_order_and_padding() {
        for list in ["n[08-10,15,3],x1,login", "n[9-10,011]", "g[1-2].site5.org,g3", "n[2,1]"] {
            assert_eq!(compress(&expand(list).unwrap()), list);
        }
    }
}
