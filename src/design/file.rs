//! What the model, price and cluster files share.

use std::path::Path;

use serde::de::{Deserialize, DeserializeOwned, Deserializer};

use crate::base::{Bytes, Result};
use crate::formats::input::document::{Checked, Document};
use crate::formats::input::scalar::Scalar;

/// Reads JSON or TOML, and gives a fault that `check` finds its line.
pub(super) fn read<T: DeserializeOwned, U>(
    path: &Path,
    limit: Bytes,
    check: impl Fn(T) -> Checked<U>,
) -> Result<U> {
    let (text, source) = (crate::formats::input::read_text(path, limit)?, path.display().to_string());
    let document = Document::parse(&text, &source)?;
    check(document.read()?).map_err(|bad| document.locate(bad))
}

/// Counts, alone or in lists, that are read as a [`Scalar`] is, so that `8.0` is 8.
pub(super) trait Counts {
    type Scalars: DeserializeOwned;
    fn of(scalars: Self::Scalars) -> Self;
}

pub(super) fn counts<'de, D: Deserializer<'de>, T: Counts>(deserializer: D) -> Result<T, D::Error> {
    T::Scalars::deserialize(deserializer).map(T::of)
}

impl Counts for usize {
    type Scalars = Scalar<usize>;
    fn of(scalar: Self::Scalars) -> Self {
        scalar.0
    }
}

impl Counts for [usize; 2] {
    type Scalars = [Scalar<usize>; 2];
    fn of(scalars: Self::Scalars) -> Self {
        scalars.map(usize::of)
    }
}

impl<T: Counts> Counts for Vec<T> {
    type Scalars = Vec<T::Scalars>;
    fn of(scalars: Self::Scalars) -> Self {
        scalars.into_iter().map(T::of).collect()
    }
}
