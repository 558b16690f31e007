//! The four elements, and what each attribute has to be.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::tokens::{Tag, Tokens, shown};
use crate::base::{Bytes, Rank};
use crate::model::CollectiveKind;
use crate::targets::msccl::spelling::{self, ROOT_COMMENT};
use crate::targets::msccl::{
    Block, Buffer, Dependency, Fault, FaultKind, Gpu, Location, Placement, Program, Protocol, Runtime, Step,
    StepKind,
};

type Read<T> = Result<T, Fault>;

const ANY_COUNT: RangeInclusive<i64> = 0..=i32::MAX as i64;
const MSCCL_MAX_BYTES: i64 = 1 << 27;

/// A tag, and the text that faults point into.
struct Element<'a, 'b>(&'b Tokens<'a>, &'b Tag<'a>);

impl<'a> Element<'a, '_> {
    fn fault(&self, kind: FaultKind, message: impl ToString) -> Fault {
        self.0.fault(self.1.position, kind, message)
    }

    fn text(&self, key: &str) -> Read<&'a [u8]> {
        let missing =
            || self.fault(FaultKind::Syntax, format!("{} lacks the attribute `{key}`", shown(self.1.name)));
        self.1.get(key).ok_or_else(missing)
    }

    /// As C reads it, where `010` is 8. Text that C would read as 0 or cut short is a fault.
    fn number(&self, key: &str, range: RangeInclusive<i64>) -> Read<i64> {
        let text = self.text(key)?;
        let plain = std::str::from_utf8(text).unwrap_or_default().trim_start();
        let (sign, digits) = plain.strip_prefix('-').map_or((1, plain), |digits| (-1, digits));
        let (digits, radix) = match digits.as_bytes() {
            [b'0', b'x' | b'X', ..] => (&digits[2..], 16),
            [b'0', _, ..] => (digits, 8),
            _ => (digits, 10),
        };
        let number =
            u64::from_str_radix(digits, radix).map(|number| sign * number.min(i64::MAX as u64) as i64);
        let number = number.map_err(|_| {
            self.fault(FaultKind::Syntax, format!("{key} is {}, which is not a plain integer", shown(text)))
        })?;
        let outside = || {
            self.fault(
                FaultKind::Limit,
                format!("{key} is {number}, outside {} to {}", range.start(), range.end()),
            )
        };
        range.contains(&number).then_some(number).ok_or_else(outside)
    }

    fn count(&self, key: &str) -> Read<usize> {
        self.number(key, ANY_COUNT).map(|number| number as usize)
    }

    fn choice<T: Copy, S: AsRef<str>>(&self, key: &str, all: &[T], spelling: impl Fn(T) -> S) -> Read<T> {
        let text = self.text(key)?;
        all.iter().copied().find(|&choice| spelling(choice).as_ref().as_bytes() == text).ok_or_else(|| {
            let names: Vec<String> = all.iter().map(|&choice| spelling(choice).as_ref().to_owned()).collect();
            self.fault(
                FaultKind::Syntax,
                format!("{key} is {}; this runtime takes {}", shown(text), names.join(", ")),
            )
        })
    }

    fn location(&self, buffer: &str, offset: &str) -> Read<Location> {
        let offset = self.number(offset, -1..=Runtime::MAX_OFFSET as i64)? as i32;
        Ok(Location { buffer: self.choice(buffer, Buffer::VARIANTS, <&str>::from)?, offset })
    }
}

pub(super) fn program(tokens: &mut Tokens, runtime: Runtime) -> Read<Program> {
    let algo = loop {
        match tokens.child(b"")? {
            Some(tag) if tag.name == b"algo" => break tag,
            Some(tag) if runtime == Runtime::Msccl => tokens.skip(&tag)?,
            _ => {
                return Err(tokens.fault(0, FaultKind::Syntax, "the file must start with an `algo` element"));
            }
        }
    };
    let (mut program, ranks) = header(&Element(tokens, &algo), runtime)?;
    program.gpus = numbered(tokens, &algo, "gpu", |tokens, tag| gpu(tokens, tag))?;
    if program.gpus.len() != ranks {
        let message = format!("ngpus is {ranks}, but there are {} `gpu` elements", program.gpus.len());
        return Err(tokens.fault(algo.position, FaultKind::Header, message));
    }
    while let Some(tag) = tokens.child(b"")? {
        tokens.skip(&tag)?;
    }
    let root =
        |comment: &&[u8]| std::str::from_utf8(comment).ok()?.trim().strip_prefix(ROOT_COMMENT)?.parse().ok();
    program.root = Rank(tokens.comments.iter().find_map(root).unwrap_or(0));
    Ok(program)
}

/// The program without its GPUs, and `ngpus`.
fn header(algo: &Element, runtime: Runtime) -> Read<(Program, usize)> {
    let is_msccl = runtime == Runtime::Msccl;
    let size = |key: &str, default: i64| match algo.1.get(key) {
        None if is_msccl => Ok(default as u64),
        _ => algo.number(key, 0..=i64::MAX).map(|bytes| bytes as u64),
    };
    let flag = |key: &str| algo.number(key, i64::MIN..=i64::MAX).map(|flag| flag != 0);
    let never = |why: &str| algo.fault(FaultKind::Header, format!("{why}, so no call selects the file"));
    let in_place = flag("inplace")?;
    let placement = match (in_place, if is_msccl { !in_place } else { flag("outofplace")? }) {
        (true, true) => Placement::Both,
        (true, false) => Placement::InPlace,
        (false, true) => Placement::OutOfPlace,
        (false, false) => return Err(never("inplace and outofplace are both 0")),
    };
    let max_bytes = match size("maxBytes", MSCCL_MAX_BYTES)? {
        bytes if is_msccl => bytes.checked_sub(1).ok_or_else(|| never("maxBytes is 0"))?,
        0 => u64::MAX,
        bytes => bytes,
    };
    if is_msccl && algo.1.get("nthreads").is_some() && !algo.count("nthreads")?.is_multiple_of(32) {
        return Err(algo.fault(FaultKind::Header, "nthreads must be a multiple of 32"));
    }
    let name = if is_msccl { algo.text("name")? } else { algo.1.get("name").unwrap_or_default() };
    let program = Program {
        name: String::from_utf8_lossy(name).into_owned(),
        runtime,
        collective: algo.choice("coll", &CollectiveKind::ALL, |kind| spelling::collective(kind, runtime))?,
        root: Rank(0),
        protocol: algo.choice("proto", &Protocol::ALL, |protocol| protocol.to_string())?,
        channels: algo.count("nchannels")?,
        chunks: algo.count("nchunksperloop")?,
        placement,
        min_bytes: Bytes(size("minBytes", 0)?),
        max_bytes: Bytes(max_bytes),
        gpus: Vec::new(),
    };
    Ok((program, algo.number("ngpus", 1..=Runtime::MAX_RANKS as i64)? as usize))
}

/// The children called `name`, by their ids, which must be 0, 1, 2 and so on in any order.
fn numbered<'a, T>(
    tokens: &mut Tokens<'a>,
    parent: &Tag<'a>,
    name: &str,
    read: impl Fn(&mut Tokens<'a>, &Tag<'a>) -> Read<T>,
) -> Read<Vec<T>> {
    let mut items: Vec<Option<T>> = Vec::new();
    while let Some(tag) = if parent.has_children { tokens.child(parent.name)? } else { None } {
        if tag.name != name.as_bytes() {
            tokens.skip(&tag)?;
            continue;
        }
        let id = Element(tokens, &tag).number("id", 0..=Runtime::MAX_RANKS as i64 - 1)? as usize;
        let item = read(tokens, &tag)
            .map_err(|fault| if name == "gpu" { fault.on_gpu(id) } else { fault.in_block(id) })?;
        items.resize_with(items.len().max(id + 1), || None);
        if items[id].replace(item).is_some() {
            return Err(tokens.fault(
                tag.position,
                FaultKind::Syntax,
                format!("two `{name}` elements have the id {id}"),
            ));
        }
    }
    let missing =
        |id| tokens.fault(parent.position, FaultKind::Syntax, format!("no `{name}` has the id {id}"));
    items.into_iter().enumerate().map(|(id, item)| item.ok_or_else(|| missing(id))).collect()
}

fn gpu<'a>(tokens: &mut Tokens<'a>, tag: &Tag<'a>) -> Read<Gpu> {
    let element = Element(tokens, tag);
    let (input_chunks, output_chunks) = (element.count("i_chunks")?, element.count("o_chunks")?);
    let scratch_chunks = element.count("s_chunks")?;
    Ok(Gpu { input_chunks, output_chunks, scratch_chunks, blocks: numbered(tokens, tag, "tb", block)? })
}

fn block<'a>(tokens: &mut Tokens<'a>, tag: &Tag<'a>) -> Read<Block> {
    let element = Element(tokens, tag);
    let peer = |key| element.number(key, -1..=i32::MAX.into()).map(|peer| u32::try_from(peer).ok().map(Rank));
    let mut block = Block {
        send: peer("send")?,
        receive: peer("recv")?,
        channel: element.count("chan")?,
        steps: Vec::new(),
    };
    while let Some(child) = if tag.has_children { tokens.child(tag.name)? } else { None } {
        if child.name != b"step" {
            tokens.skip(&child)?;
            continue;
        }
        let position = block.steps.len();
        block.steps.push(step(&Element(tokens, &child), position).map_err(|fault| fault.at_step(position))?);
        if child.has_children && tokens.child(child.name)?.is_some() {
            return Err(tokens
                .fault(child.position, FaultKind::Syntax, "an element inside a `step` crashes the parser")
                .at_step(position));
        }
    }
    Ok(block)
}

fn step(step: &Element, position: usize) -> Read<Step> {
    if step.count("s")? != position {
        return Err(
            step.fault(FaultKind::Syntax, format!("s must be {position}: steps run in the order written"))
        );
    }
    // A signed byte holds the block, so a larger id would wrap round.
    let block = u16::try_from(step.number("depid", -1..=127)?).ok();
    let awaited = step.number("deps", if block.is_some() { 0 } else { -1 }..=i16::MAX.into())?;
    Ok(Step {
        kind: step.choice("type", StepKind::VARIANTS, <&str>::from)?,
        source: step.location("srcbuf", "srcoff")?,
        target: step.location("dstbuf", "dstoff")?,
        count: step.number("cnt", 0..=Runtime::MAX_COUNT as i64)? as u16,
        waits_for: block.map(|block| Dependency { block, step: awaited as u16 }),
        publishes: step.number("hasdep", 0..=1)? == 1,
    })
}
