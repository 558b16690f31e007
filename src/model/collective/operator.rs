//! How a reduction combines its values.

use strum::VariantArray;

use crate::base::{Error, variant};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
    strum::Display,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Operator {
    #[default]
    Sum,
    #[serde(rename = "prod")]
    #[strum(to_string = "prod")]
    Product,
    Min,
    Max,
    #[serde(rename = "avg")]
    #[strum(to_string = "avg")]
    Average,
    #[serde(rename = "premulsum")]
    #[strum(to_string = "premulsum")]
    UserDefined,
}

impl std::str::FromStr for Operator {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        variant(
            "operator",
            text,
            Self::VARIANTS,
            &[("product", Self::Product), ("average", Self::Average), ("mean", Self::Average)],
        )
    }
}
