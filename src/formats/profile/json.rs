//! JSON as a stream. Traces hold what `serde_json` turns down (NaN, raw control characters, stray
//! commas, no end), and it would keep a string of any length.

use serde_json::Value;

use super::source::{MAX_RUN, Source};
use crate::base::Error;

pub(super) const MAX_DEPTH: usize = 64;
/// Of a value that is kept whole, in numbers, lists and the like.
pub(super) const MAX_PARTS: usize = 1 << 19;
/// This much text counts as one part.
pub(super) const BYTES_PER_PART: usize = 32;

pub(super) enum JsonError {
    /// The file ends here.
    Cut,
    Syntax(String),
    Refused(Error),
}

impl From<Error> for JsonError {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

type Result<T> = std::result::Result<T, JsonError>;

pub(super) struct Json<'a> {
    source: &'a mut Source,
    /// Buffers for keys, one for each level, so that an event allocates nothing.
    spare: Vec<Vec<u8>>,
    depth: usize,
}

fn past_limit(what: impl std::fmt::Display) -> JsonError {
    Error::input(format!("its JSON has {what}, which is past the limit and in no real record")).into()
}

impl<'a> Json<'a> {
    pub fn new(source: &'a mut Source) -> Self {
        Self { source, spare: Vec::new(), depth: 0 }
    }

    /// Hands `keep` the bytes before the one that `find` finds, and returns that one without consuming it.
    #[inline]
    fn until(&mut self, find: impl Fn(&[u8]) -> Option<usize>, mut keep: impl FnMut(&[u8])) -> Result<u8> {
        let start = self.source.offset;
        loop {
            let bytes = self.source.fill()?;
            let count = find(bytes).unwrap_or(bytes.len());
            let found = bytes.get(count).copied();
            keep(&bytes[..count]);
            self.source.consume(count);
            match found {
                Some(byte) => return Ok(byte),
                None if count == 0 => return Err(JsonError::Cut),
                None => self.check_run(start)?,
            }
        }
    }

    fn check_run(&self, start: u64) -> Result<()> {
        if self.source.offset - start > MAX_RUN.0 {
            return Err(past_limit(format_args!("a string, a word or a blank of over {MAX_RUN}")));
        }
        Ok(())
    }

    /// The first byte of what comes next. Commas count as blanks.
    #[inline]
    pub fn peek(&mut self) -> Result<u8> {
        self.until(|bytes| bytes.iter().position(|&byte| byte > b' ' && byte != b','), |_| ())
    }

    fn expect(&mut self, mark: u8) -> Result<()> {
        if self.peek()? != mark {
            return Err(self.expected(&format!("`{}`", char::from(mark))));
        }
        self.source.consume(1);
        Ok(())
    }

    fn expected(&self, what: &str) -> JsonError {
        JsonError::Syntax(format!("its JSON lacks {what} at byte {}", self.source.offset))
    }

    /// A string, with its escapes as they are written, or a bare word such as a number.
    fn scalar(&mut self, mut keep: impl FnMut(&[u8])) -> Result<()> {
        match self.peek()? {
            b'"' => self.source.consume(1),
            byte if byte == b'-' || byte.is_ascii_alphanumeric() => {
                let ends = |byte: &u8| !byte.is_ascii_alphanumeric() && !b"+-.".contains(byte);
                return self.until(|bytes| bytes.iter().position(ends), keep).map(drop);
            }
            _ => return Err(self.expected("a value")),
        }
        let start = self.source.offset;
        while self.until(|bytes| memchr::memchr2(b'"', b'\\', bytes), &mut keep)? == b'\\' {
            self.source.consume(1);
            keep(&[b'\\', *self.source.fill()?.first().ok_or(JsonError::Cut)?]);
            self.source.consume(1);
            self.check_run(start)?;
        }
        self.source.consume(1);
        Ok(())
    }

    /// Puts a string or a number into `text`. Anything else leaves it empty.
    pub fn text(&mut self, text: &mut Vec<u8>) -> Result<()> {
        text.clear();
        match self.peek()? {
            b'{' | b'[' => self.skip(),
            _ => self.scalar(|bytes| text.extend_from_slice(bytes)),
        }
    }

    pub fn skip(&mut self) -> Result<()> {
        match self.peek()? {
            b'{' => self.object(|json, _| json.skip()),
            b'[' => self.array(Self::skip),
            _ => self.scalar(|_| ()),
        }
    }

    fn each(&mut self, [open, close]: [u8; 2], mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.peek()? != open {
            return self.skip();
        }
        self.source.consume(1);
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(past_limit(format_args!("over {MAX_DEPTH} levels")));
        }
        while self.peek()? != close {
            item(self)?;
        }
        self.source.consume(1);
        self.depth -= 1;
        Ok(())
    }

    /// `item` reads each value. What is no array is skipped.
    pub fn array(&mut self, item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.each(*b"[]", item)
    }

    /// `member` reads the value of each key. What is no object is skipped.
    pub fn object(&mut self, mut member: impl FnMut(&mut Self, &[u8]) -> Result<()>) -> Result<()> {
        let mut key = self.spare.pop().unwrap_or_default();
        self.each(*b"{}", |json| {
            json.text(&mut key)?;
            if key.len() > MAX_KEY_BYTES {
                key = key[..MAX_KEY_BYTES].to_vec();
            }
            json.expect(b':')?;
            member(json, &key)
        })?;
        self.spare.push(key);
        Ok(())
    }

    /// A small value, whole. NaN and the like are null.
    pub fn value(&mut self) -> Result<Value> {
        self.value_within(&mut { MAX_PARTS })
    }

    fn value_within(&mut self, parts: &mut usize) -> Result<Value> {
        let spend = |parts: &mut usize, text: &[u8]| {
            let left = parts.checked_sub(1 + text.len() / BYTES_PER_PART);
            left.map(|left| *parts = left)
                .ok_or_else(|| past_limit(format!("an item of over {MAX_PARTS} parts")))
        };
        let mut text = Vec::new();
        let value = match self.peek()? {
            b'{' => {
                let mut members = serde_json::Map::new();
                self.object(|json, key| {
                    spend(parts, key)?;
                    members.insert(unescape(key), json.value_within(parts)?);
                    Ok(())
                })?;
                members.into()
            }
            b'[' => {
                let mut items = Vec::new();
                self.array(|json| json.value_within(parts).map(|item| items.push(item)))?;
                items.into()
            }
            b'"' => self.text(&mut text).map(|()| unescape(&text))?.into(),
            _ => self.text(&mut text).map(|()| serde_json::from_slice(&text).unwrap_or_default())?,
        };
        spend(parts, &text).map(|()| value)
    }
}

/// The rest of a key is dropped.
const MAX_KEY_BYTES: usize = 1024;

pub(super) fn unescape(written: &[u8]) -> String {
    let text = String::from_utf8_lossy(written);
    let unescaped = text.contains('\\').then(|| serde_json::from_str(&format!("\"{text}\"")).ok());
    unescaped.flatten().unwrap_or_else(|| text.into_owned())
}
