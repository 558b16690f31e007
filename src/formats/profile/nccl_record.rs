//! One record of an NCCL or RCCL debug log: `host:pid:tid [device] NCCL INFO text`.

use super::tally::{self, MAX_NAME_BYTES, NO_SIZE};
use crate::model::CollectiveKind::*;
use crate::model::Operator;
use crate::model::profile::DataType::{self, *};
use crate::model::profile::{Detail, Shape};

pub(super) const MARK: &str = "NCCL INFO ";
pub(super) const GARBLED: &str = "calls whose line is cut or garbled (set NCCL_DEBUG_FILE=log.%h.%p)";
/// By NCCL's numbers.
const DATA_TYPES: [DataType; 12] =
    [Int8, Uint8, Int32, Uint32, Int64, Uint64, Float16, Float32, Float64, Bfloat16, Float8, Float8];
const OPERATORS: [Operator; 5] =
    [Operator::Sum, Operator::Product, Operator::Max, Operator::Min, Operator::Average];

/// What stands before [`MARK`].
pub(super) struct Origin<'a> {
    /// `host:pid`. Other output may be stuck to its front.
    pub process: &'a str,
    pub starts_line: bool,
    /// The calling thread's, which need not be the communicator's.
    pub device: Option<u32>,
}

impl<'a> Origin<'a> {
    pub fn parse(before: &'a [u8]) -> Option<Self> {
        let before = before.trim_ascii_end().strip_suffix(b"]")?;
        let (before, device) = split_last(before, |byte| byte.is_ascii_digit() || byte == b'-');
        let (named, _thread) =
            split_last(before.strip_suffix(b"[")?.trim_ascii_end(), |byte| byte.is_ascii_digit());
        let named = named.strip_suffix(b":")?;
        let (before, _pid) = split_last(named, |byte| byte.is_ascii_digit());
        let (before, _host) = split_last(before.strip_suffix(b":")?, |byte| {
            byte.is_ascii_alphanumeric() || b"-._".contains(&byte)
        });
        Some(Self {
            process: std::str::from_utf8(&named[before.len()..]).ok()?,
            starts_line: matches!(before.last(), None | Some(b'\n' | b'\r')),
            device: std::str::from_utf8(device).ok()?.parse().ok(),
        })
    }
}

fn split_last(text: &[u8], is_part: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(
        text.len() - text.iter().rev().take(MAX_NAME_BYTES).take_while(|&&byte| is_part(byte)).count(),
    )
}

/// The word after each of `keys`. Versions differ in what stands between them.
pub(super) fn fields<'a, const N: usize>(text: &'a str, keys: [&str; N]) -> [Option<&'a str>; N] {
    let (mut values, mut words) = ([None; N], text.split_ascii_whitespace());
    while let Some(word) = words.next() {
        if let Some(place) = keys.iter().position(|key| *key == word) {
            values[place] = values[place].or(words.next());
        }
    }
    values
}

pub(super) fn address(word: Option<&str>) -> Option<u64> {
    u64::from_str_radix(word?.trim_start_matches("0x"), 16).ok()
}

/// A record of the COLL subsystem, with its communicator. `None` for any other.
pub(super) fn call(text: &str) -> Option<Result<(u64, Shape, Detail), &'static str>> {
    let (name, rest) = text.split_once(' ')?;
    // The proxy's records have an opCount too, but no buffers.
    let is_call = name.ends_with(':') && rest.starts_with("opCount") && rest.contains("sendbuff");
    is_call.then(|| read_call(name, rest))
}

fn read_call(name: &str, text: &str) -> Result<(u64, Shape, Detail), &'static str> {
    let operation = tally::operation(name.as_bytes())?;
    let (text, ranks) = text.split_once("[nranks=").ok_or(GARBLED)?;
    let [send, receive, count, dtype, operator, comm] =
        fields(text, ["sendbuff", "recvbuff", "count", "datatype", "op", "comm"]);
    let number = |word: Option<&str>| word.and_then(|word| word.parse::<u64>().ok()).ok_or(GARBLED);
    let ranks = number(ranks.split_once(']').map(|ranks| ranks.0))?;
    // An alltoallv has a count for each peer, which is not logged.
    let dtype =
        *DATA_TYPES.get(number(dtype)? as usize).filter(|_| !name.ends_with("llv:")).ok_or(NO_SIZE)?;
    let (kind, share) = (operation.kind(), tally::size([number(count)?, dtype.bytes()])?.0);
    let size = tally::size([share, if kind.is_some_and(|kind| kind.has_shares()) { ranks } else { 1 }])?;
    let is_inside = |part: u64, whole: u64| part.checked_sub(whole).is_some_and(|offset| offset < size.0);
    let is_in_place =
        address(send).zip(address(receive)).zip(kind).map(|((send, receive), kind)| match kind {
            AllGather | Gather => is_inside(send, receive),
            ReduceScatter | Scatter => is_inside(receive, send),
            _ => send == receive,
        });
    let operator = number(operator).ok().filter(|_| matches!(kind, Some(AllReduce | ReduceScatter | Reduce)));
    let operator =
        operator.map(|number| OPERATORS.get(number as usize).copied().unwrap_or(Operator::UserDefined));
    let detail = Detail { dtype: Some(dtype), operator, is_in_place, ..Detail::default() };
    Ok((address(comm).ok_or(GARBLED)?, Shape { operation, size, ranks: ranks as usize }, detail))
}
