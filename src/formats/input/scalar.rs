//! The numbers in files that people type: quantities with a unit, and counts.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::{Bandwidth, Bytes, Error, Micros, Result, quoted};

/// A value that is read from a string or a number alike, so that a bare number is told it needs a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Scalar<T>(pub T);

/// The `format` key of a file whose newest version is `FORMAT`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Version<const FORMAT: usize>;

/// A count, which a tool that rewrote the file may have made `"3"` or `3.0`.
pub(crate) fn whole(value: &serde_json::Value) -> Option<u64> {
    Scalar::<usize>::deserialize(value).ok().map(|count| count.0 as u64)
}

pub(crate) trait Written: Sized {
    const EXPECTED: &'static str;
    fn read(text: &str) -> Result<Self>;
    fn written(&self) -> impl Serialize;
}

macro_rules! quantity {
    ($type:ty, $expected:literal, $read:path) => {
        impl Written for $type {
            const EXPECTED: &'static str = $expected;

            fn read(text: &str) -> Result<Self> {
                $read(text)
            }

            fn written(&self) -> impl Serialize {
                self.exact()
            }
        }
    };
}

quantity!(Bandwidth, "a bandwidth such as \"25 GB/s\"", str::parse);
quantity!(Micros, "a time such as \"1.3 us\"", str::parse);
quantity!(Bytes, "a size such as \"1 GiB\"", Bytes::with_unit);

impl Written for f64 {
    const EXPECTED: &'static str = "a number";

    fn read(text: &str) -> Result<Self> {
        // Sums and quotients of a few such numbers stay finite.
        let number = text.trim().parse().ok().filter(|number: &f64| (1e-9..=1e15).contains(number));
        number.ok_or_else(|| Error::input(format!("{} is not a number from 1e-9 to 1e15", quoted(text))))
    }

    fn written(&self) -> impl Serialize {
        self
    }
}

impl Written for usize {
    const EXPECTED: &'static str = "a whole number";

    fn read(text: &str) -> Result<Self> {
        text.trim().parse().map_err(|error: std::num::ParseIntError| match error.kind() {
            std::num::IntErrorKind::PosOverflow => Error::input(format!("{} is too large", quoted(text))),
            _ => Error::input(format!("{} is not a whole number of 0 or more", quoted(text))),
        })
    }

    fn written(&self) -> impl Serialize {
        self
    }
}

impl<const FORMAT: usize> Written for Version<FORMAT> {
    const EXPECTED: &'static str = "a version number";

    fn read(text: &str) -> Result<Self> {
        match usize::read(text)? {
            0 => Err(Error::input(format!("there is no format 0; the newest is {FORMAT}"))),
            known if known <= FORMAT => Ok(Self),
            newer => Err(Error::input(format!(
                "the file is in format {newer}, and this flowcoll reads up to {FORMAT}; upgrade flowcoll"
            ))),
        }
    }

    fn written(&self) -> impl Serialize {
        FORMAT
    }
}

impl<T: Written> Serialize for Scalar<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.written().serialize(serializer)
    }
}

impl<'de, T: Written> Deserialize<'de> for Scalar<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ScalarVisitor(PhantomData))
    }
}

struct ScalarVisitor<T>(PhantomData<T>);

impl<T: Written> Visitor<'_> for ScalarVisitor<T> {
    type Value = Scalar<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTED)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        T::read(text).map(Scalar).map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self::Value, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self::Value, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self::Value, E> {
        self.visit_str(&number.to_string())
    }
}
