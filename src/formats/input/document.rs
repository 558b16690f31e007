//! JSON and TOML text, read into typed values with errors that name the line.

use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use toml::de::{DeTable, DeValue};

use super::encoding_hint;
use crate::base::{Bytes, Error, Result, quoted, suggestion};

/// A TOML parser holds the whole tree, at many times the size of the text.
const MAX_TOML: Bytes = Bytes(32 << 20);

/// A value that is well formed but wrong, under a key such as `links[3].from`.
#[derive(Debug)]
pub(crate) struct BadValue {
    key: String,
    message: String,
}

pub(crate) type Checked<T> = Result<T, BadValue>;

impl BadValue {
    pub fn new(key: impl ToString, message: impl ToString) -> Self {
        Self { key: key.to_string(), message: message.to_string() }
    }

    /// The same fault, as seen from the table that holds `parent`.
    pub fn under(self, parent: impl fmt::Display) -> Self {
        let dot = if self.key.is_empty() { "" } else { "." };
        Self { key: format!("{parent}{dot}{}", self.key), ..self }
    }
}

impl From<BadValue> for Error {
    fn from(bad: BadValue) -> Self {
        let error = Error::input(bad.message);
        if bad.key.is_empty() { error } else { error.at(bad.key) }
    }
}

/// A text and the name that errors give it.
pub(crate) struct Document<'a> {
    text: &'a str,
    source: &'a str,
    /// `None` for JSON, which is read straight from the text.
    toml: Option<toml::Spanned<DeTable<'a>>>,
}

impl<'a> Document<'a> {
    /// Tells JSON from TOML by how the text begins, so that a file's name doesn't matter.
    pub fn parse(text: &'a str, source: &'a str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let mut document = Self { text, source, toml: None };
        let start = text.trim_start();
        if start.is_empty() {
            return Err(Error::input("the file is empty; it should hold JSON or TOML").at(source));
        }
        if start.trim_start_matches('[').trim_start().starts_with(['{', '/']) {
            return Ok(document);
        }
        if text.len() as u64 > MAX_TOML.0 {
            return Err(Error::input(format!("TOML is limited to {MAX_TOML}; write it as JSON")).at(source));
        }
        let table = DeTable::parse(text).map_err(|error| {
            document.toml_error(&error, format!("not valid TOML (nor JSON): {}", error.message()))
        })?;
        document.toml = Some(table);
        Ok(document)
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        match &self.toml {
            Some(table) => T::deserialize(toml::Deserializer::from(table.clone()))
                .map_err(|error| self.toml_error(&error, plain(error.message()))),
            None => serde_json::from_str(self.text).map_err(|error| self.json_error(&error)),
        }
    }

    /// Adds the file and the line of the value's key.
    pub fn locate(&self, bad: BadValue) -> Error {
        let steps: Vec<&str> = bad.key.split(['.', '[', ']']).filter(|step| !step.is_empty()).collect();
        let line = (1..=steps.len()).rev().find_map(|depth| self.line_of(&steps[..depth]));
        self.place(bad.into(), line)
    }

    fn line_of(&self, steps: &[&str]) -> Option<usize> {
        let Some(table) = &self.toml else {
            let mut json = serde_json::Deserializer::from_str(self.text);
            return StopAt(steps).deserialize(&mut json).err().map(|error| error.line());
        };
        let mut value = table.get_ref().get(*steps.first()?)?;
        for &step in &steps[1..] {
            value = match value.get_ref() {
                DeValue::Array(items) => items.get(step.parse::<usize>().ok()?)?,
                other => other.get(step)?,
            };
        }
        Some(self.line_at(value.span().start))
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    fn place(&self, error: Error, line: Option<usize>) -> Error {
        let Some(line) = line else { return error.at(self.source) };
        let hint = encoding_hint(self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default());
        error.followed_by(hint).at(format_args!("{}:{line}", self.source))
    }

    fn toml_error(&self, error: &toml::de::Error, message: String) -> Error {
        self.place(Error::input(message), error.span().map(|span| self.line_at(span.start)))
    }

    fn json_error(&self, error: &serde_json::Error) -> Error {
        let full = error.to_string();
        let message = full.rsplit_once(" at line ").map_or(&full[..], |(message, _)| message);
        let message = if error.is_eof() {
            "the JSON ends too soon; the file may be cut short, or lack a closing bracket".to_owned()
        } else if error.is_syntax() {
            format!("not valid JSON at column {}: {message}", error.column())
        } else {
            plain(message)
        };
        self.place(Error::input(message), Some(error.line()))
    }
}

/// One of serde's messages in a user's words, with the nearest known name for an unknown one.
fn plain(message: &str) -> String {
    const LONGEST: usize = 300;
    for (prefix, what) in [("unknown field `", "key"), ("unknown variant `", "name")] {
        if let Some((name, known)) = message.strip_prefix(prefix).and_then(|m| m.rsplit_once("`, expected")) {
            let hint = suggestion(name, known.split('`').skip(1).step_by(2));
            return format!("unknown {what} {}; {hint}", quoted(name));
        }
    }
    if let Some(key) = message.strip_prefix("missing field ") {
        return format!("the key {key} is missing; add it");
    }
    if let Some(key) = message.strip_prefix("duplicate field ") {
        return format!("the key {key} is given twice; keep one");
    }
    let message = message.replace("invalid type:", "found").replace("a sequence", "a list");
    message.replace("found sequence", "found a list").chars().take(LONGEST).collect()
}

/// Fails on the JSON value at a path, because serde_json gives positions only with errors.
struct StopAt<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for StopAt<'_> {
    type Value = ();
    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for StopAt<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let (step, rest) = self.0.split_first().ok_or_else(|| de::Error::custom("found"))?;
        while let Some(key) = map.next_key::<String>()? {
            if key == *step {
                map.next_value_seed(StopAt(rest))?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let (step, rest) = self.0.split_first().ok_or_else(|| de::Error::custom("found"))?;
        for _ in 0..step.parse().unwrap_or(0usize) {
            items.next_element::<IgnoredAny>()?;
        }
        items.next_element_seed(StopAt(rest))?;
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(())
    }
}
