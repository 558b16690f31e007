//! Tags and attributes, by the rules of the runtimes' tokenizer.

use crate::targets::msccl::{Fault, FaultKind};

const MAX_ATTRIBUTES: usize = 16;
const LONGEST_VALUE: usize = 255;

pub(super) struct Tokens<'a> {
    bytes: &'a [u8],
    position: usize,
    /// The text of each comment so far.
    pub comments: Vec<&'a [u8]>,
}

/// An opening tag.
#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    pub name: &'a [u8],
    pub has_children: bool,
    pub position: usize,
    attributes: [(&'a [u8], &'a [u8]); MAX_ATTRIBUTES],
    count: usize,
}

impl<'a> Tag<'a> {
    pub fn get(&self, key: &str) -> Option<&'a [u8]> {
        let attributes = &self.attributes[..self.count.min(MAX_ATTRIBUTES)];
        attributes.iter().find(|(name, _)| *name == key.as_bytes()).map(|pair| pair.1)
    }
}

pub(super) fn shown(bytes: &[u8]) -> String {
    crate::base::quoted(&String::from_utf8_lossy(&bytes[..bytes.len().min(200)]))
}

impl<'a> Tokens<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0, comments: Vec::new() }
    }

    pub fn fault(&self, position: usize, kind: FaultKind, message: impl ToString) -> Fault {
        let line = 1 + self.bytes.iter().take(position).filter(|&&byte| byte == b'\n').count();
        Fault { line: Some(line), ..Fault::new(kind, message) }
    }

    fn refuse<T>(&self, message: impl ToString) -> Result<T, Fault> {
        let message = match self.rest() {
            [] => "the file ends inside an element; it may be cut short".to_owned(),
            _ => message.to_string(),
        };
        Err(self.fault(self.position, FaultKind::Syntax, message))
    }

    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.position..]
    }

    fn take_while(&mut self, keeps: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = self.rest();
        let length = rest.iter().position(|&byte| !keeps(byte)).unwrap_or(rest.len());
        self.position += length;
        &rest[..length]
    }

    fn eat(&mut self, text: &[u8]) -> bool {
        let is_next = self.rest().starts_with(text);
        self.position += if is_next { text.len() } else { 0 };
        is_next
    }

    fn word(&mut self) -> &'a [u8] {
        self.take_while(|byte| byte.is_ascii_graphic() && !b"=<>/\"'".contains(&byte))
    }

    /// The next child of the element called `parent`, or `None` at its end. No name stands for the file.
    pub fn child(&mut self, parent: &[u8]) -> Result<Option<Tag<'a>>, Fault> {
        loop {
            self.take_while(|byte| matches!(byte, b' ' | b'\n' | b'\r'));
            return match self.rest() {
                [] if parent.is_empty() => Ok(None),
                [b'<', b'!', b'-', b'-', ..] => {
                    self.comment()?;
                    continue;
                }
                [b'<', b'/', ..] => self.close(parent).map(|()| None),
                [b'<', b'?', ..] => self.refuse("the runtimes refuse an XML declaration; remove it"),
                [b'<', ..] => self.open().map(Some),
                [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                    self.refuse("the runtimes refuse a byte-order mark; save the file as plain ASCII")
                }
                [b'\t', ..] => self.refuse("the runtimes refuse a tab; indent with spaces"),
                rest => self.refuse(format!(
                    "expected a tag, but found {}; the runtimes refuse text between tags",
                    shown(&rest[..rest.len().min(20)])
                )),
            };
        }
    }

    fn comment(&mut self) -> Result<(), Fault> {
        let text = &self.rest()[4..];
        let Some(length) = text.windows(3).position(|end| end == b"-->") else {
            return self.refuse("a comment is never closed");
        };
        if text[..length].iter().take_while(|byte| !byte.is_ascii_whitespace()).any(|&byte| byte == b'=') {
            return self
                .refuse("the runtimes refuse `=` in a comment's first word; put a space after `<!--`");
        }
        if self.comments.len() < 16 {
            self.comments.push(&text[..length]);
        }
        self.position += 4 + length + 3;
        Ok(())
    }

    fn close(&mut self, parent: &[u8]) -> Result<(), Fault> {
        self.position += 2;
        if self.word() != parent || parent.is_empty() {
            return self.refuse(format!("this closing tag doesn't match the open element {}", shown(parent)));
        }
        if self.eat(b">") { Ok(()) } else { self.refuse("the runtimes refuse a space in a closing tag") }
    }

    fn open(&mut self) -> Result<Tag<'a>, Fault> {
        let position = self.position;
        self.position += 1;
        let attributes = [(&[][..], &[][..]); MAX_ATTRIBUTES];
        let mut tag = Tag { name: self.word(), has_children: false, position, attributes, count: 0 };
        loop {
            // The runtimes count each surplus space as an attribute.
            let spaces = self.take_while(|byte| byte == b' ').len();
            tag.has_children = self.eat(b">");
            if !tag.name.is_empty() && (tag.has_children || self.eat(b"/>")) {
                return Ok(tag);
            }
            tag.count += spaces.saturating_sub(1);
            let key = self.word();
            if spaces == 0 || key.is_empty() || !self.eat(b"=\"") {
                return self.refuse(
                    r#"the runtimes read only tags on one line, with attributes written as name="value""#,
                );
            }
            let value = self.take_while(|byte| byte != b'"');
            if value.len() > LONGEST_VALUE || !self.eat(b"\"") {
                return self.refuse(format!(
                    "the value of {} is over {LONGEST_VALUE} bytes, or lacks its closing quote",
                    shown(key)
                ));
            }
            if let Some(slot) = tag.attributes.get_mut(tag.count) {
                *slot = (key, value);
            }
            tag.count += 1;
        }
    }

    /// Passes over an element that the runtimes don't know.
    pub fn skip(&mut self, tag: &Tag<'a>) -> Result<(), Fault> {
        let mut open = Vec::from_iter(tag.has_children.then_some(tag.name));
        while let Some(&name) = open.last() {
            match self.child(name)? {
                Some(child) => open.extend(child.has_children.then_some(child.name)),
                None => drop(open.pop()),
            }
        }
        Ok(())
    }
}
