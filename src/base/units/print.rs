//! Quantities in words: rounded for people, exact for files.

use std::fmt;

use super::{Bandwidth, Bytes, Micros};

/// Four significant digits, or all the whole ones, without trailing zeros.
fn rounded(value: f64) -> String {
    if value == 0.0 || !value.is_finite() {
        return value.to_string();
    }
    let decimals = (3.0 - value.abs().log10().floor()).clamp(0.0, 12.0) as usize;
    let text = format!("{value:.decimals$}");
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

/// `value` in the largest of `units` that it reaches, or else in the last.
fn in_largest_unit(value: f64, units: &[(f64, &str)]) -> String {
    let unit = units.iter().find(|(scale, _)| value.abs() >= *scale).or(units.last());
    unit.map_or_else(String::new, |(scale, name)| format!("{} {name}", rounded(value / scale)))
}

const BINARY: [(u64, &str); 5] =
    [(1 << 50, "PiB"), (1 << 40, "TiB"), (1 << 30, "GiB"), (1 << 20, "MiB"), (1 << 10, "KiB")];
const DECIMAL: [(u64, &str); 4] =
    [(1_000_000_000_000, "TB"), (1_000_000_000, "GB"), (1_000_000, "MB"), (1_000, "kB")];

impl Bytes {
    /// The shortest whole number of some unit, which parses back to the same size.
    pub(crate) fn exact(self) -> String {
        let whole =
            BINARY.iter().chain(&DECIMAL).filter(|(scale, _)| self.0 > 0 && self.0.is_multiple_of(*scale));
        let (scale, name) = whole.max().unwrap_or(&(1, "B"));
        format!("{} {name}", self.0 / scale)
    }
}

impl fmt::Display for Bytes {
    /// Exact where four digits of some unit are, and otherwise rounded.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_units = |units: &[(u64, &'static str)]| {
            let (scale, name) = units.iter().find(|(scale, _)| self.0 >= *scale).unwrap_or(&(1, "B"));
            format!("{} {name}", rounded(self.0 as f64 / *scale as f64))
        };
        let candidates = [in_units(&BINARY), in_units(&DECIMAL)];
        let is_exact = |text: &&String| text.parse().is_ok_and(|parsed: Self| parsed == *self);
        let exact = candidates.iter().filter(is_exact).min_by_key(|text| text.find(' '));
        f.pad(exact.unwrap_or(&candidates[0]))
    }
}

impl Micros {
    /// Text that parses back to the same float.
    pub(crate) fn exact(self) -> String {
        format!("{} us", self.0)
    }
}

impl fmt::Display for Micros {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&in_largest_unit(self.0, &[(1e6, "s"), (1e3, "ms"), (1.0, "us")]))
    }
}

impl Bandwidth {
    /// As NICs and cables are sold.
    pub(crate) fn in_gigabits(self) -> String {
        format!("{} Gb/s", (self.gb_per_s() * 8e6).round() / 1e6)
    }

    /// Text that parses back to the same float, whether a reader shifts the point or multiplies.
    pub(crate) fn exact(self) -> String {
        let in_gb = format!("{} GB/s", self.gb_per_s());
        let survives = self.gb_per_s() * 1e3 == self.0 && in_gb.parse().is_ok_and(|read: Self| read == self);
        if self.0 >= 1e3 && survives { in_gb } else { format!("{} MB/s", self.0) }
    }
}

impl fmt::Display for Bandwidth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&in_largest_unit(self.0, &[(1e6, "TB/s"), (1e3, "GB/s"), (1.0, "MB/s")]))
    }
}
