//! A linear model as plain data.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Point;
use crate::base::{Error, Result};

/// CBC aborts the process on numbers that are not finite or far beyond this.
pub(super) const LARGEST_NUMBER: f64 = 1e15;
/// How far a point may be outside a bound or a row, relative to the terms in it.
const TOLERANCE: f64 = 1e-5;

/// A variable of a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Var(u32);

impl Var {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// The name of a variable or row in a model file: a family and its indices, as in `send_3_17_2`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Label {
    family: &'static str,
    indices: [Option<u32>; 3],
}

impl Label {
    pub fn new<const N: usize>(family: &'static str, indices: [usize; N]) -> Self {
        const { assert!(N <= 3) };
        Self { family, indices: std::array::from_fn(|place| indices.get(place).map(|&index| index as u32)) }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.family)?;
        self.indices.iter().flatten().try_for_each(|index| write!(f, "_{index}"))
    }
}

/// The values that a variable may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Domain {
    /// 0 or 1.
    Binary,
    /// From 0 to 1.
    Fraction,
    /// From 0 up.
    NonNegative,
    /// 0, 1, 2 and so on.
    Whole,
}

/// How a row's terms compare with its constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Sense {
    AtMost,
    Equal,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Variable {
    #[serde(skip)]
    pub label: Label,
    pub domain: Domain,
    pub cost: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Row {
    #[serde(skip)]
    pub label: Label,
    pub terms: Vec<(Var, f64)>,
    pub sense: Sense,
    pub constant: f64,
}

/// Variables, linear rows, and a linear cost to minimise.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Model {
    pub(super) variables: Vec<Variable>,
    pub(super) rows: Vec<Row>,
}

impl Model {
    pub fn variable(&mut self, label: Label, domain: Domain, cost: f64) -> Var {
        self.variables.push(Variable { label, domain, cost });
        Var(self.variables.len() as u32 - 1)
    }

    /// The number of variables.
    pub fn size(&self) -> usize {
        self.variables.len()
    }

    /// `terms` names each variable at most once.
    pub fn row(&mut self, label: Label, terms: Vec<(Var, f64)>, sense: Sense, constant: f64) {
        self.rows.push(Row { label, terms, sense, constant });
    }

    pub(super) fn check_numbers(&self) -> Result<()> {
        let costs = self.variables.iter().map(|variable| (variable.label, variable.cost));
        let in_rows = self.rows.iter().flat_map(|row| {
            row.terms.iter().map(|term| term.1).chain([row.constant]).map(|number| (row.label, number))
        });
        match costs.chain(in_rows).find(|(_, number)| number.is_nan() || number.abs() > LARGEST_NUMBER) {
            None => Ok(()),
            Some((label, number)) => Err(Error::unmet(format!(
                "the model's `{label}` holds {number:e}, which the solver can't take; the sizes, bandwidths \
                 and epoch are too far apart"
            ))),
        }
    }

    /// The point with its whole variables rounded, if it satisfies the model.
    pub(super) fn accept(&self, mut point: Point) -> Option<Point> {
        if point.0.len() != self.variables.len() {
            return None;
        }
        for (value, variable) in point.0.iter_mut().zip(&self.variables) {
            let nearest = match variable.domain {
                Domain::Binary => value.round().clamp(0.0, 1.0),
                Domain::Fraction => value.clamp(0.0, 1.0),
                Domain::NonNegative => value.max(0.0),
                Domain::Whole => value.round().max(0.0),
            };
            *value = ((nearest - *value).abs() <= TOLERANCE).then_some(nearest)?;
        }
        self.rows.iter().all(|row| row.holds_at(&point)).then_some(point)
    }
}

impl Row {
    fn holds_at(&self, point: &Point) -> bool {
        let terms = self.terms.iter().map(|&(var, weight)| weight * point[var]);
        let slack = TOLERANCE * terms.clone().map(f64::abs).fold(1.0, f64::max);
        let excess = terms.sum::<f64>() - self.constant;
        excess <= slack && (self.sense == Sense::AtMost || excess >= -slack)
    }
}
