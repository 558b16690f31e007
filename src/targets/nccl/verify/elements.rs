//! A graph file as NCCL's own parser reads it, which takes far less than XML allows.

use crate::base::quoted;
use crate::targets::msccl::{Fault, FaultKind};

const MAX_VALUE_BYTES: usize = 253;
const MAX_DEPTH: usize = 8;

#[derive(Default)]
pub(super) struct Element<'a> {
    pub name: &'a str,
    pub line: usize,
    attributes: Vec<(&'a str, &'a str)>,
    children: Vec<Element<'a>>,
}

impl<'a> Element<'a> {
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.attributes.iter().find(|own| own.0 == key).map(|own| own.1)
    }

    pub fn all(&self, name: &str) -> Vec<&Self> {
        self.children.iter().filter(|child| child.name == name).collect()
    }

    pub fn fault(&self, kind: FaultKind, message: impl ToString) -> Fault {
        Fault { line: Some(self.line), ..Fault::new(kind, message) }
    }
}

/// An element without a name, which holds those at the top.
pub(super) fn parse(text: &str) -> Result<Element<'_>, Fault> {
    let (mut rest, mut line, mut open, mut current) = (text, 1, Vec::new(), Element::default());
    let mut counted = 0;
    loop {
        rest = rest.trim_start_matches([' ', '\r', '\n']);
        line += text[counted..text.len() - rest.len()].matches('\n').count();
        counted = text.len() - rest.len();
        let fault = |message: String| Fault { line: Some(line), ..Fault::new(FaultKind::Syntax, message) };
        let mut is_closed = false;
        if rest.is_empty() {
            let unclosed = format!("{} is never closed; the file may be cut short", quoted(current.name));
            return if open.is_empty() { Ok(current) } else { Err(fault(unclosed)) };
        } else if let Some(comment) = rest.strip_prefix("<!--") {
            rest = comment.split_once("-->").ok_or_else(|| fault("a comment is never closed".to_owned()))?.1;
        } else if let Some(end) = rest.strip_prefix("</") {
            let after = end.strip_prefix(current.name).and_then(|end| end.strip_prefix('>'));
            rest = after
                .filter(|_| !open.is_empty())
                .ok_or_else(|| fault("an end tag closes nothing that is open".to_owned()))?;
            is_closed = true;
        } else if open.len() == MAX_DEPTH {
            return Err(fault(format!("elements are nested over {MAX_DEPTH} deep")));
        } else {
            let mut element = Element { line, ..Element::default() };
            is_closed = start_tag(&mut rest, &mut element).ok_or_else(|| fault(refusal(rest)))?;
            open.push(std::mem::replace(&mut current, element));
        }
        if let Some(parent) = open.pop_if(|_| is_closed) {
            let child = std::mem::replace(&mut current, parent);
            current.children.push(child);
        }
    }
}

/// Reads a tag off `rest`, and says whether it closes itself. Otherwise `rest` is left at the fault.
fn start_tag<'a>(rest: &mut &'a str, element: &mut Element<'a>) -> Option<bool> {
    let word = |text: &'a str| {
        let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len());
        (end > 0).then(|| text.split_at(end))
    };
    (element.name, *rest) = word(rest.strip_prefix('<')?)?;
    loop {
        if let Some(after) = rest.strip_prefix('>').or(rest.trim_start_matches(' ').strip_prefix("/>")) {
            return Some(!std::mem::replace(rest, after).starts_with('>'));
        }
        *rest = rest.strip_prefix(' ')?.trim_start_matches(' ');
        let (key, after) =
            word(rest).filter(|own| element.attributes.len() < 16 && element.get(own.0).is_none())?;
        let mut after = after.strip_prefix('=')?.chars();
        let quote = after.next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (value, after) = after.as_str().split_once(quote).filter(|own| own.0.len() <= MAX_VALUE_BYTES)?;
        element.attributes.push((key, value));
        *rest = after;
    }
}

fn refusal(rest: &str) -> String {
    let what = match rest.chars().next() {
        None => return "the file ends inside a tag; it may be cut short".to_owned(),
        Some('\t') => "a tab; use spaces".to_owned(),
        Some('\r' | '\n') => "a line break inside a tag; join the lines".to_owned(),
        Some('\u{feff}') => "a byte-order mark; save the file without one".to_owned(),
        Some(_) if rest.starts_with("<?") => "an XML declaration; remove it".to_owned(),
        Some(_) => quoted(&String::from_iter(rest.lines().take(1).flat_map(str::chars).take(24))),
    };
    format!("NCCL's parser stops at {what}")
}
