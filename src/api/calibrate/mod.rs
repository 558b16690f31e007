//! Fitting links to benchmark output, and holding predictions against it.

mod apply;
mod fit;
#[cfg(test)]
mod tests;
mod validate;

pub(crate) use apply::Adjustment;
pub(crate) use fit::Fit;
pub(crate) use validate::Validation;
