//! One function for each command: a request goes in, and a serializable report comes out.

pub(crate) mod bundle;
pub(crate) mod calibrate;
