//! Quantities as people type them.

use std::str::FromStr;

use super::{Bandwidth, Bytes, Fraction, Micros};
use crate::base::error::{Error, Result};
use crate::base::names::quoted;

/// The prefixes of sizes and bandwidths, each 1,000 or 1,024 times the one before.
const PREFIXES: &str = "kmgtp";

/// A number and the unit after it.
struct Quantity<'a> {
    text: &'a str,
    digits: &'a str,
    exponent: i32,
    unit: &'a str,
    what: &'static str,
    example: &'static str,
}

impl<'a> Quantity<'a> {
    fn split(text: &'a str, what: &'static str, example: &'static str) -> Result<Self> {
        let text = text.trim();
        let unsigned = text.trim_start_matches(['+', '-', '−']);
        let (digits, rest) = split_while(unsigned, |c| c.is_ascii_digit() || c == '.');
        let (exponent, unit) = split_exponent(rest);
        let quantity = Self { text, digits, exponent, unit: unit.trim(), what, example };
        if rest.starts_with(',') {
            Err(quantity.error("has a comma; use a point for decimals, and no thousands separator"))
        } else if digits.parse::<f64>().is_err() {
            Err(quantity.error(format_args!("is not a number with a unit, such as `{example}`")))
        } else if text.starts_with(['-', '−']) {
            Err(quantity.error("is negative"))
        } else if quantity.unit.is_empty() {
            Err(quantity.error(format_args!("has no unit; write it as in `{example}`")))
        } else {
            Ok(quantity)
        }
    }

    /// The number times 10^`power`, rounded once, so that `0.35 ms` and `350 us` are the same float.
    fn scaled(&self, power: i32) -> f64 {
        format!("{}e{}", self.digits, self.exponent.saturating_add(power)).parse().unwrap_or(f64::INFINITY)
    }

    fn error(&self, fault: impl std::fmt::Display) -> Error {
        Error::input(format!("the {} {} {fault}", self.what, quoted(self.text)))
    }

    fn unknown_unit(&self, units: &str) -> Error {
        self.error(format_args!("has an unknown unit; use {units}, as in `{}`", self.example))
    }
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

fn split_exponent(text: &str) -> (i32, &str) {
    let exponent = text.strip_prefix(['e', 'E']).and_then(|signed| {
        let (digits, rest) = split_while(signed, |c| c.is_ascii_digit() || c == '+' || c == '-');
        Some((digits.parse().ok()?, rest))
    });
    exponent.unwrap_or((0, text))
}

/// A multiplier such as `G` or `Gi`.
struct Prefix {
    steps: i32,
    binary: bool,
}

impl Prefix {
    fn split(unit: &str) -> (Self, &str) {
        let position = unit.chars().next().and_then(|letter| PREFIXES.find(letter.to_ascii_lowercase()));
        let Some(position) = position else { return (Self { steps: 0, binary: false }, unit) };
        let after_i = unit[1..].strip_prefix(['i', 'I']);
        (Self { steps: position as i32 + 1, binary: after_i.is_some() }, after_i.unwrap_or(&unit[1..]))
    }

    /// The quantity with this prefix applied, times 10^`power`.
    fn apply(&self, quantity: &Quantity, power: i32) -> f64 {
        if self.binary {
            quantity.scaled(power) * 1024f64.powi(self.steps)
        } else {
            quantity.scaled(power + 3 * self.steps)
        }
    }
}

impl FromStr for Bytes {
    type Err = Error;

    /// Reads a size of at least one byte, rounded to whole bytes. Digits alone are bytes, as in nccl-tests.
    fn from_str(text: &str) -> Result<Self> {
        let is_bare = !text.trim().is_empty() && text.trim().bytes().all(|byte| byte.is_ascii_digit());
        if is_bare { Self::with_unit(&format!("{text} B")) } else { Self::with_unit(text) }
    }
}

impl Bytes {
    /// For files, where a bare number is more likely a forgotten unit.
    pub(crate) fn with_unit(text: &str) -> Result<Self> {
        let quantity = Quantity::split(text, "size", "64 MiB")?;
        let (mut prefix, rest) = Prefix::split(quantity.unit);
        match rest.to_lowercase().as_str() {
            "" => prefix.binary = true,
            "b" if rest == "b" && quantity.unit.starts_with(char::is_uppercase) => {
                return Err(quantity.error("reads as bits; sizes are in bytes, with a capital `B`"));
            }
            "b" | "byte" | "bytes" => {}
            _ => return Err(quantity.unknown_unit("B, kB, MB, GB, TB, KiB, MiB, GiB or TiB")),
        }
        match prefix.apply(&quantity, 0) {
            bytes if bytes < 1.0 => Err(quantity.error("is too small; the least is 1 B")),
            bytes if bytes > Self::MAX.0 as f64 => {
                Err(quantity.error(format_args!("is over the limit of {}", Self::MAX.exact())))
            }
            bytes => Ok(Self(bytes.round() as u64)),
        }
    }
}

impl FromStr for Micros {
    type Err = Error;

    /// Reads a time, which may be zero.
    fn from_str(text: &str) -> Result<Self> {
        let quantity = Quantity::split(text, "time", "1.5 us` or `30 s")?;
        let micros = match quantity.unit.to_lowercase().replace(['µ', 'μ'], "u").as_str() {
            "ns" | "nsec" | "nanosecond" | "nanoseconds" => quantity.scaled(-3),
            "us" | "usec" | "microsecond" | "microseconds" => quantity.scaled(0),
            "ms" | "msec" | "millisecond" | "milliseconds" => quantity.scaled(3),
            "s" | "sec" | "secs" | "second" | "seconds" => quantity.scaled(6),
            "m" | "min" | "mins" | "minute" | "minutes" => quantity.scaled(6) * 60.0,
            "h" | "hr" | "hour" | "hours" => quantity.scaled(6) * 3600.0,
            _ => return Err(quantity.unknown_unit("ns, us, ms, s, min or h")),
        };
        if micros > Self::MAX.0 {
            return Err(quantity.error("is over the limit of 10000 h"));
        }
        Ok(Self(micros))
    }
}

impl FromStr for Bandwidth {
    type Err = Error;

    /// Reads a bandwidth. `B` is bytes and `b` is bits, so a unit all in one case may be refused.
    fn from_str(text: &str) -> Result<Self> {
        let quantity = Quantity::split(text, "bandwidth", "25 GB/s")?;
        let unknown =
            || quantity.unknown_unit("MB/s, GB/s or TB/s for bytes, or Mb/s, Gb/s or Tb/s for bits");
        let unit: String = quantity.unit.split_whitespace().collect();
        let per_second = ["/s", "/S", "/sec", "/second", "ps", "PS"];
        let (amount, suffix) =
            per_second.iter().find_map(|&end| Some((unit.strip_suffix(end)?, end))).ok_or_else(unknown)?;
        let (prefix, rest) = Prefix::split(amount);
        let one_case = (rest == "b" && amount.starts_with(['m', 'g', 't', 'p']) && suffix != "ps")
            || (rest == "B" && suffix == "PS");
        if one_case {
            let letter = amount[..amount.len() - 1].to_uppercase().replace('I', "i");
            return Err(quantity.error(format_args!(
                "is ambiguous; write `{letter}B/s` for bytes or `{letter}b/s` for bits"
            )));
        }
        let per_byte = match (rest, rest.to_lowercase().as_str()) {
            ("B", _) | (_, "byte" | "bytes") => 1.0,
            (_, "b" | "bit" | "bits") => 8.0,
            _ => return Err(unknown()),
        };
        match Self(prefix.apply(&quantity, -6) / per_byte) {
            Self(0.0) => Err(quantity.error("is zero; leave out a link that carries nothing")),
            bandwidth if bandwidth.is_in_range() => Ok(bandwidth),
            _ => Err(quantity.error(format_args!("is outside the range {} to {}", Self::MIN, Self::MAX))),
        }
    }
}

impl FromStr for Fraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const FAULT: &str = "is neither a percentage such as 5% nor a fraction such as 0.05";
        let (number, whole) = text.trim().strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
        // A bare 5 could be 5% or 500%.
        let is_clear = |number: &f64| (0.0..=if whole == 1.0 { 1.0 } else { 1e6 }).contains(number);
        let part = number.trim().parse().ok().filter(is_clear).map(|number| Self(number / whole));
        part.ok_or_else(|| Error::input(format!("{} {FAULT}", quoted(text))))
    }
}
