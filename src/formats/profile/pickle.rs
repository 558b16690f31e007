//! Python pickles of protocols 2 to 5, as data only: no opcode that names or calls anything is read.
//!
//! Lists and dictionaries are numbered, so a reference to one copies nothing. Walking them spends a
//! budget, which ends cycles and references that multiply.

use std::cell::Cell;

use serde_json::Value;

use super::json::{BYTES_PER_PART, MAX_DEPTH, MAX_PARTS};
use super::source::Source;
use crate::base::{Bytes, Error, Result};

const MAX_BYTES: Bytes = Bytes(128 << 20);
/// Of values, and of marks.
const MAX_ITEMS: usize = 6_000_000;
const MAX_CONTAINERS: usize = 1_500_000;
const MAX_MEMO: usize = 3_000_000;

#[derive(Clone, Copy)]
pub(super) enum Item {
    /// `None`, or what no dump's reader needs.
    Null,
    Integer(i64),
    Float(f64),
    /// Where it begins and ends in the file.
    Text(u32, u32),
    List(u32),
    /// Keys and values in turn.
    Dictionary(u32),
}

pub(super) struct Pickle {
    pub root: Item,
    bytes: Vec<u8>,
    containers: Vec<Vec<Item>>,
    /// How many more items may be visited.
    budget: Cell<usize>,
}

fn too_large() -> Error {
    Error::input(format!(
        "the pickle is past the limits of {MAX_BYTES}, {MAX_ITEMS} values or {MAX_DEPTH} levels, with its references \
         written out; dump fewer calls, or convert it to JSON"
    ))
}

fn damaged() -> Error {
    Error::input("the pickle is damaged or cut short; copy it again, in binary mode")
}

impl Pickle {
    pub fn read(source: &mut Source) -> Result<Self> {
        let mut bytes = Vec::new();
        while let block @ [_, ..] = source.fill()? {
            let count = block.len();
            if (bytes.len() + count) as u64 > MAX_BYTES.0 {
                return Err(too_large());
            }
            bytes.extend_from_slice(block);
            source.consume(count);
        }
        let mut machine = Machine { bytes: &bytes, ..Machine::default() };
        let (root, containers) = (machine.run()?, machine.containers);
        Ok(Self { root, bytes, containers, budget: Cell::new(2 * MAX_ITEMS) })
    }

    fn spend(&self, items: usize) -> Result<()> {
        self.budget.get().checked_sub(items).map(|left| self.budget.set(left)).ok_or_else(too_large)
    }

    fn contents(&self, container: u32) -> Result<&[Item]> {
        let items = &self.containers[container as usize];
        self.spend(items.len()).map(|()| &items[..])
    }

    /// Those of a list or a tuple.
    pub fn items(&self, list: Item) -> Result<&[Item]> {
        if let Item::List(list) = list { self.contents(list) } else { Ok(&[]) }
    }

    /// Those of a dictionary whose keys are strings.
    pub fn members(&self, dictionary: Item) -> Result<impl Iterator<Item = (&[u8], Item)>> {
        let items = if let Item::Dictionary(own) = dictionary { self.contents(own)? } else { &[] };
        Ok(items.chunks_exact(2).filter_map(|pair| match pair[0] {
            Item::Text(start, end) => Some((&self.bytes[start as usize..end as usize], pair[1])),
            _ => None,
        }))
    }

    /// A small item, written out.
    pub fn value(&self, item: Item) -> Result<Value> {
        self.value_within(item, 0, self.budget.get().saturating_sub(MAX_PARTS))
    }

    /// The budget may fall as far as `floor`.
    fn value_within(&self, item: Item, depth: usize, floor: usize) -> Result<Value> {
        if depth > MAX_DEPTH || self.budget.get() < floor {
            return Err(too_large());
        }
        let inner = |item| self.value_within(item, depth + 1, floor);
        let text = |bytes: &[u8]| {
            self.spend(bytes.len() / BYTES_PER_PART).map(|()| String::from_utf8_lossy(bytes).into_owned())
        };
        Ok(match item {
            Item::Null => Value::Null,
            Item::Integer(number) => number.into(),
            Item::Float(number) => number.into(),
            Item::Text(start, end) => text(&self.bytes[start as usize..end as usize])?.into(),
            Item::List(_) => self.items(item)?.iter().copied().map(inner).collect::<Result<_>>()?,
            Item::Dictionary(_) => self
                .members(item)?
                .map(|(key, value)| Ok((text(key)?, inner(value)?)))
                .collect::<Result<_>>()?,
        })
    }
}

#[derive(Default)]
struct Machine<'a> {
    bytes: &'a [u8],
    at: usize,
    stack: Vec<Item>,
    marks: Vec<usize>,
    memo: Vec<Option<Item>>,
    containers: Vec<Vec<Item>>,
}

impl<'a> Machine<'a> {
    /// The opcodes are those of Python's `pickletools`.
    fn run(&mut self) -> Result<Item> {
        let mut items = 0;
        while items + self.marks.len() <= MAX_ITEMS && self.containers.len() <= MAX_CONTAINERS {
            let item = match self.take(1)?[0] {
                b'.' => return self.stack.pop().ok_or_else(damaged),
                b'N' => Item::Null,
                code @ (0x88 | 0x89) => Item::Integer((code == 0x88).into()),
                b'K' => Item::Integer(self.unsigned(1)? as i64),
                b'M' => Item::Integer(self.unsigned(2)? as i64),
                b'J' => self.signed(4)?,
                0x8a => self.unsigned(1).and_then(|length| self.signed(length))?,
                0x8b => self.unsigned(4).and_then(|length| self.signed(length))?,
                b'G' => Item::Float(f64::from_bits(self.unsigned(8)?.swap_bytes())),
                0x8c | b'U' | b'C' => self.text(1)?,
                b'X' | b'T' | b'B' => self.text(4)?,
                0x8d | 0x8e | 0x96 => self.text(8)?,
                b']' | b')' | 0x8f => Item::List(self.gather(self.stack.len())),
                b'}' => Item::Dictionary(self.gather(self.stack.len())),
                code @ 0x85..=0x87 => Item::List(self.gather(self.last(usize::from(code - 0x84))?)),
                b't' | b'l' | 0x91 => Item::List(self.mark().map(|mark| self.gather(mark))?),
                b'd' => Item::Dictionary(self.mark().map(|mark| self.gather(mark))?),
                b'h' => self.recall(1)?,
                b'j' => self.recall(4)?,
                b'2' => self.stack[self.last(1)?],
                code => {
                    self.step(code)?;
                    continue;
                }
            };
            self.stack.push(item);
            items += 1;
        }
        Err(too_large())
    }

    /// An opcode that makes no value.
    fn step(&mut self, code: u8) -> Result<()> {
        match code {
            0x80 => self.take(1).map(drop),
            0x95 => self.take(8).map(drop),
            b'(' => {
                self.marks.push(self.stack.len());
                Ok(())
            }
            b'0' => self.stack.pop().map(drop).ok_or_else(damaged),
            b'1' => self.mark().map(|mark| self.stack.truncate(mark)),
            b'a' => self.append(self.last(1)?),
            b's' => self.append(self.last(2)?),
            b'e' | b'u' | 0x90 => self.mark().and_then(|mark| self.append(mark)),
            b'q' => self.unsigned(1).and_then(|slot| self.remember(slot as usize)),
            b'r' => self.unsigned(4).and_then(|slot| self.remember(slot as usize)),
            0x94 => self.remember(self.memo.len()),
            b'c' | b'R' | b'b' | b'i' | b'o' | b'P' | b'Q' | 0x81..=0x84 | 0x92 | 0x93 => Err(Error::input(
                "the pickle names Python code (GLOBAL, REDUCE or the like), which flowcoll never runs; give a \
                 flight-recorder dump, which holds only plain data",
            )),
            _ => Err(damaged()),
        }
    }

    fn take(&mut self, count: u64) -> Result<&'a [u8]> {
        let taken = usize::try_from(count).ok().and_then(|count| self.bytes[self.at..].get(..count));
        taken.inspect(|taken| self.at += taken.len()).ok_or_else(damaged)
    }

    fn unsigned(&mut self, length: u64) -> Result<u64> {
        Ok(self.take(length)?.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    fn signed(&mut self, length: u64) -> Result<Item> {
        let number = self.unsigned(length)? as i64;
        Ok(match length {
            0 => Item::Integer(0),
            1..=8 => Item::Integer(number << (64 - 8 * length) >> (64 - 8 * length)),
            _ => Item::Null,
        })
    }

    fn text(&mut self, length_bytes: u64) -> Result<Item> {
        let (length, start) = (self.unsigned(length_bytes)?, self.at);
        self.take(length).map(|_| Item::Text(start as u32, self.at as u32))
    }

    /// Where the last `count` items of the stack begin.
    fn last(&self, count: usize) -> Result<usize> {
        self.stack.len().checked_sub(count).ok_or_else(damaged)
    }

    fn mark(&mut self) -> Result<usize> {
        self.marks.pop().filter(|&mark| mark <= self.stack.len()).ok_or_else(damaged)
    }

    /// Makes a container of the stack from `start` on.
    fn gather(&mut self, start: usize) -> u32 {
        self.containers.push(self.stack.drain(start..).collect());
        self.containers.len() as u32 - 1
    }

    /// Moves the stack from `start` on into the container below it.
    fn append(&mut self, start: usize) -> Result<()> {
        let Some(&(Item::List(container) | Item::Dictionary(container))) = self.stack[..start].last() else {
            return Err(damaged());
        };
        self.containers[container as usize].extend(self.stack.drain(start..));
        Ok(())
    }

    fn remember(&mut self, slot: usize) -> Result<()> {
        if slot >= MAX_MEMO {
            return Err(too_large());
        }
        self.memo.resize(self.memo.len().max(slot + 1), None);
        self.memo[slot] = Some(self.stack[self.last(1)?]);
        Ok(())
    }

    fn recall(&mut self, length: u64) -> Result<Item> {
        let slot = self.unsigned(length)? as usize;
        self.memo.get(slot).copied().flatten().ok_or_else(damaged)
    }
}
