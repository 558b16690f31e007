//! Sizes, times and bandwidths.

mod parse;
mod print;
#[cfg(test)]
mod tests;

use std::ops::{Add, Sub};

/// A number of bytes. Parses from text such as `4096` or `1.5 GiB`: `GB` is 10^9, and `GiB` and a bare `G` are 2^30.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bytes(pub u64);

/// A time in microseconds. Parses from text such as `0.7 us` or `2min`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Micros(pub f64);

/// A rate in bytes per microsecond, which is also MB/s. Parses from text such as `200 Gb/s`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Bandwidth(pub f64);

impl Bytes {
    /// The largest size that parses. Every whole number up to it is exact as an `f64`.
    pub(crate) const MAX: Self = Self(1 << 50);
}

impl Micros {
    /// The longest time that parses: 10,000 hours.
    pub(crate) const MAX: Self = Self(3.6e13);

    /// For a time that parsed, which is never negative or huge.
    pub(crate) fn duration(self) -> std::time::Duration {
        std::time::Duration::try_from_secs_f64(self.0 / 1e6).unwrap_or_default()
    }
}

impl Bandwidth {
    /// The lowest bandwidth that parses: 1 kB/s.
    pub(crate) const MIN: Self = Self(1e-3);
    /// The highest bandwidth that parses: 1,000,000 TB/s, room for a whole tier of switches as one link.
    pub(crate) const MAX: Self = Self(1e12);

    pub(crate) fn is_in_range(self) -> bool {
        (Self::MIN..=Self::MAX).contains(&self)
    }

    /// From 10^9 bytes per second.
    pub const fn from_gb_per_s(gb_per_s: f64) -> Self {
        Self(gb_per_s * 1e3)
    }

    /// In 10^9 bytes per second.
    pub const fn gb_per_s(self) -> f64 {
        self.0 / 1e3
    }
}

impl Add for Micros {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Micros {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// A part of a whole. Parses from text such as `5%` or `0.05`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fraction(pub f64);
