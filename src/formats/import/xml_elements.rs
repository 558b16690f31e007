//! The elements of a topology XML, as a flat list.

use std::collections::BTreeMap;

use quick_xml::events::Event;

use super::machine::Pcie;
use crate::base::{Error, Result};

const MAX_ELEMENTS: usize = 100_000;
const MAX_DEPTH: usize = 32;

pub(super) struct Element {
    pub name: String,
    attributes: BTreeMap<String, String>,
    /// Outermost first.
    pub ancestors: Vec<usize>,
}

impl Element {
    pub fn text(&self, key: &str) -> &str {
        self.attributes.get(key).map_or("", |text| text.trim())
    }

    /// The number that the value begins with, as in `16.0 GT/s PCIe`.
    pub fn number(&self, key: &str) -> Option<f64> {
        let first = self.text(key).split_whitespace().next()?;
        first.parse().ok().filter(|number: &f64| (0.0..1e9).contains(number))
    }

    pub fn pcie(&self) -> Option<Pcie> {
        let generation = [2.5, 5.0, 8.0, 16.0, 32.0, 64.0]
            .iter()
            .rposition(|&speed| Some(speed) <= self.number("link_speed"))?;
        let lanes = self.number("link_width").filter(|&lanes| lanes >= 1.0).unwrap_or(16.0);
        Some(Pcie { generation: 1 + generation as u32, lanes: lanes as u32 })
    }
}

pub(super) fn elements(text: &str) -> Result<Vec<Element>> {
    let start = text.find("<system").unwrap_or(0);
    let mut reader = quick_xml::Reader::from_str(&text[start..]);
    let (mut elements, mut open) = (Vec::new(), Vec::new());
    loop {
        let event = reader.read_event();
        let end = start + reader.buffer_position() as usize;
        let fault = |what: String| {
            let line = 1 + text.bytes().take(end).filter(|&byte| byte == b'\n').count();
            Error::input(format!("line {line}: {what}"))
        };
        match event.map_err(|error| fault(format!("not valid XML ({error}); the file may be cut short")))? {
            ref event @ (Event::Start(ref tag) | Event::Empty(ref tag)) => {
                let pairs = tag
                    .attributes()
                    .map(|pair| pair.map(|pair| (pair.key.as_ref().to_owned(), pair.value.to_string())));
                let attributes = pairs
                    .collect::<Result<_, _>>()
                    .map_err(|error| fault(format!("not valid XML ({error})")))?;
                let name = tag.name().as_ref().to_owned();
                elements.push(Element { name, attributes, ancestors: open.clone() });
                open.extend(matches!(event, Event::Start(_)).then_some(elements.len() - 1));
            }
            Event::End(_) => drop(open.pop()),
            Event::Eof => return Err(fault("expected `</system>`; the file may be cut short".to_owned())),
            _ => continue,
        }
        if elements.len() > MAX_ELEMENTS || open.len() > MAX_DEPTH {
            return Err(fault(format!("over the limit of {MAX_ELEMENTS} elements, nested {MAX_DEPTH} deep")));
        }
        if open.is_empty() {
            return Ok(elements);
        }
    }
}
