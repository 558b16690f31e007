//! The one place that knows the LP and MILP back end.

#[cfg(feature = "bundled-cbc")]
extern crate cbc_src;
